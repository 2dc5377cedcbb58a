"""Whether the contract renews by itself, for how long, and what notice stops it."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_RENEW = (
    "renew|renews|renewed|renewing|renewable|extend|extends|extended|roll* (over|on|forward|into)|rollover"
    "|evergreen|continue|continues|continued|continuing|carr(y|ies) on|(remain*|runs?) ..4 (thereafter|successive|further)"
    "|automatic* (renewals?|extensions?)|(renewal|extension)s? ..3 automatic*|tacit ..2 renewal"
    "|(new|further|successive|renewal|another) (DURATION )?(terms?|periods?) ..5 (begins?|starts?|commences?|follows?)"
    "|followed by"
)
_AUTOMATIC = "automatic*|evergreen|deemed|tacit|roll* (over|on|forward|into)|without (further|any) (action|notice)|by default|self renew*"
_SUCCESSIVE = "successive|consecutive|further|additional|subsequent|thereafter|(year|month) to (year|month)|at time|another|like|renewal (terms?|periods?)"
_AGREED = (
    "(mutual*|written|express*|further|signed) (\\w+ )?(agree*|consent|amendment)|agrees?|agreed|option|elects?|election"
    "|new (order|agreement|contract)|sign*|execut*|opts? in|affirmative*|confirms?|purchase order|requests?"
)
_STOP = (
    "nonrenewal|not (to )?(\\w+ to )?(be )?(renew*|extend*)|cancel*|terminat*|opt* out|declin*|prevent*|stop*|avoid*"
    "|otherwise|contrary|to end|objects?|turn* ..3 off"
)
_NOTICE = "notice|notif*|tell*|told|inform*|cancel*|advis*|warning|opt* out|objects?|let ..2 know|writes?|says?"
_CONTRACT = "agreement|contract|terms?|subscriptions?|license|order|plan|it|services?|renewal|lease|engagement|retainer|membership|sow|thereafter|msa|period"
_NOT_THE_TERM = "warranty|insurance|polic(y|ies)|certific*|survive*|credit|cure|registration|permits?|force majeure|confidential*"
_YEARLY = "year to year|annual*|yearly|(each|every|another|further|additional|successive) (contract |calendar )?year|year (by|on|at|after) (year|time)"
_MONTHLY = "month to month|monthly|(each|every|another|further|additional) month|month (by|at) (month|time)"


def _automatic(statement: Statement) -> Iterator[Finding]:
    if statement.find_main(_NOT_THE_TERM) and not statement.has("agreement|contract|subscription"):
        return
    act = statement.find_main(_RENEW)
    if act and act.preceded_by("(prevent*|stop*|avoid*|declin*|cancel*|before|from|not to|intent* to|of|off|when|date) ..4"):
        if act.has("automatic*") and not statement.interprets:
            yield Finding("automatic", "yes", act, -1)
        return
    if act is None:
        yield from _expiry(statement)
        return
    plain = act.has("continu*|carr*|remain*|runs?|followed|extend*")
    automatic = statement.find_main(_AUTOMATIC)
    if act.negated:
        if statement.has("(if|where|once|when) ..12 (notice|notif*|cancel*|breach|default)") or (plain and not automatic and not statement.has("term|agreement")):
            return
        if statement.actor and not automatic and statement.has("may|elect*|choos*"):
            return
        if not plain or automatic or statement.has("extend*"):
            yield Finding("automatic", "no", act)
    elif automatic and not statement.has(f"only (if|upon|on|by|with|where|when) ..8 ({_AGREED})"):
        if statement.has(_CONTRACT) or statement.has("renew*"):
            yield Finding("automatic", "yes", act)
    elif _needs_act(statement):
        if act.has("renew*|extend*") and statement.has(_CONTRACT):
            yield Finding("automatic", "no", act, 0 if statement.has("only|solely") else -1)
    elif not statement.has(_CONTRACT) and not act.has("renew*"):
        return
    elif act.has("renew*|new|further|successive") or (statement.has(_SUCCESSIVE) and _length(statement)) or (act.has("extend*") and statement.has("unless")):
        yield Finding("automatic", "yes", act)


def _needs_act(statement: Statement) -> bool:
    if statement.find_main("may|can|only") and not statement.has("only (if|where) ..6 not"):
        return True
    return any(hit.part in ("main", "if") and not hit.negated and hit.preceded_by("(by|upon|on|with|if|at|subject to|provided|has|have) ..5") for hit in statement.find_all(_AGREED))


def _expiry(statement: Statement) -> Iterator[Finding]:
    if hit := statement.find(f"(no|not|never|nothing) ..3 (renewals?|extensions?)(?! (fee|price|notice|increase|term (shall|will|may) (exceed|be longer)))|(renewals?|extensions?) ..4 (requires?|needs?|subject to|only) ..5 ({_AGREED})|without renew*"):
        if hit.part == "main" and not statement.has("PERCENT|fees?|prices?|increase*|credit"):
            yield Finding("automatic", "no", hit)
    elif (hit := statement.find_main("expires?|ends?|lapses?|terminates?|ceases?|comes? to end")) and not hit.negated and not statement.actor:
        agreed = any(h.part == "unless" for h in statement.find_all(f"{_AGREED}|renew*|extend*"))
        if statement.has(_CONTRACT) and (agreed or statement.has("(end|last day|expir*|close) of ..3 term|expir* date|automatically|without ..4 notice|anniversary")) and not statement.has(f"{_NOT_THE_TERM}|if|representations|warranties"):
            yield Finding("automatic", "no", hit, -2)


def _length(statement: Statement) -> Finding | None:
    """The length of each renewal, as opposed to the first term or the notice."""
    act = statement.find(f"{_RENEW}|(renewal|extension|successive|additional|subsequent) (terms?|periods?)|renewals?")
    if act is None:
        return None
    for hit in statement.find_all("DURATION"):
        if _is_notice(hit) or hit.preceded_by("(initial|original|first|current|total|maximum|aggregate) ..4") and not hit.preceded_by(f"({_RENEW}|{_SUCCESSIVE}) ..3"):
            continue
        if hit.followed_by("(\\w+ )?(initial|original)|\\( initial|(from|after|following) (\\w+ )?(effective|commencement|date)") or hit.preceded_by("after|within|beyond|than"):
            continue
        renewed = hit.preceded_by("(renew*|extend*|extension*|roll*|automatic*|evergreen) ..18") and hit.part in ("main", "relative", "aside")
        if renewed and hit.preceded_by("(for|of|by|in|on|into|every|each|is|be|lasts?|runs?|to|:) ..4") or hit.preceded_by(f"({_SUCCESSIVE}) ..4") or hit.followed_by("(\\w+ )?(renewals?|extensions?|at time|increments)"):
            return Finding("renewal_term", hit.value, hit)
    for pattern, value in ((_YEARLY, "12 months"), (_MONTHLY, "1 months"), ("quarterly", "3 months")):
        for hit in statement.find_all(pattern):
            if hit.part == "main" and not hit.followed_by("fees?|charges?|subscription|plan|price|billing|invoic*|rate|in advance") and not hit.preceded_by("billed|paid|payable|invoiced"):
                return Finding("renewal_term", value, hit, -1)
    if same := statement.find("(same|equal|like|equivalent|identical) (length|duration|periods?|terms?)(?! and)|equal (in length )?to"):
        first = [h for s in statement.passage.statements[:6] for h in s.find_all("DURATION") if not _is_notice(h)]
        if len(first) == 1:
            return Finding("renewal_term", first[0].value, same, -1)
    return None


def _is_notice(hit: Hit) -> bool:
    return bool(
        hit.followed_by("(\\w+ ){0,3}(notice|notification|warning)|(or more )?(before*|prior|ahead|in advance|advance|preceding|earlier)")
        and not hit.followed_by("(terms?|periods?|unless|each|at|and|until|renewal|without|by|on|with|upon|if)")
        or hit.preceded_by("notice( period)?( of| is| shall be| :)( atleast)?")
    )


def _renewal_term(statement: Statement) -> Iterator[Finding]:
    if (not statement.negated or statement.has("except|unless|exceed")) and not statement.has("PERCENT") or statement.has(_AUTOMATIC) and not statement.negated:
        if not (statement.actor and statement.has("may")) and (found := _length(statement)):
            yield found


def _notice(statement: Statement) -> Iterator[Finding]:
    hits = [hit for hit in statement.find_all("DURATION") if _is_notice(hit)]
    if not hits:
        return
    renews = statement.has(f"{_RENEW}|renewals?|nonrenewal")
    ends = statement.has("(end|expir*|anniversary|last day) ..5 (term|period|date)|(term|period|year) ends?|expir*|then current")
    follows = statement.about(f"{_RENEW}|renewals?|nonrenewal") and (statement.has("so|such|that|same|notice") and not statement.has("terminat*"))
    if not (renews or follows or (ends and statement.has(f"{_STOP}|{_NOTICE}"))):
        return
    if statement.find_main("remind*|quot*|pricing|prices?|increase*|invoice*|breach") and not statement.has("unless|nonrenewal"):
        return
    if statement.has("forconvenience|at any time") and not (renews or ends):
        return
    for hit in hits:
        if hit.preceded_by("atmost|(not|nor) (more|earlier|sooner) than|nor atmost|earlier than") and len(hits) > 1:
            continue
        giver = _giver(hit)
        if "provider" in giver and "customer" not in giver:
            continue
        yield Finding("notice", hit.value, hit, 0 if renews or follows else -1)


def _giver(notice: Hit) -> frozenset[str]:
    if named := notice.followed_by("..5 (from|by) PARTY") or notice.preceded_by("(notice|notified|terminated|cancell?ed) ..3 (from|by) PARTY ..10"):
        first = notice.statement.find_all("(from|by) PARTY( or PARTY)?")
        return next((h.roles for h in first if named.first <= h.first < named.end), frozenset())
    if notice.preceded_by("PARTY (has |actually )?(receives?|received|hears) ..10"):
        return frozenset()
    if (own := notice.preceded_by("(or|and|unless|,) PARTY (\\w+ ){0,2}(gives?|provides?|notifies|delivers?|on|with)( (?!or )\\S+){0,5}")) and not own.preceded_by("PARTY"):
        return Hit(own.statement, own.first, own.first + 2).roles
    return notice.actor


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    automatic = found.get("automatic")
    if automatic is None:
        notice = found.get("notice")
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
    cues=("renew", "nonrenew", "exten", "evergreen", "roll", "successive", "expir", "thereafter", "continu", "term "),
    rules=(_automatic, _renewal_term, _notice),
    conclude=_conclude,
    withdrawn={"automatic": "no"},
)
