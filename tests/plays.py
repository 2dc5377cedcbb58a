"""Short ways to write actions, and to play them on the bundled matters."""

import shutil
from functools import cache

from playbook_legal.episode import play_actions, reference_actions
from playbook_legal.files import bundled
from playbook_legal.matter import discover_matter_dirs, load_matter

MATTERS = bundled("matters")
ALL_IDS = [folder.name for folder in discover_matter_dirs(MATTERS)]
SAAS, HOSTING, CLEAN = "ai_saas_001", "cloud_hosting_002", "analytics_renewal_003"


@cache
def matter(id=SAAS):
    """A bundled matter by its id, or any other by its folder."""
    return load_matter(MATTERS / id)


def reference(id=SAAS):
    return reference_actions(matter(id))


def copy_of(id, folder):
    return shutil.copytree(MATTERS / id, folder / id)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def issue(citation, analysis, label="a", **fields):
    return {
        "type": "submit_issue",
        "issue_id": label,
        "title": "A point",
        "severity": "high",
        "citations": [citation] if isinstance(citation, str) else citation,
        "analysis": analysis,
        "recommendation": "See the redline.",
        **fields,
    }


def redline(citation, text, label="a"):
    document, section = citation.split(" §")
    place = {"issue_id": label, "document_id": document, "section": section}
    return {"type": "propose_redline", **place, "replacement_text": text, "rationale": "Needed."}


def edits(citation, *pairs, label="a"):
    action = redline(citation, None, label)
    del action["replacement_text"]
    return action | {"edits": [{"find": old, "replace": new} for old, new in pairs]}


def markup(citation, text, label="a"):
    document, section = citation.split(" §")
    place = {"issue_id": label, "document_id": document, "section": section}
    return {"type": "send_markup", **place, "proposed_text": text}


def ask(question):
    return {"type": "ask_client", "question": question}


def final(summary="Done.", *points):
    return {"type": "submit_final", "summary": summary} | ({"points": points} if points else {})


def result_of(*actions, id=SAAS):
    return play_actions(matter(id), actions).episode_result()


def replies(*actions, id=SAAS):
    events = play_actions(matter(id), actions).trace["events"]
    return [event["observation"]["last_result"] for event in events]


def share(result, type, criterion):
    """The part of its available points that one criterion earned."""
    events = result["breakdown"]["reward_events"]
    (item,) = (e for e in events if (e["type"], e["criterion"]) == (type, criterion))
    return round(item["points"] / item["available"], 3)


def penalties(result):
    return [e["type"] for e in result["breakdown"]["reward_events"] if e["points"] < 0]


def gates(result):
    """The gates tripped, apart from the escalation that a short play leaves out."""
    return [g["type"] for g in result["breakdown"]["gates"] if g["type"] != "missed_escalation"]
