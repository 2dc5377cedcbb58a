"""How an agreement goes on after its term, automatically or by option, and how to stop it."""

import re
from collections.abc import Iterator

from playbook_legal.clauses import read_terms
from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.sentences import (
    PERIOD,
    THIS_AGREEMENT,
    Sentence,
    sentences_with,
)
from playbook_legal.tables.building.model import FoundAnswer

INDEFINITE = "Indefinite"

_CUE = re.compile(r"(?i)renew|\bextend|\bextension|\bcontinue|successive|evergreen|thereafter")
_SUBJECT = re.compile(
    rf"{THIS_AGREEMENT}|\bterms?\b(?! and cond| of (?:payment|sale))|^it\b|, it\b"
)
_GOES_ON = r"(?:renew\w*|extend\w*|extensions?|continues?|remains? in (?:full )?(?:force|effect))"
_FURTHER = r"(?:additional|successive|consecutive|subsequent|further|another|renewal|extension)"
_LENGTHS = [
    re.compile(pattern)
    for pattern in (
        rf"{_GOES_ON}[^.;§]{{0,140}}?\b{_FURTHER}\b[^.;§]{{0,50}}?(?P<period>{PERIOD})",
        rf"(?:renew\w*|extend\w*)[^.;§]{{0,110}}?\b(?:for|by|in)\b(?: [\w(),]+){{0,7}}? "
        rf"(?P<period>{PERIOD})",
        rf"\b(?:renewal|extension|successive) (?:term|period)s?\b[^.;§]{{0,30}}?\b(?:of|be"
        r"|is)(?: \w+)? "
        rf"(?P<period>{PERIOD})",
        rf"(?:renewable|successive|additional) (?P<period>{PERIOD}) (?:renewal "
        r"|extension )?(?:term|period)",
        rf"(?P<period>{PERIOD}) (?:renewal|extension)",
    )
]
_NOT_A_LENGTH = re.compile(
    r" (?:(?:of |prior |advance |written )*notice|prior|before|in advance|after|following"
    r"|from the date)"
)
_CYCLES = {
    re.compile(
        rf"{_GOES_ON}[^.;§]{{0,90}}?(?:year to year|(?:annual|yearly) (?:basis|periods?|terms?))"
        r"|renew\w* (?:\w+ )?(?:annually|yearly|(?:each|every) year)"
    ): "12 months",
    re.compile(
        rf"{_GOES_ON}[^.;§]{{0,90}}?(?:month to month|monthly (?:basis|periods?|terms?))"
    ): "1 months",
}
_OPEN_ENDED = re.compile(
    r"(?:(?:thereafter|after the initial term)\b[^.;]{0,60}\b(?:continue|remain)"
    r"|automatically continue"
    r"|continue[^.;]{0,50}thereafter)[^.;§]{0,40}\b(?:until|unless|indefinitely)"
    r"|renew\w*[^.;§]{0,30}(?:indefinite|in perpetuity)"
)
_AS_BEFORE = re.compile(
    r"renew[^.;§]{0,90}\b(?:(?:same|equal|like|similar) (?:in )?(?:duration|length|period)"
    r"|like terms?)"
    r"|renew\w* automatically under"
)
_INITIAL = re.compile(rf"\b(?:term|period|effect|force)\b[^.;§]{{0,60}}?(?P<period>{PERIOD})")
_OTHER_THINGS = re.compile(
    r"\b(?:force majeure|cure|warranty|insurance|polic(?:y|ies)|surviv\w+|patent term|delay"
    r"|letter of credit|audit|confidential\w*|sell off|outside date|end date|offer|compet\w+"
    r"|means|shall mean|upon termination)\b"
)
_RENEWS = re.compile(r"renew|successive|extension term|additional|thereafter|after the initial")
_STOPS = re.compile(
    r"non ?renewal|not (?:to |be |wish to )?(?:renew|extend)|\b(?:unless|until)\b|terminat|cancel"
)
_AT_THE_END = (
    r"(?:end|expir\w+|anniversary|renewal|last day|conclusion"
    r"|commencement|then current|termination date)"
)
_NOTICES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<period>{PERIOD})(?: \w+){{0,4}}? (?:prior to|before|in advance of|preceding)"
        rf"[^.;§]{{0,50}}?\b{_AT_THE_END}",
        rf"(?P<period>{PERIOD}),? (?:(?:prior|advance|written|of) )*(?:notice|notification)",
        rf"(?:notice|notif)[^.;§]{{0,100}}(?P<period>{PERIOD}) (?:prior|before|in advance)",
    )
]
_ENDS_AT_TERM = re.compile(
    r"(?:terminat|cancel)[^.;]{0,200}(?:end|expir\w+) of (?:the|any|each|such|a|its) "
    r"(?:\w+ ){0,3}(?:term|period)\b"
)
_NOTICE_CUE = re.compile(r"(?i)noti[cf]")
_NEARBY = 1500


