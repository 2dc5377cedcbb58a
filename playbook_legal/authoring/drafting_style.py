"""Wording with ``{this|that}`` choices and ``$names``, and its filling in one drafter's style."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from string import Template

from playbook_legal.authoring.draws import Draws
from playbook_legal.text.numerals import NUMBER_STYLES

_CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")


class DraftingStyle:
    """What holds throughout one document. Each generator draws the ``words`` that it needs."""

    def __init__(self, draws: Draws) -> None:
        self.draws = draws
        self.number_style = draws.pick(NUMBER_STYLES)
        self.words: dict[str, str] = {}

    def fill(self, wording: str, **words: str) -> str:
        chosen = _CHOICE.sub(lambda choice: self.draws.pick(choice[1].split("|")), wording)
        return " ".join(Template(chosen).substitute(self.words, **words).split())


def count_variants(wording: str) -> int:
    return math.prod(choice.count("|") + 1 for choice in _CHOICE.findall(wording))


def variants(wording: str) -> Iterator[str]:
    """The wording with each combination of its ``{this|that}`` choices."""
    parts = _CHOICE.split(wording)
    options: list[Sequence[str]] = [p.split("|") if n % 2 else [p] for n, p in enumerate(parts)]
    return map("".join, itertools.product(*options))
