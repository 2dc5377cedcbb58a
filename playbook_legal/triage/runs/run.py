"""Running a corpus, or what is left of it."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from playbook_legal import files
from playbook_legal.errors import PlaybookError
from playbook_legal.triage.records import ContractRow
from playbook_legal.triage.runs.backends import Cluster, Local
from playbook_legal.triage.runs.preflight import Preflight, load_job, survey
from playbook_legal.triage.runs.settings import Settings, Setup
from playbook_legal.triage.runs.store import SUMMARY_FILE, ContractJournal
from playbook_legal.triage.runs.summary import Session, Summary, summarise

INTERRUPTED = "interrupted"


@dataclass(frozen=True)
class Progress:
    preflight: Preflight
    done: int
    latest: ContractRow | None
    """None in the first report, when ``done`` is what was resumed."""


def run_corpus(
    corpus: Path,
    out: Path,
    settings: Settings | None = None,
    *,
    overwrite: bool = False,
    watch: Callable[[Progress], None] = lambda progress: None,
) -> Summary:
    """Write ``results.jsonl`` and ``summary.json``. A run that is cut short still writes both."""
    settings, started = settings or Settings(), time.perf_counter()
    if settings.scheduler is not None and settings.workers:
        raise PlaybookError(
            "give --workers or --scheduler, not both: a cluster has its own workers"
        )
    setup, found = Setup.of(settings), survey(corpus, out)
    address = settings.scheduler
    backend = Local(setup, settings.workers) if address is None else Cluster(setup, address)
    with closing(backend), ContractJournal(out, setup.provenance, overwrite) as journal:
        kept = journal.keep(found.digests)
        jobs = (load_job(name, path) for name, path in found.paths.items() if name not in kept)
        processed, stopped = 0, None
        try:
            watch(Progress(found.preflight, len(kept), None))
            for result in backend.results(jobs):
                journal.record(result)
                processed += 1
                watch(Progress(found.preflight, len(kept) + processed, result.row))
        except KeyboardInterrupt:
            stopped = INTERRUPTED
        except PlaybookError as error:
            stopped = files.well_formed(str(error))
        session = Session(
            resumed=len(kept),
            processed=processed,
            seconds=round(time.perf_counter() - started, 3),
            workers=backend.workers,
            backend="local" if address is None else "dask",
            stopped=stopped,
        )
        name = files.well_formed(corpus.resolve().name)
        summary = summarise(journal.rows(), name, found.preflight, setup.provenance, session)
        journal.write_results()
        files.write_json(out / SUMMARY_FILE, summary.model_dump(mode="json"))
    return summary
