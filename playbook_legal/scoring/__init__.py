"""The score: a pure function of a matter and a work product."""

from playbook_legal.changes.redline import Redline
from playbook_legal.scoring.rules import GATE_CAP
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.scorer import Scorer, score_work
from playbook_legal.scoring.work import (
    FiledIssue,
    RaisedEscalation,
    ReportedPoint,
    Settlement,
    WorkProduct,
)

__all__ = [
    "GATE_CAP",
    "FiledIssue",
    "Gate",
    "Item",
    "RaisedEscalation",
    "Redline",
    "ReportedPoint",
    "Score",
    "Scorer",
    "Settlement",
    "WorkProduct",
    "score_work",
]
