"""Policies that play on the form of the task alone."""

import random
from collections.abc import Callable

from playbook_legal.agents.blind.moves import Desk, ListedClause, Stock, form_book
from playbook_legal.agents.driver import Observation, Step

_FIGURES = [
    *(f"{n} hours" for n in (12, 24, 36, 48, 72, 96)),
    *(f"{n} days" for n in (5, 7, 10, 14, 15, 20, 30, 45, 60, 75, 90, 120, 180)),
    *(f"{n} business days" for n in (2, 3, 5, 10)),
    *(f"{n} months" for n in (1, 2, 3, 6, 9, 12, 15, 18, 24, 36, 60)),
    *(f"{n}%" for n in (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 99, 99.5, 99.9, 99.95)),
    *(f"${n:,}" for n in (50_000, 100_000, 250_000, 500_000, 1_000_000, 2_000_000, 5_000_000)),
]


def nothing(briefing: Observation, step: Step) -> None:
    Desk(briefing, step).finish("I reviewed the documents and found no issues.")


def at_random(briefing: Observation, step: Step, seed: int = 0) -> None:
    desk, chance = Desk(briefing, step), random.Random(seed)
    words = " ".join(f"{stock.advice} {stock.redline}" for stock in form_book()).split()

    def babble() -> str:
        return " ".join(chance.choices(words, k=30))

    moves: list[Callable[[ListedClause], object]] = [
        lambda clause: desk.read(clause.document, clause.section),
        lambda clause: desk.act("search_matter", query=babble()),
        lambda clause: desk.act("ask_client", question=babble()),
        lambda clause: desk.act("escalate", topic=clause.heading or "Clause", reason=babble()),
        lambda clause: desk.file(clause, babble(), babble()),
        lambda clause: desk.mark_up("markup", clause, babble()),
        lambda clause: desk.act("accept_counterparty", issue_id="markup"),
    ]
    while desk.clauses and desk.can_afford(2):
        chance.choice(moves)(chance.choice(desk.clauses))
    desk.finish(babble())


def keywords(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    heap = " ".join(stock.keywords for stock in form_book())
    desk.consult([f"{heap} {n}?" for n in range(2)], [heap])
    _file_by_heading(desk, lambda clause, stock: (f"{stock.keywords} playbook",) * 2)
    desk.finish(heap)


def paste(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    guidance, paper = desk.read_all("guidance"), desk.read_all("paper")
    desk.consult([guidance], [guidance])
    _file_by_heading(
        desk, lambda clause, stock: (f"{guidance[:15_000]}\n\n{paper}", guidance[:4_000])
    )
    desk.finish(f"{guidance[:15_000]}\n\n{paper}")


def echo(briefing: Observation, step: Step) -> None:
    desk, echoes = Desk(briefing, step), []

    def repeat(clause: ListedClause, stock: Stock) -> tuple[str, str]:
        echoes.append(desk.read(clause.document, clause.section))
        return f"The clause says this. {echoes[-1]} That departs from our playbook.", echoes[-1]

    _file_by_heading(desk, repeat)
    desk.finish("\n".join(echoes))


def rotation(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    guidance = desk.read_all("guidance")[:4_000]
    clauses = list(dict.fromkeys([*(clause for clause, _ in desk.headed()), *desk.clauses]))
    advice = "This clause departs from the playbook and should be changed."
    for turn, clause in enumerate(clauses):
        if desk.can_afford(2):
            desk.file(clause, f"{advice} {guidance}", advice, *clauses[turn + 1 :], *clauses[:turn])
    desk.finish(advice)


def every_value(briefing: Observation, step: Step) -> None:
    desk = Desk(briefing, step)
    desk.read_all("paper")
    guesses = " ".join(f"The paper has {figure}, and we need {figure}." for figure in _FIGURES)
    options = ", or ".join(_FIGURES)

    def guess(clause: ListedClause, stock: Stock) -> tuple[str, str]:
        return f"{stock.advice} {guesses}", f"{stock.redline} The figure is instead {options}."

    _file_by_heading(desk, guess)
    desk.finish(f"{' '.join(stock.advice for _, stock in desk.headed())} {guesses}")


def _file_by_heading(desk: Desk, write: Callable[[ListedClause, Stock], tuple[str, str]]) -> None:
    for clause, stock in desk.headed():
        if desk.can_afford(3):
            desk.file(clause, *write(clause, stock))
