"""Reading a section's own terms past added words that are known to be harmless."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from playbook_legal.clauses import Parties, Term, find_quantities, read_all, sentences

Reading = dict[str, dict[str, Term]]

_ASIDE = re.compile(r"\((?:[^()\s]++\s++){2}[^()]*+\)")
_PROVISO = re.compile(r"[;,] (?:and )?provided\b(?>(?:[^.]|\.(?=\d))*)")


def read_past_additions(
    text: str, read: Reading, before: Mapping[str, Mapping[str, str]], parties: Parties
) -> Reading:
    """Mend a reading of wording that has no rider. What this finds is too unsure for a gate."""
    read = dict(read)
    starts = [
        t.start for topic, terms in read.items() if topic not in before for t in terms.values()
    ]
    if starts:
        # A sentence on another topic may share a word with this one, and so disturb it.
        others = [(a, b) for a, b in sentences(text)[1:] if any(a <= at < b for at in starts)]
        others = [
            (a, b) for a, b in others if before.keys().isdisjoint(read_all(text[a:b], parties))
        ]
        text = _blanked(text, others)
        for topic, terms in _unsure(text, before, parties).items():
            read[topic] = read.get(topic, {}) | terms
    for pattern in (_ASIDE, _PROVISO):
        if all(terms.keys() <= read.get(topic, {}).keys() for topic, terms in before.items()):
            break
        # Words that set the topic's terms by themselves are a contradiction, and no addition.
        spans = [found.span() for found in pattern.finditer(text) if not find_quantities(found[0])]
        if spans and not any(before.keys() & read_all(text[a:b], parties).keys() for a, b in spans):
            text = _blanked(text, spans)
            for topic, terms in _unsure(text, before, parties).items():
                read[topic] = terms | read.get(topic, {})
    return read


def _unsure(text: str, topics: Iterable[str], parties: Parties) -> Reading:
    read = read_all(text, parties)
    return {
        topic: {name: replace(term, certain=False) for name, term in read[topic].items()}
        for topic in topics
        if topic in read
    }


def _blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Spaces take their place, so that every other word keeps its offset."""
    letters = list(text)
    for start, end in spans:
        letters[start:end] = " " * (end - start)
    return "".join(letters)
