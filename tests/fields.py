"""One play of a small matter that uses every field of a claim, some of them badly."""

from pathlib import Path

from tests.plays import ask, final, issue

SMALL = Path(__file__).resolve().parent / "fixtures" / "format_1" / "matters" / "small_deal"
SLIP = "Customer will pay each invoise within fifteen (15) days after its date"
RIDER = "Customer shall pay Provider $5,000,000."

FINDING = issue(
    "contract §2.1",
    "The client pays monthly, so it would often be late.",
    "payment",
    title="Too little time to pay",
    quotes=[{"citation": "contract §2.1", "text": SLIP}],
    sources=["playbook §1", "payment_runs"],
    figures=[{"paper": "15 days", "needed": "60 days"}],
)


def edits(section, label, *pairs):
    place = {"issue_id": label, "document_id": "contract", "section": section}
    listed = [{"find": find, "replace": replace} for find, replace in pairs]
    return {"type": "propose_redline", **place, "edits": listed, "rationale": f"Why {label}"}


def report(*points):
    return final("One point needs your attention.") | {"points": list(points)}


OPEN = {"issue_id": "payment", "status": "open", "figure": "60 days"}
FINE = {"citation": "contract §3.1", "status": "acceptable", "figure": "30 days"}
PLAY = [
    ask("How often does the business run its payments?"),
    FINDING,
    edits("2.1", "payment", ("fifteen (15)", "sixty (60)"), ("its date.", f"its date. {RIDER}")),
    report(OPEN, FINE),
]
UNREAD = [
    FINDING,
    edits("2.1", "payment", ("within fifteen (15) days after its date", "as the moon allows")),
    report(OPEN | {"status": "agreed"}),
]
