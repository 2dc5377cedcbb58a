"""How every column is answered: from the provisions on its subject, or with a doubt."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.figures import REDACTION
from playbook_legal.tables.building.finders.nets import Net, adopted
from playbook_legal.tables.building.finders.own_words import (
    Rivals,
    accounted_for,
    further_sentences,
    other_answers,
    qualified,
    redacted_words,
)
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at, sentences_with
from playbook_legal.tables.building.model import REDACTED, FoundAnswer
from playbook_legal.tables.building.parts import IN_A_FORM, is_mostly_forms, part_at

Candidates = Iterator[tuple[int, FoundAnswer]]
"""Answers and doubts alike, each with how squarely its provision is on the subject."""

_AMENDS = r"amended|restated|replaced|deleted"
_AMENDED = "an amendment later in the file may change it"
_SHORTEST_CLAUSE = 60
_BLACKED_OUT = re.compile(rf"[\s.:]*(?:{REDACTION})(?:\.|\s*\n\n|\s*\Z)")


@dataclass(frozen=True)
class Subject:
    cue: str
    """Only sentences with it are read."""
    read: Callable[[Sentence], Candidates]
    heading: str = ""
    """A section so headed is on the subject, whatever its words."""
    combine: Callable[[list[tuple[int, FoundAnswer]]], FoundAnswer] = lambda ranked: ranked[0][1]
    rivals: Rivals | None = None
    """Where a figure answers: the others that the cell must account for."""
    nets: tuple[Net, ...] = ()
    """What is searched for, where nothing was read, before the subject is said to be absent."""
    name: str = ""
    """As a clause that adopts another agreement's provisions would name this one."""
    is_scattered: bool = False
    """Whether another clause may well give another figure, for another case."""
    further: str = ""
    """Another sentence of the cited section that has this says more on the subject."""

    def find(self, document: Document) -> FoundAnswer | None:
        answer = self._best(document)
        if answer is None or answer.doubt:
            answer = (adopted(document, self.name) if self.name else None) or answer
        if answer and answer.doubt == REDACTED:
            return qualified(answer, redacted_words(document, answer))
        answer = answer or self._blacked_out(document)
        caught = (net.catch(document) for net in self.nets)
        return answer or next((sentence.unread() for sentence in caught if sentence), None)

    def _best(self, document: Document) -> FoundAnswer | None:
        """The best provision decides: a doubt there is not passed over for a figure elsewhere."""
        own, amended, in_forms = [], [], []
        for sentence in sentences_with(document, self.cue):
            if sentence.is_representation or sentence.is_heading:
                continue
            part = part_at(document, sentence.start)
            for score, answer in self.read(sentence):
                if part == "form":
                    in_forms.append((score, answer))
                elif part == "amendment":
                    amended.append(answer)
                else:
                    own.append((score - (part == "schedule"), answer))
        if own:
            ranked = sorted(own, key=lambda each: -each[0])
            answer = self.combine(ranked)
            if self.rivals and answer.doubt in ("", REDACTED):
                answer = accounted_for(document, answer, self.rivals)
                others = (other for score, other in ranked if 4 * score >= max(ranked[0][0], 1))
                answer = qualified(
                    answer, other_answers(document, answer, others, anywhere=self.is_scattered)
                )
                if self.further:
                    more = further_sentences(document, answer, self.further, self.rivals)
                    answer = qualified(answer, more)
            return _amendment_of(answer, amended, document) or answer
        if amended:
            return amended[-1]._replace(doubt="it is only in an amendment later in the file")
        if in_forms and is_mostly_forms(document):
            _, answer = max(in_forms, key=lambda each: each[0])
            return answer._replace(doubt=IN_A_FORM)
        return self._headed(document)

    def _blacked_out(self, document: Document) -> FoundAnswer | None:
        """A section of which the filing leaves only the heading."""
        title = self.name or self.heading
        for section in document.sections if title else ():
            body = _BLACKED_OUT.match(document.text, section.body_start, section.end)
            is_own = body and part_at(document, section.start) != "form"
            if body and is_own and re.search(title, section.heading.lower()):
                return Sentence(document, section.start, body.end()).finding("", doubt=REDACTED)
        return None

    def _headed(self, document: Document) -> FoundAnswer | None:
        for section in document.sections if self.heading else ():
            if section.kind != "definition" and re.search(self.heading, section.heading.lower()):
                opening = sentence_at(document, section.body_start + _SHORTEST_CLAUSE)
                sentence = Sentence(document, section.body_start, min(opening.end, section.end))
                is_own = part_at(document, section.start) != "form"
                is_worded = section.end - section.body_start >= _SHORTEST_CLAUSE
                if is_own and is_worded and not sentence.is_representation:
                    return sentence.unread()
        return None


def _amendment_of(
    answer: FoundAnswer, amended: list[FoundAnswer], document: Document
) -> FoundAnswer | None:
    """One that gives another answer, or strikes out a sum of this one."""
    for later in reversed(amended):
        if later.value and later.value not in f"{answer.value}; {answer.qualifier}":
            return later._replace(doubt=_AMENDED)
    quote = document.text[answer.start : answer.end]
    if sums := "|".join(map(re.escape, re.findall(r"\$[\d,.]*\d", quote))):
        for sentence in sentences_with(document, sums):
            if part_at(document, sentence.start) == "amendment" and sentence.has(_AMENDS):
                return sentence.finding("", doubt=_AMENDED)
    return None
