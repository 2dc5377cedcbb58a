"""The arguments and options that several commands have in common."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from playbook_legal.cli import outputs
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text

if TYPE_CHECKING:
    from playbook_legal.chat import ChatSettings

Playbook = Annotated[
    Path | None,
    Option(
        "--playbook", help="A YAML file of the client's preferred, fallback and walk-away terms."
    ),
]
Model = Annotated[
    str | None, Option("--model", help="The model's name on its server [default: PLAYBOOK_MODEL]")
]
BaseUrl = Annotated[
    str | None,
    Option(
        "--base-url",
        help="An OpenAI-compatible server "
        "[default: PLAYBOOK_BASE_URL, then OPENAI_BASE_URL, then OpenAI]",
    ),
]
Settings = Annotated[
    str | None,
    Option(
        "--settings",
        help="A YAML file of model settings, or openai, openrouter, vllm, ollama or llama.cpp. "
        "Options override it.",
    ),
]
KeyVariable = Annotated[
    str | None,
    Option("--api-key-env", metavar="NAME", help="The key's variable [default: OPENAI_API_KEY]"),
]
Headers = Annotated[
    list[str] | None,
    Option(
        "--header",
        metavar="'NAME: VALUE'",
        help="Sent with each request; may repeat. ${X} is read from the environment.",
    ),
]
Stream = Annotated[bool, Option("--stream", help="Take each reply in pieces.")]
Api = Annotated[str | None, Option("--api", help="chat or responses [default: chat]")]
Temperature = Annotated[float | None, Option("--temperature", help="[default: 0.2]")]
MaxTokens = Annotated[int | None, Option("--max-tokens", help="The most tokens in one reply.")]
Effort = Annotated[str | None, Option("--reasoning-effort", help="Sent as it is given.")]
Timeout = Annotated[
    float | None,
    Option("--timeout", help="Seconds for a request, or for an agent's action [default: 600]"),
]
Retries = Annotated[int | None, Option("--retries", help="For a failing server [default: 8]")]
TextCalls = Annotated[
    bool, Option("--parse-text-calls", help="Also take tool calls that arrive as text.")
]
Prompt = Annotated[
    Path | None, Option("--system-prompt", help="A file to use in place of the standard prompt.")
]
Matter = Annotated[Path, Argument(help="A matter's folder, or a default matter's id.")]
Played = Annotated[Path, Argument(help="A trace, or a JSONL file of actions.")]
Contract = Annotated[Path, Argument(help="A Markdown, text, HTML, EDGAR, DOCX or PDF file.")]
Ocr = Annotated[bool, Option("--ocr", help="Read scanned pages with Tesseract.")]
Author = Annotated[str, Option("--author", help="The name on changes and comments.")]
Trace = Annotated[Path, Option("--trace", help="Where the scored trace goes."), outputs.JSON]
Seed = Annotated[int, Option("--seed", min=0, help="The episode's seed.")]
MaxSteps = Annotated[int | None, Option("--max-steps", min=1, help="Cap each matter's steps.")]


def chat_settings(options: Mapping[str, Any]) -> "ChatSettings":
    """A command's options, over the settings file, over the environment."""
    from playbook_legal.chat.presets import read_preset
    from playbook_legal.chat.settings import ChatSettings
    from playbook_legal.schema import validate

    preset = read_preset(options["settings"]) if options["settings"] else {}
    given = {name: options.get(name) for name in ChatSettings.model_fields}
    values = {"model": os.environ.get("PLAYBOOK_MODEL"), **preset}
    values |= {name: v for name, v in given.items() if v is not None and v is not False}
    if typed := dict(map(_header, options.get("header") or ())):
        replaced = {name.lower() for name in typed}
        kept = {n: v for n, v in preset.get("headers", {}).items() if n.lower() not in replaced}
        values["headers"] = kept | typed
    if not values["model"]:
        raise PlaybookError("name a model with --model or PLAYBOOK_MODEL")
    return validate(ChatSettings, values, "the model's options")


def _header(typed: str) -> tuple[str, str]:
    name, _, value = typed.partition(":")
    if not value.strip():  # It is not quoted, since it may hold a key.
        raise PlaybookError("--header: should look like 'X-Title: My study'")
    return name.strip(), value.strip()


def read_prompt(path: Path | None) -> str:
    from playbook_legal.agents.conversation import default_prompt

    return read_text(path).strip() if path else default_prompt()
