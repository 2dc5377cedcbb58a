"""Contents pages and lists of exhibits repeat the headings of a contract without being them."""

import re
from bisect import bisect_right

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.outline.markers import CERTAIN, Marker

_ENTRY_LENGTH = 220
_SHORTEST_TABLE = 4
_PAGE_REFERENCE = re.compile(
    r"(?:[^\W\d]|[.)\]])[\s.…_]{1,300}(?:[A-Z]-)?\d{1,3}\s*$|\.{5}|(?:\. ){4}"
)
_PROSE = re.compile(r" (?:shall|will|may|must|means|is|are|agrees?|hereby|has) ")


def drop_contents(extraction: Extraction, markers: list[Marker]) -> list[Marker]:
    spans = [(hint.start, hint.end) for hint in extraction.hints if hint.kind == "contents"]
    entries = [m for m in markers if m.kind in ("number", "article", "attachment") and not m.level]
    last_seen = {
        _key(marker): marker.start
        for marker in markers
        if marker.path or marker.kind == "attachment"
    }
    for run in _bodiless_runs(extraction.text, entries):
        repeated = sum(last_seen[_key(marker)] > run[-1].start for marker in run)
        if len(run) >= _SHORTEST_TABLE:
            if repeated * 2 > len(run) or _gives_pages(extraction.text, run):
                spans.append((run[0].start, run[-1].end))
        elif len(run) > 1 and repeated == len(run) and all(m.kind == "attachment" for m in run):
            spans.append((run[0].start, run[-1].end))
    spans.sort()
    starts = [start for start, _ in spans]

    def is_listed(marker: Marker) -> bool:
        index = bisect_right(starts, marker.start)
        return index > 0 and marker.start < spans[index - 1][1]

    kept = [marker for marker in markers if not is_listed(marker)] if spans else markers
    return _drop_covers(kept, len(extraction.text))


def _key(marker: Marker) -> tuple[str, object]:
    return marker.kind, marker.path or marker.label


def _bodiless_runs(text: str, entries: list[Marker]) -> list[list[Marker]]:
    """Runs of headings with no wording between them. A run ends where it would repeat itself."""
    runs: list[list[Marker]] = []
    seen: set[tuple[str, object]] = set()
    for marker in entries:
        previous = runs[-1][-1] if runs else None
        if (
            previous
            and _is_entry(text, previous, marker)
            and not (marker.path[-1:] == (1,) and marker.path[0] == 1 and _key(marker) in seen)
        ):
            runs[-1].append(marker)
        else:
            runs.append([marker])
            seen = set()
        seen.add(_key(marker))
    return runs


def _is_entry(text: str, marker: Marker, following: Marker) -> bool:
    if following.start - marker.end > 4 * _ENTRY_LENGTH:
        return False
    between = text[marker.end : following.start]
    if _PROSE.search(between):
        return False
    return len(between) - between.count(".") - between.count("  ") * 2 < _ENTRY_LENGTH


def _gives_pages(text: str, run: list[Marker]) -> bool:
    paged = sum(
        _PAGE_REFERENCE.search(text[marker.end : following.start][-80:]) is not None
        for marker, following in zip(run, run[1:], strict=False)
    )
    return paged >= 0.7 * len(run) and len(run) > 7


def _drop_covers(markers: list[Marker], length: int) -> list[Marker]:
    """Drop "Exhibit 10.1" where it names this very document, or merely heads another page."""
    kept: list[Marker] = []
    current, origin, begun = "", 0, False
    for marker in markers:
        if marker.style == "filed":
            current, origin, begun = "", marker.start, False
        elif marker.kind == "attachment" and marker.weight < CERTAIN:
            opening = not begun and marker.start - origin < max(200, length // 5)
            filing_number = marker.label.startswith(("Exhibit 10.", "Exhibit 99.", "Exhibit 10("))
            if marker.label == current or opening or filing_number:
                current = marker.label if opening else current
                continue
            current = marker.label
        begun = begun or (marker.kind in ("number", "article") and marker.weight >= 3)
        kept.append(marker)
    return kept
