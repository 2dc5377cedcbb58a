"""How soon after the contract ends the provider must delete the customer's data."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, Rule, Statement, TermSpec, Topic
from playbook_legal.clauses.subjects import continues, follows, mentions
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
_MAIN_DATA = (
    f"{_DATA.removesuffix('|backups?')}|production|live|active|primary|rest|else|(?<=delete )it"
)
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
_KEEPS_SAFE = (
    "secret|confidence|(keep|kept|hold) ..6 confidential(?! information)|secure(ly)?|accurate"
    "|audit|inspect*"
)
_REMOVES_OTHER_THING = (
    "(remov*|dispos*|destroy|delet*) ..1 (equipment|hardware|signs?|waste|goods|property"
    "|schedule|section|clause|exhibit|annex|paragraph|spam)"
)
_AFTER_ANOTHER_PERIOD = (
    "# (after|of|from|following) ..4 (that|such|this|export|retrieval|transition) ..1 (period"
    "|window)"
)
_CORE = (
    "(delet*|destroy|destruction|eras*|purge) ..16 (data|phi|content|personal information)|(data"
    "|phi|content|personal information) ..16 (deleted|destroyed|erased|purged|delet(e|ion)"
    "|destroy)"
)


def _after_the_end(deadlines: list[Finding]) -> Iterator[Finding]:
    statement = deadlines[0].hit.statement
    unasked = not statement.has("request*|ask*|instruct*|confidential")
    for deadline in deadlines:
        hit = deadline.hit
        # A time for which data may be kept gives way to a time by which they must go.
        kept = not statement.has(_DELETE) and not hit.negated and not statement.overrides
        later = hit.followed_by("thereafter|after that|later") and not hit.is_alone
        if statement.has(f"unless PARTY ..4 ({_KEEP})") and not statement.has(_BY_LAW):
            yield replace(deadline, value="none")  # a deadline that it may choose to miss
        elif statement.passage.has(_END) or (
            not kept and unasked and statement.about(_CUSTOMER_DATA)
        ):
            runs_on = later or hit.stands_in(_AFTER_ANOTHER_PERIOD)
            yield replace(deadline, value=UNCLEAR if runs_on else deadline.value, rank=-kept)


def _no_deadline(statement: Statement) -> Iterator[Finding]:
    """The data may be kept, or need not be deleted, or are to be deleted at no fixed time."""
    if mentions(statement, _BY_LAW) and not statement.has(_VAGUE):
        return
    other = "marks|links|software|departing|one copy|single copy|DURATION|to extent|infeasible"
    if not continues(statement, f"{_CUSTOMER_DATA}|deletion") or statement.has(other):
        return
    deletes, keeps = statement.find_main(_DELETE), statement.find_main(_KEEP)
    unlimited = statement.find(_NO_LIMIT)
    if keeps and not keeps.negated and (unlimited or statement.has("may|can|right|free|nothing")):
        if not statement.has(f"only|solely|{_BY_LAW}") and (
            unlimited or statement.passage.has(_END)
        ):
            yield Finding("deadline", "none", keeps, inferred=not unlimited)
    elif unlimited:
        if not (unlimited.has("indefinite*|perpetu*|permanently|good") and unlimited.negated):
            yield Finding("deadline", "none", unlimited)
    elif deletes and deletes.negated:
        released = statement.has("need|oblig*|requir*|duty|promis*|commit*")
        if released and not statement.has("until|before|which"):
            yield Finding("deadline", "none", deletes)
    elif deletes and follows(statement, _END, 1):
        vague = statement.has(f"{_VAGUE}|may")
        timed = statement.has("immediately|same day|train*|identif*")
        if not timed and (vague or statement.has("<must>")):
            yield Finding(
                "deadline", "none", deletes, 0 if vague and statement.overrides else -2, True
            )


_DEADLINE = FigureTerm(
    "deadline",
    "duration",
    f"{_DELETE}|{_KEEP}|do so|take",
    _OTHER_ACT,
    needs=f"{_DELETE}|{_KEEP}",
    never=(
        f"restor*|recover|accidental*|(users?|PARTY) can delete|{_REMOVES_OTHER_THING}",
        (_IN_TERM, _END),
        (
            f"{_KEEPS_SAFE}|{_BY_LAW}|(to|for|can|may) ..1 (export|download|retriev*)|available",
            f"{_DELETE}|{_VAGUE}",
        ),
    ),
    not_by="customer",
    ignores=(
        f"# (export|retrieval|transition|grace)|atleast #|(?<!need )<not> (be )?({_DELETE})("
        " (?!than)\\S+){0,12} #"
    ),
    special=_SIDE_DATA,
    general=_MAIN_DATA,
    combine=_after_the_end,
    otherwise=(_no_deadline,),
)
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
    rules=(
        _DEADLINE,
        Rule(
            "deadline",
            "none",
            "may (extend|postpone|delay) ..4 (discretion|indefinitely)",
            _DELETE,
            f"if|{_SIDE_DATA}",
            not_by="customer",
        ),
        Rule("deadline", UNCLEAR, f"(counts? as|deemed|treated as|constitutes) ({_DELETE})"),
    ),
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
