"""From text to the statements that stand once strikes, denials and comments are set aside."""

import re
from bisect import bisect_left
from functools import lru_cache
from itertools import pairwise

from playbook_legal.clauses.grammar import edits, ellipses, remarks, retractions
from playbook_legal.clauses.grammar.definitions import expand_definitions
from playbook_legal.clauses.grammar.disclaimers import voids_wording, without_rival_claims
from playbook_legal.clauses.grammar.idioms import fold_idioms
from playbook_legal.clauses.grammar.lists import bracket_enumerators
from playbook_legal.clauses.grammar.parties import PARTY, Names, Parties, fold_parties, freeze
from playbook_legal.clauses.grammar.patterns import compiled, extent, join, line
from playbook_legal.clauses.grammar.splitting import split
from playbook_legal.clauses.grammar.statements import Passage, Statement
from playbook_legal.clauses.grammar.stems import Stems, stems_of
from playbook_legal.clauses.grammar.verbs import finite_verbs
from playbook_legal.text.boundaries import sentences
from playbook_legal.text.precedence import OVERRIDES, WINS
from playbook_legal.text.quantities import DURATION, fold_quantities
from playbook_legal.text.tokens import CLOSE_QUOTE, OPEN_QUOTE, Token, lex

_OVERRIDES = (
    f"{OVERRIDES}|instead|(?<!\\d , )(?<!act , )(?<!code , )as amended"
    "|in (its|their) place"
    "|regardless of (foregoing|that|above|what)"
    f"|(this|which this) (sentence|paragraph|proviso) (\\w+ )?{WINS}"
    "|by way of (exception|derogation)|on second thought|correction|rider"
    "|(controls|prevails|takes precedence) over"
    "|(amendment|update|exception|new|now|revised|inserted) :"
    "|(on|under|for) PARTY 's (plan|account|tier)|in PARTY 's case|special (terms?|conditions?)"
    "|in (every case|all cases|practice)|henceforth|going forward|from now on"
    "|(?<!or )(?<!not )waives?|relinquishes|(is|are) now|after all"
    "|<that> (\\S+ ){1,4}(is|are|shall be|will be) (\\w+ )?((?!amended)<changed>|enlarged|abridged"
    "|limited|capped|suspended|deemed|conditional|subject)"
)
_REPLACES = "instead|in (its|their) place|replaced (by|with)|(is|are) (inserted|substituted)"
_IMPERATIVE = (
    "(please )?(pay|remit|notify|delete|strike|replace|insert|payable|due)|..3 PARTY to \\w+ \\S+"
)
_ABOUT_FOREGOING = (
    "(however (, )?|but )?(all of )?(foregoing|above|this|that"
    "|(preceding|previous) sentence)( \\w+)? (shall |will )?(appl(y|ies)|is|are|be|binds?|holds?)"
    "|(only )?(unless|if|where)( [^ ,]+){1,9}(?= $)"
)
_MARK = "§|-|\\.|[\\d.]+|\\( (?!a \\) .*\\( b \\)|i \\) .*\\( ii \\))([a-z]|[ivx]{2,4}|\\d\\d?) \\)"
_NUMBER = f"({_MARK})( ({_MARK}))*"
_RUN_IN_HEADING = (
    "((?!sections? |clauses? |paragraphs? |articles? |version )[a-z]+ ){1,6}\\d+(\\.\\d+)+"
    "(?= (PARTY|this|neither|subject|except|during|all|if) )"
)
_OPENS_NUMBERED = re.compile(r"\s*(\d+\.|\(?\w{1,4}\)|[A-Z]{1,4}\.\s)")
_MARKUP = frozenset({OPEN_QUOTE, CLOSE_QUOTE, "[", "]", "~~", "§", "..."})
_HEADING_WORDS = 10
_CONTEXT_LENGTH = 400  # characters of struck wording that a replacement may take its subject from
_CACHED_LENGTH = 20_000
_LONGEST_QUOTATION = 120


def parse(text: str, parties: Parties | None = None) -> Passage:
    """Parse a text; a short one only once, however many topics ask."""
    return (_cached if len(text) <= _CACHED_LENGTH else _parse)(text, freeze(parties))


def _parse(text: str, names: Names) -> Passage:
    builder = _Builder()
    builder.passage.numbered = _OPENS_NUMBERED.match(text) is not None
    for index, tokens in enumerate(expand_definitions(_sentences(text, names))):
        builder.add_sentence(tokens, index)
    return builder.finish()


