"""Who covers third parties' claims of infringement."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.relevance import is_short
from playbook_legal.clauses.sides import (
    NO,
    SIDES,
    YES,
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
    "|if (?!(\\S+ ){0,4}(claims?|sues?"
    "|alleg\\w+|says?) )\\w+"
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
    "|(?<=^ )PARTY ..4 (insurance|insurer)"
    "|(eligible|qualify) for|condition (of|to) ..2 indemn*"
    "|entire liability|(indemni*|obligations?) ..6 (capped|exceed|count)"
)
_EXCUSED = "(no|not have any) (such )?(obligation|duty|liability)|not (be )?bound"
_FENDS = "own (costs?|risk|defense|losses)|on its own|itself|themselves|without recourse"
_RELEASED = (
    "(is|are|be) (\\w+ )?(released|relieved|excused|cancell?ed|waived|void|withdrawn|deleted)"
    "|(:|is) (none|zero|nil)"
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
    "(be|is|are) (\\w+ ){0,2}(indemnified|defended|held|reimbursed|covered|protected)"
    "|(receives?|gets?|may|seek|claim|obtain|recover) (no )?indemni*|look to PARTY"
)
_ENFORCEMENT = (
    "infringers?|(may|shall|will) ..3 (sue|prosecute|enforce)"
    "|infring* (of|by thirdparty of) (PARTY 's|licensed)"
)
_FROM_ONE_SOURCE = (
    "(infringements?|claims?) (that is |that are )?(caused|arising|resulting|based|attributable"
    "|due|relating|related|involving|concerning)"
)
_WAIVES_BENEFIT = "(waives?|gives up|relinquishes|forgoes) ..4 (indemni*|protection|defen*)"
_NOBODY = (
    "(no|neither|none|nothing|nobody) ..14 indemn*"
    "|indemn* ..8 (none|neither|nil|zero|not (given|indemnified"
    "|provided|offered|owed|available)|waived|excluded|disclaimed|cancell?ed|void|deleted"
    "|withdrawn)"
    "|not (be )?indemnified|not (contain|include|provide|give|create) ..4 indemn*"
)
_ABOUT_LIMITS = (
    "..2 (caps?|limits?|limitations?|exclusions?) ..8 appl*|nothing ..6 (limits?|excludes?"
    "|restricts?|reduces?|caps|affects?)"
)
_PRESUPPOSED = "PARTY(?= 's (duty|obligation) to (indemnify|defend))"
_IN_TERMS = "indemn*|defend*|harmless"
_ASSISTS = "(gives?|provides?|permits?|allows?|lets?) ..8 (assist*|control|authority|defend)"
_CLEFT = "it is not PARTY but PARTY"
_RELEASES = "(releases?|relieves?|excuses?) PARTY"
_ANOTHER_SOURCE = (
    "arising|caused|resulting|breach|claims? (that(?! ..4 does)|(by|from|of) PARTY 's)"
)
_AT_WILL = "only (if|when) PARTY (chooses|elects|wishes|decides)"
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
    "|never ..8 liability ..40 exceed"
)


def _read(statement: Statement) -> Iterator[Finding]:
    act = _act(statement)
    if act is None or not _about_infringement(statement) or statement.has(_NO_DUTY):
        return
    if statement.previous and statement.previous.opens_with("PARTY may(?= $)"):
        return  # "may, but need not, defend"
    if statement.passage.has(_ENFORCEMENT) and not statement.passage.has("indemn*|defen*|harmless"):
        return
    if (found := _out_of_the_ordinary(statement, act)) is not None:
        yield from found
        return
    if statement.has(_FENDS) and statement.has("(without|no) ..4 indemni*"):
        yield from (Finding(side, NO, act, -1) for side in sides_among(statement.actor))
        return
    if statement.has(_FENDS) and not statement.has(
        "indemn*|harmless|defend (PARTY|OTHER|other|,|or|and)|settle"
    ):
        if statement.has("without recourse") or (
            statement.opens_with("PARTY") and len(sides_among(statement.actor)) == 2
        ):
            yield from (Finding(side, NO, act, -1) for side in SIDES)
        return
    sides = _indemnitors(statement, act)
    rank = 0 if statement.has(_INFRINGEMENT) or statement.overrides else -1
    if _is_denied(statement, act):
        if not _is_carve_out(statement):
            everyone = SIDES if statement.has(_NOBODY) and not statement.actor else ()
            yield from (Finding(side, NO, act, rank) for side in sides or everyone)
    elif not act.has("indemnit*|indemnification") or statement.has(_GIVES):
        yield from (
            Finding(side, YES, act) for side in (SIDES if statement.has(_MUTUAL) else sides)
        )
        yield from (Finding(side, NO, act, 1) for side in struck_sides(statement))
        if len(sides) == 1 and statement.overrides and statement.has(_ONE_WAY):
            yield Finding(other_side(sides[0]), NO, act)


def _out_of_the_ordinary(statement: Statement, act: Hit) -> list[Finding] | None:
    """The reading of a statement whose subject is not the side that owes or is spared the duty."""
    if statement.has(_WAIVES_BENEFIT):
        waivers = sides_among(statement.actor) if statement.negated else []
        return [Finding(other_side(side), NO, act) for side in waivers]
    if (release := statement.find(_RELEASES)) and not statement.negated and statement.actor:
        return [Finding(side, NO, act) for side in sides_among(release.roles)]
    if statement.opens_with(_ABOUT_LIMITS):
        duty = statement.find(_PRESUPPOSED)
        return [Finding(side, YES, act, -1) for side in sides_among(duty.roles if duty else ())]
    if cleft := statement.find(_CLEFT):
        named = Hit(statement, cleft.end - 1, cleft.end)
        return [Finding(side, YES, act) for side in sides_among(named.roles)]
    return [] if _is_incidental(statement) else None


def _is_incidental(statement: Statement) -> bool:
    """Whether this only shares out some cost of an indemnity that was given just before."""
    earlier = statement.previous
    if earlier is None or earlier.negated or statement.negated:
        return False
    if statement.overrides:  # "provided that Customer lets it defend" is a condition
        return earlier.sentence == statement.sentence and statement.has(_ASSISTS)
    return earlier.has(_IN_TERMS) and not statement.has(f"{_IN_TERMS}|{_INFRINGEMENT}|{_SAME}")


def _is_carve_out(statement: Statement) -> bool:
    """Whether a denial covers only the claims that have some particular source."""
    if statement.has("whatsoever"):
        return False
    source = statement.find(_FROM_ONE_SOURCE)
    narrowed = source and not source.followed_by(f"..12 ({_INFRINGEMENT}|agreement|services?)")
    return bool(narrowed) or statement.has(_CARVE_OUT)


def _act(statement: Statement) -> Hit | None:
    for hit in statement.find_all(_COVER):
        if hit.in_main and not hit.preceded_by(
            "(cooperat*|assist*|help*) ..3|left to|barred from ..1|except ..24 for which PARTY ..3"
        ):
            return hit
    excused = statement.find(f"{_EXCUSED}|{_OWN_DUTY}") if statement.overrides else None
    return excused or statement.find(_SAME)


def _is_denied(statement: Statement, act: Hit) -> bool:
    if (
        statement.withdraws
        or act.has("none")
        or statement.has(_AT_WILL)
        or (statement.has(f"(?<!not )({_RELEASED})") and not statement.has("is not \\w+ed"))
    ):
        return True
    return (
        act.negated
        and not act.has("so bound|undefended")
        and not statement.has("(not|never) (leave|avoid|escape|evade|deny)")
        and not act.preceded_by("which PARTY (alone )?(shall|will|must)")
    )


def _about_infringement(statement: Statement) -> bool:
    if hits := statement.find_all(_INFRINGEMENT):
        return any(hit.part != "except" for hit in hits)
    if statement.has(_OTHER_CLAIM):
        return False
    if statement.has("claims?") and statement.passage.has("claims? » means ..30 infring*"):
        return True
    earlier, after = statement.previous, statement.following
    if statement.has(_THAT_CLAIM) and earlier:
        return earlier.has(_INFRINGEMENT) or statement.about(_INFRINGEMENT)
    denies = statement.negated and is_short(statement)
    if denies or statement.has(f"{_SAME}|(preceding|this|foregoing) (sentence|section)"):
        return True
    shares_object = (
        after
        and after.sentence == statement.sentence
        and len(statement.words) < 9
        and not statement.has("(for|against) \\w+")
        and after.has(_INFRINGEMENT)
    )
    return bool(shares_object) or (
        statement.about(_INFRINGEMENT) and not statement.has(_ANOTHER_SOURCE)
    )


def _indemnitors(statement: Statement, act: Hit) -> list[str]:
    if agent := statement.find(_AGENT):
        return sides_among(Hit(statement, agent.end - 1, agent.end).roles)
    sides = sides_among(act.actor)
    if len(sides) == 1 and statement.has(_IS_PROTECTED) and not act.has("indemnify|defend"):
        return [other_side(sides[0])]
    if not sides and (act.has("indemnit*|indemnification") or statement.has("obligations?")):
        return sides_among(statement.subject)
    return sides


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
    cues=(
        "infring",
        "misappropriat",
        "ip ",
        "patent",
        "copyright",
        "trademark",
        "trade secret",
        "copies",
        "copied",
    ),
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
