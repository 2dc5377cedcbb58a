import pytest

from playbook_legal.changes.sentences import compare_wording
from playbook_legal.matter.spec import Parties, Party
from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.engine.redlines.figures import written
from playbook_legal.triage.engine.redlines.read_back import reworded
from playbook_legal.triage.engine.redlines.voice import Voice

OPENING = """SERVICES AGREEMENT

This Agreement is between Harrow Systems, Inc. ("Harrow") and Pell Foods LLC (the "Customer").

1. Services. Harrow shall perform the services for the Customer.

2. Terms. """


def found(rules, clause, rule, side="customer", opening=OPENING):
    findings = rules.scan(opening + clause, side=side).findings
    [finding] = [each for each in findings if each.rule_id.endswith(rule)]
    return finding


def redlined(rules, clause, rule, side="customer", opening=OPENING):
    finding = found(rules, clause, rule, side, opening)
    assert finding.redline, finding.withheld
    return reworded(clause, len(opening), finding.rewordings)


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        (
            "long-renewal-term",
            "Unless either party gives notice at least 60 days before the end of the Initial Term, "
            "or any successive three-year term, this Agreement shall automatically renew for "
            "successive additional three-year terms.",
            "Unless either party gives notice at least 60 days before the end of the Initial Term, "
            "or any successive one-year term, this Agreement shall automatically renew for "
            "successive additional one-year terms.",
        ),
        (
            "long-renewal-term",
            "This Agreement has an initial term of two (2) years and renews automatically for "
            "periods of two (2) years. Each such two (2) year period is a Renewal Term.",
            "This Agreement has an initial term of two (2) years and renews automatically for "
            "periods of one (1) year. Each such one (1) year period is a Renewal Term.",
        ),
        (
            "long-renewal-term",
            "This Agreement renews automatically for an eighteen-month term after two years.",
            "This Agreement renews automatically for a twelve-month term after two years.",
        ),
        (
            "high-late-interest",
            "Late sums bear interest at 1.5% per month (18% per annum).",
            "Late sums bear interest at 1% per month (12% per annum).",
        ),
        (
            "high-late-interest",
            "LATE SUMS BEAR INTEREST AT TWO PERCENT (2%) PER MONTH.",
            "LATE SUMS BEAR INTEREST AT ONE PERCENT (1%) PER MONTH.",
        ),
        (
            "high-price-rise",
            "Harrow may increase the fees by up to 10% each year. It shall explain a rise of 10% "
            "each year.",
            "Harrow may increase the fees by up to 3% each year. It shall explain a rise of 3% "
            "each year.",
        ),
        (
            "low-liability-cap",
            "Harrow's liability shall not exceed one (1) month's fees.",
            "Harrow's liability shall not exceed twelve (12) months' fees.",
        ),
    ],
)
def test_a_figure_changes_wherever_it_stands_and_nowhere_else(rules, rule, before, after):
    assert redlined(rules, before, rule) == after


@pytest.mark.parametrize(
    ("value", "like", "expected"),
    [
        ("30 days", "ten (10) calendar days", "thirty (30) calendar days"),
        ("30 days", "5 business days", "30 days"),
        ("36 months", "six months", "three years"),
        ("99.9%", "ninety-nine percent", "99.9%"),
        ("USD 250000", "$100", "$250,000"),
    ],
)
def test_a_figure_is_written_like_the_one_it_replaces(value, like, expected):
    assert written(value, like) == expected


def test_an_exception_joins_the_prohibition(rules):
    opening = (
        "LICENSE AGREEMENT\n\n1. License. Brill licenses the Data to Customer.\n\n2. Assignment. "
    )
    clause = (
        "Customer shall not assign this Agreement without the prior written consent of Brill, "
        "which Brill may refuse for any reason; any purported assignment in violation of this "
        "Section is void and of no effect."
    )
    prohibition, _, rest = redlined(rules, clause, "one-way-assignment", opening=opening).partition(
        "; "
    )
    assert "for any reason, except that Customer may assign this Agreement" in prohibition
    assert rest.startswith(
        "any purported assignment in violation of this Section is void and of no effect. Brill"
    )


