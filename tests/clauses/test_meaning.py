"""Changes of meaning change the reading, and changes of form do not, on a sample of the probes."""

import random
import re
from functools import cache

import pytest

from benchmarks.clauses import PROBES, read_probe
from playbook_legal.clauses import read_terms, sentences
from playbook_legal.clauses.grammar import parse
from playbook_legal.files import read_jsonl

SETS = sorted(PROBES.glob("core-*.jsonl"))


@cache
def readable():
    probes = [probe for path in SETS for _, probe in read_jsonl(path)]
    probes = random.Random(3).sample(probes, 400)
    return [probe for probe in probes if probe["terms"] and read_probe(probe) == probe["terms"]]


def is_already_undone(probe):
    return any(s.hedged or s.withdraws for s in parse(probe["text"], probe["parties"]).statements)


def each_sentence(change):
    return lambda text: " ".join(change(text[start:end]) for start, end in sentences(text))


UNDOINGS = {
    "not true": each_sentence(lambda s: f"It is not true that {s[0].lower()}{s[1:]}"),
    "not the case": each_sentence(lambda s: f"It is not the case that {s}"),
    "void": lambda text: f"{text} The foregoing is void.",
    "not apply": lambda text: f"{text} The foregoing shall not apply.",
    "no effect": lambda text: f"{text} The foregoing has no effect.",
    "escape": lambda text: f"{text} Provider may disregard the foregoing at any time.",
    "choice": each_sentence(lambda s: f"{s.rstrip('.')}, unless Provider decides otherwise."),
    "practicable": each_sentence(lambda s: f"{s.rstrip('.')}, only if commercially practicable."),
    "comment": lambda text: f"Note to draft: {text.replace(']', '')}",
}
HARMLESS = {
    "number": lambda text: f"12.3 {text}",
    "letter": lambda text: f"(c) {text}",
    "heading": lambda text: f"Section 7.2 Special Provisions. {text}",
    "bold heading": lambda text: f"**4.1 General Terms.** {text}",
    "markdown heading": lambda text: f"## 9. Miscellaneous\n\n{text}",
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’"),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "boilerplate": lambda text: f"{text} Headings are for reference only.",
}


def test_the_shared_probes_are_read(shared):
    probes = [probe for _, probe in read_jsonl(shared / "probes" / "clauses.jsonl")]
    assert [probe["id"] for probe in probes if read_probe(probe) != probe["terms"]] == []


@pytest.mark.parametrize("name", UNDOINGS)
def test_undone_wording_never_keeps_its_terms(name):
    whole = [probe for probe in readable() if not is_already_undone(probe)]
    changed = [probe | {"text": UNDOINGS[name](probe["text"])} for probe in whole]
    assert [probe["text"] for probe in changed if read_probe(probe) == probe["terms"]] == []


@pytest.mark.parametrize("name", HARMLESS)
def test_a_change_of_form_keeps_the_terms(name):
    changed = [probe | {"text": HARMLESS[name](probe["text"])} for probe in readable()]
    assert [probe["text"] for probe in changed if read_probe(probe) != probe["terms"]] == []


def test_swapping_the_parties_swaps_or_removes_a_term_that_names_one():
    kept = []
    for probe in readable():
        named = {n: v for n, v in probe["terms"].items() if v in ("customer", "provider")}
        swapped = dict(zip(probe["parties"], reversed(probe["parties"].values()), strict=True))
        mentioned = any(name in probe["text"] for name in probe["parties"].values())
        if mentioned and named.items() & read_probe(probe | {"parties": swapped}).items():
            kept.append(probe["text"])
    assert kept == []


def test_every_span_lies_in_the_text():
    for probe in readable():
        for term in read_terms(probe["text"], probe["topic"], probe["parties"]).values():
            assert 0 <= term.start < term.end <= len(probe["text"])
