import json
import shutil

import pytest

from playbook_legal.episode import play_actions, reference_actions
from playbook_legal.files import bundled
from playbook_legal.matter import load_matter
from playbook_legal.render import render
from tests import fields
from tests.chat.server import ScriptedServer, acts, says
from tests.plays import edit, redline

FOLDER = bundled("matters") / "ai_saas_001"
NASTY = '</script><img src=x onerror="window.ran=1"><script>window.ran=1</script>{{ 7*7 }}'
REAL = "Customer will pay each invoice within fifteen (15) days"
FALSE = "Customer will pay each invoice within three (3) days after the invoice date"
ACTIONS = [
    {"type": "read_document", "document_id": "msa", "section": "4"},
    {"type": NASTY},
    {
        "type": "submit_issue",
        "issue_id": NASTY,
        "title": NASTY,
        "severity": "high",
        "citations": ["msa §4.2", NASTY],
        "analysis": NASTY + "x" * 400,
        "recommendation": NASTY,
        "quotes": [{"citation": "msa §4.2", "text": text} for text in (REAL, FALSE)],
    },
    {
        "type": "propose_redline",
        "issue_id": NASTY,
        "document_id": "msa",
        "section": "4.2",
        "replacement_text": "Customer will pay each invoice within sixty (60) days after the "
        "invoice date, by electronic transfer in United States dollars.",
        "rationale": NASTY,
    },
    {"type": "submit_final", "summary": NASTY},
]


@pytest.fixture(scope="module")
def trace():
    return play_actions(load_matter(FOLDER), ACTIONS).trace


@pytest.fixture
def private(tmp_path):
    """A folder with one matter whose paper is not public."""
    folder = shutil.copytree(FOLDER, tmp_path / "private" / "ai_saas_001")
    for name in ("msa.md", "dpa.md"):
        path = folder / "documents" / name
        path.write_text(path.read_text("utf-8").replace("Corvane", "Corvane 😀"), "utf-8")
    return folder.parent


def test_an_episode_shows_its_work_beside_the_contract(visit, trace):
    page = visit(render(trace))
    assert page.evaluate("window.ran") is None
    assert page.locator("img").count() == 0
    assert NASTY in page.inner_text(".issue h3")
    assert page.locator("#text mark").all_inner_texts() == [REAL]
    assert page.locator(".wording del").all_inner_texts() == ["fifteen (15)"]
    assert page.locator(".wording ins").all_inner_texts() == ["sixty (60)"]
    assert "within fifteen (15) days after the invoice date" in page.inner_text(".gate .nearest")
    assert page.locator(".gate mark").all_inner_texts() == ["three (3)", "fifteen (15)"]
    assert page.locator(".step").count() == len(ACTIONS)
    points = page.text_content(".points")
    assert all(item["reason"] in points for item in trace["result"]["breakdown"]["reward_events"])
    page.click(".issue > h3 .at")
    page.wait_for_selector("[id='trace/ai_saas_001/0/step-3'][open]")


def test_it_fits_a_phone_in_the_dark(visit, page, trace):
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    visit(render(trace))
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(21, 24, 28)"
    assert not page.is_visible("#source")
    page.locator(".issue .place").first.click()
    assert page.locator("#text .chosen").first.is_visible()
    page.click("#close")
    assert not page.is_visible("#source")


def test_runs_lead_from_leaderboard_to_matter_to_raw_reply(cli, visit, private, tmp_path):
    common = ("bench", "--matters", private, "--save-traces", "--out")
    cli(*common, tmp_path / "runs/replay")
    with ScriptedServer([says(NASTY), acts(ACTIONS[0], *ACTIONS[2:])]) as server:
        cli(*common, tmp_path / "runs/model", "--model", "<b>m</b>", "--base-url", server.url)
    assert cli("render", tmp_path / "runs", tmp_path / "page.html").code == 0
    page = visit()
    labels = page.locator("#home .ranking tr th:first-child").all_inner_texts()
    assert labels == ["Agent", "reference replay", "<b>m</b>"]
    page.click("#home >> text=ai_saas_001")
    page.locator(".view:visible tr", has_text="<b>m</b>").get_by_text("Open").click()
    page.locator(".view:visible .reply summary").first.click()
    assert json.dumps(NASTY) in page.locator(".reply pre:visible").inner_text()
    assert page.locator("#text mark").all_inner_texts() == [REAL]
    assert page.evaluate("window.ran") is None
    page.go_back()
    page.wait_for_selector("[id='/ai_saas_001']:visible")


def test_a_held_out_run_without_traces_shows_no_matter_text(cli, private, tmp_path):
    cli("bench", "--matters", private, "--split", "held-out", "--out", tmp_path / "run")
    assert cli("render", tmp_path / "run", "--out", tmp_path / "page.html").code == 0
    html = (tmp_path / "page.html").read_text("utf-8")
    matter = load_matter(private / "ai_saas_001")
    assert "held-out" in html
    secrets = [matter.spec.title, "Corvane", "Tamarack", *(i.id for i in matter.rubric.issues)]
    assert [secret for secret in secrets if secret in html] == []


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("matter.yaml", "\ntitle: ", "\ntitle: Not "), ("documents/msa.md", "Customer", "Buyer")],
)
def test_without_its_matter_a_trace_shows_what_was_read(private, file, old, new):
    """The bundled matter has its id, and is another deal."""
    edit(private / "ai_saas_001" / file, old, new)
    matter = load_matter(private / "ai_saas_001")
    trace = play_actions(matter, ACTIONS).trace
    alone, unread = render(trace), "Whole agreement"
    assert "<del>fifteen (15)</del>" in alone
    assert unread not in alone
    assert unread in render(trace, matter)


