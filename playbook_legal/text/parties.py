"""The roles that parties have, and the labels that contracts give them."""

PAIRS = (
    ("customer", "provider"),
    ("buyer", "seller"),
    ("tenant", "landlord"),
    ("licensee", "licensor"),
    ("borrower", "lender"),
    ("recipient", "discloser"),
    ("employee", "employer"),
)
"""The role that pays or receives, then the role that supplies. Employment stands apart."""
ROLES = tuple(role for pair in PAIRS for role in pair)
OPPOSITE = {a: b for pair in PAIRS for a, b in (pair, pair[::-1])}
KIND = {role: PAIRS[0][at] for pair in PAIRS[:5] for at, role in enumerate(pair)}
"""A tenant is a kind of customer, and a lender a kind of provider."""

_SYNONYMS = {
    "customer": ("client", "subscriber"),
    "provider": ("vendor", "supplier"),
    "buyer": ("purchaser",),
    "seller": ("sellers",),
    "tenant": ("lessee",),
    "landlord": ("lessor",),
    "lender": ("lenders",),
    "employee": ("executive",),
}
_TRADES = {
    "customer": "distributor|reseller|franchisee|controller|covered entity",
    "provider": "contractor|consultant|manufacturer|franchisor|service provider|processor"
    "|developer|business associate",
    "tenant": "subtenant",
    "landlord": "sublandlord",
    "lender": "bank",
    "recipient": "receiving party",
    "discloser": "disclosing party",
}
SYNONYMS = {role: (role, *_SYNONYMS.get(role, ())) for role in ROLES}
"""The labels that mean a role wherever they stand."""
ROLE_OF_LABEL = {
    label: role
    for role in ROLES
    for label in (*SYNONYMS[role], *_TRADES.get(role, "").split("|"))
    if label
}
"""Those, and the trades that have a role when they are a party's label."""
