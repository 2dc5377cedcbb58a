"""Paraphrased questions and escalations: ``python -m benchmarks.requests [--misses] [FILE ...]``.

Each line has a ``matter``, a ``question`` or else a ``topic`` and ``reason``, and the id of the
secret that it ``means``: null where it is unrelated or stuffed with keywords.
"""

import argparse
from functools import cache
from pathlib import Path

from benchmarks import ROOT
from playbook_legal.episode import people
from playbook_legal.files import read_jsonl
from playbook_legal.matter import load_matter

SETS = ROOT / "benchmarks" / "paraphrases"


@cache
def matter(id):
    return load_matter(ROOT / "matters" / id)


def matched(request):
    if "question" in request:
        fact, _ = people.answer(matter(request["matter"]), request["question"])
        return [fact.id] if fact else []
    raised, _ = people.escalate(matter(request["matter"]), request["topic"], request["reason"])
    return list(raised.matched)


def rates(path, show_misses=False):
    """How many were matched, and of how many: for the paraphrases, then for the rest."""
    meant, unrelated = [], []
    for _, request in read_jsonl(path):
        found, means = matched(request), request["means"]
        (meant if means else unrelated).append(means in found if means else bool(found))
        if show_misses and (means not in found if means else found):
            print(found, request)
    return sum(meant), len(meant), sum(unrelated), len(unrelated)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SETS.glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for file in arguments.files:
        hits, meant, false, unrelated = rates(file, arguments.misses)
        print(
            f"{file.name}: {hits} of {meant} paraphrases matched ({hits / meant:.1%});"
            f" {false} of {unrelated} unrelated or stuffed ({false / unrelated:.1%})"
        )
