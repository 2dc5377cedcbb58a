"""The matters that a trainer draws from. None of them is ever held out."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from playbook_legal.episode import Episode, open_episode
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter, discover_matter_dirs, load_matter
from playbook_legal.matter.lookup import matter_folder
from playbook_legal.matter.package import SPEC_FILE
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.schema import load_yaml

_KEPT = 64
"""The rollouts of a group play one matter, which is then read only once."""


def refuse_held_out(spec: MatterSpec, source: object = None) -> None:
    if spec.provenance.held_out:
        place = source or spec.matter_id
        raise PlaybookError(f"{place}: is held-out, and training on it would spoil the split")


class TrainingMatters:
    """Matters by number: the generator's without end, or those of a folder over and over."""

    def __init__(
        self, difficulty: str | Sequence[str] | None = None, folder: str | Path | None = None
    ) -> None:
        if difficulty and folder is not None:
            raise PlaybookError("give a difficulty or a folder of matters, not both")
        self._generator = Generator(TRAINING_SECRET, difficulty=difficulty or "starter")
        self.folders = [] if folder is None else _checked(matter_folder(Path(folder)))
        self._matter = lru_cache(_KEPT)(self._load)

    def open(self, number: int) -> Episode:
        """A new environment for one matter. Reset it before the first step."""
        if type(number) is not int or number < 0:
            raise PlaybookError(f"a matter's number is a whole number from 0, not {number!r:.40}")
        return open_episode(self._matter(number % len(self.folders) if self.folders else number))

    def _load(self, number: int) -> Matter:
        if self.folders:
            return load_matter(self.folders[number])
        return self._generator.package(number).load()


def _checked(root: Path) -> list[Path]:
    """A marked matter stops the training before it starts, not when its turn comes."""
    if not (folders := discover_matter_dirs(root)):
        raise PlaybookError(f"{root}: {'holds no matters' if root.is_dir() else 'is not a folder'}")
    for folder in folders:
        refuse_held_out(load_yaml(folder / SPEC_FILE, MatterSpec), folder)
    return folders
