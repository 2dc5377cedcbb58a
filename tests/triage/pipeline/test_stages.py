import json
import subprocess
from dataclasses import replace

import pytest

from playbook_legal.clauses.grammar import parse
from playbook_legal.documents import document_from_extraction, extract
from playbook_legal.documents.word import Edit, write_redline
from playbook_legal.triage.engine.findings import Rewording, Risk
from playbook_legal.triage.pipeline import STAGES, stages
from playbook_legal.triage.pipeline.independent import WordFile
from playbook_legal.triage.records import STAGE_NAMES
from tests.documents.samples import at, lines, pdf
from tests.triage.contracts import CLAUSES, PICTURES_ONLY, TEXT, in_format


def after(stage, change):
    """The real stage, and then ``change(work)``."""

    def run(work):
        facts = STAGES[stage](work)
        change(work)
        return facts

    return {stage: run}


def with_first(scan, **changes):
    return replace(scan, findings=(replace(scan.findings[0], **changes), *scan.findings[1:]))


@pytest.mark.parametrize("name", ["text", "html", "edgar", "pdf", "docx"])
def test_each_format_reaches_a_redline(process, name):
    row, work = process(in_format(name))
    assert (row.status, row.format, row.defects) == ("pass", name, [])
    assert list(row.stages) == list(row.timings.seconds) == list(STAGE_NAMES)
    assert row.metadata.date == "2031-03-03"
    assert row.verified and row.replayed
    assert row.occurrences["services.low-uptime"] == 1
    assert row.rules_triggered == len(row.occurrences) < row.rules_executed
    assert sum(row.severities.values()) == sum(row.decisions.values()) == row.spans_anchored
    assert row.tracked_changes == row.decisions["accepted"] == 2
    written = WordFile(work.files["redline.docx"])
    assert "99.9%" in written.text() and "99.0%" in written.text(accept=False)


def test_the_copy_to_send_has_the_changes_and_nobodys_comments(process):
    document = document_from_extraction(extract(in_format("docx"), name="deal"), id="deal")
    annotated = write_redline(
        document, [Edit(0, 8, None, "We can go to 98%.")], source=in_format("docx")
    )
    row, work = process(annotated.data)
    ours, sent = (WordFile(work.files[name]) for name in ("redline.docx", "to-send.docx"))
    assert row.defects == [] and "We can go to 98%." in "".join(ours.comments())
    assert sent.comments() == [] and "99.9%" in sent.text() and "99.0%" in sent.text(accept=False)


def test_words_that_a_pdf_hides_do_not_fail_the_audit(process):
    hidden = "3 Tr " + lines(*["An earlier draft said something else."] * 20, y=400)
    row, work = process(pdf(at(72, 700, "1. Fees. Customer shall pay each invoice.") + hidden))
    assert "draft" not in work.document.text
    assert row.independent_parsing.difference == 0


def test_another_program_reads_the_changes_and_comments(process, program):
    def read(view):
        command = [program("pandoc"), "-f", "docx", "-t", "markdown", "--wrap=none", view]
        return subprocess.check_output(command, input=redline).decode()

    redline = process()[1].files["redline.docx"]
    assert "at least 99.0% of the time" in read("--track-changes=reject")
    assert "at least 99.9% of the time" in read("--track-changes=accept")
    assert "services.low-uptime" in read("--track-changes=all")


def test_the_policy_accepts_redlines_and_flags_the_rest(process):
    def unauthored(work):
        work.scan = with_first(work.scan, redline=None)

    _, work = process(**after("analysis", unauthored))
    trail = json.loads(work.files["audit.json"])["findings"]
    assert [(each["section"], each["decision"]) for each in trail] == [
        ("2", "flagged"),
        ("3", "accepted"),
        ("4", "noted"),
    ]
    assert len(WordFile(work.files["redline.docx"]).comments()) == 2
    memo = extract(work.files["memo.docx"], name="memo").text
    assert "1 redlined, 1 flagged" in memo and "at least 99.9%" in memo and "Alder Ltd" in memo


def test_the_second_run_parses_every_clause_again(process):
    def look(work):
        parses.append(parse(CLAUSES[-1]))

    parses = []
    process(**after("analysis", look), **after("review", look), **after("verify", look))
    assert parses[0] is parses[1] is not parses[2]


@pytest.mark.parametrize(
    "changes", [{"snippet": "Other words."}, {"redline": Rewording(0, 2, "x")}]
)
def test_a_span_that_is_not_in_the_text_blocks(process, changes):
    def misplace(work):
        work.scan = with_first(work.scan, **changes)

    row, _ = process(**after("analysis", misplace))
    assert row.status == "pass" and row.ci_blocking and "A0" in row.grades
    assert row.spans_anchored == row.spans_checked - 1


