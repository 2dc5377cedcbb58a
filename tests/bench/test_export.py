import json

import pytest

from playbook_legal.authoring.generator import Generator
from playbook_legal.episode import play_actions
from playbook_legal.export import convert, preference_pairs
from playbook_legal.files import read_jsonl
from tests import fields
from tests.bench.runs import REFERENCE, SHORT, by_matter
from tests.chat.server import plays
from tests.plays import MATTERS, SAAS, matter


def actions_in(messages):
    calls = [m["tool_calls"][0]["function"] for m in messages if m["role"] == "assistant"]
    return [{"type": call["name"], **call["arguments"]} for call in calls]


@pytest.fixture
def exported(bench, server, cli, out, tmp_path):
    server.script = by_matter(m01=lambda r: plays(SHORT if r["seed"] else REFERENCE)(r))
    bench("--save-traces", "--seeds", 0, 1, 2)

    def export(*options):
        assert cli("export", out, "--out", "data.jsonl", *options).code == 0
        return [example for _, example in read_jsonl(tmp_path / "data.jsonl")]

    return export


def test_an_sft_example_is_what_the_model_was_sent(exported, server):
    (example,) = exported()
    sent = max(server.requests, key=lambda request: len(request["messages"]))
    assert actions_in(example["messages"]) == REFERENCE
    assert [m["content"] for m in example["messages"][:-1]] == [
        message["content"] for message in sent["messages"]
    ]
    assert example["tools"] == sent["tools"]
    assert set(example["messages"][3]) == {"role", "name", "content"}
    # The short episodes miss a critical escalation, so no score lets them in.
    assert exported("--min-score", 0) == [example]


def test_a_preference_pairs_episodes_of_one_matter(exported):
    (pair,) = exported("--format", "preference")
    assert json.loads(pair["prompt"][1]["content"])["matter"]["matter_id"] == "m01"
    assert (pair["matter_id"], pair["score_chosen"], pair["score_rejected"]) == ("m01", 1, 0)
    assert [actions_in(pair[side]) for side in ("chosen", "rejected")] == [REFERENCE[:1], SHORT[:1]]


@pytest.mark.parametrize("shared", [1, 5, len(REFERENCE) - 3])
def test_a_pair_is_cut_at_the_first_action_that_differs(shared):
    best, worse, stopped = (
        play_actions(matter(), actions).trace
        for actions in (REFERENCE, [*REFERENCE[:shared], *SHORT[1:]], REFERENCE[:shared])
    )
    # The one that only stopped has no action to set against the best one's.
    (pair,) = preference_pairs([best, worse, stopped], min_gap=0)
    assert pair["prompt"] == convert(best)["messages"][: 2 + 2 * shared]
    assert len(pair["chosen"]) == len(pair["rejected"]) == 1
    assert actions_in(pair["chosen"] + pair["rejected"]) == [REFERENCE[shared], SHORT[1]]


def test_a_folder_of_matters_gives_its_references_unless_one_is_held_out(cli, tmp_path):
    folder, data = tmp_path / "split", tmp_path / "data.jsonl"
    packages = [Generator("ours", difficulty="starter").package(number) for number in range(2)]
    for package in packages:
        package.write(folder)
    assert cli("export", folder, "--out", data).code == 0
    written = data.read_bytes()
    assert [
        (e["matter_id"], e["score"], actions_in(e["messages"])) for _, e in read_jsonl(data)
    ] == [(package.id, 1, package.reference) for package in packages]
    marked = Generator("ours", difficulty="starter", held_out=True).package(2).write(folder)
    for source in (folder, marked):
        done = cli("export", source, "--out", data)
        assert (done.code, f"{marked}: is held-out" in done.err) == (1, True)
    assert data.read_bytes() == written


def test_an_answer_with_no_reading_is_exported_with_a_warning(cli, tmp_path):
    for id, is_unread in (("tables/ref_2041", True), (SAAS, False)):
        done = cli("export", MATTERS / id, "--out", tmp_path / "sft.jsonl")
        assert (done.code, "with no reading" in done.err) == (0, is_unread)


def test_a_held_out_run_and_each_of_its_traces_are_refused(bench, cli, out, tmp_path):
    bench("--save-traces", "--split", "held-out")
    for source in (out, out / "traces" / "m01-seed0.trace.json"):
        done = cli("export", source, "--out", "data.jsonl", "--min-score", 0)
        assert (done.code, "is held-out" in done.err) == (1, True)
    assert not (tmp_path / "data.jsonl").exists()


def test_an_empty_dataset_is_an_error(bench, cli, out):
    bench("--save-traces")
    assert "nothing to export" in cli("export", out, "--out", "data.jsonl").err


def test_the_fields_of_a_claim_are_exported(bench, server, cli, out, tmp_path):
    server.script = plays(fields.PLAY)
    bench("--matters", fields.SMALL, "--save-traces")
    done = cli("export", out, "--out", "data.jsonl", "--min-score", 0)
    ((_, example),) = read_jsonl(tmp_path / "data.jsonl")
    assert (actions_in(example["messages"]), done.err) == (fields.PLAY, "")
    assert "against_client" in example["messages"][-2]["content"]
