"""The wording of renewals and of the notice that stops them."""

NEW_TERM = (
    "(new|further|successive|renewal|another|fresh|additional) (DURATION )?(terms?|periods?"
    "|one(?= of DURATION))"
)
RENEW = (
    "renew|renews|renewing"
    "|(?<!constitutes )(?<!made or )renewed(?! (assumption|request|interest|efforts?))"
    "|renewable(?= ($|[,(]|for|by|on|upon|at|if|unless|each|every|with|thereafter|\\w+ly))"
    "|extends?(?! to)|extended(?! to PARTY)"
    "|(?<=term is )lengthened"
    "|roll* (over|on|forward|into)|rolls|rollover|evergreen"
    "|continue[sd]?(?! to be)"
    "|carr(y|ies) (on|over|forward)|keeps? (going|running)|runs? (on|for (another|further))"
    "|repeats?|succeeded by|deemed to (agree|accept|consent)|restarts?|starts? (again|over)"
    "|recurs?|(remain*|runs?) ..4 (thereafter|successive|further)"
    "|automatic* (\\w+ )?(renewals?|extensions?)|(renewal|extension)s? ..5 automatic*"
    f"|tacit ..2 renewal|{NEW_TERM} ..5 (begins?|starts?|commences?|follows?)|followed by"
    f"|(commits?|binds?|locks?|signed up|bound) ..4 ({NEW_TERM}|(further|another) DURATION)"
)
AUTOMATIC = (
    "automatically"
    "|automatic(?! (?!renew|exten|and|unless|for|success|annual|DURATION|roll|on|at|each|every|if"
    "|absent|until)[a-z])|evergreen|deemed|tacit|roll*|without (further|any) (action|notice)"
    "|by default|self renew*|on its own"
)
SUCCESSIVE = (
    "successive|consecutive|further|additional|subsequent|thereafter|(year|month) to (year|month)"
    "|at time|another|like|new|fresh|renewal (terms?|periods?)"
)
AGREED = (
    "(mutual*|written|express*|further|signed) (\\w+ )?(agree*|consent|amendment)|agrees?|agreed"
    "|options?|elects?|election|(new|fresh) (\\w+ )?(order|agreement|contract|letter)|sign*"
    "|execut*|opts? in|affirmative*|confirms?|purchase order|requests?|asks?|exercis*|chooses?"
    "|consent|approval|amendment"
)
CONTRACT = (
    "agreement|contract|terms?|subscriptions?|license|order|plan|it|services?|renewals?|lease"
    "|engagement|retainer|membership|sow|thereafter|msa|period|hire|appointment|arrangement"
    "|account|this|support|maintenance|booking|rental|year|pass|seats"
)
NOT_THE_TERM = (
    "warranty|insurance|polic(y|ies)|obligations?|rights|certific*|registrations|offer|domain"
    "|survive*|credit|cure|registration|permits?|force majeure|confidential*|representations"
    "|warranties|noncompete|restricted|deadline|licenses|passwords?|tokens?"
)
PERIODS = {
    "6 months": "semi ?annual*|half year*|twice (per )?year*",
    "24 months": "biennial*|every (other|second) year",
    "36 months": "triennial*",
    "12 months": (
        "year to year|(?<!bi )annual*|yearly|twelvemonth"
        "|(each|every|another|further|additional|successive|consecutive) (contract "
        "|calendar )?years?|year (by|on|at|after) (year|time)"
    ),
    "1 months": (
        "month to month|(?<!bi )(?<!semi )monthly"
        "|(each|every|another|further|additional|successive) months?"
        "|month (by|at) (month|time)"
    ),
    "3 months": (
        "quarterly|quarter (to|by|at) (quarter|time)|(each|every|another|successive) quarters?"
    ),
    "7 days": "weekly|week (to|by|at) (week|time)",
}
NO_RENEWAL = (
    "(no|not|never|nothing) ..3 (renewals?"
    "|extensions?)(?! (fee|price|notice|increase|of ..1 time|term <modal> (exceed|be longer)))"
    "|(renewals?|extensions?|continuing|continuation|renewing|further term) ..4 (requires?|needs?"
    f"|subject to|only|takes) ..5 ({AGREED})|without renew*|(renewal|extension) options?"
    "|options? to (renew|extend)|(holds?|has|have) ..2 options|(renew|renewal) : (no|none|off)"
)
TERM_END = (
    "(end|last day|expir*|close) of ..3 (term|period)|expir* date|(on|upon) (its )?expir*"
    "|automatically|without ..4 notice|anniversary|(term|period) (ends|expires)|with initial term"
    "|own terms"
)
ASIDES = "remind*|prices?|pricing|fees?|breach|terminat*|data|transition|invoice*|notice"
STOPPING = (
    "(prevent*|stop*|avoid*|before|off|out of|block)( [^ ,]+){0,3}|from|not to|intent* to|of"
    "|(decline|failure) to"
)
SWITCHED_OFF = (
    "has (elected|chosen) ..5 (switch|turn) ..3 off|rejects?|opted out|: (no|none|off)"
    "|(is|been) (turned |switched )?(off|disabled)"
)
ANOTHER_OBJECT = (
    f"(?!(..2 ({CONTRACT})|for|on|without|by|each|every|at|unless|annually|automatically"
    "|itself) )\\w+"
)
IN_SOME_CASES = (
    "(if|where|once|when) ..12 (notice|notif*|cancel*|breach|default)|more than|longer than|remind*"
    "|may terminate ..30 not being"
)
NOT_A_DENIAL = "remind*|PERCENT|fees?|prices?|increase*|credit|prevent*|avoid*|DURATION ..3 notice"
EXPIRES = "expires?|ends|end(?! of)|lapses?|terminates?|ceases?|stops?|comes? to end|is over"
NAMES_RENEWAL = (
    f"{RENEW}|(renewal|extension|successive|additional|subsequent) (terms?|periods?)|renewals?"
    "|extensions?"
)
SAME_LENGTH = (
    "(same|equal|like|equivalent|identical) (length|duration|periods?|terms?)(?! and)"
    "|equal (in length )?to|as long as"
)
FIRST_TERM_AFTER = (
    "(\\w+ )?(initial|original)|(thereafter )?\\( initial"
    "|(from|after|following) (\\w+ )?(effective|commencement|date)"
)
RENEWED_BEFORE = (
    "(renew*|extend*|extension*|lengthened|roll*|automatic*|evergreen|restarts?|runs? on"
    "|repeats?) ..18"
)
NOT_A_LENGTH = "after|within|beyond|than|end of( every| each)?|(payable|due|paid) in"
AFTER_LENGTH = (
    "(\\w+ )?(renewals?|extensions?|at time|increments|cycles?|blocks?|automatic*|evergreen|more)"
)
NOTICE_BEFORE = "notice( period| window| deadline)?( of| is| shall be| :| is \\w+ed to)?( atleast)?"
NOTICE_AFTER = (
    "((?!except )\\w+ ){0,3}(notice|notification|warning)"
    "|(or more )?(before*|prior|ahead|in advance|advance|preceding|earlier|out|opt out|nonrenewal)"
)
NOT_NOTICE_AFTER = (
    "terms?|periods?|unless|each|at|and|until|renewals?|without|by|on|with|upon|if|absent"
)
BEFORE_TERM_ENDS = (
    "(end|expir*|anniversary|last day) ..5 (term|period|date)|(term|period|year) ends?|expir*"
    "|then current"
)
RECIPIENT = (
    "PARTY (has |actually |does not )?(receives?|received|hears?) ..10|PARTY agrees that"
    "|reach* PARTY ..3|PARTY (shall|will) (\\w+ )?(accept|honor|treat) ..10"
    "|(call|email|tell|write to|contact|let) PARTY( know)?( atleast)?"
)
OWN_NOTICE = (
    "(or|and|unless|,) PARTY (\\w+ ){0,2}(gives?|provides?|notifies|delivers?|on"
    "|with)( (?!or )\\S+){0,5}"
)
ON_AN_EVENT = "if|should|may|can|in (event|case)|(upon|on) ..3 (termination|death)|termination of"
ANOTHER_TERM = f"renew*|extend*|extensions?|automatic*|roll*|evergreen|{SUCCESSIVE}"
IF_CHOSEN = (
    "if PARTY ..8 (elects|(intent|intention|desire|election|option)) to (so )?(renew|extend)"
)
ON_SILENCE = "if PARTY ((stays?|remains?|is|keeps?) silent|(says?|does|do) nothing)"
THE_TERM = "(?<!of this )(?<!under this )agreement|contract|subscription"
ONLY_IF_AGREED = f"only (<if>|upon|on|by|with) ..8 ({AGREED})"
BEFORE_AGREED = "(by|upon|on|with|if|at|subject to|provided|has|have) ..5"
NOT_AN_END = "(each|every) renewal|PARTY <modal>|upon"
FIRST_TERM = "(initial|original|first|current|total|maximum|aggregate) ..4"
OTHER_NOTICE = "remind*|quot*|pricing|prices?|increase*|invoice*|breach"
STOPS_IT = "unless|nonrenewal|may (decline|prevent|stop|cancel|opt)"
ENDS_EARLY = "forconvenience|at any time|material*|(with|for) cause"
OUTER_BOUND = "atmost|(not|nor|no) (more|earlier|sooner) than|between ..3 and"
GIVER = (
    "(and|or|,|:) PARTY( :)?( atleast| only)?"
    "|(notice|notified|terminated|cancell?ed) ..3 (from|by) PARTY( (?!or |PARTY)\\S+){0,10}"
)
