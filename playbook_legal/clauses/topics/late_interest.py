"""The yearly rate of interest on the customer's late payments."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.shares import find_shares
from playbook_legal.clauses.subjects import concerns, is_denied, mentions
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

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
_FREE = (
    "interest free|free (of|from) interest|without interest|(no|not|never|nor|neither|waives?"
    "|forgoes) ..9 interest|interest ..8 (not|never) (be )?(accrue|charged?|payable|apply|run"
    "|due|owed)|interest ..8 (waived|is (nil|zero))|interest : (none|nil)|zero interest"
    "|rate ..4 (is|to) (zero|nil)"
)
_QUALIFIED = "PERCENT|until|unless|if ..6 within|exceed*|above|maximum|for DURATION|during"
_SOME_SUMS = "caused|result*|in error|(amounts?|sums?) (that|which) PARTY (?!..2 (pay|owe))\\w+"
_OTHER_INTEREST = (
    "disput*|good faith|first|title|security interest|compound*|on interest|statutory interest"
    "|(further|other|additional) interest|in addition"
)
_NOT_A_RATE = (
    "(\\w+ ){0,2}(discount|surcharge)|(points? |per \\w+ )?(above|over|in excess)"
    "|(one time|one off|flat"
    "|admin*) ..2 (fee|charge)"
)
_SWAPPED = (
    Miscast(
        "provider",
        before="charge|(owed|payable|paid) by|(due|owing) from",
        after=f"(is|are) (late|overdue|in arrears)|pays late|{AGREES}(pay|owe) ..2 interest",
    ),
    Miscast(
        "customer", before="(owed|payable|due|owing) to", after="(may|can) (charge|collect|recover)"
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


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.about(f"{_INTEREST}|{_LATE}") or _is_another_debt(statement):
        return
    floating = statement.find(_FLOATING)
    if floating and floating.part not in ("aside", "except") and not floating.negated:
        yield Finding("rate", UNCLEAR, floating)
        return
    rates = [
        (share, _times_a_year(share.hit)) for share in find_shares(statement) if _is_rate(share.hit)
    ]
    for share, times in rates:
        if share.percent is not None and (times or not share.percent):
            yield Finding("rate", spell(share.percent * times, "%"), share.hit)
        elif times or (statement.overrides and len(rates) == 1):
            yield Finding("rate", UNCLEAR, share.hit)
    if rates or statement.has(_QUALIFIED):
        return
    free = statement.find_main(_FREE)
    if free and not mentions(statement, _OTHER_INTEREST) and not statement.has(_SOME_SUMS):
        denies = free.has("no|not|never|nor|neither|waives?|forgoes")
        if free.negated == denies or free.has("waive[sd]?"):
            yield Finding("rate", "0%", free)


def _is_another_debt(statement: Statement) -> bool:
    debtor = statement.find(
        "PARTY ((does|do|has) not|fails? to) (pay|paid)|(owed|payable) by PARTY"
    )
    if debtor and "provider" in debtor.roles and "customer" not in debtor.roles:
        return True
    if mentions(statement, "deposit|loan|principal|savings") or (
        mentions(statement, "refunds?|overpay*|overcharge*") and not statement.has("invoices?")
    ):
        return True
    return statement.has("PARTY ((shall|will|must) pay|pays) (?!late)\\w+") and statement.actor == {
        "provider"
    }


def _is_rate(hit: Hit) -> bool:
    if hit.followed_by(_NOT_A_RATE) or hit.preceded_by("(?<=rate )plus"):
        return False
    return not is_denied(hit) and concerns(
        hit, f"{_INTEREST}|rate|{_LATE}", _OTHER_CHARGE, default=True
    )


def _times_a_year(hit: Hit) -> int:
    """The period that follows the figure wins over one before it; compounding sets none."""
    gap = "(?:(?!PERCENT|compound|calculat|accru|comput|payable)[^ ]+ ){0,22}?"
    if every := hit.followed_by(f"{gap}(per|each|every) DURATION|DURATION(?! after| from)"):
        return {
            "7 days": 52,
            "30 days": 12,
            "1 months": 12,
            "3 months": 4,
            "6 months": 2,
            "12 months": 1,
        }.get(every.value, 0)
    after = [(h.end, n) for p, n in _TIMES_A_YEAR.items() if (h := hit.followed_by(f"{gap}({p})"))]
    before = [
        (h.end - h.first, n)
        for p, n in _TIMES_A_YEAR.items()
        if (h := hit.preceded_by(f"({p}) (\\w+ ){{0,2}}(rate|interest|charge|fee) ..6"))
    ]
    return min(after or before or [(0, 0)])[1]


TOPIC = Topic(
    name="late_interest",
    roles=("customer", "provider"),
    terms={"rate": TermSpec("percent", favours="provider")},
    cues=(
        "interest",
        "late ",
        "overdue",
        "past due",
        "finance charge",
        "service charge",
        "delinquen",
        "unpaid",
    ),
    needs=f"{_LATE}|invoices?|bills?",
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    asides=f"{_OTHER_CHARGE}|disput*",
    miscasts=_SWAPPED,
    withdrawn={"rate": "0%"},
    silence={"rate": "0%"},
    about="interest | late fee | late charge | late payment | overdue | finance charge",
    says={"0%": ["interest free | delet* | remov*", "!interest"]},
    measures=("monthly rate",),
)
