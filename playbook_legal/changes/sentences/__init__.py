"""The whole change that a redline makes, read by grammar and with no rubric."""

from playbook_legal.changes.sentences.difference import Difference, Dropped, Rider, compare_wording
from playbook_legal.changes.sentences.operative import is_operative

__all__ = ["Difference", "Dropped", "Rider", "compare_wording", "is_operative"]
