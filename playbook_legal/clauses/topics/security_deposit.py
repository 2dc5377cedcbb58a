"""The tenant's deposit, as a length of rent or as a fixed sum."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Hit,
    Miscast,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.guards import AGREES
from playbook_legal.clauses.shares import one_measure
from playbook_legal.clauses.subjects import continues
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
_SIDE_MATTER = "interest|pet|separate|apply|return|exceed*|if|provided"
_NOT_THE_DEPOSIT = (
    "# for (each|every)|(additional|further|extra)( \\w+)?( deposit of)? #"
    "|(by|prepay|need not ..2) #|# ((per|each|/) (month|year)|..3 in advance|(\\w+ )?(fee|charge)"
    "|pet|key|cleaning)|(if|after|provided|anniversary) ..24 (reduc*|burn*|step*) ..8 #"
)
_AS_DEPOSIT = f"# ({_RENT} )?((as|for) ..2 |security |cash |refundable )?({_DEPOSIT})"
_SWAPPED = (
    Miscast(
        "landlord",
        before="(paid|payable|posted|delivered|deposited|lodged) by",
        after=(
            "<must> (deliver|pay|deposit|post|lodge|furnish|give|provide)(?! back| interest| it"
            "| credit)"
        ),
    ),
    Miscast("tenant", before="deposits? with", after=f"{AGREES}(holds?|requires?) ..2 deposit"),
)
_CORE = "security deposit|deposit ..30 (security|rent)"


def _is_on_deposit(statement: Statement) -> bool:
    roles, passage = statement.whole.roles, statement.passage
    let = roles & {"landlord", "tenant"} or passage.has(_LEASE)
    sale = roles or passage.has("escrow|purchase|closing|order")
    return continues(statement, _DEPOSIT) and bool(let or not sale)


def _measures(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """Each sum, and each length of rent: "three months' rent", "twice the monthly rent"."""
    for hit in statement.find_all("DURATION|MONEY|MULTIPLE|(one|two) quarters? 's"):
        bare = hit.stands_in(
            "deposit (is|of|shall be|:|equals?( to)?) #(?! after| of| from| before)"
        )
        if hit.text == "MONEY":
            if not hit.followed_by("monthly"):
                yield hit, hit.value if hit.number else "none"
        elif hit.text == "MULTIPLE":
            if hit.followed_by("..4 (monthly|month 's) ..2 rent"):
                yield hit, spell(hit.number, "months")
        elif bare or hit.followed_by(f"{_RENT}|(security |rent )?deposit"):
            yield hit, hit.value or ("6 months" if hit.has("two") else "3 months")


def _by_measure(found: list[Finding]) -> Iterator[Finding]:
    return (
        replace(f, term="amount") if f.hit.text == "MONEY" and f.hit.number else f for f in found
    )


_SIZE = FigureTerm(
    "rent",
    "money",
    _DEPOSIT,
    _OTHER_SUM,
    needs=_is_on_deposit,
    never=(("direct deposit|deposit (refuse|rubbish|trash|waste|garbage)", "security"),),
    figures=_measures,
    ignores=_NOT_THE_DEPOSIT,
    counts=_AS_DEPOSIT,
    assumed=True,
    outside_conditions=True,
    combine=_by_measure,
    none_when="deposit(ed)?|as security",
    none_unless=_SIDE_MATTER,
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
    strays="(posting|post) ..3 bond",
    rules=(_SIZE,),
    conclude=one_measure,
    asides=f"{_OTHER_SUM}|return*|refund*|within|after|letter of credit",
    withdrawn={"rent": "none"},
    miscasts=_SWAPPED,
    silence={"rent": "none"},
    settles={"rent": "none"},
    about="deposit | letter of credit",
    says={"none": ["waive* | delet* | remov* | missing | absent | silent | lack*", "!deposit"]},
)