_cached = lru_cache(maxsize=128)(_parse)


def forget_parses() -> None:
    """Empty the cache, so that the next reading starts from the text."""
    _cached.cache_clear()


def _sentences(text: str, names: Names) -> list[list[Token]]:
    """The tokens of each sentence that is no heap; a quotation stays with its sentence."""
    tokens = _unquoted(lex(text))
    if "~" in text or "[" in text or "<" in text:
        tokens = edits.apply_tracked_changes(remarks.fold_redactions(tokens, text))
    tokens = fold_parties(fold_quantities(tokens), text, names)
    starts = [token.start for token in tokens]
    found: list[list[Token]] = []
    done = 0
    for _, end in sentences(text):
        stop = bisect_left(starts, end)
        sentence = _without_number(tokens[done:stop])
        words = [token.text for token in sentence]
        quoting = words.count(OPEN_QUOTE) > words.count(CLOSE_QUOTE)
        if quoting and len(words) < _LONGEST_QUOTATION and stop < len(tokens):
            continue
        done = stop
        if not remarks.is_heap(words):
            if DURATION in words:
                ellipses.restore_units(sentence)
            if ":" in words or ";" in words:
                sentence = bracket_enumerators(sentence)
            plain = fold_idioms(_without_stops(sentence, quoting=OPEN_QUOTE in words))
            found += _heading_apart(plain)
    return found


def _heading_apart(tokens: list[Token]) -> list[list[Token]]:
    """Part "INDEMNITY 12.1 Each party shall…" at its number."""
    words = [token.text for token in tokens[:_HEADING_WORDS]]
    run_in = compiled(_RUN_IN_HEADING).match(join(words))
    if run_in is None or finite_verbs(words[: (end := extent(run_in)[1])]):
        return [tokens]
    return [tokens[: end - 1], tokens[end:]]


def _unquoted(tokens: list[Token]) -> list[Token]:
    """Take off quotation marks that stand around the whole text."""
    if not tokens or tokens[0].text != OPEN_QUOTE:
        return tokens
    marks = [at for at, token in enumerate(tokens) if token.text in (OPEN_QUOTE, CLOSE_QUOTE)]
    return tokens[1:-1] if marks == [0, len(tokens) - 1] else tokens


def _without_number(tokens: list[Token]) -> list[Token]:
    if not tokens or tokens[0].text.isalpha():
        return tokens
    number = compiled(_NUMBER).match(line(tokens[:12]))
    return tokens[extent(number)[1] :] if number else tokens


def _without_stops(tokens: list[Token], *, quoting: bool) -> list[Token]:
    """Drop each full stop, or make it a semicolon where it parts two quoted sentences."""
    if not quoting:
        return [token for token in tokens if token.text != "."]
    return [
        Token(";", token.start, token.end) if token.text == "." else token
        for token, after in zip(tokens, [*tokens[1:], None], strict=False)
        if token.text != "." or (after and after.text != CLOSE_QUOTE)
    ]


