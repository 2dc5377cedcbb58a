"""Every environment is pickled, copied and sent to other processes, and plays on alike."""

import copy
import json
import os
import pickle
import subprocess
import sys

import gymnasium
import pytest

from playbook_legal import PlaybookError
from playbook_legal.authoring.generator import GeneratedEnv
from playbook_legal.episode import (
    ENVIRONMENT_ID,
    GENERATED_ENVIRONMENT_ID,
    open_episode,
    reference_actions,
)
from playbook_legal.episode.playback import evaluate
from playbook_legal.gym_adapter import PlaybookGymEnv
from tests.plays import HOSTING, MATTERS, SAAS, matter, reference

SEED = 3
TABLE = "tables/ref_2041"
SEARCH = {"type": "search_matter", "query": "notice"}
OPENERS = {
    "review": lambda: open_episode(matter(SAAS)),
    "negotiation": lambda: open_episode(matter(HOSTING)),
    "table": lambda: open_episode(matter(TABLE)),
    "generated": GeneratedEnv,
    "json": lambda: PlaybookGymEnv(MATTERS / SAAS),
    "made": lambda: gymnasium.make(ENVIRONMENT_ID, matter=MATTERS / SAAS, render_mode=None),
}


def pickled(env):
    return pickle.loads(pickle.dumps(env))


def episode_in(env):
    return getattr(env.unwrapped, "env", env.unwrapped)


def actions_for(env):
    episode = episode_in(env)
    is_generated = isinstance(episode, GeneratedEnv)
    own = episode.package.reference if is_generated else reference_actions(episode.matter)
    return [SEARCH, *own]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
@pytest.mark.parametrize("track", OPENERS)
def test_a_copy_made_at_any_point_plays_on_alike(track, duplicate):
    env = OPENERS[track]()
    early = duplicate(env)
    assert early.reset(seed=SEED) == env.reset(seed=SEED)
    actions, twins, steps = actions_for(env), {0: early}, []
    for number, action in enumerate(actions):
        if number in (1, len(actions) // 2, len(actions) * 3 // 4, len(actions) - 1):
            twins[number] = duplicate(env)
        steps.append(env.step(action))
    twins[len(actions)] = duplicate(env)
    assert steps[-1][4]["result"]["normalized_score"] == 1
    for number, twin in twins.items():
        assert [twin.step(action) for action in actions[number:]] == steps[number:]
        assert episode_in(twin).trace == episode_in(env).trace
    assert twins[len(actions)].reset() == env.reset()


@pytest.mark.parametrize("track", OPENERS)
def test_a_deep_copy_shares_the_matter_and_none_of_the_work(track):
    env = OPENERS[track]()
    env.reset(seed=SEED)
    twin, before = copy.deepcopy(env), copy.deepcopy(episode_in(env).trace)
    for action in actions_for(twin):
        twin.step(action)
    assert episode_in(twin).matter is episode_in(env).matter
    assert episode_in(env).trace == before


def test_a_pickle_holds_nothing_that_the_matter_derived():
    env = open_episode(MATTERS / SAAS)
    env.reset()
    before = len(pickle.dumps(env.matter))
    env.step(SEARCH)
    env.step({"type": "ask_client", "question": "What is the deadline for signing?"})
    assert len(pickle.dumps(env.matter)) < before * 1.5


def test_a_pickle_plays_on_in_another_process_and_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(MATTERS)
    halves = []
    for name in (HOSTING, TABLE):
        env, actions = open_episode(name), reference(name)
        env.reset()
        for action in actions[: len(actions) // 2]:
            env.step(action)
        halves.append((env, actions[len(actions) // 2 :]))
    script = (
        "import pickle, sys\n"
        "for env, actions in pickle.load(sys.stdin.buffer):\n"
        "    print([env.step(action) for action in actions][-1][4]['result']['normalized_score'])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        input=pickle.dumps(halves),
        cwd=tmp_path,
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert printed.split() == [b"1.0", b"1.0"]


@pytest.mark.parametrize(
    ("id", "options"),
    [
        (ENVIRONMENT_ID, {"matter": MATTERS / SAAS}),
        (ENVIRONMENT_ID, {"matter": MATTERS / TABLE}),
        (GENERATED_ENVIRONMENT_ID, {"length": "short"}),
    ],
)
def test_spawned_workers_play_as_a_single_environment_does(id, options):
    single = gymnasium.make(id, render_mode=None, **options)
    first, _ = single.reset(seed=SEED)
    spawning = {"vector_kwargs": {"context": "spawn"}, "render_mode": None}
    envs = gymnasium.make_vec(id, 2, "async", **spawning, **options)
    try:
        assert envs.reset(seed=[SEED, SEED])[0] == (first, first)
        for action in actions_for(single):
            observation, reward, *_ = single.step(action)
            observations, rewards, *_ = envs.step((action, json.dumps(action)))
            assert (observations, list(rewards)) == ((observation,) * 2, [reward] * 2)
        assert "matter" in envs.step((SEARCH, SEARCH))[0][1]
    finally:
        envs.close()


def test_a_render_mode_that_nothing_draws_is_refused():
    for opener in (open_episode, PlaybookGymEnv):
        with pytest.raises(PlaybookError, match="render_mode should be None"):
            opener(MATTERS / SAAS, render_mode="human")


@pytest.mark.parametrize("indent", [None, 2])
def test_actions_in_a_json_array_play_as_their_lines_do(tmp_path, indent):
    lines = MATTERS / SAAS / "reference.jsonl"
    values = [json.loads(line) for line in lines.read_text("utf-8").splitlines()]
    values[0]["note"] = "The canary may have other keys."
    (array := tmp_path / "a.json").write_text(json.dumps(values, indent=indent))
    assert evaluate(matter(), array).trace == evaluate(matter(), lines).trace
    array.write_text(json.dumps(SEARCH, indent=indent))
    assert evaluate(matter(), array).env.episode_result()["steps"] == 1
    for content, fault in ((values[:1], "holds no actions"), ([SEARCH, 7], "item 2: an action")):
        array.write_text(json.dumps(content, indent=indent))
        with pytest.raises(PlaybookError, match=fault):
            evaluate(matter(), array)


def test_actions_after_the_end_are_not_dropped_in_silence(tmp_path):
    (path := tmp_path / "a.json").write_text(json.dumps([reference()[-1], SEARCH, SEARCH]))
    [note] = evaluate(matter(), path).notes
    assert "ended at action 1 of 3" in note


def test_a_refused_action_in_a_file_is_named(tmp_path):
    path = tmp_path / "actions.jsonl"
    path.write_text('{"type": "read_document", "document_id": "msa", "remarks": "x"}\n')
    [note] = evaluate(matter(), path).notes
    assert note.startswith("action 1 was refused") and "remarks" in note
