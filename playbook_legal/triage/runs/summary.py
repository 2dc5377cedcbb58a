"""A run in numbers: ``summary.json``. It is made in one pass, without holding the rows."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Literal

from playbook_legal.files import to_json
from playbook_legal.schema import FormatVersion, StrictModel
from playbook_legal.triage.engine import RISK_LEVELS, SEVERITIES
from playbook_legal.triage.records import GRADES, STAGE_NAMES, ContractRow, Defect, Grade, StageName
from playbook_legal.triage.runs.preflight import Preflight
from playbook_legal.triage.runs.scores import Gate, Rate, Scores, Tally, gates
from playbook_legal.triage.runs.settings import Provenance

DEFECTS_LISTED = 100


class Category(StrictModel):
    contracts: int
    passed: int
    critical_blockers: int
    scores: Scores


class StageSummary(StrictModel):
    passed: int
    failed: int
    skipped: int
    mean_seconds: float | None
    median_seconds: float | None
    p95_seconds: float | None
    max_seconds: float | None


class ListedDefect(StrictModel):
    file: str
    defect: Defect


class Session(StrictModel):
    """The last command to work on the run."""

    resumed: int
    """Contracts whose rows it took from the journal."""
    processed: int
    seconds: float
    workers: int
    backend: Literal["local", "dask"]
    stopped: str | None
    """Why it ended early."""


class Summary(StrictModel):
    format_version: FormatVersion = 1
    verdict: Literal["GO", "NO-GO"]
    reason: str
    gates: list[Gate]
    scores: Scores
    scores_with_text: Scores | None = None
    """Among the files that hold text. The verdict rests on these."""
    rates: dict[str, Rate]
    contracts: int
    passed: int
    failed: int
    image_only: int
    critical_blockers: int
    defects: dict[Grade, int]
    worst_defects: list[ListedDefect]
    by_type: dict[str, Category]
    by_format: dict[str, Category]
    by_folder: dict[str, Category]
    stages: dict[StageName, StageSummary]
    risk: dict[str, int]
    severities: dict[str, int]
    decisions: dict[str, int]
    drafting_notes: dict[str, int]
    occurrences: dict[str, int]
    adverse_rules: dict[str, int]
    """In how many contracts each fired."""
    spans_checked: int
    cpu_seconds: float
    worker_peak_mb: float | None
    results_sha256: str
    """Of every row without its timings: equal in two runs that gave the same results."""
    corpus: str
    preflight: Preflight
    provenance: Provenance
    session: Session


def summarise(
    rows: Iterable[ContractRow],
    corpus: str,
    preflight: Preflight,
    provenance: Provenance,
    session: Session,
) -> Summary:
    totals = _Totals()
    for row in rows:
        totals.add(row)
    tally, counts = totals.tally, totals.counts
    decided = gates(tally, preflight.files)
    failed = next((gate for gate in decided if not gate.passed), None)
    return Summary(
        verdict="NO-GO" if failed else "GO",
        reason=failed.detail if failed else "all four gates passed",
        gates=decided,
        scores=tally.scores(),
        scores_with_text=tally.scores(with_text=True),
        rates=tally.rates(),
        contracts=tally.contracts,
        passed=tally.passed,
        failed=tally.contracts - tally.passed,
        image_only=tally.image_only,
        critical_blockers=tally.blockers,
        defects={grade: counts["defects"][grade] for grade in GRADES},
        worst_defects=totals.worst_defects(),
        by_type=totals.categories("type"),
        by_format=totals.categories("format"),
        by_folder=totals.categories("folder"),
        stages={name: totals.stage(name) for name in STAGE_NAMES},
        risk={level: counts["risk"][level] for level in reversed(RISK_LEVELS)},
        severities={severity: counts["severities"][severity] for severity in SEVERITIES},
        decisions={name: counts["decisions"][name] for name in ("accepted", "flagged", "noted")},
        drafting_notes=dict(counts["drafting_notes"].most_common()),
        occurrences=dict(counts["occurrences"].most_common()),
        adverse_rules=dict(counts["adverse_rules"].most_common()),
        spans_checked=totals.spans,
        cpu_seconds=round(totals.cpu_seconds, 3),
        worker_peak_mb=totals.peak_mb or None,
        results_sha256=totals.digest.hexdigest(),
        corpus=corpus,
        preflight=preflight,
        provenance=provenance,
        session=session,
    )


class _Totals:
    def __init__(self) -> None:
        self.tally = Tally()
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.digest = hashlib.sha256()
        self.spans = 0
        self.cpu_seconds = self.peak_mb = 0.0
        self._groups: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
        self._seconds: dict[StageName, list[float]] = defaultdict(list)
        self._defects: list[ListedDefect] = []

    def add(self, row: ContractRow) -> None:
        self.tally.add(row)
        self.digest.update(to_json(row.repeatable()).encode())
        self.spans += row.spans_checked or 0
        self.cpu_seconds += row.timings.cpu_seconds
        self.peak_mb = max(self.peak_mb, row.timings.worker_peak_mb or 0)
        self._groups["type"][row.metadata.contract_type if row.metadata else "unread"].add(row)
        self._groups["format"][row.format or "unread"].add(row)
        self._groups["folder"][(*PurePosixPath(row.file).parts[:-1], ".")[0]].add(row)
        for name in ("severities", "decisions", "drafting_notes", "occurrences", "adverse_rules"):
            self.counts[name].update(getattr(row, name))
        self.counts["risk"].update([row.risk.level] if row.risk else [])
        self.counts["defects"].update(each.grade for each in row.defects)
        for stage, result in row.stages.items():
            self.counts[f"stage {stage}"][result.status] += 1
        for stage, seconds in row.timings.seconds.items():
            self._seconds[stage].append(seconds)
        notable = (each for each in row.defects if not each.is_slight)
        self._defects += (ListedDefect(file=row.file, defect=each) for each in notable)

    def worst_defects(self) -> list[ListedDefect]:
        ranked = sorted(self._defects, key=lambda d: (not d.defect.ci_blocking, d.defect.grade[1]))
        return ranked[:DEFECTS_LISTED]

    def categories(self, kind: str) -> dict[str, Category]:
        groups = sorted(self._groups[kind].items(), key=lambda each: (-each[1].contracts, each[0]))
        return {
            name: Category(
                contracts=tally.contracts,
                passed=tally.passed,
                critical_blockers=tally.blockers,
                scores=tally.scores(),
            )
            for name, tally in groups
        }

    def stage(self, name: StageName) -> StageSummary:
        seconds, ended = sorted(self._seconds[name]), self.counts[f"stage {name}"]

        def at(share: float) -> float | None:
            return seconds[round(share * (len(seconds) - 1))] if seconds else None

        return StageSummary(
            passed=ended["pass"],
            failed=ended["fail"],
            skipped=ended["skipped"],
            mean_seconds=round(sum(seconds) / len(seconds), 5) if seconds else None,
            median_seconds=at(0.5),
            p95_seconds=at(0.95),
            max_seconds=at(1),
        )
