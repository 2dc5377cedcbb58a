"""What was read earlier never changes a later reading."""

from playbook_legal.changes.sentences import compare_wording
from playbook_legal.matter.spec import Parties, Party
from playbook_legal.text.figures import figures_in


def test_the_same_wording_is_read_anew_for_the_other_side():
    buyer, seller = Party(names=["Buyer"]), Party(names=["Seller"])
    old = "Seller shall deliver the goods."
    new = f"{old} Buyer shall pay all storage costs."
    assert compare_wording(old, new, Parties(client=buyer, counterparty=seller)).riders
    assert not compare_wording(old, new, Parties(client=seller, counterparty=buyer)).riders


def test_a_caller_may_change_its_list_of_figures():
    figures_in("within 30 days").clear()
    assert [figure.value for figure in figures_in("within 30 days")] == ["30 days"]
