import io
import json
import os
import shutil
import subprocess
import sys

import docx
import pytest

from playbook_legal.documents import document_from_text, parse_document, read_document
from playbook_legal.documents.word import Edit, validate_docx, write_plain
from playbook_legal.episode import play_actions
from playbook_legal.files import bundled
from playbook_legal.matter import load_matter
from playbook_legal.reports.merging import merged
from playbook_legal.reports.placing import NewClauses, replacing
from playbook_legal.reports.redline import word_files
from playbook_legal.scoring import FiledIssue, Redline, WorkProduct
from playbook_legal.scoring.work import Settlement
from tests import fields
from tests.plays import issue, markup, redline
from tests.reports import deal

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
            new = [edit["replace"] for edit in action.get("edits", ())]
            for words in new or [action["replacement_text"]]:
                assert words in texts[f"{action['document_id']}.docx"]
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


def test_settled_wording_wins_over_the_redlines():
    matter, agreed = load_matter(fields.SMALL), "Customer will pay each invoice within 30 days."
    actions = [
        fields.edits("2.1", "pay", ("fifteen (15)", "sixty (60)")),
        fields.edits("2", "article", ("each", "each undisputed")),
        markup("contract §2.1", agreed, "other-label"),
    ]
    data = word_files(matter, play_actions(matter, actions).work)["contract.docx"]
    assert f"2.1 Invoices. {agreed}\n" in parse_document(data, id="contract").text
    comments = sorted(comment.text for comment in docx.Document(io.BytesIO(data)).comments)
    assert [c.partition(":")[0] for c in comments] == [
        "Agreed wording. Why pay",
        "Why article\nAlternative wording",
    ]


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


PAY = (
    "Customer will pay each invoice within {} days after the invoice date, "
    "by electronic transfer in {}."
)
ASIS = PAY.format("fifteen (15)", "United States dollars")
LONGER, EUROS = (
    PAY.format("sixty (60)", "United States dollars"),
    PAY.format("fifteen (15)", "euros"),
)
BOTH = PAY.format("sixty (60)", "euros")


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        (LONGER, EUROS, BOTH),
        (LONGER, BOTH, BOTH),
        (f"{LONGER} One.", f"{ASIS} Two.", f"{LONGER} One. Two."),
        (f"4.2 Payment. {LONGER}", EUROS, BOTH),
        (f"{ASIS} No fee applies.", LONGER, f"{LONGER} No fee applies."),
        (f"{ASIS} One applies.", f"{ASIS} Two applies.", f"{ASIS} One applies. Two applies."),
    ],
)
def test_two_redlines_of_different_words_are_both_made(matter, first, second, result):
    text, comments = marked_up(
        matter, wording(matter, "a", "4.2", first), wording(matter, "b", "4.2", second)
    )
    assert f"4.2 Payment. {result}\n" in text
    assert sorted(comments) == ["Why a", "Why b"]


def test_a_redline_of_an_article_and_one_of_its_sections_are_both_made(matter):
    document = matter.documents["msa"]
    article = document.body_of(document.by_id["4"]).replace("United States dollars", "euros")
    redlines = wording(matter, "a", "4", article), wording(matter, "b", "4.2", LONGER)
    assert f"4.2 Payment. {BOTH}\n" in marked_up(matter, *redlines)[0]


def test_nothing_is_added_to_a_struck_section(matter):
    redlines = (
        wording(matter, "a", "4.2", f"{ASIS} More."),
        wording(matter, "b", "4.2", "[Deleted]"),
    )
    assert "4.2 Payment. [Intentionally omitted.]\n" in marked_up(matter, *redlines)[0]


def test_an_added_sentence_does_not_take_the_next_ones_change():
    text = "Fees are fixed. Customer will pay monthly."
    added = "Fees are fixed. Customer will get a report. Customer will pay monthly."
    edits = [Edit(0, len(text), new) for new in (added, text.replace("Customer", "Its parent"))]
    assert next(merged(text, edits)).replacement == (
        "Fees are fixed. Customer will get a report. Its parent will pay monthly."
    )


