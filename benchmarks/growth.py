"""Whether a step costs more as the work grows: 60 issues in a matter of 150,000 words."""

import json
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from playbook_legal.episode import PlaybookEnv
from playbook_legal.files import bundled
from playbook_legal.matter import discover_matter_dirs, load_matter

ISSUES, WORDS, ROUNDS = 60, 150_000, 9
PAYMENT = "Customer shall pay each invoice for workstream {} within {} days after its date."


def write_matter(folder):
    matters = map(load_matter, discover_matter_dirs(bundled("matters")))
    paper = " ".join(document.text for matter in matters for document in matter.paper.values())
    filler, draw = re.findall(r"(?<=\. )[A-Z][A-Za-z ,;'-]{60,300}\.", paper), random.Random(1)
    parts, guidance, issues = [], [], []
    for n in range(1, ISSUES + 1):
        part = [f"## {n}. Part {n}", f"{n}.1 Payment. {PAYMENT.format(n, 'ten (10)')}"]
        while sum(len(line.split()) for line in part) < WORDS / ISSUES:
            part.append(f"{n}.{len(part)} Term. {' '.join(draw.choices(filler, k=6))}")
        parts += part
        guidance.append(f"{n}. Workstream {n}. We need 60 days to pay, or at least 45.")
        issue = {"id": f"p{n}", "title": "Payment", "anchors": [f"msa §{n}.1"], "topic": "payment"}
        issue |= {"severity": "medium", "sources": [f"playbook §{n}"], "paper": {"due": "10 days"}}
        issues.append(
            issue | {"position": {"due": {"preferred": "60 days", "fallback": "45 days"}}}
        )
    spec = dict.fromkeys(("matter_id", "title", "practice_area", "role", "assignment"), "large")
    spec["parties"] = {
        "client": {"names": ["Customer"], "roles": ["customer"]},
        "counterparty": {"names": ["Provider"], "roles": ["provider"]},
    }
    spec["documents"] = [
        {"id": "msa", "path": "msa.md"},
        {"id": "playbook", "path": "playbook.md", "kind": "guidance"},
    ]
    files = {"matter": spec | {"budgets": {"steps": 300}}, "rubric": {"issues": issues}}
    for name, data in (files | {"hidden_facts": {}}).items():
        (folder / f"{name}.yaml").write_text(json.dumps({"format_version": 2} | data), "utf-8")
    (folder / "msa.md").write_text("\n\n".join(parts), "utf-8")
    (folder / "playbook.md").write_text("\n\n".join(guidance), "utf-8")


def work_on(n, serial):
    """Each round words it anew, so that no cache keyed on the agent's text can help."""
    place = f"msa §{n}.1"
    issue = {"type": "submit_issue", "issue_id": f"i{n}", "title": "Payment", "severity": "medium"}
    issue |= {"citations": [place], "analysis": "Too short.", "recommendation": "Extend it."}
    issue |= {"sources": [f"playbook §{n}"], "figures": [{"paper": "10 days", "needed": "60 days"}]}
    yield issue | {"quotes": [{"citation": place, "text": "within ten (10) days after"}]}
    redline = {"type": "propose_redline", "issue_id": f"i{n}", "document_id": "msa"}
    text = PAYMENT.format(n, 60 + serial)
    yield redline | {"section": f"{n}.1", "replacement_text": text, "rationale": "Our position."}


def timed(env, action):
    started = time.process_time()
    info = env.step(action)[4]
    return (time.process_time() - started) * 1000, info


def main():
    with tempfile.TemporaryDirectory() as folder:
        write_matter(Path(folder))
        env = PlaybookEnv(folder)
    rounds, finals = [], []
    for serial in range(ROUNDS + 1):
        env.reset()
        rounds.append([timed(env, a)[0] for n in range(1, ISSUES + 1) for a in work_on(n, serial)])
        points = [{"issue_id": f"i{n}", "status": "open"} for n in range(1, ISSUES + 1)]
        cost, info = timed(env, {"type": "submit_final", "summary": "Open.", "points": points})
        assert info["result"]["normalized_score"] == 1
        finals.append(cost)
    # The first round indexes the matter's own documents.
    steps = [statistics.median(costs) for costs in zip(*rounds[1:], strict=True)]
    print(f"{len(env.documents['msa'].text.split()):,} words, {ISSUES} issues")
    for name, first, last in (("issue", steps[0], steps[-2]), ("redline", steps[1], steps[-1])):
        print(
            f"{name}: first {first:.2f} ms, last {last:.2f} ms, {last / first:.2f} times (target 2)"
        )
    print(f"the report of all {ISSUES} points: {statistics.median(finals[1:]):.2f} ms")


if __name__ == "__main__":
    main()
