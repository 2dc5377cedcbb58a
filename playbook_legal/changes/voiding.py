"""Wording that takes away its own effect, and so settles nothing."""

import re
from collections.abc import Sequence
from itertools import pairwise, starmap

from playbook_legal.text import Sentence
from playbook_legal.text.denials import is_framed, may_deny, reach_of

_PART = r"(?:section|clause|paragraph|provision|sentence|wording|text|language|term|obligation)s?"
_SELF = (
    rf"(?:the (?:foregoing|above|preceding|following)(?: {_PART})?|(?:this|these) {_PART}"
    r"(?: [\d.]+)?|(?<=of )this|everything above|what follows)"
)
_ANYONE = r"(?: (?:on |upon |against |by )?(?:either party|any party|the parties|anyone|\w+))?"
_EVER = r"(?: (?:at all|whatsoever|at will|at any time|in any (?:way|event|case)))?"
_IS = r"(?:is|are|(?:shall|will) be)(?: hereby)?"
_DOES_NOT = r"(?:does|do|shall|will) not"
_OPERATES = (
    rf"(?:appl(?:y|ies)|binds?{_ANYONE}|(?:is|be) (?:binding|enforceable){_ANYONE}"
    r"|(?:takes?|ha(?:s|ve)) (?:any )?(?:legal )?(?:force|effect)"
    rf"|(?:creates?|imposes?) (?:any|an) (?:\w+ )?(?:obligation|duty|right)s?{_ANYONE})"
)
_IS_IDLE = (
    rf"{_IS} (?:(?:null and )?void|of no (?:\w+ )?(?:force|effect)|(?:not|non) (?:\w+ly )?binding"
    r"|unenforceable|not enforceable|inoperative|ineffective|optional|voluntary|aspirational"
    r"|withdrawn|revoked|waived|not (?:a )?part of (?:this|the) \w+"
    r"|(?:for )?(?:illustrat|informat|discussion|guidance)\w*(?: purposes)? only)"
    rf"{_ANYONE}|(?:(?:shall|will) )?(?:has|have|creates?|imposes?) no (?:\w+ )?"
    rf"(?:force|effect|obligations?|duty){_ANYONE}|{_DOES_NOT} {_OPERATES}"
    r"|(?:can|may|shall) not be enforced|may be (?:ignored|disregarded)"
    r"|(?:(?:shall|will) )?(?:expires?|lapses?|ends?|ceases? to apply)"
    r" (?:immediately|(?:on|upon|at) (?:signature|signing|execution|the effective date))"
    r"|(?:(?:shall|will) )?(?:appl(?:y|ies)|takes? effect|is effective) only (?:if|when|once)"
    r" (?:both |the )?\w+ (?:(?:later|so|separately|subsequently) \w+|chooses?|wishes)(?: \w+){0,3}"
)
# The predicate must end its clause: "This Section does not apply to fraud" is only an exception.
_VOIDS = re.compile(
    r"(?:^|[,;:] |\b(?:but|however|provided that) )(?:"
    rf"(?:all of |compliance with |performance of )?{_SELF} (?:{_IS_IDLE})"
    rf"|(?:nothing in|none of|no part of) {_SELF} (?:shall |will )?{_OPERATES}"
    rf"|(?:\w+ ){{1,2}}(?:may|is free to) (?:disregard|ignore) {_SELF}"
    rf"|(?:\w+ ){{1,2}}(?:need not|is not (?:required|obliged) to) (?:comply with|follow) {_SELF}"
    rf"|(?:neither party is|\w+ is not) bound by {_SELF}"
    rf"|the (?:original|previous|prior|existing|former) {_PART} of {_SELF}"
    r" (?:shall |will |still |continues? to )*(?:governs?|appl(?:y|ies)|prevails?|controls?)"
    rf"){_EVER}(?:$| [;:]| (?:and|or) (?:effect|of no|has no|have no|creates? no|shall|is not))"
)
_SPEAKS_OF_ITSELF = frozenset(
    """this these foregoing above preceding following follows original previous prior existing
    former""".split()
)
_CONDITION = re.compile(r"\b(?:if|where|when|unless|except|otherwise|after|once|case|event|for)\b")
_DELETES = re.compile(rf"{_SELF} {_IS} (?:deleted|struck out)(?: in its entirety)?")
_DELETES_WHAT_FOLLOWS = re.compile(
    rf"(?:the following(?: {_PART})?|what follows) {_IS} (?:deleted|struck)"
    r"(?![^:]*(?:replac|substitut))"
)
_ALTERNATIVE = re.compile(r"(?:alternatively|in the alternative|or|fallback|option (?:b|2))\b")


def is_void(sentences: Sequence[Sentence]) -> bool:
    """Whether the wording denies itself, says that it binds nobody, or offers two figures."""
    return any(map(_voids, sentences)) or any(starmap(_undoes, pairwise(sentences)))


def _voids(sentence: Sentence) -> bool:
    said = " ".join(sentence.words)
    if may_deny(sentence.words) and (is_framed(said) or reach_of(said)):
        return True
    if _DELETES_WHAT_FOLLOWS.match(said):
        return True
    found = not _SPEAKS_OF_ITSELF.isdisjoint(sentence.words) and _VOIDS.search(said)
    return bool(found and not _CONDITION.search(said[: found.start()].replace("for the avoid", "")))


def _undoes(earlier: Sentence, later: Sentence) -> bool:
    # After a mere heading, "This Section is deleted" makes way for the wording that follows.
    if later.words[0] in ("this", "the") and len(earlier.words) > 6:
        return _DELETES.fullmatch(" ".join(later.words)) is not None
    if not _ALTERNATIVE.match(" ".join(later.words[:3])):
        return False
    kinds, values = {q.kind for q in earlier.quantities}, {q.value for q in earlier.quantities}
    return any(q.kind in kinds and q.value not in values for q in later.quantities)
