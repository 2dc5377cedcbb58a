"""Whose consent a change of control, or an assignment of the agreement, needs."""

import re

from playbook_legal.clauses import read_terms
from playbook_legal.documents import Document
from playbook_legal.tables.approvals import approvers, read_consent
from playbook_legal.tables.building.finders.definition import CONTROL_NAMES
from playbook_legal.tables.building.finders.sentences import (
    THIS_AGREEMENT,
    Sentence,
    sentence_at,
    sentences_with,
)
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.tables.columns import BOARD, COUNTERPARTY, NO_CONSENT, NOTICE_ONLY

PROHIBITED = "Prohibited"
"""For a clause that forbids assignment and names no one who could allow it."""

_PROHIBITS = re.compile(
    r"(?i)[^.;]{0,200}?\b(?:(?:not|cannot) (?:be )?(?:assign|transfer)|non-?assignable"
    r"|(?:neither|no)\b[^.;]{0,150}\b(?:may|shall|will|right to)(?: be|[^.;]{0,40} to)? assign)"
)
_WAY_OUT = re.compile(r"(?i)consent|\b(?:without|unless|until|except)\b[^;]{0,200}(?:approv|agree)")
_CHOICES = {
    "none": NO_CONSENT,
    "notice": NOTICE_ONLY,
    "consent": COUNTERPARTY,
    "board_consent": BOARD,
}
_CUE = re.compile(rf"(?i)\b(?:assign|transferr?(?:ed|able)\b|transfer this|{CONTROL_NAMES})")
_CONTROL = re.compile(rf"\b(?:{CONTROL_NAMES})")
_ASSIGNING = re.compile(
    rf"\b(?:assign|assignment of|transfer)\b[^.;]{{0,120}}?(?:{THIS_AGREEMENT}|hereunder)"
    rf"|(?:{THIS_AGREEMENT}|hereunder)[^.;]{{0,200}}?\b(?:assigned|(?:non ?)?assignable"
    r"|transferred)"
    r"|\b(?:party|parties)\b[^.;]{0,40}\bassign\b"
)
_PERMISSION = re.compile(r"\b(?:consent|approv|agreed? in writing|permission|notif|notice|freely)")
_OPERATIVE = re.compile(
    r"\b(?:shall|will|may|must|can|cannot|requir|needs?|right to|subject to|assignable)"
)
_ELSEWHERE = re.compile(
    r"\b(?:execution(?:,| and| or) delivery|means\b|material contracts?|disclosure (?:schedule"
    r"|letter)"
    r"|employee|severance|equity (?:plan|award)|benefit plan)"
)
_HEADING = re.compile(r"assign|successor|transfer|control")
_REPRESENTATIONS = re.compile(r"representations|warranties")
_ABOUT_THAT_CONSENT = re.compile(r"(?i)\b(?:that|such|this|the|any) (?:\w+ )?(?:consent|approval)")


def find_consent(document: Document) -> FoundAnswer | None:
    ranked = [(rank, -s.start, s) for s in sentences_with(document, _CUE) if (rank := _rank(s))]
    for *_, sentence in sorted(ranked, key=lambda entry: entry[:2], reverse=True):
        clause = _with_provisos(sentence)
        if value := _reading(clause.text):
            return clause.finding(value)
    return None


def _rank(sentence: Sentence) -> tuple[bool, int] | None:
    text = sentence.text.lower().replace("-", " ")
    control, assigning = bool(_CONTROL.search(text)), bool(_ASSIGNING.search(text))
    rules_on_it = _PERMISSION.search(text) or (assigning and _PROHIBITS.match(text))
    if not ((control or assigning) and rules_on_it and _OPERATIVE.search(text)):
        return None
    if not assigning and (_ELSEWHERE.search(text) or _REPRESENTATIONS.search(sentence.headings)):
        return None
    if "terminat" in text and not re.search("consent|approv", text):
        return None
    score = 2 * bool(re.search("consent|approv", text)) + 2 * assigning + 2 * control
    score += 2 * bool(_HEADING.search(sentence.headings)) - 3 * bool(_ELSEWHERE.search(text))
    return not sentence.is_attached, score


def _with_provisos(sentence: Sentence) -> Sentence:
    """Take in the next sentences of the section, where they say who gives that consent."""
    document, end = sentence.document, sentence.end
    limit = sentence.ancestry[0].end if sentence.ancestry else end
    at = end
    for _ in range(3):
        if not document.text[at:limit].strip():
            break
        following = sentence_at(document, at + 1)
        at = max(at + 1, following.end)
        if _ABOUT_THAT_CONSENT.search(following.text) and approvers(following.text):
            end = min(at, limit)
    return Sentence(document, sentence.start, end)


def _reading(clause: str) -> str | None:
    if _PROHIBITS.match(clause) and not _WAY_OUT.search(clause):
        return PROHIBITED
    if organs := approvers(clause):
        return BOARD if BOARD in organs else organs.pop()
    # The clause reader speaks for one known side, and a data room's sides are not known.
    term = read_terms(clause, "assignment").get("consent")
    return read_consent(clause) or (_CHOICES[term.value] if term else None)
