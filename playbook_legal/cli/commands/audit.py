"""``playbook audit``: test a matter set's rewards."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli.printing import say


def audit(
    matters: Annotated[
        Path | None,
        typer.Option(help="A matter, or a folder of them. By default ./matters, or the dev split."),
    ] = None,
) -> None:
    """Look for holes in a matter set's rewards. Exits non-zero if it finds one."""
    from playbook_legal.bench.audit import audit_matters
    from playbook_legal.matter.lookup import locate
    from playbook_legal.reports.audit import audit_table

    found = audit_matters(locate(matters))
    say(audit_table(found))
    raise typer.Exit(0 if found.ok else 1)
