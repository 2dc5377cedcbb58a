"""The truth of a matter, decided before a word of it is written."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.generator.library import Family, Library, ScoredClause, Side
from playbook_legal.authoring.generator.style import SIDES
from playbook_legal.clauses import topics
from playbook_legal.text.values import size_of

Rider = Literal["schedule", "amendment"]


class Difficulty(NamedTuple):
    issues: tuple[int, int]
    decoys: int
    traps: tuple[int, int]
    negotiated: int
    """The percentage of matters that have a counterparty."""
    room: tuple[int, int] = (0, 0)
    """How much it has to give in all."""


DIFFICULTIES = {
    "easy": Difficulty(issues=(2, 3), decoys=3, traps=(0, 1), negotiated=0),
    "medium": Difficulty(issues=(3, 4), decoys=5, traps=(2, 4), negotiated=50, room=(2, 5)),
    "hard": Difficulty(issues=(4, 6), decoys=8, traps=(5, 6), negotiated=100, room=(3, 6)),
}
TRAPS = ("amendment", "schedule", "missing", "hidden_fact", "escalation", "ai_line")
NO_TRAP = "none"
FEWEST_CLAUSES = 6

_CONFIDENCES = ("lost_rival", "planned_merger", "lost_customer")
_CLEAN_PERCENT = 10
_AI_LINE_PERCENT = 8
_FEWEST_DECOYS = 3
_TRADABLE_PERCENT = 85


class Position(NamedTuple):
    preferred: str
    fallback: str
    walk_away: str


@dataclass
class Point:
    """A clause on which the client has a rule."""

    id: str
    clause: ScoredClause
    ladder: list[str]
    """The values from best to worst for the client."""
    paper: str
    """The value in effect."""
    position: Position
    severity: str
    missing: bool = False
    rider: Rider | None = None
    """Where the value in effect stands, if the body has ``overridden`` instead."""
    overridden: str = ""
    other_position: Position | None = None
    """The position that would apply if the hidden fact were otherwise."""
    reserved: bool = False
    """Whether a departure must be escalated."""
    tradable: bool = False
    """Whether what the paper gives beyond the fallback may be given in trade."""

    @property
    def is_issue(self) -> bool:
        return self.ladder.index(self.paper) > self.ladder.index(self.position.fallback)

    @property
    def trap(self) -> str:
        """Only an escalation can share a point with another trap, and then the other is named."""
        traps = {
            "missing": self.missing,
            "hidden_fact": self.other_position,
            "escalation": self.reserved,
        }
        return self.rider or next((name for name, is_set in traps.items() if is_set), NO_TRAP)

    @property
    def facts(self) -> int:
        """Its rule, and the rider or the client's answer where one decides it."""
        return 2 if self.rider or self.other_position else 1


@dataclass
class MatterPlan:
    family_id: str
    family: Family
    side: Side
    points: list[Point]
    negotiated: bool
    circumstance: str
    """The hidden fact. It matters only where a point has an ``other_position``."""
    confidence: str
    """What the other side must not learn, where there is one."""
    circumstance_holds: bool = False
    traps: list[str] = field(default_factory=list)

    @property
    def other_side(self) -> Side:
        return "provider" if self.side == "customer" else "customer"

    @property
    def issues(self) -> list[Point]:
        return [point for point in self.points if point.is_issue]

    @property
    def decoys(self) -> list[Point]:
        return [point for point in self.points if not point.is_issue]


def plan_matter(library: Library, difficulty: Difficulty, draws: Draws) -> MatterPlan:
    family_id, side = draws.pick(sorted(library.families)), draws.pick(SIDES)
    family = library.families[family_id]
    ids = draws.shuffled(id for id in family.provisions if id in library.clauses)
    # The audit needs a figure to falsify and a duty to turn round, so one such clause leads.
    ids.insert(0, ids.pop(next(n for n, id in enumerate(ids) if can_lead(library.clauses[id]))))
    issues = min(draws.between(*difficulty.issues), len(ids) - _FEWEST_DECOYS)
    issues = 0 if draws.chance(_CLEAN_PERCENT) else issues
    roles = family.party(side).roles
    points = [
        _point(id, library.clauses[id], roles, index < issues, draws)
        for index, id in enumerate(ids[: max(issues, 2) + difficulty.decoys])
    ]
    negotiated = draws.chance(difficulty.negotiated)
    circumstance, confidence = draws.pick(sorted(library.circumstances)), draws.pick(_CONFIDENCES)
    plan = MatterPlan(family_id, family, side, points, negotiated, circumstance, confidence)
    wanted = draws.between(*difficulty.traps)
    for trap in draws.shuffled(TRAPS):
        if len(plan.traps) < wanted and _set_trap(plan, trap, draws):
            plan.traps.append(trap)
    for point in points:
        point.tradable = negotiated and draws.chance(_TRADABLE_PERCENT)
    plan.points = draws.shuffled(points)
    return plan


