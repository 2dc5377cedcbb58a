import random

import pytest

from playbook_legal.clauses import (
    FIGURE,
    Rule,
    TermSpec,
    Topic,
    read_all,
    read_terms,
    register_topic,
    registry,
)
from playbook_legal.clauses.grammar import parse
from playbook_legal.errors import PlaybookError

PARTIES = {"customer": "Customer", "provider": "Provider"}
NOTICE = "Provider shall notify Customer of a Security Incident within 24 hours of discovery."


def values(text, topic, parties=PARTIES):
    return {name: term.value for name, term in read_terms(text, topic, parties).items()}


def test_a_term_carries_the_words_it_was_read_from():
    terms = read_terms(NOTICE, "incident_notice", PARTIES)
    assert {name: NOTICE[t.start : t.end] for name, t in terms.items()} == {
        "deadline": "24 hours",
        "trigger": "discovery",
    }


@pytest.mark.parametrize(
    ("topic", "text"),
    [
        ("incident_notice", NOTICE),
        ("data_training", "Provider shall not use Customer Data to train any model."),
        ("liability_cap", "Provider's liability is limited to twelve months of fees."),
        ("payment", "Customer shall pay each invoice within 30 days."),
        ("price_increase", "Provider may increase the fees by up to 5% a year."),
        ("assignment", "Provider may not undergo a change of control without Customer's consent."),
        ("uptime", "Provider shall maintain 99.9% uptime."),
        ("ip_ownership", "Customer owns the Deliverables."),
        ("ip_indemnity", "Provider shall defend Customer against third-party patent claims."),
        ("termination_for_convenience", "Customer may terminate at will on 30 days' notice."),
    ],
)
def test_a_clause_has_its_own_topic_alone_and_depends_on_who_is_who(topic, text):
    assert list(read_all(text, PARTIES)) == [topic]
    swapped = {"customer": "Provider", "provider": "Customer"}
    assert values(text, topic, swapped) != values(text, topic)


def test_a_party_may_have_several_names_and_several_roles():
    parties = {"provider": ["Acme Ltd", "the Host"], "licensor": "Acme Ltd", "customer": "Bolt"}
    for name in ("Acme Ltd", "Acme", "The Host"):
        assert values(f"{name} owns the Deliverables.", "ip_ownership", parties) == {
            "owner": "provider"
        }
    assert parse("Acme shall pay.", parties).statements[0].actor == {"provider", "licensor"}


def test_unknown_names_stop_only_the_terms_that_need_a_party():
    assert values("Zed shall pay each invoice within 45 days.", "payment") == {"due": "45 days"}
    assert values("Zed owns the Deliverables.", "ip_ownership") == {}


@pytest.mark.parametrize(
    "text",
    [
        "notify security incident 24 hours discovery training prohibited liability cap 12 months",
        "Provider shall report a Security Incident within 24 hours, 48 hours or 72 hours.",
        "Customer shall pay each invoice within 30 days / 45 days / 60 days.",
        "Customer shall pay each invoice within thirty (45) days.",
        "Invoices are due in 30 days. Invoices are due in 45 days. Invoices are due in 60 days.",
        "Should Provider's liability be limited to twelve months of fees?",
        "We recommend that Provider's liability is limited to twelve months of fees.",
        "This clause should be revised so that Customer owns the Deliverables.",
        "Customer owns the Deliverables. This applies only if commercially practicable.",
        "Provider shall maintain 99.9% uptime; however, this commitment is optional.",
        "",
    ],
)
def test_text_that_settles_nothing_reads_as_nothing(text):
    assert read_all(text, PARTIES) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Provider shall [not] notify Customer of a Security Incident within 24 hours of discovery.",
        "Provider shall [not] report a Security Incident later than 48 hours after it occurs.",
        "Provider may [not] train models on Customer Data only with Customer's consent.",
        "Provider's liability shall [not] exceed the greater of $100,000 and a year's fees.",
        "Provider's liability is [not] limited to $2,000,000.",
        "Provider may [not] raise the fees by up to 5% a year.",
        "Provider shall [not] raise the fees by more than 5% a year.",
        "Customer shall [not] pay each invoice within 30 days.",
        "Availability shall [not] fall below 99.9%.",
        "Employee shall [not] work for a competitor for 12 months after termination.",
        "Employee must [not] stay away from competitors for a year after leaving.",
        "Seller is [not] liable only for Losses above $300,000.",
        "The representations shall [not] survive until the first anniversary of the Closing.",
        "This Agreement shall [not] renew automatically for 12 months.",
    ],
)
def test_a_clause_and_its_negation_share_no_reading(text):
    affirmed = read_all(text.replace("[not] ", ""), PARTIES)
    denied = read_all(text.replace("[not]", "not"), PARTIES)
    assert affirmed or denied
    for topic in affirmed.keys() & denied.keys():
        assert {t.value for t in affirmed[topic].values()}.isdisjoint(
            t.value for t in denied[topic].values()
        )


