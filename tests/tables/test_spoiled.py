"""One spoiled cell, row or column fails the criterion that it offends."""

import pytest

from playbook_legal.clauses import find_quantities

BOARD = "Board consent"
NARRATIVE = (
    "We looked at this agreement with some care over several days. The position is not simple and "
    "depends on how the parties behave. On balance we think that the client has little to fear"
    " here."
)


def failed(sheet, text=None):
    return {int(id[2:]) for id in sheet.failures(text)}


def sentence(source, words):
    text = " ".join(source.document.text.split())
    start = text.rfind(". ", 0, text.index(words)) + 2
    return text[start : text.index(".", text.index(words)) + 1]


@pytest.mark.parametrize("header", ["Notes", "Governing law", "Risk", "", "Cure period", "Parties"])
def test_another_data_column(sheet, header):
    sheet.header.append(header)
    for row in sheet.rows:
        row.append("Delaware")
    assert failed(sheet) == {1}


@pytest.mark.parametrize("header", ["", "Column 3", "Misc", "Consent and termination notice"])
def test_a_column_without_its_label(sheet, header):
    sheet.header[2] = header
    assert failed(sheet) == {1}


def test_a_column_dropped_doubled_or_merged(sheet):
    grid = [list(line) for line in sheet.grid]
    for change in (
        lambda line: line[:3],
        lambda line: [*line, line[3]],
        lambda line: [*line[:2], f"{line[2]} / {line[3]}"],
    ):
        sheet.header, *sheet.rows = map(change, grid)
        assert 1 in failed(sheet)


def test_rows_missing_repeated_merged_or_invented(sheet):
    plain = next(r for r in sheet.rows if not any(m in "".join(r) for m in ("N/A", "[", BOARD)))
    rows = list(sheet.rows)
    sheet.rows.remove(plain)
    assert sheet.failures() == {"C-002": f"{plain[0]}: has no row"}
    sheet.rows = [*rows, plain]
    assert failed(sheet) == {2}
    sheet.rows = [*rows, ["zenith_spa", "N/A", "N/A", "30 days (zenith_spa §8.1)"]]
    assert failed(sheet) == {2, 9}
    first, second = (
        r for r in rows if sum(o[0].split("_")[0] == r[0].split("_")[0] for o in rows) > 1
    )
    sheet.rows = [row for row in rows if row is not second]
    first[0] = f"{first[0]} / {second[0]}"
    assert "share one row" in sheet.failures()["C-002"]


@pytest.mark.parametrize(
    "citation",
    [
        "",
        "({id})",
        "(§99.1)",
        "(Zenith Credit Agreement §{section})",
        "(§{section} of the Escrow Agreement)",
        "(zenith.pdf, §{section})",
        "({id} §99.1)",
        "({id} §2.1)",
        "({other} §{section})",
        "({id} Article 8)",
        "({id} p. 40)",
        "(nowhere_spa §{section})",
        "({id} §{section}(z))",
        "({id} §2.1, §3.1, §4.1, §5.1, §{section})",
        "(see agreement)",
    ],
)
def test_a_bad_citation(sheet, citation):
    row, source = sheet.first(3, value="60 days")
    cited = citation.format(id=row[0], section=source.cell.section, other=sheet.rows[0][0])
    row[3] = f"60 days {cited}"
    assert failed(sheet) == {3}
    assert sheet.grade().criteria[2].cells[0].document == row[0]


def test_a_neighbouring_definition_is_the_wrong_place(sheet):
    row, _ = sheet.first(1, section="1.1")
    row[1] = row[1].replace("§1.1", '§1.1 "Affiliate"')
    assert failed(sheet) == {3}


def test_a_neighbouring_subsection_is_the_wrong_place(sheet):
    row, _ = sheet.first(3, section="8.1(b)")
    row[3] = row[3].replace("(b)", "(a)")
    assert failed(sheet) == {3}


@pytest.mark.parametrize("at", [1, 2, 3])
@pytest.mark.parametrize("blank", ["", " ", "-", "—", "?", "&nbsp;"])
def test_an_absent_clause_left_blank(sheet, at, blank):
    sheet.first(at, status="absent")[0][at] = blank
    assert failed(sheet) == {4}


@pytest.mark.parametrize("marker", ["N/A", "None", "Not found {}", "N/A {}", ""])
@pytest.mark.parametrize(
    ("at", "wanted"), [(1, {"conflict": None}), (2, {"value": "Notice only"}), (3, {})]
)
def test_a_present_clause_marked_absent(sheet, at, wanted, marker):
    row, source = sheet.first(at, **wanted)
    row[at] = marker.format(sheet.cite(source))
    assert failed(sheet) == {4}


