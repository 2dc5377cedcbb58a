"""The running royalty as a share of sales: the highest tier."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from playbook_legal.clauses import FigureTerm, Finding, Miscast, Rule, Statement, TermSpec, Topic
from playbook_legal.clauses.guards import AGREES, PAYS
from playbook_legal.clauses.shares import highest, top_tier
from playbook_legal.text.quantities import UNCLEAR

_ROYALTY = "royalt(y|ies)"
_SALES = (
    "sales|revenues?|receipts|price|turnover|invoice* value|sells?|selling|sold|sale|takings"
    "|proceeds|PARTY (make|earn|take in|bring in)"
)
_OTHER_SHARE = (
    "sub ?licens* (\\w+ )?(income|revenues?|fees?|consideration|receipts|proceeds)|interest|late"
    "|overdue|audit*|underpa*|understat*|discount*|withh*|tax|equity|shares|advertising"
    "|marketing|deduct*|credit*|offset|spend|returns|commission|reserve|contribut*|profits"
    "|(management|service"
    "|technology) fee"
)
_SOME_SALES = (
    "samples?|returns?|returned|affiliates?|after|expir*|thereafter|first|minimum|more than"
    "|multiple|research|clinical|feedback|improvements?|if|promotional|demo*|internal|deduct*"
    "|set off|offset|withh*|reduc*(?! to)|against|among|reports?|credits?|stacking|statements?"
)
_TIER = (
    "MONEY|thereafter|first|(?<!anything )above|beyond|excess|units|copies|years?|DURATION|tier"
    "|outside|territor*|countr*|where|if|after|once|exports?|(sales|royalty|rate|payable) (of|on"
    "|for|in) (?!all|net|PERCENT|licensed|products|each|every|any)\\w+"
)
_PAYS = (
    "pay|pays|paying|payable|paid|owes?|owed|gets?|receives?|send|remit*|earns?|account*|share"
    "|due|entitled|goes|cut|takes?|hands? over|gives?"
)
_NOT_THE_RATE = (
    f"# (of|on)( (?!with |and |, )\\S+){{0,5}}? ({_OTHER_SHARE})|# (\\w+ )?(discount|tax"
    f"|withholding|commission|interest|stake)|# per (month|annum)|# of(?! ..3 as) ..3 {_ROYALTY}"
    f"|by( atmost| more than| atleast)? #|({_OTHER_SHARE})( (?!royalty|and |, )\\S+){{0,6}} #"
    "|(management|service|technology) fee ..14 #"
)
_OTHER_SUBJECT = (
    "(?<=^ )((total|aggregate|permitted|such|all|any) )?(deductions?|discounts?|allowances?|returns"
    "|commissions?|reserves?|freight)"
)
# The later steps of a scale name no base: "10% of sales, and 12% thereafter".
_A_RATE = (
    f"# (of|on) ..6 ({_SALES})|(?<=^ )sales ..6 #|# (running )?royalty"
    "|PERCENT ..20 (,|and|then|to|;) #(?! per)"
)
_SWAPPED = (
    Miscast("licensor", before="(paid|payable|owed) by|due from", after=PAYS),
    Miscast(
        "licensee",
        before="(paid|payable) to",
        after=f"{AGREES}(grants|(receives?|earns?|be paid) ..2 (royalt*|PERCENT))",
    ),
)
_CORE = (
    "royalt(y|ies) ..24 PERCENT|PERCENT ..14 royalt(y|ies)|royalty free"
    "|(no|without|free of) ..2 royalt(y|ies)|PERCENT of net sales"
)


def _is_on_royalties(statement: Statement) -> bool:
    paid = statement.has(_PAYS) and statement.whole.roles & {"licensor", "licensee"}
    return bool(paid) or statement.passage.has(f"{_ROYALTY}|fully paid")


def _top(rates: list[Finding]) -> Iterator[Finding]:
    statement = rates[0].hit.statement
    rates = [r for r in rates if r.hit.number < 100 and (r.hit.part != "if" or statement.negated)]
    if not rates:
        return
    whole = statement.overrides and statement.has("all|every|flat|instead")
    tier = statement.has(_TIER) or bool(statement.previous and not statement.verb)
    if statement.has("rebates?|refunds?|credits? back"):
        yield replace(rates[0], value=UNCLEAR)
    else:
        yield highest(rates, tier and not whole)


_RATE = FigureTerm(
    "rate",
    "percent",
    f"{_ROYALTY}|rate",
    _OTHER_SHARE,
    needs=_is_on_royalties,
    never=((_OTHER_SUBJECT, _ROYALTY),),
    ignores=_NOT_THE_RATE,
    counts=_A_RATE,
    outside_conditions=True,
    combine=_top,
    none_when=f"{_ROYALTY}|(share|percentage|cut|payable|due|owed) (on|of) ..2 sales",
    none_unless=_SOME_SALES,
    none="0%",
    otherwise=(
        Rule(
            "rate",
            "0%",
            "royalty free(?= ..20 (sub)?licenses?)",
            never="(?<=^ )((from and )?after|following|upon (termination|expir*))|feedback",
        ),
    ),
)
TOPIC = Topic(
    name="royalty",
    roles=("licensor", "licensee"),
    terms={"rate": TermSpec("percent", favours="licensor")},
    cues=("royalt", "sale", "revenue", "receipts", "sell", "turnover"),
    core=_CORE,
    rules=(_RATE,),
    conclude=partial(top_tier, "rate"),
    asides=f"{_OTHER_SHARE}|(only )?one royalty|once",
    withdrawn={"rate": "0%"},
    miscasts=_SWAPPED,
    silence={"rate": "0%"},
    about="royalt*",
    says={"0%": ["royalty free | paid up", "!royalt*"]},
)
