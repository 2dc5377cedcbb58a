"""The provider's general cap, and where a data breach stands against it."""

from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.clauses.claim_scope import is_former, is_narrowed
from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.topics.liability_cap import wording as w
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

_CORE = (
    "(liab*|damages|recover*) ..70 (exceed*|limited (to|by)|cap|capped|excess of|(more"
    "|greater) than|atmost|unlimited|uncapped)"
    "|(maximum|aggregate|total|cumulative|unlimited) liability"
    "|(caps?|limit*) ..12 (liability|not apply|appl(y|ies) to)|super ?cap|(general|liability) cap"
)
_STRAYS = (
    "(has|have) no ..2 liabilities|(would|expected to) result in ..2 liability"
    "|(assume|guarantee) any liabilit*|settlement of ..2 (proceedings|litigation)"
    "|if there is no ..2 cap"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if _is_another_matter(statement):
        return
    figures = _cap_figures(statement)
    breach = statement.find(w.BREACH) or _resumed_breach(statement)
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
        plain = plain or statement.has(w.TOTAL_IS_UNCAPPED)
        yield Finding("fees", "none", hit, 0 if plain else -1, inferred=not plain)


def _fallback(statement: Statement, figures: list[Hit]) -> Hit | None:
    """Where "the fees paid or, for free trials, $100" turns to its special case."""
    turn = statement.find(w.FALLBACK)
    if turn is None or turn.followed_by("..1 (greater|higher|more|less*|lower|larger)"):
        return None
    special = Hit(statement, 0, turn.first).has(w.SPECIAL)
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
    if owners := statement.find_all(w.WHOSE_LIABILITY):
        roles = {role for hit in owners for role in hit.roles}
        shared = statement.has("PARTY( 's)? (and|or|nor) PARTY 's")
        return "customer" in roles and not shared and not roles & {"provider", EACH}
    return statement.only_of("customer", "provider") and statement.has(
        "liable|its ..3 liability|owe"
    )


def _resumed_breach(statement: Statement) -> Hit | None:
    """The data breach that "such losses" or a defined class of claims stands for."""
    for hit in statement.find_all(w.CLASS_OF_CLAIMS):
        if statement.passage.has(f"{hit.text} » (means|are|is|includes?) ..40 ({w.BREACH})"):
            return hit
    if statement.has("(all|any|every) other|everything else") or (
        not statement.has(w.THOSE_CLAIMS) and not statement.opens_with(f"those|these|{w.HIGHER}")
    ):
        return None
    earlier = [
        s
        for s in (statement.previous, *statement.antecedents(), *statement.passage.struck[-1:])
        if s
    ]
    return next(filter(None, (s.find(w.BREACH) for s in earlier)), None)


def _mention(breach: Hit) -> Finding | None:
    """Where a general cap names a breach only to take it in or leave it out."""
    if breach.followed_by("..3 , (for|as to) which ..3 (unlimited|uncapped)"):
        return Finding("data_breach", "uncapped", breach)
    if breach.statement.has(w.HIGHER) or breach.followed_by("..3 , (for|as to) which"):
        return None
    if breach.part != "except" and (
        breach.preceded_by(w.INCLUDING) or breach.followed_by("..3 included")
    ):
        return Finding("data_breach", "within_cap", breach)
    if breach.part == "except" or breach.preceded_by(w.EXCEPTING):
        return Finding("data_breach", "uncapped", breach, -1, inferred=True)
    if breach.preceded_by("(all|any|every) (claims?|losses|liability)( \\S+){0,3} (,|and)"):
        return Finding("data_breach", "within_cap", breach)
    return None


def _is_special(statement: Statement) -> bool:
    """Whether the statement is about one kind of claim, and so is not the general cap."""
    if statement.has(f"{w.ALL_OTHER_CLAIMS}|{w.ANY_CAUSE}"):
        return False
    if statement.overrides and statement.has(w.SOME_CLAIMS):
        return True
    return any(
        hit.part in ("main", "relative", "if")
        and not hit.preceded_by("(including|whether|tort|contract|except|subject to) ..14")
        and not hit.followed_by("..5 (or otherwise|included)")
        for hit in statement.find_all(f"{w.SPECIAL}|{w.HIGHER}|{w.CLASS_OF_CLAIMS}")
    )


def _is_side_cap(statement: Statement) -> bool:
    """A limit on some one cost or claim, with no word that makes it the limit on everything."""
    if statement.has("liability (to PARTY )?for (any )?(indirect|consequential|special)"):
        return True
    if statement.has(f"{w.TOTAL}|{w.ANY_CAUSE}|than"):
        return False
    if statement.has(w.OWN_COSTS) and not statement.has("liab*|damages|loss*"):
        return True
    return statement.has("(liability|liable) (to PARTY )?for") and is_narrowed(statement)


def _is_wholly_lifted(statement: Statement) -> bool:
    """Whether "no cap applies" is said of all liability, and not of one kind of claim."""
    if (
        statement.has(w.OTHER_REMEDIES)
        or is_narrowed(statement)
        or not statement.about(w.LIABILITY)
    ):
        return False
    earlier = statement.previous
    resumes = statement.has("it|them|(this|that|such|those)(?! agreement| contract| order)")
    return not (resumes and earlier and (_is_special(earlier) or earlier.has(w.BREACH)))


def _unlimited(statement: Statement) -> Hit | None:
    if hit := statement.find(w.UNLIMITED):
        return hit if hit.has("no|not") or not hit.negated else None
    hit = statement.find_main(w.ESCAPES)
    limits = hit and (
        hit.has("limit*|cap*|subject")
        or hit.followed_by("or (limits?|caps?)")
        or (statement.overrides and hit.followed_by("to (any|all) (claims?|liability|loss*)"))
    )
    return hit if limits and statement.has(f"{w.LIABILITY}|any claim") else None


def _cap_figures(statement: Statement) -> list[Hit]:
    """The figures of a limit on liability, if the statement sets one."""
    figures = statement.find_all(f"MONEY|DURATION|MULTIPLE|PERCENT|{w.YEARLY}|{w.ONE_MONTH}")
    if not figures or not (
        statement.about(w.LIABILITY)
        or statement.has(f"{w.BREACH}|{w.GENERAL}|limits?")
        or (statement.opens_with("it is (capped|limited)") and statement.passage.has("liability"))
    ):
        return []
    limit = statement.find(w.LIMIT)
    if limit and limit.has("limited|capped") and limit.negated and not limit.preceded_by(", is"):
        return []
    equated = statement.has(f"{w.EQUALS}|{w.GENERAL}") and any(hit.figure for hit in figures)
    if not (limit or equated or any(hit.negated for hit in statement.find_all(w.EXCEED))):
        return []
    if statement.has(w.OTHER_LIMITS):
        return []
    fees = statement.has(w.FEES)
    return [
        hit
        for hit in figures
        if (hit.text in ("MONEY", "MULTIPLE") or (fees and _measures_fees(hit)))
        and not _is_other_figure(hit)
    ]


def _is_other_figure(hit: Hit) -> bool:
    named = hit.text == "MONEY" and hit.followed_by(w.NAMES_OTHER_SUM)
    return bool(named or hit.preceded_by(f"{w.OVERRIDDEN}|{w.ONCE_LIMITED}")) or is_former(hit)


def _measures_fees(period: Hit) -> bool:
    """Unlike the "in any 12 months" of a cap that starts afresh each year."""
    if period.preceded_by("than|within") and period.followed_by("after|following|from"):
        return False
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
        or statement.has("\\) times")
        or UNCLEAR in (hit.value for hit in factors + periods)
    ):
        return UNCLEAR
    factor = Decimal(1)
    if factors:
        factor = factors[0].number / (100 if factors[0].text == "PERCENT" else 1)
    elif share := statement.find(w.SHARE_OF_FEES):
        factor /= 2 if share.has("half") else 4 if share.has("quarter") else 3
    if factors and factors[0].followed_by("..3 monthly"):
        return spell(factor, "months")
    if periods and not (factors and factors[0].followed_by("..2 annual*")):
        return spell(periods[0].number * factor, periods[0].value.partition(" ")[2])
    if figures[0].has(w.ONE_MONTH):
        return spell(factor, "months")
    yearly = statement.has(f"({w.YEARLY}) ..3 ({w.FEES})|({w.FEES}) ..8 ({w.YEARLY})|acv|arr")
    return (
        spell(12 * factor, "months")
        if yearly and any(hit.figure is None for hit in figures)
        else ""
    )


