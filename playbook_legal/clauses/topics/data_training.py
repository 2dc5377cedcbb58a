"""Whether the provider may train models on the customer's data."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_MODEL = (
    "models?|machine learning|ml|ai|artificial intelligence|algorithms?|llms?|neural|classifiers?"
    "|weights"
)
_TRAIN = (
    "train|trains|trained|training|retrain*|pretrain*|fine tun*|finetun*"
    "|(improv*|develop*|build*|tun(e|ing)|teach*|enhanc*|refin*|feed*|fed|fit|optimiz*|make|enter"
    f"|go(es)? into) ..7 ({_MODEL})|model (improvement|development|tuning|building)"
    "|(for|in) machine learning|learns? from"
)
_THINGS = (
    "data|datasets?|content|materials?|information|inputs?|prompts?|documents?|files?|records?"
    "|recordings?|outputs?|code|uploads?|images?|messages?|conversations?|submissions?"
    "|transcripts?|assets|works|photos|text|emails|notes|audio|articles|videos?|manuscripts?"
    "|drawings|designs|scans|calls|chats|tickets|queries|library|catalog|footage"
)
_DATA = (
    f"(PARTY|OTHER)( 's)? (\\w+ ){{0,2}}({_THINGS})|data|content|inputs?|prompts?|phi"
    "|(personal|confidential|health) information|uploads|submissions"
    f"|(anything|what|whatever|everything|nothing|things|stuff|{_THINGS}) ..3 PARTY"
)
_IMPERSONAL = (
    "usage|telemetry|performance|operational|system|diagnostic|technical|service|log|statistical"
    "|public|synthetic|available|licensed|own"
)
_STATISTICS = (
    f"({_IMPERSONAL}) (data|information|content|datasets?)|statistics|stats|telemetry|metrics"
    "|metadata|feedback|logs"
)
_STRIPPED = (
    "deidentif*|de identif*|anonym*|aggregat(ed|ing|ion|es)|aggregate (form|data|basis)"
    "|(strip*|remov*|scrub*|tak(e|en|ing) out) ..7 (identif*|names?)"
    "|(identif*|names) ..5 (removed|stripped|scrubbed)"
    "|(not|no|never) ..4 (identif(y|ies|ied)|linked|traced|attribut*)|non identif*|depersonaliz*"
)
_CONSENT = (
    "consent*|opt* in|opt* into|approv*|permission|authoriz*|agrees?|agreed|written agreement"
    "|says? so|sign* off|(turn*|switch*) ..3 on|enabl*|instruct*|signs?|signed|signing|elects?"
    "|permits|tick*|check* ..2 box|(chooses?|decides?|volunteers?) to|joins?|enroll*|allows?"
    "|lets?|asks? PARTY|asking|accepts?|tells? PARTY (to|PARTY)"
)
_OPT_OUT = (
    "opt* out|objects?|(turn*|switch*) ..3 off|disabl*|withdraws?|exclude|exclusion"
    "|(tells?|told|asks?|asked|instructs?) ..3 (not|stop|otherwise)"
)
_PEOPLE = (
    "staff|personnel|employees|instructors?|trainers?|sessions?|courses?|classroom|on site|onsite"
    "|workshops?|awareness|administrators|webinars?|seminars?|attend*"
)
_GRANTS = (
    "grants?|consents?|authoriz*|permits?|allows?|agrees?|licenses|gives?|opt* in|prohibits"
    "|forbids|withholds|object|lift|waive|lets?"
)
_ALLOWS = (
    "may|need not|can|will|shall|uses?|used|grants?|consents?|authoriz*|permit*|allow*|trains?"
    "|nothing|includes?|agrees?|licenses|right|free|not apply"
    "|(not|never) (be )?(barred|prohibited|prevented|restricted|precluded)|on by default|enabled"
    "|yes|feeds?|learns?|lets?|fair game|goes|helps?"
)
_RESUMES = (
    "(that|such|this) (right|use|purpose|permission|license|prohibition|restriction|ban|promise"
    "|commitment)|(do|does|doing) so|foregoing (restriction|prohibition|right|shall|does)"
    "|for (that|this)"
)
_ANOTHER_USE = (
    "(to|for) (\\w+ly )?(provid*|deliver*|operat*|support*|secur*|maintain*|perform*|host*"
    "|generat*|comply*|detect*|prevent*|debug*|billing|run|serve)|cease|delete|certify"
)
_LIFTED = (
    "(prohibition|restriction|ban|foregoing|promise|this|that) ..4 (not (apply|extend|cover)"
    "|lapses|ends|ceases|falls away)|no (consent|approval|permission) ..5 (needed|required)"
    "|(lift|waive) ..2 (restriction|prohibition|ban)"
)
_BANNED = (
    "(is|are|be|remains?|stays?) (\\w+ )?(suspended|dormant|excluded|excepted|carved out|disabled"
    "|off by default)|ban on|ke(ep|pt) ..4 out of|exclude ..5 from|: (off|no|none|never)"
    "|(that|which) ..3 (forbids|prohibits|bars|bans)"
)
_DEEMED = (
    f"deemed ..4 ({_CONSENT}|given|granted)|({_CONSENT}) ..4 (deemed|presumed|implied)"
    "|(silence|(use|using|signing|accepting) ..4) (constitutes?|counts? as|is) ..3 consent"
    "|gives ..2 consent by (signing|using|accepting)"
)
_ASIDES = (
    "statistics|telemetry|metrics|metadata|feedback|usage|services?|support|retain*|delet*"
    "|security|disclos*|marketing"
)
_BESIDE_THE_POINT = (
    "invite|competing|competitive|already (been )?trained|previously trained|retrain any"
)
_TRAINS_A_MODEL = (
    f"train*( (?!({_PEOPLE}) )\\S+){{0,12}}? ({_MODEL})(?! (classroom|described|curriculum))"
    f"|({_MODEL}) train*"
)
_GENERAL_RULE = "consent|before|excluded|need not|may|it|them|permitted|allowed|only|requires?|:"
_NOT_THE_CUSTOMERS = (
    f"{_IMPERSONAL}|(excludes?|excluding) ..1|(not|never) (include|contain)s?( any)?"
    "|(contains?|includes?|containing) no|that|such"
)
_CONDITIONAL = (
    "only (if|when|where|after|once|with|in)|provided|until|dormant|except (to |for )?train*"
    "|(exclusive|sole|own) (benefit|use)|dedicated"
)
_THAT_DATA = "(those|such|that|these|resulting) (\\w+ )?(data|datasets?|information)|them|it"
_BEFORE_CONDITION = (
    "(only|solely|if|provided|with|upon|on|after|once|where|when|subject to|requires?|obtain*"
    "|needs?|conditional|conditioned|gets?|by|will|is|:) ..9"
)
_STRIPPED_OR_NOT = (
    "(whether|including|even|regardless|or not) ..8"
    "|(identifiable|identified|raw|original) (form )?(,|or|and)( in)?"
)
_BEFORE_EXCEPTION = "(unless|except|until|without|before|only) ..12|(that|which) ..2 not ..4|non|un"


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.withdraws and statement.previous and statement.previous.has(_TRAIN):
        yield Finding(
            "training", "permitted" if statement.previous.negated else "prohibited", statement.whole
        )
        return
    if statement.previous and (deemed := statement.find(_DEEMED)):
        if not deemed.negated:
            yield Finding("training", "permitted", deemed, 1)
        return
    act = _act(statement)
    if act is None or statement.has(_BESIDE_THE_POINT):
        return
    if statement.actor and statement.only_of("customer", "provider") and not statement.has(_GRANTS):
        return
    if value := _judge(statement, act):
        refines = (
            value.endswith("_only")
            and statement.previous
            and (
                statement.previous.sentence == statement.sentence
                or statement.has(f"{_LIFTED}|may opt in")
            )
        )
        partial = (
            value == "prohibited"
            and statement.has("(identifiable|raw|identified) (\\w+ )?(form|data|content|PARTY)")
            and not statement.has(_STRIPPED)
        )
        yield Finding(
            "training",
            value,
            statement.whole,
            -1 if partial else int(bool(refines) and not statement.overrides),
        )


def _act(statement: Statement) -> Hit | None:
    """The words for training on the customer's data, or for doing "so"."""
    hits = [hit for hit in statement.find_all(_TRAIN) if hit.part != "aside"]
    teaches = statement.has(_PEOPLE) and not statement.has(_TRAINS_A_MODEL)
    if hits and not teaches and not statement.has("train trainer|instructor"):
        act = next((hit for hit in hits if hit.part == "main"), hits[0])
        if _names_customer_data(statement):
            return act
        if statement.has(_STATISTICS) or _resumes_statistics(statement):
            return None
        general = act.negated or statement.has(_GENERAL_RULE)
        return act if general and (statement.passage.has(_DATA) or statement.has(_MODEL)) else None
    earlier = statement.previous
    if (
        earlier is None
        or statement.has(_STATISTICS)
        or not any(s.has(_TRAIN) for s in (earlier, *earlier.antecedents()))
    ):
        return None
    if statement.has(_ANOTHER_USE) and not statement.has(
        "(do|does|doing) so|(that|such|this) purpose"
    ):
        return None
    resumes = statement.has(f"{_RESUMES}|may opt in") or (
        statement.overrides and statement.has(f"may (use|process)|{_CONSENT}|{_STRIPPED}")
    )
    about_statistics = earlier.has(_STATISTICS) and not _names_customer_data(earlier)
    return (
        statement.verb
        if resumes and (not about_statistics or _names_customer_data(statement))
        else None
    )


