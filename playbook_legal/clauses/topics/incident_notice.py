"""How soon the provider must first report a security incident, and from when."""

from collections.abc import Iterator
from itertools import pairwise

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.grammar.disclaimers import is_hoped_for
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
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
_RECEIVES = (
    "be (\\w+ )?(notified|informed|told|alerted|given|advised|left|kept)|receive|hear|learn|get"
    "|entitled|may notice"
)
_CONTACTS = "deadline|has DURATION|(from|to) PARTY|PARTY (shall|will|must) \\w+ PARTY"
_NO_DUTY = f"(need not|not|never) (\\w+ )?({_NOTIFY}) ..3 (any|every) ..2 ({_INCIDENT})(?= $)"
_AFTER_DUTY = f"({_LATER}) ..6"
_MERELY_MAY = (
    f"may (, [^,]+ , )?(\\w+ to )?({_NOTIFY})( (?!shall|will|must|but)\\S+){{0,12}} within"
)
_ANOTHER_NOTICE = (
    "cure|cured|uncured|rectify|renew*|force majeure|material(ly)? breach*|breaching party"
    "|breach of this agreement"
)
_OF_DATA = "incidents?|security|data|information|phi|cyber*|unauthorized"
_NOT_A_DEADLINE = (
    "further|every|each|for|for atleast|last|past|preceding|once|older than|(and|costs?) of"
    "|last(s|ing)( (more|longer) than| over| atleast)?"
)
_CORE = (
    f"({_INCIDENT}) ..50 (notif*|notice|report|inform|tell|alert|advise)"
    f"|(notif*|notice|report|inform|tell|alert|advise) ..30 ({_INCIDENT})"
)
_STRAYS = (
    "unauthorized (or \\w+ )?use of ..9 (marks|trademarks?|technology|software|products?"
    "|service)(?! ..12 (data|information))"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.has(_ANOTHER_NOTICE) and not statement.has(_OF_DATA):
        return
    if statement.has("liab*|limits?|caps?|fees|indemn*") and not statement.has(_NOTIFY):
        return
    if (
        statement.actor
        and statement.only_of("customer", "provider")
        and not statement.has(_RECEIVES)
    ):
        return
    on_point = statement.about(_INCIDENT) or statement.overrides
    notifies = statement.has(_NOTIFY) or (on_point and statement.has(_CONTACTS))
    deadlines = [hit for hit in statement.find_all("DURATION") if notifies and _is_deadline(hit)]
    if len(deadlines) > 1:
        deadlines = _from_the_incident_on(deadlines)
    if statement.has(_CLOCK) and (statement.overrides or not deadlines):
        if not statement.negated or statement.has("until|unless|before"):
            yield from _trigger(statement, None, 1)
        yield from (
            Finding("deadline", hit.value, hit, 0 if statement.overrides else -1)
            for hit in deadlines[:1]
        )
    elif deadlines:
        rank = statement.has(_FIRST) - (not on_point) - statement.has(_WRITTEN_REPORT)
        rivals = [hit for hit in deadlines[1:] if hit.preceded_by("or ..3")]
        yield from (Finding("deadline", hit.value, hit, rank) for hit in (deadlines[0], *rivals))
        yield from _trigger(statement, deadlines[0], rank)
    elif notifies:
        yield from _untimed(statement)
    elif on_point and not statement.negated and not statement.has(_LATER):
        yield from _trigger(statement, None, 0 if statement.overrides else -4)
    if (
        not deadlines
        and (hit := statement.find(_NO_DEADLINE))
        and statement.about(f"{_NOTIFY}|deadline")
    ):
        yield Finding("deadline", "none", hit, 0 if statement.overrides else -2)


def _from_the_incident_on(deadlines: list[Hit]) -> list[Hit]:
    """In a list of timed duties, skip those that come before the one that names the incident."""
    statement = deadlines[0].statement
    incident = statement.find(_INCIDENT)
    if incident is None:
        return deadlines
    for at, (hit, following) in enumerate(pairwise(deadlines)):
        between = Hit(statement, hit.end, max(hit.end, min(incident.first, following.first)))
        if not between.has("and|,") or statement.has("or ..3 DURATION"):
            return deadlines[at:]
    return deadlines[-1:]


def _untimed(statement: Statement) -> Iterator[Finding]:
    """Notice that is owed with no figure, which any figure elsewhere outranks."""
    rank = 0 if statement.overrides else -3
    if (hit := statement.find(_UNTIMED)) and _is_notice(hit):
        if statement.negated == hit.has("(unreasonably|unduly) delay"):
            replaces = statement.has("only|sole|instead|merely|need")
            yield Finding("deadline", "none", hit, rank if replaces else -3, inferred=True)
            yield from _trigger(statement, hit, rank)
    elif (act := statement.find_main(_NOTIFY)) and _is_notice(act) and statement.about(_INCIDENT):
        if statement.has(_NO_DUTY):
            yield Finding("deadline", "never", act)  # no value of the term, but it contradicts one
        if not statement.negated or statement.has("unless|until|before|withhold"):
            yield from _trigger(statement, act, rank)
        owed = (
            statement.by("provider")
            and not statement.negated
            and statement.has("shall|will|must|agrees")
        )
        if owed and all(v.endswith("months") for v in statement.passage.figures("DURATION")):
            yield Finding("deadline", "none", act, -4, inferred=True)


def _is_notice(hit: Hit) -> bool:
    next_duty = hit.text == "DURATION" and hit.followed_by("(, )?(and|or|then)|,(?! \\w+ing)")
    leads = hit.followed_by(f"..2 ({_NOTIFY})") and not (next_duty and hit.preceded_by(_AFTER_DUTY))
    if leads and not hit.followed_by(f"..3 ({_LATER})"):
        return True
    return (
        hit.nearest({"later": f"({_LATER})( initial \\w+)?", "notice": f"{_FIRST}|{_NOTIFY}"})
        != "later"
    )


def _is_deadline(hit: Hit) -> bool:
    if hit.followed_by(
        "(of|after|from|following) (that|such|its|initial|first) (\\w+ )?(notice|notification"
        "|report)"
    ):
        return False
    if hit.part == "aside" and not hit.preceded_by("\\( ..5"):
        return False
    if hit.preceded_by(f"(clock|period|time) (for|to) ({_NOTIFY}) ..6 (runs|lasts) for"):
        return True
    if hit.preceded_by(_NOT_A_DEADLINE) or is_hoped_for(hit):
        return False
    if hit.preceded_by(_MERELY_MAY) and not (hit.negated or hit.statement.overrides):
        return False
    return _is_notice(hit)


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
    asides=f"{_LATER}|details|phases|information|enforcement|admission|privileg*|costs?|cooperat*",
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    conclude=_conclude,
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
