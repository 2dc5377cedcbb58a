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
    "((?P<no>neither|nor)|so|as) (can|may|shall|will|must|do|does|is|are) PARTY(?= $)|PARTY (can|may|shall|will|must) (too|also|likewise|as well)(?= $)|same (goes|applies) (for|to) PARTY(?= $)"
)
_LONGEST_ECHO = 6
_LONGEST_SUBJECT = 60
_FINITE = lx.MODALS | lx.AUXILIARIES | lx.PRESENT_TENSE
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
    first = next((token.text for token in tokens if token.text not in lx.ADVERBS), "")
    if not same_sentence or first not in _FINITE or tokens[1:2] and tokens[0].text == "never" and PARTY in [t.text for t in tokens[2:3]]:
        return tokens
    subject = previous.tokens[:verb][-_LONGEST_SUBJECT:]
    if piece.contrasts:
        subject = [token for token in subject if token.text not in lx.NEGATORS]
    return subject + tokens


def restore_units(tokens: list[Token]) -> None:
    """Give the bare number of "within 10 days, or else in 50" the unit before it."""
    unit = ""
    for at, token in enumerate(tokens[:-1]):
        if token.text == DURATION:
            unit = token.value.partition(" ")[2]
        elif unit and token.text.isdecimal() and len(token.text) < 4:
            if tokens[at - 1].text in _BEFORE_COUNT and tokens[at + 1].text in _AFTER_COUNT:
                token.number = Decimal(token.text)
                token.text, token.value = DURATION, spell(token.number, unit)
