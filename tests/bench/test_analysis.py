"""Where a run's points went: its CSV files, ``analyze``, and the breakdown in other reports."""

import csv
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from playbook_legal.authoring.generator import Generator
from playbook_legal.cli import main
from playbook_legal.matter import load_matter, read_actions
from tests.bench.runs import FINAL, card_in, matter_of, replace
from tests.chat.server import ScriptedServer, acts

NAME = "=SUM(A1) & $x_1$ <b>"
WEAKNESS = "schedule"


def without_trap(folder, trap):
    """The reference's work on every issue that has another trap."""
    issues = load_matter(folder).rubric.issues
    hidden = {
        str(anchor) for issue in issues if issue.tags.trap == trap for anchor in issue.anchors
    }
    *work, final = read_actions(folder / "reference.jsonl")
    missed = {step["issue_id"] for step in work if hidden & set(step.get("citations", ())[:1])}
    points = [point for point in final["points"] if point.get("issue_id") not in missed]
    return [*(s for s in work if s.get("issue_id") not in missed), final | {"points": points}]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """Four matters, a run of their references, and a run of a model that reads no schedule."""
    root = tmp_path_factory.mktemp("study")
    for index in range(4):
        Generator("analysis", difficulty="hard", length="short").package(index).write(
            root / "matters"
        )

    def script(request):
        return acts(*without_trap(root / "matters" / matter_of(request), WEAKNESS))

    with ScriptedServer(script) as server:
        model = ["--model", NAME, "--base-url", server.url]
        for name, options in {"weak": model, "reference": []}.items():
            places = ["--matters", str(root / "matters"), "--out", str(root / name)]
            with pytest.raises(SystemExit) as stop:
                main(["bench", *options, *places, "--save-traces"])
            assert not stop.value.code
    return root


@pytest.fixture
def copy(study, tmp_path):
    return Path(shutil.copytree(study / "weak", tmp_path / "copy"))


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_planted_weakness_is_named_first(cli, study):
    done = cli("analyze", study / "weak", "--by", "trap", "--out", "traps.csv")
    assert done.out.startswith(f"Weakest by trap for {NAME}: {WEAKNESS} (0.000)")
    weakest, *rest = rows_of("traps.csv")
    assert (weakest["trap"], float(weakest["score"])) == (WEAKNESS, 0)
    assert rest and all(float(row["score"]) == 1 for row in rest)
    assert "1.000 in every group" in cli("analyze", study / "reference").out


def test_the_scorecard_and_a_comparison_show_it_too(cli, study):
    assert card_in(study / "weak")["breakdown"]["trap"][WEAKNESS]["estimate"] == 0
    page = (study / "weak" / "scorecard.md").read_text("utf-8")
    assert page.partition("| Trap")[2].splitlines()[2].startswith(f"| {WEAKNESS}")
    compared = cli("compare", study / "reference", study / "weak").out
    first = compared.partition("by trap")[2].splitlines()[2]
    assert first.startswith(f"| {WEAKNESS}") and "-1.000" in first


@pytest.mark.parametrize("by", ["part", "topic", "facts", "area", "difficulty", "length"])
def test_each_grouping_has_intervals_and_the_weakest_first(cli, study, by):
    assert cli("analyze", study / "weak", "--by", by, "--out", "groups.csv").code == 0
    groups = [row for row in rows_of("groups.csv") if row["score"]]
    scores = [float(row["score"]) for row in groups]
    assert scores == sorted(scores) and scores[0] < 1
    assert all(float(r["lower"]) <= float(r["score"]) <= float(r["upper"]) for r in groups)
    assert {row[by] for row in groups} <= {row[by] for row in rows_of(study / "weak/points.csv")}


