"""A rule's redline with its conditions compiled, and the one way to refuse a redline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playbook_legal.triage.engine.findings import Party
from playbook_legal.triage.engine.pack import Pack, PackRule, RedlineRecipe, Threshold
from playbook_legal.triage.engine.patterns import Pattern


class Withheld(Exception):
    """No sound redline can be made. The message tells the reader of the comment why."""


class Viewpoint(NamedTuple):
    """Whom a redline is for. A party is None where the contract does not show it."""

    place: int
    """Ours, in the pair of parties."""
    ours: Party | None
    theirs: Party | None


@dataclass(frozen=True)
class Recipe:
    wording: RedlineRecipe
    when: tuple[Pattern, ...] = ()
    unless: tuple[Pattern, ...] = ()
    unless_near: tuple[Pattern, ...] = ()
    unless_anywhere: tuple[Pattern, ...] = ()
    faults: tuple[Pattern, ...] = ()
    """The rule's own patterns, which must not match once words are replaced."""
    harms: str | None = None
    roles: tuple[str, ...] = ("any",)
    threshold: Threshold | None = None
    tracks_figures: bool = True
    tracks_words: bool = True
    """If not, the wording is suggested in the comment."""


def compile_recipe(
    rule: PackRule,
    pack: Pack,
    faults: tuple[Pattern, ...],
    compiled: Callable[[Sequence[str]], tuple[Pattern, ...]],
) -> Recipe | None:
    if not (wording := rule.redline):
        return None
    conditions = wording.when, wording.unless, wording.unless_near, wording.unless_anywhere
    when, unless, near, anywhere = map(compiled, conditions)
    tracked = wording.tracked
    tracks = (True, pack.tracked == "all") if tracked is None else (tracked, tracked)
    harm = rule.harms, rule.sides, rule.threshold
    return Recipe(wording, when, unless, near, anywhere, faults, *harm, *tracks)
