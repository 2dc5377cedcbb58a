from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playbook_legal.errors import PlaybookError
from playbook_legal.triage.engine import side_named_in
from playbook_legal.triage.engine.findings import NamedParty
from playbook_legal.triage.scanning import scan_record

OPENING = """MASTER SERVICES AGREEMENT

This Agreement is dated March 3, 2021 between Harrow Systems, Inc., a Texas corporation ("Harrow"),
and Pell Foods LLC ("Customer").

"""
FILLER = "The parties will meet each quarter to review the plan. " * 60


def adverse(scan):
    return {finding.rule_id: finding for finding in scan.findings if finding.kind != "info"}


def test_metadata(rules):
    law = "This Agreement is governed by the laws of the State of New York."
    metadata = rules.scan(OPENING + law).metadata
    assert metadata.parties == (
        NamedParty("Harrow Systems, Inc.", "Harrow"),
        NamedParty("Pell Foods LLC", "Customer"),
    )
    assert (metadata.date, metadata.governing_law) == ("2021-03-03", "New York")


def test_parties_that_open_the_preamble(rules):
    text = (
        'Lease\n\nOak Row LLC ("Landlord"), and inkwell.io, Inc. (the "Tenant") agree as follows.'
    )
    assert [party.name for party in rules.scan(text).metadata.parties] == [
        "Oak Row LLC",
        "inkwell.io, Inc.",
    ]


@pytest.mark.parametrize(
    ("opening", "kind", "amendment"),
    [
        ("AGREEMENT AND PLAN OF MERGER", "acquisition", False),
        ("1997 Employee Stock Purchase Plan", "equity", False),
        ("First Amendment to Office Lease", "lease", True),
        ("Rider to Office Lease", "lease", True),
        ("Software Development Agreement", "services", False),
        ("Executive Employment Agreement", "employment", False),
        ("Mutual Non-Disclosure Agreement", "nda", False),
        ("Landlord lets to Tenant. Tenant pays Landlord.", "lease", False),
        ("Minutes of a meeting.", "other", False),
    ],
)
def test_contract_type(rules, opening, kind, amendment):
    metadata = rules.scan(opening).metadata
    assert (metadata.contract_type, metadata.amendment) == (kind, amendment)


def test_a_side_hears_only_of_what_harms_it(rules):
    text = OPENING + "Harrow may terminate this Agreement without cause. Fees are non-refundable."
    both = {"general.one-way-convenience", "general.non-refundable"}
    assert set(adverse(rules.scan(text))) == set(adverse(rules.scan(text, side="Client"))) == both
    assert adverse(rules.scan(text, side="vendor")) == {}
    assert rules.scan(text, side="vendor").rules_executed < rules.scan(text).rules_executed
    with pytest.raises(PlaybookError, match="customer"):
        rules.scan(text, side="custmer")


def test_the_side_in_a_description_is_the_last_named():
    assert side_named_in("Counsel to Vendor Labs, the buyer") == "buyer"
    assert side_named_in("Counsel to Pell Foods") is None


def test_a_right_given_to_each_party_in_turn_is_not_one_sided(rules):
    text = "".join(
        f"{n} may terminate this Agreement without cause. " for n in ("Harrow", "Customer")
    )
    assert adverse(rules.scan(OPENING + text)) == {}


def test_a_protection_is_missed_only_in_a_whole_contract_of_a_type_that_should_have_it(rules):
    missing = adverse(rules.scan(OPENING + FILLER))["general.no-governing-law"]
    assert missing.cuad_category is None and missing.proposal
    for text in (OPENING, "Amendment to " + OPENING + FILLER, "Stock Option Plan\n\n" + FILLER):
        assert "general.no-governing-law" not in adverse(rules.scan(text))


def test_a_threshold_says_what_it_read(rules):
    [finding] = adverse(
        rules.scan(OPENING + "Customer shall pay each invoice within 90 days.")
    ).values()
    assert finding.value == "90 days"
    assert finding.reason.endswith("The contract has 90 days; the limit is 60 days.")


def test_risk_follows_the_worst_finding_and_ignores_repetition(rules):
    low, high = "Fees are non-refundable. ", "Harrow may suspend the Service at any time. "
    critical = "Harrow's liability shall not exceed $100. "
    levels = [rules.scan(OPENING + text).risk.level for text in ("", low * 30, high, critical)]
    assert levels == ["undetermined", "undetermined", "high", "critical"]


@given(data=st.data())
def test_any_text_gives_anchored_findings_and_redlines_that_do_not_overlap(rules, data):
    examples = st.sampled_from([example for rule in rules.rules for example in rule.fires])
    parts = data.draw(st.lists(examples | examples.map(lambda x: x[:-1]) | st.text(max_size=20)))
    text = OPENING + " ".join(parts)
    scan = rules.scan(text)
    assert scan == rules.scan(text)
    assert all(text[each.start : each.end] == each.snippet for each in scan.findings)
    edits = sorted((edit.start, edit.end) for each in scan.findings for edit in each.rewordings)
    assert all(first[1] <= second[0] for first, second in pairwise(edits))


def test_scan_record(rules, tmp_path):
    path = tmp_path / "law.txt"
    path.write_text("Hello. English law governs these terms.", encoding="utf-8")
    finding = {
        "rule_id": "clause.governing-law",
        "severity": "info",
        "cuad_category": "Governing Law",
    }
    finding |= {"start": 7, "end": 39, "snippet": "English law governs these terms."}
    assert scan_record(path, rules) == {"file": str(path), "findings": [finding]}
