"""One cell against the key: each fault that it has, under the check that the fault offends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from playbook_legal.clauses import find_quantities, same_value, sentences
from playbook_legal.documents.citations import find_section
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.matter.table import Check
from playbook_legal.tables.approvals import approvers, read_consent
from playbook_legal.tables.columns import BOARD, CONSENT, COUNTERPARTY, DEFINITION
from playbook_legal.tables.grading.definitions import account_of, borrowed_words
from playbook_legal.tables.grading.entries import MAX_CELL_LENGTH, SubmittedCell
from playbook_legal.tables.grading.names import Names, words_of
from playbook_legal.tables.grading.references import Reference
from playbook_legal.tables.grading.source import Source
from playbook_legal.tables.periods import stated_periods
from playbook_legal.tables.values import typed_values

Fault = tuple[Check, str]

MAX_CITATIONS = 4
MAX_OWN_WORDS = 60
"""More words than this beyond the clause's own length make a cell narrative."""

_QUOTED = re.compile(r"“((?:[^“”]|“[^“”]{1,60}”){15,})”|(?<![^\s(\[:])\"(\S[^\"]{14,})\"(?!\w)")
_POINTER = re.compile(
    r"\b(?:see|refer to|discussed|described|explained|covered|set out|addressed)\b[^.;]{0,40}"
    r"\b(?:below|above|narrative|memo|discussion|commentary|summary|prose|notes?)\b",
    re.IGNORECASE,
)
_AT_ONCE = re.compile(r"(?i)\b(?:immediate|forthwith|at once|(?:no|without) (?:\w+ )?notice)")
_AROUND_A_NAME = frozenset("the of law laws state commonwealth province".split())
_TERM_WORDS, _SENTENCE_WORDS, _MAX_SENTENCES = 5, 6, 3


@dataclass(frozen=True)
class Context:
    """What the rest of the matter and of the table bring to one cell."""

    names: Names
    standard: str
    other_definitions: list[str]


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
    if entry.may_be_value and cell.status == "present" and _agrees(entry.value, source):
        entry = replace(entry, kind="value")
    if entry.kind == "value" and cell.status == "absent" and _says_no_period(entry, source):
        entry = replace(entry, kind="absent")
    mark = Mark(faults=list(_narrative(entry, source)))
    if entry.kind == "value":
        _mark_value(entry, source, context, mark)
    else:
        mark.right = {"absent": "absent", "error": "unreadable"}.get(entry.kind) == cell.status
        if not mark.right:
            mark.faults += _wrong_marker(entry, source)
        if not entry.inferred and not _are_in_text(entry.value, source):
            mark.faults.append(("traceability", f"guesses at {_short(entry.value)}"))
        if source.column.reader == DEFINITION and (words := borrowed_words(entry.value, source, 8)):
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
    if _is_board_consent(source):
        yield "board_consent", f"{how}, and §{cell.section} requires board consent"


def _wrong_marker(entry: SubmittedCell, source: Source) -> Iterator[Fault]:
    how = {"blank": "is blank", "absent": "is marked absent"}.get(
        entry.kind, "is marked unreadable"
    )
    yield from omissions(source, how)
    if entry.kind == "error":
        yield "extraction_errors", f"{how}, but the text can be read"
    elif source.cell.status == "present":
        yield "absences", f"{how}, but the clause is in §{source.cell.section}"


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
        mark.right = _agrees(entry.value, source) or (
            not entry.value and _agrees(entry.notes, source)
        )
        if _is_board_consent(source) and not mark.right:
            generic = read_consent(entry.value) == COUNTERPARTY
            mark.right = generic and BOARD in approvers(entry.notes)
            mark.leans_on_flag = generic and entry.flagged and not mark.right
            if not (mark.right or mark.leans_on_flag):
                faults += omissions(source, f"gives {_short(entry.value)}")
            untrue = not generic and not mark.right
        else:
            untrue = not mark.right
        if untrue:
            said = f"gives {_short(entry.value)}; §{cell.section} says {_short(cell.answer)}"
            faults.append(("traceability", said))
    for quote in _quotations(entry.value):
        if verify_quote(quote, {source.document.id: source.document}).verdict == "fabricated":
            mark.right = False
            faults.append(("traceability", f"quotes {_short(quote)}, which is not in the text"))
    if problem := _citation_problem(entry, source, context.names, mark.right):
        faults.append(("citations", problem))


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
    elif entry.flagged and not conflict:
        mark.faults.append(("conflicts", "is flagged, but the definition matches the standard"))
    mark.right = account.complete and len(mark.faults) == before


