"""Any term of the clause reader, looked for through a whole agreement."""

import re

from playbook_legal.clauses import read_terms, topics
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES, REGIONS
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import (
    THIS_AGREEMENT,
    Sentence,
    sentence_at,
    sentences_with,
)
from playbook_legal.tables.building.model import FoundAnswer

_LAW = re.compile(r"(?i)\blaws?\b")
_CHOOSES = re.compile(
    r"(?i)govern(?!m)|constru|interpret|appl(?:y|ies|ication)\b|subject to|enforced"
)
_GOVERNED_BY_LAW = re.compile(
    r"(?i)\b(?:governed|construed|interpreted)\b.{0,120}\blaws?\b|\blaws?\b.{0,200}\bgoverns?\b"
)
_NO_CHOICE = re.compile(r"(?i)\bnot (?:be )?govern|\[\W*\]|\b(?:organized|incorporated) under")
_PLACES = re.compile(rf"(?i)\b(?:{'|'.join(sorted(PLAIN_NAMES, key=len, reverse=True))})\b")
_DESCRIBED = re.compile(
    rf"(?i){THIS_AGREEMENT}.{{0,200}}?(?<!not )\b(?:be|is) (?:\w+ )?governed\b.{{0,100}}?\blaws?"
    r" of "
    r"(?:the )?(.{2,160}?)(?=[.;(]|,? (?:and )?(?:without|applicable|excluding)|$)"
)
_KNOWN = frozenset(PLAIN_NAMES.values())
_LONGEST_CLAUSE = 4000


def find_governing_law(document: Document) -> FoundAnswer | None:
    ranked = []
    for sentence in sentences_with(document, _LAW):
        headed = (
            bool(re.search(r"\blaws?\b", sentence.headings)) and "compl" not in sentence.headings
        )
        if not (headed or _CHOOSES.search(sentence.raw)):
            continue
        if law := _law_of(sentence):
            words = sentence.text.lower()
            score = 2 * bool(re.search(r"govern(?:ed|s|ing)?\b", words)) + headed
            score += 2 * bool(re.search("construed|interpreted", words))
            score += 2 * bool(re.search(r"agreement|contract\b", words)) - ("arbitra" in words)
            if score >= 2:
                rank = (
                    law in _KNOWN,
                    score >= 4,
                    not sentence.is_attached,
                    min(score, 5),
                    -sentence.start,
                )
                ranked.append((rank, sentence.finding(law)))
    return max(ranked)[1] if ranked else None


def _law_of(sentence: Sentence) -> str | None:
    term = read_terms(sentence.text, "governing_law").get("law")
    if term and term.value in REGIONS:
        return term.value
    place = _only_place(sentence.text)
    if term or place:
        return place if place in REGIONS or not term else term.value
    # A place that is unknown, redacted or left to circumstance is given in the clause's own words.
    described = _DESCRIBED.search(sentence.text)
    return described[1].strip() if described else None


def _only_place(sentence: str) -> str | None:
    """Where a poor scan or tangled drafting defeats the reader, the one place that is named."""
    if not _GOVERNED_BY_LAW.search(sentence) or _NO_CHOICE.search(sentence):
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", sentence).replace("’", "'").replace("'s", " 's")
    named = {PLAIN_NAMES[name.lower()] for name in _PLACES.findall(spaced) if name[0].isupper()}
    places = named & REGIONS or named
    return places.pop() if len(places) == 1 else None


def find_term(document: Document, topic: str, name: str) -> FoundAnswer | None:
    """The first clause that settles the term. A clause is read whole, provisos and all."""
    cue = re.compile(rf"(?i)\b(?:{'|'.join(map(re.escape, topics()[topic].cues))})")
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
            first, last = (
                sentence_at(document, start + term.start),
                sentence_at(document, start + term.end - 1),
            )
            return Sentence(document, first.start, last.end).finding(term.value.replace("_", " "))
    return None
