"""Running the stages one by one, and making a row of however far they got."""

import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from playbook_legal.errors import PlaybookError
from playbook_legal.files import well_formed
from playbook_legal.triage.pipeline.stages import STAGES, Facts, OnlyPictures, Stage
from playbook_legal.triage.pipeline.work import Job, Work
from playbook_legal.triage.records import (
    STAGE_NAMES,
    Cause,
    ContractRow,
    Defect,
    Grade,
    StageName,
    StageResult,
    Timings,
    defect,
)

_FAILURE_GRADES: dict[StageName, Grade] = {"upload": "P0", "docx_export": "E0"}
_LONGEST_REASON = 500
_BARE_ROW: Facts = {
    "file": "", "size": 0, "sha256": None, "status": "pass", "ci_blocking": False, "defects": [],
    "stages": {}, "timings": {"seconds": {}, "cpu_seconds": 0, "worker_peak_mb": None},
}  # fmt: skip


@dataclass
class Step:
    """How one stage ended."""

    stage: StageName
    result: StageResult
    facts: Facts = field(default_factory=dict)
    defects: list[Defect] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    peak_mb: float | None = None

    @classmethod
    def failed(cls, stage: StageName, cause: Cause, reason: str, seconds: float = 0.0) -> "Step":
        reason = well_formed(reason[:_LONGEST_REASON])
        fault = defect(_FAILURE_GRADES.get(stage, "S0"), stage, reason)
        result = StageResult(status="fail", reason=reason, cause=cause)
        return cls(stage, result, defects=[fault], seconds=seconds)


class Result(NamedTuple):
    row: ContractRow
    files: dict[str, bytes]


def run_stages(work: Work, stages: Mapping[StageName, Stage] = STAGES) -> Iterator[Step]:
    """Each stage as it ends, up to the first that raises."""
    for name in STAGE_NAMES:
        started, cpu, known = time.perf_counter(), time.process_time(), len(work.defects)
        try:
            facts = stages[name](work)
            ContractRow(
                **_BARE_ROW, **facts
            )  # what cannot be recorded fails here, and not the whole run
            step = Step(name, StageResult(status="pass"), facts, work.defects[known:])
        except Exception as error:  # whatever it is, it ends this contract and no other
            step = _raised(name, error)
        step.seconds, step.cpu_seconds = time.perf_counter() - started, time.process_time() - cpu
        step.peak_mb = _peak_mb()
        yield step
        if step.result.status == "fail":
            return


def assemble(job: Job, steps: Iterable[Step]) -> Result:
    steps = list(steps)
    last, defects = steps[-1], [each for step in steps for each in step.defects]
    skipped = StageResult(status="skipped", reason=f"{last.stage} failed: {last.result.reason}")
    timings = Timings(
        seconds={step.stage: round(step.seconds, 5) for step in steps},
        cpu_seconds=round(sum(step.cpu_seconds for step in steps), 5),
        worker_peak_mb=max((step.peak_mb for step in steps if step.peak_mb), default=None),
    )
    row = ContractRow(
        file=job.name,
        size=len(job.data),
        sha256=job.sha256,
        status="fail" if last.result.status == "fail" else "pass",
        ci_blocking=any(each.ci_blocking for each in defects),
        defects=defects,
        stages=dict.fromkeys(STAGE_NAMES, skipped) | {step.stage: step.result for step in steps},
        timings=timings,
        **{name: value for step in steps for name, value in step.facts.items()},
    )
    return Result(row, {name: data for step in steps for name, data in step.files.items()})


def _raised(stage: StageName, error: Exception) -> Step:
    kind = "" if isinstance(error, PlaybookError) else f"{type(error).__name__}: "
    step = Step.failed(stage, "error", f"{kind}{error}")
    if isinstance(error, OnlyPictures):
        excuse = {"ci_blocking": False, "condition": "image_only"}
        step.defects = [each.model_copy(update=excuse) for each in step.defects]
    return step


def _peak_mb() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, 1)
