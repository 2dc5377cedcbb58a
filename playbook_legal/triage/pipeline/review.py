"""One contract, reviewed for a person who is waiting for it."""

from dataclasses import dataclass
from pathlib import Path

from playbook_legal import files
from playbook_legal.errors import PlaybookError
from playbook_legal.triage.engine import RuleSet
from playbook_legal.triage.pipeline.steps import run_stages
from playbook_legal.triage.pipeline.work import PACKAGE_FILES, Job, Work


@dataclass(frozen=True)
class Review:
    work: Work
    written: list[Path]


def review_file(
    path: Path,
    out: Path,
    rules: RuleSet,
    *,
    side: str | None = None,
    author: str = "Playbook",
    ocr: bool = False,
) -> Review:
    """Run the stages, and write both redlines, the memo and the audit trail into ``out``."""
    side = rules.playbook.side_for(side) if rules.playbook else side
    job = Job(files.well_formed(str(path)), files.read_bytes(path))
    work = Work(job, rules, side, author, ocr)
    for step in run_stages(work):
        if step.result.status == "fail":
            where = "" if step.stage == "upload" else f"{path}: {step.stage} failed: "
            raise PlaybookError(f"{where}{step.result.reason}")
        if ocr and step.stage == "replay":
            break  # the second extractor cannot read pictures
    written = []
    for ending in PACKAGE_FILES:
        written.append(out / f"{path.stem[:100]}-{ending}")
        files.write_atomic(written[-1], work.files[ending])
    return Review(work, written)
