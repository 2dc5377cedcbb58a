import json

import pytest

from playbook_legal.documents.word import validate_docx
from tests.triage.contracts import PICTURES_ONLY, TEXT, write_corpus


def test_run_says_go_and_a_planted_non_determinism_says_no_go(cli, tmp_path):
    corpus, good, bad = write_corpus(tmp_path / "in", "a.txt"), tmp_path / "good", tmp_path / "bad"
    done = cli("triage", "run", corpus, "--out", good)
    assert done.code == 0 and "\nGO: " in done.out and "[1/1]" in done.err
    report = (good / "executive_benchmark_report.md").read_text("utf-8")
    assert report.startswith("# TriageBench: GO\n")
    assert "| services | 1 | 1 | 0 | 100 | 100 | 100 | 100 | 100 | 100 |" in report

    unsteady = "--stages", "tests.triage.faults:UNSTEADY"
    done = cli("triage", "run", corpus, "--out", bad, *unsteady, "--compare", good)
    summary = json.loads((bad / "summary.json").read_text("utf-8"))
    assert (done.code, summary["verdict"], summary["scores"]["determinism"]) == (1, "NO-GO", 0)
    assert "a.txt: new D1" in done.out
    assert "Regression in a.txt" in (bad / "executive_benchmark_report.md").read_text("utf-8")
    codes = [cli("triage", "compare", *pair).code for pair in ((good, bad), (bad, good))]
    assert codes == [1, 0]


def test_the_dashboard_plots_the_run_and_keeps_names_as_text(cli, tmp_path, page):
    name = "<img src=x onerror=document.title=1>|[a](b)"
    corpus = write_corpus(tmp_path / "in", "a.txt", f"{name}/b.html")
    (corpus / f"{name}.txt").touch()
    assert cli("triage", "run", corpus, "--out", tmp_path / "out", "--workers", 1).code == 1
    assert "\\<img src=x" in (tmp_path / "out/executive_benchmark_report.md").read_text("utf-8")
    page.set_viewport_size({"width": 380, "height": 800})
    page.goto((tmp_path / "out/dashboard.html").as_uri())
    assert page.inner_text("#verdict") == "NO-GO"
    assert name in page.inner_text("#defects") and page.locator("img").count() == 0
    page.click("text=1 failed")
    assert f"{name}.txt\tUpload\tUnread (has no text" in page.inner_text(":target")
    assert "unreadable" not in page.inner_text("body")
    assert page.locator("circle").count() == 2
    assert max(bar.bounding_box()["width"] for bar in page.locator(".bar").all()) > 50
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_review_prints_the_findings_and_writes_the_package(cli, tmp_path):
    file = write_corpus(tmp_path, "deal.docx") / "deal.docx"
    done = cli("triage", "review", file, "--side", "customer", "--out", tmp_path / "out")
    assert (done.code, done.err) == (0, "")
    assert "§3  Low or no uptime commitment" in done.out and "99.9%" in done.out
    for name in ("deal-redline.docx", "deal-to-send.docx", "deal-memo.docx"):
        assert validate_docx((tmp_path / "out" / name).read_bytes()) == []
    done = cli("triage", "review", file, "--side", "provider", "--out", tmp_path / "out")
    assert done.code == 0 and "uptime commitment" not in done.out


def test_scan_prints_a_line_a_file_and_goes_on_past_a_bad_one(cli, tmp_path):
    write_corpus(tmp_path, "b.txt")
    (tmp_path / "a.pdf").write_bytes(PICTURES_ONLY)
    done = cli("triage", "scan", tmp_path / "absent", tmp_path, "--jsonl")
    absent, scanned, good = map(json.loads, done.out.splitlines())
    assert done.code == 1 and done.err.count("error: ") == 2
    assert "does not exist" in absent["error"] and "is a scan" in scanned["error"]
    law = good["findings"][-1]
    assert list(good) == ["file", "findings"]
    assert list(law) == ["rule_id", "severity", "cuad_category", "start", "end", "snippet"]
    assert law["cuad_category"] == "Governing Law"
    assert law["snippet"] == TEXT[law["start"] : law["end"]]
    assert "medium services.low-uptime: " in cli("triage", "scan", tmp_path / "b.txt").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run absent --out out", "absent: does not exist"),
        ("run in --out in", "is the corpus itself"),
        ("run in --out in/a.txt", "cannot be written"),
        ("run in --out out --side custmer", "'customer'"),
        ("run in --out out --timeout nan", "--timeout"),
        ("run in --out out --compare in", "not a triage run"),
        ("run in --out out --stages no.such:thing", "--stages"),
        ("run in --out out --workers 2 --scheduler tcp://127.0.0.1:9", "not both"),
        ("review in/empty.txt", "in/empty.txt: has no text"),
    ],
)
def test_bad_input_gets_one_message(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (write_corpus(tmp_path / "in", "a.txt") / "empty.txt").touch()
    done = cli("triage", *arguments.split())
    assert done.code == 1 and message in done.err and done.err.count("\n") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
