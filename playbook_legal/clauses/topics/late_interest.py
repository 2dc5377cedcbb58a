"""The yearly rate of interest on the customer's late payments."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, mentions
from playbook_legal.clauses.values import spell

_LATE = (
    "late|overdue|past due|unpaid|delinquen*|arrears|outstanding|not (\\w+ )?(paid|pay|received)"
    "|fails? to (pay|make)|after ..2 due|default interest|miss(es|ed)?|behind"
)
_INTEREST = "interest|(finance|service|late|late payment|carrying) (charges?|fees?)|accru*"
_OTHER_CHARGE = (
    "discount*|(one time|one off|flat|administrative|administration|collection|processing) ..2"
    " (fees?|charges?|costs?)|surcharge|tax|vat|increase*|credits?"
)
_FLOATING = (
    "(base|prime|reference|bank|statutory|funds|refinancing|cash|treasury) (lending )?rate|prime"
    "|libor|sofr|euribor|sonia|bank of england|late payment of commercial debts"
)
_PER = "(per|each|every|for (each|every)|/|in) (full |calendar )?"
_TIMES_A_YEAR = {
    f"{_PER}(year|annum|yr)|annual*|yearly|pa|apr": 1,
    f"{_PER}quarter|quarterly": 4,
    f"{_PER}(month|mo|mensem)|monthly|pm": 12,
    f"{_PER}week|weekly": 52,
    f"{_PER}(day|diem)|daily": 365,
}
_FREE = (
    "interest free|free of interest|without interest|(no|not|never|nor|waives?) ..9 interest"
    "|interest ..8 (not|never) (be )?(accrue|charged?|payable|apply|run|due|owed)"
    "|interest ..8 waived|interest : none"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.about(f"{_INTEREST}|{_LATE}") or _is_providers_debt(statement):
        return
    if floating := statement.find(_FLOATING):
        if floating.part not in ("aside", "except") and not floating.negated:
            yield Finding("rate", UNCLEAR, floating)
            return
    rates = [hit for hit in statement.find_all("PERCENT") if _is_rate(hit)]
    yearly = [(hit, _times_a_year(hit)) for hit in rates]
    for hit, times in yearly:
        if times:
            value = UNCLEAR if hit.value == UNCLEAR else spell(hit.number * times, "%")
            yield Finding("rate", value, hit)
        elif statement.overrides and not any(times for _, times in yearly):
            yield Finding("rate", UNCLEAR, hit)
    if not statement.has("PERCENT|DURATION|until|unless|if ..6 within|exceed*|above|maximum"):
        free = statement.find_main(_FREE)
        if free and not mentions(statement, "disput*|good faith|first|title|security interest"):
            if free.negated or not free.has("no|not|never|nor|waives?") or free.has("waives?"):
                yield Finding("rate", "0%", free)


def _is_providers_debt(statement: Statement) -> bool:
    if mentions(statement, "refunds?|overpay*|overcharge*|deposit|loan|principal"):
        return True
    pays = statement.has("PARTY (shall|will|must) pay")
    return pays and statement.only_of("provider", "customer")


def _is_rate(hit: Hit) -> bool:
    if hit.followed_by("(\\w+ ){0,2}(discount|surcharge)|(points? )?(above|over)"):
        return False
    if hit.negated and hit.part == "main" and hit.statement.negated:
        if not hit.statement.has("exceed*|more than|above|than"):
            return False
    return concerns(hit, f"{_INTEREST}|rate", _OTHER_CHARGE, default=True)


def _times_a_year(hit: Hit) -> int:
    """The period that follows the figure wins over one before it; compounding sets none."""
    gap = "(?:(?!PERCENT|compound|calculat|accru|comput|payable)[^ ]+ ){0,9}?"
    after = [(h.end, n) for p, n in _TIMES_A_YEAR.items() if (h := hit.followed_by(f"{gap}({p})"))]
    before = [
        (-h.first, n)
        for p, n in _TIMES_A_YEAR.items()
        if (h := hit.preceded_by(f"({p}) (\\w+ ){{0,2}}(rate|interest|charge|fee) ..3"))
    ]
    if after or before:
        return min(after or before)[1]
    return int(hit.number == 0)


TOPIC = Topic(
    name="late_interest",
    roles=("customer", "provider"),
    terms={"rate": TermSpec("percent", favours="provider")},
    cues=("interest", "late ", "overdue", "past due", "finance charge", "delinquen"),
    needs=f"{_LATE}|invoices?",
    rules=(_read,),
    withdrawn={"rate": "0%"},
)
