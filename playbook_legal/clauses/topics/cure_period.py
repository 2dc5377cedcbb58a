"""The time to cure a material breach before the contract may be terminated."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, mentions

_CURE = (
    "cure[sd]?|curing|uncured|remed(y|ied|ying)|remedies (it|that|such|breach|default|same)"
    "|unremedied|rectif*|fix(es|ed|ing)?(?! (term|fee|price))|unfixed|correct(s|ed|ing|ion)?"
    "|uncorrected|remediat*|(put|puts|set|make|makes) ..3 right|sort(s|ed)? ..2 out|mend*"
    "|reimburse (it|breach|default)"
)
_BREACH = (
    "breach*|defaults?|defaulting|violat*|breaks?|broken|cause|non ?performance|non ?compliance"
)
_TERMINATE = "terminat*|cancel*|ends?|ending|rescind|events? of default"
_PAYMENT = (
    "non ?payment|(?<!non )(payment|monetary)( (breach*|defaults?|obligations?))?|pay|unpaid"
    "|invoices?|overdue|(breach|default) (of|in) ..3 (payment|confidentiality|security|section)"
    "( obligations?)?|confidentiality|insolven*|bankrupt*"
)
_GENERAL = "breach*|defaults?|other|obligations?|non ?monetary|non ?payment (breach*|defaults?)"
_INCURABLE = (
    "(in|un)curable|irremediable|incapable of|not (capable|susceptible|curable|remediable)"
    "|can not be|repeat*|second|third|persistent*|willful*|fraud*"
)
_NO_CHANCE = (
    "(no|without|not|nor|waives?|neither)( (?!DURATION)[^ ]+){0,9} (opportunity|right|chance|period"
    f"|time|entitle*|allow*|need) ..3 ({_CURE})|(no|without|not ..5) (\\w+ ){{0,3}}(cure|grace|remedy) "
    f"(period|right|window|opportunity)s?|(whether|regardless) ..8 ({_CURE}|curable|remediable)"
    "|(may|can) not cure|no cure|cure (period|right) (: none|..3 not (apply|be available))"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.has("warrant*|defects?|errors?|nonconform*") and not statement.about(_TERMINATE):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_cure_time(hit)]
    for hit in periods:
        yield Finding("period", hit.value, hit)
    special = mentions(statement, f"{_PAYMENT}|{_INCURABLE}") and not statement.has("whether")
    if periods or special or statement.has("forconvenience") and not statement.has(_BREACH):
        return
    if hit := statement.find(_NO_CHANCE):
        denied = hit.has("without") and statement.negated
        if not denied and not statement.has("further|additional|more than|extension"):
            yield Finding("period", "none", hit)
    elif (hit := statement.find_main("immediate(ly)?")) and not statement.passage.has(_CURE):
        if statement.has(_TERMINATE) and statement.has("breach*|breaks?") and not hit.negated:
            yield Finding("period", "none", hit, -1)


def _is_cure_time(hit: Hit) -> bool:
    statement = hit.statement
    persists = hit.preceded_by("(continu*|persists?|remains?) ..4") and statement.has(_BREACH)
    if not persists and not statement.has(_CURE):
        later = statement.following  # "on 30 days' notice, unless it is cured in that period"
        return bool(later and later.has(f"({_CURE}) ..6 (that|such|notice) (period|time)"))
    if not continues(statement, f"{_BREACH}|cure|problem|failure|fails?"):
        return False
    if hit.preceded_by("(further|additional|extra|another|by|any|last|preceding)( atmost)?"):
        return False
    if hit.followed_by("(\\w+ ){0,2}notice"):
        refers = statement.has(f"({_CURE}) ..8 (period|time|days|window|then|expir*)")
        others = len(statement.find_all("DURATION")) > 1
        if not hit.followed_by("(of|after|from|following)") and (
            others or not (refers or hit.followed_by(f"..5 to ({_CURE})"))
        ):
            return False
    if statement.has("diligent*|commenc*|begun|begins?") and hit.preceded_by("atmost|total ..2"):
        return False
    if not concerns(hit, _GENERAL, _PAYMENT, default=True):
        return False
    tied = hit.followed_by(f"..9 (to|which to) ({_CURE})|cure|remedy|grace")
    others = "forconvenience|refund*|return|delet*|renew*|export|plan"
    return bool(persists or tied) or concerns(hit, _CURE, others)


TOPIC = Topic(
    name="cure_period",
    roles=("customer", "provider"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "provider")},
    cues=("breach", "default", "cure", "uncured", "violat", "break", "broke", "remed"),
    needs=f"{_TERMINATE}|cure",
    rules=(_read,),
    withdrawn={"period": "none"},
)
