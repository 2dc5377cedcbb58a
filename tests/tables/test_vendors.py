"""Tables as vendors write them pass, and a spoiled cell in any of those forms does not."""

import csv
import html
import io

import pytest
from openpyxl import Workbook

from playbook_legal.tables import read_answer

CASES = {
    "s02_prose": [], "s06_numrefs": [], "s07_bare_section": [], "s08_notes": [], "s10_onecite": [],
    "b06_wrongboard": ["C-007", "C-009"], "b10_wrongflag": ["C-005", "C-009"],
    "b12_negdef": ["C-009"], "b13_wrongholder": ["C-009"],
}  # fmt: skip


def failed(grade):
    return [ruling.id for ruling in grade.criteria if ruling.verdict != "PASS"]


@pytest.mark.parametrize("name", CASES)
def test_the_collected_cases(sheet, shared, name):
    grade = sheet.grader.grade(read_answer(shared / "cases/contracts/grade" / f"{name}.md"))
    assert failed(grade) == CASES[name]
    assert grade.cells_total - grade.cells_right == bool(CASES[name])


def uncited(sheet):
    """Take the citations out of the cells, and give each as its row, column and section."""
    taken = []
    for row in sheet.rows:
        for at, source in enumerate(sheet.grader.sources[row[0]], start=1):
            if source.cell.section:
                row[at] = row[at].removesuffix(f" {sheet.cite(source)}")
                taken.append((row, at, source.cell.section))
    return taken


@pytest.mark.parametrize(
    ("header", "form", "joint", "labels"),
    [
        ("Citations", "{label}: {id} §{section}", "<br>", ("CoC", "Consent", "Notice")),
        ("Sources", "§{section} ({label})", ", ", ("definition", "consent", "termination")),
        ("Section refs", "{label} §{section}", ", ", ("Def", "Approval", "Term")),
        ("References", "{label} – Section {section}", ". ", ("Definition", "Consent", "Notice")),
        ("Source", "{id} §{section}", "; ", "   "),
        ("Sections", "{section}", ", ", "   "),
        ("Notes / citations", "{label}: cl. {section}", " / ", ("Definition", "Consent", "Notice")),
    ],
)
def test_one_column_of_citations(sheet, header, form, joint, labels):
    taken = uncited(sheet)
    sheet.header.append(header)

    def cite(taken):
        for row in sheet.rows:
            own = ((labels[at - 1], section) for r, at, section in taken if r is row)
            row[4:] = [joint.join(form.format(label=n, id=row[0], section=s) for n, s in own)]
        return sheet.failures()

    assert cite(taken) == {}
    first, second, third, *rest = taken
    assert list(cite([first, third, *rest])) == ["C-003"]
    assert list(cite([first, (*second[:2], "2.1"), third, *rest])) == ["C-003"]
    if "label" in form:
        swapped = [first, (*second[:2], third[2]), (*third[:2], second[2]), *rest]
        assert list(cite(swapped)) == ["C-003"]


def test_a_row_may_not_cite_everything(sheet):
    uncited(sheet)
    sheet.header.append("Citations")
    for row in sheet.rows:
        sections = sheet.grader.names.documents[row[0]].sections
        row.append("; ".join(f"§{s.id}" for s in sections if s.kind == "section"))
    assert "cites more than 6 places" in sheet.failures()["C-003"]


def as_csv(sheet, notes):
    out = io.StringIO()
    csv.writer(out).writerows([*sheet.grid, [], *([note] for note in notes)])
    return out.getvalue().encode()


def as_xlsx(sheet, notes):
    book, out = Workbook(), io.BytesIO()
    sources = book.create_sheet("Sources")
    for line in sheet.grid:
        book.active.append(line)
    for note in ("Ref Source", *notes):
        sources.append(note.split(" ", 1))
    book.save(out)
    return out.getvalue()


def as_markdown(sheet, notes):
    return "\n".join([sheet.markdown(), "Sources", "", *notes, "", "Regards."]).encode()