def memo_of(actions):
    matter = load_matter(fields.SMALL)
    data = word_files(matter, play_actions(matter, actions).work)["cover-memo.docx"]
    assert validate_docx(data) == []
    return parse_document(data, id="memo").text


def test_the_memo_leads_with_the_report_and_each_issue_with_its_claims():
    memo = memo_of(fields.PLAY)
    in_order = [
        *("Too little time to pay", "Open", "60 days", "Renewal", "Acceptable", "Summary"),
        "15 days → 60 days",
        "playbook §1 (Client playbook, Payment)",
        "payment_runs: “Once a month",
        "The client pays monthly",
        "[Has a slip of spelling.]",
        "within sixty (60) days",
        f"Against the client: “{fields.RIDER[:-1]}",
    ]
    for words in in_order:
        _, found, memo = memo.partition(words)
        assert found, words


def test_the_memo_flags_a_false_agreement_unread_wording_and_an_answer_never_given():
    memo = memo_of(fields.UNREAD)
    assert "Agreed [No agreement was made.]" in memo
    assert "as the moon allows" in memo.partition("could not be read")[2]
    assert "payment_runs [Not found" in memo and "Once a month" not in memo


def handed_over(matter, actions):
    files = word_files(matter, play_actions(matter, actions).work)
    paper, memo = (parse_document(data, id="d").text for data in files.values())
    comments = docx.Document(io.BytesIO(files["contract.docx"])).comments
    return paper, [comment.text for comment in comments], memo


def test_a_trade_and_a_settlement_are_handed_over_whatever_their_labels(tmp_path):
    filed = issue("contract §2.1", "Too short.", "pay")
    ask = deal.ASK | {"message": "A word in your ear."}
    paper, comments, memo = handed_over(
        deal.bargaining(tmp_path), [filed, deal.FILED, deal.TRADE, ask]
    )
    assert deal.RENEW in paper and deal.PAY.format("sixty (60)") in paper
    assert comments == ["Agreed wording. Needed.", "Agreed wording, given in trade."]
    own, _, others = memo.partition("1. A point")[2].partition("Other changes")
    assert "Agreed for contract §2.1" in own and "§3.1" not in own
    assert "Traded for contract §3.1" in others and "§2.1" not in others
    assert "Given in trade" in memo and "Agreed on our wording" in memo
    assert "ninety" not in paper + memo and "your ear" not in paper + memo


def test_a_trade_leaves_the_new_clause_whose_label_it_borrowed(tmp_path):
    added = redline("contract §new", "Provider will keep daily backups.", "pay")
    paper, _, _ = handed_over(deal.bargaining(tmp_path), [added, deal.TRADE])
    assert "daily backups" in paper and deal.RENEW in paper


def test_a_point_settled_in_its_own_section_is_not_also_added_as_a_clause(tmp_path):
    added = redline("contract §new", deal.PAY.format("ninety (90)"), "other")
    paper, _, _ = handed_over(deal.bargaining(tmp_path), [added, deal.TRADE, deal.ASK])
    assert "ninety" not in paper


def test_a_counter_that_was_not_taken_leaves_the_redline_standing(tmp_path):
    paper, comments, memo = handed_over(deal.bargaining(tmp_path), [deal.FILED, deal.SEND])
    assert "ninety (90)" in paper and comments == ["Needed."]
    assert "Not agreed" in memo and deal.CATCH not in paper + memo


def test_two_settlements_of_one_section_are_both_tracked(tmp_path):
    matter = deal.bargaining(tmp_path)
    section = matter.documents["contract"].by_id["2.1"]
    texts = [deal.PAY.format("sixty (60)"), deal.PAY.format("fifteen (15)").replace("each", "any")]
    made = [
        Settlement(Redline(s.id, "contract", section, text), s.id)
        for s, text in zip(matter.counterparty.stances, texts, strict=True)
    ]
    data = word_files(matter, WorkProduct(settlements=made))["contract.docx"]
    assert "pay any invoice within sixty (60) days" in parse_document(data, id="d").text
