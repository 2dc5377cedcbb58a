"""``playbook lint``: check matter packages."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli.printing import say
from playbook_legal.errors import PlaybookError


def lint(
    paths: Annotated[list[Path], typer.Argument(help="Matters' folders, or default matters' ids.")],
    as_roots: Annotated[
        bool, typer.Option("--all", help="Check every matter inside each folder.")
    ] = False,
) -> None:
    """Check matter packages, and that each reference scores in full."""
    from playbook_legal.authoring.lint import lint_matter
    from playbook_legal.matter import discover_matter_dirs
    from playbook_legal.matter.lookup import locate, matter_folder

    folders = []
    for path in paths:
        found = discover_matter_dirs(locate(path)) if as_roots else [matter_folder(path)]
        if not found:
            raise PlaybookError(f"{path}: holds no matters")
        folders += found
    failed = False
    for folder in folders:
        report = lint_matter(folder)
        failed |= not report.ok
        lines = [f"[{'OK' if report.ok else 'FAIL'}] {folder}"]
        lines += [f"  error: {error}" for error in report.errors]
        lines += [f"  warning: {warning}" for warning in report.warnings]
        say(*lines)
    raise typer.Exit(int(failed))
