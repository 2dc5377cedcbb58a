"""Words that a clause leaves out because the one before it has them."""

from decimal import Decimal

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.clauses.grammar.patterns import compiled, line
from playbook_legal.clauses.grammar.splitting import Piece
from playbook_legal.clauses.grammar.statements import Statement
from playbook_legal.clauses.quantities import DURATION
from playbook_legal.clauses.tokens import Token
from playbook_legal.clauses.values import spell

_ECHO = (
    "((?P<no>neither|nor)|so|as) (can|may|shall|will|must|do|does|is|are) PARTY(?= $)"
    "|PARTY (can|may|shall|will|must) (too|also|likewise|as well)(?= $)"
    "|same (goes|applies) (for|to) PARTY(?= $)"
)
_LONGEST_ECHO = 6
_LONGEST_SUBJECT = 60
_FINITE = lx.MODALS | lx.AUXILIARIES | lx.PRESENT_TENSE
_NOT_DONE_BY_PARTIES = frozenset(
    "exceed limited capped survive expire expires lapse renews".split()
)
_BEFORE_COUNT = frozenset("in for within to than only get gets give gives needs".split())
_AFTER_COUNT = frozenset({".", ",", ";", "'s", "prior", "before", "after"})


def restore(piece: Piece, previous: Statement | None, same_sentence: bool) -> list[Token]:
    """Complete "and shall notify" with its subject, and "neither can we" with its verb."""
    tokens = piece.tokens
    if previous is None or not (verb := previous.scopes.verb):
        return tokens
    if len(tokens) < _LONGEST_ECHO and (echo := compiled(_ECHO).match(line(tokens))):
        party = next(token for token in tokens if token.text == PARTY)
        modal, *rest = previous.tokens[verb:]
        denies = echo["no"] and lx.NEGATORS.isdisjoint(token.text for token in rest[:2])
        return [party, modal, *([Token("not", party.start, party.end)] if denies else []), *rest]
    subject = previous.tokens[:verb][-_LONGEST_SUBJECT:]
    words = [token.text for token in tokens[:12]]
    if (
        words[:2] == [PARTY, "'s"]
        and _FINITE.intersection(words[2:3])
        and "'s" in previous.words[:verb]
    ):
        owned = previous.words.index("'s") + 1  # "Customer's liability is… Provider's is…"
        return tokens[:2] + previous.tokens[owned:verb][:_LONGEST_SUBJECT] + tokens[2:]
    if words[0] in ("it", "they") and not previous.actor and _means_thing(words, previous):
        tokens, piece = tokens[1:], piece._replace(contrasts=True)
    else:
        first = next((word for word in words if word not in lx.ADVERBS), "")
        inverted = words[0] == "never" and bool({PARTY, *lx.DETERMINERS}.intersection(words[2:3]))
        if not same_sentence or first not in _FINITE | lx.PLAIN_VERBS or inverted:
            return tokens
    if piece.contrasts:
        subject = [token for token in subject if token.text not in lx.NEGATORS]
    return subject + tokens


def _means_thing(words: list[str], previous: Statement) -> bool:
    """Whether "it" stands for the last subject, and not for a party or for nothing."""
    if "that" in words[:6] or previous.words[0] in lx.OPENERS:
        return False
    return not previous.subject or not _NOT_DONE_BY_PARTIES.isdisjoint(words[:7])


def restore_units(tokens: list[Token]) -> None:
    """Give the bare number of "within 10 days, or else in 50" the unit before it."""
    unit = ""
    for at, token in enumerate(tokens[:-1]):
        if token.text == DURATION:
            unit = token.value.partition(" ")[2]
        elif unit and _is_bare_count(*tokens[at - 1 : at + 2]):
            token.number = Decimal(token.text)
            token.text, token.value = DURATION, spell(token.number, unit)


def _is_bare_count(before: Token, token: Token, after: Token) -> bool:
    small = token.text.isdecimal() and len(token.text) < 4
    return small and before.text in _BEFORE_COUNT and after.text in _AFTER_COUNT
