"""The parties, as the preamble names them."""

import re

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at
from playbook_legal.tables.building.model import FoundAnswer

_OPENING, _PREAMBLE, _MENTIONS_READ = 40_000, 2200, 8
_BETWEEN = re.compile(r"(?i)\b(?:between|among(?:st)?|(?:entered\s+into|made)\s+by(?!\s+and))\b:?")
_RECITALS = re.compile(
    r"WHEREAS|Whereas|RECITALS?|Recitals|R E C I T|WITNESSETH|W ?I T N E|BACKGROUND|Background"
    r"|PREAMBLE|(?i:now,? therefore|table of contents)"
)
_ASIDE = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_LABEL = re.compile(r"[\"“](?:the )?([A-Za-z][^\"“”]{0,40}?)[,.]?[\"”]")
_NO_ROLE = re.compile(r"(?i)agreement|date|\bpart(?:y|ies)$|amendment|contract$")
_SUFFIX = (
    r"(?i:inc|incorporated|l\.?l\.?c|ltd|limited|l\.?l?\.?p|n\.a|s\.a|plc|corp|corporation|gmbh|co"
    r"|ag|b\.v|n\.v|pte|pty|national association|fsb|s\.p\.a|de c\.v)\b\.?"
)
_WORD = r"(?:[A-ZÀ-Þ][\w&.'’/+!-]*|\d+[A-Za-z-][\w.-]*|[a-z]+(?:[A-Z\d]|[.-]\w)[\w.-]*)"
_NAME = re.compile(
    rf"(?:\d+ )?{_WORD}(?: (?:(?:of|&|de|the|for|of the|\([A-Z][\w ]{{1,20}}\)) )?(?:{_WORD}|\d+\b))*"
    rf"(?: ?,? (?:\(\w+\) )?{_SUFFIX})*"
)
_DESCRIBED = re.compile(r" ?,? ?(?:an?|whose|with|having|located|being|of|as|residing)\b| ?,? ?\(")
_HAS_SUFFIX = re.compile(rf"\b(?:{_SUFFIX}|(?i:company|bank|trust|fund|university))")
_ITEM = r"(?:\(?\w{1,3}\) ?|\d\. )?"
_JOINER = re.compile(rf"(?P<aside>\0)[ ,;.]*(?:(?i:and)\b:? ?)?{_ITEM}|(?:;|,? (?i:and)\b:?) (?:and )?{_ITEM}")
_LEAD = re.compile(rf"[ :,]*{_ITEM}(?:the (?=[A-Z]))?")
_NO_NAME = re.compile(
    r"(?i)^(?:this|each|the parties|parties|party|in|whereas|for|capitalized|certain|all|both|it"
    r"|suite|collectively|together|dated?|effective|you|if|as|an?)\b|agreement"
)
_STOP = re.compile(r"\0[ ]?\.(?! *(?i:and)\b)|\0,? (?:is|are|shall|sets?|with (?:respect|reference)|to)\b")
_UNNAMED = re.compile(r"_{3}|\[|(?i:the (?:\w+ ){0,3}(?:part(?:y|ies)|listed|identified|named|set forth)|undersigned)")


def find_parties(document: Document) -> FoundAnswer | None:
    """Every agreement has parties, so what cannot be read is never absent."""
    text, read = document.text, []
    for at, between in enumerate(_BETWEEN.finditer(text, 0, _OPENING)):
        if at == _MENTIONS_READ:
            break
        opening = sentence_at(document, between.start())
        if opening.has(r"^\W*(?:\w\W+)?whereas") or (at and opening.is_under("recital|background")):
            break
        recitals = _RECITALS.search(text, between.end(), between.end() + _PREAMBLE)
        end = recitals.start() if recitals else min(len(text), between.end() + _PREAMBLE)
        preamble = Sentence(document, between.end(), between.end() + len(text[between.end() : end]))
        parties, stop = _named(preamble.text)
        if len(parties) >= 2:
            quote = Sentence(document, max(opening.start, between.start() - 300), preamble.part(0, stop).end)
            shown = [f"{name} ({role})" if role else name for name, role in parties]
            others = "and others that it does not name" * bool(_UNNAMED.search(_ASIDE.sub("", preamble.text[:stop])))
            answer = quote.finding("; ".join(shown), others)
            if sum(bool(role) for _, role in parties) >= 2:
                return answer
            read.append(answer)
    if read:
        return read[0]
    first = sentence_at(document, 0) if text.strip() else None
    opening = Sentence(document, 0, sentence_at(document, 400).end) if first else None
    return opening and opening.finding("", doubt="no preamble that names the parties was read")


def _named(preamble: str) -> tuple[list[tuple[str, str]], int]:
    """Each name with its role, and where the list of them ends."""
    # An aside is blanked but for a mark at its end, so that no name inside one is taken.
    masked = _ASIDE.sub(
        lambda aside: aside[0] if not re.search(r"[\"“”]|[a-z] [a-z]", aside[0]) else "\0".rjust(len(aside[0])),
        preamble,
    )
    stop = _STOP.search(masked)
    end = stop.start() + 1 if stop else len(masked)
    lead = _LEAD.match(masked)
    places = [(lead.end() if lead else 0, True)]
    places += [(j.end(), bool(j["aside"])) for j in _JOINER.finditer(masked, 0, end)]
    names: list[re.Match[str]] = []
    for at, is_fresh in places:
        at += 4 * masked.startswith("the ", at)
        name = _NAME.match(preamble, at, end)
        if name is None or masked[at] == " " or _NO_NAME.search(name[0]) or (names and at < names[-1].end()):
            continue
        is_described = _DESCRIBED.match(preamble, name.end())
        is_company = _HAS_SUFFIX.search(name[0])
        is_introduced = re.match(r" ?,? an? | \((?:the )?[\"“]", preamble[name.end() : name.end() + 8])
        if is_company or (is_fresh and is_described) or (is_introduced and " " in name[0]):
            names.append(name)
        elif not names:
            return [], 0
    edges = [*(name.start() for name in names[1:]), end]
    parties = []
    for name, edge in zip(names, edges[: len(names)], strict=True):
        roles = (r for r in _LABEL.findall(preamble, name.end(), edge) if not _NO_ROLE.search(r))
        parties.append((name[0], next(roles, "")))
    last = masked.find("\0", names[-1].end(), end) + 1 if names else 0
    return parties, last or (names[-1].end() if names else 0)
