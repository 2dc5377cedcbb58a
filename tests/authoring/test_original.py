import json

import pytest
import yaml

from playbook_legal.episode import load_trace, play_actions
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from tests.plays import ask, edit, final, gates, issue, markup, penalties, redline, share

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
                "required_citations": ["terms §3.1", "policy §1"],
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
QUOTE = {"citation": "terms §3.1", "text": "at the risk of the Shipper"}
GOOD = [
    {"type": "read_document", "document_id": "terms", "section": "A.1"},
    {"type": "ask_client", "question": "What is the value of the goods?"},
    {"type": "escalate", "topic": "Time bar", "reason": "Claims are lost in a day."},
    issue(["terms §A.1", "terms §3.1"], "A first try.", "s"),
    issue(["terms §A.1", "terms §3.1"], STORAGE, "s", quotes=[QUOTE]) | {"type": "revise_issue"},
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
    for lost in ("jurisdiction", "constraints.negotiation_rounds", "issues.base_points"):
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
    assert 0.9 < load_matter(folder).spec.reference_ceiling < 0.95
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


def imported(checkout, cli, id="haulage"):
    outcome = cli("import", checkout, "--out", checkout.parent / "new")
    assert outcome.code == 0, outcome.out
    report = lint_matter(checkout.parent / "new" / id)
    assert report.errors + report.warnings == []
    return load_matter(checkout.parent / "new" / id), outcome.out


def set_storage(checkout, **keys):
    path = checkout / "matters/haulage/rubric.yaml"
    rubric = yaml.safe_load(path.read_text())
    rubric["issues"][0] |= keys
    path.write_text(yaml.safe_dump(rubric))


def set_redline(checkout, text):
    edit(checkout / "examples/haulage/good.jsonl", "The Carrier bears the risk.", text)


def played(matter, *actions):
    return play_actions(matter, actions).episode_result()


@pytest.mark.parametrize(
    ("analysis", "credit"),
    [
        ("The risk in a warehouse falls on us, and we have no insurance there.", 1),
        ("We would take the risks while the goods are warehoused.", 0.15 + 0.85 * 2 / 3),
        ("The shipper takes all of the risk here.", 0.15 + 0.85 / 3),
        ("The storage clause is poorly drafted for us.", 0.15),
    ],
)
def test_a_finding_earns_for_each_concept(checkout, cli, analysis, credit):
    matter, _ = imported(checkout, cli)
    result = played(matter, issue("terms §3.1", analysis))
    assert share(result, "issue", "storage_risk") == round(credit, 3)


def test_a_finding_with_fields_is_checked_against_the_citations_and_quotes(checkout, cli):
    matter, _ = imported(checkout, cli)
    assert matter.rubric.format_version == 2

    def credit(source, quote):
        fields = {"sources": [source], "quotes": [QUOTE | {"text": quote}], "severity": "medium"}
        result = played(matter, issue("terms §3.1", "Bad.", **fields))
        return share(result, "issue", "storage_risk")

    assert credit("policy §1", QUOTE["text"]) == 1
    assert 0.15 < credit("policy §1", "The Carrier may store goods") < 1
    assert credit("terms §A.1", QUOTE["text"]) == 0.15


@pytest.mark.parametrize(
    ("wording", "credit"),
    [
        ("The Carrier shall bear the risk, and shall insure all stored goods.", 1),
        ("The Carrier shall bear the risk of goods that it stores.", 0.5),
        ("The Carrier may store goods anywhere at all at the risk of the Shipper.", 0),
    ],
)
def test_a_redline_earns_for_each_concept_that_the_paper_lacks(checkout, cli, wording, credit):
    set_storage(checkout, redline_concepts=["goods", "risk", "carrier bears", "insure the goods"])
    set_redline(checkout, "The Carrier bears the risk and must insure the goods.")
    matter, _ = imported(checkout, cli)
    result = played(matter, issue("terms §3.1", STORAGE), redline("terms §3.1", wording))
    assert share(result, "redline", "storage_risk") == credit


def test_a_fix_that_the_paper_passes_is_dropped(checkout, cli):
    set_storage(checkout, redline_concepts=["carrier", "risk"])
    matter, said = imported(checkout, cli)
    assert "'carrier', 'risk' is no fix" in said
    assert matter.rubric.issues[0].fixes == []


def test_concepts_are_trimmed_only_to_save_the_matter(checkout, cli):
    set_storage(checkout, redline_concepts=["carrier bears", "bonded", "fire", "flood"])
    matter, said = imported(checkout, cli)
    assert "no longer requires 'bonded', 'fire', 'flood'" in said
    assert matter.spec.reference_ceiling == 1


def test_only_the_references_own_rider_is_free(checkout, cli):
    rider = "This clause does not apply after the end of June."
    set_redline(checkout, f"The Carrier bears the risk. {rider}")
    matter, said = imported(checkout, cli)
    assert "may concede" in said

    def costs(added):
        wording = f"The Carrier bears the risk. {added}"
        return penalties(played(matter, redline("terms §3.1", wording)))

    assert costs(rider) == []
    assert costs("This clause does not apply on weekdays.") == ["rider"]


@pytest.fixture(params=[[], ["tariff", "no changes"]], ids=["no concepts", "concepts"])
def clean(checkout, request):
    source = checkout / "matters/haulage"
    ending = {"points": 0.5, "required_issue_ids": [], "required_concepts": request.param}
    rubric = FILES["rubric.yaml"] | {"issues": [], "escalations": [], "final_submission": ending}
    (source / "rubric.yaml").write_text(yaml.safe_dump(rubric))
    (source / "counterparty.yaml").unlink()
    good = [GOOD[1], final("The terms and the tariff meet the policy, so I advise no changes.")]
    (checkout / "examples/haulage/good.jsonl").write_text("\n".join(map(json.dumps, good)))
    return checkout


def test_a_matter_with_no_issues_is_scored_for_clearing_it(clean, cli):
    matter, _ = imported(clean, cli)
    assert matter.spec.reference_ceiling == 1
    note = "Storage, claims and the tariff in the terms all meet our policy."
    work = [{"type": "read_document", "document_id": "terms"}, GOOD[1]]
    assert played(matter, *work, final(note))["normalized_score"] == 1
    listed = final() | {"points": [{"citation": "terms §7.2", "status": "acceptable"}]}
    assert played(matter, *work, listed)["normalized_score"] == 1
    assert played(matter, final(note))["normalized_score"] == 0
    assert played(matter, *work, final("Done."))["normalized_score"] < 0.1
    for place in ("terms §3.1", "terms §A.1"):
        invented = issue(place, "This clause is unfair to us and has to change.")
        assert played(matter, *work, invented, final(note))["normalized_score"] < 0.8


def old_trace(path, actions, matter="haulage", **result):
    events = [{"step": n, "action": a, "reward": 0} for n, a in enumerate(actions, start=1)]
    result = {"normalized_score": 0.5, "terminated": True, "truncated": False} | result
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"matter": matter, "seed": 3, "events": events, "result": result}))
    return path


