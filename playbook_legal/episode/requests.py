"""Matching a question or an escalation to the hidden fact that it is about.

A request matches a secret that accounts for its words clearly better than any other passage of the
matter does. Each word counts by how rare it is in the matter's documents.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice, pairwise, takewhile

from playbook_legal.clauses.vocabulary import has_more_topics
from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.episode.passages import Pair, WordRarity
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.matter.package import FACTS_FILE
from playbook_legal.matter.people import Secret
from playbook_legal.matter.phrases import holds
from playbook_legal.matter.places import counts_for, overlaps
from playbook_legal.text import (
    Mention,
    Sentence,
    content_stems,
    idea,
    is_heap,
    is_list,
    split,
    stem,
    words_of,
)
from playbook_legal.text.words import FUNCTION_WORDS, MARKS

# In the units of a word's weight, where the rarest is 100. `benchmarks.requests` measures them.
_EVERY_IDEA = 45
_WRONG_PARTY = 70
_RIGHT_PLACE = 45
_WRONG_PLACE = 35
_BAR_FOR_A_QUESTION = 52
_BAR_FOR_AN_ESCALATION = 30
_PLAINLY = 40
_WITHIN_REACH = 110

_NEARLY_THE_SAME = 0.8
_KINDRED_PASSAGES = 2
_MOST_TOPICS = 6
_MOST_TERSE_TOPICS = 3
_LONGEST_PHRASE = 4
_AUXILIARIES = frozenset("is are was were has have had do does did will would can could".split())
_ENDS_A_PHRASE = (FUNCTION_WORDS | MARKS) - {"of", "the", "a", "s"}
# Words that any request to a client or supervisor may hold.
_COMMON = """need want know tell confirm please check ask question clarify help like able make get
    give take say see currently actually escalate escalation approve approval decision decide
    require agreement contract clause section playbook client company deal matter point issue
    draft paper rule depart reserve let go put come came made think thought seem look worry mind
    really exactly roughly usually sure ok okay well got many few lot thing way one something
    everything nothing someone somebody anybody everyone itself themselves ourselves yourself
    besides around important possible chance mr mrs ms dr ll d ve re m"""


@cache
def _common_stems() -> frozenset[str]:
    return frozenset(map(stem, _COMMON.split()))


@dataclass(frozen=True)
class Fit:
    """How well a request fits one secret."""

    secret: Secret
    matches: bool
    """Whether the words are about it."""
    is_cited: bool
    near: bool
    """Whether the request may have meant it."""
    likeness: float
    """To the closest of its examples, from 0 to 1."""
    margin: int
    """By how much the words clear the bar, or fall short of it."""


@dataclass(frozen=True)
class _Request:
    sentences: Sequence[Sentence]
    words: tuple[str, ...]
    stems: frozenset[str]
    pairs: frozenset[Pair]
    asks_about_them: bool
    is_question: bool
    cited: Citation | None


@dataclass(frozen=True)
class _Profile:
    """The words and places of one secret. Its answer is no part of them, and so cannot leak."""

    anchors: list[Citation]
    examples: dict[tuple[str, ...], frozenset[str]]
    """The stems of each, by its words."""
    asked: frozenset[str]
    """The stems of them all."""
    related: frozenset[str]
    """Those of its ideas and of its passages."""
    pairs: frozenset[Pair]
    passages: frozenset[int]
    """The passages that speak of it, and so are no rivals to it."""
    concerns_counterparty: bool


@dataclass(frozen=True)
class _Overlap:
    """A request's stems, by how they stand to one secret."""

    has_subject: bool
    has_every_idea: bool
    subject: frozenset[str]
    own: frozenset[str]
    """Those that voice an idea or are in an example. The subject is among them."""
    related: frozenset[str]
    foreign_qualifiers: frozenset[str]
    """Those that make the subject another thing: "health" in "health insurance"."""


