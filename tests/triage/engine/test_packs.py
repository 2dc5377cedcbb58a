import re
from collections import Counter

import pytest

from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.engine.loading import failed_examples
from playbook_legal.triage.engine.pack import CUAD_CATEGORIES
from playbook_legal.triage.engine.redlines.read_back import reworded

RULES = load_rules()
each_rule = pytest.mark.parametrize("rule", RULES.rules, ids=lambda rule: rule.id)


@each_rule
def test_a_rule_fires_on_its_examples_and_only_on_those(rule):
    assert list(failed_examples(RULES, rule)) == []


@each_rule
def test_case_and_line_wrapping_do_not_hide_a_finding(rule):
    for example in rule.fires:
        assert RULES.try_rule(rule.id, example.upper())
        assert RULES.try_rule(
            rule.id, example.replace(" the ", " the\n").replace(" of ", "\u00a0of ")
        )


def test_each_redline_of_an_example_leaves_whole_sentences():
    mended = [
        reworded(example, 0, finding.rewordings)
        for rule in RULES.rules
        for example in (rule.fires if rule.redline else ())
        for finding in RULES.try_rule(rule.id, example)
        if finding.redline
    ]
    faulty = re.compile(r"\.\.|  |[{}]|[^.]\Z")
    assert len(mended) > 50
    assert [x for x in mended if faulty.search(x) or x.count("(") != x.count(")")] == []


def test_a_missing_protections_proposal_supplies_it():
    missing = [rule for rule in RULES.rules if rule.missing]
    proposals = {r.id: RULES.try_rule(r.id, r.fires[0])[0].proposal for r in missing}
    uncured = [r.id for r in missing if RULES.try_rule(r.id, f"{r.fires[0]} {proposals[r.id]}")]
    assert missing and uncured == []


def test_there_are_at_least_189_distinct_rules_besides_the_informational_ones():
    adverse = [rule for rule in RULES.rules if rule.kind != "info"]
    assert len(adverse) >= 189
    for key in (lambda r: r.title, lambda r: r.reason, lambda r: (r.match, r.missing, r.threshold)):
        assert [k for k, count in Counter(map(key, RULES.rules)).items() if count > 1] == []


def test_every_cuad_category_has_a_rule_that_finds_it():
    assert {rule.cuad for rule in RULES.rules if rule.kind == "info"} >= set(CUAD_CATEGORIES)
