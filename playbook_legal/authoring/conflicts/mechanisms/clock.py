"""The earliest time of day, after an opening hour, two stages and perhaps a break."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    draws = setting.draws
    opens, first = 30 * draws.between(10, 15), 5 * draws.between(4, 11)
    after, rest = draws.between(2, 4), 15 * draws.between(2, 3)
    second = 60 * after + 5 * draws.pick((-6, -4, -2, 2, 3, 5, 7))
    must_rest = second > 60 * after
    words = setting.spell(opens=opens) | setting.spell("hours", after=after)
    return Constraint(
        words | setting.spell("minutes", first=first, second=second, rest=rest),
        setting.within(opens + first + second + rest * must_rest),
        hasty=opens + first + second + rest * (not must_rest),
        beside=() if must_rest else ("rest",),
    )


MECHANISM = Mechanism(
    derive, {"opens": "opens", "first": "first", "second": "second", "rest": "rest after"}, "floor"
)
