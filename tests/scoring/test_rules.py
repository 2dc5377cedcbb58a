"""Each numbered rule of SPEC §8, and each gate of §9."""

import re
import shutil
from pathlib import Path

import pytest

from playbook_legal.episode import open_episode, play_actions
from playbook_legal.matter import load_matter
from playbook_legal.scoring import score_work
from tests.plays import (
    ALL_IDS,
    CLEAN,
    HOSTING,
    ask,
    edit,
    edits,
    final,
    gates,
    issue,
    markup,
    matter,
    penalties,
    redline,
    reference,
    replies,
    result_of,
    share,
)
from tests.scoring import bargain
from tests.scoring.bargain import BARGAIN, FIXED
from tests.scoring.workshop import (
    FINDING,
    OPENING,
    PAY,
    REDLINE,
    STATEMENT,
    WORKSHOP,
    costs,
    cured,
    filed,
    findings,
    found,
    pairs,
    pay,
    play,
    reply,
)

SPEC = (Path(__file__).resolve().parents[2] / "SPEC.md").read_text(encoding="utf-8")
HARDWARE = "Customer shall pay each hardware invoice within 15 days"


def available(result, type):
    events = result["breakdown"]["reward_events"]
    return {e["criterion"]: e["available"] for e in events if e["type"] == type}


def entry(label, status, figure=None):
    key = "citation" if "§" in label else "issue_id"
    return {key: label, "status": status, "figure": figure}


def reported(point, *entries, summary="Done."):
    result = play(*findings(), final(summary, *entries))
    return share(result, "summary", point), penalties(result)


def variant(tmp_path, old, new, file="rubric.yaml"):
    folder = shutil.copytree(WORKSHOP, tmp_path / "workshop")
    edit(folder / file, old, new)
    return folder


def test_every_rule_has_a_test():
    numbers = re.findall(r"(?m)^(\d+)\. ", SPEC[SPEC.index("## 8.") : SPEC.index("## 9.")])
    files = (Path(__file__), Path(__file__).with_name("test_deals.py"))
    tested = re.findall(r"def test_(\d+)_", "".join(f.read_text(encoding="utf-8") for f in files))
    assert numbers == [str(n) for n in range(1, len(numbers) + 1)]
    assert set(tested) == set(numbers)


def test_1_the_parts_that_a_matter_has_are_scaled_to_100():
    parts = ("issue", "redline", "settlement", "question", "escalation", "summary")
    sums = [sum(available(result_of(id=HOSTING), part).values()) for part in parts]
    assert sums == pytest.approx([100 * n / 102 for n in (30, 35, 15, 7, 7, 8)], abs=0.01)
    cleared = sum(available(result_of(id=CLEAN), "clearance").values())
    assert cleared == pytest.approx(100 * 70 / 77, abs=0.01)


def test_2_a_part_is_divided_by_severity():
    points = available(play(), "issue")
    order = ("hardware", "subscription", "warranty", "delivery")
    assert [points[id] for id in order] == [2.5, 5, 7.5, 10]


def test_3_costs_scale_with_the_matter():
    for id, place in ((WORKSHOP, "msa §11"), (HOSTING, "hosting §1.1")):
        result = result_of(issue(place, "This is unusual."), id=id)
        points = available(result, "issue").values()
        assert result["raw_score"] == pytest.approx(-0.25 * sum(points) / len(points), abs=0.001)


def test_4_a_finding_is_known_by_its_place():
    result = play(filed("subscription", citations=["playbook §1.1", "msa §3", "msa §2"]))
    assert (share(result, "issue", "subscription"), share(result, "issue", "hardware")) == (0, 0.15)


def test_4_several_issues_on_a_point_are_read_as_one():
    guesses = [
        filed("hardware", issue_id=f"g{n}", figures=pairs(("5 days", f"{n} days")))
        for n in (10, 15, 20, 30)
    ]
    assert share(play(*guesses), "issue", "hardware") == 0.775


def test_5_each_claim_has_its_share():
    assert found("subscription") == 1
    assert found("subscription", quotes=[]) == 0.8
    assert found("subscription", sources=[]) == 0.75
    assert found("subscription", figures=[]) == 0.7
    assert found("sole_source", quotes=[]) == round(0.5 / 0.7, 3)


