"""The stem check that precedes a search never hides a match."""

import pytest

from benchmarks.clauses import PROBES
from playbook_legal.clauses import forget_parses, read_all
from playbook_legal.clauses.grammar import parse, patterns, statements
from playbook_legal.clauses.grammar.stems import required_stems
from playbook_legal.files import read_jsonl


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("sub ?contract*", "Provider may subcontract."),
        ("(un)?paid", "It is unpaid."),
        ("ends?", "It may end."),
        ("(\\w+ )?notice( period)?", "It needs notice."),
        ("opt* out|objects?", "It opts out."),
        ("(?<!not )waiv(e|es) ..3 fee", "It waives the late fee."),
    ],
)
def test_a_pattern_matches_through_the_check(pattern, text):
    assert parse(text).statements[0].has(pattern)


def test_the_check_picks_a_rare_word():
    assert required_stems("(shall|will) indemnif*|no liability") == {"inde", "liab"}


def test_probes_read_the_same_without_the_check(monkeypatch):
    probes = [probe for path in sorted(PROBES.glob("*-1.jsonl")) for _, probe in read_jsonl(path)]

    def readings():
        forget_parses()
        return [read_all(probe["text"], probe["parties"]) for probe in probes]

    checked = readings()
    for module in (patterns, statements):
        monkeypatch.setattr(module, "required_stems", lambda pattern: None)
    assert any(checked)
    assert readings() == checked
