"""The threshold below which the seller does not indemnify, and what is owed once it is passed."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.reach import is_former, is_narrowed

_BASKET = "basket|deductible|threshold|tipping|minimum|retention|floor|hurdle"
_LOSS = (
    "tipping|threshold|loss*|claims?|damages|indemn*|liab*|recover*|basket|deductible|owes?|pays?"
)
_PASSES = (
    "exceed*|surpass*|reach*|more than|greater than|in excess of|above|over|tops?"
    "|(begins|starts|attaches|kicks in) at|adds? atmost|subtract*|deducting|pass*|totals?"
    "|totall?ing|equals?|atleast|accumulat*|amounts? to|beyond|cross*|hits?|mount* to|come to"
    "|run past|aggregates?"
)
_PER_CLAIM = (
    "individual*|single|(claim|matter|item|loss) (for|of|worth|under|below|costing|involving)"
    "|per claim|de minimis|mini|each (claim|loss)|(any|that) (one|claim)|series of|particular"
    "|small"
)
_CAP = (
    "cap|capped|maximum|escrow*|holdback|holding back|price|consideration|ceiling"
    "|limited to(?! ..4 (over|above|excess|exceed\\w*))|liability ..10 (not|never) exceed"
    "|(never|no) ..10 liability( (?!until |unless )\\S+){0,8} exceed|atmost|insurance|paid"
)
_AGGREGATE = (
    f"{_BASKET}|aggregate (amount|loss*|damages|claims)|(all|total) (\\w+ ){{0,2}}(claims|losses)"
    "|together|cumulative|losses (exceed|total|top|reach|over|above)"
)
_WHOLE = (
    "first (dollar|pound|euro|cent|penny)|(dollar|pound) one|tipping|tips"
    "|(entire|full|whole|total) (amount|sum|total|loss)(?! of ..4 exceed)|entirety|in full"
    "|whole of|(all|whole) (of it|lot|of them)|whole thing"
    "|including ..6 (first|initial|below|beneath|under|basket|threshold"
    "|that (amount|figure|sum|MONEY))|(first|initial) MONEY ..3 included|back to (zero|first)"
    "|from (zero|ground up|start)|notonly ..6 (excess|exceed*|above|amount)"
    "|(whole|entire|full) MONEY|not (be )?(reduced|diminished) by (that|such|this|basket|MONEY)"
    "|(regardless of|without (regard to|deducting|deduction|reduction)) ..3 (basket|threshold"
    "|MONEY)|without (any )?deduction|(nothing|no amount) ..4 (deducted|subtracted)"
    "|every (dollar|loss|cent|penny)|none of (them|it) ..1 (excluded|deducted)|trigger"
)
_ALL = (
    "(for|recover|recovers|pay|pays|reimburse|cover|covers|against|claim|owe"
    "|owes) (PARTY )?(for )?(all|everything)|all (such )?losses ..2 recoverable"
)
_EXCESS = (
    "excess(?! of MONEY ,? ?(in which|then))"
    "|(only|solely|just|limited) ..12 (above|over|beyond|exceed*|by which)|deductible"
    "|amount by which|(portion|part|amounts?|anything|everything|those|losses|what) ..7 (above"
    "|over|beyond|exceeding|that exceeds?|which exceeds?)|overage|what is left"
    "|after (subtracting|deducting)|difference|balance|remainder"
    "|only ..5 (rest|further|additional|subsequent)"
    "|to extent ..9 (exceed*|greater|more than|above)"
)
_FIRST_SLICE = (
    "(first|initial) MONEY|(below|beneath|under|atmost) (that|such|this|it|basket|threshold)"
)
_NONE = (
    "(no|without|absence of|free (of|from)|not (be )?subject to|not ..12 reach"
    f"|(no|not) ..12 by reason of|not (accumulate|meet|satisfy|exceed)|nor) ..3 ({_BASKET})"
    f"|({_BASKET}) ..4 (not apply|none|zero|nil)|basket free|(threshold|basket) ..1 there is none"
    "|not (refuse|resist|reject|deny) ..16 (minimum|threshold)"
    "|not (conditioned|conditional|dependent|contingent) ..8 (minimum|threshold)"
    "|regardless of (amount|size)|however small|whether how small"
)
_SPECIAL = "fraud*|fundamental|tax|taxes|title|covenants?|willful|specified|special"
_ASIDES = "cap|exceed|fraud*|fundamental|tax*|escrow|insurance|limited to|mitigat*|notice"
_OWN_INDEMNITY = (
    "(shall|will) (not |have no )?(be )?(liable|liability|indemnify)|need not indemnify"
    "|(is|are) liable to PARTY|'s (own )?(indemnity|liability|indemnification obligations?)"
)
_OTHER_SUM = (
    f"(\\( )?(\\w+ )?({_PER_CLAIM}|cap|escrow|holdback|purchase|consideration|each)|..2 not count"
)
_NAMED_AS_BASKET = (
    f"(\\( )?(\\w+ |first dollar )?({_BASKET})|in aggregate|(when )?taken together|in total"
    "|\\( aggregate"
)
_BEFORE_LOST_SLICE = (
    "(never|not|no liability|nothing) for|subtract*|deduct|deducting|exclud*|except( for)?|less"
    "|minus|net of"
)
_AFTER_LOST_SLICE = "..8 (subtracted|deducted|excluded|disregarded|unrecoverable|irrecoverable)"
_BEARS = (
    "absorbs?|bears?|borne|eats?|responsible|account|retains?|carr(y|ies)|shoulders?|swallows?"
    "|covers?"
)
_NOT_SINGLED_OUT = (
    "(except|non|subject to) ..10|(representations?|warranty|warranties) (, )?(or|and)"
)
_PROCEDURE = "arbitrat*|mediat*|defense|settle*|counsel|referred|audit*"
_OTHER_MATTER = (
    "escrow*|holdback|insur*|proceeds|interest|set ?off|prejudic*|working capital|thirdparty"
    "|within DURATION"
)
_LIFTED_FOR = f"not (apply|be subject|subject)|without regard|regardless|no ({_BASKET})"
_RESUMES = "(that|this|such) (point|amount|sum|level|figure|threshold|MONEY)|then only|whole MONEY"
_ALSO_PAID = "also (pay|recover|reimburse|cover|owe|be liable|indemnify)s? ..2"
_TO_CAP = "(all|such) losses ..3 (except in excess of|atmost|subject to ..3) MONEY"
_ONCE_PASSED = f"(?<=^ )(after|once|then|thereafter)|({_PASSES}) ({_BASKET})"
_BEFORE_OTHER_SUM = "except in excess of|next|MONEY (and|but) (below|under|less than)"
_THAT_INDEMNITY = "(this|that|such|these|those) (indemn*|claims?|losses|matters?|liabilities)|them"
_NAMED_MATTER = (
    "(for|against) (any |all )?(?!PARTY|any|all|every|each|its)\\w+ (liabilit*|matters?)"
)
_LESS = "losses (less|minus|reduced by)"
_DEDUCTED = f"MONEY ..3 (deducted|subtracted)|((deduct|subtract)(s|ing)?|{_LESS}) MONEY"


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.withdraws or _is_special(statement):
        return
    if statement.only_of("buyer", "seller") and statement.has(_OWN_INDEMNITY):
        return
    sums = [hit for hit in statement.find_all("MONEY") if _is_threshold(hit)]
    sums = [hit for hit in sums if hit.followed_by("..2 (aggregate|together|total)")] or sums
    if (
        not statement.negated
        and statement.has("(liable|liability|pay|indemnify|recover|claim) ..14 (until|unless)")
        and not statement.has("bear*|carry|absorb*|own")
    ):
        return  # a basket says who is *not* liable until then
    rank = (
        0
        if statement.overrides
        or statement.has(f"aggregate|total*|together|cumulative*|{_BASKET}|first|combined")
        else -1
    )
    yield from (Finding("amount", hit.value, hit, rank) for hit in sums)
    if not sums and not _continues_basket(statement):
        return
    if not sums and (none := statement.find(_NONE)) and _denies_basket(statement, none):
        yield Finding("kind", "none", none, 1 + statement.overrides)
    elif kind := _first_slice(statement) or _kind(statement, has_sum=bool(sums)):
        yield kind


def _is_special(statement: Statement) -> bool:
    return any(
        hit.part != "except" and not hit.preceded_by(_NOT_SINGLED_OUT)
        for hit in statement.find_all(_SPECIAL)
    )


def _continues_basket(statement: Statement) -> bool:
    """Whether a statement with no threshold of its own still speaks of the general basket."""
    if statement.has(_OTHER_MATTER) and not statement.has(_BASKET):
        return False
    resumed = any(s.has("MONEY") for s in statement.antecedents())
    if (not resumed or statement.has(_LIFTED_FOR)) and _is_for_one_claim(statement):
        return False
    return not statement.has("MONEY") or statement.has(f"{_RESUMES}|{_NONE}|{_DEDUCTED}|{_TO_CAP}")


def _is_for_one_claim(statement: Statement) -> bool:
    earlier = statement.previous
    if earlier and statement.has(_THAT_INDEMNITY) and not earlier.has("MONEY"):
        return is_narrowed(earlier) or earlier.has(_NAMED_MATTER)
    return is_narrowed(statement)


def _denies_basket(statement: Statement, none: Hit) -> bool:
    """Unlike "no per-claim minimum", or "not a deductible" said of a tipping basket."""
    if none.has("per claim|mini|de minimis") or statement.has("until|unless|once"):
        return False
    if none.has("without") and none.has("that|such|this"):
        return False  # the threshold stands, and is not deducted
    only_deductible = none.has("deductible") and not statement.has("basket|threshold")
    return not (only_deductible and statement.passage.figures("MONEY") and not statement.overrides)


def _is_threshold(hit: Hit) -> bool:
    if hit.followed_by(_OTHER_SUM) or hit.preceded_by(_BEFORE_OTHER_SUM) or is_former(hit):
        return False
    if hit.preceded_by(_LESS):
        return True
    if (
        hit.part == "main"
        and hit.negated
        and hit.preceded_by("exceed|(more|greater) than|in excess of|above|beyond")
    ):
        return False  # a cap
    named = hit.followed_by(_NAMED_AS_BASKET)
    if (named and not hit.preceded_by(f"({_CAP}) ..3")) or hit.preceded_by(
        "first|initial|(together|collectively|cumulatively) ..3"
    ):
        return True
    if hit.preceded_by(f"({_PASSES}) PERCENT ..6"):
        return True  # "exceed 1% of the price, being $120,000"
    kind = hit.nearest({"claim": _PER_CLAIM, "cap": _CAP, "basket": _AGGREGATE})
    if kind == "claim" or (kind == "cap" and hit.preceded_by(f"({_CAP}) ..8")):
        return False
    return bool(hit.preceded_by(f"({_PASSES}|{_BASKET}|less than|below|under) ..8")) and (
        hit.statement.about(_LOSS) and not hit.statement.has(_PROCEDURE)
    )


def _first_slice(statement: Statement) -> Finding | None:
    """The kind, from what becomes of "the first $100,000"."""
    if (taken := statement.find(_DEDUCTED)) and not taken.negated and not statement.has("without"):
        return Finding("kind", "deductible", taken, 1)
    first = statement.find(_FIRST_SLICE)
    if first is None:
        return None
    if statement.has("(no|not) ..12 (excluded|deducted|disregarded)") or (
        not first.negated
        and (first.followed_by("..2 (as well|too|also)") or first.preceded_by(_ALSO_PAID))
    ):
        return Finding("kind", "tipping", first, 1)
    if first.preceded_by(_BEFORE_LOST_SLICE):
        return Finding("kind", "deductible", first, 1)
    if statement.has("includ*|until|unless"):
        return None
    lost = first.followed_by(_AFTER_LOST_SLICE)
    if lost or (
        first.negated and first.part == "main" and not statement.has("account|borne|bears?")
    ):
        return Finding("kind", "deductible", first, 1)
    borne = statement.has(_BEARS)
    if (
        borne and not statement.negated and not statement.by("seller")
    ):  # a later "all Losses" may still tip it
        return Finding("kind", "deductible", first, statement.overrides)
    return None


def _kind(statement: Statement, *, has_sum: bool) -> Finding | None:
    whole = statement.find(_WHOLE)
    if (
        whole
        and (not whole.negated or whole.has("notonly|nothing|no amount|not|none"))
        and not is_former(whole)
        and not whole.preceded_by("(except|not) ..1")
    ):
        firm = bool(statement.passage.figures("MONEY")) or whole.has("tipping")
        return Finding("kind", "tipping", whole, firm)
    for excess in statement.find_all(_EXCESS):
        if excess.preceded_by("(not|never) (be )?(limited|confined|restricted) to") or (
            excess.has("limited") and excess.negated
        ):
            return Finding("kind", "tipping", excess, 1)
        if excess.preceded_by("except in") or is_former(excess):
            continue  # "but not in excess of" brings in the cap
        gate = (
            excess.part in ("if", "unless")
            and not excess.preceded_by("but|but only ..2|, only ..2")
        ) or excess.has("if|when|once|after|where")
        if not gate and not (
            excess.has("deductible") and (excess.negated or excess.preceded_by("not|except"))
        ):
            return Finding("kind", "deductible", excess, 1)
    everything = statement.find_main(_ALL)
    if has_sum and statement.overrides and statement.opens_with("they|(such|those) losses"):
        everything = statement.previous.find_main(_ALL) if statement.previous else None
    if (
        everything
        and not everything.negated
        and (has_sum or statement.about("MONEY") or statement.has(_ONCE_PASSED))
    ):
        return Finding("kind", "tipping", everything, statement.overrides)
    return None


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    kind, amount = found.get("kind"), found.get("amount")
    if kind and kind.value == "none":
        return {"kind": kind}
    if amount and amount.value.endswith(" 0"):
        return {"kind": Finding("kind", "none", amount.hit)}
    if kind is None or amount:
        return found
    statement = kind.hit.statement
    unconditional = (
        not statement.passage.has(f"{_BASKET}|exceed*|ip|infring*") or statement.passage.struck
    )
    if (
        kind.value == "tipping"
        and unconditional
        and statement.has("first dollar|dollar one|every dollar")
        and not statement.has(_BASKET)
    ):
        return {"kind": Finding("kind", "none", kind.hit)}
    return (
        found
        if statement.about(_BASKET) and statement.about("loss*|claims?|indemn*|basket|deductible")
        else {}
    )


TOPIC = Topic(
    name="indemnity_basket",
    roles=("buyer", "seller"),
    terms={
        "kind": TermSpec("choice", ("none", "tipping", "deductible"), "seller"),
        "amount": TermSpec("money", favours="seller"),
    },
    cues=("loss", "basket ", "deductible", "threshold", "indemn", "claim", "damages"),
    needs=(
        f"{_BASKET}|(first|initial) (dollar|MONEY)|dollar one"
        f"|({_PASSES}) MONEY ..4 (loss*|claims|damages)"
        f"|(loss*|claims|damages) ..20 ({_PASSES}) ..8 MONEY|however small|how small"
        "|(loss*|claims|damages) ..8 (MONEY or less|(less than|below|under|less|minus|by) MONEY)"
    ),
    asides=_ASIDES,
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"kind": "none"},
)
