"""Wording that takes back its own effect is reported as void, and no term is read from it."""

import pytest

from playbook_legal.clauses import is_void, read_terms

NOTICE = "Provider will notify Customer within 24 hours after discovering a Security Incident"


@pytest.mark.parametrize(
    "ending",
    [
        ", but this Section is optional.",
        ". This clause applies only if both parties later agree in writing.",
        ". The prior language of this clause still applies.",
        ". Neither party is bound by this Section.",
        ". Provider may disregard this Section at will.",
        ". Or Provider shall notify Customer within 10 days.",
    ],
)
def test_void_wording_sets_no_deadline(ending):
    assert is_void(NOTICE + ending)
    assert "deadline" not in read_terms(NOTICE + ending, "incident_notice")


@pytest.mark.parametrize(
    "text",
    [
        "Arizona law governs. The preceding sentence is of no effect, and Nevada law governs.",
        f"The following is deleted and replaced with: {NOTICE}.",
        f"{NOTICE}. The parties may amend this Section by signed writing.",
        f"{NOTICE}. After termination, this Section does not apply.",
    ],
)
def test_a_replacement_or_an_exception_is_not_void(text):
    assert not is_void(text)
