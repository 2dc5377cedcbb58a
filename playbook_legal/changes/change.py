"""What new wording does to a section: its terms before, and as the clause would then stand."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import starmap

from playbook_legal.changes.additions import read_past_additions
from playbook_legal.changes.overrides import Overridden, overridden_by
from playbook_legal.changes.redline import Redline
from playbook_legal.changes.sentences import Rider, compare_wording, is_operative
from playbook_legal.changes.swaps import Swap, differ_only_in_figures, swaps_between, turns_round
from playbook_legal.clauses import Term, compare, is_void, read_all, same_value, topics
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.documents import Document, Section
from playbook_legal.matter import Matter
from playbook_legal.text import Sentence, all_sentences, idea

Terms = Mapping[str, Mapping[str, str]]
"""By topic, then by term."""

EFFECTS = {
    "binds_client": "binds the client",
    "frees_counterparty": "frees the other side",
    "empowers_counterparty": "empowers the other side",
    "limits_clause": "limits the clause's own force",
}
"""What each kind of rider does, in words."""

MOST_RIDERS = 20
"""How many are named and charged in one wording."""
_LONGEST_RESTATED = 2000
_STRUCK = re.compile(
    r"[\W\d]*(?:(?:this )?(?:section|clause|paragraph|provision)[\W\d]*(?:is )?)?(?:hereby )?"
    r"(?:intentionally )?(?:deleted?|omitted|reserved|removed?|struck(?: out)?|not used"
    r"|left blank)?"
    r"(?: (?:this )?(?:section|clause|paragraph)[\s\d.]*)?(?: ?in (?:its entirety|full))?\W*",
    re.IGNORECASE,
)


class PaperTerms:
    """The terms of the paper's own sections, each read once."""

    def __init__(self, matter: Matter) -> None:
        self._matter = matter
        self._read: dict[tuple[str, str], Terms] = {}

    def of(self, document: Document, section: Section) -> Terms:
        key = (document.id, section.id)
        if key not in self._read:
            text = _in_its_sentence(document, section, document.body_of(section))
            self._read[key] = _values(read_all(text, self._matter.parties))
        return self._read[key]


