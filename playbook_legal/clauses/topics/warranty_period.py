"""How long the provider's warranty on goods, software or work runs."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, insertion, is_denied, mentions
from playbook_legal.text.quantities import UNCLEAR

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
    "|promis* ..8 (work|perform)|cover* ..4 (defects?|faults?)"
)
_OTHER_TIME = (
    "notif*|notice|report*|tell|respond*|refund*|repair|replace|correct|fix|re ?perform|remedy"
    "|inspect*|reject*|pay|payment|invoice*|return*|ship|support|maintenance|terminate|cure|due"
    "|available"
)
_SIDE_GOODS = (
    "(repaired|replaced|replacement|spare|corrected)( \\w+){0,3}|repairs|replacements"
    "|consumables?|batter(y|ies)|accessories|extended (warranty|cover\\w*)|thirdparty"
    "|pre production|beta|trial|evaluation|preview|free (services?|tier)|samples?|open source"
)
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
_COVERS_NOTHING = (
    "(warranty|guarantee) (does|shall|will) not (apply to|extend to|cover) any( of)?"
    " (units?|goods|products?|items?|equipment|software|deliverables?|services?)"
    "( (supplied|sold|delivered|provided) (under this \\w+|hereunder))?(?= $| , all of which)"
)
_ANOTHER_WARRANT = (
    "uptime|availability|PERCENT of time|shares|stock|exercis*|(search|arrest) warrant"
    "|warrants? that (it|he|she|PARTY) (has|is|holds|owns)"
)
_NOTICE_TIME = (
    "(written |prior |advance )*(notice|before|prior)|(of|after|from) ..2 (discover*|notice"
    "|notic*|aware|finding)"
)
_NOT_THE_PERIOD = (
    "(further|additional|extra)( period of)?|every|by|previous|preceding|last|(purchase|buy) ..4"
)
_LESSER_THINGS = "media|professional services|training"
_DEFECT_APPEARS = (
    "(appear*|aris*|discover*|occur*|defective|faulty|fails?|breaks?|wrong|emerg*) ..4"
)
_LASTS = "lasts?|runs?|expires?|ends?|lapses?|period|continues?|appl(y|ies)|valid|good"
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
    "|accuracy or completeness of ..3 (information|material)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if (
        statement.passage.has(_ANOTHER_PROMISE)
        and not statement.has(f"defect*|{_AS_IS}")
        and not statement.passage.has("goods|products?|software|equipment|deliverables")
    ):
        return
    if statement.has(_ANOTHER_WARRANT) or (
        statement.actor == {"customer"} and statement.has("PARTY (\\w+ and )?warrants")
    ):
        return
    if continues(statement, _WARRANTY) or statement.has(_PROMISE):
        rank = -(not statement.about(_WARRANTY) and not statement.overrides)
        rank -= bool(mentions(statement, _LESSER_THINGS))
        for period in filter(_is_period, statement.find_all("DURATION")):
            zero = period.value.startswith("0 ")
            yield Finding("period", "none" if zero else period.value, period, rank)
        if (
            not statement.has("DURATION")
            and statement.has(f"warranty|{_QUALITY}")
            and (year := statement.find("(in|for|during|within) first year"))
        ):
            yield Finding("period", "12 months", year, -1)
    if statement.overrides and (lifted := statement.find_main(_COVERS_NOTHING)):
        yield Finding("period", "none" if statement.has(_AS_IS) else UNCLEAR, lifted)
        return
    hit = statement.find_main(_AS_IS) or statement.find_main(_NO_WARRANTY)
    if hit is None or mentions(statement, _SIDE_GOODS) or statement.has(_RESIDUAL):
        return
    if any(each.opens_with("except") for each in statement.antecedents()):
        return
    if hit.has("as|without") and hit.negated and not hit.preceded_by("no warrant\\w+ ..8"):
        return
    if hit.preceded_by("ceases? to( be)?"):
        return
    only_implied = statement.has("implied|merchantability") and not statement.has(
        "express|as is|any kind"
    )
    # Boilerplate that disclaims "all warranties" gives way to an express one beside it.
    outright = statement.overrides or hit.has("as") or hit.preceded_by("(sold|supplied|comes?) ..1")
    if not only_implied:
        yield Finding("period", "none", hit, 0 if outright else -2, inferred=not outright)


def _is_period(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(_NOTICE_TIME):
        return False
    if hit.preceded_by(_NOT_THE_PERIOD) and not hit.preceded_by(
        "(covered|backed) by|(of|from|after) purchase ..4"
    ):
        return False
    if hit.followed_by("warranty|guarantee") and statement.opens_with("(all )?repairs are"):
        return hit.is_alone  # the repairs are themselves the work that is warranted
    if any(mark.first < hit.first for mark in mentions(statement, _SIDE_GOODS)):
        return not concerns(
            hit, _SIDE_GOODS, "warrants|all other|everything else|and \\w+ (is|are) warranted"
        )
    if (
        hit.followed_by(f"..3 (for|on) ({_SIDE_GOODS})")
        or is_denied(hit)
        or hit.preceded_by("(life|lifespan|lifetime) ..2")
    ):
        return False
    if hit.followed_by("(limited |product |parts |\\( )?(warranty|guarantee)"):
        return True
    if statement.has("claims? ..12 (made|brought|notified)") and hit.preceded_by("within ..1"):
        return False
    if hit.preceded_by("within( first)?"):
        return bool(
            hit.preceded_by(_DEFECT_APPEARS)
            and not hit.preceded_by(
                "(notif*|tell|report|repair|fix|replace)( (?!fails|breaks)\\S+){0,2}"
            )
        )
    if (
        hit.preceded_by("for( period of)?|(during|in)( first)?|until")
        and statement.has(f"{_WARRANTY}|{_PROMISE}")
        and not hit.preceded_by("(due|payment|repair\\w*|fix\\w*|replace\\w*|respond) ..2")
    ):
        return concerns(
            hit, f"{_WARRANTY}|{_QUALITY}", "support|maintenance|spare|retain|keep|insur*|updates"
        )
    lasts = _LASTS
    return concerns(hit, f"{_WARRANTY}|{_QUALITY}|{lasts}", _OTHER_TIME)


TOPIC = Topic(
    name="warranty_period",
    roles=("customer", "provider"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "customer")},
    cues=(*"warrant guarant defect promis fault unwarranted".split(), "as is", "as seen", "behind"),
    core=_CORE,
    strays=_STRAYS,
    rules=(_read, insertion("period", "DURATION", "warranty", f"{_OTHER_TIME}|{_ANOTHER_PROMISE}")),
    asides=f"{_SIDE_GOODS}|{_OTHER_TIME}",
    miscasts=_SWAPPED,
    withdrawn={"period": "none"},
    silence={"period": "none"},
    about="warranty | warrants | as is basis | defects period | defect*",
    says={"none": ["as is | disclaim*", "!warrant*"]},
)
