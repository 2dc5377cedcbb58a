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
    "<consent>|opt* in|opt* into|authoriz*|agrees?|agreed|written agreement|says? so|enabl*"
    "|(turn*|switch*) ..3 on|instruct*|signs?|signed|signing|elects?|permits|tick*|check* ..2 box"
    "|(chooses?|decides?|volunteers?) to|joins?|enroll*|allows?|lets?|asks? PARTY|asking|accepts?"
    "|tells? PARTY (to|PARTY)"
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
    "|<not> (be )?(barred|prohibited|prevented|restricted|precluded)|on by default|enabled"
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
    f"deemed ..4 ({CONSENT}|given|granted)|<consent> ..4 (deemed|presumed|implied)"
    "|(silence|use|using|sign*|accept*|execution) ..4 (constitutes?|counts? as|is) ..3 consent"
)
ASIDES = (
    "statistics|telemetry|metrics|metadata|feedback|usage|services?|support|retain*|delet*"
    "|security|disclos*|marketing"
)
BESIDE_THE_POINT = (
    "invite|competing|competitive|already (been )?trained|previously trained|retrain any"
    f"|efforts ..8 to ({STRIPPED})"
)
TRAINS_A_MODEL = (
    f"train*( (?!({PEOPLE}) )\\S+){{0,12}}? ({MODEL})(?! classroom| described)|({MODEL}) train*"
)
GENERAL_RULE = "consent|before|excluded|need not|may|it|them|permitted|allowed|only|requires?|:"
NOT_THE_CUSTOMERS = (
    f"{IMPERSONAL}|(excludes?|excluding|<not> (include|contain)s?|contain* no) ..1|that|such"
)
CONDITIONAL = (
    "only (<if>|after|once|with|in)|provided|until|dormant|except (to |for )?train*|dedicated"
    "|(exclusive|sole|own) (benefit|use)|(falls away|lapses|ceases to apply) (for|<if>|once|as to)"
)
THAT_DATA = (
    "(those|such|that|these|resulting) (\\w+ )?(data|datasets?|information)|them|(?<!^ )it(?! may)"
)
BEFORE_CONDITION = (
    "(only|solely|<if>|provided|with|upon|on|after|once|subject to|requires?|obtain*|needs?"
    "|conditional|conditioned|gets?|by|will|is|has|have|:) ..9|<may>"
)
STRIPPED_OR_NOT = (
    "(whether|including|even|regardless|or not) ..8"
    "|(identifiable|identified|raw|original) (form )?(,|or|and)( in)?"
)
BEFORE_EXCEPTION = "(unless|except|until|without|before|only) ..12|(that|which) ..2 not ..4|non|un"
TO_DO_ELSE = (
    "(,|to) (transfer|sell|disclose|share|publish|use its)"
    "|(only )?(extends|applies|covers|is limited)"
)
AND_THE_REST = (
    "..4 (and|or|as well as) ..7 (not (been )?(deidentif*|anonym*)|identifiable|raw)"
    f"|..3 ({STATISTICS}|or (not|otherwise))"
)
GAPING_EXCEPTION = "except (for |to )?(train*|(any )?PARTY (data|content)|its (own )?models?)"
IDENTIFIABLE = "(identifiable|raw|identified) (\\w+ )?(form|data|content|PARTY)"
OTHERS_ONLY = "(?!PARTY (or|nor|and))..4 (thirdparty|subprocessors?|subcontractors?)"
UNHINDERED = (
    f"not (object|challenge|oppose)|need not ..5 ({CONSENT}|{STRIPPED})"
    "|(needs?|requires?) no (\\w+ )?<consent>|not (need|require) ..3 <consent>"
)
WITHHELD = (
    "(no|<not>) such use|withholds ..2 <consent>|not extend to (train*|model)"
    "|((and|but) <not> (on|with|using)|(?<!not )except) PARTY ('s )?(data|content)(?= $)"
)
AFTER_CONDITION = "..12 before|..4 (required|needed|basis|only|first)"
THOSE_THINGS = f"<that> ({THINGS})"
NOT_SO_TREATED = "(that|which) ..2 not been ..4 (way|so|manner)"