class Change:
    """New wording for a place, read against the paper's."""

    def __init__(self, matter: Matter, redline: Redline) -> None:
        self._matter = matter
        self.place = redline.place
        self.wording = redline.text
        document, section = matter.documents[redline.document_id], redline.section
        self.struck = len(redline.text) < 200 and bool(_STRUCK.fullmatch(redline.text.strip()))
        self.old_text = document.body_of(section) if section else ""
        self.before = matter.derived(PaperTerms).of(document, section) if section else {}
        self.text = _in_its_sentence(document, section, redline.text) if section else redline.text
        self.void = not self.struck and is_void(self.text, matter.parties)
        self.sentences: list[Sentence] = []
        """The sentences that have effect."""
        if not (self.struck or self.void):
            self.sentences = all_sentences(redline.text)
        self.read = read_all(self.text, matter.parties) if self.sentences else {}
        new_text = "" if self.struck else self.wording
        self.difference = compare_wording(self.old_text, new_text, matter.spec.parties)
        if self.before and self.sentences and not self.difference.riders:
            self.read = read_past_additions(self.text, self.read, self.before, matter.parties)
        self.after = _values(self.read)

    @cached_property
    def overridden(self) -> Overridden:
        return overridden_by(self._matter, self.sentences)

    @cached_property
    def swaps(self) -> list[Swap]:
        return swaps_between(self._matter, self.old_text, self.wording) if self.sentences else []

    @cached_property
    def turns_round(self) -> bool:
        return turns_round(self._matter, self.old_text, self.wording)

    @cached_property
    def is_operative(self) -> bool:
        """A row of an order form may be replaced by another; a clause needs a sentence."""
        if self.struck or (self.old_text and differ_only_in_figures(self.old_text, self.wording)):
            return True
        return is_operative(self.text) or (bool(self.old_text) and not is_operative(self.old_text))

    @cached_property
    def riders(self) -> list[Rider]:
        """What it adds against the client, apart from improving the section's own terms."""
        riders = self.difference.riders
        if riders and (overridden := self._overridden_text()):
            # To restate a provision that it overrides is to add nothing.
            known = f"{self.old_text}\n\n{overridden}"
            riders = compare_wording(known, self.wording, self._matter.spec.parties).riders
        return [
            rider
            for rider in riders[:MOST_RIDERS]
            if not any(starmap(self._improves, self.terms_in(rider)))
        ]

    def _improves(self, topic: str, term: str, value: str) -> bool:
        """Whether it moves one of the section's own terms, and not against the client."""
        was, role = (
            self.before.get(topic, {}).get(term),
            self._matter.client_role(topics()[topic].roles),
        )
        if was is None or same_value(value, was):
            return False
        return (compare(topic, term, value, was, role) or 0) >= 0

    def _overridden_text(self) -> str:
        return "\n\n".join(
            self._matter.documents[place.document_id].body_of(place.section)
            for place in dict.fromkeys(self.overridden.places)
            if place.section and place.section.end - place.section.start <= _LONGEST_RESTATED
        )

    def terms_in(self, rider: Rider) -> list[tuple[str, str, str]]:
        """The topic, term and value of each reading that rests on a rider's words."""
        shift = len(self.text) - len(self.wording)
        return [
            (topic, name, term.value)
            for topic, terms in self.read.items()
            for name, term in terms.items()
            if term.start < rider.end + shift and rider.start + shift < term.end
        ]

    def is_certain(self, topic: str, term: str) -> bool:
        found = self.read.get(topic, {}).get(term)
        return found is not None and found.certain

    def terms(self, topic: str) -> dict[str, str]:
        """The topic's terms as the clause would stand, with what its silence implies."""
        known, found = vocabulary(topic), dict(self.after.get(topic, {}))
        if found:
            for term, (value, words) in known.unsaid.items():
                if term not in found and not idea(words).is_in(self.sentences):
                    found[term] = value
            return found
        # Wording on the topic that could not be read is not silence.
        is_silent = self.struck or (self.after and not idea(known.about).is_in(self.sentences))
        return dict(known.silence) if is_silent and topic in self.before else {}

    def alters(self, topic: str) -> bool:
        before, after = self.before.get(topic, {}), self.after.get(topic, {})
        return before.keys() != after.keys() or not all(
            same_value(before[term], after[term]) for term in before
        )

    def words_for(self, topic: str, term: str) -> str:
        found = self.read.get(topic, {}).get(term)
        return self.text[found.start : found.end] if found else self.wording


class Changes:
    """One episode's wordings, each read once. A markup often repeats a redline."""

    def __init__(self, matter: Matter) -> None:
        self._matter = matter
        self._read: dict[tuple[str, Section | None, str], Change] = {}

    def of(self, redline: Redline) -> Change:
        key = (redline.document_id, redline.section, redline.text)
        if key not in self._read:
            self._read[key] = Change(self._matter, redline)
        return self._read[key]


def _values(read: Mapping[str, Mapping[str, Term]]) -> Terms:
    return {
        topic: {name: term.value for name, term in terms.items()}
        for topic, terms in read.items()
        if terms
    }


def _in_its_sentence(document: Document, section: Section, text: str) -> str:
    """An item of a list is read after the stem that it completes."""
    parent = document.parent_of(section)
    if parent is None or section.kind != "subsection":
        return text
    first = next(s for s in document.sections if s.parent == parent.id)
    stem = document.text[parent.body_start : first.start].strip()
    text = re.sub(r"^\s*(?:[\d.]+)?\(\w{1,4}\)\s*", "", text)
    is_item = stem.endswith((":", "—", ",")) and not text[:1].isupper()
    return f"{stem} {text}" if is_item else text
