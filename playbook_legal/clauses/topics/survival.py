"""How long the general representations survive the closing."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic

_REPS = "representations?|warrant(y|ies)|reps?|guarantees|(statements|promises|assurances|told PARTY) ..6 (business|company)|PARTY 's (statements|promises)"
_CLASS = (
    "fundamental|tax|taxes|title|environmental|specified|special|excluded|core|key|capitalization|authority|organization"
    "|ip|erisa|benefits|privacy|brokers?|statutory|employee|healthcare|regulatory"
)
_SPECIAL = f"(?<!non )({_CLASS})( (and|or|,) \\w+)*( (and )?({_REPS}|matters|claims?|covenant))*|fraud|those (in section|concerning|relating|regarding|about|as to)|escrow|holdback|proceedings|(?<!and )(?<!, )covenants?|confidential*|insurance|policy"
_GENERAL = (
    f"(general|other|remaining|business|non fundamental|ordinary|operational|standard|commercial) (\\S+ ){{0,3}}({_REPS}|claims?|survival)"
    "|all others?|rest|others|(any|every|all) other (cases?|matters?|respects?)|everything else|all of them"
)
_LASTS = (
    "surviv*|outliv*|outlast*|endur*|carr(y|ies) on|stands?|holds?|live|expir*|terminat*|laps*|ceas*|(remain*|continu*|stay*)|ends?|lasts?|extinguish*|merge*|barred|die|dies|good for|runs?"
    "|(brought|bring|made|make|asserted|assert|notified|notice|notif*|claim)"
)
_ENDS = "expir*|terminat*|laps*|ceas*|ends?|extinguish*|merge*|dies?|falls? away"
_CLOSING = "closing|completion|effective time|close|closes|consummation"


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.about(_LASTS) or not (statement.about(_REPS) or statement.has("survival (period|:|of|is|shall)|they|them")):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_general(hit) and _is_period(hit)]
    rank = statement.has(_GENERAL) and not statement.has("general (partner|counsel)")
    rank = rank or statement.overrides and any(s.has(_GENERAL) for s in statement.antecedents())
    for hit in periods:
        yield Finding("period", hit.value, hit, rank)
    if periods:
        return
    ends = statement.find_main(f"({_ENDS})( \\S+){{0,8}}? (at|on|upon|with|as of|into|in|by|when)( \\w+){{0,3}}? ({_CLOSING}|deed)")
    survives = statement.find_main("surviv(e|es)|outlives?|outlasts?|(remain|continue|carry|carries|last|live|apply)s? ..4 (after|beyond|past)")
    if ends and not ends.negated and _is_general(ends) and not ends.has("DURATION|anniversary|after|following"):
        yield Finding("period", "none", ends, rank)
    elif survives and survives.negated and _is_general(survives) and not statement.has("DURATION|beyond (that|such)|terminat* of"):
        yield Finding("period", "none", survives, rank)
    elif (hit := statement.find(f"no ..2 survival|survival ..5 : none|({_CLOSING}) (extinguishes|ends|terminates|merges)")) and _is_general(hit):
        yield Finding("period", "none", hit, rank)


def _is_general(hit: Hit) -> bool:
    statement = hit.statement
    if after := hit.followed_by(f"(\\S+ ){{0,4}}?(for|in (case|respect) of|as to|with respect to) ..2 ({_GENERAL}|{_SPECIAL})"):
        if not after.has("and|,|except"):
            return after.has(_GENERAL)
    marks = [(h, kind) for kind, pattern in ((False, _SPECIAL), (True, _GENERAL)) for h in statement.find_all(pattern)]
    marks = [(h, kind) for h, kind in marks if h.first < hit.first and (h.part == hit.part or h.part in ("main", "relative")) and not (not kind and h.preceded_by("(except|subject to|including|not) ..7") and hit.part != "except")]
    if marks:
        return max(marks, key=lambda mark: (mark[0].end, mark[1]))[1]
    if statement.overrides and statement.has("sections? [\\d.]+") and not statement.has("all|each"):
        return False
    if not statement.has(_REPS) and (earlier := statement.previous) and earlier.has(_SPECIAL) and not earlier.has(_GENERAL):
        return not earlier.find_main(_SPECIAL)
    return hit.part != "except"


def _is_period(hit: Hit) -> bool:
    if hit.followed_by("(after|following|of|from|beyond) ..4 (statute|notice|notif*|aware*|discover*|expiration|expiry|becoming|receipt)|before|prior"):
        return False
    return not hit.negated or hit.statement.has("unless|until|beyond|after|than|before|past")


TOPIC = Topic(
    name="survival",
    roles=("buyer", "seller"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "buyer")},
    cues=("representation", "warrant", "rep ", "reps ", "guarantees", "surviv", "statements", "promises"),
    needs=f"{_CLOSING}|surviv*",
    rules=(_read,),
)
