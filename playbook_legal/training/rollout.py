"""One rollout, for a trainer that runs the model's loop and passes on its tool calls."""

from collections.abc import Mapping
from typing import Any

from playbook_legal.agents.tool_session import ToolSession
from playbook_legal.training.reward import REFUSED_ACTION, training_reward


class Rollout(ToolSession):
    received = 0
    """Calls, with any that came after the end."""

    def call(self, name: str, arguments: Mapping[str, Any] | None) -> tuple[str, bool]:
        self.received += 1
        return super().call(name, arguments)

    @property
    def reward(self) -> float:
        return training_reward(self.env)

    @property
    def score(self) -> float:
        return self.env.episode_result()["normalized_score"]


def with_lost_calls(reward: float, made: int, received: int) -> float:
    """A trainer answers an unknown tool or unreadable arguments itself. They are junk too."""
    return round(reward - REFUSED_ACTION * max(made - received, 0), 6)