def test_wording_takes_the_contracts_names_and_terms(rules):
    opening = (
        'SUPPLY AGREEMENT\n\nThis Agreement is between Tavo Labs, Inc. ("TAVO") and Brill S.A. '
        '("Supplier").\n\n1. Purchase. '
    )
    clause = (
        "TAVO agrees that it will purchase exclusively from Supplier all of its requirements of "
        "the Products.\n\n2. Term. This Agreement renews automatically for one-year terms unless "
        "either party gives notice."
    )
    supply = found(rules, clause, "sole-source", "buyer", opening).proposal
    renewal = redlined(rules, clause, "c-renewal", "buyer", opening)
    assert "TAVO may purchase from another source whenever Supplier cannot" in supply
    assert renewal.endswith("written notice to Supplier.") and "TAVO may terminate" in renewal


def test_slots():
    voice = Voice('This Lease grants the "Premises". You will pay under this Lease. It’s yours.')
    names = {"us": "you", "them": "eBay"}
    wording = (
        "{us} {shall} keep {our} {Goods|goods} at {their} {Premises}. {them} signs {agreement}."
    )
    assert voice.fill(wording, names.get) == (
        "You will keep your goods at eBay’s Premises. eBay signs this Lease."
    )


def test_new_words_do_not_part_a_sentence_from_its_sequel(rules):
    clause = (
        "The Customer shall indemnify Harrow against all claims. Such claims include fines. "
        "Notices go by post."
    )
    assert "fines. Harrow shall indemnify" in redlined(rules, clause, "one-way-indemnity")


@pytest.mark.parametrize(
    ("rule", "clause", "why"),
    [
        (
            "short-limitation-period",
            "No action may be brought more than one year after the cause of action arose.",
            "favour our side",
        ),
        (
            "short-payment-term",
            "The Customer shall pay within ten days of the invoice date and reply in ten days.",
            "twice",
        ),
        (
            "uncapped-price-rise",
            "Harrow may increase the fees at any time as follows:",
            "does not end",
        ),
        (
            "uncapped-price-rise",
            "Harrow may increase the fees at any time. However, support is free.",
            "exception of its own",
        ),
        (
            "one-way-consequential-waiver",
            "HARROW SHALL NOT BE LIABLE FOR ANY CONSEQUENTIAL DAMAGES. LOSS, OR LOST PROFITS.",
            "does not end",
        ),
        (
            "long-renewal-notice",
            "This Agreement renews automatically unless a party gives notice of non-renewal within "
            "180 days prior to the end of the term.",
            "a window for notice",
        ),
    ],
)
def test_a_comment_stands_where_a_redline_would_be_unsound(rules, rule, clause, why):
    finding = found(rules, clause, rule)
    assert finding.redline is None and why in finding.withheld


@pytest.mark.parametrize(
    ("recipe", "why"),
    [
        ({"sentence": "{us} {shall} pay {them} a fee for each dog."}, "against our side"),
        ({"replace": "dogs"}, "did not cure"),
        ({"sentence": "{us} may keep the {Animals}."}, "no term such as Animals"),
    ],
)
def test_wording_is_read_back(write_pack, recipe, why):
    rules = load_rules([write_pack(match="<shall-not> .. {(dog|dogs)}", redline=recipe)])
    finding = found(rules, "The Customer shall not keep a dog.", "acme.pets")
    assert finding.redline is None and why in finding.withheld


def test_no_built_in_wording_reads_as_against_our_side(rules):
    parties = Parties(client=Party(names=["Alder"]), counterparty=Party(names=["Birch"]))
    voice, names = Voice('"Products" and "Premises"'), {"us": "Alder", "them": "Birch"}
    against = {}
    for rule in (rule for rule in rules.rules if rule.redline):
        old, recipe = rule.fires[0], rule.redline
        proviso = (
            f", {voice.fill(recipe.proviso, names.get, opens=False)}" if recipe.proviso else ""
        )
        new = f"{old[:-1]}{proviso}. {voice.fill(recipe.sentence or '', names.get)}"
        against[rule.id] = [rider.words for rider in compare_wording(old, new, parties).riders]
    assert len(against) > 150 and {id: words for id, words in against.items() if words} == {}


