"""Who ends up owning the deliverables."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_WORK = (
    "deliverables?|work products?|foreground|developments|customizations?|(project|new|developed|custom|bespoke|commissioned|resulting|arising)"
    " (ip|materials?|software|works?|code|technology)|results|works?(?! (made )?for hire| order)|inventions"
    "|(everything|anything|whatever|what|all|materials?|code|designs?|reports?|software|items) ..4 (creat*|develop*|produc*|prepar*|mak(e|es)|made|build*|built|deliver*|writ(e|es|ten))"
)
_BACKGROUND = (
    "background|pre existing|preexisting|existing|tools|know how|methodolog*|templates|libraries|feedback|platform|data"
    "|PARTY (materials?|technology|ip|content|property|software|marks)|before|prior to|independently|trademarks?|logos?|press|outside"
)
_OWN = (
    "own|owns|owned|owners?|ownership|belongs?|vests?|vested|property|title|retains?|keeps?|assigns?|assigned|conveys?|conveyed"
    "|transfers?|transferred|for hire|all rights|ip|copyright|yours|ours|rights?|PARTY 's(?= $| ,| alone| to| once| from| upon| on)"
)
_JOINT = (
    "(jointly|co) own*|joint (owner*|property|title)|coown*|(owns?|owned|belong*|held|hold|vest*) ..14 (jointly|in common|together|equally)"
    "|equal (\\w+ )?shares?|undivided|jointly (hold|held)|share* (\\w+ )?(ownership|title)|ownership ..6 (shared|joint)"
)
_TO = "(assign*|convey*|transfer*|pass|passes|go|goes|vests?|vested|vesting|belongs?|remains?|stays?|rests?|resides?|reverts?|lies|sits)"
_THEY = "they|them|it|therein|thereto|such|those|that|title|ownership|foregoing"


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.has(_OWN + "|hold|go|goes") or not _about_work(statement):
        return
    if (joint := statement.find(_JOINT)) and (not joint.negated or joint.part == "except" or joint.preceded_by("except ..8")):
        yield Finding("owner", "joint", joint, statement.overrides)
        return
    for hit, roles, moves in _owners(statement):
        role = "joint" if EACH in roles or {"customer", "provider"} <= roles else next((r for r in ("customer", "provider") if r in roles), "")
        if role == "joint" and not statement.has("PARTY and PARTY|both|together") or not role:
            continue
        if not hit.negated or hit.preceded_by("(cease|except) ..6") or hit.has("except"):
            passing = statement.has("initially|until|pending|first instance") and not moves
            yield Finding("owner", role, hit, -1 if passing else 1 if statement.overrides or moves and statement.has("upon|on|once|when|after") else 0)
        elif role != "joint" and not statement.has("until|unless|before|sole|solely|may not"):
            yield Finding("owner", "provider" if role == "customer" else "customer", hit, -2)
        return


def _about_work(statement: Statement) -> bool:
    def main(pattern: str) -> Hit | None:
        hits = statement.find_all(pattern)
        return next((h for h in hits if h.part in ("main", "relative") and not h.preceded_by("(subject to|including|with) ..5")), None)

    work, background = statement.find(_WORK), main(_BACKGROUND)
    if background and (work is None or (background.first < work.first and not work.preceded_by("and|,|other"))):
        return False
    if work:
        return work.part != "except"
    earlier = statement.previous
    return bool(earlier and statement.has(_THEY) and (earlier.has(_WORK) or statement.about(_WORK)))


def _owners(statement: Statement) -> Iterator[tuple[Hit, frozenset[str], bool]]:
    """Each phrase that names an owner, with its roles and whether title moves to it."""
    for hit in statement.find_all(f"{_TO}( (?!license|sublicense)\\S+){{0,24}}? (to|in|with|unto) PARTY(?! (data|materials|'s))( and PARTY)?|(assigns?|transfers?|conveys?) PARTY"):
        if hit.part in ("main", "relative") and not hit.has("licens*|right to use|grants?|in connection|delivered|provided"):
            last = next(h for h in reversed(statement.find_all("PARTY( and PARTY)?")) if h.end <= hit.end)
            yield hit, last.roles, hit.has("assign*|convey*|transfer*|pass*")
    for hit in statement.find_all(
        "(property|assets?) of PARTY( and PARTY)?|(owned|held|retained|kept)( \\w+){0,3} by PARTY( and PARTY)?|PARTY 's( \\w+){0,3} property"
        "|for hire( \\S+){0,8}? (for|of) PARTY|(is|are|be|becomes?|remains?|stays?)( \\w+ly| all)? PARTY 's(?= $| ,| alone| to| once| from| upon| on| and| when| as)"
        "|except PARTY (shall|will|may) (hold|own)|(owner|ownership)( of \\w+)? (:|is|shall be) PARTY"
    ):
        if hit.part in ("main", "relative") or hit.has("except"):
            yield hit, hit.roles, False
    verb = statement.find_main(
        "(?<!its )(?<!'s )(?<!their )owns?|(is|be|become*|remains?|are)( \\w+){0,4} (owners?|author)|(retains?|keeps?|holds?|has|have|acquires?|takes?|gets?|receives?|obtains?|reserves?|claims?)"
        "( (?!license|right to|non )\\S+){0,6}? (ownership|title|ip|copyrights?|all rights|interest|rights in)|(retains?|keeps?) (all )?deliverables"
    )
    if verb and statement.actor:
        yield verb, statement.actor, False
    elif (hire := statement.find_main("for hire")) and not hire.negated:
        yield hire, frozenset({"customer"}), False


TOPIC = Topic(
    name="ip_ownership",
    roles=("customer", "provider"),
    terms={"owner": TermSpec("choice", ("provider", "joint", "customer"), "customer")},
    cues=("own", "belong", "title", "propert", "vest", "assign", "hire", "deliverable", "work product", "ip ", "copyright"),
    needs=_WORK,
    rules=(_read,),
)
