"""The two parties that act in a contract, what it calls each, and the role of each."""

import re
from collections import Counter
from collections.abc import Sequence

from playbook_legal.text.parties import KIND, OPPOSITE, ROLE_OF_LABEL
from playbook_legal.triage.engine.findings import Metadata, NamedParty, Party
from playbook_legal.triage.engine.passages import words_of

_READ = 60_000
_OPENING = 8000
_PREAMBLE = 2000
# Things "shall be"; only persons agree, may, or shall pay.
_ACTS = re.compile(
    r" (?:agrees?|acknowledges?|represents|warrants|hereby|grants|reserves|leases|employs"
    r"|(?:shall|will) not be liable|(?:shall|will|may|must)(?: not)?"
    r"(?! (?:not|be|mean|have the mean|include|apply|survive|remain|continue|commence|constitute"
    r"|terminate (?:up)?on|become|expire|govern|inure|vest|begin|occur|consist|contain|affect"
    r"|exceed|automatically|\d)))\b"
)
_WORD = r"(?!(?:The|THE|Each|If|Such|Any|No|This|All|AND|THAT)\b)[A-Za-z0-9](?:[\w&.@-]*?\w)?"
_SUBJECT = re.compile(rf"(?<![\w&.-])((?:(?=[A-Z])(?:{_WORD})(?<![a-z]{{3}}\.) ){{0,2}}{_WORD})\Z")
_NOBODY = re.compile(
    r"\A(?:affiliates?|representatives?|persons?|committee|board|administrator|there|neither|each"
    r"|either|nothing)\Z|\b(?:part(?:y|ies)|agreement|section|arbitrators?|inc|llc|ltd|date|term"
    r"|exhibit|indemni\w+|plan|amendment|information|awards?|guarant(?:ee|y)|options?|designee|and"
    r"|or|as|which|that|services?|products?|software|note|lease|notice|shares|salary|property"
    r"|it|he|she|they|event|circumstances|content|materials|price|amount|fees?|marks"
    r"|period|stock|certificates?|components|discussions|merger|hereby|expressly|further|also)\Z"
)
_ITS_LABEL = r"""[^()"“]{0,250}\([^()"“]{0,60}["“](?:the )?([A-Za-z][^"“”()]{0,40}?)[,.]?["”]"""
_DEFINED = re.compile(r"""["“](?:the )?([A-Z][^"“”()]{1,30}?)[,.]?["”]""")
_EITHER_LABEL = re.compile(rf"{_DEFINED.pattern},? or (?:the )?{_DEFINED.pattern}")
_LABELS = "|".join(label.title() for label in (*ROLE_OF_LABEL, "company", "agent"))
_BYSTANDER = re.compile(
    rf"(?<!any |ANY )\b(?:(?:{_LABELS}|{_LABELS.upper()})\b|[A-Z]\w+(?=['’]s\b))"
)
_TWO_WAY = re.compile(
    r"(?i)\b(?:(?:mutual|bilateral|reciprocal|two.way)\s+(?:non|confid|disclos|shar|exchang)"
    r"|(?:a|the|each|either)\s+party\s+(?:\w+\s+){0,4}?disclos(?:es|ing)\b(?!\s+party)"
    r"|(?:disclos|exchang|provid|furnish)(?:(?!notice)[^.;]){0,70}?"
    r"\bto\s+(?:each\s+other|one\s+another|the\s+other))"
)
_OBLIGORS = re.compile("borrower|obligor|guarantor|(?:loan|credit|note) part")
_WILL = "(?:shall|will|must|(?:agrees|wishes|desires) to) (?:\\w+ly )?"
# What shows a party, "@", to be the one that pays, and then the one that supplies.
_PAYS = (
    f"@(?:{_WILL}(?:pay|purchase|buy|compensate|engage|retain|sponsor)"
    "|(?:hereby )?(?:engages|retains)) ",
    " (?:(?:paid|payable) by|grants to|(?:services|products) to)@",
)
_SUPPLIES = (
    f"@(?:{_WILL}(?:sell|supply|manufacture|invoice|ship|host|develop|refund"
    "|(?:perform|provide|render) (?:\\w+ ){0,3}services)|(?:hereby )?(?:grants|appoints)) ",
    " (?:(?:compensation|paid|payable|pay|fees?) to|pay)@",
)
# Where the first role of a type is not the one that pays.
_SIGNS_IN = {
    "acquisition": (
        (*_PAYS, " with and into@"),
        (*_SUPPLIES, "@(?:shall|will) (?:merge|be merged) with", " merger of@with"),
    ),
    "nda": (
        (f"@(?:hereby )?{_WILL}(?:not |never )?(?:disclose|keep|hold|maintain|treat|return|use) ",),
        (" (?:disclosed|furnished|provided) by@", " property of@"),
    ),
}
_ROLES_IN = {
    "employment": ("employee", "employer"),
    "lease": ("tenant", "landlord"),
    "loan": ("borrower", "lender"),
    "license": ("licensee", "licensor"),
    "equity": ("employee", "employer"),
    "securities": ("buyer", "seller"),
    "acquisition": ("buyer", "seller"),
    "nda": ("recipient", "discloser"),
}
_USUAL_ROLE = {
    ("employment", "company"): "employer",
    ("employment", "corporation"): "employer",
    ("employment", "bank"): "employer",
    ("employment", "you"): "employee",
    ("employment", "i"): "employee",
    ("nda", "i"): "recipient",
    ("employment", "we"): "employer",
    ("equity", "company"): "employer",
    ("equity", "corporation"): "employer",
    ("equity", "participant"): "employee",
    ("equity", "you"): "employee",
    ("franchise", "developer"): "customer",
    ("franchise", "you"): "customer",
    ("franchise", "we"): "provider",
    ("services", "recipient"): "customer",
    ("services", "agent"): "provider",
    ("services", "servicer"): "provider",
    ("services", "operator"): "provider",
    ("services", "carrier"): "provider",
    ("services", "shipper"): "customer",
    ("loan", "bank"): "lender",
    ("loan", "trustor"): "borrower",
    ("loan", "company"): "borrower",
    ("loan", "maker"): "borrower",
    ("loan", "grantor"): "borrower",
    ("loan", "holder"): "lender",
    ("loan", "payee"): "lender",
    ("loan", "agent"): "lender",
    ("acquisition", "parent"): "buyer",
    ("acquisition", "sub"): "buyer",
    ("acquisition", "acquiror"): "buyer",
    ("acquisition", "acquirer"): "buyer",
    ("acquisition", "company"): "seller",
    ("acquisition", "target"): "seller",
    ("nda", "buyer"): "recipient",
    ("nda", "purchaser"): "recipient",
    ("nda", "bidder"): "recipient",
    ("nda", "counterparty"): "recipient",
    ("nda", "vendor"): "recipient",
    ("nda", "contractor"): "recipient",
    ("nda", "consultant"): "recipient",
    ("nda", "supplier"): "recipient",
    ("nda", "employee"): "recipient",
    ("nda", "franchisee"): "recipient",
    ("nda", "seller"): "discloser",
    ("nda", "you"): "recipient",
    ("construction", "owner"): "customer",
    ("marketing", "sponsor"): "customer",
}


