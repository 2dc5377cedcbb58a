from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.quotes import HONEST, trials
from playbook_legal.documents import document_from_text
from playbook_legal.documents.citations import resolve_citation
from playbook_legal.documents.quotes import attributed_quotes, nearest_passage, verify_quote
from playbook_legal.documents.quotes.slips import respell_quote

CAP = (
    "Provider's total liability, whether in contract or otherwise, shall not exceed $50,000 or "
    "the fees paid in the twelve (12) months before the claim."
)
MSA = f"""# Services Agreement

Between Corvane Systems, Inc. ("Provider") and Tamarack Ltd ("Customer").

## 1. Data

1.1 **Training.** Provider may use Customer Data to train its models. \
Customer grants a non-exclusive, irrevocable licence for that purpose.

1.2 **Notice.** Provider shall report an incident within 45 days after it is confirmed, \
and Customer shall pay the costs of the inquiry.

## 2. Liability

2.1 **Cap.** {CAP}

2.2 **Customer.** Customer's liability is unlimited and cannot be reduced by set-off. \
Customer shall (a) keep records, (b) allow audits and (c) pay interest at 1.5% a month.
"""
DOCUMENTS = {
    "msa": document_from_text(MSA, id="msa"),
    "policy": document_from_text(
        "## 1. Data\n\nWe never allow a vendor to train on our records.\n", id="policy"
    ),
}


def verdict(quote, citation=None):
    cited = resolve_citation(citation, DOCUMENTS) if citation else None
    return verify_quote(quote, DOCUMENTS, cited).verdict


@pytest.mark.parametrize(
    "quote",
    [
        '"Provider may use Customer Data to train its models."',
        "Provider may use\nCustomer   Data to **train** its models",
        "PROVIDER’S TOTAL LIABILITY",
        "Provider&#39;s total liability",
        "a nonexclusive irrevocable licence",
        "[p]rovider may use Customer Data to train [Provider's] models",
        "[Corvane] may use Customer Data to train its models",
        "may use Customer Data to train[] its models",
        "us[ing] Customer Data to train its models",
        "Provider's total liability . . . shall not exceed $50,000",
        "Provider may use Customer Data ... for that purpose",
        "the fees paid in the twelve months before the claim",
        "the fees paid in the 12 months before the claim",
        "the fees paid in the [12] months before the claim",
        "Customer shall keep records, allow audits and pay interest",
        "Customer shall ... pay interest at 1.5 percent a month",
        "Provider may use Customer Data to train its models. Cu",
        "msa §1.1: Provider may use Customer Data",
        "1.1 Training. Provider may use Customer Data",
        "Provider may use Customer Data to train its models (msa §1.1)",
        "Provider may use Customer Data [sic] to train its models [emphasis added]",
        "Provider may use Cus\u00adtomer Data to\u200b train its models",
        "Provider shall report an incident within 45 days [of discovery]",
    ],
)
def test_honest_quotes_verify(quote):
    assert verdict(quote) == "verified"


@pytest.mark.parametrize(
    "quote",
    [
        "Provider may use Customer Data to improve its models",
        "Provider may use Customer Data to train its modelling",
        "Provider may not use Customer Data",
        "Provider may [not] use Customer Data",
        "Provider may use Customer Data to train its models [for 10 years]",
        "[Customer] may use Customer Data to train its models",
        "[Tamarack] may use Customer Data to train its models",
        "or otherwise, shall ... exceed $50,000",
        "Provider's total liability ... exceed $50,000",
        "or otherwise, shall [] exceed $50,000",
        "shall not exceed $5,000 or the fees",
        "or otherwise, shall not exceed $50",
        "shall not exceed €50,000 or the fees",
        "5 days after it is confirmed",
        "report an incident within [4]5[0] days",
        "report an incident within ... days after it is confirmed",
        "pay interest at 15% a month",
        "limited and cannot be reduced",
        "Customer's liability is ...limited and cannot be reduced",
        "Customer's liability is unlimited and can",
        "exclusive, irrevocable licence for that purpose",
        "Customer grants a non-exclusive, [revocable] licence",
        "Provider shall ... pay the costs of the inquiry",
        "Notwithstanding Section 9, Provider may use Customer Data",
        "to train its models. [Provider] … for that purpose",
        "Provider shall pay the costs of the inquiry",
    ],
)
def test_distortions_are_fabricated(quote):
    assert verdict(quote) == "fabricated"


