"""Every name of a party folded into one token, which carries the party's roles."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from playbook_legal.text.parties import OPPOSITE, SYNONYMS
from playbook_legal.text.tokens import Token, lex

Parties = Mapping[str, str | Sequence[str]]
Names = tuple[tuple[str, tuple[str, ...]], ...]

PARTY, OTHER = "PARTY", "OTHER"
EACH = "*"
"""The role of "each party", "either party" and "the parties"."""

_USUAL_NAMES = SYNONYMS | {"employer": ("employer", "company")}
del _USUAL_NAMES["recipient"], _USUAL_NAMES["discloser"]  # Each party is both.
_PERSONS = {"we": "we us our ours", "you": "you your yours", "i": "i me my"}
_POSSESSIVES = frozenset({"our", "your", "my", "ours", "yours"})
_SUFFIXES = frozenset("inc llc ltd limited corp corporation co plc lp llp gmbh ,".split())
_INDEFINITE = frozenset("a an any another other competing rival similar listed public".split())
_COMMON_NOUNS = frozenset({"party", "parties", "side", "sides"})
_NO_SHORT_NAMES = _COMMON_NOUNS | {"data", "business", "service", "content", "covered"}
_BOTH = frozenset("each either both neither no any a".split())

_Table = dict[str, list[tuple[tuple[str, ...], str, bool]]]


def is_only(roles: frozenset[str], role: str) -> bool:
    """Whether these are the roles of that side alone. One party may be customer and tenant."""
    return role in roles and roles.isdisjoint({EACH, OPPOSITE.get(role)})


def freeze(parties: Parties | None) -> Names:
    return tuple(
        (role, (names,) if isinstance(names, str) else tuple(names))
        for role, names in (parties or {}).items()
    )


def _spellings(name: str) -> set[tuple[str, ...]]:
    dotted = [token.text for token in lex(name.rstrip("."))]
    words = [word for word in dotted if word != "."]
    words = words[1:] if words[:1] == ["the"] else words
    for forms in _PERSONS.values():
        if len(words) == 1 and words[0] in forms.split():
            return {(form,) for form in forms.split()}
    found = {tuple(words), tuple(dotted[dotted[:1] == ["the"] :])}
    while len(words) > 1 and words[-1] in _SUFFIXES:
        words = words[:-1]
        found.add(tuple(words))
    return found - {()}


@lru_cache(maxsize=256)
def _table(names: Names) -> _Table:
    """Under its first word, each name with its roles, and whether it was given or is guessed."""
    roles: dict[tuple[str, ...], list[str]] = {}
    for role, spellings in names:
        for words in {words for name in spellings for words in _spellings(name)}:
            roles.setdefault(words, []).append(role)
    given = set(roles)
    undotted = {name for name in given if "." not in name}
    for words in sorted(undotted):
        last = words[-1]
        other_number = (*words[:-1], last[:-1] if last.endswith("s") else last + "s")
        for short in (other_number, words[:1]):
            unique = sum(name[0] == words[0] for name in undotted) == 1
            if len(short[0]) > 3 and unique and (short[1:] or short[0] not in _NO_SHORT_NAMES):
                roles.setdefault(short, roles[words])
    for role, usual in _USUAL_NAMES.items():
        same_party = next((held for held in roles.values() if role in held), [role])
        for word in usual:
            roles.setdefault((word,), same_party)
    table: _Table = {}
    for words in sorted(roles, key=len, reverse=True):
        table.setdefault(words[0], []).append((words, " ".join(roles[words]), words in given))
    return table


def fold_parties(tokens: list[Token], text: str, names: Names) -> list[Token]:
    table = _table(names)
    words = [token.text for token in tokens]
    folded: list[Token] = []
    done = 0
    for at in [i for i, word in enumerate(words) if word in table or word in _COMMON_NOUNS]:
        if at < done:
            continue
        folded += tokens[done:at]
        done = at
        token, before = tokens[at], words[at - 1] if at else ""
        if words[at] in _COMMON_NOUNS and not _is_lettered(tokens, at, text, table):
            done += _fold_common_noun(folded, token, before)
            continue
        for name, roles, given in table[words[at]]:
            if tuple(words[at : at + len(name)]) != name or before == "sub":
                continue
            capital = text[token.start].isupper() and not (
                before in _POSSESSIVES and text[token.start : token.end].isupper()
            )
            if capital or (given and before not in _INDEFINITE):
                done = at + len(name)
                together = words[at] == "us" and before == "of" and words[at - 2] in _BOTH
                folded.append(
                    Token(PARTY, token.start, tokens[done - 1].end, EACH if together else roles)
                )
                if words[at] in _POSSESSIVES:
                    folded.append(Token("'s", token.start, token.end))
                break
    return folded + tokens[done:]


def _is_lettered(tokens: list[Token], at: int, text: str, table: _Table) -> bool:
    """Whether this is a given name such as "Party A"."""
    words = tuple(token.text for token in tokens[at : at + 2])
    named = any(name == words for name, _, _ in table.get(words[0], ()))
    return named and text[tokens[at + len(words) - 1].start].isupper()


def _fold_common_noun(folded: list[Token], token: Token, before: str) -> bool:
    """Fold "either party", "the parties" and "the other party"; leave "a third party"."""
    if before == "contracting" and folded:
        folded.pop()
        before = folded[-1].text if folded else ""
    if before == "other" and folded:
        folded[-1] = Token(OTHER, folded[-1].start, token.end)
    elif [t.text for t in folded[-4:]] == ["two", "(", "2", ")"]:
        del folded[-4:]
        folded.append(Token(PARTY, token.start, token.end, EACH))
    elif before in _BOTH or (token.text == "parties" and before in ("the", "two", "", ".")):
        if before in ("each", "either", "both", "any", "two") and folded:
            folded.pop()
        folded.append(Token(PARTY, token.start, token.end, EACH))
    else:
        return False
    return True
