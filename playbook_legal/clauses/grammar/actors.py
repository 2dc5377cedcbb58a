"""Who acts in a statement."""

from collections.abc import Iterable, Sequence

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.clauses.grammar.scopes import Scopes
from playbook_legal.text.tokens import Token

Roles = frozenset[str]

_INVERTS = lx.MODALS | lx.AUXILIARIES
_ASIDE = ("in", "at", "acting")
_BEFORE_AGENT = (PARTY, "either", "both", "neither", "only")


def find_subject(
    tokens: Sequence[Token], words: Sequence[str], scopes: Scopes, antecedent: Roles
) -> tuple[Roles, Roles]:
    """The roles of whoever acts, and those of any party that the subject names."""
    verb = len(words) if scopes.verb is None else scopes.verb
    if inverted := _inverted(words, verb):
        return _roles(tokens, inverted), _roles(tokens, inverted)
    leading = next(
        (at for at in range(verb) if words[at] == PARTY and scopes.parts[at] != -1), None
    )
    if leading is not None and words[leading + 1 : leading + 2] != ["'s"]:
        antecedent = _roles(tokens, [leading])  # "If Provider learns of it, it shall…"
    subject = _subject_words(words, scopes, verb)
    if not subject or words[subject[-1]] in lx.PRONOUNS or words[subject[-1]] == "neither":
        return antecedent, antecedent
    named = [at for at in subject if words[at] == PARTY]
    if actors := _roles(tokens, (at for at in named if _acts(words, at, subject))):
        return actors, actors
    owners = [at for at in named if words[at + 1 : at + 2] == ["'s"] or words[at - 1] == "of"]
    possessed = not owners and words[subject[0]] in ("its", "his", "her", "their")
    owner = antecedent if possessed else _roles(tokens, owners[:1])
    return _roles(tokens, _agents(words, scopes)), owner


def _roles(tokens: Sequence[Token], places: Iterable[int]) -> Roles:
    return frozenset(" ".join([tokens[at].value for at in places]).split())


def _inverted(words: Sequence[str], verb: int) -> list[int]:
    """The parties of "In no event shall Provider or Customer…"."""
    if words[verb + 1 : verb + 2] != [PARTY] or words[verb + 2 : verb + 3] == ["'s"]:
        return []
    if words[verb] not in _INVERTS or (verb and words[0] not in lx.NEGATORS and words[0] != "only"):
        return []
    both = words[verb + 2 : verb + 4] in (["or", PARTY], ["and", PARTY])
    return [verb + 1, verb + 3] if both else [verb + 1]


def _subject_words(words: Sequence[str], scopes: Scopes, verb: int) -> list[int]:
    """The main clause before its verb, less any opening phrase and any "for its part"."""
    subject = [at for at in range(verb) if scopes.parts[at] == -1]
    while subject and (words[subject[-1]] in lx.ADVERBS or words[subject[-1]] in (",", "so")):
        subject.pop()
    commas = [i for i, at in enumerate(subject) if words[at] == ","]
    if commas and words[subject[0]] not in (PARTY, "neither"):
        if words[subject[commas[-1] - 1]] == PARTY and words[subject[commas[-1] + 1]] in _ASIDE:
            return [subject[commas[-1] - 1]]  # "On notice, Customer, at its option, may"
        return subject[commas[-1] + 1 :]
    return subject


def _acts(words: Sequence[str], at: int, subject: Sequence[int]) -> bool:
    """Whether the party is itself the subject, unlike that of "Customer Data" or "by Customer"."""
    ends_phrase = at == subject[-1] or words[at + 1] in ("and", "or", "nor", ",", "(", "alone")
    if not ends_phrase:
        return False
    before = words[at - 1] if at > subject[0] else ""
    if before == "of":
        return words[at - 2] in ("each", "either", "neither", "both", "none")
    return before not in lx.PREPOSITIONS and (at == subject[-1] or at - subject[0] < 3)


def _agents(words: Sequence[str], scopes: Scopes) -> list[int]:
    """The parties of a passive's "by Customer", unlike that of "the fees paid by Customer"."""
    verb = scopes.verb or 0
    for at in range(verb, len(words) - 1):
        if words[at] != "by" or scopes.parts[at] != -1 or words[at + 1] not in _BEFORE_AGENT:
            continue
        if at > verb + 5 and words[at - 1] in ("paid", "payable", "owed"):
            continue
        names = [i for i in range(at + 1, min(at + 5, len(words))) if words[i] == PARTY]
        return names[:1] + [i for i in names[1:] if lx.COORDINATORS.intersection(words[i - 2 : i])]
    return []
