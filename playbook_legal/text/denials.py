"""Ways in which a writer denies a sentence, or a whole text, instead of asserting it.

Each pattern is matched against a sentence's lower-case words, joined by spaces.
"""

import re
from typing import Literal

Reach = Literal["last", "next", "before", "after"]

_FALSE = (
    r"(?:(?:simply|certainly|plainly|all|entirely|wholly|quite|completely) )?"
    r"(?:not (?:\w+ly )?(?:true|the case|correct|so|accurate|right)"
    r"|false|untrue|incorrect|inaccurate|wrong|mistaken|nonsense|a (?:myth|lie|mistake|fiction))"
)
_SAY = (
    r"(?:think|thinks|believes?|says?|claims?|suggests?|contends?|asserts?|argues?|maintains?"
    r"|concludes?|considers?|finds?|supposes?|pretends?)"
)
_CLAIM = r"(?:the|any) (?:claim|idea|view|notion|suggestion|assertion|statement|belief)s?"
_LEAD = r"^(?:\S+ ){0,6}?"
_FRAME = re.compile(
    rf"{_LEAD}(?:(?:it|that|this) (?:is|s|was|would be) {_FALSE} (?:that|to {_SAY}|to state|:)"
    rf"|it (?:can not|could not) be (?:said|claimed|true) that|in no (?:sense|way) is it true that"
    rf"|(?:i|we) (?:deny|dispute|doubt|disagree|(?:do|would|can) not {_SAY}) that"
    rf"|(?:nobody|no one) (?:\w+ )?{_SAY} that"
    rf"|(?:contrary to|reject|deny|dispute) (?:{_CLAIM} that|what \w+ \w+ :)"
    r")|^(?:[\d.]+ )?(?:false|untrue|not true|myth|wrong) :"
)
_REFUSAL = re.compile(rf"{_LEAD}(?:i|we) (?:do|can|will|would) not (?:agree|accept|concede) that ")
# "We cannot accept that Provider may train" objects to a term, and so reports it.
_OBJECTION = re.compile(r"(?!we |our |the playbook )(?:\w+ ){1,6}?(?:should|may|can|could|gets?) ")
_VERDICT = re.compile(
    rf"(?:, (?:which|but (?:that|this)|and (?:that|this))|[;(] (?:that|this)) is {_FALSE}(?: \))?$"
    r"|(?:is|are) (?:false|untrue|not true|not the case)(?: \))?$"
    r"|the (?:opposite|reverse|contrary) is (?:true|the case)$"
)
_SUPPOSES = re.compile(r"\b(?:if|where|when|unless|whether|extent)\b")
_DANGLING = re.compile(r"(?:\bthat|:)(?: :)?(?: [\d.]+| \w)?$")

_NOUN = r"(?: (?:statements?|sentences?|points?|analysis|text|claims?))?"
_SCOPES: dict[Reach, str] = {
    "before": rf"(?:the (?:above|foregoing|preceding){_NOUN}|(?:everything|all|anything|nothing)"
    r" (?:\w+ ){0,3}?(?:above|here|so far)|(?<=of )(?:this|that|it)|all this)",
    "after": rf"(?:the following{_NOUN}|what follows|(?:everything|all|nothing)"
    r" (?:\w+ ){0,2}?(?:below|follows))",
    "last": rf"(?:that|this|the last){_NOUN}",
}
_TRUE = r"(?:true|correct|accurate|right|so|the case)"
_RETRACTIONS = {
    reach: re.compile(
        r"^(?:(?:but|however|actually|note|please|in fact|correction) (?:[,:] )?)*"
        rf"(?:(?:(?:all|each) of )?(?!nothing){scope} (?:is|are|was|were) {_FALSE}"
        rf"|(?:none of |not one of |(?=nothing)){scope} (?:is|are|was|were) {_TRUE}"
        rf"|(?:disregard|ignore|(?:i|we) (?:retract|withdraw|deny|take back)) (?:all of )?{scope})"
        r"(?:$| [;:,])"
    )
    for reach, scope in _SCOPES.items()
}
_HINTS = frozenset(
    """true case correct false untrue incorrect inaccurate wrong mistaken nonsense myth lie mistake
    fiction that accurate right so contrary disregard ignore retract withdraw deny back""".split()
)


def may_deny(words: list[str]) -> bool:
    """A quick test that spares most sentences the patterns."""
    return not _HINTS.isdisjoint(words)


def is_framed(said: str) -> bool:
    """Whether it opens by denying or refusing what it goes on to say."""
    return bool(_FRAME.match(said) or _REFUSAL.match(said))


def is_denied(said: str) -> bool:
    """As in "It is not true that …" and "…, which is false"."""
    if refusal := _REFUSAL.match(said):
        return not _OBJECTION.match(said, refusal.end())
    return bool(_FRAME.match(said) or (_VERDICT.search(said[-60:]) and not _SUPPOSES.search(said)))


def reach_of(said: str) -> Reach | None:
    """Which other sentences it takes back."""
    for reach, pattern in _RETRACTIONS.items():
        if pattern.match(said):
            return reach
    # "It is not true that 1." has yet to say what it denies.
    return "next" if _DANGLING.search(said[-20:]) and is_framed(f"{said} ") else None
