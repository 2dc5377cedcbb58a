"""What a file holds besides its agreement, and whether it holds all of that agreement."""

import re
from bisect import bisect_right
from itertools import pairwise
from typing import Literal

from playbook_legal.documents import Document
from playbook_legal.documents.caching import per_document

Part = Literal["body", "schedule", "form", "amendment"]
"""A schedule belongs to the agreement. A form is some other instrument."""
IN_A_FORM = "it is in an attached document"

_SIGNED = re.compile(r"(?i)\bin\s+witness\s+whereof|\bsignature\s+pages?\s+(?:to\s+)?follow")
_OWN_PREAMBLE = re.compile(
    r"\((?i:this|the)\s+[\"“](?:[A-Z]\w+\s+){0,3}(Agreement|Amendment)[\"”]\)"
)
_AMENDMENT = re.compile(
    r"\b(?:This|THIS)\s+(?:\w+\s+)?(?:Amendment|AMENDMENT)\b[^()]{0,160}\(this\s+[\"“][\w"
    r" .]*Amendment"
)
_LABEL = re.compile(r"\S+ \S+(?: to (?:the )?.{0,60}?agreement\b)?")
_INSTRUMENT = re.compile(
    r"\bform of\b|(?<!the )(?<!this )\b(?:agreement|certificate|by-?laws|articles of|charter"
    r"|guarant(?:y|ee)|promissory note|warrant|(?:sub)?lease|release|opinion|plan of|deed)\b"
)
_OWN_TERMS = re.compile(r"defin|conditions|terms\b|service level|pric|fees|payment")
_TITLE_LENGTH = 70

_BOILERPLATE = [
    re.compile(words.replace(" ", r"\s+"), re.IGNORECASE)
    for words in (
        r"governed by|laws of [^.]{3,60}govern",
        r"(?:entire|complete|exclusive) (?:agreement|understanding)",
        r"may terminate this agreement",
        r"(?:not|neither)\b[^.]{0,40}\bassign\b",
    )
]
_FEWEST_REPEATS, _TITLE_PAGE = 3, 400
_AMENDS = re.compile(r"\b(?:AMENDMENT|Amendment|ADDENDUM|Addendum)\b")
_OPENS_THE_TERMS = re.compile(r"(?i)\b(?:between|among|whereas|contents)\b")

_CONTENTS = re.compile(r"(?i)\bcontents\b")
_ENTRY = re.compile(r"\b\d{1,2}\.\d{0,2}\.?\s+([A-Z][A-Za-z,;’' -]{3,80}?)[\s.|]+\d{1,3}(?=\s|\Z)")
_FEWEST_ENTRIES, _LAST_ENTRIES, _ENTRY_GAP = 4, 3, 600
_SIGNATURE = re.compile(
    r"(?i)/s/|\b(?:by|name|title):|\bwitness|\bsigned (?:for|by)|sincerely|yours\b"
    r"|\bagreed(?: and| to)?(?: accepted| by)|_{8}"
)
_BREAKS_OFF = re.compile(r"\s(?:the|of|to|and|or|in|any|shall|by|with)\s[^.!?|]{0,90}[\w,]\s*\Z")
_SHORTEST_CUT, _LONGEST_UNPUNCTUATED = 1500, 500


def part_at(document: Document, offset: int) -> Part:
    parts = _parts(document)
    return parts[bisect_right(parts, offset, key=lambda part: part[0]) - 1][1]


def is_mostly_forms(document: Document) -> bool:
    """As is a short amendment with the whole amended agreement annexed."""
    parts = _parts(document)
    ends = [*(start for start, _ in parts[1:]), len(document.text)]
    sizes = (end - start for (start, part), end in zip(parts, ends, strict=True) if part == "form")
    return 2 * sum(sizes) > len(document.text)


@per_document
def _parts(document: Document) -> list[tuple[int, Part]]:
    text = document.text
    starts: dict[int, Part] = {0: "body"}
    for section in document.sections:
        if section.kind == "attachment" and section.start:
            starts[section.start] = _attached(text[section.start : section.start + 600])
    own = text[: min(filter(None, starts), default=len(text))]
    for start, end in pairwise([*sorted(starts), len(text)]):
        if starts[start] == "schedule" and _has_own_boilerplate(text[start:end], own):
            starts[start] = "form"
    signed = _SIGNED.search(text)
    # After the signatures, an instrument shows itself by its preamble, with or without a label.
    for found in _OWN_PREAMBLE.finditer(text, signed.end() if signed else len(text)):
        if found[0][1:5].lower() == "this":
            starts[found.start()] = "amendment" if found[1] == "Amendment" else "form"
    for found in _AMENDMENT.finditer(text, signed.end() if signed else len(text)):
        starts[found.start()] = "amendment"
    return sorted(starts.items())


def _has_own_boilerplate(attachment: str, body: str) -> bool:
    """An agreement says such things once, so an attachment that says them again is another one."""
    repeated = (kind.search(attachment) and kind.search(body) for kind in _BOILERPLATE)
    return sum(map(bool, repeated)) >= _FEWEST_REPEATS


def is_an_amendment(document: Document) -> bool:
    """One that changes some terms of an agreement, and does not restate it."""
    title = _OPENS_THE_TERMS.split(document.text[:_TITLE_PAGE])[0]
    return bool(_AMENDS.search(title)) and not re.search(r"(?i)restate", title.partition(" to ")[0])


def _attached(opening: str) -> Part:
    words = " ".join(opening.lower().split())
    label = _LABEL.match(words)
    title = words[label.end() if label else 0 :][:_TITLE_LENGTH]
    instrument, terms = _INSTRUMENT.search(title), _OWN_TERMS.search(title)
    is_form = instrument and not (terms and terms.start() < instrument.start())
    return "form" if is_form else "schedule"


@per_document
def how_cut_short(document: Document) -> str:
    """The sign that the file stops before the agreement does, if there is one."""
    text = document.text
    entries: list[re.Match[str]] = []
    if contents := _CONTENTS.search(text, 0, 10_000):
        for entry in _ENTRY.finditer(text, contents.end(), 40_000):
            if entry.start() - (entries[-1] if entries else contents).end() > _ENTRY_GAP:
                break
            entries.append(entry)
    if len(entries) >= _FEWEST_ENTRIES:
        rest = "".join(text[entries[-1].end() :].lower().split())
        titles = ("".join(entry[1].lower().split()) for entry in entries[-_LAST_ENTRIES:])
        if sum(title in rest for title in titles) <= 1 and not _SIGNED.search(text):
            return "the contents list sections that the file lacks"
    if len(text) > _SHORTEST_CUT and _BREAKS_OFF.search(text[-200:]):
        is_signed = _SIGNED.search(text) or _SIGNATURE.search(text, len(text) - 2 * _SHORTEST_CUT)
        is_prose = re.search(r"[.,;:]", text[-_LONGEST_UNPUNCTUATED:])
        if is_prose and not is_signed and part_at(document, len(text)) == "body":
            return "the file stops in the middle of a sentence"
    return ""
