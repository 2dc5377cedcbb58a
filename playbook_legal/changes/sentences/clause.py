"""One clause, read: its subject, its modality and polarity, its verb and what follows."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from playbook_legal.changes.sentences import lexicon as lx
from playbook_legal.changes.sentences.phrases import party_in, person_in
from playbook_legal.changes.sentences.splitting import split_clauses, without_brackets
from playbook_legal.changes.sentences.tokens import FIGURE, OWNER, PARTY, Side, Token, tokens_of
from playbook_legal.changes.sentences.verbs import (
    FRONTED,
    OBJECT_STARTS,
    is_adverb,
    is_participle,
    is_state,
    main_verb,
    mark_verbs,
)
from playbook_legal.clauses import sentences
from playbook_legal.matter.spec import Parties

Mode = Literal["shall", "may", "need", "is"]
_JOINTS = lx.COORDINATORS | {";", ":", "—", ",", "provided", "which", "while", "although"}
_NAMES = lx.PRONOUNS | {PARTY}
_LIMITS = lx.EXCEPTIONS | lx.CONDITIONS
_TAILS = (lx.SUBORDINATORS | _LIMITS) - {"that", "what", "whatever", "subjectto"}
_PERSONS = {"he": PARTY, "she": PARTY, "him": PARTY, "her": OWNER, "his": OWNER, "hers": OWNER}
_AFTER_OBJECTS = lx.PREPOSITIONS | lx.DETERMINERS | lx.SUBORDINATORS | _JOINTS
_AFTER_THINGS = frozenset("be exceed apply include extend increase".split())
_BECOMING = frozenset("remain remains stand stands become becomes stay stays".split())
_LONGEST_HEADING = 7
_LONGEST_INSERT = 10
_LONGEST_INNER = 80


@dataclass(eq=False)
class Clause:
    tokens: list[Token]
    sentence: tuple[int, int]
    link: str = ""
    """The word that joins it to the clause before, in the same sentence."""
    subject: list[Token] = field(default_factory=list)
    actor: Side | None = None
    """The party that is its subject."""
    mode: Mode = "is"
    negated: bool = False
    copular: bool = False
    """Whether a form of "be" comes before the head, as in a passive."""
    head: Token | None = None
    """The lexical verb, or the first word of what the subject is said to be."""
    rest: list[Token] = field(default_factory=list)
    """What follows the head, up to any subordinate clause."""
    limits: list[list[Token]] = field(default_factory=list)
    """Its exceptions and conditions, each from its opening word."""
    has_verb: bool = False
    last_actor: Side | None = None
    """The latest party to have been a subject, for a later "it"."""

    @property
    def is_full(self) -> bool:
        """Whether it is more than a heading."""
        return self.has_verb or len(self.tokens) > _LONGEST_HEADING

    @property
    def polarity(self) -> int:
        return -1 if self.negated else 1

    @property
    def next_word(self) -> str:
        """The word after the head."""
        return self.rest[0].word if self.rest else ""

    @property
    def is_conditional(self) -> bool:
        return any(limit[0].word in ("onlyif", "solongas") for limit in self.limits)

    @property
    def is_restricted(self) -> bool:
        """Whether "only" narrows its predicate, unlike "only Buyer may" or "on only 2 days"."""
        if self.head is None:
            return False
        first, last = (self.subject or self.tokens[:1])[-1].end, (self.rest or [self.head])[-1].end
        said = [token.word for token in self.tokens if first < token.end <= last]
        pairs = pairwise([*said[self.mode == "may" :], ""])
        is_gated = any(limit[0].word == "onlyif" for limit in self.limits)
        return is_gated or any(a == "only" and b not in (FIGURE, ",") for a, b in pairs)

    def has(self, words: Set[str]) -> bool:
        return any(token.word in words for token in self.tokens)


def read_clauses(text: str, parties: Parties | None) -> list[Clause]:
    clauses: list[Clause] = []
    person = _person(parties)
    organs = {"board": person.opposite} if person else {}
    for span in sentences(text):
        tokens, remarks = without_brackets(tokens_of(text, *span, parties))
        _name_persons(tokens, person)
        _name_organs(tokens, organs)
        for at, (token, following) in enumerate(pairwise(tokens)):
            is_joint = following.word == "," or (at and tokens[at - 1].word in _JOINTS | lx.HELPERS)
            if token.word == "however" and not is_joint:
                token.word = "evenif"
        mark_verbs(tokens)
        first = len(clauses)
        for piece in split_clauses(tokens):
            if any(token.word not in _JOINTS for token in piece):
                clauses.append(_read(piece, span, clauses[-1] if clauses else None))
        _attach(remarks, clauses, first)
    return clauses


def _attach(remarks: list[list[Token]], clauses: list[Clause], at: int) -> None:
    """A remark in brackets is a limit on its clause, or a clause of its own."""
    last = len(clauses) - 1
    for remark in remarks if at <= last else ():
        while at < last and clauses[at].tokens[-1].end < remark[0].start:
            at += 1
        if remark[0].word in _LIMITS:
            clauses[at].limits.append(remark)
        elif any(token.word in lx.MODALS for token in remark):
            mark_verbs(remark)
            clauses.append(_read(remark, clauses[at].sentence, clauses[at]))


def _person(parties: Parties | None) -> Side | None:
    """The side that "he" or "she" must be."""
    if parties and "employee" in parties.client.roles:
        return Side.CLIENT
    return Side.COUNTERPARTY if parties and "employee" in parties.counterparty.roles else None


def _name_persons(tokens: Sequence[Token], person: Side | None) -> None:
    for at, token in enumerate(tokens if person else ()):
        if token.word in _PERSONS:
            following = tokens[at + 1].word if at + 1 < len(tokens) else ","
            is_object = token.word == "her" and following in _AFTER_OBJECTS
            token.word = token.stem = PARTY if is_object else _PERSONS[token.word]
            token.side = person


def _name_organs(tokens: Sequence[Token], owners: dict[str, Side]) -> None:
    """After "Buyer's board", "the board" acts for Buyer."""
    for before, token in pairwise(tokens):
        if before.word == OWNER and before.side and token.stem in lx.PEOPLE:
            owners[token.word] = before.side
        elif before.word == "the" and token.word in owners:
            before.word = before.stem = OWNER
            before.side = owners[token.word]


def _read(tokens: list[Token], span: tuple[int, int], previous: Clause | None) -> Clause:
    start = 0
    is_first = previous is None or previous.sentence != span
    while start < len(tokens) - 1 and _joins(tokens, start):
        if is_first and tokens[start].word in lx.SUBORDINATORS:
            break
        start += 1
    joints = [token.word for token in tokens[:start]]
    clause = Clause(tokens, span, "provided" if "provided" in joints else next(iter(joints), ""))
    verb = main_verb(tokens, start, len(tokens))
    clause.has_verb = verb is not None
    is_bare = clause.link == "and" and tokens[start].stem in lx.VERBS and not tokens[start].capital
    if previous and verb is None and is_bare:
        verb, clause.mode, clause.has_verb = start, previous.mode, True
        clause.negated = previous.negated and previous.mode != "is"
    if verb is None:
        verb = _fragment_head(tokens, start)
    clause.subject = _subject(tokens, start, verb)
    clause.negated ^= "nor" in joints or _is_denied(clause.subject)
    at = _read_verbs(clause, verb)
    end = next((i for i in range(at, len(tokens)) if tokens[i].word in _TAILS), len(tokens))
    clause.rest = tokens[at:end]
    _uninvert(clause)
    _find_actor(clause, tokens[start:verb], previous)
    clause.last_actor = clause.actor or (previous.last_actor if previous else None)
    _name_possessives(clause)
    clause.limits = list(_limits(clause, start))
    return clause


def _joins(tokens: list[Token], at: int) -> bool:
    is_proviso = tokens[at].word == "that" and any(t.word == "provided" for t in tokens[:at][-3:])
    return tokens[at].word in _JOINTS or (is_proviso and tokens[at - 1].word == ",")


def _uninvert(clause: Clause) -> None:
    """Read "Also excluded are taxes" and "There is no fee" with their true subjects."""
    words = [token for token in clause.subject if not is_adverb(token.word)]
    if not (clause.copular and clause.head and words):
        return
    subject = [clause.head, *clause.rest]
    if is_participle(words[0].word) and (len(words) == 1 or words[1].word in lx.PREPOSITIONS):
        clause.subject, clause.head, clause.rest = subject, words[0], words[1:]
    elif [token.word for token in words] == ["there"] and is_participle(clause.head.word):
        clause.subject, clause.rest = clause.rest, []
    elif [token.word for token in words] == ["there"]:
        exists = replace(clause.head, word="applicable", stem="applicable", side=None)
        clause.subject, clause.head, clause.rest = subject, exists, []


def _fragment_head(tokens: list[Token], start: int) -> int:
    """Where the verb is left out: "Seller not liable", "liability capped at", "no refunds"."""
    states = lx.BOUND | lx.FREE | lx.IDLE | lx.IN_FORCE | {"not", ":", "capped", "limited"}
    found = (at for at in range(start + 1, len(tokens)) if tokens[at].word in states)
    return next(found, len(tokens))


def _subject(tokens: list[Token], start: int, verb: int) -> list[Token]:
    """The words before the verb, without an opening phrase or condition."""
    words = tokens[start:verb]
    while words and (words[-1].word == "," or is_adverb(words[-1].word)):
        words.pop()
    commas = [at for at, token in enumerate(words) if token.word == ","]
    if not words:
        return words
    first = next((token.word for token in words if not is_adverb(token.word)), "")
    is_fronted = first in FRONTED or (first.endswith("ing") and bool(commas))
    if commas and words[commas[-1] + 1 :] and _names_party(words[commas[-1] + 1 :]):
        return words[commas[-1] + 1 :]
    if commas and is_fronted:
        last_verb = max((at for at, token in enumerate(words) if token.finite), default=0)
        return words[next((at for at in commas if at > last_verb), commas[0]) + 1 :]
    joined = [token.word for token in words if token.word != "the"][-2:] == ["and", PARTY]
    if (is_fronted and words[-1].word in _NAMES) or (joined and not party_in(words[:-1])):
        return words[-1:]
    return words


def _names_party(words: Sequence[Token]) -> bool:
    named = [token.word for token in words if token.word not in lx.ARTICLES | {"only", "then"}]
    return len(named) == 1 and named[0] in _NAMES


def _is_denied(subject: Sequence[Token]) -> bool:
    return any(token.word in lx.NEGATORS for token in subject[:1])


def _read_verbs(clause: Clause, at: int) -> int:
    """Read the auxiliaries up to the head, and return the place after it."""
    tokens = clause.tokens
    clause.copular = not clause.has_verb
    opens = tokens[at - 1].word if at else ""
    if opens in ("never", "not") and not _is_denied(clause.subject):
        clause.negated = not clause.negated
    first = at
    while at < len(tokens):
        token = tokens[at]
        word, following = token.word, tokens[at + 1].word if at + 1 < len(tokens) else ""
        is_inverted = at == first and opens in ("never", "nor")
        if word in lx.MODALS:
            clause.mode = "may" if word in lx.PERMISSIVE else "need" if word == "need" else "shall"
            if is_inverted:
                at = _read_inverted(clause, at)
        elif word in lx.NEGATORS:
            clause.negated ^= word != "nor"
        elif word in lx.BE or (word in _BECOMING and (is_state(following) or is_adverb(following))):
            clause.copular = True
            if is_inverted:
                at = _read_inverted(clause, at)
        elif token.stem == "ceas" and [t.word for t in tokens[at + 1 : at + 3]] == ["to", "be"]:
            clause.negated, at = not clause.negated, at + 1
        elif word == "to":
            clause.mode, clause.copular = "shall" if clause.mode == "is" else clause.mode, False
        elif word in ("has", "have") and following == "to":
            clause.mode = "need"
        elif word == "," or (word in lx.PREPOSITIONS and not clause.copular):
            at = _after_insert(tokens, at) - 1
        elif not _is_passed_over(token, following, clause.copular):
            clause.head = token
            is_bare = following == "no" and at + 2 == len(tokens)
            clause.negated ^= following in ("no", "nothing", "neither", "none") and not is_bare
            return at + 1
        at += 1
    return at


def _is_passed_over(token: Token, following: str, copular: bool) -> bool:
    word = token.word
    if word in lx.AUXILIARIES:
        return word[0] == "d" or following.endswith(("ed", "en")) or following == "not"
    if word == "addition" and not copular:
        return True
    if token.stem == "keep" and following.endswith("ing"):
        return True
    if token.stem in lx.PROMISING and following.endswith(("to", "not", "never", "ing")):
        return not copular and following not in lx.PREPOSITIONS - {"to"}
    return (
        is_adverb(word) or word == ":" or (copular and word in lx.ARTICLES | {"under", "in", "of"})
    )


def _read_inverted(clause: Clause, at: int) -> int:
    """As in "in no event shall Provider use" and "nor may Client"; returns the subject's end."""
    tokens = clause.tokens
    ahead = range(at + 1, min(len(tokens), at + 3))
    last = next((i for i in ahead if tokens[i].word in _NAMES), None)
    if last is None:
        verbs = (i for i in range(at + 2, len(tokens)) if tokens[i].word in _AFTER_THINGS)
        last = next(verbs, at + 1) - 1
    if last > at:
        clause.subject = tokens[at + 1 : last + 1]
    return last


