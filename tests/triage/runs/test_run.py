import json
import os
import shutil

import pytest

from playbook_legal.errors import PlaybookError
from playbook_legal.triage.runs import Settings, compare_runs, read_rows, read_run, run_corpus
from playbook_legal.triage.runs.preflight import survey
from playbook_legal.triage.runs.settings import Setup
from playbook_legal.triage.runs.store import ContractJournal
from tests.triage.contracts import PICTURES_ONLY, TEXT, write_corpus

ONE = Settings(workers=1)
PACK = """
format_version: 1
name: acme
version: 1.0.0
disable: [services.low-uptime]
rules:
- id: acme.hosting
  title: Hosted
  severity: low
  reason: We run our own.
  types: [any]
  sides: [any]
  match: [hosted service]
  fires: [Provider will supply the hosted service.]
  quiet: [Provider will supply software.]
"""


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    write_corpus(folder / "in", "a.txt", "b.html", "word/c.docx", "word/d.txt", "e.edgar.txt")
    (folder / "in/scan.PDF").write_bytes(PICTURES_ONLY)
    return folder, run_corpus(folder / "in", folder / "out", ONE)


@pytest.fixture
def copy(first, tmp_path):
    shutil.copytree(first[0], tmp_path, dirs_exist_ok=True)
    return tmp_path / "in", tmp_path / "out"


def results(out):
    return [row.repeatable() for row in read_rows(out)]


def test_a_sound_corpus_is_go(first):
    folder, summary = first
    assert (summary.verdict, summary.passed, summary.failed, summary.image_only) == ("GO", 5, 1, 1)
    assert {name: each.contracts for name, each in summary.by_folder.items()} == {".": 4, "word": 2}
    assert summary.by_type["services"].scores.determinism == 100
    rows = map(json.loads, (folder / "out/results.jsonl").read_text("utf-8").splitlines())
    assert [row["file"] for row in rows if row["status"] == "fail"] == ["scan.PDF"]


def test_two_workers_give_the_same_results(first, tmp_path):
    folder, summary = first
    other = run_corpus(folder / "in", tmp_path, Settings(workers=2))
    assert results(tmp_path) == results(folder / "out")
    assert other.results_sha256 == summary.results_sha256


def test_a_dask_cluster_gives_the_same_results(first, tmp_path):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        settings = Settings(scheduler=cluster.scheduler_address)
        summary = run_corpus(first[0] / "in", tmp_path, settings)
    assert (summary.session.backend, summary.session.workers) == ("dask", 2)
    assert results(tmp_path) == results(first[0] / "out")


def test_an_interrupted_run_is_no_go_and_resumes_to_the_same_results(first, tmp_path):
    def interrupt(progress):
        if progress.done == 2:
            raise KeyboardInterrupt

    folder, whole = first
    cut = run_corpus(folder / "in", tmp_path, ONE, watch=interrupt)
    assert (cut.verdict, cut.reason) == ("NO-GO", "2 of 6 contracts reached a terminal state")
    resumed = run_corpus(folder / "in", tmp_path, ONE)
    assert (resumed.session.resumed, resumed.session.processed) == (2, 4)
    assert resumed.results_sha256 == whole.results_sha256


def test_a_resumed_run_follows_the_corpus_and_a_comparison_shows_it(copy):
    corpus, out = copy
    earlier = read_run(out)
    (corpus / "a.txt").write_bytes(b"")
    (corpus / "b.html").unlink()
    (corpus / "scan.PDF").write_text(TEXT)
    summary = run_corpus(corpus, out, ONE)
    assert (summary.session.resumed, summary.session.processed, summary.contracts) == (3, 2, 5)
    comparison = compare_runs(earlier, read_run(out))
    assert [(each.file, each.message) for each in comparison.regressions] == [
        (None, "the verdict was GO and is NO-GO: 1 critical blocker"),
        ("a.txt", "now fails at upload: a.txt: has no text"),
    ]
    assert [(each.file, each.message) for each in comparison.changes] == [
        ("scan.PDF", "now passes")
    ]
    assert (comparison.removed, comparison.identical) == (1, False)


def test_other_rules_need_overwrite_and_lost_findings_are_regressions(copy, tmp_path):
    corpus, out = copy
    earlier = read_run(out)
    (tmp_path / "acme.yaml").write_text(PACK)
    settings = Settings(workers=1, rules=(tmp_path / "acme.yaml",), save_docx=True)
    with pytest.raises(PlaybookError, match="differs in rules, packs"):
        run_corpus(corpus, out, settings)
    assert compare_runs(earlier, read_run(out)).identical
    assert run_corpus(corpus, out, settings, overwrite=True).occurrences["acme.hosting"] == 5
    comparison = compare_runs(earlier, read_run(out))
    lost = [each.message for each in comparison.regressions]
    assert lost == ["findings lost: services.low-uptime"] * 5
    saved = sorted(path.name for path in (out / "packages/word/c.docx").iterdir())
    assert saved == ["audit.json", "memo.docx", "redline.docx", "to-send.docx"]


def test_preflight_counts_bad_files_and_schedules_them(tmp_path):
    corpus = write_corpus(tmp_path, "a.txt", "EX-10.1", "labels.jsonl", "~$a.docx", "out/old.md")
    (corpus / "empty.txt").touch()
    (corpus / "gone.txt").symlink_to("nowhere")
    (corpus / "loop").symlink_to(".")
    os.mkfifo(corpus / "pipe.txt")
    found = survey(corpus, corpus / "out")
    assert list(found.paths) == ["EX-10.1", "a.txt", "empty.txt", "gone.txt", "pipe.txt"]
    counts = found.preflight
    assert (counts.empty, counts.unreadable, counts.duplicates, counts.ignored) == (1, 2, 1, 1)


def test_a_folder_in_use_or_damaged_is_refused(copy):
    _, out = copy
    provenance = Setup.of(ONE).provenance

    def refusal(**options):
        with pytest.raises(PlaybookError) as refused, ContractJournal(out, provenance, **options):
            pass
        return str(refused.value)

    with ContractJournal(out, provenance):
        assert "another run is writing" in refusal(overwrite=True)
    (out / ".journal.sqlite").write_text(TEXT * 9)
    assert "is damaged" in refusal()
    with ContractJournal(out, provenance, overwrite=True) as journal:
        assert list(journal.rows()) == []
    (out / ".journal.sqlite").unlink()
    (out / "results.jsonl").touch()
    assert "results with no journal" in refusal()


@pytest.mark.parametrize(
    ("damage", "message"),
    [(lambda text: text[:-9], "line 6"), (lambda text: text.split("\n", 1)[1], "has 5 contracts")],
)
def test_a_damaged_earlier_run_is_refused(copy, damage, message):
    path = copy[1] / "results.jsonl"
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    with pytest.raises(PlaybookError, match=message):
        read_run(copy[1])