def _data_breach(statement: Statement, breach: Hit, figures: list[Hit]) -> Iterator[Finding]:
    inside, higher = statement.find(w.INSIDE), statement.find(w.HIGHER)
    free, escapes = statement.find(w.UNLIMITED), statement.find(w.ESCAPES)
    whole = statement.whole
    if inside and not higher and breach.part == "except" and not statement.negated:
        yield Finding("data_breach", "uncapped", whole, -1, inferred=True)
    elif higher and _is_refused(higher) and not figures:
        uncapped = statement.has("unlimited|uncapped") and not statement.negated
        yield Finding("data_breach", "uncapped" if uncapped else "within_cap", whole, -1)
    elif (
        inside
        and not inside.negated
        and not higher
        and (not figures or statement.has(w.THE_SAME_CAP))
    ):
        yield Finding("data_breach", "within_cap", whole, statement.overrides)
        yield from _general(statement, figures) if figures else ()
    elif figures and not higher and figures[0].preceded_by(w.NAMES_GENERAL_CAP):
        yield Finding("data_breach", "within_cap", whole, statement.overrides)
        yield from _general(statement, figures)
    elif figures or higher:
        yield Finding("data_breach", "supercap", whole, 1)
        yield from _beside_breach(statement, breach, figures)
    elif free and (free.has("no") or not free.negated):
        yield Finding("data_breach", "uncapped", whole, statement.overrides)
    elif statement.has(w.NO_EXCEPTION):
        yield Finding("data_breach", "within_cap", whole)
    elif (
        escapes
        and not statement.has("consequential|indirect")
        and statement.about("cap|caps|limit*|liab*|ceiling|this|that|carve*")
    ):
        stays = escapes.has("from|outside|carved") and escapes.negated
        yield Finding("data_breach", "within_cap" if stays else "uncapped", whole)


