"""The tenant's deposit, as a length of rent or as a fixed sum."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.shares import one_measure
from playbook_legal.clauses.subjects import concerns, continues, is_denied, mentions
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

_DEPOSIT = (
    "(?<!grease )(?<!mineral )deposits?|by way of guarantee|deposited|(as|by way of"
    "|cash) security|security (of|for (its|PARTY|performance|rent|payment|due|this|obligations"
    "|covenants))|(post|give|provide|furnish|lodge|deliver) security|to secure|bond"
    "|letter of credit"
)
_LEASE = "(security|damage|rental) deposit|rent|lease|tenancy|premises"
_OTHER_SUM = (
    "(pet|key|cleaning|holding|parking|utility|fob) (\\w+ )?(deposit|fee)|fees?|charges?"
    "|allowance|insurance|(?<!DURATION )(?<!of )(monthly |base |annual )?rent (is|of|shall be"
    "|will be|at)|(first|last) month 's rent|(as|in) rent|advance rent|prepaid rent"
    "|rent in advance|deduct*|interest|guaranty|guarantor|arrears|draw*|apply|repairs?"
)
_RENT = "(worth )?(of )?(?:(?!and |, |after|from|following)\\S+ ){0,5}?(rent|rental)"
_NONE = (
    "(no|without( any)?|waives? ..4|(need not|not|never|neither) ..2 (requir*|take|ask*|collect"
    "|charge|need|hold|owe|pay|provide|give|post|deliver|lodge|furnish|put down"
    "|demand) ..6)( security| rent| cash| damage)? deposit"
    "|zero deposit|deposit ..4 (waived|not (be )?(required|payable|due|needed))|deposit (:|is"
    "|is reduced to) (none|nil|zero)|deposit free|(nothing|no (\\w+ )?(sum|money"
    "|security)) ..6 (deposit(ed)?|as security)|need not deposit"
)
_HANDS_OVER = (
    "PARTY (shall|will|must) (deliver|pay|deposit|post|lodge|furnish|give|provide) (?!back"
    "|interest|it |credit)\\S+"
)
_SIDE_MATTER = (
    "interest|other(?! security)|further|additional|pet|separate|apply|return|until|exceed*"
)
_RECURRING_OR_FEE = (
    "(per|each|/) (month|year)|monthly|..3 in advance|(\\w+ )?(fee|charge)|pet|key|cleaning"
)
_SWAPPED = (
    Miscast("landlord", before="(paid|payable|posted|delivered|deposited|lodged) by"),
    Miscast("tenant", before="deposits? with", after=f"{AGREES}(holds?|requires?) ..2 deposit"),
)
_CORE = "security deposit|deposit ..30 (security|rent)"


def _read(statement: Statement) -> Iterator[Finding]:
    if not continues(statement, _DEPOSIT):
        return
    if statement.has(
        "direct deposit|deposit (refuse|rubbish|trash|waste|garbage)"
    ) and not statement.has("security"):
        return
    if statement.actor == {"landlord"} and statement.has(_HANDS_OVER):
        return
    roles = statement.whole.roles
    let = roles & {"landlord", "tenant"} or statement.passage.has(_LEASE)
    if not let and (roles or statement.passage.has("escrow|purchase|closing|order")):
        return
    figures = [
        hit
        for hit in statement.find_all("DURATION|MONEY|MULTIPLE|(one|two) quarters? 's")
        if _is_deposit(hit)
    ]
    for hit in figures:
        if hit.followed_by("..6 which ..3 (return|refund|repay) ..4 (immediately|at once)"):
            yield Finding("rent", UNCLEAR, hit)
        elif hit.text == "MONEY":
            yield Finding("amount", hit.value, hit) if hit.number else Finding("rent", "none", hit)
        elif hit.text == "MULTIPLE":
            yield Finding("rent", spell(hit.number, "months"), hit)
        else:
            yield Finding("rent", hit.value or ("6 months" if hit.has("two") else "3 months"), hit)
    none = None if figures else statement.find_main(_NONE)
    if (
        none
        and not mentions(statement, _SIDE_MATTER)
        and not (none.has("without") and statement.negated)
    ):
        yield Finding("rent", UNCLEAR if statement.has("if|unless|provided") else "none", none)


def _is_deposit(hit: Hit) -> bool:
    statement = hit.statement
    bare = hit.preceded_by("deposit (is|of|shall be|:|equals?( to)?)") and not hit.followed_by(
        "after|of|from|before"
    )
    if hit.has("DURATION|quarters?") and not (
        bare or hit.followed_by(f"{_RENT}|(security |rent )?deposit")
    ):
        return False
    if hit.text == "MULTIPLE" and not hit.followed_by("..4 (monthly|month 's) ..2 rent"):
        return False
    if (
        hit.part in ("if", "unless")
        and not statement.negated
        and not hit.followed_by("..4 deposit")
    ) or hit.preceded_by(
        "(additional|further|extra)( \\w+)?( deposit of)?|by|prepay|(less|minus)( atmost)?"
    ):
        return False
    if hit.followed_by(_RECURRING_OR_FEE) and not hit.followed_by(
        _RENT if hit.text == "MULTIPLE" else "deposit"
    ):
        return False
    if (
        hit.preceded_by("need not ..2")
        or is_denied(hit)
        or (statement.has("if|after|provided|anniversary") and statement.has("reduc*|burn*|step*"))
    ):
        return False
    if hit.followed_by(f"({_RENT} )?((as|for) ..2|security|cash|refundable)? ?({_DEPOSIT})"):
        return not hit.followed_by(f"..1 ({_OTHER_SUM})")
    return concerns(
        hit,
        _DEPOSIT,
        _OTHER_SUM,
        default=statement.overrides or statement.refers_back or hit.is_alone,
    )


TOPIC = Topic(
    name="security_deposit",
    roles=("landlord", "tenant"),
    terms={
        "rent": TermSpec("duration", ("none", FIGURE), "landlord"),
        "amount": TermSpec("money", favours="landlord"),
    },
    cues=("deposit", "of guarantee", "secur", "bond", "letter of credit"),
    core=_CORE,
    rules=(_read,),
    asides=f"{_OTHER_SUM}|return*|refund*|within|after",
    miscasts=_SWAPPED,
    conclude=one_measure,
    withdrawn={"rent": "none"},
    silence={"rent": "none"},
    settles={"rent": "none"},
    about="deposit | letter of credit",
    says={"none": ["waive* | delet* | remov* | missing | absent | silent | lack*", "!deposit"]},
)
