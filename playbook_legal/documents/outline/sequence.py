"""Keep the numbers that run in order.

A cross-reference, date or amount can look just like a section number, but it seldom falls between
the right neighbours. This finds the heaviest chain of markers, charging for each break in order.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from playbook_legal.documents.outline.markers import CERTAIN, Marker
from playbook_legal.text.counting import item_readings

_SKIP = 2.0  # for each number left out
_LATE_START = 5.0  # to begin at a number other than 1
_EXTRACT = 2.5  # the same, where the first number is set apart and has a title
_RESTART = 12.0  # to begin again with no heading or schedule in between
_LEAP = 6.5  # to leave out many, as an extract does
_RESTYLE = 2.5  # "Section 4" after "3."
_LOST_POINT = 0.8  # "4" after "3."
_REPEAT = 3.5  # drafters do give two clauses one number
_LONGEST_SKIP = 4
_LEAST_EVIDENCE = 1.6  # one bare number, as in "1 Main Street", is no outline

_Path = tuple[int, ...]


@dataclass(slots=True)
class _Link:
    score: float
    marker: Marker | None = None
    previous: "_Link | None" = None
    top_style: str | None = None


def keep_in_sequence(markers: list[Marker]) -> list[Marker]:
    """Drop the numbers that are out of order, or let them stand as the items of a list."""
    markers = _without_early_signings(markers)
    _promote_romans(markers)
    _promote_bracketed(markers)
    numbers = _Chain().best(
        [m for m in markers if m.kind not in ("item", "definition", "code")], "number"
    )
    divisions = [
        m
        for m in markers
        if m.kind in ("article", "closing") or (m.kind == "attachment" and m.start in numbers)
    ]
    articles = _Chain().best(divisions, "article")
    kept = []
    for marker in markers:
        if marker.kind == "article" and marker.start not in articles:
            continue
        if marker.kind in ("number", "attachment") and marker.start not in numbers:
            if marker.style not in (".", ")", "()") or not (
                marker.opens_line or marker.weight >= 3
            ):
                continue
            marker.kind = "item"
        kept.append(marker)
    return _without_listed_attachments(kept)


def _without_listed_attachments(markers: list[Marker]) -> list[Marker]:
    """Schedules named between clause 1 and clause 2 are a list of them, not the schedules."""
    listed: set[int] = set()
    pending: list[Marker] = []
    last: _Path = ()
    for marker in markers:
        if marker.kind == "attachment":
            pending.append(marker)
        elif marker.kind == "closing":
            last = ()
        elif marker.kind == "number":
            if pending and _interrupt(pending, last, marker.path):
                listed.update(attachment.start for attachment in pending)
            pending, last = [], marker.path
    return [marker for marker in markers if marker.start not in listed]


def _without_early_signings(markers: list[Marker]) -> list[Marker]:
    """Words such as "Signed by" open the signatures only once, and only after the last clause."""
    openers: set[int] = set()
    pending: Marker | None = None
    closed = numbered = False
    for marker in markers:
        if marker.kind == "attachment":
            openers.update([pending.start] if pending else [])
            pending, closed, numbered = None, False, False
        elif marker.path and marker.weight >= 3:
            pending, closed, numbered = None, False, True
        elif marker.kind == "closing":
            pending = marker if numbered and not closed else pending
            closed = True
    openers.update([pending.start] if pending else [])
    return [m for m in markers if m.style != "signing" or m.start in openers]


def _interrupt(attachments: list[Marker], before: _Path, after: _Path) -> bool:
    goes_on = () < before < after and after[0] <= before[0] + 1 and max(after) > 1
    if not goes_on or any(marker.weight >= CERTAIN for marker in attachments):
        return False
    return len(attachments) > 1 or after[0] == before[0] or not attachments[0].opens_line


def _promote_bracketed(markers: list[Marker]) -> None:
    """``1)`` or ``(1)`` numbers the sections of a text that numbers them in no other way."""
    if sum(len(m.path) == 1 and m.weight >= 2 for m in markers) > 1:
        return
    dotted = {m.path[0] for m in markers if len(m.path) > 1 and m.weight >= 2}
    items = [m for m in markers if m.kind == "item" and m.label.isdecimal() and m.opens_line]
    counts = {int(marker.label) for marker in items}
    if any(marker.level for marker in markers if marker.kind != "heading"):
        return
    if counts >= {1, 2, 3, 4} and (not dotted or all(marker.style == ")" for marker in items)):
        for marker in items:
            marker.kind, marker.path = "number", (int(marker.label),)


def _promote_romans(markers: list[Marker]) -> None:
    """``I.``, ``II.`` and so on are articles where they come before the numbers they divide."""
    romans = []
    letter = ""
    for marker in markers:
        if marker.kind == "item" and marker.style == "." and marker.label.isupper():
            value = dict(item_readings(marker.label)).get("I")
            if value and not (len(marker.label) == 1 and letter == chr(ord(marker.label) - 1)):
                romans.append((marker, value))
            letter = marker.label
    if len(romans) < 2:
        return
    if sum(bool(m.path) and m.weight >= 3 and m.start < romans[0][0].start for m in markers) < 2:
        for marker, value in romans:
            marker.kind, marker.path = "article", (value,)


class _Chain:
    def __init__(self) -> None:
        self._best = self._fresh = _Link(0)
        self._at: dict[_Path, _Link] = {}
        self._within: dict[_Path, _Link] = {}

    def best(self, markers: list[Marker], kind: str) -> set[int]:
        """Where the markers of the best chain start. Other kinds let the count begin afresh."""
        for marker in markers:
            if marker.kind == kind:
                self._add(marker)
            elif marker.kind == "attachment":
                self._best = self._fresh = _Link(
                    self._best.score + marker.weight, marker, self._best
                )
            else:
                self._fresh = self._best
        starts: set[int] = set()
        if self._best.score < _LEAST_EVIDENCE:
            return starts
        link: _Link | None = self._best
        while link and link.marker:
            starts.add(link.marker.start)
            link = link.previous
        return starts

    def _add(self, marker: Marker) -> None:
        path = marker.path
        top = len(path) == 1
        score, previous = float("-inf"), self._best
        for link, cost in self._ways_in(marker):
            if link is not None:
                if top and link.top_style not in (None, marker.style):
                    lost_point = {link.top_style, marker.style} == {"", "."}
                    cost += _LOST_POINT if lost_point else _RESTYLE
                if link.score - cost > score:
                    score, previous = link.score - cost, link
        style = marker.style if top else previous.top_style
        new = _Link(score + marker.weight, marker, previous, style)
        if new.score > self._best.score:
            self._best = new
        _keep_better(self._at, path, new)
        for depth in range(1, len(path) + 1):
            _keep_better(self._within, path[:depth], new)

    def _ways_in(self, marker: Marker) -> Iterator[tuple[_Link | None, float]]:
        """Each link that could come before ``marker``, and what that step costs."""
        path = marker.path
        skipped = 0.0
        for depth in range(len(path), 0, -1):
            parent, last = path[: depth - 1], path[depth - 1]
            for step in range(1, min(last, _LONGEST_SKIP + 1) + 1):
                yield self._within.get((*parent, last - step)), skipped + _SKIP * (step - 1)
            skipped += min(_SKIP * max(0, last - 1), _LATE_START)
            if parent:
                yield self._at.get(parent), skipped
        if self._fresh.marker is not None:
            yield self._fresh, 1.5 * skipped
        else:
            yield self._fresh, min(skipped, _EXTRACT) if marker.weight >= 4.5 else skipped
        yield (
            self._at.get(path),
            0 if marker.label[-1].isalpha() and marker.kind == "number" else _REPEAT,
        )
        if self._best.marker and () < self._best.marker.path < path:
            yield self._best, _LEAP
        if not skipped or marker.weight >= CERTAIN:
            yield self._best, _RESTART + skipped


def _keep_better(links: dict[_Path, _Link], path: _Path, link: _Link) -> None:
    known = links.get(path)
    if known is None or link.score > known.score:
        links[path] = link
