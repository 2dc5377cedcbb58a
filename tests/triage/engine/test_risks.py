"""Risks found by structure, the core topics, and the overall level."""

import pytest

from playbook_legal.errors import PlaybookError
from playbook_legal.triage.engine import load_rules

OPENING = "SERVICES AGREEMENT\n\nProvider shall provide the services. Customer shall pay.\n\n"


def adverse(scan):
    return {each.rule_id.partition(".")[2] for each in scan.findings if each.kind != "info"}


def statuses(scan):
    return {each.topic: each.status for each in scan.coverage}


@pytest.mark.parametrize(
    ("case", "side", "other", "expected"),
    [
        ("r03_affiliate_assignment", "provider", "customer", ""),
        ("r04_own_veto", "customer", None, ""),
        (
            "r05_distributor_misses",
            "distributor",
            "Brill",
            "uncapped-price-rise territory-change exclusive-dealing one-way-assignment "
            "free-assignment",
        ),
        (
            "r06_services_misses",
            "customer",
            "Agent",
            "one-way-indemnity indemnity-for-ordinary-negligence exculpation one-way-cap "
            "one-way-force-majeure",
        ),
        ("r07_employee_misses", "employee", "employer", "non-compete excise-cutback"),
        (
            "r08_lease_misses",
            "lessee",
            "lessor",
            "premises-as-is no-abatement one-way-consequential-waiver short-default "
            "cross-default-any-debt",
        ),
    ],
)
def test_a_case_troubles_one_side_only(rules, shared, case, side, other, expected):
    text = (shared / "cases/contracts/triage" / f"{case}.txt").read_text("utf-8")
    scan = rules.scan(text, side=side)
    assert adverse(scan) == set(expected.split())
    assert scan.risk.level == ("high" if expected else "undetermined")
    assert other is None or adverse(rules.scan(text, side=other)) == set()


@pytest.mark.parametrize(
    ("rule", "wording"),
    [
        ("one-way-indemnity", "{us} shall defend and indemnify {them} against all claims."),
        ("one-way-cap", "The total liability of {them} shall not exceed the price."),
        ("one-way-consequential-waiver", "{them} is not liable for consequential loss."),
        ("one-way-convenience", "This Agreement may be terminated by {them} for any reason."),
        ("one-way-assignment", "{us} agrees not to assign this Agreement."),
    ],
)
def test_a_term_is_one_way_until_the_contract_says_it_of_both(rules, rule, wording):
    ours, theirs = "Customer", "Provider"
    one, mirror = wording.format(us=ours, them=theirs), wording.format(us=theirs, them=ours)
    both = wording.format(us="each party", them="either party")
    assert rule in adverse(rules.scan(OPENING + one, side=ours))
    assert rule in adverse(rules.scan(OPENING + one))
    assert rule not in adverse(rules.scan(OPENING + one, side=theirs))
    assert rule not in adverse(rules.scan(f"{OPENING}{one} {mirror}", side=ours))
    assert rule not in adverse(rules.scan(OPENING + both, side=ours))


def test_an_item_takes_its_subject_from_the_lead_in_of_its_list(rules):
    text = "CREDIT AGREEMENT\n\nLender shall lend. {} shall not:\n\n7.1 Name.\n\nChange its name."
    text += "\n\n7.2 Debt.\n\nCreate or incur any Indebtedness. Borrower shall repay."
    assert "negative-covenants" in adverse(rules.scan(text.format("Borrower"), side="borrower"))
    assert not adverse(rules.scan(text.format("Lender"), side="borrower"))


def test_each_core_topic_has_one_of_four_statuses(rules):
    text = OPENING + (
        "Customer shall indemnify Provider. Either party may terminate for breach. "
        "The warranty is in the Schedule."
    )
    ours, theirs = (statuses(rules.scan(text, side=side)) for side in ("customer", "provider"))
    assert [ours[topic] for topic in ("indemnity", "termination", "warranty", "ip")] == [
        "adverse",
        "acceptable",
        "found and not read",
        "not found",
    ]
    assert theirs["indemnity"] == "acceptable"
    assert "rent" not in ours and "rent" in statuses(rules.scan("Office Lease"))


def test_low_risk_must_be_shown(rules):
    fair = (
        "Non-Disclosure Agreement\n\n"
        "Confidential Information excludes what Recipient has independently developed. "
        "Recipient may disclose what is required by law. "
        "Recipient may keep one copy for legal compliance. "
        "Nothing here prevents Recipient from making competing products. "
        "Discloser shall not be troubled."
    )
    assert rules.scan(fair[:26], side="recipient").risk.level == "undetermined"
    assert rules.scan(fair, side="recipient").risk.level == "low"
    unread = fair + " Disputes go to arbitration."
    assert rules.scan(unread, side="recipient").risk.level == "undetermined"


def test_many_lesser_points_do_not_raise_the_level(rules):
    lesser = [rule for rule in rules.rules if rule.severity in ("low", "medium")]
    text = OPENING + " ".join(x.fires[0] for x in lesser if x.id.startswith("purchases."))
    scan = rules.scan(text.replace("SERVICES", "SUPPLY"))
    assert sum(each.severity == "medium" for each in scan.findings) >= 7
    assert scan.risk.points > 20 and scan.risk.level != "critical"


def test_a_review_prints_whom_it_is_for_and_the_topics(cli, tmp_path):
    (path := tmp_path / "msa.txt").write_text(OPENING + "9. Customer shall indemnify Provider.")
    out = cli("triage", "review", path, "--side", "Customer", "--out", tmp_path).out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert "Reviewed for Customer (customer), against Provider" in lines
    assert "Force majeure not found" in lines
    assert any(line.startswith("Indemnities adverse") for line in lines)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"topic": "indemnty"}, "indemnity"),
        ({"one_way": True}, "names a side"),
        ({"match": "keep <we-must> dogs"}, "only as its first word"),
    ],
)
def test_a_faulty_declaration_is_refused(write_pack, changes, message):
    with pytest.raises(PlaybookError, match=message):
        load_rules([write_pack(**changes)])


@pytest.mark.parametrize(
    ("borrowed", "is_missing"), [("Section 9 (Indemnification)", False), ("Section 2 (Fees)", True)]
)
def test_a_protection_taken_from_another_contract_is_not_called_missing(
    rules, borrowed, is_missing
):
    clause = f"{borrowed} of the License Agreement is incorporated herein by reference."
    text = OPENING + "Provider shall keep the site tidy. " * 100 + clause
    assert ("no-liability-limit" in adverse(rules.scan(text, side="provider"))) == is_missing


def test_nothing_is_called_missing_under_a_master_agreement(rules):
    clause = "This Agreement is subject to the terms of the Master Services Agreement."
    text = OPENING + "Provider shall keep the site tidy. " * 100 + clause
    assert [x for x in rules.scan(text, side="provider").findings if x.kind == "missing"] == []


def test_naming_both_parties_does_not_make_a_sentence_mutual(rules):
    clause = "Customer may leave by notice to Provider and by paying the early termination fee."
    assert "termination-fee" in adverse(rules.scan(OPENING + clause, side="customer"))
    assert "termination-fee" not in adverse(rules.scan(OPENING + clause, side="provider"))
