"""Kinds of drafting that every topic meets, each shown on more than one."""

import pytest

from playbook_legal.clauses import read_terms

NOTICE = "Provider shall notify Customer of a Security Incident within 24 hours"
CAP = "Provider's total liability is limited to $500,000"
PAY = "Customer shall pay each invoice within 30 days"
INTEREST = "Overdue amounts bear interest at 8% a year"
PREPAY = "Borrower may prepay the Loan at any time without premium"
CONSENT = "Provider shall not engage a subcontractor without Customer's consent"
DAY = {"deadline": "24 hours"}

KINDS = {
    "wording that is struck in advance": [
        ("incident_notice", f"The following is deleted and has no effect: {NOTICE}.", {}),
        ("payment", f"The following sentence is struck out:\n\n{PAY}. {INTEREST}.", {}),
        ("late_interest", f"The following is deleted and has no effect: {PAY}. {INTEREST}.", {}),
        ("payment", f'The text below is of no force. "{PAY}."', {}),
        (
            "payment",
            f'The following is deleted: "Invoices are due net 10." {PAY}.',
            {"due": "30 days"},
        ),
        (
            "payment",
            f"Section 4 is deleted and replaced by the following: {PAY}.",
            {"due": "30 days"},
        ),
    ],
    "an exception is outside its rule": [
        (
            "liability_cap",
            f"{CAP}. This cap applies to all claims except data security claims.",
            {"amount": "USD 500000", "data_breach": "uncapped"},
        ),
        (
            "liability_cap",
            f"{CAP}. The cap covers every claim other than one for a data breach.",
            {"amount": "USD 500000", "data_breach": "uncapped"},
        ),
    ],
    "a saving clause": [
        ("prepayment", "Nothing in this paragraph limits the right to prepay the Loan.", {}),
        (
            "prepayment",
            f"{PREPAY}. This Section does not affect Borrower's right to prepay.",
            {"premium": "0%"},
        ),
        (
            "subletting",
            "Nothing in this Lease impairs Tenant's right to sublet.",
            {"consent": "none"},
        ),
        (
            "subprocessors",
            f"{CONSENT}; provided that no such consent shall relieve Provider of its duties.",
            {"approval": "consent"},
        ),
        (
            "payment",
            f"{PAY}; provided that nothing herein shall prohibit early payment.",
            {"due": "30 days"},
        ),
        (
            "incident_notice",
            f"{NOTICE}; provided that nothing herein shall require Provider to waive privilege.",
            DAY,
        ),
    ],
    "a proviso that protects or elaborates": [
        (
            "payment",
            f"{PAY}; provided that such payment shall be made in full, without offset.",
            {"due": "30 days"},
        ),
        (
            "payment",
            f"{PAY}; provided that Customer shall have five days after notice to cure a missed payment.",
            {"due": "30 days"},
        ),
        (
            "liability_cap",
            f"{CAP}; provided that this limit shall not apply to Fraud.",
            {"amount": "USD 500000"},
        ),
        (
            "indemnity_cap",
            "Seller's liability for its representations is capped at $900,000; provided that the foregoing shall not apply to Fraud.",
            {"amount": "USD 900000"},
        ),
        (
            "survival",
            "The representations survive Closing for 18 months; provided that such limitation shall not apply in the case of Fraud.",
            {"period": "18 months"},
        ),
        (
            "late_interest",
            f"{INTEREST}; provided that no interest shall accrue during any cure period.",
            {"rate": "8%"},
        ),
    ],
    "one case does not contradict the rule": [
        (
            "late_interest",
            f"{INTEREST}. No interest accrues on a sum that Provider billed in error.",
            {"rate": "8%"},
        ),
        (
            "renewal",
            "This Agreement renews automatically for one-year terms. If Provider gives notice, this Agreement expires without renewal.",
            {"automatic": "yes", "renewal_term": "12 months"},
        ),
        (
            "termination_for_convenience",
            "Neither party may terminate for convenience. Any attempt by Provider to do so is void.",
            {"holder": "neither"},
        ),
    ],
    "a figure in the next sentence": [
        (
            "data_deletion",
            "On termination Provider must delete all PHI. It has 5 days to do this.",
            {"deadline": "5 days"},
        ),
        (
            "payment",
            "Customer must pay each invoice. It must do so within 20 days.",
            {"due": "20 days"},
        ),
        (
            "payment",
            "Customer must pay each invoice. It gets 20 days for that.",
            {"due": "20 days"},
        ),
        (
            "late_interest",
            "Customer owes interest on late invoices. The rate is 6% a year.",
            {"rate": "6%"},
        ),
        (
            "warranty_period",
            "Provider warrants the Goods against defects. That promise is in writing. It lasts two years.",
            {"period": "24 months"},
        ),
        (
            "non_solicit",
            "Employee must not solicit clients. She must not solicit staff. Both promises last 9 months after she leaves.",
            {"period": "9 months"},
        ),
        (
            "liability_cap",
            "Provider's liability is capped. The cap is $2m.",
            {"amount": "USD 2000000"},
        ),
        (
            "data_deletion",
            "On termination Provider must delete all PHI. Customer must return the badges. It has 5 days to do this.",
            {"deadline": "none"},
        ),
        (
            "incident_notice",
            f"{NOTICE}. The clock starts when it first discovers the incident.",
            DAY | {"trigger": "discovery"},
        ),
        (
            "incident_notice",
            "Provider must report each Security Incident to Customer. It has 24 hours to do this. The clock starts when it first discovers one.",
            DAY | {"trigger": "discovery"},
        ),
    ],
    "a condition in the sentence before": [
        (
            "ip_indemnity",
            "A third party may claim that the Service infringes its patent. In that case, Provider will defend Customer.",
            {"indemnitor": "provider"},
        ),
        (
            "risk_of_loss",
            "Provider gives the Goods to the carrier. From then on they are at Customer's risk.",
            {"passes": "shipment"},
        ),
    ],
    "going ahead": [
        (
            "subprocessors",
            "Provider must ask Customer before it uses a subcontractor. It may go ahead only if Customer agrees in writing first.",
            {"approval": "consent"},
        ),
        (
            "subprocessors",
            "Provider must tell Customer of a new subprocessor. It cannot go ahead until Customer agrees.",
            {"approval": "consent"},
        ),
        (
            "subprocessors",
            "Provider needs Customer's go-ahead to hire a subcontractor.",
            {"approval": "consent"},
        ),
        (
            "assignment",
            "Provider must ask before it merges. It may go ahead only if Customer agrees in writing first.",
            {"consent": "consent"},
        ),
        (
            "subletting",
            "Tenant must ask before it sublets. It may go ahead only if Landlord agrees in writing first.",
            {"consent": "discretion"},
        ),
        (
            "data_training",
            "Provider must ask before it trains a model on Customer Data. It may go ahead only if Customer agrees in writing first.",
            {"training": "consent_only"},
        ),
    ],
    "terse drafting": [
        ("warranty_period", "Warranty: 72 mos. from delivery.", {"period": "72 months"}),
        ("warranty_period", "Goods warranted 5yr from delivery.", {"period": "60 months"}),
        ("payment", "Invoices payable w/in 180d.", {"due": "180 days"}),
        ("non_compete", "Non-compete: 2y post-termination.", {"period": "24 months"}),
        ("non_compete", "Non-compete: 18m post-termination.", {}),
        ("incident_notice", "Security Incident: notice to Customer ≤24h.", DAY),
        ("liability_cap", "Provider liability capped at $3m.", {"amount": "USD 3000000"}),
        ("subprocessors", "No new subcontractors w/o Customer consent.", {"approval": "consent"}),
        (
            "subletting",
            "Tenant may sublet w/ Landlord consent, not to be unreasonably withheld.",
            {"consent": "reasonable"},
        ),
        (
            "termination_for_convenience",
            "Customer may terminate for convenience on 30d notice. Provider: no such right.",
            {"holder": "customer", "notice": "30 days"},
        ),
        (
            "termination_for_convenience",
            "Provider: no termination for convenience right. Customer: no termination for convenience right.",
            {"holder": "neither"},
        ),
        ("price_increase", "Provider: no price increase right.", {"cap": "0%"}),
        (
            "indemnity_basket",
            "Seller not liable until Losses exceed $50k; then liable for excess only.",
            {"kind": "deductible", "amount": "USD 50000"},
        ),
        (
            "data_training",
            "Provider not permitted to train models on Customer Data.",
            {"training": "prohibited"},
        ),
    ],
}


@pytest.mark.parametrize(
    ("topic", "text", "terms"),
    [pytest.param(*case, id=f"{kind} {n}") for kind in KINDS for n, case in enumerate(KINDS[kind])],
)
def test_a_kind_of_drafting_is_read(topic, text, terms):
    read = {name: term.value for name, term in read_terms(text, topic).items()}
    if "trigger" not in terms:
        read.pop("trigger", None)
    assert read == terms
