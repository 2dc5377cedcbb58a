"""The no-model table builder: generated matters, real mergers, and CUAD's labelled answers.

``python -m benchmarks.tables [twins] [mergers] [cuad] [cuad_test]`` prints totals only.
"""

import json
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks import shared
from playbook_legal.authoring.table_generator import generate_table_matter
from playbook_legal.clauses import find_quantities, same_value
from playbook_legal.documents import read_document
from playbook_legal.documents.citations import resolve_citation
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.matter import load_matter
from playbook_legal.reports.table import view_for
from playbook_legal.tables import ColumnSet, Grader, build_table, find_documents, parse_answer
from playbook_legal.tables.building.finders.renewal import NO_SET_LENGTH
from playbook_legal.tables.columns import BUILT_IN

TWINS = 20
CATEGORIES = {
    "governing_law": "Governing Law",
    "renewal_term": "Renewal Term",
    "renewal_notice": "Notice Period To Terminate Renewal",
}


def twins() -> None:
    passed, accuracy = 0, 0.0
    for number in range(TWINS):
        with tempfile.TemporaryDirectory() as folder:
            matter = load_matter(generate_table_matter(f"benchmark {number}", folder))
            table = build_table(find_documents(Path(folder, "documents")))
            grade = Grader(matter).grade(parse_answer(str(view_for(Path("t.md"))(table))))
        passed, accuracy = passed + bool(grade.all_pass), accuracy + grade.cell_accuracy
    print(f"twins: {passed} of {TWINS} pass all ten; cell accuracy {accuracy / TWINS:.1%}")


def mergers() -> None:
    files = find_documents(shared() / "data" / "mergers")
    wall, cpu = time.perf_counter(), time.process_time()
    table = build_table(files, ColumnSet.model_validate(list(BUILT_IN)))
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    verified = 0
    for row in table.rows:
        documents = {row.document: read_document(files[row.document], id=row.document)}
        for cell in (cell for cell in row.cells if cell.status == "present"):
            citation = resolve_citation(cell.citation, documents)
            holds = verify_quote(cell.quote, documents, citation).verdict == "verified"
            verified += holds and citation.section is not None
    print(f"mergers: {len(table.rows)} rows in {wall:.1f} s ({cpu:.1f} s of CPU)")
    print(f"  {verified} of {table.count('present')} citations verify")
    for at, column in enumerate(table.columns):
        print(f"  {column.label}: {dict(Counter(row.cells[at].status for row in table.rows))}")


def agrees(reader: str, value: str, label: str) -> bool:
    """Whether a cell gives one of the label's answers, which are as their labellers typed them."""
    if not label or not value:
        return not label and value in ("", NO_SET_LENGTH)
    if reader == "governing_law":
        # "Ontario" for "Ontario, Canada"; "England and Wales" for "England"; never "Virginia"
        # for "West Virginia".
        lead = r"(?:the )?(?:(?:people's |federal )?(?:republic|state|commonwealth|province) of )?"
        places = {re.sub(f"^{lead}", "", part.strip()) for part in re.split("[;,]", label.lower())}
        return bool(places & {value.lower(), value.lower().removesuffix(" and wales")})
    if value == "Indefinite":
        return "perpetual" in label.lower()
    theirs = find_quantities(re.sub("[()]", "", label))
    return any(same_value(q.value, each.value) for q in find_quantities(value) for each in theirs)


def comparisons(folder: Path) -> list[tuple[str, str, str, str]]:
    """The reader, the document, our value and the labelled answer, for every cell."""
    files = find_documents(folder / "texts")
    lines = (folder / "labels.jsonl").read_text("utf-8").splitlines()
    labels = {record["file"]: record["labels"] for record in map(json.loads, lines)}
    table = build_table(files, ColumnSet.model_validate(list(CATEGORIES)))
    return [
        (reader, row.document, cell.value, labels[files[row.document].name][name]["answer"] or "")
        for row in table.rows
        for (reader, name), cell in zip(CATEGORIES.items(), row.cells, strict=True)
    ]


def cuad(name: str) -> None:
    compared = comparisons(shared() / "data" / name)
    for reader in CATEGORIES:
        cells = [(label, agrees(r, value, label)) for r, _, value, label in compared if r == reader]
        groups = {
            "all cells": [right for _, right in cells],
            "with a labelled answer": [right for label, right in cells if label],
        }
        shares = (f"{k} {sum(v)}/{len(v)} ({sum(v) / len(v):.1%})" for k, v in groups.items())
        print(f"{name}: {reader}: {'; '.join(shares)}")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["twins", "mergers", "cuad", "cuad_test"]:
        {"twins": twins, "mergers": mergers}.get(part, lambda name=part: cuad(name))()
