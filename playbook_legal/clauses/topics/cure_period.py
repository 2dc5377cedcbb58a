"""The time to cure a material breach before the contract may be terminated."""

from collections.abc import Iterator

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, Rule, Statement, TermSpec, Topic
from playbook_legal.clauses.subjects import continues, mentions

_CURE = (
    "(?!\\w+ (action )?plan)(cure[sd]?|curing|uncured|(?<!sole )(?<!exclusive )(?<!other )remed(y"
    "|ied|ying)|remedies (it|that|such|breach|default|same)|unremedied|rectif*|unrectified|fix(es"
    "|ed|ing)?(?! (term|fee|price|rate))|unfixed|correct(s|ed|ing|ion)?|uncorrected|remediat(e"
    "|ed)|(put|puts|set|make|makes) ..3 (right|good)|sort(s|ed)? ..2 out|mend*|reimburse (it|breach"
    "|default|same)|made good|resolve it|grace|(into|to|achieve|restore) compliance|stop (breaking"
    "|breaching|violating)|repaired)"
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
    "(no|without|not|nor|waives?|neither)( (?!DURATION|prejudice)[^ ]+){0,9} (opportunity|right"
    f"|chance|period|time|entitle*|allow*|need|window|waiting|giving|affording) ..3 ({_CURE})"
    "|(no|without|not ..5|waives? ..2) (\\w+ ){0,3}(cure|grace|remedy) (period|right|window"
    "|opportunity)s?"
    f"|(whether|regardless) ..8 ({_CURE}|curable|remediable)|(may|can) (not|never) (cure"
    "|be cured)(?! (within|in))|no cure|no second chances?|not be curable|no ..3 is curable"
    "|cure (period|right) (: none|..3 not (apply|be available))|without (waiting"
    "|awaiting) ..4 (period|expir*)|cure (does|shall|will) not (prevent|stop|bar) terminat*"
)
_ABOUT_BREACH = (
    f"{_BREACH}|cure (period|right|window)|(time|right|chance) to cure|problem"
    "|fails? to (perform|comply)"
)
_NOT_THE_TIME = (
    "(forconvenience|judgments? ..12) ..3 #|# ..2 notice forconvenience"
    "|# (\\w+ )?notice ..20 within DURATION|(further|additional) #|# (before|prior to) ..2 date"
    "|(any|(?<!need )not (give|grant|provide|allow)) #|DURATION \\(( [^ )]+){0,12} #|(longer"
    "|additional|extended) (period|time) ..8 #|total (number of days|cure period) ..9 #"
    "|DURATION ..40 not (\\w+ )?(capable of|curable"
    "|susceptible) ..10 #|(diligent*|commenc*|begun|begins?) ..24 (atmost|total ..2) #|(atmost"
    "|total ..2) # ..16 diligent*"
)
_TIME_TO_CURE = (
    f"(?<!further )(?<!additional )# (((?!DURATION|and )\\S+ ){{0,9}}to ({_CURE})|cure|remedy"
    f"|grace)|# (\\w+ )?notice ..12 ((if|unless) ..5 ({_CURE})|during which"
    "|(opportunity|chance) to)|(?<!forconvenience )# (\\w+ ){0,2}notice( (?!DURATION)\\S+){0,24}"
    f" ({_CURE}) ..8 (period|time|days|window|then|expir*)|(fails? to|not"
    f"|unless) ..2 ({_CURE}) ..14 (within|following|after|upon) # (\\w+ ){{0,2}}notice|({_BREACH}"
    "|fail*) ..20 (continu*|persists?|remains?|outstanding) ..4 #|((other|non) ..2 (breach(es)?"
    "|defaults?)|others|else) ..2 #"
)
_CURING = "diligent*|good faith ..3 (commenced|begun)"
_CORE = (
    "(terminat*|events? of default) ..70 (cure[sd]?|uncured|remed(y|ied)|unremedied|rectif*"
    "|correct(ed)?)|(cure[sd]?|uncured|remed(y|ied)|unremedied|rectif*"
    "|correct(ed)?) ..70 (terminat*|events? of default)|(breach*|defaults?|fail*) ..50 DURATION"
    "|DURATION ..20 (cure|remedy|rectify|correct)|terminat* ..20 material* breach*"
    "|material* breach* ..30 terminat*"
)


def _is_on_cure(statement: Statement) -> bool:
    if statement.has("warrant*|defects?|errors?|nonconform*|bugs?|outages?"):
        return statement.about(_TERMINATE) and statement.about(_CURE)
    extends = statement.overrides and statement.has(_CURING) and not statement.has("may terminate")
    if extends and any(earlier.has("DURATION") for earlier in statement.antecedents()):
        return False
    if statement.has(f"<not> ({_TERMINATE}) ..8 if ..12 (fails? to|not) ({_CURE})"):
        return False  # "may not terminate if it fails to cure"
    grievance = continues(statement, _ABOUT_BREACH) or statement.passage.has(_TERMINATE)
    return grievance and (statement.about(_CURE) or statement.has(f"{_BREACH}|second chances?"))


def _at_once(statement: Statement) -> Iterator[Finding]:
    """No chance to cure is allowed, or none is mentioned beside a right to terminate at once."""
    special = mentions(statement, f"{_PAYMENT}|{_INCURABLE}") and not statement.has("whether")
    if special or not statement.passage.has(f"{_BREACH}|cure"):
        return
    if hit := statement.find(_NO_CHANCE):
        denied = (hit.has("without") and statement.negated) or hit.preceded_by(
            "or ..3|\\( ..4|if ..5"
        )
        if not denied and not statement.has("further|additional|more than|extension"):
            yield Finding("period", "none", hit)
    elif (hit := statement.find_main("immediate(ly)?|on spot")) and not hit.negated:
        serious = statement.has("(material*|any|serious*) ..2 (breach*|breaks?)")
        if serious and statement.has(_TERMINATE) and not statement.has(_CURE):
            if statement.overrides and not statement.has("section|DURATION|if ..3 (not|fails?)"):
                yield Finding("period", "none", hit)
            elif not statement.passage.figures("DURATION"):
                yield Finding("period", "none", hit, -2, inferred=True)


_PERIOD = FigureTerm(
    "period",
    "duration",
    _CURE,
    _OTHER_TIME,
    needs=_is_on_cure,
    never=(("fails? to (pay|make ..2 payment)", f"(?<!such )(?<!that )({_GENERAL})"),),
    special=_PAYMENT,
    general=_GENERAL,
    ignores=_NOT_THE_TIME,
    counts=_TIME_TO_CURE,
    negated=None,
    otherwise=(_at_once,),
)
# More time for a party that is diligently curing is explained, so that the period stands.
_EXTENSION = Rule("extension", "yes", "DURATION", _CURING, negated=None)
TOPIC = Topic(
    name="cure_period",
    roles=("customer", "provider"),
    terms={"period": TermSpec("duration", ("none", FIGURE), "provider")},
    cues=tuple("breach default cure uncured violat break broke remed mess fix".split()),
    needs=f"{_TERMINATE}|cure[sd]?|uncured|remedied|material* (breach*|default)",
    core=_CORE,
    rules=(_PERIOD, _EXTENSION),
    asides=f"{_PAYMENT}|{_INCURABLE}|{_OTHER_TIME}|notice|diligent*",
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
