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
    env: Episode, model: Model, prompt: str, seed: int = 0, max_nudges: int = MAX_NUDGES
) -> AgentRecord:
    """Play to the end. What the model broke is scored; what the server broke is raised."""
    first, _ = env.reset(seed=seed)
    conversation = Conversation(prompt, first)
    turns: list[Turn] = []
    adjustments: set[str] = set()
    steps = silent = overflows = 0
    tokens_before: int | None = None
    done = spoke = False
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
        spoke = spoke or not reply.cut_short or len(reply.calls) > 1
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
    if not spoke and (limit := model.settings.max_tokens) and limit < _ROOM_FOR_A_CALL:
        raise ProviderError(f"--max-tokens {limit} left no room: every reply was cut off")
    return AgentRecord(
        runner="baseline",
        model=model.settings.model,
        temperature=model.settings.temperature,
        max_tokens=model.settings.max_tokens,
        system_prompt=prompt,
        adjustments=sorted(adjustments),
        context_overflows=overflows,
        replies=turns,
    )


def _truncation(tokens_before: int | None, reply: Reply) -> list[str]:
    """A longer conversation that counts no more tokens was cut by the server, without a word."""
    tokens = reply.usage.prompt_tokens
    return ["prompt_truncated"] if tokens and tokens_before and tokens <= tokens_before else []
