"""One submitted cell, taken apart into its value, markers, flags and citations."""

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from playbook_legal.tables.grading.names import Names
from playbook_legal.tables.grading.references import Reference, take_references

MAX_CELL_LENGTH = 8_000
"""A longer cell is narrative, and only this much of it is read."""

Kind = Literal["blank", "absent", "error", "value"]

_ERROR = re.compile(
    r"\b(?:(?:extraction|read(?:ing)?|pars(?:e|ing)|ocr|processing)[ _-](?:error|fail\w*|problem)"
    r"|error|unreadable|illegible|failed|encrypted|password[ -]protected|truncated|pages? (?:are "
    r"|is )?missing|missing pages?|text (?:is )?(?:unavailable|not available)|inaccessible"
    r"|corrupt\w*|damaged|scan(?:ned|s)?|image[ -]only"
    r"|un(?:parse?|extract)able|(?:needs?|requires?) ocr|ocr (?:needed|required)"
    r"|not (?:machine[ -])?(?:readable|legible|extractable|extracted)"
    r"|(?:could ?n[o']t|can ?n?[o']t|unable to|failed to|would not|not able to)(?: be)?(?: fully)? "
    r"(?:read|extract|open|pars|process|load|access)\w*"
    r"|no (?:\w+ )?text(?! (?:on|about|address|defin)))\b",
    re.IGNORECASE,
)
_NOT_THERE = (
    "found|present|stated|specified|defined|addressed|provided|included|mentioned|available"
    "|applicable|given|covered|identified|located|contained|set out|dealt with|prescribed|listed"
)
_CLEARLY_ABSENT = re.compile(
    r"\W{0,3}(?:n ?[/.-]? ?a\b|absent\b|undefined\b|inapplicable\b|no mention\b|unspecified\b"
    r"|missing\b|omitted\b"
    rf"|(?:[\w’'-]+ ){{0,5}}?(?:(?:not|none|nothing|never) (?:\w+ly )?(?:{_NOT_THERE}|in th\w+|in"
    r" (?:agreement|contract|document))|silent|absent|(?:has|contains|there is) none"
    r"|(?:does not|doesn['’]t) (?:appear|apply|exist|define|contain|address|state|specify|say"
    r"|provide|mention|have))\b"
    rf"|no\b[^;.()]{{0,60}}\b(?:{_NOT_THERE})\b)",
    re.IGNORECASE,
)
_NONE = re.compile(
    r"\W{0,3}(?:(?:none|nil|nothing|null)\b(?! (?:is )?(?:requir|need|necess))"
    r"|(?:(?:the |this )?(?:agreement|contract|document) (?:has|contains|sets|gives|states) "
    r"|there is )?no\b[^;.()]{0,60}\b(?:clause|provision|definition|period|term|requirement"
    r"|language|section|restriction|right)s?\b|no (?:termination )?notice\W*$)",
    re.IGNORECASE,
)
_DIFFERENT = (
    r"conflict\w*|differ\w*|deviat\w+|depart(?:s|ure|ing)|diverg\w+|varian\w+|varies|variation"
    r"|non-? ?(?:standard|conforming)|off-standard|discrepan\w+|inconsisten\w+|mismatch\w*"
    r"|flag(?:ged)?|warning|caution|(?:below|above) (?:the )?(?:deal )?standard|outlier|unusual"
    r"|atypical|at odds|unlike|out of line"
    r"|(?:broad|narrow|wid|low|high|strict)er than"
    r"|(?:not|doesn['’]t) (?:the |match |follow |conform to |in line with |same as |deal['’]?s? )*"
    r"(?:standard|baseline)|(?:vs\.?|versus) (?:the |\d+% )?(?:standard|baseline)"
)
_CONFLICT = re.compile(rf"\b(?:{_DIFFERENT})\b|[⚠🚩❗≠]", re.IGNORECASE)
_NO_CONFLICT = re.compile(
    rf"(?:\b(?:no|not|nothing|without|never|immaterial(?:ly)?)|n['’]t)(?: \w+){{0,2}}? "
    rf"(?:{_DIFFERENT})\b|\b(?:conflict|flag(?:ged)?)\W{{1,3}}(?:none|no|false)(?=\s?(?:[\]).;]|$))"
    r"|\b(?:wording|order|name|term)\w* differ\w*|\bdiffer\w* (?:only )?(?:in )?(?:word|order"
    r"|name)",
    re.IGNORECASE,
)
_CAUTION = re.compile(r"\b(?:review|check|verify|unverified|uncertain|unclear|attention)\b", re.I)
_INFERRED = re.compile(r"\b(?:inferred|inference|assumed|implied|estimated|presum\w+)\b", re.I)
_QUOTATION = re.compile(r"“[^“”]{30,}”|\"[^\"]{30,}\"")
_ASIDE = re.compile(r"\[[^\[\]]{2,600}\]|\((?:[^()]|\([^()]{0,40}\)){2,600}\)")
_STATEMENT_START = re.compile(r"(?s).*(?:[.;,!]\s|\s[–—-]\s|[—\n]|\s(?=[⚠🚩❗]|(?-i:[A-Z]{4})))")
_LEAD_END = re.compile(r"[:\n—]|\s[–-]\s|[.;!]\s|\s(?=[\"“])")


