"""The running royalty as a share of sales: the highest tier."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, continues, mentions

_ROYALTY = "royalt(y|ies)"
_SALES = "sales|revenues?|receipts|selling price|turnover|invoice* (price|value)|sells?|sold|sale"
_OTHER_SHARE = (
    "sub ?licens* (\\w+ )?(income|revenues?|fees?|consideration|receipts|proceeds)|interest|late"
    "|overdue|audit*|underpa*|understat*|discount*|withh*|tax|equity|shares|advertising|marketing"
    "|deduct*|credit*|offset"
)
_FREE = (
    f"royalty free|free of ..2 {_ROYALTY}|(no|without|waives?|not (\\w+ )?(owe|pay|charge|bear)) ..5"
    f" {_ROYALTY}|{_ROYALTY} ..4 (waived|not (be )?(payable|due|owed|charged))|royalty : (none|nil)"
)
_SOME_SALES = (
    "samples?|returns?|returned|affiliates?|after|expir*|thereafter|until|first|minimum|more than"
    "|additional|other|further|multiple|research|clinical|feedback|improvements?|if|trademarks?"
)
_TIER = "MONEY|thereafter|first|above|excess|units|years?|DURATION|tier|outside|territor*"


def _read(statement: Statement) -> Iterator[Finding]:
    named = continues(statement, _ROYALTY) or statement.passage.has(_ROYALTY)
    if not named and not (statement.by("licensee") and statement.has("pay|pays|owes?")):
        return
    rates = [hit for hit in statement.find_all("PERCENT") if _is_rate(hit)]
    if rates:
        top = max(rates, key=lambda hit: hit.number)
        value = UNCLEAR if any(hit.value == UNCLEAR for hit in rates) else top.value
        tier = statement.has(_TIER) or (statement.previous and not statement.verb)
        yield Finding(f"tier {value}" if tier else "rate", value, top)
    elif (free := statement.find_main(_FREE)) and not mentions(statement, _SOME_SALES):
        grants_back = statement.actor == {"licensee"} and statement.has("grants?")
        denied = free.has("free|without") and free.negated
        if not grants_back and not denied:
            yield Finding("rate", "0%", free)


def _is_rate(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(f"(of|on) ..5 ({_OTHER_SHARE})|per (month|annum)|of ..3 {_ROYALTY}"):
        return False
    if hit.preceded_by("by( atmost| more than| atleast)?") or hit.part in ("if", "unless"):
        return False
    if hit.negated and statement.negated and not statement.has("exceed*|than|above"):
        return False
    if hit.followed_by(f"(of|on) ..6 ({_SALES})|(running )?royalty"):
        return not hit.preceded_by("(spend|advertising|marketing|deduct*) ..6")
    return concerns(hit, f"{_ROYALTY}|rate", _OTHER_SHARE)


def _highest(found: dict[str, Finding]) -> dict[str, Finding]:
    """The top tier of a scale, unless a later sentence replaces the whole of it."""
    flat = found.get("rate")
    if flat and flat.hit.statement.overrides:
        found = {name: f for name, f in found.items() if f.hit.span >= flat.hit.span}
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    if flat and flat.value == "0%" and len(found) > 1:
        return {}
    top = max(found.values(), key=lambda finding: float(finding.value.rstrip("%")))
    return {"rate": replace(top, term="rate")}


TOPIC = Topic(
    name="royalty",
    roles=("licensor", "licensee"),
    terms={"rate": TermSpec("percent", favours="licensor")},
    cues=("royalt", "sales", "revenue", "receipts"),
    rules=(_read,),
    conclude=_highest,
    withdrawn={"rate": "0%"},
)
