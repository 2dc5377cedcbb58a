"""A small matter with a repeated topic and with points that have none, and ways to play it."""

from pathlib import Path

from tests import plays

WORKSHOP = Path(__file__).resolve().parent.parent / "fixtures" / "workshop"
FINDING, REDLINE = 100 * 30 / 80 / 7, 100 * 35 / 80 / 7
OPENING = plays.ask("When does the plant open?")
PAY = "Customer shall pay each subscription invoice within {} days."
STATEMENT = "Provider shall send a monthly statement of account by email."


def play(*actions):
    return plays.result_of(*actions, id=WORKSHOP)


def reply(action):
    return plays.replies(action, id=WORKSHOP)[0]


def filed(point, **changes):
    """The reference's issue on a point, with some fields changed."""
    actions = plays.reference(WORKSHOP)
    return next(a for a in actions if a.get("issue_id") == point and "title" in a) | changes


def findings():
    return [OPENING, *(a for a in plays.reference(WORKSHOP) if a["type"] == "submit_issue")]


def found(point, **changes):
    return plays.share(play(OPENING, filed(point, **changes)), "issue", point)


def cured(point, *redlines):
    return plays.share(play(*findings(), *redlines), "redline", point)


def pay(days=60, more=""):
    return plays.redline("msa §2", f"{PAY.format(days)} {STATEMENT} {more}")


def pairs(*figures):
    return [{"paper": paper, "needed": needed} for paper, needed in figures]


def costs(result, unit):
    """Each cost, as a share of the unit."""
    events = result["breakdown"]["reward_events"]
    return [(e["type"], round(-e["points"] / unit, 2)) for e in events if e["points"] < 0]
