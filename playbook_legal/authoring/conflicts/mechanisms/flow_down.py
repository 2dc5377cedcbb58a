"""Another contract sets a limit that must pass down into this one."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    limit = setting.size()
    return Constraint(setting.spell(limit=limit), setting.within(limit))


MECHANISM = Mechanism(derive, {"limit": "limit"})
