"""One cap, of which several other contracts have each taken a part."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size = setting.size()
    names = setting.present("first", "second", "third")
    taken = {name: setting.share(size, 20, 110) for name in names}
    cap = size + sum(taken.values())
    return Constraint(
        setting.spell(cap=cap, **taken),
        lambda figure: figure + sum(taken.values()) <= cap,
        hasty=size + min(taken.values()),
    )


MECHANISM = Mechanism(
    derive, {"cap": "cap", "first": "first", "second": "second", "third?": "third"}, "ceiling"
)
