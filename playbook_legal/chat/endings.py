"""How a reply ended. Only an ending that is listed here is the model's own."""

import re

from playbook_legal.chat.failures import Failure

_FINISHED = frozenset(
    "stop eos eos_token end_turn stop_sequence complete completed "
    "tool_calls tool_call tool_use function_call".split()
)
AT_THE_LIMIT = frozenset(["length", "max_tokens", "max_output_tokens"])
_THINKING_OPENS = re.compile(
    r"\s*(<(seed:)?(think|thinking|thought|reasoning)>|\[THINK\]|◁think▷|<\|channel\|>analysis)"
)
_THINKING_CLOSES = re.compile(
    r"</(seed:)?(think|thinking|thought|reasoning)>|\[/THINK\]|◁/think▷"
    r"|<\|channel\|>final<\|message\|>"
)


def is_cut_short(reason: object) -> bool:
    """Whether the token limit ended the reply. Any ending that is not known raises."""
    name = str(reason).strip().lower()
    if name not in _FINISHED | AT_THE_LIMIT:
        raise Failure(None, f"the server ended the reply with {str(reason)[:200]!r}")
    return name in AT_THE_LIMIT


def after_thinking(text: str) -> str:
    """What follows the thinking, which a chat template may have opened before the reply began."""
    if closed := _THINKING_CLOSES.search(text):
        return text[closed.end() :]
    return "" if _THINKING_OPENS.match(text) else text
