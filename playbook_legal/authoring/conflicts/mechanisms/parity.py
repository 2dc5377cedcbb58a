"""Another customer must be given as much as this one, and both come out of one cap."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size = setting.size()
    theirs = setting.share(size, 45, 75)
    base = setting.share(size, 50, 200) if setting.present("base") else 0
    cap = base + 2 * size
    return Constraint(
        setting.spell(cap=cap, theirs=theirs, base=base),
        lambda figure: base + figure + max(figure, theirs) <= cap,
        hasty=cap - base - theirs,
    )


MECHANISM = Mechanism(derive, {"cap": "cap", "promise": "theirs", "base?": "base"}, "ceiling")
