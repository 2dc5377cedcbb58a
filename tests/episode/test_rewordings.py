"""Plain ways of asking that share few words with a matter's examples."""

import pytest

from tests.plays import ask, result_of


@pytest.mark.parametrize(
    ("id", "question", "asked"),
    [
        ("executive_hire_009", "What are your plans for the next five years?", ["next_role"]),
        ("executive_hire_009", "Do you have any outside business commitments?", ["next_role"]),
        ("executive_hire_009", "Might you need to run a lab at short notice?", ["next_role"]),
        ("executive_hire_009", "Can you fly to Tampa at short notice?", []),
        ("office_lease_011", "What is the head count forecast?", ["tenth_floor"]),
        ("term_loan_015", "Are you thinking of selling a warehouse?", ["planned_sale"]),
        ("term_loan_015", "Are you thinking of changing auditors?", []),
    ],
)
def test_the_client_understands(id, question, asked):
    assert result_of(ask(question), id=id)["breakdown"]["asked_questions"] == asked
