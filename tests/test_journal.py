"""The store that benchmark runs, triage runs and tables all resume from."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from playbook_legal.errors import PlaybookError
from playbook_legal.journal import Journal, Stopped
from playbook_legal.tables.journal import AnswerJournal

KILLED = """
import os, pathlib, sys
from playbook_legal.tables.journal import AnswerJournal
with AnswerJournal(pathlib.Path(sys.argv[1])) as journal:
    journal.record("second", 2)
    os._exit(9)
"""


@pytest.fixture
def opened(tmp_path):
    @contextmanager
    def claimed(**options):
        with Journal(tmp_path / "j.sqlite", tmp_path, **options) as journal:
            journal.claim({"work": 1})
            yield journal

    return claimed


def test_threads_append_at_once_and_each_keeps_its_order(opened):
    def count(name):
        for number in range(20):
            journal.append(f"{name}/", str(number))
        journal.delete([next(journal.records(f"{name}/")).key])

    with opened() as journal, ThreadPoolExecutor(8) as pool:
        list(pool.map(count, range(12)))
    with opened() as journal:
        for name in range(12):
            assert [record.value for record in journal.records(f"{name}/")] == list(range(1, 20))


def test_a_transaction_is_kept_whole_or_not_at_all(opened):
    with opened() as journal:
        journal.put("a", "1")
        with pytest.raises(KeyboardInterrupt), journal.transaction():
            journal.delete(["a"])
            journal.put("b", "2")
            raise KeyboardInterrupt
        journal.seal()
        with pytest.raises(Stopped):
            journal.put("c", "3")
        assert [record.key for record in journal.records()] == ["a"]


def test_a_later_format_is_left_alone(opened, tmp_path):
    with closing(sqlite3.connect(tmp_path / "j.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(PlaybookError, match="not a version that this release reads"), opened():
        pass
    assert (tmp_path / "j.sqlite").exists()


def test_a_tables_answers_outlast_a_kill_and_end_in_one_file(tmp_path):
    path = tmp_path / "t.rows.jsonl"
    with AnswerJournal(path) as journal:
        journal.record("first", 1)
        with pytest.raises(PlaybookError, match="another run is writing"), AnswerJournal(path):
            pass
    assert subprocess.run([sys.executable, "-c", KILLED, path]).returncode == 9
    for _ in range(2):
        with AnswerJournal(path) as journal:
            assert [journal.answer(name) for name in ("first", "second", "third")] == [1, 2, None]
        assert list(tmp_path.iterdir()) == [path]


def test_a_file_that_holds_no_answers_is_not_replaced(tmp_path):
    (path := tmp_path / "mine.jsonl").write_text('{"mine": 1}\n')
    with pytest.raises(PlaybookError, match="line 1: not a record"), AnswerJournal(path):
        pass
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], '{"mine": 1}\n')
