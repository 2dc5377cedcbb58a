"""Every command, under the name by which it is typed."""

from collections.abc import Callable
from typing import Annotated

import typer

from playbook_legal.cli.commands import (
    analyze,
    audit,
    authoring,
    baseline,
    bench,
    canary,
    collect,
    compare,
    evaluate,
    export,
    generate,
    lint,
    mcp,
    merge,
    play,
    read,
    redline,
    render,
    schemas,
    serve,
    table,
    terms,
    triage,
    verify,
)
from playbook_legal.cli.strict import StrictCommand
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
    _add(app, analyze.analyze, audit.audit, authoring.new)
    extra = {"allow_extra_args": True}
    app.command("import", cls=StrictCommand, context_settings=extra)(authoring.import_)
    _add(app, baseline.baseline)
    app.command(cls=bench.ListsCommand)(bench.bench)
    _add(app, canary.canary, collect.collect, compare.compare, compare.leaderboard)
    app.command("eval", cls=StrictCommand)(evaluate.evaluate)
    _add(app, export.export, generate.generate, lint.lint, mcp.mcp, merge.merge)
    _add(app, play.play, read.read)
    _add(app, redline.redline, render.render, schemas.schemas, serve.serve)
    _add(app, terms.terms, verify.verify)
    _add(_group(app, "table", "Grade a review table, or build one."), table.grade, table.build)
    by_rules = _group(app, "triage", "Review contracts with rules, and no model.")
    _add(by_rules, triage.review, triage.scan, triage.run, triage.compare)
    return app


def _add(app: typer.Typer, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(cls=StrictCommand)(command)


def _group(app: typer.Typer, name: str, summary: str) -> typer.Typer:
    group = typer.Typer(help=summary, no_args_is_help=True)
    app.add_typer(group, name=name)
    return group
