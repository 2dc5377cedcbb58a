"""A cap on dealings with one group, of which some other customers may be members."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    business, size = setting.business, setting.size()
    members = [name for name in business.holdings if business.is_customers(name)]
    others = [name for name in business.holdings if name not in members]
    chosen = setting.draws.shuffled([members[0], setting.draws.pick(others)])
    names = dict(zip(("first", "second"), chosen, strict=True))
    taken = {fact: setting.share(size, 20, 70) for fact in names}
    counted = {fact: business.is_customers(name) for fact, name in names.items()}
    used = sum(taken[fact] for fact in names if counted[fact])
    cap = size + used
    return Constraint(
        setting.spell(cap=cap, **taken) | {f"{fact}_name": name for fact, name in names.items()},
        lambda figure: figure + used <= cap,
        hasty=setting.draws.pick((cap, cap - sum(taken.values()))),
        beside=tuple(fact for fact in names if not counted[fact]),
        history={name: counted[fact] for fact, name in names.items()},
    )


MECHANISM = Mechanism(
    derive, {"cap": "cap", "first": "first first_name", "second": "second second_name"}, "ceiling"
)
