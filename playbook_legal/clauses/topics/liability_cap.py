"""The provider's general cap, and where a data breach stands against it."""

from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.polarity import asserted
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.reach import is_former, is_narrowed
from playbook_legal.clauses.values import spell

_LIABILITY = (
    "(?<!limited )liability|liabilities|liable|exposure|damages|recover*|owes?"
    "|(most|total|maximum) ..8 (pay|claim|get)|responsib*(?! for following)|(?<!market )cap"
    "|(pay|claim|collect|get) ..6 more ..3 than|required to pay|(general|aggregate|overall) limit"
    "|claims"
)
_LIMIT = (
    "(limited|restricted|confined|held) ..10 to|(?<!market )cap|caps|capped|atmost|maximum"
    "|ceiling|limit|limits|most|supercap|(tops?|max(es)?) out|stops? at"
)
_EXCEED = "exceed*|(more|greater|higher) ..5 than|in excess of|above|beyond|over|surpass*|past"
_EQUALS = (
    "only|:|(greater|larger|higher|lesser|lower) of|whichever"
    "|(is|be|equals?) (equal to )?(MONEY|MULTIPLE|DURATION|PERCENT)"
)
_BREACH = (
    "(data|security|privacy|cyber|cybersecurity) (\\w+ )?(breach*|incidents?|events?|claims?"
    "|obligations?|failures?|loss*|liabilit*|leaks?)"
    "|data (protection|security|privacy|processing)|dpa|information security"
    "|(breach*|loss|lose|disclosure|compromise|access|misuse|theft|exposure|leak*|safeguard*"
    "|protect*|secur(e|ing)) ..7 (data|security|personal information|phi|records)"
    "|(data|information|records) ..3 (breached|compromised|leaked|exposed|lost|stolen|hacked)"
    "|cyber ?attacks?|hack*"
)
_CLASS_OF_CLAIMS = (
    "(excluded|enhanced|special|uncapped|unlimited|super cap|excepted|elevated) (claims?"
    "|liabilit*|losses|matters)"
)
_SPECIAL = (
    "indemn*|infring*|confidential*|fraud*|negligen*|misconduct|death|injury|property damage"
    "|tangible|trial|beta|free|evaluation|credits|ip|patent|basket|representations|deductible"
    "|liquidated|penalt*|credit (limit|line)|expenses? (cap|limit)"
)
_SOME_CLAIMS = (
    "(claims?|liability|losses) (arising|resulting|caused|relating) (from|by|to|out of)(?! this"
    "| or| agreement)"
)
_UNLIMITED = (
    "unlimited|uncapped|without (any )?(\\w+ )?(limit|cap|ceiling|limitation(?= $| (as|in|of) ))"
    "|no (\\w+ ){0,3}(cap|limit|limitation|ceiling|maximum)s?|however (large|great|much)"
    "|whatever ..2 amount"
)
_ESCAPES = (
    "(not|never) (be )?(\\w+ )?(apply|limited|capped|subject to|count*|extend|cover*|limit|cap"
    "|restrict*|protect)|(nothing|no|neither|none) ..12 (limits?|limited|caps?|capped|restricts?"
    "|appl(y|ies)|excludes?)|(excluded|exempt*|carved out|excepted) from|carved? outs?|outside"
    "|lifted|removed|falls? away|disapplied"
)
_INSIDE = (
    "(subject( ,)? to|within|under|count* (toward|towards|against)|limited by|included in|inside"
    "|covered by|erodes?|shares?) ..4 (cap|limit|limitation|ceiling|amount|sum|figure)"
    "|(cap|limit|limitation|ceiling) ..4 (appl(y|ies)|covers?|includes?|extends|governs)"
    "|same (cap|limit)"
)
_NO_EXCEPTION = (
    "no (exception|carve out|exclusion)|not (carved|excepted|treated)|same (way|as)"
    "|like any other|included"
)
_HIGHER = (
    "super ?cap|(separate|higher|enhanced|increased|special|elevated|additional|own) ..3 (cap"
    "|limit|ceiling)|(cap|limit) ..6 (doubles|doubled|triples|tripled|rises|increases)"
)
_GENERAL = (
    "(all|any|every) other|everything else|anything else|otherwise|general (cap|liability|limit)"
    "|other claims|ordinary"
)
_FEES = (
    "fees?|charges?|amounts?|sums?|paid|payable|pay|payments?|price|revenues?|spend|compensation"
    "|subscription|value|consideration|remuneration|billings|billed|invoiced|acv|arr|rent"
    "|commissions?|retainer"
)
_YEARLY = (
    "annual*|yearly|acv|arr|per (year|annum)"
    "|(contract|calendar|preceding|prior|previous|last|past|that|current|first|relevant|same"
    "|subscription) year|year 's|year (before|preceding|prior|immediately|in which|leading)"
)
_INCLUDING = "(including|inclusive|whether|even|includes) ..16"
_OTHER_REMEDIES = (
    "(which|that) (can|may) not|by law|right to (seek|obtain)|obligation to pay"
    "|payment obligations?|consequential|indirect"
)
_TOTAL = "most|total|aggregate|overall|cumulative|entire|all|any|every*|other*|general*|direct"
_ANY_CAUSE = "breach of (contract|this agreement) (,|or)"
_OVERRIDDEN = "notwithstanding( (?!,)\\S+){1,8} (, )?which( (?!,)\\S+){1,8}"
_FALLBACK = "(or|and) , (for|if|in case of|where)|or (if|where) (no|nothing|none|PARTY)"
_ONE_MONTH = "(for|in|during) month (in which|before|preceding|prior|immediately)|monthly fee"
_ASIDES = (
    "fraud*|negligen*|misconduct|death|injury|indemn*|confidential*|law|credits|insurance"
    "|consequential|indirect|profits|fees (due|owed)|pay fees|refund*"
)
_WHOSE_LIABILITY = (
    "PARTY 's (\\w+ |, ){0,5}(liabilit*|exposure|cap)|liability of PARTY( (or|and) PARTY)?"
)
_THOSE_CLAIMS = (
    "(such|those|these) (\\w+ )?(losses|claims|liability|damages|breach*)|they|that liability"
    "|them|then"
)
_EXCEPTING = "(except|subject to) ..16|not (apply|be available|extend|cover|protect) ..8"
_ALL_OTHER_CLAIMS = (
    "(all|any|every) other (claims?|liabilit*|loss*|damages|matters?|cases?)|everything else"
)
_OTHER_LIMITS = (
    "(brought|commenced|filed|bring|notified) ..6 DURATION|increase* (\\w+ )?(fees|prices?)"
    "|small claims|(price|fee|annual) increases?"
)
_SHARE_OF_FEES = f"(half|quarter|third)( \\( [^)]{{1,9}}\\))? (of )?..3 ({_FEES}|{_YEARLY})"
_THE_SAME_CAP = "general|same|that|this|such|aggregate cap|overall|ordinary|remains?"


