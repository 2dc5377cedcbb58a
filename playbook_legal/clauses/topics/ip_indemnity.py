"""Who covers third parties' claims of infringement."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.sides import (
    NO,
    SIDES,
    YES,
    for_sides,
    holder,
    other_side,
    sides_among,
    struck_sides,
)

_INFRINGEMENT = (
    "infring*|misappropriat*|ip(?! address\\w*)|patents?|copyrights?|trademarks?"
    "|trade (secrets?|marks?)|proprietary rights?"
    "|(copies|copied|steals|stole|rips? off) (their|its|someone)"
)
_COVER = (
    "indemnif(y|ies|ied|ying)|defend|defends|defended|defending"
    "|(hold|holds|held|keep) ..3 harmless|reimburse*|repays?"
    "|refund PARTY(?! ..3 (fees|price))|indemnit(y|ies)"
    "|indemnification|(cover|covers|bear|bears|pay|pays|meet|shoulder|absorb) ..10 (costs?|damages"
    "|loss*|claims?|awards?|judgments?|expenses?|bills?|defense)"
    "|(cover|protect|compensate|shield)s? (PARTY|OTHER|other|each other)"
    "|(responsible|liable|responsibility|liability) (to (PARTY|OTHER"
    "|other) )?for ..6 (claims?|loss*|damages"
    "|costs?|defen*|infring*)|make ..2 whole"
    "|(assume|conduct|takes? (over|on|up)|handle|undertake|fund)s? ..2 defense"
    "|(handle|fight|take on|deal with|take care of) ..2 (case|claim|suit|lawsuit|it)|undefended"
    "|be (\\w+ and )?(handled|paid)( for)? by|(bear|pay|cover) (it|them)|out of pocket"
    "|stands? (behind|between)|PARTY (covered|'s back)|borne by|for PARTY 's (own )?account"
    "|(falls?|rests?|lies?) (\\w+ly )?(on|with) (only )?PARTY|is so bound"
    "|PARTY 's (sole )?(responsibility|problem|risk)"
)
_OTHER_CLAIM = (
    "injury|death|property damage|negligence|product liability|tax*|employ*|data|confidential*"
    "|law|laws|misuse|defect*|fraud"
)
_CARVE_OUT = (
    "modif*|combin*|alter*|unauthorized|specifications?|superseded|continu*|misuse|to extent"
    "|extend to (?!any|all)\\S+|unless|where|settle* ..4 without|resulting from ..3 use"
    "|if (?!(\\S+ ){0,4}(claims?|sues?|alleg*|says?) )\\w+"
    f"|claims? (that are )?(caused|arising|resulting|based|due)(?! ..12 ({_INFRINGEMENT}"
    "|agreement))"
)
_SAME = (
    "(do|does) (same|likewise|so)|(same|reciprocal|equivalent|corresponding|like|such|that|this"
    "|matching) (\\w+ )?(indemnity|obligation|protection|undertaking|duty|covenant|promise)"
    "|likewise|vice versa"
)
_MUTUAL = "vice versa|mutual*|reciprocal*|one another|each other|both ways|two way"
_AGENT = (
    "(indemnified|defended|harmless|reimbursed|given|borne|covered|paid|handled|provided"
    "|met) ..3 by (neither |no )?PARTY|(indemni*|defense) ..2 (from|by) PARTY(?! 's)"
    "|(obliges?|requires?|obligates?|benefit of) PARTY|PARTY(?= 's (duty|obligation|promise) to)"
    "|for PARTY(?=( alone)? to | 's (own )?account)"
    "|(falls?|rests?|lies?) (\\w+ly )?(on|with) (only )?PARTY|only PARTY(?= is (so|bound))"
    "|binds? only PARTY|PARTY(?= 's (sole )?(responsibility|problem|risk))|indemni* : PARTY"
)
_NO_DUTY = (
    "knowledge|has (made|received)|may (\\w+ )?(participate|join|defend|assume)|sole ..3 remedy"
    "|(separate|own|additional) (counsel|lawyers?|attorneys?)(?! ..12 infring*)"
    "|(eligible|qualify) for"
    "|(?<=^ )PARTY ..4 (insurance|insurer)|entire liability"
    "|(indemni*|obligations?) ..6 (capped|exceed|count)"
)
_EXCUSED = "(no|not have any) (such )?(obligation|duty|liability)|not (be )?bound"
_FENDS = "own (costs?|risk|defense|losses)|on its own|itself|themselves|without recourse"
_RELEASED = (
    "(?<!not )<be> (?!not )(\\w+ )?(released|relieved|excused|cancell?ed|waived|void|withdrawn"
    "|deleted)"
    "|(:|is) (none|zero|nil)|none of its own|only (if|when) PARTY <choose>"
)
_ASIDES = (
    "notice|notif*|control|cooperat*|settle*|modif*|combin*|procure|replace|participate|counsel"
    "|caps?|caused by"
)
_GIVES = (
    "PARTY 's indemnity (to|of|in favor of) PARTY|benefit|gives?|provides?|grants?|owes?|offers?"
    f"|:|may|binds?|only|PARTY 's ..1 indemni* ..3 (covers?|includes?|extends?|applies)|{_MUTUAL}"
)
_ONE_WAY = (
    "only PARTY|PARTY (only|alone)|instead|(full|entire|whole) cost|reimburse PARTY for (all|every)"
)
_THAT_CLAIM = (
    "(that|such|those|these|same) (\\w+ )?(claims?|actions?|suits?|allegations?|proceedings?"
    "|happens|burden)|them|it"
)
_IS_PROTECTED = (
    "<be> (\\w+ ){0,2}(indemnified|defended|held|reimbursed|covered|protected)"
    "|(receives?|gets?|may|seek|claim|obtain|recover) (no )?indemni*|look to PARTY"
)
_ENFORCEMENT = "infringers?|<modal> ..3 (sue|prosecute|enforce)|infring* of (PARTY 's|licensed)"
_WAIVES_BENEFIT = "(?<!not )(?<!is )<waive> ..4 (indemni*|protection|defen*)"
_NOBODY = (
    "(no|neither|none|nothing|nobody) ..14 indemn*"
    "|indemn* ..8 (none|neither|nil|zero|not (given|indemnified"
    "|provided|offered|owed|available)|waived|excluded|disclaimed|cancell?ed|void|deleted"
    "|withdrawn)"
    "|not (be )?indemnified|not (contain|include|provide|give|create) ..4 indemn*"
)
_ABOUT_LIMITS = (
    "..2 (<cap>|exclusions?) ..8 appl*|nothing ..6 (limits?|excludes?|restricts?|caps|affects?)"
)
_IN_TERMS = "indemn*|defend*|harmless"
_ASSISTS = "(gives?|provides?|permits?|allows?|lets?) ..8 (assist*|control|authority|defend)"
_RELEASES = "(releases?|relieves?|excuses?) PARTY"
_ANOTHER_SOURCE = (
    "arising|caused|resulting|breach|claims? (that(?! ..4 does)|(by|from|of) PARTY 's)"
)
_OWN_DUTY = (
    "PARTY 's (obligations?|duty|duties)|none of its own|binds? only PARTY|only PARTY is bound"
)
_CORE = (
    "indemni*|harmless|defend ..20 (claims?|suits?|actions?|proceedings?)"
    "|(claims?|suits?|actions?) ..50 defend"
)
_STRAYS = (
    "infring* ..5 of OTHER 's (ip|rights)(?! ..20 thirdparty)"
    "|(neither|no|never|not) ..30 liable ..20 (consequential|indirect|incidental)"
    "|(never ..8|aggregate) liability ..40 exceed|enforce or defend|not limit ..6 liability"
)
_FOR_ANOTHER = "indemnify*|harmless|defend (PARTY|OTHER|other|,|or|and)|settle"
_NOT_ITS_ACT = (
    "(cooperat*|assist*|help*) ..3|left to|barred from ..1|except ..24 for which PARTY ..3"
)
_NOT_EVADED = "<not> (leave|avoid|escape|evade|deny)|which PARTY (alone )?<must> (?!not)\\w+"


def _read(statement: Statement) -> Iterator[Finding]:
    act, passage = _act(statement), statement.passage
    if act is None or not _about_infringement(statement) or _is_incidental(statement):
        return
    if passage.has(_ENFORCEMENT) and not passage.has(_IN_TERMS):
        return
    sides = _indemnitors(statement, act)
    if statement.has(_WAIVES_BENEFIT):
        yield from for_sides(map(other_side, sides_among(statement.actor)), NO, act)
    elif (release := statement.find(_RELEASES)) and not statement.negated:
        yield from for_sides(release.roles, NO, act)
    elif statement.has(_FENDS) and not statement.has(_FOR_ANOTHER):
        both = statement.has("without recourse") or sides[1:]
        yield from for_sides(
            SIDES if both else sides if statement.has("indemn*") else (), NO, act, -1
        )
    elif _is_denied(statement, act):
        rank = 0 if statement.has(_INFRINGEMENT) or statement.overrides else -1
        everyone = SIDES if statement.has(_NOBODY) and not statement.actor else ()
        yield from for_sides(() if statement.has(_CARVE_OUT) else sides or everyone, NO, act, rank)
    elif not act.has("indemnit*|indemnification") or statement.has(_GIVES):
        yield from for_sides(SIDES if statement.has(_MUTUAL) else sides, YES, act)
        yield from for_sides(struck_sides(statement), NO, act, 1)
        if len(sides) == 1 and statement.overrides and statement.has(_ONE_WAY):
            yield Finding(other_side(sides[0]), NO, act)


def _is_incidental(statement: Statement) -> bool:
    """Whether this gives no indemnity, and only bears on one, as by sharing out its cost."""
    earlier = statement.previous
    if statement.has(_NO_DUTY) or statement.opens_with(_ABOUT_LIMITS):
        return True
    if earlier is None or earlier.negated or statement.negated:
        return earlier is not None and earlier.opens_with("PARTY may(?= $)")  # "…but need not"
    if statement.overrides:  # "provided that Customer lets it defend" is a condition
        return statement.has(_ASSISTS)
    return earlier.has(_IN_TERMS) and not statement.has(f"{_IN_TERMS}|{_INFRINGEMENT}|{_SAME}")


def _act(statement: Statement) -> Hit | None:
    acts = (hit for hit in statement.find_all(_COVER) if hit.in_main)
    act = next((hit for hit in acts if not hit.preceded_by(_NOT_ITS_ACT)), None)
    return act or statement.find(
        f"{_EXCUSED}|{_OWN_DUTY}|{_SAME}" if statement.overrides else _SAME
    )


def _is_denied(statement: Statement, act: Hit) -> bool:
    affirmed = act.has("so bound|undefended") or statement.has(_NOT_EVADED)
    return statement.withdraws or statement.has(_RELEASED) or (act.negated and not affirmed)


def _about_infringement(statement: Statement) -> bool:
    if hits := statement.find_all(_INFRINGEMENT):
        return any(hit.part != "except" for hit in hits)
    if statement.has(_OTHER_CLAIM):
        return False
    if statement.has("claims?") and statement.passage.has("claims? » means ..30 infring*"):
        return True
    if statement.has(_THAT_CLAIM) and statement.previous:
        return statement.after(_INFRINGEMENT) or statement.about(_INFRINGEMENT)
    if statement.negated or statement.has(f"{_SAME}|(preceding|this|foregoing) (sentence|section)"):
        return True
    later = statement.following  # "shall defend, and shall indemnify it against, any claim…"
    shared = later and later.shares_sentence and later.has(_INFRINGEMENT)
    if shared and not statement.has("(for|against) \\w+"):
        return True
    return statement.about(_INFRINGEMENT) and not statement.has(_ANOTHER_SOURCE)


def _indemnitors(statement: Statement, act: Hit) -> list[str]:
    if agent := statement.find(_AGENT):
        return sides_among(agent.last.roles)
    sides = sides_among(act.actor)
    if len(sides) == 1 and statement.has(_IS_PROTECTED) and not act.has("indemnify|defend"):
        return [other_side(sides[0])]
    return sides or sides_among(statement.subject)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    duty = holder(found)
    if duty is None or (duty.value == "neither" and "provider" not in found):
        return {}
    return {"indemnitor": duty}


TOPIC = Topic(
    name="ip_indemnity",
    roles=SIDES,
    terms={
        "indemnitor": TermSpec("choice", ("customer", "neither", "both", "provider"), "customer")
    },
    cues=("infring", "misappropriat", "ip ", "patent", "copyright", "trade", "copie"),
    needs=(
        "infring*|misappropriat*|violat*|(ip|patent|copyright|trademark) (\\w+ )?(claims?|indemn*"
        "|suits?|lawsuits?|actions?|disputes?)|thirdparty|sue[sd]?|cop(y|ies|ied)|rips? off"
        "|someone"
    ),
    asides=_ASIDES,
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    conclude=_conclude,
    withdrawn=dict.fromkeys(SIDES, NO),
    silence={"indemnitor": "neither"},
    about=(
        "infring* | ip indemn* | intellectual property indemn* | indemn* intellectual"
        " | indemn* ip | ip claim | patent claim"
    ),
    says={
        "both": ["mutual* | each party | both | reciprocal*"],
        "neither": ["disclaim* | missing | absent | silent | lack* | omit*", "!indemn* | defend*"],
    },
    party="indemn* | defend* | cover | bear | stand behind",
)