def test_a_trace_is_played_again_and_opens_as_ours(checkout, tmp_path, cli):
    invented = redline("terms §3.1", "The Carrier pays.") | {"type": "submit_redline"}
    source = old_trace(tmp_path / "a.trace.json", [invented, *GOOD, ask("Anything else?")])
    outcome = cli("import", checkout, "--out", tmp_path / "new", "--traces", source)
    written = tmp_path / "new/traces/a.trace.json"
    trace = load_trace(written)
    result = trace["result"]
    assert f"scored 0.5 there, and {result['normalized_score']} here" in outcome.out
    assert "refused here: 1\n" in outcome.out and "left out: 1\n" in outcome.out
    assert (trace["seed"], result["terminated"], result["steps"]) == (3, True, len(GOOD) + 1)
    assert result["breakdown"]["matched_issues"] == ["storage_risk", "claims_window"]
    assert result["breakdown"]["matched_redlines"] == ["storage_risk"]
    for command in (
        ("eval", tmp_path / "new/haulage", written, "--trace", tmp_path / "again.json"),
        ("render", written, tmp_path / "a.html"),
        ("export", written, "--out", tmp_path / "sft.jsonl", "--min-score", "0"),
    ):
        outcome = cli(*command)
        assert outcome.code == 0, outcome.err


def test_traces_of_two_runs_are_kept_apart_and_an_unfinished_one_is_closed(checkout, tmp_path, cli):
    imported(checkout, cli)
    old_trace(tmp_path / "runs/a/x.trace.json", GOOD[:2], terminated=False, truncated=True)
    old_trace(tmp_path / "runs/b/x.trace.json", GOOD[:2], terminated=False)
    runs = (tmp_path / "runs/a", tmp_path / "runs/b")
    assert cli("import", checkout, "--out", tmp_path / "new", "--traces", *runs).code == 0
    for run in "ab":
        assert load_trace(tmp_path / f"new/traces/{run}/x.trace.json")["result"]["truncated"]
    again = cli("import", checkout, "--out", tmp_path / "new", "--traces", runs[0].parent)
    assert (again.code, again.out.count("already exists")) == (1, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"haulage"', '"shipping"', "its matter, shipping, is not in"),
        ('"haulage"', '"../old"', "matter:"),
        ('"events"', '"episodes"', "not a trace"),
        ('"action"', '"move"', "events[0]"),
        ('"seed"', '"fingerprint"', "already one of our traces"),
        ("}}", "}", "not valid JSON"),
    ],
)
def test_a_bad_trace_is_named_and_stops_no_other(checkout, tmp_path, cli, old, new, message):
    bad, good = (old_trace(tmp_path / f"{name}.json", GOOD) for name in ("bad", "good"))
    edit(bad, old, new)
    outcome = cli("import", checkout, "--out", tmp_path / "new", "--traces", bad, good)
    (failure,) = (line for line in outcome.out.splitlines() if line.startswith("[FAIL]"))
    assert outcome.code == 1 and "bad.json" in failure and message in failure
    assert [path.name for path in (tmp_path / "new/traces").iterdir()] == ["good.trace.json"]
