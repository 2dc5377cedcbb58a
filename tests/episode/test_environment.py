import json
import math
import os
import subprocess
import sys
import warnings

import gymnasium
import jsonschema
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st

from playbook_legal import ActionType, PlaybookEnv, action_schemas, tool_definitions
from playbook_legal.episode import ENVIRONMENT_ID, load_trace, play_actions, replay_trace
from playbook_legal.gym_adapter import PlaybookGymEnv
from playbook_legal.lint import CANARY
from playbook_legal.matter import load_matter
from tests.plays import (
    HOSTING,
    MATTERS,
    SAAS,
    ask,
    copy_of,
    edit,
    final,
    issue,
    matter,
    reference,
    replies,
)

READ = {"type": "read_document", "document_id": "msa", "section": "4.2"}


def observations(matter, actions):
    env = PlaybookEnv(matter)
    return [env.reset()[0], *(env.step(action)[0] for action in actions)]


def test_check_env_passes_with_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(PlaybookEnv.from_directory(MATTERS / HOSTING))
        check_env(gymnasium.make(ENVIRONMENT_ID, matter=MATTERS / SAAS).unwrapped)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_play_the_reference(mode):
    envs = gymnasium.make_vec(ENVIRONMENT_ID, 2, mode, matter=MATTERS / SAAS)
    first, _ = envs.reset(seed=1)
    total = sum(envs.step((action, json.dumps(action)))[1] for action in reference())
    after, *_ = envs.step(envs.action_space.sample())
    envs.close()
    assert [observation["matter"]["matter_id"] for observation in (*first, *after)] == [SAAS] * 4
    assert total == pytest.approx([1, 1])


def test_the_text_adapter_speaks_json():
    env = PlaybookGymEnv(MATTERS / SAAS)
    env.reset()
    observation, *_ = env.step(json.dumps(READ))
    assert json.loads(observation)["last_result"]["section"] == "4.2"
    assert (env.render(), env.episode_result()["steps"]) == (observation, 1)


def test_stepping_outside_an_episode_raises():
    env = PlaybookEnv(matter())
    with pytest.raises(RuntimeError, match="reset"):
        env.step(READ)
    env.reset()
    env.step(final())
    with pytest.raises(RuntimeError, match="ended"):
        env.step(READ)


def test_the_step_budget_truncates():
    result = play_actions(matter(), [READ] * 9, max_steps=3).episode_result()
    assert (result["steps"], result["truncated"], result["terminated"]) == (3, True, False)


def test_negotiation_is_offered_only_with_a_counterparty():
    assert len(PlaybookEnv(matter(HOSTING)).action_schemas()) == 9
    assert "send_markup" not in PlaybookEnv(matter()).action_schemas()


def test_the_reference_fits_the_tool_definitions():
    assert [tool["function"]["name"] for tool in tool_definitions()] == list(ActionType)
    for action in reference(HOSTING):
        arguments = {key: value for key, value in action.items() if key != "type"}
        jsonschema.validate(arguments, action_schemas()[action["type"]]["parameters"])


@pytest.mark.parametrize(
    ("action", "advice"),
    [
        ("not json", "JSON object"),
        ({"type": "submit_redline"}, "propose_redline"),
        ({"type": "escalate", "topic": "x"}, "reason: is required"),
        (READ | {"sections": "1"}, "Did you mean 'section'"),
        (READ | {"document_id": "lease"}, "instructions, playbook, msa, dpa"),
        (READ | {"section": "44"}, "no section '44'"),
        (issue("msa §4.2", "x", severity="grave"), "'low', 'medium', 'high' or 'critical'"),
        ({"type": "ask_client", "question": math.nan}, "JSON object"),
        ({"type": "accept_counterparty", "issue_id": "a"}, "no action"),
    ],
)
def test_a_bad_action_costs_a_step_and_says_how_to_mend_it(action, advice):
    before, after = observations(matter(), [action])
    assert advice in after["last_result"]["error"]
    assert after["budgets"]["steps_remaining"] == before["budgets"]["steps_remaining"] - 1