class Written(NamedTuple):
    """A cell's own text, and what the table says of it elsewhere."""

    text: str
    remarks: str = ""
    """From its footnotes, and from columns of citations or notes."""
    row_remarks: str = ""
    """What those columns say of no cell in particular."""


@dataclass(frozen=True)
class SubmittedCell:
    text: str
    kind: Kind
    value: str = ""
    """The cell without its citations and flags."""
    notes: str = ""
    remarks: str = ""
    """Notes on it that stand outside it."""
    references: tuple[Reference, ...] = ()
    shares_references: bool = False
    """They are the whole row's."""
    flagged: bool = False
    """Flagged in any way for a lawyer to look at."""
    inferred: bool = False
    may_be_error: bool = False
    """It gives no value, and a note elsewhere in its row speaks of a file that cannot be read."""
    may_be_value: bool = False
    """A bare "None" is an absent clause, or else a clause that asks for nothing."""


def raises_conflict(words: str) -> bool:
    return bool(_CONFLICT.search(_NO_CONFLICT.sub("", words)))


def reports_error(words: str) -> bool:
    return bool(_ERROR.search(words))


def read_entry(written: Written, names: Names, row: str, source: str = "") -> SubmittedCell:
    """``source`` is the clause asked about: a word in it, or in a quotation, is no marker."""
    entry = _read_text(written.text, names, row, source)
    if not (written.remarks or written.row_remarks):
        return entry
    remarks, cited = take_references(written.remarks[:MAX_CELL_LENGTH], names, row, source)
    general, shared = take_references(written.row_remarks[:MAX_CELL_LENGTH], names, row, source)
    own = _QUOTATION.sub(" ", remarks)
    references = (*entry.references, *cited)
    is_bare_none = entry.kind == "absent" and not _CLEARLY_ABSENT.match(entry.value)
    return replace(
        entry,
        may_be_error=entry.kind in ("blank", "absent") and reports_error(f"{own}; {general}"),
        remarks=remarks,
        references=references or tuple(shared),
        shares_references=not references,
        flagged=entry.flagged or raises_conflict(own) or bool(_CAUTION.search(own)),
        inferred=entry.inferred or bool(_INFERRED.search(own)),
        may_be_value=entry.may_be_value or (is_bare_none and bool(references or shared)),
    )


def _read_text(text: str, names: Names, row: str, source: str) -> SubmittedCell:
    body, references = take_references(text[:MAX_CELL_LENGTH], names, row, source)
    body = body.replace("_", " ")

    def said(pattern: re.Pattern[str], words: str) -> re.Match[str] | None:
        own = _QUOTATION.sub(lambda quote: " " * len(quote[0]), words)
        found = pattern.finditer(own.replace("’", "'"))
        return next((m for m in found if m[0].casefold() not in source.casefold()), None)

    notes: list[str] = []

    def aside(found: re.Match[str]) -> str:
        if not any(said(pattern, found[0]) for pattern in (_CONFLICT, _CAUTION, _INFERRED, _ERROR)):
            return found[0]
        notes.append(found[0][1:-1])
        return " "

    value = _ASIDE.sub(aside, body).strip()
    if flag := said(_CONFLICT, value):
        value, note = _without_flag(value, flag)
        notes.append(note)
    noted = "; ".join(notes)
    flagged = raises_conflict(noted) or bool(_CAUTION.search(_NO_CONFLICT.sub("", noted)))

    kind: Kind = "value"
    absent = _CLEARLY_ABSENT.match(value) and value[:40] not in source
    has_words = any(map(str.isalnum, value))
    if said(_ERROR, value) or (said(_ERROR, noted) and (absent or not references or not has_words)):
        kind = "error"
    elif absent or _NONE.match(value):
        kind = "absent"
    elif not has_words and not noted and not references:
        kind = "blank"
    return SubmittedCell(
        text=text,
        kind=kind,
        value=value.strip(" \n,;:–—-"),
        notes=noted,
        references=tuple(references),
        flagged=flagged,
        inferred=bool(said(_INFERRED, body)),
        may_be_value=kind == "absent" and not absent and bool(references),
    )


def _without_flag(value: str, flag: re.Match[str]) -> tuple[str, str]:
    """Part a value from a flag that stands before or after it with no brackets."""
    if earlier := _STATEMENT_START.match(value, 0, flag.start() + 4):
        start = min(earlier.end(), flag.start())
        note, _, rest = value[start:].partition("\n")
        if any(map(str.isalnum, value[:start])):
            return f"{value[:start]} {rest}".strip(), note
    lead = _LEAD_END.search(value, flag.end())
    if lead is None:
        return value, value
    return value[lead.end() :].strip(), value[: lead.start()]
