"""``playbook read``: a document's outline."""

from typing import Annotated

import typer

from playbook_legal.cli import options
from playbook_legal.cli.printing import warn
from playbook_legal.files import printable, to_json


def read(
    file: options.Contract,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the text and every section as JSON.")
    ] = False,
    ocr: options.Ocr = False,
) -> None:
    """Print a document's outline."""
    from playbook_legal.documents import read_document
    from playbook_legal.documents.views import as_outline, as_record

    document = read_document(file, ocr=ocr)
    for warning in document.warnings:
        warn(f"warning: {file}: {warning}")
    print(to_json(as_record(document), indent=2) if as_json else printable(as_outline(document)))
