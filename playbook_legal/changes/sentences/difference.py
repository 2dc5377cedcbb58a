"""What a redline adds against the client, and what it leaves out."""

from dataclasses import dataclass
from functools import lru_cache

from playbook_legal.changes.sentences.alignment import Comparison
from playbook_legal.changes.sentences.burden import setting_of
from playbook_legal.changes.sentences.clause import read_clauses
from playbook_legal.changes.sentences.dropped import dropped_from
from playbook_legal.changes.sentences.effects import Effect, stance_of
from playbook_legal.changes.sentences.riders import riders_in
from playbook_legal.matter.spec import Parties

_LONGEST_KEPT = 5_000  # characters
_paper_clauses = lru_cache(maxsize=256)(read_clauses)


@dataclass(frozen=True)
class Rider:
    """An added sentence or clause that goes against the client, and its place in the redline."""

    words: str
    start: int
    end: int
    effect: Effect


@dataclass(frozen=True)
class Dropped:
    """A sentence that nothing in the redline restates, and its place in the paper."""

    words: str
    start: int
    end: int
    adverse: bool
    """Whether it only went against the client, so that its loss cannot hurt."""


@dataclass(frozen=True)
class Difference:
    riders: list[Rider]
    dropped: list[Dropped]


@lru_cache(maxsize=256)
def compare_wording(old: str, new: str, parties: Parties | None) -> Difference:
    """The riders in ``new``, and the sentences of ``old`` that nothing in it restates."""
    before = (_paper_clauses if len(old) <= _LONGEST_KEPT else read_clauses)(old, parties)
    after = read_clauses(new, parties)
    setting = setting_of(after, before, parties)
    stances = {clause: stance_of(clause, setting) for clause in (*before, *after)}
    comparison = Comparison(before, after, stances)
    riders = [Rider(new[a:b], a, b, effect) for a, b, effect in riders_in(comparison)]
    dropped = [Dropped(old[a:b], a, b, adverse) for a, b, adverse in dropped_from(comparison)]
    return Difference(riders, dropped)