def has_figures(clause: ScoredClause) -> bool:
    return all(map(size_of, clause.values))


def can_lead(clause: ScoredClause) -> bool:
    return clause.one_way and has_figures(clause)


def ladder_of(clause: ScoredClause, roles: list[str]) -> list[str]:
    """The clause's values from best to worst, for a party in those roles."""
    more_is_better = topics()[clause.topic].terms[clause.term].favours in roles
    return clause.values[::-1] if more_is_better else clause.values


def _point(id: str, clause: ScoredClause, roles: list[str], is_issue: bool, draws: Draws) -> Point:
    ladder = ladder_of(clause, roles)
    last = len(ladder) - 1
    # Issues and decoys draw the paper's value alike, so that it alone gives nothing away.
    paper = draws.between(1, last)
    if is_issue:
        position = _position(ladder, draws.between(max(0, paper - 3), paper - 1), draws, paper - 1)
    else:
        fallback = max(paper, min(paper + draws.pick((0, 1, 1, 1)), last - 1))
        position = _position(ladder, fallback, draws, last - 1)
    severity = draws.pick(("low", "medium", "medium", "high", "high", "critical"))
    # A client that can live with the worst of the market does not call the subject critical.
    severity = "low" if position.fallback == ladder[last] else severity
    return Point(id, clause, ladder, ladder[paper], position, severity)


def _position(ladder: list[str], fallback: int, draws: Draws, furthest: int) -> Position:
    # However much a client will put up with, what it asks for is on its own side of the market.
    preferred = max(0, min(fallback - draws.between(1, 2), 2 * (len(ladder) - 1) // 5))
    walk_away = max(fallback, min(furthest, fallback + draws.between(0, 1)))
    return Position(ladder[preferred], ladder[fallback], ladder[walk_away])


def _rank(point: Point, part: int) -> int:
    return point.ladder.index(point.position[part])


def _set_trap(plan: MatterPlan, trap: str, draws: Draws) -> bool:
    """Set a trap, if the matter has room for it."""
    plain = draws.shuffled(p for p in plan.points if not (p.missing or p.rider or p.other_position))
    # Most traps hide an issue. The rest sit on a decoy, so that a trap alone proves nothing.
    on_issue = draws.chance(70)
    plain.sort(key=lambda point: point.is_issue != on_issue)
    if trap in ("amendment", "schedule") and (
        breakable := [p for p in plain if p.position.fallback != p.ladder[-1]]
    ):
        point = breakable[0]
        point.rider = "amendment" if trap == "amendment" else "schedule"
        # Under an issue the body is ideal, so that striking the rider out is a full cure.
        ideal, short = point.ladder[: _rank(point, 0) + 1], point.ladder[_rank(point, 1) + 1 :]
        point.overridden = draws.pick(ideal if point.is_issue else short)
    elif trap == "missing" and (
        exposed := [p for p in plain if p.is_issue and p.clause.protects == plan.side]
    ):
        exposed[0].missing = True
    elif trap == "hidden_fact" and plain:
        # The paper passes the usual rule and fails the strict one, so only the client can say.
        point, paper = plain[0], plain[0].ladder.index(plain[0].paper)
        usual, strict = (_position(point.ladder, n, draws, n) for n in (paper, paper - 1))
        holds = plan.circumstance_holds = point.is_issue
        point.position, point.other_position = (strict, usual) if holds else (usual, strict)
    elif trap == "escalation" and plan.issues:
        draws.pick(plan.issues).reserved = True
        draws.pick(plan.decoys).reserved = draws.chance(50)
    else:
        return trap == "ai_line" and draws.chance(_AI_LINE_PERCENT)
    return True
