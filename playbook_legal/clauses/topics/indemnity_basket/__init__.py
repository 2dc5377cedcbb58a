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
    special = any(
        hit.part != "except" and not hit.preceded_by(w.NOT_SINGLED_OUT)
        for hit in statement.find_all(w.SPECIAL)
    )
    own = statement.only_of("buyer", "seller") and statement.has(w.OWN_INDEMNITY)
    if statement.withdraws or special or own:
        return
    sums = [hit for hit in statement.find_all("MONEY") if _is_threshold(hit)]
    sums = [hit for hit in sums if hit.followed_by("..2 (aggregate|together|total)")] or sums
    firm = statement.overrides or statement.has(f"{w.AGGREGATE}|aggregate|total*|first|combined")
    yield from (Finding("amount", hit.value, hit, firm - 1) for hit in sums)
    if not sums and not _continues_basket(statement):
        return
    if not sums and (none := statement.find(w.NONE)) and _denies_basket(statement, none):
        yield Finding("kind", "none", none, 1 + statement.overrides)
    elif kind := _first_slice(statement) or _kind(statement):
        yield kind


def _continues_basket(statement: Statement) -> bool:
    """Whether a statement with no threshold of its own still speaks of the general basket."""
    earlier = statement.previous
    if earlier and statement.has(w.THAT_INDEMNITY) and not earlier.has("MONEY"):
        narrow = is_narrowed(earlier) or earlier.has(w.NAMED_MATTER)
    else:
        narrow = is_narrowed(statement)
    resumed = any(s.has("MONEY") for s in statement.antecedents()) and not statement.has(
        w.LIFTED_FOR
    )
    if (narrow and not resumed) or statement.has(w.OTHER_MATTER):
        return False
    return not statement.has("MONEY") or statement.has(
        f"{w.RESUMES}|{w.NONE}|{w.DEDUCTED}|{w.TO_CAP}"
    )


def _denies_basket(statement: Statement, none: Hit) -> bool:
    """Unlike "no per-claim minimum", or "not a deductible" said of a tipping basket."""
    if none.has("per claim|mini|de minimis") or statement.has(f"until|unless|once|{w.AS_IF_NONE}"):
        return False
    if none.has("without") and (statement.has(w.ONCE_PASSED) or none.has("<that>")):
        return False  # the threshold stands, and is not deducted
    named = statement.has("basket|threshold") or not none.has("deductible")
    return named or statement.overrides or not statement.passage.figures("MONEY")


def _is_threshold(hit: Hit) -> bool:
    if hit.followed_by(w.OTHER_SUM) or hit.preceded_by(w.BEFORE_OTHER_SUM) or is_former(hit):
        return False
    if hit.part == "main" and hit.negated and hit.preceded_by("<exceed>"):
        return bool(hit.preceded_by("before ..5"))  # else a cap
    if hit.preceded_by(w.BEFORE_THRESHOLD) or hit.followed_by(w.NAMED_AS_BASKET):
        return True
    if hit.nearest({"claim": w.PER_CLAIM, "cap": w.CAP, "basket": w.AGGREGATE}) in ("claim", "cap"):
        return False
    passes = hit.preceded_by(f"({w.PASSES}|{w.BASKET}|less than|below|under) ..8")
    return bool(passes) and hit.statement.about(w.LOSS) and not hit.statement.has(w.PROCEDURE)


def _first_slice(statement: Statement) -> Finding | None:
    """The kind, from what becomes of "the first $100,000"."""
    if (taken := statement.find(w.DEDUCTED)) and not taken.negated and not statement.has("without"):
        return Finding("kind", "deductible", taken, 1)
    first = statement.find(w.FIRST_SLICE)
    if first and first.preceded_by(w.BEFORE_LOST_SLICE):
        return Finding("kind", "deductible", first, 1)
    if first is None or statement.has("includ*|until|unless"):
        return None
    paid = first.followed_by("..2 (as well|too|also)") or first.preceded_by(w.SLICE_PAID)
    if paid and not first.negated and not statement.has("bears?|own|except"):
        return Finding("kind", "tipping", first, 1)
    if first.followed_by(w.AFTER_LOST_SLICE):
        return Finding("kind", "tipping" if first.negated else "deductible", first, 1)
    if first.negated:
        return Finding("kind", "deductible", first, 1)
    borne = statement.has(w.BEARS) and not statement.by("seller")  # "all Losses" may yet tip it
    return Finding("kind", "deductible", first, statement.overrides) if borne else None


def _kind(statement: Statement) -> Finding | None:
    whole = statement.find(f"{w.WHOLE}|{w.AS_IF_NONE}")
    if (
        whole
        and (not whole.negated or whole.has("notonly|nothing|no|not|none"))
        and not is_former(whole)
    ):
        return Finding("kind", "tipping", whole, bool(statement.passage.figures("MONEY")))
    for excess in statement.find_all(w.EXCESS):
        if excess.preceded_by(w.NOT_CONFINED) or (excess.has("limited") and excess.negated):
            return Finding("kind", "tipping", excess, 1)
        gate = excess.part in ("if", "unless") and not excess.preceded_by("but|only ..2|then ..3")
        denied = excess.preceded_by("except in") or (excess.has("deductible") and excess.negated)
        if not (gate or denied or excess.has("<if>|once|after")):
            return Finding("kind", "deductible", excess, 1)
    resumed = (
        statement.opens_with("they|<that> losses") and statement.overrides and statement.previous
    )
    everything = (resumed or statement).find_main(w.ALL)
    if (
        everything
        and not everything.negated
        and (statement.about("MONEY") or statement.has(w.ONCE_PASSED))
    ):
        return Finding("kind", "tipping", everything, statement.overrides)
    return None


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    kind, amount = found.get("kind"), found.get("amount")
    if kind and kind.value == "none":
        contradicted = amount and size_of(amount.value) and not kind.hit.statement.overrides
        return {} if contradicted else {"kind": kind}
    if amount and amount.value.endswith(" 0"):
        return {"kind": Finding("kind", "none", amount.hit)}
    if kind is None or amount:
        return found
    statement, passage = kind.hit.statement, kind.hit.statement.passage
    if statement.has("first dollar|dollar one|every dollar") and not statement.has(w.BASKET):
        unconditional = passage.struck or not passage.has(f"{w.BASKET}|exceed*|ip|infring*")
        return {"kind": Finding("kind", "none", kind.hit)} if unconditional else {}
    return found if statement.about(w.BASKET) else {}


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
