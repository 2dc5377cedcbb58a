"""Paraphrased questions and escalations: ``python -m benchmarks.requests [--misses] [FILE ...]``.

Each line has a ``matter``, a ``question`` or else a ``topic`` and ``reason``, and the id of the
secret that it ``means``, or null. Its ``kind`` is ``paraphrase``, ``near_miss`` (like a secret in
its words, and about something else) or ``unrelated`` (which takes in heaps of keywords). It may
have a ``citation``. Every file is played as written, and again with its citations taken out.
"""

import argparse
from collections import Counter
from functools import cache
from pathlib import Path

from benchmarks import ROOT
from playbook_legal.documents.citations import CitationError
from playbook_legal.episode import people
from playbook_legal.files import read_jsonl
from playbook_legal.matter import load_matter
from playbook_legal.matter.context import Context

SETS = ROOT / "benchmarks" / "paraphrases"
KINDS = {"paraphrase": "paraphrases", "near_miss": "near misses", "unrelated": "unrelated"}


@cache
def matter(id):
    return load_matter(ROOT / "matters" / id)


def place(request):
    """The place that a request cites, unless it leads nowhere."""
    if not request.get("citation"):
        return None
    try:
        return matter(request["matter"]).derived(Context).cite(request["citation"])
    except CitationError:
        return None


def escalated(request):
    asked = matter(request["matter"])
    return people.escalate(asked, request["topic"], request["reason"], place(request))[0]


def matched(request):
    if "question" not in request:
        return list(escalated(request).matched)
    fact, _ = people.answer(matter(request["matter"]), request["question"], place(request))
    return [fact.id] if fact else []


def requests_in(path, citations):
    return [r if citations else r | {"citation": None} for _, r in read_jsonl(path)]


def rates(requests, show_misses=False):
    """For each kind of request, how many were matched, and of how many."""
    hits, totals = Counter(), Counter()
    for request in requests:
        found, means = matched(request), request["means"]
        kind = request.get("kind") or ("paraphrase" if means else "unrelated")
        is_hit = means in found if means else bool(found)
        hits[kind] += is_hit
        totals[kind] += 1
        if show_misses and is_hit != bool(means):
            print(found, request)
    return {kind: (hits[kind], totals[kind]) for kind in KINDS if totals[kind]}


def report(name, requests, show_misses):
    parts = [
        f"{hits} of {total} {KINDS[kind]} ({hits / total:.1%})"
        for kind, (hits, total) in rates(requests, show_misses).items()
    ]
    meant = [request for request in requests if request["means"] and "topic" in request]
    far = sum(request["means"] not in escalated(request).near for request in meant)
    print(f"{name}: matched {', '.join(parts)}; {far} of {len(meant)} true escalations not near")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SETS.glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for file in arguments.files:
        as_written = requests_in(file, citations=True)
        if any(request.get("citation") for request in as_written):
            report(f"{file.name}, with citations", as_written, arguments.misses)
        report(f"{file.name}, without", requests_in(file, citations=False), arguments.misses)
