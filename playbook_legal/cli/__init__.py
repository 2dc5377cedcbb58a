"""The command line. Each module of ``commands`` adds its own with ``register(app)``."""

import io
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from playbook_legal.cli import commands
from playbook_legal.cli.strict import make_strict
from playbook_legal.errors import PlaybookError
from playbook_legal.files import printable
from playbook_legal.versions import __version__


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Measure how well an AI agent does a contract lawyer's work."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    make_strict(app)
    return app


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
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(1)


def baseline() -> None:
    main(["baseline", *sys.argv[1:]])


def bench() -> None:
    main(["bench", *sys.argv[1:]])


def evaluate() -> None:
    main(["eval", *sys.argv[1:]])


def lint() -> None:
    main(["lint", *sys.argv[1:]])


def render() -> None:
    main(["render", *sys.argv[1:]])
