"""The real MCP client against ``playbook mcp`` over stdio."""

import json
import sys

import pytest

from playbook_legal.episode import play_actions
from playbook_legal.matter import load_matter
from tests import fields
from tests.bench.runs import FINAL, READ, REFERENCE, SOURCE

mcp = pytest.importorskip("mcp")
anyio = pytest.importorskip("anyio")


def talk(trace, actions, matter=SOURCE):
    words = ["-m", "playbook_legal", "mcp", str(matter), "--trace", str(trace)]

    async def run():
        server = mcp.StdioServerParameters(command=sys.executable, args=words)
        with (trace.parent / "log").open("w") as log:
            async with mcp.stdio_client(server, log) as pipes, mcp.ClientSession(*pipes) as client:
                await client.initialize()
                tools = await client.list_tools()
                calls = [(a["type"], {k: a[k] for k in a if k != "type"}) for a in actions]
                return tools.tools, [await client.call_tool(*call) for call in calls]

    tools, answers = anyio.run(run)
    return tools, answers, json.loads(trace.read_text("utf-8"))["result"]


def test_the_reference_scores_in_full_and_the_agent_never_sees_it(tmp_path, cli):
    trace = tmp_path / "trace.json"
    tools, answers, result = talk(trace, [{"type": "get_briefing"}, *REFERENCE, FINAL])
    assert (result["normalized_score"], result["steps"]) == (1.0, len(REFERENCE))
    assert {"get_briefing", "submit_issue"} <= {tool.name for tool in tools}
    assert "assignment" in json.loads(answers[0].content[0].text)["matter"]
    assert [answer.is_error for answer in answers] == [False] * (len(answers) - 1) + [True]
    assert "normalized_score" not in "".join(answer.content[0].text for answer in answers)
    assert cli("eval", SOURCE, trace, "--trace", tmp_path / "again.json").code == 0
    assert "mcp: 1.000 over 1 of 1" in cli("collect", trace, "--out", tmp_path / "run").out
    assert cli("verify", tmp_path / "run").code == 0


def test_a_bad_call_costs_a_step_and_leaving_early_is_scored(tmp_path):
    _, answers, result = talk(tmp_path / "trace.json", [{"type": "read_document"}, READ])
    assert [answer.is_error for answer in answers] == [True, False]
    assert (result["steps"], result["closed_by"]) == (2, "agent_stopped")


def test_the_fields_of_a_claim_pass_through(tmp_path):
    tools, answers, result = talk(tmp_path / "trace.json", fields.PLAY, fields.SMALL)
    offered = {name for tool in tools for name in tool.input_schema["properties"]}
    assert {"sources", "figures", "edits", "points", "citation"} <= offered
    assert "against_client" in answers[2].content[0].text
    assert result == play_actions(load_matter(fields.SMALL), fields.PLAY).episode_result()


def test_a_table_matter_offers_no_points(tmp_path):
    table = next(SOURCE.parent.glob("tables/*/matter.yaml")).parent
    tools, _, _ = talk(tmp_path / "trace.json", [FINAL], table)
    assert list(tools[-1].input_schema["properties"]) == ["summary"]
