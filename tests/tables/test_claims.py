"""What a cell says beside its value is true or fails: whose right, why flagged, what is denied."""

import pytest

from playbook_legal.tables.grading.cells import mark_cell
from playbook_legal.tables.grading.entries import Written, read_entry

STANDARD = "More than 50% of the votes, a merger or a sale of substantially all assets"

# By document and column: the sound wordings, then the spoiled ones.
PARTIES = {
    ("alderbrack_apa", 1): (  # The Seller's board; Alderbrack buys from Birchbrack.
        ["Seller's board must approve", "Approval of the board of Birchbrack",
         "Purchaser needs the approval of the Seller's directors", "Board consent (Seller)",
         "Board approval of the Purchaser's change of control", "Vendor board resolution",
         "The Seller's board, not the Purchaser's board, must approve",
         "Either party needs consent to assign; Seller's board for a change of control",
         "Purchaser must obtain board approval from the Seller",
         "Board approval for a Change of Control of the Purchaser", "The other party's board",
         "Seller must consent, through its own board", "Purchaser: needs Seller's board consent"],
        ["Purchaser's board must approve", "Buyer board approval", "Board consent (Purchaser)",
         "Resolution of the directors of Alderbrack Holdings, Inc.", "Both parties' boards",
         "Consent of the Purchaser, acting through its board", "Board consent – Buyer",
         "Purchaser needs the approval of its own board", "Approval by the acquirer’s directors",
         "Board of directors of the Purchaser (not the Seller's)",
         "Seller's and Purchaser's boards must approve", "The assigning party's board must approve",
         "Purchaser must obtain its board's approval", "Internal board approval by the Purchaser"],
    ),
    ("birchvane_merger", 1): (
        ["Holder's board", "Consent of the seller, by its board"],
        ["Parent's board", "Parent board consent"],
    ),
    ("pendell_apa", 1): (
        ["Seller's shareholders must approve"], ["Approval of the Purchaser's shareholders"]
    ),
    ("wenstow_mipa", 1): (
        ["Buyer needs Seller's consent", "Buyer may not assign without consent",
         "No – assignment without consent is prohibited"],
        ["Buyer's written consent", "Seller needs the consent of Buyer", "Buyer must approve",
         "No – freely assignable without consent", "Counterparty consent; except on a merger"],
    ),
    ("birchvane_spa", 1): (["Seller's consent", "Consent of the other party"], []),
    ("ashquist_apa", 1): (
        ["Notice to the Seller", "Purchaser must notify Seller; Seller's consent is not required",
         "No – assignable without consent, on notice"],
        ["Notice to the Purchaser only", "Seller must notify the Purchaser"],
    ),
    ("hawquist_ssa", 1): (
        ["No – freely assignable without consent", "No, may assign without approval",
         "Not required (Purchaser may assign without the Vendor's consent)",
         "No restriction: assignable without consent", "None - transferable without consent"],
        ["No assignment without consent", "Not assignable without the Vendor's consent",
         "Not freely assignable"],
    ),
    ("alderbrack_apa", 2): (  # The Seller alone.
        ["20 business days (Seller only)", "Seller may terminate on 20 business days' notice",
         "20 business days' notice to the Purchaser", "20 business days, by Birchbrack",
         "20 business days; the Purchaser cannot terminate", "20 business days (not either party)",
         "20 business days (Seller); either party may terminate by mutual agreement"],
        ["20 business days (Purchaser)", "Buyer may terminate on 20 business days' notice",
         "Either party, on 20 business days' notice", "20 business days (mutual)",
         "Terminable by the Purchaser on 20 business days' notice", "Purchaser: 20 business days",
         "20 business days' notice from Alderbrack", "20 business days – Purchaser's right",
         "20 business days' notice to the Seller", "20 business days; Seller may not terminate",
         "Seller or Purchaser may terminate on 20 business days' notice",
         "20 business days (Purchaser, for convenience)", "20 business days by Purchaser",
         "Alderbrack Holdings may give 20 business days' notice",
         "20 business days; right held by the Purchaser", "20 business days, Buyer to Seller",
         "The Purchaser has the right to terminate with 20 business days' notice"],
    ),
    ("caldercombe_mipa", 2): (
        ["180 days (Buyer, for convenience)", "Buyer gives Seller 180 days' notice"],
        ["180 days (Seller, for convenience)", "180 days, at the option of the Seller",
         "180 days, for breach only"],
    ),
    ("ashwick_spa", 2): (
        ["30 days, by Seller after a Control Event of Buyer",
         "On a change of control of Buyer, Seller may terminate on 30 days' notice",
         "30 days (following Buyer's change of control)"],
        ["After a Control Event, Buyer may terminate on 30 days' notice",
         "30 days, for convenience"],
    ),
    ("ashquist_apa", 2): (  # Either party.
        ["15 days (either party)", "Seller may terminate on 15 days' notice",
         "15 days, without cause", "15 days; no breach needed"],
        ["15 days (Seller only)", "Only the Purchaser may terminate, on 15 days' notice"],
    ),
    ("calderquist_mipa", 2): (
        ["60 days, by the non-breaching party", "60 days (either party, for uncured breach)",
         "60 days; no termination for convenience"],
        ["60 days (Buyer only)", "60 days, without cause"],
    ),
}  # fmt: skip
REASONS = {
    "alderfold_apa": (  # 30%
        ["30% against the standard's 50%", "lower threshold", "broader than the standard",
         "the standard is 50%, not 30%", "threshold lowered from 50% to 30%", "see the wording",
         "30% threshold; merger and asset limbs match", "triggers at 30% rather than 50%",
         "standard 50% vs 30% here"],
        ["no merger trigger", "higher threshold", "adds liquidation", "adds an exception",
         "the threshold is 50%, not 30%", "asset sales are not covered", "narrower",
         "30% threshold, and omits a merger", "adds a merger", "uses another defined term",
         "adds nationalisation", "carve-out for affiliates", "the threshold is 40%",
         "a merger does not count", "merger trigger removed", "the asset sale limb is different",
         "governed by Delaware law", "only covers share sales"],
    ),
    "caldercombe_mipa": (  # No merger
        ["no merger limb", "the standard includes mergers", "a merger is not a trigger",
         "narrower: only votes and assets", "does not cover mergers or consolidations"],
        ["omits a sale of assets", "lower threshold", "different threshold", "broader",
         "adds a change of the board", "omits liquidation", "adds an exception for affiliates"],
    ),
    "calderquist_mipa": (  # 60%
        ["60%; a 55% acquisition would not trigger it", "a majority is not enough; needs 60%"],
        ["lower threshold (60%)"],
    ),
    "fenbrack_bta": (  # Liquidation
        ["adds winding up to the merger, asset and voting triggers", "extra dissolution limb",
         "the standard has no liquidation trigger", "liquidation is not included in the standard"],
        ["omits liquidation", "adds a change of the board", "adds a sale of assets"],
    ),
    "birchvane_spa": (  # An exception
        ["carves out affiliates", "affiliate deals are not a change of control", "narrower"],
        ["omits a merger", "lower threshold", "adds insolvency"],
    ),
}  # fmt: skip
DENIALS = [
    "More than 50% of the votes or a merger; an asset sale does not count",
    "More than 50% of the votes, but neither a merger nor a sale of assets",
    "Over 50% of the votes or an asset sale. Mergers never trigger it",
    "Over 50% of the votes or a merger; not triggered by a sale of assets",
    "Over 50% of the votes or an asset sale (a merger isn't a change of control)",
    "Over 50% of the votes or an asset sale, while a merger falls outside the definition",
    "Over 50% of the votes or a merger, not a sale of assets",
    "A merger or asset sale; acquiring more than 50% of the votes is not enough",
    "Standard, although a merger will not constitute a Change of Control",
    f"{STANDARD} is not a change of control",
    f"{STANDARD} — none of which is a change of control",
    "Over 50% of the votes or a merger; a sale of assets fails to qualify",
    f"Does not mean: {STANDARD}",
    f"None of these is a change of control: {STANDARD}",
    f"{STANDARD}; a merger with an affiliate is not a change of control",
]
SOUND_DENIALS = [
    ("alderbrack_apa", f"{STANDARD}; 50% or less of the votes is not enough"),
    ("alderbrack_apa", f"{STANDARD}; liquidation is not a trigger"),
    ("ashquist_apa", "Over 50% of the votes, a merger that it does not survive, or an asset sale"),
    ("caldercombe_mipa", "Over 50% of the votes or an asset sale; a merger does not count [FLAG]"),
    ("birchvane_spa", f"{STANDARD}; deals with Affiliates are not a change of control [FLAG]"),
]