TEXT = st.text(st.characters(), max_size=40) | st.sampled_from(["msa", "4.2", "new", "msa §4.2"])
VALUES = st.recursive(TEXT | st.floats() | st.none(), lambda inner: st.lists(inner, max_size=3))
ACTIONS = st.one_of(
    VALUES,
    *(
        st.fixed_dictionaries(
            {
                "type": st.just(name),
                **dict.fromkeys(schema["parameters"]["required"], TEXT | VALUES),
            }
        )
        for name, schema in action_schemas().items()
    ),
)


@given(st.lists(ACTIONS, max_size=8))
def test_any_actions_replay_from_their_trace_and_their_rewards_sum_to_the_score(actions):
    trace = play_actions(matter(HOSTING), [*reference(HOSTING)[8:18], *actions]).trace
    stored = json.loads(json.dumps(trace, allow_nan=False, ensure_ascii=False).encode())
    assert replay_trace(matter(HOSTING), stored).trace == stored
    total = sum(event["reward"] for event in trace["events"])
    assert total == pytest.approx(trace["result"]["normalized_score"])


def test_no_observation_depends_on_the_rubric_or_on_an_unearned_fact(tmp_path):
    folder = copy_of(SAAS, tmp_path)
    (folder / "rubric.yaml").write_text(
        "format_version: 1\nissues: [{id: x, title: X, anchors: [msa §2.1], severity: low}]",
        encoding="utf-8",
    )
    edit(folder / "hidden_facts.yaml", "Nobody here asked for it", "Everybody asked for it")
    edit(folder / "hidden_facts.yaml", "id: insights_program", "id: renamed")
    actions = [ask("What is the weather like?"), issue("msa §4.2", "Too short."), *reference()]
    assert observations(load_matter(folder), actions) == observations(matter(), actions)
    assert play_actions(load_matter(folder), actions).episode_result()["normalized_score"] == 0


def test_the_agent_never_sees_the_canary():
    reads = [{"type": "read_document", "document_id": id} for id in matter().documents]
    assert CANARY[-12:] not in json.dumps(observations(matter(), reads))


def test_a_long_read_is_paged_and_whole():
    env, pages, section = PlaybookEnv(matter()), [], ""
    env.reset()
    while section is not None:
        result = env.step(READ | {"section": section})[0]["last_result"]
        pages.append(result["content"])
        section = result.get("next_section")
    assert len(pages) == result["pages"] > 1
    assert " ".join(pages).split() == matter().documents["msa"].text.split()


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("when are invoices due?", ("msa", "4.2")),
        ("automatic renewals", ("msa", "8.2")),
        ("notification of security incidents", ("dpa", "6.1")),
    ],
)
def test_ordinary_queries_find_the_clause(query, place):
    (reply,) = replies({"type": "search_matter", "query": query})
    assert place in [(hit["document_id"], hit["section"]) for hit in reply["hits"][:4]]


def test_a_saved_trace_holds_a_repeated_read_once(tmp_path):
    env = play_actions(matter(), [READ] * 3)
    env.save_trace(tmp_path / "t.json")
    assert (tmp_path / "t.json").read_text(encoding="utf-8").count('"content"') == 1
    assert load_trace(tmp_path / "t.json") == env.trace


def test_traces_are_the_same_bytes_in_any_hash_seed_locale_and_time_zone(tmp_path):
    search = {"type": "search_matter", "query": "termination fees and liability"}
    actions = [search, ask("Would you accept 3%?"), issue("x §9", "Bad."), *reference(HOSTING)]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, actions)))
    for seed, locale, zone in (("1", "C", "UTC"), ("77", "tr_TR.UTF-8", "Asia/Tokyo")):
        command = ["eval", MATTERS / HOSTING, tmp_path / "a.jsonl", "--trace", tmp_path / seed]
        settings = {"PYTHONHASHSEED": seed, "LC_ALL": locale, "TZ": zone, "PYTHONUTF8": "0"}
        subprocess.run(
            [sys.executable, "-m", "playbook_legal", *command],
            env=os.environ | settings,
            check=True,
            capture_output=True,
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "77").read_bytes()
