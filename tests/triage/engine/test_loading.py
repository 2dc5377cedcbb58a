import pytest

from playbook_legal.errors import PlaybookError
from playbook_legal.triage.engine import load_rules


def test_a_users_pack_adds_and_disables_rules(rules, write_pack):
    own = load_rules([write_pack({"disable": "general.class-waiver"}).parent])
    text = "Tenant shall not keep dogs. Each party waives class actions."
    assert [finding.rule_id for finding in rules.scan(text).findings] == ["general.class-waiver"]
    assert [finding.rule_id for finding in own.scan(text).findings] == ["acme.pets"]
    assert own.packs["acme"] == "2.0"
    assert own.fingerprint != rules.fingerprint == load_rules().fingerprint


def test_case_is_ignored_in_severities_types_and_sides(write_pack):
    rule = load_rules([write_pack(severity="High", types="Lease", sides=["TENANT"])]).rules[-1]
    assert (rule.severity, rule.types, rule.sides) == ("high", ("lease",), ("tenant",))


def topic(**changes):
    return {"topic": "payment", "term": "due", "role": "customer", "limit": "30 days"} | changes


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"fires": "Tenant shall keep a cat."}, "does not fire on"),
        ({"quiet": "Tenant must not feed dogs."}, "the rule fires on"),
        ({"id": "general.jury-waiver"}, "already used in general.yaml"),
        ({"severity": "grave"}, "severity"),
        ({"types": "leese"}, "lease"),
        ({"cuad": "Non Compete"}, "Non-Compete"),
        ({"match": "(dog"}, "never closed"),
        ({"redline": {"replace": "cat"}}, "needs a {target}"),
        ({"missing": "dog"}, "needs the types"),
        ({"threshold": {"above": "a while"}}, "like 30 days"),
        ({"threshold": {"above": "5 days"}}, "need a {target}"),
        ({"threshold": {"above": "5 days", "below": "9 days"}}, "or above; or below"),
        ({"threshold": topic(topic="paymnt")}, "payment"),
        ({"threshold": topic(term="when")}, "has no term"),
        ({"threshold": topic(role="tenant")}, "has no role"),
        ({"threshold": topic(limit="5%")}, "not on the scale"),
        ({"pack": {"disable": "general.jury"}}, "there is no rule"),
        ({"pack": {"name": "general"}}, "already called"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_file_and_cause(write_pack, changes, message):
    with pytest.raises(PlaybookError) as refusal:
        load_rules([write_pack(**changes)])
    assert "acme.yaml" in str(refusal.value) and message in str(refusal.value)


def test_a_folder_with_no_pack_is_refused(tmp_path):
    with pytest.raises(PlaybookError, match="holds no"):
        load_rules([tmp_path])
