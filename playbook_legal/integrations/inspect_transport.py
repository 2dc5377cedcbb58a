"""Inspect's model as a transport for our client, so that the runner's code judges each reply."""

from dataclasses import replace
from typing import Any

from anyio import from_thread
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    Model,
    ModelCall,
    ModelOutput,
)
from inspect_ai.solver import Generate, TaskState
from inspect_ai.tool import Tool, ToolCall, ToolDef, ToolParams
from inspect_ai.util import LimitExceededError

from playbook_legal.chat import Message
from playbook_legal.chat.failures import Failure, read_failure
from playbook_legal.chat.transport import compact_json, parse_storable, retry_after
from playbook_legal.integrations.inspect_secrets import hide_echoes, secrets_of


class SampleCompleted(Exception):
    """Inspect has ended the sample."""


class InspectTransport:
    """Used from a worker thread; each request runs on Inspect's event loop."""

    def __init__(self, model: Model, state: TaskState, generate: Generate, timeout: int) -> None:
        self.url = str(model)
        self.secrets = secrets_of(model)
        # The provider's SDK would ask again after a broken call, before we saw it.
        if (sdk := getattr(model.api, "client", None)) and hasattr(sdk, "max_retries"):
            sdk.max_retries = 0
            hide_echoes(sdk, self.secrets)
        self._state, self._generate, self._timeout = state, generate, timeout
        self._replies: dict[int, ChatMessageAssistant] = {}
        """By their place in the conversation, with the reasoning that a provider wants back."""

    def send(self, body: dict[str, Any]) -> dict[str, Any]:
        return from_thread.run(self._send, body)

    async def _send(self, body: dict[str, Any]) -> dict[str, Any]:
        state = self._state
        if state.completed:
            raise SampleCompleted
        state.messages = self._messages(body["messages"])
        state.tools = [_tool(tool["function"]) for tool in body["tools"]]
        given = {name: body[name] for name in ("seed", "temperature", "max_tokens") if name in body}
        try:
            await self._generate(
                state, tool_calls="none", max_retries=0, attempt_timeout=self._timeout, **given
            )
        except LimitExceededError:
            raise
        except Exception as error:  # Each of Inspect's providers raises its own.
            raise _failure(error) from None
        output, call = state.output, _last_call()
        if output.stop_reason == "model_length" or (call and call.error):
            # Inspect turns some refused requests into replies.
            raise Failure(400, f"{output.stop_reason}: {output.completion}")
        self._replies[len(body["messages"])] = output.message
        return _as_completion(output, (call and call.response) or {})

    def _messages(self, messages: list[Message]) -> list[ChatMessage]:
        converted: list[ChatMessage] = []
        names: dict[str, str] = {}
        for place, message in enumerate(messages):
            role, content = message["role"], message["content"]
            if role == "assistant":
                converted.append(_assistant(message, self._replies.get(place)))
                names |= {c["id"]: c["function"]["name"] for c in message.get("tool_calls", ())}
            elif role == "tool":
                id = message["tool_call_id"]
                converted.append(
                    ChatMessageTool(content=content, tool_call_id=id, function=names[id])
                )
            else:
                kind = ChatMessageSystem if role == "system" else ChatMessageUser
                converted.append(kind(content=content))
        return converted


def _assistant(message: Message, reply: ChatMessageAssistant | None) -> ChatMessageAssistant:
    """Inspect's own message, with the calls as the runner replays them."""
    reply = reply or ChatMessageAssistant(content=message["content"])
    made, calls = iter(reply.tool_calls or ()), []
    for call in message.get("tool_calls", ()):
        name, arguments = call["function"]["name"], parse_storable(call["function"]["arguments"])
        first = next(made, ToolCall("", "", {}))
        calls.append(replace(first, id=call["id"], function=name, arguments=arguments))
    content = reply.content or message["content"]
    return reply.model_copy(update={"content": content, "tool_calls": calls or None})


def _as_completion(output: ModelOutput, response: dict[str, Any]) -> dict[str, Any]:
    """In the Chat Completions format, with the server's own ending where Inspect kept it."""
    calls = [
        {"id": c.id, "name": c.function, "arguments": c.parse_error or compact_json(c.arguments)}
        for c in output.message.tool_calls or ()
    ]
    message = {"role": "assistant", "content": output.message.text, "tool_calls": calls}
    choice = {"message": message, "finish_reason": output.stop_reason}
    if first := next(iter(response.get("choices") or ()), None):
        choice |= {
            k: first[k] for k in ("finish_reason", "native_finish_reason", "error") if k in first
        }
    elif response.get("status") and "output" in response:
        reason = (response.get("incomplete_details") or {}).get("reason")
        choice["finish_reason"] = reason or response["status"]
    raw: dict[str, Any] = {"model": output.model, "choices": [choice]}
    if usage := output.usage:
        cached = usage.input_tokens_cache_read
        raw["usage"] = {
            "prompt_tokens": usage.input_tokens
            + (cached or 0)
            + (usage.input_tokens_cache_write or 0),
            "completion_tokens": usage.output_tokens,
            "total_tokens": usage.total_tokens,
            "reasoning_tokens": usage.reasoning_tokens,
            "cached_tokens": cached,
        }
    return raw


def _last_call() -> ModelCall | None:
    events = reversed(transcript().history.recent_events(20))
    return next((event.call for event in events if isinstance(event, ModelEvent)), None)


def _failure(error: BaseException) -> Failure:
    """Inspect wraps a provider's error, and its wrapping quotes the request."""
    while getattr(error, "body", None) is None and error.__cause__:
        error = error.__cause__
    said = getattr(error, "body", None) or f"{type(error).__name__}: {error}"
    failure = read_failure(getattr(error, "status_code", None), said)
    failure.retry_after = retry_after(getattr(getattr(error, "response", None), "headers", {}))
    return failure


def _tool(function: Message) -> Tool:
    async def execute(**kwargs: Any) -> str:
        raise NotImplementedError("the runner plays each call itself")

    parameters = ToolParams.model_validate(function["parameters"])
    for field, parameter in parameters.properties.items():
        parameter.description = parameter.description or field  # Inspect insists on one.
    return ToolDef(
        execute, function["name"], function["description"], parameters=parameters
    ).as_tool()
