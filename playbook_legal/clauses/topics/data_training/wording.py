"""The wording of model training, customer data and the limits on their use."""

MODEL = (
    "models?|machine learning|ml|ai|artificial intelligence|algorithms?|llms?|neural|classifiers?"
    "|weights"
)
TRAIN = (
    "train|trains|trained|training|retrain*|pretrain*|fine tun*|finetun*"
    "|(improv*|develop*|build*|tun(e|ing)|teach*|enhanc*|refin*|feed*|fed|fit|optimiz*|make|enter"
    f"|go(es)? into) ..7 ({MODEL})|model (improvement|development|tuning|building)"
    "|(for|in) machine learning|learns? from"
)
THINGS = (
    "data|datasets?|content|materials?|information|inputs?|prompts?|documents?|files?|records?"
    "|recordings?|outputs?|code|uploads?|images?|messages?|conversations?|submissions?"
    "|transcripts?|assets|works|photos|text|emails|notes|audio|articles|videos?|manuscripts?"
    "|drawings|designs|scans|calls|chats|tickets|queries|library|catalog|footage"
)
DATA = (
    f"(PARTY|OTHER)( 's)? (\\w+ ){{0,2}}({THINGS})|data|content|inputs?|prompts?|phi"
    "|(personal|confidential|health) information|uploads|submissions"
    f"|(anything|what|whatever|everything|nothing|things|stuff|{THINGS}) ..3 PARTY"
)
IMPERSONAL = (
    "usage|telemetry|performance|operational|system|diagnostic|technical|service|log|statistical"
    "|public|synthetic|available|licensed|own"
)
STATISTICS = (
    f"({IMPERSONAL}) (data|information|content|datasets?)|statistics|stats|telemetry|metrics"
    "|metadata|feedback|logs"
)
STRIPPED = (
    "deidentif*|de identif*|anonym*|aggregat(ed|ing|ion|es)|aggregate (form|data|basis)"
    "|(strip*|remov*|scrub*|tak(e|en|ing) out) ..7 (identif*|names?)"
    "|(identif*|names) ..10 (removed|stripped|scrubbed)"
    "|(not|no|never) ..4 (identif(y|ies|ied)|linked|traced|attribut*)|non identif*|depersonaliz*"
)
CONSENT = (
    "consent*|opt* in|opt* into|approv*|permission|authoriz*|agrees?|agreed|written agreement"
    "|says? so|sign* off|(turn*|switch*) ..3 on|enabl*|instruct*|signs?|signed|signing|elects?"
    "|permits|tick*|check* ..2 box|(chooses?|decides?|volunteers?) to|joins?|enroll*|allows?"
    "|lets?|asks? PARTY|asking|accepts?|tells? PARTY (to|PARTY)"
)
OPT_OUT = (
    "opt* out|objects?|(turn*|switch*) ..3 off|disabl*|withdraws?|exclude|exclusion"
    "|(tells?|told|asks?|asked|instructs?) ..3 (not|stop|otherwise)"
)
PEOPLE = (
    "staff|personnel|employees|instructors?|trainers?|sessions?|courses?|classroom|on site|onsite"
    "|workshops?|awareness|administrators|webinars?|seminars?|attend*"
)
GRANTS = (
    "grants?|consents?|authoriz*|permits?|allows?|agrees?|licenses|gives?|opt* in|prohibits"
    "|forbids|withholds|object|lift|waive|lets?"
)
ALLOWS = (
    "may|need not|can|will|shall|uses?|used|grants?|consents?|authoriz*|permit*|allow*|trains?"
    "|nothing|includes?|agrees?|licenses|right|free|not apply"
    "|(not|never) (be )?(barred|prohibited|prevented|restricted|precluded)|on by default|enabled"
    "|needs? no|yes|feeds?|learns?|lets?|fair game|goes|helps?"
)
RESUMES = (
    "(that|such|this|these|those) (right|use|purposes|purpose|permission|license|prohibition"
    "|restriction|ban|promise"
    "|commitment)|(do|does|doing) so|foregoing (restriction|prohibition|right|shall|does)"
    "|for (that|this)"
)
ANOTHER_USE = (
    "(to|for) (\\w+ly )?(provid*|deliver*|operat*|support*|secur*|maintain*|perform*|host*"
    "|generat*|comply*|detect*|prevent*|debug*|billing|run|serve)|cease|delete|certify"
)
LIFTED = (
    "(prohibition|restriction|ban|foregoing|promise|this|that) ..4 (not (apply|extend|cover)"
    "|lapses|ends|ceases|falls away)|no (consent|approval|permission) ..5 (needed|required)"
    "|(lift|waive) ..2 (restriction|prohibition|ban)"
)
BANNED = (
    "(is|are|be|remains?|stays?) (\\w+ )?(suspended|dormant|excluded|excepted|carved out|disabled"
    "|off (by default|until|unless))"
    "|ban on|ke(ep|pt) ..4 out of|exclude ..5 from|: (off|no|none|never)"
    "|(that|which) ..3 (forbids|prohibits|bars|bans)"
)
DEEMED = (
    f"deemed ..4 ({CONSENT}|given|granted)|({CONSENT}) ..4 (deemed|presumed|implied)"
    "|(silence|(use|using|signing|accepting) ..4) (constitutes?|counts? as|is) ..3 consent"
    "|(signature|execution|acceptance) of ..3 (constitutes?|counts? as|is) ..2 consent"
    "|gives ..2 consent by (signing|using|accepting)"
)
ASIDES = (
    "statistics|telemetry|metrics|metadata|feedback|usage|services?|support|retain*|delet*"
    "|security|disclos*|marketing"
)
BESIDE_THE_POINT = (
    "invite|competing|competitive|already (been )?trained|previously trained|retrain any"
)
TRAINS_A_MODEL = (
    f"train*( (?!({PEOPLE}) )\\S+){{0,12}}? ({MODEL})(?! (classroom|described|curriculum))"
    f"|({MODEL}) train*"
)
GENERAL_RULE = "consent|before|excluded|need not|may|it|them|permitted|allowed|only|requires?|:"
NOT_THE_CUSTOMERS = (
    f"{IMPERSONAL}|(excludes?|excluding) ..1|(not|never) (include|contain)s?( any)?"
    "|(contains?|includes?|containing) no|that|such"
)
CONDITIONAL = (
    "only (if|when|where|after|once|with|in)|provided|until|dormant|except (to |for )?train*"
    "|(exclusive|sole|own) (benefit|use)|dedicated"
    "|(falls away|lapses|ceases to apply|is lifted) (for|if|where|when|once|as to)"
)
THAT_DATA = (
    "(those|such|that|these|resulting) (\\w+ )?(data|datasets?|information)|them|(?<!^ )it(?! may)"
)
BEFORE_CONDITION = (
    "(only|solely|if|provided|with|upon|on|after|once|where|when|subject to|requires?|obtain*"
    "|needs?|conditional|conditioned|gets?|by|will|is|:) ..9"
)
STRIPPED_OR_NOT = (
    "(whether|including|even|regardless|or not) ..8"
    "|(identifiable|identified|raw|original) (form )?(,|or|and)( in)?"
)
BEFORE_EXCEPTION = "(unless|except|until|without|before|only) ..12|(that|which) ..2 not ..4|non|un"
REACHES = (
    "(only |shall |will )?(extends?|appl(y|ies)|covers?|reach(es)?|(is|be) (limited|confined))"
)
THOSE_THINGS = f"(that|such|those|these) ({THINGS})"
CHOSEN_DATA = "(for|to) ..5 (that|which) PARTY( has)?( \\w+ly)?"
GIVEN_HERE = "(, )?which (PARTY (\\w+ly |now )?(gives|grants)|is (\\w+ly )?(given|granted))(?= $)"
TO_DO_ELSE = f"to (?!..8 ({TRAIN}|so|such|that|this|it|data) )\\w+"
AND_THE_REST = "..4 (and|or|as well as) ..7 (not (been )?(deidentif*|anonym*)|identifiable|raw)"
GAPING_EXCEPTION = "except (for |to )?(train*|(any )?PARTY (data|content)|its (own )?models?)"
NEEDS_NO_CONSENT = (
    "(needs?|requires?) no (\\w+ )?(consent|approval|permission|authorization)"
    "|not (need|require) ..3 (consent|approval|permission|authorization)"
)
NEVER_ON_DATA = "(and|but) (never|not) (on|with|using) PARTY ('s )?(data|content)(?= $)"
