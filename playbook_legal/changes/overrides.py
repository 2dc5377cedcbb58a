"""Which other provisions new wording says that it prevails over."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playbook_legal.documents import Document
from playbook_legal.documents.citations import Citation, find_document, find_section
from playbook_legal.matter import Matter
from playbook_legal.matter.places import overlaps
from playbook_legal.text import Sentence, words_of
from playbook_legal.text.precedence import OVERRIDES, WINS

_PART = r"(?:provisions?|terms?|clauses?|sections?|paragraphs?|wording|language)"
_OVER = re.compile(
    rf"(?i)\b(?:{OVERRIDES}|despite|(?:regardless|irrespective|in place|in lieu|instead) of"
    rf"|whatever|even (?:if|where)|replaces?|(?:{WINS}|applies) over)\b"
)
_CONFLICT = re.compile(r"\b(?:conflict|inconsisten)", re.IGNORECASE)
_THIS_WINS = re.compile(rf"(?i)\bthis {_PART}(?: [\d.]+)? (?:shall |will )?(?:{WINS}|applies)\b")
_ANYTHING = re.compile(
    r"\b(?:any|every)thing\b"
    rf"|\b(?:any|all|every|other|contrary|conflicting)(?: \w+){{0,2}} {_PART}\b"
    r"|\bthe rest of\b|\belse(?:where)?\b|^ (?:this|the) (?:agreement|contract)\b",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"(?:[§¶]|\b(?i:section|clause|paragraph|article)s?)\s?(?P<number>\d[\d.]*(?:\(\w{1,4}\))*)"
    r"|(?:,|\band|\bor) (?P<listed>\d+\.\d[\d.]*)"
    r"|\b(?P<attached>(?:Schedule|Exhibit|Annex|Appendix|Attachment) \w{1,5})\b"
)
_NAMED = re.compile(r"\b(?:the|any|an) ((?:[A-Z][\w-]*)(?: [A-Z][\w-]*){0,4})")
_OBJECT_ENDS = re.compile(r"[;:]|,(?! (?:(?:and|or|including) )?(?:\d|[§¶]|Sec|Sch|Exh|Ann))")
_LONGEST_OBJECT = 200


class Overridden(NamedTuple):
    everything: bool = False
    places: tuple[Citation, ...] = ()

    @property
    def anything(self) -> bool:
        return self.everything or bool(self.places)

    def names(self, place: Citation) -> bool:
        return any(
            overlaps(named, place)
            or (named.section is None and named.document_id == place.document_id)
            for named in self.places
        )

    def covers(self, place: Citation) -> bool:
        return self.everything or self.names(place)


def overridden_by(matter: Matter, sentences: Sequence[Sentence]) -> Overridden:
    """The object must be a provision: "regardless of amount" overrides nothing."""
    everything, places = False, list[Citation]()
    for sentence in sentences:
        for words in _objects(sentence):
            named = [place for d in matter.paper.values() for place in _named(matter, d, words)]
            places += named
            # "Anything in Section 2" is only Section 2, unless that is given as an example.
            is_narrowed = bool(named) and not re.search(r"including|this Agreement", words)
            everything |= not is_narrowed and _ANYTHING.search(words) is not None
        if _CONFLICT.search(sentence.text) and _THIS_WINS.search(sentence.text):
            everything = True
    return Overridden(everything, tuple(places))


def _objects(sentence: Sentence) -> Iterator[str]:
    text = sentence.text
    for found in list(_OVER.finditer(text))[:10]:
        at = min(len(words_of(text[: found.start()])), len(sentence.words) - 1)
        is_verb = found[0].lower().startswith(("super", "over", "repl", "prev", "take"))
        if not (is_verb and sentence.negated[at]):
            yield _OBJECT_ENDS.split(text[found.end() : found.end() + _LONGEST_OBJECT])[0]


def _named(matter: Matter, document: Document, words: str) -> Iterator[Citation]:
    for found in _NUMBERED.finditer(words):
        label = (found["number"] or found["listed"] or found["attached"]).rstrip(".")
        if section := find_section(document, label):
            yield Citation(document.id, section, section.id)
    for name in _NAMED.findall(words):
        if find_document(name, matter.paper) is document:
            yield Citation(document.id)
        yield from (
            Citation(document.id, section, section.id)
            for section in document.sections
            if section.kind == "attachment" and name.casefold() in section.heading.casefold()
        )