class Requests:
    """Each secret is weighed on its own, so that no reply depends on the others."""

    def __init__(self, matter: Matter) -> None:
        self._matter = matter
        self._context = matter.derived(Context)
        self._passages = WordRarity(matter)
        parties = matter.spec.parties
        names = [*parties.client.names, *parties.counterparty.names] if parties else []
        self._ignored = _common_stems() | {s for n in names for s in content_stems(words_of(n))}
        self._profiles: dict[int, _Profile] = {}

    def fits(
        self, sentences: Sequence[Sentence], cited: Citation | None, *, is_question: bool
    ) -> list[Fit]:
        """The fit to each fact, or each escalation, best first. A heap of keywords fits none."""
        if _is_keywords(sentences, is_question):
            return []
        if _is_sweeping(sentences):
            # An escalation opens with its topic, which may still single out a point.
            sentences = [] if is_question or _is_sweeping(sentences[:1]) else sentences[:1]
        if not sentences and (is_question or not cited):
            return []
        secrets = self._matter.facts.facts if is_question else self._matter.facts.escalations
        whole = self._request(sentences, cited, is_question)
        fits = [self._fit(secret, whole) for secret in secrets]
        # Other business in a request does not hide a sentence that plainly raises a secret.
        for sentence in sentences if len(sentences) > 1 else ():
            part = None
            for index, fit in enumerate(fits):
                if fit.near and not fit.matches:
                    part = part or self._request([sentence], cited, is_question)
                    alone = self._fit(fit.secret, part)
                    if alone.matches and alone.margin > _PLAINLY:
                        fits[index] = alone
        return sorted(fits, key=lambda fit: (not fit.matches, -fit.margin))

    def _request(
        self, sentences: Sequence[Sentence], cited: Citation | None, is_question: bool
    ) -> _Request:
        words = [word for sentence in sentences for word in sentence.words]
        stems = self._stems(words)
        pairs = frozenset(filter(stems.issuperset, _pairs(s.words for s in sentences)))
        about_them = is_question and self._asks_about_them(words)
        return _Request(sentences, tuple(words), stems, pairs, about_them, is_question, cited)

    def _fit(self, secret: Secret, request: _Request) -> Fit:
        if id(secret) not in self._profiles:
            self._profiles[id(secret)] = self._profile(secret)
        profile, cited = self._profiles[id(secret)], request.cited
        overlap = self._overlap(secret, profile, request)
        is_cited = cited is not None and any(counts_for(cited, a) for a in profile.anchors)
        margin = self._support(overlap) - self._doubt(overlap, profile, request)
        margin += _RIGHT_PLACE if is_cited else -_WRONG_PLACE * self._is_elsewhere(cited, profile)
        margin -= _BAR_FOR_A_QUESTION if request.is_question else _BAR_FOR_AN_ESCALATION
        # One word never carries a match, and without the subject two do not either.
        has_enough = overlap.has_every_idea or len(overlap.own) > 2 - overlap.has_subject
        likeness = _likeness(request, profile)
        sides = self._context.spoken_sides
        matches = (
            (has_enough and margin > 0)
            or likeness >= _NEARLY_THE_SAME
            or any(holds(check, request.sentences, sides) for check in secret.phrases)
        )
        near = matches or is_cited or _may_be_meant(overlap, request, margin)
        return Fit(secret, matches, is_cited, near, likeness, margin)

    def _overlap(self, secret: Secret, profile: _Profile, request: _Request) -> _Overlap:
        voiced = [list(idea(source).mentions(request.sentences)) for source in secret.ideas]
        # A party's name may say whom a request concerns, but is never its subject.
        sides = self._context.sides
        naming = [m for m in chain(*voiced[:1]) if " ".join(_words(m)) not in sides]
        wordings = {tuple(_words(mention)) for mention in chain(*voiced)}
        own = self._stems(chain(*wordings)) | (request.stems & profile.asked)
        beside = self._stems(chain.from_iterable(map(_phrase_around, naming)))
        return _Overlap(
            has_subject=bool(naming),
            has_every_idea=bool(naming) and all(voiced) and len(wordings) >= len(voiced),
            subject=self._stems(chain.from_iterable(map(_words, naming))),
            own=own,
            related=(request.stems & profile.related) - own,
            foreign_qualifiers=beside - own - profile.related,
        )

    def _support(self, overlap: _Overlap) -> int:
        weight = self._passages.weight
        shared = 2 * weight(overlap.own) + weight(overlap.subject) + weight(overlap.related)
        telling = 3 * self._heaviest(overlap.subject) // 5
        return shared // 4 + telling + _EVERY_IDEA * overlap.has_every_idea

    def _doubt(self, overlap: _Overlap, profile: _Profile, request: _Request) -> int:
        """What says that a request is about something else: above all, a rival passage."""
        weight = self._passages.weight
        worth: dict[str | Pair, int] = {p: weight(p) // 2 for p in request.pairs - profile.pairs}
        worth |= {s: weight([s]) // (2 if s in overlap.own else 1) for s in request.stems}
        shares = self._passages.shares(worth)
        rival = max((shares[number] for number in shares.keys() - profile.passages), default=0)
        party = _WRONG_PARTY * (request.asks_about_them and not profile.concerns_counterparty)
        return rival + party + self._heaviest(overlap.foreign_qualifiers) // 3

    def _is_elsewhere(self, cited: Citation | None, profile: _Profile) -> bool:
        """Whether a citation names a clause of the paper that the secret does not concern."""
        if not (cited and cited.section and cited.document_id in self._matter.paper):
            return False
        return bool(profile.anchors) and not any(overlaps(cited, a) for a in profile.anchors)

    def _profile(self, secret: Secret) -> _Profile:
        try:
            anchors = [self._matter.place(anchor) for anchor in secret.anchors]
        except CitationError as error:
            raise PlaybookError(f"{FACTS_FILE}: {secret.id}: anchors: {error}") from error
        examples = [words_of(example) for example in secret.examples]
        wordings = [words_of(wording) for source in secret.ideas for wording in source.split("|")]
        asked, of_ideas = self._stems(chain(*examples)), self._stems(chain(*wordings))
        passages = frozenset(self._speaking_of(anchors, asked or of_ideas))
        return _Profile(
            anchors=anchors,
            examples={tuple(words): self._stems(words) for words in examples},
            asked=asked,
            related=of_ideas.union(*(self._passages.stems[number] for number in passages)),
            pairs=frozenset(_pairs(examples + wordings)),
            passages=passages,
            concerns_counterparty=any(map(self._asks_about_them, examples)),
        )

    def _speaking_of(self, anchors: list[Citation], stems: frozenset[str]) -> Iterator[int]:
        """The anchors, or failing them the likeliest clauses, and the likeliest guidance."""
        places, paper = self._passages.places, self._matter.paper
        shares = self._passages.shares({s: self._passages.weight([s]) for s in stems})
        likeliest = sorted(shares, key=lambda number: (-shares[number], number))
        clauses = (number for number in likeliest if places[number].document_id in paper)
        guidance = (number for number in likeliest if places[number].document_id not in paper)
        yield from islice(guidance, _KINDRED_PASSAGES)
        yield from islice(clauses, 0 if anchors else _KINDRED_PASSAGES)
        yield from (n for n, place in enumerate(places) if any(overlaps(place, a) for a in anchors))

    def _stems(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(content_stems(words)) - self._ignored

    def _heaviest(self, stems: Iterable[str]) -> int:
        return max((self._passages.weight([stem]) for stem in stems), default=0)

    def _asks_about_them(self, words: list[str]) -> bool:
        """Whether the counterparty is a question's subject: "Does the vendor have insurance?"."""
        return any(
            verb in _AUXILIARIES and self._context.sides.get(word) == "counterparty"
            for verb, word in pairwise(word for word in words if word != "the")
        )


def sentences_of(*texts: str) -> list[Sentence]:
    return [sentence for text in texts for sentence in split(text)]


def _may_be_meant(overlap: _Overlap, request: _Request, margin: int) -> bool:
    """It takes more than one shared word, unless that word is the subject and stands alone."""
    shared = overlap.own | overlap.related
    if overlap.has_subject:
        is_plain = len(shared) > 1 and not overlap.foreign_qualifiers
        return len(overlap.own) > 1 or is_plain or shared == request.stems
    return len(shared) > 1 and margin > -_WITHIN_REACH


def _words(mention: Mention) -> list[str]:
    return mention.sentence.words[mention.first : mention.last + 1]


def _phrase_around(mention: Mention) -> Iterator[str]:
    words = mention.sentence.words
    before = words[max(mention.first - _LONGEST_PHRASE, 0) : mention.first]
    after = words[mention.last + 1 : mention.last + 1 + _LONGEST_PHRASE]
    for side in (before[::-1], after):
        yield from takewhile(lambda word: word not in _ENDS_A_PHRASE, side)


def _pairs(texts: Iterable[list[str]]) -> Iterator[Pair]:
    return (pair for words in texts for pair in pairwise(content_stems(words)))


def _is_keywords(sentences: Sequence[Sentence], is_question: bool) -> bool:
    """A terse escalation lacks small words too, but it keeps to its point."""
    if any(map(is_list, sentences)):
        return True
    return is_heap(sentences) and (is_question or has_more_topics(sentences, _MOST_TERSE_TOPICS))


def _is_sweeping(sentences: Sequence[Sentence]) -> bool:
    """Whether it speaks of so many topics that its words single out none."""
    return sum(len(s.words) for s in sentences) > 20 and has_more_topics(sentences, _MOST_TOPICS)


def _likeness(request: _Request, profile: _Profile) -> float:
    if request.words in profile.examples:
        return 1.0
    stems = request.stems
    alike = [example for example in profile.examples.values() if len(stems & example) > 1]
    return max((2 * len(stems & e) / (len(stems) + len(e)) for e in alike), default=0.0)
