"""The word stems that a pattern cannot match without, so that most searches never start."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain

from playbook_legal.clauses.grammar.lexicon import FUNCTION_WORDS
from playbook_legal.clauses.grammar.word_classes import spelled_out

_LONG, _SHORT = 4, 3
_COMMON = {
    f"{word} "[:_LONG] for word in FUNCTION_WORDS | {"PARTY", "may", "not", ",", "agreement"}
}
_COMMON_COST = 100
_PIECES = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|[()| ]|[^\\\[()| ]+")
_WORD = re.compile(r"(?:\\[?(){}\[\]]|[\w',:;/→●-])*")

Stems = frozenset[str]
_QUOTED = re.compile(r"\\.|\[(?:\\.|[^\]])*\]")


@lru_cache(maxsize=50_000)
def _stems_of_word(word: str) -> tuple[str, str]:
    return f"{word} "[:_LONG], word[:_SHORT]


def stems_of(words: Iterable[str]) -> Stems:
    return frozenset(chain.from_iterable(map(_stems_of_word, words)))


def stem_of_start(start: str) -> str:
    """The stem of any text that starts so, or "" where the start is too short to tell."""
    word, space, _ = start.partition(" ")
    return f"{word}{space}"[:_LONG] if space or len(word) >= _SHORT else ""


@cache
def required_stems(pattern: str) -> Stems | None:
    """Any text that the pattern matches has one of these; None where nothing is certain."""
    needed = [_rarest(branch) for branch in _split(spelled_out(pattern), "|")]
    return None if None in needed else frozenset().union(*filter(None, needed))


@cache
def _rarest(branch: str) -> Stems | None:
    choices = filter(None, map(_starts, _split(branch, " ")))
    return min(choices, key=lambda s: len(s) + _COMMON_COST * len(s & _COMMON), default=None)


def _split(pattern: str, mark: str) -> list[str]:
    """Split outside all brackets, and not at a space that is optional."""
    parts: list[str] = []
    depth = start = end = 0
    for piece in _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), pattern).split(mark):
        if end and not depth and not piece.startswith("?"):
            parts.append(pattern[start : end - 1])
            start = end
        end += len(piece) + 1
        depth += piece.count("(") - piece.count(")")
    return [*parts, pattern[start:]]


@cache
def _starts(part: str) -> Stems | None:
    """The stems of a part that starts at the start of a word."""
    if not part.startswith("("):
        return _literal(part)
    depth = 0
    for piece in _PIECES.finditer(part):
        depth += (piece[0] == "(") - (piece[0] == ")")
        if not depth:
            break
    inner, rest = part[1 : piece.start()], part[piece.end() :]
    if inner.startswith("?"):  # a look ahead or behind takes no room
        return _starts(rest) if inner.startswith(("?!", "?<", "?=")) else None
    if rest.startswith(("?", "*", "{")):
        skippable = all(choice.endswith(" ") for choice in _split(inner, "|"))
        return _starts(re.sub(r"^(\?|\*|\{[\d,]*\})\??", "", rest)) if skippable else None
    return required_stems(inner) if _ends_word(rest) else None


def _ends_word(rest: str) -> bool:
    return not rest or rest.startswith(("( ", "(?! ", "(?= "))


def _literal(part: str) -> Stems | None:
    found = _WORD.match(part)
    word = found[0] if found else ""
    rest = part[len(word) :]
    if rest.startswith(("?", "{")):
        word = word[:-1]
    word = word.replace("\\", "")
    if word and _ends_word(rest):
        return frozenset({f"{word} "[:_LONG]})
    return frozenset({word[:_LONG]}) if len(word) >= _SHORT else None
