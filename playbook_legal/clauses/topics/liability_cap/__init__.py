"""The provider's general cap, and where a data breach stands against it."""

from collections.abc import Iterator
from decimal import Decimal

from playbook_legal.clauses.claim_scope import is_former, is_narrowed
from playbook_legal.clauses.grammar import Hit, Statement, is_only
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
    "(has|have) no ..2 liabilities|(would|to) result in ..2 liability"
    "|(assume|guarantee) any liabilit*"
    "|settlement of ..2 (proceedings|litigation)|if there is no ..2 cap"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if _is_another_matter(statement):
        return
    figures = _cap_figures(statement)
    breach = statement.find(w.BREACH) or _resumed_breach(statement)
    if breach and breach.statement is statement and figures and (aside := _mention(breach)):
        yield aside
        breach = None
    if breach:
        yield from _data_breach(statement, breach, figures)
    elif figures and (turn := statement.find(w.FALLBACK)) and figures[0].first < turn.first:
        yield from _general(statement, [hit for hit in figures if hit.first < turn.first])
    elif _is_special(statement):
        return
    elif figures:
        side_cost = statement.has(w.OWN_COSTS) and not statement.has(f"{w.TOTAL}|than|liab*")
        yield from () if side_cost else _general(statement, figures)
    elif hit := _wholly_lifted(statement):
        whole = statement.has("(total|aggregate|overall) liability")
        plain = whole or statement.overrides or hit.has("unlimited|uncapped|no|capped")
        yield Finding("fees", "none", hit, 0 if plain else -1, inferred=not plain)


def _is_another_matter(statement: Statement) -> bool:
    """Insurance, a sale of a business, or the customer's own liability."""
    roles = statement.whole.roles
    if statement.has("insurance|insured|polic(y|ies)|coverage"):
        return not statement.has("liable|liability ..12 (exceed|limited|capped)")
    if roles & {"buyer", "seller"} and not roles & {"customer", "provider"}:
        return True
    if owners := statement.find_all(w.WHOSE_LIABILITY):
        shared = statement.has("PARTY( 's)? (and|or|nor) PARTY 's")
        return not shared and all(is_only(hit.roles, "customer") for hit in owners)
    return statement.only_of("customer", "provider") and statement.has(
        "liable|its ..3 liability|owe"
    )


def _resumed_breach(statement: Statement) -> Hit | None:
    """The data breach that "such losses" or a defined class of claims stands for."""
    passage = statement.passage
    for hit in statement.find_all(w.CLASS_OF_CLAIMS):
        if passage.has(f"{hit.text} » (means|are|is|includes?) ..40 ({w.BREACH})"):
            return hit
    resumes = statement.has(w.THOSE_CLAIMS) or statement.opens_with(f"those|these|{w.HIGHER}")
    if not resumes or statement.has(w.ALL_OTHER_CLAIMS):
        return None
    earlier = filter(None, (statement.previous, *statement.antecedents(), *passage.struck[-1:]))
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
    return None


def _is_special(statement: Statement) -> bool:
    """Whether the statement is about one kind of claim, and so is not the general cap."""
    if statement.has(f"{w.ALL_OTHER_CLAIMS}|{w.ANY_CAUSE}"):
        return False
    if (
        statement.has("(liability|liable) (to PARTY )?for")
        and not statement.has(f"{w.TOTAL}|than")
        and is_narrowed(statement)
    ):
        return True
    if statement.has(w.INDIRECT) or (statement.overrides and statement.has(w.SOME_CLAIMS)):
        return True
    kinds = statement.find_all(f"{w.SPECIAL}|{w.HIGHER}|{w.CLASS_OF_CLAIMS}")
    return any(
        hit.part not in ("except", "aside", "unless")
        and not (hit.preceded_by(w.AMONG_OTHERS) or hit.followed_by("..5 (or otherwise|included)"))
        for hit in kinds
    )


def _wholly_lifted(statement: Statement) -> Hit | None:
    """The words "no cap applies", where they are said of all liability, not one kind of claim."""
    hit = statement.find(w.UNLIMITED)
    if hit and hit.negated and not hit.has("no|not"):
        return None
    if hit is None and (escape := statement.find_main(w.ESCAPES)):
        limits = escape.has("limit*|cap*|subject") or escape.followed_by(w.EVERY_CLAIM)
        hit = escape if limits and statement.has(f"{w.LIABILITY}|any claim") else None
    if hit is None or statement.has(w.OTHER_REMEDIES) or is_narrowed(statement):
        return None
    resumes = statement.has("it|them|<that>(?! <contract>)") and statement.after(
        f"{w.BREACH}|{w.SPECIAL}"
    )
    return hit if statement.about(w.LIABILITY) and not resumes else None


def _cap_figures(statement: Statement) -> list[Hit]:
    """The figures of a limit on liability, if the statement sets one."""
    figures = statement.find_all(f"<figure>|MULTIPLE|{w.YEARLY}|{w.ONE_MONTH}")
    resumed = statement.opens_with("it is (capped|limited)") and statement.passage.has("liability")
    named = statement.has(f"{w.BREACH}|{w.GENERAL}|limits?")
    if not figures or not (resumed or named or statement.about(w.LIABILITY)):
        return []
    limit = statement.find(w.LIMIT)
    if (
        limit and limit.has("limited|capped") and limit.negated and not limit.preceded_by(", is")
    ) or statement.has(w.OTHER_LIMITS):
        return []
    bounded = any(hit.negated for hit in statement.find_all(w.EXCEED))
    if not (limit or bounded or statement.has(f"{w.EQUALS}|{w.GENERAL}")):
        return []
    return [hit for hit in figures if _is_part_of_cap(hit)]


