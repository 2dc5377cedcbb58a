"""The ways in which a draft can conflict with a file. Each module here is one."""

from importlib import import_module

from playbook_legal.authoring.conflicts.constraints import Mechanism


def mechanism_named(name: str) -> Mechanism:
    mechanism: Mechanism = import_module(f"{__name__}.{name}").MECHANISM
    return mechanism
