import json

import pytest

CLAUSE = "Acme may terminate without cause on two weeks' notice."
TOPIC = "termination_for_convenience"
TERMS = {"holder": "customer", "notice": "14 days"}


def test_a_file_gives_one_line_for_each_clause(cli, tmp_path):
    lines = [
        {"id": "a", "topic": TOPIC, "parties": {"customer": "Acme"}, "text": CLAUSE, "style": "x"},
        {"id": 7, "topic": "payment", "parties": {}, "text": CLAUSE},
    ]
    path = tmp_path / "clauses.jsonl"
    path.write_text("\r\n\r\n".join(map(json.dumps, lines)), encoding="utf-8-sig")
    outcome = cli("terms", path)
    assert outcome.code == 0
    assert list(map(json.loads, outcome.out.splitlines())) == [
        {"id": "a", "terms": TERMS},
        {"id": 7, "terms": {}},
    ]


def test_one_clause_is_read_for_one_topic_or_for_all(cli):
    assert json.loads(cli("terms", CLAUSE, "--party", "customer=Acme").out) == {TOPIC: TERMS}
    outcome = cli("terms", CLAUSE, "--party", "customer=Acme", "--topic", TOPIC, "--spans")
    assert json.loads(outcome.out)["notice"]["words"] == "two weeks"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"id": "a", "topic": "renewals", "text": "x"}', "line 2: unknown topic"),
        ('{"id": "a", "topic": "renewal"}', "text"),
        ('{"text": "x", "parties": ["Acme"]}', "parties"),
        ("{", "line 2"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_printed(cli, tmp_path, line, message):
    path = tmp_path / "clauses.jsonl"
    path.write_text(f'{{"text": "Invoices are due net 30."}}\n{line}\n')
    outcome = cli("terms", path)
    assert (outcome.code != 0, outcome.out) == (True, "")
    assert message in outcome.err
    assert "clauses.jsonl" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.jsonl"], "missing.jsonl"),
        ([" "], "empty"),
        ([CLAUSE, "--party", "Acme"], "ROLE=NAME"),
        ([CLAUSE, "--party", "custmer=Acme"], "customer"),
    ],
)
def test_bad_arguments_are_explained(cli, arguments, message):
    outcome = cli("terms", *arguments)
    assert outcome.code != 0
    assert message in outcome.err


def test_an_empty_file_is_refused(cli, tmp_path):
    (path := tmp_path / "clauses.jsonl").write_text("\n")
    outcome = cli("terms", path)
    assert outcome.code != 0
    assert "no clauses" in outcome.err


def test_explain_shows_the_statements_and_the_guard_that_dropped_a_reading(cli):
    outcome = cli("terms", "Provider shall pay each invoice within 30 days.", "--explain")
    assert outcome.code == 0
    assert "1. PARTY shall pay each invoice within DURATION [by provider]" in outcome.out
    assert "FigureTerm (clauses/topics/payment.py:" in outcome.out
    assert "drop_miscast" in outcome.out
    assert "royalty" not in outcome.out


def test_explain_says_why_a_topic_is_not_read(cli, tmp_path):
    (path := tmp_path / "clauses.jsonl").write_text(json.dumps({"id": "a", "text": CLAUSE}))
    outcome = cli("terms", path, "--topic", "royalty", "--explain")
    assert outcome.out.startswith("clause a:\n")
    assert "not read: no word starts with one of the topic's `cues`" in outcome.out
