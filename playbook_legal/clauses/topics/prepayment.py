"""The highest fee on a voluntary prepayment of a loan."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, continues, mentions
from playbook_legal.clauses.values import spell

_PREPAY = (
    "pre ?pay*|pre ?paid|early (repayment|payoff|redemption|settlement|payment)"
    "|(repay*|repaid|pay*|paid|reimburse|redeem*|settle) ..7 (early|ahead of|(before|prior to) ..3"
    " (maturity|due))"
)
_FEE = "premiums?|penalt(y|ies)|fees?|charges?|extra"
_OTHER_RATE = (
    "interest (at|rate)|margin|(origination|commitment|arrangement|late|facility|upfront|unused)"
    " (fee|charge)|default rate|cash flow|proceeds"
)
_FREE = (
    f"(without|no|free (of|from)|waives?|not (\\w+ )?(charge|pay|incur|owe|attract)) ..4 ({_FEE})"
    f"|({_FEE}) ..5 (not|never) (be )?(apply|payable|due|charged|owed)|({_FEE}) ..3 waived"
    "|(penalty|premium|fee) free|at par|for free|(no|without) (extra |additional )?cost"
    f"|costs? (PARTY )?nothing|({_FEE}) : none"
)
_SOME_CASES = (
    "after|thereafter|following|from|first|until|during|before|prior to|within|last|final|atmost"
    "|if ..8 (proceeds|refinanc*)|DURATION(?! (\\w+ ){0,2}notice)|year"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not continues(statement, _PREPAY) and not statement.has("premium"):
        return
    if mentions(statement, "mandatory|casualty|insurance|condemnation|excess cash|illegality"):
        return
    fees = [hit for hit in statement.find_all("PERCENT") if _is_fee(hit)]
    if fees:
        top = max(fees, key=lambda hit: hit.number)
        value = spell(top.number - 100, "%") if top.number >= 100 else top.value
        if any(hit.value == UNCLEAR for hit in fees):
            value = UNCLEAR
        tier = statement.has("year|anniversary|thereafter|DURATION") and not _replaces(statement)
        yield Finding(f"tier {value}" if tier else "premium", value, top)
    elif whole := statement.find_main("make whole|yield maintenance"):
        if not whole.negated and not whole.preceded_by("without ..6"):
            yield Finding("premium", UNCLEAR, whole)
    if fees:
        return
    act = statement.find_main(_PREPAY)
    free = statement.find(_FREE)
    limited = statement.has(_SOME_CASES) and not statement.has(
        "(before|prior to) ..3 (maturity|due)"
    )
    if free and not (free.has("without") and statement.negated):
        yield Finding("tier 0%" if limited and not _replaces(statement) else "premium", "0%", free)
    elif act and (act.negated or statement.negated) and not limited:
        partial = (
            f"{_FEE}|unless|except|without|less than|in part|reborrow*|re borrow*|need|amounts?"
        )
        if not statement.has(partial) or statement.has("in whole|in full"):
            yield Finding("premium", "prohibited", act)


def _replaces(statement: Statement) -> bool:
    return statement.overrides and statement.has("any time|all|every|whenever|instead|never")


def _is_fee(hit: Hit) -> bool:
    if hit.followed_by("per (annum|year)") or hit.preceded_by(
        "atleast|multiples? of|prepay atmost"
    ):
        return False
    if (
        hit.negated
        and hit.statement.negated
        and not hit.statement.has("exceed*|than|without|unless")
    ):
        return False
    if hit.followed_by(f"(\\w+ )?({_OTHER_RATE})|of ..2 ({_OTHER_RATE})"):
        return False
    return concerns(hit, f"{_FEE}|{_PREPAY}", _OTHER_RATE, default=True)


def _highest(found: dict[str, Finding]) -> dict[str, Finding]:
    """The top tier of a scale, unless a later sentence replaces the whole of it."""
    flat = found.get("premium")
    tiers = [finding for name, finding in found.items() if name != "premium"]
    if flat and all(flat.hit.span > t.hit.span for t in tiers) and flat.hit.statement.overrides:
        return {"premium": flat}
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    if flat and flat.value == "prohibited":
        return {} if tiers else found
    top = max(found.values(), key=lambda finding: float(finding.value.rstrip("%")))
    return {"premium": replace(top, term="premium")}


TOPIC = Topic(
    name="prepayment",
    roles=("lender", "borrower"),
    terms={"premium": TermSpec("percent", (FIGURE, "prohibited"), "lender")},
    cues=("prepa", "pre pa", "early", "ahead of", "maturity"),
    needs="loans?|notes?|principal|facility|advances?|debt|maturity|prepay|prepayments?|borrow*",
    rules=(_read,),
    conclude=_highest,
    withdrawn={"premium": "0%"},
)
