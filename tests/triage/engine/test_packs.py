from collections import Counter

import pytest

from playbook_legal.triage.engine import load_rules
from playbook_legal.triage.engine.loading import failed_examples
from playbook_legal.triage.engine.pack import CUAD_CATEGORIES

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


def redlined(rule, text):
    [finding] = RULES.try_rule(rule.id, text)
    edit = finding.redline
    return edit and text[: edit.start] + edit.replacement + text[edit.end :]


@pytest.mark.parametrize("rule", [r for r in RULES.rules if r.redline], ids=lambda rule: rule.id)
def test_a_redline_leaves_a_whole_sentence_and_a_replacement_cures_the_finding(rule):
    mended = redlined(rule, rule.fires[0])
    assert mended.endswith(".") and ".." not in mended and "  " not in mended
    assert mended.count("(") == mended.count(")")
    if rule.redline.replace and rule.redline.replace in mended:
        assert RULES.try_rule(rule.id, mended) == []


def test_a_missing_protections_proposal_supplies_it():
    missing = [rule for rule in RULES.rules if rule.missing]
    uncured = [r.id for r in missing if RULES.try_rule(r.id, f"{r.fires[0]} {r.proposal}")]
    assert missing and uncured == []


def test_there_are_at_least_189_distinct_rules_besides_the_informational_ones():
    adverse = [rule for rule in RULES.rules if rule.kind != "info"]
    assert len(adverse) >= 189
    for key in (lambda r: r.title, lambda r: r.reason, lambda r: (r.match, r.missing, r.threshold)):
        assert [k for k, count in Counter(map(key, RULES.rules)).items() if count > 1] == []


def test_every_cuad_category_has_a_rule_that_finds_it():
    assert {rule.cuad for rule in RULES.rules if rule.kind == "info"} == set(CUAD_CATEGORIES)
