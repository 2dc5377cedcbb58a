"""The time to pay an invoice or, where there are none, a recurring charge."""

import re

from playbook_legal.tables.building.finders.figures import REDACTION, Figure
from playbook_legal.tables.building.finders.nets import PERIOD, Net
from playbook_legal.tables.building.finders.own_words import quoted, words_up_to
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject

_PAY = (
    r"\b(?:(?:pre)?pay|pays|paid|payable|payments?|due(?! to| dil)|remit\w*|settled?|reimburse)\b"
)
_BILL = r"invoic|\bbill(?:s|ed|ing)?\b"
_CHARGE = (
    r"\b(?:fees?|royalt\w+|commissions?|charges|price|rent|payments?|amounts? (?:due|ow\w+)"
    r"|pay for)\b"
)
_HEADING = r"payment|invoic|\bfees?\b|billing|royalt|pric|charges|compensation|commission"
_NO_PRICE = (
    r"terminat|indemn|audit|underpa|overpa|refund|\btax|arbitra|damages|insur|severance|salary"
    r"|bonus|\bloans?\b|\blenders?\b|securities|\bshares\b|default|breach|deficien|repair|defect"
    r"|recall"
    r"|effective time|closing|discrepanc"
)
_SIDE_COST = r"reimburs|expenses|\bcosts\b"
_OTHER_ACT = (
    r"\b(?:disput\w+|object\w*|notif\w+|notice|interest|late|overdue|past due|delinquent|discount"
    r"|(?:shall|will|to|may) (?:\w+ly )?(?:invoice|submit|issue|send|provide|deliver|render|furnish"
    r"|bill|report|review|approve)|be (?:submitted|issued|sent|invoiced|delivered|provided))\b"
)
_TO_INVOICE = r"(?:shall|will) (?:invoice|bill|submit|send|issue)(?: \w+){0,8}"
_DEADLINE = (
    r"\b(?:within|(?:no|not) (?:later|more) than|on or before|by|in|due|payable|paid"
    r"|payment terms(?: \w+){0,3}:?|earlier of:? \S+)"
    r"(?: (?:the|a|period of|following|next|current))*"
)
_FROM = r"(?:net )?(?:of|after|from|following)\b"
_FROM_THE_SALE = rf"{_FROM} (?:the )?(?:date of )?(?:invoice|shipment|delivery)"
_ON_RECEIPT = (
    r"(?:due|payable|pay|paid)(?: [\w,]+){0,4} (?:immediately )?(?:up)?on (?:\w+['’]s |the )?"
    r"(?:receipt|presentation)(?! of (?!(?:\S+ ){0,3}invoice))"
)
_RECURS = r"[^,;]{0,70}\b(?:month|quarter|year|period|receipt|delivery|shipment|statement)"
_BY_A_DAY = (
    r"(?:\b(?:shall|will|must|(?:agrees|warrants) to) (?:pay|remit|be (?:due|paid"
    r"|payable))|payment terms|are due|is due)"
    r"\b[^;]*(?:\bdays?\b|\bin advance\b)|\b(?:shall|will|must) prepay"
)
_EACH_MONTH = r"\bday of (?:each|every|the following) (?:\w+ )?(?:month|quarter)"
_IN_ARREARS = r"interest|\blate\b|past due|overdue|\bfail|disput|^(?:\S+ )?(?:if|in the event)"
_LONGEST, _QUOTED, _MOST_MONTHS = 1000, 520, 6
_START = re.compile(
    r"(?i)\W*(?:net )?(?:of|after|from|following) ((?:[^,;.()]|\.(?=\w)){3,90}?)"
    r"(?=[,;(]|\.(?!\w)| and | by | subject "
    r"| in | as | for | (?:shall|will|bears?|unless) | to pay|$)"
)


def _is_time_to_pay(sentence: Sentence, period: Figure) -> bool:
    if sentence.words.startswith("net", period.start):
        return True
    if period.follows(r"\bnet:?") or period.precedes(r"net\b(?! sales| rev)"):
        return not period.doubt or not period.precedes("%")
    is_deadline = period.follows(_DEADLINE) or period.precedes(_FROM_THE_SALE)
    if not (is_deadline and period.precedes(_FROM)):
        return False
    if period.value.endswith("months") and int(float(period.value.split()[0])) > _MOST_MONTHS:
        return False
    acts = list(re.finditer(f"(?P<pay>{_PAY})|{_OTHER_ACT}", period.before))
    if acts:
        return bool(acts[-1]["pay"]) and not period.precedes(r"\w+ (?:\w+ ){0,2}due\b")
    act = re.search(f"(?P<pay>(?:shall|will|to) (?:pay|remit))|{_OTHER_ACT}", period.after)
    return bool(act and act["pay"])