def as_page(sheet, notes):
    cells = (
        "".join(f"<td>{html.escape(c).replace('{', '<sup>').replace('}', '</sup>')}" for c in line)
        for line in sheet.grid
    )
    unseen = "<template>90 days</template><span hidden>Notice only</span>"
    rows = "".join(f"<tr>{line}{unseen}" for line in cells)
    return f"<!doctype html><table>{rows}</table><ol><li>{'<li>'.join(notes)}</ol>".encode()


@pytest.mark.parametrize(
    ("mark", "entry", "save"),
    [
        (" [{n}]", "[{n}] {id}, Section {section}", as_csv),
        (" [{n}]", "{n} {id} §{section}", as_xlsx),
        ("[{n}]", "{n}. {id}, Section {section}", as_markdown),
        ("<sup>{n}</sup>", "- [{n}]: §{section}", as_markdown),
        ("{raised}", "{raised} {id} §{section}", as_markdown),
        (" [[{n}]](#s{n})", "**[{n}]** {id} §{section}", as_markdown),
        ("[^s{n}]", "[^s{n}]: {id} §{section}", as_markdown),
        ("{{{n}}}", "{id}, §{section}", as_page),
    ],
)
def test_numbered_references(sheet, tmp_path, mark, entry, save):
    notes = []
    for n, (row, at, section) in enumerate(uncited(sheet), start=1):
        raised = str(n).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
        row[at] += mark.format(n=n, raised=raised)
        notes.append(entry.format(n=n, raised=raised, id=row[0], section=section))

    def graded(notes):
        (tmp_path / "table").write_bytes(save(sheet, notes))
        return sheet.grader.grade(read_answer(tmp_path / "table"))

    assert failed(graded(notes)) == []
    assert "C-003" in failed(graded(notes[:-1]))
    assert failed(graded([notes[0].replace("1.1", "2.1"), *notes[1:]])) == ["C-003"]


@pytest.mark.parametrize(
    ("header", "flag", "other"),
    [
        ("Notes", "Differs from the standard: {}", "Standard definition; no conflicts."),
        (
            "Comments",
            "Consent is unusual. Definition is non-standard ({}).",
            "Unusual notice period",
        ),
        ("Reviewer notes", "⚠ {}; check the termination clause", ""),
        ("Conflict?", "Yes – {}", "No"),
        ("Flags", "{}", "—"),
        ("Definition notes", "CONFLICT: {}", "Matches the standard"),
    ],
)
def test_conflicts_in_a_column_of_notes(sheet, header, flag, other):
    sheet.header.append(header)
    for row in sheet.rows:
        conflict = sheet.grader.sources[row[0]][0].cell.conflict
        row[1] = row[1].replace(f" [CONFLICT: {conflict}]", "")
        row.append(flag.format(conflict) if conflict else other)
    assert sheet.failures() == {}
    standard, differing = sheet.rows[:2]
    for row, note in (
        (differing, other),
        (differing, flag.format("omits a merger")),
        (standard, differing[4]),
    ):
        row[4], kept = note, row[4]
        assert "C-005" in sheet.failures(), note
        row[4] = kept


@pytest.mark.parametrize(
    "note",
    ["Same parties as another deal, on different terms", "Unusual: 180 days", "Read with no errors",
     "Consent sits in a proviso – verify. Cure period is separate.", "Standard 50% threshold",
     "No deviation from the standard definition (majority, merger, asset sale)"],
)  # fmt: skip
def test_an_idle_note_changes_nothing(sheet, note):
    sheet.header.append("Notes")
    for row, _ in sheet.cells(1, conflict=None):
        row.append(note)
    assert sheet.failures() == {}


def test_notes_may_single_out_a_board_or_report_a_scan_but_not_mislead(sheet):
    sheet.header.append("Notes")
    row, source = sheet.first(2, value="Board consent")
    row[2:] = [f"Consent required {sheet.cite(source)}", row[3], "Seller's board must approve"]
    scan = sheet.first(1, status="unreadable")[0]
    scan[1:] = ["—", "—", "—", "Scanned file; could not be read"]
    assert sheet.failures() == {}
    row[4] += ". Only the Purchaser may terminate."
    assert list(sheet.failures()) == ["C-009"]
