"""Which party is ours, and who is bound or freed by a sentence."""

import pytest

from playbook_legal.errors import PlaybookError
from playbook_legal.triage.engine.findings import Party
from playbook_legal.triage.engine.passages import words_of
from playbook_legal.triage.engine.statements import Cast, governing, read_statements

SUPPLY = """SUPPLY AGREEMENT

This Agreement is between Pell Foods, Inc. ("Pell") and Orrin Mills Ltd (the "Company").
The Company shall sell flour. Pell shall pay each invoice. Pell agrees to order monthly.
"""


@pytest.mark.parametrize("side", ["buyer", "Customer", "Pell", "pell foods", "Pell Foods, Inc."])
def test_our_party_is_found_by_role_or_by_any_of_its_names(rules, side):
    sides = rules.scan(SUPPLY, side=side).sides
    assert (sides.ours.label, sides.theirs.label) == ("Pell", "the Company")
    assert (sides.ours.role, sides.theirs.role) == ("customer", "provider")


def test_a_name_that_is_no_partys_is_refused_with_the_parties(rules):
    with pytest.raises(PlaybookError, match=r"'Pel Food'.*parties are Pell and Company"):
        rules.scan(SUPPLY, side="Pel Food")
    for side in ("", "  ", "(*"):
        with pytest.raises(PlaybookError, match="unknown side"):
            rules.scan(SUPPLY, side=side)


def test_a_role_that_fits_neither_party_is_not_guessed(rules):
    text = "Alder shall indemnify Birch. Birch may enter the site."
    scan = rules.scan(text, side="customer")
    assert scan.sides.ours is None and {each.kind for each in scan.findings} <= {"info"}
    assert [each.rule_id for each in rules.scan(text, side="Alder").findings] == [
        "balance.one-way-indemnity"
    ]


@pytest.mark.parametrize(
    ("sentence", "who", "mood"),
    [
        ("Customer shall ACT.", "A", "must"),
        ("(a) Customer will not, without the consent of Orrin Mills, ACT.", "A", "must-not"),
        ("On notice to Customer, Orrin Mills may ACT.", "B", "may"),
        ("Customer, for itself and its affiliates, agrees not to ACT.", "A", "must-not"),
        ("Customer agrees that during the term it will not ACT.", "A", "must-not"),
        ("Customer shall: (a) keep records; and (b) not ACT.", "A", "must-not"),
        ("Customer may not sell any rights or obligations, nor ACT.", "A", "must-not"),
        ("Orrin Mills shall, on any breach, be entitled to ACT.", "B", "may"),
        ("Orrin Mills reserves the right, as Customer may know well, to ACT.", "B", "may"),
        ("Orrin Mills has no obligation to ACT.", "B", "need-not"),
        ("In no event shall Orrin Mills be liable to ACT.", "B", "need-not"),
        ("Neither Customer nor Orrin Mills may ACT.", "AB", "must-not"),
        ("Each party shall ACT.", "AB", "must"),
        ("This Agreement may be terminated by Orrin Mills to ACT.", "B", "may"),
        ("The employees of Customer shall ACT.", "", "must"),
        ("Each party to this Agreement shall ACT.", "AB", "must"),
        ("Neither party is liable to ACT.", "AB", "need-not"),
        ("Customer may let its successors and assigns ACT.", "A", "may"),
        ("Orrin Mills shall further be permitted to ACT.", "B", "may"),
        ("Any customer may ACT.", "", "may"),
    ],
)
def test_who_governs_an_act_and_in_what_mood(sentence, who, mood):
    words = words_of(sentence)
    cast = Cast([Party(name, (name,), None) for name in ("Customer", "Orrin Mills")])(words)
    said = governing(read_statements(cast, words), cast, words.index(" act "))
    assert len(cast) == len(words)
    assert ("".join("AB"[at] for at in sorted(said.who)), said.mood) == (who, mood)


@pytest.mark.parametrize(
    ("text", "name", "role"),
    [
        (
            "AGREEMENT OF MERGER\n\nAlder shall merge with and into Birch. Birch agrees.",
            "Alder",
            "seller",
        ),
        (
            "AGREEMENT OF MERGER\n\nMerger Sub shall file. Company shall vote.",
            "Merger Sub",
            "buyer",
        ),
        ("SECRECY AGREEMENT\n\nAlder shall not disclose it. Birch may sue.", "Birch", "discloser"),
        (
            "MUTUAL CONFIDENTIALITY AGREEMENT\n\nRecipient shall keep it. Birch may sue.",
            "Birch",
            "recipient",
        ),
        ("ENDORSEMENT AGREEMENT\n\nBank shall pay Birch. Birch may appear.", "Bank", "customer"),
    ],
)
def test_a_role_follows_from_what_the_party_does_in_that_type_of_contract(rules, text, name, role):
    assert rules.scan(text, side=name).sides.role == role


@pytest.mark.parametrize(
    ("text", "contract_type"),
    [
        (
            "See the Securities Purchase Agreement. For value received, Alder promises to pay.",
            "loan",
        ),
        (
            "We confirm our offer of employment. You may join the Management Incentive Plan.",
            "employment",
        ),
    ],
)
def test_a_paper_that_is_only_mentioned_does_not_give_the_type(rules, text, contract_type):
    assert rules.scan(text).metadata.contract_type == contract_type


def test_a_right_that_both_hold_is_not_read_into_a_right_of_one(rules):
    right = " may terminate this Agreement without cause on thirty (30) days' notice."
    assert rules.try_rule("balance.short-tenure", "Either party" + right)
    assert not rules.try_rule("balance.short-tenure", "Distributor" + right)


TWO_WAY_NDA = """CONFIDENTIALITY AGREEMENT

Between Alder Ltd ("Alder") and Birch Ltd ("{name}"). Each party wishes to disclose information to
the other. The Recipient shall keep it secret. The Recipient shall indemnify the Disclosing Party
against any loss. The Disclosing Party may sue. Neither party is liable for consequential damages.
"""


@pytest.mark.parametrize("name", ["Company", "Client"])
def test_a_party_to_a_two_way_nda_bears_the_risks_of_both_roles(rules, name):
    scan = rules.scan(TWO_WAY_NDA.format(name=name), side=name)
    found = {finding.rule_id for finding in scan.findings}
    assert {"licensing.mutual-leak-indemnity", "confidentiality.leak-damages-limited"} <= found
    assert "balance.one-way-indemnity" not in found
    assert scan.sides.theirs.label == "Alder"


def test_notice_to_the_other_party_does_not_make_an_nda_two_way(rules):
    text = (
        "SECRECY AGREEMENT\n\nAlder shall not disclose it. Birch may end this by providing "
        "notice to the other party."
    )
    assert rules.scan(text, side="Birch").sides.role == "discloser"
