"""The task under the real Inspect, with its scripted model."""

import pytest

from tests.bench.runs import READ, REFERENCE

inspect_ai = pytest.importorskip("inspect_ai")


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def reply(action):
        if isinstance(action, str):
            output = ModelOutput.from_content("mockllm/model", action)
        else:
            arguments = {name: value for name, value in action.items() if name != "type"}
            output = ModelOutput.for_tool_call("mockllm/model", action["type"], arguments)
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    def run(actions, **options):
        model = get_model("mockllm/model", custom_outputs=list(map(reply, actions)))
        only = {"only": "ai_saas_001"}
        (log,) = inspect_ai.eval(
            "playbook_legal/playbook", model=model, task_args=only, display="none", **options
        )
        assert log.status == "success", log.error
        (sample,) = log.samples
        return sample.scores["normalized_score"], sample.store["playbook_trace"]["result"]

    return run


def test_the_reference_scores_in_full(evaluate):
    score, result = evaluate(REFERENCE)
    assert (score.value, score.metadata["issue_recall"], result["terminated"]) == (1.0, 1.0, True)


def test_the_rules_of_the_runner_hold(evaluate):
    _, result = evaluate([{"type": "no_such_tool"}, "Hm.", READ, "Hm.", "Hm.", "Hm."])
    assert (result["steps"], result["closed_by"]) == (2, "no_tool_call")


def test_a_limit_of_inspect_scores_the_work_so_far(evaluate):
    score, result = evaluate(REFERENCE, message_limit=2 * len(REFERENCE) - 2)
    assert 0 < score.value < 1
    assert result["closed_by"] == "agent_stopped"
