"""The dev split keeps the promises that the docs make for it."""

from collections import Counter

import pytest

from playbook_legal.bench.audit import audit_matters
from playbook_legal.lint import lint_matter
from playbook_legal.reports.audit import audit_table
from tests.plays import ALL_IDS, MATTERS, matter


def words(id):
    return [word for d in matter(id).documents.values() for word in d.text.lower().split()]


@pytest.mark.parametrize("id", ALL_IDS)
def test_each_passes_lint_and_is_of_real_length(id):
    report = lint_matter(MATTERS / id)
    assert (report.errors, report.warnings) == ([], [])
    assert len(words(id)) >= 6000
    assert matter(id).rubric.decoys


def test_the_audit_finds_no_hole():
    audit = audit_matters(MATTERS)
    assert audit.ok, audit_table(audit)
    assert list(audit.checks["second solution"].scores) == ALL_IDS


def test_the_set_is_varied():
    matters = [matter(id) for id in ALL_IDS]
    assert len(matters) == 20
    assert len({m.spec.practice_area for m in matters}) >= 7
    assert sum(m.counterparty is not None for m in matters) >= 5
    assert sum(not m.rubric.issues for m in matters) >= 2
    assert sum(any(d.format == "docx" for d in m.paper.values()) for m in matters) >= 2
    assert sum(len(words(id)) > 15000 for id in ALL_IDS) >= 3


def test_no_matter_shares_a_tenth_of_its_ten_word_runs():
    runs = {id: set(zip(*(words(id)[n:] for n in range(10)), strict=False)) for id in ALL_IDS}
    holders = Counter(run for own in runs.values() for run in own)
    shared = {id: sum(holders[run] > 1 for run in own) / len(own) for id, own in runs.items()}
    assert max(shared.values()) <= 0.10, shared


def test_four_set_conflicts_in_four_areas():
    matters = [m for m in map(matter, ALL_IDS) if m.spec.tags.difficulty == "conflicts"]
    assert len({m.spec.practice_area for m in matters}) == 4
    for each in matters:
        assert len(words(each.id)) >= 12_000
        assert 12 <= len(each.rubric.issues) <= min(25, len(each.rubric.decoys))
        assert all(1 <= issue.tags.facts <= 5 for issue in each.rubric.issues)
