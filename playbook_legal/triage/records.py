"""What a run records of each contract: a line of ``results.jsonl``."""

from typing import Any, Literal, get_args

from playbook_legal.schema import FormatVersion, StrictModel
from playbook_legal.triage.engine import Metadata, Risk

StageName = Literal[
    "upload", "analysis", "rule_engine", "evidence", "review", "verify", "negotiation_package",
    "docx_export", "replay", "audit",
]  # fmt: skip
Grade = Literal["P0", "P1", "P2", "P3", "E0", "E1", "E2", "E3", "S0", "A0", "D0", "D1"]
Cause = Literal["error", "timeout", "worker_died"]

STAGE_NAMES: tuple[StageName, ...] = get_args(StageName)
GRADES: dict[Grade, str] = {
    "P0": "Unread: the file gave no text",
    "P1": "The extractors differ by 25% or more",
    "P2": "The extractors differ by 8% or more",
    "P3": "The extractors differ by less than 8%",
    "E0": "No valid Word file",
    "E1": "Changes or comments lost",
    "E2": "A redline that could only be a comment",
    "E3": "Cosmetic difference in the Word file",
    "S0": "A stage raised, hung or lost its worker",
    "A0": "A span that is not in the source text",
    "D0": "A finding that did not recur",
    "D1": "The second run differs from the first",
}
BLOCKING: frozenset[Grade] = frozenset(["P0", "P1", "E0", "E1", "S0", "A0", "D0", "D1"])


class Defect(StrictModel):
    grade: Grade
    stage: StageName
    message: str
    ci_blocking: bool
    condition: Literal["image_only"] | None = None
    """The documented condition that keeps a P0 from blocking."""

    @property
    def is_slight(self) -> bool:
        return self.grade in ("P3", "E3")


def defect(grade: Grade, stage: StageName, message: str) -> Defect:
    return Defect(grade=grade, stage=stage, message=message, ci_blocking=grade in BLOCKING)


class StageResult(StrictModel):
    status: Literal["pass", "fail", "skipped"]
    reason: str | None = None
    cause: Cause | None = None


class IndependentParsing(StrictModel):
    extractor: str
    characters: int
    difference: float
    """From 0, the same words, to 1, none in common."""


class Timings(StrictModel):
    """All that may differ between two runs of the same job."""

    seconds: dict[StageName, float]
    cpu_seconds: float
    worker_peak_mb: float | None


class ContractRow(StrictModel):
    """A field is null, or empty, where the stage that fills it did not finish."""

    format_version: FormatVersion = 1
    file: str
    """Its path within the corpus."""
    size: int
    sha256: str | None
    status: Literal["pass", "fail"]
    ci_blocking: bool
    defects: list[Defect]
    stages: dict[StageName, StageResult]

    format: str | None = None
    characters: int | None = None
    warnings: list[str] = []
    metadata: Metadata | None = None
    risk: Risk | None = None
    chunks: int | None = None
    clause_quality: float | None = None
    """The percentage of sentences with no drafting note."""
    drafting_notes: dict[str, int] = {}
    severities: dict[str, int] = {}
    rules_executed: int | None = None
    rules_triggered: int | None = None
    occurrences: dict[str, int] = {}
    adverse_rules: list[str] = []
    findings_sha256: str | None = None
    spans_checked: int | None = None
    spans_anchored: int | None = None
    decisions: dict[str, int] = {}
    verified: bool | None = None
    audit_trail_sha256: str | None = None
    tracked_changes: int | None = None
    comments: int | None = None
    replayed: bool | None = None
    independent_parsing: IndependentParsing | None = None
    timings: Timings

    @property
    def grades(self) -> set[Grade]:
        return {each.grade for each in self.defects}

    @property
    def image_only(self) -> bool:
        return any(each.condition for each in self.defects)

    @property
    def is_unread(self) -> bool:
        return self.stages["upload"].status == "fail"

    def reached(self, stage: StageName) -> bool:
        return self.stages[stage].status != "skipped"

    def repeatable(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"timings"})
