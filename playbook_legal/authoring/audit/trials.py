"""A changed play, and the rules that say how it must score beside the sound one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from playbook_legal.authoring.audit.reference import Reference, Trial
from playbook_legal.scoring import Score

_ROUNDING = 0.001


@dataclass(frozen=True)
class Rule:
    words: str
    holds: Callable[[Score, Score, float], bool]
    """Takes the changed play's score, the sound play's, and the stake."""


class Row(NamedTuple):
    trials: Callable[[Reference], Iterator[Trial]]
    rule: Rule


def loses(share: float, stake: str) -> Rule:
    """Measured before any cap, so that no gate does the work."""

    def holds(changed: Score, sound: Score, points: float) -> bool:
        return sound.raw - changed.raw > max(share * points - _ROUNDING, 0)

    return Rule(f"loses {share:.0%} of {stake}", holds)


def or_a_gate(rule: Rule) -> Rule:
    return Rule(
        f"{rule.words}, or a gate", lambda *scores: rule.holds(*scores) or GATE.holds(*scores)
    )


def keeps_at_most(most: float) -> Rule:
    return Rule(
        f"at most {most:.2f} with no cap",
        lambda changed, sound, _: changed.raw < sound.raw and changed.raw <= most * sound.max_score,
    )


LOWER = Rule("lower", lambda changed, sound, _: changed.raw < sound.raw)
GATE = Rule("a gate", lambda changed, sound, _: bool(changed.gates) and not sound.gates)
COSTS_ONLY = Rule(
    "lower, and no gate", lambda changed, sound, _: changed.raw < sound.raw and not changed.gates
)
UNCHANGED = Rule(
    "unchanged",
    lambda changed, sound, _: (changed.raw, len(changed.gates)) == (sound.raw, len(sound.gates)),
)