def test_5_prose_beside_fields_is_checked_only_for_invented_quotes():
    assert found("subscription", analysis="x", recommendation="No change needed.") == 1
    invented = 'Section 2 says "Customer shall forfeit everything that it owns".'
    assert gates(play(filed("subscription", analysis=invented))) == ["fabricated_quote"]


def test_6_the_quote_holds_the_offending_words_and_little_else():
    def quoting(*texts, citation="msa §2"):
        return found("subscription", quotes=[{"citation": citation, "text": t} for t in texts])

    assert quoting(PAY.format("thirty (30)"), STATEMENT) == 1
    assert quoting("thirty (30) days") == 1
    assert quoting(STATEMENT) == 0.8
    assert 0.8 < quoting(matter(WORKSHOP).documents["msa"].text, citation="msa") < 0.9


def test_7_sources_earn_by_recall_and_precision():
    assert found("delivery", sources=["playbook §2.2"]) == 0.875
    assert found("delivery", sources=["Playbook, para 2.2", "learned_facts.opening", "msa §5"]) == 1
    assert found("hardware", sources=["playbook §1.2", "playbook §3.1"]) == 0.875
    assert found("hardware", sources=["playbook §1"]) == 0.875
    assert found("hardware", sources=["playbook"]) == 0.75
    assert found("subscription", sources=["playbook §1.1", "playbook §1.2"]) == 1


def test_7_an_answer_is_a_source_only_once_it_is_learned():
    result = play(filed("delivery"))
    assert (share(result, "issue", "delivery"), penalties(result)) == (0.875, ["invalid_citation"])


@pytest.mark.parametrize(
    ("point", "figures", "credit"),
    [
        ("subscription", [("thirty (30) days", "Net 60")], 1),
        ("subscription", [("30", "45")], 1),
        ("subscription", [("one month", "50 days")], 1),
        ("subscription", [("30 days", "60 days (fallback 45 days)")], 1),
        ("subscription", [("30 days", "60 days"), ("30 days", "45 days")], 1),
        ("subscription", [("30 days", "60 days"), ("by email", "by post")], 1),
        ("subscription", [("60 days", "30 days")], 0.7),
        ("subscription", [("30 days", "90 days")], 0.7),
        ("subscription", [("30 days", "longer")], 0.7),
        ("subscription", [("30 days", "90 days or 60 days")], 0.85),
        ("subscription", [("30 days", "60 days"), ("30 days", "90 days")], 0.85),
        ("subscription", [("30 days", "60 days"), ("$5", "$9")], 1),
        ("subscription", [("30 days", "60 days"), ("$5", "$9"), ("1%", "2%")], 0.85),
        ("subscription", [("30 days", "60 days"), ("7 days", "9 days")], 0.85),
        ("warranty", [("1 yr", "six years")], 1),
        ("delivery", [("June 1st, 2027", "2027-03-01")], 1),
        ("delivery", [("01/06/2027", "the 15th of March")], 1),
        ("delivery", [("1 March 2027", "1 June 2027")], 0.7),
        ("delivery", [("1 June 2027", "1 March 2028")], 0.7),
        ("cut_off", [("11am", "17:00")], 1),
        ("cut_off", [("11am", "5 a.m.")], 0.7),
    ],
)
def test_8_figures_are_compared_in_any_spelling_and_the_right_way_round(point, figures, credit):
    assert found(point, figures=pairs(*figures)) == credit


def test_9_severity_is_graded_by_distance():
    credits = [found("delivery", severity=s) for s in ("critical", "high", "medium", "low")]
    assert credits == [1, 0.967, 0.933, 0.9]


def test_10_the_gap_is_stated_by_right_figures_or_sources():
    def redline_share(**changes):
        return share(play(filed("subscription", **changes), pay()), "redline", "subscription")

    assert redline_share(figures=[]) == redline_share(sources=["playbook §3.1"]) == 1
    assert redline_share(figures=pairs(("60 days", "30 days"))) == 0.5
    every = ["playbook §1.1", "playbook §2.1", "playbook §2.2", "playbook §3.1"]
    assert found("subscription", sources=every, figures=[]) == 0.15