def _after_insert(tokens: list[Token], at: int) -> int:
    """Past a phrase that parts a modal from its verb: "may, at its option, extend"."""
    ahead = range(at + 1, min(len(tokens), at + _LONGEST_INSERT))
    if tokens[at].word == ",":
        return next((i + 1 for i in ahead if tokens[i].word == ","), at + 1)
    ends = lx.CHOICES | lx.PERIODS | {"cost", "expens"}
    after = (i + (tokens[i].stem in ends) for i in ahead if _ends_insert(tokens, i, ends))
    return next(after, at + 1)


def _ends_insert(tokens: list[Token], at: int, nouns: Set[str]) -> bool:
    is_bare = tokens[at].stem in lx.VERBS and tokens[at - 1].word not in OBJECT_STARTS
    is_verb = tokens[at].word in ("be", "have", "not") or (is_bare and not tokens[at].capital)
    return tokens[at].stem in nouns or (is_verb and tokens[at - 1].word not in lx.PREPOSITIONS)


def _find_actor(clause: Clause, before: list[Token], previous: Clause | None) -> None:
    words = [t for t in clause.subject if t.word not in lx.DETERMINERS and not is_adverb(t.word)]
    if words and words[0].word == PARTY:
        sides = {token.side for token in words[:4] if token.word == PARTY}
        is_pair = len(sides) > 1 and words[1].word in ("and", "nor", "or")
        clause.actor = Side.BOTH if is_pair else words[0].side
    elif owner := person_in(clause.subject):
        clause.actor = owner
    elif not clause.subject or (len(words) == 1 and words[0].word in lx.PRONOUNS):
        named = next((token.side for token in before if token.word == PARTY), None)
        is_thing = clause.link == "which" or (clause.copular and not _is_personal(clause.head))
        if named and not is_thing:
            clause.actor = named
        elif previous and (clause.link or clause.subject) and clause.link != "which":
            is_act = bool(clause.subject) and clause.mode == "may" and not clause.copular
            clause.actor = previous.last_actor if is_act else previous.actor
            clause.actor = None if is_thing and clause.subject else clause.actor
            clause.subject = previous.subject if clause.actor is previous.actor else clause.subject


