"""The pattern language of rule packs, compiled to a regex and the literals that it needs.

``docs/rules.md`` is its reference. It has no unbounded repetition, and a sentence has a
longest length, so the time of a scan is linear in its text.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from playbook_legal.errors import suggestion
from playbook_legal.triage.engine.passages import words_of
from playbook_legal.triage.engine.statements import BOTH, Mood, Statement

MAX_GAPS = 5
MAX_NESTING = 20
MAX_REGEX = 100_000

Literals = tuple[str, ...]
"""A sentence can match only if it holds one of these."""

_TOKEN = re.compile(r"\.{2,}|<[^<>\s]*>|[%$;]|[^\W_]+(?:[-'’/][^\W_]+)*\*?|\S")
_GAPS = {"..": "(?:[^ ;]++ ){0,6}?", "...": "(?:[^ ;]++ ){0,25}?", "....": "(?:[^ ]++ ){0,90}?"}
_SYMBOLS = {"_": "[^ ]+ ", "^": "(?<=^ )", "<digits>": "[0-9]+ "}
_SIDES = {"<us>": r"[UM]\+* ", "<them>": r"[TM]\+* ", "<both>": r"M\+* "}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TARGET = "(?P<target>"
_BETWEEN_NOT_AND_VERB = (
    "be|been|have|the|any|an?|right|to|entitled|required|obligated|obliged|deemed|construed"
    "|considered|as|constitute|subject|permitted"
)
_NO_DENIAL = "later|less|more|fewer|event|cost|charge|additional"
_DENIAL = re.compile(
    rf" (?:(?:not|never|cannot|no (?:right|obligation)) (?:(?:{_BETWEEN_NOT_AND_VERB}) ){{0,6}}"
    rf"|(?:neither|nor|no|none of) (?:(?!{_NO_DENIAL})[^ ;]+ ){{0,3}}"
    r"|nothing (?:in|herein|contained) (?:(?!provided|but|except|however)[^ ;]+ ){0,25})\Z"
)


class Lead(NamedTuple):
    """Whose verb must govern a pattern's first word, and in what mood."""

    whose: str
    """``we``, ``they`` or ``both``."""
    mood: Mood

    def fits(self, said: Statement, us: int) -> bool:
        subject = {"we": {us}, "they": {1 - us}, "both": BOTH}[self.whose]
        return said.mood == self.mood and said.who >= subject


_LEADS = {
    f"<{whose}-{mood}>": Lead(whose, mood)
    for whose in ("we", "they", "both")
    for mood in get_args(Mood)
}


class PatternError(ValueError):
    """A pattern that cannot be read."""


@dataclass(frozen=True)
class Phrase:
    """Words in order."""

    source: str
    needs: tuple[Literals, ...] = ()
    gaps: int = 0
    is_plain: bool = False
    """Whether it is only a choice of literals, so that its needs decide it."""
    branches: tuple["Phrase", ...] = ()
    """Those of a choice. Tested one by one, most of them need never be compiled."""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return _compiled(self.source)

    def may_be_in(self, words: str) -> bool:
        """A test by literals alone, which spares most phrases from ever being compiled."""
        for group in self.needs:  # plain loops, as a scan spends much of its time here
            for literal in group:
                if literal in words:
                    break
            else:
                return False
        return True

    def is_in(self, words: str) -> bool:
        if not self.may_be_in(words):
            return False
        if self.is_plain:
            return True
        if self.branches:
            return any(branch.is_in(words) for branch in self.branches)
        return bool(self.regex.search(words))


