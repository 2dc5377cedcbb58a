"""The yearly rate of interest on the customer's late payments."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import FigureTerm, Finding, Hit, Miscast, Rule, TermSpec, Topic
from playbook_legal.clauses.guards import AGREES
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import size_of, spell

_LATE = (
    "late(?! in (january|december|year|month))|lateness|overdue|past due|unpaid|delinquen*"
    "|arrears|outstanding|not (\\w+ )?(paid|pay|received)|fails? to (pay|make)"
    "|(after|from|past) ..2 due|default interest|miss(es|ed)?|behind|tardy|delay*"
    "|DURATION old"
)
_INTEREST = "interest|(finance|service|late|late payment|carrying) (charges?|fees?)|accru*"
_OTHER_CHARGE = (
    "discount*|(one time|one off|flat|administrative|administration|admin|collection"
    "|processing) ..2 (fees?|charges?|costs?)|surcharge|tax|vat|(prices?|fees) ..3 (increase*"
    "|rise*|go up)|(raise|increase) ..2 (prices|fees)|credits?|refunds?|overpay*|cards?"
)
_FLOATING = (
    "(base|prime|reference|bank|statutory|funds|refinancing|cash|treasury|ecb) (lending )?rate"
    "|prime|libor|sofr|euribor|sonia|bank of england|late payment of commercial debts"
)
_PER = "(per|each|every|for (each|every)|/|by) (full |calendar |whole )?"
_TIMES_A_YEAR = {
    f"{_PER}(year|annum|yr)|annual*|yearly|pa|apr": 1,
    f"{_PER}half year|semi ?annual*|half yearly": 2,
    f"{_PER}quarter|quarterly": 4,
    f"{_PER}(month|mo|mensem)|monthly|pm|pcm": 12,
    f"{_PER}week|weekly": 52,
    f"{_PER}(day|diem)|daily": 365,
}
_PERIODS_A_YEAR = {
    "7 days": 52,
    "30 days": 12,
    "1 months": 12,
    "3 months": 4,
    "6 months": 2,
    "12 months": 1,
}
_SOME_INTEREST = (
    "PERCENT|if ..6 within|exceed*|above|maximum|for DURATION|during|caused|result*|in error"
    "|(amounts?|sums?) (that|which) PARTY (?!..2 (pay|owe))\\w+|disput*|good faith|first|title"
    "|(security|on|statutory) interest|compound*|in addition"
)
_NOT_A_RATE = (
    "# (\\w+ ){0,2}(discount|surcharge)|# (points? |per \\w+ )?(above|over|in excess)"
    "|# (one time|one off|flat|admin*) ..2 (fee|charge)|rate plus #"
    "|(cumulative|total|aggregate) amount ..9 exceed #"
)
_SWAPPED = (
    Miscast(
        "provider",
        before="charge|(owed|payable|paid) by|(due|owing) from",
        after=f"(is|are) (late|overdue|in arrears)|pays late|{AGREES}(pay|owe) ..2 interest"
        "|((does|do|has) not|fails? to) (pay|paid)",
    ),
    Miscast(
        "customer", before="(owed|payable|due|owing) to", after="<may> (charge|collect|recover)"
    ),
)
_CORE = (
    "(late|overdue|past due|unpaid|delinquent|not (\\w+ )?(paid|received|made)|fails? to (pay"
    "|make)|due dates?|when due) ..50 (interest|(late|service|finance) (\\w+ )?(charge|fee)s?"
    "|PERCENT per)|(interest|(late|service|finance) (\\w+ )?(charge|fee)s?) ..40 (late|overdue"
    "|past due|unpaid|delinquent|not (\\w+ )?(paid|received|made)|due dates?|when due)"
    "|interest from date ..6 due"
)
_STRAYS = (
    "conflict of interest|(financial|ownership|equity) interest"
    "|(converted|exchang*) ..20 without interest|dividends?|shares|merger consideration"
)


def _yearly(rates: list[Finding]) -> Iterator[Finding]:
    for rate in rates:
        size, times = size_of(rate.value), _times_a_year(rate.hit)
        if size and (times or not size.low):
            yield replace(rate, value=spell(size.low * times, "%"))
        elif times or (rate.hit.statement.overrides and len(rates) == 1):
            yield replace(rate, value=UNCLEAR)


def _times_a_year(hit: Hit) -> int:
    """The period that follows the figure wins over one before it; compounding sets none."""
    gap = "(?:(?!PERCENT|compound|calculat|accru|comput|payable)[^ ]+ ){0,22}?"
    if every := hit.followed_by(f"{gap}(per|each|every) DURATION|DURATION(?! after| from)"):
        return _PERIODS_A_YEAR.get(every.value, 0)
    after = [(h.end, n) for p, n in _TIMES_A_YEAR.items() if (h := hit.followed_by(f"{gap}({p})"))]
    before = [
        (h.end - h.first, n)
        for p, n in _TIMES_A_YEAR.items()
        if (h := hit.preceded_by(f"({p}) (\\w+ ){{0,2}}(rate|interest|charge|fee) ..6"))
    ]
    return min(after or before or [(0, 0)])[1]


_RATE = FigureTerm(
    "rate",
    "percent",
    f"{_INTEREST}|rate|{_LATE}",
    _OTHER_CHARGE,
    needs=f"{_INTEREST}|{_LATE}",
    never=("deposit|loan|principal|savings", ("refunds?|overpay*|overcharge*", "invoices?")),
    ignores=_NOT_A_RATE,
    counts="(extra|additional) # (per|each|every)",
    assumed=True,
    combine=_yearly,
    none_when="interest|(late|finance) (\\w+ )?(fees?|charges?)|rate",
    none_unless=_SOME_INTEREST,
    none="0%",
)
TOPIC = Topic(
    name="late_interest",
    roles=("customer", "provider"),
    terms={"rate": TermSpec("percent", favours="provider")},
    cues=("interest", "late ", "overdue", "past due", "charge", "delinquen", "unpaid"),
    needs=f"{_LATE}|invoices?|bills?",
    core=_CORE,
    strays=_STRAYS,
    rules=(Rule("rate", UNCLEAR, _FLOATING, f"{_INTEREST}|{_LATE}"), _RATE),
    asides=f"{_OTHER_CHARGE}|disput*|law*|legal*|reminder|notice|cure|grace",
    withdrawn={"rate": "0%"},
    miscasts=_SWAPPED,
    silence={"rate": "0%"},
    about="interest | late fee | late charge | late payment | overdue | finance charge",
    says={"0%": ["interest free | delet* | remov*", "!interest"]},
    measures=("monthly rate",),
)
