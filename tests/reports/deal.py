"""The small matter with a counterparty that bargains, and plays on it."""

import shutil

import yaml

from playbook_legal.matter import load_matter
from tests.fields import SMALL
from tests.plays import edit, markup, redline

PAY = "Customer will pay each invoice within {} days after its date."
CATCH = "for the first invoice only"
TRAP = f"Customer will pay each invoice within forty-five (45) days after its date, {CATCH}."
RENEW = (
    "This Agreement renews automatically for successive terms of twelve (12) months unless Customer"
    " gives sixty (60) days' notice of non-renewal."
)
FILED = redline("contract §2.1", PAY.format("ninety (90)"), "pay")
SEND = {"type": "send_markup", "issue_id": "pay"}
ACCEPT = {"type": "accept_counterparty", "issue_id": "pay"}
TRADE = markup("contract §3.1", RENEW, "pay")
ASK = markup("contract §2.1", PAY.format("sixty (60)"), "again")


def bargaining(folder):
    """It can pay for 45 days, first offered as a trap, and for 60 if it gets the renewal."""
    folder = shutil.copytree(SMALL, folder / "small_deal")
    gives = [
        {"terms": {"due": f"{n} days"}, "cost": cost, "message": "Here.", "text": PAY.format(words)}
        for n, cost, words in [(45, 1, "forty-five (45)"), (60, 3, "sixty (60)")]
    ]
    gives[0]["trap"] = {"text": TRAP, "catch": CATCH}
    payment = {"id": "payment", "sections": ["contract §2.1"], "topic": "payment"}
    renewal = {"id": "renewal", "sections": ["contract §3.1"], "topic": "renewal"}
    payment |= {"paper": {"due": "15 days"}, "gives": gives, "reason": "Cash is tight."}
    renewal |= {"paper": {"notice": "30 days"}}
    renewal |= {"takes": [{"terms": {"notice": "60 days"}, "worth": 2}]}
    other = {"format_version": 2, "room": 1, "stances": [payment, renewal]}
    (folder / "counterparty.yaml").write_text(yaml.safe_dump(other), "utf-8")
    secret = "[{id: sale, title: The client is for sale., told_by: [{mentions: [Elderby]}]}]"
    for old, new in [
        (
            "format_version: 1",
            f"format_version: 2\nconfidences: {secret}\nescalations: [{{id: terms}}]",
        ),
        ("    settle: true\n", "    authority: terms\n"),
        ("{preferred: 60 days}\n", "{preferred: 30 days, fallback: 60 days}\n    trade: true\n"),
    ]:
        edit(folder / "rubric.yaml", old, new)
    raised = {"id": "terms", "anchors": ["contract §2.1"], "answer": "Settle at 45 days."}
    raised |= {"examples": ["May we shorten the time to pay?"], "ideas": ["pay*"]}
    with (folder / "hidden_facts.yaml").open("a", encoding="utf-8") as file:
        file.write(yaml.safe_dump({"escalations": [raised]}))
    return load_matter(folder)