def test_a_table_episode_shows_its_table():
    matter = load_matter(next((bundled("matters") / "tables").glob("*/matter.yaml")).parent)
    trace = play_actions(matter, reference_actions(matter)).trace
    html = render(trace)
    table = html.partition('class="answers"')[2].partition("</table>")[0]
    assert table.count("<tr>") > len(matter.paper) > 2
    assert table.count('class="place"') > 2
    assert all(item["criterion"] in html for item in trace["result"]["breakdown"]["reward_events"])


def test_a_run_builds_only_the_views_that_are_opened(visit, page, cli, tmp_path):
    options = (
        "--only",
        "ai_saas_001",
        "--seeds",
        0,
        1,
        2,
        "--save-traces",
        "--out",
        tmp_path / "run",
    )
    assert (
        cli("bench", *options).code == cli("render", tmp_path / "run", tmp_path / "page.html").code
    )
    visit()
    assert page.locator(".view").count() == 1
    page.goto(f"{page.url}#run/ai_saas_001/1/step-3")
    page.reload()
    page.wait_for_selector("[id='run/ai_saas_001/1/step-3'][open]")
    assert page.locator(".view").count() == 2
    assert page.locator("#text mark").count() > 0
    page.click(".view:visible nav >> text=Leaderboard")
    page.wait_for_selector("#home:visible")
    assert page.locator(".view:visible").count() == 1


def test_bad_input_gets_one_message(cli, trace, tmp_path):
    path = tmp_path / "trace.json"
    path.write_text(json.dumps(trace | {"initial_observation": {}}))
    for arguments in ([path, tmp_path / "o.html"], [path, path], [tmp_path, tmp_path / "o.html"]):
        outcome = cli("render", *arguments)
        assert outcome.code == 1
        assert outcome.err.startswith(f"error: {arguments[0]}")
    assert [file.name for file in tmp_path.iterdir()] == ["trace.json"]


def small(actions):
    matter = load_matter(fields.SMALL)
    return render(play_actions(matter, actions).trace, matter)


def test_the_work_leads_with_the_report_and_each_issue_with_its_claims(visit):
    page = visit(small(fields.PLAY))
    assert page.locator("[id$='/work'] + .card .report td").all_inner_texts() == [
        *("Too little time to pay", "contract §2.1", "open", "60 days"),
        *("Renewal", "contract §3.1", "acceptable", "30 days"),
    ]
    assert page.inner_text(".issue h3 + .figures") == "Contract says 15 days → client needs 60 days"
    assert "Once a month" in page.inner_text(".sources")
    assert page.inner_text(".issue > blockquote .tag") == "misspelt"
    assert page.locator(".gate").count() == 0
    assert "each invoice within" in page.inner_text("#text mark")
    assert page.locator(".wording ins").first.inner_text() == "sixty (60)"
    assert "$5,000,000" in page.inner_text(".against")
    page.click(".sources .place")
    assert "We need 60 days" in "".join(page.locator("#text .chosen").all_inner_texts())


def test_unread_points_and_a_false_report_are_marked(visit):
    page = visit(small(fields.UNREAD))
    assert float(page.inner_text(".verdict .unread.warn").split()[0]) > 0
    assert page.locator(".points .tag").all_inner_texts() == ["unread"]
    assert "never made" in page.inner_text(".report")
    assert "Once a month" not in page.inner_text(".sources")


def test_every_new_field_stays_text_and_fits_a_phone(visit, page):
    pair = {"paper": NASTY, "needed": "9" * 300}
    actions = [
        fields.FINDING | {"sources": [NASTY], "figures": [pair], "title": NASTY},
        fields.edits("2.1", NASTY, ("its date.", f"its date. Customer shall pay {NASTY}.")),
        fields.edits("3.1", "cut", ("This Agreement renews automatically", "[Deleted]")),
        fields.report({"issue_id": NASTY, "citation": NASTY, "status": "open", "figure": NASTY}),
    ]
    page.set_viewport_size({"width": 360, "height": 700})
    visit(small(actions))
    assert (page.evaluate("window.ran"), page.locator("img").count()) == (None, 0)
    assert all(NASTY in page.inner_text(part) for part in (".report", ".figures", ".sources"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_dropped_sentence_is_shown():
    matter = load_matter(FOLDER)
    trace = play_actions(matter, [redline("msa §4", REAL + " after the invoice date.")]).trace
    dropped = trace["events"][0]["observation"]["last_result"]["dropped"]
    assert render(trace).count('<blockquote class="dropped">') == len(dropped) > 0
