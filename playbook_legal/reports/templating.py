"""Filling the templates, so that text from a model or a contract stays text."""

import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from playbook_legal.files import printable
from playbook_legal.reports.figures import dollars, figure, measure, points, span

_MARKDOWN_MARKS = re.compile(r"[\\`*\[\]<>|~&#!]|(?<!\w)_|_(?!\w)")


def markdown_text(value: object) -> str:
    """Escape a value for one line or table cell of Markdown."""
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", printable(" ".join(str(value).split())))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("playbook_legal.reports"),
        autoescape=select_autoescape(["html", "svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["md"] = markdown_text
    environment.globals |= {
        write.__name__: write for write in (dollars, figure, measure, points, span)
    }
    return environment


def fill(template: str, **values: Any) -> str:
    """Fill a file of ``templates``. HTML and SVG escape themselves; Markdown uses ``|md``."""
    return _environment().get_template(template).render(values)
