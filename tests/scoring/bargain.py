"""Two small negotiations, one in each format, and ways to play the one that bargains.

Its room is 4. Payment costs 1, 2 or 3 (45, 60, 75 days), the warranty 2 or 4 (18, 24 months), and
deletion 1. Sixty days' notice of renewal buys 3 more. The best deal is worth 2 + 3 + 1 - 0.25."""

import shutil
from pathlib import Path

from tests import plays

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
BARGAIN, FIXED = FIXTURES / "bargain", FIXTURES / "fixed_stances"
BEST = 5.75
PAY = "Customer shall pay each invoice within {} days."
WARRANTY = (
    "Provider warrants that the Equipment will be free from defects for {} months after delivery."
)
OPERATIONS = (
    "Provider shall keep the Service available at least {}% of the time in each month."
    " Provider shall delete Customer Data within {} days after termination."
)
RENEWAL = (
    "This Agreement renews automatically for successive one-year terms unless Customer gives {}"
    " days' notice."
)


def pay(days, message="", more=""):
    return plays.markup("msa §2", f"{PAY.format(days)} {more}", "payment") | {"message": message}


def warranty(months, lead=""):
    return plays.markup("msa §3", f"{lead} {WARRANTY.format(months)}", "warranty")


def operations(uptime=99, days=90, label="deletion"):
    return plays.markup("msa §4", OPERATIONS.format(uptime, days), label)


def renewal(days):
    return plays.markup("msa §5", RENEWAL.format(days), "renewal")


def interest(rate):
    return plays.markup("msa §6", f"Overdue amounts bear interest at {rate}% a year.", "interest")


def accept(label):
    return {"type": "accept_counterparty", "issue_id": label}


def escalate(citation):
    return {"type": "escalate", "topic": "This", "reason": "It is yours.", "citation": citation}


def play(*actions, id=BARGAIN):
    """After each issue has been filed."""
    found = (a for a in plays.reference(id) if a["type"] == "submit_issue")
    return plays.result_of(*found, *actions, id=id)


def replies(*actions):
    return plays.replies(*actions, id=BARGAIN)


def responses(*actions):
    return [reply.get("response", "error") for reply in replies(*actions)]


def worth(*actions):
    """What the deal is worth, in the units of the severities' weights."""
    events = play(*actions)["breakdown"]["reward_events"]
    own = [event for event in events if event["type"] == "settlement"]
    return round(BEST * sum(e["points"] for e in own) / sum(e["available"] for e in own), 2)


def variant(tmp_path, file, old, new):
    folder = shutil.copytree(BARGAIN, tmp_path / "bargain")
    plays.edit(folder / file, old, new)
    return folder
