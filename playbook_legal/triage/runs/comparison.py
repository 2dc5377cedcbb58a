"""A run against an earlier one, contract by contract."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playbook_legal.errors import PlaybookError, first_few
from playbook_legal.files import read_json
from playbook_legal.schema import FormatVersion, StrictModel, validate
from playbook_legal.triage.records import ContractRow, Grade
from playbook_legal.triage.runs.scores import Scores, Tally
from playbook_legal.triage.runs.store import RESULTS_FILE, SUMMARY_FILE, read_rows
from playbook_legal.triage.runs.summary import Summary


class _ContractResult(NamedTuple):
    sha256: str | None
    failure: str | None
    defects: dict[Grade, str]
    occurrences: Counter[str]
    findings_sha256: str | None


@dataclass(frozen=True)
class Run:
    summary: Summary
    outcomes: dict[str, _ContractResult]
    scores: Scores
    """From the rows, since an earlier release's summary left unread files out of its own."""


class RunDifference(StrictModel):
    file: str | None
    """Null for the run as a whole."""
    message: str


class CorpusComparison(StrictModel):
    format_version: FormatVersion = 1
    identical: bool
    """Whether every row is the same, timings apart."""
    common: int
    added: int
    removed: int
    regressions: list[RunDifference]
    changes: list[RunDifference]
    """What else differs, improvements included."""
    scores: dict[str, tuple[float | None, float | None]]
    cpu_seconds_a_contract: tuple[float | None, float | None]


def read_run(path: Path) -> Run:
    """A run's folder, or its summary or results."""
    folder = path.parent if path.name in (SUMMARY_FILE, RESULTS_FILE) else path
    if not (folder / SUMMARY_FILE).is_file():
        cause = f"holds no {SUMMARY_FILE}" if folder.exists() else "does not exist"
        raise PlaybookError(f"{folder}: not a triage run: it {cause}")
    summary = validate(Summary, read_json(folder / SUMMARY_FILE), folder / SUMMARY_FILE)
    outcomes, tally = {}, Tally()
    for row in read_rows(folder):
        outcomes[row.file] = _outcome(row)
        tally.add(row)
    if len(outcomes) != summary.contracts:
        counts = f"{len(outcomes)} contracts, and the summary {summary.contracts}"
        raise PlaybookError(f"{folder / RESULTS_FILE}: has {counts}")
    return Run(summary, outcomes, tally.scores())


def compare_runs(earlier: Run, later: Run) -> CorpusComparison:
    before, after = earlier.summary, later.summary
    common = [name for name in later.outcomes if name in earlier.outcomes]
    same_side = before.provenance.side == after.provenance.side
    same_rules = before.provenance.rules_sha256 == after.provenance.rules_sha256
    found: dict[bool, list[RunDifference]] = {True: [], False: []}
    if before.verdict != after.verdict:
        message = f"the verdict was {before.verdict} and is {after.verdict}: {after.reason}"
        found[after.verdict == "NO-GO"].append(RunDifference(file=None, message=message))
    for same, what in ((same_side, "side"), (same_rules, "set of rules")):
        if not same:
            found[False].append(RunDifference(file=None, message=f"this run has another {what}"))
    for name in common:
        old, new = earlier.outcomes[name], later.outcomes[name]
        for worse, message in _differences(old, new, same_side):
            found[worse].append(RunDifference(file=name, message=message))
    return CorpusComparison(
        identical=before.results_sha256 == after.results_sha256
        and earlier.outcomes == later.outcomes,
        common=len(common),
        added=len(later.outcomes) - len(common),
        removed=len(earlier.outcomes) - len(common),
        regressions=found[True],
        changes=found[False],
        scores={name: (value, getattr(later.scores, name)) for name, value in earlier.scores},
        cpu_seconds_a_contract=(_cpu_each(before), _cpu_each(after)),
    )


def _outcome(row: ContractRow) -> _ContractResult:
    failures = (f"{name}: {s.reason}" for name, s in row.stages.items() if s.status == "fail")
    failure = next(failures, "no reason given") if row.status == "fail" else None
    defects = {each.grade: each.message for each in row.defects if not each.is_slight}
    return _ContractResult(
        row.sha256, failure, defects, Counter(row.occurrences), row.findings_sha256
    )


def _differences(
    old: _ContractResult, new: _ContractResult, same_side: bool
) -> Iterator[tuple[bool, str]]:
    """Each difference, and whether it is for the worse."""
    if bool(old.failure) != bool(new.failure):
        yield bool(new.failure), f"now fails at {new.failure}" if new.failure else "now passes"
        return
    for grade, message in new.defects.items():
        if not _has_as_bad(old, grade):
            yield True, f"new {grade}: {message}"
    for grade in old.defects:
        if not _has_as_bad(new, grade):
            yield False, f"no longer has {grade}"
    if old.sha256 != new.sha256:
        yield False, "the file itself has changed"
    elif old.findings_sha256 != new.findings_sha256 and not new.failure:
        lost, gained = old.occurrences - new.occurrences, new.occurrences - old.occurrences
        if lost:
            yield same_side, f"findings lost: {first_few(lost)}"
        if gained:
            yield False, f"findings gained: {first_few(gained)}"
        if not lost and not gained:
            yield False, "the same rules fire, but the analysis differs in its details"


def _has_as_bad(outcome: _ContractResult, grade: Grade) -> bool:
    return any(other[0] == grade[0] and other <= grade for other in outcome.defects)


def _cpu_each(summary: Summary) -> float | None:
    return round(summary.cpu_seconds / summary.contracts, 4) if summary.contracts else None
