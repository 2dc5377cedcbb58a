"""Wording that cures an override by handing the subject back to the clause that it displaced."""

import re

from playbook_legal.changes.change import Change
from playbook_legal.documents.citations import Citation
from playbook_legal.text import Sentence, idea

_DEFERS = (
    "govern* | control | apply | applies | prevail* | stands | states | stated | set out"
    " | set forth | provided in | provided for | provides | specified | described | in accordance"
    " | entitled | unchanged | in force | in effect"
)
_DISPLACES = (
    "amend* | replace* | supersede* | overrid* | reduc* | increas* | vary | varied | waive*"
    " | suspend* | delet* | void | half | double | twice | plus | less | in addition | additional"
    " | may | discretion | approv* | agrees | consent* | elect* | choose* | exclud* | except"
    " | unless | until | provided that | subject to | in place of | instead | but | however"
    " | only if | only when | only where | only after | only to the extent"
)


def restores(change: Change, clause: Citation) -> bool:
    """Whether the wording defers to the clause, with no figure or qualification of its own."""
    cited = re.escape(clause.section_id or "new")
    number = re.compile(rf"(?<![\w.]){cited}(?!\.?\d|\()")
    naming = [sentence for sentence in change.sentences if number.search(sentence.text)]
    # A heading such as "Band II." says nothing; any other sentence might say anything.
    rest = [s for s in change.sentences if s not in naming and not _is_heading(s, change)]
    return (
        bool(naming)
        and not rest
        and all(_defers(sentence, number) for sentence in naming)
        and all(mention.negated for mention in idea(_DISPLACES).mentions(naming))
    )


def _is_heading(sentence: Sentence, change: Change) -> bool:
    section = change.place.section
    title = re.sub(r"^[\W\d]+|\W+$", "", sentence.text).casefold()
    return not title or (section is not None and title in section.heading.casefold())


def _defers(sentence: Sentence, number: re.Pattern[str]) -> bool:
    if re.search(rf"(?i)\b(?:notwithstanding|despite|over) \w+ {number.pattern}", sentence.text):
        return False
    return not sentence.quantities and idea(_DEFERS).is_affirmed([sentence])
