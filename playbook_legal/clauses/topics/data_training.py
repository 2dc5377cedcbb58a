"""Whether the provider may train models on the customer's data."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_MODEL = (
    "models?|machine learning|ml|ai|artificial intelligence|algorithms?|llms?|neural|classifiers?"
)
_TRAIN = (
    "train|trains|trained|training|retrain*|pretrain*|fine tun*|finetun*"
    f"|(improv*|develop*|build*|tun(e|ing)|teach*|enhanc*|refin*|feed*|fed) ..6 ({_MODEL})"
    "|model (improvement|development|tuning)|(for|in) machine learning|learn from"
)
_DATA = (
    "(PARTY|OTHER)( 's)? (\\w+ ){0,2}(data|content|materials?|information|inputs?|prompts?|documents?|files?"
    "|records?|recordings?|outputs?|code|uploads?|images?|messages?|conversations?|submissions?|transcripts?)"
    "|data|content|inputs?|prompts?|phi|(personal|confidential|health) information|uploads|submissions"
    "|(anything|what|whatever|everything|materials?|documents|files|records) ..2 PARTY"
)
_STATISTICS = (
    "(usage|telemetry|performance|operational|system|diagnostic|technical|service|log|statistical|public*"
    "|synthetic|available|licensed|own) (data|information|content)|statistics|telemetry|metrics|metadata|feedback|logs"
)
_STRIPPED = (
    "deidentif*|de identif*|anonym*|aggregat*|(strip*|remov*|scrub*) ..5 identif*|identif* ..4 (removed|stripped)"
    "|(not|no) ..4 (identif*|linked|traced|attribut*)|non identif*"
)
_CONSENT = (
    "consent*|opt* in|opt* into|approv*|permission|authoriz*|agrees?|agreed|written agreement|say so|says so"
    "|sign* off|(turn*|switch*) ..3 on|enabl*|instruct*|signs?|signed|elects?|(says?|said) yes|go ahead|permits"
)
_OPT_OUT = "opt* out|objects?|(turn*|switch*) ..3 off|disabl*|withdraws?|(tells?|asks?|instructs?) ..3 (not|stop|otherwise)"
_PEOPLE = "staff|personnel|employees|instructor|trainer|sessions?|courses?|classroom|on site|onsite|workshops?|awareness"


def _read(statement: Statement) -> Iterator[Finding]:
    act = _act(statement)
    if act is None or (statement.only_of("customer", "provider") and statement.actor and not statement.has(
        "grants?|consents?|authoriz*|permits?|allows?|agrees?|licenses|gives?|opt* in|prohibits|forbids|withholds"
    )):
        return
    if statement.has("competing|competitive|already (been )?trained|previously trained"):
        return
    yield from _judge(statement, act)


def _act(statement: Statement) -> Hit | None:
    """The words for training on the customer's data, or for doing "so"."""
    hits = [hit for hit in statement.find_all(_TRAIN) if hit.part != "aside"]
    if hits and (not statement.has(_PEOPLE) or statement.has(_MODEL) and not statement.has("instructor|trainer")):
        if _customer_data(statement):
            return next((hit for hit in hits if hit.part == "main"), hits[0])
        if statement.has(_STATISTICS) or statement.has("(that|such|those|these) (data|information)") and _after_statistics(statement):
            return None
        if statement.has(_MODEL) or statement.has("it|them|such|that") or statement.previous:
            return hits[0] if statement.passage.has(_DATA) and statement.has("may|not|no|never|prohibited|permitted|only|requires?") else None
    earlier = statement.previous
    if earlier is None or not any(s.has(_TRAIN) for s in (earlier, *earlier.antecedents())) or statement.has(_STATISTICS):
        return None
    if statement.has("(that|such|this) (right|use|purpose|permission|license|prohibition|restriction|ban)|(do|does|doing) so|foregoing") or (
        statement.overrides and statement.has(f"may (use|process)|{_CONSENT}|{_STRIPPED}")
    ):
        return statement.verb if not _after_statistics(statement) else None
    return None


def _after_statistics(statement: Statement) -> bool:
    earlier = statement.previous
    return earlier is not None and earlier.has(_STATISTICS) and not _customer_data(earlier)


def _customer_data(statement: Statement) -> bool:
    return any(
        not hit.has(_STATISTICS)
        and not hit.preceded_by("usage|telemetry|performance|operational|system|diagnostic|technical|log|own|synthetic|available")
        and not hit.preceded_by("except( any)?|(not|never) (include|contain)s?( any)?|(contains?|includes?|containing) no|(that|such)")
        for hit in statement.find_all(_DATA)
    ) or (statement.has("(that|such) (data|content)") and not _after_statistics(statement))


