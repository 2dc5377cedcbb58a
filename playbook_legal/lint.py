"""Checking a matter package before anyone plays it."""

from playbook_legal.authoring.lint import LintReport, lint_matter
from playbook_legal.matter import CANARY, discover_matter_dirs

__all__ = ["CANARY", "LintReport", "discover_matter_dirs", "lint_matter"]
