"""Whose approval a clause asks for, read from the clause or from a summary of it."""

import re

from playbook_legal.tables.columns import BOARD, COUNTERPARTY, NO_CONSENT, NOTICE_ONLY, SHAREHOLDERS
from playbook_legal.text.negation import NEGATION, NEGATORS

_APPROVAL = (
    r"(?:consent|approv|permission|ok(?:ay)?\b|blessing|says yes"
    r"|sign[ -]?off|authori[sz]|agree(?!ment)|resolution|vote)"
)
_ORGANS = {
    BOARD: re.compile(r"\b(?:board|directors?|bod)\b", re.IGNORECASE),
    SHAREHOLDERS: re.compile(
        r"\b(?:(?:share|stock|equity) ?holders?|general meeting|members['’]? (?:approv|consent))",
        re.IGNORECASE,
    ),
}
_CLAUSE_BREAK = re.compile(
    r"[;:.()\[\]\n—–]| - |,(?! (?:acting|through|by)\b)|\b(?:but|provided|save|except|however)\b"
    r"|\band (?=no\b|not\b)",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:without|unless|until|absent)\b", re.IGNORECASE)
_NEEDLESS = re.compile(
    r"\b(?:unnecessary|waived|rather than|instead of|in lieu of)\b", re.IGNORECASE
)
_NOT_WITHHELD = re.compile(
    r"\bnot (?:to )?(?:be )?(?:unreasonably )?(?:withh|delay|refus)\w+", re.I
)
_ASKS = re.compile(
    rf"\b{_APPROVAL}|\bagreement (?:of|in writing)|\bwritten agreement|\bresolve", re.I
)
_NOTICE = re.compile(r"\b(?:notice|notif|inform|tell|told)", re.IGNORECASE)
_FREE = re.compile(
    r"^\W*(?:no|none|nil|allowed|permitted)\b|\bnot (?:required|needed|necessary|restricted)\b"
    r"|\b(?:free(?:ly)?|unrestricted"
    r"|no restriction|nothing (?:is )?(?:required|needed))\b",
    re.IGNORECASE,
)
_NOT_FREE = re.compile(r"(?:not|n['’]t) (?:\w+ ){0,2}free", re.IGNORECASE)
_NEEDED = re.compile(
    r"^\W*(?:yes|required|needed|(?:the )?(?:counterparty|other party|seller|vendor))\b", re.I
)


_WITH_WAY_OUT = re.compile(
    rf"\b(?:{'|'.join(sorted(NEGATORS))}|cannot)\b[^;.]{{0,500}}?"
    r"\b(?:without|unless|until|except with|other than with|save with)\b",
    re.IGNORECASE,
)
_SHORT_ANSWER = re.compile(
    r"^(\W*(?:no|none|(?:consent )?not (?:required|needed|necessary|restricted)|no (?:restrictions?"
    r"|(?:consent|approval)(?: is)?(?: required| needed| necessary)?)))\s*(?:[,:(–—]|- )",
    re.IGNORECASE,
)
_NO_FULL_STOP = re.compile(r"\.(?=\w)|(?i:(?<=\b(?:inc|ltd))|(?<=\bcorp)|(?<=\bco))\.")
_SUMMARY_WORDS = 30


def approvers(text: str) -> set[str]:
    """The company's organs, board or shareholders, that the text asks for and does not excuse."""
    clauses = _clauses(text)
    if len(text.split()) > _SUMMARY_WORDS:
        # A clause may name the board or the shareholders in passing.
        clauses = [clause for clause in clauses if _ASKS.search(clause)]
    return {
        organ
        for organ, pattern in _ORGANS.items()
        if any(_is_required(clause, pattern) for clause in clauses)
    }


def read_consent(text: str) -> str | None:
    """The choice of the consent column that a cell's words amount to."""
    if organs := approvers(text):
        return organs.pop() if len(organs) == 1 else None
    clauses = _clauses(text)
    # "No board approval is needed" says nothing of the party's own consent.
    general = [c for c in clauses if not any(organ.search(c) for organ in _ORGANS.values())]
    asked = [clause for clause in general if _ASKS.search(clause)]
    if any(_is_required(clause, _ASKS) for clause in asked):
        return COUNTERPARTY
    if not asked and _NEEDED.match(text) and not (_NOTICE.search(text) or _FREE.search(text)):
        return COUNTERPARTY
    if any(_is_required(clause, _NOTICE) for clause in clauses):
        return NOTICE_ONLY
    if not asked and _NOT_FREE.search(text):
        return None
    return NO_CONSENT if asked or _FREE.search(text) else None


def _clauses(text: str) -> list[str]:
    text = _NOT_WITHHELD.sub("", " ".join(text.replace("\n", ";").split()))
    # The "No" of "No – assignable without consent" does not reach what follows it.
    text = _SHORT_ANSWER.sub(r"\1;", text)
    # "Consent: not required" is one statement.
    text = re.sub(r"(?i)[:?(–—-] ?(?=(?:no|none|not \w+)\W*(?:[;,.)]|$))", " ", text)
    # So is a prohibition with its way out: "may not, whether by merger or not, assign without".
    text = _WITH_WAY_OUT.sub(_as_one_clause, _NO_FULL_STOP.sub("", text))
    return [clause for clause in _CLAUSE_BREAK.split(text) if clause.strip()]


def _as_one_clause(found: re.Match[str]) -> str:
    if " but " in found[0] or _ASKS.search(found[0]):
        return found[0]
    words = re.sub(r"(?i)\b(?:except|other than|save) with$", "without", found[0])
    return _CLAUSE_BREAK.sub(" ", words)


def _is_required(clause: str, thing: re.Pattern[str]) -> bool:
    found = thing.search(clause)
    if found is None:
        return False
    before, after = clause[: found.start()], clause[found.end() :]
    condition = _CONDITION.search(before)
    if (
        condition
        and thing is _NOTICE
        and re.search(r"(?i)consent.*\b(?:on|upon|with|by|after|if|subject to)\b", before)
    ):
        return True  # "without consent, on notice"
    if condition:
        forbids = NEGATION.search(before[: condition.start()]) or re.search(
            r"(?i)\b(?:prohibit|barred|void|forbid|restrict|invalid|ineffective)",
            before + "".join(re.findall(r"^\w* (?:is|are) \w+", after)),
        )
        return bool(forbids) or condition[0].lower() == "until"
    if NEGATION.search(before) or _NEEDLESS.search(before):
        return False
    return not re.search(
        r"(?i)(?:\bnot|n['’]t) (?:be )?(?:requir|need|necess|involv)|\bneed not\b"
        r"|\b(?:unnecessary|waived|none|no)\W*$",
        after,
    )
