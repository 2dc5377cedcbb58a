"""The outcome of grading a table."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Verdict = Literal["PASS", "FAIL", "UNJUDGED"]


@dataclass(frozen=True)
class Offence:
    document: str | None
    column: str | None
    problem: str

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.document, self.column)))
        return f"{place}: {self.problem}" if place else self.problem


@dataclass(frozen=True)
class Ruling:
    id: str
    verdict: Verdict
    reason: str
    cells: tuple[Offence, ...] = ()
    deterministic: Verdict | None = None
    """Beside a judge's verdict, the default grader's."""


@dataclass(frozen=True)
class Grade:
    criteria: tuple[Ruling, ...]
    cells_right: int
    cells_total: int
    judge: str | None = None
    cells_sound: int = 0
    """Right, and with no fault of citation or quote."""
    cells_false: int = 0
    """Filled in, and wrong."""

    @property
    def all_pass(self) -> bool | None:
        """None while nothing has failed and something is unjudged."""
        verdicts = {ruling.verdict for ruling in self.criteria}
        return False if "FAIL" in verdicts else None if "UNJUDGED" in verdicts else True

    @property
    def cell_accuracy(self) -> float:
        return self.cells_right / self.cells_total

    @property
    def agreement(self) -> dict[str, Any]:
        """How the two graders compare, over the criteria that both decided."""
        both = [r for r in self.criteria if {r.verdict, r.deterministic} <= {"PASS", "FAIL"}]
        apart = [ruling.id for ruling in both if ruling.verdict != ruling.deterministic]
        agreed = len(both) - len(apart)
        rate = agreed / len(both) if both else None
        return {"compared": len(both), "agreed": agreed, "rate": rate, "disagreements": apart}

    def as_record(self) -> dict[str, Any]:
        criteria = [asdict(ruling) for ruling in self.criteria]
        for ruling in criteria:
            ruling["cells"] = list(ruling["cells"])
            if self.judge is None:
                del ruling["deterministic"]
        judged = {"judge": self.judge, "agreement": self.agreement} if self.judge else {}
        return {
            "format_version": 1,
            "all_pass": self.all_pass,
            "criteria": criteria,
            "cell_accuracy": self.cell_accuracy,
            "cells": {"right": self.cells_right, "total": self.cells_total},
            **judged,
        }
