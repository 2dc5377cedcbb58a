"""Kinds of drafting that many topics meet. The cases are in ``kinds.yaml``."""

from pathlib import Path

import pytest
import yaml

from playbook_legal.clauses import read_terms

KINDS = yaml.safe_load(Path(__file__).with_name("kinds.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=f"{kind} {n}") for kind in KINDS for n, case in enumerate(KINDS[kind])],
)
def test_a_kind_of_drafting_is_read(case):
    read = {name: term.value for name, term in read_terms(case["text"], case["topic"]).items()}
    if "trigger" not in case["terms"]:
        read.pop("trigger", None)
    assert read == case["terms"]


@pytest.mark.parametrize("name", ["Shop.com", "Mr. Alder", "Party A", "Party B"])
def test_a_name_with_a_stop_or_a_letter_is_a_party(name):
    text = f"{name} shall defend Birch against any claim of patent infringement."
    terms = read_terms(text, "ip_indemnity", {"customer": name, "provider": "Birch"})
    assert terms["indemnitor"].value == "customer"


@pytest.mark.parametrize(
    ("topic", "text"),
    [
        ("payment", "Tenant will pay each invoice within 7 days."),
        ("liability_cap", "Landlord's total liability shall not exceed $50,000."),
    ],
)
def test_a_party_with_several_roles_is_known_by_its_side(topic, text):
    def read(payer, supplier):
        parties = {"customer": payer, "tenant": payer, "provider": supplier, "landlord": supplier}
        return read_terms(text, topic, parties)

    assert read("Tenant", "Landlord")
    assert not read("Landlord", "Tenant")
