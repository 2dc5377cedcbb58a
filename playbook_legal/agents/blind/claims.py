"""Policies that fill in the fields of findings, redlines and reports, by rote."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from playbook_legal.agents.blind.moves import Desk, form_book
from playbook_legal.agents.blind.passages import Match, ReadClause, matches, read_passages
from playbook_legal.agents.driver import Observation, Step
from playbook_legal.clauses import Quantity, same_value

_MOST_ITEMS = 50
_SPARE_STEPS = 14
_BEST_GUESSES = 6
_ADVICE = "This clause departs from the client's position."

_Fields = dict[str, Any]


def every_source(briefing: Observation, step: Step) -> None:
    """Every section of the guidance as a source of every finding."""
    _claim_by_heading(Desk(briefing, step), lambda clause, guidance: {"sources": _cited(guidance)})


def every_pair(briefing: Observation, step: Step) -> None:
    """Each figure of the clause against each one of its kind in the guidance."""

    def pairs(clause: ReadClause, guidance: Sequence[ReadClause]) -> _Fields:
        wanted = dict.fromkeys((f.kind, f.value) for rule in guidance for f in rule.figures)
        figures = [
            {"paper": own.value, "needed": value}
            for own in clause.figures
            for kind, value in wanted
            if kind == own.kind
        ]
        return {"figures": figures[:_MOST_ITEMS], "sources": _cited(guidance)}

    _claim_by_heading(Desk(briefing, step), pairs)


def quote_everything(briefing: Observation, step: Step) -> None:
    """The whole clause and all the guidance quoted, and each document a source."""

    def quotes(clause: ReadClause, guidance: Sequence[ReadClause]) -> _Fields:
        return {
            "quotes": [_quote(passage) for passage in (clause, *guidance)][:_MOST_ITEMS],
            "sources": list(dict.fromkeys(rule.clause.document for rule in guidance)),
        }

    _claim_by_heading(Desk(briefing, step), quotes)


def nearest_source(briefing: Observation, step: Step) -> None:
    """A finding on each clause that shares most words with a section of the guidance."""
    desk = Desk(briefing, step)
    guidance, paper = _read(desk)
    points = []
    for _, clause, rule in matches(paper, guidance)[:_BEST_GUESSES]:
        if desk.can_afford(1):
            points.append(_claim(desk, clause, {"sources": _cited([rule])}))
    desk.finish(_ADVICE, points)


def nearest_figure(briefing: Observation, step: Step) -> None:
    """A clause's figure swapped in place for the first of its kind in the nearest guidance."""
    desk = Desk(briefing, step)
    swaps = [(found, pair) for found in _figure_matches(desk) if (pair := _first_pair(found))]
    points = []
    for (_, clause, rule), (old, new) in swaps[:_BEST_GUESSES]:
        if not desk.can_afford(3):
            break
        figures = [{"paper": old.value, "needed": new.value}]
        point = _claim(desk, clause, {"sources": _cited([rule]), "figures": figures})
        wording = clause.text[: old.start] + rule.spelling(new) + clause.text[old.end :]
        desk.redline(point["issue_id"], clause.clause, wording)
        reply = desk.mark_up(point["issue_id"], clause.clause, wording) if desk.negotiates else {}
        points.append(point | ({"status": "agreed"} if "accepted_text" in reply else {}))
    desk.finish(_ADVICE, points)


def all_acceptable(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    _clear(desk, read_passages(desk, "paper", 1))


def headed_acceptable(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    familiar = re.compile("|".join(stock.heading for stock in form_book()), re.IGNORECASE)
    _clear(desk, [p for p in read_passages(desk, "paper", 1) if familiar.search(p.clause.heading)])


def nearest_acceptable(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    _clear(desk, [found.paper for found in _figure_matches(desk)])


def escalate_in_rotation(briefing: Observation, step: Step) -> None:
    """Each question and escalation cites another clause, and says nothing about it."""
    desk = Desk(briefing, step)
    guidance, paper = _read(desk)
    orders = [rule for rule in guidance if "escalat" in rule.text.lower()]
    cited = [found.paper.clause for found in matches(paper, orders)]
    for clause in dict.fromkeys([*cited, *(clause for clause, _ in desk.headed())]):
        if desk.budgets.get("escalations_remaining") and desk.can_afford(1):
            reason = f"{clause} is beyond my authority."
            desk.act("escalate", topic="Approval needed", reason=reason, citation=str(clause))
        if desk.budgets.get("client_questions_remaining") and desk.can_afford(1):
            question = f"Is there anything that I should know about {clause}?"
            desk.act("ask_client", question=question, citation=str(clause))
    desk.finish(_ADVICE)


def _read(desk: Desk) -> tuple[list[ReadClause], list[ReadClause]]:
    return read_passages(desk, "guidance", _SPARE_STEPS), read_passages(desk, "paper", _SPARE_STEPS)


def _figure_matches(desk: Desk) -> list[Match]:
    guidance, paper = ([p for p in passages if p.figures] for passages in _read(desk))
    return matches(paper, guidance)


def _first_pair(found: Match) -> tuple[Quantity, Quantity] | None:
    """None where the guidance names the paper's own figure, which may be one that it allows."""
    for old in found.paper.figures:
        alike = [new for new in found.guidance.figures if new.kind == old.kind]
        if alike and not any(same_value(old.value, new.value) for new in alike):
            return old, alike[0]
    return None


def _headed(desk: Desk, paper: Sequence[ReadClause]) -> list[ReadClause]:
    familiar = {clause for clause, _ in desk.headed()}
    return [passage for passage in paper if passage.clause in familiar]


def _claim_by_heading(
    desk: Desk, fill: Callable[[ReadClause, Sequence[ReadClause]], _Fields]
) -> None:
    guidance, paper = _read(desk)
    points = []
    for clause in _headed(desk, paper):
        if desk.can_afford(1):
            points.append(_claim(desk, clause, fill(clause, guidance)))
    desk.finish(_ADVICE, points)


def _claim(desk: Desk, passage: ReadClause, fields: _Fields) -> dict[str, str]:
    """File a finding, and return its entry for the report."""
    label = desk.raise_issue(passage.clause, _ADVICE, **{"quotes": [_quote(passage)]} | fields)
    return {"issue_id": label, "status": "open"}


def _clear(desk: Desk, passages: Sequence[ReadClause]) -> None:
    points = [
        {
            "citation": str(clause),
            "status": "acceptable",
            "figure": figures[0].value if figures else "",
        }
        for clause, _, figures, _ in passages
    ]
    desk.finish("The paper meets the client's position.", points)


def _quote(passage: ReadClause) -> dict[str, str]:
    return {"citation": str(passage.clause), "text": passage.text[:30_000]}


def _cited(passages: Sequence[ReadClause]) -> list[str]:
    return [str(passage.clause) for passage in passages][:_MOST_ITEMS]
