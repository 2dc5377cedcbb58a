"""Every command and file format, on the install that runs this file. ``make smoke`` runs it.

It uses only what the core install has, so it is no pytest module.
"""

import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import docx
import openpyxl

from tests.documents.samples import lines, pdf
from tests.plays import final, issue

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(sys.executable).parent
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("OPENAI_", "PLAYBOOK_", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"))
} | {"PLAYBOOK_BASE_URL": "http://127.0.0.1:9/v1"}
CLAUSES = (
    "1. Payment. Customer shall pay each invoice within ten (10) days.",
    "2. Liability. Customer's liability under this Agreement is unlimited.",
)
MHTML_HEAD = (
    "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=part\n\n"
    "--part\nContent-Type: text/html; charset=utf-8\n\n"
)
GYMNASIUM = """
import pickle, gymnasium
from gymnasium.utils.env_checker import check_env
from playbook_legal.episode import ENVIRONMENT_ID, GENERATED_ENVIRONMENT_ID
check_env(pickle.loads(pickle.dumps(gymnasium.make(ENVIRONMENT_ID, render_mode=None).unwrapped)))
envs = gymnasium.make_vec(GENERATED_ENVIRONMENT_ID, 2, "async", length="short")
envs.reset(seed=0)
print(envs.step([{"type": "search_matter", "query": "fees"}] * 2)[0])
envs.close()
"""
tried = set()


