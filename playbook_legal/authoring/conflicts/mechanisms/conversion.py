"""A cap on something else, of which each unit that the draft promises uses some."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size, rate = setting.size(), setting.draws.between(*setting.variant.ratio)
    used = rate * setting.share(size, 80, 300)
    cap = used + rate * size
    return Constraint(
        setting.spell(setting.variant.other_unit, cap=cap, rate=rate, used=used),
        lambda figure: used + rate * figure <= cap,
    )


MECHANISM = Mechanism(derive, {"cap": "cap", "rate": "rate", "used": "used"}, "ceiling")
