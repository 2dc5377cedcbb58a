"""Words that a clause leaves out because the one before it has them."""

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.clauses.grammar.patterns import compiled, extent, line
from playbook_legal.clauses.grammar.scopes import verb_end
from playbook_legal.clauses.grammar.splitting import Piece
from playbook_legal.clauses.grammar.statements import Statement
from playbook_legal.text.numerals import read_numeral
from playbook_legal.text.quantities import DURATION
from playbook_legal.text.tokens import Token
from playbook_legal.text.values import spell

_ECHO = (
    "((?P<no>neither|nor)|so|as) (can|may|shall|will|must|do|does|is|are) PARTY(?= $)"
    "|PARTY <modal> (too|also|likewise|as well)(?= $)"
    "|same (goes|applies) (for|to) PARTY(?= $)"
)
_DO_SO = (
    "(do|does|doing) (so|same|likewise)(?! (is|shall|will|would|does|constitutes))|so to do"
    "|(?<=^ )(\\S+ ){1,3}(does|do|may|can|will|shall)( not| never)?(?= $"
    "| , (on|with|upon|but|at|by) (?!its))"
)
_PREDICATE_ENDS = frozenset(
    """on upon with without within at by until unless if only , ( DURATION MONEY PERCENT
    atleast atmost""".split()
)
_IN_THAT_CASE = (
    "(if so|(if|when) (that|this) happens|in that (case|event)"
    "|from (then|that (moment|point|time))( on)?)( ,)?"
)
_NO_PLAIN_FACT = "if|unless|shall|must|not|DURATION|MONEY|PERCENT"
_LONGEST_FACT = 25
_LONGEST_ECHO = 6
_LONGEST_PREDICATE = 10
_LONGEST_SUBJECT = 60
_FINITE = lx.MODALS | lx.AUXILIARIES | lx.PRESENT_TENSE
_NOT_DONE_BY_PARTIES = frozenset(
    "exceed limited capped survive expire expires lapse renews".split()
)
_BEFORE_COUNT = frozenset(
    "in for within to than only get gets give gives needs first just take".split()
)
_AFTER_COUNT = frozenset({".", ",", ";", "'s", "prior", "before", "after"})


def restore(piece: Piece, previous: Statement | None, *, same_sentence: bool) -> list[Token]:
    """Complete "and shall notify" with its subject, and "may do so" with its verb."""
    if previous is None or not previous.scopes.verb:
        return piece.tokens
    if echo := _echo(piece.tokens, previous):
        return echo
    tokens = _with_predicate(_with_subject(piece, previous, same_sentence), previous)
    return tokens if same_sentence else _with_condition(tokens, previous)


def _with_condition(tokens: list[Token], previous: Statement) -> list[Token]:
    """Spell out "If so" and "From then on", where a plain fact comes before them."""
    found = compiled(_IN_THAT_CASE).match(line(tokens[:5]))
    if found is None or len(previous.tokens) > _LONGEST_FACT or previous.has(_NO_PLAIN_FACT):
        return tokens
    place = tokens[0].start, tokens[0].end
    opener = Token("once" if tokens[0].text == "from" else "if", *place)
    return [opener, *previous.tokens, Token(",", *place), *tokens[extent(found)[1] :]]


def _echo(tokens: list[Token], previous: Statement) -> list[Token]:
    """All of "neither can we" or "and so may Customer"."""
    echo = compiled(_ECHO).match(line(tokens)) if len(tokens) < _LONGEST_ECHO else None
    if echo is None:
        return []
    party = next(token for token in tokens if token.text == PARTY)
    modal, *rest = previous.tokens[previous.scopes.verb :]
    denies = echo["no"] and lx.NEGATORS.isdisjoint(token.text for token in rest[:2])
    return [party, modal, *([Token("not", party.start, party.end)] if denies else []), *rest]


def _with_subject(piece: Piece, previous: Statement, same_sentence: bool) -> list[Token]:
    tokens = piece.tokens
    subject = previous.tokens[: previous.scopes.verb][-_LONGEST_SUBJECT:]
    affirmed = [token for token in subject if token.text not in lx.NEGATORS]
    words = [token.text for token in tokens[:12]]
    owned = [token.text for token in subject]
    if words[:2] == [PARTY, "'s"] and _FINITE.intersection(words[2:3]) and "'s" in owned:
        # "Customer's liability is… Provider's is…"
        return tokens[:2] + subject[owned.index("'s") + 1 :] + tokens[2:]
    if words[0] in ("it", "they") and not previous.actor and _means_thing(words, previous):
        return affirmed + tokens[1:]
    first, second = (
        [word for word in words if word not in lx.ADVERBS and word != "so"] + ["", ""]
    )[:2]
    inverted = words[0] == "never" and (second == PARTY or second in lx.DETERMINERS)
    if not same_sentence or inverted or first not in _FINITE | lx.PLAIN_VERBS:
        return tokens
    return (affirmed if piece.contrasts else subject) + tokens


def _means_thing(words: list[str], previous: Statement) -> bool:
    """Whether "it" stands for the last subject, and not for a party or for nothing."""
    if "that" in words[:6] or "takes" in words[:3] or previous.words[0] in lx.OPENERS:
        return False
    return not previous.subject or not _NOT_DONE_BY_PARTIES.isdisjoint(words[:7])


def _with_predicate(tokens: list[Token], previous: Statement) -> list[Token]:
    """Follow "do so" with the act that it stands for, less that act's figures and conditions."""
    text = line(tokens)
    short = len(tokens) < _LONGEST_ECHO or " , " in text[:40]
    found = compiled(_DO_SO).search(text) if short or " do" in text else None
    if found is None or previous.scopes.verb is None:
        return tokens
    first, end = extent(found)
    start = verb_end(previous.words, previous.scopes.verb) - 1
    if previous.words[start] in lx.REVERSERS and "from" in previous.words[start : start + 3]:
        start = previous.words.index("from", start) + 1  # "is not barred from terminating"
    act: list[Token] = []
    for token in previous.tokens[start : start + _LONGEST_PREDICATE]:
        if token.text in _PREDICATE_ENDS:
            break
        if token.text not in lx.NEGATORS:
            act.append(Token(token.text, tokens[first].start, tokens[end - 1].end, token.value))
    return tokens[:end] + act + tokens[end:]


def restore_units(tokens: list[Token]) -> None:
    """Give the bare number of "within 10 days, or else in 50" the unit before it."""
    unit = ""
    for at, token in enumerate(tokens[:-1]):
        if token.text == DURATION:
            unit = token.value.partition(" ")[2]
        elif unit and tokens[at - 1].text in _BEFORE_COUNT and tokens[at + 1].text in _AFTER_COUNT:
            numeral = read_numeral([token.text, *[""] * 8], 0)
            if numeral and not numeral.ordinal and 1 < numeral.value < 1000:
                token.text, token.number = DURATION, numeral.value
                token.value = spell(numeral.value, unit)
