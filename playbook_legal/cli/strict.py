"""What every command does alike: all that was typed is honoured, or refused before work starts."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_type_hints

import typer
from typer.core import TyperCommand

from playbook_legal.cli.outputs import OutputFile, OutputFolder
from playbook_legal.cli.printing import say_note
from playbook_legal.errors import PlaybookError

REWRITABLE = object()
"""Marks an input that the command's output may replace."""

_PACE = ("--concurrency", "--retries", "--timeout", "--workers")
"""These choose no work and no result, so a later value may override an alias's or a script's."""


class StrictCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, list(args))
        except Exception as error:  # Typer's versions take a usage error from different modules.
            if hasattr(error, "message"):
                from playbook_legal.chat.secrets import without_keys

                # It quotes what was typed, and may carry pydantic's label.
                error.message = without_keys(error.message).removeprefix("Value error, ")
            raise
        for option, values in self._typed_values(args).items():
            flag = option.opts[0]
            # An unset shell variable must not pass for an option that was left out.
            if "" in values and not isinstance(option.default, str):
                raise PlaybookError(f"{flag}: the value is empty")
            if len(set(values)) > 1 and not option.multiple:
                if flag not in _PACE:
                    raise PlaybookError(f"{flag} takes one value, and is given {len(values)}")
                say_note(f"{flag} is given {len(values)} times; the last holds")
        return rest

    def invoke(self, ctx: Any) -> Any:
        hints = get_type_hints(self.callback, include_extras=True)
        marks = {name: getattr(hints[name], "__metadata__", ()) for name in ctx.params}
        for name, given in ctx.params.items():
            for mark in marks[name]:
                if given is not None and isinstance(mark, OutputFile | OutputFolder):
                    mark.check(Path(given))
                    others = (n for n in marks if n != name and REWRITABLE not in marks[n])
                    _refuse_to_replace(Path(given), [ctx.params[other] for other in others])
        return super().invoke(ctx)

    def _typed_values(self, args: list[str]) -> dict[Any, list[str]]:
        """Every value of each option, where the parser keeps only the last."""
        options = {
            flag: param
            for param in self.params
            if not getattr(param, "is_flag", True)
            for flag in param.opts
        }
        values: dict[Any, list[str]] = {}
        words = iter(args)
        for word in words:
            flag, joined, value = word.partition("=")
            if word == "--":
                break
            if flag in options:
                values.setdefault(options[flag], []).append(value if joined else next(words))
        return values


def only_with(context: typer.Context, mode: str, is_chosen: object, *names: str) -> None:
    """Say that options do nothing outside their ``mode``. Scripts that pass them still run."""
    flags = {param.name: param.opts[0] for param in context.command.params}
    sources = {flags[name]: context.get_parameter_source(name) for name in names}
    typed = [flag for flag, source in sources.items() if source and source.name == "COMMANDLINE"]
    if typed and not is_chosen:
        verb = "has" if len(typed) == 1 else "have"
        say_note(f"{', '.join(typed)} {verb} no effect except {mode}")


def _refuse_to_replace(output: Path, others: list[Any]) -> None:
    if output.is_file() and any(path.samefile(output) for path in _files_among(others)):
        raise PlaybookError(f"{output}: is also an input of this command; choose another name")


def _files_among(values: list[Any] | tuple[Any, ...]) -> Iterator[Path]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from _files_among(value)
        elif isinstance(value, str | Path) and os.path.isfile(value):
            yield Path(value)
