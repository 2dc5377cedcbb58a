"""Figures that new wording replaces where they stand. These are read from the difference alone."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from playbook_legal.clauses import sentences
from playbook_legal.clauses.grammar import parse
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.text import Sentence, content_stems
from playbook_legal.text.figures import Figure, compare_figures, figures_in
from playbook_legal.text.words import MARKS

_SLOT = "ꟷ"
"""A letter that stands in for a figure."""
_IDLE = MARKS | {"a", "an", "the"}
_DUTY = {"shall": "must", "will": "must"}
_PERMITS = frozenset("may can entitled option discretion endeavor endeavour efforts aim".split())
_FLOOR = re.compile(r"\b(?:least|minimum|(?:less|fewer|earlier|sooner) than)\b")
_CEILING = re.compile(r"\b(?:most|maximum|up to|(?:more|later|longer) than)\b")
_DEADLINE = re.compile(r"\b(?:before|by|within)$")
_CLOSING_IF = re.compile(r" if [^,;:]{1,300}$")
_JOINTLY = re.compile(r"(?:^|\|)\|(?:and|or|nor)\|(?:\||$)")
"""Two parties, each left blank, that are named together."""
_LEAST_SHARED = 0.4
_MOST_SENTENCES = 200


class Swap(NamedTuple):
    old: Figure
    """With its place in the paper's wording."""
    new: Figure
    exact: bool
    """Whether nothing else in its sentence changed. Otherwise the sentence was reworded."""


class _Line:
    """One sentence, with its figures taken out."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.figures = [
            f._replace(start=start + f.start, end=start + f.end)
            for f in figures_in(text[start:end])
        ]
        edges = [start, *(at for f in self.figures for at in (f.start, f.end)), end]
        between = (text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
        self.sentence = Sentence(f" {_SLOT} ".join(between))
        words = (_DUTY.get(word, word) for word in self.sentence.words if word not in _IDLE)
        self.frame = " ".join(words).lstrip("0123456789. ")
        self.lead = list(takewhile(_SLOT.__ne__, self.sentence.words))
        self.stems = set(content_stems(self.sentence.words)) - {_SLOT}

    def unconditional(self) -> list[Figure]:
        """A figure within a closing "if" says when the sentence applies, and sets no term."""
        condition = _CLOSING_IF.search(" ".join(self.sentence.words))
        return self.figures[: len(self.figures) - (condition[0].count(_SLOT) if condition else 0)]


def swaps_between(matter: Matter, old: str, new: str) -> list[Swap]:
    olds, news = _lines(old), _lines(new)
    unmatched: dict[str, list[_Line]] = {}
    for line in news:
        unmatched.setdefault(line.frame, []).append(line)
    swaps, reworded = [], []
    for line in olds:
        if twins := unmatched.get(line.frame):
            pairs = zip(line.figures, twins.pop(0).figures, strict=False)
            swaps += [Swap(a, b, True) for a, b in pairs if a.kind == b.kind and a.value != b.value]
        else:
            reworded.append(line)
    others = [line for lines in unmatched.values() for line in lines]
    if max(len(reworded), len(others)) <= _MOST_SENTENCES:
        swaps += [swap for line in reworded for swap in _reworded(matter, line, reworded, others)]
    # An added sentence with another figure of the kind may be the one that counts.
    used = {swap.new for swap in swaps}
    known = {figure.value for line in olds for figure in line.figures}
    terms = [figure for line in others for figure in line.unconditional()]
    rivals = [f for f in terms if f not in used and f.value not in known]
    taken_back = {f.value for f in terms if f not in used}
    is_unchanged = differ_only_in_figures(old, new)
    return [
        swap
        for swap in swaps
        if swap.old.value not in taken_back
        and (is_unchanged or _is_live(matter, new, swap.new) or not _is_live(matter, old, swap.old))
        and not any(f.kind == swap.new.kind and f.value != swap.new.value for f in rivals)
    ]


def differ_only_in_figures(old: str, new: str) -> bool:
    return [line.frame for line in _all_lines(old)] == [line.frame for line in _all_lines(new)]


def turns_round(matter: Matter, old: str, new: str) -> bool:
    """Whether a sentence has a new figure, and has only been moved to the other party besides."""
    sides = matter.derived(Context).sides

    def cast(line: _Line) -> tuple[list[str], list[str]]:
        words = line.frame.split()
        return ["" if w in sides else w for w in words], [sides[w] for w in words if w in sides]

    olds, news = (_lines(text)[:_MOST_SENTENCES] for text in (old, new))
    kept = {line.frame for line in news}
    gone = {tuple(cast(line)[0]): line for line in olds if line.frame not in kept}
    for line in news:
        frame, parties = cast(line)
        was = gone.get(tuple(frame))
        if was and parties != cast(was)[1] and not _JOINTLY.search("|".join(frame)):
            return [f.value for f in was.figures] != [f.value for f in line.figures]
    return False


def _is_live(matter: Matter, text: str, figure: Figure) -> bool:
    """Whether the figure's statement has effect: not struck, denied, hedged or withdrawn."""
    statements = parse(text, matter.parties).statements
    for index, statement in enumerate(statements):
        if any(t.start < figure.end and figure.start < t.end for t in statement.tokens):
            return not (statement.hedged or any(later.withdraws for later in statements[index:]))
    return False