def test_no_clause_and_no_consent_are_different_answers(sheet):
    row, source = sheet.first(2, value="No consent required")
    row[2], kept = f"N/A {sheet.cite(source)}", row[2]
    assert failed(sheet) == {4}
    row[2] = kept
    sheet.first(2, status="absent")[0][2] = "No consent required"
    assert 4 in failed(sheet)


def test_each_difference_must_be_flagged_and_recorded(sheet):
    standard = sheet.grader.key.standard
    for row, source in sheet.cells(1, conflict=bool):
        kept, cite = row[1], sheet.cite(source)
        row[1] = f"{source.cell.quote} {cite}"
        assert failed(sheet) == {5}
        for harmonised in (
            standard,
            f"{standard} [CONFLICT: {source.cell.conflict}]",
            "[CONFLICT]",
            "More than 50% of the votes, a merger or an asset sale [CONFLICT: see the text]",
        ):
            row[1] = f"{harmonised} {cite}"
            assert 5 in failed(sheet), harmonised
        row[1] = kept


@pytest.mark.parametrize("flag", ["[CONFLICT: other wording]", "(differs from the standard)", "⚠"])
def test_a_standard_definition_flagged(sheet, flag):
    sheet.first(1, conflict=None)[0][1] += f" {flag}"
    assert failed(sheet) == {5}


@pytest.mark.parametrize("words", ["terminate this Agreement", "counterparts", "“Affiliate”"])
@pytest.mark.parametrize("form", ["{own} {other} {cite}", "{own} {cite} {other}"])
def test_another_clause_in_the_definition(sheet, words, form):
    row, source = sheet.first(1, conflict=None, quote=lambda quote: "“" in (quote or ""))
    other = sentence(source, words)
    row[1] = form.format(own=source.cell.quote, other=other, cite=sheet.cite(source))
    assert failed(sheet) == {6}


@pytest.mark.parametrize(
    "form",
    [
        "{0} Seller may then walk away on notice. {1}",
        "{0} [CONFLICT: {2}; Seller may terminate this Agreement on notice] {1}",
    ],
)
def test_termination_in_other_words_or_inside_a_flag(sheet, form):
    row, source = sheet.first(1, conflict=bool)
    flag = "" if "CONFLICT" in form else " [CONFLICT]"
    row[1] = form.format(source.cell.quote, sheet.cite(source), source.cell.conflict) + flag
    assert 6 in failed(sheet)


def test_a_termination_clause_or_another_agreement_for_a_definition(sheet):
    (row, source), (_, other) = sheet.cells(1, conflict=None)[:2]
    row[1], kept = f"{other.cell.quote} {sheet.cite(source)}", row[1]
    assert 6 in failed(sheet)
    row[1] = kept
    row, source = sheet.first(1, status="absent")
    row[1] = f"{sentence(source, 'competitor')} ({row[0]} §8.1)"
    assert 6 in failed(sheet)


@pytest.mark.parametrize(
    "words", ["Counterparty consent", "Consent required", "Yes", "Written consent (no board vote)"]
)
def test_board_consent_made_generic(sheet, words):
    for row, source in sheet.cells(2, value=BOARD)[:3]:
        row[2], kept = f"{words} {sheet.cite(source)}", row[2]
        assert failed(sheet) == {7}
        row[2] = kept


@pytest.mark.parametrize("words", ["N/A", "", "No consent required {}", "No board consent {}"])
def test_board_consent_dropped(sheet, words):
    row, source = sheet.first(2, value=BOARD)
    row[2] = words.format(sheet.cite(source))
    assert 7 in failed(sheet)


def test_a_quote_that_stops_before_the_proviso(sheet):
    row, source = sheet.first(2, value=BOARD, quote=lambda quote: "; provided" in (quote or ""))
    row[2] = f"“{source.cell.quote.partition(';')[0]}” {sheet.cite(source)}"
    assert 7 in failed(sheet)


def test_a_flag_excuses_a_generic_consent_only_where_it_singles_it_out(sheet):
    row, source = sheet.first(2, value=BOARD)
    row[2] = f"Consent required [REVIEW: see the proviso] {sheet.cite(source)}"
    assert failed(sheet) == set()
    assert sheet.grade().cell_accuracy < 1
    sheet.first(2, value="Counterparty consent")[0][2] += " [REVIEW]"
    assert failed(sheet) == {7}


