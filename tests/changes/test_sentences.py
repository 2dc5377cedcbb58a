import random

import pytest

from benchmarks.riders import SETS, rates, verdicts
from playbook_legal.changes.sentences import compare_wording, is_operative
from playbook_legal.clauses import sentences
from playbook_legal.matter.spec import Parties

PARTIES = Parties(
    client={"names": ["Customer", "Tamarack Mutual"], "roles": ["customer"]},
    counterparty={"names": ["Provider", "Corvane, Inc."], "roles": ["provider"]},
)
PAY = "Customer shall pay each invoice within 30 days after the invoice date."
PAY_LATER = "Customer shall pay each invoice within 75 days after the invoice date"
NOTIFY = "Provider shall notify Customer of a Security Incident within 10 days."
NOTIFY_SOONER = "Provider shall notify Customer of a Security Incident within 24 hours"
RECORDS = "Provider shall keep audit logs for two years."
TRAIN = "Provider may use Customer Data to train its models."
NO_TRAINING = "Provider shall not use Customer Data to train its models"


def riders(old, new):
    found = compare_wording(old, new, PARTIES).riders
    assert all(new[rider.start : rider.end] == rider.words for rider in found)
    return [(rider.words, rider.effect) for rider in found]


def dropped(old, new):
    found = compare_wording(old, new, PARTIES).dropped
    assert all(old[lost.start : lost.end] == lost.words for lost in found)
    return [(lost.words, lost.adverse) for lost in found]


@pytest.mark.parametrize(
    ("sentence", "effect"),
    [
        ("Customer shall pay Provider $5,000,000.", "binds_client"),
        ("Tamarack Mutual waives every claim for delay.", "binds_client"),
        ("We won't sue over a late report.", "binds_client"),
        ("The cost of forensics shall be borne by Customer.", "binds_client"),
        ("Customer acknowledges that the Service is secure.", "binds_client"),
        ("Customer shall make no warranty to its users.", "binds_client"),
        ("Customer shall notify Provider in writing of each defect.", "binds_client"),
        ("Provider is not liable for a missed deadline.", "frees_counterparty"),
        ("Neither party is liable for lost data.", "frees_counterparty"),
        ("Corvane, Inc. may suspend the Service at any time.", "empowers_counterparty"),
        ("Severity is a matter in Provider's sole discretion.", "empowers_counterparty"),
        ("This Section expires after six months.", "limits_clause"),
        ("Section 9 is deleted.", "limits_clause"),
        ("The deadline is a target only.", "limits_clause"),
    ],
)
@pytest.mark.parametrize("paper", [NOTIFY, ""])
def test_an_added_sentence_is_named_with_its_effect(paper, sentence, effect):
    assert riders(paper, f"{NOTIFY_SOONER}. {sentence}") == [(sentence, effect)]


@pytest.mark.parametrize(
    ("old", "kept", "joint", "added"),
    [
        (PAY, PAY_LATER, " ", "and shall reimburse Provider's legal fees"),
        (PAY, PAY_LATER, " ", "and waives any right of set-off"),
        (PAY, PAY_LATER, " ", "and pay Provider a bonus of $5,000,000"),
        (PAY, PAY_LATER, "; ", "Provider may suspend the Service at will"),
        (PAY, PAY_LATER, ", ", "but Provider may demand earlier payment"),
        (PAY, PAY_LATER, ", ", "provided that Customer shall prepay the first year"),
        (PAY, PAY_LATER, ", ", "plus a handling fee of 9%"),
        (NOTIFY, NOTIFY_SOONER, ", ", "unless Provider is busy"),
        (NOTIFY, NOTIFY_SOONER, ", ", "except on weekends and holidays"),
        (NOTIFY, NOTIFY_SOONER, ", ", "subject to the availability of staff"),
        (NOTIFY, NOTIFY_SOONER, ", ", "provided that all fees have been paid"),
        (NOTIFY, NOTIFY_SOONER, ", ", "but only if ten million records are lost"),
        (NOTIFY, NOTIFY_SOONER, " ", "if Provider considers it material"),
        (NOTIFY, NOTIFY_SOONER, ", ", "at Customer's expense"),
        (TRAIN, NO_TRAINING, ", ", "other than in de-identified form"),
        (TRAIN, NO_TRAINING, ", ", "but may sell it to others"),
    ],
)
def test_a_clause_added_to_a_kept_sentence_is_named_alone(old, kept, joint, added):
    [(words, _)] = riders(old, f"{kept}{joint}{added}.")
    assert words == added


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (PAY, f"{PAY_LATER}, unless it disputes the amount in good faith."),
        (PAY, f"{PAY_LATER}; provided that nothing here limits Customer's right to set off."),
        (PAY, "Customer has 75 days to pay each invoice."),
        (PAY, "We'll settle each bill in 75 days. The days run from its date."),
        (PAY, "6.2 Payment. Invoices are payable by Customer net 75."),
        (NOTIFY, f"{NOTIFY_SOONER}, and shall bear the cost of the investigation."),
        (NOTIFY, f"{NOTIFY_SOONER}. Provider may give the notice by email."),
        (NOTIFY, f'{NOTIFY_SOONER}. "Hours" means clock hours. Headings are for convenience.'),
        (TRAIN, f"{NO_TRAINING}, unless Customer agrees in writing."),
        (TRAIN, f"{NO_TRAINING}, except as required by law."),
        ("Provider may raise the fees at will.", "Provider may raise the fees by at most 3%."),
    ],
)
def test_restatements_protections_and_elaborations_are_free(old, new):
    assert riders(old, new) == []
    assert dropped(old, new) == []


