"""Who may end the contract without cause, and on what notice."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_ROLES = ("customer", "provider")
_END = (
    "terminat(e|es|ed|ing|ion|able)|cancel*|(may|can|to|not|or|and|otherwise|also) (\\w+ )?(end|exit|leave|quit|withdraw|close|discontinue)"
    "|determine this|walk away|(be )?ended|bring ..3 to end|break (right|option|clause)|exit right"
)
_FREELY = (
    "forconvenience|convenience|discretion|at any (time|point)|whenever|any ?time|no reason|(need not|not|never) ..3 reasons?"
    "|break (right|option)|regardless of ..2 (breach|cause|fault)|whether ..5 (breach|default|cause)"
)
_CAUSE = (
    "for cause|breach*|default*|insolven*|bankrupt*|fails?|failure|force majeure|change (of|in) control|non ?payment"
    "|violat*|misconduct|uncured|with cause|good cause|just cause"
)
_LOCKED = "non (cancell?able|terminable)|noncancell?able|(no|not) ..3 early (termination|exit|cancellation)"
_EARLY = "early|before ..5 (end|ends|expir*)|prior to ..3 (end|expir*)|during ..3 term|mid term"
_SAME = "(do|doing) (so|same|likewise)|(that|such|this|same|equivalent|corresponding|reciprocal|similar|like|comparable) (\\w+ )?(right|option)|likewise"
_NOT_THE_CONTRACT = "employment|employee 's|suspend*|renew*|nonrenewal|meeting|appointment|user accounts?"


def _rights(statement: Statement) -> Iterator[Finding]:
    act = statement.find_main(_END)
    resumed = statement.find(_SAME) or (statement.find("may( not)?(?= $| on| with| upon)") if len(statement.words) < 12 else None)
    act = act or statement.find("forconvenience :")
    if act is None or (resumed and act.preceded_by("such|that")):
        earlier = statement.previous
        if not (resumed and earlier and any(s.has(_END) and not _for_cause(s) for s in (earlier, *earlier.antecedents()))):
            yield from _locked_in(statement)
            return
        act = resumed
    elif statement.has("otherwise") and statement.negated and statement.has("forconvenience"):
        pass
    elif statement.find_main(_NOT_THE_CONTRACT) and not statement.has("forconvenience"):
        return
    roles = _holders(statement, act)
    only_cause = statement.has(f"(only|solely|except|unless) ..10 ({_CAUSE})|({_CAUSE}) only|only (as|under|in accordance|pursuant)")
    free = statement.has(_FREELY) or act is resumed or (statement.about("forconvenience") and not statement.has(_CAUSE))
    denied = act.negated or statement.negated or (statement.withdraws and act is resumed) or bool(act.followed_by("..3 (neither|no) PARTY"))
    if act is resumed and statement.has("waives?|released|no such"):
        denied = True
    if denied and free and statement.has("(unless|except|without|until|on less than|on fewer than) ..12 DURATION ..3 notice"):
        denied = False
    elif denied and statement.has("such (termination|cancellation)"):
        return
    if only_cause and not statement.has("forconvenience") or (denied and (free or statement.has(_EARLY))):
        if denied and statement.has("(during|in|within|before|until) ..3 (first|initial) DURATION|anniversary"):
            return
        for role in roles or _ROLES:
            yield Finding(role, "no", act, 0 if free or statement.overrides else -1)
    elif not denied and (statement.has("may|can|right|entitled|terminable|nothing|option|free|:|unless") or act is resumed) and not _for_cause(statement):
        if not free and not (statement.has("DURATION") and statement.has("notice") and not statement.has("if|where|when|upon (\\w+ )?(expir*|occurrence)|end of|following")):
            return
        for role in roles:
            yield Finding(role, "yes", act, 0 if free else -1)
        if len(roles) == 1 and statement.has("only PARTY|PARTY (alone|only)|except PARTY|PARTY 's alone"):
            yield Finding(_ROLES[roles[0] == "customer"], "no", act, 0 if statement.overrides else -1)
        yield from _notices(statement, roles)


def _for_cause(statement: Statement) -> bool:
    if statement.has("forconvenience|convenience|whether|regardless"):
        return False
    return statement.has(_CAUSE) or any(not hit.followed_by("..8 (notice|wishes|chooses|wants)") for hit in statement.find_all("if|in event of"))


def _holders(statement: Statement, act: Hit) -> list[str]:
    named = statement.actor
    if other := statement.find("(prevents?|restricts?|prohibits?|precludes?|limits?|stops?|bars?|gives?|grants?|entitles?|permits?|allows?|binds?|available to|exercisable( only)? by|belongs( only)? to) (only )?PARTY|PARTY 's (\\w+ )?right"):
        named = other.roles
    elif not named and (agent := statement.find("by (only |no |neither )?PARTY( (or|and|nor) (by )?PARTY)?|: PARTY")):
        named = agent.roles
    elif not named and statement.has("mutual*|either|both|each") and not statement.has("mutual* (\\w+ )?(agree*|consent)"):
        named = frozenset({EACH})
    if statement.has("(mutual*|written) (\\w+ )?(agreement|consent)") and not statement.has("DURATION|forconvenience"):
        return []
    return [role for role in _ROLES if role in named or EACH in named]


def _locked_in(statement: Statement) -> Iterator[Finding]:
    if hit := statement.find(_LOCKED):
        if not statement.has("fees?|payments?|charges?") or statement.has("agreement|orders?|subscriptions?"):
            for role in _ROLES:
                yield Finding(role, "no", hit, -2)


def _notices(statement: Statement, roles: list[str]) -> Iterator[Finding]:
    for hit in statement.find_all("DURATION"):
        if not _is_notice(hit):
            continue
        named = hit.followed_by("..4 (case of|if by|for|from|if given by|if) PARTY") or hit.preceded_by("(and|or|,) (by )?PARTY (on|upon|with|by giving)( atleast)?")
        givers = [role for role in _ROLES if role in named.roles] if named and len(statement.find_all("DURATION")) > 1 else roles
        for role in givers:
            yield Finding(role, "yes", hit, -1)
            yield Finding(f"{role}_notice", hit.value, hit)


def _is_notice(hit: Hit) -> bool:
    if hit.preceded_by("first|initial|after( first)?") and not hit.followed_by("..2 notice") or hit.followed_by("(of )?(\\w+ )?(fees|charges)"):
        return False
    return bool(
        hit.followed_by("..4 (notice|notification|warning|ahead|in advance|beforehand|before|prior|heads up)|(after|from|following) ..5 (notice|notif*|tell*)")
        or hit.preceded_by("notice ..6")
    )


def _later_notice(statement: Statement) -> Iterator[Finding]:
    """A notice period in a statement of its own, after the right that it belongs to."""
    earlier = statement.previous
    if earlier is None or statement.has(f"{_CAUSE}|{_NOT_THE_CONTRACT}|may (\\w+ )?(terminate|cancel|end|do)|prices?|increase*"):
        return
    if not (earlier.has(_FREELY) or statement.about("forconvenience")) or not (earlier.has(_END) or statement.about(_END)):
        return
    roles = [role for role in _ROLES if statement.by(role) or role in statement.subject]
    for hit in statement.find_all("DURATION"):
        if _is_notice(hit) and statement.has("notice|notif*|tell*|warning"):
            for role in [role for role in _ROLES if role in hit.actor] or roles or _ROLES:
                yield Finding(f"{role}_notice", hit.value, hit)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    rights = {role: found[role] for role in _ROLES if role in found}
    if not rights or any(right.value not in ("yes", "no") for right in rights.values()):
        return {}
    holders = [role for role, right in rights.items() if right.value == "yes"]
    if not holders:
        return {"holder": replace(rights["customer"], value="neither")} if len(rights) == 2 else {}
    terms = {"holder": replace(rights[holders[0]], value="both" if holders[1:] else holders[0])}
    notice = found.get(f"{holders[0]}_notice")
    return terms | {"notice": notice} if notice else terms


TOPIC = Topic(
    name="termination_for_convenience",
    roles=_ROLES,
    terms={
        "holder": TermSpec(
            "choice", ("provider", "neither", "both", "customer"), "customer", ("neither", "both")
        ),
        "notice": TermSpec("duration", favours="provider"),
    },
    cues=("termina", "cancel", "noncancel", "forconvenience", "end ", "exit", "walk away", "leave "),
    rules=(_rights, _later_notice),
    conclude=_conclude,
    withdrawn={"customer": "no", "provider": "no"},
)
