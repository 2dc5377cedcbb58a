"""``playbook triage``: reviewing contracts with rules, one at a time or by the corpus."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from playbook_legal.cli import options, outputs
from playbook_legal.cli.printing import say, warn
from playbook_legal.cli.progress import Status, showing_progress
from playbook_legal.errors import PlaybookError
from playbook_legal.files import check_writable, to_json

if TYPE_CHECKING:
    from playbook_legal.triage.runs import Progress

_COUNTS_LOGGED = 20

Side = Annotated[
    str | None, Option(help="Whom you act for, such as customer or employee [default: either]")
]
SideOrParty = Annotated[
    str | None,
    Option(help="Whom you act for: a role such as customer, or a party's name [default: either]"),
]
Rules = Annotated[
    list[Path] | None, Option(help="A YAML pack of your own, or a folder of them. Repeatable.")
]


def run(
    corpus: Annotated[Path, Argument(help="A folder of contracts, at any depth.")],
    out: Annotated[
        Path, Option(help="The run's folder. A run that is there is resumed."), outputs.FOLDER
    ],
    side: Side = None,
    rules: Rules = None,
    playbook: options.Playbook = None,
    workers: Annotated[int | None, Option(min=1, max=512, help="[default: every core]")] = None,
    scheduler: Annotated[str | None, Option(help="A Dask scheduler's address.")] = None,
    timeout: Annotated[float, Option(help="Seconds for one stage of one contract.")] = 300,
    compare: Annotated[Path | None, Option(help="An earlier run, to find regressions.")] = None,
    save_docx: Annotated[
        bool, Option("--save-docx", help="Keep each redline, memo and audit trail.")
    ] = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Start again.")] = False,
    resume: Annotated[bool, Option("--resume", hidden=True)] = False,
    stages: Annotated[
        str | None, Option(help="module:name of a mapping that replaces stages.")
    ] = None,
) -> None:
    """Take a corpus through the ten stages. NO-GO, or a regression, exits with 1."""
    from playbook_legal.reports.triage import comparison_lines, verdict_lines, write_reports
    from playbook_legal.triage import runs
    from playbook_legal.triage.runs.run import INTERRUPTED
    from playbook_legal.triage.runs.store import (
        DASHBOARD_FILE,
        REPORT_FILE,
        RESULTS_FILE,
        SUMMARY_FILE,
    )

    if resume and overwrite:
        raise PlaybookError("give --resume or --overwrite, not both")
    for name in (REPORT_FILE, DASHBOARD_FILE, RESULTS_FILE, SUMMARY_FILE):
        check_writable(out / name)
    earlier = runs.read_run(compare) if compare else None
    packs = tuple(rules or ())
    settings = runs.Settings(side, packs, workers, scheduler, timeout, save_docx, stages, playbook)
    with showing_progress("contracts", _status) as watch:
        summary = runs.run_corpus(corpus, out, settings, overwrite=overwrite, watch=watch)
    comparison = runs.compare_runs(earlier, runs.read_run(out)) if earlier else None
    write_reports(out, summary, comparison)
    say(*verdict_lines(summary), *(comparison_lines(comparison) if comparison else ()))
    say(out / REPORT_FILE, out / DASHBOARD_FILE)
    if stopped := summary.session.stopped:
        warn(f"error: {stopped}; the same command resumes the run")
        raise typer.Exit(130 if stopped == INTERRUPTED else 1)
    if summary.verdict != "GO" or (comparison and comparison.regressions):
        raise typer.Exit(1)


def compare(
    earlier: Annotated[Path, Argument(help="A run's folder.")],
    later: Annotated[Path, Argument(help="A run's folder.")],
    as_json: Annotated[bool, Option("--json", help="Print every difference as JSON.")] = False,
) -> None:
    """Compare two runs, contract by contract. A regression exits with 1."""
    from playbook_legal.reports.triage import comparison_lines
    from playbook_legal.triage.runs import compare_runs, read_run

    comparison = compare_runs(read_run(earlier), read_run(later))
    if as_json:
        print(to_json(comparison.model_dump(mode="json"), indent=2))
    else:
        say(*comparison_lines(comparison))
    if comparison.regressions:
        raise typer.Exit(1)


def review(
    file: options.Contract,
    side: SideOrParty = None,
    rules: Rules = None,
    playbook: options.Playbook = None,
    out: Annotated[Path, Option(help="The folder to write into."), outputs.FOLDER] = Path(
        "artifacts/review"
    ),
    author: options.Author = "Playbook",
    ocr: options.Ocr = False,
) -> None:
    """Print a contract's findings, and write its redline, a copy to send and a cover memo."""
    from playbook_legal.reports.triage import review_lines
    from playbook_legal.triage.engine import load_rules
    from playbook_legal.triage.pipeline import review_file

    done = review_file(
        file, out, load_rules(rules or (), playbook), side=side, author=author, ocr=ocr
    )
    say(*review_lines(done))
    for warning in done.work.document.warnings:
        warn(f"warning: {file}: {warning}")
    for defect in done.work.defects:
        if not defect.is_slight:
            level = "error" if defect.ci_blocking else "warning"
            warn(f"{level}: {file}: {defect.grade}: {defect.message}")
    if any(defect.ci_blocking for defect in done.work.defects):
        raise typer.Exit(1)


def scan(
    paths: Annotated[list[Path], Argument(help="Contracts, or folders of them.")],
    jsonl: Annotated[bool, Option("--jsonl", help="Print a line of JSON for each file.")] = False,
    side: SideOrParty = None,
    rules: Rules = None,
    playbook: options.Playbook = None,
) -> None:
    """Print each file's findings. A file that cannot be read is reported, and the rest go on."""
    from playbook_legal.triage.engine import load_rules
    from playbook_legal.triage.scanning import scan_paths

    failed, ruleset = False, load_rules(rules or (), playbook)
    gc.freeze()  # The rules last as long as the command, so no sweep need visit them.
    for record in scan_paths(paths, ruleset, side):
        if "error" in record:
            failed = True
            warn(f"error: {record['error']}")
        if jsonl:
            print(to_json(record))
        else:
            line = "{file}:{start}: {severity} {rule_id}: {words:.100}"
            for each in record["findings"]:
                words = " ".join(each["snippet"].split())
                say(line.format(file=record["file"], words=words, **each))
    if failed:
        raise typer.Exit(1)


def _status(progress: "Progress") -> Status:
    from playbook_legal.reports.triage import preflight_line

    total, done, row = progress.preflight.files, progress.done, progress.latest
    if row is None:
        return Status(done, total, alerts=[preflight_line(progress.preflight, done)])
    alerts = [
        f"{row.file}: {each.grade} at {each.stage}: {each.message.removeprefix(f'{row.file}: ')}"
        for each in row.defects
        if each.ci_blocking or each.condition
    ]
    is_due = done * _COUNTS_LOGGED // total > (done - 1) * _COUNTS_LOGGED // total
    return Status(done, total, alerts=alerts, log=[f"[{done}/{total}]"] if is_due else [])
