"""Whether the contract renews by itself, for how long, and what notice stops it."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.topics.renewal import wording as w

_CORE = (
    "(agreement|contract|terms?|subscriptions?|order|lease|period|it|license|schedule"
    "|sow|attachment) ..30 (renew|renews|renewed|renewable)"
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
    "|(obligations|time for performance) ..12 be (\\w+ly )?extended|amended , renewed"
    "|extend (until|beyond)(?! ..20 (renew*|successive))|renewal fee|continue discussions"
)


def _automatic(statement: Statement) -> Iterator[Finding]:
    acts = [hit for hit in statement.find_all(w.RENEW) if hit.in_main]
    named = [hit for hit in acts if hit.has("renew*|automatic*|roll*|evergreen")]
    if _is_another_thing(statement):
        return
    if not acts:
        yield from _expiry(statement)
    elif verdict := _renews(statement, act := (named or acts)[0]):
        yield Finding("automatic", verdict[0], act, verdict[1])


def _is_another_thing(statement: Statement) -> bool:
    """Whether it is a warranty or a policy, say, that is extended."""
    return bool(statement.find_main(w.NOT_THE_TERM)) and not statement.has(w.THE_TERM)


def _renews(statement: Statement, act: Hit) -> tuple[str, int] | None:
    """Whether the renewal in these words is automatic, and the rank of that reading."""
    if act.preceded_by(w.STOPPING):  # to stop a renewal presupposes one
        stops = act.has("automatic*") or act.preceded_by("(prevent*|stop*|avoid*) ..4")
        return ("yes", -1) if stops else None
    denied = act.negated and not statement.has("need not (do|take|act)")
    if denied or act.preceded_by("no|without") or statement.has(w.SWITCHED_OFF):
        named = act.has("renew*") or statement.has(f"{w.AUTOMATIC}|term|agreement")
        return ("no", 0) if named and not statement.has(w.IN_SOME_CASES) else None
    if (chosen := statement.find(w.IF_CHOSEN)) and not chosen.has("not|no|neither|fails?"):
        return "no", -1
    if statement.find_main(w.AUTOMATIC) and not statement.has(w.ONLY_IF_AGREED):
        return ("yes", 0) if statement.has(f"{w.CONTRACT}|renew*|evergreen|DURATION") else None
    if statement.has(w.ON_SILENCE):
        return "yes", 0
    if _needs_act(statement):
        named = act.has("renew*|extend*|automatic*") and statement.has(f"{w.CONTRACT}|renew*")
        return ("no", 0 if statement.has("only|solely") else -1) if named else None
    if statement.actor and not act.preceded_by("<be>") and act.followed_by(w.ANOTHER_OBJECT):
        return None
    if act.followed_by("for ..2 DURATION thereafter") and statement.about("commenc*|begin*|start*"):
        return None  # the first term
    anew = act.has("new|further|successive|another|restarts?|again") or (
        statement.has("unless")
        if act.has("extend*|lengthened") and not statement.has(w.SUCCESSIVE)
        else statement.has(w.SUCCESSIVE) and _length(statement)
    )
    return ("yes", 0) if act.has("renew*") or (anew and statement.has(w.CONTRACT)) else None


def _needs_act(statement: Statement) -> bool:
    return bool(statement.find_main("<may>|opportunity to|only(?! (if|where) ..6 not )")) or any(
        hit.part in ("main", "if") and not hit.negated and hit.preceded_by(w.BEFORE_AGREED)
        for hit in statement.find_all(w.AGREED)
    )


def _expiry(statement: Statement) -> Iterator[Finding]:
    if hit := statement.find(w.NO_RENEWAL):
        if hit.part == "main" and not statement.has(f"{w.NOT_A_DENIAL}|{w.IN_SOME_CASES}"):
            yield Finding("automatic", "no", hit, -hit.has("options?"))
    elif (hit := statement.find_main(w.EXPIRES)) and not hit.negated and statement.has(w.CONTRACT):
        agreed = any(h.part == "unless" for h in statement.find_all(f"{w.AGREED}|renew*|extend*"))
        other = statement.has(f"{w.NOT_THE_TERM}|{w.ON_AN_EVENT}") or statement.opens_with(
            w.NOT_AN_END
        )
        if (agreed or statement.has(w.TERM_END)) and not other:
            firm = statement.overrides and (agreed or statement.passage.struck)
            yield Finding("automatic", "no", hit, 0 if firm else -2, inferred=not agreed)


def _length(statement: Statement) -> Finding | None:
    """The length of each renewal, as opposed to the first term or the notice."""
    if not statement.has(w.NAMES_RENEWAL):
        return None
    if hit := next(filter(_is_length, statement.find_all("DURATION")), None):
        return Finding("renewal_term", hit.value, hit, -(not statement.has(w.ANOTHER_TERM)))
    for value, pattern in w.PERIODS.items():
        for hit in statement.find_all(pattern):
            if hit.part == "main" and not hit.followed_by("<fees>|billing|rate|in advance"):
                return Finding("renewal_term", value, hit, -1)
    if same := statement.find(w.SAME_LENGTH):
        opening = statement.passage.statements[:6]
        first = [hit for s in opening for hit in s.find_all("DURATION") if not _is_notice(hit)]
        if len(first) == 1:
            return Finding("renewal_term", first[0].value, same, -1)
    return None


def _is_length(hit: Hit) -> bool:
    if hit.preceded_by("(each|every) renewal( term| period)? ..2 (ends?|expires?) after"):
        return True
    first_term = hit.preceded_by(w.FIRST_TERM) and not hit.preceded_by(
        f"({w.SUCCESSIVE}|renew*) ..3"
    )
    if (
        first_term
        or _is_notice(hit)
        or hit.followed_by(w.FIRST_TERM_AFTER)
        or hit.preceded_by(w.NOT_A_LENGTH)
    ):
        return False
    renewed = hit.in_main and hit.preceded_by(w.RENEWED_BEFORE)
    goes_on = hit.preceded_by(f"({w.SUCCESSIVE}|keeps? going|continues?) ..4")
    return bool(renewed or goes_on or hit.followed_by(w.AFTER_LENGTH))


def _is_notice(hit: Hit) -> bool:
    # "Provider must give 90 days' notice; Customer need give only 30."
    gapped = hit.statement.after("DURATION ..2 notice") and hit.preceded_by("(gives?|needs?) ..1")
    ahead = hit.followed_by(w.NOTICE_AFTER) and not hit.followed_by(w.NOT_NOTICE_AFTER)
    return bool(gapped or ahead or hit.preceded_by(w.NOTICE_BEFORE))


def _renewal_term(statement: Statement) -> Iterator[Finding]:
    optional = (statement.actor and statement.has("may")) or statement.has("PERCENT")
    if not _is_another_thing(statement) and (not optional or statement.has(w.AUTOMATIC)):
        yield from filter(None, [_length(statement)])


def _notice(statement: Statement) -> Iterator[Finding]:
    hits = [hit for hit in statement.find_all("DURATION") if _is_notice(hit)]
    if not hits or statement.has("insurance|each policy|cancellation , nonrenewal"):
        return
    if statement.find_main(w.OTHER_NOTICE) and not statement.has(w.STOPS_IT):
        return
    renewal = f"{w.RENEW}|renewals?|nonrenewal"
    ends = statement.has(w.BEFORE_TERM_ENDS)
    if statement.has(w.ENDS_EARLY) and not (ends or statement.has(renewal)):
        return
    named = statement.has(renewal) or (statement.about(renewal) and not statement.has("terminat*"))
    for hit in hits:
        outer = hits[1:] and hit.preceded_by(w.OUTER_BOUND)
        if not outer and not _is_providers(hit):
            yield Finding("notice", hit.value, hit, 0 if named else -1 if ends else -2)


def _is_providers(notice: Hit) -> bool:
    """Whether only the provider gives this notice."""
    named = notice.followed_by("..5 (from|by|in case of) PARTY(?! or)") or notice.preceded_by(
        w.GIVER
    )
    if not named and notice.preceded_by(w.RECIPIENT):
        return False
    own = notice.preceded_by(w.OWN_NOTICE)
    if own and not named and not own.preceded_by("PARTY"):
        named = Hit(notice.statement, own.first, own.first + 2)
    roles = named.roles if named else notice.actor
    return "provider" in roles and "customer" not in roles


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
        "exten",
        "evergreen",
        "roll",
        "run on",
        "runs on",
        "successive",
        "expir",
        "thereafter",
        "continu",
        "option",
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
