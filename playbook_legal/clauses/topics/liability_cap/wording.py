"""The wording of caps on liability and of the claims that escape them."""

LIABILITY = (
    "(?<!limited )liability|liabilities|liable|exposure|damages|recover*|owes?"
    "|(most|total|maximum) ..8 (pay|claim|get)|responsib*(?! for following)|(?<!market )cap"
    "|(pay|claim|collect|get) ..6 more ..3 than|required to pay|(general|aggregate|overall) limit"
    "|claims|cover ..3 losses|answer ..3 for"
)
LIMIT = (
    "(limited|restricted|confined|held) ..10 to|(?<!market )cap|caps|capped|atmost|maximum"
    "|ceiling|limit|limits|most|supercap|(tops?|max(es)?) out|stops? at"
)
EXCEED = "<exceed>|(more|greater|higher) ..5 than|over|past"
EQUALS = (
    "only|:|(greater|larger|higher|lesser|lower) of|whichever"
    "|(is|be|equals?) (equal to )?(MONEY|MULTIPLE|DURATION|PERCENT)"
)
BREACH = (
    "(data|security|privacy|cyber|cybersecurity) (\\w+ )?(breach*|incidents?|events?|claims?"
    "|obligations?|failures?|loss*|liabilit*|leaks?)"
    "|data (protection|security|privacy|processing)|dpa|information security"
    "|(breach*|loss|lose|disclosure|compromise|access|misuse|theft|exposure|leak*|safeguard*"
    "|protect*|secur(e|ing)) ..7 (data|security|personal information|phi|records)"
    "|(data|information|records) ..3 (breached|compromised|leaked|exposed|lost|stolen|hacked)"
    "|cyber ?attacks?|hack*"
)
CLASS_OF_CLAIMS = (
    "(excluded|enhanced|special|uncapped|unlimited|super cap|excepted|elevated) (claims?"
    "|liabilit*|losses|matters)"
)
SPECIAL = (
    "indemn*|infring*|confidential*|fraud*|negligen*|misconduct|death|injury|property damage"
    "|tangible|trial|beta|free|evaluation|credits|ip|patent|basket|representations|deductible"
    "|liquidated|penalt*|credit (limit|line)|expenses? (cap|limit)"
)
UNLIMITED = (
    "unlimited(?! (calls|use|access|users|number|support|license|rights?))"
    "|uncapped|without (any )?(\\w+ )?(limit|cap|ceiling|limitation(?= $| (as|in|of) ))"
    "|no (\\w+ ){0,3}(cap|limit|limitation|ceiling|maximum)s?|however (large|great|much)"
    "|not rely on any (\\w+ )?(cap|limit|limitation)"
    "|whatever ..2 amount"
)
ESCAPES = (
    "<not> (be )?(\\w+ )?(apply|limited|capped|subject to|count*|extend|cover*|limit|cap"
    "|restrict*|protect)|(nothing|no|neither|none) ..12 (limits?|limited|caps?|capped|restricts?"
    "|appl(y|ies)|excludes?)|(excluded|exempt*|carved out|excepted) from|carved? outs?|outside"
    "|lifted|removed|falls? away|disapplied"
)
INSIDE = (
    "(subject( ,)? to|within|under|count* (toward|towards|against)|limited by|included in|inside"
    "|covered by|erodes?|shares?) ..4 (cap|limit|limitation|ceiling|amount|sum|figure)"
    "|(cap|limit|limitation|ceiling|maximum) (..4 |in (section|clause) ..6 )(appl(y|ies)|covers?"
    "|includes?|extends|governs)"
    "|same (cap|limit)|(cap|limit) is general (cap|limit)"
)
NO_EXCEPTION = (
    "no (exception|carve out|exclusion)|not (carved|excepted|treated)|same (way|as)"
    "|like any other|included|not (lift|raise|increase|remove)"
)
HIGHER = (
    "super ?cap|(separate|different|higher|enhanced|increased|special|elevated|additional"
    "|own) ..3 (cap"
    "|limit|ceiling)|(cap|limit) ..6 (doubles|doubled|triples|tripled|rises|increases)"
)
GENERAL = (
    "(all|any|every) other|everything else|anything else|otherwise|general (cap|liability|limit)"
    "|other claims|ordinary"
)
FEES = (
    "fees?|charges?|amounts?|sums?|paid|payable|pay|payments?|price|revenues?|spend|compensation"
    "|subscription|value|consideration|remuneration|billings|billed|invoiced|acv|arr|rent"
    "|commissions?|retainer"
)
YEARLY = (
    "annual*|yearly|acv|arr|per (year|annum)"
    "|(contract|contractual|calendar|preceding|prior|previous|last|past|that|current|first"
    "|relevant|same"
    "|subscription) year|year 's|year (before|preceding|prior|immediately|in which|leading)"
)
INCLUDING = "(including|inclusive|whether|even|includes) ..16|(all|any|every) <losses> ..3 (,|and)"
OTHER_REMEDIES = (
    "(which|that) <may> not|by (applicable )?laws?|remedies|right to (seek|obtain)"
    "|obligation to pay"
    "|payment obligations?|consequential|indirect"
)
TOTAL = "most|total|aggregate|overall|cumulative|entire|all|any|every*|other*|general*|direct"
ANY_CAUSE = "breach of (contract|this agreement) (,|or)"
OVERRIDDEN = "(notwithstanding ..8 which|which (had|formerly))( (?!,|now |but )\\S+){1,8}"
NAMES_OTHER_SUM = (
    "fee|price|deposit|retainer|(\\w+ )?(insurance|policy)"
    "|of ..2 (cover|insurance)|per (day|package|user)"
)
OWN_COSTS = "costs?|expenses?|responsible for ..2 (fees|charges|taxes)|recover ..2 (files?|data)"
FALLBACK = (
    "((or|and) , (for|if|in case of|where)|or (if|where) (no|nothing|none|PARTY))"
    "(?! ..1 (greater|higher|more|less*|lower|larger))"
)
ONE_MONTH = "(for|in|during) month (in which|before|preceding|prior|immediately)|monthly fee"
ASIDES = (
    "fraud*|negligen*|misconduct|death|injury|indemn*|confidential*|law|credits|insurance"
    "|consequential|indirect|profits|fees (due|owed)|pay fees|refund*"
)
WHOSE_LIABILITY = (
    "PARTY 's (\\w+ |, ){0,5}(liabilit*|exposure|cap)|liability of PARTY( (or|and) PARTY)?"
)
THOSE_CLAIMS = (
    "(such|those|these) (\\w+ )?(losses|claims|liability|damages|breach*)|they|that liability"
    "|them|then|(?<=^ )(cap|limit) is general"
)
EXCEPTING = "(except|subject to) ..16|not (apply|be available|extend|cover|protect) ..8"
ALL_OTHER_CLAIMS = (
    "(all|any|every) other (claims?|liabilit*|loss*|damages|matters?|cases?)|everything else"
)
OTHER_LIMITS = (
    "(brought|commenced|filed|bring|notified) ..6 DURATION|increase* (\\w+ )?(fees|prices?)"
    "|DURATION of liquidated|small claims|(price|fee|annual) increases?"
)
SHARE_OF_FEES = f"(half|quarter|third)( \\( [^)]{{1,9}}\\))? (of )?..3 ({FEES}|{YEARLY})"
THE_SAME_CAP = "general|same|that|this|such|aggregate cap|overall|ordinary|remains?"
NAMES_GENERAL_CAP = "(exceed|to) (, )?general (cap|limit) (, which is|of) ..6"
AMONG_OTHERS = "(including|whether|tort|contract|except|subject to) ..14"
EVERY_CLAIM = "or <cap>|to (any|all) (<losses>|liability)"
A_TIME_LIMIT = "(notice|notif*|claim|action) ..4 within|for period (not to exceed|atmost)"
AFTER_A_TIME_LIMIT = "after|following|from|upon|(initial )?term"
INDIRECT = "liability (to PARTY )?for (any )?(indirect|consequential|special)"
SOME_CLAIMS = (
    "(<losses>|liability) (arising|resulting|caused|relating) (from|by|to|out of)(?! this| or"
    "| agreement)"
)
ONE_OF_TWO = "(greater|higher|larger|lesser) of"