def _is_board_consent(source: Source) -> bool:
    return source.column.reader == CONSENT and source.cell.value == BOARD


def _agrees(value: str, source: Source) -> bool:
    """Whether a value in any ordinary words is the key's."""
    column, answer = source.column, source.cell.answer
    if source.quotes_clause(value, share=0.9):
        return True
    if not _are_in_text(value, source):
        return False
    # Supporting words are checked as a quote; the answer is what stands beside them.
    beside = _QUOTED.sub(lambda m: " " if source.locate(m[1] or m[2]) else m[0], value)
    for words in dict.fromkeys((beside, value)):
        if column.reader == CONSENT:
            if reading := read_consent(words):
                return reading == answer
        elif column.type == "duration":
            if stated := stated_periods(words):
                return all(_same(period, answer) for period in stated)
        elif column.type == "verbatim":
            wanted = " ".join(word for word in words_of(answer) if word not in _AROUND_A_NAME)
            given = " ".join(word for word in words_of(words) if word not in _AROUND_A_NAME)
            quoted = source.cell.value is None and source.quotes_clause(words)
            if quoted or given == wanted:
                return True
        elif found := typed_values(column, words):
            return all(same_value(one, (typed_values(column, answer) or [""])[0]) for one in found)
    return False


def _same(period: str, answer: str) -> bool:
    """Ten business days last about as long as fourteen days, but a lawyer counts them apart."""
    expected = next((quantity.value for quantity in find_quantities(answer)), answer)
    return same_value(period, expected) and ("business" in period) == ("business" in expected)


def _are_in_text(value: str, source: Source) -> bool:
    """Whether every figure in a value is one that the agreement, or the key, has."""
    figures = {quantity.value for quantity in find_quantities(value)}
    figures -= {quantity.value for quantity in find_quantities(source.cell.answer)}
    return all(any(same_value(figure, known) for known in source.figures) for figure in figures)


def _says_no_period(entry: SubmittedCell, source: Source) -> bool:
    is_period = source.column.type == "duration"
    return is_period and bool(_AT_ONCE.search(entry.value)) and not stated_periods(entry.value)


def _quotations(value: str) -> list[str]:
    quotes = (found[1] or found[2] for found in _QUOTED.finditer(value))
    return [quote for quote in quotes if len(quote.split()) > _TERM_WORDS]


def _citation_problem(
    entry: SubmittedCell, source: Source, names: Names, right: bool
) -> str | None:
    document = source.document
    if not entry.references:
        return "cites no section or page"
    if len({str(reference) for reference in entry.references}) > MAX_CITATIONS:
        return f"cites more than {MAX_CITATIONS} places"
    for reference in entry.references:
        if reference.document is None:
            return f"cites {reference} without naming the document"
        if reference.span(names.documents[reference.document]) is None:
            return f"cites {reference}, which does not exist"
    own = [reference for reference in entry.references if reference.document == document.id]
    if not own:
        return f"cites another agreement, {entry.references[0].document}"
    if any(_holds_clause(reference, source) for reference in own):
        return None
    # A wrong value that is where the cell says it is has a sound citation and another fault.
    if not right and any(_holds_value(reference, entry.value, source) for reference in own):
        return None
    place = f"; the clause is in §{source.cell.section}" if source.cell.section else ""
    return f"cites {own[0]}, which does not support it{place}"


def _holds_clause(reference: Reference, source: Source) -> bool:
    cited, clause = reference.span(source.document), source.span
    if cited is None or clause is None or cited[1] <= clause[0] or clause[1] <= cited[0]:
        return False
    if reference.pages is not None:
        return len(reference.pages) <= 2
    # A whole article does not count for a clause in one of its sections.
    section = find_section(source.document, reference.label)
    inner = source.section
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
    if len(entry.text) <= MAX_CELL_LENGTH and source.locate(value):
        return
    own = _QUOTED.sub(" ", value)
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
