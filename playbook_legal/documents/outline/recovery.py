"""Conversion can lose a contract's automatic numbers and leave its contents page to supply them."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace
from operator import attrgetter

from playbook_legal.documents.outline.markers import Marker
from playbook_legal.documents.outline.titles import skip_gap

_LISTED_TITLE = re.compile(
    r"[\s.|]{0,50}+([A-Z](?:[^.\n|]|\.(?![. ]*\.)){2,200}?)(?=\s*+(?:\.[. ]|[\n|]|\d++(?:\s|$)))"
)
_OPENING_TITLE = re.compile(r"(?:\n|  )\s{0,50}+([A-Z][^.\n]{2,200}+)(?=[.\n])")
_NOT_A_LETTER = re.compile("[^a-z]+")
_FEWEST_LOST = 3


def recover_from_contents(text: str, markers: list[Marker], listed: list[Marker]) -> list[Marker]:
    """Give a listed number to the paragraph that opens with its title, between its neighbours."""
    entries = [entry for entry in listed if entry.kind == "number"]
    found: dict[tuple[int, ...], int] = {}
    for marker in markers:
        if marker.kind == "number":
            found.setdefault(marker.path, marker.start)
    places = [found.get(entry.path) for entry in entries]
    if places.count(None) < _FEWEST_LOST:
        return markers
    openings: defaultdict[str, list[int]] = defaultdict(list)
    for opening in _OPENING_TITLE.finditer(text):
        openings[_letters(opening[1])].append(opening.start(1))
    ceilings = [len(text)]
    for place in reversed(places):
        ceilings.append(ceilings[-1] if place is None else place)
    taken = {marker.start for marker in markers}
    recovered = []
    last = next((entry for entry in reversed(entries) if entry.start < ceilings[-1]), entries[0])
    floor = skip_gap(text, last.end, len(text))
    for entry, place, ceiling in zip(entries, places, reversed(ceilings), strict=False):
        if place is not None:
            floor = place
        elif title := _LISTED_TITLE.match(text, entry.end):
            starts = openings[_letters(title[1])]
            at = bisect_right(starts, floor)
            if at < len(starts) and starts[at] < ceiling and starts[at] not in taken:
                floor = starts[at]
                recovered.append(replace(entry, start=floor, end=floor, title_end=0))
    return sorted(markers + recovered, key=attrgetter("start"))


def _letters(title: str) -> str:
    return _NOT_A_LETTER.sub("", title.lower())
