"""Named classes of words in patterns."""

import re
from pathlib import Path

import pytest

from playbook_legal.clauses import FIGURE, WORD_CLASSES, Rule
from playbook_legal.clauses.grammar import parse
from playbook_legal.errors import PlaybookError

ROOT = Path(__file__).parents[2]


def statement(text):
    return parse(text).statements[0]


@pytest.mark.parametrize(
    ("verb", "read"),
    [("pay", ["9 days"]), ("remit", ["9 days"]), ("settle", ["9 days"]), ("repay", [])],
)
def test_a_users_rule_may_name_a_class(verb, read):
    rule = Rule("due", FIGURE, "<must> (<pay>|settle*) ..4 DURATION")
    found = rule(statement(f"Customer must {verb} each invoice within nine days."))
    assert [finding.value for finding in found] == read


def test_a_class_may_be_optional_or_looked_for():
    said = statement("Customer may terminate this Agreement.")
    assert said.find("may( <not>)? <terminate>(?= this <contract>)").text == "may terminate"
    assert said.has("may (not )?<terminate>")
    assert not said.has("may (?!<terminate>)\\w+")


def test_named_groups_and_looks_behind_are_no_classes():
    assert statement("Customer shall pay.").has("(?<=shall )(?P<verb>pay)")


@pytest.mark.parametrize(("name", "hint"), [("payy", "Did you mean 'pay'"), ("zzz", "classes are")])
def test_an_unknown_class_is_named_with_its_pattern(name, hint):
    with pytest.raises(PlaybookError, match=f"unknown word class <{name}> in .*'shall <.*{hint}"):
        statement("Customer shall pay.").has(f"shall <{name}>")


def test_the_manual_lists_every_class():
    manual = (ROOT / "docs" / "clauses.md").read_text(encoding="utf-8")
    assert set(WORD_CLASSES) <= set(re.findall(r"`<(\w+)>`", manual))
