"""How soon after the contract ends the provider must delete the customer's data."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, follows, insertion, mentions
from playbook_legal.text.quantities import UNCLEAR

_DELETE = (
    "delet*|destroy*|destruction|eras*|purg*|wip(e|es|ed|ing)|expung*|dispos(e|es|al|ed)|remov*"
    "|get rid|sanitiz*|shred*|scrub*|overwrit*|unrecoverable|irretrievable|(is|are|be) gone"
    "|discard*|obliterat*|clears? out"
)
_KEEP = (
    "retain*|keeps?|kept|keeping|holds?(?! (PARTY )?harmless)|held|stored?|retention"
    "|(remains?|stays?|survives?) (in|on)(?! (full|force|effect))|hang on|possess*"
)
_DATA = (
    "data|information|content|records?|files|phi|pii|materials|recordings|uploads|stuff|photos"
    "|documents|messages|cop(y|ies)|everything|backups?"
)
_CUSTOMER_DATA = (
    "data|phi|pii|content|(personal|health|patient|student|account|stored|uploaded"
    "|PARTY( 's)?) (\\w+ )?(?<!confidential )(information|records|files|materials|stuff|photos"
    "|documents|messages)|recordings|uploads|everything PARTY"
)
_END = (
    "terminat*|expir*|ends?|ended|ending|ceas*|cessation|clos(e|es|ed|ing|ure)|cancel*|leaves?"
    "|leaving|completion|conclu*|stops?|is over|offboard*|exit|lapses?|part ways"
)
_SIDE_DATA = (
    "(backups?|back ups?|archiv*|disaster recovery|logs?|tapes?|snapshots?|residual|billing"
    "|invoic*|accounting|books and|financial|aggregate*|anonymized|deidentified|usage|statistic*"
    f"|metadata|telemetry)( \\w+){{0,2}}?( ({_DATA}))?( (of|containing|holding) ..3 ({_DATA}))?"
)
_MAIN_DATA = f"{_DATA.removesuffix('|backups?')}|production|live|active|primary"
_OTHER_ACT = (
    "export*|download*|retriev*|available|access*|(certif*|confirm*|proof|evidence"
    f"|attest*)( ..5 ({_DELETE}))?|notif*|migrat*|pay|refund|(?<!or )(?<!and )returns?(?! (or|and"
    "|,))"
)
_BY_LAW = "laws?|legal*|regulat*|statut*|litigation|court|tax"
_IN_TERM = (
    "during ..2 term|data subjects?|(after|of|from) ..3 (upload(ed)?|collect(ion|ed)"
    "|creat(ion|ed))|inactiv*"
)
_VAGUE = (
    "promptly|reasonabl*|practicable|due course|eventually|timely|undue delay|polic(y|ies)"
    "|practices|schedules?|procedures|cycles?|ordinary course|some point|soon|in time|around to"
    "|convenien*|discretion|choos*"
)
_NO_LIMIT = (
    "indefinite*|perpetu*|until PARTY (decides|chooses)|(keep|retain|store|hold"
    "|kept)\\w* ..5 (permanently|for good)|permanently (keep|retain)|(no|without|not ..4"
    "|nothing ..5) (\\w+ ){0,2}(limit|deadline|timetable|time ?frame|timeline"
    "|(fixed|set|particular|specific|specified|given|stated) (time|period|date))|deadline : none"
)
_CUSTOMER_ASKS = (
    "request*|requir*|ask*|instruct*|direct|elect*|agrees?|acknowledges?|waives?|no right"
)
_KEEPS_SAFE = (
    "secret|confidence|(keep|kept|hold) ..6 confidential(?! information)|secure(ly)?|accurate"
    "|audit|inspect*"
)
_REMOVES_OTHER_THING = (
    "(remov*|dispos*|destroy|delet*) ..1 (equipment|hardware|signs?|waste|goods|property"
    "|schedule|section|clause|exhibit|annex|paragraph|spam)"
)
_STRETCHES_AT_WILL = "may (extend|postpone|delay) ..4 (discretion|indefinitely)"
_COUNTS_AS_DELETION = "archiv* ..6 (counts? as|deemed|treated as|constitutes) (deletion|deleted)"
_AFTER_ANOTHER_PERIOD = (
    "(after|of|from|following) ..4 (that|such|this|export|retrieval|transition) (DURATION "
    "|\\w+ )?(period|window)"
)
_CORE = (
    "(delet*|destroy|destruction|eras*|purge) ..16 (data|phi|content|personal information)|(data"
    "|phi|content|personal information) ..16 (deleted|destroyed|erased|purged|delet(e|ion)"
    "|destroy)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    stretch = statement.overrides and statement.find(_STRETCHES_AT_WILL)
    if stretch and follows(statement, _DELETE, 1) and not statement.has(f"{_SIDE_DATA}|DURATION"):
        if "provider" in statement.actor and not statement.has("if"):
            yield Finding("deadline", "none", stretch)
        return
    if not statement.about(f"{_DELETE}|{_KEEP}"):
        return
    if diluted := statement.find(_COUNTS_AS_DELETION):
        yield Finding("deadline", UNCLEAR, diluted)
        return
    if statement.actor == {"customer"} and not statement.has(_CUSTOMER_ASKS):
        return
    if statement.has("restor*|recover|accidental*|(users?|PARTY) can delete"):
        return
    ended = statement.passage.has(_END)
    if not statement.has(_END) and statement.has(_IN_TERM):
        return
    if not ended and statement.has("request*|ask*|instruct*|confidential"):
        return
    if not statement.has(_DELETE) and statement.has(_KEEPS_SAFE):
        return
    if statement.has(_REMOVES_OTHER_THING):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_deadline(hit)]
    for hit in periods:
        # A time for which data may be kept gives way to a time by which they must go.
        kept = not statement.has(_DELETE) and not hit.negated and not statement.overrides
        if statement.has(f"unless PARTY ..4 ({_KEEP})") and not statement.has(_BY_LAW):
            yield Finding("deadline", "none", hit)  # a deadline that it may choose to miss
        elif ended or (not kept and statement.about(_CUSTOMER_DATA)):
            yield Finding("deadline", UNCLEAR if _runs_on(hit) else hit.value, hit, -kept)
    if not periods and (ended or statement.has(_NO_LIMIT) or statement.passage.has(_DELETE)):
        yield from _no_deadline(statement)


def _runs_on(hit: Hit) -> bool:
    """Whether the time starts only once another has run."""
    if hit.followed_by(_AFTER_ANOTHER_PERIOD):
        return True
    return bool(hit.followed_by("thereafter|after that|later")) and not hit.is_alone


def _is_deadline(hit: Hit) -> bool:
    statement = hit.statement
    acts = f"{_DELETE}|{_KEEP}|do so|take"
    if hit.followed_by("(\\w+ ){0,2}(notice|before|prior)|export|retrieval|transition|grace"):
        return False
    if hit.preceded_by("every|atleast") or not statement.has(acts):
        return False
    waits = statement.has(f"(?<!need )(not|never) (be )?({_DELETE})")
    if waits and not hit.preceded_by("later than|more than"):
        return False
    if not statement.has(_DELETE) and (
        mentions(statement, _BY_LAW)
        or statement.has("(to|for|can|may) (\\w+ )?(export|download|retriev*)|available")
    ):
        return False
    earlier = statement.previous
    if (
        not statement.has(_DATA)
        and earlier
        and mentions(earlier, _SIDE_DATA)
        and not statement.has("rest|deletion|else")
    ):
        return False
    return concerns(hit, acts, _OTHER_ACT) and concerns(
        hit, f"{_MAIN_DATA}|(?<=delete )it", _SIDE_DATA, default=True
    )


def _no_deadline(statement: Statement) -> Iterator[Finding]:
    side = mentions(statement, f"{_SIDE_DATA}|certif*|one copy|single copy|confirm*")
    if any(not hit.preceded_by(f"({_DELETE}) ..20 and( also)?") for hit in side):
        return
    if mentions(statement, _BY_LAW) and not statement.has(_VAGUE):
        return
    deletes, keeps = statement.find_main(_DELETE), statement.find_main(_KEEP)
    if not continues(statement, f"{_CUSTOMER_DATA}|deletion") or statement.has(
        "marks|links|software|departing"
    ):
        return
    if keeps and not keeps.negated and statement.has(f"may|can|right|free|nothing|{_NO_LIMIT}"):
        if not statement.has(f"DURATION|only|solely|{_BY_LAW}|to extent"):
            yield Finding("deadline", "none", keeps, inferred=not statement.has(_NO_LIMIT))
    elif hit := statement.find(_NO_LIMIT):
        if not (hit.has("indefinite*|perpetu*|permanently|good") and hit.negated):
            yield Finding("deadline", "none", hit)
    elif deletes and deletes.negated:
        if statement.has("need|oblig*|requir*|duty|promis*|commit*") and not statement.has(
            "DURATION|until|before|to extent|which"
        ):
            yield Finding("deadline", "none", deletes)
    elif (
        deletes
        and follows(statement, _END, 1)
        and not statement.has("immediately|same day|DURATION|train*|identif*")
    ):
        earlier = statement.previous
        if statement.has(_VAGUE) or statement.has("may"):
            yield Finding(
                "deadline", "none", deletes, 0 if statement.overrides else -2, inferred=True
            )
        elif statement.has("shall|will|must") and not (earlier and earlier.has("DURATION")):
            yield Finding("deadline", "none", deletes, -2, inferred=True)


TOPIC = Topic(
    name="data_deletion",
    roles=("customer", "provider"),
    terms={"deadline": TermSpec("duration", (FIGURE, "none"), "provider")},
    cues=tuple(
        "possess surviv stays delet destr eras purg wip expung dispos remov rid sanitiz scrub"
        " store retain retention keep kept hold gone hang remain discard overwrit".split()
    ),
    needs=_CUSTOMER_DATA,
    core=_CORE,
    rules=(_read, insertion("deadline", "DURATION", "deletion|destruction|erasure", _SIDE_DATA)),
    asides=f"{_SIDE_DATA}|{_OTHER_ACT}|{_BY_LAW}",
    withdrawn={"deadline": "none"},
    silence={"deadline": "none"},
    about=(
        "deletion | delete data | data deleted | erase* | erasure | destroy* | destruction"
        " | retention | retain* data | purge* | keep data"
    ),
    says={
        "none": [
            "indefinite* | forever | perpetu* | as long as | open ended | may retain | may keep"
            " | reasonable time",
            "!deadline | fixed | time limit | timeframe | delet* | date | period",
        ]
    },
)
