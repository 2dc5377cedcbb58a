"""From text to the statements that stand once strikes, denials and comments are set aside."""

from bisect import bisect_left
from functools import lru_cache

from playbook_legal.clauses.boundaries import sentences
from playbook_legal.clauses.grammar import recitals, remarks
from playbook_legal.clauses.grammar.definitions import expand_definitions
from playbook_legal.clauses.grammar.idioms import fold_idioms
from playbook_legal.clauses.grammar.parties import Names, Parties, fold_parties, freeze
from playbook_legal.clauses.grammar.patterns import compiled, join, line
from playbook_legal.clauses.grammar.splitting import Piece, split
from playbook_legal.clauses.grammar.lexicon import ADVERBS, AUXILIARIES, MODALS, NEGATORS, PRESENT_TENSE
from playbook_legal.clauses.grammar.statements import Passage, Statement
from playbook_legal.clauses.grammar.verbs import finite_verbs
from playbook_legal.clauses.quantities import fold_quantities
from playbook_legal.clauses.tokens import CLOSE_QUOTE, OPEN_QUOTE, Token, lex

_OVERRIDES = (
    "notwithstanding|instead|as amended|in (its|their) place|regardless of (foregoing|that|above)"
    "|(this|which this) (sentence|paragraph|proviso) (\\w+ )?(prevails?|overrides?|controls?|governs?"
    "|supersedes?|takes? precedence)|by way of (exception|derogation)|on second thought|correction"
    "|in (every case|all cases|practice)|henceforth|going forward|from now on"
)
_SETS_ASIDE = (
    "(that|such|this|those|these|said) (DURATION |PERCENT |MONEY )?(\\w+ ){1,3}(is|are|shall be|will be)"
    " (\\w+ )?(extended|shortened|reduced|increased|raised|lowered|cut|suspended|deemed)"
)
_PREVAILS = "(second|latter|later|last|preceding) (\\w+ )?(shall )?(prevails?|controls?|governs?)"
_MARKUP = frozenset({OPEN_QUOTE, CLOSE_QUOTE, "[", "]", "~~", "§", "..."})
_HEADING_WORDS = 10
_CONTEXT_LENGTH = 400
_CACHED_LENGTH = 20_000
_LONGEST_QUOTATION = 120


def parse(text: str, parties: Parties | None = None) -> Passage:
    """Parse a text; a short one only once, however many topics ask."""
    return (_cached if len(text) <= _CACHED_LENGTH else _parse)(text, freeze(parties))


def _parse(text: str, names: Names) -> Passage:
    found = expand_definitions(_sentences(text, names))
    builder = _Builder()
    for index, tokens in enumerate(found):
        builder.add_sentence(tokens, index)
    return builder.finish()


_cached = lru_cache(maxsize=128)(_parse)


def _sentences(text: str, names: Names) -> list[list[Token]]:
    """The tokens of each sentence that is no heap; a quotation stays with its sentence."""
    tokens = recitals.drop_struck_through(lex(text))
    tokens = fold_parties(fold_quantities(tokens), text, names)
    starts = [token.start for token in tokens]
    found: list[list[Token]] = []
    done = 0
    for _, end in sentences(text):
        stop = bisect_left(starts, end)
        words = [token.text for token in tokens[done:stop]]
        quoting = words.count(OPEN_QUOTE) > words.count(CLOSE_QUOTE)
        if quoting and stop - done < _LONGEST_QUOTATION and stop < len(tokens):
            continue
        if words and not remarks.is_heap(words):
            found.append(fold_idioms(tokens[done:stop]))
        done = stop
    return found


