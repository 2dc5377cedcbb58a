"""Matters as a ``verifiers`` taskset. Run as a module, this is one rollout's tool server."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from playbook_legal.agents.conversation import default_prompt
from playbook_legal.errors import PlaybookError, needs_extra
from playbook_legal.training import TrainingMatters
from playbook_legal.training.rollout import Rollout, with_lost_calls

try:
    import verifiers.v1 as vf
    from mcp.types import Tool
except ModuleNotFoundError as error:
    raise PlaybookError(needs_extra("this taskset", "verifiers")) from error

__all__ = ["PlaybookTaskset"]

_matters = lru_cache(64)(TrainingMatters)


class PlaybookData(vf.TaskData):
    """Enough to open the matter in another process, and nothing of its rubric."""

    number: int = 0
    difficulty: str | None = None
    folder: str | None = None
    max_steps: int = 0


class PlaybookState(vf.State):
    calls: list[tuple[str, dict[str, Any]]] = []
    done: bool = False


def _rollout(data: PlaybookData) -> Rollout:
    return Rollout(_matters(data.difficulty, data.folder).open(data.number))


class PlaybookTools(vf.Toolset[vf.ToolsetConfig, PlaybookState]):
    TOOL_PREFIX = None

    async def setup_task(self, task: PlaybookData) -> None:
        self._rollout = _rollout(task)

    @vf.tool
    def play(self, name: str, arguments: dict[str, Any]) -> str:
        text, _ = self._rollout.call(name, arguments)
        self.state.calls.append((name, arguments))
        self.state.done = self._rollout.done
        return text

    def register(self, mcp: Any) -> None:
        """List the matter's own schemas, and send every call to ``play`` for it to judge."""
        super().register(mcp)
        call_registered = mcp.call_tool

        async def list_tools() -> list[Tool]:
            return [
                Tool(name=name, description=tool["description"], input_schema=tool["parameters"])
                for name, tool in self._rollout.tools.items()
            ]

        async def call_tool(name: str, arguments: dict[str, Any], context: Any = None) -> Any:
            return await call_registered("play", {"name": name, "arguments": arguments}, context)

        mcp.list_tools, mcp.call_tool = list_tools, call_tool


class PlaybookTask(vf.Task[PlaybookData, PlaybookState]):
    @classmethod
    def toolsets(cls, config: vf.TaskConfig) -> list[vf.Toolset]:
        return [PlaybookTools(vf.ToolsetConfig())]

    @vf.stop
    async def episode_over(self, trace: vf.Trace) -> bool:
        # A harness answers an unknown tool itself, so the episode's budget would never run out.
        return bool(trace.state.done or len(trace.assistant_messages) >= self.data.max_steps)

    @vf.reward
    async def playbook(self, trace: vf.Trace) -> float:
        rollout = _rollout(self.data)
        for name, arguments in trace.state.calls:
            rollout.call(name, arguments)
        trace.record_metric("score", rollout.score)
        made = sum(len(turn.tool_calls or ()) for turn in trace.assistant_messages)
        return with_lost_calls(rollout.reward, made, rollout.received)


class PlaybookConfig(vf.TasksetConfig):
    difficulty: str | None = None
    """Of generated matters; starter by default."""
    matters: Path | None = None
    """A folder of matters, in place of generated ones."""


class PlaybookTaskset(vf.Taskset[PlaybookTask, PlaybookConfig]):
    def __init__(self, config: PlaybookConfig) -> None:
        super().__init__(config)
        self._folders = _matters(config.difficulty, config.matters).folders
        self.INFINITE = not self._folders

    def load(self) -> Iterator[PlaybookTask]:
        own = (PlaybookData(folder=str(folder.resolve())) for folder in self._folders)
        drawn = (PlaybookData(number=n, difficulty=self.config.difficulty) for n in count())
        for data in own if self._folders else drawn:
            rollout = _rollout(data)
            yield PlaybookTask(data, self.config.task).with_data(
                id=rollout.env.matter.id,
                system_prompt=default_prompt(),
                prompt=rollout.briefing,
                max_steps=rollout.env.max_steps,
            )


if __name__ == "__main__":
    PlaybookTools.run()
