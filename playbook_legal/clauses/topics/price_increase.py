"""The largest rise in fees that is allowed each year or renewal."""

from collections.abc import Iterator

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
from playbook_legal.clauses.relevance import is_plain
from playbook_legal.clauses.shares import find_shares
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import spell

_PRICE = (
    "fees?|prices?|pricing|priced|rates?|charges?|costs?|uplifts?|escalat*|subscription|tariffs?"
    "|repric*|PARTY pays?|bill|retainer|dues|(increases?|raise|rise) ..3 rents?"
    "|rents? (\\w+ ){0,3}(increas*|rises?|escalat*|adjust*)|remuneration"
    "|rent ..10 PERCENT (higher|more|above)"
    "|(annual|yearly|renewal|any|no) (increases?|adjustments?|rises?)"
)
_RISE = (
    "increas*|rais*|rise|rises|rising|uplift*|escalat*|adjust*|adapt*|revis*"
    "|(go*|creep*|move*|step*|put) ..3 up|higher|index*"
    "|chang(e|es|ed)(?! (order|control|request))|hikes?|repric*|var(y|ied)|modif*|grow*|resets?"
    "|climb*|lift|moves?|tracks?|pegged|tied to|linked to|adds?(?= ..2 PERCENT)"
    "|(?<!in )advanc(e|es|ed)(?! (written )?notice)|augment*|more (than|for|at|on)"
    "|(prior|previous|preceding|last|expiring) (year|term|one|period)|PERCENT (above|over|more)"
    "|year (before|over year)|yoy"
)
_INDEX = "cpi*|rpi|ppi|hicp|eci|index|indices|inflation|cost of living|indexation"
_OTHER_FIGURE = (
    "discount*|interest|late|overdue|vat|tax*|usage|users?|volumes?|seats?|credits?|uptime"
    "|availability|rebates?|reduc*(?<!is reduced)|decreas*|capacity|storage|staffing|deposit"
    "|royalt*|surcharge|headcount|makes? up|accounts? for|rose|mark ?up|margin|commission"
)
_CEILING = (
    "(atmost|cap|capped|maximum|ceiling|exceed*|(more|greater|higher) than|(limited|held) to"
    "|above|beyond|under|below) ..3|between PERCENT and"
)
_FROZEN = (
    "frozen|freeze|fixed|locked|lock|(?<!of )unchanged"
    "|(remain*|stays?|held|hold|keep|kept|is|are) ..4 (same|firm|flat|constant"
    "|(current |present |existing )?levels?|steady|as they are|put)|firm for"
    "|(hold|holds|maintain) its (prices|rates|fees)(?= for| through*| during| until)"
    "|same (fees?|prices?|rates?|pricing)|guaranteed for|price PARTY keeps?"
    "|keeps? ..2 (price|rate)"
)
_UNBOUNDED = (
    "then (current|prevailing|standard|applicable|published)(?! (fiscal )?(term|year|PARTY|party))"
    "|(list|market|prevailing|published|standard) (prices?|rates?|pricing)|discretion"
    "|(any|whatever|such(?! \\w+ (change|increase)s?)) (amount|percentage|level|rate|price)"
    "|sees? fit|thinks (best|fit)"
    "|without ..2 (limit*|cap|ceiling|restriction)|uncapped|unlimited"
    "|as (much|high) as (it|PARTY)|freely|forconvenience|however much"
)
_NO_CEILING = (
    "(no|not|nothing) ..6 (cap|caps|capped|ceiling|limit|limits|limited|maximum|restricts?"
    "|restriction|bound)|cap : none"
)
_YEARLY_STEP = (
    "renew* ..12 (exceed|atmost|cap*)"
    "|by (atmost )?PERCENT ..5 (year|annually|annum|renewal|anniversary)"
    "|(annually|year|renewal|anniversary) ..3 by (atmost )?PERCENT"
)
_SHORTER_STEP = "by( atmost)? PERCENT ((per|each|every) )?(month|quarter|monthly|quarterly)(?= $)"
_MARGIN = (  # the 2% of "CPI plus 2%", which bounds nothing
    f"({_INDEX}) ..8 (plus|and (further|additional|extra)) #|# (above|over|plus) ..4 ({_INDEX})"
    f"|# ..3 (plus|in addition to|on top of|over and above) ..6 ({_INDEX}|costs?)"
)
_FLOOR = "atleast|(floor|minimum) ..2|(not|never) ..4 less than"
_HOPES = "tr(y|ies)|aims?|targets?|endeavor*|expects?|hopes?|intends?|historically|averaged"
_ASIDES = "discount*|interest|tax*|notice|terminat*|carried|volume|usage|once"
_ANOTHER_MATTER = (
    "audit*|inspections?|underpay*|discrepancy"
    "|depreciation|purchase price|salary|wages? (of|paid to)|insurance"
    "|interest (at|rate)|prepay*"
)
_BY_AGREEMENT = "only|agree*|consent|as (set forth|provided|stated)|in accordance|pursuant"
_QUALIFIED = (
    "than|unless|without|except|until|notice|before|retroactive*|carr*|(?<!or )otherwise|other"
    "|further|allow|impose|list|in which|if|where|not apply|any increase in"
)
_LESSER_OF = "(lesser|lower|smaller) of|whichever is (\\w+ )?(less|lesser|lower|smaller)"
_GREATER_OF = (
    "if (higher|greater)|(greater|higher|larger) of"
    "|whichever is (\\w+ )?(greater|higher|more|larger)"
)
_NOT_A_RISE = (
    "# of ..2 (service|tickets|orders|volume)|cost plus #|(capacity|storage|staffing|volumes?) by #"
    f"|#(?! and| or| ,) ..2 ({_OTHER_FIGURE}|off|administrative|handling)"
    "|(?<!by )(?<!atmost )# per month"
)
_CORE = (
    "(increas*|rais*|adjust*|chang*|revis*|escalat*|modif*) (\\w+ |'s |, ){0,5}(fees?|prices?"
    "|pricing|rates|charges|rent)|(fees?|prices?|pricing|rates|charges|rent) ..14 (increas*|rise"
    "|rises|raised|adjusted|escalat*|(be|remain|are|is) (fixed|firm|frozen|unchanged))"
    "|(price|fee|rate|annual) (increases?|adjustments?)|renew* ..12 then current"
)
_STRAYS = (
    "(offer|exercise|conversion|option|share|stock|redemption|strike|cash out) price|net sales"
    "|(number|class) of shares|shares repurchased|market price ..4 (stock|shares)|late fee"
    "|shares of|(matter|dispute) ..4 escalated|(not|nothing) ..9 (deemed|constitute)"
)