def _terms(sentence: Sentence) -> Candidates:
    is_billed, is_headed = sentence.has(_BILL), sentence.is_under(_HEADING)
    is_aside = sentence.has(_NO_PRICE) or sentence.is_under(_NO_PRICE.replace(r"|\btax", ""))
    is_terms = sentence.has(
        r"payment terms|terms of payment|(?<![.\w])net (?:\d|thirty|sixty|forty)"
    )
    if not (is_billed or is_terms or (sentence.has(_CHARGE) and not is_aside)):
        return
    if sentence.has(r"[\"”] (?:shall )?means?\b") and not sentence.has(
        r"^\W*(?:\w+ )?(?:payment|due)"
    ):
        return
    is_costs = sentence.has(_SIDE_COST) and not sentence.has(r"\bfees\b|price")
    score = 4 * (is_billed or is_terms) + 2 * is_headed - 3 * is_aside - 2 * is_costs
    score -= 2 * sentence.has(r"^(?:\S+ )?(?:if|in the event|should)\b")
    periods = [period for period in sentence.periods if _is_time_to_pay(sentence, period)]
    if score < 0 or not (sentence.has(_PAY) or is_terms):
        return
    for period in periods:
        start = _START.match(sentence.text, period.end)
        qualifiers = (
            f"from {start[1]}" if start else "",
            "for costs" * is_costs,
            "other periods apply in some cases" * any(p.value != period.value for p in periods),
            "for a milestone" * sentence.has("milestone"),
            # A time that runs from no invoice is the time for some payments only.
            "" if is_billed or is_terms else words_up_to(sentence, period.start),
        )
        from_bill = period.precedes(rf"[^,;]{{0,60}}(?:{_BILL})")
        answer = sentence.giving(period, "; ".join(filter(None, qualifiers)))
        is_doubtful = score < 2 and not sentence.has(r"royalt|commission|\brent\b|shipment")
        is_once = not (is_billed or is_terms or period.precedes(_RECURS))
        if is_once or period.precedes(r"of (?:each|every) (?:\w+ )?month"):
            yield 0, answer._replace(doubt="it is not the time to pay an invoice")
        else:
            yield score + from_bill, sentence.unread() if is_doubtful else answer
    if periods or is_aside:
        return
    if not (is_billed or is_terms):
        is_dated = sentence.has(r"\bdays?\b") and not sentence.has(r"principal|borrower")
        if is_dated and is_headed and sentence.has(_EACH_MONTH) and _sets_a_day(sentence):
            yield 0, sentence.finding(quoted(sentence.text, _QUOTED))
        elif is_dated and sentence.is_under(r"(?:^|/ )payments?(?: /|$)"):
            yield 0, sentence.unread()
    elif sentence.has(_ON_RECEIPT):
        yield score - 1, sentence.finding("0 days", "on receipt")
    elif score >= 4 and _sets_a_day(sentence):
        yield 1, sentence.finding(quoted(sentence.text, _QUOTED))
    elif (
        score >= 4 and len(sentence.text) < _LONGEST and sentence.has(r"\bdays?\b|\bnet\b|\dth of")
    ):
        yield min(score - 3, 1), sentence.unread()


def _sets_a_day(sentence: Sentence) -> bool:
    """A duty to pay by a day that is no plain period, which only its own words can give."""
    is_short = len(sentence.text) <= _QUOTED and not re.search(REDACTION, sentence.text)
    return is_short and sentence.has(_BY_A_DAY) and not sentence.has(_IN_ARREARS)


PAYMENT_DUE = Subject(
    r"\bpa(?:y|id)|prepay|\bdue\b|remit|\bnet\b|reimburse|settled",
    _terms,
    r"payment terms|terms of payment",
    rivals=lambda words: [p for p in words.periods if not p.follows(_TO_INVOICE)],
    nets=(
        Net((r"invoic", rf"{_PAY}|prepa", rf"{PERIOD}|prepa|in advance|immediately"), _NO_PRICE),
    ),
    is_scattered=True,
    further=rf"^(?!.*(?:{_IN_ARREARS})).*(?:{_BY_A_DAY})",
)
