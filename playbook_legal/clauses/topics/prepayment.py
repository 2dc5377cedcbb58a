"""The highest fee on a voluntary prepayment of a loan."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.shares import Share, find_shares, tier_finding, top_tier
from playbook_legal.clauses.subjects import concerns, continues, is_denied, mentions
from playbook_legal.text.quantities import UNCLEAR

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
_FREE = (
    "(without|no|free (of|from)|waives?|(not|never) (be )?(charge|charged|pay|incur|owe|attract"
    f"|impose|levy|carry|liable|subject|penalize|any)|nothing|never shall) ..4 ({_FEE})"
    f"|({_FEE}) ..5 (not|never) (be )?(apply|payable|due|charged|owed)|({_FEE}) ..3 (waived"
    "|is (nil|zero))"
    "|(penalty|premium|fee) free|at par|(for|is|are) free(?! to)|(no|without) (extra "
    "|additional )?cost|costs? (PARTY )?nothing|not cost|not (be )?penalized?"
    f"|({_FEE}) ..3 to (zero|nil)|({_FEE}) : (none|nil)"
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
_AMOUNT_PREPAID = (
    "multiples? of|(prepay|repay|prepayments? (of|(must|shall) be)|pay off)( atmost| atleast)?"
)
_LABELS_OTHER_RATE = (
    f"(\\w+ )?({_OTHER_RATE})|\\w+ (if|when|for|on) ..3 (late|overdue)|of ..2 ({_OTHER_RATE})"
    "|interest"
)
_SWAPPED = (
    Miscast("lender", before="(prepaid|prepayments?) by", after=f"{AGREES}(right to )?prepays?"),
    Miscast("borrower", after="(may|can|shall|will) charge"),
)
_CORE = (
    "(may|can|right to|not) ..20 (prepay|be prepaid)|prepay* ..20 (premium|penalty|fee)"
    "|(premium|penalty|fee) ..12 prepay*"
)


def _read(statement: Statement) -> Iterator[Finding]:
    earlier = statement.previous
    about = continues(statement, _PREPAY) or (
        statement.has(f"{_FEE}|free") and earlier is not None and earlier.about(_PREPAY)
    )
    if statement.has(_PREPAYS_OTHER_THING):
        return
    if statement.actor == {"lender"} and statement.has("PARTY (may|can)( not)? prepay"):
        return
    if statement.overrides and (forgone := statement.find("(never|not) (to )?exercise ..1 right")):
        yield Finding("premium", "prohibited", forgone)
        return
    if statement.withdraws and not statement.has(f"{_FEE}|right to"):
        return
    if not (about or statement.has("premium")) or (
        mentions(statement, _FORCED) and not statement.has("voluntar*")
    ):
        return
    every_time = statement.has("(at )?any time|whenever|entire term") or (
        statement.overrides and statement.has("all|every|instead")
    )
    every_time = every_time or statement.has("whole term")
    limited = not every_time and any(
        not hit.followed_by("..3 (maturity|due|repayment date|end of term)|\\w+ notice")
        for hit in statement.find_all(_SOME_TIMES)
    )
    if statement.has("which PARTY ..2 (refund|rebate|reimburse|credit)s?"):
        yield Finding("premium", "0%" if statement.has("in full") else UNCLEAR, statement.whole)
        return
    if fees := [_over_par(share) for share in find_shares(statement) if _is_fee(share.hit)]:
        yield tier_finding("premium", fees, limited)
        return
    whole = statement.find_main("make whole|yield maintenance")
    act, free = statement.find_main(_PREPAY), statement.find(_FREE)
    if whole and not whole.negated and not whole.preceded_by("without ..6"):
        yield Finding("premium", UNCLEAR, whole)
    elif (
        free
        and not (free.has("without|free") and (statement.negated or free.preceded_by("with or")))
        and not statement.has("late (fee|charge)s?|(?<!or )other (fee|premium|charge)s?")
    ):
        yield tier_finding("premium", [Share(free, Decimal(0))], limited)
    elif act and not limited and (act.negated or statement.has(_BARRED)):
        qualified = _QUALIFIED
        if not statement.has(qualified) or statement.has(
            "in whole|in full|with or without|even|whether"
        ):
            yield Finding("premium", "prohibited", act)


def _over_par(share: Share) -> Share:
    """A price of 102% is a premium of 2%."""
    return (
        Share(share.hit, share.percent - 100) if share.percent and share.percent >= 100 else share
    )


def _is_fee(hit: Hit) -> bool:
    if hit.followed_by("per (annum|year)") or hit.preceded_by(_AMOUNT_PREPAID) or is_denied(hit):
        return False
    if hit.followed_by(_LABELS_OTHER_RATE):
        return False
    return bool(hit.followed_by(f"(prepayment )?({_FEE})")) or concerns(
        hit, f"{_FEE}|{_PREPAY}", _OTHER_RATE, default=True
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
    rules=(_read,),
    asides=f"{_OTHER_RATE}|{_FORCED}",
    miscasts=_SWAPPED,
    conclude=partial(top_tier, "premium"),
    withdrawn={"premium": "0%"},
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
