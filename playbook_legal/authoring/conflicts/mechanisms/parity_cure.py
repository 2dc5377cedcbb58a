"""The price that restores a margin sets off a supplier's right to half of any higher price."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    size = setting.size()
    margin = setting.share(size, 10, 25)
    cost, trigger = size - margin, size - setting.share(size, 1, 4)
    return Constraint(
        setting.spell(margin=margin, cost=cost, trigger=trigger),
        lambda price: 2 * (price - cost - margin) >= max(0, price - trigger),
        # A draft at or below the trigger leaves the clause asleep until the cure wakes it.
        least_fault=2 * (size - trigger),
    )


MECHANISM = Mechanism(derive, {"margin": "margin", "cost": "cost", "parity": "trigger"}, "floor")
