"""Finding a section from its label, however a lawyer spells it."""

import re
from dataclasses import dataclass, field

from playbook_legal.documents.caching import per_document
from playbook_legal.documents.model import Document, Section
from playbook_legal.text.counting import COUNT_WORDS, to_roman

Key = tuple[str, ...]

MAX_LABEL_LENGTH = 400

_PART = re.compile(r"\d+|[^\W\d_]+")
_MARKERS = frozenset(
    "section sections sec secs sect subsection clause clauses cl cls subclause article articles "
    "art paragraph paragraphs para paras subparagraph item no number the at in see".split()
)
_ABBREVIATIONS = {
    "sch": "schedule", "sched": "schedule", "ex": "exhibit", "exh": "exhibit", "app": "appendix",
    "appx": "appendix", "att": "attachment", "pg": "page", "pp": "page", "pages": "page",
    "recitals": "recital",
}  # fmt: skip
_ATTACHMENTS = frozenset("schedule exhibit appendix annex attachment addendum rider part".split())
_OPENINGS = frozenset("preamble full recital intro introduction parties background".split())
_HEADED = ("heading", "attachment", "article", "section")
_ORDINALS = {to_roman(n): str(n) for n in range(1, 40)}
_ORDINALS |= {word: str(n) for n, word in enumerate(COUNT_WORDS[:10], start=1)}
_INSIDE_OUT = re.compile(
    rf"(.+?)(?: of| in| to|,) (?:the )?((?:{'|'.join(sorted(_ATTACHMENTS))}|section|clause) \S+)",
    re.IGNORECASE,
)
_SECOND_LABEL = re.compile(
    r"(?<=[\d)])(?: ?(?:[-–—,;&/]|and\b|to\b|through\b) ?)+(?=[\d(§]|(?:section|clause) \d)",
    re.IGNORECASE,
)
_DEFINITION_WORDS = frozenset("definition definitions def defn defined term of".split())
_DEFINED_TERM = re.compile(r"[\"“]([^\"“”\n]{1,60})[\"”]\**(?:\)|:| (?:means|shall|has|is|incl))")


def label_key(label: str) -> Key:
    """``Sec. 4.02(a)``, ``§4.2a`` and ``clause 4.2.A`` all give ``("4", "2", "a")``."""
    parts = _PART.findall(label.casefold())
    if len(parts) > 1 and parts[0] in ("s", "ss", "p") and parts[1].isdigit():
        parts[0] = "page" if parts[0] == "p" else "section"
    key = [
        (part.lstrip("0") or "0") if part.isdigit() else _ABBREVIATIONS.get(part, part)
        for part in parts
        if part not in _MARKERS
    ]
    return tuple(key)


def _in_arabic(key: Key) -> Key:
    """Article IV is article 4, and Schedule II is schedule 2."""
    at = 1 if key and key[0] in _ATTACHMENTS else 0
    if at >= len(key):
        return key
    return (*key[:at], _ORDINALS.get(key[at], key[at]), *key[at + 1 :])


@dataclass
class _Index:
    ids: dict[Key, Section] = field(default_factory=dict)
    names: dict[Key, Section] = field(default_factory=dict)
    """Headings and defined terms."""
    first_words: dict[str, Section] = field(default_factory=dict)
    """In Markdown, ``## sla Service Levels`` may be cited as ``sla``."""


@per_document
def _index(document: Document) -> _Index:
    index = _Index()
    keys = [(label_key(section.id), section) for section in document.sections]
    for key, section in keys:
        index.ids.setdefault(key, section)
    for key, section in keys:
        index.ids.setdefault(_in_arabic(key), section)
        if key[1:] == ("0",):  # "4.0" is cited as 4
            index.ids.setdefault(key[:1], section)
        index.names.setdefault(label_key(section.heading), section)
        if section.kind == "definition":
            index.names.setdefault(label_key(section.id.rstrip('"').rpartition('"')[2]), section)
        if document.format == "markdown" and section.kind in _HEADED:
            opening = document.text[section.start : min(section.end, section.start + 80)]
            index.first_words.setdefault(opening.split()[0].rstrip("."), section)
    for term in _DEFINED_TERM.finditer(document.text):
        if holder := document.section_at(term.start()):
            index.names.setdefault(label_key(term[1]), holder)
    index.ids.pop((), None)
    index.names.pop((), None)
    return index


