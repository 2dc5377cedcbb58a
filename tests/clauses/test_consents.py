"""One test, shared by four topics, of whether a consent is owed."""

import pytest

from playbook_legal.clauses import read_terms
from playbook_legal.clauses.consents import is_owed
from playbook_legal.clauses.grammar import parse


@pytest.mark.parametrize(
    ("text", "owed"),
    [
        ("Provider shall not act without Customer's consent.", True),
        ("Any act without Customer's consent is void.", True),
        ("Provider shall not act unless Customer consents.", True),
        ("Provider may act only with Customer's approval.", True),
        ("Provider shall not forgo Customer's approval.", True),
        ("Provider may act without Customer's consent.", False),
        ("Provider may act with or without Customer's consent.", False),
        ("No consent is required.", False),
        ("Customer's permission is optional.", False),
        ("Provider may dispense with approval.", False),
    ],
)
def test_whether_a_consent_is_owed(text, owed):
    assert is_owed(parse(text).statements[0].find("<consent>")) is owed


@pytest.mark.parametrize(
    ("topic", "text", "value"),
    [
        ("assignment", "Provider shall not merge absent Customer's sign-off.", "consent"),
        ("subletting", "Tenant shall not sublet absent Landlord's sign-off.", "discretion"),
        ("subprocessors", "Provider shall not subcontract absent Customer's sign-off.", "consent"),
        (
            "data_training",
            "Provider shall not train AI absent Customer's sign-off.",
            "consent_only",
        ),
    ],
)
def test_the_topics_agree(topic, text, value):
    assert [term.value for term in read_terms(text, topic).values()] == [value]
