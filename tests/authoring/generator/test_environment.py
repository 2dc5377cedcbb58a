import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env

from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from playbook_legal.episode import GENERATED_ENVIRONMENT_ID, play_file
from playbook_legal.matter import load_matter


def test_gymnasiums_checker_has_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(GENERATED_ENVIRONMENT_ID).unwrapped)


def test_each_reset_draws_a_matter_that_the_seed_fixes():
    env = gymnasium.make(GENERATED_ENVIRONMENT_ID, difficulty="easy")
    drawn = [env.reset(seed=seed)[1]["matter_id"] for seed in (1, None, None, 2, 1, None)]
    assert len(set(drawn[:4])) == 4
    assert drawn[4:] == drawn[:2]


def test_a_trace_replays_on_the_written_matter(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYBOOK_SECRET", "held out, and so never trained on")
    env = gymnasium.make(GENERATED_ENVIRONMENT_ID).unwrapped
    env.reset(seed=3)
    env.reset()
    assert round(sum(env.step(action)[1] for action in env.package.reference), 3) == 1
    env.save_trace(tmp_path / "trace.json")
    folder = Generator(TRAINING_SECRET).package(env.trace["seed"]).write(tmp_path)
    assert play_file(load_matter(folder), tmp_path / "trace.json").trace == env.trace


def test_a_vector_environment_runs_a_different_matter_in_each_slot():
    envs = gymnasium.make_vec(GENERATED_ENVIRONMENT_ID, 2, vectorization_mode="sync")
    observations, _ = envs.reset(seed=0)
    assert len({observation["matter"]["matter_id"] for observation in observations}) == 2
