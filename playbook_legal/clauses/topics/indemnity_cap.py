"""The most that the seller pays for breaches of the general representations."""

from collections.abc import Iterator

from playbook_legal.clauses.claim_scope import is_narrowed
from playbook_legal.clauses.grammar import EACH, Hit, Statement
from playbook_legal.clauses.guards import AGREES, Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.shares import find_shares, one_measure
from playbook_legal.clauses.subjects import concerns, insertion, mentions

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
_ABOVE = "exceed*|(more|greater|higher) than|in excess of|above|beyond|over|surpass|past"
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
_NOT_A_LIABILITY = "(purchase )?price|consideration|earn ?out|PARTY (represents|warrants)"
_OTHER_LIMIT = f"{_SPECIAL}|basket|deductible|threshold|minimum|first dollar|injuncti*|equitable"
_UP_TO_WHOLE = f"({_CAP}|exceed)( at| to| is)?( full| total| aggregate| entire| whole)?"
_RECOVERS = "recover*|claims?|collect|get|recourse|remedy|receive|entitled|ask|seek|come after"
_SWAPPED = (
    Miscast("buyer", before="recover* ..6 from"),
    Miscast("seller", after=f"{AGREES}recover"),
)
_CORE = (
    "(liab*|indemni*|recover*) ..60 (exceed*|limited to|capped|excess of|(more|greater) than"
    "|atmost|unlimited|uncapped)|(maximum|aggregate|total) liability|cap"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.about(_OWED) or _is_buyers(statement) or not _is_sale(statement):
        return
    if statement.opens_with(_NOT_A_LIABILITY):
        return
    rank = int(bool(mentions(statement, _GENERAL)))
    if statement.overrides and any(s.has(_GENERAL) for s in statement.antecedents()):
        rank = 1
    found = [
        Finding("amount", hit.value, hit, rank)
        for hit in statement.find_all("MONEY")
        if _is_cap(hit)
    ]
    found += [
        Finding("share", share.value, share.hit, rank)
        for share in find_shares(statement)
        if (
            share.hit.followed_by(f"(of|x) ..6 ({_PRICE})|(purchase )?price|of it")
            or share.hit.followed_by("cap")
            or (statement.overrides and statement.passage.has(_PRICE))
        )
        and _is_cap(share.hit)
    ]
    if found:
        yield from found
    elif (lifted := statement.find_main(_UNCAPPED)) and _is_general(lifted):
        some = mentions(statement, _OTHER_LIMIT) or (lifted.has("apply") and is_narrowed(statement))
        if not some and not (lifted.has("uncapped|unlimited|without") and lifted.negated):
            yield Finding("amount", "none", lifted, rank)
    elif whole := statement.find("(?<!of )(purchase price|consideration|price)"):
        bound = whole.preceded_by(_UP_TO_WHOLE)
        if bound and _is_general(whole) and not statement.has("MONEY|PERCENT"):
            yield Finding("share", "100%", whole, rank - (not statement.overrides))


def _is_sale(statement: Statement) -> bool:
    """Unlike a supplier's cap, this one has a seller, a buyer or a sale behind it."""
    roles = statement.whole.roles
    if roles & {"buyer", "seller"}:
        return not statement.passage.has("goods|products|fees|services") or statement.passage.has(
            "representations|reps|closing|completion|business"
        )
    if statement.passage.has("fees|security incident|subscription"):
        return False
    return not roles - {EACH} and (
        statement.passage.has(_SALE)
        or any(s.whole.roles & {"buyer", "seller"} for s in statement.antecedents())
    )


def _is_buyers(statement: Statement) -> bool:
    if not statement.only_of("buyer", "seller"):
        return False
    return not statement.has(_RECOVERS)


def _is_general(hit: Hit) -> bool:
    statement = hit.statement
    if not statement.has(f"{_SPECIAL}|{_GENERAL}") and (earlier := statement.previous):
        joined = earlier.sentence == statement.sentence or statement.refers_back
        return not (joined and mentions(earlier, _SPECIAL) and not earlier.has(_GENERAL))
    if hit.part == "except" and statement.has(_SPECIAL) and not hit.preceded_by(", ..8"):
        return False
    if hit.part == "main" and not mentions(statement, _SPECIAL):
        return True
    return concerns(hit, _GENERAL, _SPECIAL, default=True)


def _is_cap(hit: Hit) -> bool:
    statement = hit.statement
    if hit.followed_by("escrow ..4 (is|be) cap") or hit.preceded_by(
        "(sole|only|exclusive) recourse ..12"
    ):
        return _is_general(hit)
    if hit.followed_by("(\\( )?(basket|deductible|threshold|escrow|is held)") or (
        hit.text == "MONEY" and hit.followed_by("(\\( )?(purchase )?price")
    ):
        return False
    if hit.preceded_by("price of") or (
        hit.preceded_by("(price|consideration) (is|\\()") and not hit.preceded_by("PERCENT of ..5")
    ):
        return False
    if not _is_general(hit) or hit.part == "unless":
        return False
    if hit.followed_by(
        "(\\( |general |indemnity )?(cap(?! table)|ceiling|maximum)"
    ) or hit.preceded_by(f"({_CAP}|exceed) ..2 (escrow|holdback) ..3"):
        return True
    if hit.preceded_by("only( (?!MONEY|PERCENT|atmost)[^ ,]+){0,12}") and not statement.negated:
        return False
    if hit.preceded_by(f"(except|only|unless) .. ({_ABOVE})") and hit.preceded_by("extent .."):
        return False
    limit = f"{_CAP}|{_ABOVE}" if statement.negated or hit.negated else _CAP
    return bool(hit.preceded_by(f"({_CAP})")) or concerns(hit, limit, _THRESHOLD)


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
    rules=(
        _read,
        insertion(
            "amount", "MONEY", f"({_GENERAL}|indemnity) ..3 cap|cap ..3 ({_GENERAL})", _SPECIAL
        ),
    ),
    asides=f"{_SPECIAL}|{_THRESHOLD}",
    miscasts=_SWAPPED,
    conclude=one_measure,
    withdrawn={"amount": "none"},
    silence={"amount": "none"},
    settles={"amount": "none"},
    about=(
        "indemn* cap | cap indemn* | liability cap | aggregate liability | maximum liability"
        " | general cap | cap price | cap claim | capped | uncapped | ceiling | cap"
    ),
    says={"none": ["uncapped | unlimited | unbounded", "!cap | limit* | ceiling"]},
)