def find_parties(text: str, metadata: Metadata, asked: str | None = None) -> tuple[Party, ...]:
    """At most two: those that the text most often has acting, and any that is asked for by name."""
    body = " ".join(text[:_READ].replace("*", "").replace("\n\n", " | ").split())
    names = _other_names(asked, body) if asked else []
    # There "the Recipient" is whichever party receives, and so not a party of its own.
    two_way = bool(names) and metadata.contract_type == "nda" and is_two_way(body)
    groups = _groups(body, metadata, names, two_way)
    groups, others = groups[:2] if two_way else _with_bystanders(groups[:2], body), groups[2:]
    roles = _roles(groups, body, metadata.contract_type)
    for names in others:  # a party with a name of its own is also called by its role
        if (role := _role(names[0], metadata.contract_type)) and role in roles:
            groups[roles.index(role)] += names
    return tuple(
        Party(_as_written(names[0], body), tuple(names), role)
        for names, role in zip(groups, roles, strict=True)
    )


def is_two_way(text: str) -> bool:
    """Whether each party to a confidentiality agreement both gives and receives."""
    return bool(_TWO_WAY.search(text, 0, _OPENING))


def _actors(body: str) -> Counter[str]:
    spelt: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for verb in _ACTS.finditer(body.encode("latin-1", "replace").lower().decode("latin-1")):
        words = body[max(0, verb.start() - 45) : verb.start()]
        last = words.rpartition(" ")[2]
        if last.lower() in ("you", "we") or last == "I":
            counts["I" if last == "I" else last.lower()] += 1
        elif (not last.islower() or "." in last[1:-1]) and (found := _SUBJECT.search(words)):
            name = found[1].rpartition(". ")[2]
            is_thing = len(name) < 2 or name[:2].isdigit() or _NOBODY.search(name.lower())
            if _label_role(name) or _OBLIGORS.search(name.lower()) or not is_thing:
                counts[spelt.setdefault(name.lower(), name)] += 1
    for name in list(counts):  # a heading that runs into a name: "Insurance Tenant shall"
        tails = (spelt.get(name.lower().split(" ", cut)[-1], "") for cut in (1, 2))
        if shorter := next((tail for tail in tails if counts[tail] > counts[name]), None):
            counts[shorter] += counts.pop(name)
    return counts


