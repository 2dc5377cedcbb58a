"""Draws in, the files and the reference of a ``starter`` matter out."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from playbook_legal.authoring.drafting_style import DraftingStyle
from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.generator.library import (
    FIGURE,
    Library,
    ScoredClause,
    merged,
    public_library,
)
from playbook_legal.authoring.generator.plan import NO_TRAP, ladder_of
from playbook_legal.authoring.generator.style import SIDES, capitalized
from playbook_legal.authoring.generator.truth import Record, provenance
from playbook_legal.authoring.packaging import actions_file, rubric_file, with_canary, yaml_file
from playbook_legal.matter import REFERENCE_FILE
from playbook_legal.matter.package import FACTS_FILE, RUBRIC_FILE, SPEC_FILE
from playbook_legal.schema import load_yaml

STARTER = "starter"

_RULES, _STEPS = 4, 12
_MOST_ISSUES = _RULES // 2
"""No more than the look-alikes, so that raising everything does not pay."""
_FURTHEST = 3
"""Places on the ladder between the paper and the rule."""


class _Point(NamedTuple):
    id: str
    clause: ScoredClause
    heading: str
    text: str
    paper: str
    needed: str
    is_issue: bool
    is_floor: bool
    severity: str


@cache
def starter_wording(held_out: bool) -> Library:
    names = ("frame", "test" if held_out else "training")
    frame, pool = (load_yaml(Path(__file__).with_name(f"{name}.yaml"), Library) for name in names)
    return merged(frame, [pool])


def build_starter(id: str, draws: Draws, held_out: bool) -> tuple[dict[str, bytes], list[Record]]:
    matter = _Starter(draws, held_out)
    texts = {"playbook": matter.playbook(), "contract": matter.contract()}
    actions = matter.reference()
    settings = {
        RUBRIC_FILE: rubric_file(matter.rubric()),
        FACTS_FILE: yaml_file({}),
        REFERENCE_FILE: actions_file(actions),
        SPEC_FILE: yaml_file({"matter_id": id, **matter.spec(), **provenance(held_out)}),
    }
    files = {f"documents/{name}.md": with_canary(t.encode(), "md") for name, t in texts.items()}
    return files | {name: text.encode() for name, text in settings.items()}, actions


class _Starter:
    def __init__(self, draws: Draws, held_out: bool) -> None:
        self._wording, self._draws = starter_wording(held_out), draws
        self._style = DraftingStyle(draws)
        names = draws.sample(public_library(held_out).names, len(SIDES))
        self._style.words = dict(zip(SIDES, names, strict=True))
        self._style.words["shall"] = draws.pick(("shall", "will"))
        self._side, self._other_side = draws.shuffled(SIDES)
        self._titles = {"playbook": self._say("playbook_title"), "contract": self._say("title")}
        issues = draws.between(1, _MOST_ISSUES)
        ids = draws.sample(self._wording.clauses, _RULES)
        points = [self._point(id, n < issues) for n, id in enumerate(ids)]
        self._clauses, self._rules = draws.shuffled(points), draws.shuffled(points)
        self._issues = [point for point in self._clauses if point.is_issue]

    def contract(self) -> str:
        blocks = [f"# {self._titles['contract']}", self._say("preamble")]
        for number, point in enumerate(self._clauses, start=1):
            blocks.append(f"{number}. {point.heading}. {point.text}")
        return "\n\n".join(blocks)

    def playbook(self) -> str:
        blocks = [f"# {self._titles['playbook']}"]
        for number, point in enumerate(self._rules, start=1):
            bound = "floor" if point.is_floor else "ceiling"
            rule = self._say(bound, subject=point.clause.subject, value=point.needed)
            blocks.append(f"{number}. {rule} {self._say('severity', severity=point.severity)}")
        return "\n\n".join(blocks)

    def rubric(self) -> Record:
        return {
            "issues": [
                self._key(p)
                | {"severity": p.severity, "offending": [p.paper], "sources": [self._source(p)]}
                for p in self._issues
            ],
            "decoys": [self._key(point) for point in self._clauses if not point.is_issue],
        }

    def reference(self) -> list[Record]:
        actions: list[Record] = [
            {"type": "read_document", "document_id": id} for id in self._titles
        ]
        for point in self._issues:
            actions += [self._finding(point), self._redline(point)]
        points = [{"issue_id": self._section(point), "status": "open"} for point in self._issues]
        summary = " ".join(self._about("summary", point) for point in self._issues)
        return [*actions, {"type": "submit_final", "summary": summary, "points": points}]

    def spec(self) -> Record:
        sides = {"client": self._side, "counterparty": self._other_side}
        kinds = {"playbook": "guidance", "contract": "paper"}
        return {
            "title": self._titles["contract"],
            "practice_area": "software",
            "role": f"Counsel to {capitalized(self._side)}",
            "assignment": self._say("assignment"),
            "parties": {
                name: {"names": [capitalized(side), self._style.words[side]], "roles": [side]}
                for name, side in sides.items()
            },
            "documents": [
                {"id": id, "path": f"documents/{id}.md", "title": title, "kind": kinds[id]}
                for id, title in self._titles.items()
            ],
            "budgets": {"steps": _STEPS, "client_questions": 0, "escalations": 0},
            "briefing": "short",
            "tags": {"difficulty": STARTER, "length": "short"},
        }

    def _point(self, id: str, is_issue: bool) -> _Point:
        clause, draws = self._wording.clauses[id], self._draws
        ladder = ladder_of(clause, [self._side])
        # Issues and look-alikes draw the paper's value alike, and neither equals its rule.
        paper = draws.between(1, len(ladder) - 2)
        beyond = ladder[:paper][::-1] if is_issue else ladder[paper + 1 :]
        needed, heading = draws.pick(beyond[:_FURTHEST]), draws.pick(clause.headings)
        severity, is_floor = draws.pick(("low", "medium", "high")), ladder != clause.values
        text = self._style.fill(draws.pick(clause.wordings[FIGURE]), value=ladder[paper])
        return _Point(
            id, clause, heading, text, ladder[paper], needed, is_issue, is_floor, severity
        )

    def _key(self, point: _Point) -> Record:
        clause = point.clause
        return {
            "id": point.id,
            "title": capitalized(clause.subject),
            "anchors": [self._anchor(point)],
            "topic": clause.topic,
            "about": clause.about,
            "paper": {clause.term: point.paper},
            "position": {clause.term: {"preferred": point.needed}},
            "tags": {"trap": NO_TRAP, "facts": 1},
        }

    def _finding(self, point: _Point) -> Record:
        return {
            "type": "submit_issue",
            "issue_id": self._section(point),
            "title": point.heading,
            "severity": point.severity,
            "citations": [self._anchor(point)],
            "analysis": self._about("analysis", point),
            "recommendation": self._say("recommendation"),
            "quotes": [{"citation": self._anchor(point), "text": point.text}],
            "sources": [self._source(point)],
            "figures": [{"paper": point.paper, "needed": point.needed}],
        }

    def _redline(self, point: _Point) -> Record:
        return {
            "type": "propose_redline",
            "issue_id": self._section(point),
            "document_id": "contract",
            "section": self._section(point),
            "edits": [{"find": point.paper, "replace": point.needed}],
            "rationale": self._say("rationale"),
        }

    def _section(self, point: _Point) -> str:
        return str(self._clauses.index(point) + 1)

    def _anchor(self, point: _Point) -> str:
        return f"contract §{self._section(point)}"

    def _source(self, point: _Point) -> str:
        return f"playbook §{self._rules.index(point) + 1}"

    def _about(self, phrase: str, point: _Point) -> str:
        subject = point.clause.subject
        return self._say(phrase, subject=subject, paper=point.paper, needed=point.needed)

    def _say(self, phrase: str, **words: str) -> str:
        wording = self._draws.pick(self._wording.phrases[phrase])
        return capitalized(self._style.fill(wording, **words))
