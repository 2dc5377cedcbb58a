"""Whose consent a change of control, or an assignment of the agreement, needs."""

import re

from playbook_legal.clauses import read_terms
from playbook_legal.clauses.table_terms import THIS_AGREEMENT
from playbook_legal.documents import Document
from playbook_legal.tables.approvals import approvers, read_consent
from playbook_legal.tables.building.finders.definition import CONTROL_NAMES
from playbook_legal.tables.building.finders.sentences import Candidates, Sentence, best, sentence_at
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
_CUE = rf"\b(?:assign|transferr?(?:ed|able)\b|transfer this|{CONTROL_NAMES})"
_ASSIGNING = (
    rf"\b(?:assign|assignment of|transfer)\b[^.;]{{0,120}}?(?:{THIS_AGREEMENT}|hereunder)"
    rf"|(?:{THIS_AGREEMENT}|hereunder)[^.;]{{0,200}}?\b(?:assigned|(?:non ?)?assignable"
    r"|transferred)|\b(?:party|parties)\b[^.;]{0,40}\bassign\b"
)
_PERMISSION = r"\b(?:consent|approv|agreed? in writing|permission|notif|notice|freely)"
_OPERATIVE = r"\b(?:shall|will|may|must|can|cannot|requir|needs?|right to|subject to|assignable)"
_ELSEWHERE = (
    r"\b(?:execution(?:,| and| or) delivery|means\b|material contracts?|disclosure (?:schedule"
    r"|letter)|employee|severance|equity (?:plan|award)|benefit plan)"
)
_HEADING = re.compile(r"assign|successor|transfer|control")
_REPRESENTATIONS = re.compile(r"representations|warranties")
_ABOUT_THAT_CONSENT = re.compile(r"(?i)\b(?:that|such|this|the|any) (?:\w+ )?(?:consent|approval)")


def find_consent(document: Document) -> FoundAnswer | None:
    return best(document, _CUE, _consents)


def _consents(sentence: Sentence) -> Candidates:
    control, assigning = sentence.has(rf"\b(?:{CONTROL_NAMES})"), sentence.has(_ASSIGNING)
    asks, elsewhere = sentence.has("consent|approv"), sentence.has(_ELSEWHERE)
    on_point = assigning or (
        control and not (elsewhere or _REPRESENTATIONS.search(sentence.headings))
    )
    rules_on_it = sentence.has(_PERMISSION) or (assigning and _PROHIBITS.match(sentence.words))
    if not (on_point and rules_on_it and sentence.has(_OPERATIVE)):
        return
    clause = _with_provisos(sentence)
    if (asks or not sentence.has("terminat")) and (value := _reading(clause.text)):
        signs = asks + assigning + control + bool(_HEADING.search(sentence.headings))
        yield (not sentence.is_attached, 2 * signs - 3 * elsewhere), clause.finding(value)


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
