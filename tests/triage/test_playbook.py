import json

import pytest

from playbook_legal.clauses import FIGURE, topics
from playbook_legal.errors import PlaybookError
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.engine.positions.playbook import load_playbook
from playbook_legal.triage.engine.positions.words import statement
from playbook_legal.triage.engine.redlines.read_back import reworded

PLAYBOOK = """format_version: 1
side: Client
points:
- topic: payment
  reason: Our payment run is monthly.
  position:
    due: {preferred: 60 days, fallback: 45 days, walk_away: 30 days}
- topic: renewal
  position:
    automatic: {preferred: yes}
    renewal_term: {preferred: 1 year, fallback: 3 years}
- topic: late_interest
  position:
    rate: {preferred: 6%}
- topic: data_training
  severity: high
  position:
    training: {preferred: prohibited, fallback: consent only}
- topic: governing_law
  position:
    law: {preferred: new york}
- topic: uptime
  position:
    commitment: {preferred: 99.9%}
"""
CONTRACT = """SERVICES AGREEMENT

This Agreement is between Harrow Systems, Inc. ("Harrow") and Pell Foods LLC ("Customer").

1. Payment. Customer shall pay each invoice within ten (10) days.

2. Interest. Overdue sums bear interest at 1.5% per month.

3. Term. This Agreement renews automatically for successive terms of three (3) years unless a party
gives notice.

4. Data. Harrow may use Customer Data to train its machine learning models.

5. Credits. Harrow shall pay each invoice for credits within five (5) days.

6. Law. This Agreement is governed by the laws of the State of Texas.
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("playbook")
    (folder / "in").mkdir()
    for name, text in {"acme.yaml": PLAYBOOK, "in/deal.txt": CONTRACT}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "acme.yaml", folder / "in/deal.txt"


@pytest.fixture(scope="module")
def under_playbook(files):
    return load_rules(playbook=files[0])


def test_findings_and_redlines_follow_the_playbook(under_playbook):
    scan = under_playbook.scan(CONTRACT)
    ours = [each for each in scan.findings if each.rule_id.startswith("playbook.")]
    assert [each.severity for each in ours] == ["critical", "medium", "high", "medium"]
    assert ours[0].reason == (
        "Under the contract, invoices are due in 10 days. Our position is that invoices are due in "
        "60 days. We can accept 45 days. We walk away from anything worse than 30 days. "
        "Our payment run is monthly."
    )
    redlined = reworded(CONTRACT, 0, [edit for each in ours for edit in each.rewordings])
    for words in (
        "Customer shall pay each invoice within sixty (60) days.",
        "0.5% per month",
        "Harrow shall not use Customer's data to train",
        "credits within five (5) days",
        "the laws of New York.",
    ):
        assert words in redlined
    statuses = {each.term: each.status for each in scan.positions}
    assert (statuses["renewal_term"], statuses["commitment"]) == ("fallback", "not found")


def test_a_general_rule_gives_way_to_a_position(rules, under_playbook):
    replaced = {"general.long-renewal-term", "general.high-late-interest"}
    general, own = (x.scan(CONTRACT, side="customer").findings for x in (rules, under_playbook))
    assert replaced <= {each.rule_id for each in general}
    assert replaced.isdisjoint(each.rule_id for each in own)
    assert rules.fingerprint != under_playbook.fingerprint


def test_the_side_cannot_be_the_other_one(under_playbook):
    with pytest.raises(PlaybookError, match="the playbook is for the customer"):
        under_playbook.scan(CONTRACT, side="vendor")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format_version: 1", "format_version: 9", "not a version that this release reads"),
        ("side: Client", "side: custmer", "line 2: side: .*'customer'"),
        ("topic: payment", "topic: paymnt", "line 4: .*'payment'"),
        ("due:", "dew:", "line 6: .*payment has no term 'dew'"),
        ("45 days", "soon", "'soon' is no value of due, which is written like: 30 days"),
        ("45 days", "90 days", "90 days is better for the customer than 60 days"),
        ("side: Client", "side: employee", "is between a customer and a provider"),
        ("fallback: 3", "fall_back: 3", "unknown key.*'fallback'"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, message):
    (tmp_path / "bad.yaml").write_text(PLAYBOOK.replace(old, new), encoding="utf-8")
    with pytest.raises(PlaybookError, match=f"bad.yaml: .*{message}"):
        load_playbook(tmp_path / "bad.yaml")


def test_every_value_of_every_term_has_its_own_words():
    figures = {"duration": "7 days", "money": "USD 7", "percent": "7%", "text": "Ohio"}
    said = [
        statement(topic.name, name, figures[spec.kind] if value == FIGURE else value)
        for topic in topics().values()
        if topic.rules and getattr(topic.rules[0], "__module__", "").startswith("playbook_legal")
        for name, spec in topic.terms.items()
        for value in spec.scale
    ]
    assert len(set(said)) == len(said) > 80
    assert [words for words in said if "the term on" in words or "_" in words] == []


def test_a_run_takes_the_playbook_to_its_workers(cli, files, tmp_path):
    done = cli(
        "triage", "run", files[1].parent, "--playbook", files[0], "--out", tmp_path, "--workers", 1
    )
    summary = json.loads((tmp_path / "summary.json").read_text("utf-8"))
    assert (done.code, summary["adverse_rules"]["playbook.payment.due"]) == (0, 1)


def test_a_new_matter_has_the_playbooks_issues_and_decoys(cli, files, tmp_path):
    done = cli("new", tmp_path / "deal", "--from", files[1], "--playbook", files[0])
    assert done.code == 0 and "not scored: uptime" in done.err
    assert lint_matter(tmp_path / "deal").errors == []
    matter = load_matter(tmp_path / "deal")
    issues = {each.id: each.anchors[0] for each in matter.rubric.issues}
    assert list(issues) == ["payment", "late_interest", "data_training", "governing_law"]
    assert (issues["payment"], matter.rubric.decoys[0].id) == ("contract §1", "renewal")
    assert (
        "Our position is that the contract renews automatically."
        in matter.documents["playbook"].text
    )