@lru_cache(maxsize=256)
def _all_lines(text: str) -> tuple[_Line, ...]:
    return tuple(_Line(text, start, end) for start, end in sentences(text))


def _lines(text: str) -> list[_Line]:
    return [line for line in _all_lines(text) if line.figures and _SLOT in line.sentence.words]


def _reworded(
    matter: Matter, line: _Line, olds: Sequence[_Line], news: Sequence[_Line]
) -> list[Swap]:
    """One figure of a kind has gone and one has come, in a sentence to the same effect."""
    twin = max(news, key=lambda other: len(line.stems & other.stems), default=None)
    if twin is None or _effect(matter, line) != _effect(matter, twin):
        return []
    if len(line.stems & twin.stems) < _LEAST_SHARED * min(len(line.stems), len(twin.stems)):
        return []
    before = {figure.value for old in olds for figure in old.figures}
    after = {figure.value for figure in twin.figures}
    swaps = []
    for kind in dict.fromkeys(figure.kind for figure in line.figures):
        gone = [f for f in line.figures if f.kind == kind and f.value not in after]
        come = [f for f in twin.figures if f.kind == kind and f.value not in before]
        if len({f.value for f in gone}) == len({f.value for f in come}) == 1:
            # "At least" agrees with a figure that grows, and undoes one that shrinks.
            bounds = (
                0,
                _bound(line) or _deadline(line),
                compare_figures(come[0].value, gone[0].value),
            )
            swaps += [Swap(f, come[0], False) for f in gone if _bound(twin) in bounds]
    return swaps


def _effect(matter: Matter, line: _Line) -> tuple[bool, bool, str | None]:
    """Whether it denies, whether it only permits, and which party it names first."""
    sentence, sides, lead = line.sentence, matter.derived(Context).sides, line.lead
    denies = sentence.negated[len(lead)] != ("exceed" in lead or "beyond" in lead)
    first = next((sides[word] for word in sentence.words if word in sides), None)
    own = takewhile(lambda word: word not in (";", "provided"), sentence.words[len(lead) :])
    return denies, not _PERMITS.isdisjoint([*lead, *own]), first


def _bound(line: _Line) -> int:
    """1 where its figure is a floor, and -1 where it is a ceiling."""
    said = " ".join(line.lead[-5:])
    return bool(_FLOOR.search(said)) - bool(_CEILING.search(said))


def _deadline(line: _Line) -> int:
    """-1 where its figure is a last day, so that "no later than" adds no ceiling."""
    return -bool(_DEADLINE.search(" ".join(line.lead)))
