"""The definition of a change of control, by that name or another."""

import re
from itertools import chain, islice

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.tables.control import read_control

_BY_NAME = r"change[\s-]+(?:of|in)[\s-]+(?:effective\s+)?control(?:\s+(?:event|transaction))?"
_BY_ANOTHER_NAME = (
    r"(?:control|ownership|takeover|liquidity|exit|sale)"
    r"\s+(?:event|change|transaction|transfer)|(?:change|transfer)\s+(?:of|in)\s+(?:ownership"
    r"|control)"
    r"|corporate\s+transaction|fundamental\s+(?:change|transaction)|company\s+sale"
    r"|sale\s+of\s+the\s+(?:company|business)"
)
CONTROL_NAMES = f"{_BY_NAME}|{_BY_ANOTHER_NAME}"
_NAME = rf"(?:(?P<plain>{_BY_NAME})|{_BY_ANOTHER_NAME})"
_DEFINES = (
    r"(?:shall\s+|will\s+)?(?:means?|refers?\s+to|includes?|occurs?|(?:takes?|taken)\s+place"
    r"|arises?"
    r"|(?:is|be)\s+(?:defined|deemed\s+to\s+(?:have\s+)?(?:occur|tak|mean|includ)\w*)"
    r"|ha(?:s|ve)\s+(?:occurred|the\s+(?:\w+\s+)?meaning))\b"
)
_QUALIFIER = (
    r"(?:\s*\([^()]{1,40}\)|,?\s+(?:of|as\s+used|with\s+respect|in\s+relation"
    r"|for\s+(?:the\s+)?purposes?"
    r"|when\s+used|or\s+[\"“])[^.;:]{1,70}?)?"
)
_QUOTED = re.compile(
    rf"[\"“‘'](?:[A-Z]\w+\s+)?(?i:{_NAME}),?[\"”’']"
    rf"(?i:{_QUALIFIER},?\s*(?P<verb>{_DEFINES}|:|is\b|[–—])|(?P<aside>\)))"
)
_UNQUOTED = re.compile(
    rf"(?=C)(?i:(?P<plain>{_BY_NAME}){_QUALIFIER},?\s+(?P<verb>(?:shall\s+)?means?\b|is\s+defined"
    r"|(?:shall\s+be|will\s+be|is)\s+deemed\s+to\s+(?:have\s+)?occur\w*|occurs\s+(?:if|when)))"
)
_POINTS_ELSEWHERE = re.compile(
    rf"(?=C)(?i:{_BY_NAME})[\"”]?\s+\(as\s+(?:such\s+term\s+is\s+)?defined\s(?:[^()]|\(\w+\)){{3,120}}\)"
)
_FORMS = (_QUOTED, _UNQUOTED)
_OPENING = re.compile(r"(?:\b(?:An?|The\s+term)\s+)?\Z")
_NEXT_DEFINITION = re.compile(
    r"[.;]\s+(?=[\"“][A-Z][^\"“”]{1,60}[\"”]\s+(?:shall\s+)?(?:mean|ha[sv]))"
)
_RIDER = re.compile(r"\s*(?:Notwithstanding|However|For the avoidance|Provided|But)\b")
_FRESH_PARAGRAPH = re.compile(r"\.\s*\n\s*\n\s*(?=[A-Z][A-Za-z]*\s)")
_MENTIONS_READ = 5
_LONGEST = 6000


def _definitions(sentence: Sentence) -> Candidates:
    document = sentence.document
    if pointer := _POINTS_ELSEWHERE.search(document.text, sentence.start, sentence.end):
        is_own = re.search(
            r"(?i)\b(?:below|herein|hereof|this)\b|in\s+(?:section|para)[^a-z]*\)", pointer[0]
        )
        yield -1, sentence.unread() if is_own else FoundAnswer(pointer[0], *pointer.span())
    mentions = (form.finditer(document.text, sentence.start, sentence.end) for form in _FORMS)
    for found in islice(chain(*mentions), _MENTIONS_READ):
        if not (found["plain"] or found["verb"]):
            continue
        _, start, end, *_ = sentence.finding("")
        if found["verb"]:
            opening = _OPENING.search(document.text, max(start, found.start() - 12), found.start())
            start = opening.start() if opening else found.start()
            end = _end(document, found, end)
        wording = document.text[start:end]
        triggers = len(read_control(wording).triggers)
        # Another name counts only if what it defines is a change of control.
        if triggers >= 2 or (found["plain"] and (triggers or "mean" in (found["verb"] or ""))):
            score = 16 * bool(triggers) + 4 * bool(found["plain"]) + 2 * bool(found["verb"])
            yield score, FoundAnswer(wording, start, end)
        elif found["plain"]:
            yield 0, sentence.unread()


def _end(document: Document, term: re.Match[str], end: int) -> int:
    """Past the first sentence, a definition runs on through its list and its riders."""
    text, section = document.text, document.section_at(term.start())
    limit = min(section.end if section else len(text), term.start() + _LONGEST)
    if section and section.kind == "definition" and term.start() - section.start < 20:
        # Whatever follows the last definition of a list is filed under it, signatures included.
        fresh = _FRESH_PARAGRAPH.search(text, end - 1, limit)
        end = fresh.start() + 1 if fresh else limit
    elif section and ":" in text[term.end() : end]:
        items = [s for s in document.sections if s.parent == section.id and term.end() < s.start]
        if items and items[0].start <= end + 4 and items[0].kind == "subsection":
            end = max(end, min(items[-1].end, limit))
    while end < limit and (rider := _RIDER.match(text, end)):
        following = sentence_at(document, rider.end())
        if following.end <= end or not re.search(_NAME, following.text, re.IGNORECASE):
            break
        end = following.end
    if cut := _NEXT_DEFINITION.search(text, term.end(), end):
        end = cut.start() + 1
    return len(text[:end].rstrip()) if text[end - 1].isspace() else end


CONTROL_DEFINITION = Subject(CONTROL_NAMES, _definitions)
