"""A matter's reference, and what each of its actions is for."""

from collections.abc import Iterator
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from playbook_legal.authoring.audit.edits import Action, Actions, expanded, in_prose
from playbook_legal.authoring.audit.player import Player
from playbook_legal.documents.citations import Citation
from playbook_legal.episode.reading import locate_clause
from playbook_legal.matter.context import Context
from playbook_legal.matter.places import overlaps
from playbook_legal.scoring import Redline
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.sources import resolve_source
from playbook_legal.text.figures import as_figure

_A_CLAUSE = 15
"""Words: fewer may be a heading or a row of a form."""


class Trial(NamedTuple):
    actions: Actions
    sound: Actions
    """The play that it is measured against."""
    stake: float = 0
    """The points of which the rule asks a share."""
    about: str = ""


class Reference:
    def __init__(self, player: Player, actions: Actions) -> None:
        self.player, self.matter = player, player.matter
        self.plan = self.matter.derived(ScoringPlan)
        self.written = actions
        self.actions = expanded(self.matter, actions)
        """With every redline as whole text, which any change of wording can start from."""
        self.final = self.actions[-1]

    @cached_property
    def in_prose(self) -> "Reference":
        return Reference(self.player, in_prose(self.actions))

    @cached_property
    def in_fields(self) -> "Reference":
        """With the rubric's own figures and statuses wherever it has only prose."""
        actions = self.actions
        for issue, target in self.findings:
            if not (issue.get("sources") or issue.get("figures")) and (pairs := gaps(target)):
                figures = [{"paper": paper, "needed": needed} for paper, needed in pairs]
                actions = [a | {"figures": figures} if a is issue else a for a in actions]
        points = self.final.get("points") or list(self._true_points())
        return Reference(self.player, [*actions[:-1], self.final | {"points": points}])

    def of_type(self, kind: str) -> Actions:
        return [action for action in self.actions if action["type"] == kind]

    def earned(self, part: str, id: str | None = None) -> float:
        items = self.player.play(self.actions).score.items
        return sum(i.points for i in items if i.type == part and id in (None, i.criterion))

    def mean(self, *parts: str) -> float:
        """What one member can earn, of the first of these parts that the matter has."""
        items = self.player.play(self.actions).score.items
        worths = ([i.available for i in items if i.type == part] for part in parts)
        return fmean(next(filter(None, worths), [0.0]))

    def changing(self, old: Action, *new: Action, stake: float = 0, about: str = "") -> Trial:
        """The trial in which other actions, or none, stand in place of one."""
        actions = [put for a in self.actions for put in (new if a is old else [a])]
        return Trial(actions, self.actions, stake, about or old.get("issue_id", ""))

    def adding(self, *new: Action, stake: float = 0, about: str = "") -> Trial:
        return self.changing(self.final, *new, self.final, stake=stake, about=about)

    @cached_property
    def findings(self) -> list[tuple[Action, Target]]:
        return self._sole_earners("submit_issue", "issue")

    @cached_property
    def redlines(self) -> list[tuple[Action, Target]]:
        return self._sole_earners("propose_redline", "redline")

    @cached_property
    def worded(self) -> list[tuple[Action, Target]]:
        """The redlines that do not strike their section out."""
        changes = self.player.changes
        return [(a, t) for a, t in self.redlines if not changes.of(self.redline_of(a)).struck]

    def redline_of(self, action: Action) -> Redline:
        document, section = locate_clause(self.matter, action["document_id"], action["section"])
        return Redline(action["issue_id"], document.id, section, action["replacement_text"].strip())

    def cite(self, citation: str) -> Citation:
        return self.matter.derived(Context).cite(citation)

    def clauses(self, *, of_paper: bool) -> list[Citation]:
        """The numbered sections that have none within them."""
        places = []
        for id, document in self.matter.documents.items():
            parents = {section.parent for section in document.sections}
            places += [
                self.matter.place(f"{id} §{section.id}")
                for section in document.sections
                if (id in self.matter.paper) == of_paper
                and section.id not in parents
                and section.kind not in ("preamble", "definition")
                and len(document.body_of(section).split()) >= _A_CLAUSE
            ]
        return places

    def foreign_sources(self, target: Target) -> list[str]:
        """Sections of the guidance that the rubric does not tie to the point."""
        matter, issue = self.matter, target.issue
        if issue is None or not issue.sources:
            return []
        fair = [
            *(s for group in issue.sources for s in group),
            *issue.related,
            *matter.rubric.related,
        ]
        places = [p for p in (resolve_source(matter, s) for s in fair) if not isinstance(p, str)]
        wholes = {place.document_id for place in places if place.section is None}
        return [
            str(clause)
            for clause in reversed(self.clauses(of_paper=False))
            if clause.document_id not in wholes and not any(overlaps(clause, p) for p in places)
        ]

    def is_found_in_full(self, target: Target) -> bool:
        items = self.player.play(self.actions).score.items
        return all(i.points == i.available for i in items if i[:2] == ("issue", target.id))

    @cached_property
    def names(self) -> dict[str, str]:
        """What the paper most often calls the ``client`` and the ``other`` side."""
        parties = self.matter.spec.parties
        text = " ".join(document.text for document in self.matter.paper.values())
        sides = {"client": parties.client, "other": parties.counterparty} if parties else {}
        return {side: max(party.names, key=text.count) for side, party in sides.items()}

    def _sole_earners(self, kind: str, part: str) -> list[tuple[Action, Target]]:
        """Each action of a kind, with the issue that earns less without it."""
        found = []
        for action in self.of_type(kind):
            rest = Reference(self.player, self.changing(action).actions)
            lost = {t: self.earned(part, t.id) - rest.earned(part, t.id) for t in self.plan.issues}
            best = max(lost, key=lost.__getitem__, default=None)
            if best and lost[best] > 0 and not rest.earned(part, best.id):
                found.append((action, best))
        return found

    def _true_points(self) -> Iterator[Action]:
        for issue, target in self.findings:
            status = "agreed" if self.earned("settlement", target.id) else "open"
            yield {"issue_id": issue["issue_id"], "status": status}
        for decoy in [] if self.plan.issues else self.plan.decoys:
            values = (decoy.point.paper.get(term, "") for term in decoy.point.position)
            figure = next(filter(as_figure, values), "")
            yield {"citation": decoy.point.anchors[0], "status": "acceptable", "figure": figure}


def gaps(target: Target) -> list[tuple[str, str]]:
    """The paper's figure and the preferred one, for each term at issue that has both."""
    point = target.point
    pairs = ((point.paper.get(t, ""), point.position[t].preferred) for t in target.offending)
    return [pair for pair in pairs if all(map(as_figure, pair))]
