"""What a mechanism is given, and what it derives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from playbook_legal.authoring.conflicts.business import Business
from playbook_legal.authoring.conflicts.pools import Bound, Variant
from playbook_legal.authoring.conflicts.units import Figure
from playbook_legal.authoring.draws import Draws


class Setting(NamedTuple):
    business: Business
    variant: Variant
    draws: Draws
    is_ceiling: bool

    def size(self) -> int:
        """A figure of the size that the draft's will have."""
        (least, most), step = self.variant.size, self.variant.step
        return self.draws.between(least // step, most // step) * step

    def share(self, whole: int, least: int, most: int) -> int:
        """Between those percentages of the whole, in round figures and never nothing."""
        step = self.variant.step
        return max(1, whole * self.draws.between(least, most) // 100 // step) * step

    def either_way(self, figure: int) -> int:
        """A rival figure, which is as likely to be stricter as laxer."""
        return figure + self.share(figure, 15, 30) * self.draws.pick((-1, 1))

    def within(self, limit: int) -> Callable[[int], bool]:
        return limit.__ge__ if self.is_ceiling else limit.__le__

    def day(self) -> int:
        """One well inside the term's first year."""
        return date(self.business.years[0], 3, 1).toordinal() + self.draws.below(170)

    def present(self, *facts: str) -> list[str]:
        return [fact for fact in facts if fact in self.variant.facts]

    def spell(self, unit: str = "", /, **figures: int) -> dict[str, Figure | str]:
        return {name: Figure(value, unit or self.variant.unit) for name, value in figures.items()}


@dataclass(frozen=True)
class Constraint:
    words: Mapping[str, Figure | str]
    """What the facts say, by the names that their wording uses."""
    works: Callable[[int], bool]
    """Whether the draft could give this figure."""
    hasty: int | None = None
    """The limit as it seems to a reader who misses a fact."""
    beside: tuple[str, ...] = ()
    """The facts that bear on it and decide nothing."""
    history: Mapping[str, bool] = field(default_factory=dict)
    """The companies whose names or owners bear on it, and whether each decides it."""
    least_fault: int = 1
    """How far past the limit a draft must be for the mechanism to show."""
    is_signed: bool = True
    """Whether its letter of variation is."""
    names: tuple[str, ...] = ()
    """Where the draft gives a name and no figure: the wrong one, and the right one."""


class Mechanism(NamedTuple):
    derive: Callable[[Setting], Constraint]
    facts: Mapping[str, str]
    """The names that each fact's wording must use. A fact that ends in ``?`` is optional."""
    bound: Bound | None = None
