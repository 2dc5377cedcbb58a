"""The six scores, and the Go/No-Go decision."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from playbook_legal.schema import StrictModel
from playbook_legal.triage.records import ContractRow

MIN_SCORE = 95
MIN_RATES = {"parser": 99, "verify": 100, "replay": 100, "export": 100}
BLOCKER_PENALTY = 10
SCORE_RATES = {
    "engine_reliability": "engine",
    "parser_reliability": "parser",
    "determinism": "determinism",
    "evidence_anchoring": "evidence",
    "export_reliability": "export",
}
"""The rate behind each score. Commercial readiness is made from these five."""
WITH_TEXT = {"engine": "engine_with_text", "parser": "parser_with_text"}
"""The two rates that count every contract, and the same among those that hold text."""

_RATES = (*WITH_TEXT, *WITH_TEXT.values(), "evidence", "verify", "replay", "determinism", "export")


class Rate(StrictModel):
    passed: int
    total: int
    percent: float | None
    """Null where no contract got this far."""


class Scores(StrictModel):
    engine_reliability: float | None
    parser_reliability: float | None
    determinism: float | None
    evidence_anchoring: float | None
    export_reliability: float | None
    commercial_readiness: float | None


class Gate(StrictModel):
    name: Literal["terminal_state", "critical_blockers", "rates", "scores"]
    passed: bool
    detail: str


@dataclass
class Tally:
    """Counts over a set of contracts."""

    contracts: int = 0
    passed: int = 0
    image_only: int = 0
    blockers: int = 0
    _rates: dict[str, list[int]] = field(default_factory=lambda: {name: [0, 0] for name in _RATES})

    def add(self, row: ContractRow) -> None:
        self.contracts += 1
        self.passed += row.status == "pass"
        self.image_only += row.image_only
        self.blockers += row.ci_blocking
        for name, counts, passed in _outcomes(row):
            self._rates[name][0] += counts and passed
            self._rates[name][1] += counts

    def rates(self, *, with_text: bool = False) -> dict[str, Rate]:
        rates = {
            name: Rate(passed=passed, total=total, percent=_percent(passed, total))
            for name, (passed, total) in self._rates.items()
        }
        return rates | {name: rates[other] for name, other in WITH_TEXT.items() if with_text}

    def scores(self, *, with_text: bool = False) -> Scores:
        rates = self.rates(with_text=with_text)
        five = {score: rates[rate].percent for score, rate in SCORE_RATES.items()}
        measured = [value for value in five.values() if value is not None]
        readiness = None
        if len(measured) == len(five):
            mean = sum(measured) / len(measured)
            readiness = max(0.0, math.floor(mean * 100) / 100 - BLOCKER_PENALTY * self.blockers)
            readiness = round(readiness, 2)
        return Scores(**five, commercial_readiness=readiness)


def gates(tally: Tally, scheduled: int) -> list[Gate]:
    """In the order that they are decided. What was not measured does not pass.

    The last two go by the files that hold text. One that holds none is a blocker, or is a scan.
    """
    rates, scores = tally.rates(with_text=True), tally.scores(with_text=True)
    low_rates = [
        _shortfall(name, rates[name].percent, least, "%") for name, least in MIN_RATES.items()
    ]
    low_scores = [_shortfall(name, value, MIN_SCORE) for name, value in scores]
    ended = f"{tally.contracts:,} of {scheduled:,} contracts reached a terminal state"
    blockers = f"{tally.blockers:,} critical blocker{'' if tally.blockers == 1 else 's'}"
    all_rates = ", ".join(f"{name} {rates[name].percent or 0:g}%" for name in MIN_RATES)
    lowest = f"the lowest score is {min(value or 0 for _, value in scores):g}"
    if rates["parser"].total < tally.contracts:
        among = f" among the {rates['parser'].total:,} with text"
        all_rates, lowest = all_rates + among, lowest + among
    return [
        Gate(name="terminal_state", passed=tally.contracts == scheduled, detail=ended),
        Gate(name="critical_blockers", passed=not tally.blockers, detail=blockers),
        Gate(name="rates", passed=not any(low_rates), detail=_joined(low_rates) or all_rates),
        Gate(name="scores", passed=not any(low_scores), detail=_joined(low_scores) or lowest),
    ]


def _outcomes(row: ContractRow) -> list[tuple[str, bool, bool]]:
    """For each rate: whether the contract counts in it, and whether it passed."""
    grades = row.grades
    repeated = bool(row.verified and (row.replayed or not row.reached("replay")))
    anchored = row.stages["evidence"].status == "pass" and "A0" not in grades
    ran, parsed = row.status == "pass" and "S0" not in grades, not grades & {"P0", "P1"}
    return [
        ("engine", True, ran),
        ("parser", True, parsed),
        ("engine_with_text", not row.is_unread, ran),
        ("parser_with_text", not row.is_unread, parsed),
        ("evidence", row.reached("evidence"), anchored),
        ("verify", row.reached("verify"), bool(row.verified)),
        ("replay", row.reached("replay"), bool(row.replayed)),
        ("determinism", row.reached("verify"), repeated),
        ("export", row.reached("docx_export"), not grades & {"E0", "E1"}),
    ]


def _percent(passed: int, total: int) -> float | None:
    """Rounded down, so that 100 means every one."""
    return passed * 10_000 // total / 100 if total else None


def _shortfall(name: str, value: float | None, least: int, unit: str = "") -> str | None:
    name = name.replace("_", " ")
    if value is None:
        return f"{name} was not measured"
    return f"{name} is {value:g}{unit}, under {least}{unit}" if value < least else None


def _joined(shortfalls: Iterable[str | None]) -> str:
    return "; ".join(filter(None, shortfalls))
