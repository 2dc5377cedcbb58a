"""The wording of baskets, and of the sums that are not the threshold."""

BASKET = "basket|deductible|threshold|tipping|minimum|retention|floor|hurdle"
LOSS = (
    "tipping|threshold|loss*|claims?|damages|indemn*|liab*|recover*|basket|deductible|owes?|pays?"
)
PASSES = (
    "<exceed>|reach*|over|tops?|(begins|starts|attaches|kicks in) at|subtract*|deducting|pass*"
    "|totals?|totall?ing|equals?|atleast|accumulat*|amounts? to|cross*|hits?|mount* to|come to"
    "|run past|aggregates?|adds? atmost"
)
PER_CLAIM = (
    "individual*|single|(claim|matter|item|loss) (for|of|worth|under|below|costing|involving)"
    "|per claim|de minimis|mini|each (claim|loss)|(any|that) (one|claim)|series of|particular"
    "|small"
)
CAP = (
    "cap|capped|maximum|escrow*|holdback|holding back|price|consideration|ceiling|atmost|insurance"
    "|paid|limited to(?! ..4 (over|above|excess|exceed*))|liability ..10 <not> exceed"
    "|(never|no) ..10 liability( (?!until |unless )\\S+){0,8} exceed"
)
AGGREGATE = (
    f"{BASKET}|aggregate (amount|loss*|damages|claims)|(all|total) (\\w+ ){{0,2}}(claims|losses)"
    "|together|cumulative|losses (exceed|total|top|reach|over|above)"
)
WHOLE = (
    "first (dollar|pound|euro|cent|penny)|(dollar|pound) one|tipping|tips"
    "|(entire|full|whole|total) (amount|sum|total|loss)(?! of ..4 exceed)|entirety|in full"
    "|whole of|(all|whole) (of it|lot|of them)|whole thing"
    "|including ..6 (first|initial|below|beneath|under|basket|threshold"
    "|that (amount|figure|sum|MONEY))|(first|initial) MONEY ..3 included|back to (zero|first)"
    "|from (zero|ground up|start)|notonly ..6 (excess|exceed*|above|amount)"
    "|not (deduct|subtract) (that|such|this|basket|threshold)"
    "|(whole|entire|full) MONEY|not (be )?(reduced|diminished) by (that|such|this|basket|MONEY)"
    "|(regardless of|without (regard to|deducting|deduction|reduction)) ..3 (basket|threshold"
    "|MONEY)|without (any )?deduction|(nothing|no amount) ..4 (deducted|subtracted)"
    "|every (dollar|loss|cent|penny)|none of (them|it) ..1 (excluded|deducted)|trigger"
)
ALL = (
    "(for|recover|recovers|pay|pays|reimburse|cover|covers|against|claim|owe"
    "|owes) (PARTY |them )?(for )?(all|everything)|all (such )?losses ..2 recoverable"
)
EXCESS = (
    "excess(?! of MONEY ,? ?(in which|then))"
    "|(only|solely|just|limited) ..12 (above|over|beyond|exceed*|by which)|deductible"
    "|amount by which|(portion|part|amounts?|anything|everything|those|losses|what) ..7 (above"
    "|over|beyond|exceeding|that exceeds?|which exceeds?)|overage|what is left"
    "|after (subtracting|deducting)|difference|balance|remainder"
    "|losses between MONEY|only what comes after"
    "|only ..5 (rest|further|additional|subsequent)"
    "|to extent ..9 (exceed*|greater|more than|above)"
)
FIRST_SLICE = (
    "(first|initial|losses atmost) MONEY"
    "|(below|beneath|under|atmost) (that|such|this|it|basket|threshold)"
)
NONE = (
    "(no|without|absence of|free (of|from)|not (be )?subject to|not ..12 reach"
    f"|(no|not) ..12 by reason of|not (accumulate|meet|satisfy|exceed)|nor) ..3 ({BASKET})"
    f"|({BASKET}) ..4 (not apply|none|zero|nil)|basket free|(threshold|basket) ..1 there is none"
    f"|without ..4 (reach*|meet*|exceed*) (any )?({BASKET})"
    f"|not (refuse|resist|reject|deny|benefit of|rely on) ..16 ({BASKET})"
    "|not (conditioned|conditional|dependent|contingent) ..8 (minimum|threshold)"
    "|regardless of (amount|size)|however small|whether how small"
)
SPECIAL = "fraud*|fundamental|tax|taxes|title|covenants?|willful|specified|special"
ASIDES = "cap|exceed|fraud*|fundamental|tax*|escrow|insurance|limited to|mitigat*|notice"
OWN_INDEMNITY = (
    "(shall|will) (not |have no )?(be )?(liable|liability|indemnify)|need not indemnify"
    "|(is|are) liable to PARTY|'s (own )?(indemnity|liability|indemnification obligations?)"
)
OTHER_SUM = (
    f"(\\( )?(\\w+ )?({PER_CLAIM}|cap|escrow|holdback|purchase|consideration|each)|..2 not count"
)
NAMED_AS_BASKET = (
    f"(\\( )?(\\w+ |first dollar )?({BASKET})|in aggregate|(when )?taken together|in total"
    "|\\( aggregate"
)
BEFORE_LOST_SLICE = (
    "(<not>|no liability|nothing|none) for|subtract*|deduct*|except( for)?|less|minus|net of"
)
AFTER_LOST_SLICE = "..8 (subtracted|deducted|excluded|disregarded|unrecoverable|irrecoverable)"
BEARS = (
    "absorbs?|bears?|borne|eats?|responsible|account|retains?|carr(y|ies)|shoulders?|swallows?"
    "|covers?"
)
NOT_SINGLED_OUT = (
    "(except|non|subject to) ..10|(representations?|warranty|warranties) (, )?(or|and)"
)
PROCEDURE = "earn ?out|revenue|ebitda|arbitrat*|mediat*|defense|settle*|counsel|referred|audit*"
OTHER_MATTER = (
    "escrow*|holdback|insur*|proceeds|interest|set ?off|prejudic*|working capital|thirdparty"
    "|within DURATION"
)
LIFTED_FOR = f"not (apply|be subject|subject)|without regard|regardless|no ({BASKET})"
RESUMES = "(that|this|such) (point|amount|sum|level|figure|threshold|MONEY)|then only|whole MONEY"
TO_CAP = "(all|such) losses ..3 (except in excess of|atmost|subject to ..3) MONEY"
ONCE_PASSED = f"(?<=^ )(after|once|then|thereafter)|({PASSES}) ({BASKET})"
BEFORE_OTHER_SUM = (
    "except in excess of|next|MONEY (and|but) (below|under|less than)"
    "|(per claim|de minimis|mini) \\w+ (is|of|:)"
)
THAT_INDEMNITY = "(this|that|such|these|those) (indemn*|claims?|losses|matters?|liabilities)|them"
NAMED_MATTER = "(for|against) (any |all )?(?!PARTY|any|all|every|each|its)\\w+ (liabilit*|matters?)"
SLICE_PAID = (
    "(reimburse|repay|refund|recover|recoup|indemnify|also (pay|cover|owe|be liable))s? ..3"
)
DEDUCTED = (
    "MONEY ..3 (deducted|subtracted)"
    "|((deduct|subtract)(s|ing)?|losses (less|minus|reduced by)) MONEY"
)
AS_IF_NONE = f"as (if|though) ..3 no ({BASKET})|no (basket|threshold) ..2 (deducted|subtracted)"
BEFORE_THRESHOLD = (
    "first|initial|(together|collectively|cumulatively) ..3|losses (less|minus|reduced by|between)"
    f"|(nothing ..3 for|absorbs?|bears?) <losses> atmost|({PASSES}) PERCENT ..6"
)
NOT_CONFINED = "<not> (be |then )?(limited|confined|restricted) to"
