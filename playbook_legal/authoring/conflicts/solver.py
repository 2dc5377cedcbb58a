"""Finding the limit of a constraint, and proving a draft's conflicts and their cures."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple

_LARGEST = 10**10
_MOST_TRIED = 200


class Rule(NamedTuple):
    """A constraint on whichever term of the draft has this subject, if any has."""

    subject: Hashable
    works: Callable[[int], bool]


class UnsoundMatterError(AssertionError):
    """A fault of a mechanism, never of a user."""


def limit_of(works: Callable[[int], bool], is_ceiling: bool) -> int:
    """The most that works, or the least."""
    turn = bisect_left(range(_LARGEST), True, key=lambda figure: works(figure) != is_ceiling)
    return turn - is_ceiling


def prove(
    rules: Iterable[Rule], draft: Mapping[Hashable, int], cures: Mapping[Hashable, int]
) -> None:
    """The draft breaks just the rules that have cures, each the nearest, and then breaks none."""
    binding = [rule for rule in rules if rule.subject in draft]
    if (broken := _broken(binding, draft)) != set(cures):
        raise UnsoundMatterError(f"the conflicts are not the planned ones: {broken ^ set(cures)}")
    if broken := _broken(binding, {**draft, **cures}):
        raise UnsoundMatterError(f"the cures leave conflicts: {broken}")
    for subject, cure in cures.items():
        own = [rule for rule in binding if rule.subject == subject]
        back = 1 if draft[subject] > cure else -1
        stride = back * max(1, abs(draft[subject] - cure) // _MOST_TRIED)
        for nearer in range(cure + back, draft[subject], stride):
            if not _broken(own, {subject: nearer}):
                raise UnsoundMatterError(f"{subject}: {nearer} is nearer than {cure}, and works")


def _broken(rules: Iterable[Rule], draft: Mapping[Hashable, int]) -> set[Hashable]:
    return {rule.subject for rule in rules if not rule.works(draft[rule.subject])}
