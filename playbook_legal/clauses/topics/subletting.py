"""What the tenant needs in order to sublet or assign to a stranger."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import continues, follows, mentions
from playbook_legal.text.quantities import UNCLEAR

_SUBLET = (
    "sub ?let*|sub ?leas*|under ?let*|underleas*|subtenan*|assign(s|ed|ing|ments?|able)?"
    "|transfers?|part with|(rent|let) ..3 out|alienat*|hand ..3 over"
)
_LEASE = (
    "sub ?let*|sub ?leas*|under ?let*|(?<!, )lease|premises|tenancy|apartment|flat|rent ..3 out"
)
_CONSENT = (
    "consent*|approv*|permission|agree(s|d)?|sign(s|ed)? off|authoriz*|license|ask(ing)? PARTY"
    "|PARTY 's leave|PARTY 's yes"
)
_INSIDER = (
    "affiliates?|subsidiar*|parent|group compan*|successor|merger|permitted transfer*|related"
    "|common control|family|same group|sister"
)
_OTHER_REQUEST = (
    "alter*|improvements?|signs|signage|pets?|paint*|works|change of use|fixtures|install*"
    "|renovat*|parking|mortgage"
)
_REFUSE = "withh*|refus*|den(y|ied)|declin*|say no|turn ..2 down|reject*"
_REASONABLE = (
    "unreasonabl*|reasonabl[ey] (\\w+ )?(discretion|grounds?|objection|basis|reasons?|cause"
    f"|judgment|{_REFUSE})|(act|acts|acting|be|is) reasonabl[ey]|(good|fair|valid|sound"
    "|legitimate|sensible) (\\w+ )?(reason|grounds)|reasonable (\\w+ ){0,2}(consent|approval)"
    "|reasonableness|be fair|(not|never) (be )?\\w+ (\\w+ )?(arbitrarily|capriciously)"
)
_AT_WILL = (
    "(sole|absolute|unfettered|entire|own|complete|PARTY 's|its) (and \\w+ )?(discretion"
    "|judgment|decision|choice)|sees? fit|pleases|(may|can) (be )?(\\w+ ){1,2}arbitrarily"
    "|(deemed|treated as) reasonable|PARTY alone to decide|(entirely|completely) atmost PARTY"
    "|PARTY 's call|PARTY alone (decides|determines)|sole judge"
)
_OTHER_ASSIGNMENT = (
    "assigns? ..1 (staff|employees|personnel|parking|spaces?)|licens(e|ing) or transfer"
)
_OTHER_ACT = (
    f"PARTY (may|can|shall not|may not) (?!{_REFUSE}|be |act |unreasonably|do |give|grant"
    "|condition|delay|require|consent|not )\\w+"
)
_AFTERMATH = (
    "releas*|reliev*|remains? (\\w+ )?liable|profits?|excess|costs?|fees?|another|subsequent"
    "|further|recapture|waiver"
)
_STATES_THE_RULE = (
    "(not|may|never|can) ..2 (sub ?let|assign|under ?let|sub ?lease)|(obtain|requires?"
    "|needs?) ..4 consent"
)
_CONSENTS_TO_ALL = (
    "PARTY (\\w+ly )?(consents|approves|(gives|grants) ..2 consent) ..4 (every|all|any)"
)
_UNRESTRICTED = (
    f"(no|without|not|free (of|from)) ..3 (restrict*|limit*|prohibition|bar|ban) ..6 ({_SUBLET})"
    f"|({_CONSENT}) ..8 except (to|for) ({_SUBLET})|no (say|veto) (in|over)"
    "|waives? ..2 requirement"
)
_ABSOLUTE_BAR = f"(absolute|complete|total|outright) (bar|ban|prohibition) ..3 ({_SUBLET})"
_NO_WAY_TO_ASK = f"no (procedure|process|mechanism|right to (seek|request|ask)) ..4 ({_CONSENT})"
_QUALIFIED = (
    "except|unless|until|if|part only|more than|without(?! (exception|PARTY 's consent))|notice"
)
_FREE = (
    f"(may|can|free to|right to|welcome to|from) ..5 ({_SUBLET})|freely|permitted|allowed"
    "|(no|without) restriction"
)
_PROCEEDS_ANYWAY = f"may (proceed|go ahead) (whether|regardless|without|even) ..4 ({_CONSENT})"
_NEED_NOT_BE = (
    "need not ..3|whether ..3|no (\\w+ )?(duty|obligation|requirement|test|standard) ..5"
    "|not subject to ..4|even ..2|however|with or without"
)
_SWAPPED = (
    Miscast(
        "landlord",
        before="(subletting|sublease|assignment) by",
        after=f"{AGREES}(sublet|sublease|underlet|assign)",
    ),
    Miscast(
        "tenant",
        before="(consent|approval) of",
        after=f"'s (prior |written )*(consent|approval)|{AGREES}withhold",
    ),
)
_CORE = (
    "(not|never|may|can|right|neither|nor) ..24 (sub ?let|sub ?lease|under ?let)(?! agreements?)"
    "|(not|never|may|can) ..12 assign ..6 lease|subletting"
    "|(consent|approval) ..12 (sublease|assignment of ..1 lease)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    earlier = statement.previous
    roles = statement.whole.roles | (earlier.whole.roles if earlier else frozenset())
    if not (statement.passage.has(_LEASE) or roles & {"landlord", "tenant"}):
        return
    if mentions(statement, _INSIDER) and not statement.has(
        "thirdparty|other|else|any person|anyone|unrelated|stranger"
    ):
        return
    if statement.has(_OTHER_ASSIGNMENT):
        return
    if (
        statement.overrides
        and statement.has("(that|this|such) right ..3 (cancell?ed|revoked|withdrawn|waived)")
        and earlier
        and earlier.has(f"may ..2 ({_SUBLET})")
    ):
        yield Finding("right", "prohibited", statement.whole)
        return
    if statement.overrides and (refusal := statement.find("will never (give|grant) it(?= $)")):
        yield Finding("right", "prohibited", refusal)
        return
    if statement.overrides and (anyway := statement.find(_PROCEEDS_ANYWAY)):
        yield Finding("right", "none", anyway)
        return
    act = statement.find(_SUBLET)
    if (
        act is None
        and any(each.has(_OTHER_REQUEST) for each in (statement, *statement.antecedents()))
        and not statement.refers_back
    ):
        return
    doer = statement.find(f"PARTY (may|shall|can|will)( not)?( \\w+ly)? ({_SUBLET})")
    if doer and doer.roles == {"landlord"}:
        return
    if act is None and statement.has(_OTHER_ACT) and statement.actor == {"tenant"}:
        return  # consent to something else
    if follows(statement, _SUBLET, 3) or (statement.following and statement.following.has(_SUBLET)):
        yield from _standard(statement)
    if act is None and not (
        statement.overrides and statement.has(_CONSENT) and statement.has("no|not|waives?")
    ):
        return
    if statement.has(_AFTERMATH) and not statement.has(f"{_STATES_THE_RULE}|{_CONSENTS_TO_ALL}"):
        return
    if value := _right(statement, act):
        bare = (
            value == "none"
            and not statement.has(f"{_CONSENT}|freely|any*|forconvenience")
            and not statement.overrides
        )
        yield Finding("right", value, act or statement.whole, -bare, inferred=bare)


def _right(statement: Statement, act: Hit | None) -> str:
    if statement.has(_CONSENTS_TO_ALL):
        return "none"
    if statement.has(_UNRESTRICTED):
        return "none"
    if statement.has(_ABSOLUTE_BAR):
        return "" if statement.negated else "prohibited"
    if statement.has(_NO_WAY_TO_ASK):
        return ""
    consent = statement.find(_CONSENT)
    if consent and not consent.preceded_by(
        "whether ..4|with or without ..3|even with ..3|regardless of ..3"
    ):
        if statement.has(f"{_REFUSE}|consider|entertain") and not statement.has(
            "without|requir*|only|subject|with|needs?|unless|obtain"
        ):
            return ""
        if statement.has("(not|never) (be )?(give|grant)\\w*|no consent ..2 be (given|granted)"):
            return "prohibited"
        return "consent" if _is_needed(consent) else "none"
    if act is None or statement.has(_REFUSE):
        return ""
    if act.negated or statement.has("(is|are) (\\w+ly )?(prohibited|forbidden|banned|barred)"):
        return "" if statement.has(_QUALIFIED) else "prohibited"
    free = statement.has(_FREE)
    return (
        "none"
        if free and act.part != "aside" and not statement.has("only|subject to section")
        else ""
    )


def _is_needed(consent: Hit) -> bool:
    statement = consent.statement
    if consent.preceded_by("without ..9"):
        void = statement.has("void|invalid|default|breach|forbidden|prohibited")
        return (statement.negated or void) and not statement.has("need not|nothing")
    return consent.part in ("unless", "except", "if") or not consent.negated


def _standard(statement: Statement) -> Iterator[Finding]:
    """How the landlord must decide."""
    if not continues(statement, f"{_CONSENT}|{_REFUSE}|decid*|judge|decision|request|permit|allow"):
        return
    whim, free, reasonable = (statement.find(p) for p in ("forconvenience", _AT_WILL, _REASONABLE))
    if whim and statement.has(_REFUSE):
        limited = statement.has(f"(not|never) (be )?({_REFUSE})")
        yield Finding("standard", "reasonable" if limited else "discretion", whim)
    elif (
        free
        and not statement.has("reasonable (discretion|judgment)")
        and not free.preceded_by("(?<!, )not (be )?(\\w+ )?(in|at)? ?(its)?")
    ):
        yield Finding("standard", "discretion", free)
    elif reasonable:
        lifted = bool(reasonable.preceded_by(_NEED_NOT_BE))
        lifted = lifted or (
            statement.has("may (be )?(\\w+ ){0,3}unreasonabl*") and not statement.has("not|never")
        )
        yield Finding("standard", "discretion" if lifted else "reasonable", reasonable)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    if any(finding.value == UNCLEAR for finding in found.values()):
        return {}
    right, standard = found.get("right"), found.get("standard")
    if right and right.value == "consent":
        return {"consent": standard or replace(right, value="discretion", inferred=True)}
    if right is None or standard is None:
        return {"consent": next(iter(found.values()))}
    later = max(right, standard, key=lambda finding: finding.hit.span)
    if later.hit.statement.overrides:
        return {"consent": later}
    return {"consent": standard} if right.rank < 0 else {}


TOPIC = Topic(
    name="subletting",
    roles=("landlord", "tenant"),
    terms={
        "consent": TermSpec(
            "choice", ("none", "reasonable", "discretion", "prohibited"), "landlord"
        )
    },
    cues=(
        "sublet",
        "subleas",
        "sub le",
        "underle",
        "under let",
        "assign",
        "subtenan",
        "rent",
        "transfer",
    ),
    needs=(
        "sub ?let*|sub ?leas*(?! agreement)|under ?le*|subtenan*|lease*|tenancy|premises|space"
        "|rent*"
    ),
    core=_CORE,
    rules=(_read,),
    asides=f"{_INSIDER}|{_OTHER_REQUEST}|{_AFTERMATH}",
    miscasts=_SWAPPED,
    conclude=_conclude,
    silence={"consent": "none"},
    about=(
        "sublet* | subleas* | underlet* | sub let* | sub leas* | assign* lease | alienation"
        " | subtenant"
    ),
    says={
        "none": ["freely | free to | unrestricted", "!consent | approval | restrict*"],
        "reasonable": ["reasonabl* | unreasonabl*"],
        "discretion": [
            "discretion | any reason | veto | absolute* | unfettered | arbitrar* | unqualified",
            "!reasonabl*",
        ],
        "prohibited": ["prohibit* | ban | bar | forbid*", "!sublet* | subleas* | underlet*"],
    },
)
