"""The draft's one exception names a company, and another contract needs it to name another."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    former, name = (setting.business.company() for _ in range(2))
    return Constraint({"former": former, "name": name}, bool, names=(former, name))


MECHANISM = Mechanism(derive, {"duty": "former", "change": "former name"}, "floor")