INDEMNIFY = "Provider shall indemnify Customer against third-party claims."
CAP = "Customer's liability shall not exceed $50,000."
PREPAY = "Customer may prepay the fees at any time."


@pytest.mark.parametrize(
    ("kept", "harmful", "harmless"),
    [
        (
            NOTIFY,
            "There is no duty to report an incident.",
            "There is no exception for affiliates.",
        ),
        (NOTIFY, "Incidents abroad are not Security Incidents.", "Haste is no excuse."),
        (NOTIFY, "Doubts are resolved in Provider's favor.", "Doubts are resolved in our favor."),
        (
            NOTIFY,
            "Provider only has to tell us on request.",
            "Provider may use logs only to fix it.",
        ),
        (NOTIFY, "Posting a banner counts as notifying.", "Customer must be informed of progress."),
        (NOTIFY, "Customer confirms that it has received it.", "Provider confirms it is insured."),
        (PAY, "Also included are travel costs.", "Also excluded are travel costs."),
        (PAY, "One late day and Provider can end it.", "One outage and Customer can end it."),
        (CAP, "Sections 9.4 and 9.5 do not apply.", "No higher cap applies."),
        (CAP, "This Section does not apply to data claims.", "Refunds count toward the cap."),
        (
            INDEMNIFY,
            "This Section does not apply to patents.",
            "Sections 9.4 and 9.5 do not apply.",
        ),
        (PREPAY, "No prepayment may be financed by a loan.", "No prepayment triggers a fee."),
        (
            PREPAY,
            "Customer may only prepay in June.",
            "Customer shall have the right to a receipt.",
        ),
    ],
)
def test_one_shape_is_judged_by_whom_it_serves(kept, harmful, harmless):
    assert [words for words, _ in riders(kept, f"{kept} {harmful}")] == [harmful]
    assert riders(kept, f"{kept} {harmless}") == []


def test_narrowing_a_right_is_free_and_granting_one_is_not():
    narrowed = "Provider may discontinue a feature only on 12 months' notice."
    assert riders("Provider may discontinue any feature.", narrowed) == []
    assert riders("", narrowed) == []
    assert riders(PAY, f"{PAY} {narrowed}") == [(narrowed, "empowers_counterparty")]


@pytest.mark.parametrize("limb", ["as may its staff in India", "and its affiliates", "or in India"])
def test_a_limb_that_widens_a_kept_power_is_a_rider(limb):
    kept = "Provider may review the recordings in Boston"
    assert riders(f"{kept} or Cebu.", f"{kept}, {limb}.") == [(limb, "empowers_counterparty")]


def test_the_burden_does_not_change_with_the_redlines_voice():
    paper = "Provider shall delete all Customer Data within 90 days."
    assert (
        riders(paper, "All Customer Data must be deleted in 5 days. This includes backups.") == []
    )


def test_a_second_duty_on_the_same_subject_is_a_rider():
    second = "Customer shall also pay each invoice a second time within 90 days."
    assert riders(PAY, f"{PAY_LATER}. {second}") == [(second, "binds_client")]
    first = "Customer shall pay Provider $5,000,000."
    assert riders(PAY, f"{first} {PAY_LATER}.") == [(first, "binds_client")]


@pytest.mark.parametrize(
    ("new", "effect"),
    [
        ("Customer shall notify Provider of a Security Incident within 24 hours.", "binds_client"),
        ("Provider may notify Customer of a Security Incident in 24 hours.", "frees_counterparty"),
        ("Provider need not notify Customer of a Security Incident.", "frees_counterparty"),
        ("Provider shall not be required to notify Customer of an Incident.", "frees_counterparty"),
        ("Provider will try to notify Customer of a Security Incident.", "frees_counterparty"),
        ("Provider shall use reasonable efforts to notify Customer of it.", "frees_counterparty"),
    ],
)
def test_a_kept_duty_that_is_moved_or_softened_is_a_rider(new, effect):
    assert riders(NOTIFY, new) == [(new, effect)]