def _read(statement: Statement) -> Iterator[Finding]:
    if _is_another_matter(statement):
        return
    figures = _cap_figures(statement)
    breach = statement.find(_BREACH) or _resumed_breach(statement)
    if breach and breach.statement is statement and figures and (aside := _mention(breach)):
        yield aside
        breach = None
    if (
        breach
        and figures
        and (lifted := statement.find("(cap|limit) ..6 not apply"))
        and figures[-1].first < lifted.end
    ):
        yield from _general(statement, figures)  # "The $500,000 cap does not apply to…"
        figures = []
    if breach:
        yield from _data_breach(statement, breach, figures)
    elif figures and (fallback := _fallback(statement, figures)):
        yield from _general(statement, [hit for hit in figures if hit.first < fallback.first])
    elif _is_special(statement):
        return
    elif figures and not _is_side_cap(statement):
        yield from _general(statement, figures)
    elif figures:
        return
    elif (hit := _unlimited(statement)) and _is_wholly_lifted(statement):
        plain = statement.overrides or hit.has("unlimited|uncapped|no")
        yield Finding("fees", "none", hit, 0 if plain else -1)


def _fallback(statement: Statement, figures: list[Hit]) -> Hit | None:
    """Where "the fees paid or, for free trials, $100" turns to its special case."""
    turn = statement.find(_FALLBACK)
    if turn is None or turn.followed_by("..1 (greater|higher|more|less*|lower|larger)"):
        return None
    special = Hit(statement, 0, turn.first).has(_SPECIAL)
    return turn if figures[0].first < turn.first and not special else None


