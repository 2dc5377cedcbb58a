"""A term that the draft gives twice, in different units, so that its cure is two edits."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size = setting.size()
    taken = setting.share(size, 30, 150)
    cap = size + taken
    return Constraint(setting.spell(cap=cap, taken=taken), lambda n: n + taken <= cap, hasty=cap)


MECHANISM = Mechanism(derive, {"cap": "cap", "taken": "taken"}, "ceiling")
