"""A user's short declaration gets the engine, the guards, the prose vocabulary and the commands."""

import os
import shutil
import subprocess
import sys

import pytest

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Miscast,
    Rule,
    TermSpec,
    Topic,
    read_terms,
    register_topic,
    registry,
)
from playbook_legal.clauses.explanation import explain
from playbook_legal.clauses.grammar import parse
from playbook_legal.clauses.guards import guarded
from playbook_legal.clauses.polarity import asserted
from playbook_legal.clauses.provisos import with_provisos
from playbook_legal.clauses.vocabulary import topics_in, vocabulary
from playbook_legal.errors import PlaybookError
from playbook_legal.text import all_sentences
from tests.conftest import ROOT

DELIVERS = "Provider shall deliver the Goods within 10 days"
BY_RULE = Rule("time", FIGURE, "within DURATION", needs="deliver*", negated=False)
BY_ENGINE = FigureTerm(
    "time", "duration", "deliver*", "install*", special="spares", none_when="deadline"
)


@pytest.fixture
def declare(monkeypatch):
    known = dict(registry.topics())
    monkeypatch.setattr(registry, "_known", lambda: known)

    def declare(rule, **fields):
        terms = {"time": TermSpec("duration", (FIGURE, "none"), "provider")}
        swapped = (Miscast("customer", after="shall deliver"),)
        roles = ("customer", "provider")
        register_topic(Topic("lead", roles, terms, rules=(rule,), miscasts=swapped, **fields))

    return declare


def time_in(text):
    term = read_terms(text, "lead").get("time")
    return term and term.value


@pytest.mark.parametrize("rule", [BY_RULE, BY_ENGINE], ids=["Rule", "FigureTerm"])
@pytest.mark.parametrize(
    ("text", "time"),
    [
        (f"{DELIVERS}.", "10 days"),
        ("Customer shall deliver the Goods within 10 days.", None),
        ("Provider shall not deliver the Goods within 10 days.", None),
        ("The parties will discuss delivery within 10 days.", None),
        ("Delivery within 10 days seems reasonable.", None),
        (f"{DELIVERS}; provided that the time is extended to 20 days.", "20 days"),
        (f"{DELIVERS}; provided that Provider approves.", None),
        (f"{DELIVERS}; provided that Customer pays the freight.", "10 days"),
    ],
)
def test_the_guards_apply_unasked(declare, rule, text, time):
    declare(rule, asides="freight")
    assert time_in(text) == time


def test_a_rule_that_asks_for_a_denial_keeps_its_figure(declare):
    declare(Rule("time", FIGURE, "for DURATION", negated=True))
    assert time_in("Provider shall not ship for 10 days.") == "10 days"


@pytest.mark.parametrize(
    ("text", "time"),
    [
        (f"{DELIVERS} and install them within 30 days.", "10 days"),
        (f"{DELIVERS}, and within 60 days for spares.", "10 days"),
        ("Provider shall deliver spares within 60 days.", None),
        ("Provider shall deliver a report every 30 days.", None),
        ("Provider will try to deliver within 10 days.", None),
        ("Provider shall deliver on 5 days' notice.", None),
        ("There is no deadline for delivery.", "none"),
        ("The deadline for delivery is waived.", "none"),
        ("There is no other deadline for delivery.", None),
    ],
)
def test_the_engine_tells_whose_figure_it_is(declare, text, time):
    declare(BY_ENGINE)
    assert time_in(text) == time


@pytest.mark.parametrize(
    ("wrap", "text", "values"),
    [
        (asserted, "Provider shall not deliver within 10 days.", []),
        (guarded, "Delivery within 10 days seems reasonable.", []),
        (
            lambda rule: with_provisos(rule, "freight"),
            f"{DELIVERS}; provided that it shall be 20 days.",
            ["10 days", "20 days"],
        ),
    ],
)
def test_the_wrappers_work_outside_a_topic(wrap, text, values):
    rule = Rule("time", FIGURE, "within DURATION", negated=None)
    statements = parse(text).statements
    assert [finding.value for each in statements for finding in rule(each)] == ["10 days"]
    assert [finding.value for each in statements for finding in wrap(rule)(each)] == values


