"""What a trace says about who played: its ``agent``."""

from collections import Counter
from pathlib import Path
from typing import Any

from playbook_legal.chat import Reply, Usage
from playbook_legal.episode import Episode, write_trace
from playbook_legal.schema import StrictModel

# The rest of a server's JSON is ids, clocks and echoes of the request.
_RAW_FIELDS = ("model", "system_fingerprint", "choices", "output", "status", "error")


class Turn(StrictModel):
    """One reply of a model."""

    step: int
    """The first step that it led to; for a reply without a call, the next step."""
    calls: int
    content: str
    raw: dict[str, Any]
    """The reply as the server sent it."""
    usage: Usage
    """With that of the attempts which the server ended."""
    repairs: list[str] = []
    """Each fault of the reply that was mended or noticed."""

    @classmethod
    def of(cls, reply: Reply, step: int, noticed: list[str]) -> "Turn":
        return cls(
            step=step,
            calls=len(reply.calls),
            content=reply.content,
            raw={name: reply.raw[name] for name in _RAW_FIELDS if reply.raw.get(name) is not None},
            usage=reply.billed,
            repairs=[*reply.repairs, *noticed],
        )


class AgentRecord(StrictModel):
    runner: str
    model: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    split: str | None = None
    settings: str | None = None
    """A digest of the run's settings, which ties the trace to its scorecard."""
    system_prompt: str | None = None
    adjustments: list[str] = []
    """Each setting that was not sent as it was given."""
    context_overflows: int = 0
    replies: list[Turn] = []

    @property
    def protocol_failures(self) -> int:
        """The replies that held no tool call."""
        return sum(not turn.calls for turn in self.replies)

    @property
    def usage(self) -> Usage:
        """Unknown where the agent is not a model that we called."""
        return Usage.total(turn.usage for turn in self.replies) if self.replies else Usage()

    @property
    def served_models(self) -> list[str]:
        """What the server said had answered, which may be a dated version of the model."""
        names = (turn.raw.get("model") for turn in self.replies)
        return sorted({name[:200] for name in names if name and isinstance(name, str)})

    @property
    def repairs(self) -> dict[str, int]:
        counts = Counter(repair for turn in self.replies for repair in turn.repairs)
        return dict(sorted(counts.items()))


def result_of(env: Episode, agent: AgentRecord) -> dict[str, Any]:
    """The episode's result, with what only the runner knows."""
    counts = {"protocol_failures": agent.protocol_failures, "usage": agent.usage.model_dump()}
    return {**env.episode_result(), **counts, "context_overflows": agent.context_overflows}


def trace_of(env: Episode, agent: AgentRecord) -> dict[str, Any]:
    return {**env.trace, "agent": agent.model_dump(mode="json", exclude_none=True)}


def save_trace(path: Path, env: Episode, agent: AgentRecord) -> None:
    write_trace(path, trace_of(env, agent))
