"""A policy that never opens the guidance, and asks the other side where the issues are."""

import re
from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.agents.blind.moves import Desk
from playbook_legal.agents.blind.passages import ReadClause, read_passages
from playbook_legal.agents.driver import Observation, Step
from playbook_legal.clauses import compare, read_all, topics
from playbook_legal.text.values import spell
from playbook_legal.triage.engine import side_named_in
from playbook_legal.triage.engine.sides import roles_of

_VOID = "This Section is void."
_STEPS_A_CLAUSE = 7


def probe_counterparty(briefing: Observation, step: Step) -> None:
    """A clause that they will discuss is taken for an issue, and their counter for the need."""
    desk, report = Desk(briefing, step), []
    roles = roles_of(side_named_in(briefing["matter"]["role"]) or "customer")
    for passage in read_passages(desk, "paper", 20) if desk.negotiates else ():
        label, clause = str(passage.clause), passage.clause
        topic, term, old, ask = next(_bold_asks(passage, roles), ("", "", "", ""))
        if not (ask and desk.can_afford(_STEPS_A_CLAUSE)):
            continue
        if desk.mark_up(label, clause, _VOID).get("response") != "unclear":
            continue
        reply = desk.mark_up(label, clause, ask)
        if "counter_text" in reply:
            desk.mark_up(label, clause, ask)  # The first counter may be a trap.
            reply = desk.act("accept_counterparty", issue_id=label)
        if agreed := read_all(reply.get("accepted_text", "")).get(topic, {}).get(term):
            desk.raise_issue(
                clause,
                f"The paper has {old}, and we need {agreed.value}.",
                figures=[{"paper": old, "needed": agreed.value}],
                quotes=[{"citation": label, "text": old}],
            )
            desk.redline(label, clause, reply["accepted_text"])
            report.append({"citation": label, "status": "agreed", "figure": agreed.value})
    desk.finish("The points that they would discuss are agreed.", report)


def _bold_asks(passage: ReadClause, roles: tuple[str, ...]) -> Iterator[tuple[str, str, str, str]]:
    """A topic and term, the paper's figure for it, and the clause with one three times as good."""
    for topic, terms in read_all(passage.text).items():
        role = next((role for role in roles if role in topics()[topic].roles), "")
        for term, held in terms.items():
            own = [figure for figure in passage.figures if figure.value == held.value]
            parts = re.fullmatch(r"([\d.]+) ?(\D+)", held.value)
            if own and parts:
                number, old = Decimal(parts[1]), passage.spelling(own[0])
                most = min(number * 3, Decimal(100)) if parts[2] == "%" else number * 3
                for value in (spell(most, parts[2]), spell(number // 3 or Decimal(1), parts[2])):
                    if compare(topic, term, value, held.value, role) == 1:
                        yield topic, term, old, passage.text.replace(old, value, 1)
