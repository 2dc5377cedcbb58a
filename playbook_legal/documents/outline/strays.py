"""Numbers that run in order and still number no clause. Citing by them would mislead."""

import re
from itertools import pairwise

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.outline.candidates import capital_lines, unnumbered_headings
from playbook_legal.documents.outline.markers import Marker

_WORDS = re.compile(r"[^\W\d_]{3}|\[|\*")
_CAPTION = re.compile(
    r"(?:\n\n|\.\s) *+([A-Z][\w'’/-]++"
    r"(?>(?:[,;]? (?:[A-Z][\w'’/-]*+|and|of|&|or|to|for|the|by)){0,6}))[.:]? *+"
    r"(?=\n\n\s{0,20}+[A-Z][^\n|]{55})"
)
_RUN_IN_CAPTION = re.compile(
    r"\n\n *+([A-Z][a-z-]++(?:,? (?:[A-Z][a-z-]++|and|of|&|or)){0,4}?) ++"
    r"(?=(?:Th(?:e|is)|N?[Ee]ither|Each|Subject|All|Any|I[fn]|No|Unless|Except) [^\n]{55})"
)
_PROSE = re.compile(r"[.:]?\s++[^\n]{0,60}?(?: [a-z]{2,}){4}")
_FEWEST_WORDLESS, _FEWEST_HEADINGS = 6, 4


def without_stray_numbers(extraction: Extraction, markers: list[Marker]) -> list[Marker]:
    """Head the body by its captions where its numbers are adrift, or only count one list."""
    if extraction.format in ("markdown", "docx"):
        return markers
    text = extraction.text
    numbers = [marker for marker in markers if marker.kind == "number"]
    if not numbers:
        return markers
    ends = (m.start for m in markers if m.kind in ("attachment", "closing"))
    end = next((start for start in ends if start > numbers[0].start), len(text))
    body = [marker for marker in markers if marker.start < end]
    rest = markers[len(body) :]
    if _are_adrift(text, body):
        kept = [marker for marker in body if marker.kind not in ("number", "item", "definition")]
        headings = [
            Marker("heading", *found.span(1), found[1], 1, level=2, title_end=found.end(1))
            for caption in (_CAPTION, _RUN_IN_CAPTION)
            for found in caption.finditer(text, 0, end)
        ]
        if len(headings) < _FEWEST_HEADINGS:
            return markers
    elif _are_one_list(text, body, end):
        kept, headings = body, [m for m in unnumbered_headings(extraction) if m.start < end]
        for marker in body:
            if marker.kind == "number":
                marker.kind, marker.path = "item", ()
    else:
        return markers
    by_start = {marker.start: marker for marker in (*headings, *kept)}
    return [by_start[start] for start in sorted(by_start)] + rest


def _are_adrift(text: str, body: list[Marker]) -> bool:
    """Conversion from PDF can stack the numbers of a page at its top, away from their words."""
    numbers = [marker for marker in body if marker.kind == "number"]
    wordless = sum(
        after.path[: len(marker.path)] != marker.path
        and not _WORDS.search(text, marker.end, after.start)
        for marker, after in pairwise(numbers)
    )
    return wordless >= _FEWEST_WORDLESS and 3 * wordless >= len(numbers)


def _are_one_list(text: str, body: list[Marker], end: int) -> bool:
    """Its last item would hold most of the agreement, headings and all."""
    numbers = [marker for marker in body if marker.path]
    if any(marker.kind != "number" or len(marker.path) > 1 for marker in numbers):
        return False
    last = numbers[-1]
    # The capitals of signature blocks and addresses head no prose.
    headings = [
        start
        for start, stop in capital_lines(text)
        if last.end < start < end and _PROSE.match(text, stop)
    ]
    return len(headings) >= _FEWEST_HEADINGS and 2 * (end - last.start) > end
