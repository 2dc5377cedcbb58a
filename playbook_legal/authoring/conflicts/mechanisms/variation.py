"""A limit and a letter that changes it, which both parties may or may not have signed."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    limit, is_signed = setting.size(), setting.draws.chance(55)
    changed = setting.either_way(limit)
    in_force, rival = (changed, limit) if is_signed else (limit, changed)
    return Constraint(
        setting.spell(limit=limit, changed=changed),
        setting.within(in_force),
        hasty=rival,
        beside=("limit" if is_signed else "change",),
        is_signed=is_signed,
    )


MECHANISM = Mechanism(derive, {"limit": "limit", "change": "changed"})
