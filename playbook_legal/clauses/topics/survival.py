"""How long the general representations survive the closing."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.polarity import asserted

_REPS = (
    "representations?|warrant(y|ies)|reps?|guarantees"
    "|(statements|promises|assurances|told PARTY) ..6 (business|company)"
    "|PARTY 's (statements|promises)"
)
_CLASS = (
    "fundamental|tax|taxes|title|environmental|specified|special|excluded|core|key|capitalization"
    "|authority|organization|ip|erisa|benefits|privacy|brokers?|statutory|employee|healthcare"
    "|regulatory|pensions?"
)
_SPECIAL = (
    f"(?<!non )({_CLASS})( (and|or|,) \\w+)*( (and )?({_REPS}|matters|claims?|covenant))*|fraud"
    "|those (in section|concerning|relating|regarding|about|as to)|escrow|holdback|proceedings"
    "|(?<!and )(?<!, )(?<!and pre closing )covenants?|confidential*|insurance|policy|noncompete"
    "|earn ?out|records|adjustment"
)
_GENERAL = (
    "(general|other|remaining|business|non fundamental|ordinary|operational|standard"
    f"|commercial) (\\S+ ){{0,3}}({_REPS}|claims?|survival|ones)|all others?|rest|others"
    "|(any|every|all) other (cases?|matters?|respects?)|everything else|all of them|general :"
)
_LASTS = (
    "surviv*|outliv*|outlast*|endur*|carr(y|ies) on|stands?|holds?|stop*|live|expir*|terminat*"
    "|laps*|ceas*|remain*|continu*|stay*|ends?|lasts?|extinguish*|merge*|barred|die|dies|good for"
    "|runs?|brought|bring|made|make|asserted|assert|notified|notice|notif*|claim|sue|enforce*"
    "|rely|valid|liable|sunset|effective for|force|:"
)
_ENDS = (
    "expir*|terminat*|laps*|ceas*|ends?|extinguish*|merge*|dies?|falls? away|stops?|sunsets?"
    "|spent|discharged"
)
_CLOSING = "closing|completion|effective time|close|closes|consummation|deal is done"
_END_AT_CLOSING = (
    f"({_ENDS}) ..8 (at|on|upon|with|as of|into|in|by|when|once|moment) ..3 ({_CLOSING}|deed)"
)
_NO_SURVIVAL = (
    f"no (claims?|actions?|recourse|liability) ..16 (after|following|once|post) ({_CLOSING})"
    f"|not (sue|claim|bring) ..12 (after|once) ..2 ({_CLOSING})"
    f"|no ..6 (force|effect) ..2 (after|once|beyond) ({_CLOSING})|no ..2 survival"
    f"|survival ..5 : none|({_CLOSING}) (extinguishes|ends|terminates|merges)"
)
_SURVIVES = (
    "surviv(e|es)|outlives?|outlasts?"
    "|(remain|continue|carry|carries|last|live|apply|extend)s? ..4 (after|beyond|past)"
)
_ASIDES = (
    "fundamental|tax*|title|fraud*|covenants?|those|sections?|indefinitely|notice|notified"
    "|asserted|pending"
)
_CLASS_AFTER = f"..4 (for|in (case|respect) of|as to|with respect to) ..2 ({_GENERAL}|{_SPECIAL})"
_RUNS_FROM_ELSEWHERE = (
    "(after|following|of|from|beyond) ..4 (statute|notice|notif*|aware*|discover*|expiration"
    "|expiry|becoming|receipt)|before|prior"
)


def _read(statement: Statement) -> Iterator[Finding]:
    lasts = statement.about(_LASTS) or statement.has(
        f"DURATION (after|from|of|following|post|beyond) ({_CLOSING})"
    )
    if not lasts or not (
        statement.about(_REPS) or statement.has("survival (period|:|of|is|shall)|they|them")
    ):
        return
    general = statement.has(_GENERAL) or (
        statement.overrides and any(s.has(_GENERAL) for s in statement.antecedents())
    )
    periods = [
        hit for hit in statement.find_all("DURATION") if _is_general(hit) and _is_period(hit)
    ]
    if periods:
        yield from (Finding("period", hit.value, hit, general) for hit in periods)
    elif (hit := _ends_at_closing(statement)) and _is_general(hit):
        yield Finding("period", "none", hit, general)


def _ends_at_closing(statement: Statement) -> Hit | None:
    ends, survives = statement.find_main(_END_AT_CLOSING), statement.find_main(_SURVIVES)
    if ends and not ends.negated and not ends.has("DURATION|anniversary|after|following"):
        return ends
    if statement.has("DURATION|beyond (that|such)|terminat* of|anniversary"):
        return None
    return survives if survives and survives.negated else statement.find(_NO_SURVIVAL)


def _is_general(hit: Hit) -> bool:
    """Whether the class of representations named nearest to the hit is the general one."""
    statement = hit.statement
    after = hit.followed_by(_CLASS_AFTER)
    if after and not after.has("and|,|except"):
        return after.has(_GENERAL)
    if hit.preceded_by("except ..4 survive ..3"):
        return True  # "in no event shall any but the fundamental ones survive beyond…"
    if hit.part == "relative" and hit.preceded_by(f"except ..3 ({_CLASS}) ..14"):
        return False
    marks = [(mark.end, True) for mark in statement.find_all(_GENERAL) if _governs(mark, hit)]
    marks += [
        (mark.end, False)
        for mark in statement.find_all(_SPECIAL)
        if _governs(mark, hit)
        and (hit.part == "except" or not mark.preceded_by("(except|subject to|including|not) ..7"))
    ]
    if marks:
        return max(marks)[1]
    if statement.overrides and statement.has("sections? [\\d.]+") and not statement.has("all|each"):
        return False
    earlier = statement.previous
    if (
        earlier
        and not statement.has(_REPS)
        and earlier.find_main(_SPECIAL)
        and not earlier.has(_GENERAL)
    ):
        return False
    return hit.part != "except" or bool(hit.preceded_by("surviv* ..4"))


def _governs(mark: Hit, hit: Hit) -> bool:
    return mark.first < hit.first and (mark.in_main or mark.part == hit.part)


def _is_period(hit: Hit) -> bool:
    if (
        hit.preceded_by("(extended|shortened|reduced) ..5 by")
        or hit.followed_by(_RUNS_FROM_ELSEWHERE)
        or hit.preceded_by("(statute|limitations|sol) plus")
    ):
        return False
    if (
        hit.preceded_by("until ..5") and hit.part != "relative"
    ):  # "survive until", but "not expire until"
        return hit.statement.negated == bool(hit.preceded_by(f"({_ENDS}) ..1 until ..5"))
    return True


TOPIC = Topic(
    name="survival",
    roles=("buyer", "seller"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "buyer")},
    cues=(
        "representation",
        "warrant",
        "rep ",
        "reps ",
        "guarantees",
        "surviv",
        "statements",
        "promises",
    ),
    needs=f"{_CLOSING}|surviv*|general (representations|warranties|reps)",
    asides=_ASIDES,
    rules=(asserted(_read),),
    withdrawn={"period": "none"},
)
