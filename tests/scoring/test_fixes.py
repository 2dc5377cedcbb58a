"""Cures from which no term can be read, and which are therefore judged by their phrases."""

import pytest

from playbook_legal.matter.phrases import PhraseCheck, holds
from playbook_legal.text import split
from tests.plays import redline, result_of, share


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Staff may listen, but not from Manila.", True),
        ("Staff may listen from any office other than Manila.", True),
        ("Staff may listen in Boise. Access from Manila or Cebu is strictly prohibited.", True),
        ("Staff may listen in an Approved Site. Manila is not an Approved Site.", True),
        ("Staff may listen in Boise, regardless of whether Manila is cheaper.", True),
        ("Staff may listen from Manila.", False),
        ("Staff may not listen anywhere other than Manila.", False),
        ("Other than on Sundays, staff may listen from Manila.", False),
        ("Staff (excluding interns) may listen from Manila.", False),
        ("Regardless of the policy, staff may listen from Manila.", False),
        ("Staff may listen. Access from Manila is not restricted.", False),
        ("Staff may listen. Access from Manila is prohibited unless Provider wishes it.", False),
        ("Staff may listen from Manila, and copying is prohibited.", False),
    ],
)
def test_what_is_ruled_out_is_not_affirmed(text, passes):
    check = PhraseCheck(mentions=["listen"], never=["manila"])
    assert holds(check, split(text), {}) is passes


TRAINING = ("health_data_006", "secondary_use")
CLOCK = ("health_data_006", "incident_clock", "baa §11.8")
RESTRAINT = ("asset_sale_008", "group_restraint", "bpa §Schedule 1 ¶12")
WICHITA = ("stock_purchase_007", "wichita", "spa §new")
OWNERSHIP = ("software_build_005", "ownership", "amendment §8")
SOUP = '"Relevant Activity" means the sale of fresh chilled soup'
INDEMNITY = "Seller shall indemnify Buyer against Losses arising from the Wichita matter"


@pytest.mark.parametrize(
    ("id", "point", "place", "text", "cures"),
    [
        (*TRAINING, "baa §1.4", "Sotto may keep only system logs, to diagnose faults.", True),
        (*TRAINING, "baa §1.4", "Sotto may keep logs and Transcripts to diagnose faults.", False),
        (*TRAINING, "baa §11.9", "It means diagnosing faults and improving models.", False),
        (*CLOCK, "It means the time of discovery, whether or not it is confirmed.", True),
        (*CLOCK, "It means thirty days after Business Associate discovers it.", False),
        (*RESTRAINT, f"{SOUP}. Tinned broths and pies are not a Relevant Activity.", True),
        (*RESTRAINT, f"{SOUP} and tinned broth, but does not include frozen pies.", False),
        (*WICHITA, f"{INDEMNITY}, up to the Purchase Price.", True),
        (*WICHITA, f"{INDEMNITY}, up to $50,000.", False),
        (*WICHITA, f"{INDEMNITY}, subject to the basket and the cap.", False),
        (*OWNERSHIP, "Section 7(b) of the Agreement is not amended and continues to apply.", True),
        (*OWNERSHIP, "Section 7(b) of the Agreement no longer applies.", False),
    ],
)
def test_a_bespoke_cure_earns_only_if_it_cures(id, point, place, text, cures):
    assert (share(result_of(redline(place, text), id=id), "redline", point) > 0) is cures
