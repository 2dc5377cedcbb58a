"""``playbook canary``: has a model been trained on the matters?"""

from typing import Annotated

import typer

from playbook_legal.cli import options
from playbook_legal.cli.printing import say
from playbook_legal.files import to_json


def canary(
    context: typer.Context,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    settings: options.Settings = None,
    api_key_env: options.KeyVariable = None,
    header: options.Headers = None,
    stream: options.Stream = False,
    api: options.Api = None,
    temperature: options.Temperature = None,
    max_tokens: options.MaxTokens = None,
    timeout: options.Timeout = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the replies as JSON.")] = False,
) -> None:
    """Test whether a model can complete the canary. Exits with 1 if it can."""
    from dataclasses import asdict

    from playbook_legal.bench.canary import probe
    from playbook_legal.chat import ChatClient

    chat = options.chat_settings(context.params)
    finding = probe(ChatClient(chat))
    say(to_json(asdict(finding), indent=2) if as_json else finding.verdict)
    raise typer.Exit(finding.contaminated)
