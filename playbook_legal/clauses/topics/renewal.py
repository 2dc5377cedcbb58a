"""Whether the contract renews by itself, for how long, and what notice stops it."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_NEW_TERM = (
    "(new|further|successive|renewal|another|fresh|additional) (DURATION )?(terms?|periods?)"
)
_RENEW = (
    "renew|renews|(?<!constitutes )renewed(?! (assumption|request|interest|efforts?))|renewing"
    "|renewable(?! energy| power| sources| resources)|extends?(?! to)|extended(?! to PARTY)"
    "|roll* (over|on|forward|into)|rolls|rollover|evergreen|continue|continues|continued"
    "|carr(y|ies) (on|over|forward)|keeps? (going|running)|runs? (on|for (another|further))"
    "|repeats?|succeeded by|deemed to (agree|accept|consent)|restarts?|starts? (again|over)"
    "|recurs?|(remain*|runs?) ..4 (thereafter|successive|further)"
    "|automatic* (\\w+ )?(renewals?|extensions?)|(renewal|extension)s? ..5 automatic*"
    f"|tacit ..2 renewal|{_NEW_TERM} ..5 (begins?|starts?|commences?|follows?)|followed by"
    f"|(commits?|binds?|locks?|signed up|bound) ..4 ({_NEW_TERM}|(further|another) DURATION)"
)
_AUTOMATIC = (
    "automatically"
    "|automatic(?! (?!renew|exten|and|unless|for|success|annual|DURATION|roll|on|at|each|every|if"
    "|absent|until)[a-z])|evergreen|deemed|tacit|roll*|without (further|any) (action|notice)"
    "|by default|self renew*|on its own"
)
_SUCCESSIVE = (
    "successive|consecutive|further|additional|subsequent|thereafter|(year|month) to (year|month)"
    "|at time|another|like|new|fresh|renewal (terms?|periods?)"
)
_AGREED = (
    "(mutual*|written|express*|further|signed) (\\w+ )?(agree*|consent|amendment)|agrees?|agreed"
    "|options?|elects?|election|(new|fresh) (\\w+ )?(order|agreement|contract|letter)|sign*"
    "|execut*|opts? in|affirmative*|confirms?|purchase order|requests?|asks?|exercis*|chooses?"
    "|consent|approval"
)
_STOP = (
    "nonrenewal|not (to )?(\\w+ to )?(be )?(renew*|extend*)|cancel*|terminat*|opt* out|declin*"
    "|prevent*|stop*|avoid*|otherwise|contrary|to end|objects?|turn* ..3 off"
)
_NOTICE = (
    "notice|notif*|tell*|told|inform*|cancel*|advis*|warning|opt* out|objects?|refus*"
    "|let ..2 know|writes?|says?|letter"
)
_CONTRACT = (
    "agreement|contract|terms?|subscriptions?|license|order|plan|it|services?|renewals?|lease"
    "|engagement|retainer|membership|sow|thereafter|msa|period|hire|appointment|arrangement"
    "|account|this|support|maintenance|booking|rental|year"
)
_NOT_THE_TERM = (
    "warranty|insurance|polic(y|ies)|obligations|rights|certific*|registrations|offer|domain"
    "|survive*|credit|cure|registration|permits?|force majeure|confidential*|representations"
    "|warranties|noncompete|restricted|deadline|licenses|passwords?|tokens?"
)
_PERIODS = {
    "12 months": (
        "year to year|annual*|yearly|twelvemonth"
        "|(each|every|another|further|additional|successive|consecutive) (contract "
        "|calendar )?years?|year (by|on|at|after) (year|time)"
    ),
    "1 months": (
        "month to month|monthly|(each|every|another|further|additional|successive) months?"
        "|month (by|at) (month|time)"
    ),
    "3 months": "quarterly|quarter to quarter|(each|every|another|successive) quarters?",
    "7 days": "weekly|week to week",
}
_NO_RENEWAL = (
    "(no|not|never|nothing) ..3 (renewals?"
    "|extensions?)(?! (fee|price|notice|increase|term (shall|will|may) (exceed|be longer)))"
    "|(renewals?|extensions?|continuing|continuation|renewing|further term) ..4 (requires?|needs?"
    f"|subject to|only|takes) ..5 ({_AGREED})|without renew*|(renewal|extension) options?"
    "|options? to (renew|extend)|(holds?|has|have) ..2 options|(renew|renewal) : (no|none|off)"
)
_TERM_END = (
    "(end|last day|expir*|close) of ..3 (term|period)|expir* date|(on|upon) (its )?expir*"
    "|automatically|without ..4 notice|anniversary|(term|period) (ends|expires)|with initial term"
    "|own terms"
)
_ASIDES = "remind*|prices?|pricing|fees?|breach|terminat*|data|transition|invoice*|notice"
_STOPPING = (
    "(prevent*|stop*|avoid*|before|off|out of|block)( [^ ,]+){0,3}|from|not to|intent* to|of"
    "|decline to"
)
_SWITCHED_OFF = "rejects?|opted out|: (no|none|off)|(is|been) (turned |switched )?(off|disabled)"
_ANOTHER_OBJECT = (
    f"(?!(..2 ({_CONTRACT})|for|on|without|by|each|every|at|unless|annually|automatically"
    "|itself) )\\w+"
)
_UNLESS_NOTICE = (
    f"(unless|absent|until) ..8 ({_STOP}|{_NOTICE}) ..10 DURATION"
    "|(unless|absent) ..5 DURATION ..3 notice"
)
_IN_SOME_CASES = (
    "(if|where|once|when) ..12 (notice|notif*|cancel*|breach|default)|more than|longer than|remind*"
)
_NOT_A_DENIAL = "remind*|PERCENT|fees?|prices?|increase*|credit|prevent*|avoid*|DURATION ..3 notice"
_EXPIRES = "expires?|ends|end(?! of)|lapses?|terminates?|ceases?|stops?|comes? to end|is over"
_NAMES_RENEWAL = (
    f"{_RENEW}|(renewal|extension|successive|additional|subsequent) (terms?|periods?)|renewals?"
    "|extensions?"
)
_SAME_LENGTH = (
    "(same|equal|like|equivalent|identical) (length|duration|periods?|terms?)(?! and)"
    "|equal (in length )?to|as long as"
)
_FIRST_TERM_AFTER = (
    "(\\w+ )?(initial|original)|(thereafter )?\\( initial"
    "|(from|after|following) (\\w+ )?(effective|commencement|date)"
)
_RENEWED_BEFORE = (
    "(renew*|extend*|extension*|roll*|automatic*|evergreen|restarts?|runs? on|repeats?) ..18"
)
_BEFORE_LENGTH = "(for|of|by|in|on|into|every|each|is|be|lasts?|runs?|to|:|,|\\() ..4|renew*"
_AFTER_LENGTH = (
    "(\\w+ )?(renewals?|extensions?|at time|increments|cycles?|blocks?|automatic*|evergreen|more)"
    "|(term|period) ..3 (succeeded|followed) by another"
)
_NOTICE_BEFORE = (
    "notice( period| window| deadline)?( of| is| shall be| :| is \\w+ed to)?( atleast)?"
)
_NOTICE_AFTER = (
    "((?!except )\\w+ ){0,3}(notice|notification|warning)"
    "|(or more )?(before*|prior|ahead|in advance|advance|preceding|earlier|out|opt out"
    "|nonrenewal)"
)
_NOT_NOTICE_AFTER = (
    "terms?|periods?|unless|each|at|and|until|renewals?|without|by|on|with|upon|if|absent"
)
_BEFORE_TERM_ENDS = (
    "(end|expir*|anniversary|last day) ..5 (term|period|date)|(term|period|year) ends?|expir*"
    "|then current"
)
_RECIPIENT = (
    "PARTY (has |actually |does not )?(receives?|received|hears?) ..10|PARTY agrees that"
    "|reach* PARTY ..3|PARTY (shall|will) (accept|honor|treat) ..10"
    "|(call|email|tell|write to|contact|let) PARTY( know)?( atleast)?"
)
_OWN_NOTICE = (
    "(or|and|unless|,) PARTY (\\w+ ){0,2}(gives?|provides?|notifies|delivers?|on"
    "|with)( (?!or )\\S+){0,5}"
)


def _automatic(statement: Statement) -> Iterator[Finding]:
    if statement.find_main(_NOT_THE_TERM) and not statement.has(
        "(?<!of this )(?<!under this )agreement|contract|subscription"
    ):
        return
    acts = [hit for hit in statement.find_all(_RENEW) if hit.in_main]
    act = next(
        (hit for hit in acts if hit.has("renew*|automatic*|roll*|evergreen")),
        acts[0] if acts else None,
    )
    if act is None and (unless := _unless_stopped(statement)):
        yield Finding("automatic", "yes", unless, -1)
    elif act is None:
        yield from _expiry(statement)
    elif act.preceded_by(_STOPPING):
        if act.has("automatic*") or act.preceded_by("(prevent*|stop*|avoid*) ..4"):
            yield Finding("automatic", "yes", act, -1)  # stopping a renewal presupposes one
    elif (
        (act.negated and not statement.has("need not (do|take|act)"))
        or act.preceded_by("no|without")
        or statement.has(_SWITCHED_OFF)
    ):
        if _denies_renewal(statement, act):
            yield Finding("automatic", "no", act)
    elif statement.find_main(_AUTOMATIC) and not statement.has(
        f"only (if|upon|on|by|with|where|when) ..8 ({_AGREED})"
    ):
        if statement.has(f"{_CONTRACT}|renew*|evergreen|DURATION"):
            yield Finding("automatic", "yes", act)
    elif _needs_act(statement):
        if act.has("renew*|extend*|automatic*") and statement.has(f"{_CONTRACT}|renew*"):
            yield Finding("automatic", "no", act, 0 if statement.has("only|solely") else -1)
    elif statement.actor and not act.preceded_by("be|is|are") and act.followed_by(_ANOTHER_OBJECT):
        return  # a party renews something else
    elif act.has("renew*") or (statement.has(_CONTRACT) and _goes_on(statement, act)):
        yield Finding("automatic", "yes", act)


def _unless_stopped(statement: Statement) -> Hit | None:
    """Whatever goes on for a new period unless notice is given before the end is a renewal."""
    if statement.negated or statement.has(
        f"{_AGREED}|expires?|ends(?! unless)(?! $)|terminates|lapses"
    ):
        return None
    if not (statement.has(_SUCCESSIVE) or statement.has("automatically")) or not statement.has(
        _CONTRACT
    ):
        return None
    return statement.find(_UNLESS_NOTICE)


def _denies_renewal(statement: Statement, act: Hit) -> bool:
    if statement.has(_IN_SOME_CASES):
        return False
    if statement.has(_AUTOMATIC):
        return True
    if statement.actor and statement.has("may|elect*|choos*|need not"):
        return False
    return act.has("renew*") or (act.has("extend*|continu*") and statement.has("term|agreement"))


def _goes_on(statement: Statement, act: Hit) -> bool:
    """Whether "continues" or "is extended" speaks of a new term."""
    if act.has("new|further|successive|another|restarts?|again") or (
        act.has("extend*") and statement.has("unless")
    ):
        return True
    return statement.has(_SUCCESSIVE) and _length(statement) is not None


def _needs_act(statement: Statement) -> bool:
    if statement.find_main("may|can|only") and not statement.has("only (if|where) ..6 not"):
        return True
    leads = "(by|upon|on|with|if|at|subject to|provided|has|have) ..5"
    return any(
        hit.part in ("main", "if") and not hit.negated and hit.preceded_by(leads)
        for hit in statement.find_all(_AGREED)
    )


def _expiry(statement: Statement) -> Iterator[Finding]:
    if hit := statement.find(_NO_RENEWAL):
        if hit.part == "main" and not statement.has(_NOT_A_DENIAL):
            yield Finding("automatic", "no", hit, -1 if hit.has("options?") else 0)
    elif (
        (hit := statement.find_main(_EXPIRES))
        and not hit.negated
        and not (statement.actor and statement.opens_with("PARTY (shall|will|must|may)|upon"))
    ):
        agreed = any(h.part == "unless" for h in statement.find_all(f"{_AGREED}|renew*|extend*"))
        ends = agreed or statement.has(_TERM_END)
        if (
            ends
            and statement.has(_CONTRACT)
            and not statement.has(f"{_NOT_THE_TERM}|if|should|(upon|on) ..3 termination|may|can")
            and (agreed or not statement.has("DURATION ..3 (before|prior|notice)"))
        ):
            yield Finding(
                "automatic",
                "no",
                hit,
                0 if statement.overrides and (agreed or statement.passage.struck) else -2,
            )


def _length(statement: Statement) -> Finding | None:
    """The length of each renewal, as opposed to the first term or the notice."""
    named = statement.has(_NAMES_RENEWAL)
    if not named and not _unless_stopped(statement):
        return None
    if hit := next(filter(_is_length, statement.find_all("DURATION")), None):
        return Finding("renewal_term", hit.value, hit)
    for value, pattern in _PERIODS.items():
        for hit in statement.find_all(pattern):
            billing = hit.followed_by(
                "fees?|charges?|price|billing|invoic*|rate|in advance"
            ) or hit.preceded_by("billed|paid|payable|invoiced")
            if hit.part == "main" and not billing:
                return Finding(
                    "renewal_term", value, hit, -2 if hit.followed_by("subscription|plan") else -1
                )
    if same := statement.find(_SAME_LENGTH):
        opening = statement.passage.statements[:6]
        first = [hit for s in opening for hit in s.find_all("DURATION") if not _is_notice(hit)]
        if len(first) == 1:
            return Finding("renewal_term", first[0].value, same, -1)
    return None


def _is_length(hit: Hit) -> bool:
    first_term = hit.preceded_by(
        "(initial|original|first|current|total|maximum|aggregate) ..4"
    ) and not hit.preceded_by(f"({_RENEW}|{_SUCCESSIVE}) ..3")
    if (
        first_term
        or _is_notice(hit)
        or hit.preceded_by("after|within|beyond|than|end of( every| each)?")
    ):
        return False
    if hit.followed_by(_FIRST_TERM_AFTER):
        return False
    renewed = hit.in_main and hit.preceded_by(_RENEWED_BEFORE)
    return bool(
        (renewed and hit.preceded_by(_BEFORE_LENGTH))
        or hit.preceded_by(f"({_SUCCESSIVE}|keeps? going|continues?) ..4")
        or hit.followed_by(_AFTER_LENGTH)
    )


def _is_notice(hit: Hit) -> bool:
    if hit.preceded_by(_NOTICE_BEFORE):
        return True
    ahead = hit.followed_by(_NOTICE_AFTER)
    return bool(ahead) and not hit.followed_by(_NOT_NOTICE_AFTER)


def _renewal_term(statement: Statement) -> Iterator[Finding]:
    if statement.negated and not statement.has("except|unless|exceed|than|need not"):
        return
    if statement.find_main(_NOT_THE_TERM) and not statement.has("agreement|contract|subscription"):
        return
    optional = statement.actor and statement.has("may") and not statement.has(_AUTOMATIC)
    pricing = statement.has("PERCENT") and not statement.has(_AUTOMATIC)
    if not optional and not pricing and (found := _length(statement)):
        yield found


def _notice(statement: Statement) -> Iterator[Finding]:
    hits = [hit for hit in statement.find_all("DURATION") if _is_notice(hit)]
    if not hits or (
        statement.find_main("remind*|quot*|pricing|prices?|increase*|invoice*|breach")
        and not statement.has("unless|nonrenewal|may (decline|prevent|stop|cancel|opt)")
    ):
        return
    renewal = f"{_RENEW}|renewals?|nonrenewal"
    ends = statement.has(_BEFORE_TERM_ENDS)
    resumes = statement.about(renewal) and not statement.has("terminat*")
    if statement.has("forconvenience|at any time|material*") and not (
        statement.has(renewal) or ends
    ):
        return
    if not (statement.has(f"{renewal}|{_STOP}|{_NOTICE}") or resumes):
        return
    for hit in hits:
        outer = len(hits) > 1 and hit.preceded_by(
            "atmost|(not|nor|no) (more|earlier|sooner) than|between ..3 and"
        )
        giver = _giver(hit)
        if not outer and ("customer" in giver or "provider" not in giver):
            yield Finding(
                "notice",
                hit.value,
                hit,
                0 if statement.has(f"{renewal}|renewal date") or resumes else -1 if ends else -2,
            )


def _giver(notice: Hit) -> frozenset[str]:
    statement = notice.statement
    if statement.has("(by|unless|from) either"):
        return frozenset()
    named = notice.followed_by("..5 (from|by|for|in case of) PARTY") or notice.preceded_by(
        "(notice|notified|terminated|cancell?ed) ..3 (from|by) PARTY ..10"
    )
    if named:
        senders = statement.find_all("(from|by|for|of) PARTY( or( by)? PARTY)?")
        return next(
            (hit.roles for hit in reversed(senders) if named.first <= hit.first < named.end),
            frozenset(),
        )
    if notice.preceded_by(_RECIPIENT) and not notice.preceded_by(
        "PARTY (shall|will) (call|email|tell|write|contact|let) ..4"
    ):
        return frozenset()
    if gapped := notice.preceded_by("(and|or|,|:) PARTY( :)?( atleast| only)?"):
        return gapped.roles  # "Provider must give 90 days and Customer 30 days"
    own = notice.preceded_by(_OWN_NOTICE)
    return (
        Hit(statement, own.first, own.first + 2).roles
        if own and not own.preceded_by("PARTY")
        else notice.actor
    )


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    automatic, notice = found.get("automatic"), found.get("notice")
    if automatic is None:
        stops = notice and notice.hit.statement.has("nonrenewal|not (to )?renew")
        return {"notice": notice} if notice and stops else {}
    return found if automatic.value == "yes" else {"automatic": automatic}


TOPIC = Topic(
    name="renewal",
    roles=("customer", "provider"),
    terms={
        "automatic": TermSpec("choice", ("no", "yes"), "provider"),
        "renewal_term": TermSpec("duration", favours="provider"),
        "notice": TermSpec("duration", favours="provider"),
    },
    cues=(
        "renew",
        "nonrenew",
        "extend",
        "extension",
        "evergreen",
        "roll",
        "successive",
        "expir",
        "thereafter",
        "continu",
        "option",
        "cycle",
        "term ",
        "automatic",
        "year to",
        "month to",
    ),
    asides=_ASIDES,
    rules=(_automatic, _renewal_term, _notice),
    conclude=_conclude,
    withdrawn={"automatic": "no"},
)
