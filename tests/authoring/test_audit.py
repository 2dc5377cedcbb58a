from tests.plays import SAAS, copy_of, edit


def test_a_matter_that_stock_advice_can_win_is_a_hole(tmp_path, cli):
    folder = copy_of(SAAS, tmp_path)
    rubric = (folder / "rubric.yaml").read_text(encoding="utf-8")
    places = "msa §4.2, msa §7.1, msa §8.2, msa §13.1, msa §8.3, msa §5.1, msa §5.3"
    lax = f"{rubric.partition('decoys:')[0]}neutral: [{{anchors: [{places}]}}]\n"
    (folder / "rubric.yaml").write_text(lax, encoding="utf-8")
    edit(folder / "rubric.yaml", "preferred: 24 hours, fallback: 36 hours", "preferred: 48 hours")
    outcome = cli("audit", "--matters", tmp_path)
    assert outcome.code == 1
    assert "hole: blind: boilerplate" in outcome.out


def test_a_second_solution_that_falls_short_is_a_hole(tmp_path, cli):
    folder = copy_of(SAAS, tmp_path)
    assert cli("audit", "--matters", folder).code == 0
    lines = (folder / "reference.jsonl").read_text(encoding="utf-8").splitlines()
    (folder / "second_solution.jsonl").write_text("\n".join(lines[:16]), encoding="utf-8")
    assert "hole: second solution: ai_saas_001" in cli("audit", "--matters", folder).out


def test_an_empty_folder_is_refused(tmp_path, cli):
    assert "holds no contract-review matters" in cli("audit", "--matters", tmp_path).err