@pytest.mark.parametrize(
    ("rest", "opening"),
    [
        ("", "Notwithstanding the foregoing,"),
        (" Customer keeps no copies.", "Notwithstanding anything to the contrary herein,"),
    ],
)
def test_new_words_also_override_the_rest_of_their_paragraph(rules, rest, opening):
    clause = "Harrow may increase the fees at any time." + rest
    assert opening in redlined(rules, clause, "uncapped-price-rise")


@pytest.mark.parametrize(
    ("rule", "clause", "why"),
    [
        (
            "one-way-indemnity",
            'The Customer shall indemnify Harrow against all Losses. "Losses" are costs and fines.',
            "defined term Losses",
        ),
        (
            "uncapped-price-rise",
            "Notwithstanding anything else here, Harrow may increase the fees at any time.",
            "might override",
        ),
        (
            "uncapped-price-rise",
            "Harrow may increase the fees at any time.\n\n3. Review. Harrow may raise the fees.",
            "another sentence too",
        ),
        (
            "one-way-indemnity",
            "The Customer shall indemnify Harrow against all claims. Harrow shall give prompt "
            "notice by post. The Customer shall conduct the defense of any such claim.",
            "refers to it",
        ),
        (
            "short-payment-term",
            "The Customer shall pay within ten days of the invoice date, by electronic transfer."
            + "\n\n3. Notices. Notices go by post to the address that is given above." * 4
            + "\n\nSchedule. Settlement: ten days from the invoice date, by electronic transfer.",
            "stands elsewhere",
        ),
        (
            "best-efforts",
            "The Customer shall use best efforts to promote the services.\n\nAnnex. Best efforts "
            "are required of the Customer.",
            "another clause",
        ),
    ],
)
def test_no_change_is_tracked_that_the_rest_of_the_contract_would_spoil(rules, rule, clause, why):
    finding = found(rules, clause, rule)
    assert finding.redline is None and why in finding.withheld


def test_unproven_wording_is_suggested_in_the_comment(rules):
    clause = "Harrow is not responsible for the acts of its subcontractors."
    finding = found(rules, clause, "not-liable-for-subcontractors")
    assert finding.redline is None
    assert "Harrow shall be responsible for the acts and omissions of Harrow's" in finding.proposal


@pytest.mark.parametrize(("tracked", "is_made"), [(None, True), (True, True), (False, False)])
def test_a_pack_of_ones_own_is_tracked_unless_it_says_not(write_pack, tracked, is_made):
    recipe = {"sentence": "{us} may keep a cat.", "tracked": tracked}
    rules = load_rules([write_pack(match="<shall-not> .. (dog|dogs)", redline=recipe)])
    finding = found(rules, "The Customer shall not keep a dog.", "acme.pets")
    assert (bool(finding.redline), bool(finding.proposal)) == (is_made, not is_made)


@pytest.mark.parametrize("side", ["Pell", "customer"])
def test_a_guessed_role_gets_no_redline_and_no_wording(rules, side):
    opening = OPENING.replace('the "Customer"', '"Pell"').replace("the Customer", "Pell")
    clause = "Pell shall pay Harrow monthly. Late sums bear interest at 2% per month."
    finding = found(rules, clause, "high-late-interest", side, opening)
    assert (finding.redline, finding.proposal) == (None, None) and "our role" in finding.withheld


def test_struck_words_keep_the_contracts_noun(rules):
    clause = "The Customer shall use its best endeavours to promote the services."
    assert "its commercially reasonable endeavours to" in redlined(rules, clause, "best-efforts")


def test_the_start_of_a_longer_name_is_no_name():
    voice = Voice("The Alder Capital Parties and Birch agree. Birch pays Alder Capital Fund.")
    assert voice.is_a_name("Birch") and not voice.is_a_name("the Alder Capital")
