"""Where the engine asks the clause reader what a sentence does."""

import re
from collections.abc import Sequence

from playbook_legal import clauses
from playbook_legal.clauses.registry import find_topic
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.text.values import compare_sizes, size_of
from playbook_legal.triage.engine.pack import Threshold
from playbook_legal.triage.engine.passages import FoldedSentence
from playbook_legal.triage.engine.sides import Names

Span = tuple[int, int]
Breach = tuple[str, Span | None]
"""The value that the contract has, and where its figure stands if it has one."""

_CHOOSES = re.compile(" (?:govern|governs|governed|governing|construed|interpreted|shall apply) ")
_ABOUT_THIS_CONTRACT = re.compile(
    " this (?:[^ ]+ ){0,2}(?:agreement|contract|lease|plan|note) .* laws? of "
)
_CHOICES_READ = 8


def governing_law(text: str, sentences: Sequence[FoldedSentence]) -> str | None:
    """The law that the first sentence to choose one chooses; one about this contract if any is."""
    choosing = [each for each in sentences if " law" in each.words and _CHOOSES.search(each.words)]
    choosing.sort(key=lambda sentence: not _ABOUT_THIS_CONTRACT.search(sentence.words))
    for sentence in choosing[:_CHOICES_READ]:
        if term := clauses.read_terms(text[sentence.start : sentence.end], "governing_law").get(
            "law"
        ):
            return term.value
    return None


def check_term(name: str) -> None:
    known = [f"{topic.name}.{term}" for topic in clauses.topics().values() for term in topic.terms]
    if name not in known:
        raise PlaybookError(f"term: the clause reader has no {name!r}.{suggestion(name, known)}")


def check_threshold(threshold: Threshold) -> None:
    """Refuse a threshold that no sentence could ever be past."""
    bound = threshold.bound
    if threshold.topic is None:
        if size_of(bound) is None:
            raise PlaybookError(
                f"threshold: write {bound!r} like 30 days, 24 months, 5% or USD 100"
            )
        return
    topic = find_topic(threshold.topic)
    for what, name, known in (
        ("term", threshold.term, topic.terms),
        ("role", threshold.role, topic.roles),
    ):
        if name not in known:
            hint = suggestion(name or "", known) or f" Choose from: {', '.join(known)}"
            raise PlaybookError(f"threshold: {topic.name} has no {what} {name!r}.{hint}")
    spec = topic.terms[threshold.term or ""]
    if spec.favours is None or not spec.accepts(bound):
        raise PlaybookError(
            f"threshold: {bound!r} is not on the scale of {topic.name}.{threshold.term}"
        )


def past_threshold(
    threshold: Threshold, text: str, sentence: Span, target: Span | None, names: Names
) -> Breach | None:
    if threshold.topic and threshold.term and threshold.role:
        parties = {role: names.get(role, ()) for role in find_topic(threshold.topic).roles}
        start, end = sentence
        term = clauses.read_terms(text[start:end], threshold.topic, parties).get(threshold.term)
        if term is None:
            return None
        order = clauses.compare(
            threshold.topic, threshold.term, term.value, threshold.bound, threshold.role
        )
        if order is None or order >= 0:
            return None
        figures = _figures(text, start + term.start, start + term.end)
        return term.value, next((span for value, span in figures if value == term.value), None)
    past = 1 if threshold.above else -1
    for value, span in _figures(text, *target)[:1] if target else ():
        if compare_sizes(value, threshold.bound) == past:
            return value, span
    return None


def _figures(text: str, start: int, end: int) -> list[Breach]:
    # A pattern sees no punctuation, so a target stops short of the bracket in "five (5%)".
    end += text.startswith(")", end)
    found = clauses.find_quantities(text[start:end])
    return [(each.value, (start + each.start, start + each.end)) for each in found]
