"""The provider's general cap, and where a data breach stands against it."""

from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.values import spell

_LIABILITY = (
    "liability|liabilities|liable|exposure|(general|aggregate|overall|liability) (cap|limit)|damages"
    "|recover*|owe|most ..6 pay|responsib*|cap"
)
_LIMIT = (
    "(limited|restricted|confined) (\\S+ ){0,10}?to|cap|caps|capped|atmost|maximum|ceiling|limit|limits|most"
    "|supercap|tops? out"
)
_EXCEED = "exceed*|(more|greater|higher) than|in excess of|above|beyond|over|surpass*"
_BREACH = (
    "(data|security|privacy|cyber|cybersecurity) (\\w+ )?(breach*|incidents?|events?|claims?|obligations?"
    "|failures?|loss*|liabilit*)|data (protection|security|privacy|processing)|dpa|information security"
    "|(breach*|loss|disclosure|compromise|access|misuse|theft|exposure|leak) ..7 (data|security|personal information|phi)"
    "|data ..3 (breached|compromised|leaked|exposed|lost|stolen)"
)
_SPECIAL = (
    "indemn*|infring*|confidential*|fraud*|negligen*|misconduct|death|injury|property damage|tangible"
    "|trial|beta|free|evaluation|excluded claims|enhanced claims|special claims|credits|ip|basket|representations"
)
_UNLIMITED = (
    "unlimited|uncapped|without (any )?(\\w+ )?(limit|cap|ceiling|limitation(?! ,))"
    "|no (\\w+ ){0,3}(cap|limit|limitation|ceiling|maximum)s?"
)
_ESCAPES = (
    "(not|never) (be )?(\\w+ )?(apply|limited|capped|subject to|count*|extend|cover*|limit|restrict*)"
    "|(nothing|no|neither|none) ..12 (limits?|limited|caps?|capped|restricts?|appl(y|ies)|excludes?)"
    "|(excluded|exempt*|carved out|excepted) from|outside"
)
_INSIDE = (
    "(subject to|within|under|count* (toward|towards|against)|limited by|included in|inside|covered by|erodes?)"
    " ..4 (cap|limit|limitation|ceiling)|(cap|limit|limitation|ceiling) ..4 (appl(y|ies)|covers?|includes?|extends)"
    "|same (cap|limit)"
)
_HIGHER = "super ?cap|(separate|higher|enhanced|increased|special|elevated|additional|own) ..3 (cap|limit|ceiling)"
_GENERAL = "(all|any|every) other|everything else|otherwise|general (cap|liability|limit)|other claims"
_FEES = "fees?|charges?|amounts?|sums?|paid|payable|pay|payments?|price|revenues?|spend|compensation|subscription|value|consideration|remuneration|billings"
_YEARLY = "annual*|yearly|per (year|annum)|(contract|calendar|preceding|prior|previous|last|past|that|current|first|relevant|same) year|year 's|year (before|preceding|prior|immediately|in which)"


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.has("insurance|insured|policy|coverage") and not statement.has("liable|liability ..12 (exceed|limited|capped)"):
        return
    if _is_customers(statement):
        return
    breach = statement.find(_BREACH) or _earlier_breach(statement)
    figures = _cap_figures(statement)
    if breach and breach.statement is statement and _is_mention(breach):
        yield from _mentioned(breach)
        breach = None
    if breach:
        yield from _data_breach(statement, breach, figures)
    elif _is_special(statement):
        return
    elif figures:
        yield from _general(statement, figures)
    elif (hit := _unlimited(statement)) and statement.about("liability|liable") and not _names_cases(statement):
        yield Finding("cap", "none", hit, 0 if statement.overrides or hit.has("unlimited|uncapped|no") else -1)


def _is_customers(statement: Statement) -> bool:
    owners = statement.find_all("PARTY 's (\\w+ |, ){0,5}liabilit*|liability of PARTY( (or|and) PARTY)?")
    if owners:
        shared = statement.has("PARTY( 's)? (and|or|nor) PARTY 's")
        return not shared and all(hit.roles == hit.roles - {"provider", "*"} and "customer" in hit.roles for hit in owners)
    return statement.only_of("customer", "provider") and statement.has("liable|its ..3 liability|owe")


