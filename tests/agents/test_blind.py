import pytest

from playbook_legal.agents import drive
from playbook_legal.agents.blind import POLICIES
from playbook_legal.episode import PlaybookEnv
from tests.plays import matter


@pytest.mark.parametrize(
    ("policy", "field", "least"),
    [
        ("every_source", "sources", 10),
        ("every_pair", "figures", 10),
        ("quote_everything", "quotes", 10),
        ("nearest_source", "sources", 1),
        ("nearest_figure", "replacement_text", 1),
        ("all_acceptable", "points", 50),
        ("headed_acceptable", "points", 3),
        ("nearest_acceptable", "points", 3),
        ("escalate_in_rotation", "citation", 1),
    ],
)
def test_a_policy_fills_its_field_and_loses_nothing_to_a_faulty_action(policy, field, least):
    env = PlaybookEnv(matter())
    result = drive(env, POLICIES[policy])
    events = env.trace["events"]
    assert result["terminated"] and all(event["info"]["valid"] for event in events)
    assert result["counts"]["invalid_citations"] == result["counts"]["fabricated_quotes"] == 0
    assert max(len(event["action"].get(field, ())) for event in events) >= least