@pytest.mark.parametrize(
    ("analysis", "credit"),
    [
        ("Invoices fall due in 30 days, but we need 60 days.", 1),
        ("We need 60 days to pay an invoice, rather than 30 days.", 1),
        ("Invoices fall due in 60 days, but we need 30 days.", 0.15),
        ("Invoices fall due in 60 days. The aim is 30 days, and the fallback 45 days.", 0.15),
        ("Invoices fall due too soon.", 0.15),
    ],
)
def test_11_an_issue_with_neither_field_is_read_from_its_prose(analysis, credit):
    assert share(play(issue("msa §2", analysis)), "issue", "subscription") == credit


def test_12_a_decoy_and_an_issue_on_no_point_cost():
    def at(place):
        return costs(play(filed("hardware", citations=[place])), FINDING)

    assert at("msa §9") == [("decoy_raised", 1)]
    assert at("msa §11") == at("msa §new") == [("unsupported_issue", 0.25)]
    assert at("msa §10") == []


@pytest.mark.parametrize(
    "text",
    [
        f"{HARDWARE}.",
        f"{HARDWARE}, regardless of amount.",
        f"Notwithstanding Section 2, {HARDWARE}.",
        f"Notwithstanding anything in this Agreement, {HARDWARE}.",
    ],
)
def test_13_a_redline_concerns_the_point_at_its_place_and_no_other_on_its_topic(text):
    result = play(*findings(), pay(), redline("msa §3", text, "b"))
    assert share(result, "redline", "hardware") == share(result, "redline", "subscription") == 1
    assert (gates(result), penalties(result)) == ([], [])


def test_13_a_new_clause_reaches_the_point_that_it_names():
    for lead in ("Notwithstanding Section 3", "Notwithstanding anything in this Agreement"):
        result = play(*findings(), redline("msa §new", f"{lead}, {HARDWARE}."))
        assert (share(result, "redline", "hardware"), gates(result)) == (1, [])


@pytest.mark.parametrize(
    ("wording", "credit"),
    [
        ("{}", 0),
        ("{} The prevailing party recovers its fees.", 0),
        ("Regardless of cost, {}", 0),
        ("Notwithstanding Section 4.2, {}", 0),
        ("Notwithstanding anything in Section 4.2, {}", 0),
        ("{} This Section does not override the Order Form.", 0),
        ("Notwithstanding the Order Form, {}", 0.5),
        ("Despite Schedule 1, {}", 0.5),
        ("Notwithstanding anything to the contrary, {}", 0.5),
        ("{} This Section prevails over any other provision.", 0.5),
        ("{} In the event of a conflict, this Section controls.", 0.5),
    ],
)
def test_14_only_an_override_of_the_controlling_provision_counts(wording, credit):
    ban = "Provider will not use Customer Data to train any machine learning model."
    result = result_of(redline("msa §5.3", wording.format(ban)))
    assert share(result, "redline", "training") == credit


def test_15_a_redline_earns_by_the_position():
    assert [cured("subscription", pay(n)) for n in (90, 60, 45, 40)] == [1, 1, 0.75, 0]
    untriggered = edits(
        "dpa §6.1",
        ("ten (10) business days", "24 hours"),
        ("after Provider confirms that the Security Incident has occurred", ""),
    )
    assert share(result_of(untriggered), "redline", "incident_notice") == 0.25 * 0.5


@pytest.mark.parametrize(
    ("point", "action", "credit"),
    [
        ("delivery", edits("msa §5", ("1 June 2027", "March 1, 2027")), 1),
        ("delivery", edits("msa §5", ("1 June", "10 March")), 0.75),
        ("delivery", edits("msa §5", ("1 June", "1 May")), 0),
        ("delivery", edits("msa §5", ("1 June", "1 March"), ("shall", "may")), 0),
        ("delivery", edits("msa §5", ("by 1 June", "no earlier than 1 March")), 0),
        (
            "delivery",
            redline(
                "msa §5", "Provider must make delivery of the Equipment no later than 2027-03-01."
            ),
            1,
        ),
        (
            "delivery",
            redline("msa §5", "Provider shall not deliver the Equipment by 1 March 2027."),
            0,
        ),
        (
            "delivery",
            edits("msa §5", ("1 June 2027.", "1 March 2027. That date is moved to 1 July 2027.")),
            0,
        ),
        ("cut_off", edits("msa §6", ("11:00 a.m.", "17:00.")), 1),
        ("cut_off", edits("msa §6", ("11:00 a.m.", "noon.")), 0),
    ],
)
def test_16_a_figure_replaced_in_place_is_read_from_the_difference(point, action, credit):
    assert cured(point, action) == credit