@dataclass(frozen=True)
class Pattern:
    """Phrases that one sentence must hold, in any order, and phrases that it must not."""

    wanted: tuple[Phrase, ...]
    unwanted: tuple[Phrase, ...]
    lead: Lead | None = None

    @cached_property
    def is_sided(self) -> bool:
        """Whether it says "us" or "them", and so may hold for one party and not the other."""
        sources = [phrase.source for phrase in self.wanted + self.unwanted]
        return bool(self.lead) or any(x in source for x in _SIDES.values() for source in sources)

    @property
    def needs(self) -> list[Literals]:
        """What the prefilter can test, the most telling first."""
        groups = dict.fromkeys(group for phrase in self.wanted for group in phrase.needs)
        return sorted(groups, key=_rarity, reverse=True)

    @property
    def has_target(self) -> bool:
        return _TARGET in self.wanted[0].source

    def matches(self, words: str) -> Iterator[re.Match[str]]:
        """Each match of the first phrase, if the whole pattern holds."""
        for phrase in self.wanted:
            if not phrase.may_be_in(words):
                return
        for phrase in self.unwanted:
            if phrase.is_plain and phrase.may_be_in(words):
                return
        if (choice := self.wanted[0]).branches and not choice.is_in(words):
            return
        regex = self.wanted[0].regex
        first = regex.search(words)
        if first is None or not all(phrase.is_in(words) for phrase in self.wanted[1:]):
            return
        if any(not phrase.is_plain and phrase.is_in(words) for phrase in self.unwanted):
            return
        while first:
            yield first
            first = regex.search(words, first.start() + 1)

    def search(self, words: str, *, affirmed: bool = False) -> re.Match[str] | None:
        """The first match; with ``affirmed``, the first that the words before it do not deny."""
        for found in self.matches(words):
            at = found.start()
            if not (affirmed and _DENIAL.search(words, max(0, at - 200), at + 1)):
                return found
        return None


class Compiler:
    """Compiles patterns against a vocabulary of named phrases."""

    def __init__(self, vocabulary: Mapping[str, str]) -> None:
        self._vocabulary = vocabulary
        self._named: dict[str, Phrase] = {}

    def compile(self, source: str) -> Pattern:
        opening, _, rest = source.strip().partition(" ")
        lead = None if opening[1:-1] in self._vocabulary else _LEADS.get(opening)
        parts = [part.strip() for part in (rest if lead else source).split("&")]
        wanted = tuple(self._phrase(part, 0) for part in parts if not part.startswith("!"))
        unwanted = tuple(self._phrase(part[1:], 0) for part in parts if part.startswith("!"))
        if not any(phrase.needs for phrase in wanted):
            raise PatternError("needs at least one word that is not optional")
        for phrase in wanted + unwanted:
            if phrase.gaps > MAX_GAPS:
                raise PatternError(f"has more than {MAX_GAPS} gaps in a row; join parts with &")
            if phrase.source.count(_TARGET) > 1:
                raise PatternError("has more than one {target}")
        return Pattern(wanted, unwanted, lead)

    def _phrase(self, source: str, depth: int) -> Phrase:
        tokens = _TOKEN.findall(source)[::-1]
        phrase = self._choice(tokens, depth)
        if tokens:
            raise PatternError(f"has a {tokens[-1]!r} that nothing opened")
        return phrase

    def _choice(self, tokens: list[str], depth: int) -> Phrase:
        if depth > MAX_NESTING:
            raise PatternError("is nested too deeply, or a named phrase uses itself")
        branches = [self._sequence(tokens, depth)]
        while tokens and tokens[-1] == "|":
            tokens.pop()
            branches.append(self._sequence(tokens, depth))
        return branches[0] if len(branches) == 1 else _either(branches)

    def _sequence(self, tokens: list[str], depth: int) -> Phrase:
        parts = []
        while tokens and tokens[-1] not in "|)]}":
            parts.append(_words(tokens) if _is_word(tokens[-1]) else self._part(tokens, depth))
        if not parts:
            raise PatternError("has an empty part")
        if len(parts) == 1:
            return parts[0]
        source = "".join(part.source for part in parts)
        if len(source) > MAX_REGEX:
            raise PatternError("is too long")
        needs = tuple(group for part in parts for group in part.needs)
        return Phrase(source, needs, sum(part.gaps for part in parts))

    def _part(self, tokens: list[str], depth: int) -> Phrase:
        token = tokens.pop()
        if token in _GAPS:
            return Phrase(_GAPS[token], gaps=1)
        if token in _SYMBOLS:
            return Phrase(_SYMBOLS[token])
        if token == "~":
            if not tokens or not (_is_word(tokens[-1]) or tokens[-1][0] in "(<"):
                raise PatternError("needs a word or a group after '~'")
            barred = _words([tokens.pop()]) if _is_word(tokens[-1]) else self._part(tokens, depth)
            return Phrase(f"(?!{barred.source})", gaps=barred.gaps)
        if token.startswith("<") and token.endswith(">"):
            return self._look_up(token[1:-1], depth)
        if token not in _CLOSERS:
            raise PatternError(f"cannot hold {token!r}: punctuation is ignored, so leave it out")
        inner = self._choice(tokens, depth + 1)
        if not tokens or tokens.pop() != _CLOSERS[token]:
            raise PatternError(f"has a {token!r} that is never closed")
        if token == "[":
            return Phrase(f"(?:{inner.source})?", gaps=inner.gaps)
        return (
            inner if token == "(" else Phrase(f"{_TARGET}{inner.source})", inner.needs, inner.gaps)
        )

    def _look_up(self, name: str, depth: int) -> Phrase:
        if name not in self._vocabulary:
            if f"<{name}>" in _SIDES:
                return Phrase(_SIDES[f"<{name}>"])
            if f"<{name}>" in _LEADS:
                raise PatternError(f"can hold <{name}> only as its first word")
            raise PatternError(
                f"uses the unknown phrase <{name}>.{suggestion(name, self._vocabulary)}"
            )
        if name not in self._named:
            self._named[name] = self._phrase(self._vocabulary[name], depth + 1)
        return self._named[name]


