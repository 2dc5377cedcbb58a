"""What the tenant needs in order to sublet or assign to a stranger."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import mentions

_SUBLET = (
    "sub ?let*|sub ?leas*|under ?let*|underleas*|subtenan*|assign(s|ed|ing|ment|ments)?|transfers?"
    "|part with|rent ..3 out|alienat*"
)
_LEASE = "sub ?let*|sub ?leas*|under ?let*|lease|premises|tenancy|apartment|flat"
_CONSENT = "consent*|approv*|permission|agree(s|d)|agree|sign(s|ed)? off|authoriz*"
_INSIDER = (
    "affiliates?|subsidiar*|parent|group compan*|successor|merger|permitted transfer*|related"
    "|common control|family|same group"
)
_REFUSE = "withh*|refus*|den(y|ied)|declin*|say no|turn ..2 down|reject*"
_REASONABLE = (
    f"unreasonabl*|reasonabl[ey] (\\w+ )?(discretion|grounds?|basis|reasons?|{_REFUSE})"
    "|(act|acts|acting|be) reasonabl[ey]|(good|fair|valid|sound|legitimate) (\\w+ )?(reason|grounds)"
    "|reasonable (\\w+ ){0,2}(consent|approval)|reasonableness"
)
_AT_WILL = (
    "(sole|absolute|unfettered|entire|own|complete|PARTY 's|its) (and \\w+ )?discretion"
    "|arbitrar*|sees? fit|pleases"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if mentions(statement, _INSIDER) and not statement.has("thirdparty|other|any person|anyone"):
        return
    yield from _standard(statement)
    act = statement.find(_SUBLET)
    if act is None or (statement.actor == {"landlord"} and not statement.has(f"{_CONSENT}|allow")):
        return
    if statement.has("releas*|reliev*|remains? (\\w+ )?liable|void|profits?|excess|costs?|fees?"):
        if not statement.has("(not|may|never) ..2 (sub ?let|assign|under ?let|sub ?lease)"):
            return
    if statement.actor == {"landlord"} and statement.has("may (\\w+ )?(assign|transfer)"):
        return
    consent = next((hit for hit in statement.find_all(_CONSENT) if hit.first != 1), None)
    if consent and not consent.preceded_by("whether ..4|with or without ..3|even with ..3"):
        if statement.has(_REFUSE) and not statement.has("without|requir*|only|subject|with|needs?"):
            return
        yield Finding("right", "consent" if _is_needed(consent) else "none", consent)
    elif act.negated or statement.negated:
        if not statement.has("except|unless|until|if|part only|more than|without"):
            yield Finding("right", "prohibited", act, -(not statement.has("never|all|absolute*")))
    elif statement.has(f"(may|can|free to|right to) ..5 ({_SUBLET})|freely|permitted|allowed"):
        if not statement.has("only|subject to section"):
            yield Finding("right", "none", act, -1 + statement.overrides)


def _is_needed(consent: Hit) -> bool:
    statement = consent.statement
    if consent.preceded_by("without ..9"):
        return statement.negated and not statement.has("need not")
    return consent.part in ("unless", "except", "if") or not consent.negated


def _standard(statement: Statement) -> Iterator[Finding]:
    """How the landlord must decide."""
    reasonable = statement.find(_REASONABLE)
    free = statement.find(_AT_WILL)
    if not statement.has(f"{_CONSENT}|{_REFUSE}") and not statement.about(_CONSENT):
        return
    if (whim := statement.find("forconvenience")) and statement.has(_REFUSE):
        limited = statement.has(f"(not|never) (be )?({_REFUSE})")
        yield Finding("standard", "reasonable" if limited else "discretion", whim)
    elif free and not free.preceded_by("not ..4") and not statement.has("reasonable discretion"):
        yield Finding("standard", "discretion", free)
    elif reasonable:
        lifted = reasonable.preceded_by(
            "need not ..3|whether ..3|no (duty|obligation|requirement) ..5"
        )
        lifted = (
            lifted
            or statement.has("may (be )?(\\w+ ){0,3}unreasonabl*")
            and not statement.has("not|never")
        )
        yield Finding("standard", "discretion" if lifted else "reasonable", reasonable)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    right, standard = found.get("right"), found.get("standard")
    if right and standard and right.value != "consent":
        later = max(right, standard, key=lambda finding: finding.hit.span)
        if not later.hit.statement.overrides and right.rank >= 0:
            return {}
        chosen = later if later.hit.statement.overrides else standard
    elif right and right.value == "consent":
        chosen = standard or replace(right, value="discretion")
    elif only := right or standard:
        chosen = only
    else:
        return {}
    return {"consent": chosen}


TOPIC = Topic(
    name="subletting",
    roles=("landlord", "tenant"),
    terms={
        "consent": TermSpec(
            "choice", ("none", "reasonable", "discretion", "prohibited"), "landlord"
        ),
    },
    cues=("sublet", "subleas", "sub le", "underle", "under let", "assign", "subtenan", "rent"),
    needs=_LEASE,
    rules=(_read,),
    conclude=_conclude,
)
