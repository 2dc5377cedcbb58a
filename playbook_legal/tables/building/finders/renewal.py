"""The sentences that say how an agreement goes on after its term, and how to stop it."""

import re

from playbook_legal.clauses import table_terms
from playbook_legal.clauses.table_terms import INDEFINITE, THIS_AGREEMENT
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import Candidates, Sentence, best
from playbook_legal.tables.building.model import FoundAnswer

_CUE = r"renew|\bextend|\bextension|\bcontinue|successive|evergreen|thereafter"
_SUBJECT = rf"{THIS_AGREEMENT}|\bterms?\b(?! and cond| of (?:payment|sale))|^it\b|, it\b"
_OTHER_THINGS = (
    r"\b(?:force majeure|cure|warranty|insurance|polic(?:y|ies)|surviv\w+|patent term|delay"
    r"|letter of credit|audit|confidential\w*|sell off|outside date|end date|offer|compet\w+"
    r"|means|shall mean|upon termination)\b"
)
_RENEWS = "renew|successive|extension term|additional|thereafter|after the initial"
_SIGNS = (
    "renew",
    rf"{THIS_AGREEMENT}|initial term|the term\b",
    "thereafter|after the initial term",
)
_STOPS = (
    r"non ?renewal|not (?:to |be |wish to )?(?:renew|extend)|\b(?:unless|until)\b|terminat|cancel"
)
_NOT_RENEWING = (
    r"non ?renewal|(?:inten\w+|desire|elect\w*|wish\w*|decision) (?:\w+ )?(?:not to|to not)"
    r" (?:renew|extend)|automatic\w* (?:be )?renew"
)
_ENDS_AT_TERM = (
    r"(?:terminat|cancel)[^.;]{0,200}(?:end|expir\w+) of (?:the|any|each|such|a|its) "
    r"(?:\w+ ){0,3}(?:term|period)\b"
)
_NEARBY = 1500


def find_renewal_term(document: Document) -> FoundAnswer | None:
    return best(document, _CUE, _lengths)


def _lengths(sentence: Sentence) -> Candidates:
    if not sentence.has(_SUBJECT):
        return
    score = 2 * sentence.has("automatic") + sum(map(sentence.has, _SIGNS))
    score += bool(re.search(r"\bterm\b|renew|duration", sentence.headings))
    score -= 3 * sentence.has(_OTHER_THINGS) + (not sentence.has(_RENEWS))
    start = sentence.ancestry[0].body_start if sentence.ancestry else sentence.start
    lead_in = sentence.document.text[max(start, sentence.start - _NEARBY) : sentence.start]
    if score > 0 and (value := table_terms.renewal_length(sentence.text, lead_in)):
        score += value != INDEFINITE
        if score >= 2:
            yield (score,), sentence.finding(value)


def find_renewal_notice(document: Document) -> FoundAnswer | None:
    home = find_renewal_term(document)
    start, end = home[1:3] if home else (-_NEARBY, -_NEARBY)

    def notices(sentence: Sentence) -> Candidates:
        is_home = sentence.start < end and start < sentence.end
        follows = 0 <= sentence.start - end < 10 and "renew" in document.text[start:end]
        is_near = 0 <= sentence.start - start < _NEARBY
        says_so = sentence.has(_NOT_RENEWING)
        ends_term = sentence.has(_ENDS_AT_TERM) and (home or sentence.has("anniversary"))
        is_tied = says_so or ends_term or follows or (is_near and sentence.has("renew"))
        on_point = is_home or (is_tied and not sentence.has(_OTHER_THINGS))
        if (
            on_point
            and sentence.has(_STOPS)
            and (value := table_terms.renewal_notice(sentence.text))
        ):
            yield (is_home, says_so, is_near), sentence.finding(value)

    return best(document, "noti[cf]", notices)