def _is_on_prices(statement: Statement) -> bool:
    named = statement.has("increases?|adjustments?|revisions?|rises?") and statement.passage.has(
        _PRICE
    )
    resumed = bool(statement.context.strip()) and statement.refers_back
    priced = named or resumed or statement.about(_PRICE) or statement.has("increases? ..6 PERCENT")
    return priced and not statement.withdraws and not statement.about("liab*")


def _rises(statement: Statement) -> Iterator[tuple[Hit, str]]:
    """Each percentage; "107% of last year's fees" and "1.07 times" are rises of 7%."""
    if statement.about(_RISE) or statement.has(_YEARLY_STEP):
        for hit, percent in find_shares(statement):
            whole = percent and percent >= 100 and hit.followed_by("of")
            yield hit, UNCLEAR if percent is None else spell(percent - 100 * bool(whole), "%")
        for hit in statement.find_all("MULTIPLE"):
            if 1 < hit.number <= 2:
                yield hit, spell(hit.number * 100 - 100, "%")


def _ceiling(rises: list[Finding]) -> Iterator[Finding]:
    """The figure that bounds the rise. A floor, a margin over an index or a hope bounds nothing."""
    first = rises[0].hit
    statement, lesser = first.statement, first.statement.has(_LESSER_OF)
    fixed = [rise for rise in rises if not rise.hit.stands_in(_MARGIN)]
    ceilings = [rise for rise in fixed if rise.hit.preceded_by(_CEILING)] or (
        fixed if lesser else []
    )
    open_ended = first.stands_in(_MARGIN) or first.preceded_by(_FLOOR)
    if statement.has(_GREATER_OF) and statement.has(f"{_INDEX}|list|then current"):
        ceilings, open_ended = [rise for rise in ceilings if rise.hit.first > first.first], True
    lifted = statement.has("not (be )?(limited|capped|subject|bound)")
    exceeds = None if statement.negated else statement.find("may (\\w+ )?exceed")
    if statement.has(_SHORTER_STEP):
        yield Finding("cap", UNCLEAR, first)  # it compounds, so it is no yearly figure
    elif (open_ended and not ceilings) or statement.has(_HOPES):
        yield Finding("cap", "none", first, 0 if statement.overrides else -1, inferred=True)
    elif lifted or (exceeds and (not ceilings or exceeds.followed_by("PERCENT"))):
        yield Finding("cap", "none", statement.find("exceed|not") or first)
    else:
        yield from ceilings or rises


def _indexed(statement: Statement) -> Iterator[Finding]:
    hit = statement.find(_INDEX)
    if hit is None or hit.part == "if" or not statement.about(_RISE):
        return
    bounds = not hit.negated or statement.has("than|exceed*|beyond|above|except")
    if bounds and not statement.has("discontinu*|rebased|ceases|rose|posted|labeled"):
        yield Finding("cap", "none", hit, -1, inferred=True)