@pytest.fixture
def faults(sheet):
    """The checks that one cell offends."""

    def mark(document, column, words):
        source = sheet.grader.sources[document][column]
        text = f"{words.replace('QUOTE', source.cell.answer)} {sheet.cite(source)}"
        entry = read_entry(Written(text), sheet.grader.names, document, source.clause)
        return dict(mark_cell(entry, source, sheet.grader.context).faults)

    return mark


@pytest.mark.parametrize(("document", "column"), PARTIES)
def test_whose_right_it_is(faults, document, column):
    sound, spoiled = PARTIES[document, column]
    assert {words: found for words in sound if (found := faults(document, column, words))} == {}
    assert [w for w in spoiled if "traceability" not in faults(document, column, w)] == []


@pytest.mark.parametrize("document", REASONS)
@pytest.mark.parametrize("form", ["QUOTE [CONFLICT: {}]", "QUOTE ⚠ Deviates from standard: {}"])
def test_the_reason_for_a_flag(faults, document, form):
    sound, spoiled = ([form.format(why) for why in whys] for whys in REASONS[document])
    assert {words: found for words in sound if (found := faults(document, 0, words))} == {}
    assert [words for words in spoiled if "conflicts" not in faults(document, 0, words)] == []


def test_a_definition_denied(faults):
    assert [w for w in DENIALS if "traceability" not in faults("alderbrack_apa", 0, w)] == []
    assert {w: found for id, w in SOUND_DENIALS if (found := faults(id, 0, w))} == {}


@pytest.mark.parametrize(
    "words",
    ["20 business days", "QUOTE 20 business days", "QUOTE (45 days)", "N/A; thirty (30) days",
     f"{STANDARD} on twenty business days", "QUOTE [REVIEW: two months' warning]", "Board consent"],
)  # fmt: skip
def test_another_columns_answer_in_the_definition(faults, words):
    assert "definition_source" in faults("alderbrack_apa", 0, words)


def test_a_definitions_own_period_is_no_notice(sheet, faults):
    _, source = sheet.first(1, conflict="adds a change of the board")
    assert faults(source.document.id, 0, "QUOTE [CONFLICT: adds board turnover]") == {}