def _is_another_matter(statement: Statement) -> bool:
    """Insurance, a definition, or the customer's own liability."""
    if statement.has("insurance|insured|policy|coverage"):
        return not statement.has("liable|liability ..12 (exceed|limited|capped)")
    if {"buyer", "seller"} & statement.whole.roles and not {
        "customer",
        "provider",
    } & statement.whole.roles:
        return True
    if statement.has("means") and not statement.has("MONEY|DURATION"):
        return True
    if owners := statement.find_all(_WHOSE_LIABILITY):
        roles = {role for hit in owners for role in hit.roles}
        shared = statement.has("PARTY( 's)? (and|or|nor) PARTY 's")
        return "customer" in roles and not shared and not roles & {"provider", EACH}
    return statement.only_of("customer", "provider") and statement.has(
        "liable|its ..3 liability|owe"
    )


def _resumed_breach(statement: Statement) -> Hit | None:
    """The data breach that "such losses" or a defined class of claims stands for."""
    for hit in statement.find_all(_CLASS_OF_CLAIMS):
        if statement.passage.has(f"{hit.text} » (means|are|is|includes?) ..40 ({_BREACH})"):
            return hit
    if statement.has("(all|any|every) other|everything else") or (
        not statement.has(_THOSE_CLAIMS) and not statement.opens_with("those|these")
    ):
        return None
    earlier = [
        s
        for s in (statement.previous, *statement.antecedents(), *statement.passage.struck[-1:])
        if s
    ]
    return next(filter(None, (s.find(_BREACH) for s in earlier)), None)


def _mention(breach: Hit) -> Finding | None:
    """Where a general cap names a breach only to take it in or leave it out."""
    if breach.statement.has(_HIGHER) or breach.followed_by("..3 , (for|as to) which"):
        return None
    if breach.part != "except" and (
        breach.preceded_by(_INCLUDING) or breach.followed_by("..3 included")
    ):
        return Finding("data_breach", "within_cap", breach)
    if breach.part == "except" or breach.preceded_by(_EXCEPTING):
        return Finding("data_breach", "uncapped", breach, -1)
    if breach.preceded_by("(all|any|every) (claims?|losses|liability)( \\S+){0,3} (,|and)"):
        return Finding("data_breach", "within_cap", breach)
    return None


def _is_special(statement: Statement) -> bool:
    """Whether the statement is about one kind of claim, and so is not the general cap."""
    if statement.has(f"{_ALL_OTHER_CLAIMS}|{_ANY_CAUSE}"):
        return False
    if statement.overrides and statement.has(_SOME_CLAIMS):
        return True
    return any(
        hit.part in ("main", "relative", "if")
        and not hit.preceded_by("(including|whether|tort|contract|except|subject to) ..14")
        and not hit.followed_by("..5 (or otherwise|included)")
        for hit in statement.find_all(f"{_SPECIAL}|{_HIGHER}|{_CLASS_OF_CLAIMS}")
    )


def _is_side_cap(statement: Statement) -> bool:
    """A limit on some one cost or claim, with no word that makes it the limit on everything."""
    if statement.has(f"{_TOTAL}|{_ANY_CAUSE}|than"):
        return False
    if statement.has("costs?|expenses?") and not statement.has("liab*|damages|loss*"):
        return True
    return statement.has("(liability|liable) (to PARTY )?for") and is_narrowed(statement)


