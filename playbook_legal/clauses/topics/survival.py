"""How long the general representations survive the closing."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, Statement, TermSpec, Topic
from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.clauses.grammar import is_only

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
_OTHER_MATTER = (
    f"surviv*(?! ({_CLOSING}) ) ..2 (termination|expir*) ..3 (agreement|contract)"
    "|free (from|of) defects"
    "|without (any )?warranty"
    "|(policy|insurance|insurer) ..3 (covers?|provides?|responds?)"
)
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
_STANDS_FOR_REPS = (
    "survival (period|date|:|of|is|shall|\\) shall be read)|they|them|those about"
    "|(rest|others) survive"
)
_NOT_THE_PERIOD = (
    "<not> (survive|last|continue|remain) until ..5 #|(negotiate|respond|reply|cure|remedy|pay"
    "|capped|MONEY for) ..8 #|(statute|limitations|sol) plus #|(statute of limitations"
    "|notwithstanding ..6) , including #|(case of|for) sections? [\\d.]+ , #|# (after|following|of"
    f"|from|beyond) (?!{_CLOSING})(\\S+ ){{0,4}}(statute|notice|notif*|aware*|discover*|expiration"
    "|expiry|becoming|receipt|limitations|learn*)|# (statute|limitations? period)"
    f"|\\( ({_CLASS})( (?!rest|other|DURATION)\\S+){{0,14}} #"
)
_GOES_ON = "beyond (that|such)|terminat* of|anniversary|indefinitely|forever|DURATION"
_CORE = (
    f"({_REPS}) ..60 (surviv*|expire|terminate|merge|continue)|surviv* ..12 ({_REPS})"
    "|survival period|claims? ..30 DURATION (after|from|of|following) (closing|completion)"
    f"|survival date|({_REPS}) ..12 DURATION (of|after|from) ({_CLOSING})"
)


def _is_on_survival(statement: Statement) -> bool:
    buyers = is_only(statement.whole.roles, "buyer") and statement.opens_with(
        f"PARTY 's (\\w+ )?({_REPS})|({_REPS})( and \\w+)? (of|by|made by) PARTY"
    )
    if buyers or any(hit.part == "main" for hit in statement.find_all(_OTHER_MATTER)):
        return False
    narrowed = statement.has("sections? [\\d.]+") or (
        not statement.has(f"{_REPS}|them") and is_narrowed(statement)
    )
    if statement.overrides and narrowed and not statement.has(f"all|each|{_GENERAL}"):
        return False
    lasts = statement.about(f"{_LASTS}|DURATION (after|from|of|following|post|beyond) ({_CLOSING})")
    return lasts and (statement.about(_REPS) or statement.has(_STANDS_FOR_REPS))


def _ranked(periods: list[Finding]) -> list[Finding]:
    """A period in an aside gives way to one outside it, and one for a single section to any."""
    one_section = periods[0].hit.statement.has(f"({_REPS}) ..3 in sections? \\d+\\.\\d+")
    main = [period for period in periods if period.hit.part == "main"] or periods
    return [replace(period, rank=-one_section) for period in main]


def _ends_at_closing(statement: Statement) -> Iterator[Finding]:
    ends = statement.find_main(_END_AT_CLOSING)
    acts = [hit for hit in statement.find_all(_SURVIVES) if hit.in_main]
    survives = min(acts, key=lambda hit: hit.part != "main", default=None)
    denied = survives if survives and survives.negated else None
    if denied and denied.followed_by(f"({_CLOSING}|merger)(?! ..6 DURATION)"):
        yield Finding("period", "none", denied)
    elif ends and not ends.negated and not ends.has("DURATION|anniversary|after|following"):
        yield Finding("period", "none", ends)
    elif (hit := denied or statement.find(_NO_SURVIVAL)) and not statement.has(_GOES_ON):
        yield Finding("period", "none", hit)


_PERIOD = FigureTerm(
    "period",
    "duration",
    f"{_REPS}|{_LASTS}",
    needs=_is_on_survival,
    prefers=_GENERAL,
    special=f"{_SPECIAL}|{_ON_ONE_SUBJECT}",
    general=f"{_GENERAL}|{_REPS}|not fundamental \\w+|except ..3 survive",
    ignores=_NOT_THE_PERIOD,
    counts="(stay|continue|survive)s? ..4 further #",
    assumed=True,
    combine=_ranked,
    otherwise=(_ends_at_closing,),
)
TOPIC = Topic(
    name="survival",
    roles=("buyer", "seller"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "buyer")},
    cues=(
        "represent",
        "warrant",
        "rep ",
        "reps ",
        "guarantees",
        "surviv",
        "statements",
        "promises",
    ),
    needs=f"{_CLOSING}|surviv*|general (representations|warranties|reps)",
    core=_CORE,
    rules=(_PERIOD,),
    asides=f"{_ASIDES}|{_CLASS}|{_ON_ONE_SUBJECT}|claims (based|for|arising)",
    withdrawn={"period": "none"},
    about=(
        "surviv* | claims period | time limit claim | limitation period | time bar*"
        " | warranty claim | warranties expire | representations expire"
    ),
    says={"none": ["at closing | on closing | at completion | on completion", "!surviv*"]},
)
