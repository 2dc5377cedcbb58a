"""The amount of other debt whose default is a default under the loan."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, mentions

_CROSS = "cross (default*|accelerat*)"
_DEBT = (
    "indebtedness|debts?|borrowed money|borrowings?|(other|another) (\\w+ ){0,2}(loans?|facilit*"
    "|lenders?|creditors?|financing|credit|obligations?|agreements?)|owe\\w* ..2 (else|others)"
)
_DEFAULT = "default*|accelerat*|fails? to pay|not paid|miss(es|ed)?|due and payable|behind"
_OTHER_SUM = "judgments?|decrees?|awards?|liens?|attachment|erisa|net worth|liquidity|fees?|incur"
_ANY_AMOUNT = (
    "(regardless of|whatever|whether)( \\w+){0,2} (amount|size|small|much)|(of|in) any (amount|size)"
    "|however small|(no|without)( \\w+){0,2} (minimum|threshold|de minimis|floor)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not continues(statement, f"{_CROSS}|{_DEBT}") and not statement.has("threshold"):
        return
    sums = [hit for hit in statement.find_all("MONEY") if _is_threshold(hit)]
    for hit in sums:
        yield Finding("threshold", hit.value, hit)
    if sums or statement.has("MONEY") and not statement.has(_OTHER_SUM):
        return
    denied = statement.find(f"(no|not|without|nor) ..6 ({_CROSS})|({_CROSS}) ..3 (none|not apply)")
    any_amount = statement.find(_ANY_AMOUNT)
    debt = statement.find(_DEBT)
    partial = "unless|until|disput*|contest*|trade|cured?|waived|grace|subordinated|intercompany"
    if statement.negated and debt and statement.has(_DEFAULT) and not any_amount:
        denied = denied or statement.find_main(
            "(constitute|be|is|trigger|cause|count|put|give)s? .. default"
        )
    elif statement.negated and debt and statement.has("default .. default"):
        denied = debt
    if denied and not (any_amount and any_amount.has("threshold|minimum")):
        if not mentions(statement, partial) and not statement.has("unless|less than|below"):
            yield Finding("threshold", "none", denied)
    elif any_amount:
        yield Finding("threshold", "USD 0", any_amount)
    elif debt and statement.has(_DEFAULT) and not statement.negated:
        vague = "material|threshold|exceed*|excess|above|amount|notif*|notice of"
        if statement.about(f"events? of default|{_CROSS}|default .. default|in default") and (
            statement.has(f"any ..2 ({_DEBT})") and not statement.has(vague)
        ):
            yield Finding("threshold", "USD 0", debt, -1)


def _is_threshold(hit: Hit) -> bool:
    if hit.followed_by(f"(\\w+ )?({_OTHER_SUM}|loan|facility)"):
        return False
    return concerns(hit, f"{_CROSS}|{_DEBT}|threshold", _OTHER_SUM, default=hit.statement.overrides)


TOPIC = Topic(
    name="cross_default",
    roles=("lender", "borrower"),
    terms={"threshold": TermSpec("money", (FIGURE, "none"), "borrower")},
    cues=("default", "accelerat", "indebtedness"),
    needs=f"{_CROSS}|({_DEFAULT}) ..40 ({_DEBT})|({_DEBT}) ..40 ({_DEFAULT})",
    rules=(_read,),
    withdrawn={"threshold": "none"},
)
