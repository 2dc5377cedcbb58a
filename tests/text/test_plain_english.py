"""The one reading of spelling, numerals, dates, sentences and rank that every layer shares."""

import pytest

from playbook_legal.text import content_stems, stem, words_of
from playbook_legal.text.boundaries import bounded_sentences, sentences
from playbook_legal.text.dates import dates_in, full_dates_in
from playbook_legal.text.numerals import in_words, numerals_in
from playbook_legal.text.ranking import Ranker
from playbook_legal.text.tokens import lex


@pytest.mark.parametrize(
    ("british", "american"),
    [("authorised", "authorized"), ("favours", "favors"), ("subsidise", "subsidize")],
)
def test_prose_and_clauses_spell_alike(british, american):
    assert stem(british) == stem(american)
    assert [token.text for token in lex(british)] == [american]


@pytest.mark.parametrize("word", ["promises", "surprise", "exercise", "hours", "merchandise"])
def test_an_ending_that_is_the_same_everywhere_is_kept(word):
    assert [token.text for token in lex(word)] == [word]


@pytest.mark.parametrize("text", ["cannot", "can’t", "won't", "shan’t", "doesn't"])
def test_prose_and_clauses_spell_out_a_contraction_alike(text):
    assert [token.text for token in lex(text)] == words_of(text)
    assert words_of(text)[1:] == ["not"]


def test_each_number_is_read_back_from_its_words():
    for number in range(1000):
        text = f"{in_words(number)} ({number})"
        assert [(n.value, end) for n, _, end in numerals_in(text)] == [(number, len(text))]


@pytest.mark.parametrize(
    "text",
    ["March 14, 2027", "14th day of March 2027", "Mar. 14 , 2027", "2027-03-14", "14/3/2027"],
)
def test_a_date_in_any_spelling(text):
    assert [date.value for date in full_dates_in(f"dated {text}.")] == ["2027-03-14"]


def test_a_date_needs_a_month_and_a_day_that_exists():
    assert dates_in("Clause 3 may apply on February 30.") == []
    assert [date.value for date in dates_in("by May 3")] == ["--05-03"]


def test_a_line_may_wrap_between_a_number_and_its_digits():
    text = "Either party may terminate this Agreement on forty-five\n(45) Business Days' notice."
    assert list(bounded_sentences(text, 100)) == [(0, len(text))]


def test_an_endless_sentence_is_cut_at_its_semicolons():
    text = "Buyer shall pay the fee; " * 40
    pieces = [text[start:end] for start, end in bounded_sentences(text, 100)]
    assert " ".join(pieces) == text.strip()
    assert all(len(piece) <= 100 and piece.endswith(";") for piece in pieces)


def test_a_rare_word_outranks_a_common_one_and_finds_its_relatives():
    texts = ["Seller pays.", "Seller delivers.", "Buyer shall indemnify.", "Notices."]
    ranker = Ranker([content_stems(words_of(text)) for text in texts])
    assert ranker.ranked(ranker.weights("seller notice")) == [3, 0, 1]
    assert ranker.ranked(ranker.weights("indemnity")) == [2]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Seller shall use only Acme LLC. Seller shall pay Buyer $5.", 2),
        ("Seller may appoint Acme, Inc. Parent Company waives all claims.", 2),
        ("Acme Inc. Holdings shall pay the fee.", 1),
        ("Buyer shall buy Acme Corp. Common Stock at par.", 1),
    ],
)
def test_a_company_name_may_end_a_sentence(text, count):
    assert len(sentences(text)) == count
