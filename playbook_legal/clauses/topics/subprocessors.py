"""What the provider owes before it engages a new subprocessor or subcontractor."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.consents import IS_GIVEN, is_owed
from playbook_legal.clauses.grammar import Hit, Statement, is_only
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.relevance import is_plain
from playbook_legal.clauses.sides import NO, YES
from playbook_legal.clauses.subjects import follows, mentions

_SUB = (
    "sub ?process(ors?|ing)|sub ?contract*|sub (PARTY|suppliers?|vendors?)|subs|outsource"
    "|(further|another|other|additional|downstream) processors?"
    "|(new|(engag*|appoint*|use|uses|using|add*|hir*|rely on|work with|bring*) ..4 (outside"
    "|thirdparty|other|another)) (\\w+ )?(processors?|providers?|vendors?|contractors?|suppliers"
    "|compan(y|ies)|businesses|firms?)|(engage|appoint|use|delegate ..4 to) (any )?thirdparty"
)
_ENGAGE = (
    "engag*|appoint*|add|adds|added|adding|additions?|use|uses|using|used|hir(e|es|ed|ing)"
    "|retain*|replac*|chang*|new|bring*|brought|onboard*|sub ?contract(ed|ing)?|outsourc*"
    "|delegat*|swap*|switch*|substitut*|take on|involv*|instruct|proceed|pick|choose|select"
)
_CONSENT = (
    "<consent>|authoriz*|agree(s|d)?|agreement(?! with| between)|ask(ing)? PARTY|reference to PARTY"
)
_OBJECT = (
    "object(?! code)|objects|objected|objecting|objections?|veto|oppose|opposition|protest"
    "|say no|(<may>|right to) ..2 (reject|refuse|block|challenge|opt out)"
)
_NOTICE = (
    "<notify>|know|e ?mail|alert|warn*|send ..5 message|announc*"
    "|(post*|updat*|publish*|list*) ..6 (list|website|page)"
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
_SUBCONTRACTORS_DUTY = f"({_SUB}) 's|({_SUB}) <must> (?!be |not be |need|require)\\w+"
_NOTICE_SUFFICES = (
    "(notice|notification) (alone )?(is enough|suffices|is sufficient)|need only|only ..3 notice"
)
_AUTHORIZES_ALL = (
    f"{IS_GIVEN}|(general*|blanket|standing) ..2 (authoriz*|<consent>)"
    "|PARTY (permits|(authorize|consent|agree) (to|PARTY))"
)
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
_STRAYS = "(regulatory|governmental) ..12 approvals?|export control*|liquidated|disclosure ..4 by"
_PRESUPPOSES = "absent|absence of|over ..2|silence ..3"
_IN_ADVANCE = "advance|prior|beforehand|first|list|need|required|owed|waives|omit|skip|dispense"


def _read(statement: Statement) -> Iterator[Finding]:
    reach = 6 if is_plain(statement.passage) else int(statement.has(_OBJECT))  # statements
    if not follows(statement, _SUB, reach) or _is_another_matter(statement):
        return
    found = [*_consent(statement), *_objection(statement), *_notice(statement)]
    act = statement.find_main(f"(<may>|free to|from) ..5 ({_ENGAGE})")
    if act and not act.negated and (act.has(_SUB) or act.followed_by(f"..7 ({_SUB})|..3 them")):
        found.append(Finding("free", YES, act))
    yield from found
    named = {finding.term for finding in found}
    earlier = statement.previous
    if earlier is None or not statement.overrides or named & {"consent", "objection"}:
        return
    if "free" in named or statement.has(_NOTICE_SUFFICES):
        yield Finding("consent", NO, statement.whole)
    elif statement.has("not use (it|that \\w+)"):  # the effect of an objection withdraws nothing
        yield from _objection(earlier)
    elif statement.withdraws:  # "That right is waived" takes away the strongest before it
        rights = [*_objection(earlier), *_consent(earlier), *_notice(earlier)]
        yield from (Finding(right.term, NO, statement.whole) for right in rights[:1])


def _is_another_matter(statement: Statement) -> bool:
    """Whether a notice or consent here is for something other than a new subcontractor."""
    if statement.has(_OTHER_MATTER) and not mentions(statement, _ENGAGES_ONE):
        return not statement.has(f"({_OBJECT}) .. terminate|new \\w+ 's name")
    if mentions(statement, _SOME_CASES) and not statement.has(_NEW):
        return True
    if is_only(statement.actor, "customer") and statement.has(
        f"PARTY <modal> (not )?({_ENGAGES_ONE})"
    ):
        return True
    if statement.opens_with(_SUBCONTRACTORS_DUTY):
        return not statement.has("begin|start|process")
    deed = statement.find_main("PARTY <modal> not \\w+")
    if deed and is_only(deed.roles, "provider") and not statement.has(_SUB):
        return not deed.has(f"{_ENGAGE}|do|consent|permit|allow|let|give|disclose")
    return statement.overrides and statement.has("emergenc*|urgent*")


def _objection(statement: Statement) -> Iterator[Finding]:
    if ignored := statement.find(_IGNORED):
        if not statement.has("not (\\w+ )?(disregard|ignore|override|overrule)"):
            yield Finding("objection", NO, ignored)
    elif hit := statement.find(_OBJECT):
        if hit.part in ("if", "unless", "relative") or hit.preceded_by(_PRESUPPOSES):
            yield Finding("objection", YES, hit, -1 + statement.overrides)
        else:
            owed = not hit.preceded_by("not ..3") if hit.has("say no") else is_owed(hit)
            owed = owed and not hit.has("not|never|neither")
            limited = statement.has("unreasonabl*|except|unless|only|after DURATION|until")
            yield Finding("objection", YES if owed or limited else NO, hit)


def _notice(statement: Statement) -> Iterator[Finding]:
    if is_only(statement.actor, "customer") and not statement.has(
        "receive|be|get|waives?|(on|of|after|following) ..2 notice"
    ):
        return
    hit = next((hit for hit in statement.find_all(_NOTICE) if hit.part != "aside"), None)
    if hit is None or not statement.about(f"{_ENGAGE}|{_IN_ADVANCE}"):
        return
    if hit.has("alert|notify|inform") and hit.followed_by(f"(any|its|all) (\\w+ , )?({_SUB})"):
        return  # it is the subcontractor who is told
    if hit.preceded_by("DURATION (of|after|from) ..3|period of ..2"):
        yield Finding("notice", YES, hit, -1)
    elif hit.part != "if" or "customer" not in hit.actor:
        yield Finding("notice", YES if is_owed(hit) else NO, hit)


def _consent(statement: Statement) -> Iterator[Finding]:
    hit = next(filter(_is_consent, statement.find_all(_CONSENT)), None)
    if statement.has("silence|deemed|treated as|taken (as|to)|counts? as|presumed"):
        if hit and not statement.negated and not statement.has("<refuse>"):
            by_silence = statement.has(f"{_OBJECT}|silence|respond*|reply|answer|hear")
            yield Finding("deemed", YES, hit) if by_silence else Finding("consent", NO, hit)
        return
    given = statement.find_main(_AUTHORIZES_ALL)
    if given and not given.negated:
        yield Finding("free", YES, given)
        if given.has("<that> consent") and statement.has("all|every|future"):
            yield Finding("consent", NO, given, 1)
    if given and not statement.has("only|subject to PARTY|without"):
        return
    if hit and (statement.has(_SUB) or not statement.has("withh*|delay*")):
        yield Finding("consent", YES if is_owed(hit) else NO, hit)


def _is_consent(hit: Hit) -> bool:
    if hit.has("agreement"):
        return bool(hit.preceded_by("PARTY 's ..3"))
    if hit.has("agrees?|agreed"):
        awaited = hit.part in ("if", "unless") and "customer" in hit.actor
        return bool(hit.preceded_by("only after PARTY( has)?|must ..1")) or (
            awaited and not hit.preceded_by("(they|parties|can not) ..1")
        )
    if hit.has("approved|authorized"):
        return not hit.in_main or bool(hit.preceded_by("(must|shall|be|first|has|have) ..2"))
    own_act = hit.has("authorizing|approving") and hit.followed_by(f"..2 ({_SUB})")
    return not own_act and hit.part != "aside" and not hit.followed_by(_IS_RELAXED)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """The strongest right that stands."""
    if any(finding.value not in (YES, NO) for finding in found.values()):
        return {}
    if "deemed" in found:
        return {"approval": replace(found["deemed"], value="objection")}
    for name in ("consent", "objection", "notice"):
        if name in found and found[name].value == YES:
            return {"approval": replace(found[name], value=name)}
    free = found.get("notice") or found.get("free") or found.get("consent")
    return {"approval": replace(free, value="none", inferred=free.term != "notice")} if free else {}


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
