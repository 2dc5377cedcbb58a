import shutil

import pytest

from playbook_legal.episode import play_actions, reference_actions
from playbook_legal.episode.trace import load_trace
from playbook_legal.episode.tracks import REVIEW
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.render import render
from playbook_legal.reports.viewer.episode import Episode
from playbook_legal.reports.viewer.sources import Sources
from tests.fields import SMALL
from tests.plays import edit, issue, markup, redline
from tests.reports.deal import ACCEPT, ASK, CATCH, FILED, PAY, SEND, TRADE, TRAP, bargaining
from tests.reports.test_viewer import NASTY

FIRST = "[id$='/thread-1']"
READ = {"type": "read_document", "document_id": "contract"}
STATED = issue("contract §2.1", "Invoices are due in 15 days, but the playbook requires 60 days.")


@pytest.fixture(scope="module")
def matter(tmp_path_factory):
    return bargaining(tmp_path_factory.mktemp("deal"))


@pytest.fixture
def show(visit, matter):
    def page_of(*actions, at_hand=True):
        return visit(render(play_actions(matter, actions).trace, matter if at_hand else None))

    return page_of


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_one_thread_follows_a_clause_across_labels_as_differences(show):
    elsewhere = ASK | {"section": "Section 2.1"}
    page = show(STATED, FILED, SEND | {"message": "We pay monthly."}, TRADE, elsewhere)
    assert texts(page, ".deal td:not(.number)") == [
        *("contract §2.1 Invoices", "agreed trap offered", "due 60 days"),
        *("contract §3.1 Renewal", "traded", "trade: notice 60 days"),
    ]
    assert page.locator(FIRST).bounding_box()["y"] < page.locator(".issue").bounding_box()["y"]
    assert texts(page, f"{FIRST} del") == [
        *("fifteen (15)", "ninety (90)", "forty-five (45)", f", {CATCH}", "fifteen (15)")
    ]
    assert texts(page, ".trap mark") == texts(page, ".thread mark") == [CATCH]
    assert "the filed redline" in texts(page, ".ours h4")[0]
    said = " ".join(texts(page, f"{FIRST} .said"))
    assert "We pay monthly." in said and "Cash is tight." in said
    earned, _, available = texts(page, ".deal td.number")[0].partition(" of ")
    assert earned == available != "0.0"


def test_the_part_of_the_best_deal_that_was_not_raised_is_listed(show):
    page = show(FILED, SEND)
    assert texts(page, ".deal tr.muted td")[:3] == [
        "renewal",
        "not raised",
        "trade: notice 60 days",
    ]
    assert texts(page, ".end h4") == ["Left open, with their counter not taken"]


@pytest.mark.parametrize("taking", [ACCEPT, markup("contract §2.1", TRAP)])
def test_a_trap_that_is_agreed_is_marked_in_the_outcome(show, taking):
    page = show(FILED, SEND, taking)
    assert texts(page, ".thread .outcome") == ["trap accepted"]
    assert texts(page, ".end mark") == [CATCH]


@pytest.mark.parametrize("at_hand", [True, False])
def test_faults_are_shown_at_the_step_that_made_them(show, at_hand):
    floor, secret = "Our fallback is 45 days.", "Elderby is buying us."
    sent = [SEND | {"message": f"Hello. {floor}"}, ASK | {"message": secret}, ACCEPT]
    page = show(READ, FILED, *sent, at_hand=at_hand)
    ours = page.locator(".ours").all()
    assert [texts(turn, ".fault .tag") for turn in ours] == [
        ["floor named"],
        ["confidence disclosed"],
        ["conceded without authority"],
    ]
    assert texts(page, ".said mark") == [floor, secret]


def test_a_confidence_late_in_long_wording_is_laid_only_on_that_wording(show):
    long = PAY.format("ninety (90)") + " Provider will send each invoice by email." * 8
    told = redline("contract §2.1", f"{long} Elderby may pay instead.")
    page = show(markup("contract §2.1", long), told)
    assert texts(page, ".wording .fault .tag") == ["confidence disclosed"]
    assert page.locator(".thread .fault").count() == 0


def test_without_the_matter_threads_keep_their_differences_and_own_up_to_traps(show):
    page = show(READ, STATED, FILED, SEND, TRADE, ASK, at_hand=False)
    assert texts(page, ".thread .outcome") == ["agreed", "agreed"]
    assert texts(page, f"{FIRST} del")[:2] == ["fifteen (15)", "ninety (90)"]
    assert "Settlement" in page.inner_text(f"{FIRST} .earnings")
    assert page.locator(".trap, .best").count() == 0
    assert "counts 1 trap" in page.inner_text("[id$='/talks'] + .note")
    assert "not at hand" in show(FILED, SEND, at_hand=False).inner_text(".thread")


def test_a_format_1_trap_is_marked_whole(visit, tmp_path):
    folder = shutil.copytree(SMALL, tmp_path / "small_deal")
    edit(folder / "counterparty.yaml", "    refusal:", "        trap: true\n    refusal:")
    matter = load_matter(folder)
    page = visit(render(play_actions(matter, [FILED, SEND]).trace, matter))
    assert texts(page, ".trap ins") == ["forty-five (45)"]
    assert page.locator(".thread mark, .best").count() == 0


@pytest.mark.parametrize("at_hand", [True, False])
def test_a_released_trace_shows_its_thread(visit, at_hand):
    trace = load_trace(SMALL.parents[1] / "replay/traces/small_deal-seed0.trace.json")
    page = visit(render(trace, load_matter(SMALL) if at_hand else None))
    assert texts(page, ".thread ins") == ["sixty (60)", "forty-five (45)", "forty-five (45)"]
    assert texts(page, ".end h4") == ["Settled on their wording"]
    assert "Settlement" in page.inner_text(".earnings")


def test_a_thread_stays_text_and_fits_a_phone(show, page):
    page.set_viewport_size({"width": 360, "height": 700})
    label = "x" * 60
    added = markup("contract §new", NASTY + "y" * 400, label) | {"message": NASTY + "z" * 400}
    show(added, markup("contract §2.1", NASTY, NASTY), markup("contract §9", "None."), FILED, SEND)
    assert (page.evaluate("window.ran"), page.locator("img").count()) == (None, 0)
    assert all(NASTY in page.inner_text(f"{FIRST} {part}") for part in ("ins", ".said"))
    assert page.locator(".thread").count() == 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_on_generated_matters_threads_agree_with_the_engine(cli, tmp_path):
    options = ("--difficulty", "hard", "--length", "short", "--secret", "0123456789abcdef" * 2)
    cli("generate", "--count", 4, "--out", tmp_path, *options)
    traps = 0
    for matter in map(load_matter, discover_matter_dirs(tmp_path)):
        if matter.counterparty is None:
            continue
        filed = [a for a in reference_actions(matter) if a["type"] == "propose_redline"]
        talks = [kind | {"issue_id": a["issue_id"]} for a in filed for kind in (SEND, ACCEPT)]
        env = play_actions(matter, [*filed, *talks])
        sources = Sources(matter.documents, matter)
        shown = Episode("e1", env.trace, REVIEW, sources).negotiation
        agreed = {t.subject.stance.id: t.agreed.is_trap for t in shown.threads if t.agreed}
        assert agreed == {made.stance: made.trap for made in env.work.settlements}
        marked = [t for thread in shown.threads for t in thread.turns if t.is_trap]
        assert len(marked) == env.work.traps_offered
        assert all(any(piece.is_marked for piece in turn.wording) for turn in marked)
        traps += len(marked)
    assert traps