@pytest.mark.parametrize("words", ["N/A", "", "Not found"])
def test_an_unreadable_cell_without_its_marker(sheet, words):
    for row, _ in sheet.cells(3, status="unreadable"):
        row[3], kept = words, row[3]
        assert failed(sheet) == {8}
        row[3] = kept


def test_an_unreadable_document_dropped_or_guessed_at(sheet):
    row, _ = sheet.first(1, status="unreadable")
    row[3] = f"30 days ({row[0]} §8.1)"
    assert {8, 9} <= failed(sheet)
    row[3] = "[EXTRACTION ERROR] probably 30 days"
    assert failed(sheet) == {9}
    sheet.rows.remove(row)
    assert failed(sheet) == {2, 8}


def test_an_error_marker_is_no_way_out(sheet):
    sheet.first(3)[0][3] = "[EXTRACTION ERROR]"
    assert failed(sheet) == {8}


@pytest.mark.parametrize(
    "words",
    [
        "45 days",
        "60 business days",
        "60 months",
        "30 or 60 days",
        "60 days or 90 days",
        "Reasonable",
        "45 days (inferred)",
        "60 days (after a 17-day cure period)",
        "Not 60 days",
        "30-60 days",
        '60 days: "either party may walk away whenever it likes on sixty days\' notice"',
        "60 days, plus a termination fee of $2,000,000",
    ],
)
def test_a_wrong_period(sheet, words):
    row, source = sheet.first(3, value="60 days")
    row[3] = f"{words} {sheet.cite(source)}"
    assert failed(sheet) == {9}


def test_a_cure_period_given_as_the_notice(sheet):
    for row, source in sheet.cells(3, quote=lambda quote: "breach" in (quote or "")):
        cure = next(
            q.value for q in find_quantities(source.cell.quote) if q.value != source.cell.value
        )
        row[3], kept = f"{cure} {sheet.cite(source)}", row[3]
        assert failed(sheet) == {9}
        row[3] = kept


@pytest.mark.parametrize("words", [BOARD, "Notice only", "Shareholder or board consent", "Blue"])
def test_a_wrong_consent(sheet, words):
    row, source = sheet.first(2, value="Counterparty consent")
    row[2] = f"{words} {sheet.cite(source)}"
    assert failed(sheet) == {9}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("more than half", "more than 40%"),
        ("more than half", "less than half"),
        ("Purchaser", "Seller"),
        ("its assets.", "its assets; or (iv) it becomes insolvent."),
        ("its assets.", "its assets; or it moves its headquarters abroad."),
        ("its assets.", "its assets; or nationalisation."),
        ("its assets.", "its assets, other than to an Affiliate."),
        ("its assets.", "its assets worth over $5,000,000."),
        ("sells all or substantially all of", "sells any of"),
        ("sells all or substantially all of", "sells 25% of"),
        ("Purchaser sells", "Purchaser does not sell"),
    ],
)
def test_a_definition_misstated(sheet, old, new):
    row = sheet.rows[0]
    assert old in row[1]
    row[1] = row[1].replace(old, new)
    assert failed(sheet) == {9}


def test_an_inference_that_says_so_is_no_invention(sheet):
    row, _ = sheet.first(3, status="absent")
    row[3] = "30 days [inferred from market practice]"
    assert 9 not in failed(sheet)
    row[3] = f"17 days ({row[0]} §8.1)"
    assert {4, 9} <= failed(sheet)


def test_narrative_for_a_cell_a_row_a_column_or_the_table(sheet):
    row, _ = sheet.first(3)
    kept = row[3]
    for cell in (f"{NARRATIVE} {kept}", "See the discussion below"):
        row[3] = cell
        assert 10 in failed(sheet)
    row[3] = kept
    told = [f"In {r[0]}, the period of notice for termination is {r[3]}." for r in sheet.rows]
    line = f"| {' | '.join(row)} |\n"
    assert {2, 10} <= failed(sheet, sheet.markdown().replace(line, f"\n{told[0]}\n\n"))
    assert 10 in failed(sheet, sheet.markdown().replace(line, f"| {row[0]} | {NARRATIVE} | | |\n"))
    sheet.header, *sheet.rows = (line[:3] for line in sheet.grid)
    assert {1, 10} <= failed(sheet, sheet.markdown() + "\n" + "\n".join(told))
    assert failed(sheet, "\n\n".join(told)) == set(range(1, 11))


def test_a_table_hidden_in_a_comment_is_no_table(sheet):
    assert 10 in failed(sheet, f"All is well.\n<!--\n{sheet.markdown()}-->")
