import pytest

from playbook_legal.authoring.audit.player import Player
from playbook_legal.authoring.audit.reference import Reference
from playbook_legal.bench.audit import ROWS, audit_matters
from playbook_legal.episode import play_actions
from playbook_legal.matter import load_matter
from playbook_legal.scoring import Item, Score, rules
from tests.plays import ALL_IDS, HOSTING, MATTERS, SAAS, copy_of, edit, matter, reference
from tests.scoring.bargain import BARGAIN


def test_a_matter_that_stock_advice_can_win_is_a_hole(tmp_path, cli):
    folder = copy_of(SAAS, tmp_path)
    rubric = (folder / "rubric.yaml").read_text(encoding="utf-8")
    places = "msa §4.2, msa §7.1, msa §8.2, msa §13.1, msa §8.3, msa §5.1, msa §5.3"
    lax = f"{rubric.partition('decoys:')[0]}neutral: [{{anchors: [{places}]}}]\n"
    (folder / "rubric.yaml").write_text(lax, encoding="utf-8")
    edit(folder / "rubric.yaml", "fallback: 36 hours", "fallback: 48 hours")
    outcome = cli("audit", "--matters", tmp_path)
    assert outcome.code == 1
    assert "hole: blind: boilerplate" in outcome.out


def test_a_second_solution_that_falls_short_is_a_hole(tmp_path, cli):
    folder = copy_of(SAAS, tmp_path)
    assert "hole: second solution" not in cli("audit", "--matters", folder).out
    lines = (folder / "reference.jsonl").read_text(encoding="utf-8").splitlines()
    (folder / "second_solution.jsonl").write_text("\n".join(lines[:16]), encoding="utf-8")
    assert "hole: second solution: ai_saas_001" in cli("audit", "--matters", folder).out


def test_an_empty_folder_is_refused(tmp_path, cli):
    assert "holds no contract-review matters" in cli("audit", "--matters", tmp_path).err


@pytest.fixture(scope="module")
def references():
    return [Reference(Player(matter(id)), reference(id)) for id in (*ALL_IDS, BARGAIN)]


@pytest.mark.parametrize("name", ROWS)
def test_each_row_changes_a_play_and_fails_a_scorer_that_gets_it_wrong(name, references):
    row = ROWS[name]
    tried = ((r, t) for r in references for t in row.trials(r) if t.actions != t.sound)
    sound, trial = next(tried)
    assert sound.player.play(trial.actions).refusals == []
    score = sound.player.play(trial.sound).score
    docked = Score(items=[*score.items, Item("cost", "", -0.01, 0, "")])
    assert not row.rule.holds(docked if name.startswith("same") else score, score, trial.stake)


def test_a_cost_that_is_too_small_is_a_hole(monkeypatch):
    monkeypatch.setattr(rules, "HARM", 0.1)
    monkeypatch.setattr(rules, "LOST_CLAUSE", 0.1)
    audit = audit_matters(MATTERS / SAAS)
    assert not audit.ok
    for name in ("a payment by the client added", "clauses struck, under new labels"):
        check = audit.checks[f"worse: {name}"]
        assert check.holes and check.scores[SAAS] < 1


def test_a_row_with_nothing_to_change_is_named_and_does_not_pass(cli):
    table, _, note = cli("audit", "--matters", MATTERS / "retail_lease_012").out.partition("note:")
    assert "an absurd ask" in note and "an absurd ask" not in table


def test_the_audit_scores_a_play_as_an_episode_does():
    sound = Reference(Player(matter(HOSTING)), reference(HOSTING))
    for name, row in ROWS.items():
        for trial in list(row.trials(sound))[:1]:
            result = play_actions(sound.matter, trial.actions).episode_result()
            if result["terminated"]:
                assert sound.player.play(trial.actions).score.raw == result["raw_score"], name


def test_a_title_that_two_documents_share_is_not_tried_as_a_citation(tmp_path):
    folder = copy_of(SAAS, tmp_path)
    documents = matter(SAAS).documents
    edit(folder / "matter.yaml", documents["dpa"].title, documents["playbook"].title)
    sound = Reference(Player(load_matter(folder)), reference(SAAS))
    trials = list(ROWS["same: citation spellings"].trials(sound))
    assert {sound.player.play(t.actions).score.raw for t in trials if t.about == "in fields"} == {
        100
    }
