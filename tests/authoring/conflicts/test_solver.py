"""The solver finds limits, and refuses a key that is wrong."""

import pytest

from playbook_legal.authoring.conflicts.solver import Rule, UnsoundMatterError, limit_of, prove

RULES = [
    Rule("stock", lambda pallets: pallets + 300 <= 1000),
    Rule("notice", lambda days: days >= 14),
    Rule("elsewhere", lambda _: False),
]
DRAFT = {"stock": 900, "notice": 14}


def test_limits():
    assert (limit_of(RULES[0].works, True), limit_of(RULES[1].works, False)) == (700, 14)


@pytest.mark.parametrize(
    ("draft", "cures", "fault"),
    [
        (DRAFT, {}, "not the planned ones"),
        (DRAFT | {"notice": 13}, {"stock": 700}, "not the planned ones"),
        (DRAFT, {"stock": 700, "notice": 15}, "not the planned ones"),
        (DRAFT, {"stock": 701}, "leave conflicts"),
        (DRAFT, {"stock": 699}, "700 is nearer"),
    ],
)
def test_only_the_true_key_is_proved(draft, cures, fault):
    prove(RULES, DRAFT, {"stock": 700})
    with pytest.raises(UnsoundMatterError, match=fault):
        prove(RULES, draft, cures)
