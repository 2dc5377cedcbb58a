"""The most that the seller pays for breaches of the general representations."""

from collections.abc import Iterator
from dataclasses import replace

from playbook_legal.clauses import (
    FIGURE,
    FigureTerm,
    Finding,
    Hit,
    Miscast,
    Rule,
    Statement,
    TermSpec,
    Topic,
)
from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.clauses.grammar import EACH
from playbook_legal.clauses.guards import AGREES
from playbook_legal.clauses.shares import find_shares, one_measure
from playbook_legal.clauses.subjects import concerns, mentions

_REPS = "representations?|warrant(y|ies)|reps?|claims?|statements|promises"
_OWED = (
    "capped|repay|payments?|liab*|indemn*|recover*|pay|pays|owes?|exposure|loss*|damages|claims?"
    "|obligations?|cap|ceiling|get back|reimburse|recourse|responsib*|collect|cover"
)
_SPECIAL = (
    "(?<!non )(fundamental|tax|title|environmental|specified|special|core|capitalization"
    f"|excluded)( (and|or|,) \\w+)*( ({_REPS}|cap))?|fraud*|covenants?|willful|taxes|lied?|lying"
    "|ownership"
)
_GENERAL = (
    f"(general|other|remaining|business|non ?fundamental|ordinary|operational) ..2 ({_REPS}|cap"
    "|ones|breach*)|all others?|(every|any)thing else|rest"
)
_CAP = (
    "cap(?! table)|ends? at|(ends?|stops?|ceases?) ..3 (total|reach)|capped|caps|maximum|ceiling"
    "|limited|limit|limits|atmost|tops? out|most|stops? at|confined|restricted to|maxes|max"
)
_ABOVE = "<exceed>|over|past"
_THRESHOLD = (
    "basket|deductible|threshold|de minimis|until|unless|first|individual|single|per claim"
    "|less than|below|retention|once|only (if|when|after|to extent)|escrow*|holdback|insurance"
    "|policy"
)
_PRICE = "price|consideration|proceeds|value|(PARTY|it) (\\w+ )?(paid|received?|receives|pays?|got)"
_SALE = (
    "representations?|reps|warranties|warranty (claims?|breach\\w*)|purchase price|closing"
    "|basket|general cap"
)
_UNCAPPED = (
    "uncapped|unlimited|(no|without|free (of|from)|not (be )?subject to)( (?!time)\\w+){0,3}"
    " (cap|limit|limitation|ceiling|maximum)(?! (in|of) time| period)|(not|never) (be )?(capped"
    "|limited)(?! to)|nothing ..6 (limits?|caps?)|(cap|limit) ..6 not apply|cap : none"
    "|waives? ..2 cap|in full ..1 (whatever|regardless of) ..1 (amount|size)"
    "|(however|whether how) (large|much|great)"
    "|may (disregard|ignore) ..1 (cap|limit)"
    "|may (recover|claim) ..4 (in excess of|above|beyond|regardless of) (cap|that limit)"
)
_OTHER_LIMIT = f"{_SPECIAL}|basket|deductible|threshold|minimum|first dollar|injuncti*|equitable"
_NOT_THE_CAP = (
    "# (\\( )?(basket|deductible|threshold|escrow(?! ..4 cap)|is held)|price of #"
    "|(until|unless|(?<!end )once)( (?!and )[^ ,]+){0,12} #|(under|below|less than) #"
    "|(?<!PERCENT of )(?<!of purchase )(price|consideration) (is|\\() #"
    f"|extent ..6 ({_ABOVE}) ..1 #"
)
_THE_CAP = (
    f"# (\\( |general |indemnity |escrow ..4 )?(cap(?! table)|ceiling|maximum)|({_CAP}) #"
    f"|({_CAP}|exceed) ..2 (escrow|holdback) ..3 #|(sole|only|exclusive) recourse ..12 #"
)
_SWAPPED = (
    Miscast("buyer", before="recover* ..6 from"),
    Miscast("seller", after=f"{AGREES}recover"),
)
_CORE = (
    "(liab*|indemni*|recover*) ..60 (exceed*|limited to|capped|excess of|(more|greater) than"
    "|atmost|unlimited|uncapped)|(maximum|aggregate|total) liability|cap"
)


