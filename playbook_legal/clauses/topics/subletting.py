"""What the tenant needs in order to sublet or assign to a stranger."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses.consents import IS_GIVEN, is_owed
from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import continues, follows, mentions
from playbook_legal.text.quantities import UNCLEAR

_SUBLET = (
    "sub ?let*|sub ?leas*|under ?let*|underleas*|subtenan*|assign(s|ed|ing|ments?|able)?"
    "|transfers?|part with|(rent|let) ..3 out|alienat*|hand ..3 over"
)
_CONSENT = "<consent>|agree(s|d)?|authoriz*|license|ask(ing)? PARTY"
_INSIDER = (
    "affiliates?|subsidiar*|parent|group compan*|successor|merger|permitted transfer*|related"
    "|common control|family|same group|sister"
)
_OTHER_REQUEST = (
    "alter*|improvements?|signs|signage|pets?|paint*|works|change of use|fixtures|install*"
    "|renovat*|parking|mortgage"
)
_REASONABLE = (
    "unreasonabl*|reasonabl[ey] (\\w+ )?(discretion|grounds?|objection|basis|reasons?|cause"
    "|judgment|<refuse>|<consent>)|(act|acts|acting|be|is) reasonabl[ey]|reasonableness|be fair"
    "|(good|fair|valid|sound|legitimate|sensible) (\\w+ )?(reason|grounds)|arbitrarily"
)
_AT_WILL = (
    "(sole|absolute|unfettered|entire|own|complete|PARTY 's|its) (and \\w+ )?(discretion"
    "|judgment|decision|choice)|sees? fit|pleases|(deemed|treated as) reasonable|atmost PARTY"
    "|PARTY 's call|PARTY alone (to )?(decides?|determines)|sole judge|forconvenience"
)
_OTHER_ASSIGNMENT = "assigns? ..1 (staff|employees|personnel|parking|spaces?)|license or transfer"
_AFTERMATH = (
    "releas*|reliev*|remains? (\\w+ )?liable|profits?|excess|costs?|fees?|another|subsequent"
    "|further|recapture|waiver"
)
_STATES_THE_RULE = "(<not>|<may>) ..2 (sub ?let|assign|under ?let|sub ?lease)|without ..4 consent"
_UNRESTRICTED = (
    f"(no|without|not|free (of|from)) ..3 (restrict*|limit*|prohibition|bar|ban) ..6 ({_SUBLET})"
    f"|<consent> ..8 except (to|for) ({_SUBLET})|no (say|veto) (in|over)|waives? ..2 requirement"
    f"|({IS_GIVEN}) ..4 (every|all|any)|may proceed (whether|regardless|without|even)"
)
_QUALIFIED = (
    "except|unless|until|if|part only|more than|without(?! (exception|PARTY 's consent))|notice"
)
_FREE = (
    f"(may|can|free to|right to|welcome to|from) ..5 ({_SUBLET})|freely|permitted|allowed"
    "|(no|without) restriction"
)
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
_BARRED = (
    "(is|are) (\\w+ly )?(prohibited|forbidden|barred)|(absolute|complete|total|outright) (bar|ban)"
)
_NEVER_GIVEN = "<not> (be )?(give|grant)\\w*|no consent ..4 be (given|granted)"
_STRANGER = "thirdparty|other|else|any person|anyone|unrelated|stranger"
_MAY_BE_UNFAIR = "<may>( (?!<not>)\\w+){0,4} (unreasonabl*|arbitrarily)"
_OTHER_ACT = "PARTY (<may>|shall not) (?!(be|do|not|proceed) )\\w+"


def _read(statement: Statement) -> Iterator[Finding]:
    to_insiders = mentions(statement, _INSIDER) and not statement.has(_STRANGER)
    if to_insiders or statement.has(f"{_OTHER_ASSIGNMENT}|(sell|exchange|lend) , lease"):
        return
    act = statement.find(_SUBLET)
    other = statement.about(_OTHER_REQUEST) or (
        statement.by("tenant") and statement.has(_OTHER_ACT)
    )
    if act is None and other and not statement.refers_back:
        return
    if follows(statement, _SUBLET, 3) or (statement.following and statement.following.has(_SUBLET)):
        yield from _standard(statement)
    lifts = statement.overrides and statement.has(_CONSENT) and statement.has("no|not|waives?|may")
    aftermath = statement.has(_AFTERMATH) and not statement.has(f"{_STATES_THE_RULE}|{IS_GIVEN}")
    if (act or lifts) and not aftermath and (value := _right(statement, act)):
        stated = statement.overrides or statement.has(f"{_CONSENT}|freely|any*|forconvenience")
        bare = value == "none" and not stated
        yield Finding("right", value, act or statement.whole, -bare, inferred=bare)


def _right(statement: Statement, act: Hit | None) -> str:
    if statement.has(_UNRESTRICTED):
        return "none"
    consent = statement.find(_CONSENT)
    if consent and not consent.preceded_by("(whether|with or without|even with|regardless) ..4"):
        if statement.has(
            "<refuse>|consider|entertain|no (procedure|process)"
        ) and not statement.has("without|requir*|only|subject|with|needs?|unless|obtain"):
            return ""
        if statement.has(_NEVER_GIVEN):
            return "prohibited"
        return "consent" if is_owed(consent) else "none"
    if act is None or statement.has("<refuse>"):
        return ""
    if act.negated or statement.has(_BARRED):
        return "" if statement.has(_QUALIFIED) else "prohibited"
    return "none" if statement.has(_FREE) and not statement.has("only|subject to section") else ""


def _standard(statement: Statement) -> Iterator[Finding]:
    """How the landlord must decide."""
    if not continues(statement, f"{_CONSENT}|<refuse>|decid*|judge|decision|request|permit|allow"):
        return
    if free := statement.find(_AT_WILL):
        limited = free.has("forconvenience") and statement.has("<not> (be )?<refuse>")
        yield Finding("standard", "reasonable" if limited else "discretion", free)
    elif reasonable := statement.find(_REASONABLE):
        lifted = reasonable.preceded_by(_NEED_NOT_BE) or statement.has(_MAY_BE_UNFAIR)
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
    cues=("sub", "under le", "underle", "assign", "rent", "transfer"),
    needs=(
        "sub ?let*|sub ?leas*(?! agreement)|under ?le*|subtenan*|lease*|tenancy|premises|space"
        "|rent*"
    ),
    core=_CORE,
    strays="(execute|terminate|renew|of|into|under) (any |such )?lease (or|,) sub ?lease",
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
