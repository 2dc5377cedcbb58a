"""``playbook table``: grade a review table, or build one."""

from pathlib import Path
from typing import Annotated

import typer

from playbook_legal.cli import options, outputs
from playbook_legal.cli.printing import say, warn
from playbook_legal.cli.strict import only_with
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text, to_json, write_atomic

Concurrency = Annotated[int, typer.Option(min=1, max=256, help="Requests to a model at once.")]
MaxTokens = Annotated[int | None, typer.Option(min=1, help="The longest reply from a model.")]
Timeout = Annotated[int, typer.Option(min=1, max=86_400, help="Seconds that a request may take.")]

_FOR_A_MODEL = ("base_url", "concurrency", "max_tokens", "timeout")
_TABLE_MARKS = ("| Document |", "<title>Review table</title>")


def grade(
    command: typer.Context,
    matter: options.Matter,
    table: Annotated[Path, typer.Argument(help="The answer: Markdown, CSV, XLSX, JSON or HTML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the grade as JSON.")] = False,
    judge: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Have this model judge each criterion.")
    ] = None,
    criteria: Annotated[
        Path | None, typer.Option(help="A YAML or JSON file of further criteria.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Grade this criterion only. Repeatable.")
    ] = None,
    verdicts: Annotated[
        Path | None,
        typer.Option(help="Where the judge's verdicts are kept. [default: TABLE.verdicts.jsonl]"),
        outputs.JSONL,
    ] = None,
    base_url: options.BaseUrl = None,
    concurrency: Concurrency = 4,
    max_tokens: MaxTokens = None,
    timeout: Timeout = 600,
) -> None:
    """Grade any system's table against a matter's criteria."""
    from playbook_legal.matter.lookup import open_matter
    from playbook_legal.reports.table import grade_as_text
    from playbook_legal.tables import Grader, choose_criteria, read_answer

    only_with(command, "with --judge", judge, "verdicts", *_FOR_A_MODEL)
    answer, grader = read_answer(table), Grader(open_matter(matter))
    chosen = choose_criteria(grader.key, criteria, only or ())
    if judge:
        from playbook_legal.chat import ChatSettings
        from playbook_legal.tables.grading.judge import Judge
        from playbook_legal.tables.journal import AnswerJournal

        settings = ChatSettings(
            model=judge, base_url=base_url, temperature=0, max_tokens=max_tokens, timeout=timeout
        )
        verdicts = verdicts or table.with_name(f"{table.name}.verdicts.jsonl")
        outputs.JSONL.check(verdicts)
        with AnswerJournal(verdicts) as journal:
            result = Judge(settings, journal, concurrency).grade(grader, answer, chosen)
    else:
        result = grader.grade(answer, chosen)
    print(to_json(result.as_record(), indent=2) if as_json else grade_as_text(result))
    if any(ruling.verdict == "UNJUDGED" for ruling in result.criteria):
        raise typer.Exit(1)


def build(
    command: typer.Context,
    docs: Annotated[Path, typer.Argument(help="A folder of agreements.")],
    out: Annotated[
        Path,
        typer.Option(help="The table: .md, .csv, .json, .xlsx or .html."),
        outputs.OutputFile(),
    ],
    columns: Annotated[Path | None, typer.Option(help="A YAML or JSON file of columns.")] = None,
    model: Annotated[str | None, typer.Option(help="Fill the rows with this model.")] = None,
    base_url: options.BaseUrl = None,
    concurrency: Concurrency = 4,
    context: Annotated[int, typer.Option(min=512, help="The model's context, in tokens.")] = 8192,
    max_tokens: MaxTokens = None,
    timeout: Timeout = 600,
    ocr: options.Ocr = False,
) -> None:
    """Fill a review table over a folder, with a verified citation for every value."""
    from playbook_legal.reports.table import view_for
    from playbook_legal.tables import build_table, find_documents, load_columns

    only_with(command, "with --model", model, "context", *_FOR_A_MODEL)
    view = view_for(out)
    _spare_the_agreements(docs, out)
    asked = load_columns(columns) if columns else None

    def warn_of(ignored: list[Path]) -> None:
        named = ", ".join(map(str, ignored[:5])) + (", …" if len(ignored) > 5 else "")
        warn(f"warning: no row for {len(ignored):,} file(s) of other kinds: {named}")

    answers = out.with_suffix(".rows.jsonl")
    documents = find_documents(docs, skip=[out, answers], on_ignored=warn_of)
    if model:
        from playbook_legal.chat import ChatSettings
        from playbook_legal.tables.building.asking import ModelFiller
        from playbook_legal.tables.journal import AnswerJournal

        settings = ChatSettings(
            model=model, base_url=base_url, temperature=0, max_tokens=max_tokens, timeout=timeout
        )
        outputs.JSONL.check(answers)
        with AnswerJournal(answers) as journal:
            filler = ModelFiller(settings, journal, context)
            table = build_table(documents, asked, filler=filler, concurrency=concurrency, ocr=ocr)
    else:
        table = build_table(documents, asked, concurrency=1, ocr=ocr)
    write_atomic(out, view(table))
    counts = [table.count(status) for status in ("present", "absent", "error", "review")]
    summary = "{} cells cited, {} absent, {} unreadable, {} to review".format(*counts)
    rows = len(table.rows)
    say(f"{out}: {rows} row{'s' * (rows != 1)}; {summary}")
    if table.unanswered:
        advice = "run the command again to ask for those alone"
        warn(f"error: the model left {table.unanswered} rows unanswered; {advice}")
        raise typer.Exit(1)


def _spare_the_agreements(docs: Path, out: Path) -> None:
    """A table may be written among the agreements, and over an earlier one, but not over them."""
    is_among_them = out.is_file() and out.resolve().is_relative_to(docs.resolve())
    if is_among_them and out.suffix.lower() in (".md", ".html"):
        opening = read_text(out)[:1000]
        if not any(mark in opening for mark in _TABLE_MARKS):
            raise PlaybookError(f"{out}: is one of the agreements; choose another --out")
