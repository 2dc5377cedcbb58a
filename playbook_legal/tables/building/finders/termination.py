"""The sentence that gives the notice to end an agreement."""

import re

from playbook_legal.clauses.table_terms import THIS_AGREEMENT, termination_notices
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import Candidates, Sentence, best
from playbook_legal.tables.building.model import FoundAnswer

_CUE = r"\b(?:termina|cancel|withdraw|rescind|end\s+(?:this|the|it)|to\s+an\s+end)"
_ENDS = r"(?:terminate|cancel|end|withdraw from|rescind)"
_ENDS_AGREEMENT = (
    rf"\b{_ENDS}(?: (?:or|and) \w+)? (?:{THIS_AGREEMENT}|it\b)|termination of {THIS_AGREEMENT}"
    rf"|{THIS_AGREEMENT}[^.;]{{0,80}}?\b(?:terminated|terminable|cancell?ed|ended|terminates?)\b"
    r"|\b(?:may|right to|entitled to) terminate(?:,| (?:up)?on| by| with| for| at| if)"
    rf"|bring {THIS_AGREEMENT} to an end"
)
_AT_RENEWAL = r"\brenew|(?:end|expir\w+) of (?:the|any|each|such) (?:\w+ ){0,3}term\b"
_AT_WILL = "convenience|without cause|(?:any|no) reason|at any time|discretion"
_FOR_CAUSE = r"\b(?:breach|default|if|in the event|following|where|insolven|bankrupt)"
# The days in which a buyer may match a rival's bid are a step in negotiation, not notice to quit.
_RIVAL_BID = "recommendation|(?:superior|acquisition|takeover|competing) (?:proposal|offer)"
_OTHER_HEADINGS = re.compile(r"representations|warranties|solicit|recommend|proposal|\bshop\b")
_NEAR = 400


def find_termination_notice(document: Document) -> FoundAnswer | None:
    """Of several rights, the one that needs no cause."""
    return best(document, _CUE, _notices)


def _notices(sentence: Sentence) -> Candidates:
    if not (sentence.has("noti[cf]") and sentence.has(_ENDS_AGREEMENT)):
        return
    if _OTHER_HEADINGS.search(sentence.headings):
        return
    raw, is_stem = sentence.raw, sentence.has(rf"(?:{_ENDS_AGREEMENT})[^:]{{0,{_NEAR}}}:")
    for period in termination_notices(raw.replace("\n", " ")):
        at = period.span[0]
        limb = sentence.part(raw.rfind(";", 0, at) + 1, f"{raw};".find(";", at))
        is_tied = is_stem or sentence.part(at - _NEAR, at + _NEAR).has(_ENDS_AGREEMENT)
        score = limb.has(_AT_WILL) - limb.has(_FOR_CAUSE) - 3 * limb.has(_AT_RENEWAL)
        score += "terminat" in sentence.headings
        if is_tied and score >= -1 and not limb.has(_RIVAL_BID):
            yield (not sentence.is_attached, score), sentence.finding(period.value, at)
