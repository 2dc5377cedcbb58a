"""The two parties that act in a contract, what it calls each, and the role of each."""

import re
from collections import Counter
from collections.abc import Sequence

from playbook_legal.text.parties import KIND, OPPOSITE, ROLE_OF_LABEL
from playbook_legal.triage.engine.findings import Metadata, NamedParty, Party
from playbook_legal.triage.engine.passages import words_of

_READ = 120_000
# Things "shall be"; only persons agree, may, or shall pay.
_ACTS = re.compile(
    r" (?:agrees?|acknowledges?|represents|warrants|hereby|grants|reserves|leases|employs"
    r"|(?:shall|will|may|must)(?: not)?(?! (?:not|be|mean|have the mean|include|apply|survive"
    r"|remain|continue|commence|constitute|terminate (?:up)?on|become|expire|govern|inure|vest"
    r"|begin|occur|consist|contain|affect|exceed|automatically)))\b"
)
_WORD = r"(?!(?:The|THE|Each|If|Such|Any|No|This|All)\b)[A-Za-z0-9][\w&.-]*?[\w]"
_SUBJECT = re.compile(rf"(?<![\w&.-])((?:(?=[A-Z])(?:{_WORD})(?<![a-z]{{3}}\.) ){{0,2}}{_WORD})\Z")
_NOBODY = re.compile(
    r"(?:part(?:y|ies)|agreement|section|person|affiliates?|committee|board|it|we|neither|each"
    r"|arbitrators?|inc|llc|ltd|date|term|either|exhibit|nothing|indemni\w+)\Z"
)
_DOES = {
    "customer": " (?:shall|will|agrees to|must) (?:pay|purchase|buy|reimburse) ",
    "provider": " (?:(?:shall|will|agrees to) (?:sell|supply|manufacture|invoice|ship|host"
    "|(?:perform|provide|render) (?:\\w+ ){0,3}services)|(?:hereby )?(?:grants|appoints)) ",
}
_ROLES_IN = {
    "employment": ("employee", "employer"),
    "lease": ("tenant", "landlord"),
    "loan": ("borrower", "lender"),
    "license": ("licensee", "licensor"),
    "acquisition": ("buyer", "seller"),
    "nda": ("recipient", "discloser"),
}
_USUAL_ROLE = {
    ("employment", "company"): "employer",
    ("employment", "corporation"): "employer",
    ("employment", "bank"): "employer",
    ("employment", "you"): "employee",
    ("loan", "company"): "borrower",
    ("loan", "maker"): "borrower",
    ("loan", "guarantor"): "borrower",
    ("loan", "grantor"): "borrower",
    ("loan", "holder"): "lender",
    ("loan", "payee"): "lender",
    ("loan", "agent"): "lender",
    ("acquisition", "parent"): "buyer",
    ("acquisition", "company"): "seller",
    ("nda", "you"): "recipient",
    ("construction", "owner"): "customer",
    ("marketing", "sponsor"): "customer",
}


def find_parties(text: str, metadata: Metadata) -> tuple[Party, ...]:
    """At most two: those that the text most often has acting, the preamble's before others."""
    body = " ".join(text[:_READ].replace("*", "").split())
    groups = _groups(_actors(body), metadata)
    roles = _roles(groups, words_of(body), metadata.contract_type)
    return tuple(
        Party(_as_written(names[0], body), tuple(names), role)
        for names, role in zip(groups, roles, strict=True)
    )


def _actors(body: str) -> Counter[str]:
    spelt: dict[str, str] = {}
    counts: Counter[str] = Counter()
    before = Counter(
        body[max(0, verb.start() - 45) : verb.start()] for verb in _ACTS.finditer(body)
    )
    for words, count in before.items():
        last = words.rpartition(" ")[2]
        if (last != "you" and last.islower()) or not (found := _SUBJECT.search(words)):
            continue
        name = found[1].rpartition(". ")[2]
        if not name[0].isdigit() and (_label_role(name) or not _NOBODY.search(name.lower())):
            counts[spelt.setdefault(name.lower(), "you" if name == "You" else name)] += count
    return counts


def _groups(actors: Counter[str], metadata: Metadata) -> list[list[str]]:
    """Each party's names, the commonest first."""
    groups: list[list[str]] = []
    weights: list[float] = []
    for named in metadata.parties:
        acting = [name for name, _ in actors.most_common() if _is(name, named)]
        groups.append(list(dict.fromkeys([*acting, named.label or named.name, named.name])))
        weights.append(2 * sum(actors.pop(name) for name in acting) + 1.5)
    for name, count in actors.most_common(8):
        groups.append([name])
        usual = _role(name, metadata.contract_type)
        weights.append(count * (2 if usual else 1) * (0.2 if _of_mutual_terms(name) else 1))
    chosen: list[list[str]] = []
    for at in sorted(range(len(groups)), key=lambda at: -weights[at]):
        role = _role(groups[at][0], metadata.contract_type)
        same = [x for x in chosen if role and role == _role(x[0], metadata.contract_type)]
        if same and (len(metadata.parties) != 2 or at >= 2):
            same[0] += groups[at]
        elif len(chosen) < 2:
            chosen.append(groups[at])
    return chosen


def _is(name: str, named: NamedParty) -> bool:
    words = words_of(name)
    if named.label and words.rstrip("s ") == words_of(named.label).rstrip("s "):
        return True
    return words_of(named.name).startswith(words)


def _of_mutual_terms(name: str) -> bool:
    return _label_role(name) in ("recipient", "discloser")


def _label_role(name: str) -> str | None:
    return ROLE_OF_LABEL.get(name.lower())


def _role(name: str, contract_type: str) -> str | None:
    last = name.lower().rpartition(" ")[2]
    usual = _USUAL_ROLE.get((contract_type, last))
    return usual or _label_role(name) or _label_role(last) or _label_role(last.removesuffix("s"))


def _roles(groups: Sequence[Sequence[str]], words: str, contract_type: str) -> list[str | None]:
    """By a label; or as the opposite of the other's; or by who pays and who supplies."""
    roles = [_role(names[0], contract_type) for names in groups]
    if len(groups) < 2:
        return roles
    first, second = roles
    if first and second and KIND.get(first, first) != KIND.get(second, second):
        return roles
    if bool(first) != bool(second):
        return [first or OPPOSITE[second or ""], second or OPPOSITE[first or ""]]
    lead = _paying(groups[0][0], words) - _paying(groups[1][0], words)
    if not lead:
        return [None, None]
    pair = _ROLES_IN.get(contract_type, ("customer", "provider"))
    pays_first = (lead > 0) != (contract_type == "employment")
    return list(pair if pays_first else pair[::-1])


def _paying(name: str, words: str) -> int:
    subject = re.escape(words_of(name).rstrip())
    pays, supplies = (len(re.findall(subject + verbs, words)) for verbs in _DOES.values())
    return pays - supplies


def _as_written(name: str, body: str) -> str:
    with_article = body.count(f"the {name}") + body.count(f"The {name}")
    return f"the {name}" if 2 * with_article > body.count(name) else name
