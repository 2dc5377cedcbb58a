"""When the risk in goods passes to the customer."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import Finding, TermSpec, Topic
from playbook_legal.clauses.subjects import concerns

_LOSS = "loss|lost|damage*|breaks?|broken|missing|happens"
_RISK = (
    "risks?(?! insurance| policy| assess| management| register| analysis| that| of (currency"
    f"|exchange|delay|non))|(responsib*|liab*|answers?|problem|on PARTY) ..8 ({_LOSS})"
    f"|({_LOSS}) ..14 (responsib*|PARTY 's (problem|account|loss)|is PARTY 's|borne|on PARTY)"
    "|responsible for (goods|products|equipment)(?= until| once| from)"
    "|bears? ..3 (loss|damage)|(goods|order|products?|items?|package) (is|are|becomes?|remains?"
    "|stays?) PARTY 's (responsibility|problem)"
)
_CARRIER = (
    "carriers?|courier|haulier|forwarder|shipper|(shipping|delivery|freight) (company|service)"
    "|trucker|post office|ups|fedex|vessel|truck"
)
_SELLERS_PLACE = "(works|factory|plant|warehouse|dock|facility|premises|site|yard|gate|depot)"
_EVENTS = {
    "shipment": (
        "(deliver*|tender*|hand*|give*|gave|pass*|releas*|transfer*|load*|placed|consign*|drop*"
        "|entrust*)( (?!upon |when |once |on |until |at |as )\\S+){0,7}? (to|with|onto|on|into"
        f"|aboard)( (?!upon |when |once |on |until )\\S+){{0,3}}? ({_CARRIER})"
        f"|({_CARRIER}) ..3 (takes?|picks?|collects?|receiv*|accepts?|has|gets|signs)( \\w+)?"
        f"|({_CARRIER}) ('s )?(pickup|receipt|acceptance|possession)"
        f"|(collect*|pick* ..2 up|pickup|receipt|received|accept*) ..3 by ..2 ({_CARRIER})"
        "|(available|ready) for (collection|pickup)"
        "|(?<!in )(?<!during )(?<!each )(shipment|dispatch|despatch|loading)(?! (is|are|shall"
        "|will|arrives))|shipped|dispatched|despatched|loaded|ships?|dispatches|leav(e|es|ing)"
        "|left|departs?|on board|on truck|mail|posted"
    ),
    "delivery": (
        "deliver(y|ed|s)?|arriv*|(un|off ?)load*|receipt|receiv(e|es|ed)|reach(es|ed)?"
        "|possession|(gets?|lands?) (to|at|on)|PARTY 's (hands|door\\w*)|tender(ed)?|set down"
        "|dropped off|handed over|available(?= at PARTY)"
    ),
    "acceptance": "inspected|accept(s|ed|ance|ing)?|sign(s|ed)? ..1 off|signoff|approv(e|es|ed|al)",
}
_INCOTERMS = {
    "shipment": (
        "ex ?works|exw|ex factory|fca|cpt|cip|cif|cfr|fas|free carrier|fob (point of |place of "
        "|port of )?(origin|shipping|shipment|factory|loading)|fob(?= ..20 incoterms)"
    ),
    "delivery": (
        "dap|ddp|dpu|ddu|fob (point of |place of )?destination|delivered (duty paid|at place)"
    ),
}
_OTHER_THING = "title|ownership|property|payment|invoice*|warranty|freight"
_WHEN = (
    "on|upon|at|when|once|until|after|from|before|prior to|as soon as|moment|time|with|following"
    "|unless|:|atmost|past|beyond|that (it|PARTY) has not"
)
_TRANSIT = (
    "(in|during) (transit|shipment|shipping|transport*|carriage)|on (its |their )?way|en route"
    "|travel"
)
_SHARED = "(title|ownership) ..5 (and|nor) ..3 risk|risk ..6 (and|nor|with) (title|ownership)"
_MOVES = "pass(es)?|transfers?|shifts?|moves?|responsib*|on PARTY|(is|are|becomes?) PARTY 's"
_SPECIAL_CASE = "rejected|return*|non ?conform*|delays?|refuses?|fails? to (take|collect)"
_NOT_THEN = (
    "((?<!has )(?<!have )not|neither|nor|rather than|instead of|including)( (?!until|before|only"
    "|unless|past|beyond)\\w+){0,3}|(?<=^ )until such"
)
_SWAPPED = (
    Miscast("provider", before="(pass|passes|transfers?|shifts?|delivered) to"),
    Miscast(
        "customer",
        before="(pass|passes|transfers?|shifts?) from",
        after=f"{AGREES}(bears?|retains?|keeps?) ..1 risk"
        "( (?!from|after|once|upon)\\w+){0,7} until",
    ),
)
_CORE = (
    "risks? (of|for) ..2 (loss|damage)|risk ..10 (pass|passes|transfers?|shifts?|borne)"
    "|(bears?|assumes?|title and) ..1 risk|PARTY 's risk|incoterms?|fob|ex ?works|exw|fca|dap|ddp"
    "|cif|cip|cpt|loss (of )?or damage ..30 until"
)
_STRAYS = "cfr \\d\\S*|\\d+ cfr|transmittal|(exchange|paying) agent|title to ..2 certificates?|fsma"
_REDEFINED = (
    "delivery ..3 (occurs?|means|deemed|is delivery|complete*|takes place|happens)"
    "|(deemed|treated as|considered|counts? as) (to (be|have been) )?delivered"
    "|(deemed|treated as) (to (be |have )?)?accept(ed)?|acceptance ..2 deemed"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if statement.has(_SPECIAL_CASE):
        return
    yield from _trade_terms(statement)
    if (redefined := statement.find(_REDEFINED)) and not statement.has(_RISK):
        yield from _redefined(redefined)
        return
    resumes = statement.has(_MOVES) and (statement.about(_RISK) or statement.after(_RISK))
    if not statement.has(_RISK) and (not resumes or statement.has(_OTHER_THING)):
        return
    events = [(value, hit) for value, hit in _events(statement) if _is_the_moment(hit)]
    if not events:
        yield from _in_transit(statement)
    elif not (statement.has("earlier of|whichever|first to occur") and len(dict(events)) > 1):
        # "Delivered and accepted" waits for both.
        later = (e for e in events[1:] if e[0] == "acceptance" and e[1].preceded_by("and ..6"))
        value, hit = next(later, events[0])
        vague = value == "delivery" and not statement.overrides and not hit.followed_by("..4 PARTY")
        yield Finding(
            "passes", value, hit, -3 * (vague and statement.passage.has(_INCOTERMS["shipment"]))
        )


def _redefined(phrase: Hit) -> Iterator[Finding]:
    """Risk that passes on delivery or acceptance passes when that event is deemed to happen."""
    statement = phrase.statement
    event = "accept*" if phrase.has("accept*") else "deliver*"
    moments = [
        (value, hit)
        for value, hit in _events(statement)
        if hit.first >= phrase.end - 1 and not hit.has(event)
    ]
    moments = moments or [pair for pair in _events(statement) if pair[0] == "shipment"]
    waits = not phrase.negated or phrase.followed_by("..3 (until|unless)")
    if moments and waits and not statement.has("DURATION") and statement.passage.has(_RISK):
        yield Finding("passes", *moments[0], int(statement.passage.has(f"risk ..10 {event}")))


def _trade_terms(statement: Statement) -> Iterator[Finding]:
    rank = 0 if statement.overrides else -2
    for value, pattern in _INCOTERMS.items():
        if (hit := statement.find(pattern)) and not hit.negated:
            yield Finding("passes", value, hit, rank)
    if (fob := statement.find_main("fob PARTY 's")) and not fob.negated:
        yield Finding("passes", "delivery" if "customer" in fob.roles else "shipment", fob, rank)


def _in_transit(statement: Statement) -> Iterator[Finding]:
    """Whoever bears the journey shows whether risk passes before it."""
    later = statement.following
    transit = statement.find(_TRANSIT) or (later and later.shares_sentence and later.find(_TRANSIT))
    holder = statement.find("(at|on|by|with) PARTY|PARTY 's (risk|problem|responsibility|loss)")
    if transit and (roles := holder.roles if holder else statement.actor):
        if ("customer" in roles) != statement.negated:
            yield Finding("passes", "shipment", transit, -1 + statement.overrides)
        else:
            yield Finding("passes", "delivery", transit, 0 if statement.overrides else -4)


def _events(statement: Statement) -> list[tuple[str, Hit]]:
    found: list[tuple[str, Hit]] = []
    for value, pattern in _EVENTS.items():
        for hit in statement.find_all(pattern):
            if not any(hit.first < other.end and other.first < hit.end for _, other in found):
                place = hit.followed_by(f"..4 at PARTY(?= 's ..1 {_SELLERS_PLACE})")
                found.append(
                    ("shipment" if place and "provider" in place.last.roles else value, hit)
                )
    return sorted(found, key=lambda pair: pair[1].first)


def _is_the_moment(hit: Hit) -> bool:
    statement = hit.statement
    dates = hit.preceded_by(f"({_WHEN}) ..12") or hit.followed_by(f"..4 ({_MOVES}) risk")
    if not dates or hit.part == "aside" or hit.preceded_by(_NOT_THEN):
        return False
    waits = hit.preceded_by("(until|unless|before|prior to|except|only|but|past|beyond) ..14")
    if (
        not waits
        and statement.has("until")
        and hit.preceded_by("(after|following|through|from) ..1")
    ):
        return False
    if (
        not waits
        and statement.negated
        and not statement.has("responsib*|liable|bears?|no risk|'s risk")
    ):
        return False
    return statement.has(_SHARED) or concerns(hit, _RISK, _OTHER_THING, default=True)


TOPIC = Topic(
    name="risk_of_loss",
    roles=("customer", "provider"),
    terms={"passes": TermSpec("choice", ("shipment", "delivery", "acceptance"), "customer")},
    cues=(
        *"risk answer liab fob exw fca dap ddp cif cip cpt los damage responsib".split(),
        "ex works",
    ),
    needs=(
        "loss ..3 damage|any loss|supplies|materials|cargo|consignment|merchandise|machine*"
        "|vehicle|deliver(y|ed)|goods|products?|equipment|hardware|ship*|carrier|courier|transit"
        "|items?|orders?|units?|package|parcel|risk (of loss|pass*|transfers?|shall|will|in|does"
        "|remains|stays|shifts|:)|(transfers|passes) risk|incoterms|fob|ex works|PARTY 's risk"
        "|fca|exw|dap|ddp|cif|dispatch|risk formerly"
    ),
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    asides=f"{_OTHER_THING}|{_SPECIAL_CASE}",
    miscasts=_SWAPPED,
    about=(
        "risk of loss | risk pass* | risk transfer* | transit | fob | ex works | exw | fca | ddp"
        " | dap | incoterm* | bear* risk"
    ),
    says={
        "shipment": [
            "ship* | carrier | ex works | exw | fca | origin | dispatch* | despatch* | transit"
            " | leave* | load*"
        ],
        "delivery": ["deliver* | ddp | dap | destination | arriv* | unload*"],
        "acceptance": ["acceptance | accepted | accepts | inspect*"],
    },
)