def _other_names(asked: str, body: str) -> list[str]:
    """A name that the text uses, and the label that it is given where it is introduced."""
    words = re.findall(r"\w+", re.sub(r"(?i)^\s*the ", "", asked))
    name = r"\b(?=[A-Z\d]|\w+\.com|you|we)(?i:" + r"\W{1,3}".join(map(re.escape, words)) + r")\b"
    if not words or not (used := re.search(name, body)):
        return []
    label = re.search(name + _ITS_LABEL, body[:_OPENING])
    is_label = re.search(f'["“](?:the )?{name}', body[:_OPENING])
    named = label and not is_label and not _NOBODY.search(label[1].lower())
    return [label[1], used[0]] if label and named else [used[0]]


def _groups(body: str, metadata: Metadata, asked: Sequence[str], two_way: bool) -> list[list[str]]:
    """Each party's names, the commonest first."""
    actors, defined = _actors(body), {x.lower() for x in _DEFINED.findall(body[:_PREAMBLE])}
    weighed: list[tuple[float, list[str]]] = []
    for named in metadata.parties:
        if named.label and _NOBODY.search(named.label.lower()) and not _label_role(named.label):
            continue
        # Sister companies share a first word, which may be the label of only one of them.
        taken = {each.label for each in metadata.parties} - {named.label}
        acting = [x for x, _ in actors.most_common() if _is(x, named) and x not in taken]
        names = list(dict.fromkeys([*acting, named.label or named.name, named.name]))
        weighed.append((2 * sum(actors.pop(name) for name in acting) + 1.5, names))
    for name, count in actors.most_common(8):
        usual = 3 if name.lower() in defined else 2 if _role(name, metadata.contract_type) else 1
        is_either = _of_mutual_terms(name) and (two_way or metadata.contract_type != "nda")
        is_outsider = two_way and name.lower() not in defined
        weighed.append((count * usual * (0 if is_either or is_outsider else 1), [name]))
    groups = [names for weight, names in sorted(weighed, key=lambda x: -x[0]) if weight]
    if asked:
        ours = next((x for x in groups if any(_alike(a, b) for a in asked for b in x)), [])
        groups = [list(dict.fromkeys([*ours, *asked])), *(x for x in groups if x is not ours)]
    chosen: list[list[str]] = []
    pairs = [set(pair) for pair in _EITHER_LABEL.findall(body[:_PREAMBLE])]
    for names in groups:
        same = [x for x in chosen if {x[0], names[0]} in pairs or _are_one(x, names, metadata)]
        if same:
            same[0] += [name for name in names if name not in same[0]]
        else:
            chosen.append(names)
    return chosen


