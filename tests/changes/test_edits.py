"""Finding words in a section."""

import pytest

from playbook_legal.changes.edits import find_words


@pytest.mark.parametrize(
    ("text", "words", "found"),
    [
        ("15 or 5.5 or 5,000 or 5.", "5 ", ["5"]),
        ("\n  Pay  the\n\tBuyer’s  fee now", "the Buyer's\nfee", ["the\n\tBuyer’s  fee"]),
        ("a “non–cash” sum", '"non-cash"', ["“non–cash”"]),
        ("The fee and the fee", "the fee", ["the fee"]),
        ("İzmir  pays THE FEE", "the fee", ["THE FEE"]),
        ("ba a a", "a a", ["a a"]),
        ("fees", "fee", []),
        ("a fee", " ", []),
        ("fee " * 30, "fee", ["fee"] * 20),
    ],
)
def test_whole_words_are_found_in_their_place(text, words, found):
    assert [text[start:end] for start, end in find_words(text, words)] == found
