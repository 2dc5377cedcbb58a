"""The clause reader on CUAD's renewal clauses: ``python -m benchmarks.renewals [--misses]``.

A contract counts if its labelled renewal passage renews by itself, and its answer is one plain
duration. The reader sees the labelled passages and no party names. It is right if it reads
``automatic: yes`` and every plain answer, and wrong if any term that it reads differs. Some answers
come from outside the labelled passage, so totals are also given for passages that hold theirs.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks import shared
from benchmarks.clauses import summary
from playbook_legal.clauses import find_quantities, read_terms, same_value
from playbook_legal.files import read_jsonl

_CATEGORIES = {"renewal_term": "Renewal Term", "notice": "Notice Period To Terminate Renewal"}
_PLAIN = re.compile(r"(?:\w+ )?(?:suc+\w+ )?(\d+ (?:day|month|year)s?)", re.I)
_AUTOMATIC = re.compile(r"automatic", re.I)


def plain_answer(label: dict[str, Any]) -> str | None:
    found = _PLAIN.fullmatch((label["answer"] or "").strip())
    return find_quantities(found[1])[0].value if found else None


def cases(folder: Path) -> Iterator[tuple[str, dict[str, str]]]:
    for _, contract in read_jsonl(folder / "labels.jsonl"):
        labels = {term: contract["labels"][name] for term, name in _CATEGORIES.items()}
        answers = {term: value for term, label in labels.items() if (value := plain_answer(label))}
        renewal = " ".join(span["text"] for span in labels["renewal_term"]["spans"])
        if "renewal_term" not in answers or not _AUTOMATIC.search(renewal):
            continue
        passages = [span["text"] for label in labels.values() for span in label["spans"]]
        distinct = [p for p in dict.fromkeys(passages) if not any(p in q != p for q in passages)]
        yield "\n\n".join(distinct), {"automatic": "yes", **answers}


def outcome_of(read: dict[str, str], expected: dict[str, str]) -> str:
    if any(not same_value(read[name], expected[name]) for name in read.keys() & expected):
        return "wrong"
    return "right" if expected.keys() <= read.keys() else "incomplete"


def score(folder: Path, show_misses: bool) -> None:
    every: Counter[str] = Counter()
    stated: Counter[str] = Counter()
    for text, expected in cases(folder):
        read = {name: term.value for name, term in read_terms(text, "renewal").items()}
        every[outcome := outcome_of(read, expected)] += 1
        figures = [quantity.value for quantity in find_quantities(text)]
        answers = [expected[term] for term in _CATEGORIES if term in expected]
        if all(any(same_value(answer, figure) for figure in figures) for answer in answers):
            stated[outcome] += 1
        if show_misses and outcome != "right":
            print(f"{outcome}: {' '.join(text.split())}\n  read {read}, not {expected}")
    print(f"{folder.name}: {summary(every, 'automatic renewals')}")
    print(f"{folder.name}: {summary(stated, 'whose passage holds the answer')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="print the working set's misses")
    parser.add_argument("--held-out", action="store_true", help="add the held-out set's totals")
    arguments = parser.parse_args()
    score(shared() / "data" / "cuad", arguments.misses)
    if arguments.held_out:
        score(shared() / "data" / "cuad_test", show_misses=False)


if __name__ == "__main__":
    main()
