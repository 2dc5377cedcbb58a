"""Wordings that differ by a few words and must be read differently."""

import pytest

from playbook_legal.clauses import read_terms

CONSENT = "Tenant shall not sublet without Landlord's consent"
REMEDIES = "Provider guarantees 99.9% uptime. Customer {} all remedies except service credits."
WARRANTY = "Provider warrants the Goods for two years. However, that warranty does not apply to {}."
NOTICE = "Provider {} notify Customer of a Security Incident within 24 hours after discovering it."


def values(text, topic):
    return {name: term.value for name, term in read_terms(text, topic).items()}


@pytest.mark.parametrize(
    ("topic", "text", "terms"),
    [
        ("subletting", f"{CONSENT}.", {"consent": "discretion"}),
        ("subletting", f"{CONSENT} (not to be unreasonably withheld).", {"consent": "reasonable"}),
        ("subletting", f"{CONSENT} (not unreasonably withheld).", {"consent": "reasonable"}),
        ("royalty", "Licensee shall pay a royalty of 4% (not 6%) of Net Sales.", {"rate": "4%"}),
        (
            "royalty",
            "Licensee shall pay a royalty of 4% of Net Sales. Discounts taken in working out Net"
            " Sales may not exceed 9% of the list price.",
            {"rate": "4%"},
        ),
        ("risk_of_loss", "Risk of loss passes on [delivery / acceptance].", {}),
        ("governing_law", "Governing law: [Provider wants Texas]", {}),
        ("governing_law", "No law other than that of Texas governs.", {"law": "Texas"}),
        ("severance", "The board has not yet discussed severance.", {}),
        ("non_compete", "Employee may compete in the city marathon.", {}),
        ("warranty_period", WARRANTY.format("any Goods sold under this Agreement"), {}),
        ("warranty_period", WARRANTY.format("any Goods that are misused"), {"period": "24 months"}),
        ("incident_notice", NOTICE.format("may"), {}),
        ("incident_notice", NOTICE.format("will try to"), {}),
        (
            "incident_notice",
            NOTICE.format("will") + " Alternatively, Provider will notify Customer within 30 days.",
            {},
        ),
        ("uptime", REMEDIES.format("waives"), {"commitment": "99.9%", "sole_remedy": "yes"}),
    ],
)
def test_a_few_words_decide_the_reading(topic, text, terms):
    assert values(text, topic) == terms


def test_a_refused_waiver_does_not_make_credits_the_sole_remedy():
    assert values(REMEDIES.format("does not waive"), "uptime").get("sole_remedy") != "yes"


def test_a_ceiling_in_brackets_is_kept():
    text = "Provider may increase the fees once a year by CPI (not to exceed 5%)."
    assert "5%" in values(text, "price_increase").values()
