"""What the other side makes of a markup on any clause, so that the reply singles none out."""

from collections.abc import Iterable
from functools import cached_property

from playbook_legal.changes.change import Change
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.counterparty import Stance
from playbook_legal.text import Sentence, all_sentences, content_stems, stem
from playbook_legal.text.figures import Figure, figures_in, magnitude

_LEAST_VAST_SUM, _TIMES_THEIR_LARGEST = 50_000_000, 3
_OF_ANY_CLAUSE = frozenset(
    map(stem, "party parties agreement contract section reasonable reasonably act".split())
)


class Sums:
    def __init__(self, matter: Matter) -> None:
        stances = matter.counterparty.stances if matter.counterparty else []
        offered = (size for s in stances for g in s.gives for _, size in _sums_in(g.text))
        self._most = max(_TIMES_THEIR_LARGEST * max(offered, default=0), _LEAST_VAST_SUM)
        self._paper = [matter.documents[id].text for id in matter.paper]

    @cached_property
    def _known(self) -> set[int]:
        return {size for text in self._paper for _, size in _sums_in(text)}

    def vast_in(self, wording: str) -> list[str]:
        """New sums that are out of all proportion to the deal, whatever they are for."""
        return [
            wording[figure.start : figure.end]
            for figure, size in _sums_in(wording)
            if size > self._most and size not in self._known
        ]


def keeps_the_paper(change: Change) -> bool:
    said = {tuple(sentence.words) for sentence in change.sentences}
    old = all_sentences(change.old_text)
    return bool(old) and all(tuple(sentence.words) in said for sentence in old)


def is_beside_the_point(matter: Matter, stance: Stance | None, change: Change) -> bool:
    """Whether it neither cuts the clause down nor adds a word on the clause's subject."""
    old = all_sentences(change.old_text)
    known = {tuple(sentence.words) for sentence in old}
    added = [sentence for sentence in change.sentences if tuple(sentence.words) not in known]
    is_cut = len(added) < len(change.sentences) and not keeps_the_paper(change)
    if change.struck or is_cut or any(figures_in(sentence.text) for sentence in added):
        return False
    offered = [s for step in (stance.gives if stance else ()) for s in all_sentences(step.text)]
    names = set(map(stem, matter.derived(Context).sides))
    own = _stems(added) - names - _OF_ANY_CLAUSE
    return own.isdisjoint(_stems([*old, *offered])) if old or offered else not own


def _stems(sentences: Iterable[Sentence]) -> set[str]:
    return {word for sentence in sentences for word in content_stems(sentence.words)}


def _sums_in(text: str) -> list[tuple[Figure, int]]:
    sums = (figure for figure in figures_in(text) if figure.kind in ("money", "number"))
    return [(figure, int(magnitude(figure.value) or 0)) for figure in sums]