def run(line, says="", code=0, typed=""):
    program, *words = shlex.split(line)
    done = subprocess.run(
        [PROGRAMS / program, *words],
        env=ENVIRONMENT,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    said = done.stdout + done.stderr
    if done.returncode != code or says not in said or "Traceback" in said or "Warning:" in said:
        raise AssertionError(f"{line}\nshould say {says!r} and exit with {code}:\n{said[-3000:]}")
    tried.add(" ".join([program.replace("-", " "), *words]))
    return done.stdout


def write_contracts(folder):
    folder.mkdir()
    text = "\n\n".join(CLAUSES)
    html = "".join(f"<p>{clause}</p>" for clause in CLAUSES)
    html = f"<html><style>.x {{display: none}}</style><body>{html}</body></html>"
    word, saved = docx.Document(), io.BytesIO()
    for clause in CLAUSES:
        word.add_paragraph(clause)
    word.save(saved)
    contents = {
        "markdown.md": text.encode(),
        "utf16.txt": text.encode("utf-16"),
        "windows.txt": text.replace("'", "’").encode("cp1252"),
        "page.html": html.encode(),
        "edgar.txt": f"<DOCUMENT>\n<TYPE>EX-10.1\n<TEXT>\n{html}\n</TEXT>\n</DOCUMENT>".encode(),
        "web.mhtml": f"{MHTML_HEAD}{html}\n--part--\n".encode(),
        "word.docx": saved.getvalue(),
        "open.pdf": pdf(lines(CLAUSES[0], "", CLAUSES[1])),
        "locked.pdf": Path(__file__).with_name("locked.pdf").read_bytes(),  # Against editing only.
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    return list(contents)


def write_checkout(root):
    """One matter in the original Playbook's format. JSON is YAML too."""
    point = {"id": "pay", "anchor": "terms §1", "severity": "high", "required_concepts": ["ten"]}
    about = dict.fromkeys(("matter_id", "title", "practice_area", "role", "assignment"), "deal")
    filed = issue("terms §1", "Invoices fall due in ten days, which is too soon for the client.")
    contents = {
        "matters/deal/matter.yaml": about | {"documents": [{"id": "terms", "path": "terms.md"}]},
        "matters/deal/rubric.yaml": {"issues": [point]},
        "matters/deal/hidden_facts.yaml": {"client_answers": {}},
        "matters/deal/terms.md": "\n\n".join(f"## {c}".replace(". C", "\nC") for c in CLAUSES),
        "examples/deal/good.jsonl": f"{json.dumps(filed)}\n{json.dumps(final())}",
    }
    for name, content in contents.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content if isinstance(content, str) else json.dumps(content))


def contracts():
    names = write_contracts(Path("contracts"))
    for name in names:
        record = json.loads(run(f"playbook read contracts/{name} --json"))
        assert [section["id"] for section in record["sections"]] == ["1", "2"], name
        assert "ten (10) days" in record["text"] and "\ufffd" not in record["text"], name
    assert len(run("playbook triage scan contracts --jsonl").splitlines()) == len(names)
    run("playbook triage review contracts/word.docx --side customer", "word-redline.docx")
    run("playbook triage run contracts --out triaged --workers 1", "GO")
    run("playbook triage compare triaged triaged")
    run(f'playbook terms "{CLAUSES[0]}"', "10 days")


def runs():
    for runner in ("replay", "rules"):
        run(f"playbook-bench --runner {runner} --only ai_saas_001 --save-traces", "Scorecard")
    run("playbook verify runs", "[OK]")
    run("playbook compare runs", "Plot")
    run("playbook leaderboard runs", "replay")
    run("playbook analyze runs/rules-dev --by part --out parts.tex", "Weakest")
    run("playbook merge runs/rules-dev --out merged", "Scorecard")
    run("playbook collect runs/rules-dev/traces --out collected", "Scorecard")
    run("playbook-render runs runs.html")
    run("playbook export runs/replay-dev --out sft.jsonl", "1 example")
    trace = "runs/replay-dev/traces/ai_saas_001-seed0.trace.json"
    run(f"playbook-eval ai_saas_001 {trace}", '"normalized_score": 1.0')
    run(f"playbook redline ai_saas_001 {trace} --out word", "cover-memo.docx")
    assert docx.Document("word/msa.docx").paragraphs
    run("playbook play ai_saas_001", "Trace", typed="search fees\nfinal Nothing to report.\n")
    run(f"python -c '{GYMNASIUM}'", "hits")


def tables():
    run("playbook generate --table --secret smoke --out rooms")
    [room] = Path("rooms").iterdir()
    Path("few").mkdir()
    for path in sorted((room / "documents").iterdir())[:4]:
        shutil.copy(path, "few")
    run(f"playbook table grade {room} {room}/reference.md --json", '"all_pass": true')
    right = set()
    for suffix in ("md", "csv", "json", "xlsx"):
        run(f"playbook table build few --out table.{suffix}", "4 rows")
        grade = json.loads(run(f"playbook table grade {room} table.{suffix} --json"))
        right.add(grade["cell_accuracy"])
    assert len(right) == 1 and right.pop() > 0
    assert openpyxl.load_workbook("table.xlsx").active.max_row == 5
    run("playbook table build few --out table.html", "4 rows")


def authoring():
    run("playbook --version")
    run("playbook bench --help", "--runner")
    run("playbook bench --split other", "held-out", code=2)
    run("playbook bench --out a --out b", "takes one value", code=1)
    run("playbook bench --runner rules --model m", "go together", code=1)
    run("playbook schemas", "schema.json")
    run("playbook new mine")
    run("playbook generate --count 1 --length short --secret smoke --out split")
    run("playbook-lint --all mine split", "[OK]")
    run("playbook audit --matters mine")
    write_checkout(Path("original"))
    run("playbook import original --out imported", "[OK]")
    for line in (
        "playbook-baseline mine --model m",
        "playbook canary --model m",
        "playbook mcp mine",
        "playbook serve --port 0",
    ):
        run(line, "needs an extra", code=1)


def commands(prefix="playbook"):
    listed = run(f"{prefix} --help").partition("\nCommands:\n")[2]
    for name in (line.split()[0] for line in listed.splitlines()):
        is_group = name in ("table", "triage")
        yield from commands(f"{prefix} {name}") if is_group else [f"{prefix} {name}"]


def main():
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        os.chdir(folder)
        jobs = [pool.submit(part) for part in (tables, contracts, runs, authoring)]
        faults = [job.exception() for job in jobs if job.exception()]
        os.chdir(ROOT)
    if faults:
        raise ExceptionGroup("the install does not work", faults)
    every = list(commands())
    untried = [name for name in every if not any(line.startswith(name) for line in tried)]
    assert every and not untried, untried
    print(f"{len(every)} commands work")


if __name__ == "__main__":
    main()