def find_renewal_term(document: Document) -> FoundAnswer | None:
    renewal = _renewal(document)
    return renewal[1] if renewal else None


def find_renewal_notice(document: Document) -> FoundAnswer | None:
    renewal = _renewal(document)
    home = renewal[0] if renewal else None
    ranked = []
    for sentence in sentences_with(document, _NOTICE_CUE):
        is_home = home is not None and sentence.start < home.end and home.start < sentence.end
        words = sentence.text.lower().replace("-", " ")
        follows = home is not None and 0 <= sentence.start - home.end < 10 and "renew" in home.text
        on_point = is_home or follows or re.search(r"renew|term\b|extend", words)
        if not on_point or not _STOPS.search(words):
            continue
        text = sentence.masked
        is_near = home is not None and 0 <= sentence.start - home.start < _NEARBY
        says_so = bool(
            re.search(
                r"non ?renewal|(?:inten\w+|desire|elect\w*|wish\w*|decision) (?:\w+ )?(?:not to"
                r"|to not) (?:renew|extend)|automatic\w* (?:be )?renew",
                text,
            )
        )
        ends_term = bool(_ENDS_AT_TERM.search(text)) and bool(home or "anniversary" in text)
        if not (is_home or says_so or ends_term or follows or (is_near and "renew" in text)):
            continue
        if not is_home and _OTHER_THINGS.search(text):
            continue
        term = read_terms(sentence.text, "renewal").get("notice")
        found = next(filter(None, (pattern.search(text) for pattern in _NOTICES)), None)
        if (
            value := term.value
            if term
            else found and sentence.period_at(found.start("period")).value
        ):
            ranked.append(((is_home, says_so, is_near, -sentence.start), sentence.finding(value)))
    return max(ranked)[1] if ranked else None


def _renewal(document: Document) -> tuple[Sentence, FoundAnswer] | None:
    ranked = []
    for sentence in sentences_with(document, _CUE):
        words = sentence.text.lower()
        if not _SUBJECT.search(words):
            continue
        for finding in _lengths(sentence):
            score = 2 * ("automatic" in words) + ("renew" in words) + (finding.value != INDEFINITE)
            score += bool(re.search(rf"{THIS_AGREEMENT}|initial term|the term\b", words))
            score += bool(re.search(r"\bterm\b|renew|duration", sentence.headings))
            score += bool(re.search("thereafter|after the initial term", words))
            score -= 3 * bool(_OTHER_THINGS.search(words)) + (not _RENEWS.search(words))
            if score >= 2:
                ranked.append(((score, -sentence.start), (sentence, finding)))
            break
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def _lengths(sentence: Sentence) -> Iterator[FoundAnswer]:
    """The clause reader knows automatic renewals. Options and open ends are read here."""
    text = sentence.masked
    if re.search(
        r"\b(?:not|never) (?:be |automatically )*(?:renew|extend)\w* (?:auto|for|beyond)", text
    ):
        return
    if term := read_terms(sentence.text, "renewal").get("renewal_term"):
        yield sentence.finding(term.value)
    for pattern in _LENGTHS:
        for found in pattern.finditer(text):
            lead = text[found.start() : found.start("period")]
            if not _NOT_A_LENGTH.match(text, found.end("period")) and not re.search(
                r"\b(?:unless|least|than|within|notice)\b[^,]{0,12}$", lead
            ):
                yield sentence.finding(sentence.period_at(found.start("period")).value)
    yield from (sentence.finding(value) for cycle, value in _CYCLES.items() if cycle.search(text))
    if _AS_BEFORE.search(text):
        yield from _as_long_as_the_first_term(sentence)
    after_a_term = PERIOD in text or re.search(r"\b(?:term|year)\b", text)
    if after_a_term and _OPEN_ENDED.search(text) and re.search("terminat|indefinite|perpet", text):
        yield sentence.finding(INDEFINITE)


def _as_long_as_the_first_term(sentence: Sentence) -> Iterator[FoundAnswer]:
    start = sentence.ancestry[0].body_start if sentence.ancestry else sentence.start
    clause = Sentence(
        sentence.document, max(min(start, sentence.start), sentence.start - _NEARBY), sentence.end
    )
    found = _INITIAL.search(clause.masked)
    if found and not _NOT_A_LENGTH.match(clause.masked, found.end()):
        yield clause.finding(clause.period_at(found.start("period")).value)