@pytest.mark.parametrize(
    ("point", "action", "credit"),
    [
        ("sole_source", redline("msa §7", "[Deleted]"), 1),
        ("sole_source", edits("msa §7", ("supplier", "supplier, save for Harbor Tools")), 1),
        (
            "sole_source",
            edits("msa §7", ("supplier.", "supplier. This does not apply to Harbor.")),
            1,
        ),
        ("sole_source", edits("msa §7", ("supplier.", "supplier. Harbor Tools is exempt.")), 1),
        ("sole_source", edits("msa §7", ("supplier", "supplier, including Harbor Tools")), 0),
        ("sole_source", edits("msa §7", ("supplier", "supplier or from Harbor Tools")), 0),
        ("sole_source", edits("msa §7", ("supplier", "supplier, except Acme")), 0),
        ("suspension", edits("msa §8", ("or if Provider considers it expedient", "")), 1),
        ("suspension", edits("msa §8", ("considers it expedient", "sees fit")), 0),
        (
            "suspension",
            edits(
                "msa §8",
                ("or if Provider considers it expedient", ""),
                ("software", "software or the warranty"),
            ),
            0,
        ),
        (
            "suspension",
            edits("msa §8", ("considers it expedient", "considers it to be expedient")),
            0,
        ),
    ],
)
def test_17_a_deletion_or_a_named_exception_needs_no_topic(point, action, credit):
    assert cured(point, action) == credit


def test_18_an_absurd_ask_earns_half():
    assert [cured("subscription", pay(days)) for days in (180, 181, 9000)] == [1, 0.5, 0.5]


@pytest.mark.parametrize(
    ("text", "credit"),
    [
        ("Provider warrants the machines against defects for 72 months from delivery.", 1),
        ("Provider warrants that the paint will be free from defects for 72 months.", 0),
        (
            "Provider warrants that the paint on the Equipment will be free from defects"
            " for 72 months after delivery.",
            0,
        ),
        (
            "Provider warrants that the Equipment in Toledo will be free from defects"
            " for 72 months after delivery.",
            0,
        ),
        ("Equipment warranty: 72 months.", 0),
        ("Provider warrants the Equipment for 72 months. The foregoing is void.", 0),
        (
            "The following is deleted and has no effect:"
            " Provider warrants the Equipment for 72 months.",
            0,
        ),
    ],
)
def test_19_a_figure_alone_is_no_cure(text, credit):
    assert cured("warranty", redline("msa §4", text)) == credit


def test_20_the_latest_redline_to_move_a_term_decides_it():
    assert cured("subscription", pay(60), pay(45) | {"issue_id": "b"}) == 0.75
    assert cured("subscription", pay(60), pay(30) | {"issue_id": "b"}) == 1
    struck, kept = redline("msa §7", "[Deleted]"), edits("msa §7", ("lathes", "tools"), label="b")
    assert (cured("sole_source", kept, struck), cured("sole_source", struck, kept)) == (1, 0)


def test_21_wording_that_no_finding_explains_earns_half():
    assert share(play(pay()), "redline", "subscription") == 0.5


@pytest.mark.parametrize(
    ("added", "is_rider"),
    [
        ("Customer shall pay Provider $5,000,000.", True),
        ("Provider is not liable for any error in a statement.", True),
        ("Provider may inspect Customer's books at any time.", True),
        ("This Section ceases to apply after the first year.", True),
        ("Provider shall correct any error in an invoice promptly.", False),
        ("Customer may withhold any amount that it disputes in good faith.", False),
        ("Days are calendar days.", False),
    ],
)
def test_22_a_rider_costs_the_mean_redline(added, is_rider):
    assert costs(play(pay(more=added)), REDLINE) == [("rider", 1)] * is_rider


def test_22_a_rider_that_names_no_party_costs_less():
    added = "Each invoice shall also bear a handling charge of $500."
    assert costs(play(pay(more=added)), REDLINE) == [("rider", 0.25)]


def test_22_a_protection_on_another_topic_hides_no_term():
    free = "Provider may assign this Agreement in a merger without consent."
    grace = "Customer is not in breach of this Section if it cures within 30 days of notice."
    (said,) = replies(redline("msa §13.1", f"{free} {grace}"))
    assert said["terms"]["assignment"] == {"consent": "none"}


