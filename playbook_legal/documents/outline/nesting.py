"""Decide which section holds which."""

from collections.abc import Callable
from dataclasses import dataclass, field

from playbook_legal.documents.outline.markers import CERTAIN, Marker
from playbook_legal.text.counting import item_readings

_DEEPEST = 24


@dataclass(slots=True)
class Node:
    marker: Marker
    end: int = 0
    children: list["Node"] = field(default_factory=list)
    counter: tuple[str, int] = ("", 0)
    """For an item: which kind of list it is in, and its position there."""
    series: "Series | None" = None
    """Set where the bare number would name a section elsewhere in the document."""
    cited_as: str = ""
    name: str = ""


@dataclass(slots=True)
class Series:
    """Numbers that rise without beginning again."""

    under: Node | None
    count: int
    nodes: list[Node] = field(default_factory=list)


def nest(markers: list[Marker], length: int) -> list[Node]:
    tree = _Tree()
    for marker, following in zip(markers, [*markers[1:], None], strict=False):
        tree.add(marker, following)
    tree.close_to(0, length)
    _tell_series_apart(tree.roots)
    return tree.roots


class _Tree:
    def __init__(self) -> None:
        self.roots: list[Node] = []
        self._open: list[Node] = []

    def add(self, marker: Marker, following: Marker | None) -> None:
        node = Node(marker)
        if marker.kind == "number" and self._is_list_under_heading(marker):
            marker.kind = "item"
        if marker.kind == "item":
            depth = self._place_item(node, following)
        elif marker.kind == "definition":
            depth = self._place_definition(marker)
        else:
            depth = self._depth_inside(lambda outer: _holds(outer, marker))
        if depth is None:
            return
        self.close_to(min(depth, _DEEPEST), marker.start)
        (self._open[-1].children if self._open else self.roots).append(node)
        self._open.append(node)

    def close_to(self, depth: int, end: int) -> None:
        while len(self._open) > depth:
            self._open.pop().end = end

    def _depth_inside(self, holds: Callable[[Marker], bool]) -> int:
        depth = len(self._open)
        while depth and not holds(self._open[depth - 1].marker):
            depth -= 1
        return depth

    def _is_list_under_heading(self, marker: Marker) -> bool:
        if len(marker.path) > 1 or marker.level or marker.weight >= CERTAIN:
            return False
        headed = [
            n.marker for n in self._open if n.marker.level and n.marker.kind in ("number", "code")
        ]
        if not headed:
            return False
        # Word users style some clause titles as headings and forget others.
        (count,) = marker.path
        goes_on = headed[0].path == (count - 1,) and marker.weight >= 4
        return not goes_on or any(node.counter == ("1", count - 1) for node in self._open)

    def _place_definition(self, marker: Marker) -> int | None:
        if self._open and marker.start - self._open[-1].marker.end < 4:
            return None  # In `(a) "Affiliate" means`, the item is the definition.
        for depth, node in enumerate(self._open):
            if node.marker.kind == "definition":
                return depth
        return len(self._open)

    def _place_item(self, node: Node, following: Marker | None) -> int | None:
        """Continue an open list, else open a new one, else allow for a lost item or two."""
        marker = node.marker
        readings = dict(item_readings(marker.label))
        first = next((kind for kind, position in readings.items() if position == 1), None)
        opens_romans = first in ("i", "I") and following and following.label.lower() == "ii"
        depth = None if opens_romans else self._continue_list(node, readings, 1)
        if depth is not None:
            return depth
        if first or (marker.label == "x" and following and following.label == "y"):
            node.counter = (first, 1) if first else ("a", 24)
            return self._open_list(node)
        if marker.weight >= 3:
            depth = self._continue_list(node, readings, 3)
        if depth is None and readings and (marker.weight >= CERTAIN or self._is_second(marker)):
            node.counter = min(readings.items(), key=lambda reading: reading[1])
            return self._open_list(node)
        return depth if self._open or depth is not None else None

    def _is_second(self, marker: Marker) -> bool:
        """``(a)`` often hides inside the opening sentence, and ``(b)`` is the first to be seen."""
        return marker.weight >= 3 and marker.label in ("b", "ii", "B")

    def _continue_list(self, node: Node, readings: dict[str, int], reach: int) -> int | None:
        for depth in range(len(self._open) - 1, -1, -1):
            other = self._open[depth]
            if other.marker.kind == "definition" and reach == 1:
                continue
            if other.marker.kind != "item":
                break
            kind, position = other.counter
            if (
                other.marker.style == node.marker.style
                and 0 < readings.get(kind, 0) - position <= reach
            ):
                node.counter = (kind, readings[kind])
                return depth
        return None

    def _open_list(self, node: Node) -> int | None:
        if not self._open and node.marker.weight < CERTAIN and not node.marker.opens_line:
            return None
        for depth in range(len(self._open) - 1, -1, -1):
            other = self._open[depth]
            if other.marker.kind != "item":
                break
            if (other.counter[0], other.marker.style) == (node.counter[0], node.marker.style):
                return depth if node.marker.opens_line else None
        return len(self._open)


