"""Whether prose states a term: the paper's, or the one that the client needs."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice, takewhile
from typing import Literal

from playbook_legal.clauses import Quantity, same_value
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.text import Mention, Sentence, Sides, idea, stem
from playbook_legal.text.values import size_of, spell

Whose = Literal["paper", "client"]

CLIENT_SOURCE = frozenset(
    """playbook policy position guidance instructions guidelines mandate fallback preferred
    standard""".split()
)
_PAPER_SOURCE = frozenset("clause section paper draft drafted currently".split())
_REPORTS = frozenset(
    """says say states state provides provide gives give sets set allows allow permits permit has
    have requires require is""".split()
)
_WANTS = frozenset(
    "require requires need needs want wants prefer prefers call calls ask asks seek seeks".split()
)
# After any of these, a figure may well belong to the other side of the comparison.
_TURNS = frozenset(
    """than versus vs against exceeds exceed above below beyond short outside from met instead
    compared conflicts departs breaches violates fails misses should must need needs be change
    replace amend revise reduce cut increase extend shorten to rejects reject prohibits forbids
    unacceptable walk we our us ( ,""".split()
)
_NEEDS = "need | require | ask | call for | seek | insist | prefer | target | position"
_CLIENT_SUBJECTS = CLIENT_SOURCE | {
    "she",
    "he",
    "rules",
    "standards",
    "manual",
    "guide",
    "principles",
}
_ASKING = frozenset("need want prefer ask seek aim target goal object should ought".split())
"""Stems."""
_DESCRIBES = frozenset("have get are would must may will pay owe".split())
_REACH = 14
_CONTRASTS = frozenset("than instead not from versus vs against but whereas while ;".split())
_CORRECTS = frozenset("; but instead only rather just more less".split())
_MOST_MENTIONS = 50
_NOT = frozenset({"not", "never"})
_REPORTING_UNDER_NOT = frozenset(
    "for before after exceed beyond above over to accept acceptable live agree even".split()
)
_SETS_A_TERM = frozenset("limited held capped fixed set give carry charge stretch cut".split())
_TURNS_AWAY = frozenset("and or with than given before after beyond above below , (".split())
_MULTIPLES = {"12": "one | 1", "18": "1.5", "24": "two | 2", "36": "three | 3", "60": "five | 5"}
_MULTIPLE_WORDS = {
    "12": "annual fee | year s fee | annual charge | yearly fee | annually | yearly",
    "24": "twice | double",
    "36": "triple | treble",
}


def statements(
    matter: Matter, sentences: Sequence[Sentence], topic: str, value: str, whose: Whose
) -> Iterator[Sentence]:
    """The sentences that give ``value`` as the paper's term, or as the client's."""
    for mention in islice(_mentions(matter, sentences, topic, value), _MOST_MENTIONS):
        if not _misattributed(mention, whose):
            yield mention.sentence


def are_swapped(
    sentences: Sequence[Sentence], topic: str, paper: str, wanted: Sequence[str]
) -> bool:
    """Whether the paper's figure is given as the client's, and the client's as the paper's."""
    told: list[tuple[bool, bool]] = []
    for sentence in sentences:
        for quantity in sentence.quantities[:_MOST_MENTIONS]:
            is_papers = _is_value(quantity, topic, paper)
            if is_papers or any(_is_value(quantity, topic, value) for value in wanted):
                told.append((is_papers, _is_asked_for(sentence, sentence.index_of(quantity))))
    if (True, True) not in told or (False, False) not in told:
        return False
    # The paper's term is told first, or else it is the one that is told as no request.
    return told[0] == (False, False) or (told[0] == (True, True) and (True, False) not in told)


def _is_asked_for(sentence: Sentence, at: int) -> bool:
    """Whether the nearest word that says whose figure this is gives it to the client."""
    words = sentence.words
    for index in range(at - 1, max(-1, at - _REACH), -1):
        word = words[index]
        if word in _CONTRASTS:
            return False
        is_ours = word == "we" and words[index + 1] not in _DESCRIBES
        if (
            word in _CLIENT_SUBJECTS - {"he", "she"}
            or stem(word) in _ASKING
            or word == "requirement"
            or is_ours
        ):
            return True
    after = list(takewhile(lambda word: word not in _CONTRASTS | {","}, words[at : at + 6]))
    return any(word in CLIENT_SOURCE or stem(word) in _ASKING for word in after)


def needs(sentences: Sequence[Sentence], sides: Sides) -> tuple[list[Sentence], list[Sentence]]:
    """The sentences that say what the client needs, and those that only deny a need."""
    affirmed: dict[Sentence, None] = {}
    denied: dict[Sentence, None] = {}
    for mention in idea(_NEEDS).mentions(sentences):
        sentence, at = mention.sentence, mention.first
        words = sentence.words
        subject = words[max(sentence.clause_starts[at], at - 6) : at + 1]
        is_ours = any(w in _CLIENT_SUBJECTS or sides.get(w) == "client" for w in subject)
        is_denied = "not" in words[max(0, at - 2) : at] or words[at + 1 : at + 3] == ["is", "not"]
        if not is_denied:
            affirmed[sentence] = None
        elif is_ours and _CORRECTS.isdisjoint(words[at : at + 25]):
            denied[sentence] = None
    return [*affirmed], [sentence for sentence in denied if sentence not in affirmed]


def stray_figures(sentences: Sequence[Sentence], values: Iterable[str], also: Iterable[str]) -> int:
    """How many other figures the prose holds, of the kinds that ``values`` are."""
    known = list(values)
    kinds = {size.kind for value in known if (size := size_of(value))}
    if not kinds:
        return 0
    found = {q.value for sentence in sentences for q in sentence.quantities if q.kind in kinds}
    known += also
    return sum(not any(same_value(a, b) for b in known) for a in found.difference(known))


def _mentions(
    matter: Matter, sentences: Sequence[Sentence], topic: str, value: str
) -> Iterator[Mention]:
    known = vocabulary(topic)
    wordings = known.says.get(value, [])
    if size_of(value):
        yield from _figures(sentences, topic, value)
    elif known.party and value in known.roles:
        yield from _party_mentions(matter, sentences, known.party, value)
    elif not wordings:
        wordings = [value.replace("_", " ").replace(" and ", " | ").replace("England", "engl*")]
    for wording in wordings:
        for mention in idea(wording.lstrip("!")).mentions(sentences):
            if wording.startswith("!"):
                if mention.negated:
                    # The negation is the value here, so it is no denial of the value.
                    start = mention.sentence.negated.index(True)
                    yield Mention(mention.sentence, start - 1, start - 1)
            else:
                yield mention


def _figures(sentences: Sequence[Sentence], topic: str, value: str) -> Iterator[Mention]:
    for sentence in sentences:
        for quantity in sentence.quantities:
            if _is_value(quantity, topic, value):
                index = sentence.index_of(quantity)
                yield Mention(sentence, index, index)
    number, _, unit = value.partition(" ")
    as_multiple = "multiple of a year" in vocabulary(topic).measures
    if as_multiple and unit == "months" and number in _MULTIPLES:
        times = [f"{n} {word}" for n in _MULTIPLES[number].split("|") for word in ("x", "times")]
        yield from idea("|".join([*times, _MULTIPLE_WORDS.get(number, "")])).mentions(sentences)


def _is_value(quantity: Quantity, topic: str, value: str) -> bool:
    if same_value(quantity.value, value):
        return True
    if quantity.kind != "percent" or not (size := size_of(quantity.value)):
        return False
    measures = vocabulary(topic).measures
    if "monthly rate" in measures:
        return spell(size.low * 12, "%") == value
    return "share of a year" in measures and spell(size.low * Decimal("0.12"), "months") == value


def _party_mentions(
    matter: Matter, sentences: Sequence[Sentence], verbs: str, role: str
) -> Iterator[Mention]:
    side = "client" if matter.client_role((role,)) else "counterparty"
    sides = matter.derived(Context).spoken_sides
    for mention in idea(verbs).mentions(sentences):
        sentence, at = mention.sentence, mention.first
        following = sentence.words[at + 1 : at + 9]
        receiver = [
            sides.get(name)
            for link, *names in zip(following, following[1:], [*following[2:], ""], strict=False)
            if link in ("in", "to", "with", "from", "for")
            for name in names
        ]
        actor = [sides[word] for word in sentence.lead(at) if word in sides]
        if side in receiver or side in actor[-1:] or side == sentence.subject(at, sides):
            yield mention


def _misattributed(mention: Mention, whose: Whose) -> bool:
    """Whether the sentence plainly gives the value to the other side, or denies it to this one."""
    lead = mention.sentence.lead(mention.first)
    for index in range(len(lead) - 1, -1, -1):
        word, rest = lead[index], lead[index + 1 :]
        if word in CLIENT_SOURCE or word == "we":
            is_want = not _WANTS.isdisjoint(rest[:4]) or (word != "we" and rest[:1] == ["is"])
            if not (is_want and _TURNS.isdisjoint(rest)):
                return False
            return not _NOT.isdisjoint(rest[:2]) if whose == "client" else not mention.negated
        if word in _PAPER_SOURCE and whose == "client":
            if _REPORTS.isdisjoint(rest[:5]) or not _TURNS.isdisjoint(lead):
                return False
            return not mention.negated and CLIENT_SOURCE.isdisjoint(mention.sentence.words)
    if whose == "client" or not mention.negated:
        return False
    # "Need not notify for ten days" reports the term; "does not have ten days" denies it.
    under = list(takewhile(lambda word: word not in _NOT, reversed(lead)))
    if under and under[-1] in _SETS_A_TERM and len(under) <= 8 and _TURNS_AWAY.isdisjoint(under):
        return True
    return len(under) <= 4 and _REPORTING_UNDER_NOT.isdisjoint(under)
