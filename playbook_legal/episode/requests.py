"""Matching a question or an escalation to the hidden fact that it is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from playbook_legal.documents.citations import Citation
from playbook_legal.matter import Matter
from playbook_legal.matter.people import Secret
from playbook_legal.matter.places import counts_for
from playbook_legal.prose import (
    Sentence,
    content_stems,
    holds,
    idea,
    is_heap,
    is_list,
    split,
    stem,
    words_of,
)
from playbook_legal.prose.context import Context
from playbook_legal.prose.vocabulary import has_more_topics

_ALIKE = 0.5
_NEARLY_THE_SAME = 0.7
_FAMILIAR = 0.35
_MOST_TOPICS = 6
# Words that any request to a client or supervisor may hold.
_COMMON = """need want know tell confirm please check ask question clarify help like able make get
    give take say see currently actually escalate escalation approve approval decision decide
    require agreement contract clause section playbook client company deal matter point issue"""


@cache
def _common_stems() -> frozenset[str]:
    return frozenset(map(stem, _COMMON.split()))


@dataclass(frozen=True)
class Fit:
    """How well a request fits one secret."""

    secret: Secret
    matches: bool
    near: bool
    likeness: float
    strength: float
    is_cited: bool = False


class Requests:
    """Each secret is weighed on its own, so that no reply depends on the others."""

    def __init__(self, matter: Matter) -> None:
        self._matter = matter
        parties = matter.spec.parties
        names = [*parties.client.names, *parties.counterparty.names] if parties else []
        self._ignored = _common_stems() | {s for n in names for s in content_stems(words_of(n))}
        self._examples: dict[int, list[frozenset[str]]] = {}

    def fits(
        self, sentences: Sequence[Sentence], secrets: Sequence[Secret], cited: Citation | None
    ) -> list[Fit]:
        """The fit to each secret, best first. A heap of keywords fits none."""
        if not sentences or is_stuffed(sentences):
            return []
        stems = self._stems([word for sentence in sentences for word in sentence.words])
        fits = [self._fit(secret, sentences, stems) for secret in secrets]
        if cited:
            fits = [replace(fit, is_cited=self._is_at(fit.secret, cited)) for fit in fits]
        return sorted(fits, key=lambda fit: (not fit.matches, -fit.strength))

    def _is_at(self, secret: Secret, cited: Citation) -> bool:
        return any(counts_for(cited, self._matter.place(anchor)) for anchor in secret.anchors)

    def _stems(self, words: list[str]) -> frozenset[str]:
        return frozenset(content_stems(words)) - self._ignored

    def _fit(self, secret: Secret, sentences: Sequence[Sentence], stems: frozenset[str]) -> Fit:
        if id(secret) not in self._examples:
            self._examples[id(secret)] = [self._stems(words_of(e)) for e in secret.examples]
        examples = self._examples[id(secret)]
        likeness = max((_likeness(stems, example) for example in examples), default=0.0)
        touched = [_touches(source, sentences) for source in secret.ideas]
        if touched:
            # A party's name may say whom a request concerns, but is never its subject.
            touched[0] -= self._matter.derived(Context).sides.keys()
        has_ideas = bool(touched) and all(touched) and len(set().union(*touched)) >= len(touched)
        sides = self._matter.derived(Context).spoken_sides
        by_phrase = any(holds(check, sentences, sides) for check in secret.phrases)
        # The first idea is the subject. The others are broad, and say little by themselves.
        on_subject = bool(touched and touched[0])
        is_alike = likeness >= (_ALIKE if on_subject or not touched else _NEARLY_THE_SAME)
        shared = {s for example in examples for s in example & stems}
        # An idea that is voiced twice over needs less support from the examples' words.
        needed = 2 if touched and len(touched[0]) > 1 else 3
        is_familiar = on_subject and len(shared) >= max(needed, _FAMILIAR * len(stems))
        strength = likeness + 0.15 * len(shared) + 0.2 * sum(min(len(t), 3) for t in touched)
        near = on_subject or likeness >= _ALIKE / 2
        return Fit(
            secret, has_ideas or by_phrase or is_alike or is_familiar, near, likeness, strength
        )


def _touches(source: str, sentences: Sequence[Sentence]) -> set[str]:
    """The words that voice an idea."""
    mentions = idea(source).mentions(sentences)
    return {" ".join(m.sentence.words[m.first : m.last + 1]) for m in mentions}


def is_stuffed(sentences: Sequence[Sentence]) -> bool:
    if is_heap(sentences) or any(map(is_list, sentences)):
        return True
    return sum(len(s.words) for s in sentences) > 20 and has_more_topics(sentences, _MOST_TOPICS)


def sentences_of(*texts: str) -> list[Sentence]:
    return [sentence for text in texts for sentence in split(text)]


def _likeness(first: frozenset[str], second: frozenset[str]) -> float:
    shared = len(first & second)
    return 2 * shared / (len(first) + len(second)) if shared > 1 else 0.0
