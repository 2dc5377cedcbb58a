"""The jurisdictions that a cell names, however a table shortens them."""

import re

from playbook_legal.clauses.jurisdictions import PLAIN_NAMES, REGIONS
from playbook_legal.tables.grading.names import WORD
from playbook_legal.text.negation import NEGATION

# A contract spells these out; "OR" and "IN" mean a place only as a table's answer.
_POSTAL = {
    "AL": "Alabama", "AK": "Alaska", "AR": "Arkansas", "CO": "Colorado", "HI": "Hawaii",
    "DC": "District of Columbia", "ID": "Idaho", "IN": "Indiana", "IA": "Iowa", "KS": "Kansas",
    "KY": "Kentucky", "LA": "Louisiana", "ME": "Maine", "MS": "Mississippi", "MO": "Missouri",
    "MT": "Montana", "NE": "Nebraska", "NH": "New Hampshire", "NM": "New Mexico", "OH": "Ohio",
    "ND": "North Dakota", "OK": "Oklahoma", "OR": "Oregon", "PR": "Puerto Rico", "UT": "Utah",
    "RI": "Rhode Island", "SC": "South Carolina", "SD": "South Dakota", "VT": "Vermont",
    "WA": "Washington", "WV": "West Virginia", "WY": "Wyoming", "NYS": "New York",
    "ON": "Ontario", "AB": "Alberta", "QC": "Quebec", "EW": "England",
}  # fmt: skip
_NAMES = {tuple(WORD.findall(spelling)): name for spelling, name in PLAIN_NAMES.items()}
_AROUND = frozenset("the of law laws state commonwealth province republic federal and".split())
_LONGEST = max(map(len, _NAMES))
_STATEMENT_BREAK = re.compile(r"[;(\n—–]| - |,? (?=not\b|with\b|without\b|excluding\b)")


def places_in(text: str) -> set[str]:
    """Those of the first statement that has any: a forum may follow the law."""
    for statement in _STATEMENT_BREAK.split(text):
        if places := _read(statement)[0]:
            return set() if NEGATION.search(statement) else places & REGIONS or places
    return set()


def is_place(text: str) -> bool:
    places, rest = _read(_STATEMENT_BREAK.split(text)[0])
    return bool(places) and _AROUND.issuperset(rest)


def _read(text: str) -> tuple[set[str], list[str]]:
    """The places, and the other words."""
    words = WORD.findall(re.sub(r"(?<=\b[A-Z])[.&]", "", text).replace("&", " and "))
    places, rest, at = set(), [], 0
    while at < len(words):
        for length in range(min(_LONGEST, len(words) - at), 0, -1):
            name = _NAMES.get(tuple(word.lower() for word in words[at : at + length]))
            if name := name or (_POSTAL.get(words[at]) if length == 1 else None):
                places.add(name.removesuffix(" and Wales"))
                break
        else:
            rest.append(words[at].lower())
        at += length
    return places, rest
