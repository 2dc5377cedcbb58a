"""The largest rise in fees that is allowed each year or renewal."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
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
    "frozen|freeze|fixed|locked|lock|unchanged"
    "|(remain*|stays?|held|hold|keep|kept|is|are) ..4 (same|firm|flat|constant"
    "|(current |present |existing )?levels?|steady|as they are|put)|firm for"
    "|(hold|holds|maintain) its (prices|rates|fees)(?= for| through*| during| until)"
    "|same (fees?|prices?|rates?|pricing)|guaranteed for|price PARTY keeps?"
    "|keeps? ..2 (price|rate)"
)
_UNBOUNDED = (
    "then (current|prevailing|standard|applicable|published)"
    "|(list|market|prevailing|published|standard) (prices?|rates?|pricing)|discretion"
    "|(any|whatever|such) (amount|percentage|level|rate|price)|sees? fit|thinks (best|fit)"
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
_ON_TOP = (
    "((per|each) )?((year|annum|annually) )?(, )?(plus|in addition to|on top of|over and above)"
    f" ..6 ({_INDEX}|costs?)"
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
    "|further|allow|impose|list|in which|if|where"
)
_LESSER_OF = "(lesser|lower|smaller) of|whichever is (\\w+ )?(less|lesser|lower|smaller)"
_GREATER_OF = (
    "if (higher|greater)|(greater|higher|larger) of"
    "|whichever is (\\w+ )?(greater|higher|more|larger)"
)
_CORE = (
    "(increas*|rais*|adjust*|chang*|revis*|escalat*|modif*) (\\w+ |'s |, ){0,5}(fees?|prices?"
    "|pricing|rates|charges|rent)|(fees?|prices?|pricing|rates|charges|rent) ..14 (increas*|rise"
    "|rises|raised|adjusted|escalat*|(be|remain|are|is) (fixed|firm|frozen|unchanged))"
    "|(price|fee|rate|annual) (increases?|adjustments?)|renew* ..12 then current"
)
_STRAYS = (
    "(exercise|conversion|option|share|stock|redemption) price|(number|class) of shares|shares of"
    "|(matter|dispute) ..4 escalated|(not|nothing) ..9 (deemed|constitute)"
)


def _read(statement: Statement) -> Iterator[Finding]:
    priced = statement.about(_PRICE) or (
        statement.has("increases?|adjustments?|revisions?|rises?") and statement.passage.has(_PRICE)
    )
    if not (
        priced
        or statement.has("increases? ..6 PERCENT")
        or (statement.context.strip() and statement.refers_back)
    ):
        return
    if statement.withdraws:
        return
    customers = statement.only_of("customer", "provider") and statement.has(
        "may (\\w+ )?(increase|raise|adjust|terminate|reduce|cancel)"
    )
    if customers or statement.about("liab*") or statement.has(_ANOTHER_MATTER):
        return
    rises = statement.about(_RISE) or statement.has(_YEARLY_STEP)
    if rises and (step := statement.find(_SHORTER_STEP)) and not statement.has(_OTHER_FIGURE):
        yield Finding("cap", UNCLEAR, step)  # it compounds, so it is no yearly figure
        return
    figures = (
        [hit for hit in statement.find_all("PERCENT|MULTIPLE") if _is_rise(hit)] if rises else []
    )
    yield from _figure(statement, figures) if figures else _without_figure(statement, rises)


def _withdrawn(statement: Statement) -> Iterator[Finding]:
    """A ceiling that is withdrawn leaves no bound; a right to raise fees leaves no rise."""
    if statement.withdraws and statement.previous and statement.previous.has("PERCENT"):
        if hit := statement.find("cap|limit|limitation|ceiling|restriction|maximum"):
            yield Finding("cap", "none", hit)
        elif hit := statement.find("right|increases?"):
            yield Finding("cap", "0%", hit)


def _without_figure(statement: Statement, rises: bool) -> Iterator[Finding]:
    yielding = 0 if statement.overrides else -1  # a percentage elsewhere may still bound it
    rise = statement.find_main(_RISE)
    if (
        (
            hit := statement.find_main(
                "may (\\w+ )?(exceed|go (above|beyond|higher)|ignore|disregard)"
            )
        )
        and statement.overrides
        and not hit.negated
    ) or (
        rises
        and (hit := statement.find(_NO_CEILING))
        and not statement.has("(not|never) (be )?(increas*|rais*)")
    ):
        yield Finding("cap", "none", hit)
    elif (
        rises
        and (hit := statement.find(_INDEX))
        and (not hit.negated or statement.has("than|exceed*|beyond|above|except"))
    ):
        if hit.part != "if" and not statement.has("discontinu*|rebased|ceases|rose|posted|labeled"):
            yield Finding("cap", "none", hit, yielding, inferred=True)
    elif (
        (hit := statement.find_main(_UNBOUNDED))
        and not hit.negated
        and (rise or statement.has("renew*|set") or (rises and statement.overrides))
    ):
        if not hit.preceded_by("(discount|off|below) ..3") and not statement.has(
            "additional|extra|overage|professional|transition|add on"
        ):
            yield Finding("cap", "none", hit, 0 if rises else yielding)
    elif rises and statement.has("by ..3 (tenth|twentieth|fifth|quarter|third|half)|cent|percent"):
        yield Finding("cap", UNCLEAR, statement.whole)  # a figure that was not understood
    elif (hit := statement.find_main(_FROZEN)) and not hit.negated and statement.has(_PRICE):
        if not hit.followed_by(
            "fee|price|percentage|sum|amount|term|rent|assets?|(\\w+ )?(charge|rate)|costs?"
        ):
            yield Finding("cap", "0%", hit, _freeze_rank(statement))
    elif rise and statement.has(_PRICE) and not statement.has(_OTHER_FIGURE):
        if not rise.negated:
            free = statement.has("may|can") and not statement.has(_BY_AGREEMENT)
            if free and all(
                not _is_rise(h)
                for s in statement.passage.statements[:20]
                for h in s.find_all("PERCENT")
            ):
                yield Finding("cap", "none", rise, -2, inferred=True)
        elif statement.has("without ..4 (agreement|consent)") or not statement.has(_QUALIFIED):
            yield Finding("cap", "0%", rise, _freeze_rank(statement))


def _freeze_rank(statement: Statement) -> int:
    """A freeze for the first term alone gives way to whatever is said of later years."""
    passing = statement.has("initial|first|DURATION|current|during ..2 term|mid term")
    return -3 if passing and not statement.has("renew*") else 0


def _is_rise(hit: Hit) -> bool:
    if hit.text == "MULTIPLE":
        return 1 < hit.number <= 2
    if hit.followed_by("of ..2 (service|tickets|orders|volume)"):
        return False
    if hit.part == "if" and not hit.preceded_by(
        "provided ..14|, by( atmost)?|when PARTY renews? ..3"
    ):
        return False
    labelled = hit.followed_by(f"..2 ({_OTHER_FIGURE}|off|per month|administrative|handling)")
    if (labelled and not hit.followed_by("and|or|,")) or hit.preceded_by("cost plus"):
        return False
    return (
        hit.nearest({"other": _OTHER_FIGURE, "rise": f"{_RISE}|cap*|exceed*|limit*|ceiling|atmost"})
        != "other"
    )


def _figure(statement: Statement, figures: list[Hit]) -> Iterator[Finding]:
    ceilings = [hit for hit in figures if hit.preceded_by(_CEILING) and not _is_margin(hit)]
    if not ceilings and statement.has(_LESSER_OF):
        ceilings = [hit for hit in figures if not _is_margin(hit)]
    greater = statement.has(_GREATER_OF)
    if greater and statement.has(f"{_INDEX}|list|then current"):
        ceilings = [hit for hit in ceilings if hit.first > figures[0].first]
        open_ended = not ceilings
    else:
        open_ended = not ceilings and bool(_is_margin(figures[0]) or figures[0].preceded_by(_FLOOR))
    lifted = statement.has("not (be )?(limited|capped|subject|bound)") or (
        not ceilings and statement.has("may (\\w+ )?exceed") and not statement.negated
    )
    if open_ended or statement.has(_HOPES):
        yield Finding("cap", "none", figures[0], 0 if statement.overrides else -1, inferred=True)
    elif lifted or (not statement.negated and statement.has("may (\\w+ )?exceed PERCENT")):
        yield Finding("cap", "none", figures[0])
    elif (
        ceilings or not statement.negated or statement.has("than|exceed*|above|beyond|except|over")
    ):
        yield from (Finding("cap", _as_rise(hit), hit) for hit in ceilings or figures)


def _is_margin(hit: Hit) -> bool:
    """The 2% of "CPI plus 2%", which bounds nothing."""
    return bool(
        hit.preceded_by(f"({_INDEX}) ..8 (plus|and (further|additional|extra))")
        or hit.followed_by(_ON_TOP)
        or hit.followed_by(f"(above|over|plus) ..4 ({_INDEX})")
    )


def _as_rise(hit: Hit) -> str:
    """ "107% of last year's fees" is a rise of 7%."""
    if hit.value == UNCLEAR or (
        hit.text == "PERCENT" and not (hit.number >= 100 and hit.followed_by("of"))
    ):
        return hit.value
    return spell(hit.number * (100 if hit.text == "MULTIPLE" else 1) - 100, "%")


TOPIC = Topic(
    name="price_increase",
    roles=("customer", "provider"),
    terms={"cap": TermSpec("percent", (FIGURE, "none"), "provider")},
    cues=tuple(
        """increase rent adjust escalat fee pric rate charge uplift cost tariff repric
        retainer dues bill pay""".split()
    ),
    needs=f"{_RISE}|{_FROZEN}|renew*|{_YEARLY_STEP}",
    asides=_ASIDES,
    core=_CORE,
    strays=_STRAYS,
    rules=(_read, _withdrawn),
    at_will={"cap": "none"},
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
