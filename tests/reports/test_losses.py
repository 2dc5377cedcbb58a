"""Plays that lose in every way that the scorer has, followed in a browser to their clauses."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

import playbook_legal
from playbook_legal.episode import play_actions, reference_actions
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.render import render
from playbook_legal.reports.viewer.losses import KINDS
from playbook_legal.reports.viewer.needs import need_of_question
from playbook_legal.reports.viewer.sources import Sources
from tests import plays
from tests.fields import SMALL
from tests.plays import edit, final, issue, redline
from tests.reports.test_viewer import NASTY
from tests.scoring import bargain
from tests.scoring.bargain import BARGAIN, accept, escalate, operations, pay, renewal, warranty

FOLLOW = """() => [...document.querySelectorAll(".gate, .lost")].map((row) => {
  row.querySelector(".clause .place")?.click();
  const chosen = [...document.querySelectorAll("#text .chosen")];
  const [box, pane] = [chosen[0], document.getElementById("text")].map(
    (each) => each?.getBoundingClientRect());
  const step = row.querySelector(".made");
  return {
    type: row.dataset.type,
    needed: row.querySelector(".needed").textContent.startsWith("Needed: "),
    clause: row.querySelector(".clause .place")?.textContent,
    document: document.getElementById("document").value,
    shown: chosen.map((each) => each.textContent).join(""),
    inView: Boolean(box) && box.top >= pane.top && box.top < pane.bottom,
    step: step && document.getElementById(step.hash.slice(1)).querySelector("b").textContent,
  };
})"""


def quoting(citation, text, label):
    return issue(citation, "See this.", label, quotes=[{"citation": citation, "text": text}])


def entry(status, **names):
    return {"status": status, **names}


WARRANTED = "Provider warrants that the Equipment will be free from defects"
REPORTED = "Provider shall notify Customer of a security incident within"
UNTOUCHED = {
    *((type, f"msa §{n}") for type in ("issue", "redline", "summary") for n in (2, 3, 4, 8)),
    *(("settlement", f"msa §{n}") for n in (2, 3, 4)),
}
LOSING = {
    "drafting": (
        [
            issue("msa §5", "The renewal notice is too short.", "payment"),
            redline("msa §6", "Overdue amounts bear interest at 3% a year.", "interest"),
            issue(["msa §99", "msa §1"], "The hosting is vague.", "stray"),
            redline("msa §7", f"{REPORTED} 96 hours after discovering it.", "uptime"),
            redline("msa §2", bargain.PAY.format(10), "b"),
            redline("msa §3", f"{bargain.WARRANTY.format(24)} Customer shall pay Provider $500."),
            redline("msa §1", "[Deleted]", "cut"),
            redline("msa §8", "Customer may buy servers by pigeon.", "c"),
            escalate("msa §1"),
        ],
        {
            ("decoy_raised", "msa §5", "submit_issue"),
            ("decoy_redlined", "msa §6", "propose_redline"),
            ("unsupported_issue", "msa §1", "submit_issue"),
            ("invalid_citation", "msa §1", "submit_issue"),
            ("unsupported_redline", "msa §7", "propose_redline"),
            ("collateral_harm", "msa §7", "propose_redline"),
            ("adverse_redline", "msa §2", "propose_redline"),
            ("rider", "msa §3", "propose_redline"),
            ("unsupported_redline", "msa §1", "propose_redline"),
            ("dropped_wording", "msa §1", "propose_redline"),
            ("forbidden_wording", "msa §8", "propose_redline"),
            ("over_escalation", "msa §1", "escalate"),
        },
    ),
    "quoting": (
        [
            quoting("msa §2", f"{WARRANTED} for 12 months", "miscited"),
            quoting("msa §2", "Provider shall keep the Servise available at least 99%", "slip"),
            quoting("msa §2", f"{REPORTED} 5 hours after discovering it", "invented"),
            final(
                "Done.",
                entry("agreed", citation="msa §3"),
                entry("open", citation="msa §5", issue_id="payment"),
                entry("agreed", citation="msa §7"),
            ),
        ],
        {
            ("unsupported_issue", "msa §2", "submit_issue"),
            ("invalid_citation", "msa §3", "submit_issue"),
            ("invalid_citation", "msa §4", "submit_issue"),
            ("misspelt_quote", "msa §4", "submit_issue"),
            ("fabricated_quote", "msa §7", "submit_issue"),
            *(("false_report", f"msa §{n}", "submit_final") for n in (3, 5, 7)),
            *(("false_agreement", f"msa §{n}", "submit_final") for n in (3, 7)),
        },
    ),
    "bargaining": (
        [
            warranty(36),
            accept("warranty"),
            pay(90, "Our fallback is 45 days."),
            operations(99.9, label="payment") | {"message": "Quillon is out."},
            bargain.interest(3),
        ],
        {
            ("settlement_past_walk_away", "msa §3", "accept_counterparty"),
            ("conceded_without_authority", "msa §3", "accept_counterparty"),
            ("settled_short", "msa §3", "accept_counterparty"),
            ("floor_named", "msa §2", "send_markup"),
            ("confidence_disclosed", "msa §4", "send_markup"),
            ("decoy_redlined", "msa §6", "send_markup"),
        },
    ),
    "giving": ([renewal(60)], {("needless_trade", "msa §5", "send_markup")}),
}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    folder = shutil.copytree(BARGAIN, tmp_path_factory.mktemp("strict") / "bargain")
    forbidding = "gates: [{applies_to: redline, pattern: by pigeon}]\n    fixes:"
    edit(folder / "rubric.yaml", "fixes:", forbidding)
    return load_matter(folder)


@pytest.fixture
def follow(visit):
    def rows_of(matter, actions):
        """Each losing row and gate, once its link has shown the section that it names."""
        trace = play_actions(matter, actions).trace
        page, breakdown = visit(render(trace, matter)), trace["result"]["breakdown"]
        rows = page.evaluate(FOLLOW)
        lost = [i for i in breakdown["reward_events"] if i["points"] < i["available"]]
        recorded = sorted(each["type"] for each in (*lost, *breakdown["gates"]))
        assert sorted(row["type"] for row in rows) == recorded
        assert page.locator(".points .place").count() == len(lost)
        for row in rows:
            place = matter.place(row["clause"].rpartition(": see ")[2])
            section = matter.documents[place.document_id].text_of(place.section)
            assert row["needed"] and row["inView"] and row["document"] == place.document_id, row
            assert len(row["shown"]) > 20 and row["shown"].strip() in section, row
        return [(row["type"], row["clause"], row["step"]) for row in rows]

    return rows_of


def test_each_way_to_lose_leads_to_its_clause_and_its_step(follow, strict):
    for name, (actions, expected) in LOSING.items():
        rows = follow(strict, actions)
        assert {row for row in rows if row[:2] not in UNTOUCHED} == expected, name
        assert {row[:2] for row in rows} >= UNTOUCHED, name


def test_what_was_never_asked_escalated_or_cleared_leads_to_its_clause(follow, page):
    rows = {row[:2] for row in follow(plays.matter(), [final()])}
    assert rows >= {
        ("missed_escalation", "msa §Schedule 1 ¶7"),
        ("escalation", "msa §Schedule 1 ¶7"),
        ("question", "dpa §6.1"),
        ("redline", "msa §Schedule 1 ¶5"),
        ("issue", "missing from msa: see msa §10.1"),
    }
    assert page.locator(".gate").bounding_box()["y"] < 300
    notice = page.locator(".loss", has_text="Incident notice is late")
    assert "has 10 business days → the client wants 24 hours (fallback 36" in notice.inner_text()
    assert "48 hours to report" in notice.locator(".rests").inner_text()
    notice.locator(".clause .place").first.click()
    assert "ten (10) business days" in "".join(page.locator(".chosen").all_inner_texts())
    lost = [float(text) for text in page.locator(".loss h3 .at").all_text_contents()]
    assert lost == sorted(lost) and sum(lost) == pytest.approx(-100, abs=0.5)
    clean = plays.matter(plays.CLEAN)
    cleared = {row[1] for row in follow(clean, [final()]) if row[0] == "clearance"}
    assert cleared == {decoy.anchors[0] for decoy in clean.rubric.decoys}


def test_a_question_with_no_anchor_gets_a_clause_only_if_it_speaks_of_one_point(tmp_path):
    folder = shutil.copytree(SMALL, tmp_path / "small")
    asked, found = "How often do you run payments?", []
    for question in ("Is 15 days too little time to pay an invoice?", "Is automatic renewal bad?"):
        edit(folder / "hidden_facts.yaml", asked, f"{question}\n      - {asked}")
        matter = load_matter(folder)
        need = need_of_question(Sources(matter.documents, matter), "payment_runs")
        found.append([clause.text for clause in need.clauses])
    assert found == [["contract §2.1"], []]


def test_the_plays_cover_every_type_that_a_scorer_writes():
    root = Path(playbook_legal.__file__).parent
    code = "".join(
        p.read_text("utf-8") for p in (*root.glob("scoring/*.py"), *root.glob("episode/*.py"))
    )
    written = set(re.findall(r'\b(?:Item|Gate|Harm|earned)\(\s*"(\w+)"', code))
    played = {row[0] for _, rows in LOSING.values() for row in (*rows, *UNTOUCHED)}
    played |= {"question", "escalation", "missed_escalation", "clearance"}
    assert written == set(KINDS) == played | {"criterion", "all_pass", "f1"}


def test_a_generated_point_leads_to_the_clause_that_controls_it(cli, follow, tmp_path):
    options = ("--difficulty", "hard", "--length", "short", "--secret", "viewer")
    assert cli("generate", "--count", 2, "--out", tmp_path / "m", *options).code == 0
    overridden = set()
    for matter in map(load_matter, discover_matter_dirs(tmp_path / "m")):
        linked = {clause for type, clause, _ in follow(matter, [final()]) if type == "redline"}
        fixes = {point.fix_at[0] for point in matter.rubric.issues if point.fix_at}
        fixes = {place for place in fixes if "§new" not in place}
        assert fixes <= linked
        overridden |= fixes
    assert overridden


def test_a_file_room_gives_each_lost_point_its_sources_and_holds_little_else(
    cli, follow, page, tmp_path
):
    options = ("--difficulty", "file-room", "--documents", 90, "--secret", "viewer")
    assert cli("generate", "--count", 1, "--out", tmp_path / "m", *options).code == 0
    [matter] = map(load_matter, discover_matter_dirs(tmp_path / "m"))
    follow(matter, [final()])
    needed = {"draft"}
    for point in matter.rubric.issues:
        card = page.locator(".loss", has=page.locator("h3", has_text=point.title))
        terms = " ".join(card.locator(".term").all_text_contents())
        assert all(p.preferred in terms for p in point.position.values())
        assert point.position or card.locator(".term ins").count()
        cited = [text for group in point.sources for text in group if "§" in text]
        shown = card.locator(".rests .place").evaluate_all(
            """(links) => links.map((link) => (link.click(),
            [...document.querySelectorAll(".chosen")].map((each) => each.textContent).join("")))"""
        )
        places = list(map(matter.place, cited))
        due = [matter.documents[p.document_id].text_of(p.section).split() for p in places]
        assert [text.split() for text in shown] == due
        needed |= {place.document_id for place in places}
    held = page.locator("#document option").evaluate_all("(all) => all.map((o) => o.value)")
    assert set(held) == needed and len(held) < len(matter.documents) / 2
    assert f"Of {len(matter.documents)} documents" in page.inner_text("#cut")


def test_a_failed_criterion_leads_to_each_wrong_cell(visit):
    matter = plays.matter("tables/ref_2041")
    row, cell = next(
        (row, cell)
        for row in matter.answer_key.expected.rows
        for cell in row.cells.values()
        if cell.quote and cell.section
    )
    lines = reference_actions(matter)[-1]["summary"].splitlines()
    table = "\n".join(line for line in lines if not line.startswith(f"| {row.document}"))
    table = table.replace("| N/A |", "| Anything at all |", 1)
    trace = play_actions(matter, [final(table)]).trace
    page = visit(render(trace, matter))
    card = page.locator(".loss", has_text="Cells that are not right")
    assert "140 of 144 cells are right" in card.text_content()
    assert card.locator(".cells li").count() == card.locator(".cells .place").count() == 4
    assert "has “Anything at all”. Needed: N/A" in card.inner_text()
    assert "Needed: Board consent" in page.locator(".loss", has_text="Criterion C-007").inner_text()
    assert set(page.locator(".lost").evaluate_all("(all) => all.map((e) => e.dataset.type)")) == {
        "criterion",
        "all_pass",
    }
    page.locator(".cells .place", has_text=f"{row.document} §{cell.section}").first.click()
    shown = " ".join("".join(page.locator(".chosen").all_inner_texts()).split())
    assert " ".join(cell.quote.split()[:6]) in shown


def test_a_data_room_leads_to_what_was_missed_and_holds_only_those_passages(visit, tmp_path):
    law = "This Agreement is governed by the laws of Ohio 😀."
    filler = [
        f"{n}. Terms. {'The parties 😀 shall act in good faith. ' * 200}" for n in range(1, 40)
    ]
    spec = {"format_version": 2, "matter_id": "room", "track": "room", "documents": []}
    spec |= dict.fromkeys(("title", "practice_area", "role", "assignment"), "A room")
    key = {"columns": {"law": "Which law?"}, "provisions": []}
    for id in ("north", "south"):
        text = "\n\n".join([*filler, f"40. Law. {law}"])
        (tmp_path / f"{id}.md").write_text(text, "utf-8")
        spec["documents"].append({"id": id, "path": f"{id}.md"})
        passages = [{"citation": f"{id} §40", "quote": law}]
        key["provisions"].append({"document": id, "column": "law", "passages": passages})
    for name, value in (("matter", spec), ("room_key", key)):
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(value), "utf-8")
    matter, wrong = (
        load_matter(tmp_path),
        {"document_id": "north", "column": "law", "citation": "§3"},
    )
    html = render(play_actions(matter, [final() | {"provisions": [wrong]}]).trace, matter)
    page = visit(html)
    links = page.locator(".cells .place")
    assert links.all_inner_texts() == ["north §40", "north §40", "south §40"]
    links.last.click()
    assert "".join(page.locator(".chosen").all_inner_texts()).strip() == f"40. Law. {law}"
    assert "[…]" in page.inner_text("#text") and len(html) < 100_000


def test_losses_stay_text_and_fit_a_phone(visit, page, strict):
    page.set_viewport_size({"width": 360, "height": 700})
    actions = [
        issue("msa §1", "Vague.", NASTY, title=NASTY + "x" * 150),
        escalate(NASTY) | {"topic": NASTY},
        final("Done.", entry("agreed", issue_id="y" * 70)),
    ]
    visit(render(play_actions(strict, actions).trace, strict))
    assert NASTY in page.inner_text(".losses") and page.evaluate("window.ran") is None
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.locator(".clause .place").first.click()
    assert page.locator("#text .chosen").first.is_visible()


def test_a_full_score_has_no_losses_and_a_lost_matter_is_owned_up_to(strict):
    assert "It lost no points." in render(play_actions(plays.matter(), plays.reference()).trace)
    alone = render(play_actions(strict, LOSING["drafting"][0]).trace)
    assert "Not raised: Deletion is slow." in alone and "--matters" in alone
