"""A Gymnasium environment that draws a new matter at each reset."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gymnasium.envs.registration import EnvSpec

from playbook_legal.authoring.generator.package import Generator
from playbook_legal.episode import GENERATED_ENVIRONMENT_ID, PlaybookEnv
from playbook_legal.episode.base import Observation

TRAINING_SECRET = "public training split"


class GeneratedEnv(PlaybookEnv):
    """``reset(seed=n)`` opens matter ``n`` of the secret's split.

    The secret is never taken from the process's environment, where a held-out one may be,
    and the wording is always the training pool's.
    """

    unchanging = (*PlaybookEnv.unchanging, "_generator", "package")

    def __init__(
        self,
        secret: str = TRAINING_SECRET,
        difficulty: str | Sequence[str] = "medium",
        length: str = "medium",
        library: str | Path | None = None,
        max_steps: int | None = None,
        render_mode: None = None,
        *,
        documents: int | None = None,
        steps: int | None = None,
    ) -> None:
        dials: dict[str, Any] = {"difficulty": difficulty, "length": length, "library": library}
        dials |= {"documents": documents, "steps": steps}
        self._generator = Generator(secret, **dials)
        self.package = self._generator.package(0)
        """The open matter's files and reference."""
        super().__init__(self.package.load(), max_steps, render_mode)
        self.spec = EnvSpec(
            GENERATED_ENVIRONMENT_ID,
            f"{__name__}:GeneratedEnv",
            kwargs={"secret": secret, **dials, "max_steps": max_steps},
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        # A drawn number becomes the seed, so that the trace says how to get its matter back.
        number = int(self.np_random.integers(2**48)) if seed is None else seed
        self.package = self._generator.package(number)
        self.matter = self.package.load()
        return super().reset(seed=number, options=options)
