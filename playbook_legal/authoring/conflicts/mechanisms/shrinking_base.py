"""A percentage that the draft forbids passing is passed when the whole gets smaller."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    hundredth = setting.draws.between(*setting.variant.ratio)
    part, leaving = setting.size() * hundredth, setting.draws.between(15, 35) * hundredth
    whole = 100 * hundredth + leaving
    return Constraint(
        setting.spell(setting.variant.other_unit, part=part, whole=whole, leaving=leaving),
        lambda percent: 100 * part <= percent * (whole - leaving),
        hasty=100 * part // whole + 1,
    )


MECHANISM = Mechanism(derive, {"part": "part", "whole": "whole", "leaving": "leaving"}, "floor")
