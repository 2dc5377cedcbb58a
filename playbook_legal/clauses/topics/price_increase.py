"""The largest rise in fees that is allowed each year or renewal."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.values import spell

_PRICE = "fees?|prices?|pricing|priced|rates?|charges?|costs?|uplifts?|subscription|tariffs?|repric*|what PARTY pays?|bill"
_RISE = (
    "increas*|rais*|rise|rises|rising|uplift*|escalat*|adjust*|revis*|go* up|put ..3 up|higher|index*"
    "|chang(e|es|ed)|hikes?|repric*|var(y|ied)|modif*|grow*|reset|climb*|mark* up"
)
_INDEX = "cpi*|rpi|ppi|hicp|index|indices|inflation|cost of living|indexation"
_OTHER_FIGURE = (
    "discount*|interest|late|overdue|vat|tax*|usage|users?|volumes?|seats?|credits?|uptime|availability"
    "|rebates?|reduc*|decreas*|deposit|royalt*|surcharge|headcount"
)
_FROZEN = (
    "frozen|freeze|fixed|locked|lock|unchanged|(remain*|stays?|held|hold|keep|kept) ..4 (same|firm|flat|constant|level|steady)"
    "|firm for|same (fees?|prices?|rates?|pricing)"
)
_UNBOUNDED = (
    "then (current|prevailing|standard|applicable|published)|(list|market|prevailing|published|standard) (prices?|rates?|pricing)"
    "|discretion|(any|whatever|such) (amount|percentage|level|rate|price)|sees fit|without ..2 (limit*|cap|ceiling|restriction)"
    "|uncapped|unlimited|as much as (it|PARTY)|freely"
)
_NO_CEILING = (
    "(no|not|nothing) ..6 (cap|caps|capped|ceiling|limit|limits|limited|maximum|restricts?|restriction)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    priced = statement.about(_PRICE) or (statement.has("increases?|adjustments?") and statement.passage.has(_PRICE))
    if not priced or statement.has("liab*|salary|wages?|insurance") or (statement.only_of("customer", "provider") and statement.has("may (\\w+ )?(increase|raise|adjust|terminate|reduce)")):
        return
    rises = statement.about(_RISE) or statement.has("renew* ..12 exceed|(exceed|atmost) ..14 (prior|previous|preceding|before)")
    figures = [hit for hit in statement.find_all("PERCENT") if _is_rise(hit)] if rises else []
    if figures:
        yield from _figure(statement, figures)
    elif (hit := statement.find_main("may (\\w+ )?exceed")) and not hit.negated and statement.overrides:
        yield Finding("cap", "none", hit)
    elif (hit := statement.find(_NO_CEILING)) and rises and not statement.has("(not|never) (be )?(increas*|rais*)"):
        yield Finding("cap", "none", hit)
    elif (hit := statement.find(_INDEX)) and rises and (not hit.negated or statement.has("than|exceed*|beyond|above|except")):
        if hit.part != "if" and not statement.has("discontinu*|rebased|ceases"):
            yield Finding("cap", "none", hit, 0 if statement.overrides else -1)
    elif (hit := statement.find_main(_UNBOUNDED)) and not hit.negated and (rises or statement.has("renew*|set")) and not hit.preceded_by("(discount|off|below) ..3"):
        if not statement.has("additional|extra|overage|professional|transition|add on"):
            yield Finding("cap", "none", hit, 0 if statement.overrides or rises else -1)
    elif (hit := statement.find_main(_FROZEN)) and not hit.negated and statement.has(_PRICE) and not hit.followed_by("fee|price|percentage|sum|amount"):
        yield Finding("cap", "0%", hit, _freeze_rank(statement))
    elif (hit := statement.find_main(_RISE)) and statement.has(_PRICE) and not statement.has(_OTHER_FIGURE):
        if not hit.negated:
            if statement.has("may|can") and not statement.has("only|agree*|consent") and not statement.passage.has("PERCENT"):
                yield Finding("cap", "none", hit, -2)
        elif not statement.has("than|unless|without|except|until|notice|before|retroactive*|carr*"):
            yield Finding("cap", "0%", hit, _freeze_rank(statement))


def _freeze_rank(statement: Statement) -> int:
    """A freeze for the first term alone gives way to whatever is said of later years."""
    passing = statement.has("initial|first|DURATION|current|during ..2 term|mid term") and not statement.has("renew*")
    return -3 if passing else 0


def _is_rise(hit: Hit) -> bool:
    if hit.followed_by(f"(\\w+ )?({_OTHER_FIGURE}|off|per month)") or hit.part == "if" and not hit.statement.opens_with("provided"):
        return False
    return hit.nearest({"other": _OTHER_FIGURE, "rise": f"{_RISE}|cap*|exceed*|limit*|ceiling|atmost|{_INDEX}"}) != "other"


def _figure(statement: Statement, figures: list[Hit]) -> Iterator[Finding]:
    indexed = statement.has(f"{_INDEX}|list|then current")
    ceilings = [hit for hit in figures if hit.preceded_by("(atmost|cap|capped|maximum|ceiling|exceed*|more than|limited to|above|beyond) ..3") and not hit.preceded_by(f"({_INDEX}) ..1 plus")]
    greater = statement.has("(greater|higher|larger) of|whichever is (\\w+ )?(greater|higher|more|larger)")
    if indexed and (greater or any(hit.preceded_by("plus|\\+|atleast|floor of|minimum( of)?") or hit.followed_by("(above|over|plus|\\+) ..4 " + f"({_INDEX})") for hit in figures)):
        ceilings = [hit for hit in ceilings if hit is not figures[0] or not (greater or hit.followed_by("above|over|plus|\\+"))]
        if not ceilings:
            yield Finding("cap", "none", figures[0], 0 if statement.overrides else -1)
            return
    elif statement.negated and not ceilings and not statement.has("than|exceed*|above|beyond|except"):
        return
    elif not ceilings and figures[0].preceded_by("atleast"):
        yield Finding("cap", "none", figures[0], -1)
        return
    if statement.has("may (\\w+ )?exceed|not (be )?(limited|capped|subject)") and not statement.has("(no|never|neither) .. may"):
        yield Finding("cap", "none", figures[0])
        return
    for hit in ceilings or figures:
        value = hit.value
        if value != UNCLEAR and hit.number >= 100 and hit.followed_by("of"):
            value = spell(hit.number - 100, "%")
        yield Finding("cap", value, hit)


TOPIC = Topic(
    name="price_increase",
    roles=("customer", "provider"),
    terms={"cap": TermSpec("percent", (FIGURE, "none"), "provider")},
    cues=("fee", "pric", "rate", "charge", "uplift", "cost", "tariff", "repric"),
    needs=f"{_RISE}|{_FROZEN}|renew*|PERCENT",
    rules=(_read,),
)