def _is_part_of_cap(hit: Hit) -> bool:
    if is_former(hit) or hit.preceded_by(w.OVERRIDDEN):
        return False
    if hit.text in ("MONEY", "MULTIPLE"):
        return hit.text == "MULTIPLE" or not hit.followed_by(w.NAMES_OTHER_SUM)
    # The "in any 12 months" of a cap that starts afresh each year measures no fees.
    afresh = hit.preceded_by("per|any|each") and not hit.preceded_by("(paid|payable) ..6")
    a_time = hit.preceded_by(w.A_TIME_LIMIT) or (
        hit.preceded_by("than|within|during|over") and hit.followed_by(w.AFTER_A_TIME_LIMIT)
    )
    return hit.statement.has(w.FEES) and not afresh and not a_time


def _general(statement: Statement, figures: list[Hit]) -> Iterator[Finding]:
    sums = [hit for hit in figures if hit.text == "MONEY"]
    for hit in [hit for hit in sums if hit.followed_by("..2 (aggregate|total)")] or sums:
        yield Finding("amount", hit.value, hit)
    if figures and (fees := _fees(statement, figures)):
        yield Finding("fees", fees, Hit(statement, figures[0].first, figures[-1].end))


def _fees(statement: Statement, figures: list[Hit]) -> str:
    """The cap as a duration of fees: twice the annual fees is 24 months."""
    factors = [hit for hit in figures if hit.text in ("MULTIPLE", "PERCENT")]
    periods = [hit for hit in figures if hit.text == "DURATION"]
    values = {hit.value for hit in periods}
    if (
        len(values) > 1
        or factors[1:]
        or UNCLEAR in values | {hit.value for hit in factors}
        or statement.has("\\) times")
    ):
        return UNCLEAR
    factor = Decimal(1)
    if factors:
        factor = factors[0].number / (100 if factors[0].text == "PERCENT" else 1)
    elif share := statement.find(w.SHARE_OF_FEES):
        factor /= 2 if share.has("half") else 4 if share.has("quarter") else 3
    if (factors and factors[0].followed_by("..3 monthly")) or figures[0].has(w.ONE_MONTH):
        return spell(factor, "months")
    if periods and not (factors and factors[0].followed_by("..2 annual*")):
        return spell(periods[0].number * factor, periods[0].value.partition(" ")[2])
    yearly = statement.has(f"({w.YEARLY}) ..3 ({w.FEES})|({w.FEES}) ..8 ({w.YEARLY})|acv|arr")
    return spell(12 * factor, "months") if yearly else ""


def _data_breach(statement: Statement, breach: Hit, figures: list[Hit]) -> Iterator[Finding]:
    inside, higher = statement.find(w.INSIDE), statement.find(w.HIGHER)
    free, escapes = statement.find(w.UNLIMITED), statement.find(w.ESCAPES)
    whole = statement.whole
    same = inside and not inside.negated and (not figures or statement.has(w.THE_SAME_CAP))
    if inside and not higher and breach.part == "except" and not statement.negated:
        yield Finding("data_breach", "uncapped", whole, -1, inferred=True)
    elif higher and higher.negated and not figures and not higher.preceded_by(w.EXCEED):
        uncapped = statement.has("unlimited|uncapped") and not statement.negated
        yield Finding("data_breach", "uncapped" if uncapped else "within_cap", whole, -1)
    elif not higher and (same or (figures and figures[0].preceded_by(w.NAMES_GENERAL_CAP))):
        yield Finding("data_breach", "within_cap", whole, statement.overrides)
        yield from _general(statement, figures)
    elif figures or higher:
        yield Finding("data_breach", "supercap", whole, 1)
        yield from _general(statement, _beside_breach(breach, figures))
    elif free and (free.has("no") or not free.negated):
        yield Finding("data_breach", "uncapped", whole, statement.overrides)
    elif statement.has(w.NO_EXCEPTION):
        yield Finding("data_breach", "within_cap", whole)
    elif escapes and not statement.has("consequential|indirect|limit any ..1 (terms|rights)"):
        stays = escapes.has("from|outside|carved") and escapes.negated
        yield Finding("data_breach", "within_cap" if stays else "uncapped", whole)


def _beside_breach(breach: Hit, figures: list[Hit]) -> list[Hit]:
    """The general cap of "$1 million generally and $5 million for a data breach"."""
    statement = breach.statement
    if not figures or figures[0].statement is not statement or statement.has(w.ONE_OF_TWO):
        return []
    joints = statement.find_all(", (or|and|with|rising|increasing)|and|\\(|rising to")
    joint = next((hit for hit in joints if figures[0].end <= hit.first <= figures[-1].first), None)
    if joint and breach.first > joint.first:
        return [hit for hit in figures if hit.first < joint.first]
    general = joint and joint.followed_by(f"..12 ({w.GENERAL})")
    return [hit for hit in figures if general and hit.first >= general.first]


def _conclude(found: dict[str, Finding]) -> dict[str, Finding]:
    """Both halves of a greater-of cap stand together; a new cap replaces both of the old."""
    halves = [found[term] for term in ("fees", "amount") if term in found]
    if len(halves) < 2 or halves[0].hit.statement is halves[1].hit.statement:
        return found
    old, new = sorted(halves, key=lambda half: (half.rank, half.hit.span))
    later = new.hit.statement
    if later.has("less than|atleast|floor|minimum"):
        return found
    replaces = later.overrides or new.rank > old.rank
    if not (replaces or later.opens_with("if|where|for")):
        return {}
    return {term: each for term, each in found.items() if each is not (old if replaces else new)}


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
        "loss",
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
