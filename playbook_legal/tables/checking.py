"""Whether a table matter is sound: its key true to its documents, and its reference passing."""

import re
from collections.abc import Iterator

from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text
from playbook_legal.matter import CANARY, Matter
from playbook_legal.matter.table import KEY_FILE, REFERENCE_FILE, AnswerKey, KeyCell
from playbook_legal.tables.columns import DEFINITION, ROW_LABEL
from playbook_legal.tables.control import differences, read_control
from playbook_legal.tables.grading.answer import parse_answer
from playbook_legal.tables.grading.grader import Grader
from playbook_legal.tables.grading.references import Reference
from playbook_legal.tables.grading.source import Source

_MARKERS = {"absent": "N/A", "unreadable": "[EXTRACTION ERROR]", "unsettled": "[REVIEW]"}
_MARKDOWN = re.compile(r"[\\|*`<~\[]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")


def reference_table(key: AnswerKey) -> str:
    """The key, written as a table that should pass."""
    labels = [column.label for column in key.columns]
    rows = [[ROW_LABEL, *map(_escaped, labels)], ["---"] * (1 + len(labels))]
    for row in key.expected.rows:
        rows.append([row.document, *(_cell(row.document, row.cells[label]) for label in labels)])
    return f"<!-- {CANARY} -->\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _cell(document: str, cell: KeyCell) -> str:
    if cell.status != "present":
        return _MARKERS[cell.status]
    flag = f" [CONFLICT: {_escaped(cell.conflict)}]" if cell.conflict else ""
    citation = (
        f" ({_escaped(str(Reference.keyed(document, cell.section)))})" if cell.section else ""
    )
    return f"{_escaped(cell.answer)}{flag}{citation}"


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def check_table_matter(matter: Matter) -> list[str]:
    """Each fault of the package, in words for its author."""
    try:
        grader = matter.derived(Grader)
        reference = read_text(grader.directory / REFERENCE_FILE)
    except PlaybookError as error:
        return [str(error)]
    faults = [f"{KEY_FILE}: {fault}" for fault in _key_faults(matter, grader)]
    if CANARY not in reference:
        faults.append(f"{REFERENCE_FILE}: the canary is missing")
    rulings = grader.grade(parse_answer(reference)).criteria
    failed = (ruling for ruling in rulings if ruling.verdict == "FAIL")
    return faults + [f"{REFERENCE_FILE}: fails {ruling.id}: {ruling.reason}" for ruling in failed]


def _key_faults(matter: Matter, grader: Grader) -> Iterator[str]:
    key = grader.key
    if key.canary != CANARY:
        yield "the canary is missing"
    if not any(criterion.check for criterion in key.expected.criteria):
        yield "no criterion has a `check`, so an episode could not be scored"
    if key.standard and key.standard not in matter.spec.public_facts.values():
        yield "the standard definition is not among the public facts that the agent is given"
    yield from (f"{id} has no row" for id in matter.paper if id not in grader.sources)
    # On real paper, the key's author decides what differs materially.
    standard = key.standard if matter.spec.provenance.synthetic else None
    for document, sources in grader.sources.items():
        for source in sources:
            if fault := _cell_fault(source, document in matter.unreadable, standard):
                yield f"{document}, {source.column.label}: {fault}"


def _cell_fault(source: Source, is_unreadable: bool, standard: str | None) -> str | None:
    cell, span = source.cell, source.span
    if cell.status == "unsettled":
        return None
    if cell.status == "unreadable":
        return None if is_unreadable or source.document.warnings else "the whole file can be read"
    if is_unreadable:
        return f"is {cell.status}, but the file cannot be read"
    if cell.status == "absent" or not source.places:
        return None
    spans = [place.span(source.document) for place in source.places]
    if None in spans or not (section := spans[0]):
        return f"the document has no section {source.places[spans.index(None)].label.lstrip('§')}"
    if span is None:
        return "the quote is not in the document"
    if not section[0] <= span[0] < section[1]:
        return f"the quote is not in section {cell.section}"
    if source.column.reader == DEFINITION and standard:
        found = differences(read_control(cell.answer), read_control(standard))
        if found and not cell.conflict:
            return f"has no `conflict`, but it differs from the standard: {found[0]}"
        if cell.conflict and not found:
            return "has a `conflict` that the deterministic grader cannot see in the quote"
    return None
