import pytest

from playbook_legal.clauses import compare, find_quantities, same_value, sentences


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("thirty (30) days", "30 days"),
        ("a fortnight", "14 days"),
        ("five Working Days", "5 business days"),
        ("one and a half years", "18 months"),
        ("one (I) year", "12 months"),
        ("the second anniversary", "24 months"),
        ("Net 45", "45 days"),
        ("$1.5 million", "USD 1500000"),
        ("Two Hundred Fifty Thousand Dollars ($250,000)", "USD 250000"),
        ("£750k", "GBP 750000"),
        ("four and one-half percent (4.5%)", "4.5%"),
        ("250 basis points", "2.5%"),
        ("four nines", "99.99%"),
    ],
)
def test_a_quantity_is_read_in_any_spelling(text, value):
    assert [found.value for found in find_quantities(f"It is {text}, as agreed.")] == [value]


def test_words_and_digits_that_disagree_are_no_quantity():
    assert find_quantities("within thirty (45) days") == []


def test_values_compare_across_units_and_by_role():
    assert same_value("72 hours", "3 days")
    assert not same_value("USD 5", "EUR 5")
    assert compare("incident_notice", "deadline", "24 hours", "3 days", "customer") > 0
    assert compare("incident_notice", "deadline", "none", "3 days", "provider") > 0
    assert compare("termination_for_convenience", "holder", "both", "neither", "customer") is None


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("9.1 Fees. Acme Inc. shall pay. It may not set off.", 3),
        ("A party that wishes to withdraw from this\nAgreement may do so.", 1),
        ("“Control\nEvent” means a sale.", 1),
        ("Provider shall:\n(a) notify Customer; and\n(b) contain it.", 1),
        ("It renews in 12-mo. increments. Notice is 30 days.", 2),
    ],
)
def test_sentences_end_only_where_they_should(text, count):
    assert len(sentences(text)) == count