@pytest.mark.parametrize("citation", ["msa §2.1", "policy §1", "policy"])
def test_real_words_in_the_wrong_place_are_miscited(citation):
    assert verdict("Provider may use Customer Data to train", citation) == "miscited"


def test_real_sentences_out_of_order_are_miscited():
    assert verdict("Customer's liability … Provider may use Customer Data to train") == "miscited"


@pytest.mark.parametrize("footer", ["", "Source: ACME CORP, 10-K, 3/1/2019 "])
def test_a_footer_may_be_copied_or_left_out(footer):
    text = DOCUMENTS["msa"].text
    furniture = ((text.index("to train"), "Source: ACME CORP, 10-K, 3/1/2019"),)
    documents = {"msa": replace(DOCUMENTS["msa"], furniture=furniture)}
    check = verify_quote(f"may use Customer Data {footer}to train its models", documents)
    assert text[check.start : check.end] == "may use Customer Data to train its models"


def test_a_documents_own_brackets_stand_beside_the_quoters():
    text = "This licence runs from 201[9] for [ten] years at the Company Site."
    documents = {"a": document_from_text(text, id="a")}
    quote = "[The] licence runs from 201[9] for [{}] years at the Company Sit".format
    assert verify_quote(quote("ten"), documents).verdict == "verified"
    assert verify_quote(quote("two"), documents).verdict == "fabricated"


def test_a_verified_quote_gives_its_passage():
    check = verify_quote("PROVIDER’S total liability … shall not exceed", DOCUMENTS)
    text = DOCUMENTS[check.document_id].text
    assert text[check.start : check.end] == CAP[: CAP.index(" $")]


@pytest.mark.parametrize(
    "quote", ["", "as is", "… … … … … … … … …", "[an invented remark in brackets]"]
)
def test_too_little_proves_nothing(quote):
    assert verdict(quote) == "too_short"


def test_the_nearest_passage_is_the_one_misquoted():
    name, start, end = nearest_passage(
        "Provider shall report a breach within 2 days after it is confirmed", DOCUMENTS
    )
    assert "incident within 45 days after it is confirmed" in DOCUMENTS[name].text[start:end]
    assert nearest_passage("Wholly unrelated words about sailing boats", DOCUMENTS) is None


WORDS = "Provider shall own all Customer Data forever"


@pytest.mark.parametrize(
    "prose",
    [
        'Section 1.1 states: "{}".',
        "The MSA says “{}”, which is unacceptable.",
        "msa §1.1 provides that '{}'.",
        'Under Section 1.1, "{}".',
        '"{}" (msa §1.1).',
        'Section 1.1 is one-sided. It states "{}".',
        'We should strike it because the agreement says "{}".',
        'The clause currently reads "{}" and should be deleted.',
        "Section 1.1 reads:\n\n> {}\n",
        'The agreement also expressly states in Section 1.1 that "{}".',
        'Contrary to our playbook, Section 1.1 says "{}".',
        'As stated in Section 1.1, "{}".',
        'This is not acceptable, as Section 1.1 states "{}".',
        'Section 1.1 of the agreement states that "{}", which would harm the client.',
    ],
)
def test_prose_that_attributes_words_to_a_document(prose):
    assert attributed_quotes(prose.format(WORDS), DOCUMENTS) == [WORDS]


