"""An episode as a set of tools, for harnesses that run the model's loop themselves."""

from collections.abc import Mapping
from typing import Any

from playbook_legal.agents.conversation import Results, action_of, briefing_of, tools_of
from playbook_legal.episode import Episode

_OVER = "The episode is over, and this call did nothing."


class ToolSession:
    """Gives out only what any agent sees: never a reward, and never the score."""

    def __init__(self, env: Episode, seed: int = 0) -> None:
        first, _ = env.reset(seed=seed)
        self.env, self.done = env, False
        self.briefing = briefing_of(first)
        self.tools = {tool["function"]["name"]: tool["function"] for tool in tools_of(first)}
        self._results = Results(first)

    def call(self, name: str, arguments: Mapping[str, Any] | None) -> tuple[str, bool]:
        """Play one call. Return the text for the agent, and whether it is an error."""
        if self.done:
            return _OVER, True
        observation, _, terminated, truncated, _ = self.env.step(action_of(name, arguments))
        self.done = terminated or truncated
        return self._results.text(observation), "error" in observation["last_result"]

    def close(self) -> None:
        """Score the work as it stands, if the agent did not finish."""
        if not self.done:
            self.done = True
            self.env.force_close("agent_stopped")
