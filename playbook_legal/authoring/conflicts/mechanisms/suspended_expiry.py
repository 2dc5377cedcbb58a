"""A restriction whose last day has been put back by past suspensions."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    ends = setting.day()
    stoppages = {name: setting.draws.between(4, 24) for name in setting.present("first", "second")}
    return Constraint(
        setting.spell(ends=ends) | setting.spell("days", **stoppages),
        lambda day: day > ends + sum(stoppages.values()),
        hasty=ends + 1,
    )


MECHANISM = Mechanism(
    derive, {"restriction": "ends", "first": "first", "second?": "second"}, "floor"
)
