"""How long the provider's warranty on goods, software or work runs."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, mentions

_WARRANTY = "warrant(y|ies|s|ed)?|guarantee[sd]?|guaranty|defects liability|stands? behind"
_QUALITY = (
    "defect*|conform*|perform*|works?|workmanship|function*|operate|specifications?|faults?"
    "|documentation|materials|errors?|bugs?"
)
_OTHER_TIME = (
    "notif*|notice|report*|tell|respond*|refund*|repair|replace|correct|fix|re ?perform|remedy"
    "|inspect*|reject*|pay|invoice*|return*|ship|support|maintenance|terminate|cure"
)
_SIDE_GOODS = (
    "(repaired|replaced|replacement|spare|refurbished|corrected)( \\w+){0,3}|consumables?"
    "|batter(y|ies)|extended warranty|thirdparty|beta|trial|evaluation|preview|free (services?|tier)"
)
_SALE_OF_BUSINESS = "closing|representations and warranties|uptime|availability|money back"
_AS_IS = (
    "(provided|sold|supplied|delivered|licensed|furnished|offered|comes?|accepts?|takes?|made"
    " available|on|buys?|gets?|are|is) ..4 as is|with all faults"
)
_NO_WARRANTY = (
    "(no|without( any)?|not (give|make|offer|provide|carry|come with)( any)?|disclaims? (all|any))"
    "( (express|or|and|implied|representations?|,|product))* (warrant(y|ies)|guarantees?)"
    "|warranty( period)? : none|all warranties ..8 (disclaimed|excluded)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.passage.has(_SALE_OF_BUSINESS) and not statement.has(f"defect*|{_AS_IS}"):
        return
    if statement.only_of("customer", "provider") and statement.has("PARTY (\\w+ and )?warrants"):
        return
    promised = statement.has("promis*|undertakes?") and statement.has(_QUALITY)
    if promised or continues(statement, _WARRANTY):
        for hit in statement.find_all("DURATION"):
            if _is_period(hit):
                yield Finding("period", hit.value, hit)
    hit = statement.find_main(_AS_IS) or statement.find_main(_NO_WARRANTY)
    if hit is None or mentions(statement, _SIDE_GOODS):
        return
    if hit.has("as is") and (hit.negated and not hit.preceded_by("no ..8")):
        return
    residual = "except|other|otherwise|else|beyond|after|thereafter|further|additional|that|if"
    if not statement.has(f"{residual}|DURATION|caused|misuse|resulting|extends?|appl(y|ies) to"):
        only_implied = statement.has("implied") and not statement.has("express|as is|any kind")
        if not only_implied:
            yield Finding(
                "period", "none", hit, -(not statement.overrides and not hit.has("as is"))
            )


def _is_period(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(
        "(\\w+ )?(notice|before|prior)|(of|after|from) ..2 (discover*|notice|aware)"
    ):
        return False
    if hit.preceded_by("further|additional|extra|every|by") or statement.has(
        "purchase|buy extend*"
    ):
        if not statement.has("(of|from|after) ..2 purchase"):
            return False
    if any(mark.first < hit.first for mark in mentions(statement, _SIDE_GOODS)):
        return not concerns(hit, _SIDE_GOODS, "warrants|all other|everything else")
    if hit.followed_by(f"..3 for ({_SIDE_GOODS})"):
        return False
    if hit.followed_by("(limited |product |\\( )?(warranty|guarantee)"):
        return True
    if hit.preceded_by("within") and not hit.preceded_by("(appear*|aris*|discover*|occur*) ..2"):
        return False
    if hit.preceded_by("for( period of)?|during( first)?|until") and statement.has(_WARRANTY):
        return concerns(hit, f"{_WARRANTY}|{_QUALITY}", "support|maintenance|spare|retain|keep")
    lasts = "lasts?|runs?|expires?|ends?|lapses?|period|continues?|appl(y|ies)|valid|good"
    return concerns(hit, f"{_WARRANTY}|{_QUALITY}|{lasts}", _OTHER_TIME)


TOPIC = Topic(
    name="warranty_period",
    roles=("customer", "provider"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "customer")},
    cues=("warrant", "guarant", "as is", "defect", "promis", "all faults"),
    rules=(_read,),
    withdrawn={"period": "none"},
)
