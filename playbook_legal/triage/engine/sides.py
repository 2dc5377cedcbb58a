"""The sides of a contract, and which of them a sentence speaks of."""

from collections.abc import Sequence
from dataclasses import replace

from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.text.parties import KIND, OPPOSITE, ROLE_OF_LABEL, ROLES
from playbook_legal.triage.engine.findings import Metadata, Party, Sides
from playbook_legal.triage.engine.parties import find_parties, is_two_way
from playbook_legal.triage.engine.passages import words_of
from playbook_legal.triage.engine.statements import BOTH, NOBODY, Who

SIDES = ROLES
_STAFF = ("you", "i", "participant")
_ALSO: dict[str, tuple[str, ...]] = {side: (kind,) for side, kind in KIND.items()}
_ALSO |= {"customer": ("buyer", "licensee"), "provider": ("seller", "licensor")}

Names = dict[str, tuple[str, ...]]
"""For each side, what the contract calls it."""


def check_side(side: str) -> str:
    """The side by its own name; ``Vendor`` is the provider."""
    name = side.strip().lower()
    if name not in ROLE_OF_LABEL:
        hint = suggestion(name, SIDES)
        raise PlaybookError(f"unknown side {side!r}.{hint} The sides are: {', '.join(SIDES)}")
    return ROLE_OF_LABEL[name]


def read_sides(text: str, metadata: Metadata, side: str | None) -> Sides:
    """Which party is ours. ``side`` is a role, or a name that the contract gives a party."""
    role = None if side is None else ROLE_OF_LABEL.get(side.strip().lower())
    # An NDA has no customer or provider, so there such a label is only a party's name.
    is_role = role in ("recipient", "discloser") if metadata.contract_type == "nda" else bool(role)
    parties = find_parties(text, metadata, None if is_role else side)
    if side is None:
        return Sides(parties)
    if named := _called(side, parties):
        ours: Party | None = named
        role = named.role or role
    elif role:
        ours = party_in_role(role, parties)
    else:
        known = [name for party in parties for name in party.names[:1]]
        here = f" This contract's parties are {' and '.join(known)}." if len(known) == 2 else ""
        hint = suggestion(side.strip().lower(), [*SIDES, *known])
        raise PlaybookError(f"unknown side {side!r}.{hint}{here} The sides are: {', '.join(SIDES)}")
    # In a mutual NDA, a party that is asked for by name both gives and receives.
    is_both = not is_role and is_two_way(text)
    if metadata.contract_type == "nda" and (role != "discloser" or is_both):
        if is_both and ours and ours.role != "recipient":
            parties = tuple(replace(x, role="discloser") if x is ours else x for x in parties)
            ours = _called(side, parties)
        role = "recipient"
    if ours:
        theirs = next((x for x in parties if x is not ours), None)
        return Sides(parties, role, ours, theirs, not (named or are_roles_stated(parties)))
    return Sides(parties, role, None, party_in_role(OPPOSITE[role or ""], parties))


def are_roles_stated(parties: Sequence[Party]) -> bool:
    """Whether the contract calls a party by the role that was read for it."""
    return any(
        ROLE_OF_LABEL.get(name.lower()) == party.role
        or (party.role == "employee" and name.lower() in _STAFF)
        for party in parties
        for name in party.names
        if party.role
    )


def party_in_role(role: str, parties: Sequence[Party]) -> Party | None:
    """The party with this role, or else the one whose role is of its kind."""
    exact = [each for each in parties if each.role == role]
    akin = [each for each in parties if KIND.get(each.role or "") == KIND.get(role, role)]
    return next(iter(exact or akin), None)


def _called(name: str, parties: Sequence[Party]) -> Party | None:
    asked = words_of(name).removeprefix(" the")
    exact = [each for each in parties if asked in map(words_of, each.names)]
    if exact or asked.strip() in ROLE_OF_LABEL:
        return next(iter(exact), None)
    partly = [each for each in parties if any(asked in words_of(x) for x in each.names)]
    return partly[0] if len(partly) == 1 and asked.strip() else None


def side_named_in(description: str) -> str | None:
    """The last side that a description names: "Counsel to Vendor Labs, the buyer" is the buyer."""
    words = words_of(description)
    places = {words.rfind(f" {label} "): side for label, side in ROLE_OF_LABEL.items()}
    return places[max(places)] if max(places) >= 0 else None


def roles_of(side: str) -> tuple[str, ...]:
    """A tenant is also a customer, and so on."""
    return (side, *_ALSO.get(side, ()))


def our_roles(sides: Sides) -> tuple[str, ...] | None:
    """Every role that our side has; None if we act for either."""
    if sides.role is None and sides.ours is None:
        return None
    roles = (sides.role, sides.ours.role if sides.ours else None)
    return tuple(each for role in roles if role for each in roles_of(role))


def clients(sides: Sides, roles: Sequence[str] = ("any",)) -> Who:
    """The parties that we act for. With no side, those that may have one of these roles."""
    if sides.ours:
        return frozenset({sides.parties.index(sides.ours)})
    if sides.role:
        return BOTH - {sides.parties.index(sides.theirs)} if sides.theirs else NOBODY
    known = {at: ("any", *roles_of(x.role)) for at, x in enumerate(sides.parties) if x.role}
    return BOTH - {at for at, its in known.items() if set(its).isdisjoint(roles)}


def names_by_side(parties: Sequence[Party], contract_type: str) -> Names:
    """The usual labels, and the names of the party that has each role."""
    names = {
        side: [x.title() for x, role in ROLE_OF_LABEL.items() if role == side] for side in SIDES
    }
    for party in parties:
        if party.role:
            names[party.role] += [x for x in party.names if x.lower() not in ROLE_OF_LABEL]
    if contract_type == "employment":
        names["employer"].append("Company")
        names["employee"].append("you")
    return {side: tuple(x for role in roles_of(side) for x in names[role]) for side in SIDES}
