"""Small matter sets and scripted models, for tests of whole runs."""

import json
import shutil
from pathlib import Path

from playbook_legal.bench.settings import digest
from playbook_legal.files import bundled
from playbook_legal.journal import Journal
from playbook_legal.matter import read_actions
from tests.chat.server import history, plays

SOURCE = bundled("matters") / "ai_saas_001"
REFERENCE = read_actions(SOURCE / "reference.jsonl")
FINAL = {"type": "submit_final", "summary": "Nothing to report."}
READ = {"type": "read_document", "document_id": "msa", "section": "1"}
SHORT = [READ, {**READ, "section": "4"}, FINAL]


def private_matters(root, count=2):
    """Copies of one matter, whose paper is no longer the public one."""
    for number in range(1, count + 1):
        folder = Path(shutil.copytree(SOURCE, root / f"m{number:02}"))
        replace(folder / "matter.yaml", "matter_id: ai_saas_001", f"matter_id: {folder.name}")
        for document in (folder / "documents").iterdir():
            document.write_text(document.read_text("utf-8") + "\n" * number, "utf-8")
    return root


def replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def edit(path, place, value):
    data = holder = json.loads(path.read_text("utf-8"))
    *route, last = [int(part) if part.isdigit() else part for part in place.split("/")]
    for part in route:
        holder = holder[part]
    assert holder[last] != value
    holder[last] = value
    path.write_text(json.dumps(data))


def overridden(command, more):
    """A command with further arguments, which take the place of the options that they repeat."""
    name, *options = command
    pairs = zip(options[::2], options[1::2], strict=True)
    return [name, *(word for pair in pairs if pair[0] not in more for word in pair), *more]


def card_in(folder):
    return json.loads((folder / "scorecard.json").read_text("utf-8"))


def matter_of(request):
    return json.loads(history(request)[1]["content"])["matter"]["matter_id"]


def by_matter(default=SHORT, **scripts):
    """A model that plays each matter by its own script or list of actions."""

    def script(request):
        chosen = scripts.get(matter_of(request), default)
        return (chosen if callable(chosen) else plays(chosen))(request)

    return script


def everything_in(folder):
    return "".join(
        path.read_text("utf-8", "replace") for path in folder.rglob("*") if path.is_file()
    )


def as_old_journal(out):
    """Put a run's journal in the files that release 0.1.0 kept, and give its log of episodes."""
    folder = out / ".journal"
    with Journal(folder / "journal.sqlite", out) as journal:
        (folder / "settings.json").write_text(json.dumps(journal.provenance))
        for key, fingerprint, line in journal.records():
            kind, *place = key.split("/")
            name = (
                kind
                if kind == "episodes"
                else "{}-seed{}-{}.replies".format(*place[:2], fingerprint)
            )
            with (folder / f"{name}.log").open("a", encoding="utf-8") as log:
                log.write(f"{digest(line)} {line}\n")
    (folder / "journal.sqlite").unlink()
    return folder / "episodes.log"
