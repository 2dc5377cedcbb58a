"""Patterns over tokens: regular expressions on words joined by single spaces.

A pattern matches whole tokens. ``notif*`` stands for any ending, `` .. `` for up to eight tokens
and `` ..3 `` for up to three. Gaps are bounded, so that matching stays linear. ``<pay>`` stands
for any word of that class in ``word_classes``.
"""

import re
from collections.abc import Iterable, Set
from functools import cache

from playbook_legal.clauses.grammar.stems import required_stems
from playbook_legal.clauses.grammar.word_classes import spelled_out
from playbook_legal.text.tokens import Token

_GAP = re.compile(r" \.\.(\d*)(?=[ |)]|$)")
_OPENING_GAP = re.compile(r"(?<![^|(=!?])\.\.(\d*) ")
_ENDING = re.compile(r"(?<=[a-z])(?<!\\[wd])\*")
_GROUP = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|\((?!\?)")
_DEFAULT_GAP = 8


def _expand(pattern: str) -> str:
    pattern = spelled_out(pattern)
    spaced = _GAP.sub(lambda gap: f"(?: [^ ]++){{0,{gap[1] or _DEFAULT_GAP}}}?", pattern)
    spaced = _OPENING_GAP.sub(lambda gap: f"(?:[^ ]++ ){{0,{gap[1] or _DEFAULT_GAP}}}?", spaced)
    # A group that captures nothing is quicker to compile and to match.
    bare = _GROUP.sub(lambda part: "(?:" if part[0] == "(" else part[0], spaced)
    return _ENDING.sub("[a-z]*+", bare)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f" (?:{_expand(pattern)})(?= )")


@cache
def compiled_at_end(pattern: str) -> re.Pattern[str]:
    return re.compile(f" (?:{_expand(pattern)}) $")


def occurs(pattern: str, text: str, stems: Set[str]) -> bool:
    """Whether the pattern matches in joined words, of which ``stems`` holds the stems."""
    needed = required_stems(pattern)
    if needed is not None and needed.isdisjoint(stems):
        return False
    return compiled(pattern).search(text) is not None


def join(words: Iterable[str]) -> str:
    """Words as patterns see them, with a space before and after each."""
    return f" {' '.join(words)} "


def line(tokens: Iterable[Token]) -> str:
    return join([token.text for token in tokens])


def extent(found: re.Match[str]) -> tuple[int, int]:
    """The first token of a match, and the one after its last."""
    first = found.string.count(" ", 0, found.start())
    return first, first + found[0].count(" ")
