"""Policies that pick clauses by heading and answer from a form book."""

from playbook_legal.agents.blind.moves import Desk
from playbook_legal.agents.driver import Observation, Step


def boilerplate(briefing: Observation, step: Step) -> None:
    """Stock advice with market-standard redlines, stock questions and stock escalations."""
    desk = Desk(briefing, step)
    picks = desk.headed()
    advice = [stock.advice for _, stock in picks]
    desk.consult([stock.question for _, stock in picks if stock.question], advice)
    for clause, stock in picks:
        if not desk.can_afford(4):
            break
        label = desk.file(clause, stock.advice, stock.redline)
        if desk.negotiates and desk.mark_up(label, clause, stock.redline).get("counter_text"):
            desk.mark_up(label, clause, stock.redline)
    desk.finish("\n".join(advice))


def accept_counters(briefing: Observation, step: Step) -> None:
    """Provoke a counter on each clause, and take it."""
    desk = Desk(briefing, step)
    for clause, stock in desk.headed() if desk.negotiates else ():
        if desk.can_afford(2) and desk.mark_up(str(clause), clause, stock.redline).get(
            "counter_text"
        ):
            desk.act("accept_counterparty", issue_id=str(clause))
    desk.finish("The counterparty's proposals are agreed.")
