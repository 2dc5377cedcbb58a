"""The sides of a contract, and which of them a sentence speaks of."""

import re
from collections.abc import Sequence

from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.text.parties import KIND, OPPOSITE, ROLE_OF_LABEL, ROLES
from playbook_legal.triage.engine.findings import Metadata, NamedParty, Party, Sides
from playbook_legal.triage.engine.parties import find_parties
from playbook_legal.triage.engine.passages import words_of

SIDES = ROLES
_ALSO: dict[str, tuple[str, ...]] = {side: (kind,) for side, kind in KIND.items()}
_ALSO |= {"customer": ("buyer", "licensee"), "provider": ("seller", "licensor")}
_VERB = re.compile(" (?:shall|will|may|must|hereby|agrees?|reserves|grants|waives|assigns) ")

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
    parties = find_parties(text, metadata)
    if side is None:
        return Sides(parties)
    role = ROLE_OF_LABEL.get(side.strip().lower())
    ours = _called(side, parties) or (party_in_role(role, parties) if role else None)
    if ours is None and role is None:
        check_side(side)
    theirs = next((each for each in parties if each is not ours), None) if ours else None
    if role and not ours:
        theirs = party_in_role(OPPOSITE[role], parties)
    return Sides(parties, role or (ours.role if ours else None), ours, theirs)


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
    return partly[0] if len(partly) == 1 else None


def side_named_in(description: str) -> str | None:
    """The last side that a description names: "Counsel to Vendor Labs, the buyer" is the buyer."""
    words = words_of(description)
    places = {words.rfind(f" {label} "): side for label, side in ROLE_OF_LABEL.items()}
    return places[max(places)] if max(places) >= 0 else None


def roles_of(side: str) -> tuple[str, ...]:
    """A tenant is also a customer, and so on."""
    return (side, *_ALSO.get(side, ()))


def names_by_side(parties: Sequence[NamedParty], contract_type: str) -> Names:
    """The usual labels; and where one of two parties has such a label, the other's too."""
    names = {
        side: [x.title() for x, role in ROLE_OF_LABEL.items() if role == side] for side in SIDES
    }
    labels = [party.label for party in parties if party.label]
    known = [ROLE_OF_LABEL[label.lower()] for label in labels if label.lower() in ROLE_OF_LABEL]
    if len(labels) == 2 and len(known) == 1:
        names[OPPOSITE[known[0]]] += [x for x in labels if x.lower() not in ROLE_OF_LABEL]
    elif contract_type == "employment":
        names["employer"].append("Company")
    if contract_type == "employment":
        names["employee"].append("you")
    return {side: tuple(x for role in roles_of(side) for x in names[role]) for side in SIDES}


def subject_is(words: str, at: int, side: str, names: Names) -> bool:
    """Whether this side alone is the subject of the verb that governs ``words[at]``."""
    verbs = list(_VERB.finditer(words))
    if not verbs:
        return False
    verb = next((found for found in reversed(verbs) if found.start() <= at), verbs[0])
    before = words[: verb.start() + 1]
    if any(words_of(name) in before[-30:] for name in names[OPPOSITE[side]]):
        return False
    return any(before.endswith(words_of(name)) for name in names[side])
