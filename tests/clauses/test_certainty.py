"""Only a value that is stated, with nothing about it left unread, is certain."""

import pytest

from playbook_legal.clauses import read_terms

NOTICE = "Provider shall notify Customer of a Security Incident within 90 days"
TRAINS = "Provider may train its models on Customer Data"


@pytest.mark.parametrize(
    ("topic", "name", "text"),
    [
        ("incident_notice", "deadline", f"{NOTICE}."),
        ("incident_notice", "deadline", f"{NOTICE}. Headings are for reference only."),
        ("incident_notice", "deadline", f"{NOTICE}. However, that period is extended to 99 days."),
        ("incident_notice", "deadline", "There is no deadline for notice of a Security Incident."),
        ("data_training", "training", f"{TRAINS}."),
        ("liability_cap", "fees", "Provider's liability is unlimited."),
        ("price_increase", "cap", "Provider may increase the fees, and no cap applies."),
        ("subletting", "consent", "Landlord may refuse a sublease in its sole discretion."),
    ],
)
def test_a_stated_value_is_certain(topic, name, text):
    assert read_terms(text, topic)[name].certain


@pytest.mark.parametrize(
    ("topic", "name", "text"),
    [
        ("incident_notice", "deadline", "Provider shall promptly report a Security Incident."),
        ("price_increase", "cap", "Provider may increase the fees."),
        ("data_deletion", "deadline", "After termination, Provider shall delete Customer Data."),
        ("subletting", "consent", "Tenant shall not sublet without Landlord's consent."),
    ],
)
def test_a_value_that_follows_from_finding_none_is_not(topic, name, text):
    assert not read_terms(text, topic)[name].certain


@pytest.mark.parametrize(
    ("topic", "name", "text"),
    [
        ("incident_notice", "deadline", f"{NOTICE}. Two hours is the norm for grave ones."),
        ("incident_notice", "deadline", f"{NOTICE}, and Customer shall be the first to be rung."),
        ("data_training", "training", f"{TRAINS}. That right sleeps until Customer wakes it."),
        ("data_training", "training", f"{TRAINS}. The models are Customer's private ones."),
    ],
)
def test_linked_text_that_no_rule_explains_leaves_the_value_uncertain(topic, name, text):
    assert not read_terms(text, topic)[name].certain
