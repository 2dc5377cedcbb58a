import pytest
from hypothesis import given
from hypothesis import strategies as st

from playbook_legal.documents import document_from_text
from playbook_legal.documents.citations import CitationError, resolve_citation

MSA = """# Acme Master Services Agreement

This agreement is between Acme and Birch.

## 1. Definitions

"Customer Data" means whatever Customer uploads.

"Service" means the hosted application.

## 4. Fees

4.1 **Charges.** Customer will pay the fees.

4.2 **Payment.** Customer will pay:

(a) within thirty days; and

(b) by transfer.

4.3 **Taxes.** Customer bears (i) sales tax and (ii) duties.

4.10 **New Services.** Further work is quoted separately.

## Schedule 1: Order Form

1. Term. One year.

2. Seats. Forty.
"""
DOCUMENTS = {
    "msa": document_from_text(MSA, id="msa", title="Acme Master Services Agreement"),
    "dpa": document_from_text(
        "## 1. Scope\n\nAll data.\n\n## 4. Breach\n\n4.1 Tell us.\n\n4.2 Mend it.\n",
        id="dpa",
        title="Data Processing Addendum",
    ),
    "client_policy": document_from_text(
        "## 1. Caps\n\nTwelve months.\n\n## 2. Data\n\nNo training.\n",
        id="client_policy",
        title="Birch Contracting Playbook",
    ),
}
SPELLINGS = {
    "msa §4.2": [
        "msa §4.2", "msa § 4.2", "msa§4.2", "MSA, Section 4.2", "Sec. 4.2 of the MSA", "msa 4.2",
        "msa:4.2", "msa#4.2", "msa s.4.2", "msa §§4.2-4.3", "msa §4.2.", "(msa §4.2)",
        "[MSA §4.2]", "**msa §4.2**", "msa\u00a0§\u00a04.2", "§4.2 msa", "Section 4.2 (MSA)",
        "Acme Master Services Agreement §4.2", "Master Services Agreement, clause 4.2",
        "section 4.2 of the Acme Master Services Agreement", "msa §4.2 (Payment)",
        "msa §4.2 Payment", "msa §Payment", "msa.md §4.2", "MSA's Section 4.2", "See msa §4.2",
        "msa §4.02", "msa §4.2, first sentence", "msa §Section 4.2", "the Acme MSA §4.2",
        "msa §4.2: Customer will pay within 30 days", "msa ¶4.2", "msa §4.2 and §4.3",
        "msa §4.2; dpa §4.1", "msa Section 4.2 – Payment", "ＭＳＡ §４.２", "msa_4.2",
        "documents/msa.md §4.2", "msa Article 4, Section 4.2", "msa §4 (Fees), §4.2",
    ],
    "msa §4.2(a)": ["msa cl. 4.2(a)", "msa §4.2a", "msa §4.2 (a)", "(a) of Section 4.2, MSA"],
    "msa §4.3": ["msa §4.3(ii)"],
    "msa §4.10": ["msa §4.10", "msa §New Services"],
    "msa §4": ["msa Article IV", "msa §4", "MSA Art. 4", "msa §4.0"],
    'msa §1 "Customer Data"': ['msa §1 "Customer Data"', 'MSA, definition of “Customer Data”'],
    "msa §Schedule 1": ["msa Schedule 1", "Schedule 1 to the MSA", "msa §Sch. 1"],
    "msa §Schedule 1 ¶2": ["msa Schedule 1, paragraph 2", "paragraph 2 of Schedule 1 of the MSA"],
    "msa §new": ["msa §new", "MSA, new section", "msa §none", "msa §N/A", "msa (missing)"],
    "dpa §4.2": ["DPA §4.2", "Data Processing Addendum 4.2", "§4.2 of the Addendum"],
    "client_policy §2": ["client policy §2", "Playbook, section 2", "policy §2"],
    "msa": ["msa", "the MSA"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("spelling", "meant"), [(s, meant) for meant, many in SPELLINGS.items() for s in many]
)
def test_spellings_resolve(spelling, meant):
    assert str(resolve_citation(spelling, DOCUMENTS)) == meant


@pytest.mark.parametrize(
    "citation",
    ["", "§", "xyz §4.2", "msa §4.7", "msa §4.20", "msa §9", "msa §4.3(q)", "§4.2", "dpa §4.3",
     "msa Schedule 7", "msa §42", "Schedule 9 of the MSA", "XYZ Section 4.10", "x" * 5000],
)  # fmt: skip
def test_what_leads_nowhere_is_refused_with_advice(citation):
    with pytest.raises(CitationError, match=r"Cite"):
        resolve_citation(citation, DOCUMENTS)


@pytest.mark.parametrize("citation", ["§4.2", "Section 4.2", "4.2", "Section 4.2 of the Agreement"])
def test_a_bare_section_belongs_to_the_default_document(citation):
    assert str(resolve_citation(citation, DOCUMENTS, default="msa")) == "msa §4.2"


def test_every_section_resolves_from_its_own_citation():
    for name, document in DOCUMENTS.items():
        for section in document.sections:
            for spelling in (f"{name} §{section.id}", f"{name.upper()}, Section {section.id}"):
                assert resolve_citation(spelling, DOCUMENTS).section == section


@given(st.lists(st.sampled_from([*"§4.2(a) ,;²①٣İ\\*\ud800", "msa", "new", "page", " of "])))
def test_any_text_resolves_or_is_refused(parts):
    try:
        citation = resolve_citation("".join(parts), DOCUMENTS)
    except CitationError as error:
        assert "Cite" in str(error)
    else:
        assert resolve_citation(str(citation), DOCUMENTS) == citation


def test_a_date_in_the_title_takes_no_digit_from_the_section():
    text = "# Deed of sale dated 2 November 2026\n\n## 3. Price\n\n3.1 One.\n\n3.2 Two.\n"
    documents = {"sale": document_from_text(text, id="sale")}
    assert str(resolve_citation("Sec. 3.2 of the sale", documents)) == "sale §3.2"