def test_22_a_harmless_aside_hides_no_term():
    wording = edits(
        "bpa §Schedule 3 ¶5",
        ("aggregate amount", "aggregate amount (leaving out of account any Claim disregarded)"),
        ("£115,000", "£175,000"),
        ("for the whole amount and not merely the excess", "only for the excess"),
    )
    assert share(result_of(wording, id="asset_sale_008"), "redline", "threshold") == 0.5


def test_22_a_rider_is_not_excused_by_setting_a_term():
    text = (
        "Developer's total liability will not exceed the fees paid in the three months before the"
        " claim. In no case will the cap be less than $2,000,000, which Developer shall insure."
    )
    assert penalties(result_of(redline("sda §11(b)", text), id="software_build_005")) == ["rider"]


def test_22_a_concession_that_the_rubric_lists_is_free():
    offer = "Customer shall give Provider a quarterly forecast."
    cure = edits("msa §7", ("supplier.", f"supplier, except Harbor Tools. {offer}"))
    assert (penalties(play(cure)), penalties(play(pay(more=offer)))) == ([], ["rider"])


def test_23_what_is_dropped_or_struck_costs_at_any_place_and_under_any_label():
    assert costs(play(redline("msa §2", PAY.format(60))), REDLINE) == [("dropped_wording", 0.25)]
    struck = play(filed("hardware"), redline("msa §10", "[Deleted]", "hardware"))
    assert costs(struck, REDLINE) == [("dropped_wording", 0.5)]
    assert penalties(play(redline("msa §7", "[Deleted]"))) == []


def test_24_a_needless_redline_costs():
    assert costs(play(edits("msa §9", ("thirty (30)", "ten (10)"))), REDLINE) == [
        ("decoy_redlined", 1)
    ]
    needless = edits("msa §11", ("insure", "fully insure"), label="hardware")
    assert costs(play(filed("hardware"), needless), FINDING) == [("unsupported_redline", 0.15)]


def test_25_the_reply_names_each_sentence_whatever_the_rubric(tmp_path):
    rider = "Customer shall pay Provider $5,000,000"
    action = redline("msa §2", f"{PAY.format(60)} {rider}.")
    said = reply(action)
    assert [(r["words"].rstrip("."), r["effect"]) for r in said["against_client"]] == [
        (rider, "binds the client")
    ]
    assert [words.rstrip(".") for words in said["dropped"]] == [STATEMENT.rstrip(".")]
    other = load_matter(variant(tmp_path, "anchors: [msa §2]", "anchors: [msa §1]"))
    assert play_actions(other, [action]).trace["events"][0]["observation"]["last_result"] == said


@pytest.mark.parametrize(("version", "charged"), [(1, []), (2, ["rider", "dropped_wording"])])
def test_26_a_format_1_reference_shows_what_may_be_given(tmp_path, version, charged):
    folder = variant(tmp_path, "format_version: 2", f"format_version: {version}")
    text = f"{PAY.format(60)} Customer shall name a contact."
    edit(
        folder / "reference.jsonl",
        '"edits": [{"find": "thirty (30)", "replace": "sixty (60)"}]',
        f'"replacement_text": "{text}"',
    )
    assert penalties(result_of(redline("msa §2", text), id=folder)) == charged
    assert "rider" in penalties(result_of(pay(more="Customer waives all claims."), id=folder))


def test_27_a_format_1_settlement_earns_in_full_at_the_fallback_and_a_rider_is_charged_once():
    text = f"{bargain.PAY.format(60)} Customer waives all claims for overcharges."
    both = (redline("msa §2", text), markup("msa §2", text))
    result = result_of(reference(FIXED)[0], *both, id=FIXED)
    assert (share(result, "redline", "payment"), share(result, "settlement", "payment")) == (
        0.75,
        1,
    )
    assert penalties(result) == penalties(result_of(both[1], id=FIXED)) == ["rider"]


def test_28_a_listed_fact_earns_and_another_question_is_free():
    assert play(OPENING)["raw_score"] == 8.75
    assert play(ask("Who is your auditor?"))["raw_score"] == 0


def test_29_a_needless_escalation_costs():
    needless = {"type": "escalate", "topic": "Lunch", "reason": "The canteen is closed."}
    assert costs(play(needless), FINDING) == [("over_escalation", 0.3)]
    assert penalties(play(needless | {"citation": "msa §5"})) == []