def test_the_points_add_up_to_each_episode_and_no_text_is_a_formula(study):
    episodes, points = (rows_of(study / "weak" / name) for name in ("episodes.csv", "points.csv"))
    assert len(episodes) == 4 and {row["model"] for row in episodes + points} == {f"'{NAME}"}
    for episode in episodes:
        own = [row for row in points if row["matter"] == episode["matter"]]
        won, offered = (sum(float(row[name]) for row in own) for name in ("points", "available"))
        assert (won, offered) == pytest.approx((float(episode["raw_score"]), 100), abs=0.05)


def test_each_extension_gives_its_format(cli, study):
    def written(suffix):
        assert cli("analyze", study / "weak", study / "reference", "--out", f"a{suffix}").code == 0
        return Path(f"a{suffix}").read_bytes()

    assert b"<b>" not in written(".md")
    assert rb"=SUM(A1) \& \$x\_1\$ \textless{}b\textgreater{}" in written(".tex")
    assert "should end in one of" in cli("analyze", study / "weak", "--out", "a.xlsx").err
    pytest.importorskip("matplotlib")
    assert written(".png").startswith(b"\x89PNG") and written(".pdf").startswith(b"%PDF")
    assert ElementTree.fromstring(written(".svg")).tag.endswith("svg")


def test_a_figure_without_its_extra_names_it(cli, study, monkeypatch):
    monkeypatch.setattr("playbook_legal.reports.analysis.find_spec", lambda name: None)
    assert "[plots]" in cli("analyze", study / "weak", "--out", "a.png").err


def test_traces_stand_in_for_the_points_file(cli, study, copy):
    (copy / "points.csv").unlink()
    assert cli("analyze", copy).out == cli("analyze", study / "weak").out


def test_an_edited_points_file_is_noticed_and_is_never_the_output(cli, copy):
    assert "a file of the run" in cli("analyze", copy, "--out", copy / "points.csv").err
    replace(copy / "points.csv", '"0.0"', '"9.0"')
    assert "not those of the scorecard" in cli("analyze", copy).err
    failed = cli("verify", copy)
    assert failed.code == 1 and "points.csv: row" in failed.out


def test_a_held_out_run_keeps_its_tags_with_its_matters(cli, bench, server, study, out):
    matter = shutil.copytree(next((study / "matters").iterdir()), "hidden/matter")
    server.script = lambda _: acts(FINAL)
    assert bench("--matters", "hidden", "--split", "held-out").code == 0
    issues = load_matter(Path(matter)).rubric.issues
    words = {word for issue in issues for word in (issue.id, issue.title, WEAKNESS)}
    shown = "".join(path.read_text("utf-8") for path in out.glob("[!.]*.*"))
    assert [word for word in words if word in shown] == []
    assert WEAKNESS in cli("analyze", out, "--by", "trap").out
    shutil.rmtree("hidden")
    assert "hold no trap tags" in cli("analyze", out, "--by", "trap").err
    assert "| findings" in cli("analyze", out).out


def test_a_tag_that_a_run_lacks_names_those_that_it_has(cli, study):
    refused = cli("analyze", study / "weak", "--by", "mechanism")
    assert refused.code == 1 and refused.err.endswith("try --by part, topic, trap, facts\n")


def test_a_file_of_a_run_leads_to_its_folder(cli, copy):
    assert f"name its folder, {copy}" in cli("analyze", copy / "points.csv").err
    assert cli("analyze", copy / "scorecard.json").code == 0


def test_a_points_file_saved_with_semicolons_says_how_to_get_it_back(cli, copy):
    sheet = copy / "points.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b'","', b'";"'))
    assert "saved from a spreadsheet, the run's own command" in cli("analyze", copy).err


def test_an_unknown_grouping_is_named_plainly(cli, study):
    assert "'--by': 'traps' is not one of" in cli("analyze", study / "weak", "--by", "traps").err


def test_a_leaderboard_does_not_replace_a_runs_report(cli, copy):
    report = (copy / "scorecard.md").read_bytes()
    assert "a file of the run" in cli("leaderboard", copy, "--out", copy / "scorecard.md").err
    assert (copy / "scorecard.md").read_bytes() == report