def _resumes_statistics(statement: Statement) -> bool:
    earlier = statement.previous
    if earlier is None or not statement.has("(that|such|those|these) (data|information)|it|them"):
        return False
    return earlier.has(_STATISTICS) and not _names_customer_data(earlier)


def _names_customer_data(statement: Statement) -> bool:
    excluded = _NOT_THE_CUSTOMERS
    return any(
        not hit.has(_STATISTICS) and not hit.preceded_by(excluded)
        for hit in statement.find_all(_DATA)
    )


def _judge(statement: Statement, act: Hit) -> str:
    denied = _is_denied(statement, act)
    if any(_is_condition(hit, denied) for hit in statement.find_all(_CONSENT)):
        return "consent_only"
    if any(_is_limit(hit, denied) for hit in statement.find_all(_STRIPPED)) or _resumes_stripped(
        statement, denied
    ):
        return "deidentified_only"
    if not denied:
        conditional = statement.has(_CONDITIONAL)
        return "permitted" if statement.has(_ALLOWS) and not conditional else ""
    if statement.has(f"(if|once|where|when|after) ..5 ({_OPT_OUT})"):
        return "permitted"
    others_only = statement.opens_with(
        "..4 (thirdparty|subprocessors?|subcontractors?)"
    ) and not statement.has("PARTY (or|nor|and)")
    unexplained = (statement.has(_OPT_OUT) and not statement.has("exclude ..5 from")) or (
        statement.negated
        and statement.has("except (for |to )?(train*|(any )?PARTY (data|content))")
    )
    return (
        ""
        if unexplained or (others_only and statement.previous) or statement.has("suspended")
        else "prohibited"
    )