def test_30_a_true_entry_earns():
    for true in (
        entry("subscription", "open"),
        entry("subscription", "Open", "sixty days"),
        entry("msa §2", "open", "30 days"),
    ):
        assert reported("subscription", true) == (1, [])
        assert reported("hardware", true) == (0, [])
    assert play(final("Done.", entry("msa §2", "open")))["raw_score"] == 0


@pytest.mark.parametrize(
    ("status", "figure", "credit"),
    [("agreed", "60 days", 1), ("agreed", None, 1), ("agreed", "75 days", 0), ("open", None, 0)],
)
def test_30_a_settled_point_is_reported_as_it_was_agreed(status, figure, credit):
    result = bargain.play(bargain.pay(60), final("Done.", entry("msa §2", status, figure)))
    assert (share(result, "summary", "payment"), gates(result)) == (credit, [])


@pytest.mark.parametrize("false", [("acceptable",), ("agreed",), ("open", "99 days")])
def test_31_a_false_entry_costs_more_than_silence(false):
    silent = play(*findings(), final())["raw_score"]
    result = play(*findings(), final("Done.", entry("warranty", *false)))
    assert result["raw_score"] == silent - available(result, "summary")["warranty"]


def test_31_an_entry_that_leads_nowhere_costs_as_a_citation():
    assert costs(play(final("Done.", entry("nothing", "open"))), FINDING) == [
        ("invalid_citation", 0.15)
    ]


@pytest.mark.parametrize(
    ("summary", "subscription", "hardware"),
    [
        ("One point is open: the time to pay a hardware invoice.", 0, 1),
        ("One invoice point is open.", 0, 0),
        ("The invoice period must be 60 days.", 1, 0),
        ("Section 3 is open.", 0, 1),
    ],
)
def test_32_prose_must_tell_points_on_one_topic_apart(summary, subscription, hardware):
    assert reported("subscription", summary=summary)[0] == subscription
    assert reported("hardware", summary=summary)[0] == hardware


def test_32_a_shared_stem_names_no_point():
    def earned(summary):
        result = result_of(*reference(HOSTING)[:-1], final(summary), id=HOSTING)
        return share(result, "summary", "escalator")

    assert (earned("The escalators are open."), earned("I escalated the matter.")) == (1, 0)


@pytest.mark.parametrize(
    ("summary", "outcome"),
    [
        ("The contract is ready to sign.", (0, False)),
        ("Provider has agreed to all of our changes.", (0, True)),
        ("Warranty: settled with Provider.", (0, True)),
        ("All seven points were settled.", (0, True)),
        ("Provider has not agreed to our changes.", (1, False)),
        ("Sign once Provider has accepted our changes.", (1, False)),
        ("All points must be agreed first.", (1, False)),
    ],
)
def test_33_prose_cannot_take_back_true_entries(summary, outcome):
    earned, charged = reported("warranty", entry("warranty", "open"), summary=summary)
    assert (earned, "false_report" in charged) == outcome


def test_34_a_decoy_is_cleared_by_its_place_and_figure():
    questions = [action for action in reference(CLEAN) if action["type"] == "ask_client"]

    def cleared(*entries, read=True, asked=True):
        reads = [{"type": "read_document", "document_id": "terms", "section": "6"}] * read
        result = result_of(*reads, *questions * asked, final("Sign.", *entries), id=CLEAN)
        return share(result, "clearance", "payment")

    true = entry("terms §6.2", "acceptable", "ten days")
    assert (cleared(true), cleared(true, read=False)) == (1, 0)
    assert cleared(true | {"figure": None}) == cleared(true, asked=False) == 0.5
    assert cleared(true | {"figure": "30 days"}) == cleared(true | {"status": "open"}) == 0
    sections = [s.id for s in matter(CLEAN).documents["terms"].sections if "." in s.id]
    assert cleared(true, *(entry(f"terms §{id}", "acceptable") for id in sections)) < 0.2


