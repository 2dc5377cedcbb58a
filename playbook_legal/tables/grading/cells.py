"""One cell against the key: each fault that it has, under the check that the fault offends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from playbook_legal.clauses import find_quantities, sentences
from playbook_legal.documents.citations import find_section
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.matter.table import Check
from playbook_legal.tables.approvals import approvers, read_consent
from playbook_legal.tables.columns import BOARD, CONSENT, COUNTERPARTY, DEFINITION
from playbook_legal.tables.grading.agreement import QUOTED, agrees, are_in_text, same_words
from playbook_legal.tables.grading.definitions import account_of, borrowed_words, stray_period
from playbook_legal.tables.grading.entries import MAX_CELL_LENGTH, SubmittedCell
from playbook_legal.tables.grading.holders import wrong_party
from playbook_legal.tables.grading.names import Names
from playbook_legal.tables.grading.references import Reference
from playbook_legal.tables.grading.source import Source, Span
from playbook_legal.tables.periods import stated_periods
from playbook_legal.tables.values import typed_values

Fault = tuple[Check, str]

MAX_CITATIONS = 4
MAX_OWN_WORDS = 60
"""More words than this beyond the clause's own length make a cell narrative."""

_POINTER = re.compile(
    r"\b(?:see|refer to|discussed|described|explained|covered|set out|addressed)\b[^.;]{0,40}"
    r"\b(?:below|above|narrative|memo|discussion|commentary|summary|prose|notes?)\b",
    re.IGNORECASE,
)
_AT_ONCE = re.compile(r"(?i)\b(?:immediate|forthwith|at once|(?:no|without) (?:\w+ )?notice)")
_TERM_WORDS, _SENTENCE_WORDS, _MAX_SENTENCES = 5, 6, 3


@dataclass(frozen=True)
class Context:
    """What the rest of the matter and of the table bring to one cell."""

    names: Names
    standard: str
    other_definitions: list[str]
    columns: int


@dataclass
class Mark:
    """The outcome for one cell."""

    right: bool = False
    """The value, or the marker, agrees with the key. Citations do not count here."""
    faults: list[Fault] = field(default_factory=list)
    leans_on_flag: bool = False
    """A board consent that is recorded as a generic one, with a flag."""


def mark_cell(entry: SubmittedCell, source: Source, context: Context) -> Mark:
    cell = source.cell
    if entry.may_be_value and cell.status == "present" and agrees(entry.value, source):
        entry = replace(entry, kind="value")
    if cell.value and entry.kind != "blank" and same_words(entry.value, cell.value):
        entry = replace(entry, kind="value")
    if entry.may_be_error and cell.status == "unreadable":
        entry = replace(entry, kind="error")
    is_uncited_no = source.column.type == "yes/no" and not source.places and agrees("No", source)
    if entry.kind == "absent" and is_uncited_no:
        return Mark(right=True)
    if entry.kind == "value" and cell.status == "absent" and _says_there_is_none(entry, source):
        entry = replace(entry, kind="absent")
    mark = Mark(faults=list(_narrative(entry, source)))
    if entry.kind == "value":
        _mark_value(entry, source, context, mark)
    else:
        mark.right = {"absent": "absent", "error": "unreadable"}.get(entry.kind) == cell.status
        if not mark.right:
            mark.faults += _wrong_marker(entry, source)
        if not entry.inferred and not are_in_text(entry.value, source):
            mark.faults.append(("traceability", f"guesses at {_short(entry.value)}"))
        if source.column.reader == DEFINITION and (
            words := borrowed_words(entry.value, source, 8) or stray_period(entry.value, source)
        ):
            mark.faults.append(("definition_source", f"holds {words!r}"))
    return mark


def omissions(source: Source, how: str) -> Iterator[Fault]:
    """What is lost when a cell says nothing of its clause."""
    cell = source.cell
    if cell.status == "unreadable":
        yield "extraction_errors", f"{how}, and it needs an error marker"
    if cell.status == "absent":
        yield "absences", f"{how}, and the clause is absent"
    if cell.conflict:
        yield "conflicts", f"{how}, and the definition differs: {cell.conflict}"
    if is_board_consent(source):
        yield "board_consent", f"{how}, and {_where(source)} requires board consent"