def _is_refused(higher: Hit) -> bool:
    """Unlike that of "shall not exceed the Enhanced Cap"."""
    return bool(higher.preceded_by("no|without")) or (
        higher.negated and not higher.preceded_by(w.EXCEED)
    )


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
    elif joint.followed_by(f"..12 ({w.GENERAL})"):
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
        "loss",
    ),
    needs=(
        "liab*|responsib*|(ordinary|higher|separate|overall|aggregate) cap|damages|exposure"
        "|recover*|owe|claims?|loss|losses|uncapped|'s cap|general cap|cap :|sue|wrong"
        "|most ..8 pay|limitations? ..6 not apply"
    ),
    asides=w.ASIDES,
    core=_CORE,
    strays=_STRAYS,
    rules=(_read,),
    conclude=_conclude,
    withdrawn={"fees": "none"},
    silence={"fees": "none"},
    settles={"fees": "none"},
    unsaid={
        "data_breach": (
            "within_cap",
            "breach | incident | security | confidential* | privacy | data | dpa",
        )
    },
    about=(
        "liability | liable | supercap | super cap | general cap | damages cap | data breach cap"
        " | cap claims"
    ),
    says={
        "none": ["uncapped | unlimited | unbounded | open ended", "!cap | limit* | ceiling"],
        "within_cap": [
            "within cap | inside cap | under cap | subject to cap | same cap | cap applies"
            " | cap covers | cap includes | capped | count* toward* | share* cap",
            "!carve* | supercap | super cap | separate | exception | exclu*",
        ],
        "supercap": [
            "supercap | super cap | separate cap | higher cap | enhanced cap | separate limit"
            " | higher limit | own cap | dedicated cap | second cap | elevated cap"
            " | increased cap | special cap"
        ],
        "uncapped": [
            "uncapped | unlimited | outside cap | carve* out | carveout | excluded from cap"
            " | exempt*",
            "!cap | limit*",
        ],
    },
    measures=("multiple of a year", "share of a year"),
)
