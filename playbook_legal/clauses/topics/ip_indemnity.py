"""Who covers third parties' claims of infringement."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_ROLES = ("customer", "provider")
_INFRINGEMENT = "infring*|misappropriat*|ip|patents?|copyrights?|trademarks?|trade (secrets?|marks?)|proprietary rights?"
_COVER = (
    "indemnif(y|ies|ied|ying)|defend*|(hold|holds|held|keep) ..3 harmless|reimburse*|indemnit(y|ies)|indemnification"
    "|(cover|covers|bear|bears|pay|pays|meet) ..7 (costs?|damages|loss*|claims?|awards?|judgments?|expenses?)|(cover|protect|compensate)s? (PARTY|OTHER|other)|pay for ..2 defense"
    "|(responsible|liable|responsibility|liability|answerable) (to PARTY )?for ..6 (claims?|loss*|damages|costs?|defen*|infring*)|make ..2 whole"
    "|(assume|conduct|take over|handle|undertake)s? ..2 defense|stands? behind|borne by"
)
_OTHER_CLAIM = "injury|death|property damage|negligence|product liability|tax*|employ*|data|confidential*|law|laws|misuse|defect*|fraud"
_CARVE_OUT = "modif*|combin*|alter*|unauthorized|specifications?|superseded|continu*|misuse|if|to extent|unless|where|settle* ..4 without"
_SAME = "(do|does) (same|likewise|so)|(same|reciprocal|equivalent|corresponding|like|such|that|this) (\\w+ )?(indemnity|obligation|protection|undertaking|duty)|likewise|vice versa"


def _read(statement: Statement) -> Iterator[Finding]:
    acts = [hit for hit in statement.find_all(_COVER) if hit.part in ("main", "relative")]
    act = acts[0] if acts else statement.find(_SAME)
    if act is None or not _about_infringement(statement):
        return
    roles = _indemnitors(statement, act)
    denied = act.negated or statement.withdraws or statement.has("(is|are|be) (\\w+ )?(released|relieved|excused)")
    if statement.has("(own|its) (costs?|expense|risk|defense)|itself|themselves") and not statement.has("indemn*|harmless|(defend|against) ..2 (PARTY|OTHER)|defend ,|defend or|settle") or statement.has("may (\\w+ )?(participate|join|defend|assume)|sole ..3 remedy|entire liability|cap|capped|exceed"):
        return
    if denied:
        if statement.has(_CARVE_OUT) and not statement.has("whatsoever"):
            return
        for role in roles or (_ROLES if statement.has("indemn*") and not statement.actor else ()):
            yield Finding(role, "no", act, 0 if statement.has(_INFRINGEMENT) or statement.overrides else -1)
        return
    if act.has("indemnit*|indemnification") and not statement.has("gives?|provides?|grants?|owes?|offers?|mutual*|reciprocal|:|may|binds?|only"):
        return
    for role in roles:
        yield Finding(role, "yes", act)
    if statement.has("vice versa|mutual*|reciprocal*|each OTHER|one another|each other"):
        for role in _ROLES:
            yield Finding(role, "yes", act)
    elif len(roles) == 1 and statement.overrides and statement.has("only PARTY|PARTY (only|alone)") and not denied:
        yield Finding(_ROLES[roles[0] == "customer"], "no", act)


def _about_infringement(statement: Statement) -> bool:
    if hits := statement.find_all(_INFRINGEMENT):
        return any(hit.part != "except" for hit in hits)
    if statement.has(_OTHER_CLAIM):
        return False
    if statement.has("(that|such|those|these|any such|same) (\\w+ )?(claims?|actions?|suits?|allegations?|proceedings?)|them|it"):
        return statement.previous is not None and (statement.previous.has(_INFRINGEMENT) or statement.about(_INFRINGEMENT))
    if statement.negated or statement.has(_SAME):
        return statement.passage.has(_INFRINGEMENT)
    after = statement.following
    shares_object = after and after.sentence == statement.sentence and len(statement.words) < 9 and after.has(_INFRINGEMENT)
    return bool(shares_object) or (statement.about(_INFRINGEMENT) and not statement.has("arising|caused|resulting|breach"))


def _indemnitors(statement: Statement, act: Hit) -> list[str]:
    named = statement.actor
    if agent := statement.find("(indemnified|defended|harmless|reimbursed|given|borne|covered|paid|provided) ..3 by (neither |no )?PARTY|(indemni*|defense) ..2 from PARTY(?! 's)|(obliges?|requires?|obligates?) PARTY|all of which PARTY"):
        last = Hit(statement, agent.end - 1, agent.end)
        named = last.roles
    elif statement.has("(be|is|are) (\\w+ ){0,2}(indemnified|defended|held|reimbursed)|(receives?|gets?|may) (no )?indemni*") and named and EACH not in named:
        named = frozenset(_ROLES) - named
    elif not named:
        named = statement.subject if act.has("indemnit*|indemnification") or statement.has("obligations?") else named
    return [role for role in _ROLES if role in named or EACH in named]


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    duties = {role: found[role] for role in _ROLES if role in found}
    if any(duty.value not in ("yes", "no") for duty in duties.values()):
        return {}
    bound = [role for role, duty in duties.items() if duty.value == "yes"]
    if bound:
        return {"indemnitor": replace(duties[bound[0]], value="both" if bound[1:] else bound[0])}
    return {"indemnitor": replace(duties["provider"], value="neither")} if "provider" in duties else {}


TOPIC = Topic(
    name="ip_indemnity",
    roles=_ROLES,
    terms={"indemnitor": TermSpec("choice", ("customer", "neither", "both", "provider"), "customer")},
    cues=("infring", "misappropriat", "ip ", "patent", "copyright", "trademark"),
    needs="infring*|misappropriat*|violat*|(ip|patent|copyright) (\\w+ )?(claims?|indemn*|suits?)|thirdparty",
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"customer": "no", "provider": "no"},
)
