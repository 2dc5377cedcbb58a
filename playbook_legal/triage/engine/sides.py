"""The sides of a contract, and which of them a sentence speaks of."""

import re
from collections.abc import Sequence

from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.triage.engine.findings import Party
from playbook_legal.triage.engine.passages import words_of

# Each pair is the side that pays or receives, then the side that supplies. Employment stands apart.
_PAIRS = (
    ("customer", "provider"),
    ("buyer", "seller"),
    ("tenant", "landlord"),
    ("licensee", "licensor"),
    ("borrower", "lender"),
    ("recipient", "discloser"),
    ("employee", "employer"),
)
SIDES = tuple(side for pair in _PAIRS for side in pair)
OPPOSITE = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}

_ALSO = {
    "customer": ("buyer", "licensee"),
    "provider": ("seller", "licensor"),
    "buyer": ("customer",),
    "seller": ("provider",),
    "tenant": ("customer",),
    "landlord": ("provider",),
    "licensee": ("customer",),
    "licensor": ("provider",),
    "borrower": ("customer",),
    "lender": ("provider",),
}
_USUAL_LABELS = {
    "customer": "Customer, Client, Subscriber, Distributor, Reseller, Franchisee, Controller, "
    "Covered Entity",
    "provider": "Provider, Vendor, Supplier, Contractor, Consultant, Manufacturer, Franchisor, "
    "Service Provider, Processor, Developer, Business Associate",
    "buyer": "Buyer, Purchaser",
    "seller": "Seller, Sellers",
    "tenant": "Tenant, Lessee, Subtenant",
    "landlord": "Landlord, Lessor, Sublandlord",
    "licensee": "Licensee",
    "licensor": "Licensor",
    "borrower": "Borrower",
    "lender": "Lender, Lenders, Bank",
    "recipient": "Recipient, Receiving Party",
    "discloser": "Discloser, Disclosing Party",
    "employee": "Employee, Executive",
    "employer": "Employer",
}
_SIDE_OF_LABEL = {
    label.lower(): side for side, labels in _USUAL_LABELS.items() for label in labels.split(", ")
}
_VERB = re.compile(" (?:shall|will|may|must|hereby|agrees?|reserves|grants|waives|assigns) ")

Names = dict[str, tuple[str, ...]]
"""For each side, what the contract calls it."""


def check_side(side: str) -> str:
    """The side by its own name; ``Vendor`` is the provider."""
    name = side.strip().lower()
    if name not in _SIDE_OF_LABEL:
        hint = suggestion(name, SIDES)
        raise PlaybookError(f"unknown side {side!r}.{hint} The sides are: {', '.join(SIDES)}")
    return _SIDE_OF_LABEL[name]


def side_named_in(description: str) -> str | None:
    """The last side that a description names: "Counsel to Vendor Labs, the buyer" is the buyer."""
    words = words_of(description)
    places = {words.rfind(f" {label} "): side for label, side in _SIDE_OF_LABEL.items()}
    return places[max(places)] if max(places) >= 0 else None


def roles_of(side: str) -> tuple[str, ...]:
    """A tenant is also a customer, and so on."""
    return (side, *_ALSO.get(side, ()))


def names_by_side(parties: Sequence[Party], contract_type: str) -> Names:
    """The usual labels; and where one of two parties has such a label, the other's too."""
    names = {side: labels.split(", ") for side, labels in _USUAL_LABELS.items()}
    labels = [party.label for party in parties if party.label]
    known = [_SIDE_OF_LABEL[label.lower()] for label in labels if label.lower() in _SIDE_OF_LABEL]
    if len(labels) == 2 and len(known) == 1:
        names[OPPOSITE[known[0]]] += [x for x in labels if x.lower() not in _SIDE_OF_LABEL]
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