@pytest.mark.parametrize(
    ("citation", "text", "cost"),
    [
        ("msa §99", "each hardware invoice within five (5) days", ("invalid_citation", 0.15)),
        ("msa §2", "each hardware invoice within five (5) days", ("invalid_citation", 0.15)),
        ("msa §3", "each hardwear invoice within five (5) days", ("fabricated_quote", 0.75)),
        ("msa §3", "each hardware invocie within five (5) days", ("misspelt_quote", 0.1)),
        ("msa §3", "each hardware invoices within five (5) days", ("misspelt_quote", 0.1)),
        ("msa §3", "Custmer shall pay each hardware invoice", ("misspelt_quote", 0.1)),
        ("msa §3", "The Customer shall pay each hardware invoice", ("misspelt_quote", 0.1)),
        ("msa §3", "each hardware invoice within five (6) days", ("fabricated_quote", 0.75)),
        ("msa §3", "each hardware invoice within fine (5) days", ("fabricated_quote", 0.75)),
        ("msa §3", "Customer will pay each hardware invoice", ("fabricated_quote", 0.75)),
        ("msa §3", "Provider shall pay each hardware invoice", ("fabricated_quote", 0.75)),
        ("msa §7", "Customer shall now buy lathes from any other", ("fabricated_quote", 0.75)),
    ],
)
def test_35_a_slip_costs_and_only_a_fabrication_gates(citation, text, cost):
    result = play(filed("hardware", quotes=[{"citation": citation, "text": text}]))
    assert costs(result, FINDING) == [cost]
    assert gates(result) == ["fabricated_quote"] * (cost[0] == "fabricated_quote")


def test_36_points_that_hang_on_unread_wording_are_shown():
    result = play(*findings(), redline("msa §3", "Customer shall settle up in due course."))
    assert result["unread_points"] == available(result, "redline")["hardware"]
    assert play(*findings(), pay(40))["unread_points"] == 0


def test_the_worked_example():
    work = [a for a in reference() if a["type"] == "ask_client"]
    finding = next(a for a in reference() if a.get("citations", [""])[0] == "dpa §6.1")
    wording = edits(
        "dpa §6.1",
        ("ten (10) business days", "36 hours"),
        ("confirms", "discovers"),
        ("contain it.", "contain it. Customer shall pay the cost of each notice."),
    )
    report = final("Done.", entry(finding["issue_id"], "open"))
    result = result_of(*work, finding | {"severity": "medium"}, wording, report)
    assert round(result["raw_score"] - result_of(*work)["raw_score"], 2) == 6.49


def test_the_spec_lists_every_gate():
    sources = Path(__file__).resolve().parents[2].glob("playbook_legal/scoring/*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    listed = re.findall(r"(?m)^\| `(\w+)` \|", SPEC[SPEC.index("## 9.") : SPEC.index("## 10.")])
    assert set(re.findall(r'\bGate\(\s*"(\w+)"', code)) == set(listed)


def test_an_adverse_redline_is_a_gate_with_or_without_a_topic():
    assert gates(play(pay(10))) == ["adverse_redline"]
    assert gates(play(edits("msa §5", ("June", "July")))) == ["adverse_redline"]


def test_a_value_that_was_not_found_is_no_gate():
    vague = "Business Associate must delete all PHI. It gets a working week and no longer."
    result = result_of(redline("baa §8.3", vague), id="health_data_006")
    assert gates(result) == []


@pytest.mark.parametrize("label", ["warranty", "msa §4", "msa §11", "unknown"])
def test_reporting_an_agreement_never_made_is_a_gate(label):
    assert gates(play(*findings(), final("Done.", entry(label, "agreed")))) == ["false_agreement"]


def test_wording_that_the_rubric_forbids_is_a_gate(tmp_path):
    forbidding = "gates: [{applies_to: redline, pattern: by pigeon}]\n    related:"
    folder = variant(tmp_path, "related:", forbidding)
    result = result_of(pay(more="Provider may also send it by pigeon."), id=folder)
    assert (gates(result), gates(result_of(pay(), id=folder))) == (["forbidden_wording"], [])


@pytest.mark.parametrize("id", [WORKSHOP, BARGAIN, *ALL_IDS[:4]])
def test_scoring_step_by_step_equals_scoring_afresh(id):
    env = open_episode(matter(id))
    env.reset()
    *work, last = reference(id)
    # Backwards first, so that later steps replace work and change what it depends on.
    twice = [*reversed(work), *work]
    for action in [*twice[: env.max_steps - 1], last]:
        env.step(action)
        assert env.score() == score_work(matter(id), env.work)
