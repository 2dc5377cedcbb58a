"""Any term of the clause reader, looked for through a whole agreement."""

import re

from playbook_legal.clauses import read_terms, topics
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES
from playbook_legal.clauses.table_terms import chosen_law
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import (
    Candidates,
    Sentence,
    best,
    sentence_at,
    sentences_with,
)
from playbook_legal.tables.building.model import FoundAnswer

_CHOOSES = r"govern(?!m)|constru|interpret|appl(?:y|ies|ication)\b|subject to|enforced"
_SIGNS = (r"govern(?:ed|s|ing)?\b", "construed|interpreted", r"agreement|contract\b")
_KNOWN = frozenset(PLAIN_NAMES.values())
_LONGEST_CLAUSE = 4000


def find_governing_law(document: Document) -> FoundAnswer | None:
    return best(document, r"\blaws?\b", _laws)


def _laws(sentence: Sentence) -> Candidates:
    headed = bool(re.search(r"\blaws?\b", sentence.headings)) and "compl" not in sentence.headings
    score = 2 * sum(map(sentence.has, _SIGNS)) + headed - sentence.has("arbitra")
    if score >= 2 and (headed or sentence.has(_CHOOSES)) and (law := chosen_law(sentence.text)):
        rank = (law in _KNOWN, score >= 4, not sentence.is_attached, min(score, 5))
        yield rank, sentence.finding(law)


def find_term(document: Document, topic: str, name: str) -> FoundAnswer | None:
    """The first clause that settles the term. A clause is read whole, provisos and all."""
    cue = rf"\b(?:{'|'.join(map(re.escape, topics()[topic].cues))})"
    done = 0
    for sentence in sentences_with(document, cue):
        if sentence.start < done:
            continue
        holders = [
            section
            for section in sentence.ancestry
            if section.end - section.start <= _LONGEST_CLAUSE and section.kind != "article"
        ]
        start, done = (
            (holders[-1].start, holders[-1].end) if holders else (sentence.start, sentence.end)
        )
        if term := read_terms(document.text[start:done], topic).get(name):
            first = sentence_at(document, start + term.start)
            last = sentence_at(document, start + term.end - 1)
            return Sentence(document, first.start, last.end).finding(term.value.replace("_", " "))
    return None
