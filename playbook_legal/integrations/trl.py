"""TRL's ``GRPOTrainer``, playing matters for the training reward."""

from collections.abc import Callable, Iterable
from typing import Any

from playbook_legal.agents.conversation import default_prompt
from playbook_legal.errors import PlaybookError, needs_extra
from playbook_legal.files import to_json
from playbook_legal.training import TrainingMatters
from playbook_legal.training.rollout import Rollout, with_lost_calls

try:
    from datasets import Dataset
    from transformers import AutoTokenizer
    from trl import GRPOTrainer
    from trl.chat_template_utils import qwen2_5_chat_template, supports_tool_calling
except ModuleNotFoundError as error:
    raise PlaybookError(needs_extra("training with TRL", "trl")) from error

__all__ = ["PlaybookGRPOTrainer", "load_tokenizer"]

_CHATML = ("<|im_start|>", "<|im_end|>")


def load_tokenizer(model: str) -> Any:
    """The model's tokenizer, with a chat template that does not silently drop tool calls."""
    tokenizer = AutoTokenizer.from_pretrained(model)
    if not supports_tool_calling(tokenizer):
        if not set(_CHATML) <= tokenizer.get_vocab().keys():
            raise PlaybookError(f"{model}: its chat template drops tool calls, and is not ChatML")
        tokenizer.chat_template = qwen2_5_chat_template
    return tokenizer


class _Environment:
    """TRL offers the model every public method but ``reset``, so the rollout is held apart."""

    rollout: Rollout

    def __init__(self, matters: TrainingMatters) -> None:
        self._matters = matters

    def reset(self, number: int, **row: Any) -> None:
        self.rollout = Rollout(self._matters.open(number))


def _tool(name: str) -> Callable[..., str]:
    def call(self: _Environment, /, **arguments: Any) -> str:
        return self.rollout.call(name, arguments)[0]

    call.__name__ = name
    return call


def _factory(matters: TrainingMatters, tools: Iterable[dict[str, Any]]) -> Callable[[], Any]:
    names = [tool["function"]["name"] for tool in tools]
    kind = type("Playbook", (_Environment,), {name: _tool(name) for name in names})
    return lambda: kind(matters)


def playbook(completions: list[Any], environments: list[_Environment], **row: Any) -> list[float]:
    """The training reward, which TRL logs under this function's name."""
    made = (sum(len(turn.get("tool_calls") or ()) for turn in turns) for turns in completions)
    return [
        with_lost_calls(each.rollout.reward, calls, each.rollout.received)
        for each, calls in zip(environments, made, strict=True)
    ]


class PlaybookGRPOTrainer(GRPOTrainer):
    """Trains on matters 0 to ``count - 1``. Other arguments are ``GRPOTrainer``'s."""

    def __init__(self, model: Any, matters: TrainingMatters, count: int, **options: Any) -> None:
        if count < 1:
            raise PlaybookError(f"the count of matters should be at least 1, not {count}")
        system = {"role": "system", "content": default_prompt()}
        rows: list[dict[str, Any]] = []
        names: dict[str, str] = {}
        offered: dict[str, list[dict[str, Any]]] = {}
        for number in range(count):
            rollout = Rollout(matters.open(number))
            tools = [{"type": "function", "function": tool} for tool in rollout.tools.values()]
            # Matters differ in their tools, and TRL wants one environment for each set.
            name = names.setdefault(to_json(tools), f"tools_{len(names)}")
            offered[name] = tools
            prompt = [system, {"role": "user", "content": rollout.briefing}]
            rows.append({"prompt": prompt, "number": number, "environment": name})
        super().__init__(
            model,
            reward_funcs=[playbook],
            train_dataset=Dataset.from_list(rows),
            environment_factory={name: _factory(matters, tools) for name, tools in offered.items()},
            **options,
        )
        # TRL would describe tools by their signatures, which cannot say what a quote holds.
        # With our schemas the prompt is the one of the exported data, and of the benchmark.
        self._env_tools.update(offered)
