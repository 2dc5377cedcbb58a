"""What topics read: a passage, its statements, and the words found in them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.actors import find_subject
from playbook_legal.clauses.grammar.parties import EACH, PARTY
from playbook_legal.clauses.grammar.patterns import compiled, compiled_at_end, extent, join, occurs
from playbook_legal.clauses.grammar.scopes import MAIN, find_negations, find_scopes
from playbook_legal.clauses.grammar.stems import required_stems, stems_of
from playbook_legal.text.tokens import Token

_LOOK_BACK = 24  # tokens
_QUANTITIES = frozenset({"DURATION", "MONEY", "PERCENT", "MULTIPLE"})
_REFERS_BACK = (
    "(do|does|doing|done) (so|this|that|it|same)|so to do|foregoing|aforesaid"
    "|(?<=^ )(that|this) (is|does|shall|will|means|only)|(preceding|previous) sentence"
    "|(that|such|this|said|those|these) (DURATION |PERCENT "
    "|MONEY )?((?!agreement|section|contract)\\w+ )?(rights?|periods?|obligations?|restrictions?"
    "|covenants?|restraint|limit\\w*|caps?|figure|time|timeframe|deadline|window|notices?"
    "|notification|commitment|guarantee|requirement|threshold|amount|sum|percentage|ceiling|use"
    "|consent|approval|permission|indemnity|license|prohibition|term|promise|termination"
    "|assignment|renewal|increase|transfer|payment|option|number|level|date|undertaking|clock"
    "|days|hours|months)"
)


@dataclass(eq=False)
class Passage:
    """The statements of a text that still stand, and the wording that it strikes out."""

    statements: list["Statement"] = field(default_factory=list)
    struck: list["Statement"] = field(default_factory=list)
    text: str = " "
    stems: set[str] = field(default_factory=set)
    void: bool = False  # it denies itself, or says that it binds nobody
    numbered: bool = False  # it opens with a section number or a letter, as "(b)"
    longest_sentence: int = 0  # in tokens
    readings: dict[str, dict[str, Any]] = field(default_factory=dict)  # by topic, once read
    _figures: dict[str, set[str]] = field(default_factory=dict)
    _answers: dict[str, bool] = field(default_factory=dict)

    def has(self, pattern: str) -> bool:
        """Whether the pattern occurs anywhere, headings and struck wording included."""
        if pattern not in self._answers:
            self._answers[pattern] = occurs(pattern, self.text, self.stems)
        return self._answers[pattern]

    def figures(self, symbol: str) -> set[str]:
        """The distinct values of one kind of quantity in the statements that stand."""
        if symbol not in self._figures:
            tokens = (token for s in self.statements if not s.interprets for token in s.tokens)
            self._figures[symbol] = {token.value for token in tokens if token.text == symbol}
        return self._figures[symbol]


class Statement:
    """One main clause with its conditions."""

    def __init__(
        self,
        tokens: list[Token],
        passage: Passage,
        previous: "Statement | None",
        sentence: int,
        named: frozenset[str] = frozenset(),
    ) -> None:
        self.tokens = tokens
        self.words = [token.text for token in tokens]
        self.text = join(self.words)
        self.stems = stems_of(self.words)
        self.passage = passage
        self.previous = previous
        self.following: Statement | None = None
        self.sentence = sentence
        self.context = " "  # its heading, and the words that it replaces
        self.overrides = False  # a proviso, or after "notwithstanding" or "however"
        self.hedged = False  # under a rider that leaves it to one side's choice
        self.interprets = False  # "Nothing here is to be read as…"
        self.withdraws = False  # "That right is waived"
        self.scopes = find_scopes(self.words)
        self.negations = find_negations(self.words, self.scopes)
        antecedent = named or ((previous.actor or previous.subject) if previous else named)
        self.actor: frozenset[str]
        self.subject: frozenset[str]
        self.actor, self.subject = find_subject(tokens, self.words, self.scopes, antecedent)

    def __repr__(self) -> str:
        return f"<Statement{self.text}>"

    @property
    def verb(self) -> "Hit | None":
        at = self.scopes.verb
        return None if at is None else Hit(self, at, at + 1)

    @property
    def whole(self) -> "Hit":
        return Hit(self, 0, len(self.tokens))

    @property
    def negated(self) -> bool:
        """Whether the main verb is denied."""
        return self.negations[self.scopes.verb or 0]

    @cached_property
    def refers_back(self) -> bool:
        return self.previous is not None and self.has(_REFERS_BACK)

    @property
    def shares_sentence(self) -> bool:
        """Whether the statement before this one is in the same sentence."""
        return self.previous is not None and self.previous.sentence == self.sentence

    def after(self, pattern: str) -> bool:
        """Whether the pattern occurs in the statement before this one."""
        return self.previous is not None and self.previous.has(pattern)

    def by(self, role: str) -> bool:
        """Whether the role acts, alone or as one of "each party"."""
        return role in self.actor or EACH in self.actor

    def only_of(self, role: str, other: str) -> bool:
        """Whether this is the act or affair of ``role`` and not of ``other``."""
        roles = self.actor or self.subject
        return role in roles and other not in roles

    def may_hold(self, pattern: str) -> bool:
        """A test by stems alone, which spares most patterns from being compiled or searched."""
        needed = required_stems(pattern)
        return needed is None or not needed.isdisjoint(self.stems)

    def has(self, pattern: str) -> bool:
        needed = required_stems(pattern)  # Not by way of may_hold: this is the commonest call.
        if needed is not None and needed.isdisjoint(self.stems):
            return False
        return compiled(pattern).search(self.text) is not None

    def opens_with(self, pattern: str) -> bool:
        return self.may_hold(pattern) and compiled(pattern).match(self.text) is not None

    def about(self, pattern: str) -> bool:
        """Whether the pattern occurs here, in the heading, or in what this statement continues."""
        if self.has(pattern) or (self.context.strip() and compiled(pattern).search(self.context)):
            return True
        return any(earlier.has(pattern) for earlier in self.antecedents())

    def antecedents(self) -> Iterator["Statement"]:
        """The last few statements that this one continues, overrides or refers to."""
        statement = self
        for _ in range(4):
            earlier = statement.previous
            linked = statement.shares_sentence or statement.overrides or statement.refers_back
            if earlier is None or not linked:
                return
            yield (statement := earlier)

    def find(self, pattern: str) -> "Hit | None":
        found = compiled(pattern).search(self.text) if self.may_hold(pattern) else None
        return Hit(self, *extent(found)) if found else None

    def find_all(self, pattern: str) -> list["Hit"]:
        if not self.may_hold(pattern):
            return []
        return [Hit(self, *extent(found)) for found in compiled(pattern).finditer(self.text)]

    def find_main(self, pattern: str) -> "Hit | None":
        """The first match that starts outside every condition, exception and aside."""
        return next((hit for hit in self.find_all(pattern) if hit.in_main), None)


@dataclass(slots=True, unsafe_hash=True)
class Hit:
    """A run of a statement's tokens."""

    statement: Statement
    first: int
    end: int

    @property
    def text(self) -> str:
        return " ".join(self.statement.words[self.first : self.end])

    @property
    def span(self) -> tuple[int, int]:
        tokens = self.statement.tokens[self.first : self.end]
        return min(token.start for token in tokens), max(token.end for token in tokens)

    @property
    def figure(self) -> "Hit | None":
        """The first quantity among these tokens."""
        words = self.statement.words
        at = next((i for i in range(self.first, self.end) if words[i] in _QUANTITIES), None)
        return None if at is None else Hit(self.statement, at, at + 1)

    @property
    def value(self) -> str:
        """The first quantity, in canonical spelling."""
        figure = self.figure
        return self.statement.tokens[figure.first].value if figure else ""

    @property
    def number(self) -> Decimal:
        figure = self.figure
        return (figure and self.statement.tokens[figure.first].number) or Decimal(0)

    @property
    def is_alone(self) -> bool:
        """Whether the passage has no other figure of this one's kind."""
        figure = self.figure
        return figure is not None and len(self.statement.passage.figures(figure.text)) == 1

    @property
    def in_main(self) -> bool:
        """Whether this starts outside every condition, exception and aside."""
        return self.part in (MAIN, "relative")

    @property
    def roles(self) -> frozenset[str]:
        """The roles of the parties among these tokens."""
        tokens = self.statement.tokens[self.first : self.end]
        return frozenset(r for token in tokens if token.text == PARTY for r in token.value.split())

    @property
    def last(self) -> "Hit":
        """The last token alone."""
        return Hit(self.statement, self.end - 1, self.end)

    @property
    def negated(self) -> bool:
        parts = self.statement.scopes.parts
        last = max(at for at in range(self.first, self.end) if parts[at] == parts[self.first])
        return self.statement.negations[last]

    @property
    def part(self) -> str:
        """``main``, ``if``, ``unless``, ``except``, ``relative`` or ``aside``."""
        scopes = self.statement.scopes
        return scopes.kinds[scopes.parts[self.first]]

    @property
    def actor(self) -> frozenset[str]:
        """The roles of whoever acts in this hit's own part of the statement."""
        statement = self.statement
        start = statement.scopes.parts[self.first]
        if start < 0:
            return statement.actor
        for at in range(start + 1, min(self.first, start + 5)):
            if statement.words[at] in lx.PREPOSITIONS:
                break
            if statement.words[at] == PARTY:
                named = Hit(statement, at, at + 1)
                both = named.followed_by("(or|and|nor) PARTY")
                return named.roles | both.roles if both else named.roles
        return statement.actor

    def has(self, pattern: str) -> bool:
        return (
            self.statement.may_hold(pattern)
            and compiled(pattern).search(f" {self.text} ") is not None
        )

    def preceded_by(self, pattern: str) -> "Hit | None":
        """A match that ends just before these tokens; end the pattern in `` ..5`` for a gap."""
        if not self.statement.may_hold(pattern):
            return None
        start = max(0, self.first - _LOOK_BACK)
        text = join(self.statement.words[start : self.first])
        found = compiled_at_end(pattern).search(text)
        return Hit(self.statement, start + extent(found)[0], self.first) if found else None

    def followed_by(self, pattern: str) -> "Hit | None":
        """A match that starts just after these tokens; begin the pattern ``..5 `` for a gap."""
        if not self.statement.may_hold(pattern):
            return None
        text = join(self.statement.words[self.end :])
        found = compiled(pattern).match(text)
        return Hit(self.statement, self.end, self.end + extent(found)[1]) if found else None

    def stands_in(self, pattern: str) -> bool:
        """Whether the words around match a pattern in which ``#`` stands for these tokens."""
        words = self.statement.words
        before = words[max(0, self.first - _LOOK_BACK) : self.first]
        after = words[self.end : self.end + _LOOK_BACK]
        return compiled(pattern).search(join([*before, "#", *after])) is not None

    def nearest(self, kinds: Mapping[str, str]) -> str | None:
        """Which of the patterns matches last before this hit or, failing that, first after it."""
        hits = [
            (hit, kind)
            for kind, pattern in kinds.items()
            for hit in self.statement.find_all(pattern)
            if hit.part not in ("aside", "except") or hit.part == self.part
        ]
        if before := [pair for pair in hits if pair[0].first < self.first]:
            return max(before, key=lambda pair: (pair[0].end, -pair[0].first))[1]
        return min(hits, key=lambda pair: pair[0].first)[1] if hits else None
