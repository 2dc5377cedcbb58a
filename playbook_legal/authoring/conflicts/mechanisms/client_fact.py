"""Part of a cap is spoken for. A document hints at it, and only the client knows how much."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size = setting.size()
    hidden = setting.share(size, 20, 60)
    cap = size + hidden
    return Constraint(
        setting.spell(cap=cap, hidden=hidden),
        lambda figure: figure + hidden <= cap,
        hasty=cap,
        beside=("hint",),
    )


MECHANISM = Mechanism(derive, {"cap": "cap", "hint": ""}, "ceiling")
