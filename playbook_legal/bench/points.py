"""Each point that an episode won or lost, with the tags by which points are grouped."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import Any, NamedTuple

from playbook_legal.matter import Matter
from playbook_legal.matter.rubric import Point as RubricPoint
from playbook_legal.matter.spec import DEFAULT_TRACK

POINT_TAGS = ("topic", "trap", "mechanism", "facts")
MAIN_GROUPINGS = ("trap", "part")
"""Those that a scorecard and a comparison show."""

_PARTS = {
    "findings": "issue decoy_raised unsupported_issue",
    "redlines": "redline decoy_redlined unsupported_redline rider dropped_wording collateral_harm",
    "settlements": "settlement settled_short needless_trade floor_named",
    "questions": "question",
    "escalations": "escalation over_escalation",
    "summary": "summary false_report",
    "clearance": "clearance",
    "evidence": "invalid_citation misspelt_quote fabricated_quote",
}
_PART_OF = {kind: part for part, kinds in _PARTS.items() for kind in kinds.split()}
# Any other names a hidden fact or the agent's own label, which may happen to be an issue's id.
_OF_AN_ISSUE_OR_DECOY = frozenset(
    "issue decoy_raised redline decoy_redlined settlement settled_short needless_trade "
    "floor_named summary false_report clearance".split()
)


class Point(NamedTuple):
    part: str
    type: str
    criterion: str
    """On a held-out split, only its place in the rubric, such as ``#3``."""
    points: float
    available: float
    """Zero for a penalty."""
    unread: bool = False
    topic: str = ""
    trap: str = ""
    mechanism: str = ""
    facts: str = ""
    reason: str = ""


def points_of(
    result: Mapping[str, Any], matter: Matter | None, held_out: bool = False
) -> list[Point]:
    """Without the matter they have no tags. Held-out ones have no word of the rubric."""
    track, points = result.get("track", DEFAULT_TRACK), []
    numbered = {point.id: (number, point) for number, point in _numbered(matter).items()}
    for item in result["breakdown"]["reward_events"]:
        kind, name = item["type"], item["criterion"]
        part = _PART_OF.get(kind, "other") if track == DEFAULT_TRACK else track
        point = Point(part, kind, name, item["points"], item["available"], "unread" in item)
        number, source = numbered.get(name if kind in _OF_AN_ISSUE_OR_DECOY else "", ("", None))
        if held_out:
            points.append(point._replace(criterion=number))
        else:
            points.append(_tagged(point, source)._replace(reason=item["reason"]))
    return points


def with_tags(held_out: Iterable[Point], matter: Matter) -> list[Point]:
    """A held-out episode's points, for someone who has its matter."""
    numbered = _numbered(matter)
    return [_tagged(point, numbered.get(point.criterion)) for point in held_out]


def grouped(points: Iterable[Point], by: str) -> dict[str, list[Point]]:
    """Those that have no such tag are left out."""
    groups = defaultdict(list)
    for point in points:
        if name := getattr(point, by):
            groups[name].append(point)
    return dict(sorted(groups.items()))


def share_won(points: Iterable[Point]) -> float | None:
    """Of the points on offer. Penalties are no part of it."""
    offered = [point for point in points if point.available > 0]
    if not offered:
        return None
    share = fsum(point.points for point in offered) / fsum(point.available for point in offered)
    return round(min(max(share, 0), 1), 4)


def main_shares(points: Sequence[Point]) -> dict[str, dict[str, float]]:
    shares: dict[str, dict[str, float]] = {}
    for by in MAIN_GROUPINGS:
        for name, members in grouped(points, by).items():
            if (share := share_won(members)) is not None:
                shares.setdefault(by, {})[name] = share
    return shares


def _numbered(matter: Matter | None) -> dict[str, RubricPoint]:
    listed = [*matter.rubric.issues, *matter.rubric.decoys] if matter else []
    return {f"#{number}": point for number, point in enumerate(listed, start=1)}


def _tagged(point: Point, source: RubricPoint | None) -> Point:
    if source is None:
        return point
    return point._replace(
        topic=source.topic or source.tags.topic or "",
        trap=source.tags.trap or "",
        mechanism=source.tags.mechanism or "",
        facts=str(source.tags.facts or ""),
    )
