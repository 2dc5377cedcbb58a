"""The time to cure a material breach before the contract may be terminated."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns, continues, insertion, mentions

_CURE = (
    "(?!\\w+ (action )?plan)(cure[sd]?|curing|uncured"
    "|(?<!sole )(?<!exclusive )(?<!other )remed(y|ied|ying)|remedies (it|that|such|breach"
    "|default|same)|unremedied|rectif*|unrectified|fix(es|ed|ing)?(?! (term|fee|price))|unfixed"
    "|correct(s|ed|ing|ion)?|uncorrected|remediat(e|ed)|(put|puts|set|make|makes) ..3 (right"
    "|good)|sort(s|ed)? ..2 out|mend*|reimburse (it|breach|default|same)|made good|resolve it"
    "|grace|(into|to|achieve|restore) compliance|stop (breaking|breaching|violating)|repaired)"
)
_BREACH = (
    "breach*|defaults?|defaulting|violat*|breaks?|broken|broke|cause|non ?performance"
    "|non ?compliance|mess*"
)
_TERMINATE = (
    "terminat*|cancel*|ends?|ended|ending|rescind|events? of default|determine|close ..2 account"
    "|pull plug|shut"
)
_PAYMENT = (
    "non ?payment(?! (breach|default))|(?<!non )(payment|monetary)( (breach(es)?|defaults?"
    "|obligations?))?|pay|unpaid|invoices?|overdue|bills?|(breach(es)?|defaults?) (of"
    "|in) ..3 (payment|confidentiality|security)( obligations?)?|(confidentiality|security"
    "|data)( breach(es)?)?|insolven*|bankrupt*"
)
_GENERAL = (
    "breach(es)?|defaults?|others?|else|otherwise|obligations?|non ?monetary"
    "|non ?payment (breach*|defaults?)"
)
_OTHER_TIME = (
    "forconvenience|refund*|return|delet*|renew*|export|plan|meet|discover*|transition|suspend"
    "|acknowledge|respond|vacate|negotiate|effective"
)
_INCURABLE = (
    "(in|un)curable|irremediable|incapable of|not (capable|susceptible|curable|remediable)"
    "|can not be|repeat*|second (?!chance)\\w+|third|persistent*|willful*|fraud*"
)
_NO_CHANCE = (
    "(no|without|not|nor|waives?|neither)( (?!DURATION)[^ ]+){0,9} (opportunity|right|chance"
    f"|period|time|entitle*|allow*|need|window|waiting|giving|affording) ..3 ({_CURE})"
    "|(no|without|not ..5|waives? ..2) (\\w+ ){0,3}(cure|grace|remedy) (period|right|window"
    "|opportunity)s?"
    f"|(whether|regardless) ..8 ({_CURE}|curable|remediable)|(may|can) (not|never) (cure"
    "|be cured)(?! (within|in))|no cure|no second chances?|not be curable|no ..3 is curable"
    "|cure (period|right) (: none|..3 not (apply|be available))|without (waiting"
    "|awaiting) ..4 (period|expir*)|cure (does|shall|will) not (prevent|stop|bar) terminat*"
)
_GRIEVANCE = f"{_BREACH}|fail*|notice|notif*|told|tell*|warn*|problem|cure (period|right|window)"
_ABOUT_BREACH = (
    f"{_BREACH}|cure (period|right|window)|(time|right|chance) to cure|problem|fails? to (perform"
    "|comply)"
)
_EXTRA_TIME = "(further|additional|extra|another|extended by|any|last|preceding)( atmost)?"
_SECOND_CASE = (
    "DURATION \\(( [^ )]+){0,12}|(longer|additional|extended) (period|time) ..8"
    "|not (\\w+ )?(capable of|curable|susceptible) ..10"
)
_ONLY_PAYMENT = "fails? to (pay|make ..2 payment)"
_BARRED_ANYWAY = f"(fails? to|not) ({_CURE}) ..6"  # "may not terminate if it fails to cure"
_WITHIN_NOTICE = (
    f"({_CURE}) ..8 (period|time|days|window|then|expir*)|during which|(opportunity|chance) to"
)
_CORE = (
    "(terminat*|events? of default) ..70 (cure[sd]?|uncured|remed(y|ied)|unremedied|rectif*"
    "|correct(ed)?)|(cure[sd]?|uncured|remed(y|ied)|unremedied|rectif*"
    "|correct(ed)?) ..70 (terminat*|events? of default)|(breach*|defaults?|fail*) ..50 DURATION"
    "|DURATION ..20 (cure|remedy|rectify|correct)|terminat* ..20 material* breach*"
    "|material* breach* ..30 terminat*"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.has(
        "warrant*|defects?|errors?|nonconform*|bugs?|outages?"
    ) and not statement.about(_TERMINATE):
        return
    periods = [hit for hit in statement.find_all("DURATION") if _is_cure_time(hit)]
    periods = [hit for hit in periods if not hit.preceded_by(_SECOND_CASE)] or periods
    extends = (
        statement.overrides and statement.has("diligent*") and not statement.has("may terminate")
    )
    if extends and any(earlier.has("DURATION") for earlier in statement.antecedents()):
        periods = []
    for period in periods:
        yield Finding("period", period.value, period)
    if statement.about("diligent*") and not periods and (extra := statement.find("DURATION")):
        yield Finding("extension", extra.value, extra)  # explained, so that the period stands
    special = mentions(statement, f"{_PAYMENT}|{_INCURABLE}") and not statement.has("whether")
    if periods or special or not statement.passage.has(f"{_BREACH}|cure"):
        return
    if hit := statement.find(_NO_CHANCE):
        denied = (hit.has("without") and statement.negated) or hit.preceded_by("or ..3|\\( ..4")
        if not denied and not statement.has("further|additional|more than|extension"):
            yield Finding("period", "none", hit)
    elif (hit := statement.find_main("immediate(ly)?|on spot")) and not hit.negated:
        at_once = statement.has(_TERMINATE) and statement.has(
            "(material*|any|serious*) ..2 (breach*|breaks?)|breaks? ..4 serious"
        )
        if (
            at_once
            and statement.overrides
            and not statement.has(f"{_CURE}|section|DURATION|if ..3 (not|fails?)")
        ):
            yield Finding("period", "none", hit)
        elif at_once and not statement.passage.figures("DURATION") and not statement.has(_CURE):
            yield Finding("period", "none", hit, -1, inferred=True)


def _is_cure_time(hit: Hit) -> bool:
    statement = hit.statement
    persists = (
        hit.preceded_by("(continu*|persists?|remains?|outstanding) ..4")
        and statement.has(_BREACH)
        and statement.passage.has(_TERMINATE)
    )
    earlier = statement.previous  # "…within 10 days, and any other breach within 60 days"
    echoes = (
        earlier
        and earlier.sentence == statement.sentence
        and earlier.has(_CURE)
        and hit.preceded_by("(other ..2 (breach(es)?|defaults?)|others|else) ..2")
    )
    if not persists and not echoes and not statement.has(_CURE):
        later = statement.following  # "on 30 days' notice, but it may cure in that period"
        return bool(
            later
            and not later.has("DURATION")
            and later.has(f"({_CURE}) ..6 (that|such|notice) (period|time)")
        )
    if not statement.passage.has(_GRIEVANCE):
        return False
    if not continues(statement, _ABOUT_BREACH) and not statement.passage.has(
        f"material breach|{_TERMINATE}"
    ):
        return False
    if hit.followed_by("(before|prior to) ..2 date"):
        return False
    if hit.preceded_by(f"{_EXTRA_TIME}|(?<!need )not (give|grant|provide|allow)"):
        return False
    if statement.negated and hit.part == "if" and hit.preceded_by(_BARRED_ANYWAY):
        return False
    if hit.followed_by("(\\w+ ){0,2}notice") and not hit.followed_by("of|after|from|following"):
        refers = statement.has(_WITHIN_NOTICE)
        rivals = [
            each
            for each in statement.find_all("DURATION")
            if not each.preceded_by("forconvenience ..3")
        ]
        refers = refers or bool(
            hit.preceded_by(f"fails? to ({_CURE}) ..14 (following|after|within|upon)")
        )
        if len(rivals) > 1 or not (refers or hit.followed_by(f"..5 to ({_CURE})")):
            return False
    if statement.has("diligent*|commenc*|begun|begins?") and hit.preceded_by("atmost|total ..2"):
        return False
    if statement.has(_ONLY_PAYMENT) and not statement.has(f"(?<!such )(?<!that )({_GENERAL})"):
        return False
    if not concerns(hit, _GENERAL, _PAYMENT, default=True):
        return False
    tied = hit.followed_by(
        f"(?:(?!DURATION|and )\\S+ ){{0,9}}to ({_CURE})|cure|remedy|grace"
        f"|notice (if|unless) ..5 ({_CURE})"
    )
    return bool(persists or tied or echoes) or concerns(hit, _CURE, _OTHER_TIME)


TOPIC = Topic(
    name="cure_period",
    roles=("customer", "provider"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "provider")},
    cues=tuple("breach default cure uncured violat break broke remed mess fix".split()),
    needs=f"{_TERMINATE}|cure[sd]?|uncured|remedied|material* (breach*|default)",
    core=_CORE,
    rules=(_read, insertion("period", "DURATION", "cure|curing|remed*", _PAYMENT)),
    asides=f"{_PAYMENT}|{_INCURABLE}|{_OTHER_TIME}|notice",
    withdrawn={"period": "none"},
    silence={"period": "none"},
    about=(
        "cure | remedy breach | remedy period | time to remedy | days to remedy | grace period"
        " | rectif*"
    ),
    says={
        "none": [
            "immediate* | forthwith | at once",
            "!cure | remedy | chance | opportunity | grace",
        ]
    },
)
