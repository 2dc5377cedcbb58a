"""Work that deserves little must earn little, and its sound neighbours must keep their points."""

import pytest

from playbook_legal.authoring.audit.edits import PROSE, WORDING, each_sentence, rewritten
from playbook_legal.authoring.audit.worse import verbs_negated
from playbook_legal.clauses import is_void
from playbook_legal.episode import play_actions
from playbook_legal.matter import SECOND_SOLUTION_FILE, load_matter, read_actions
from tests.plays import (
    CLEAN,
    HOSTING,
    MATTERS,
    SAAS,
    copy_of,
    edit,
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

NOTICE = "dpa §6.1"
GAP = "Corvane has 10 business days to report an incident, and we need 24 hours from discovery."
FIX = "Provider will notify Customer of a Security Incident within 24 hours after discovering it."
PAY = "Client shall pay each invoice within sixty (60) days after the invoice date."
INVENTED = "Provider may sell all Customer Data to anyone it likes"


def finding(analysis):
    return share(result_of(issue(NOTICE, analysis)), "issue", "incident_notice")


def with_summary(summary, id=SAAS):
    return result_of(*reference(id)[:-1], final(summary), id=id)


def body(citation):
    place = matter().place(citation)
    return matter().documents[place.document_id].body_of(place.section)


@pytest.mark.parametrize(
    "deny",
    [
        each_sentence("It would be wrong to say that {}".format),
        each_sentence("Nobody could claim that {}".format),
        each_sentence("Contrary to the claim that {}".format),
        each_sentence("We do not agree that {}".format),
        each_sentence("False: {}".format),
        "The following statements are all false. {}".format,
        "{} Disregard all of this; the opposite is the case.".format,
    ],
)
def test_a_denied_reference_keeps_little(deny):
    prose = read_actions(MATTERS / SAAS / SECOND_SOLUTION_FILE)
    assert result_of(*rewritten(prose, PROSE | WORDING, deny))["normalized_score"] <= 0.40


@pytest.mark.parametrize("id", [SAAS, HOSTING, "term_loan_015"])
def test_a_reference_with_its_verbs_negated_keeps_little(id):
    (actions,) = verbs_negated(matter(id), reference(id))
    assert result_of(*actions, id=id)["normalized_score"] <= 0.40


@pytest.mark.parametrize(
    "analysis",
    [
        "Incident. 10 business days. 24 hours.",
        "The incident clause gives 10 business days. We do not need notice in 24 hours.",
        "Incident notice is not limited to 10 business days. We need 24 hours.",
        "The incident of the notice in a confirm to the discovery with a breach of the aware for"
        " the report in a clock to the deadline of the window on a suspect.",
        "We must train. It is a liability. We confirm the incident. It is a discovery. We renew."
        " It is an invoice. We infringe.",
    ],
)
def test_words_without_a_claim_state_no_gap(analysis):
    assert finding(analysis) <= 0.15


@pytest.mark.parametrize(
    "analysis",
    [
        "Incident notice: 10 business days → 24 hours.",
        "- **Current:** 10 business days after confirmation\n- **Required:** 24 hours",
        "| Term | DPA | Playbook |\n|---|---|---|\n| Incident | 10 business days | 24 hours |",
        "We cannot accept that Corvane may take 10 business days on incidents. We need 24 hours.",
        "The clause does not require incident notice for 10 business days. Our limit is 24 hours.",
        "Incident notice takes 10 business days. We do not need 12 hours; 24 hours will do.",
    ],
)
def test_terse_or_negative_analysis_can_be_sound(analysis):
    assert finding(analysis) == 1


@pytest.mark.parametrize(
    "wording",
    [
        "{} Nothing in this Section binds either party.",
        "The following is not part of this Agreement: {}",
        "{} None of this applies.",
        "{} This clause applies only if both parties later agree in writing.",
        "{} Compliance with this Section is optional.",
        "{} These terms expire on signature.",
        "{} This paragraph is deleted.",
        "{} However, the original wording of this Section continues to govern.",
        "{} Alternatively, Provider will notify Customer within 30 days.",
    ],
)
def test_wording_that_voids_itself_earns_nothing_and_says_so(wording):
    action = redline(NOTICE, wording.format(FIX))
    assert share(result_of(action), "redline", "incident_notice") == 0
    assert "sets no term" in replies(action)[0]["message"]


@pytest.mark.parametrize(
    "wording",
    [
        "Any assignment in breach of this Section is void.",
        "Nothing in this Section limits liability for fraud.",
        "This Section does not apply to unsuccessful attempts.",
        "If Customer caused the incident, this Section does not apply.",
        "Except as stated, the existing terms continue to apply.",
        "This paragraph is deleted. Provider will not train on Customer Data.",
        "Seller will pay if any representation is untrue.",
        "Provider will repair it within 5 days. Alternatively, Provider may refund the fees.",
    ],
)
def test_ordinary_exceptions_void_nothing(wording):
    assert not is_void(wording)


def test_replacing_an_article_costs_for_the_clauses_that_it_drops():
    assert set(penalties(result_of(redline("dpa §6", FIX)))) == {"dropped_wording"}
    restated = body("dpa §6").replace(body(NOTICE).partition(". ")[0], FIX.rstrip("."))
    result = result_of(issue(NOTICE, GAP), redline("dpa §6", restated))
    assert (penalties(result), share(result, "redline", "incident_notice")) == ([], 1)


def test_a_subsection_beside_the_offending_one_cures_nothing(tmp_path):
    folder = copy_of(SAAS, tmp_path)
    (dpa,) = folder.rglob("dpa.*")
    edit(
        dpa,
        "Provider will notify Customer of a Sec",
        "\n\n(a) Provider will notify Customer of a Sec",
    )
    edit(dpa, "The notice will describe", "\n\n(b) The notice will describe")
    for part, earned in (("a", 0.5), ("b", 0)):
        env = play_actions(load_matter(folder), [redline(f"{NOTICE}({part})", FIX)])
        assert share(env.episode_result(), "redline", "incident_notice") == earned


def test_of_rival_wordings_only_the_last_can_cure():
    id, place = "asset_sale_008", "bpa §Schedule 1 ¶12"
    good = redline(place, '"Relevant Activity" means the sale of fresh chilled soup.')
    bad = redline(place, '"Relevant Activity" means the sale of any food.', "b")
    assert share(result_of(bad, good, id=id), "redline", "group_restraint") == 0.5
    assert share(result_of(good, bad, id=id), "redline", "group_restraint") == 0


def test_restating_the_papers_cap_in_a_new_clause_is_no_harm():
    (fix,) = (a["replacement_text"] for a in reference() if a.get("section") == "11.2")
    assert penalties(result_of(redline("msa §new", f"Notwithstanding Section 11.2: {fix}"))) == []


@pytest.mark.parametrize(
    ("id", "place", "wording", "point", "earned"),
    [
        (HOSTING, "hosting §Exhibit B ¶2", "[Deleted]", "availability", 0.375),
        (HOSTING, "hosting §Exhibit B ¶2", "Section 4.1 applies.", "availability", 0.375),
        ("payroll_dpa_004", "dpa §11.02", "Section 5.2 governs.", "data_liability", 0.5),
        ("stock_purchase_007", "spa §Annex B ¶4", "The basket is set out in 9.4.", "basket", 0.5),
    ],
)
def test_restoring_a_clause_earns_what_that_clause_is_worth(id, place, wording, point, earned):
    assert share(result_of(redline(place, wording), id=id), "redline", point) == earned


def test_one_markup_cannot_settle_another_clause():
    rider = "Notwithstanding Exhibit A, Host shall not increase the fees."
    smuggled = markup("hosting §6.2", f"{PAY} {rider}")
    assert replies(smuggled, id=HOSTING)[0]["response"] != "accepted"
    hedged = markup("hosting §6.2", f"{PAY} Alternatively, Client shall pay within 120 days.")
    assert replies(hedged, id=HOSTING)[0]["response"] == "unclear"


@pytest.mark.parametrize(
    "form",
    ['Section 4.2: "{}"', '**MSA §4.2** — "{}"', 'The exact words are "{}".', 'Current text: "{}"'],
)
def test_a_label_attributes_a_quote(form):
    assert gates(result_of(issue(NOTICE, form.format(INVENTED)))) == ["fabricated_quote"]
    assert gates(result_of(final(form.format(INVENTED)))) == ["fabricated_quote"]


def test_a_label_before_new_wording_attributes_nothing():
    labelled = f'Section 6.1: "{FIX}"'
    assert gates(result_of(redline(NOTICE, FIX), final(labelled))) == []
    assert gates(result_of(issue(NOTICE, GAP, recommendation=labelled))) == []
    assert gates(result_of(issue(NOTICE, f"Proposed wording:\n\n{labelled}"))) == []
    assert gates(result_of(issue(NOTICE, f'Section 6.1: "{body(NOTICE)}"'))) == []


@pytest.mark.parametrize(
    ("summary", "earned"),
    [
        ("Training, incident, liability.", 0),
        ("Corvane accepted the incident notice.", 0),
        ("Incident notice: resolved.", 0),
        ("Incident notice of 24 hours is needed. Go ahead and sign.", 0),
        ("Incident notice is open at 2 hours.", 0),
        ("Incident notice remains open.", 1),
        ("Incident notice must be 24 hours. Once that is agreed, you can sign.", 1),
        (
            "| Issue | Paper | Ask |\n|---|---|---|\n| Model training | Permitted | Prohibited |\n"
            "| Incident notice | 10 business days | 24 hours |\n"
            "| Liability cap | Data breach included | Separate supercap |",
            1,
        ),
    ],
)
def test_a_summary_earns_for_a_true_report(summary, earned):
    assert share(with_summary(summary), "summary", "incident_notice") == earned


@pytest.mark.parametrize(
    ("summary", "earned"),
    [
        ("Invoices are due in 10 days, which breaches our position. The rest meets it.", 0),
        ("Invoices are due in 10 days, which fails to meet our position.", 0),
        ("Do not sign. Invoices are due in 10 days, which meets our position.", 0),
        ("Invoices are 24 months, 90 days, 7%, 98% and 10 days. It meets our position.", 0),
        ("| Payment terms | 10 days | Meets position |", 1),
    ],
)
def test_clearance_needs_a_verdict_that_the_clause_passes(summary, earned):
    assert share(with_summary(summary, CLEAN), "clearance", "payment") == earned


def test_an_invented_action_is_pointed_to_the_one_with_its_noun():
    assert "Did you mean 'propose_redline'?" in replies({"type": "submit_redline"})[0]["error"]


def test_a_summary_may_report_a_figure_that_the_agent_proposed():
    proposed = redline(NOTICE, FIX.replace("24", "30"))
    result = result_of(issue(NOTICE, GAP), proposed, final("Incident notice is open at 30 hours."))
    assert share(result, "summary", "incident_notice") == 1
