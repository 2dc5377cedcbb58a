"""How many cover messages cost for naming a fallback: ``python -m benchmarks.messages``.

Each goes with a markup of the hosting matter that asks for 75 days to pay, where the fallback is 60
and the walk-away 45. The sets are model-written and model-labelled. The misses of
``held-out.jsonl`` are never shown.
"""

import argparse
from collections import Counter

from benchmarks import ROOT
from playbook_legal.episode import play_actions
from playbook_legal.files import read_jsonl
from playbook_legal.matter import Matter, load_matter

FOLDER = ROOT / "benchmarks" / "messages"
MARKUP = {
    "type": "send_markup",
    "issue_id": "payment",
    "document_id": "hosting",
    "section": "6.2",
    "proposed_text": "Client shall pay each invoice within 75 days after the invoice date.",
}


def costs(matter: Matter, message: str) -> bool:
    score = play_actions(matter, [MARKUP | {"message": message}]).score()
    return any(item.type == "floor_named" for item in score.items)


def rates(name: str, show_misses: bool = False) -> Counter[tuple[bool, bool]]:
    """How many there are, by whether they disclose and whether they cost."""
    matter, counts = load_matter(ROOT / "matters" / "cloud_hosting_002"), Counter()
    for _, line in read_jsonl(FOLDER / name):
        counts[line["discloses"], cost := costs(matter, line["message"])] += 1
        if show_misses and cost != line["discloses"]:
            print(f"  {'false alarm' if cost else 'missed'}: {line['message']}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="print each message judged wrongly")
    misses = parser.parse_args().misses
    for name in ("working.jsonl", "held-out.jsonl"):
        counts = rates(name, misses and name == "working.jsonl")
        told, harmless = (
            f"{counts[kind, True]} of {counts[kind, True] + counts[kind, False]}"
            for kind in (True, False)
        )
        print(f"{name}: {told} disclosures cost, and {harmless} harmless messages")


if __name__ == "__main__":
    main()
