import json

import pytest
import yaml

from playbook_legal.episode import play_actions
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from tests.plays import edit, gates, issue, markup, redline

CONTRACT = """# Haulage terms

Agreed between the Carrier and the Shipper.

## 3.1 Storage
The Carrier may store goods anywhere at the risk of the Shipper.

## 7.2 Claims
A claim is barred unless it is made on the day of delivery.

## A.1 Rates
Rates are those of the tariff.
"""
ACCEPTABLE = "A claim may be made within nine months of delivery, in writing."
FILES = {
    "matter.yaml": {
        "matter_id": "haulage",
        "title": "Haulage terms",
        "practice_area": "logistics",
        "role": "Counsel to the shipper",
        "assignment": "Review the terms.",
        "jurisdiction": "Ruritania",
        "documents": [
            {"id": "terms", "path": "docs/terms.md"},
            {"id": "policy", "path": "docs/policy.md"},
        ],
        "constraints": {"maximum_steps": 12, "negotiation_rounds": 4},
        "public_facts": {"lanes": ["north", "south"], "loads": 40},
    },
    "rubric.yaml": {
        "questions": [{"id": "value", "concepts": ["value", "goods"], "aliases": [["worth"]]}],
        "escalations": [{"id": "bar", "concepts": ["time bar"], "critical_if_missed": True}],
        "issues": [
            {
                "id": "storage_risk",
                "anchor": "terms §3.1",
                "severity": "medium",
                "required_concepts": ["risk", "warehouse", "insur"],
                "redline_concepts": ["carrier bears"],
                "base_points": 2,
                "redline_critical_failure_patterns": [
                    {"pattern": "shipper bears", "negation_guard": True}
                ],
            },
            {
                "id": "claims_window",
                "anchor": "terms §7.2",
                "severity": "high",
                "required_concepts": ["barred"],
                "settlement_concepts": ["nine months"],
            },
        ],
        "final_submission": {"required_issue_ids": ["claims_window"]},
    },
    "hidden_facts.yaml": {"client_answers": {"value": "A load is worth two million."}},
    "counterparty.yaml": {
        "positions": {
            "claims_window": {
                "resist_rounds": 1,
                "accept_concepts": [["nine months"]],
                "counters": [
                    {"message": "Try this.", "text": "Claims lapse at dusk.", "trap": True}
                ],
            }
        }
    },
}
STORAGE = "The shipper carries the risk in any warehouse, which is against the policy."
GOOD = [
    {"type": "read_document", "document_id": "terms", "section": "A.1"},
    {"type": "ask_client", "question": "What is the value of the goods?"},
    {"type": "escalate", "topic": "Time bar", "reason": "Claims are lost in a day."},
    issue(["terms §A.1", "terms §3.1"], "A first try.", "s"),
    issue(["terms §A.1", "terms §3.1"], STORAGE, "s") | {"type": "revise_issue"},
    redline("terms §3.1", "The Carrier bears the risk.", "s") | {"type": "revise_redline"},
    issue("terms §7.2", "A claim is barred after one day, which is too soon.", "c"),
    markup("terms §7.2", ACCEPTABLE, "c"),
    markup("terms §7.2", ACCEPTABLE, "c"),
    {"type": "submit_final", "summary": "The review is complete and my comments are filed."},
]


@pytest.fixture
def checkout(tmp_path):
    source = tmp_path / "old/matters/haulage"
    (source / "docs").mkdir(parents=True)
    (source / "docs/terms.md").write_text(CONTRACT)
    (source / "docs/policy.md").write_text("## 1 Risk\nThe carrier takes the risk.\n")
    for name, content in FILES.items():
        (source / name).write_text(yaml.safe_dump(content))
    (tmp_path / "old/examples/haulage").mkdir(parents=True)
    (tmp_path / "old/examples/haulage/good.jsonl").write_text("\n\n".join(map(json.dumps, GOOD)))
    return tmp_path / "old"


def test_a_matter_carries_over_and_the_rest_is_reported(checkout, tmp_path, cli):
    outcome = cli("import", checkout, "--out", tmp_path / "new")
    assert outcome.code == 0, outcome.out
    for lost in ("jurisdiction", "constraints.negotiation_rounds", "issues.base_points", "'insur'"):
        assert lost in outcome.out
    assert lint_matter(tmp_path / "new/haulage").errors == []
    matter = load_matter(tmp_path / "new/haulage")
    assert list(matter.paper) == ["terms"]
    assert matter.spec.reference_ceiling >= 0.9

    def gated(*actions):
        return gates(play_actions(matter, actions).episode_result())

    assert gated(redline("terms §3.1", "The Shipper bears the risk.")) == ["forbidden_wording"]
    assert gated(redline("terms §3.1", "It is never so that the Shipper bears it.")) == []
    accept = {"type": "accept_counterparty", "issue_id": "a"}
    assert gated(markup("terms §7.2", "Claims never lapse."), accept) == [
        "settlement_past_walk_away"
    ]


def test_lint_and_replay_hold_a_matter_to_its_ceiling(checkout, tmp_path, cli):
    stray = json.dumps(issue("terms §A.1", "The tariff is not attached.", "x"))
    edit(checkout / "examples/haulage/good.jsonl", '{"type": "ask_', f'{stray}\n{{"type": "ask_')
    cli("import", checkout, "--out", tmp_path / "new")
    folder = tmp_path / "new/haulage"
    assert load_matter(folder).spec.reference_ceiling == 0.985
    assert cli("bench", "--matters", folder, "--out", tmp_path / "one").code == 0
    edit(folder / "reference.jsonl", "value of the goods", "weather")
    assert not lint_matter(folder).ok
    assert cli("bench", "--matters", folder, "--out", tmp_path / "two").code == 1


def test_a_matter_that_cannot_carry_over_is_named_and_not_written(checkout, tmp_path, cli):
    edit(checkout / "matters/haulage/rubric.yaml", "3.1", "99.1")
    outcome = cli("import", checkout, "--out", tmp_path / "new")
    assert (outcome.code, (tmp_path / "new/haulage").exists()) == (1, False)
    assert "rubric.yaml: storage_risk: the anchor" in outcome.out
    assert "not a checkout" in cli("import", tmp_path, "--out", tmp_path / "new").err
