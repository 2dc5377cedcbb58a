"""Whether the contract renews by itself, for how long, and what notice stops it."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.topics.renewal import wording as w

_CORE = (
    "(agreement|contract|terms?|subscriptions?|order|lease|period|it|license|schedule"
    "|sow) ..30 (renew|renews|renewed|renewable)"
    "|renew* ..6 (agreement|contract|terms?|subscriptions?|lease)|(agreement|contract|term"
    "|lease) ..30 (automatically (be )?(extend*|continu*)|(extend*|continu*) automatically|(be"
    "|is) extended((?= $)| ..3 (for|by|upon|only|from)))"
    "|(extend*|continu*) ..12 (successive|additional|further|consecutive) ..2 DURATION"
    "|extend (term|this agreement)|(year|month) to (year|month)|nonrenewal"
    "|(automatic|no) (renewal|extension of term)|evergreen|renewal (terms?|periods?)"
    "|automatically renews?|renews? automatically|expires? unless ..2 (extended|renewed)"
)
_STRAYS = (
    "(deadlines?|letters? of credit|maturity date|options?(?! to)|awards?) ..6 (be|is"
    "|are) (\\w+ly )?extended|negotiate ..40 renew*|term of ..3 options?"
    "|(has|have) (\\w+ |, ){0,4}not renewed|amend ..4 renew"
    "|obligations ..12 be (\\w+ly )?extended"
)


def _automatic(statement: Statement) -> Iterator[Finding]:
    if statement.find_main(w.NOT_THE_TERM) and not statement.has(
        "(?<!of this )(?<!under this )agreement|contract|subscription"
    ):
        return
    acts = [hit for hit in statement.find_all(w.RENEW) if hit.in_main]
    act = next(
        (hit for hit in acts if hit.has("renew*|automatic*|roll*|evergreen")),
        acts[0] if acts else None,
    )
    if act is None and (unless := _unless_stopped(statement)):
        yield Finding("automatic", "yes", unless, -1)
    elif act is None:
        yield from _expiry(statement)
    elif act.preceded_by(w.STOPPING):
        if act.has("automatic*") or act.preceded_by("(prevent*|stop*|avoid*) ..4"):
            yield Finding("automatic", "yes", act, -1)  # stopping a renewal presupposes one
    elif (
        (act.negated and not statement.has("need not (do|take|act)"))
        or act.preceded_by("no|without")
        or statement.has(w.SWITCHED_OFF)
    ):
        if _denies_renewal(statement, act):
            yield Finding("automatic", "no", act)
    elif (chosen := statement.find(w.IF_CHOSEN)) and not chosen.has("not|no|neither|fails?"):
        yield Finding("automatic", "no", act, -1)
    elif statement.find_main(w.AUTOMATIC) and not statement.has(
        f"only (if|upon|on|by|with|where|when) ..8 ({w.AGREED})"
    ):
        if statement.has(f"{w.CONTRACT}|renew*|evergreen|DURATION"):
            yield Finding("automatic", "yes", act)
    elif statement.has(w.ON_SILENCE) and statement.has(w.CONTRACT):
        yield Finding("automatic", "yes", act)
    elif _needs_act(statement):
        named = act.has("renew*|extend*|automatic*") or act.followed_by(
            "only ..8 (extension|renewal)"
        )
        if named and statement.has(f"{w.CONTRACT}|renew*"):
            yield Finding("automatic", "no", act, 0 if statement.has("only|solely") else -1)
    elif statement.actor and not act.preceded_by("be|is|are") and act.followed_by(w.ANOTHER_OBJECT):
        return  # a party renews something else
    elif act.has("renew*") or (statement.has(w.CONTRACT) and _goes_on(statement, act)):
        yield Finding("automatic", "yes", act)


def _unless_stopped(statement: Statement) -> Hit | None:
    """Whatever goes on for a new period unless notice is given before the end is a renewal."""
    if statement.negated or statement.has(
        f"{w.AGREED}|expires?|ends(?! unless)(?! $)|terminates|lapses"
    ):
        return None
    if not (statement.has(w.SUCCESSIVE) or statement.has("automatically")) or not statement.has(
        w.CONTRACT
    ):
        return None
    return statement.find(w.UNLESS_NOTICE)


def _denies_renewal(statement: Statement, act: Hit) -> bool:
    if statement.has(w.IN_SOME_CASES):
        return False
    if statement.has(w.AUTOMATIC):
        return True
    if statement.actor and statement.has("may|elect*|choos*|need not"):
        return False
    return act.has("renew*") or (act.has("extend*|continu*") and statement.has("term|agreement"))


def _goes_on(statement: Statement, act: Hit) -> bool:
    """Whether "continues" or "is extended" speaks of a new term."""
    if act.has("new|further|successive|another|restarts?|again") or (
        act.has("extend*|lengthened") and statement.has("unless")
    ):
        return True
    if act.followed_by("for ..2 DURATION thereafter") and statement.about(
        "commenc*|begins?|starts?"
    ):
        return False  # the first term
    return statement.has(w.SUCCESSIVE) and _length(statement) is not None


def _needs_act(statement: Statement) -> bool:
    if statement.find_main("may|can|only") and not statement.has("only (if|where) ..6 not"):
        return True
    leads = "(by|upon|on|with|if|at|subject to|provided|has|have) ..5"
    return any(
        hit.part in ("main", "if") and not hit.negated and hit.preceded_by(leads)
        for hit in statement.find_all(w.AGREED)
    )


def _expiry(statement: Statement) -> Iterator[Finding]:
    if statement.opens_with("(each|every) renewal"):
        return  # that a renewal ends says nothing of how it starts
    if hit := statement.find(w.NO_RENEWAL):
        if hit.part == "main" and not statement.has(f"{w.NOT_A_DENIAL}|{w.IN_SOME_CASES}"):
            yield Finding("automatic", "no", hit, -1 if hit.has("options?") else 0)
    elif (
        (hit := statement.find_main(w.EXPIRES))
        and not hit.negated
        and not (statement.actor and statement.opens_with("PARTY (shall|will|must|may)|upon"))
    ):
        agreed = any(h.part == "unless" for h in statement.find_all(f"{w.AGREED}|renew*|extend*"))
        ends = agreed or statement.has(w.TERM_END)
        if (
            ends
            and statement.has(w.CONTRACT)
            and not statement.has(f"{w.NOT_THE_TERM}|{w.ON_AN_EVENT}")
            and (agreed or not statement.has("DURATION ..3 (before|prior|notice)"))
        ):
            yield Finding(
                "automatic",
                "no",
                hit,
                0 if statement.overrides and (agreed or statement.passage.struck) else -2,
                inferred=not agreed,
            )


def _length(statement: Statement) -> Finding | None:
    """The length of each renewal, as opposed to the first term or the notice."""
    named = statement.has(w.NAMES_RENEWAL)
    if not named and not _unless_stopped(statement):
        return None
    if hit := next(filter(_is_length, statement.find_all("DURATION")), None):
        return Finding("renewal_term", hit.value, hit, -(not statement.has(w.ANOTHER_TERM)))
    for value, pattern in w.PERIODS.items():
        for hit in statement.find_all(pattern):
            billing = hit.followed_by(
                "fees?|charges?|price|billing|invoic*|rate|in advance"
            ) or hit.preceded_by("billed|paid|payable|invoiced")
            if hit.part == "main" and not billing:
                return Finding(
                    "renewal_term", value, hit, -2 if hit.followed_by("subscription|plan") else -1
                )
    if same := statement.find(w.SAME_LENGTH):
        opening = statement.passage.statements[:6]
        first = [hit for s in opening for hit in s.find_all("DURATION") if not _is_notice(hit)]
        if len(first) == 1:
            return Finding("renewal_term", first[0].value, same, -1)
    return None


def _is_length(hit: Hit) -> bool:
    if hit.preceded_by("(each|every) renewal( term| period)? ..2 (ends?|expires?) after"):
        return True
    if hit.preceded_by(w.NOT_A_LENGTH):
        return False
    earlier = hit.statement.previous
    if (
        earlier
        and earlier.sentence == hit.statement.sentence
        and earlier.has(w.TERM_BEGINS)
        and hit.preceded_by("continues? for( period of)?")
    ):
        return False  # "begins on the Effective Date and continues for 48 months"
    first_term = hit.preceded_by(
        "(initial|original|first|current|total|maximum|aggregate) ..4"
    ) and not hit.preceded_by(f"({w.RENEW}|{w.SUCCESSIVE}) ..3")
    if (
        first_term
        or _is_notice(hit)
        or hit.preceded_by("after|within|beyond|than|end of( every| each)?")
    ):
        return False
    if hit.followed_by(w.FIRST_TERM_AFTER):
        return False
    renewed = hit.in_main and hit.preceded_by(w.RENEWED_BEFORE)
    return bool(
        (renewed and hit.preceded_by(w.BEFORE_LENGTH))
        or hit.preceded_by(f"({w.SUCCESSIVE}|keeps? going|continues?) ..4")
        or hit.followed_by(w.AFTER_LENGTH)
    )


def _is_notice(hit: Hit) -> bool:
    earlier = hit.statement.previous
    if (
        earlier
        and earlier.has("DURATION ..2 notice")
        and hit.preceded_by("(gives?|needs?)( only| just)?")
    ):
        return True  # "Provider must give 90 days' notice; Customer need give only 30"
    if hit.preceded_by(w.NOTICE_BEFORE):
        return True
    ahead = hit.followed_by(w.NOTICE_AFTER)
    return bool(ahead) and not hit.followed_by(w.NOT_NOTICE_AFTER)


def _renewal_term(statement: Statement) -> Iterator[Finding]:
    if statement.negated and not statement.has("except|unless|exceed|than|need not"):
        return
    if statement.find_main(w.NOT_THE_TERM) and not statement.has("agreement|contract|subscription"):
        return
    optional = statement.actor and statement.has("may") and not statement.has(w.AUTOMATIC)
    pricing = statement.has("PERCENT") and not statement.has(w.AUTOMATIC)
    if not optional and not pricing and (found := _length(statement)):
        yield found


def _notice(statement: Statement) -> Iterator[Finding]:
    hits = [hit for hit in statement.find_all("DURATION") if _is_notice(hit)]
    if not hits or (
        statement.find_main("remind*|quot*|pricing|prices?|increase*|invoice*|breach")
        and not statement.has("unless|nonrenewal|may (decline|prevent|stop|cancel|opt)")
    ):
        return
    renewal = f"{w.RENEW}|renewals?|nonrenewal"
    ends = statement.has(w.BEFORE_TERM_ENDS)
    resumes = statement.about(renewal) and not statement.has("terminat*")
    if statement.has("forconvenience|at any time|material*|(with|for) cause") and not (
        statement.has(renewal) or ends
    ):
        return
    if not (statement.has(f"{renewal}|{w.STOP}|{w.NOTICE}") or resumes):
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
    if notice.preceded_by(w.RECIPIENT) and not notice.preceded_by(
        "PARTY (shall|will) (call|email|tell|write|contact|let) ..4"
    ):
        return frozenset()
    if gapped := notice.preceded_by("(and|or|,|:) PARTY( :)?( atleast| only)?"):
        return gapped.roles  # "Provider must give 90 days and Customer 30 days"
    own = notice.preceded_by(w.OWN_NOTICE)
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
        "run on",
        "runs on",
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
    asides=w.ASIDES,
    core=_CORE,
    strays=_STRAYS,
    rules=(_automatic, _renewal_term, _notice),
    conclude=_conclude,
    withdrawn={"automatic": "no"},
    silence={"automatic": "no"},
    settles={"automatic": "no"},
    about=(
        "renew* | evergreen | roll* over | rollover | autorenew* | extend* automatic*"
        " | automatic* exten*"
    ),
    says={
        "yes": [
            "automatic* | auto | autorenew* | evergreen | roll* | renews for | renews unless"
            " | renews each"
        ],
        "no": [
            "opt in | mutual agreement | written agreement | affirmative* | expire*"
            " | by agreement | elect* | option",
            "!automatic* | auto | evergreen | renew*",
        ],
    },
    measures=("multiple of a year",),
)