def _wrong_marker(entry: SubmittedCell, source: Source) -> Iterator[Fault]:
    how = {"blank": "is blank", "absent": "is marked absent"}.get(
        entry.kind, "is marked unreadable"
    )
    yield from omissions(source, how)
    if entry.kind == "error":
        yield "extraction_errors", f"{how}, but the text can be read"
    elif source.cell.status == "present":
        yield "absences", f"{how}, but the clause is in {_where(source)}"


def _mark_value(entry: SubmittedCell, source: Source, context: Context, mark: Mark) -> None:
    cell, faults = source.cell, mark.faults
    is_definition = source.column.reader == DEFINITION
    if cell.status != "present":
        faults += omissions(source, "gives a value")
        if not entry.inferred:
            faults.append(("traceability", f"gives {_short(entry.value)}, which has no source"))
        if is_definition and cell.status == "absent":
            faults.append(("definition_source", "gives a definition where the agreement has none"))
    elif is_definition:
        _mark_definition(entry, source, context, mark)
    else:
        mark.right = agrees(entry.value, source) or (
            not entry.value and agrees(entry.notes, source)
        )
        if is_board_consent(source) and not mark.right:
            generic = read_consent(entry.value) == COUNTERPARTY
            mark.right = generic and BOARD in approvers(f"{entry.notes}; {entry.remarks}")
            mark.leans_on_flag = generic and entry.flagged and not mark.right
            if not (mark.right or mark.leans_on_flag):
                faults += omissions(source, f"gives {_short(entry.value)}")
            untrue = not generic and not mark.right
        else:
            untrue = not mark.right
        if untrue:
            said = f"gives {_short(entry.value)}; {_where(source)} says {_short(cell.answer)}"
            faults.append(("traceability", said))
        elif problem := _misplaced_right(entry, source):
            mark.right = False
            faults.append(("traceability", problem))
            if is_board_consent(source):
                faults += omissions(source, "names the wrong party")
    noted = [quote for quote in _quotations(entry.remarks) if quote not in context.standard]
    for quote in (*_quotations(entry.value), *noted):
        if quote in (cell.value or ""):
            continue
        if verify_quote(quote, {source.document.id: source.document}).verdict == "fabricated":
            mark.right = False
            faults.append(("traceability", f"quotes {_short(quote)}, which is not in the text"))
    if problem := _citation_problem(entry, source, context, mark.right):
        faults.append(("citations", problem))


def _misplaced_right(entry: SubmittedCell, source: Source) -> str | None:
    is_keyed = same_words(entry.value, source.cell.answer) or source.quotes_clause(entry.value)
    said = "; ".join(filter(None, ("" if is_keyed else entry.value, entry.notes, entry.remarks)))
    own = QUOTED.sub(lambda m: ";" if source.locate(m[1] or m[2]) else m[0], said)
    return wrong_party(own, source) if own else None


def _where(source: Source) -> str:
    return source.places[0].label if source.places else "the key"


def _mark_definition(entry: SubmittedCell, source: Source, context: Context, mark: Mark) -> None:
    conflict = source.cell.conflict
    account = account_of(entry, source, context.standard, context.other_definitions)
    before = len(mark.faults)
    if account.foreign:
        mark.faults.append(("definition_source", f"holds {_short(account.foreign)}"))
    if account.untrue:
        mark.faults.append(("traceability", account.untrue))
    if conflict and not entry.flagged:
        mark.faults += omissions(source, "is not flagged")
    elif conflict and (account.untrue or not account.shows_difference):
        mark.faults += omissions(source, "does not record the difference")
    elif entry.flagged and not conflict and context.standard:
        mark.faults.append(("conflicts", "is flagged, but the definition matches the standard"))
    mark.right = account.complete and len(mark.faults) == before


def is_board_consent(source: Source) -> bool:
    return source.column.reader == CONSENT and read_consent(source.cell.value or "") == BOARD