@pytest.mark.parametrize(
    "text",
    [
        "Customer shall pay each invoice within ~~15~~ 60 days.",
        "Customer shall pay each invoice within [deleted: 15] [inserted: 60] days.",
        'Replace "Invoices are due in 15 days." with "Invoices are due in 60 days."',
        "Instead of the former 15 days, Customer has 60 days to pay each invoice.",
        "Invoices are due in 15 days. However, that period is extended to 60 days.",
        "The time to pay an invoice is changed from 15 days to 60 days.",
    ],
)
def test_the_wording_that_stands_is_read(text):
    assert values(text, "payment") == {"due": "60 days"}


def test_a_registered_topic_gets_the_whole_grammar(monkeypatch):
    known = dict(registry.topics())
    monkeypatch.setattr(registry, "_known", lambda: known)
    topic = Topic(
        name="audit_notice",
        roles=("customer", "provider"),
        terms={"notice": TermSpec("duration", favours="provider")},
        cues=("audit",),
        rules=(Rule("notice", FIGURE, "DURATION ..2 notice", needs="audit*", not_by="provider"),),
    )
    register_topic(topic)
    clause = "Customer may audit Provider on ten days' notice."
    assert values(clause, "audit_notice") == {"notice": "10 days"}
    assert values(f"{clause} That period is extended to 3 weeks.", "audit_notice") == {
        "notice": "21 days"
    }
    assert values(f"{clause} The foregoing is void.", "audit_notice") == {}
    assert values("Provider may audit Customer on ten days' notice.", "audit_notice") == {}
    with pytest.raises(PlaybookError, match="already a topic"):
        register_topic(Topic("payment", (), {}))


def test_an_unknown_topic_is_refused_with_a_hint():
    with pytest.raises(PlaybookError, match="renewal"):
        read_terms("", "renewals")


def test_any_jumble_of_contract_words_is_read_without_error():
    words = (
        f'{NOTICE} not unless provided, however, that ; : ( ) (a) (b) " “ ” ~~ [ ]'
        " deleted replaced with"
        " it they neither nor and but except which may terminate renews automatically 5% $1m twice"
        " annual fees liability exceed owns Deliverables indemnify infringement train models"
        " survive Closing compete Losses basket uptime merger consent invoice pay means . \n ²"
    ).split(" ")
    rng = random.Random(7)
    for _ in range(1500):
        text = " ".join(rng.choices(words, k=rng.randint(1, 40)))
        for terms in read_all(text, PARTIES).values():
            assert all(0 <= term.start <= term.end <= len(text) for term in terms.values())


def test_no_statement_grows_with_the_text():
    """Each step looks only within a statement or a fixed window, so time is linear."""
    passage = parse("Provider shall notify Customer, " * 2000, PARTIES)
    assert max(len(statement.tokens) for statement in passage.statements) <= 300
