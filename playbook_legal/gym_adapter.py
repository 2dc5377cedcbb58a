"""The environment with JSON text in both directions."""

import json
from pathlib import Path
from typing import Any

import gymnasium

from playbook_legal.episode import EpisodeResult, open_episode
from playbook_legal.episode.spaces import ActionSpace, TextObservationSpace
from playbook_legal.errors import PlaybookError

__all__ = ["PlaybookGymEnv"]


class PlaybookGymEnv(gymnasium.Env[str, Any]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, matter_dir: str | Path, render_mode: str | None = "ansi") -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise PlaybookError(f"render_mode should be None or 'ansi', not {render_mode!r}")
        self.env = open_episode(matter_dir)
        self.render_mode = render_mode
        self.observation_space = TextObservationSpace()
        self.action_space = ActionSpace()
        self._last = ""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        super().reset(seed=seed)
        observation, info = self.env.reset(seed=seed)
        self._last = json.dumps(observation, ensure_ascii=False)
        return self._last, info

    def step(self, action: Any) -> tuple[str, float, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        self._last = json.dumps(observation, ensure_ascii=False)
        return self._last, reward, terminated, truncated, info

    def render(self) -> Any:
        """The latest observation."""
        return self._last

    def episode_result(self) -> EpisodeResult:
        return self.env.episode_result()