def _earlier_breach(statement: Statement) -> Hit | None:
    if statement.previous and statement.has("(such|those|these) (\\w+ )?(losses|claims|liability|damages|breach*)|they|that liability|them") or (
        statement.previous and statement.previous.sentence == statement.sentence and statement.opens_with("shall|will|is|are|instead|then") and not statement.has(_GENERAL)
    ):
        earlier = statement.previous
        return earlier.find(_BREACH) or (earlier.previous.find(_BREACH) if earlier.previous and earlier.previous.sentence == earlier.sentence else None)
    return None


def _is_mention(breach: Hit) -> bool:
    """Whether a general cap names a breach only to take it in or leave it out."""
    cap = _cap_figures(breach.statement)
    if not cap or breach.statement.has(_HIGHER):
        return False
    excepted = breach.part == "except" or breach.preceded_by("(except|subject to) ..16")
    return bool(excepted or breach.preceded_by("(including|inclusive|whether|even|includes) ..16") or breach.followed_by("..3 included"))


def _mentioned(breach: Hit) -> Iterator[Finding]:
    if breach.part == "except" or not (breach.preceded_by("(including|inclusive|whether|even|includes) ..16") or breach.followed_by("..3 included")):
        yield Finding("data_breach", "uncapped", breach, -1)
    else:
        yield Finding("data_breach", "within_cap", breach)


def _is_special(statement: Statement) -> bool:
    return any(
        hit.part in ("main", "relative", "if") and not hit.preceded_by("(including|whether|tort|contract|except|subject to) ..14")
        and not hit.followed_by("..5 (or otherwise|included)")
        for hit in statement.find_all(f"{_SPECIAL}|{_HIGHER}")
    )


def _names_cases(statement: Statement) -> bool:
    return statement.has(
        "(liability|liable|apply|applies|limit|cap) ..3 (for|to|in respect of|arising from) (?!PARTY|it |OTHER|(any|all) (claims?|loss\\w*|damages)|this agreement|either|direct|that)"
        "\\S+|(which|that) (can|may) not|by law|obligation to pay|payment obligations?|consequential|indirect"
    )


def _unlimited(statement: Statement) -> Hit | None:
    if hit := statement.find(_UNLIMITED):
        return hit if hit.has("no") or not hit.negated else None
    hit = statement.find_main(_ESCAPES)
    return hit if hit and statement.has("liability|liable") and hit.has("limit*|cap*|subject") else None


def _cap_figures(statement: Statement) -> list[Hit]:
    """The figures of a limit on liability, if the statement sets one."""
    figures = statement.find_all(f"MONEY|DURATION|MULTIPLE|PERCENT|{_YEARLY}")
    if not figures or not (statement.about(_LIABILITY) or statement.has(_BREACH)):
        return []
    limit = next((hit for hit in statement.find_all(_LIMIT) if not hit.negated or hit.has("atmost|cap|limit")), None)
    limit = limit or next((hit for hit in statement.find_all(_EXCEED) if hit.negated), None)
    if limit is None and not (statement.has("liab*") and statement.has("only|:")):
        return []
    if statement.negated and limit and limit.has("limited|capped") or statement.has("(brought|commenced|filed|bring|notified) ..6 DURATION|increase* ..4 (fees|prices?)"):
        return []
    fees = statement.has(_FEES)
    return [hit for hit in figures if (hit.text == "MONEY" or fees or (hit.text == "MULTIPLE")) and not hit.preceded_by("(per|any|each|in any)") or hit.text == "MONEY" or (fees and hit.preceded_by("(paid|payable) ..4"))]


