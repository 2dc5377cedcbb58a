"""What the provider owes before it engages a new subprocessor or subcontractor."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import mentions

_SUB = (
    "sub ?processors?|sub ?processing|sub ?contract*|(further|another|other|additional) processors?"
    "|thirdparty (\\w+ )?(processors?|providers?|vendors?)|outsourc*|delegate"
)
_ENGAGE = (
    "engag*|appoint*|add|adds|added|adding|additions?|use|uses|using|used|hir(e|es|ed|ing)|retain*"
    "|replac*|chang*|new|bring*|onboard*|sub ?contract(ed|ing)?|outsourc*|delegat*|swap*|switch*"
    "|substitut*|take on|involv*|instruct|permit|allow"
)
_CONSENT = "consent*|approv*|authoriz*|permission|sign(s|ed)? off|signoff|agree(s|d)?|agreement"
_OBJECT = "object|objects|objected|objecting|objections?|veto|oppose|say no|reject|protest|refuse"
_NOTICE = "notice|notif*|inform|informs|informed|informing|tell*|told|advise|know|e ?mail|alert"
_WAIVED = "without( (?!PARTY 's consent)[^ ]+){0,9}"
_OTHER_DUTY = (
    "incidents?|breach*|audit*|assign(s|ment)?|merger|price|fees|invoices?|train*|insur*|delet*"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.has(f"{_ENGAGE}|{_SUB}") and statement.has(_OTHER_DUTY):
        return
    if statement.has(_OTHER_DUTY) and not statement.has(f"({_ENGAGE}) ..4 ({_SUB})|sub ?contract"):
        return
    yield from _consent(statement)
    for hit in statement.find_all(_OBJECT):
        if hit.part in ("if", "unless") or hit.preceded_by("absent|absence of|silence ..3"):
            yield Finding("objection", "yes", hit, -1)
        elif hit.has("refuse|reject") and not hit.preceded_by("may ..2"):
            continue
        else:
            denied = hit.negated or hit.preceded_by(_WAIVED)
            denied = denied and not statement.has("unreasonabl*|except|unless|only|after DURATION")
            if not denied or not hit.preceded_by("(to|against) which ..3|(has|have) ..2"):
                yield Finding("objection", "no" if denied else "yes", hit)
    if not statement.only_of("customer", "provider") or statement.has("receive|be|get"):
        for hit in statement.find_all(_NOTICE):
            if hit.part in ("main", "unless", "relative", "except") and _is_new(statement):
                yield Finding("notice", "yes" if _is_owed(hit) else "no", hit)
                break
    act = statement.find_main(f"(may|can|free to) ..5 ({_ENGAGE})")
    if act and not act.negated and statement.has(_SUB) and not _lists_present(statement):
        if not statement.only_of("customer", "provider"):
            yield Finding("free", "yes", act)


def _is_new(statement: Statement) -> bool:
    return statement.about(f"{_ENGAGE}|advance|prior|beforehand|first|list")


def _lists_present(statement: Statement) -> bool:
    return statement.has("listed|identified|named|set out|described|existing|current|affiliates?")


def _is_owed(hit: Hit) -> bool:
    """ "May not without X" and "X is required" owe it; "may without X" and "need not X" do not."""
    statement = hit.statement
    if hit.preceded_by(_WAIVED):
        return statement.negated and not statement.has("need not|nothing")
    if hit.part in ("unless", "except") or hit.preceded_by("before ..4"):
        return True
    if hit.part == "if":
        return not statement.negated or hit.negated
    return not hit.negated and not hit.preceded_by("(with|and) no ..5")


def _consent(statement: Statement) -> Iterator[Finding]:
    hits = [hit for hit in statement.find_all(_CONSENT) if _is_consent(hit)]
    if statement.has("(deemed|treated|taken|counts?) ..5 (consent*|approv*|accept*|given|granted)"):
        if hits and statement.has(f"{_OBJECT}|silence|respond*|reply|answer"):
            if not statement.negated:
                yield Finding("deemed", "yes", hits[0])
        return
    given = statement.find_main(
        "(general*|blanket|standing) ..2 (authoriz*|consent*|approv*|permission)"
        "|PARTY (\\w+ly )?(authorizes|consents|approves|permits|(gives?|grants?) ..4 "
        "(consent|authorization|permission))|PARTY (authorize|consent|agree) (to|PARTY)"
    )
    if given:
        if not given.negated and not _lists_present(statement):
            yield Finding("free", "yes", given)
        if given.negated or not statement.has("only|subject to|without"):
            return
    if statement.has("withh*|delay*") and not statement.has(f"{_ENGAGE}|{_SUB}"):
        return
    if hits and statement.about(f"{_ENGAGE}|{_SUB}"):
        owed = _is_owed(hits[0])
        if owed or not mentions(statement, "affiliates?|listed|existing|emergency"):
            yield Finding("consent", "yes" if owed else "no", hits[0])


def _is_consent(hit: Hit) -> bool:
    if hit.has("agreement"):
        return bool(hit.preceded_by("PARTY 's ..3")) and not hit.preceded_by("under ..4")
    if hit.has("agrees?|agreed"):
        return hit.part in ("if", "unless") and "customer" in hit.actor
    if hit.has("approved|authorized"):
        return hit.part != "main" or bool(hit.preceded_by("(must|shall|be|first) ..2"))
    return not hit.preceded_by("(general|blanket) ..1") and hit.part != "aside"


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    said = {name: finding.value for name, finding in found.items()}
    if not {"yes", "no"}.issuperset(said.values()):
        return {}
    for name in ("consent", "objection", "notice"):
        if name == "consent" and "deemed" in found:
            return {"approval": replace(found["deemed"], value="objection")}
        if said.get(name) != "yes":
            continue
        lifted = [
            other
            for other in found.values()
            if other.value == "no"
            and other.hit.statement.overrides
            and other.hit.statement.sentence >= found[name].hit.statement.sentence
            and other.hit.statement is not found[name].hit.statement
        ]
        if any(other.term == "notice" for other in lifted) and name != "notice":
            if any(other.term == "consent" for other in lifted):
                continue
            return {}
        return {"approval": replace(found[name], value=name)}
    free = found.get("notice") or found.get("free") or found.get("consent")
    return {"approval": replace(free, value="none")} if free else {}


TOPIC = Topic(
    name="subprocessors",
    roles=("customer", "provider"),
    terms={"approval": TermSpec("choice", ("none", "notice", "objection", "consent"), "customer")},
    cues=("subprocess", "subcontract", "sub ", "processor", "outsourc", "thirdparty"),
    needs=_SUB.removesuffix("|delegate"),
    rules=(_read,),
    conclude=_conclude,
)