def _is_sellers_liability(statement: Statement) -> bool:
    """Unlike a supplier's cap, this one has a seller, a buyer or a sale behind it."""
    roles, passage = statement.whole.roles, statement.passage
    buyers = not statement.actor and statement.only_of("buyer", "seller")
    if not statement.about(_OWED) or (
        buyers and not statement.has("recover*|claims?|recourse|remedy")
    ):
        return False
    if roles & {"buyer", "seller"}:
        supply = passage.has("goods|products|fees|services")
        return not supply or passage.has("representations|reps|closing|completion|business")
    resumes = any(s.whole.roles & {"buyer", "seller"} for s in statement.antecedents())
    supply = bool(roles - {EACH}) or passage.has("fees|security incident|subscription")
    return not supply and (resumes or passage.has(_SALE))


def _measures(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """Each sum but the price itself, and each share of the price."""
    for hit in statement.find_all("MONEY(?! (\\( )?(purchase )?price)"):
        yield hit, hit.value
    priced = statement.overrides and statement.passage.has(_PRICE)
    for share in find_shares(statement):
        if priced or share.hit.followed_by(f"(of|x) ..6 ({_PRICE})|(purchase )?price|of it|cap"):
            yield share.hit, share.value


def _by_measure(caps: list[Finding]) -> Iterator[Finding]:
    """A figure that must be exceeded is a cap only where that is denied."""
    for cap in caps:
        hit = cap.hit
        limit = f"{_CAP}|{_ABOVE}" if hit.negated or hit.statement.negated else _CAP
        limits = hit.stands_in(_THE_CAP) or concerns(
            hit, limit, f"{_THRESHOLD}|before|only(?! atmost)", hit.statement.has("wording")
        )
        if limits and hit.part != "unless":
            yield cap if hit.text == "MONEY" else replace(cap, term="share")


def _uncapped(statement: Statement) -> Iterator[Finding]:
    if lifted := statement.find_main(_UNCAPPED):
        some = mentions(statement, _OTHER_LIMIT) or (lifted.has("apply") and is_narrowed(statement))
        if not some and not (lifted.has("uncapped|unlimited|without") and lifted.negated):
            yield Finding("amount", "none", lifted)


_WHOLE_PRICE = (
    f"({_CAP}|exceed)( at| to| is)?( full| total| aggregate| entire| whole)? (purchase price"
    "|consideration|price)"
)
_CAPPED = FigureTerm(
    "amount",
    "money",
    f"{_CAP}|{_ABOVE}",
    _THRESHOLD,
    needs=_is_sellers_liability,
    never=("(?<=^ )((purchase )?price|consideration|earn ?out|PARTY (represents|warrants))",),
    not_by="buyer",
    prefers=_GENERAL,
    figures=_measures,
    special=_SPECIAL,
    general=_GENERAL,
    ignores=_NOT_THE_CAP,
    counts=_THE_CAP,
    combine=_by_measure,
    otherwise=(
        _uncapped,
        Rule("share", "100%", _WHOLE_PRICE, never="MONEY|PERCENT", negated=None, rank=-1),
    ),
)
TOPIC = Topic(
    name="indemnity_cap",
    roles=("buyer", "seller"),
    terms={
        "amount": TermSpec("money", (FIGURE, "none"), "buyer"),
        "share": TermSpec("percent", favours="buyer"),
    },
    cues=tuple(
        "statements liab indemn recover cap warrant representation uncapped most exposure claim"
        " price business".split()
    ),
    needs="indemn*|warrant*|represent*|reps|price|cap|capped|uncapped|claims?|loss*|business",
    core=_CORE,
    strays="nothing ..12 liability ..3 extent prohibited",
    rules=(_CAPPED,),
    conclude=one_measure,
    asides=f"{_SPECIAL}|{_THRESHOLD}",
    withdrawn={"amount": "none"},
    miscasts=_SWAPPED,
    silence={"amount": "none"},
    settles={"amount": "none"},
    about=(
        "indemn* cap | cap indemn* | liability cap | aggregate liability | maximum liability"
        " | general cap | cap price | cap claim | capped | uncapped | ceiling | cap"
    ),
    says={"none": ["uncapped | unlimited | unbounded", "!cap | limit* | ceiling"]},
)
