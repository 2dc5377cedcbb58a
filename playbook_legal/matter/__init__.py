"""The matter package: its format, and loading it."""

from playbook_legal.matter.canary import CANARY
from playbook_legal.matter.package import (
    REFERENCE_FILE,
    SECOND_SOLUTION_FILE,
    Matter,
    discover_matter_dirs,
    load_matter,
    read_actions,
)

__all__ = [
    "CANARY",
    "REFERENCE_FILE",
    "SECOND_SOLUTION_FILE",
    "Matter",
    "discover_matter_dirs",
    "load_matter",
    "read_actions",
]