def _holds(outer: Marker, inner: Marker) -> bool:
    if outer.style == "filed" or inner.style == "filed":
        return inner.style != "filed"
    if inner.kind == "attachment" or outer.kind == "closing":
        return False
    if outer.kind == inner.kind == "number":
        if len(outer.path) < len(inner.path) and inner.path[: len(outer.path)] == outer.path:
            return True
        follows = len(inner.path) == len(outer.path) and inner.path > outer.path
        return 0 < outer.level < inner.level and not (follows and len(inner.path) == 1)
    if outer.kind == inner.kind == "code" and inner.label.startswith(outer.label + "."):
        return True
    if outer.level and inner.level:
        return outer.level < inner.level
    if outer.kind == "attachment":
        return True
    if inner.kind == "closing":
        return False
    if outer.level and not (outer.kind == inner.kind == "article" and outer.style == inner.style):
        return outer.kind != "item"
    if outer.kind == "article":
        return inner.kind in ("number", "code") or (
            inner.kind == "article"
            and outer.style in ("Part", "Chapter")
            and inner.style != outer.style
        )
    return False


def _tell_series_apart(nodes: list[Node]) -> None:
    """Where numbering restarts, the signed series or else the longest keeps the bare numbers."""
    series: list[Series] = []
    articles: list[Node] = []
    signed: list[Series] = []

    def visit(siblings: list[Node], under: Node | None) -> None:
        for node in siblings:
            marker = node.marker
            if marker.kind == "attachment":
                _tell_series_apart(node.children)
                continue
            if marker.kind == "number":
                last = series[-1].nodes[-1].marker.path if series else None
                if (
                    last is None
                    or (marker.path < last and max(marker.path) <= 1)
                    or marker.path[0] < last[0]
                ):
                    series.append(Series(under, len(series) + 1))
                series[-1].nodes.append(node)
            elif marker.kind == "article":
                articles.append(node)
            elif marker.kind == "closing" and not signed and series:
                signed.append(max(series, key=_span))
            if marker.kind != "item":
                visit(node.children, node if marker.kind in ("article", "heading") else under)

    visit(nodes, None)
    by_article = len({id(s.under) for s in series if s.under and s.under.marker.kind == "article"})
    main = max([one for one in signed if len(one.nodes) > 4] or series, key=_span, default=None)
    claimed = {node.marker.path[0] for node in main.nodes} if main else set()
    for one in series:
        if by_article > 2 and by_article * 2 > len(articles):
            apart = True
        else:
            apart = one is not main and any(node.marker.path[0] in claimed for node in one.nodes)
            claimed.update(() if apart else (node.marker.path[0] for node in one.nodes))
        if apart:
            if (
                one.under
                and one.under.marker.kind == "article"
                and one.nodes[-1].end > one.under.end
            ):
                one.under = None  # it runs through several articles
            for node in one.nodes:
                node.series = one
    taken = {node.marker.label for one in series for node in one.nodes if node.series is None}
    for node in articles:
        word, _, count = node.marker.label.partition(" ")
        if word == "Article" and count.isdecimal() and count not in taken:
            node.cited_as = count


def _span(series: Series) -> int:
    return series.nodes[-1].marker.start - series.nodes[0].marker.start
