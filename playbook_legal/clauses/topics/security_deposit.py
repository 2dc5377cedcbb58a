"""The tenant's deposit, as a length of rent or as a fixed sum."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.subjects import concerns, continues, mentions
from playbook_legal.clauses.values import spell

_DEPOSIT = "deposits?|deposited|security|bond|letter of credit"
_LEASE = "(security|damage|rental) deposit|rent|lease|tenancy|premises"
_OTHER_SUM = (
    "(pet|key|cleaning|holding|parking|utility|fob) (\\w+ )?(deposit|fee)|fees?|charges?|allowance"
    "|insurance|(?<!DURATION )(?<!of )(monthly |base |annual )?rent (is|of|shall be|will be|at)"
    "|advance rent|prepaid rent|deduct*|interest"
)
_RENT = "(worth )?(of )?(?:(?!and|,|after|from|following)\\S+ ){0,5}?(rent|rental)"
_NONE = (
    "(no|without( any)?|waives? ..4|need not ..5|not (\\w+ )?(requir*|take|ask*|collect|charge|need"
    "|hold|owe|pay) ..6|(not|never) ..3 required to ..4)( security| rent| cash| damage)? deposit"
    "|deposit ..4 (waived|not (be )?(required|payable|due|needed))|deposit : (none|nil)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not continues(statement, _DEPOSIT):
        return
    roles = statement.whole.roles
    if not roles & {"landlord", "tenant"} and not statement.passage.has(_LEASE):
        if roles or statement.passage.has("escrow|purchase|closing|order"):
            return
    figures = [hit for hit in statement.find_all("DURATION|MONEY|MULTIPLE") if _is_deposit(hit)]
    for hit in figures:
        if hit.text == "MULTIPLE":
            yield Finding("rent", spell(hit.number, "months"), hit)
        else:
            yield Finding("amount" if hit.text == "MONEY" else "rent", hit.value, hit)
    none = None if figures else statement.find_main(_NONE)
    if none and not mentions(
        statement, "interest|other|further|additional|pet|separate|apply|return"
    ):
        yield Finding("rent", UNCLEAR if statement.has("if|unless|provided") else "none", none)


def _is_deposit(hit: Hit) -> bool:
    statement = hit.statement
    if hit.text == "DURATION" and not hit.followed_by(f"{_RENT}|(security |rent )?deposit"):
        return False
    if hit.text == "MULTIPLE" and not hit.followed_by("..4 (monthly|month 's) ..2 rent"):
        return False
    if hit.part in ("if", "unless") or hit.preceded_by("additional|further|by"):
        return False
    if hit.followed_by("(per|each) (month|year)|..3 in advance|(\\w+ )?(fee|charge)|(pet|key)"):
        return False
    if hit.negated and not statement.has("exceed*|than|above"):
        return False
    if statement.has("if|after|provided") and statement.has("reduc*|burn*|step*"):
        return False
    if hit.followed_by(f"({_RENT} )?(as|by way of|for) ..2 ({_DEPOSIT})"):
        return not hit.followed_by(f"..4 ({_OTHER_SUM})")
    return concerns(hit, _DEPOSIT, _OTHER_SUM, default=statement.overrides)


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """A sum and a length of rent stand together only where neither replaces the other."""
    if len(found) < 2:
        return found
    first, last = sorted(found.values(), key=lambda finding: finding.hit.span)
    if last.hit.statement.overrides and last.hit.statement is not first.hit.statement:
        return {last.term: last}
    return {} if found["rent"].value == "none" else found


TOPIC = Topic(
    name="security_deposit",
    roles=("landlord", "tenant"),
    terms={
        "rent": TermSpec("duration", ("none", FIGURE), "landlord"),
        "amount": TermSpec("money", favours="landlord"),
    },
    cues=("deposit", "as security", "bond", "letter of credit"),
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"rent": "none"},
)