@pytest.mark.parametrize(
    ("change", "grades"),
    [
        (lambda scan: with_first(scan, rule_id="other"), {"D0", "D1"}),
        (lambda scan: replace(scan, findings=scan.findings[::-1]), {"D1"}),
        (lambda scan: replace(scan, findings=scan.findings[1:]), {"D1"}),
        (lambda scan: replace(scan, risk=Risk("critical", 99)), {"D1"}),
    ],
)
def test_a_first_run_that_differs_from_the_second_blocks(process, change, grades):
    row, _ = process(**after("analysis", lambda work: setattr(work, "scan", change(work.scan))))
    assert (row.status, row.ci_blocking, row.grades) == ("pass", True, grades)


def edited(change):
    return lambda document, edits, *rest, **named: replace(
        write_redline(document, [change(edit) for edit in edits], *rest, **named),
        applied=len(edits),
    )


def retyped(old, new):
    return lambda document, *rest, **named: write_redline(
        replace(document, text=document.text.replace(old, new)), *rest, **named
    )


@pytest.mark.parametrize(
    ("name", "writer", "grade"),
    [
        ("text", lambda *given, **named: replace(write_redline(*given), data=b"PK"), "E0"),
        ("text", edited(lambda edit: replace(edit, comment="")), "E1"),
        ("text", edited(lambda edit: replace(edit, replacement=None)), "E1"),
        ("docx", edited(lambda edit: replace(edit, replacement=None)), "E1"),
        ("docx", edited(lambda edit: replace(edit, replacement="7%")), "E1"),
        ("text", retyped("hosted", "      "), "E1"),
        ("text", retyped('"', "'"), "E3"),
    ],
)
def test_a_faulty_export_is_graded(process, monkeypatch, name, writer, grade):
    monkeypatch.setattr(stages, "write_redline", writer)
    row, _ = process(in_format(name))
    assert (row.status, row.grades, row.ci_blocking) == ("pass", {grade}, grade != "E3")


def test_a_redline_that_could_only_be_a_comment_does_not_block(process):
    def overlap(work):
        first = work.edits[0]
        work.edits.append(Edit(first.start, first.end, "nothing at all", "A second view."))

    row, _ = process(**after("negotiation_package", overlap))
    assert (row.grades, row.ci_blocking) == ({"E2"}, False)


def test_a_redline_can_be_reviewed_again(process):
    _, work = process(TEXT.replace("2% per", "1% per").encode())
    marked = write_redline(work.document, [Edit(0, 8, "Hosting", "Ours.")]).data
    row, _ = process(marked)
    assert (row.defects, row.tracked_changes) == ([], 1)


@pytest.mark.parametrize(("kept", "grade"), [(0.98, "P3"), (0.85, "P2"), (0.7, "P1")])
def test_text_that_the_first_extractor_drops_is_graded(process, kept, grade):
    def truncate(work):
        work.extraction = replace(work.extraction, text=TEXT[: int(len(TEXT) * kept)])

    row, _ = process(**after("upload", truncate))
    assert (row.status, row.grades, row.ci_blocking) == ("pass", {grade}, grade == "P1")
    assert row.independent_parsing.difference == pytest.approx(1 - kept, abs=0.03)


@pytest.mark.parametrize(
    ("data", "excused"),
    [
        (PICTURES_ONLY, True),
        (b"<html><body><img src=1.jpg><img src=2.jpg></body></html>", True),
        (b"", False),
        (pdf(""), False),
        (in_format("docx")[:500], False),
        (b"{\\rtf1 words}", False),
    ],
    ids=["scan", "pictures", "empty", "blank", "truncated", "rtf"],
)
def test_only_page_images_excuse_a_file_with_no_text(process, data, excused):
    row, _ = process(data)
    assert (row.status, row.grades) == ("fail", {"P0"})
    assert (row.image_only, row.ci_blocking) == (excused, not excused)


def test_the_first_extractors_word_is_no_proof_of_page_images(process, monkeypatch):
    def mistaken(data, **_):
        raise stages.documents.ExtractionError("is a scan", "image_only")

    monkeypatch.setattr(stages.documents, "extract", mistaken)
    assert process(f"<html><img src=logo.png><p>{TEXT}</p></html>".encode())[0].ci_blocking


def test_a_stage_that_returns_what_no_row_holds_fails_alone(process):
    row, _ = process(rule_engine=lambda work: {"rules_executed": "many"})
    assert (row.stages["rule_engine"].status, row.grades) == ("fail", {"S0"})
