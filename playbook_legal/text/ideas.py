"""Finding an idea, in any of its wordings."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple

from playbook_legal.text.exclusions import is_ruled_out
from playbook_legal.text.negation import REVERSING
from playbook_legal.text.sentence import Sentence
from playbook_legal.text.words import stem, uninflected, words_of

_MAX_GAP = 2
_COPULAS, _PARTICLES = {"is", "are", "was", "were"}, {"in", "on", "off", "out", "up", "over"}
_MAX_REMEMBERED = 5_000


class Mention(NamedTuple):
    sentence: Sentence
    first: int
    last: int
    own_negation: bool = False
    """Whether the wording holds a negation itself, as ``no cap`` does."""

    @property
    def negated(self) -> bool:
        return self.sentence.negated[self.first if self.own_negation else self.last]

    @property
    def ruled_out(self) -> bool:
        return self.negated if self.own_negation else is_ruled_out(self.sentence, self.last)


class _Word(NamedTuple):
    letters: str
    is_prefix: bool
    uninflected: str = ""
    """Where given, only this word's own forms match, and none that is derived from it."""

    def matches(self, word: str) -> bool:
        if self.uninflected and self.uninflected != uninflected(word):
            return False
        if self.is_prefix:
            return word.startswith(self.letters) or stem(word).startswith(self.letters)
        return stem(word) == self.letters


_Wording = tuple[_Word, ...]


class _Openings(dict[str, tuple[_Wording, ...]]):
    """The wordings that each word can begin, worked out when the word is first met."""

    def __init__(self, wordings: Sequence[_Wording]) -> None:
        self._wordings = wordings

    def __missing__(self, word: str) -> tuple[_Wording, ...]:
        if len(self) > _MAX_REMEMBERED:
            self.clear()
        found = self[word] = tuple(w for w in self._wordings if w[0].matches(word))
        return found


class Idea:
    """Wordings parted by ``|``. Words match by stem, or by their first letters before a ``*``.

    In an ``exact`` idea a shared stem is not enough: "escalated" is no "escalator".
    """

    def __init__(self, source: str, exact: bool = False) -> None:
        wordings = [w for part in source.split("|") if (w := _wording(part, exact))]
        self._openings = _Openings(wordings)
        self._negating = {w for w in wordings if any(word.letters in REVERSING for word in w)}

    def mentions(self, sentences: Sequence[Sentence]) -> Iterator[Mention]:
        opening = self._openings.__getitem__
        for sentence in sentences:
            words = sentence.words
            for index in compress(count(), map(opening, words)):
                for wording in opening(words[index]):
                    if (last := _end_of(wording, words, index)) is not None:
                        yield Mention(sentence, index, last, wording in self._negating)
                        break

    def may_open(self, word: str) -> bool:
        return bool(self._openings[word])

    def is_in(self, sentences: Sequence[Sentence]) -> bool:
        return next(self.mentions(sentences), None) is not None

    def is_affirmed(self, sentences: Sequence[Sentence]) -> bool:
        return any(not mention.negated for mention in self.mentions(sentences))


@lru_cache(maxsize=1024)
def idea(source: str, exact: bool = False) -> Idea:
    return Idea(source, exact)


def _wording(source: str, exact: bool) -> _Wording:
    wording: list[_Word] = []
    for chunk in source.split():
        words = words_of(chunk)
        wording += [_Word(stem(word), False, uninflected(word) * exact) for word in words]
        if words and chunk.endswith("*"):
            wording[-1] = _Word(words[-1], True)
    return tuple(wording)


def _end_of(wording: _Wording, words: list[str], at: int) -> int | None:
    for wanted in wording[1:]:
        for index in range(at + 1, min(at + 2 + _MAX_GAP, len(words))):
            if wanted.matches(words[index]):
                at = index
                break
            # "Call it in" has the wording "call in", and "the call is in" does not.
            if words[index] in ",;:" or (words[index] in _COPULAS and wanted.letters in _PARTICLES):
                return None
        else:
            return None
    return at
