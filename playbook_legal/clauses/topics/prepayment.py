"""The highest fee on a voluntary prepayment of a loan."""

from collections.abc import Iterator
from functools import partial

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Hit,
    Miscast,
    Rule,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.guards import AGREES
from playbook_legal.clauses.shares import find_shares, highest, top_tier
from playbook_legal.clauses.subjects import continues, follows, mentions
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

_DUE = "(before|prior to|in advance of) ..3 (maturity|due|repayment date|end of term|schedule)"
_PREPAY = (
    "(non)?pre ?pay*|pre ?paid|early (repayment|payoff|redemption|settlement|payment)"
    "|(repay*|repaid|pay*|paid|reimburse|redeem*|settle|clear|retire|discharge) ..7 (early"
    f"|sooner|off whenever|off (at )?any time|ahead of|{_DUE})|non ?call*"
)
_FEE = "premiums?|penalt(y|ies)|fees?|charges?|extra"
_OTHER_RATE = (
    "interest (at|rate|of)|margin|(origination|commitment|arrangement|late|facility|upfront"
    "|unused) (fee|charge)|default rate|cash flow|proceeds|late payments?|pay late"
)
_SOME_TIMES = (
    "after*|thereafter|following|first|until|during|before|prior to|within|last|final|atmost"
    "|if ..8 (proceeds|refinanc*)|DURATION(?! (\\w+ ){0,2}notice)|years?|anniversary"
)
_FORCED = "mandatory|casualty|insurance|condemnation|excess cash|illegality"
_PREPAYS_OTHER_THING = (
    "prepaid (expenses|fees|rent|cards?|amounts? for)|prepay ..2 (other|subordinated|insurance"
    "|rent|fees)"
)
_BARRED = (
    "closed to|locked out|non ?prepayable|non ?call*|(is|are) (\\w+ly )?(prohibited|forbidden"
    "|barred)"
)
_QUALIFIED = (
    f"{_FEE}|unless|except|without|less than|in part|reborrow*|re borrow*|need|amounts?|reduce"
    "|affect|reliev*|postpone"
)
_NOT_A_FEE = (
    "(multiples? of|(prepay|repay|prepayments? (of|<must> be)|pay off)( atmost| atleast)?) #"
    f"|# (per (annum|year)|(\\w+ |of ..2 )?({_OTHER_RATE})|interest)"
    "|# \\w+ (if|when|for|on) ..3 (late|overdue)"
)
_SWAPPED = (
    Miscast("lender", before="(prepaid|prepayments?) by", after=f"{AGREES}(right to )?prepays?"),
    Miscast("borrower", after="<modal> charge"),
)
_CORE = (
    "(may|can|right to|not) ..20 (prepay|be prepaid)|prepay* ..20 (premium|penalty|fee)"
    "|(premium|penalty|fee) ..12 prepay*"
)


def _is_on_prepayment(statement: Statement) -> bool:
    forced = mentions(statement, _FORCED) and not statement.has("voluntar*")
    if forced or (statement.withdraws and not statement.has(f"{_FEE}|right to|exercise")):
        return False
    resumes = statement.has(f"{_FEE}|free") and follows(statement, _PREPAY, 1)
    return resumes or continues(statement, _PREPAY) or statement.has("premium")


def _is_limited(statement: Statement) -> bool:
    """Whether it speaks of only some part of the loan's life."""
    always = statement.overrides and statement.has("all|every|instead")
    return not (always or statement.has("any time|whenever|(entire|whole) term")) and any(
        not hit.followed_by("..3 (maturity|due|repayment date|end of term)|\\w+ notice")
        for hit in statement.find_all(_SOME_TIMES)
    )


def _fees(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """A price of 102% is a premium of 2%."""
    for hit, percent in find_shares(statement):
        yield hit, UNCLEAR if percent is None else spell(percent % 100, "%")


def _barred(statement: Statement) -> Iterator[Finding]:
    act = statement.find_main(_PREPAY)
    whole = statement.has("in whole|in full|with or without|even|whether")
    barred = act and (act.negated or statement.has(_BARRED)) and not _is_limited(statement)
    if act and barred and (whole or not statement.has(_QUALIFIED)):
        yield Finding("premium", "prohibited", act)


_PREMIUM = FigureTerm(
    "premium",
    "percent",
    f"{_FEE}|{_PREPAY}",
    _OTHER_RATE,
    needs=_is_on_prepayment,
    never=(_PREPAYS_OTHER_THING,),
    figures=_fees,
    ignores=_NOT_A_FEE,
    counts=f"# (prepayment )?({_FEE})|(extra|additional) #",
    assumed=True,
    none_when=f"{_FEE}|cost|make whole",
    none_unless="late (fee|charge)s?",
    none="0%",
    otherwise=(
        Rule("premium", UNCLEAR, "make whole|yield maintenance"),
        Rule("premium", "prohibited", "<not> (to )?exercise ..1 right", negated=None),
        Rule(
            "premium",
            "0%",
            "at par|(for|is|are) free(?! to)|costs? (PARTY )?nothing|not (cost|(be )?penalized?)",
            negated=None,
        ),
        _barred,
    ),
    finish=lambda found: [highest(found, _is_limited(found[0].hit.statement))],
)


TOPIC = Topic(
    name="prepayment",
    roles=("lender", "borrower"),
    terms={"premium": TermSpec("percent", (FIGURE, "prohibited"), "lender")},
    cues=(
        "prepa",
        "nonprepa",
        "pre pa",
        "early",
        "ahead of",
        "maturity",
        "repay",
        "loan",
        "call premium",
        "principal",
        "sooner",
    ),
    needs=(
        "loans?|notes?|principal|facility|advances?|debt|maturity|prepay*|call premium|borrow*"
        "|repay*|mortgage|balance|pay ..2 off|reimburse ..3 early"
    ),
    core=_CORE,
    strays="waives? requirement|not ..5 prepay any (principal of|other|subord*)",
    rules=(_PREMIUM,),
    conclude=partial(top_tier, "premium"),
    asides=f"{_OTHER_RATE}|{_FORCED}|notice|re ?borrow*|accrued|multiples?|minimum",
    withdrawn={"premium": "0%"},
    miscasts=_SWAPPED,
    silence={"premium": "0%"},
    about=(
        "prepay* | prepaid | pre pay* | early repay* | repay* early | make whole"
        " | call protection | pay off early"
    ),
    says={
        "prohibited": [
            "prohibit* | lockout | lock out | locked | ban | bar | forbid*",
            "!prepay* | repay*",
        ],
        "0%": ["at par | free", "!premium | penalty | fee | charge"],
    },
)