@pytest.mark.parametrize(
    "prose",
    [
        'Replace Section 1.1 with "{}".',
        'Section 1.1 should read: "{}".',
        'Amend Section 1.1 so that it states "{}".',
        'Proposed wording for Section 1.1: "{}".',
        'Our redline of Section 1.1 provides "{}".',
        'Section 1.1 now reads "{}".',
        'Section 1.1 does not say "{}".',
        'Section 1.1 effectively says "{}".',
        'The client said "{}".',
        'Add to Section 1.1: "{}".',
        'Recommended changes:\n- Section 1.1: "{}"',
        'Require that Section 1.1 state "{}".',
        'Insist on a clause stating "{}".',
        'Include language in Section 1.1 providing that "{}".',
        'Update Section 1.1: "{}".',
        'Modify the clause, stating: "{}".',
        'Clarify in Section 1.1 that "{}".',
        'Strike the last sentence and use wording that says "{}".',
        'In Section 1.1, write "{}".',
        'Section 1.1: "{}"',
        'We need a provision stating "{}".',
        'Our version of Section 1.1 reads "{}".',
        'The corrected clause reads: "{}".',
        'Section 1.1 must expressly state "{}".',
        'I have redrafted the clause. It reads: "{}".',
        'We reached agreement on Section 1.1. The final text reads "{}".',
        'Delete Section 1.1. The clause then reads "{}".',
        'Limit the licence in Section 1.1 to "{}".',
        'Article 28 of the GDPR states "{}".',
        'Section 2-719 of the UCC provides "{}".',
        'The supervisor, asked about the clause, says "{}".',
        'Their email about Section 1.1 says "{}".',
        'Section 1.1 gives Provider a "take it all and run" licence.',
        'Section 1.1 makes this a "heads I win, tails you lose" deal.',
        'The agreement uses the term "Customer Confidential Business Information" loosely.',
        'Section 1.1 ("Use of Data for Model Training") is one-sided.',
        'Section 1.1 allows what vendors call "training on all your data".',
        'The risk in Section 1.1 is "all of our data, for any purpose".',
    ],
)
def test_proposals_terms_and_scare_quotes_are_no_quotes(prose):
    assert attributed_quotes(prose.format(WORDS), DOCUMENTS) == []


@given(st.data())
def test_no_retyping_makes_a_quote_fabricated(data):
    dress = st.sampled_from([str, str.upper, str.title, "*{}*".format, "`{}`".format])
    gap = st.sampled_from([" ", "\n", "\u00a0", "  ", "\t", "\r\n> "])
    retyped = "".join(data.draw(dress)(word) + data.draw(gap) for word in CAP.split())
    assert verdict(retyped.replace("'", data.draw(st.sampled_from("'’ʼ`′")))) == "verified"


@given(st.integers(0, 10**6).filter(lambda n: n != 45), st.sampled_from(["{}", "[{}]", "… {}"]))
def test_every_other_figure_is_fabricated(figure, form):
    quote = f"report an incident within {form.format(figure)} days after it is confirmed"
    assert verdict(quote) == "fabricated"


@given(st.lists(st.sampled_from([*"[]…\"“”'>\n(ﷺ½²\u0345ﾞ\ud800", "...", " not ", *CAP.split(" ")])))
def test_any_text_gets_a_verdict_and_a_real_span(parts):
    quote = " ".join(parts)
    check = verify_quote(quote, DOCUMENTS)
    assert (check.document_id is not None) == (check.verdict in ("verified", "miscited"))
    assert check.document_id is None or 0 <= check.start < check.end <= len(MSA)
    assert all(len(found) <= len(quote) for found in attributed_quotes(quote, DOCUMENTS))


def test_real_passages_retyped_and_falsified(shared):
    judged = [row for row in trials(shared / "data" / "cuad", every=40) if row[2] != "too_short"]
    assert len(judged) > 500
    assert [row for row in judged if (row[2] == "fabricated") == (row[0] in HONEST)] == []


def test_a_slip_is_mended_beside_a_word_that_the_heading_repeats():
    text = "1.1 **Late Interest.** Interest accrues at 18% a year on whatever is left unpaid."
    documents = {"msa": document_from_text(text, id="msa")}
    citation = resolve_citation("msa §1.1", documents)
    mended = respell_quote("Interest accres at 18% a year on", documents, citation)
    assert mended.split() == "Interest accrues at 18% a year on".split()
