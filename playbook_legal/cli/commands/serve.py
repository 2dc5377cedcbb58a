"""``playbook serve``: an OpenEnv server for remote rollouts."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Option

from playbook_legal.errors import PlaybookError, needs_extra


def serve(
    difficulty: Annotated[
        str | None, Option(help="Of generated matters; several take turns [default: starter]")
    ] = None,
    matters: Annotated[
        Path | None, Option(help="A folder of matters, in place of generated ones.")
    ] = None,
    host: Annotated[str, Option(help="Other machines cannot reach the default.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    max_episodes: Annotated[int, Option(min=1, help="Further clients are turned away.")] = 64,
    idle_timeout: Annotated[
        int, Option(min=1, help="Seconds until a silent client loses its episode.")
    ] = 1800,
) -> None:
    """Serve episodes with the training reward over OpenEnv. Held-out matters are refused."""
    from playbook_legal.training import TrainingMatters

    source = TrainingMatters(difficulty, matters)
    if find_spec("openenv") is None:
        raise PlaybookError(needs_extra("this command", "serve"))
    # OpenEnv brings these two libraries, which call home unless told not to.
    os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")
    os.environ.setdefault("FASTMCP_CHECK_FOR_UPDATES", "off")
    from playbook_legal.cli import openenv_server

    openenv_server.serve(source, host, port, max_episodes, idle_timeout)
