"""Wider readings of two topics, for a table, which wants an answer where scoring abstains."""

import re

from playbook_legal.clauses.grammar import Hit, parse
from playbook_legal.clauses.jurisdictions import PLAIN_NAMES, REGIONS
from playbook_legal.clauses.reader import read_terms
from playbook_legal.text.quantities import UNCLEAR

INDEFINITE = "Indefinite"
THIS_AGREEMENT = (
    r"(?:(?:this (?:[\w-]+ ){0,4}?|the )(?:agreement|contract|lease|licen[cs]e|addendum|deed)\b)"
)

_GOES_ON = "(renew*|extend*|extensions?|continues?|remains? in (full )?(force|effect))"
_BEFORE_LENGTH = (
    f"{_GOES_ON} ..20 (additional|successive|consecutive|subsequent|further|another|renewal"
    "|extension) ..7|(renew*|extend*) ..16 (for|by|in) ..6"
    "|(renewal|extension|successive) (term|period)s? ..4 (of|be|is) ..1|renewable"
)
_FIRST_TERM = (
    "(commenc*|begins?|starts?|effective) ((?!renew|automatic|additional|successive"
    "|year)\\S+ ){0,16}"
    "(continues?|extends?|remains?) ((?!renew|automatic|additional|successive)\\S+ ){0,8}DURATION"
)
_NOT_A_LENGTH = "(of |prior |advance |written )*notice|prior|before|in advance|after|following"
_CYCLES = {"12 months": "(year|DURATION) to year|annual*|yearly|(each|every) year"}
_CYCLES |= {"1 months": "(month|DURATION) to month|monthly (basis|periods?|terms?)"}
_AS_BEFORE = (
    "renew* ..14 ((same|equal|like|similar) (in )?(duration|length|periods?)|like terms?)"
    "|renew* automatically under"
)
_OPEN_ENDED = (
    "((thereafter|after initial term) ..10 (continue|remain)s?|automatically continue"
    "|continues? ..8 thereafter) ..7 (until|unless|indefinitely)"
    "|renew* ..5 (indefinite*|perpetuity)"
)
_CHOOSES_LAW = re.compile(
    r"(?i)\b(?:governed|construed|interpreted)\b.{0,120}\blaws?\b|\blaws?\b.{0,200}\bgoverns?\b"
)
_NO_CHOICE = re.compile(r"(?i)\bnot (?:be )?govern|\[\W*\]|\b(?:organized|incorporated) under")
_PLACES = re.compile(rf"(?i)\b(?:{'|'.join(sorted(PLAIN_NAMES, key=len, reverse=True))})\b")
_DESCRIBED = re.compile(
    rf"(?i){THIS_AGREEMENT}.{{0,200}}?(?<!not )\b(?:be|is) (?:\w+ )?governed\b.{{0,100}}?\blaws?"
    r" of (?:the )?(.{2,160}?)(?=[.;(]|,? (?:and )?(?:without|applicable|excluding)|$)"
)


def renewal_length(sentence: str, lead_in: str) -> str | None:
    """Of a renewal, an option or an open end. The first term may be given in ``lead_in``."""
    passage = parse(sentence)
    if passage.has("<not> (be |automatically )*(renew*|extend*) (auto*|for|beyond)"):
        return None
    is_first_term = passage.has(_FIRST_TERM) and len(_periods(sentence)) == 1
    if not is_first_term and (term := read_terms(sentence, "renewal").get("renewal_term")):
        return term.value
    for period in () if is_first_term else _periods(sentence):
        if period.followed_by("..4 initial (term|period)") and not period.preceded_by(
            "renew* ..16"
        ):
            continue
        is_length = period.preceded_by(_BEFORE_LENGTH) or period.followed_by("renewal|extension")
        is_limit = period.preceded_by("(unless|atleast|within|notice) ..1")
        if is_length and not (is_limit or period.followed_by(_NOT_A_LENGTH)):
            return period.value
    for value, cycle in _CYCLES.items():
        if passage.has(f"{_GOES_ON} ..14 ({cycle})"):
            return value
    for period in _periods(f"{lead_in} {sentence}") if passage.has(_AS_BEFORE) else ():
        if period.preceded_by("(term|period|effect|force) ..10"):
            return None if period.followed_by(_NOT_A_LENGTH) else period.value
    if passage.has("thereafter for ..3 DURATION"):
        return None
    is_open = passage.has(_OPEN_ENDED) and passage.has("terminat*|indefinite*|perpet*")
    return INDEFINITE if is_open and passage.has("DURATION|term|year") else None


def chosen_law(sentence: str) -> str | None:
    """Failing a reading, the one place that is named; failing that, the clause's own words."""
    term, named = read_terms(sentence, "governing_law").get("law"), set()
    if _CHOOSES_LAW.search(sentence) and not _NO_CHOICE.search(sentence):
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?=['’]s)", " ", sentence).replace("’", "'")
        named = {PLAIN_NAMES[name.lower()] for name in _PLACES.findall(spaced) if name[0].isupper()}
    if term and (term.value in REGIONS or len(named & REGIONS) != 1):
        return term.value
    if len(places := named & REGIONS or named) == 1:
        return places.pop()
    return described[1].strip() if (described := _DESCRIBED.search(sentence)) else None


def _periods(text: str) -> list[Hit]:
    found = (hit for statement in parse(text).statements for hit in statement.find_all("DURATION"))
    return [hit for hit in found if hit.value != UNCLEAR]