def _with_bystanders(groups: list[list[str]], body: str) -> list[list[str]]:
    """A short text may name a party that never acts in it."""
    if len(groups) >= 2:
        return groups
    for name, _ in Counter(_BYSTANDER.findall(body[:_OPENING])).most_common():
        is_new = not any(_alike(name, known) for names in groups for known in names)
        if len(groups) < 2 and is_new and not _NOBODY.search(name.lower()):
            groups = [*groups, [name]]
    return groups


def _is(name: str, named: NamedParty) -> bool:
    if named.label and words_of(name).rstrip("s ") == words_of(named.label).rstrip("s "):
        return True
    return words_of(named.name).startswith(words_of(name))


def _alike(first: str, second: str) -> bool:
    """Whether one name is the other, its plural, or its first words."""
    short, long = sorted((words_of(first), words_of(second)), key=len)
    return long.startswith(short) or long == f"{short[:-1]}s "


def _are_one(first: Sequence[str], second: Sequence[str], metadata: Metadata) -> bool:
    labels = [party.label for party in metadata.parties]
    if len(labels) == 2 and {first[0], second[0]} == set(labels):
        return False
    role = _role(first[0], metadata.contract_type)
    is_same_role = role is not None and role == _role(second[0], metadata.contract_type)
    return is_same_role or _alike(first[0], second[0])


def _of_mutual_terms(name: str) -> bool:
    return _label_role(name) in ("recipient", "discloser")


def _label_role(name: str) -> str | None:
    return ROLE_OF_LABEL.get(name.lower())


def _role(name: str, contract_type: str) -> str | None:
    last = name.lower().rpartition(" ")[2]
    usual = _USUAL_ROLE.get((contract_type, last))
    if contract_type == "loan" and _OBLIGORS.search(name.lower()):
        return "borrower"
    if last == "bank":  # it lends only in a loan, and is as often a customer
        return usual
    return usual or _label_role(name) or _label_role(last) or _label_role(last.removesuffix("s"))


def _roles(groups: Sequence[Sequence[str]], body: str, contract_type: str) -> list[str | None]:
    """By a label; or as the opposite of the other's; or by who pays and who supplies."""
    roles = [
        next(filter(None, (_role(name, contract_type) for name in names[:2])), None)
        for names in groups
    ]
    if len(groups) < 2:
        return roles
    first, second = roles
    if first and second and KIND.get(first, first) != KIND.get(second, second):
        return roles
    if bool(first) != bool(second):
        return [first or OPPOSITE[second or ""], second or OPPOSITE[first or ""]]
    signs, words = _SIGNS_IN.get(contract_type, (_PAYS, _SUPPLIES)), words_of(body)
    lead = _paying(groups[0][0], words, signs) - _paying(groups[1][0], words, signs)
    if not lead:
        return [None, None]
    pair = _ROLES_IN.get(contract_type, ("customer", "provider"))
    pays_first = (lead > 0) != (pair[0] == "employee")
    return list(pair if pays_first else pair[::-1])


def _paying(name: str, words: str, signs: Sequence[Sequence[str]]) -> int:
    """How much more often it pays than supplies."""
    near = words.replace(f" the{words_of(name)}", "@").replace(words_of(name), "@")
    # Only the words beside the name can be a sign, so the rest are not searched.
    near = "@".join(x if len(x) < 160 else f"{x[:110]}|{x[-50:]}" for x in near.split("@"))
    pays, supplies = (len(re.findall("|".join(each), near)) for each in signs)
    return pays - supplies


def _as_written(name: str, body: str) -> str:
    with_article = sum(body.count(the + name) for the in ("the ", "The ", 'the "', "the “"))
    return f"the {name}" if 2 * with_article > body.count(name) else name
