"""The time to cure a breach before the agreement may be ended."""

import re

from playbook_legal.tables.building.finders.figures import Figure
from playbook_legal.tables.building.finders.nets import Net
from playbook_legal.tables.building.finders.own_words import quoted
from playbook_legal.tables.building.finders.rights import grant_in
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject

_CURE = (
    r"\b(?:(?:un)?cure[ds]?|curing|(?:un)?remedied|remed(?:y|ies)(?= (?:such|the|it|that|said|any"
    r"|same|its|within))|(?<=to )remedy|rectif(?:y|ied)|(?:un)?corrected|(?<=to )correct"
    r"|ma[kd]e good|eliminated?(?= (?:the|such|within)))\b"
)
_BREACH = r"breach|default|\bfail|violat|non ?(?:performance|compliance)|\bcause\b"
_ENDS = r"terminat|cancel|events? of default"
_LASTS = r"(?:continu\w+|persists?|remains?)(?: [\w()]+){0,7}? (?:for|after|beyond)"
_SPAN = (
    r"(?: (?:a|the|period|of|more than|at least|not less than|further|following|next|such|said))*"
)
_OF_PAYMENT = (
    r"\b(?:to pay|to make,? (?:\w+,? ){0,3}payment|non ?payment|payment (?:default|of)|monetary)"
)
_GENERAL = r"material(?:ly)? (?:\w+ )?(?:breach|default)|any (?:\w+ )?(?:breach|default)|any other"
_GENERAL += (
    r"|covenants? or (?:other )?agreements?|any (?:of (?:its|the) )?(?:\w+ )?"
    r"(?:obligation|term|provision)"
)
_THE_BREACH = r"\bbreach|\bdefault"
_TELLS_APART = r"pay|monetary|earlier|lesser|diligen|commence"
_BEFORE_THE_END = r"(?:prior to|before) such termination"
_OF_NOTICE = r"(?:of|after|from|following) (?:\w+ ){0,4}notice"
_GROUND, _QUOTED = 200, 420
_OF_ANOTHER_THING = (
    r"force majeure|good reason|involuntary termination|sublicens|defect|\berrors?\b|infring"
    r"|condemn|casualty|recommendation"
)
_NO_BREACH = r"defect|\berrors?\b|infring|condemn|casualty|majeure|act of god"
_TO_LIFT_INSOLVENCY = (
    rf"(?:bankrupt|insolven|petition|receiver)(?:(?!{_BREACH})[^;])*"
    r"(?:dismissed|discharged|rescinded|vacated|stayed|withdrawn)(?: \w+){0,5}"
)
_OF_NAMED_SECTIONS = r"(?:breach|obligations?)(?: \w+){0,2} (?:under|of|in) sections? \d"


def _is_time_to_cure(period: Figure) -> bool:
    if period.follows(r"(?:additional|further|extended|exceed|another)(?: \w+){0,3}"):
        return False
    if period.follows(_TO_LIFT_INSOLVENCY):
        return False
    return (
        period.follows(
            rf"{_CURE}[^;]{{0,300}}\b(?:within|in|(?:earlier|lesser|fewer|shorter) "
            rf"(?:of|to)[^;]{{0,120}}){_SPAN}"
        )
        or period.follows(
            rf"{_CURE}(?: \w+){{0,6}} (?:for|after|by|prior to(?: \w+){{0,5}}){_SPAN}"
        )
        or period.follows(rf"(?:{_BREACH})[^;]{{0,200}}{_LASTS}{_SPAN}")
        or (
            period.follows(rf"{_CURE}[^;]{{0,120}} (?:upon|following)")
            and period.precedes("notice")
        )
        or (
            period.follows(r"fails? to (?:comply|perform)(?: \w+){0,6} (?:within|for)")
            and period.precedes(_OF_NOTICE)
        )
        or (
            period.precedes(_BEFORE_THE_END)
            and bool(re.search(_CURE, f"{period.before} {period.after}"))
        )
        or period.follows(r"(?:cure|grace) period (?:of|shall be|is)")
        or period.follows(r"cure period[^;]{0,60}not (?:be )?less than")
        or (
            period.follows("effective")
            and period.precedes(rf"[^;]*notice[^;]*\bnot (?:\w+ )?{_CURE}")
        )
        or (
            period.follows("(?:during|within) (?:that|such|said)")
            and period.precedes(rf"[^;]{{0,90}}{_CURE}")
        )
        or period.precedes(r"(?:period|opportunity) to cure|(?:cure|grace) period")
        or period.precedes(rf"[^;]{{0,140}}\bto {_CURE}")
        or (period.follows(f"within{_SPAN}") and period.precedes(rf"[^;]{{0,140}}{_CURE}"))
        or period.precedes(
            rf"(?:\w+ ){{0,3}}notice[^;]*{_CURE}[^;]{{0,60}}"
            r"\b(?:such|said|that|the notice|(?:end|expir\w+) of)\b"
        )
    )


