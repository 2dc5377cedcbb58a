"""What must and must not move a reading, topic by topic."""

from functools import cache

import pytest

from benchmarks.clauses import PROBES, read_probe
from playbook_legal.clauses import read_all, read_terms, topics
from playbook_legal.files import read_jsonl

SETS = sorted(PROBES.glob("extra-*.jsonl"))


def load(paths):
    return [probe for path in paths for _, probe in read_jsonl(path)]


@cache
def readable():
    return [probe for probe in load(SETS) if probe["terms"] and read_probe(probe) == probe["terms"]]


def values(text, topic):
    return {name: term.value for name, term in read_terms(text, topic).items()}


def test_every_named_value_is_read_from_some_probe():
    read = {(p["topic"], *term) for p in readable() for term in p["terms"].items()}
    declared = {
        (topic, name, value)
        for topic in {probe["topic"] for probe in load(SETS)}
        for name, spec in topics()[topic].terms.items()
        for value in spec.values
    }
    assert declared - read == set()


@pytest.mark.parametrize(
    "undoing",
    ["{} The foregoing is void.", "{} The foregoing shall not apply.", "Note to draft: {}"],
)
def test_undone_wording_never_keeps_its_terms(undoing):
    changed = [probe | {"text": undoing.format(probe["text"])} for probe in readable()]
    assert [probe["text"] for probe in changed if read_probe(probe) == probe["terms"]] == []


@pytest.mark.parametrize(
    "form", ["12.3 {}", "**4.1 General Terms.** {}", "{} Headings are for reference only."]
)
def test_a_change_of_form_keeps_the_terms(form):
    changed = [probe | {"text": form.format(probe["text"])} for probe in readable()]
    assert [probe["text"] for probe in changed if read_probe(probe) != probe["terms"]] == []


@pytest.mark.parametrize(
    ("topic", "text"),
    [
        ("data_deletion", "{provider} shall delete all data within 30 days after termination."),
        (
            "subprocessors",
            "{provider} shall not engage a subprocessor without {customer}'s consent.",
        ),
        ("subprocessors", "{provider} shall notify {customer} before engaging a subprocessor."),
        ("warranty_period", "{provider} warrants the Goods against defects for two years."),
        ("late_interest", "{customer} shall pay interest of 1% a month on overdue sums."),
        ("late_interest", "Any sum that {customer} does not pay bears interest at 9% a year."),
        ("risk_of_loss", "Risk of loss passes to {customer} on delivery."),
        ("non_solicit", "{employee} shall not solicit clients for a year after termination."),
        ("severance", "{employer} shall pay {employee} severance of six months' salary."),
        ("security_deposit", "{tenant} shall pay {landlord} a deposit of two months' rent."),
        ("subletting", "{tenant} may sublet without {landlord}'s consent."),
        ("prepayment", "{borrower} may prepay the Loan without premium."),
        ("cross_default", "It is an Event of Default if {borrower} defaults on debt over $5,000."),
        ("exclusivity", "{licensor} grants {licensee} an exclusive license."),
        ("royalty", "{licensee} shall pay {licensor} a royalty of 5% of Net Sales."),
        ("indemnity_cap", "{seller}'s liability for its representations is capped at $900,000."),
    ],
)
def test_the_other_party_cannot_settle_a_term(topic, text):
    first, second = topics()[topic].roles
    names = {first: "Alder", second: "Birch"}
    assert read_terms(text.format(**names), topic, names)
    assert read_terms(text.format(**{first: "Birch", second: "Alder"}), topic, names) == {}


@pytest.mark.parametrize(
    ("share", "rate"),
    [
        ("one-twentieth", "5%"),
        ("two fifths", "40%"),
        ("350 basis points", "3.5%"),
        ("six cents on every dollar", "6%"),
        ("$7 for every $200", "3.5%"),
    ],
)
def test_a_share_is_read_in_any_spelling(share, rate):
    text = f"Licensee shall pay a royalty of {share} of Net Sales."
    assert values(text, "royalty") == {"rate": rate}


@pytest.mark.parametrize(
    ("proviso", "terms"),
    [
        ("payments stop after the fourth month", {"pay": "4 months"}),
        ("nothing is payable", {"pay": "none"}),
        ("health cover lasts 18 months", {"pay": "12 months"}),
        ("the Company may hold back 3 months", {}),
    ],
)
def test_a_proviso_changes_clouds_or_leaves_the_figure(proviso, terms):
    text = f"Executive gets a year's salary if dismissed without Cause; provided that {proviso}."
    assert values(text, "severance") == terms


@pytest.mark.parametrize("topic", ["uptime", "incident_notice", "price_increase", "survival"])
def test_another_subject_gives_no_term_on_these_topics(topic):
    others = {probe["topic"] for probe in load(SETS)} - {"late_interest", "warranty_period"}
    probes = load(sorted(PROBES.glob("core-[0-9].jsonl")))
    short = [p for p in probes if p["topic"] == topic and p["style"] not in ("long", "distractor")]
    assert short
    assert [p["text"] for p in short if others & read_all(p["text"], p["parties"]).keys()] == []
