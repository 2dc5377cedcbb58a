import pytest

from playbook_legal.documents import document_from_text


def body(page):
    lines = (
        f"and deliver lot {letter}{chr(97 + page)} of the goods to the buyer"
        for letter in "abcdefghijkl"
    )
    return " ".join(lines)


@pytest.mark.parametrize(
    "between",
    [
        "\n\n{n}\n\n",
        "\n\n     - {n} -\n<PAGE>   {n}\n\n",
        "\nPage {n} of 5\n",
        "\n\n{n}\n\nSource: ACME CORP, 8-K, 1/2/2020\n\n\n\n\n\n",
        "   {n}\n\n\n\n________________\n\n\n",
        "\nA-{n}\n\fAcme Supply Agreement\nExecution Copy\n\n",
        "\n\nUS-DOCS\\1234567.9\n\n{n}\n\n\n\n\n\n",
        "\f-{n}- DMS: \\14964\\7 ",
        " Acme Confidential {n}\f",
        "      -{n}-    {n} ",
        " Page {n} of 6 ",
        "   {n}   Source: ACME CORP, DRS (on F-1), 1/2/2020\n\n\n\n\n\n",
    ],
)
def test_page_furniture_never_splits_a_sentence(between):
    text = body(0) + "".join(between.format(n=page) + body(page) for page in range(1, 6))
    document = document_from_text(text, id="paper")
    assert document.text == " ".join(map(body, range(6)))
    assert len(document.page_starts) == 6


@pytest.mark.parametrize(
    "between",
    ["\n\n12\n\n", "\n\n   12\n<PAGE>\n", "\n<PAGE>\n\n12\n\n", "\n\n7\n\n________________\n\n"],
)
def test_a_single_page_number_in_an_extract_goes_too(between):
    document = document_from_text(f"The Customer shall pay the{between}fees.", id="paper")
    assert document.text == "The Customer shall pay the fees."


def test_what_was_removed_is_kept_with_its_place():
    document = document_from_text("Supplier shall\n\n- 2 -\n\nnot sell.", id="paper")
    assert document.furniture == ((len("Supplier shall"), "- 2 -"),)


def test_a_typed_underline_does_not_split_a_sentence():
    document = document_from_text("1. Rights. No one shall\n   ------\nhave any.", id="paper")
    assert document.text == "1. Rights. No one shall\nhave any."


@pytest.mark.parametrize(
    "text",
    [
        "Days to pay\n\n30\n\nDays to cure\n\n31\n\nSeats\n\n32\n\nEnd",
        "The Customer shall pay the fees in\n\n30\n\ndays.",
        "The number of seats is\n250\f" + body(1),
        "\f".join(f"ARTICLE {n}\n\n{body(n)}." for n in range(1, 6)),
        "\f".join(f"{n}. The fee for year {n} is due.\n{body(n)}." for n in range(1, 6)),
        "\f".join(f"IN WITNESS WHEREOF we sign.\nHOLDER\nBy: /s/ {name}" for name in "ABCDE"),
        "".join(f"{n}\n\nTitle {'ABCDE'[n]}\n\n{body(n)}.\n\n" for n in range(1, 5)),
    ],
    ids=["column", "period", "figure", "headings", "clauses", "signatures", "numbers above titles"],
)
def test_the_contract_s_own_words_are_not_furniture(text):
    assert document_from_text(text, id="paper").text.split() == text.split()


@pytest.mark.parametrize(
    "terms",
    [
        "Order Form {n}\nAnnual fee: ${n}0,000\n{body}.",
        "{body}.\nSeats: {n}\nGoverning law: Delaware",
        "Notice period {n}5 days\n{body}.\nDiscount 5%",
        "Statement of Work No. {n}\n{body}.",
    ],
)
def test_pages_on_one_template_keep_their_terms_and_lose_their_footers(terms):
    pages = [terms.format(n=n, body=body(n).capitalize()) for n in range(1, 5)]
    text = "\f".join(f"{page}\nAcme Confidential {n}" for n, page in enumerate(pages, 1))
    assert document_from_text(text, id="paper").text.split() == " ".join(pages).split()