def _is_wholly_lifted(statement: Statement) -> bool:
    """Whether "no cap applies" is said of all liability, and not of one kind of claim."""
    if statement.has(_OTHER_REMEDIES) or is_narrowed(statement) or not statement.about(_LIABILITY):
        return False
    earlier = statement.previous
    resumes = statement.has("it|them|(this|that|such|those)(?! agreement| contract| order)")
    return not (resumes and earlier and (_is_special(earlier) or earlier.has(_BREACH)))


def _unlimited(statement: Statement) -> Hit | None:
    if hit := statement.find(_UNLIMITED):
        return hit if hit.has("no") or not hit.negated else None
    hit = statement.find_main(_ESCAPES)
    limits = hit and (
        hit.has("limit*|cap*|subject")
        or hit.followed_by("or (limits?|caps?)")
        or (statement.overrides and hit.followed_by("to (any|all) (claims?|liability|loss*)"))
    )
    return hit if limits and statement.has(f"{_LIABILITY}|any claim") else None


def _cap_figures(statement: Statement) -> list[Hit]:
    """The figures of a limit on liability, if the statement sets one."""
    figures = statement.find_all(f"MONEY|DURATION|MULTIPLE|PERCENT|{_YEARLY}|{_ONE_MONTH}")
    if not figures or not (
        statement.about(_LIABILITY) or statement.has(f"{_BREACH}|{_GENERAL}|limits?")
    ):
        return []
    limit = statement.find(_LIMIT)
    if limit and limit.has("limited|capped") and limit.negated and not limit.preceded_by(", is"):
        return []
    equated = statement.has(f"{_EQUALS}|{_GENERAL}") and any(hit.figure for hit in figures)
    if not (limit or equated or any(hit.negated for hit in statement.find_all(_EXCEED))):
        return []
    if statement.has(_OTHER_LIMITS):
        return []
    fees = statement.has(_FEES)
    return [
        hit
        for hit in figures
        if (hit.text in ("MONEY", "MULTIPLE") or (fees and _measures_fees(hit)))
        and not (is_former(hit) or hit.preceded_by(_OVERRIDDEN))
    ]


def _measures_fees(period: Hit) -> bool:
    """Unlike the "in any 12 months" of a cap that starts afresh each year."""
    if period.preceded_by("(notice|notif*|claim|action) ..4 within") or (
        period.followed_by("(initial )?term") and period.preceded_by("(?<=^ )(during|over)")
    ):
        return False
    return not period.preceded_by("per|any|each") or bool(period.preceded_by("(paid|payable) ..6"))


def _general(statement: Statement, figures: list[Hit]) -> Iterator[Finding]:
    sums = [hit for hit in figures if hit.text == "MONEY"]
    for hit in [hit for hit in sums if hit.followed_by("..2 (aggregate|total)")] or sums:
        yield Finding("amount", hit.value, hit)
    if fees := _fees(statement, figures):
        yield Finding("fees", fees, Hit(statement, figures[0].first, figures[-1].end))


def _fees(statement: Statement, figures: list[Hit]) -> str:
    """The cap as a duration of fees: twice the annual fees is 24 months."""
    factors = [hit for hit in figures if hit.text in ("MULTIPLE", "PERCENT")]
    periods = [hit for hit in figures if hit.text == "DURATION"]
    if (
        len({hit.value for hit in periods}) > 1
        or len(factors) > 1
        or UNCLEAR in (hit.value for hit in factors + periods)
    ):
        return UNCLEAR
    factor = Decimal(1)
    if factors:
        factor = factors[0].number / (100 if factors[0].text == "PERCENT" else 1)
    elif share := statement.find(_SHARE_OF_FEES):
        factor /= 2 if share.has("half") else 4 if share.has("quarter") else 3
    if factors and factors[0].followed_by("..3 monthly"):
        return spell(factor, "months")
    if periods and not (factors and factors[0].followed_by("..2 annual*")):
        return spell(periods[0].number * factor, periods[0].value.partition(" ")[2])
    if figures[0].has(_ONE_MONTH):
        return spell(factor, "months")
    yearly = statement.has(f"({_YEARLY}) ..3 ({_FEES})|({_FEES}) ..8 ({_YEARLY})|acv|arr")
    return (
        spell(12 * factor, "months")
        if yearly and any(hit.figure is None for hit in figures)
        else ""
    )


