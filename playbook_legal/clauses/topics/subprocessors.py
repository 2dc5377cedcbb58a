"""What the provider owes before it engages a new subprocessor or subcontractor."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import follows, mentions

_SUB = (
    "sub ?processors?|sub ?processing|sub ?contract*|sub (PARTY|suppliers?|vendors?)|subs"
    "|outsource|(use|uses|rely on|work with|hire|engage|bring in) ..4 (other|outside"
    "|thirdparty) (companies|businesses|firms|providers|vendors|suppliers|service providers)"
    "|(further|another|other|additional|downstream) processors?|(new|(engag\\w+|appoint\\w*|use"
    "|uses|using|add\\w*|hir\\w+|bring\\w* (in|on))( any)? (outside|thirdparty|other"
    "|another)) (\\w+ )?(processors?|providers?|vendors?|contractors?)"
    "|(new|outside|another) (company|companies|firms?) ..4 (process|handle|help)|(engage|appoint"
    "|use) (any )?thirdparty to (process|perform)|delegate ..4 to (any )?thirdparty"
)
_ENGAGE = (
    "engag*|appoint*|add|adds|added|adding|additions?|use|uses|using|used|hir(e|es|ed|ing)"
    "|retain*|replac*|chang*|new|bring*|brought|onboard*|sub ?contract(ed|ing)?|outsourc*"
    "|delegat*|swap*|switch*|substitut*|take on|involv*|instruct|proceed|pick|choose|select"
)
_CONSENT = (
    "consent*|approv*|authoriz*|permission|sign(s|ed)? off|signoff|agree(s|d)?"
    "|agreement(?! with| between)"
    "|PARTY 's leave|ask(ing)? PARTY|reference to PARTY|PARTY 's yes"
)
_OBJECT = (
    "object(?! code)|objects|objected|objecting|objections?|veto|oppose|opposition|say no|reject"
    "|protest|refuse|block|challenge|opt out"
)
_NOTICE = (
    "notices?|notif*|inform|informs|informed|informing|tell*|told|advise|know|e ?mail|alert|warn*"
    "|send ..5 message|announc*|(post*|updat*|publish*|list*) ..6 (list|website|page)"
)
_OTHER_MATTER = (
    "incidents?|breach*|audit*|assign(s|ment)?|merger|prices?|fees|invoices?|train*|insur*"
    "|delet*|address|publicity|press|personnel|staff|control|location|hosting region|transfers?"
    "|maintenance|renew*|marketing|logo|name|disclos*"
)
_SOME_CASES = (
    "(?<!subcontractors and )(?<!subcontractors or )affiliates?|emergenc*|urgent*|listed|existing"
    "|current|identified|named|set out"
)
_NEW = "new|other|another|additional|further|chang*|add*"
_IGNORED = (
    "(disregard|ignore|override|overrule|regardless of|notwithstanding|whether"
    f"|not (be )?bound by|need not (\\w+ ){{1,2}}) ?..3 ({_OBJECT})"
    f"|right to object ..3 not ..1 (apply|available)(?! to)|({_OBJECT}) ..6 (advisory|no effect"
    "|not (bind|prevent|stop|delay)|nonbinding|void|waived)"
)
_ENGAGES_ONE = f"({_ENGAGE}) ..4 ({_SUB})|sub ?contract(ing)?|({_SUB}) ..4 (requires?|needs?)"
_ITSELF_ENGAGES = (
    f"PARTY (shall|may|will|must) (not )?({_ENGAGE}) ..3 ({_SUB})|PARTY (shall|may|will"
    "|must) (not )?sub ?contract"
)
_SUBCONTRACTORS_DUTY = f"({_SUB}) 's|({_SUB}) (shall|must|will) (?!be |not be |need|require)\\w+"
_NOTICE_SUFFICES = (
    "(notice|notification) (alone )?(is enough|suffices|is sufficient)|need only|only ..3 notice"
)
_GETS_NOTICE = "receive|be|get|waives?|after PARTY 's notice|(on|of|following|after) (\\w+ )?notice"
_AUTHORIZES_ALL = (
    "(general*|blanket|standing) ..2 (authoriz*|consent*|approv*|permission)"
    "|PARTY (\\w+ly )?(pre )?(authorizes|consents|approves|permits|(gives?|grants?) ..4 (consent"
    "|authorization|permission))|PARTY (authorize|consent|agree) (to|PARTY)"
)
_NOR_ANY = "..3 nor \\w+( to (it|them))?(?= $)"
_DISPENSES = "(may|can|free to) (omit|skip|forgo|withhold|dispense with) ..2"
_IS_RELAXED = "(\\w+ )?(is|are) (relaxed|reduced|changed|converted|lowered) (to|into)"
_SWAPPED = (
    Miscast("customer", after=f"{AGREES}(engages?|appoints?|subcontracts?) (?!PARTY)\\S+"),
    Miscast("provider", after="'s (prior |written )*(consent|approval)|may veto"),
)
_CORE = (
    "sub ?processors?|sub ?contract(ed|ing)?"
    "|(engag*|appoint*|use|using|hir*|retain*|add*|new|replac*|delegat*) ..8 sub ?contractors?"
    "|sub ?contractors? ..4 (approved|requires?)"
)
_STRAYS = "(regulatory|governmental) ..12 approvals?|export control*"


def _read(statement: Statement) -> Iterator[Finding]:
    if not follows(statement, _SUB, 6) or _is_another_matter(statement):
        return
    found = [*_consent(statement), *_notice(statement), *_freedom(statement)]
    objector = statement.find("PARTY (may|can) (object|veto)")
    if objector is None or objector.roles != {"provider"}:
        found += _objection(statement)
    yield from found
    named = {finding.term for finding in found}
    earlier = statement.previous
    if earlier is None or not statement.overrides or named & {"consent", "objection"}:
        return
    if "free" in named or statement.has(_NOTICE_SUFFICES):
        yield Finding("consent", "no", statement.whole)
    elif statement.withdraws and statement.has("rights?|requirements?|obligations?|waive[sd]?"):
        yield from _withdrawn(statement, earlier)
    elif statement.has("not use (it|that \\w+)"):  # the effect of an objection withdraws nothing
        yield from _objection(earlier)


def _is_another_matter(statement: Statement) -> bool:
    """Whether a notice or consent here is for something other than a new subcontractor."""
    if statement.has(_OTHER_MATTER) and not mentions(statement, _ENGAGES_ONE):
        return not statement.has(f"({_OBJECT}) .. terminate|new \\w+ 's name")
    if mentions(statement, _SOME_CASES) and not statement.has(_NEW):
        return True
    if statement.actor == {"customer"} and statement.has(_ITSELF_ENGAGES):
        return True
    if statement.opens_with(_SUBCONTRACTORS_DUTY):
        return not statement.has("begin|start|process")
    deed = statement.find_main("PARTY (shall|may|will|must) not \\w+")
    if deed and deed.roles == {"provider"} and not statement.has(_SUB):
        return not deed.has(f"{_ENGAGE}|do|consent|permit|allow|let|give|disclose")
    return statement.overrides and statement.has("emergenc*|urgent*")


def _freedom(statement: Statement) -> Iterator[Finding]:
    act = statement.find_main(f"(may|can|free to|from) ..5 ({_ENGAGE})")
    if act is None or act.negated or statement.actor == {"customer"}:
        return
    beside = act.followed_by(f"..7 ({_SUB})|..3 them") or act.preceded_by(f"({_SUB}) ..1")
    if beside or act.has(_SUB):
        yield Finding("free", "yes", act)


def _withdrawn(statement: Statement, earlier: Statement) -> Iterator[Finding]:
    """A bare "that right is waived" takes away the strongest right before it."""
    for name, pattern in (("objection", _OBJECT), ("consent", _CONSENT), ("notice", _NOTICE)):
        if earlier.has(pattern):
            yield Finding(name, "no", statement.whole)
            return


def _is_owed(hit: Hit) -> bool:
    """Owed in "may not without X" and "X is required"; not in "may without X"."""
    statement = hit.statement
    if hit.preceded_by("without( (?!but |with |on |upon )[^ ]+){0,12}"):
        return statement.negated and not statement.has("need not|nothing")
    if hit.preceded_by("absent ..3|(not|never) (deny|refuse|deprive) ..10"):
        return statement.negated
    if hit.part in ("unless", "except") or hit.preceded_by("before PARTY( has)?"):
        return True
    if hit.part == "if":
        return not statement.negated or hit.negated
    if hit.followed_by("only|alone") or hit.preceded_by("only ..2"):
        return True
    return not hit.negated and not hit.preceded_by("(with|and) no ..5")


def _objection(statement: Statement) -> Iterator[Finding]:
    if ignored := statement.find(_IGNORED):
        if not statement.has("not (\\w+ )?(disregard|ignore|override|overrule)"):
            yield Finding("objection", "no", ignored)
        return
    for hit in statement.find_all(_OBJECT):
        if hit.has("refuse|reject|block|challenge|opt out") and not hit.preceded_by(
            "may ..2|can ..2|right to"
        ):
            continue
        if hit.in_main and hit.preceded_by("(may|can|shall) neither") and hit.followed_by(_NOR_ANY):
            yield Finding("objection", "no", hit)
            return
        if hit.part in ("if", "unless", "relative") or hit.preceded_by(
            "absent|absence of|over ..2|silence ..3"
        ):
            yield Finding("objection", "yes", hit, -1 + statement.overrides)
        elif hit.text == "say no":
            yield Finding("objection", "no" if hit.preceded_by("not ..3") else "yes", hit)
        else:
            limited = statement.has("unreasonabl*|except|unless|only|after DURATION|until")
            owed = _is_owed(hit) or (limited and not hit.preceded_by("no ..2"))
            yield Finding("objection", "yes" if owed else "no", hit)
        return


def _notice(statement: Statement) -> Iterator[Finding]:
    if statement.actor == {"customer"} and not statement.has(_GETS_NOTICE):
        return
    if not statement.about(
        f"{_ENGAGE}|advance|prior|beforehand|first|list|need|required|owed|waives|{_DISPENSES}"
    ):
        return
    for hit in statement.find_all(_NOTICE):
        if (
            hit.followed_by(f"(?!of |new )(\\w+ ){{0,2}}(\\w+ , )?({_SUB})")
            and hit.has("notify|inform|tell|alert|advise")
            and not hit.followed_by("..2 of")
        ):
            continue  # word to the subcontractor is no notice to the customer
        if hit.preceded_by(_DISPENSES):
            yield Finding("notice", "no", hit)
            return
        if hit.part == "aside" or hit.followed_by("(alone )?(is|does|will) not (enough|suffic*)"):
            continue
        if hit.preceded_by("DURATION (of|after|from) ..3|period of ..2"):
            yield Finding("notice", "yes", hit, -1)
        elif hit.part != "if" or "customer" not in hit.actor:
            yield Finding("notice", "yes" if _is_owed(hit) else "no", hit)
        return


def _consent(statement: Statement) -> Iterator[Finding]:
    hits = [hit for hit in statement.find_all(_CONSENT) if _is_consent(hit)]
    if statement.has("silence|deemed|treated as|taken (as|to)|counts? as|presumed"):
        if (
            hits
            and statement.has(f"{_OBJECT}|silence|respond*|reply|answer|hear")
            and not statement.negated
            and not statement.has("refus*|withh*|denied")
        ):
            yield Finding("deemed", "yes", hits[0])
        elif hits and statement.overrides and statement.has(_NOTICE) and not statement.negated:
            yield Finding("consent", "no", hits[0])
            yield Finding("notice", "yes", hits[0])
        return
    given = statement.find_main(_AUTHORIZES_ALL)
    if given:
        if not given.negated:
            yield Finding("free", "yes", given)
            if given.has("(that|such|this) consent") and statement.has("all|every|future"):
                yield Finding("consent", "no", given, 1)
        if given.negated or not statement.has("only|subject to PARTY|without"):
            return
    if statement.has("withh*|delay*|not (\\w+ )?consent without") and not statement.has(_SUB):
        return
    if hits:
        yield Finding("consent", "yes" if _is_owed(hits[0]) else "no", hits[0])
    elif barred := statement.find("(not|never) (\\w+ )?(consent|proceed) (until|unless|without)"):
        yield Finding("consent", "yes", barred, -1)


def _is_consent(hit: Hit) -> bool:
    if hit.has("agreement"):
        return bool(hit.preceded_by("PARTY 's ..3")) and not hit.preceded_by("under ..4")
    if hit.has("agrees?|agreed"):
        return bool(hit.preceded_by("only after PARTY( has)?")) or (
            (hit.part in ("if", "unless") or bool(hit.preceded_by("must ..1")))
            and "customer" in hit.actor
            and not hit.preceded_by("(they|parties|can not) ..2")
        )
    if hit.followed_by(_IS_RELAXED):
        return False
    if hit.has("authorizing|approving") and hit.followed_by(f"..2 ({_SUB})"):
        return False  # the provider's own act: "before authorizing a subprocessor"
    if hit.has("approved|authorized"):
        return not hit.in_main or bool(hit.preceded_by("(must|shall|be|first|has|have) ..2"))
    return not hit.preceded_by("(general|blanket) ..1") and hit.part != "aside"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """The strongest right that stands."""
    if any(finding.value not in ("yes", "no") for finding in found.values()):
        return {}
    lifted = [f for f in found.values() if f.value == "no" and f.hit.statement.overrides]
    unnoticed = next((f for f in lifted if f.term == "notice"), None)
    for name in ("consent", "objection", "notice"):
        right = found.get(name)
        if name == "consent" and "deemed" in found and not (right and right.value == "no"):
            return {"approval": replace(found["deemed"], value="objection")}
        if right is None or right.value == "no":
            continue
        if unnoticed and unnoticed.hit.span > right.hit.span:
            continue  # with no notice, there is nothing to object to
        if name == "consent" and (free := found.get("free")) and _is_unconditional(free, right):
            return {}
        return {"approval": replace(right, value=name)}
    free = found.get("notice") or found.get("free") or found.get("consent")
    return {"approval": replace(free, value="none", inferred=free.term != "notice")} if free else {}


def _is_unconditional(free: Finding, consent: Finding) -> bool:
    statement = free.hit.statement
    return (
        statement is not consent.hit.statement
        and not consent.hit.statement.overrides
        and statement.has("freely|any time|discretion|without")
    )


TOPIC = Topic(
    name="subprocessors",
    roles=("customer", "provider"),
    terms={"approval": TermSpec("choice", ("none", "notice", "objection", "consent"), "customer")},
    cues=tuple("companies sub processor outsourc thirdparty vendor outside".split()),
    needs=_SUB,
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    asides=f"{_OTHER_MATTER}|{_SOME_CASES}",
    miscasts=_SWAPPED,
    conclude=_conclude,
    silence={"approval": "none"},
    about=(
        "subprocessor | sub processor | subcontract* | sub contract* | subprocessing"
        " | sub processing"
    ),
    says={
        "none": [
            "freely | free to | discretion | unrestricted | at will",
            "!notice | consent | approval | object* | notif* | tell*",
        ],
        "notice": ["notice | notif* | inform* | tell | list"],
        "objection": ["object*"],
        "consent": ["consent* | approv* | authori* | veto | permission"],
    },
)
