"""One bounded retry loop, which sorts every failure by whose it is."""

import random
from collections.abc import Mapping, Sequence
from time import sleep
from typing import TYPE_CHECKING, Any

from playbook_legal.chat.apis import Answer, Api, ChatCompletions, Responses, assistant_message
from playbook_legal.chat.calls import calls_in_text, flat_function, looks_like_call, read_calls
from playbook_legal.chat.errors import (
    ChatError,
    ConfigurationError,
    ContentFiltered,
    ContextOverflow,
    ProviderError,
    QuotaError,
)
from playbook_legal.chat.failures import Failure
from playbook_legal.chat.parameters import Parameters, without
from playbook_legal.chat.reply import Call, Message, Reply, Usage
from playbook_legal.chat.settings import ChatSettings, public_url
from playbook_legal.chat.transport import Transport

if TYPE_CHECKING:
    from openai import OpenAI

LONGEST_BACKOFF = 30.0
LONGEST_RETRY_AFTER = 300.0
_MALFORMED = "The server could not parse the tool call, so it was not run. Send it again."


class ChatClient:
    """Synchronous, and safe to share between threads."""

    def __init__(self, settings: ChatSettings, sdk: "OpenAI | None" = None) -> None:
        self.settings = settings
        self._transport = Transport(settings, sdk)
        self._api: Api = ChatCompletions() if settings.api == "chat" else Responses()
        self._parameters = Parameters(settings)
        self._has_answered = False
        self.url = public_url(self._transport.url)

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[Mapping[str, Any]] | None = None,
        *,
        seed: int | None = None,
    ) -> Reply:
        """Get the model's next turn, or raise the ``ChatError`` that says why there is none."""
        functions = [flat_function(tool["function"]) for tool in tools or ()]
        attempts = 0
        while True:
            refused = self._parameters.refused
            values = self._parameters.values(self.settings.seed if seed is None else seed, refused)
            history = without(messages, refused)
            try:
                raw = self._transport.send(self._api.body(history, functions, values))
                reply = self._reply(raw, functions, len(messages), values)
            except Failure as failure:
                if failure.details.get("code") == "tool_use_failed":
                    reply = _malformed(failure)
                elif final := self._final_error(failure):
                    raise final from None
                elif self._parameters.learn(failure, values, history):
                    continue
                else:
                    attempts += 1
                    self._wait_or_give_up(failure, attempts, messages)
                    continue
            self._has_answered = True
            return reply.model_copy(update={"adjustments": self._parameters.adjustments(refused)})

    def _reply(
        self, raw: dict[str, Any], functions: Sequence[Message], turn: int, sent: Message
    ) -> Reply:
        answer = self._api.answer(raw)
        schemas = {function["name"]: function["parameters"] for function in functions}
        repairs: list[str] = []
        if functions and not answer.calls:
            in_text = calls_in_text(answer.content, schemas)
            if in_text and self.settings.parse_text_calls:
                answer.calls, answer.content = in_text, ""
                repairs.append("call_parsed_from_text")
            elif in_text or looks_like_call(answer.content):
                repairs.append("call_left_in_text")
        cut_short = answer.cut_short or _reached_limit(answer, sent)
        calls = read_calls(answer.calls, schemas, turn, cut_short, repairs)
        return Reply(
            content=answer.content,
            calls=calls,
            usage=answer.usage,
            cut_short=cut_short,
            raw=raw,
            message=assistant_message(answer, calls),
            repairs=repairs,
        )

    def _final_error(self, failure: Failure) -> ChatError | None:
        """The error to raise where no retry and no change of parameters could help."""
        said = self._describe(failure)
        if failure.out_of_quota:
            return QuotaError(f"the quota is exhausted: {said}")
        if failure.overflowed:
            return ContextOverflow(f"the context is full: {said}", failure.excess)
        if failure.filtered:
            return ContentFiltered(f"filtered: {said}")
        if failure.unreachable and not self._has_answered:
            return ConfigurationError(f"{said}; check --base-url and that the server is running")
        if failure.advice and not any(map(failure.names, ("temperature", "seed", "max_tokens"))):
            return ConfigurationError(f"{said}; {failure.advice}")
        return None

    def _wait_or_give_up(self, failure: Failure, attempts: int, sent: Sequence[Message]) -> None:
        said = self._describe(failure)
        if not failure.transient:
            # A server that has taken no request yet refuses the settings, not this conversation.
            worked = self._has_answered or any(m["role"] == "assistant" for m in sent)
            raise (ProviderError if worked else ConfigurationError)(said) from None
        if attempts > self.settings.retries:
            raise ProviderError(f"{said} (attempts: {attempts})") from None
        if failure.retry_after is not None and failure.retry_after > LONGEST_RETRY_AFTER:
            raise QuotaError(f"asked to wait {failure.retry_after:.0f} s: {said}") from None
        backoff = min(self.settings.backoff * 2 ** min(attempts - 1, 20), LONGEST_BACKOFF)
        # The jitter keeps episodes that failed together from coming back together.
        wait = backoff * random.uniform(0.5, 1)
        sleep(wait if failure.retry_after is None else max(0.0, failure.retry_after))

    def _describe(self, failure: Failure) -> str:
        status = f" answered {failure.status}" if failure.status else ""
        return f"{self.url}{status}: {failure.message[:400]}"


def _reached_limit(answer: Answer, sent: Message) -> bool:
    """Some servers report a finished call where the limit ended the reply."""
    limit = sent.get("max_tokens") or sent.get("max_completion_tokens")
    return isinstance(limit, int) and (answer.usage.completion_tokens or 0) >= limit


def _malformed(failure: Failure) -> Reply:
    """The model's own broken call, which the server reported as a bad request."""
    text = str(failure.details.get("failed_generation") or "")
    call = Call(id="malformed", name="malformed_call", arguments={}, problem=_MALFORMED)
    return Reply(
        content=text,
        calls=[call],
        usage=Usage(),
        raw={"error": failure.details},
        message=assistant_message(Answer(text, [{}], Usage(), cut_short=False), [call]),
        repairs=["call_malformed"],
    )