class _Builder:
    def __init__(self) -> None:
        self.passage = Passage()
        self.lines: list[str] = []
        self.heading = " "
        self.struck = " "  # the wording last struck, which gives a replacement its subject
        self.skipping = ""  # "comment" to the end of a note, "denial" for one more sentence

    def finish(self) -> Passage:
        statements = self.passage.statements
        for statement, following in zip(statements, statements[1:], strict=False):
            statement.following = following
        self.passage.text = "".join(self.lines)
        return self.passage

    def add_sentence(self, tokens: list[Token], index: int) -> None:
        tokens = _without_number(tokens)
        words = [token.text for token in tokens]
        text = join(words)
        if self._skips(words, text):
            return
        self.lines.append(text)
        if not finite_verbs(words) and OPEN_QUOTE not in words:
            if not remarks.is_shorthand(words) and not compiled(_IMPERATIVE).match(text):
                self.heading = text if len(words) <= _HEADING_WORDS else self.heading
                return
        remarks.blur_alternatives(tokens)
        runs, struck = [tokens], list[Token]()
        if OPEN_QUOTE in words:
            runs, struck = recitals.apply_quoted_edits(tokens)
        if struck:
            self._strike(Statement(struck, self.passage, None, index))
        hedged = recitals.has_rider(text)
        for run in runs:
            run = [token for token in run if token.text not in _MARKUP]
            (run,), old = recitals.drop_old_terms(run, line(run))
            self.struck = line(old) if old else self.struck
            self._add_statements(run, index, hedged)
        if hedged and compiled(_ABOUT_FOREGOING).match(text):
            self.passage.statements.clear()

    def _skips(self, words: list[str], text: str) -> bool:
        if self.skipping == "comment" or remarks.opens_comment(text):
            self.skipping = "" if "]" in words else "comment"
            return True
        if self.skipping == "denial" or recitals.denies(text):
            said = len(finite_verbs(words)) > (self.skipping != "denial")
            self.skipping = "" if said or len(words) > 14 else "denial"
            return True
        return not words or remarks.is_comment(text)

    def _add_statements(self, tokens: list[Token], index: int, hedged: bool) -> None:
        statements = self.passage.statements
        overriding = False
        last: Statement | None = None
        for piece in split(tokens):
            words = _with_subject(piece, last)
            last = statement = Statement(words, self.passage, statements[-1] if statements else None, index)
            overriding = overriding or piece.contrasts or statement.has(f"{_OVERRIDES}|{_SETS_ASIDE}")
            kind = recitals.classify(statement)
            if kind == "voids":
                self._void(statement)
                continue
            if kind == "strikes":
                self._strike(statement)
                if not (rest := recitals.replacement(statement)):
                    continue
                statement = Statement(rest, self.passage, statement.previous, index)
            if statement.previous and overriding is False and statement.has(_PREVAILS):
                statement.previous.overrides = True
            statement.withdraws = kind == "withdraws"
            statement.overrides = overriding or statement.withdraws
            statement.hedged = hedged
            statement.interprets = recitals.interprets(statement)
            statement.context = self.heading + self.struck
            statements.append(statement)

    def _strike(self, statement: Statement) -> None:
        self.passage.struck.append(statement)
        self.struck = (self.struck + statement.text)[-_CONTEXT_LENGTH:]

    def _void(self, statement: Statement) -> None:
        statements = self.passage.statements
        if not statements:
            return
        last = statements[-1].sentence
        only_last = statement.has("(preceding|previous|prior|last|that) sentence")
        self.struck = statements[-1].text
        while statements and (not only_last or statements[-1].sentence == last):
            statements.pop()


def _with_subject(piece: Piece, last: Statement | None) -> list[Token]:
    """Give "and shall notify" all that stands before the verb of the clause that it continues."""
    first = next((token.text for token in piece.tokens if token.text not in ADVERBS), "")
    if last is None or not last.scopes.verb or first not in _FINITE:
        return piece.tokens
    subject = last.tokens[: last.scopes.verb][-_LONGEST_SUBJECT:]
    if piece.contrasts or piece.tokens[0].text == "nor":
        subject = [token for token in subject if token.text not in NEGATORS]
    return subject + piece.tokens


_FINITE = MODALS | AUXILIARIES | PRESENT_TENSE
_LONGEST_SUBJECT = 60
_IMPERATIVE = "(please )?(pay|remit|notify|delete|strike|replace|insert)|(payable|due)"
_ABOUT_FOREGOING = (
    "(however ,? ?|but )?(all of )?(foregoing|above|this|that|(preceding|previous) sentence)( \\w+)?"
    " (shall |will )?(appl(y|ies)|is|are|be|binds?|holds?)|(only )?(unless|if|where)( [^ ,]+){1,9}(?= $)"
)


def _without_number(tokens: list[Token]) -> list[Token]:
    at = 1 if tokens and tokens[0].text in ("§", "-") else 0
    while at < len(tokens) and (tokens[at].text[0].isdigit() or tokens[at].text == "."):
        at += 1
    return tokens[at:]