def test_an_explanation_names_the_rule_and_the_guard(declare):
    declare(BY_ENGINE)
    account = explain("Customer shall deliver within 10 days, and install in 30 days.", "lead")
    assert f"FigureTerm ({__file__}:{BY_ENGINE.place[1]})" in account
    assert "drop_miscast (clauses/guards.py:" in account
    assert "dropped time = 10 days" in account
    assert "passed over 30 days" in account
    assert account.endswith("no terms")


def test_prose_is_matched_to_a_registered_topic(declare):
    prose = all_sentences("The turnaround is too slow.")
    assert topics_in(prose) == set()
    declare(BY_RULE, about="turnaround | lead time", silence={"time": "none"})
    assert topics_in(prose) == {"lead"}
    assert vocabulary("lead").silence == {"time": "none"}


def test_a_bad_pattern_is_refused_at_once(declare):
    with pytest.raises(PlaybookError, match="topic 'lead': `not_about` is no valid pattern"):
        declare(FigureTerm("time", "duration", "deliver*", "(install"))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (TermSpec("sum"), "the kind 'sum' is none of duration, money"),
        (TermSpec("money", favours="client"), "favours 'client', which is none of customer"),
    ],
)
def test_a_bad_term_is_refused_at_once(declare, spec, message):
    with pytest.raises(PlaybookError, match=message):
        register_topic(Topic("insurance", ("customer", "provider"), {"cover": spec}))


def test_an_explanation_says_when_no_topic_reads_the_text():
    assert explain("The sky is blue.").endswith("name one with --topic to see why")


def playbook(*arguments, topics):
    return subprocess.run(
        [sys.executable, "-m", "playbook_legal", *map(str, arguments)],
        env=os.environ | {"PLAYBOOK_TOPICS": str(topics)},
        capture_output=True,
        text=True,
    )


def test_a_rubric_may_name_a_topic_from_a_file(tmp_path):
    matter = shutil.copytree(ROOT / "matters" / "ai_saas_001", tmp_path / "ai_saas_001")
    rubric = matter / "rubric.yaml"
    rubric.write_text(rubric.read_text("utf-8").replace("data_training", "model_use"), "utf-8")
    (file := tmp_path / "model_use.py").write_text(
        "from dataclasses import replace\n"
        "from playbook_legal.clauses import topics\n"
        "TOPIC = replace(topics()['data_training'], name='model_use')\n"
    )
    for command in (["lint", matter], ["eval", matter, matter / "reference.jsonl"]):
        without = playbook(*command, topics="")
        said = without.stdout + without.stderr
        assert without.returncode == 1 and "Traceback" not in said
        assert "unknown topic 'model_use'" in said and "PLAYBOOK_TOPICS" in said
    assert (done := playbook("lint", matter, topics=file)).returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "FileNotFoundError"),
        ("x = 1", "neither sets TOPIC nor calls register_topic"),
        ("x = 1\nTOPIC = Topc()", "line 2: NameError"),
        ("TOPIC = (", "SyntaxError"),
    ],
)
def test_a_bad_topic_file_is_named(tmp_path, source, message):
    file = tmp_path / "mine.py"
    if source:
        file.write_text(source)
    done = playbook("terms", "Invoices are due net 30.", topics=file)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
    assert str(file) in done.stderr
    assert "Traceback" not in done.stderr


def test_the_released_fields_of_a_topic_keep_their_positions():
    given = {
        "name": "lead",
        "roles": ("customer", "provider"),
        "terms": {"time": TermSpec("duration")},
        "cues": ("deliver",),
        "needs": "deliver*",
        "rules": (Rule("time", FIGURE, "within DURATION"),),
        "conclude": dict,
        "asides": "spares",
        "withdrawn": {"time": "0 days"},
        "at_will": {"time": "1 days"},
    }
    assert Topic(*given.values()) == Topic(**given)
