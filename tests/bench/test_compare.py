"""Comparisons and leaderboards, of scorecards that are built from chosen scores."""

import json

import pytest

from playbook_legal import PlaybookEnv
from playbook_legal.agents import drive, replay
from playbook_legal.agents.record import AgentRecord
from playbook_legal.bench import Run
from playbook_legal.bench.row import Row
from playbook_legal.bench.scorecard import MatterEntry, build_scorecard
from playbook_legal.bench.settings import RunSettings, Versions
from playbook_legal.bench.summary import intervals
from tests.bench.runs import FINAL, SOURCE

LOW = [0.1, 0.5, 0.3, 0.6, 0.2, 0.4, 0.35, 0.45]
HIGH = [score + 0.2 + 0.01 * index for index, score in enumerate(LOW)]
MIXED = [score + (0.12 if index % 2 else -0.08) for index, score in enumerate(LOW)]


@pytest.fixture(scope="module")
def row():
    return Row.of(drive(PlaybookEnv(SOURCE), replay([FINAL])), 0, AgentRecord(runner="x"))


@pytest.fixture
def saved(row, tmp_path):
    def save(name, scores, *, fingerprint="f", versions=None, matters=0, also=(), **settings):
        ids = [f"m{index}" for index in range(matters or len(scores))]
        base = row.model_dump() | dict(also)
        rows = [Row(**base | {"matter_id": m, "normalized_score": s}) for m, s in zip(ids, scores)]  # noqa: B905
        settings = RunSettings(**{"runner": name, "split": "dev", "seeds": [0]} | settings)
        entries = dict.fromkeys(ids, MatterEntry(fingerprint=fingerprint))
        run = Run(
            tmp_path / "runs" / name, build_scorecard(settings, entries, rows, versions=versions)
        )
        run.save()
        return run.folder

    return save


def test_a_steady_lead_is_real(cli, saved):
    done = cli("compare", saved("low", LOW), saved("high", HIGH))
    verdict = done.out.splitlines()[0]
    assert verdict.startswith("high is 0.235 higher than low in normalized_score on 8 matters")
    assert "is real (p = 0.0078)" in verdict
    assert "| m7 " in done.out and "+0.270" in done.out


def test_a_small_real_lead_is_not_shown_as_zero(cli, saved):
    done = cli("compare", saved("low", LOW), saved("high", [score + 0.0004 for score in LOW]))
    assert done.out.startswith("high is 0.0004 higher") and "is real" in done.out
    assert "| +0.0004 to +0.000" in " ".join(done.out.split())


@pytest.mark.parametrize("scale", [0.01, 1, 100])
def test_the_interval_of_a_cost_is_of_the_size_of_the_costs(row, scale):
    costs = [scale * (0.025 + 0.001 * index) for index in range(17)]
    rows = [row.model_copy(update={"matter_id": f"m{cost}", "cost": cost}) for cost in costs]
    found = intervals(rows)["cost"]
    assert found.estimate == pytest.approx(0.033 * scale)
    assert 0.025 * scale < found.lower < found.estimate < found.upper < 0.045 * scale


def test_a_doubtful_lead_says_how_many_matters_would_detect_it(cli, saved):
    verdict = cli("compare", saved("low", LOW), saved("mixed", MIXED)).out.splitlines()[0]
    assert "could be chance" in verdict
    assert "run about 227 matters" in verdict


def test_three_matters_show_nothing_and_equal_runs_do_not_differ(cli, saved):
    assert "about 6 matters" in cli("compare", saved("a", LOW[:3]), saved("b", HIGH[:3])).out
    assert "have the same mean" in cli("compare", saved("c", LOW), saved("d", LOW)).out


def test_more_runs_raise_the_bar(cli, saved):
    runs = [saved("low", LOW[:6]), saved("high", HIGH[:6]), saved("same", LOW[:6])]
    assert "is real" in cli("compare", *runs[:2]).out
    assert "is real" not in cli("compare", *runs).out


def test_the_preregistered_metric_leads_and_the_rest_are_exploratory(cli, saved):
    runs = [saved("low", LOW), saved("high", HIGH, preregistered="issue_recall")]
    lead, *rest = json.loads(cli("compare", *runs, "--json").out)["pairs"][0]["differences"]
    assert (lead["metric"], lead["exploratory"], lead["real"]) == ("issue_recall", False, False)
    assert {difference["exploratory"] for difference in rest} == {True}


@pytest.mark.parametrize(
    ("scores", "options", "words"),
    [
        (HIGH[:7], {}, "low has m7"),
        (HIGH, {"fingerprint": "g"}, "the fingerprint of m0, m1"),
        (HIGH, {"versions": Versions(scoring=0)}, "differ in scoring"),
        (HIGH[:7], {"matters": 8}, "incomplete (7 of 8)"),
    ],
)
def test_unlike_runs_are_refused_with_the_difference(cli, saved, scores, options, words):
    done = cli("compare", saved("low", LOW), saved("high", scores, **options))
    assert (done.code, words in done.err) == (1, True)


def test_the_plot_in_a_browser_on_a_phone(cli, saved, page, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    cli("compare", saved("low", LOW), saved("high", HIGH, model=markup), "--out", "plot.html")
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto((tmp_path / "plot.html").as_uri())
    assert markup in page.inner_text(".verdict")
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    dots = [page.locator(f".matters .{run}").first.bounding_box() for run in ("first", "other")]
    assert dots[0]["x"] < dots[1]["x"]


def test_the_leaderboard_ranks_only_like_with_like(cli, saved, tmp_path):
    saved("low", LOW), saved("high", HIGH), saved("few", [1, 1]), saved("part", [1], matters=8)
    cli("leaderboard", "runs", "--out", "runs/README.md")
    _, eight, two = (tmp_path / "runs" / "README.md").read_text("utf-8").split("\n## ")
    assert eight.index("[high](high/scorecard.md)") < eight.index("[low]") < eight.index("[part]")
    assert "incomplete (1 of 8)" in eight
    assert "[few]" in two and "[few]" not in eight


def test_the_raw_score_separates_runs_that_all_score_zero(cli, saved, tmp_path):
    worse = saved("a", [0] * 8, also={"raw_score": -30.0})
    better = saved("b", [0] * 8, also={"raw_score": -5.0, "unread_points": 12.5})
    verdict = cli("compare", worse, better).out.splitlines()[0]
    assert "In raw_score, which is exploratory, b is 25.0 higher." in verdict
    assert "0.0 for a and 12.5 for b were withheld" in verdict
    first, second = (line for line in cli("leaderboard", "runs").out.splitlines() if "](" in line)
    assert ("[b]" in first, " -5.0 |" in first, " 12.5 |" in first) == (True, True, True)
    assert " -30.0 |" in second


def test_a_preregistered_raw_score_is_plotted_below_zero(cli, saved, tmp_path):
    options = {"preregistered": "raw_score"}
    runs = [saved(n, LOW, also={"raw_score": s}, **options) for n, s in (("a", -30), ("b", 10))]
    cli("compare", *runs, "--out", "plot.html")
    page = (tmp_path / "plot.html").read_text("utf-8")
    assert 'class="first" cx="0.0%"' in page and "<span>-30</span><span>10</span>" in page