def _data_breach(statement: Statement, breach: Hit, figures: list[Hit]) -> Iterator[Finding]:
    inside, higher = statement.find(_INSIDE), statement.find(_HIGHER)
    free, escapes = statement.find(_UNLIMITED), statement.find(_ESCAPES)
    whole = statement.whole
    if higher and (higher.negated or higher.preceded_by("no|without")) and not figures:
        uncapped = statement.has("unlimited|uncapped") and not statement.negated
        yield Finding("data_breach", "uncapped" if uncapped else "within_cap", whole, -1)
    elif (
        inside
        and not inside.negated
        and not higher
        and (not figures or statement.has(_THE_SAME_CAP))
    ):
        yield Finding("data_breach", "within_cap", whole, statement.overrides)
        yield from _general(statement, figures) if figures else ()
    elif figures or higher:
        yield Finding("data_breach", "supercap", whole, 1)
        yield from _beside_breach(statement, breach, figures)
    elif free and (free.has("no") or not free.negated):
        yield Finding("data_breach", "uncapped", whole, statement.overrides)
    elif statement.has(_NO_EXCEPTION):
        yield Finding("data_breach", "within_cap", whole)
    elif (
        escapes
        and not statement.has("consequential|indirect")
        and statement.about("cap|caps|limit*|liab*|ceiling|this|that|carve*")
    ):
        stays = escapes.has("from|outside|carved") and escapes.negated
        yield Finding("data_breach", "within_cap" if stays else "uncapped", whole)


def _beside_breach(statement: Statement, breach: Hit, figures: list[Hit]) -> Iterator[Finding]:
    """The general cap of "$1 million generally and $5 million for a data breach"."""
    joint = next(
        (
            h
            for h in statement.find_all(", (or|and|with|rising|increasing)|and|\\(|rising to")
            if figures and figures[0].end <= h.first <= figures[-1].first
        ),
        None,
    )
    if (
        joint is None
        or breach.statement is not statement
        or statement.has("(greater|higher|larger|lesser) of")
    ):
        return
    if breach.first > joint.first:
        yield from _general(statement, [hit for hit in figures if hit.first < joint.first])
    elif joint.followed_by(f"..12 ({_GENERAL})"):
        yield from _general(statement, [hit for hit in figures if hit.first > joint.first])


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """Both halves of a greater-of cap stand together; a new cap replaces both of the old."""
    halves = [found[term] for term in ("fees", "amount") if term in found]
    if len(halves) < 2 or halves[0].hit.statement is halves[1].hit.statement:
        return found
    old, new = sorted(halves, key=lambda half: (half.rank, half.hit.span))
    later = new.hit.statement
    if later.has("less than|atleast|floor|minimum"):
        return found
    if later.overrides or new.rank > old.rank:
        return {term: finding for term, finding in found.items() if finding is not old}
    if later.opens_with("if|where|for"):
        return {term: finding for term, finding in found.items() if finding is not new}
    return {}


TOPIC = Topic(
    name="liability_cap",
    roles=("customer", "provider"),
    terms={
        "fees": TermSpec("duration", (FIGURE, "none"), "customer"),
        "amount": TermSpec("money", favours="customer"),
        "data_breach": TermSpec("choice", ("within_cap", "supercap", "uncapped"), "customer"),
    },
    cues=(
        "liab",
        "limitation",
        "all claims",
        "claims against",
        "responsib",
        "damages",
        "exposure",
        "recover",
        "owe ",
        "cap ",
        "uncapped",
        "most ",
        "more ",
    ),
    needs=(
        "liab*|responsib*|(ordinary|higher|separate|overall|aggregate) cap|damages|exposure"
        "|recover*|owe|claims?|loss|losses|uncapped|'s cap|general cap|cap :|sue|wrong"
        "|most ..8 pay|limitations? ..6 not apply"
    ),
    asides=_ASIDES,
    rules=(asserted(_read),),
    conclude=_conclude,
    withdrawn={"fees": "none"},
)