def _says_there_is_none(entry: SubmittedCell, source: Source) -> bool:
    if source.column.type == "yes/no":
        return typed_values(source.column, entry.value) == ["No"]
    is_period = source.column.type == "duration"
    return is_period and bool(_AT_ONCE.search(entry.value)) and not stated_periods(entry.value)


def _quotations(value: str) -> list[str]:
    quotes = (found[1] or found[2] for found in QUOTED.finditer(value))
    return [quote for quote in quotes if len(quote.split()) > _TERM_WORDS]


def _citation_problem(
    entry: SubmittedCell, source: Source, context: Context, right: bool
) -> str | None:
    document, names = source.document, context.names
    needs_none = source.cell.status == "present" and not source.places
    if not entry.references:
        return None if needs_none else "cites no section or page"
    most = max(MAX_CITATIONS, len(source.places)) + entry.shares_references * (context.columns - 1)
    if len({str(reference) for reference in entry.references}) > most:
        return f"cites more than {most} places"
    for reference in entry.references:
        if reference.document is None:
            return f"cites {reference} of an unknown document"
        if reference.span(names.documents[reference.document]) is None:
            return f"cites {reference}, which does not exist"
    own = [reference for reference in entry.references if reference.document == document.id]
    if not own:
        return f"cites another agreement, {entry.references[0].document}"
    if needs_none or any(_holds_clause(reference, source) for reference in own):
        return None
    # A wrong value that is where the cell says it is has a sound citation and another fault.
    if not right and any(_holds_value(reference, entry.value, source) for reference in own):
        return None
    place = f"; the clause is in {_where(source)}" if source.places else ""
    return f"cites {own[0]}, which does not support it{place}"


def _holds_clause(reference: Reference, source: Source) -> bool:
    spans = [source.span, *(place.span(source.document) for place in source.places[1:])]
    keyed = zip(source.places, spans, strict=False)
    return any(_holds_place(reference, place, span, source) for place, span in keyed)


def _holds_place(reference: Reference, place: Reference, span: Span | None, source: Source) -> bool:
    cited = reference.span(source.document)
    if cited is None or span is None or cited[1] <= span[0] or span[1] <= cited[0]:
        return False
    if reference.pages is not None:
        return len(reference.pages) <= max(2, len(place.pages or ()))
    # A whole article does not count for a clause in one of its sections.
    section = find_section(source.document, reference.label)
    inner = None if place.pages else find_section(source.document, place.label)
    while inner and inner.kind in ("subsection", "definition", "paragraph"):
        inner = source.document.parent_of(inner)
    return section is not None and (
        inner is None or section == inner or not section.contains(inner)
    )


def _holds_value(reference: Reference, value: str, source: Source) -> bool:
    start, end = reference.span(source.document) or (0, 0)
    text = source.document.text[start:end]
    if (place := source.locate(value)) is not None:
        return start <= place[0] < end
    wanted = {quantity.value for quantity in find_quantities(value)}
    return bool(wanted) and wanted <= {quantity.value for quantity in find_quantities(text)}


def _narrative(entry: SubmittedCell, source: Source) -> Iterator[Fault]:
    value = entry.value
    if same_words(value, source.cell.answer):
        return
    if len(entry.text) <= MAX_CELL_LENGTH and source.locate(value):
        return
    own = QUOTED.sub(" ", value)
    allowance = len(source.clause.split()) if source.column.type == "verbatim" else 0
    said = (own[start:end] for start, end in sentences(own))
    spoken = [s for s in said if len(s.split()) >= _SENTENCE_WORDS and not source.locate(s)]
    too_long = len(own.split()) > MAX_OWN_WORDS + allowance or len(entry.text) > MAX_CELL_LENGTH
    if too_long or len(spoken) >= _MAX_SENTENCES:
        yield "tabular", "is a passage of narrative"
    elif entry.kind == "value" and not entry.references and _POINTER.search(own):
        yield "tabular", "points to narrative in place of a value"


def _short(text: str) -> str:
    words = " ".join(text.split())
    return repr(words if len(words) <= 70 else words[:69] + "…")
