"""The threshold below which the seller does not indemnify, and what is owed once it is passed."""

from collections.abc import Iterator

from playbook_legal.clauses.claim_scope import is_former, is_narrowed
from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.topics.indemnity_basket import wording as w
from playbook_legal.text.values import size_of

_CORE = (
    "basket|(indemni*|liab*|recover) ..60 (unless|until|only ..3 extent) ..40 MONEY"
    "|(loss*|claims|damages) ..20 (deductible|threshold)|first MONEY of"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.withdraws or _is_special(statement):
        return
    if statement.only_of("buyer", "seller") and statement.has(w.OWN_INDEMNITY):
        return
    sums = [hit for hit in statement.find_all("MONEY") if _is_threshold(hit)]
    sums = [hit for hit in sums if hit.followed_by("..2 (aggregate|together|total)")] or sums
    if (
        not statement.negated
        and statement.has("(liable|liability|pay|indemnify|recover|claim) ..14 (until|unless)")
        and not statement.has("bear*|carry|absorb*|own")
    ):
        return  # a basket says who is *not* liable until then
    rank = (
        0
        if statement.overrides
        or statement.has(f"aggregate|total*|together|cumulative*|{w.BASKET}|first|combined")
        else -1
    )
    yield from (Finding("amount", hit.value, hit, rank) for hit in sums)
    if not sums and not _continues_basket(statement):
        return
    if not sums and (none := statement.find(w.NONE)) and _denies_basket(statement, none):
        yield Finding("kind", "none", none, 1 + statement.overrides)
    elif kind := _first_slice(statement) or _kind(statement, has_sum=bool(sums)):
        yield kind


def _is_special(statement: Statement) -> bool:
    return any(
        hit.part != "except" and not hit.preceded_by(w.NOT_SINGLED_OUT)
        for hit in statement.find_all(w.SPECIAL)
    )


def _continues_basket(statement: Statement) -> bool:
    """Whether a statement with no threshold of its own still speaks of the general basket."""
    if statement.has(w.OTHER_MATTER) and not statement.has(w.BASKET):
        return False
    resumed = any(s.has("MONEY") for s in statement.antecedents())
    if (not resumed or statement.has(w.LIFTED_FOR)) and _is_for_one_claim(statement):
        return False
    return not statement.has("MONEY") or statement.has(
        f"{w.RESUMES}|{w.NONE}|{w.DEDUCTED}|{w.TO_CAP}"
    )


def _is_for_one_claim(statement: Statement) -> bool:
    earlier = statement.previous
    if earlier and statement.has(w.THAT_INDEMNITY) and not earlier.has("MONEY"):
        return is_narrowed(earlier) or earlier.has(w.NAMED_MATTER)
    return is_narrowed(statement)


def _denies_basket(statement: Statement, none: Hit) -> bool:
    """Unlike "no per-claim minimum", or "not a deductible" said of a tipping basket."""
    if none.has("per claim|mini|de minimis") or statement.has("until|unless|once"):
        return False
    passed = statement.has(w.ONCE_PASSED) or none.has("that|such|this")
    if (none.has("without") and passed) or statement.has(w.AS_IF_NONE):
        return False  # the threshold stands, and is not deducted
    only_deductible = none.has("deductible") and not statement.has("basket|threshold")
    return not (only_deductible and statement.passage.figures("MONEY") and not statement.overrides)


def _is_threshold(hit: Hit) -> bool:
    if hit.followed_by(w.OTHER_SUM) or hit.preceded_by(w.BEFORE_OTHER_SUM) or is_former(hit):
        return False
    if hit.preceded_by(w.LESS):
        return True
    if (
        hit.part == "main"
        and hit.negated
        and not hit.preceded_by("before ..5")
        and hit.preceded_by("exceed|(more|greater) than|in excess of|above|beyond")
    ):
        return False  # a cap
    if hit.preceded_by(w.OPENS_BAND):
        return True
    named = hit.followed_by(w.NAMED_AS_BASKET)
    if (named and not hit.preceded_by(f"({w.CAP}) ..3")) or hit.preceded_by(
        "first|initial|(together|collectively|cumulatively) ..3"
    ):
        return True
    if hit.preceded_by(f"({w.PASSES}) PERCENT ..6"):
        return True  # "exceed 1% of the price, being $120,000"
    kind = hit.nearest({"claim": w.PER_CLAIM, "cap": w.CAP, "basket": w.AGGREGATE})
    if kind == "claim" or (kind == "cap" and hit.preceded_by(f"({w.CAP}) ..8")):
        return False
    return bool(hit.preceded_by(f"({w.PASSES}|{w.BASKET}|less than|below|under) ..8")) and (
        hit.statement.about(w.LOSS) and not hit.statement.has(w.PROCEDURE)
    )


def _first_slice(statement: Statement) -> Finding | None:
    """The kind, from what becomes of "the first $100,000"."""
    if also := statement.find(w.SLICE_TOO):
        return None if also.negated else Finding("kind", "tipping", also, 1)
    if (taken := statement.find(w.DEDUCTED)) and not taken.negated and not statement.has("without"):
        return Finding("kind", "deductible", taken, 1)
    first = statement.find(w.FIRST_SLICE)
    if first is None:
        return None
    if statement.has("(no|not) ..12 (excluded|deducted|disregarded)") or (
        not first.negated
        and (first.followed_by("..2 (as well|too|also)") or first.preceded_by(w.ALSO_PAID))
    ):
        return Finding("kind", "tipping", first, 1)
    paid = first.preceded_by(w.SLICE_PAID) and statement.has(f"if|once|when|then|{w.PASSES}")
    if paid and not first.negated and not statement.has("bears?|own|except"):
        return Finding("kind", "tipping", first, 1)
    if first.preceded_by(w.BEFORE_LOST_SLICE):
        return Finding("kind", "deductible", first, 1)
    if statement.has("includ*|until|unless"):
        return None
    lost = first.followed_by(w.AFTER_LOST_SLICE)
    if lost or (
        first.negated and first.part == "main" and not statement.has("account|borne|bears?")
    ):
        return Finding("kind", "deductible", first, 1)
    borne = statement.has(w.BEARS)
    if (
        borne and not statement.negated and not statement.by("seller")
    ):  # a later "all Losses" may still tip it
        return Finding("kind", "deductible", first, statement.overrides)
    return None


def _kind(statement: Statement, *, has_sum: bool) -> Finding | None:
    if waived := statement.find(w.AS_IF_NONE):
        return Finding("kind", "tipping", waived, 1)
    whole = statement.find(w.WHOLE) or statement.find("is ..2 (and|,) not deductible")
    if (
        whole
        and (not whole.negated or whole.has("notonly|nothing|no amount|not|none"))
        and not is_former(whole)
        and not whole.preceded_by("(except|not) ..1")
    ):
        firm = bool(statement.passage.figures("MONEY")) or whole.has("tipping")
        return Finding("kind", "tipping", whole, firm)
    for excess in statement.find_all(w.EXCESS):
        if excess.preceded_by("(not|never) (be |then )?(limited|confined|restricted) to") or (
            excess.has("limited") and excess.negated
        ):
            return Finding("kind", "tipping", excess, 1)
        if excess.preceded_by("except in") or is_former(excess):
            continue  # "but not in excess of" brings in the cap
        gate = (
            excess.part in ("if", "unless")
            and not excess.preceded_by("but|but only ..2|, only ..2|then ..3")
        ) or excess.has("if|when|once|after|where")
        if not gate and not (
            excess.has("deductible") and (excess.negated or excess.preceded_by("not|except"))
        ):
            return Finding("kind", "deductible", excess, 1)
    everything = statement.find_main(w.ALL)
    if has_sum and statement.overrides and statement.opens_with("they|(such|those) losses"):
        everything = statement.previous.find_main(w.ALL) if statement.previous else None
    if (
        everything
        and not everything.negated
        and (has_sum or statement.about("MONEY") or statement.has(w.ONCE_PASSED))
    ):
        return Finding("kind", "tipping", everything, statement.overrides)
    return None


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    kind, amount = found.get("kind"), found.get("amount")
    if kind and kind.value == "none":
        denial = kind.hit.statement
        contradicted = amount and size_of(amount.value) and not denial.overrides
        return {} if contradicted and not denial.withdraws else {"kind": kind}
    if amount and amount.value.endswith(" 0"):
        return {"kind": Finding("kind", "none", amount.hit)}
    if kind is None or amount:
        return found
    statement = kind.hit.statement
    if statement.has("insur*|premiums?|medical|health"):
        return {}
    unconditional = (
        not statement.passage.has(f"{w.BASKET}|exceed*|ip|infring*") or statement.passage.struck
    )
    if (
        kind.value == "tipping"
        and unconditional
        and statement.has("first dollar|dollar one|every dollar")
        and not statement.has(w.BASKET)
    ):
        return {"kind": Finding("kind", "none", kind.hit)}
    return (
        found
        if statement.about(w.BASKET) and statement.about("loss*|claims?|indemn*|basket|deductible")
        else {}
    )


TOPIC = Topic(
    name="indemnity_basket",
    roles=("buyer", "seller"),
    terms={
        "kind": TermSpec("choice", ("none", "tipping", "deductible"), "seller"),
        "amount": TermSpec("money", favours="seller"),
    },
    cues=("loss", "basket ", "deductible", "threshold", "indemn", "claim", "damages"),
    needs=(
        f"{w.BASKET}|(first|initial) (dollar|MONEY)|dollar one"
        f"|({w.PASSES}) MONEY ..4 (loss*|claims|damages)"
        f"|(loss*|claims|damages) ..20 ({w.PASSES}) ..8 MONEY|however small|how small"
        "|(loss*|claims|damages) ..8"
        " (MONEY or less|(less than|below|under|less|minus|by|atmost|between) MONEY)"
    ),
    asides=w.ASIDES,
    core=_CORE,
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"kind": "none"},
    denials_count=True,
    silence={"kind": "none"},
    settles={"kind": "none"},
    about="basket | deductible | tipping | first dollar | threshold",
    says={
        "deductible": ["deductible | excess | only above | only over | absorb*"],
        "tipping": [
            "tipping | tip | first dollar | dollar one | first pound | whole amount | all losses"
            " | entire amount | full amount"
        ],
        "none": [
            "delet* | remov* | missing | absent | silent | lack*",
            "!basket | threshold | deductible",
        ],
    },
)
