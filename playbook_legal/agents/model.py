"""A chat model plays an episode with native tool calls."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from playbook_legal.agents.conversation import Conversation, action_of
from playbook_legal.agents.record import AgentRecord, Turn
from playbook_legal.chat import ChatSettings, ContextOverflow, Message, ProviderError, Reply
from playbook_legal.episode import Episode

MAX_NUDGES = 2
_ROOM_FOR_A_CALL = 256
"""Tokens. A model that a limit of this size always cuts off has itself to blame."""


class Model(Protocol):
    """A ``ChatClient``, or something that stands in front of one."""

    settings: ChatSettings

    def complete(
        self, messages: Sequence[Message], tools: Sequence[Mapping[str, Any]], *, seed: int
    ) -> Reply: ...


def play_model(
    env: Episode,
    model: Model,
    prompt: str,
    seed: int = 0,
    max_nudges: int = MAX_NUDGES,
    turns: list[Turn] | None = None,
) -> AgentRecord:
    """Play to the end. What the model broke is scored; what the server broke is raised.

    ``turns`` takes each reply as it comes, so that the caller has them after an error too.
    """
    first, _ = env.reset(seed=seed)
    conversation = Conversation(prompt, first)
    turns = [] if turns is None else turns
    adjustments: set[str] = set()
    steps = silent = overflows = cramped = 0
    tokens_before: int | None = None
    done = False
    while not done:
        try:
            reply = model.complete(conversation.messages, conversation.tools, seed=seed)
        except ContextOverflow as overflow:
            if not turns:
                raise ProviderError(f"the briefing leaves the model no room: {overflow}") from None
            overflows, tokens_before = overflows + 1, None
            if done := not conversation.shrink(overflow.excess):
                env.force_close("context_overflow")
            continue
        turns.append(Turn.of(reply, steps + 1, _truncation(tokens_before, reply)))
        tokens_before = reply.usage.prompt_tokens
        adjustments.update(reply.adjustments)
        conversation.messages.append(reply.message)
        cramped = cramped + 1 if _had_no_room(reply, model.settings) else 0
        silent = 0 if reply.calls else silent + 1
        if done := silent > max_nudges:
            env.force_close("no_tool_call")
        elif silent:
            conversation.nudge()
        for call in reply.calls:
            # A broken call is played as text that is no action: it costs a step and does nothing.
            broken = f"(a call of {call.name} that could not be read)"
            action = broken if call.problem else action_of(call.name, call.arguments)
            observation, _, terminated, truncated, _ = env.step(action)
            steps += 1
            conversation.add_result(call, observation)
            if done := terminated or truncated:
                break
    if cramped >= min(len(turns), MAX_NUDGES + 1):
        raise ProviderError(
            f"the token limit left no room: replies were cut off within {_ROOM_FOR_A_CALL} tokens; "
            "raise --max-tokens, or the server's own limit or context size"
        )
    record = record_of(model.settings, prompt, turns)
    return record.model_copy(
        update={"adjustments": sorted(adjustments), "context_overflows": overflows}
    )


def record_of(settings: ChatSettings, prompt: str, turns: list[Turn]) -> AgentRecord:
    return AgentRecord(
        runner="baseline",
        model=settings.model,
        temperature=settings.temperature,
        max_tokens=settings.max_tokens,
        system_prompt=prompt,
        replies=turns,
    )


def _had_no_room(reply: Reply, settings: ChatSettings) -> bool:
    """The limit may be ours, the server's own, or what the prompt leaves of the context."""
    sizes = (settings.max_tokens, reply.usage.completion_tokens)
    is_small = any(size and size < _ROOM_FOR_A_CALL for size in sizes)
    return reply.cut_short and len(reply.calls) < 2 and is_small


def _truncation(tokens_before: int | None, reply: Reply) -> list[str]:
    """A longer conversation that counts no more tokens was cut by the server, without a word."""
    tokens = reply.usage.prompt_tokens
    return ["prompt_truncated"] if tokens and tokens_before and tokens <= tokens_before else []
