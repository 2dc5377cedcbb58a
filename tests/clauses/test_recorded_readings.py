"""No reading moves unseen. Record a wanted move with ``python -m benchmarks.clauses --update``."""

import pytest

from benchmarks.clauses import KNOWN_MISSES, SETS, SNAPSHOT, misses, snapshot
from playbook_legal.files import read_json, read_jsonl


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_a_probe_set_has_exactly_its_known_misses(path):
    ids = [probe["id"] for _, probe in read_jsonl(path)]
    assert len(set(ids)) == len(ids)
    assert misses(path) == read_json(KNOWN_MISSES)[path.stem]


def test_real_contracts_read_as_recorded(shared):
    assert snapshot(shared / "data") == read_json(SNAPSHOT)