def _is_personal(head: Token | None) -> bool:
    return head is not None and (head.word in lx.BOUND or head.word in lx.FREE)


def _name_possessives(clause: Clause) -> None:
    side = clause.actor
    for token in clause.tokens:
        if token.word in ("its", "their") and side:
            token.word = token.stem = OWNER
            token.side = side
        elif token.word == PARTY and clause.actor is None:
            side = token.side


def _limits(clause: Clause, start: int) -> Iterator[list[Token]]:
    tokens = clause.tokens
    opens = [
        at
        for at in range(start, len(tokens))
        if tokens[at].word in _LIMITS - {"provided"} and tokens[at] is not clause.head
    ]
    subject = clause.subject[0].start if clause.subject else 0
    for at, end in zip(opens, [*opens[1:], len(tokens)], strict=False):
        is_fronted = tokens[at].start < subject
        yield [token for token in tokens[at:end] if not is_fronted or token.start < subject]


def inner_clause(clause: Clause) -> Clause | None:
    """What a party "agrees that" or "acknowledges that"."""
    is_said = clause.head is not None and clause.head.stem in lx.ADMITTING | lx.PROMISING
    at = next((i for i, token in enumerate(clause.rest[:3]) if token.word == "that"), None)
    if not is_said or at is None or clause.negated or clause.mode == "may":
        return None
    tokens = clause.tokens[clause.tokens.index(clause.rest[at]) + 1 :][:_LONGEST_INNER]
    return _read(tokens, clause.sentence, clause) if tokens else None
