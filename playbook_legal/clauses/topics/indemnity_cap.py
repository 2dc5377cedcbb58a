"""The most that the seller pays for breaches of the general representations."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, mentions

_REPS = "representations?|warrant(y|ies)|reps?|claims?|statements|promises"
_OWED = "liab*|indemn*|recover*|pay|pays|owe|exposure|loss*|damages|claims?|obligations?|cap"
_SPECIAL = (
    "(?<!non )(fundamental|tax|title|environmental|specified|special|core|capitalization|excluded)"
    f"( (and|or|,) \\w+)*( ({_REPS}|cap))?|fraud*|covenants?|willful|taxes"
)
_GENERAL = (
    f"(general|other|remaining|business|non ?fundamental|ordinary|operational) ..2 ({_REPS}|cap)"
    "|all others?|everything else"
)
_CAP = (
    "cap|capped|caps|maximum|ceiling|limited to|limit|atmost|tops? out|most|stops? at|confined to"
    "|restricted to|maxes"
)
_ABOVE = "exceed*|(more|greater) than|in excess of|above|beyond|over|surpass"
_THRESHOLD = (
    "basket|deductible|threshold|de minimis|until|unless|first|individual|single|per claim"
    "|less than|below|retention|once|only (if|when|after|to extent|for)"
)
_PRICE = "price|consideration|proceeds|value|(PARTY|it) (\\w+ )?(paid|received|receives|pays?)"
_SALE = "representations|reps|warranties|warranty claims?|purchase price|closing|basket|general cap"
_UNCAPPED = (
    "uncapped|unlimited|(no|without|free of|not (be )?subject to)( \\w+){0,3} (cap|limit"
    "|limitation|ceiling|maximum)|(not|never) (be )?(capped|limited)"
    "|nothing ..6 (limits?|caps?)|(cap|limit) ..6 not apply|cap : none"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.about(_OWED) or _is_buyers(statement):
        return
    if not _is_sale(statement):
        return
    rank = int(bool(mentions(statement, _GENERAL)))
    if statement.overrides and any(s.has(_GENERAL) for s in statement.antecedents()):
        rank = 1
    figures = [hit for hit in statement.find_all("MONEY|PERCENT") if _is_cap(hit)]
    for hit in figures:
        yield Finding("amount" if hit.text == "MONEY" else "share", hit.value, hit, rank)
    if figures:
        return
    if (lifted := statement.find_main(_UNCAPPED)) and _is_general(lifted):
        if not mentions(statement, f"{_SPECIAL}|time|basket|deductible|sections? [\\d.]+ or"):
            yield Finding("amount", "none", lifted, rank)
    elif whole := statement.find(f"({_CAP}|exceed) ..4 (purchase price|consideration)"):
        if _is_general(whole) and statement.overrides and not statement.has("MONEY|PERCENT"):
            if statement.has(f"{_GENERAL}|instead|increased|raised"):
                yield Finding("amount", UNCLEAR, whole, rank)
                yield Finding("share", UNCLEAR, whole, rank)


def _is_sale(statement: Statement) -> bool:
    """Unlike a supplier's cap, this one has a seller, a buyer or a sale behind it."""
    roles = statement.whole.roles
    if roles & {"buyer", "seller"}:
        return True
    return not roles - {EACH} and statement.passage.has(_SALE)


def _is_buyers(statement: Statement) -> bool:
    if not statement.only_of("buyer", "seller"):
        return False
    return not statement.has("recover*|claim|collect|get|recourse|remedy|receive|entitled")


def _is_general(hit: Hit) -> bool:
    statement = hit.statement
    if not statement.has(f"{_SPECIAL}|{_GENERAL}") and (earlier := statement.previous):
        joined = earlier.sentence == statement.sentence or statement.refers_back
        if joined and mentions(earlier, _SPECIAL) and not earlier.has(_GENERAL):
            return False
    if hit.part == "except" and statement.has(_SPECIAL) and not hit.preceded_by(", ..8"):
        return False
    if not mentions(statement, _SPECIAL) and hit.part in ("main", "relative"):
        return True
    return concerns(hit, _GENERAL, _SPECIAL, default=True)


def _is_cap(hit: Hit) -> bool:
    statement = hit.statement
    if hit.text == "PERCENT" and not hit.followed_by(f"(of|x) ..6 ({_PRICE})"):
        return False
    if hit.followed_by("(\\( )?(basket|deductible|threshold|purchase price|escrow)"):
        return False
    if hit.preceded_by("(price|consideration) (of|is|\\()|(price|consideration) ,? ?being"):
        return bool(hit.preceded_by("PERCENT of ..5")) and not hit.preceded_by("price of")
    if not _is_general(hit) or hit.part in ("unless", "if"):
        return False
    if hit.followed_by("(\\( |general |indemnity )?(cap|ceiling|maximum)"):
        return True
    limit = f"{_CAP}|{_ABOVE}" if statement.negated or hit.negated else _CAP
    if hit.preceded_by("(loss\\w+|claims?|damages) (that|which) ..2 exceeds?"):
        return False
    if hit.preceded_by(f"({_ABOVE})") and statement.has("only|basket|deductible|threshold"):
        return not hit.preceded_by("(only|basket|deductible|threshold) ..12") and hit.negated
    return concerns(hit, limit, f"{_THRESHOLD}|escrow*|holdback|insurance|policy") or bool(
        hit.preceded_by(f"({limit}) ..2 (escrow|holdback) ..3")
    )


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """A sum and a share stand together only where neither replaces the other."""
    amount, share = found.get("amount"), found.get("share")
    if not amount or not share or amount.hit.statement is share.hit.statement:
        return found
    first, last = sorted((amount, share), key=lambda finding: finding.hit.span)
    if amount.rank != share.rank:
        last = max(amount, share, key=lambda finding: finding.rank)
    elif not last.hit.statement.overrides:
        return {} if "none" in (first.value, last.value) else found
    return {last.term: last}


TOPIC = Topic(
    name="indemnity_cap",
    roles=("buyer", "seller"),
    terms={
        "amount": TermSpec("money", (FIGURE, "none"), "buyer"),
        "share": TermSpec("percent", favours="buyer"),
    },
    cues=("liab", "indemn", "recover", "cap", "warrant", "representation", "uncapped"),
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"amount": "none"},
)
