"""The command line. Each command is a function in ``commands``, and is listed in ``app``."""

import io
import os
import sys
from functools import partial

from playbook_legal.cli.app import build_app
from playbook_legal.cli.printing import warn
from playbook_legal.errors import PlaybookError


def main(arguments: list[str] | None = None) -> None:
    """Run ``playbook``. Bad input ends in one message and a non-zero exit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        build_app()(arguments, prog_name="playbook")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (PlaybookError, OSError) as error:
        warn(f"error: {error}")
        sys.exit(1)


def _run(command: str) -> None:
    main([command, *sys.argv[1:]])


# The commands that are also programs of their own, such as playbook-bench.
baseline, bench, evaluate, lint, render = (
    partial(_run, command) for command in ("baseline", "bench", "eval", "lint", "render")
)