def _periods_or_doubt(sentence: Sentence) -> Candidates:
    """A time to cure some breach is on the subject, though no right to end is read beside it."""
    found = list(_periods(sentence))
    yield from found
    if not found and sentence.has(r"breach|default|good reason") and sentence.has(_CURE):
        timed = list(filter(_is_time_to_cure, sentence.periods))
        if timed and not sentence.has(_NO_BREACH):
            if len(sentence.periods) == 1 and len(sentence.text) <= _QUOTED:
                yield -4, sentence.giving(timed[0], quoted(sentence.text, _QUOTED))
            else:
                yield -5, sentence.unread()


def _periods(sentence: Sentence) -> Candidates:
    nearby = (sentence, sentence.lead_in, *sentence.neighbours(-1), *sentence.neighbours(1))
    is_headed = sentence.is_under(r"terminat|default|breach|\bcure")
    is_headed = is_headed or sentence.is_under(r"\bcause\b")
    is_material = sentence.has("material breach")
    if not (is_headed or is_material or any(words and words.has(_ENDS) for words in nearby)):
        return
    grants = any(words and grant_in(words) for words in nearby)
    follows_breach = any(earlier.has(_BREACH) for earlier in sentence.neighbours(-1))
    for limb in sentence.limbs:
        if not (
            limb.has(_BREACH)
            or limb.has("cure period")
            or (follows_breach and limb.has(r"\bcured?\b"))
        ):
            continue
        score = 3 * is_headed + 2 * grants + 2 * limb.has(_GENERAL) + limb.has(_CURE)
        score -= 4 * (limb.has(_OF_ANOTHER_THING) or sentence.is_under(_OF_ANOTHER_THING))
        if score < 1:
            continue
        score -= 2 * bool(re.search(_OF_NAMED_SECTIONS, limb.words[:_GROUND]))
        periods = list(filter(_is_time_to_cure, limb.periods))
        for at, period in enumerate(periods):
            lead = limb.words[periods[at - 1].end if at else 0 : period.start]
            for_payment = bool(re.search(_OF_PAYMENT, lead)) and not re.search(_GENERAL, lead)
            others = dict.fromkeys(
                p.value
                for p in periods
                if p.value not in ("", period.value) and not p.precedes("prior|before")
            )
            qualifiers = [
                "for a failure to pay" * for_payment,
                "or less, if a stated date comes first"
                * period.follows(r"(?:earlier|lesser|fewer|shorter)[^;]*"),
                f"{' or '.join(others)} in some cases" * bool(others),
            ]
            is_narrow = limb.has(_OF_NAMED_SECTIONS) or not limb.has(rf"{_GENERAL}|{_THE_BREACH}")
            if is_narrow and not any(qualifiers) and len(limb.text) <= _QUOTED:
                qualifiers = [quoted(limb.text, _QUOTED)]
            answer = limb.giving(period, "; ".join(filter(None, qualifiers)))
            if others and not limb.has(_TELLS_APART):
                answer = answer._replace(doubt="the clause gives several periods")
            yield 2 * score - 5 * for_payment, answer
        if not periods and limb.has(_CURE) and limb.periods and score >= 5:
            yield 2 * score - 5, limb.unread()
        elif not periods and limb.has(_CURE) and grants and is_headed:
            yield 0, limb.unread()


CURE_PERIOD = Subject(
    r"\bcur(?:e|ing)|uncured|remed|rectif|correct|ma[kd]e\s+good|continu|persist|grace"
    r"|eliminate|fails?\s+to\s+(?:comply|perform)",
    _periods_or_doubt,
    r"\bcure\b",
    rivals=lambda words: [p for p in words.periods if not p.follows(_TO_LIFT_INSOLVENCY)],
    nets=(Net((r"\b(?:(?:un)?cured?|remedied|rectif)", r"\bdays?\b", _BREACH), _NO_BREACH),),
)
