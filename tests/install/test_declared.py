"""What the package imports is declared, and what it declares is imported."""

import ast
import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import playbook_legal
from tests.install.lowest import PROJECT, pinned


def names(requirements):
    return {re.sub(r"[_.]", "-", re.match(r"[\w.-]+", each)[0]).lower() for each in requirements}


def imported_modules():
    for path in Path(playbook_legal.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_imports_are_the_dependencies():
    modules = set(imported_modules()) - {*sys.stdlib_module_names, playbook_legal.__name__}
    installed = packages_distributions()
    imported = names(installed.get(module, [module])[0] for module in modules)
    extras = [
        r for extra, rs in PROJECT["optional-dependencies"].items() if extra != "dev" for r in rs
    ]
    assert imported == names([*PROJECT["dependencies"], *extras])


def test_a_pin_keeps_its_extras_its_ceiling_and_its_marker():
    assert pinned("a[b]>=1.2,<3; python_version >= '3'") == "a[b]==1.2,<3; python_version >= '3'"
