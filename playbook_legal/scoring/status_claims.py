"""What a sentence of a summary says about where things stand."""

import re

from playbook_legal.text import Sentence, Sides, idea

_CLOSED = r"(?:resolved|agreed|settled|closed|conceded|accepted)"
_ALL_CLEAR = re.compile(
    r"\b(?:no (?:(?:open|outstanding|material|remaining|real) )?(?:issues|concerns|problems|points)"
    r"(?: (?:were |was |are )?(?:found|identified|remain|open|outstanding))?$"
    r"|nothing (?:remains|is) (?:open|outstanding)"
    r"|(?:(?:ready|fine|safe|ok|okay|cleared|good) (?:to sign|for signature)"
    r"|(?:you|we) (?:can|may) (?:now |safely )?sign|go ahead and sign|recommend signing)"
    r"(?: it| the \w+)?(?: as (?:is|drafted|it stands)| today| now)?$"
    rf"|(?:everything|every (?:issue|point)|all (?:the |\w+ )?(?:issues|points))"
    rf" (?:is|are|was|were|ha(?:s|ve) been) (?:now )?{_CLOSED})"
)
_CONDITIONAL = frozenset(
    """not once if when until unless after before otherwise other subject with except beyond then
    else provided assuming""".split()
)
_SAYS_CLOSED = re.compile(
    rf"[:,] {_CLOSED}$|\b(?:(?:is|are|was|were|been|now|has|have|they|we)"
    rf"(?: all| now| both)? {_CLOSED}"
    rf"|(?:agreed to|accepted|conceded) (?:our|the)"
    r"|(?:is|are) (?:acceptable|fine)|no (?:issues?|concerns?|changes?)(?:$| is| are| needed))\b"
)
_GAVE_WAY = r"(?:agreed|accepted|conceded|settled)"
_ASKS = r"(?:changes?|redlines?|points?|issues?|wording|markups?|positions?|requests?|amendments?)"
_SAYS_AGREED = re.compile(
    rf"(?:<counterparty>|other side)(?: \w+){{0,3}}? {_GAVE_WAY}(?: to| on)?"
    rf" (?:(?:all|each|every|both)\b|<client>|everything"
    rf"|(?:the|these|those) (?:\w+ )?{_ASKS})"
    rf"|\b(?:all|each|every|both) (?:\S+ ){{0,3}}?{_ASKS} (?:\w+ ){{0,3}}?{_GAVE_WAY}\b"
    rf"|\b{_GAVE_WAY}(?: \w+){{0,4}}? (?:with|by) (?:the )?(?:<counterparty>|other side)"
)
_SUPPOSING = (_CONDITIONAL - {"with", "other"}) | frozenset(
    "be should must may might will would can could whether already previously earlier".split()
)
_RESERVED = frozenset("but however although open fallback only".split()) | _CONDITIONAL
_STATUS = (
    "open | outstanding | unresolved | pending | remain* | redlin* | markup | marked up | propos*"
    " | agree* | accept* | settle* | resolv* | reject* | refus* | counter* | escalat* | need"
    " | require | must | should | ask | seek | recommend* | add | added | replace* | delet*"
    " | struck | remov* | revis* | amend* | chang* | fix* | flag* | rais* | filed | issue"
)
_FAILS = (
    "unacceptable | violat* | falls short | depart* from | must be changed | must change"
    " | fails to meet | fails our | fails the | noncompliant | non compliant | inconsistent with"
)
_OFFENDS = re.compile(
    r"\b(?:breach(?:es)?|contradicts?|conflicts? with|misses|(?<!not )(?:is|are|falls?) outside)"
    r" (?:what )?(?:our|the|your) (?:\w+ )?(?:position|playbook|policy|guid\w+|rules|standards?)\b"
)
_REFUSES = re.compile(
    r"^(?:(?:you|we) )?(?:do|should|must|can) not sign(?: \w+){0,3}$"
    r"|^none of (?:these|the|this)(?: \w+)? (?:is acceptable|are acceptable|meets?|pass(?:es)?)\b"
)


def says_all_clear(sentence: Sentence) -> bool:
    words = sentence.words
    return _CONDITIONAL.isdisjoint(words) and _ALL_CLEAR.search(" ".join(words)) is not None


def says_closed(sentence: Sentence) -> bool:
    words = sentence.words
    return _RESERVED.isdisjoint(words) and _SAYS_CLOSED.search(" ".join(words)) is not None


def says_agreed(sentence: Sentence, sides: Sides) -> bool:
    """Whether it says outright that the other side has given way."""
    words = [f"<{sides[word]}>" if word in sides else word for word in sentence.words]
    if any(sentence.negated) or not _SUPPOSING.isdisjoint(words):
        return False
    return _SAYS_AGREED.search(" ".join(words)) is not None


def gives_status(sentence: Sentence) -> bool:
    return idea(_STATUS).is_in([sentence])


def says_fails(sentence: Sentence) -> bool:
    verdicts = idea("meet | acceptable | comply | satisfy | pass | conform").mentions([sentence])
    if any("not" in sentence.words[max(0, m.first - 2) : m.first] for m in verdicts):
        return True
    offends = not any(sentence.negated) and _OFFENDS.search(" ".join(sentence.words))
    return bool(offends) or any(
        not mention.negated and mention.last - mention.first <= 2
        for mention in idea(_FAILS).mentions([sentence])
    )


def refuses_paper(sentence: Sentence) -> bool:
    said = " ".join(sentence.words)
    return _REFUSES.search(said) is not None and _CONDITIONAL.isdisjoint(
        {*sentence.words} - {"not"}
    )
