"""One bounded retry loop, which sorts every failure by whose it is."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from time import sleep
from typing import TYPE_CHECKING, Any

from playbook_legal.chat.apis import (
    Answer,
    ChatCompletions,
    Responses,
    assistant_message,
    read_usage,
    written_tokens,
)
from playbook_legal.chat.calls import calls_in_text, flat_function, looks_like_call, read_calls
from playbook_legal.chat.endings import after_thinking
from playbook_legal.chat.errors import (
    ChatError,
    ConfigurationError,
    ContentFiltered,
    ContextOverflow,
    ProviderError,
    QuotaError,
)
from playbook_legal.chat.failures import Failure
from playbook_legal.chat.parameters import (
    LOWERED,
    Parameters,
    limit_in,
    lower_limit,
    suspects,
    without,
)
from playbook_legal.chat.reply import Call, Message, Reply, Usage
from playbook_legal.chat.settings import KEY_VARIABLE, ChatSettings
from playbook_legal.chat.transport import HttpTransport, Transport, compact_json

if TYPE_CHECKING:
    from openai import OpenAI

LONGEST_BACKOFF = 30.0
LONGEST_RETRY_AFTER = 300.0
_MALFORMED = "The server could not parse the tool call, so it was not run. Send it again."
_WORK = ("choices", "output")


class ChatClient:
    """Synchronous, and safe to share between threads."""

    def __init__(
        self,
        settings: ChatSettings,
        sdk: "OpenAI | None" = None,
        *,
        transport: Transport | None = None,
    ) -> None:
        self.settings = settings
        self._transport = transport or HttpTransport(settings, sdk)
        self._api = ChatCompletions() if settings.api == "chat" else Responses()
        self._parameters = Parameters(settings)
        self._has_answered = False
        self.url = self._transport.url

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[Mapping[str, Any]] | None = None,
        *,
        seed: int | None = None,
    ) -> Reply:
        """Get the model's next turn, or raise the ``ChatError`` that says why there is none."""
        functions = [flat_function(tool["function"]) for tool in tools or ()]
        seed = self.settings.seed if seed is None else seed
        discarded: list[Usage] = []
        try:
            reply = self._complete(messages, functions, seed, discarded)
        except ChatError as error:
            error.discarded = discarded
            raise
        self._has_answered = True
        return reply.model_copy(update={"discarded": discarded})

    def _complete(
        self,
        messages: Sequence[Message],
        functions: Sequence[Message],
        seed: int,
        discarded: list[Usage],
    ) -> Reply:
        attempts, left_out = 0, frozenset[str]()
        lowered: dict[str, int] = {}
        untried = suspects(self._parameters.values(seed, self._parameters.refused))
        while True:
            refused = self._parameters.refused | left_out
            values = self._parameters.values(seed, refused)
            values |= {name: limit for name, limit in lowered.items() if name in values}
            history = without(messages, refused)
            raw: dict[str, Any] = {}
            try:
                raw = self._transport.send(self._api.body(history, functions, values))
                reply = self._reply(raw, functions, messages, values)
                break
            except Failure as failure:
                usage = read_usage(raw)
                if functions and failure.broken_call:
                    reply = self._malformed(failure, usage, messages)
                    break
                if usage.prompt_tokens is not None and usage.completion_tokens is not None:
                    discarded.append(usage)
                if failure.overflowed and (lower := lower_limit(values, [history, functions])):
                    lowered = lower
                elif failure.unroutable and untried:
                    left_out = untried.pop(0)
                elif final := self._final_error(failure):
                    raise final from None
                elif not self._parameters.learn(failure, values, history):
                    attempts += 1
                    self._wait_or_give_up(failure, attempts, messages)
        self._parameters.refuse(left_out)
        adjustments = self._parameters.adjustments(refused) + [LOWERED] * bool(lowered)
        return reply.model_copy(update={"adjustments": adjustments})

    def _reply(
        self,
        raw: dict[str, Any],
        functions: Sequence[Message],
        messages: Sequence[Message],
        sent: Message,
    ) -> Reply:
        # A failure is judged from the server's words as they came.
        answer, usage, written = self._api.answer(raw), read_usage(raw), written_tokens(raw)
        limit = limit_in(sent)
        # Some servers report a finished call where the limit ended the reply.
        cut_short = answer.cut_short or bool(limit and (written or 0) >= limit[1])
        if not answer.calls and not after_thinking(answer.content).strip():
            if cut_short:
                raise Failure(None, "the token limit left no room for a reply; raise --max-tokens")
            if usage.completion_tokens == 0 and not answer.content:
                raise Failure(None, "the server generated nothing")
        work = self._in_work({name: raw[name] for name in _WORK if name in raw}, messages)
        answer = self._api.answer(raw | work)
        raw = self._transport.secrets.hide({k: v for k, v in raw.items() if k not in work}) | work
        schemas = {function["name"]: function["parameters"] for function in functions}
        repairs: list[str] = []
        if functions and not answer.calls:
            in_text = calls_in_text(answer.content, schemas)
            if in_text and self.settings.parse_text_calls:
                answer.calls, answer.content = in_text, ""
                repairs.append("call_parsed_from_text")
            elif in_text or looks_like_call(answer.content):
                repairs.append("call_left_in_text")
        calls = read_calls(answer.calls, schemas, len(messages), cut_short, repairs)
        return Reply(
            content=answer.content,
            calls=calls,
            usage=usage,
            cut_short=cut_short,
            raw=raw,
            message=assistant_message(answer, calls),
            repairs=repairs,
        )

    def _malformed(self, failure: Failure, usage: Usage, messages: Sequence[Message]) -> Reply:
        """The model's own broken call, which the server reported as an error."""
        text = self._in_work(str(failure.details.get("failed_generation") or ""), messages)
        call = Call(id="malformed", name="malformed_call", arguments={}, problem=_MALFORMED)
        return Reply(
            content=text,
            calls=[call],
            usage=usage,
            raw={"error": self._transport.secrets.hide(failure.details or failure.message)},
            message=assistant_message(Answer(text, [{}], cut_short=False), [call]),
            repairs=["call_malformed"],
        )

    def _in_work(self, value: Any, messages: Sequence[Message]) -> Any:
        return self._transport.secrets.hide_in_work(value, cache(lambda: compact_json(messages)))

    def _final_error(self, failure: Failure) -> ChatError | None:
        """The error to raise where no retry and no change of parameters could help."""
        said = self._describe(failure)
        if failure.out_of_quota:
            return QuotaError(f"the quota is exhausted: {said}")
        if failure.overflowed:
            return ContextOverflow(f"the context is full: {said}", failure.excess)
        if failure.filtered and not failure.transient:
            return ContentFiltered(f"filtered: {said}")
        if failure.unreachable and not self._has_answered:
            return ConfigurationError(f"{said}; check --base-url and that the server is running")
        if failure.advice and not any(map(failure.names, ("temperature", "seed", "max_tokens"))):
            advice = failure.advice.replace(KEY_VARIABLE, self.settings.api_key_env or KEY_VARIABLE)
            return ConfigurationError(f"{said}; {advice}")
        return None

    def _wait_or_give_up(self, failure: Failure, attempts: int, sent: Sequence[Message]) -> None:
        said = self._describe(failure)
        worked = self._has_answered or any(m["role"] == "assistant" for m in sent)
        # A server that has taken no request yet refuses the settings, not this conversation.
        if not (failure.transient or worked or failure.status == 413):
            raise ConfigurationError(said) from None
        if attempts > self.settings.retries:
            if failure.filtered:
                raise ContentFiltered(f"filtered: {said} (attempts: {attempts})") from None
            error = ProviderError(f"{said} (attempts: {attempts})")
            error.is_transient, error.is_outage = failure.transient, failure.outage
            raise error from None
        if failure.retry_after is not None and failure.retry_after > LONGEST_RETRY_AFTER:
            raise QuotaError(f"asked to wait {failure.retry_after:.0f} s: {said}") from None
        backoff = min(self.settings.backoff * 2 ** min(attempts - 1, 20), LONGEST_BACKOFF)
        # The jitter keeps episodes that failed together from coming back together.
        wait = backoff * random.uniform(0.5, 1)
        sleep(wait if failure.retry_after is None else max(0.0, failure.retry_after))

    def _describe(self, failure: Failure) -> str:
        status = f" answered {failure.status}" if failure.status else ""
        hide = self._transport.secrets.hide
        quoted = f": {hide(failure.quoted)[:120]}" if failure.quoted else ""
        return f"{self.url}{status}: {hide(failure.message)[:400]}{quoted}"
