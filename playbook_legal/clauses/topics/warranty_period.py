"""How long the provider's warranty on goods, software or work runs."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Miscast,
    Rule,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.guards import AGREES
from playbook_legal.clauses.subjects import continues, mentions

_WARRANTY = (
    "warrant(y|ies|s|ed)|(PARTY|shall|will|(do|does) not|and|also|further) warrant"
    "|guarantee[sd]?|guaranty|defects liability|stands? behind"
)
_QUALITY = (
    "defect*|conform*|perform*|works?|workmanship|function*|operate|specifications?|faults?"
    "|faulty|documentation|materials|errors?|bugs?|breaks?"
)
_PROMISE = (
    "free (from|of) ..3 (defects?|faults?|errors)|(proves?|found|becomes?"
    "|turns? out) ..3 (defective|faulty)|defects? ..4 (appear*|aris*|emerg*)|(not work|breaks?"
    "|stops working) .. (first|within)|fault .. (repair|mend|replace|fix) ..6 (free|no charge)"
    "|(fix|repair|correct|replace) ..2 (defects?|faults?|defective) ..6 (free|no charge)"
    "|promis* ..12 (work|perform|defects?)|cover* ..4 (defects?|faults?)"
)
_OTHER_TIME = (
    "notif*|notice|report*|tell|respond*|refund*|repair|replace|correct|fix|re ?perform|remedy"
    "|inspect*|reject*|pay|payment|invoice*|return*|ship|support|maintenance|terminate|cure|due"
    "|available"
)
_SIDE_GOODS = (
    "(repaired|replaced(?! by| with)|replacement|spare|corrected)( \\w+){0,3}|(?<!all )repairs"
    "|replacements|consumables?|batter(y|ies)|accessories|(?<!unless )extended (warranty|cover\\w*)"
    "|thirdparty|pre production|beta|trial|evaluation|preview|free (services?|tier)|samples?"
    "|open source"
)
_GOODS = "goods|products?|software|equipment|deliverables"
_ANOTHER_PROMISE = (
    "closing|merge|representations and warranties|uptime|availability|money back|price (freeze"
    "|guarantee)|(general|fundamental|tax|business) (warranties|representations)"
    "|surviv* ..3 completion|after completion .. claim"
)
_AS_IS = (
    "(provided|sold|supplied|delivered|licensed|furnished|offered|comes?|accepts?|takes?"
    "|available|on|buys?|buying|gets?|are|is|condition|strictly|:) ..4 (?<!soon )as (is|seen"
    "|they are)"
    "|with all faults|as is , where is"
)
_NO_WARRANTY = (
    "(no|neither|without( any)?|not (give|make|offer|provide|carry|come with|get|have|include"
    "|covered by)( any)?|(disclaims?|excludes?) (all|any|every))( (express|or|and|implied"
    "|representations?|,|product|PARTY))* (warrant(y|ies)|guarantees?)"
    "|warranty( period)? : none|all ..2 warranties ..8 (disclaimed|excluded)|not (be )?(warrant"
    "|warranted|guaranteed)|unwarranted|nothing ..3 is (warranted|guaranteed)"
)
_RESIDUAL = (
    "except|other(?! terms)|otherwise|else|beyond|after|thereafter|further|additional"
    "|(warrant\\w*|guarantee) that|if|DURATION|caused|misuse|resulting|extends?|appl(y|ies) to"
    "|uninterrupted|wear|against"
    "|warrant\\w* ..1 (as to|regarding|with respect to) (?!goods|condition|products|services)\\w+"
)
_SAVES_OTHERS = (
    "except as ..2 (provided|set forth|stated) ..24 (warrant(y|ies)|as is)|no other warranties"
)
_ANOTHER_WARRANT = (
    "uptime|availability|PERCENT of time|shares|stock|exercis*|(search|arrest) warrant"
    "|warrants? that (it|he|she|PARTY) (has|is|holds|owns)"
)
_LASTS = "lasts?|runs?|expires?|ends?|lapses?|period|continues?|appl(y|ies)|valid|good"
_NOT_THE_PERIOD = (
    "# (of|after|from) ..2 (discover*|notic*|aware|finding)|(life|lifespan|lifetime) ..2 #"
    "|(?<!of )(?<!from )(?<!after )(purchase|buy) ..4 #|claims? ..12 (made|brought"
    "|notified) within ..1 #|(support|maintenance|retain|keep|insur*|updates|prices) ..3 #|(notif*"
    "|tell|report|repair|fix|replace)( (?!fails|breaks)\\S+){0,2} within #"
)
_THE_PERIOD = (
    "# (limited |product |parts |\\( )?(warranty|guarantee)|(appear*|aris*|discover*|occur*"
    f"|defective|faulty|fails?|breaks?|wrong|emerg*) ..4 within( first)? #|({_QUALITY}"
    f"|{_WARRANTY}) ..24 (?<!due )(?<!repair )(for( period of)?|(during|in) first|during"
    "|until) #|(?<=^ )(for|during|in) ..2 #"
)
_SWAPPED = (
    Miscast("customer", after=f"{AGREES}(warrants?|guarantees?)"),
    Miscast("provider", before="(warrants?|guarantees?) to"),
)
_CORE = (
    "warrant(s|y|ed)? ..50 (defect*|conform*|perform|operate|function|workman*|specifications?"
    "|documentation)|warranty (coverage )?period|DURATION (limited )?warranty"
    "|(warranted|guaranteed) for"
    "|(provided|sold|supplied|licensed|furnished|delivered) ..4 (?<!soon )as is"
)
_STRAYS = (
    "(confidential information|evaluation material|feedback|(?<=^ )(all )?information) ..12 as is"
    "|accuracy or completeness of ..3 (information|material)|may ..1 be sold as is"
    "|breaches any ..3 representation or warranty"
)


def _is_on_warranty(statement: Statement) -> bool:
    passage = statement.passage
    goods = passage.has(_GOODS)
    if passage.has(_ANOTHER_PROMISE) and not goods and not statement.has(f"defect*|{_AS_IS}"):
        return False
    return continues(statement, _WARRANTY) or statement.has(f"{_PROMISE}|{_AS_IS}|{_NO_WARRANTY}")


def _of_the_goods(periods: list[Finding]) -> Iterator[Finding]:
    """A warranty on services or media gives way to that on what is bought."""
    lesser = bool(mentions(periods[0].hit.statement, "media|professional services|training"))
    for period in periods:
        yield replace(period, value=period.value if period.hit.number else "none", rank=-lesser)


def _disclaimed(statement: Statement) -> Iterator[Finding]:
    hit = statement.find_main(_AS_IS) or statement.find_main(_NO_WARRANTY)
    if hit is None or statement.has(_RESIDUAL) or mentions(statement, _SIDE_GOODS):
        return
    passage = statement.passage
    if passage.has("information ..8 as is") and not passage.has(f"{_GOODS}|services?"):
        return
    denied = hit.has("as|without") and hit.negated and not hit.preceded_by("no warrant\\w+ ..8")
    implied = statement.has("implied|merchantability") and not statement.has(
        "express|as is|any kind"
    )
    # Boilerplate that disclaims "all warranties" gives way to an express one beside it.
    outright = statement.overrides or hit.has("as") or hit.preceded_by("(sold|supplied|comes?) ..1")
    residual = not outright and passage.has(_SAVES_OTHERS)
    if not (denied or implied or residual or hit.preceded_by("ceases? to( be)?")):
        yield Finding("period", "none", hit, 0 if outright else -2, inferred=not outright)


_PERIOD = FigureTerm(
    "period",
    "duration",
    f"{_WARRANTY}|{_QUALITY}|{_LASTS}",
    f"{_OTHER_TIME}|within",
    needs=_is_on_warranty,
    never=(
        _ANOTHER_WARRANT,
        "survive termination",
        ("guarantees? ..3 (payment|obligations?|delivery|debts?)", _QUALITY),
    ),
    prefers=f"{_WARRANTY}|{_AS_IS}",
    special=_SIDE_GOODS,
    general="warrants|all other|everything else|and \\w+ (is|are) warranted",
    ignores=_NOT_THE_PERIOD,
    counts=_THE_PERIOD,
    combine=_of_the_goods,
    otherwise=(
        _disclaimed,
        Rule("period", "12 months", "(in|for|during|within) first year", rank=-1),
    ),
)
TOPIC = Topic(
    name="warranty_period",
    roles=("customer", "provider"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "customer")},
    cues=(*"warrant guarant defect promis fault unwarranted".split(), "as is", "as seen", "behind"),
    core=_CORE,
    strays=_STRAYS,
    rules=(_PERIOD,),
    asides=(
        f"{_SIDE_GOODS}|{_OTHER_TIME.replace('|terminate', '')}|{_RESIDUAL.partition('|')[0]}"
        "|error free|uninterrupted"
    ),
    withdrawn={"period": "none"},
    miscasts=_SWAPPED,
    silence={"period": "none"},
    about="warranty | warrants | as is basis | defects period | defect*",
    says={"none": ["as is | disclaim*", "!warrant*"]},
)
