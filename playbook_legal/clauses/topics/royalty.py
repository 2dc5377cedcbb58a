"""The running royalty as a share of sales: the highest tier."""

from collections.abc import Iterator
from functools import partial

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, PAYS, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.shares import find_shares, tier_finding, top_tier
from playbook_legal.clauses.subjects import concerns, continues, insertion, is_denied, mentions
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
_FREE = (
    f"royalty free|free (of|from) ..2 {_ROYALTY}|(no|without|waives?|(not|never) (\\w+ )?(owe|pay"
    f"|charge|bear|liable|carry|entitled|collect)|may not) ..5 {_ROYALTY}|{_ROYALTY} ..4 (waived"
    "|not (be )?(payable|due|owed|charged|accrue)|(is|to) (nil|zero))|buys out ..1 royalties"
    "|royalty : (none|nil)|(nothing|(no|not any) (share|percentage|cut)) ..4 (on|of) ..2 sales"
)
_SOME_SALES = (
    "samples?|returns?|returned|affiliates?|after|expir*|thereafter|until|first|minimum"
    "|more than|(additional|other|further|multiple) royalt*|research|clinical|feedback"
    "|improvements?|if|promotional|demo*|internal"
)
_TIER = (
    "MONEY|thereafter|first|(?<!anything )above|beyond|excess|units|copies|years?|DURATION|tier"
    "|outside|territor*|countr*|where|if|after|once|exports?"
)
_PAYS = (
    "pay|pays|paying|payable|paid|owes?|owed|gets?|receives?|send|remit*|earns?|account*|share"
    "|due|entitled|goes|cut|takes?|hands? over|gives?"
)
_LABELS_OTHER_SHARE = (
    f"(of|on)( (?!with |and |, )\\S+){{0,5}}? ({_OTHER_SHARE})|(\\w+ )?(discount|tax|withholding"
    f"|commission|interest|stake)|per (month|annum)|of(?! ..3 as) ..3 {_ROYALTY}"
)
_AFTER_OTHER_SHARE = (
    f"({_OTHER_SHARE})( (?!royalty|and |, )\\S+){{0,6}}|(management|service|technology) fee ..14"
)
_OTHER_SUBJECT = (
    "((total|aggregate|permitted|such|all|any) )?(deductions?|discounts?|allowances?|returns"
    "|commissions?|reserves?|freight)"
)
_SOME_GOODS = (
    "(sales|royalty|rate|payable) (of|on|for|in)"
    " (?!all|net|PERCENT|licensed|products|each|every|any)\\w+"
)
_SWAPPED = (
    Miscast("licensor", before="(paid|payable|owed) by|due from", after=PAYS),
    Miscast(
        "licensee",
        before="(paid|payable) to",
        after=f"{AGREES}(receives?|earns?|be paid) ..2 (royalt*|PERCENT)",
    ),
)
_CORE = (
    "royalt(y|ies) ..24 PERCENT|PERCENT ..14 royalt(y|ies)|royalty free"
    "|(no|without|free of) ..2 royalt(y|ies)|PERCENT of net sales"
)


def _read(statement: Statement) -> Iterator[Finding]:
    paid = statement.has(_PAYS) and statement.whole.roles & {"licensor", "licensee"}
    if not (paid or statement.passage.has(f"{_ROYALTY}|fully paid")):
        return
    payer = statement.find("PARTY (shall|will|must) (also )?pay")
    if payer and payer.roles == {"licensor"}:
        return
    shares = find_shares(statement)
    rates = [share for share in shares if _is_rate(share.hit)]
    if rates and statement.has("rebates?|refunds?|credits? back"):
        yield Finding("rate", UNCLEAR, rates[0].hit)
    elif rates:
        # The later steps of a scale name no base: "10% of sales, and 12% thereafter".
        rates += [
            share
            for share in shares
            if share.hit.first > rates[0].hit.first and _is_step(share.hit)
        ]
        whole = statement.overrides and statement.has("all|every|flat|instead")
        earlier = statement.previous
        tier = (
            statement.has(_TIER)
            or bool(earlier and not statement.verb)
            or statement.has(_SOME_GOODS)
        )
        yield tier_finding("rate", rates, tier and not whole)
    elif (free := statement.find_main(_FREE)) and _is_for_all_sales(free):
        grants_back = statement.actor == {"licensee"} and statement.has("grants")
        denied = free.has("free|without") and (
            free.negated or free.preceded_by("(ceases?|stops?) ..2")
        )
        if (
            not grants_back
            and not denied
            and not free.has("deduct*|set off|withh*|reduc*|other|higher|against|among")
            and not free.followed_by("offset|reports?|credits?|stacking|statements?")
        ):
            yield Finding("rate", "0%", free)


def _is_for_all_sales(free: Hit) -> bool:
    granted = free.preceded_by("(grant*|accepts) ..22") and free.followed_by("..16 (sub)?licenses?")
    if granted:
        return not free.statement.has("(?<=^ )(after|following|upon expir*)|feedback")
    return not mentions(free.statement, _SOME_SALES)


def _is_step(hit: Hit) -> bool:
    return (
        bool(hit.preceded_by(",|and|then|to|;"))
        and not hit.followed_by(f"..5 ({_OTHER_SHARE})|per")
        and concerns(hit, f"{_ROYALTY}|{_SALES}", _OTHER_SHARE)
    )


def _is_rate(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(_LABELS_OTHER_SHARE) or (
        statement.opens_with(_OTHER_SUBJECT) and not statement.has(_ROYALTY)
    ):
        return False
    if (
        hit.number >= 100
        or hit.preceded_by("by( atmost| more than| atleast)?")
        or is_denied(hit)
        or (hit.part in ("if", "unless") and not statement.negated)
    ):
        return False
    if hit.followed_by(f"(of|on) ..6 ({_SALES})|(running )?royalty"):
        return not hit.preceded_by(_AFTER_OTHER_SHARE)
    earlier = statement.previous
    goes_on = continues(statement, _ROYALTY) or bool(earlier and earlier.has(_ROYALTY))
    return concerns(hit, f"{_ROYALTY}|rate|sales" if goes_on else _ROYALTY, _OTHER_SHARE)


TOPIC = Topic(
    name="royalty",
    roles=("licensor", "licensee"),
    terms={"rate": TermSpec("percent", favours="licensor")},
    cues=("royalt", "sale", "revenue", "receipts", "sell", "turnover"),
    core=_CORE,
    rules=(_read, insertion("rate", "PERCENT", _ROYALTY, _OTHER_SHARE)),
    asides=_OTHER_SHARE,
    miscasts=_SWAPPED,
    conclude=partial(top_tier, "rate"),
    withdrawn={"rate": "0%"},
    silence={"rate": "0%"},
    about="royalt*",
    says={"0%": ["royalty free | paid up", "!royalt*"]},
)