@lru_cache(maxsize=8192)
def _compiled(source: str) -> re.Pattern[str]:
    """Rules share many phrases, and more of them than the cache of ``re`` holds."""
    return re.compile(" " + source)


def _is_word(token: str) -> bool:
    return token[0].isalnum() or token in "%$;"


def _words(tokens: list[str]) -> Phrase:
    """Take a run of plain words, up to and with one that ends in a star."""
    run = [tokens.pop()]
    while tokens and _is_word(tokens[-1]) and not run[-1].endswith("*"):
        run.append(tokens.pop())
    literal = words_of(" ".join(run))
    if not literal.strip():
        raise PatternError(f"cannot hold {run[0]!r}: only Latin letters are matched")
    source = literal[1:].replace("$", r"\$")
    if run[-1].endswith("*"):
        return Phrase(source[:-1] + "[^ ]* ", ((literal[:-1],),), is_plain=True)
    return Phrase(source, ((literal,),), is_plain=True)


def _either(branches: Sequence[Phrase]) -> Phrase:
    source = "(?:" + "|".join(branch.source for branch in branches) + ")"
    gaps = max(branch.gaps for branch in branches)
    if len(source) > MAX_REGEX:
        raise PatternError("is too long")
    if not all(branch.needs for branch in branches):
        return Phrase(source, gaps=gaps)
    is_plain = all(branch.is_plain for branch in branches)
    # Whichever branch matches holds its rarest group, and its next rarest if it has one.
    ranked = [sorted(branch.needs, key=_rarity, reverse=True)[:2] for branch in branches]
    needs = dict.fromkeys(
        tuple(dict.fromkeys(word for groups in ranked for word in groups[rank])) for rank in (0, -1)
    )
    return Phrase(source, tuple(needs), gaps, is_plain, tuple(branches))


def _rarity(group: Literals) -> int:
    """Longer literals are rarer, and a group is as common as its commonest."""
    return min(map(len, group))
