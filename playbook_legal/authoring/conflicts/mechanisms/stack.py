"""Stages or costs that are recorded apart, and that the draft must leave room for together."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size, names = setting.size(), setting.present("first", "second", "third")
    even = 100 // len(names)
    parts = {name: setting.share(size, even - 12, even + 12) for name in names}
    whole = sum(parts.values())
    return Constraint(setting.spell(**parts), setting.within(whole), whole - min(parts.values()))


MECHANISM = Mechanism(derive, {"first": "first", "second": "second", "third?": "third"}, "floor")