class _Builder:
    def __init__(self) -> None:
        self.passage = Passage()
        self.statements = self.passage.statements
        self.lines: list[str] = []
        self.heading = " "
        self.struck = " "
        self.named: frozenset[str] = frozenset()  # whom "it" means after struck wording
        self.last_struck: Statement | None = None  # and what "do so" means
        # "comment" to the end of a note, "struck" to new wording, "denial" for one more sentence
        self.skipping = ""

    def finish(self) -> Passage:
        if " alone " in (text := "".join(self.lines)):
            self.statements[:] = without_rival_claims(self.statements)
        for statement, following in pairwise(self.statements):
            statement.following = following
        self.passage.text = text
        return self.passage

    def add_sentence(self, tokens: list[Token], index: int) -> None:
        words = [token.text for token in tokens]
        if words[:1] == ["should"]:  # "Should CPI exceed 4%, …"
            words[0] = tokens[0].text = "if"
        elif _opens_with_extent(words):
            words.insert(0, "if")
            tokens.insert(0, Token("if", tokens[0].start, tokens[0].end))
        text = join(words)
        stems = stems_of(words)
        if not words or self._skips(words, text, stems):
            return
        self.passage.stems |= stems
        self.passage.longest_sentence = max(self.passage.longest_sentence, len(words))
        self.lines.append(text)
        hedged = retractions.has_rider(text, stems)
        if hedged and compiled(_ABOUT_FOREGOING).match(text):
            self.statements.clear()
            return
        if not _states_something(words, text):
            self.heading = text if len(words) <= _HEADING_WORDS else self.heading
            return
        remarks.blur_alternatives(tokens)
        runs, struck = edits.apply_quoted_edits(tokens) if OPEN_QUOTE in words else ([tokens], [])
        if struck:
            self._strike(struck)
        for run in runs:
            kept, old = edits.drop_old_terms([t for t in run if t.text not in _MARKUP])
            if old:
                self._strike(old)
            self._add_statements(kept, index, hedged)

    def _skips(self, words: list[str], text: str, stems: Stems) -> bool:
        if self.skipping == "comment" or remarks.opens_comment(text):
            self.skipping = "" if "]" in words else "comment"
            return True
        if self.skipping == "struck" or retractions.strikes_what_follows(text, stems):
            replaced = bool(self.skipping) and compiled(_REPLACES).search(text) is not None
            self.skipping = "" if replaced or CLOSE_QUOTE in words else "struck"
            self.passage.void = not replaced and not compiled(_REPLACES).search(text)
            return not replaced
        if self.skipping == "denial" or retractions.denies(text, stems):
            said = len(finite_verbs(words)) > (self.skipping != "denial")
            self.skipping = "" if said or len(words) > _HEADING_WORDS + 4 else "denial"
            return True
        quotes_edit = words.count(OPEN_QUOTE) > 1 and "?" not in words
        return not quotes_edit and remarks.is_comment(text, stems)

    def _add_statements(self, tokens: list[Token], index: int, hedged: bool) -> None:
        overriding = False
        last: Statement | None = None
        for piece in split(tokens):
            previous = self.statements[-1] if self.statements else None
            words = ellipses.restore(
                piece, last or self.last_struck or previous, same_sentence=last is not None
            )
            last = statement = Statement(words, self.passage, previous, index, self.named)
            overriding = overriding or piece.contrasts or statement.has(_OVERRIDES)
            if not self.passage.void and voids_wording(statement):
                # "…is of no effect, and Nevada law governs" puts something in its place.
                after = (t.text for t in tokens if t.start >= piece.tokens[-1].end)
                self.passage.void = next((word for word in after if word != ","), "") != "and"
            effect = retractions.effect(statement)
            if effect == "voids":
                self._void(statement)
                continue
            if effect == "strikes":
                self._strike(statement.tokens)
                self.passage.struck.append(statement)
                if not (rest := retractions.replacement(statement)):
                    continue
                statement = Statement(rest, self.passage, previous, index)
            statement.withdraws = effect == "withdraws"
            statement.overrides = overriding or statement.withdraws
            statement.hedged = hedged or retractions.is_muddled(statement)
            statement.interprets = retractions.interprets(statement)
            statement.context = self.heading + self.struck
            self.statements.append(statement)
            self.named, self.last_struck = frozenset(), None

    def _strike(self, tokens: list[Token]) -> None:
        self.struck = (self.struck + line(tokens))[-_CONTEXT_LENGTH:]
        self.last_struck = Statement(tokens[:_LONGEST_QUOTATION], self.passage, None, 0)
        self.named = next(
            (frozenset(t.value.split()) for t in tokens if t.text == PARTY), frozenset()
        )

    def _void(self, statement: Statement) -> None:
        if not self.statements:
            return
        last = self.statements[-1]
        self._strike(last.tokens)
        only_last = statement.has("(preceding|previous|prior|last|that) sentence")
        while self.statements and (not only_last or self.statements[-1].sentence == last.sentence):
            self.statements.pop()


def _opens_with_extent(words: list[str]) -> bool:
    """Whether "To the extent that it cannot," is a condition, unlike "To the extent needed,"."""
    if words[:2] != ["to", "extent"] or "," not in words or words[2].endswith("ed"):
        return False
    return any(at < words.index(",") for at in finite_verbs(words)[:1])


def _states_something(words: list[str], text: str) -> bool:
    """Whether a sentence is more than a heading or a string of nouns."""
    if OPEN_QUOTE in words or finite_verbs(words) or remarks.is_shorthand(words):
        return True
    if " , however , " in text:  # it parts the verb from its subject, and no heading has it
        return True
    prose = len(words) > _HEADING_WORDS and PARTY in words
    return prose or compiled(_IMPERATIVE).match(text) is not None
