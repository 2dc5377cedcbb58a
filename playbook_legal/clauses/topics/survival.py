"""How long the general representations survive the closing."""

from collections.abc import Iterator

from playbook_legal.clauses.claim_scope import is_former, is_narrowed
from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic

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
    "|remainder|general survival|, (representations|warranties)(?= for DURATION)"
)
_LASTS = (
    "surviv*|outliv*|outlast*|endur*|carr(y|ies) on|stands?|holds?|stop*|live|expir*|terminat*"
    "|laps*|ceas*|remain*|continu*|stay*|ends?|lasts?|extinguish*|merge*|barred|die|dies|good for"
    "|runs?|brought|bring|made|make|asserted|assert|notified|notice|notif*|claim|sue|enforce*"
    "|releases?|rely|valid|liable|sunset|effective for|force|:"
)
_ENDS = (
    "expir*|terminat*|laps*|ceas*|ends?|extinguish*|merge*|dies?|falls? away|stops?|sunsets?"
    "|spent|discharged"
)
_CLOSING = "closing|completion|effective time|close|closes|consummation|deal is done"
_END_AT_CLOSING = (
    f"({_ENDS}) ..8 (at|on|upon|with|as of|into|in|by|when|once|moment) ..3 ({_CLOSING}|deed)"
    f"|surviv\\w+ (only )?until (\\( [^)]{{1,20}} \\) )?({_CLOSING})"
)
_NO_SURVIVAL = (
    f"no (claims?|actions?|recourse|liability) ..16 (after|following|once|post) ({_CLOSING})"
    f"|not (sue|claim|bring) ..12 (after|once) ..2 ({_CLOSING})"
    f"|no ..6 (force|effect) ..2 (afterwards?|thereafter|(after|once|beyond) ({_CLOSING}))"
    "|no ..2 survival"
    f"|(after|following) ({_CLOSING}) ..5 no (claims?|recourse|remedy|liability)"
    f"|(once|when|upon) ({_CLOSING}) ..3 , ({_REPS}) ..3 ({_ENDS})"
    f"|(releases?|waives?) (all|any|every) ..8 (at|on|upon|as of) ({_CLOSING})"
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
    "|expiry|becoming|receipt|limitations|learn*)|before|prior|statute|limitations? period"
)
_OTHER_MATTER = (
    f"surviv*(?! ({_CLOSING}) ) ..2 (termination|expir*) ..3 (agreement|contract)"
    "|free (from|of) defects"
    "|without (any )?warranty"
    "|(policy|insurance|insurer) ..3 (covers?|provides?|responds?)"
)
_BUYERS_OWN = f"(?<=^ )(PARTY 's (\\w+ )?({_REPS})|({_REPS})( and \\w+)? (of|by|made by) PARTY)"
_ONE_SECTION = f"({_REPS}) ..3 in sections? \\d+\\.\\d+"
_PLAIN_MODIFIER = (
    "general|other|remaining|business|ordinary|operational|standard|commercial|fundamental"
    "|foregoing|respective|said|express|contractual|surviving|underlying|closing|company|seller"
)
_ON_ONE_SUBJECT = (
    f"({_REPS}) (concerning|regarding|about|as to|relating to|on)"
    " (?!(state of )?(business|company)|PARTY)\\w+"
    "|(?<=^ )(?!each|all|any|none|breach|survival|period|term)[a-z]+ (of|and) [a-z]+ representation"
    f"|(?<=^ )(?!({_PLAIN_MODIFIER}|all|any|each|every|no|such|these|those|its|their|our|both"
    "|that|this|neither) )[a-z]+ (representations?|warranties|reps)"
)
_ANCHORED = (
    "surviv*|outl*|expir*|laps*|sunset*|anniversary|period|until|effect|force|lasts?|continu*"
    "|remain*|:|claim*|stands?|ends?|thereafter|afterwards?|later|good|valid|runs?|holds?|sue|live"
    "|endur*|terminate (after )?DURATION"
    f"|DURATION ..3 (after|from|of|following|post) ..3 ({_CLOSING})"
)
_OTHER_DEADLINE = (
    "(negotiate|respond|reply|cure|remedy|pay|capped|MONEY for) ..8"
    "|(pursued|continued?) for further"
    "|(statute of limitations|notwithstanding ..6) , including|(case of|for) sections? [\\d.]+ ,"
)
_STANDS_FOR_REPS = (
    "survival (period|date|:|of|is|shall|\\) shall be read)|they|them|those about"
    "|(rest|others) survive"
)
_CORE = (
    f"({_REPS}) ..60 (surviv*|expire|terminate|merge|continue)|surviv* ..12 ({_REPS})"
    "|survival period|claims? ..30 DURATION (after|from|of|following) (closing|completion)"
    f"|survival date|({_REPS}) ..12 DURATION (of|after|from) ({_CLOSING})"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not _is_on_survival(statement):
        return
    general = statement.has(_GENERAL) or (
        statement.overrides and any(s.has(_GENERAL) for s in statement.antecedents())
    )
    periods = [
        hit for hit in statement.find_all("DURATION") if _is_general(hit) and _is_period(hit)
    ]
    periods = [hit for hit in periods if hit.part == "main"] or periods
    if periods:
        rank = -1 if not general and statement.has(_ONE_SECTION) else general
        yield from (Finding("period", hit.value, hit, rank) for hit in periods)
    elif statement.has("for (that|such|same) period") and (earlier := statement.previous):
        if general and earlier.has("wording") and (hit := earlier.find("DURATION")):
            yield Finding("period", hit.value, hit, general)
    elif (hit := _ends_at_closing(statement)) and _is_general(hit):
        yield Finding("period", "none", hit, general)


def _is_on_survival(statement: Statement) -> bool:
    if any(hit.part == "main" for hit in statement.find_all(_OTHER_MATTER)):
        return False
    if statement.has(_BUYERS_OWN) and _names_buyer_alone(statement):
        return False
    lasts = statement.about(f"{_LASTS}|DURATION (after|from|of|following|post|beyond) ({_CLOSING})")
    return lasts and (statement.about(_REPS) or statement.has(_STANDS_FOR_REPS))


def _names_buyer_alone(statement: Statement) -> bool:
    return statement.whole.roles == {"buyer"}


def _ends_at_closing(statement: Statement) -> Hit | None:
    ends = statement.find_main(_END_AT_CLOSING)
    acts = [hit for hit in statement.find_all(_SURVIVES) if hit.in_main]
    survives = min(acts, key=lambda hit: hit.part != "main", default=None)
    if (
        survives
        and survives.negated
        and survives.followed_by(f"({_CLOSING}|merger)(?! ..6 DURATION)")
    ):
        return survives
    if ends and not ends.negated and not ends.has("DURATION|anniversary|after|following"):
        return ends
    if statement.has("beyond (that|such)|terminat* of|anniversary|indefinitely|forever") or any(
        _is_general(hit) for hit in statement.find_all("DURATION")
    ):
        return None
    return survives if survives and survives.negated else statement.find(_NO_SURVIVAL)


def _is_general(hit: Hit) -> bool:
    """Whether the class of representations named nearest to the hit is the general one."""
    statement = hit.statement
    after = hit.followed_by(_CLASS_AFTER)
    if after and not after.has("and|,|except|DURATION"):
        return after.has(_GENERAL)
    if hit.preceded_by("except ..4 survive ..3"):
        return True  # "in no event shall any but the fundamental ones survive beyond…"
    if hit.part == "relative" and hit.preceded_by(f"except ..3 ({_CLASS}|covenants?) ..14"):
        return False
    marks = [(mark.end, True) for mark in statement.find_all(_GENERAL) if _governs(mark, hit)]
    marks += [
        (mark.end, False)
        for mark in statement.find_all(_SPECIAL)
        if _governs(mark, hit)
        and (hit.part == "except" or not mark.preceded_by("(except|subject to|including|not) ..7"))
    ]
    if not marks and hit.preceded_by(f"\\( ({_CLASS}) ..14"):
        return False  # "Section 4.12 (Taxes)"
    marks += [(m.end, False) for m in statement.find_all(_ON_ONE_SUBJECT) if _governs(m, hit)]
    if marks:
        return max(marks)[1]
    if statement.overrides and statement.has("sections? [\\d.]+") and not statement.has("all|each"):
        return False
    if statement.overrides and not statement.has(f"{_REPS}|them") and is_narrowed(statement):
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
    if is_former(hit) or hit.preceded_by("references? to") or not hit.statement.about(_ANCHORED):
        return False
    if hit.preceded_by(_OTHER_DEADLINE) or hit.followed_by("('s )?notice"):
        return False
    if (
        hit.preceded_by("(extended|shortened|reduced) ..5 by( further| additional| another)?")
        or (hit.followed_by(_RUNS_FROM_ELSEWHERE) and not hit.followed_by(f"\\w+ ({_CLOSING})"))
        or hit.preceded_by("(statute|limitations|sol) plus")
    ):
        return False
    if (
        hit.preceded_by("until ..5") and hit.part != "relative" and not hit.preceded_by("not until")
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
    core=_CORE,
    rules=(_read,),
    withdrawn={"period": "none"},
    about=(
        "surviv* | claims period | time limit claim | limitation period | time bar*"
        " | warranty claim | warranties expire | representations expire"
    ),
    says={"none": ["at closing | on closing | at completion | on completion", "!surviv*"]},
)