def _frozen(statement: Statement) -> Iterator[Finding]:
    """A freeze for the first term alone gives way to whatever is said of later years."""
    hit, rise = statement.find_main(_FROZEN), statement.find_main(_RISE)
    if hit and (hit.negated or hit.followed_by(_FIXED_THING)):
        return
    outright = statement.has("without ..4 (agreement|consent)") or not statement.has(_QUALIFIED)
    if not hit and rise and rise.negated and outright and not statement.has(_OTHER_FIGURE):
        hit = rise if is_plain(statement.passage) or rise.stands_in(_OF_A_PRICE) else None
    passing = statement.has("initial|first|DURATION|current|during ..2 term|mid term")
    if hit and statement.has(_PRICE):
        yield Finding("cap", "0%", hit, -3 if passing and not statement.has("renew*") else 0)


def _unbounded_right(statement: Statement) -> Iterator[Finding]:
    """A right to raise prices, in a text that gives no percentage for it."""
    rise = statement.find_main(_RISE)
    free = statement.has(f"<may>(?! be (higher|lower)) ..14 ({_RISE})") and not statement.has(
        f"{_BY_AGREEMENT}|{_OTHER_FIGURE}"
    )
    bounded = statement.passage.has(f"({_RISE}|atmost|exceed*) ..12 PERCENT")
    if rise and not rise.negated and free and not bounded and statement.has(_PRICE):
        yield Finding("cap", "none", rise, -2, inferred=True)


def _withdrawn(statement: Statement) -> Iterator[Finding]:
    """A ceiling that is withdrawn leaves no bound; a right to raise fees leaves no rise."""
    if statement.withdraws and statement.previous and statement.previous.has("PERCENT"):
        if hit := statement.find("cap|limit|limitation|ceiling|restriction|maximum"):
            yield Finding("cap", "none", hit)
        elif hit := statement.find("right|increases?"):
            yield Finding("cap", "0%", hit)


_OF_A_PRICE = "(<fees>|pricing|rates?|rent) ..6 #|# ..3 (<fees>|pricing|rates?|rent)"
_FIXED_THING = "fee|price|percentage|sum|amount|term|rent|assets?|(\\w+ )?(charge|rate)|costs?"
_EXTRAS = (
    "interest|additional|extra|overage|professional|transition|add on"
    "|(discount|off|below) ..3 (list|then|standard)"
)
_CAP = FigureTerm(
    "cap",
    "percent",
    f"{_RISE}|cap*|exceed*|limit*|ceiling|atmost",
    _OTHER_FIGURE,
    needs=_is_on_prices,
    never=(_ANOTHER_MATTER,),
    figures=_rises,
    ignores=_NOT_A_RISE,
    counts=f"(provided ..14|, by( atmost)?|renews? ..3) #|{_MARGIN}",
    assumed=True,
    outside_conditions=True,
    combine=_ceiling,
    otherwise=(
        Rule(
            "cap",
            "none",
            "may (\\w+ )?(exceed|go (above|beyond|higher)|ignore|disregard)",
            "PERCENT",
        ),
        Rule("cap", "none", _NO_CEILING, _RISE, "<not> (be )?(increas*|rais*)", negated=None),
        _indexed,
        Rule("cap", "none", _UNBOUNDED, _RISE, _EXTRAS),
        Rule("cap", "none", _UNBOUNDED, "renew*|set", _EXTRAS, rank=-1),
        Rule(
            "cap",
            UNCLEAR,
            "by ..3 (tenth|twentieth|fifth|quarter|third|half)|cent|percent",
            _RISE,
            negated=None,
        ),
        _frozen,
        _unbounded_right,
    ),
)
TOPIC = Topic(
    name="price_increase",
    roles=("customer", "provider"),
    terms={"cap": TermSpec("percent", (FIGURE, "none"), "provider")},
    cues=tuple(
        """increase rent adjust escalat fee pric rate charge uplift cost tariff repric
        retainer dues bill pay""".split()
    ),
    needs=f"{_RISE}|{_FROZEN}|renew*|{_YEARLY_STEP}",
    core=_CORE,
    strays=_STRAYS,
    rules=(_CAP, _withdrawn),
    asides=_ASIDES,
    at_will={"cap": "none"},
    miscasts=(
        Miscast("customer", after="may (\\w+ )?(increase|raise|adjust|terminate|reduce|cancel)"),
    ),
    about=(
        "increase* price | increase* fee | increase* charge | price increase | fee increase"
        " | price rise | uplift | escalator | list price | indexation | cpi | rpi | pricing"
        " | raise price | raise fee | price adjust* | reprice* | annual increase"
        " | yearly increase | rent increase | rent review | increase* rent | price cap"
    ),
    says={
        "none": [
            "uncapped | unlimited | unbounded | open ended | list price | any amount | at will"
            " | discretion | then current",
            "!cap | ceiling | limit* | maximum | bound*",
        ],
        "0%": [
            "freeze | frozen | fixed price | price fixed | fee fixed | firm | flat | lock*",
            "!increase | rise | uplift",
        ],
    },
)
