"""Find whatever might open a section."""

import re

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.outline.markers import LABEL, Marker, to_marker
from playbook_legal.documents.outline.stated import apply_hint
from playbook_legal.documents.outline.weights import weigh

# A label can only follow a line break, a wide space, punctuation or a title. Patterns that begin
# with a literal find those places many times quicker than trying every word.
_LIKELY = (
    r'(?=[(\d"“§]|[A-Za-z][.)\d-]|[ivxIVX]{2}|S[EeCc][CcHh]|A[RrNnPpTtDdS ]|[CP][LlHhAa][AaRr]'
    r'|E[Xx]|I[NnTt][ Ee]|R[Ii]|The ["“tPp]|S[Ii][Gg]|An? ["“])'
)
_ANYWHERE = [
    re.compile(before + _LIKELY)
    for before in (
        r"\n(?!\n)[ \t|]*+",
        r"\.[\"”)\]]? ",
        r":[\"”)\]]? ",
        r";[\"”)\]]? ",
        r"\t(?!\t)",
    )
]
_FLATTENED = [*_ANYWHERE, re.compile(rf"  (?<!   ) *+{_LIKELY}"), re.compile(r"\] (?=\d)")]
_KEYWORDS = [
    re.compile(pattern)
    for pattern in (
        r"Section(?<= Section) \d\d?\.\d++\.?+\s*+[A-Z\[(]",
        r"SECTION(?<= SECTION) \d",
        r"ARTICLE(?<= ARTICLE) ",
    )
]
_DECIMAL_POINT = re.compile(
    r"\.(?<=\d\.)(?:(?<= \d\.)|(?<= \d\d\.))"
    r"(?:\d\d?\.? +[A-Z\"“]| +[A-Z](?:[A-Z]{2}|[\w ]{2,40}+[.:(]))"
)
_CAPITAL_LINE = re.compile(r"\n *+([A-Z][A-Z ,;&/'’-]{3,70}?)[.:]? *+(?=\n)")
_TITLE_LINE = re.compile(
    r"\n\n *+(?!Dear|Ladies|Gentlemen)"
    r"([A-Z][\w'’/-]++(?>(?: (?:[A-Z][\w'’/-]*+|and|of|&|or|to|for|the)){0,5})):? *+"
    r"(?=\n\s{0,20}+[A-Z][^\n|]{55})"
)


def find_markers(extraction: Extraction) -> list[Marker]:
    text = extraction.text
    flattened = extraction.format not in ("markdown", "docx")
    found: dict[int, Marker] = {}
    covered = 0
    for start in _places(text, flattened):
        label = LABEL.match(text, start) if start >= covered else None
        if label and (marker := to_marker(label)):
            marker.weight = weigh(text, marker, flattened, start - covered < 3)
            if marker.weight > 0:
                found[start] = marker
            if marker.weight > 0 or marker.style not in ("", "."):
                covered = marker.end
    for hint in extraction.hints:
        apply_hint(hint, text, found)
    return [found[start] for start in sorted(found)]


def capital_lines(text: str) -> set[tuple[int, int]]:
    return {line.span(1) for line in _CAPITAL_LINE.finditer(text)}


def unnumbered_headings(extraction: Extraction) -> list[Marker]:
    """Lines in capitals, in bold or in title case, which head the parts of an unnumbered text."""
    text = extraction.text
    spans = capital_lines(text)
    if extraction.format != "markdown":
        spans |= {line.span(1) for line in _TITLE_LINE.finditer(text)}
        spans |= {
            (hint.start, hint.end)
            for hint in extraction.hints
            if hint.kind == "bold"
            and 3 < hint.end - hint.start < 60
            and text.startswith("\n\n", hint.end)
            and text.endswith("\n\n", 0, hint.start)
        }
    return [
        Marker("heading", start, end, text[start:end].strip(" .:"), 1, level=2, title_end=end)
        for start, end in dict(sorted(spans)).items()
    ]


def _places(text: str, flattened: bool) -> list[int]:
    places = {len(text) - len(text.lstrip())}
    for pattern in _FLATTENED if flattened else _ANYWHERE:
        places.update(map(re.Match.end, pattern.finditer(text)))
    if flattened:
        for pattern in _KEYWORDS:
            places.update(map(re.Match.start, pattern.finditer(text)))
        places.update(
            text.rfind(" ", 0, point.start()) + 1 for point in _DECIMAL_POINT.finditer(text)
        )
    return sorted(places)
