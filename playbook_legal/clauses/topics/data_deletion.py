"""How soon after the contract ends the provider must delete the customer's data."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, continues, is_asserted, mentions

_DELETE = (
    "delet*|destroy*|destruction|eras*|purg*|wip(e|es|ed|ing)|expung*|dispos(e|es|al|ed)|remov*"
    "|get rid|sanitiz*|shred*|scrub*|overwrit*|unrecoverable|irretrievable|(is|are|be) gone"
)
_KEEP = "retain*|keeps?|kept|keeping|holds?(?! (PARTY )?harmless)|held|stored?|retention|remains?"
_DATA = "data|information|content|records|files|phi|pii|materials|recordings|uploads|stuff"
_END = (
    "terminat*|expir*|ends?|ended|ending|ceas*|cessation|clos(e|es|ed|ing|ure)|cancel*|leaves?"
    "|completion|conclu*|stops?|is over|offboard*|exit|lapses?"
)
_SIDE_DATA = (
    "(backups?|back ups?|archiv*|disaster recovery|logs?|tapes?|snapshots?|residual|billing"
    "|invoic*|accounting|aggregate*|anonymized|deidentified|usage|statistic*|metadata|telemetry)"
    f"( \\w+){{0,2}}?( ({_DATA}|copies))?( (of|containing|holding) ..3 ({_DATA}))?"
)
_OTHER_ACT = (
    "export*|download*|retriev*|available|access*|certif*|confirm*|notif*|migrat*|pay|refund"
    "|(?<!or )(?<!and )return(?! (or|and|,))"
)
_BY_LAW = "laws?|legal*|regulat*|statut*|litigation|court|tax"
_IN_TERM = "during ..2 term|data subjects?|upload(ed)?|collect(ion|ed)|creat(ion|ed)|inactiv*"
_VAGUE = (
    "promptly|reasonabl*|practicable|due course|eventually|timely|undue delay|polic(y|ies)"
    "|practices|schedules?|procedures|cycles?|ordinary course|some point|soon|in time|around to"
)
_NO_LIMIT = (
    "indefinite*|perpetu*|(no|without|not ..4) (\\w+ ){0,2}(limit|deadline|timetable"
    "|time ?frame|timeline|(fixed|set|particular|specific|specified) (time|period|date))"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.about(f"{_DELETE}|{_KEEP}"):
        return
    if statement.only_of("customer", "provider") and statement.actor:
        asks = statement.has("request*|requir*|ask*|instruct*|direct|elect*|agrees?|acknowledges?")
        if not asks:
            return
    ended = statement.passage.has(_END)
    if not statement.has(_END) and statement.has(_IN_TERM):
        return
    if not ended and statement.has("request*|ask*|instruct*|confidential"):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_deadline(hit)]
    for hit in periods:
        runs_on = hit.followed_by(
            "(after|of|from|following) ..4 ((that|such|this|export|retrieval|transition) "
            "(DURATION |\\w+ )?(period|window))"
        ) or (hit.followed_by("thereafter|after that") and _follows_a_period(statement))
        rank = -(not hit.statement.about(_DELETE) and not hit.negated and not statement.overrides)
        yield Finding("deadline", UNCLEAR if runs_on else hit.value, hit, rank)
    if not periods and (ended or statement.has(_NO_LIMIT)):
        yield from _no_deadline(statement)


def _follows_a_period(statement: Statement) -> bool:
    earlier = statement.previous
    return len(statement.find_all("DURATION")) > 1 or bool(earlier and earlier.has("DURATION"))


def _is_deadline(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by("(\\w+ ){0,2}(notice|before|prior)|(export|retrieval|transition|grace)"):
        return False
    if hit.preceded_by("every|atleast") or not statement.has(f"{_DELETE}|{_KEEP}|do so|take"):
        return False
    if statement.has(f"(not|never) (be )?({_DELETE})") and not statement.has("later|fail"):
        return False
    if mentions(statement, _BY_LAW) and statement.has(_KEEP) and not statement.has(_DELETE):
        return False
    if not statement.has(f"{_DATA}|{_SIDE_DATA}") and _follows_side_data(statement):
        return False
    if hit.followed_by("..8 (to|for) (\\w+ )?(export|download|retriev*)") and not statement.has(
        _DELETE
    ):
        return False
    acts = f"{_DELETE}|{_KEEP}|do so|take"
    return concerns(hit, acts, _OTHER_ACT) and concerns(hit, _DATA, _SIDE_DATA, default=True)


def _follows_side_data(statement: Statement) -> bool:
    earlier = statement.previous
    return earlier is not None and bool(mentions(earlier, _SIDE_DATA))


def _no_deadline(statement: Statement) -> Iterator[Finding]:
    if mentions(statement, f"{_SIDE_DATA}|certif*|one copy|single copy|confirm*"):
        return
    if statement.has(_BY_LAW) and not statement.has(_VAGUE) and mentions(statement, _BY_LAW):
        return
    deletes, keeps = statement.find_main(_DELETE), statement.find_main(_KEEP)
    if not continues(statement, f"{_DATA}|deletion"):
        return
    if keeps and not keeps.negated and statement.has(f"may|can|right|free|nothing|{_NO_LIMIT}"):
        if not statement.has(f"DURATION|only|solely|{_BY_LAW}|to extent"):
            yield Finding("deadline", "none", keeps)
    elif deletes and deletes.negated and statement.has("need|oblig*|requir*|duty|promis*|commit*"):
        if not statement.has("DURATION|until|before|to extent|that|which") or statement.has(
            _NO_LIMIT
        ):
            yield Finding("deadline", "none", deletes)
    elif hit := statement.find(_NO_LIMIT):
        yield Finding("deadline", "none", hit)
    elif deletes and is_asserted(deletes) and not deletes.negated:
        timed = statement.has("DURATION|immediately|same day") or _follows_a_period(statement)
        if not timed and statement.has(f"{_VAGUE}|may|shall|will|must"):
            yield Finding("deadline", "none", deletes, -2)


TOPIC = Topic(
    name="data_deletion",
    roles=("customer", "provider"),
    terms={"deadline": TermSpec("duration", (FIGURE, "none"), "provider")},
    cues=(
        *("delet", "destr", "eras", "purg", "wip", "expung", "dispos", "remov", "get rid"),
        *("sanitiz", "scrub", "retain", "retention", "keep", "kept", "hold", "gone"),
    ),
    needs=_DATA,
    rules=(_read,),
    withdrawn={"deadline": "none"},
)
