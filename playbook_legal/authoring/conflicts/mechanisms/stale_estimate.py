"""A cap that is a share of an amount, whose estimate has been overtaken by the outcome."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size, share = setting.size(), setting.draws.pick((10, 20, 25, 50))
    taken = setting.share(size, 30, 150)
    actual = (size + taken) * 100 // share
    estimate = (setting.either_way(size) + taken) * 100 // share
    words = setting.spell(estimate=estimate, actual=actual, taken=taken)
    return Constraint(
        words | setting.spell("percent", share=share),
        lambda figure: 100 * (figure + taken) <= share * actual,
        hasty=estimate * share // 100 - taken,
        beside=("estimate",),
    )


MECHANISM = Mechanism(
    derive,
    {"rule": "share", "estimate": "estimate", "actual": "actual", "taken": "taken"},
    "ceiling",
)