def find_section(document: Document, label: str) -> Section | None:
    """The section that ``label`` names: by number, heading, defined term or page.

    A subsection that was not split out gives its section, provided that its label is in the text.
    Of a list or a range, the first counts.
    """
    if exact := document.by_id.get(label) or document.by_id.get(label.lstrip("§ ")):
        return exact
    if len(label) > MAX_LABEL_LENGTH:
        return None
    label = " ".join(label.split())
    word = label.lstrip("§ ")
    if (headed := _index(document).first_words.get(word)) and not _by_number(
        document, label_key(word)
    ):
        return headed
    spellings = [label, _SECOND_LABEL.split(label, maxsplit=1)[0]]
    if inside_out := _INSIDE_OUT.fullmatch(label):
        spellings.insert(1, f"{inside_out[2]} {inside_out[1]}")
    keys = [key for spelling in spellings if (key := label_key(spelling))]
    for lookup in (_by_number, _by_name, _by_page, _by_leading_number):
        for key in keys:
            if section := lookup(document, key):
                return section
    return None


def _by_number(document: Document, key: Key) -> Section | None:
    ids = _index(document).ids
    bare = tuple(part for part in key if part not in _DEFINITION_WORDS)
    return ids.get(key) or ids.get(_in_arabic(key)) or ids.get(bare)


def _by_name(document: Document, key: Key) -> Section | None:
    names = _index(document).names
    start, end = 0, len(key)
    while start < end and key[start] in _DEFINITION_WORDS:
        start += 1
    while start < end and key[end - 1] in _DEFINITION_WORDS:
        end -= 1
    if named := names.get(key) or names.get(key[start:end]):
        return named
    if len(key) == 1 and key[0] in _OPENINGS:
        return next((s for s in document.sections[:1] if s.kind == "preamble"), None)
    return None


def _by_page(document: Document, key: Key) -> Section | None:
    """The first section that begins on the page, or else the one that runs through it."""
    starts = document.page_starts
    if len(key) != 2 or key[0] != "page" or not key[1].isdecimal():
        return None
    if not 1 <= (page := int(key[1])) <= len(starts):
        return None
    on_page = (s for s in document.sections if document.page_at(s.start) == page)
    return next(on_page, None) or document.section_at(starts[page - 1])


def _by_leading_number(document: Document, key: Key) -> Section | None:
    """A number that is followed by a heading, a pinpoint, or a subsection left unsplit."""
    for length in range(min(len(key) - 1, 8), 0, -1):
        if section := _by_number(document, key[:length]):
            rest = key[length:]
            if not _is_label(rest[0]):
                named = _by_name(document, rest)
                is_term = named and named.kind == "definition" and section.contains(named)
                return named if is_term else section
            return section if _holds_labels(document.text_of(section), key[:length], rest) else None
    return None


def _is_label(part: str) -> bool:
    return part.isdigit() or len(set(part)) == 1 or set(part) <= set("ivx")


def _holds_labels(text: str, number: Key, rest: Key) -> bool:
    for part in rest:
        if not _is_label(part):
            break
        number = (*number, part)
        dotted = r"\.0*".join(number)
        written = rf"(?<![\w.])\(?{part}\)|\)\({part}\)|^[ \t]*{part}\.\s|(?<![\d.]){dotted}(?!\d)"
        if not re.search(written, text, re.IGNORECASE | re.MULTILINE):
            return False
    return True
