"""A run's matters. There may be thousands, so only a few are in memory at a time."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from playbook_legal.bench.scorecard import MatterEntry
from playbook_legal.episode.tracks import track_of
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter, load_matter

KEPT_OPEN = 64
MATTER_TAGS = ("area", "difficulty", "length")


class Listing(NamedTuple):
    """What a run needs to know of a matter while it is not being played."""

    directory: Path
    entry: MatterEntry
    held_out: bool
    steps: int
    reference_ceiling: float


class Shelf(Mapping[str, Matter]):
    """Matters by id, in order. Threads may share it."""

    def __init__(self, matters: Iterable[Matter] = ()) -> None:
        self.listings: dict[str, Listing] = {}
        self._open: OrderedDict[str, Matter] = OrderedDict()
        self._lock = threading.Lock()
        for matter in matters:
            self.add(matter)

    def add(self, matter: Matter) -> None:
        track_of(matter)  # Refuses one that is unknown.
        spec = matter.spec
        entry = MatterEntry(
            fingerprint=matter.fingerprint,
            track=spec.track,
            area=spec.practice_area,
            difficulty=spec.tags.difficulty,
            length=spec.tags.length,
        )
        self.listings[matter.id] = Listing(
            matter.directory or Path(),
            entry,
            spec.provenance.held_out,
            spec.budgets.steps,
            spec.reference_ceiling,
        )
        if len(self._open) < KEPT_OPEN:
            self._open[matter.id] = matter

    def entries(self, split: str, families: Mapping[str, str | None]) -> dict[str, MatterEntry]:
        """For a scorecard, which holds no word of a held-out matter."""
        hidden = dict.fromkeys(MATTER_TAGS) if split == "held-out" else {}
        return {
            id: self.listings[id].entry.model_copy(update={"family": families.get(id), **hidden})
            for id in self
        }

    def __getitem__(self, id: str) -> Matter:
        listing = self.listings[id]
        with self._lock:
            if id not in self._open:
                matter = load_matter(listing.directory)
                if matter.fingerprint != listing.entry.fingerprint:
                    raise PlaybookError(f"{listing.directory}: was edited while it was in use")
                self._open[id] = matter
            self._open.move_to_end(id)
            if len(self._open) > KEPT_OPEN:
                self._open.popitem(last=False)
            return self._open[id]

    def __contains__(self, id: object) -> bool:
        return id in self.listings

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.listings))

    def __len__(self) -> int:
        return len(self.listings)
