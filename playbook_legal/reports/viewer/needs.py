"""What a matter wanted on each of its points, in words and links. It knows no episode."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from playbook_legal.changes.change import Change
from playbook_legal.episode import play_actions, reference_actions
from playbook_legal.episode.actions import ActionType
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.matter.people import Secret
from playbook_legal.matter.places import is_new
from playbook_legal.matter.rubric import Fix, Position
from playbook_legal.reports.viewer.sources import Diff, Link, Sources, diff
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.proposals import read_proposal
from playbook_legal.text import split


class Term(NamedTuple):
    name: str
    paper: str
    verb: str
    needed: str
    leeway: str


@dataclass
class Need:
    title: str
    clauses: list[Link] = field(default_factory=list)
    """The one that controls comes first."""
    tag: str = ""
    offending: str = ""
    terms: list[Term] = field(default_factory=list)
    cures: list[str] = field(default_factory=list)
    wording: Diff = field(default_factory=list)
    """The reference's redline, for a point that no term describes."""
    sources: list[list[Link]] = field(default_factory=list)
    """Each is needed; of a list within the list, any one."""
    answer: str = ""
    """What the client or the supervisor would have said."""


def need_of_point(sources: Sources, id: str) -> Need | None:
    targets = sources.matter.derived(ScoringPlan).targets if sources.matter else []
    if (target := next((each for each in targets if each.id == id), None)) is None:
        return None
    point, issue = target.point, target.issue
    need = Need(point.title, _clauses(sources, target), issue.severity if issue else "no issue")
    for term in target.offending if issue else point.position:
        name, position = "" if term == "figure" else term, point.position[term]
        verb = "accepts" if not issue else "wants" if position.fallback else "needs"
        values = name, point.paper.get(term, "nothing"), verb, position.preferred, _leeway(position)
        need.terms.append(Term(*(value.replace("_", " ") for value in values)))
    if issue:
        need.offending = next(iter(issue.offending), "")
        need.sources = [[_source(sources, text) for text in group] for group in issue.sources]
    if issue and not point.position:
        if found := target.matter.derived(_ReferenceRedlines).by_point.get(id):
            clause = sources.clause(*found[:2])
            need.wording = diff(clause.paper or "", clause.reworded(found[2]))
        else:
            need.cures = list(dict.fromkeys(cure for fix in issue.fixes for cure in _cures(fix)))
    return need


def need_of_question(sources: Sources, id: str) -> Need | None:
    facts = sources.matter.facts.facts if sources.matter else []
    return _asking(sources, facts, id, "Ask the client")


def need_of_escalation(sources: Sources, id: str) -> Need | None:
    escalations = sources.matter.facts.escalations if sources.matter else []
    return _asking(sources, escalations, id, "Escalate")


def _asking(sources: Sources, secrets: list[Secret], id: str, verb: str) -> Need | None:
    secret = next((each for each in secrets if each.id == id), None)
    if secret is None or sources.matter is None:
        return None
    title = f"{verb}: {secret.examples[0] if secret.examples else id.replace('_', ' ')}"
    clauses = list(map(sources.link, secret.anchors)) or [
        _clauses(sources, target)[0] for target in _turning_on(sources.matter, secret)
    ]
    return Need(title, clauses, answer=secret.answer)


def _turning_on(matter: Matter, secret: Secret) -> list[Target]:
    """For a secret that names no clause: the points that name it, or else the one it speaks of."""
    plan, said = matter.derived(ScoringPlan), split(" ".join(secret.examples))
    naming = [
        target
        for target in plan.targets
        if target.point.authority == secret.id
        or (target.issue and any(secret.id in group for group in target.issue.sources))
    ]
    spoken_of = [target for target in plan.targets if plan.prose[target].relevance(said)]
    # Of several, the first is often the wrong one, and no link is better than that.
    return naming or (spoken_of if len(spoken_of) == 1 else [])


def _clauses(sources: Sources, target: Target) -> list[Link]:
    """A missing clause leads to the nearest that the paper has, or else to what calls for it."""
    first, *others = dict.fromkeys((*target.controlling, *target.anchors))
    links = [sources.link(str(place)) for place in (first, *others) if not is_new(place)]
    if not is_new(first):
        return links
    gap, groups = sources.link(str(first)), target.issue.sources if target.issue else []
    calling = (_source(sources, text) for group in groups for text in group)
    near = next((link for link in (*links, *calling) if link.place), None)
    return [Link(f"{gap.text}: see {near.text}", near.place) if near else gap, *links[1:]]


def _source(sources: Sources, text: str) -> Link:
    answer = sources.answers.get(text)
    return Link(text, None, answer) if answer else sources.link(text)


def _leeway(position: Position) -> str:
    fallbacks = " or ".join(filter(None, (position.fallback, *position.also)))
    limits = {"fallback": fallbacks, "walk-away": position.walk_away}
    said = [f"{name} {value}" for name, value in limits.items() if value]
    return ", ".join(said + ["and no further"] * position.nearest)


def _cures(fix: Fix) -> Iterator[str]:
    if fix.deletion:
        yield "strike the clause out"
    if fix.removes:
        yield "take out " + ", ".join(f"“{words}”" for words in fix.removes)
    if fix.exception:
        yield f"make an exception of {fix.exception.partition('|')[0].strip(' *')}"
    if fix.restores:
        yield f"defer to {fix.restores}"


class _ReferenceRedlines:
    """The document, section and text of the reference's redline on each point."""

    def __init__(self, matter: Matter) -> None:
        self.by_point: dict[str, tuple[str, str, str]] = {}
        actions = []
        with suppress(PlaybookError):  # A matter need not have a reference.
            actions = reference_actions(matter)
        kind = ActionType.PROPOSE_REDLINE
        drafting = [a for a in actions if isinstance(a, dict) and a.get("type") == kind]
        for redline in play_actions(matter, drafting).work.redlines.values():
            place = redline.place
            for target in read_proposal(
                matter.derived(ScoringPlan), Change(matter, redline)
            ).targets:
                if target.is_at(place) or target.id not in self.by_point:
                    self.by_point[target.id] = (
                        place.document_id,
                        place.section_id or "",
                        redline.text,
                    )
