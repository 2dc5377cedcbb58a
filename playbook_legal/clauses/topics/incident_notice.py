"""How soon the provider must first report a security incident, and from when."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, Hit, Statement, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns
from playbook_legal.text.quantities import UNCLEAR

_INCIDENT = (
    "(?<!safety )(?<!workplace )(?<!environmental )(?<!traffic )incidents?"
    "|(security|data|privacy|information|cyber|cybersecurity|phi|system|network"
    "|confidentiality) (breach*|events?|compromises?|leaks?|loss|intrusions?|violations?"
    "|failures?|issues?|problems?|spill*)|cyber ?attacks?|intru(sions?|ders?)|attackers?"
    "|(breach*|compromise|loss|theft|leak|exposure) (of|affecting|involving|to) ..4 (security"
    "|data|systems?|information|phi|records|network|safeguards)"
    "|(unauthorized|unlawful) ..3 (access|disclosure|acquisition|use|party|person)"
    "|(misuse|misappropriation) ..5 (confidential|proprietary|personal) (information|data)"
    "|breach (notif*|notice|report*)|hack*|(got|gets?|gotten|broke|broken|breaks?) into|break in"
    "|(stolen|leaked|exposed|compromised) ..3 (data|information)"
    "|access* ..4 without (permission|authoriz*)"
    "|(data|information|systems?|records) ..4 (lost|accessed|compromised|breached|exposed|stolen"
    "|leaked)|ransomware|(aware|learn*|discover*|detect*|confirm*|suspect*|determin*"
    "|notice of) ..2 (breach|compromise)(?! of (this |any )?(agreement|ip|section|warranty"
    "|covenant|representation))|breach ..2 (discovered|detected|confirmed|occurs)"
    "|(report|reporting|(notify|inform|tell|alert) PARTY (of|about|to)) (any |each "
    "|every )?breach(es)?(?! of)"
)
_NOTIFY = (
    "notif*|notices?|inform|informs|informed|informing|tell*|told"
    "|alert(s|ed)? (PARTY|OTHER|of|to|is)|alerted|alerting|report|reports|reported|reporting"
    "|advis*|(write|writes|disclos*) ..4 to PARTY|disclosed?|contact* PARTY|let PARTY know"
    "|(email|e mail|telephone|phone|call|warn|message|brief|ring|page|text|ping)s? PARTY"
    "|communicat*|ma(ke|de) (PARTY )?aware|hear (from|of|about)|word|to PARTY 's attention"
    "|escalate|(give|send|furnish|provide)s? ..5 (particulars|details|information|account)"
    "|reach out|get in touch|flag|withhold|keep ..4 from PARTY|silent"
)
_LATER = (
    "updates?|updated|write up|supplement*|root cause|rca|post mortem|postmortem|remediat*"
    "|contain|contained|restor*|retain*|written account"
    "|(final|full|forensic|detailed|follow up|further|investigation|closing|complete|summary"
    "|status|subsequent|second|closure|post incident|lessons learned) (\\w+ )?(report|account"
    "|analysis|summary|review)|analysis|resolve|patch*"
    "|(follow up|further|subsequent|second|supplemental) (written )?noti*|reimburs*|triage"
    "|respond|test|(notif*|report*|inform*|notices?|tell) ..3 (regulators?|authorit*|individuals"
    "|subjects|commissioner|insurers?|enforcement|consumers|patients)|cure|terminate|audit"
    "|monitoring|preserve|pay|(shall|will|must|and|to) (\\w+ )?(investigate|complete|begin"
    "|commence|conclude|mitigate|fix|meet|isolate|rotate)|confirm* (it |that notice )?in writing"
    "|written confirmation|follow(ed)? (up|by|with)|changes|outages?|maintenance|subpoenas?"
    "|vulnerabilit*|new subprocessors?|unsuccessful"
)
_WRITTEN_REPORT = "(written|incident|deliver|provide|submit|furnish|send|prepare|issue) ..2 report"
_FIRST = "(?<!supplement )(initial|first|preliminary) (\\w+ )?(notice|notification|report|alert)"
_TRIGGERS = {
    "discovery": (
        "aware*|discover*|detect*|learn*|suspect*|suspicion|(?<!let PARTY )knows?|knew|knowledge"
        "|known|knowing|f(inds?|ound|inding) (out|it|one)(?! ..4 material)|belief"
        "|identif(y|ies|ying|ied|ication)|(reason|grounds) to believe|believes"
        "|notices? (it|that|any|one)|noticing|spot*"
        "|com(e|es|ing) to ..2 (attention|knowledge|light)|realiz*|first (sign|indication)"
        "|alerted to|wind of"
    ),
    "confirmation": (
        "confirm*(?! (it |that notice )?(in writing|by (email|letter|mail)))|verif*|determin*"
        "|conclu*|establish*|validat*|substantiat*|ascertain*"
        "|(complet*|finish*|clos*|end|wrap*) ..4 (investigat*|review|inquiry|assessment|looking)"
        "|satisfied|(investigation|review) ..3 (complete*|finished|close*|ends|ended|over)"
        "|(finds?|finding|found|decid*|deems?|classif*) ..6 (material|reportable)|sure"
        "|certain (that|it|of)|kn(ow|ows) for (sure|certain)"
    ),
    "occurrence": (
        "occurrence|occurs|occurring|occurred|happen*|(takes?|taking|took) place|began"
        "|(incident|breach|it) (first )?(begins|starts)|(start|beginning|onset) of"
    ),
}
_DISOWNED = (
    "(whether|regardless|except|not (from|on|when|upon|after)|without waiting"
    "|not wait (for|until)) ..6|(suspected|actual|confirmed) or( \\w+ly)?"
)
_UNTIMED = (
    "promptly|prompt|immediately|without ..2 delay|as (soon|quickly|promptly|fast) as"
    "|reasonabl[ey] (\\w+ )?(time|period|timeframe|prompt*)|timely|in (due course|good time)"
    "|(unreasonably|unduly) delay|expedi*|quickly|earliest"
)
_NO_DEADLINE = (
    "(no|not|without) ..6 (fixed|specific|set|particular|specified|firm|hard|stated"
    "|defined) ..2 (time*|deadline|period|number|hours|days)|no (deadline|time limit)"
    "|(at|in) (such )?time ..3 (choos*|considers|sees)"
    "|when* (it|PARTY) ..2 (sees fit|chooses|considers|deems)"
    "|(only|merely|nonbinding) (goal|target|aim)|(target|goal|aim) only"
)
_CLOCK = (
    "clock|(period|time|deadline|DURATION|window|hours|days) ..6 (runs?|starts?|begins?"
    "|commences?|measured|counted)|(deemed|treated as|not|considered) ..3 (aware|discovered)"
    "|(awareness|discovery|aware) ..3 means"
)
_CONTACTS = "deadline|has DURATION|(from|to) PARTY|PARTY (shall|will|must) \\w+ PARTY"
_NOT_A_DEADLINE = (
    "(own|for|for atleast|once|older than|(and|costs?) of|last(s|ing)( (more|longer) than| over"
    "| atleast)?) #(?<!runs for #)|# (of|after|from|following) (that|such|its|initial"
    "|first) ..1 (notice|notification|report)|\\(( [^ )]+){6,20} #"
    f"|(?<=^ )PARTY may (, [^,]+ , )?(\\w+ to )?({_NOTIFY})( (?!shall|will|must"
    "|but)\\S+){0,12} within #"
)
_ANOTHER_NOTICE = (
    "cure|cured|uncured|rectify|renew*|force majeure|material(ly)? breach*|breaching party"
    "|breach of this agreement|may terminate"
)
_CORE = (
    f"({_INCIDENT}) ..50 (notif*|notice|report|inform|tell|alert|advise)"
    f"|(notif*|notice|report|inform|tell|alert|advise) ..30 ({_INCIDENT})"
)
_STRAYS = (
    "unauthorized (or \\w+ )?use of ..9 (marks|trademarks?|technology|software|products?"
    "|service)(?! ..12 (data|information))|notifies ..4 of such claim"
    "|(may|shall) (be )?terminated? ..20 notice|infringement ..6 (dilution|marks|trademarks?)"
)


def _is_on_notice(statement: Statement) -> bool:
    on_point = statement.about(_INCIDENT) or statement.overrides
    return on_point or statement.has(f"{_NOTIFY}|{_CLOCK}|deadline")


def _first_notice(deadlines: list[Finding]) -> Iterator[Finding]:
    """Of a list of timed duties, the one that names the incident; and the event that starts it."""
    statement = deadlines[0].hit.statement
    on_point = statement.about(_INCIDENT) or statement.overrides
    limits = statement.opens_with("in any (case|event)") and statement.after(_NOTIFY)
    if not (limits or statement.has(_NOTIFY) or (on_point and statement.has(_CONTACTS))):
        return
    incident, rivals = statement.find(_INCIDENT), statement.has("or ..3 DURATION")
    while incident and not rivals and len(deadlines) > 1:
        first, second = deadlines[0].hit, deadlines[1].hit
        if not Hit(statement, first.end, max(first.end, min(incident.first, second.first))).has(
            "and|,"
        ):
            break
        deadlines = deadlines[1:]
    rank = statement.has(_FIRST) - (not on_point) - statement.has(_WRITTEN_REPORT)
    yield replace(deadlines[0], rank=rank)
    yield from (replace(d, rank=rank) for d in deadlines[1:] if d.hit.preceded_by("or ..3"))
    yield from _trigger(statement, deadlines[0].hit, rank)


def _clock(statement: Statement) -> Iterator[Finding]:
    """A statement that says when the time starts to run outranks what the duty implies."""
    defines = statement.has(_CLOCK) and (
        statement.overrides or not statement.has("within DURATION")
    )
    if defines and (not statement.negated or statement.has("until|unless|before")):
        yield from _trigger(statement, None, 1)


def _untimed(statement: Statement) -> Iterator[Finding]:
    """Notice that is owed with no figure, which any figure elsewhere outranks."""
    rank = 0 if statement.overrides else -3
    if (hit := statement.find(_NO_DEADLINE)) and statement.about(f"{_NOTIFY}|deadline"):
        yield Finding("deadline", "none", hit, 0 if statement.overrides else -2)
    if not statement.has(_NOTIFY):
        if statement.about(_INCIDENT) and not statement.negated and not statement.has(_LATER):
            yield from _trigger(statement, None, rank and -4)
    elif (hit := statement.find(_UNTIMED)) and _is_notice(hit):
        if statement.negated == hit.has("(unreasonably|unduly) delay"):
            replaces = statement.has("only|sole|instead|merely|need")
            yield Finding("deadline", "none", hit, rank if replaces else -3, inferred=True)
            yield from _trigger(statement, hit, rank)
    elif (act := statement.find_main(_NOTIFY)) and _is_notice(act) and statement.about(_INCIDENT):
        if not statement.negated or statement.has("unless|until|before|withhold"):
            yield from _trigger(statement, act, rank)
        owed = statement.by("provider") and not statement.negated and statement.has("<must>|agrees")
        if owed and all(v.endswith("months") for v in statement.passage.figures("DURATION")):
            yield Finding("deadline", "none", act, -4, inferred=True)


def _is_notice(hit: Hit) -> bool:
    return hit.stands_in(_LEADS_TO_NOTICE) or concerns(
        hit, f"{_FIRST}|{_NOTIFY}", _LATER, default=True
    )


def _trigger(statement: Statement, anchor: Hit | None, rank: int) -> Iterator[Finding]:
    """The event named first after the deadline or, failing that, last before it."""
    events = sorted(
        (
            (hit, value)
            for value, pattern in _TRIGGERS.items()
            for hit in statement.find_all(pattern)
            if _starts_clock(hit, value)
        ),
        key=lambda event: (event[0].first, -event[0].end),
    )
    at = anchor.end if anchor else len(statement.tokens)
    timed = anchor is None or anchor.figure is not None
    reach = range(at, at + 20 if timed else len(statement.tokens))
    after = [e for e in events if e[0].first in reach and not e[0].preceded_by(f"({_LATER}) ..6")]
    before = [event for event in events if event[0].first < at]
    since = anchor and anchor.followed_by(f"(of|after|from|following) ..3 ({_INCIDENT}|breach)")
    if after or before:
        hit, value = after[0] if after else before[-1]
        confirmed = hit.followed_by("..6 (and|then) ..2 (confirm*|verif*)|for (sure|certain)")
        yield Finding("trigger", "confirmation" if confirmed else value, hit, rank)
    elif since:
        yield Finding("trigger", "occurrence", since, rank - 1)
    elif not timed and (event := statement.find(f"(suspected|in event of) ..5 ({_INCIDENT})")):
        value = "discovery" if statement.has("suspected") else "occurrence"
        yield Finding("trigger", value, event, rank - 1, inferred=True)


def _starts_clock(hit: Hit, value: str) -> bool:
    if hit.preceded_by(_DISOWNED) or hit.followed_by("or (\\w+ly )?(suspected|confirmed)"):
        return False
    if hit.has("known") and hit.preceded_by("then|extent|as|is|if"):
        return False
    return value != "occurrence" or not hit.preceded_by("(that|believe|if|whether|what) ..7")


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """A trigger means nothing without a settled deadline."""
    return found if "deadline" in found and found["deadline"].value != UNCLEAR else {}


_LEADS_TO_NOTICE = f"#(?! (, )?(and|or|then) )(?! ..3 ({_LATER})) ..2 ({_NOTIFY})"
_DEADLINE = FigureTerm(
    "deadline",
    "duration",
    f"{_FIRST}|{_NOTIFY}",
    f"({_LATER})( initial \\w+)?",
    needs=_is_on_notice,
    never=(
        (_ANOTHER_NOTICE, "incidents?|security|data|information|phi|cyber*|unauthorized"),
        ("liab*|limits?|caps?|fees|indemn*", _NOTIFY),
    ),
    not_by="customer",
    ignores=_NOT_A_DEADLINE,
    counts=f"{_LEADS_TO_NOTICE}|DURATION and PARTY within #|(?<=^ )in any (case|event) within #",
    assumed=True,
    combine=_first_notice,
    otherwise=(_untimed,),
)
TOPIC = Topic(
    name="incident_notice",
    roles=("customer", "provider"),
    terms={
        "deadline": TermSpec("duration", (FIGURE, "none"), "provider"),
        "trigger": TermSpec("choice", ("occurrence", "discovery", "confirmation"), "provider"),
    },
    cues=tuple(
        """incident breach security unauthorized unlawful compromis cyber hack intru leak
        ransom access into stolen exposed attacker loss lost theft""".split()
    ),
    needs=_INCIDENT,
    core=_CORE,
    strays=_STRAYS,
    rules=(_DEADLINE, _clock),
    conclude=_conclude,
    asides=f"{_LATER}|details|phases|information|enforcement|admission|privileg*|costs?|cooperat*",
    withdrawn={"deadline": "none"},
    at_will={"deadline": "none"},
    silence={"deadline": "none"},
    about=(
        "incident | breach noti* | noti* breach | report* breach | security breach"
        " | data breach noti* | security event | noti* hours | noti* window | noti* deadline"
        " | reporting deadline"
    ),
    says={
        "none": [
            "undue delay | promptly | reasonable time | practicable | open ended | indefinite*"
            " | vague",
            "!deadline | fixed | time limit | timeframe | time frame | clock | hours | period",
        ],
        "discovery": ["discover* | aware* | suspect* | suspicion | detect* | learn* | knowledge"],
        "confirmation": ["confirm* | investigat* | determin* | verif* | conclude* | validat*"],
        "occurrence": ["occur* | happen*"],
    },
)
