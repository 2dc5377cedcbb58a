"""How soon the provider must first report a security incident, and from when."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic

_INCIDENT = (
    "incidents?|(security|data|privacy|information|cyber|cybersecurity|phi|system|network) (breach*"
    "|events?|compromises?|leaks?|loss|intrusions?|violations?|failures?)|cyber ?attacks?|intrusions?"
    "|(breach*|compromise|loss|theft|leak|exposure) (of|affecting|involving|to) ..4 (security|data|systems?"
    "|information|phi|records|network)|(unauthorized|unlawful) ..3 (access|disclosure|acquisition|use)"
    "|breach (notif*|notice|report*)|hack*|access* ..4 without (permission|authoriz*)|(data|information|systems?|records) ..4 (compromised|breached"
    "|exposed|stolen|leaked)|ransomware|(aware|learn*|discover*|detect*|confirm*) ..2 breach(?! of (this )?agreement)"
)
_NOTIFY = (
    "notif*|notices?|inform|informs|informed|informing|tell*|told|alert(s|ed)? (PARTY|OTHER)|alerted"
    "|alerting|report|reports|reported|reporting|advis*|(write|writes|disclose*) ..4 to PARTY|contact* PARTY"
    "|let PARTY know|(email|e mail|telephone|phone|call|warn|apprise)s? PARTY|aware by|communicat*"
    "|make PARTY aware|hear from|word|to PARTY 's attention|escalate"
)
_LATER = (
    "updates?|updated|supplement*|root cause|post mortem|postmortem|remediat*|contain|restor*|retain*"
    "|(final|full|forensic|detailed|written|follow up|further|incident|investigation|closing|complete"
    "|summary|status|subsequent|second|closure) (\\w+ )?(report|account|analysis|summary)|resolve|patch*"
    "|(follow up|further|subsequent|second|supplemental) (written )?noti*|reimburs*|triage|respond|test"
    "|(notif*|report*|inform*|notices?|tell) ..3 (regulators?|authorit*|individuals|subjects|commissioner"
    "|insurers?|enforcement|consumers|patients)|cure|terminate|audit|monitoring|preserve|keep|pay"
    "|(shall|will|must|and|to) (\\w+ )?(investigate|complete|begin|commence|conclude|mitigate|fix|meet)"
    "|confirm* (it |that notice )?in writing|written confirmation|follow(ed)? (up|by|with)"
)
_FIRST = "(initial|first|preliminary) (\\w+ )?(notice|notification|report|alert)"
_TRIGGERS = {
    "discovery": "aware*|discover*|detect*|learn*|suspect*|suspicion|knows?|knowledge|known|finds? out"
    "|finding out|identif(y|ies|ying|ied|ication)|(reason|grounds) to believe|believes|notices (it|that|any)"
    "|noticing|spot*|comes? to ..2 attention|first (sign|indication)",
    "confirmation": "confirm*(?! in writing)|verif*|determin*|conclu*|establish*|validat*|substantiat*"
    "|(complet*|finish*|clos*|end) ..4 (investigat*|review|inquiry|assessment)|satisfied"
    "|investigation ..3 (complete*|finished|closed|ends|ended)|(finds?|finding|decid*|deems?) ..6 material",
    "occurrence": "occurrence|occurs|occurring|occurred|happen*|(takes?|taking|took) place|began|begins|onset",
}
_UNTIMED = (
    "promptly|prompt|immediately|without ..2 delay|as (soon|quickly|promptly) as|reasonable (time|period)"
    "|timely|in due course|unreasonably delay|expedi*|right away|forthwith|straight away"
)
_NO_DEADLINE = (
    "(no|not|without) ..6 (fixed|specific|set|particular|specified|firm|hard|stated|defined) ..2"
    " (time*|deadline|period|number)|no (deadline|time limit)|(at|in) time ..3 (choos*|considers|sees)"
    "|when* (it|PARTY) ..2 (sees fit|chooses|considers|deems)|(only|merely|nonbinding) (goal|target|aim)"
)
_CLOCK = "clock|(period|time|deadline|DURATION|window|hours) ..6 (runs?|starts?|begins?|commences?|measured|counted)"


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.only_of("customer", "provider") and statement.actor and not statement.has(
        "be (\\w+ )?(notified|informed|told|alerted|given|advised)|receive|hear|entitled|may notice"
    ):
        return
    notifies = statement.has(_NOTIFY) and (statement.about(_INCIDENT) or statement.has("it|them|one|breach|noti(ce|fication)"))
    deadlines = [hit for hit in statement.find_all("DURATION") if notifies and _is_deadline(hit)]
    rank = statement.has(_FIRST) - (not statement.about(_INCIDENT) and not statement.overrides)
    if statement.overrides and statement.has(_CLOCK):
        yield from (Finding("deadline", hit.value, hit) for hit in deadlines[:1])
        yield from _trigger(statement, statement.whole, 0)
    elif deadlines:
        deadline = deadlines[0]
        rivals = [hit for hit in deadlines[1:] if hit.preceded_by("or ..3")]
        for hit in (deadline, *rivals):
            yield Finding("deadline", hit.value, hit, rank)
        yield from _trigger(statement, deadline, rank)
    elif notifies and (untimed := statement.find(_UNTIMED)) and _is_notice(untimed):
        if not statement.negated or untimed.has("delay"):
            yield Finding("deadline", "none", untimed, 0 if statement.overrides and statement.has("only|sole") else -2)
            yield from _trigger(statement, untimed, 0 if statement.overrides else -2)
    elif statement.has(_CLOCK) or (statement.overrides and statement.has("aware*|discover*")):
        yield from _trigger(statement, statement.whole, 0)
    elif notifies and statement.about(_INCIDENT) and (act := statement.find_main(_NOTIFY)) and _is_notice(act):
        if not statement.negated or statement.has("unless|until|before"):
            yield from _trigger(statement, act, 0 if statement.overrides else -2)
            if statement.by("provider") and not statement.negated and not statement.passage.has("DURATION") and statement.has("shall|will|must"):
                yield Finding("deadline", "none", act, -3)
    if (hit := statement.find(_NO_DEADLINE)) and not deadlines and statement.about(f"{_NOTIFY}|deadline"):
        yield Finding("deadline", "none", hit, 0 if statement.overrides else -1)


def _is_notice(hit: Hit) -> bool:
    if hit.followed_by(f"(\\S+ ){{0,2}}({_NOTIFY})") and not hit.followed_by(f"..2 {_LATER}"):
        return True
    return hit.nearest({"later": _LATER, "notice": f"{_FIRST}|{_NOTIFY}"}) != "later"


def _is_deadline(hit: Hit) -> bool:
    if hit.part == "aside" and not hit.preceded_by("\\( ..5"):
        return False
    if hit.preceded_by("every|each|for|for atleast|last|past|preceding|once|older than"):
        return False
    if hit.statement.negated and hit.part == "main" and not hit.statement.has(
        "than|until|beyond|exceed*|delay*|unless|later|longer|past|except"
    ):
        return False
    return _is_notice(hit)


def _trigger(statement: Statement, anchor: Hit, rank: int) -> Iterator[Finding]:
    """The event named first after the deadline or, failing that, last before it."""
    hits = [
        (hit, value)
        for value, pattern in _TRIGGERS.items()
        for hit in statement.find_all(pattern)
        if not hit.preceded_by("(whether|regardless|except|not from|not on|not when|without waiting) ..6")
        and not hit.preceded_by("(suspected|actual|confirmed) or|(actual|suspected) or \\w+ly")
        and not hit.followed_by("or (\\w+ly )?(suspected|confirmed)")
        and not (value == "occurrence" and hit.preceded_by("(that|believe|if|whether) ..7"))
    ]
    hits.sort(key=lambda pair: pair[0].first)
    after = [pair for pair in hits if anchor.end <= pair[0].first < anchor.end + 16]
    if after and any(after[0][0].preceded_by(f"({_LATER}) ..6") for _ in after[:1]):
        after = []
    before = [pair for pair in hits if pair[0].first < anchor.end]
    if anchor.first == 0 and anchor.end == len(statement.tokens):
        before = [pair for pair in before if not pair[0].has("begins")]
    if after or before:
        hit, value = after[0] if after else before[-1]
        if value == "discovery" and hit.followed_by("..4 (and|then) ..2 (confirm*|verif*)"):
            value = "confirmation"
        yield Finding("trigger", value, hit, rank)
    elif since := anchor.followed_by(f"(of|after|from|following) (any |such |date of |time of )?(\\w+ )?({_INCIDENT})"):
        yield Finding("trigger", "occurrence", since, rank - 1)


TOPIC = Topic(
    name="incident_notice",
    roles=("customer", "provider"),
    terms={
        "deadline": TermSpec("duration", (FIGURE, "none"), "provider"),
        "trigger": TermSpec("choice", ("occurrence", "discovery", "confirmation"), "provider"),
    },
    cues=("incident", "breach", "security", "unauthorized", "compromis", "cyber", "hack", "intrusion", "leak", "ransom"),
    needs=_INCIDENT,
    rules=(_read,),
    conclude=lambda found: found if "deadline" in found else {},
)
