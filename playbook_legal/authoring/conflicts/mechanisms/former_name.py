"""A special limit for a named company, which may be the customer under its old name."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    business, general = setting.business, setting.size()
    special = setting.either_way(general)
    ours, other = business.renamings
    name = ours if setting.draws.chance(70) else other
    applies = business.renamings[name] == business.customer
    limit, rival = (special, general) if applies else (general, special)
    words = setting.spell(general=general, special=special) | {"name": name}
    return Constraint(words, setting.within(limit), hasty=rival, history={name: applies})


MECHANISM = Mechanism(derive, {"limit": "general special name"})
