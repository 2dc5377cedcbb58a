import pytest

from tests.triage.contracts import TEXT

THRICE = "Provider keeps the {0}. Customer may see the {0}. Neither sells the {0}."


@pytest.fixture
def notes(process):
    def read(clause, opening=TEXT):
        _, work = process(f"{opening}\n\n5. Other. {clause}".encode())
        return [(note.kind, note.words) for note in work.notes]

    return read


@pytest.mark.parametrize(
    ("clause", "kind", "words"),
    [
        ("Fees are subject to Section 9.", "broken_cross_reference", "Section 9"),
        ("Sections 2, 3 and 8 of this Agreement survive.", "broken_cross_reference", "8"),
        (THRICE.format("Usage Records"), "undefined_term", "Usage Records"),
        ("The fee is [●] a month.", "placeholder", "[●]"),
        ("Pay in thirty (60) days.", "words_and_figures_differ", "thirty (60) days"),
        ("Rates are to be agreed.", "indefinite_wording", "Rates are to be agreed."),
    ],
)
def test_a_fault_is_noted(notes, clause, kind, words):
    assert notes(clause) == [(kind, words)]


@pytest.mark.parametrize(
    "clause",
    [
        "Sections 2(a), 3 and 4 survive.",
        "Section 9 of the Order Form applies, as does Section 409A and Code Section 8.",
        "Section 7 and Section 6.03(a) of the Credit Agreement apply.",
        "Sections 6, 7, 8, 9 and 10 survive in a copy that has lost its numbers.",
        '"Usage Record" means a log. ' + THRICE.format("Usage Records"),
        THRICE.format("Internal Revenue Code"),
        "Capitalized terms have the meanings given in the Plan. " + THRICE.format("Usage Records"),
        "Pay in one hundred and twenty (120) days, or twenty-four (24) months. The fee is [***].",
    ],
)
def test_sound_drafting_is_not(notes, clause):
    assert notes(clause) == []


def test_an_amendment_may_cite_the_paper_that_it_amends(notes):
    assert notes("Section 9 is deleted.", f"First Amendment to {TEXT}") == []


def test_clause_quality_is_the_share_of_sentences_with_no_note(process):
    row, _ = process(f"Fees are due. Tax is extra. Term: one year. It {'goes on ' * 80}.".encode())
    assert (row.chunks, row.drafting_notes, row.clause_quality) == (4, {"long_sentence": 1}, 75)