def _general(statement: Statement, figures: list[Hit]) -> Iterator[Finding]:
    sums = [hit for hit in figures if hit.text == "MONEY"]
    fees = _fees(statement, figures)
    if len({hit.value for hit in sums}) > 1:
        sums = [hit for hit in sums if hit.followed_by("..2 (aggregate|total)")] or sums
    amount = sums[0].value if len({hit.value for hit in sums}) == 1 else UNCLEAR if sums else ""
    if fees or amount:
        yield Finding("cap", f"{fees}|{amount}", statement.whole, statement.has(_GENERAL) and not statement.overrides and 0)


def _fees(statement: Statement, figures: list[Hit]) -> str:
    """The cap as a duration of fees: twice the annual fees is 24 months."""
    factors = [hit for hit in figures if hit.text in ("MULTIPLE", "PERCENT")]
    factor = Decimal(1)
    if factors:
        factor = factors[0].number / (100 if factors[0].text == "PERCENT" else 1)
    elif statement.has("half (of )?(\\w+ ){0,2}(fees|charges|amounts?)"):
        factor = Decimal("0.5")
    periods = [hit for hit in figures if hit.text == "DURATION"]
    if factors and statement.has("MULTIPLE (\\w+ ){0,2}monthly"):
        return spell(factor, "months")
    if len({hit.value for hit in periods}) > 1 or len(factors) > 1 or any(hit.value == UNCLEAR for hit in figures):
        return UNCLEAR
    if periods and not (factors and factors[0].followed_by("..2 annual*")):
        return spell(periods[0].number * factor, periods[0].value.split(" ", 1)[1])
    if any(hit.figure is None for hit in figures) and statement.has(f"({_YEARLY}) ..3 ({_FEES})|({_FEES}) ..8 ({_YEARLY})"):
        return spell(12 * factor, "months")
    return ""


def _data_breach(statement: Statement, breach: Hit, figures: list[Hit]) -> Iterator[Finding]:
    inside = statement.find(_INSIDE)
    escapes = statement.find(_ESCAPES)
    higher = statement.find(_HIGHER)
    if higher and (higher.negated or higher.preceded_by("no|without")):
        yield Finding("data_breach", "uncapped" if statement.has("unlimited|uncapped") and not statement.negated else "within_cap", statement.whole, -1)
    elif inside and not inside.negated and not higher and not (figures and not statement.has("general|same|that|this|such")):
        yield Finding("data_breach", "within_cap", statement.whole, statement.overrides)
        if figures:
            yield from _general(statement, figures)
    elif figures or higher:
        yield Finding("data_breach", "supercap", statement.whole, 1)
        general = statement.find(_GENERAL)
        if general and general.first < breach.first and breach.statement is statement:
            yield from _general(statement, [hit for hit in figures if hit.first < breach.first])
    elif (free := statement.find(_UNLIMITED)) and (free.has("no") or not free.negated):
        yield Finding("data_breach", "uncapped", statement.whole, statement.overrides)
    elif escapes and statement.about("cap|caps|limit*|liab*|ceiling"):
        reversed_ = escapes.has("from|outside") and escapes.negated
        yield Finding("data_breach", "within_cap" if reversed_ else "uncapped", statement.whole, statement.overrides and statement.refers_back and statement.passage.has(_HIGHER) and 1 or 0)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """One statement gives the whole cap, so that a new cap replaces both halves of the old."""
    if cap := found.get("cap"):
        fees, _, amount = cap.value.partition("|")
        found |= {"fees": Finding("fees", fees, cap.hit), "amount": Finding("amount", amount, cap.hit)}
    return found


TOPIC = Topic(
    name="liability_cap",
    roles=("customer", "provider"),
    terms={
        "fees": TermSpec("duration", (FIGURE, "none"), "customer"),
        "amount": TermSpec("money", favours="customer"),
        "data_breach": TermSpec("choice", ("within_cap", "supercap", "uncapped"), "customer"),
    },
    cues=("liab", "damages", "exposure", "recover", "owe ", "cap ", "most "),
    needs="liab*|damages|exposure|recover*|owe|claims?|losses",
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"cap": "none"},
)
