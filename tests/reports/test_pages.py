"""The leaderboard, the addresses of views, and a run that needs several pages."""

import shutil
from pathlib import Path

import pytest

from playbook_legal.cli import main
from playbook_legal.reports.viewer import page as drawing
from playbook_legal.reports.viewer.addresses import run_names
from tests.fields import SMALL
from tests.scoring.bargain import BARGAIN

EPISODE = "rules/bargain/1"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    root = tmp_path_factory.mktemp("pages")
    for matter in (SMALL, BARGAIN):
        shutil.copytree(matter, root / "matters" / matter.name)
    common = ["bench", "--matters", str(root / "matters"), "--seeds", "0", "1", "--save-traces"]
    for folder, options in {
        "runs/replay": [],
        "runs/rules": ["--runner", "rules"],
        "secret": ["--runner", "rules", "--split", "held-out"],
    }.items():
        with pytest.raises(SystemExit) as stop:
            main([*common, *options, "--out", str(root / folder)])
        assert not stop.value.code
    return root / "runs"


@pytest.fixture
def split(monkeypatch):
    """Each matter has its own pages, and each episode starts another."""
    monkeypatch.setattr(drawing, "ONE_PAGE", 0)
    monkeypatch.setattr(drawing, "MATTER_PAGE", 9_000)


def shown(page):
    return page.locator(".view:visible").get_attribute("id")


def reaches(page, address):
    page.wait_for_selector(f"[id='{address}']:visible")


def test_the_leaderboard_sorts_has_a_chart_and_leads_to_each_run(cli, visit, runs, tmp_path):
    assert cli("render", runs, tmp_path / "page.html").code == 0
    page = visit()
    agents = page.locator("#home .ranking th a")
    scores = [float(text) for text in page.locator(".chart b").all_inner_texts()]
    track = page.locator(".track").first.bounding_box()["width"]
    bars = [bar.bounding_box()["width"] / track for bar in page.locator(".bar").all()]
    assert bars == pytest.approx(scores, abs=0.01) and scores[0] > scores[1] > 0
    assert page.locator(".whisker").count() == 2
    best_first = ["reference replay", "rules"]
    for column, order in [("Raw score", 1), ("Raw score", -1), ("Agent", 1), ("Agent", -1)]:
        page.click(f".ranking >> text='{column}'")
        assert agents.all_inner_texts() == best_first[::order]
    assert page.locator("[aria-sort]").count() == 1
    agents.first.click()
    reaches(page, "rules/")
    listed = page.locator(".episodes td:nth-child(3)").all_inner_texts()
    assert len(listed) == 4 and listed == sorted(listed)
    page.locator(".episodes tr", has_text="bargain").last.locator("a").click()
    reaches(page, EPISODE)


def test_an_address_survives_other_runs_and_other_pages(cli, page, runs, tmp_path, request):
    out, part = tmp_path / "my board #1.html", f"{EPISODE}/step-2"

    def opens(path):
        page.goto("about:blank")
        page.goto(f"{path.as_uri()}#{part}")
        page.wait_for_selector(f"[id='{part}'][open]")
        assert "?" not in page.url and page.locator(".chosen").count()
        return page.url

    for drawn in (runs / "rules/traces/bargain-seed1.trace.json", runs / "rules", runs):
        assert cli("render", drawn, out).code == 0
        opens(out)
    assert list(tmp_path.iterdir()) == [out]
    request.getfixturevalue("split")
    assert "Keep the two together" in cli("render", runs, out).out
    first = tmp_path / "my board #1-pages" / "bargain.html"
    assert opens(out) == opens(first) and "bargain~" in page.url
    for link, address in [("Matter", "/bargain"), ("Leaderboard", "home")]:
        page.click(f".view:visible nav >> text={link}")
        reaches(page, address)
    page.go_back()
    reaches(page, "/bargain")
    page.goto(f"{first.as_uri()}#rules/bargain/7")
    page.wait_for_selector("#unknown:visible")
    assert shown(page) == "home"


def test_a_rebuild_leaves_no_revealed_page_and_no_other_file_is_touched(cli, runs, tmp_path, split):
    out, folder, secret = tmp_path / "page.html", tmp_path / "page-pages", runs.parent / "secret"

    def everything():
        return {path: path.read_text("utf-8") for path in tmp_path.rglob("*.html")}

    secrets = ("Too little time", "Harbor", "Once a month", "Provider", "sole_source")
    assert cli("render", secret, out, "--reveal").code == 0
    assert all(words in "".join(everything().values()) for words in secrets)
    (folder / "notes.html").write_text("Mine.")
    assert cli("render", secret, out).code == 0
    assert [words for words in secrets if words in "".join(everything().values())] == []
    (folder / "notes.html").replace(folder / "bargain.html")
    before, refused = everything(), cli("render", runs, out)
    assert refused.code == 1 and "bargain.html: is not a page that render wrote" in refused.err
    assert everything() == before


def test_a_trace_taken_out_of_a_held_out_run_is_refused(cli, runs, tmp_path):
    trace = shutil.copy(runs.parent / "secret/traces/bargain-seed0.trace.json", tmp_path)
    for drawn in ([trace], [runs, trace]):
        refused = cli("render", *drawn, "--out", tmp_path / "page.html")
        assert refused.code == 1 and "is held-out" in refused.err
        assert not list(tmp_path.rglob("*.html"))


def test_a_broken_trace_leaves_the_earlier_pages(cli, runs, tmp_path, split):
    run = shutil.copytree(runs / "rules", tmp_path / "rules")
    assert cli("render", run, tmp_path / "out/page.html").code == 0
    before = {path: path.stat().st_mtime_ns for path in (tmp_path / "out").rglob("*")}
    (run / "traces/small_deal-seed1.trace.json").write_text("{")
    outcome = cli("render", run, tmp_path / "out/page.html")
    assert outcome.code == 1 and "small_deal-seed1.trace.json" in outcome.err
    assert {path: path.stat().st_mtime_ns for path in (tmp_path / "out").rglob("*")} == before


def test_runs_of_one_name_are_told_apart_by_their_folders():
    homes = [Path("/a/x/run"), Path("/b/x/run"), Path("/a/y/run"), Path("/a/other")]
    assert list(run_names(homes).values()) == ["a~x~run", "b~x~run", "y~run", "other"]
