"""Ways in which a clause rules a thing out with no negation standing before it."""

import re

from playbook_legal.text.sentence import Sentence

_VERBS = frozenset("may shall will must can is are means includes covers".split())
_MERELY = frozenset("merely simply solely just only".split())
_EXCLUDING = re.compile(r"\b(?:excludes?|excluding|other than|rather than|instead of)\b")
_DISREGARDING = re.compile(r"\b(?:regardless of|irrespective of|whether or not)\b[^,)]*$")
_FORBIDDEN = re.compile(
    r"(?:is|are|shall be|will be) (?:\w+ly )?(?:prohibited|forbidden|excluded|barred)\b"
    r"|(?:is|are|shall be|will be) (?:disregarded|ignored)\b"
    r"|(?:is|are) not (?:permitted|allowed|included)\b"
)
_EXCEPTING = re.compile(
    r"\b(?:(?P<except>except|excepting|other than|save|apart from|but not|with the exception of)"
    r"|excludes?|excluding|exempts?)\b(?P<scope>[^;)]{0,160})$"
)
_INCLUDING = re.compile(r"\b(?:but|and) includ")
_SPARING = re.compile(
    r"\b(?:(?:not|never|nor) (?:\w+ ){0,2}?|nothing (?:\S+ ){1,10}?)(?:appl(?:y|ies) to|extends? to"
    r"|includes?|covers?|prevents?|restricts?|prohibits?|bars?|stops?|precludes?)\b[^;]{0,160}$"
)
_SPARED = re.compile(
    r"\b(?:is|are|shall be|will be) (?:\w+ly )?(?:excluded|exempt|excepted|carved out|permitted"
    r"|outside)\b|\b(?:is|are|shall|will) not (?:be )?"
    r"(?:an?|subject to|covered|included|restricted)\b"
)
_IS_NOT = re.compile(r"(?:is|are) not (?:an? |part of |within )?(?:the )?(\w+)")


def is_ruled_out(sentence: Sentence, at: int) -> bool:
    """Whether the word at ``at`` is denied, left out, forbidden, or said to make no difference."""
    lead = " ".join(sentence.lead(at))
    if _DISREGARDING.search(lead) or _is_no_reason(sentence, at):
        return True
    *before, scope = _EXCLUDING.split(lead)
    excluded = bool(before) and ")" not in scope and _VERBS.isdisjoint(scope.split())
    # "Nowhere other than Manila" lets Manila back in.
    return sentence.negated[at] != (excluded or _is_subject_of_ban(sentence, at))


def is_excepted(sentence: Sentence, at: int) -> bool:
    """Whether the word at ``at`` is taken out of a rule, as in "any business except Harbor"."""
    lead, rest = " ".join(sentence.words[:at]), " ".join(sentence.words[at:])
    if (found := _EXCEPTING.search(lead)) and not _INCLUDING.search(found["scope"]):
        return not sentence.negated[len(lead[: found.start()].split())] or bool(found["except"])
    is_spared = _SPARED.search(rest) is not None and _VERBS.isdisjoint(sentence.lead(at))
    return is_spared or _SPARING.search(lead) is not None


def _is_no_reason(sentence: Sentence, at: int) -> bool:
    """As in "Goods may not be rejected merely because they are surplus"."""
    start = sentence.clause_starts[at]
    if start == 0 or sentence.words[start] != "because":
        return False
    return sentence.words[start - 1] in _MERELY and sentence.negated[start - 1]


def _is_subject_of_ban(sentence: Sentence, at: int) -> bool:
    """As in "Access from abroad is prohibited" and "Pies are not a Relevant Activity"."""
    if not _VERBS.isdisjoint(sentence.lead(at)):
        return False
    words = sentence.words
    verb = next((index for index in range(at, len(words)) if words[index] in _VERBS), None)
    if verb is None or sentence.clause_starts[verb] != sentence.clause_starts[at]:
        return False
    predicate = " ".join(words[verb:])
    if not {"unless", "except", "until", "without", "only", "if"}.isdisjoint(words[verb:]):
        return False
    named = _IS_NOT.match(predicate)
    is_defined_term = named is not None and f" {named[1].capitalize()}" in sentence.text
    return is_defined_term or _FORBIDDEN.match(predicate) is not None