def _resumes_stripped(statement: Statement, denied: bool) -> bool:
    """Whether "those datasets" are what an earlier statement has stripped of identifiers."""
    if denied:
        return statement.has(
            "(that|which) ..2 not been ..4 (way|so|manner)"
        ) and statement.passage.has(_STRIPPED)
    earlier = statement.previous
    return bool(earlier and earlier.has(_STRIPPED) and statement.has(_THAT_DATA))


def _is_denied(statement: Statement, act: Hit) -> bool:
    if (share := statement.find("PERCENT")) and share.value == "0%":
        return True
    if statement.has(f"{_LIFTED}|not (object|challenge|oppose)") or statement.has(
        f"need not ..5 ({_CONSENT}|{_STRIPPED})"
    ):
        return False
    if not statement.negated and (
        act.part == "except" or statement.has("except PARTY (data|content)")
    ):
        return True
    if statement.has(_BANNED):
        return not statement.negated or statement.has("suspended|dormant|: no|: none|: never")
    return act.negated if act.in_main else statement.negated


def _is_condition(consent: Hit, denied: bool) -> bool:
    """Whether training waits for this consent."""
    if consent.preceded_by("(whether|regardless|even|including|with or without) ..5") or (
        consent.followed_by("otherwise(?! in writing)") and not denied
    ):
        return False
    if consent.preceded_by("need not ..8"):
        return False
    if denied:
        return bool(
            consent.preceded_by("(without|unless|until|except|absent|before|only|if) ..12")
        ) and not consent.followed_by("..2 not")
    if consent.preceded_by("(without|no|nor|not|unless|until) ..7") or consent.followed_by(
        "..5 (not|never) (be )?(required|needed)"
    ):
        return False
    if (
        consent.part == "main"
        and consent.statement.by("customer")
        and consent.preceded_by("PARTY( \\w+ly)?( gives| grants)?( its)?")
    ):
        return False  # "Customer consents to…" gives it there and then
    if consent.has("opt* in") and consent.preceded_by("may|can"):
        return True
    if consent.statement.overrides and consent.preceded_by("(has|have) ..5"):
        return True  # "provided that Customer has consented"
    leads = _BEFORE_CONDITION
    return bool(
        consent.followed_by("..12 before")
        or consent.preceded_by(leads)
        or consent.followed_by("..4 (required|needed|basis|only|first)")
    )


def _is_limit(stripped: Hit, denied: bool) -> bool:
    """Whether only data that is stripped in this way may be used."""
    if stripped.preceded_by(_STRIPPED_OR_NOT):
        return False
    if stripped.followed_by(f"..3 ({_STATISTICS}|or (not|otherwise|identifiable))"):
        return False
    if denied:
        return bool(stripped.preceded_by(_BEFORE_EXCEPTION))
    return not stripped.preceded_by("(without|no|not|nor) ..4|need not ..8")


TOPIC = Topic(
    name="data_training",
    roles=("customer", "provider"),
    terms={
        "training": TermSpec(
            "choice", ("prohibited", "consent_only", "deidentified_only", "permitted"), "provider"
        )
    },
    cues=(
        "train",
        "retrain",
        "fine tun",
        "finetun",
        "model",
        "machine learning",
        "algorithm",
        "ai ",
        "ml ",
        "artificial",
    ),
    needs=f"{_MODEL}|fine tun*|train* (\\w+ )?(on|sets?|data*|corpus|purposes)|(for|to|in) train*",
    asides=_ASIDES,
    rules=(_read,),
    at_will={"training": "permitted"},
)