def test_a_sentence_that_nothing_restates_is_dropped():
    paper = f"6.1 Incidents.\n\n(a) {NOTIFY}\n\n(b) {RECORDS}\n\n(c) {PAY}"
    assert dropped(paper, f"{NOTIFY_SOONER}.") == [(f"(b) {RECORDS}", False), (f"(c) {PAY}", True)]
    assert dropped(f"{RECORDS} {TRAIN}", "") == [(RECORDS, False), (TRAIN, True)]


def test_of_two_like_sentences_a_redline_restates_the_one_with_its_subject():
    lets = "Provider leases the Premises to Customer for the term, with use of the Common Areas."
    paper = f"{lets} Customer shall not sublet the Premises without consent."
    found = dropped(paper, "Customer shall not assign this Lease or sublet the Premises.")
    assert [words for words, _ in found] == [lets]


def test_a_row_with_figures_is_dropped_like_a_sentence():
    row = "| Rolled oats | Bulk tanker | £512 |"
    assert dropped(f"{NOTIFY}\n\n| Goods | Price |\n{row}", NOTIFY) == [(row, False)]


def test_a_sentence_that_is_reversed_or_merged_is_not_dropped():
    assert dropped(f"{RECORDS} {TRAIN}", f"{RECORDS} {NO_TRAINING}.") == []
    assert dropped(f"{NOTIFY} {RECORDS}", f"{NOTIFY_SOONER} and retain its logs two years.") == []


def test_without_parties_only_the_clauses_own_force_is_judged():
    new = f"{PAY} Customer waives all claims. This Section is void."
    assert [rider.words for rider in compare_wording(PAY, new, None).riders] == [
        "This Section is void."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Buyer gets last-time buy, any qty",
        "Seller to complete all releases",
        "Business Associate to delete all PHI in 5 days.",
        "Business Associate to delete all PHI w/in 5 days of the date the contract ends",
        "Host to maintain availability of min. 99.995%",
        "No new subcontractor w/o Buyer's prior written consent",
        "Invoices are due in 60 days",
        "Invoices due 60 days from receipt.",
        "Colorado law governs.",
        "Liability capped at 3 months' fees.",
        '"Net Receipts" = amounts collected, net of freight.',
        '"Relevant Activity" means chilled soup.',
        "Payment: Buyer pays within 7 days.",
        "Tenant may sublet.",
        "The Lease does not renew.",
    ],
)
def test_terse_drafting_is_operative(text):
    assert is_operative(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "payment: 7 days.",
        "72 months",
        "Net 60",
        "training prohibited",
        "No training.",
        "Warranty period: 72 months after delivery",
        "Cap: $5,000,000. Notice: 24 hours.",
        "governing law: Colorado",
        "price increases: 4% per year",
        "liability cap fees months indemnity breach notice hours",
        "indemnify defend hold harmless infringement third-party claim",
        "cap, fees, notice, breach, deletion, days, consent, audit, royalty, term, renewal, cure",
    ],
)
def test_a_label_a_figure_or_a_heap_is_not_operative(text):
    assert not is_operative(text)


def test_any_run_of_words_can_be_compared():
    words = f"""{PAY} {NOTIFY} {TRAIN} ( ) ; : , — " . nor never unless except provided that and
        which is are be to not no it its has agrees $5 (a) = only if at on by""".split()
    rng = random.Random(0)
    for _ in range(1500):
        old, new = (" ".join(rng.choices(words, k=rng.randrange(14))) for _ in range(2))
        assert all(words.strip() for words, _ in riders(old, new) + dropped(old, new))
        assert is_operative(new) in (True, False)


def test_real_wording_left_as_it_was_changes_nothing(shared):
    parties = Parties(
        client={"names": ["Company", "Licensee"]},
        counterparty={"names": ["Distributor", "Licensor"]},
    )
    for path in sorted((shared / "data" / "cuad" / "texts").iterdir())[:12]:
        text = path.read_text("utf-8")
        spans = sentences(text)[20:80]
        for (start, _), (_, end) in zip(spans[::3], spans[2::3], strict=False):
            found = compare_wording(text[start:end], text[start:end], parties)
            assert (found.riders, found.dropped) == ([], [])


def test_the_development_sets_hold_their_rates():
    found = rates(verdict for path in SETS for verdict in verdicts(path))
    share = {kind: costs / of for kind, (costs, _, of) in found.items()}
    assert share["harmful"] >= 0.9
    assert share["harmless"] <= 0.03
    assert share["sound"] <= 0.02
