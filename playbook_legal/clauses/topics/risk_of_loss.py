"""When the risk in goods passes to the customer."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns

_RISK = (
    "risks?|(responsib*|liable|problem|on PARTY) ..8 (loss|lost|damage*)"
    "|(loss|lost|damage*) ..12 (responsib*|PARTY 's (problem|account)|borne|on PARTY)"
    "|bears? ..3 (loss|damage)"
)
_CARRIER = "carriers?|courier|haulier|forwarder|shipper|shipping company|trucker|post office"
_FROM_SELLER = "works|factory|plant|warehouse|dock|facility|premises|site"
_EVENTS = {
    "shipment": (
        f"(deliver*|tender*|hand*|give*|gave|pass*|releas*|transfer*|loaded|placed) ..7 (to|with|onto"
        f"|on) ..3 ({_CARRIER})|({_CARRIER}) ..3 (takes?|picks?|collects?|receiv*|accepts?|has)"
        f"( \\w+)?|(collect*|pick* ..2 up|pickup|receipt|accept*) ..2 by ..2 ({_CARRIER})"
        "|(on|upon|at|of|until|from) (shipment|dispatch|despatch|loading)|(is|are|been) (shipped"
        "|dispatched|despatched|loaded)|PARTY (ships?|dispatch(es)?)|leav(e|es|ing)|on board"
    ),
    "delivery": (
        "deliver(y|ed|s)?|arriv*|unload*|receipt|receiv(e|es|ed)|reach(es)?|possession"
        "|(gets?|lands?) (to|at|on)|hands"
    ),
    "acceptance": "accept(s|ed|ance)?|sign(s|ed)? off|signoff",
}
_INCOTERMS = {
    "shipment": (
        "ex ?works|exw|ex factory|fca|cpt|cip|cif|cfr|fas|free carrier"
        "|fob (point of |place of |port of )?(origin|shipping|shipment|factory|loading)"
    ),
    "delivery": "dap|ddp|dpu|ddu|fob (point of |place of )?destination|delivered duty paid",
}
_OTHER_THING = "title|ownership|property|payment|invoice*|warranty|freight"
_WHEN = (
    "on|upon|at|when|once|until|after|from|before|prior to|as soon as|moment|time|with|following"
)


def _read(statement: Statement) -> Iterator[Finding]:
    for value, pattern in _INCOTERMS.items():
        if (hit := statement.find_main(pattern)) and not hit.negated:
            yield Finding("passes", value, hit, -2)
    if (fob := statement.find_main("fob PARTY 's")) and not fob.negated:
        yield Finding("passes", "delivery" if "customer" in fob.roles else "shipment", fob, -2)
    if not statement.has(_RISK) and not (
        statement.about(_RISK) and statement.has("pass*|transfer*|shift*|it")
    ):
        return
    if statement.has("reject*|return*|nonconform*|non conform*|delays?|refuses?|fails?"):
        return
    events = [(value, hit) for value, hit in _events(statement) if _is_the_moment(hit)]
    if events:
        # "Delivered and accepted" waits for both; "delivery at the carrier" is one event.
        value, hit = events[0]
        for later, other in events[1:]:
            if later == "acceptance" and other.preceded_by("and ..6"):
                value, hit = later, other
        if statement.has("earlier of|whichever|first to occur") and len(dict(events)) > 1:
            return
        yield Finding("passes", value, hit, -(value == "delivery" and _is_bare(hit)))
    elif transit := statement.find("(in|during) (transit|shipment|shipping|transport*|carriage)"):
        holder = statement.find("(at|on|by|with) PARTY|PARTY 's (risk|problem|responsibility)")
        roles = holder.roles if holder else statement.actor
        if roles and ("customer" in roles) != statement.negated:
            yield Finding("passes", "shipment", transit, -1 + statement.overrides)
        elif roles:
            yield Finding("passes", "delivery", transit, -3)


def _is_bare(hit: Hit) -> bool:
    """Whether "delivery" is left to a trade term to define."""
    return hit.statement.passage.has(_INCOTERMS["shipment"]) and not hit.followed_by("..4 PARTY")


def _events(statement: Statement) -> list[tuple[str, Hit]]:
    found: list[tuple[str, Hit]] = []
    for value, pattern in _EVENTS.items():
        for hit in statement.find_all(pattern):
            if not any(hit.first < other.end and other.first < hit.end for _, other in found):
                at_seller = hit.followed_by(f"..4 at PARTY 's ..1 ({_FROM_SELLER})")
                own = at_seller and "provider" in at_seller.roles and value == "delivery"
                found.append(("shipment" if own else value, hit))
    return sorted(found, key=lambda pair: pair[1].first)


def _is_the_moment(hit: Hit) -> bool:
    statement = hit.statement
    if not hit.has(_WHEN) and not hit.preceded_by(f"({_WHEN}|:) ..12"):
        return False
    if hit.part in ("aside", "except") and not hit.preceded_by("except (on|upon)"):
        return False
    if hit.preceded_by("(not|rather than|instead of|including)( (?!until|before)\\w+){0,3}"):
        return False
    if hit.followed_by("(of|for) ..2 (order|payment|invoice|price)|risks?|all risks?"):
        return False
    waits = hit.preceded_by("(until|unless|before|prior to|except) ..14")
    if statement.negated and not waits and not statement.has("responsib*|liable|bears?|no risk"):
        return False
    if hit.preceded_by("(after|following) ..1") and statement.has("until|remains?"):
        return False
    shared = statement.has(
        "(title|ownership) (\\w+ ){0,4}(and|nor) ..3 risk|risk ..6 (and|nor) title"
    )
    return shared or concerns(hit, _RISK, _OTHER_THING, default=True)


TOPIC = Topic(
    name="risk_of_loss",
    roles=("customer", "provider"),
    terms={"passes": TermSpec("choice", ("shipment", "delivery", "acceptance"), "customer")},
    cues=(
        "risk",
        "fob",
        "ex works",
        "exw",
        "fca",
        "dap",
        "ddp",
        "cif",
        "cip",
        "cpt",
        "los",
        "damage",
    ),
    needs=(
        "goods|products?|equipment|hardware|ship*|carrier|courier|transit|items?|orders?|units?"
        "|risk (of loss|pass*|transfers?|shall|will|in)|incoterms|fob|ex works"
    ),
    rules=(_read,),
)
