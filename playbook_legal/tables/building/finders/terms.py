"""The governing law, and any other term of the clause reader."""

import re
from functools import partial

from playbook_legal.clauses import read_terms, topics
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES
from playbook_legal.clauses.table_terms import chosen_law
from playbook_legal.tables.building.finders.figures import REDACTION
from playbook_legal.tables.building.finders.nets import Net
from playbook_legal.tables.building.finders.own_words import clause_from
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import REDACTED
from playbook_legal.text import all_sentences, idea

_CHOOSES = r"govern(?!m)|constru|interpret|appl(?:y|ies|ication)\b|subject to|enforced"
_SIGNS = (
    r"govern(?:ed|s|ing)?\b|(?<!by )\blaws? (?:shall |will )?appl(?:y|ies)\.",
    "construed|interpreted|validity",
    r"agreement|contract\b",
)
_GOVERNED = r"\b(?:governed|construed)\b[^;]{0,80}\blaws? of\b"
_INCORPORATED = (
    r"\(governing law\b.*(?:incorporated|mutatis|shall apply)"
    r"|(?:incorporated|mutatis|shall apply).*\(governing law\b"
)
_OF_ANOTHER_AGREEMENT = re.compile(
    r"\blaws? (?:governing|(?:that|which) governs?|applicable to) the ((?:[A-Z]\w+ ){0,4}Agreement)"
)
_OF_A_PLACE_DESCRIBED = r"the laws? of the (?:state|country|jurisdiction) (?:in which|where)\b"
_IN_A_FORM_FIELD = r"governing law ?[|:] "
_KNOWN = frozenset(PLAIN_NAMES.values())
_LONGEST_CLAUSE = 4000


def _laws(sentence: Sentence) -> Candidates:
    headed = sentence.is_under(r"\blaws?\b") and not sentence.is_under("compl")
    score = 2 * sum(map(sentence.has, _SIGNS)) + headed - sentence.has("arbitra")
    if score >= 2 and (headed or sentence.has(_CHOOSES)) and (law := chosen_law(sentence.text)):
        if re.search(REDACTION, law):
            yield score, sentence.finding("", doubt=REDACTED)
        else:
            is_for_lenders = sentence.has("financing (?:source|part|entit)|debt financing")
            rank = 8 * (law in _KNOWN) + 4 * (score >= 4) + min(score, 5) + 2 * headed
            yield rank - is_for_lenders, sentence.finding(law)
    elif other := _OF_ANOTHER_AGREEMENT.search(sentence.text):
        yield 1, sentence.finding(f"As in the {other[1]}")
    elif score >= 2 and (described := sentence.find(_OF_A_PLACE_DESCRIBED)):
        yield 1, sentence.finding(clause_from(sentence, described.start()))
    elif any(map(sentence.has, (_GOVERNED, _INCORPORATED, _IN_A_FORM_FIELD))):
        yield 0, sentence.unread()


def clause_term(topic: str, name: str) -> Subject:
    cues = "|".join(map(re.escape, topics()[topic].cues))
    return Subject(rf"\b(?:{cues})", partial(_term, topic, name))


def _term(topic: str, name: str, sentence: Sentence) -> Candidates:
    """A clause is read whole, provisos and all. One with the topic in its heading comes first."""
    document, declared = sentence.document, topics()[topic]
    clauses = [
        Sentence(document, section.start, section.end)
        for section in sentence.ancestry
        if section.end - section.start <= _LONGEST_CLAUSE and section.kind != "article"
    ]
    clause = clauses[-1] if clauses else sentence
    is_headed = idea(declared.about).is_in(all_sentences(sentence.headings))
    if term := read_terms(document.text[clause.start : clause.end], topic).get(name):
        first = sentence_at(document, clause.start + term.start)
        last = sentence_at(document, clause.start + term.end - 1)
        quoted = Sentence(document, first.start, last.end)
        yield 2 + 2 * is_headed, quoted.finding(term.value.replace("_", " "))
    elif is_headed:
        yield 0, sentence.unread()
    elif re.search(REDACTION, sentence.text) and idea(declared.about).is_in(
        all_sentences(sentence.text)
    ):
        yield 0, sentence.finding("", doubt="part of the clause is redacted")


GOVERNING_LAW = Subject(
    r"\blaws?\b",
    _laws,
    r"governing law|choice of law|^applicable law$",
    nets=(
        Net(
            (
                r"\b(?:governed|construed|interpreted) (?:by|under|in accordance|according)",
                r"\blaws?\b",
            )
        ),
    ),
    name=r"(?:governing|applicable|choice of) law",
)
