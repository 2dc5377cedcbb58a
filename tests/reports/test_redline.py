import io
import json
import os
import shutil
import subprocess
import sys

import docx
import pytest

from playbook_legal.documents import document_from_text, parse_document, read_document
from playbook_legal.documents.word import validate_docx, write_plain
from playbook_legal.files import bundled
from playbook_legal.matter import load_matter
from playbook_legal.reports.placing import NewClauses, replacing
from playbook_legal.reports.redline import word_files
from playbook_legal.scoring import FiledIssue, Redline, Settlement, WorkProduct

FOLDER = bundled("matters") / "ai_saas_001"
REFERENCE = FOLDER / "reference.jsonl"


@pytest.fixture(scope="module")
def matter():
    return load_matter(FOLDER)


def wording(matter, label, section, text):
    return Redline(label, "msa", matter.documents["msa"].by_id.get(section), text, f"Why {label}")


def marked_up(matter, *redlines, **work):
    work = WorkProduct(redlines={redline.label: redline for redline in redlines}, **work)
    data = word_files(matter, work)["msa.docx"]
    comments = [comment.text for comment in docx.Document(io.BytesIO(data)).comments]
    return parse_document(data, id="msa").text, comments


def test_the_command_writes_each_changed_document_and_a_memo(cli, tmp_path):
    assert cli("redline", FOLDER, REFERENCE, "--out", tmp_path).code == 0
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert set(files) == {"msa.docx", "dpa.docx", "cover-memo.docx"}
    assert [validate_docx(data) for data in files.values()] == [[], [], []]
    texts = {name: parse_document(data, id="d").text for name, data in files.items()}
    for action in map(json.loads, REFERENCE.read_text("utf-8").splitlines()):
        if action.get("type") == "propose_redline":
            assert action["replacement_text"] in texts[f"{action['document_id']}.docx"]
        elif action.get("type") == "submit_issue":
            assert action["recommendation"] in texts["cover-memo.docx"]


def test_a_trace_gives_the_same_bytes_in_another_process(cli, tmp_path):
    cli("eval", FOLDER, REFERENCE, "--trace", tmp_path / "trace.json")
    cli("redline", FOLDER, REFERENCE, "--out", tmp_path / "a")
    command = [
        sys.executable,
        "-m",
        "playbook_legal",
        "redline",
        FOLDER,
        "trace.json",
        "--out",
        "b",
    ]
    other = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    subprocess.run(command, cwd=tmp_path, env=other, check=True, capture_output=True)
    for name in ("msa.docx", "cover-memo.docx"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()


def test_a_word_source_is_edited_in_place_and_never_overwritten(cli, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "ai_saas_001")
    source = folder / "documents/msa.docx"
    source.write_bytes(write_plain((folder / "documents/msa.md").read_text("utf-8")))
    spec = folder / "matter.yaml"
    spec.write_text(spec.read_text("utf-8").replace("msa.md", "msa.docx"), "utf-8")
    original = source.read_bytes()
    refused = cli("redline", folder, REFERENCE, "--out", source.parent)
    assert (refused.code, source.read_bytes()) == (1, original)
    cli("redline", folder, REFERENCE, "--out", tmp_path / "docx")
    cli("redline", FOLDER, REFERENCE, "--out", tmp_path / "md")
    edited, rebuilt = (read_document(tmp_path / out / "msa.docx") for out in ("docx", "md"))
    assert edited.text == rebuilt.text
    assert b"word/numbering.xml" in edited.source.read_bytes()


def test_settled_wording_wins_over_the_redline(matter):
    agreed = Settlement(wording(matter, "other-label", "4.2", "Pay in 30 days."), "payment")
    redline = wording(matter, "pay", "4.2", "Pay in 60 days.")
    text, comments = marked_up(matter, redline, settlements=[agreed])
    assert "4.2 Payment. Pay in 30 days.\n" in text
    assert comments == ["Agreed wording."]


def test_of_two_redlines_on_one_section_the_earlier_becomes_a_comment(matter):
    first, second = (wording(matter, n, "4.2", f"Pay in {n} days.") for n in ("60", "45"))
    text, comments = marked_up(matter, first, second)
    assert "4.2 Payment. Pay in 45 days.\n" in text
    assert sorted(comments) == ["Why 45", "Why 60\nAlternative wording: Pay in 60 days."]


def test_a_struck_section_keeps_its_number(matter):
    text, _ = marked_up(matter, wording(matter, "pay", "4.2", "Delete this section."))
    assert "4.2 Payment. [Intentionally omitted.]\n\n4.3" in text


def test_new_clauses_close_the_part_that_they_belong_to(matter):
    issue = FiledIssue("a", "Title", "low", ("msa §new", "msa §2.1"), "Analysis", "Advice")
    defence = "Provider will defend Customer against any suit and pay the judgment or settlement."
    new = [wording(matter, *n) for n in (("a", "new", "One."), ("b", "new", defence))]
    text, comments = marked_up(matter, *new, issues={"a": issue})
    assert "\n\n2.6 One.\n\n3. " in text
    assert f"\n\n10.4 {defence}\n\n11. " in text
    assert comments == ["Why a", "Why b"]


def test_a_new_clause_comes_before_the_signatures():
    text = "1. Fees. Pay us.\n\n2. Law. Ohio governs.\n\nIN WITNESS WHEREOF we sign.\n\nBy: ____"
    clauses = NewClauses(document_from_text(text, id="c"))
    edits = [clauses.add(words, "") for words in ("Audit. Yearly.", "9. Exit. Any time.")]
    assert [edit.replacement for edit in edits] == [
        "\n\n3. Audit. Yearly.",
        "\n\n4. Exit. Any time.",
    ]
    assert {edit.start for edit in edits} == {text.index("\n\nIN WITNESS")}


@pytest.mark.parametrize(
    ("sent", "heading"),
    [
        *(
            (lead, "Payment.")
            for lead in ("", "4.2 ", "Section 4.2. ", "Payment. ", "4.2 Payment. ")
        ),
        ("## 4.2 **Payment.** ", "Payment."),
        ("4.2 Due Date. ", "Due Date."),
    ],
)
def test_a_repeated_number_or_heading_is_not_doubled(matter, sent, heading):
    document = matter.documents["msa"]
    edit = replacing(document, document.by_id["4.2"], f"{sent}Customer will pay Provider’s fees.")
    text = document.text[: edit.start] + edit.replacement + document.text[edit.end :]
    assert f"\n\n4.2 {heading} Customer will pay Provider's fees.\n\n4.3" in text


def test_the_memo_flags_a_quote_that_is_not_in_the_paper(matter):
    quotes = (("msa §4.2", "Customer will pay double on Sundays"),)
    issue = FiledIssue("a", "Title", "low", ("msa §4.2",), "Analysis", "Advice", quotes)
    [memo] = word_files(matter, WorkProduct(issues={"a": issue})).values()
    assert "(msa §4.2) [Not found in the documents.]" in parse_document(memo, id="m").text
