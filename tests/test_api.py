"""docs/api.md lists what the code has, and the manual uses nothing else."""

import ast
import inspect
import re
from functools import reduce
from importlib import import_module

import pytest

from tests.test_docs import PAGES, ROOT, blocks, name

API = ROOT / "docs" / "api.md"


def listed():
    """Each module, name and parameter list."""
    for section in API.read_text("utf-8").split("\n## `")[1:]:
        module = section.partition("`")[0]
        for path, parameters in re.findall(r"^\| `([\w.]+)(\(.*?\))?` \|", section, re.M):
            yield pytest.param(module, path, parameters, id=f"{module}.{path}")


LISTED = list(listed())


def signature_of(parameters):
    scope = {}
    exec(f"def documented{parameters}: pass", scope)
    return inspect.signature(scope["documented"])


@pytest.mark.parametrize(("module", "path", "parameters"), LISTED)
def test_a_listed_name_imports_with_its_signature(module, path, parameters):
    if module == "playbook_legal.integrations.trl":
        pytest.importorskip("trl", reason="needs the trl extra: see docs/training.md")
    first, *members = path.split(".")
    owner = getattr(__import__(module, fromlist=[first]), first)
    if members and members[0] in getattr(owner, "__dataclass_fields__", ()):
        return
    found = reduce(getattr, members, owner)
    if not parameters:
        return
    real = {n: p for n, p in inspect.signature(found).parameters.items() if n != "self"}
    order = list(real)
    for index, documented in enumerate(signature_of(parameters).parameters.values()):
        own = real.pop(documented.name)
        if documented.kind is not documented.KEYWORD_ONLY:
            assert (order[index], own.kind) == (documented.name, documented.kind)
        if documented.default is ...:
            assert own.default is not own.empty
        else:
            assert own.default == documented.default
    assert [n for n, unlisted in real.items() if unlisted.default is unlisted.empty] == []


def names_in(page):
    text = page.read_text("utf-8")
    for node in ast.walk(ast.parse("\n".join(blocks(page, "python")))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("playbook_legal"):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for module, imported in re.findall(r"-c ['\"]from (playbook_legal\S*) import (\w+)", text):
        yield f"{module}.{imported}"
    yield from re.findall(r"\bplaybook_legal(?:\.\w+)+", text)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_name_that_the_manual_uses_is_listed(page):
    known = {entry.id for entry in LISTED} | {entry.values[0] for entry in LISTED}
    assert set(names_in(page)) - known == set()


def test_every_name_of_the_package_itself_is_listed():
    ours = {f"playbook_legal.{each}" for each in import_module("playbook_legal").__all__}
    assert ours <= {entry.id for entry in LISTED}