def _judge(statement: Statement, act: Hit) -> Iterator[Finding]:
    denied = act.negated if act.part in ("main", "relative") else statement.negated
    if (share := statement.find("PERCENT")) and share.value == "0%":
        denied = True
    elif statement.has("(prohibition|restriction|ban|foregoing) ..4 not (apply|extend|cover)|no (consent|approval|permission) ..5 (needed|required)"):
        denied = False
    elif statement.has("(is|are|be|remains?) (\\w+ )?(suspended|off limits|banned|excluded from|disabled|off by default)|ban on|exclude|keep ..4 out of"):
        denied = not statement.negated or statement.has("suspended")
    consent = next((hit for hit in statement.find_all(_CONSENT) if _is_condition(hit, denied)), None)
    stripped = next((hit for hit in statement.find_all(_STRIPPED) if _is_limit(hit, denied)), None)
    rank = 0
    if consent and stripped and not denied:
        value = "consent_only"
    elif stripped:
        value, rank = "deidentified_only", 1
    elif consent:
        value, rank = "consent_only", 1
    elif denied:
        if statement.has("thirdparty|subprocessors?|subcontractors?") and not statement.has("PARTY (or|nor)|(or|nor) (\\w+ ){0,2}(permit|allow|let|authorize)|itself|its|own") and statement.previous:
            return
        if statement.has(_OPT_OUT) or statement.has("suspended") and statement.following:
            return
        value = "prohibited"
        if statement.has("(identifiable|raw|identified|identifying) (\\w+ )?(form|data|content|PARTY)") and not statement.has(_STRIPPED):
            rank = -1
    elif statement.has("may|can|will|shall|uses?|grants?|consents?|authoriz*|permit*|allow*|trains?|nothing|includes?|agrees?|licenses|right|free|not apply"):
        value = "permitted"
    else:
        return
    flat = rank == 1 and (statement.overrides or not _only_qualifies(statement))
    yield Finding("training", value, statement.whole, 0 if flat else rank)


def _only_qualifies(statement: Statement) -> bool:
    """Whether a limit follows a bare statement in the same sentence, and so refines it."""
    return statement.previous is not None and statement.previous.sentence == statement.sentence


def _is_condition(consent: Hit, denied: bool) -> bool:
    statement = consent.statement
    if consent.preceded_by("(whether|regardless|even with|with or without|not) ..5") and not consent.preceded_by("(unless|without|until|except) ..6") or consent.preceded_by("(even|with or without) ..5"):
        return False
    if denied:
        return bool(consent.preceded_by("(without|unless|until|except|absent|before|only|if) ..12"))
    if consent.preceded_by("(without|no|nor|unless|until) ..7") or consent.followed_by("..5 (not|never) (be )?(required|needed)"):
        return False
    if consent.part == "main" and statement.by("customer") and consent.preceded_by("PARTY( \\w+ly)?( gives| grants)?( its)?") and not consent.preceded_by("(if|where|once|after|when) ..4"):
        return False
    return bool(consent.preceded_by("(only|solely|if|provided|with|upon|on|after|once|where|when|subject to|requires?|obtain*|needs?|conditional|conditioned|get|gets) ..9") or consent.followed_by("..4 (required|needed|basis|only)"))


def _is_limit(stripped: Hit, denied: bool) -> bool:
    if stripped.preceded_by("(whether|including|even|regardless|or not) ..8") or stripped.preceded_by("(identifiable|identified|raw|original) (form )?(,|or|and)( in)?"):
        return False
    if stripped.followed_by(f"..3 ({_STATISTICS}|or (not|otherwise|identifiable))"):
        return False
    if denied:
        return bool(stripped.preceded_by("(unless|except|until|without first|before|only) ..12")) or stripped.has("not")
    return not stripped.preceded_by("(without|no|not) ..4")


TOPIC = Topic(
    name="data_training",
    roles=("customer", "provider"),
    terms={
        "training": TermSpec(
            "choice", ("prohibited", "consent_only", "deidentified_only", "permitted"), "provider"
        ),
    },
    cues=("train", "retrain", "fine tun", "finetun", "model", "machine learning", "algorithm", "ai ", "artificial"),
    needs=f"{_MODEL}|fine tun*|train* (on|sets?|data*|corpus|purposes)|(for|to) train*",
    rules=(_read,),
)
