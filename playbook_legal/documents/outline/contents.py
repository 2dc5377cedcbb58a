"""Contents pages and indexes repeat the numbers of a contract without being its sections."""

import re
from bisect import bisect_right
from itertools import pairwise

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.outline.markers import CERTAIN, Marker

_ENTRY_LENGTH = 220
_SHORTEST_TABLE = 4
_SHORTEST_INDEX = 5
_PAGE_REFERENCE = re.compile(r"(?:[^\W\d]|[.)\]])[\s.…_|]++(?:[A-Z]-)?\d{1,3}\s*$|\.{5}|(?:\. ){4}")
_PROSE = re.compile(r" (?:shall|will|may|must|means|is|are|agrees?|hereby|has)\s")
_TITLE_OPENING = re.compile(r"\W{0,60}+(?!Section|SECTION)([A-Za-z]{3})")
_LOWER_CASE_WORD = re.compile(r" [a-z]{4}")
_MOST_LOWER_CASE_WORDS = 6


def drop_contents(
    extraction: Extraction, markers: list[Marker]
) -> tuple[list[Marker], list[Marker]]:
    """The markers that may be sections, and those that a table of contents lists."""
    text = extraction.text
    markers = _without_indexes(text, markers)
    spans = [(hint.start, hint.end) for hint in extraction.hints if hint.kind == "contents"]
    entries = [
        m for m in markers if m.kind in ("number", "article", "attachment") and m.weight < CERTAIN
    ]
    last_seen: dict[tuple[object, str], int] = {}
    for marker in markers:
        if marker.path or marker.kind == "attachment":
            last_seen[_titled_key(text, marker)] = last_seen[_key(marker), ""] = marker.start
    for run in _bodiless_runs(text, entries):
        repeated = sum(last_seen[_titled_key(text, marker)] > run[-1].start for marker in run)
        if len(run) >= _SHORTEST_TABLE:
            if repeated * 2 > len(run) or _gives_pages(text, run):
                spans.append((run[0].start, run[-1].end))
        elif repeated == len(run) and (
            _is_announced(text, run)
            or all(marker.kind == "attachment" for marker in run)
            or all(_has_page(text, *pair) for pair in pairwise(run))
        ):
            spans.append((run[0].start, run[-1].end))
    spans.sort()
    starts = [start for start, _ in spans]
    kept, listed = [], []
    for marker in markers:
        index = bisect_right(starts, marker.start)
        if index and marker.start < spans[index - 1][1] and marker.style != "filed":
            listed.append(marker)
        else:
            kept.append(marker)
    return _drop_covers(kept, len(text)), listed


def _key(marker: Marker) -> tuple[str, object]:
    return marker.kind, marker.path or marker.label


def _titled_key(text: str, marker: Marker) -> tuple[object, str]:
    """A schedule may use a number again, but only a table of contents repeats its title too."""
    title = _TITLE_OPENING.match(text, marker.end) if marker.kind == "number" else None
    return _key(marker), title[1].lower() if title else ""


def _bodiless_runs(text: str, entries: list[Marker]) -> list[list[Marker]]:
    """Runs of headings with no wording between them. A run ends where the contract begins."""
    runs = [entries[:1]]
    seen = {_key(marker) for marker in entries[:1]}
    for at, (previous, marker) in enumerate(pairwise(entries), start=2):
        joined = _is_entry(text, previous, marker)
        if joined and set(marker.path) == {1} and _key(marker) in seen:
            # An exhibit's own contents may follow the agreement's.
            following = entries[at : at + 1]
            joined = any(
                _is_entry(text, marker, m) and _has_page(text, marker, m) for m in following
            )
        if joined:
            runs[-1].append(marker)
        else:
            runs.append([marker])
            seen = set()
        seen.add(_key(marker))
    return [run for run in runs if len(run) > 1]


def _is_entry(text: str, marker: Marker, following: Marker) -> bool:
    if following.start - marker.end > 4 * _ENTRY_LENGTH:
        return False
    between = text[marker.end : following.start]
    if len(between) - between.count(".") - between.count("  ") * 2 >= _ENTRY_LENGTH:
        return False
    if _PROSE.search(between) or between.lstrip()[:1].islower():
        return False
    return len(_LOWER_CASE_WORD.findall(between)) <= _MOST_LOWER_CASE_WORDS


def _has_page(text: str, marker: Marker, following: Marker) -> bool:
    return _PAGE_REFERENCE.search(text[marker.end : following.start].rstrip()[-80:]) is not None


def _is_announced(text: str, run: list[Marker]) -> bool:
    return "contents" in text[max(0, run[0].start - 200) : run[0].start].lower()


def _gives_pages(text: str, run: list[Marker]) -> bool:
    paged = sum(_has_page(text, *pair) for pair in pairwise(run))
    return (_is_announced(text, run) or len(run) > 7) and paged >= 0.7 * len(run)


def _without_indexes(text: str, markers: list[Marker]) -> list[Marker]:
    """An index of defined terms gives section numbers in no order, with no wording among them."""
    runs: list[list[Marker]] = []
    previous = None
    for marker in markers:
        if marker.kind == "number" and marker.weight < CERTAIN:
            near = previous is not None and marker.start - previous.end < 4 * _ENTRY_LENGTH
            if previous and near and not _PROSE.search(text, previous.end, marker.start):
                runs[-1].append(marker)
            else:
                runs.append([marker])
            previous = marker
    indexed = set()
    for run in (run for run in runs if len(run) >= _SHORTEST_INDEX):
        falls = [len(b.path) > 1 and b.path <= a.path for a, b in pairwise(run)]
        # The first may head the index, and the last may be the section after it.
        for at in range(1, len(run) - 1):
            if sum(falls[max(0, at - 4) : at + 4]) > 1 and run[at + 1].path != (*run[at].path, 1):
                indexed.add(run[at].start)
    return [marker for marker in markers if marker.start not in indexed]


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
