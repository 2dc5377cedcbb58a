"""The threshold below which the seller does not indemnify, and what is owed once it is passed."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic

_BASKET = "basket|deductible|threshold|tipping|minimum|retention|floor|hurdle"
_LOSS = "loss*|claims?|damages|indemn*|liab*|recover*|basket|deductible"
_PASSES = "exceed*|surpass*|reach*|more than|greater than|in excess of|above|over|tops?|pass*|totals?|totall?ing|equals?|atleast|amounts? to|accumulat*|beyond|cross*|hits?|add* up"
_PER_CLAIM = "individual*|single|(claim|matter|item|loss) (for|of|worth|under|below|costing|involving)|per claim|de minimis|mini|each (claim|loss)|(any|that) (one|claim)|series of|particular"
_CAP = "cap|capped|maximum|escrow*|holdback|price|consideration|ceiling|limited to|liability ..10 (not|never) exceed|(never|no) ..10 liability ..8 exceed|atmost|insurance"
_WHOLE = (
    "first (dollar|pound|euro|cent|penny)|(dollar|pound) one|tipping|tips|(entire|full|whole|total) (amount|sum|total)(?! of ..4 exceed)|entirety|in full|whole of|(all|whole) (of it|lot)|whole thing"
    "|including ..6 (first|initial|below|beneath|under|basket|threshold|that (amount|figure|sum))|(first|initial) MONEY ..3 included|back to (zero|first)"
    "|notonly ..6 (excess|exceed*|above|amount)|regardless of ..2 (basket|threshold)|every (dollar|loss|cent|penny)"
)
_ALL = "(for|recover|pay|pays|reimburse|cover|covers|against|claim) (PARTY )?(for )?(all|everything)( of)?( such| those| its| them)?"
_EXCESS = (
    "excess(?! of MONEY ,? ?(in which|then))|(only|solely|just|limited) ..12 (above|over|beyond|exceed*|by which)|deductible|amount by which"
    "|(portion|part|amounts?|anything|everything|those|losses) ..7 (above|over|beyond|exceeding|that exceeds?|which exceeds?)"
)
_NONE = (
    f"(no|without|free (of|from)|not (be )?subject to|not ..12 reach|(no|not) ..12 by reason of|not (accumulate|meet|satisfy|exceed)|nor) ..3 ({_BASKET})"
    f"|({_BASKET}) ..3 (not apply|none)|regardless of (amount|size)|however small|whether how small"
)
_SPECIAL = "fraud*|fundamental|tax|taxes|title|covenants?|willful|specified|special"


def _read(statement: Statement) -> Iterator[Finding]:
    if any(hit.part != "except" and not hit.preceded_by("(except|non|subject to) ..10") for hit in statement.find_all(_SPECIAL)):
        return
    if statement.only_of("buyer", "seller") and statement.has("(shall|will) (not |have no )?(be )?(liable|liability|indemnify)|need not indemnify"):
        return
    sums = [hit for hit in statement.find_all("MONEY") if _is_threshold(hit)]
    sums = [hit for hit in sums if hit.followed_by("..2 (aggregate|together|total)")] or sums
    for hit in sums:
        yield Finding("amount", hit.value, hit, 0 if statement.has(f"aggregate|total*|together|cumulative*|{_BASKET}|first|combined") else -1)
    if statement.has("MONEY") and not sums and not statement.has("(that|this|such) (point|amount|sum|level|figure|threshold)"):
        return
    none = statement.find(_NONE)
    if none and not sums and not none.has("per claim|mini|de minimis") and not (none.has("deductible") and not none.has("basket|threshold") and statement.passage.has("MONEY") and not statement.has("basket|threshold")):
        if not statement.has("until|unless|once"):
            yield Finding("kind", "none", none, 1)
            return
    if kind := _kind(statement, bool(sums)):
        yield kind


def _is_threshold(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by(f"(\\( )?(\\w+ )?({_PER_CLAIM}|cap|escrow|holdback|purchase|consideration|each)"):
        return False
    if hit.followed_by(f"(\\( )?(\\w+ )?({_BASKET})|(in aggregate|(when )?taken together|in total|\\( aggregate)") and not hit.preceded_by(f"({_CAP}) ..3") or hit.preceded_by("first|initial"):
        return not (hit.negated and hit.preceded_by("exceed") and hit.part == "main")
    if hit.part == "main" and hit.negated and hit.preceded_by("exceed|(more|greater) than|in excess of|above|beyond"):
        return False
    kinds = {"claim": _PER_CLAIM, "cap": _CAP, "basket": f"{_BASKET}|aggregate (amount|loss*|damages|claims)|(all|total) (\\w+ ){{0,2}}(claims|losses)|together|cumulative|losses (exceed|total|top|reach)"}
    kind = hit.nearest(kinds)
    if hit.preceded_by("(together|aggregate|collectively|cumulatively) ..3"):
        return True
    if kind == "claim" or (kind == "cap" and hit.preceded_by(f"({_CAP}) ..8")):
        return False
    return bool(hit.preceded_by(f"({_PASSES}|{_BASKET}|less than|below|under) ..8")) and statement.about(_LOSS)


def _kind(statement: Statement, has_sum: bool) -> Finding | None:
    rank = 1
    if first := statement.find("(first|initial) MONEY|(below|beneath|under|atmost) (that|such|this|basket|threshold)"):
        if statement.has("(no|not) ..12 (excluded|deducted|disregarded)") or (first.followed_by("..2 (as well|too|also)") and not first.negated):
            return Finding("kind", "tipping", first, rank)
        bears = statement.has("absorbs?|bears?|borne|eats?|responsible|account|retains?|carr(y|ies)") and not statement.by("seller") and not statement.negated
        bears = bears or bool(first.followed_by("..8 (subtracted|deducted|excluded|disregarded|unrecoverable|irrecoverable)"))
        if first.preceded_by("(never|not|no liability|nothing) for|(subtract*|deduct|deducting|exclud*)"):
            return Finding("kind", "deductible", first, rank)
        if (first.negated and first.part == "main" or bears or first.preceded_by("except( for)?|less|minus")) and not statement.has(f"includ*|until|unless"):
            return Finding("kind", "deductible", first, rank if statement.overrides or not bears else 0)
    whole = statement.find(_WHOLE)
    if whole and (not whole.negated or whole.has("notonly")) and not whole.preceded_by("except ..3"):
        return Finding("kind", "tipping", whole, rank if statement.passage.figures("MONEY") or whole.has("tipping") else 0)
    for excess in statement.find_all(_EXCESS):
        if excess.preceded_by("(not|never) (be )?(limited|confined|restricted) to") or excess.has("limited") and excess.negated:
            return Finding("kind", "tipping", excess, rank)
        gate = excess.part in ("if", "unless") or excess.has("if|when|once|after|where")
        if not gate and not (excess.has("deductible") and (excess.negated or excess.preceded_by("not|except"))):
            return Finding("kind", "deductible", excess, rank)
    if hit := statement.find("to extent ..9 exceed*|only if ..3 and ..9 exceed"):
        return Finding("kind", "deductible", hit, rank)
    if (hit := statement.find_main(_ALL)) and not hit.negated and (has_sum or statement.previous and statement.about("MONEY")):
        return Finding("kind", "tipping", hit, 0)
    return None


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    kind = found.get("kind")
    if kind and kind.value == "none":
        return {"kind": kind}
    if kind and "amount" not in found:
        statement = kind.hit.statement
        if kind.value == "tipping" and statement.has("first dollar|dollar one") and not statement.passage.has(f"{_BASKET}|exceed*"):
            return {"kind": Finding("kind", "none", kind.hit)}
        return found if statement.about(_BASKET) else {}
    return found


TOPIC = Topic(
    name="indemnity_basket",
    roles=("buyer", "seller"),
    terms={
        "kind": TermSpec("choice", ("none", "tipping", "deductible"), "seller"),
        "amount": TermSpec("money", favours="seller"),
    },
    cues=("loss", "basket ", "deductible", "threshold", "indemn", "claim", "damages"),
    needs=f"{_BASKET}|(first|initial) (dollar|MONEY)|dollar one|({_PASSES}) MONEY ..4 (loss*|claims|damages)|(loss*|claims|damages) ..20 ({_PASSES}) ..3 MONEY",
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"kind": "none"},
)
