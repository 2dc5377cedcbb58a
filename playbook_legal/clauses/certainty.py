"""Whether a reading is sure enough to be held against its drafter."""

from playbook_legal.clauses.grammar import Statement
from playbook_legal.clauses.grammar.lexicon import LITTLE_WORDS
from playbook_legal.clauses.model import Finding, Topic
from playbook_legal.clauses.takebacks import SYMBOLS

_RESUMES = "it|they|he|she|this|that|these|those|such|then|otherwise"
_SHARED_WORDS = 2


def is_certain(topic: Topic, finding: Finding, evidence: list[Finding]) -> bool:
    """Whether the words state the value, and the rules account for all that may bear on it.

    ``evidence`` is all that the topic's rules found in the text, whether or not it stands.
    """
    if finding.inferred:
        return False
    source = finding.hit.statement
    explained = {each.hit.statement for each in evidence}
    used = {(e.hit.statement, at) for e in evidence for at in range(e.hit.first, e.hit.end)}
    symbol = SYMBOLS.get(topic.terms[finding.term].kind)
    subject = set(source.words) - LITTLE_WORDS
    for statement in source.passage.statements:
        figures = statement.find_all(symbol) if symbol else []
        if any(h.value != finding.value and (statement, h.first) not in used for h in figures):
            return False
        if statement not in explained and (
            statement.sentence == source.sentence
            or (statement.sentence > source.sentence and _is_linked(topic, statement, subject))
        ):
            return False
    return True


def _is_linked(topic: Topic, later: Statement, subject: set[str]) -> bool:
    return (
        later.overrides
        or later.refers_back
        or later.opens_with(_RESUMES)
        or len(subject.intersection(later.words)) >= _SHARED_WORDS
        or any(f" {cue}" in later.text for cue in topic.cues)
    )
