"""A sentence after a fact that raises its figure, lowers it, or only seems to.

The constraint keeps the true figure, and the fact states what the proviso turns into it. Only
the meaning of the sentence says which way that goes.
"""

from collections.abc import Callable
from string import Template

from playbook_legal.authoring.conflicts.pools import Proviso, Variant
from playbook_legal.authoring.conflicts.units import Figure, spelt
from playbook_legal.authoring.draws import Draws

_SIGNS = {"raises": 1, "lowers": -1, "nothing": 0}
_SHIFTS = {"date": ("days", 1), "time": ("minutes", 5)}
"""The unit and step by which a figure moves, where they are not its own."""
_COUNTS = {2: "two", 3: "three", 4: "four"}

Parts = dict[str, int | str]
"""A number is in steps of the figure's unit. Text is written as it is."""


def _plain(steps: int, draws: Draws) -> Parts:
    return {"amount": steps}


def _lots(steps: int, draws: Draws) -> Parts:
    count = draws.pick([count for count in _COUNTS if steps % count == 0])
    return {"count": _COUNTS[count], "each": steps // count}


def _sum(steps: int, draws: Draws) -> Parts:
    one = draws.between(1, steps - 1)
    return {"one": one, "other": steps - one}


def _net(steps: int, draws: Draws) -> Parts:
    offset = draws.between(1, steps + 1)
    return {"gross": steps + offset, "offset": offset}


def _percentage(steps: int, draws: Draws) -> Parts:
    percent = draws.pick((20, 25, 50))
    return {"percent": f"{percent}%", "total": steps * 100 // percent}


def _one_of_two(steps: int, draws: Draws) -> Parts:
    ignored = draws.pick((steps // 2, steps * 3 // 4, steps * 3 // 2, steps * 2))
    return {"counted": steps, "ignored": ignored}


FORMS: dict[frozenset[str], Callable[[int, Draws], Parts]] = {
    frozenset({"amount"}): _plain,
    frozenset({"count", "each"}): _lots,
    frozenset({"one", "other"}): _sum,
    frozenset({"gross", "offset"}): _net,
    frozenset({"percent", "total"}): _percentage,
    frozenset({"counted", "ignored"}): _one_of_two,
}
"""The ways to give the amount, by the names that the sentence uses. Each pool has its own."""


def form_of(proviso: Proviso) -> frozenset[str]:
    return frozenset(Template(proviso.text).get_identifiers()) & frozenset().union(*FORMS)


def words_for(
    proviso: Proviso, figure: Figure, variant: Variant, draws: Draws
) -> dict[str, str] | None:
    """The figure as the fact states it, and the proviso's own. None if it is too small to move."""
    own_step = variant.step if figure.unit == variant.unit else 5 if figure.unit == "minutes" else 1
    unit, step = _SHIFTS.get(figure.unit, (figure.unit, own_step))
    if figure.unit in _SHIFTS:
        steps = draws.between(2, 9)
    elif figure.amount < 4 * step:
        return None
    else:
        steps = max(2, figure.amount * draws.between(6, 20) // 100 // step)
    steps -= steps % 2 if steps % 3 else 0  # So that it can be shared among a few.
    parts = FORMS[form_of(proviso)](steps, draws)
    stated = spelt(figure.amount - _SIGNS[proviso.effect] * steps * step, figure.unit)
    written = {n: spelt(p * step, unit) if isinstance(p, int) else p for n, p in parts.items()}
    return written | {proviso.figure: stated}
