"""The wording of availability levels and of the remedies for missing them."""

UP = (
    "uptime|up time|availability|(?<!discount is )available(?! on| to buy| for purchase)"
    "|operational|in (operation|service)|operative|operable|functioning|accessible|usable"
    "|(be|is|are|stay|stays|remain|keep ..3) (up|online|running|live|working)|reachable"
    "|capable of|of (each|every|any) (calendar )?(month|quarter|year)|service levels?|sla"
    "|of (\\w+ )?time"
)
DOWN = "downtime|unavailab*|outages?|down|offline|inaccessible|out of service"
OTHER_FIGURE = (
    "credits?|fees?|tickets?|durability|discount|refund|deduct*|requests|calls|accura(cy|te)"
    "|respon(d|se|ses)|resol*|interest|bill|backups?|packets?|latency|transactions|pages|products"
    "|deliveries|utilization|capacity|staff|renewable|energy|parts|stock|orders"
)
TARGET = (
    "targets?|targeted|goals?|aims?|objectives?|aspir*|strives?|shoots? for|endeavor*|efforts"
    "|tr(y|ies)|works? towards?"
    "|hopes?|expects?|designed|intends?|seeks?|nonbinding|indicative|estimate"
    "|informational|illustrative|guideline|ambition|do (its|PARTY 's) best|information only"
)
PROMISE = (
    "guarant*|commit*|warrant*|promis*|undertak*|assur*|represent*|obligation|binding|bound"
    "|(?<!this )sla"
    "|service level"
)
FIRM = (
    "(shall|will|must) (meet|achieve)|guarantees|commits|warrants|(?<!not )binding|now ..2 commit*"
)
FLOOR = "below|less than|under|more than|exceed*|lower|beneath|short|breach|unless"
SOLE = (
    "(sole|exclusive|only|entire|single|one(?! \\w+ (among|of)))"
    " (\\w+ ){0,3}(remed(y|ies)|recourse|liability"
    "|compensation|relief|thing|redress|entitlement|obligation|consequence)"
    "|(remed(y|ies)|recourse|liability|recovery) ..8 (limited|confined|restricted) to|in lieu of"
    "|full (and final )?(satisfaction|settlement|compensation)"
    "|all (that )?PARTY ..2 (gets?|receives?|claim|recover|entitled|owes?)"
    "|(are|is|be) (not |non )?exclusive|exhausts?|discharges?"
    "|only ..3 credits?|credits? (only|alone)"
)
GIVES_UP = "waives?|gives? up|forgoes|relinquishes"
NOTHING_ELSE = (
    "(no|not ..3 any) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability) ..10 (except"
    "|beyond|besides|but)|not ..2 anything (else|more|except|beyond|but)"
    f"|({GIVES_UP}) (all|every|any) (other )?"
    "(\\w+ )?(remed(y|ies)|recourse|claims?) ..6 (except|besides|but) ..3 credits?"
    "|nothing (else|more|further)|nothing ..6 (beyond|except|besides)"
    "|no (other|further|additional) (\\w+ )?(remed(y|ies)|recourse|claim|compensation|liability)"
    "|(except|beyond|besides) ..4 credits? ..4 no (\\w+ )?(remed(y|ies)|recourse|liability)"
)
CUMULATIVE = (
    "in addition to|without prejudice to|cumulative|on top of|as well as|without limiting"
    "|alongside|(not|nothing|never|no) ..8 (limits?|prejudices?|affects?|replaces?|excludes?"
    "|displaces?|deprives?|substitute|waives?|waiver|relieves?|give up)"
)
MORE = (
    "damages|(other|further|additional|all|any) (\\w+ ){0,2}(remed(y|ies)|rights?|recourse|relief"
    "|claims?)|remedies|terminat*|sue|losses"
)
LOWEST_LEVEL = 80  # a smaller percentage is a credit, or the downtime that is allowed
MOST_DOWNTIME = 10
ASIDES = "credits?|maintenance|terminat*|force majeure|report*|exclu*"
TRACK_RECORD = (
    "was|were|historical*|last (year|quarter|month)|(has|have) (achieved|averaged|been)|past"
)
NOT_A_DISCLAIMER = (
    "credits?|maintenance|exclu*|caused|beta|higher|force majeure|thirdparty|damages|remed*"
)
PROMISED_BEFORE = (
    "(promise|guarantee) PARTY is|guaranteed|committed|promised|warranted|(commitment|guarantee) of"
)
COMPLIES = "not (be )?in (breach|default)|deemed|satisfied|no (breach|liability)"
FALLS_BELOW = (
    f"({UP}) ..8 (below|less than|under|short of) ..2 PERCENT|(fails? to|misses?) ..5 PERCENT"
)
KEEPS_OR_LOSES = (
    "may|can|retains?|keeps?|remains?|reserves?|preserved|prevent*|bars?|preclude*|waives?|no"
    "|free|stop*"
)
MISS_EXCUSED = "(fail*|miss*|shortfall)(?! ..6 (due|caused|result*)) ..7 not ..2 (breach|default)"
OTHER_SYSTEM = (
    "sandbox|test|staging|development|non production|beta|preview|trials?|internet|help ?desk"
    "|free (accounts?|plans?|tier|users?)|backups?|may (purchase|buy|upgrade to)"
)
FOR_SOME = "(for|during|outside) (?!PARTY|any|all|service|uptime|availability)\\w+"
NO_TERM = "(most|many|other|some) (vendors|providers|suppliers|competitors)|for example"
OTHER_FAULT = "warranty|infring*|defects?|re perform*|reperform*|non conform*|support"
PROMISED_NOW = "now ..2 commit*|(commits|guarantees|promises|warrants) ..2 PERCENT"
TIER = "(below|under|less than|between|above) PERCENT"
ARITHMETIC = "averaged|(multiplied|divided) by|times|x|for (each|every)( \\w+)?"
