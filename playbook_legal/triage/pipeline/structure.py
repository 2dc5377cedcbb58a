"""Structure: references to sections that are not there, and terms that are never defined."""

import re
from collections import Counter
from collections.abc import Iterator

from playbook_legal.documents import Document
from playbook_legal.triage.engine import Metadata
from playbook_legal.triage.pipeline.work import Note

MIN_NUMBERED_SECTIONS = 3
MIN_USES = 3

_NUMBER = r"\d{1,2}(?:\.\d{1,2}){0,3}(?![\w-]|\.\d)"
_ITEM = rf"{_NUMBER}(?: ?\(\w{{1,4}}\))*"
_REFERENCE = re.compile(
    rf"(?:Section|section|Clause|clause)s?\s+({_ITEM}(?:(?:,|,?\s+(?:and|or|through))\s+{_ITEM})*)"
)
_CITED = re.compile(rf"(?<![(\d.]){_NUMBER}")
_OF_ANOTHER = re.compile(
    r"(?:[^.;]|\.(?=\d)){0,50}?\b(?:(?:of|in|to|under)\s+(?!this\b|these\b)(?:the|such|that|each|any|[A-Z])"
    r"|thereof|therein|thereto)"
)
_ANOTHER_PAPER = re.compile(
    r"\b(?:Act|Code|Regulations?|Reg|Rules?|Statutes?|Law|Schedule|Exhibit|Annex|Appendix|Letter"
    r"|C\.?F\.?R|U\.?S\.?C)\b"
)
_EXCHANGE_ACT = {(13,), (14,), (16,)}  # its sections are cited by number alone
_OPENS_CLAUSE = re.compile(rf"(?<![\w.$(])({_NUMBER})\.?[\s|]*[A-Z(\[“\"]")
_CITING = re.compile(r"(?:[a-z,(]\s*(?:[Ss]ection|[Cc]lause)s?|,|and|or)\s+\Z")

_TERM = re.compile(
    r" (?:the|any|all|such|each|its) ((?:[A-Z][a-z]{2,}\s){1,3}[A-Z][a-z]{2,})\b"
    r"(?!-|\s+(?:(?:of|and|for|on|in|&)\s+)?[A-Z])"
)
_PROPER_NAME = re.compile(
    r"\b(?:Act|Code|States?|Commission|Department|Court|Association|Exchange|Office|Bank|Inc|Ltd"
    r"|Corporation|Union|Kingdom|Republic|Administration|Agency|Journal|Officer|President|Rules"
    r"|Federal|National|International|American|European|United|New|Internal|Delaware|Board|Law"
    r"|Committee|Director|Manager|Counsel|Secretary|Treasury|University|Index|Nasdaq|Organization|Trust)\b"
)
_BORROWS_DEFINITIONS = re.compile(
    r"apitali[sz]ed (?:terms?|words)[^.]{0,160}(?:meanings?|defined)[^.]{0,80} in the\s"
)
_QUOTED = re.compile(r"[\"“‘']([A-Z][^\"“”‘]{2,80}?)(?=[\"”’']|$)")


def structure_notes(document: Document, metadata: Metadata) -> Iterator[Note]:
    """An amendment speaks of another paper's sections and terms, so it gets none."""
    if not metadata.amendment:
        yield from _broken_references(document)
        yield from _undefined_terms(document, metadata)


def _broken_references(document: Document) -> Iterator[Note]:
    text = document.text
    labels = (re.search(r"(?:^|¶)(\d+(?:\.\d+)*)", section.id) for section in document.sections)
    known = {_parts(label[1]) for label in labels if label}
    depths = Counter(map(len, known))
    last = max((number[0] for number in known), default=0)
    known |= {number[:depth] for number in known for depth in range(1, len(number))}
    cited = [
        (_parts(found[0]), reference, found)
        for reference in _REFERENCE.finditer(text)
        for found in _CITED.finditer(text, *reference.span(1))
    ]
    absent = [
        (number, reference, found)
        for number, reference, found in cited
        if number not in known
        and depths[len(number)] >= MIN_NUMBERED_SECTIONS
        and not _leads_outside(text, reference)
    ]
    if not absent:
        return
    excused = _typed_numbers(text) | (_EXCHANGE_ACT if "Exchange Act" in text else set())
    # A whole number well past the last section is a statute's.
    excused |= {(number,) for number in range(last + 6, 100)}
    broken = {number for number, _, _ in absent} - excused
    if len(broken) > max(3, len({number for number, _, _ in cited}) / 3):
        return  # the copy has lost its numbering, which is no fault of the drafting
    for number, reference, found in absent:
        if number in broken:
            start = reference.start() if found.start() == reference.start(1) else found.start()
            yield Note("broken_cross_reference", start, found.end(), text[start : found.end()])


def _parts(number: str) -> tuple[int, ...]:
    parts = tuple(int(part[:9]) for part in number.split("."))
    return parts[:-1] if len(parts) > 1 and not parts[-1] else parts


def _leads_outside(text: str, reference: re.Match[str]) -> bool:
    before = text[max(0, reference.start() - 40) : reference.start()]
    return bool(_OF_ANOTHER.match(text, reference.end()) or _ANOTHER_PAPER.search(before))


def _typed_numbers(text: str) -> set[tuple[int, ...]]:
    """Numbers that open a clause in the middle of a line, where the outline may not have them."""
    return {
        _parts(found[1])
        for found in _OPENS_CLAUSE.finditer(text)
        if not _CITING.search(text, max(0, found.start() - 20), found.start())
    }


def _undefined_terms(document: Document, metadata: Metadata) -> Iterator[Note]:
    """Capitalised phrases in repeated use that are never quoted, explained or made a heading."""
    text = document.text
    uses: dict[str, list[re.Match[str]]] = {}
    for found in _TERM.finditer(text):
        uses.setdefault(_stem(found[1]), []).append(found)
    repeated = {term: found for term, found in uses.items() if len(found) >= MIN_USES}
    if not repeated or _BORROWS_DEFINITIONS.search(text):
        return
    names = [*_QUOTED.findall(text), *(section.heading for section in document.sections)]
    names += [party.name for party in metadata.parties]
    names += _explained(text)
    defined = {run for name in names for run in _runs(_stem(name).split()[:12])}
    whole = {_stem(name) for name in names}
    for term, (first, *_) in repeated.items():
        words = term.split()
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
        compound = any(head in whole and tail in whole for head, tail in halves)
        if term not in defined and not compound and not _PROPER_NAME.search(first[1]):
            yield Note("undefined_term", *first.span(1), first[1])


def _explained(text: str) -> Iterator[str]:
    """The words before "means" or a colon, and short lines, which are headings."""
    for found in re.finditer(r" (?:means?|shall mean|has the meaning|shall have the mean)|:", text):
        yield " ".join(text[max(0, found.start() - 60) : found.start()].split()[-5:])
    yield from (line for line in text.split("\n") if 5 < len(line) < 50)


def _stem(name: str) -> str:
    words = re.findall(r"[a-z]+", name.lower().replace("(s)", ""))
    return " ".join(re.sub(r"(?:ies|y|e?s|e)$", "", word) for word in words)


def _runs(words: list[str]) -> Iterator[str]:
    for length in (2, 3, 4):
        yield from (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))
