"""The amount of other debt whose default is a default under the loan."""

from collections.abc import Iterator

from playbook_legal.clauses import FIGURE, FigureTerm, Finding, Miscast, Statement, TermSpec, Topic
from playbook_legal.clauses.relevance import is_short
from playbook_legal.clauses.subjects import continues, follows, mentions

_CROSS = "cross (default*|accelerat*)"
_DEBT = (
    "indebtedness|debts?|borrowed money|borrowings?|(other|another|outside"
    "|thirdparty) (\\w+ ){0,2}(loans?|facilit*|lenders?|creditors?|financing|credit|obligations?"
    "|agreements?|banks?)|(other|another) PARTY|owe\\w* ..3 (else|others|elsewhere)"
    "|(loans?|obligations?) ..3 (elsewhere|else|thirdparty)"
)
_DEFAULT = (
    "default*|accelerat*|fails? to (re)?pay|failure to pay|not (be )?paid|unpaid|non ?payment"
    "|miss(es|ed|ing)?|due and payable|behind|call in"
)
_CONSEQUENCE = (
    f"events? of default|{_CROSS}|default* ..14 default*|in default|accelerate|call ..3 (loan|in)"
    "|demand|declare|(this|PARTY 's) loan|here|hereunder"
)
_OTHER_SUM = (
    "judgments?|decrees?|awards?|liens?|attachment|erisa|net worth|liquidity|fees?|incur ..5"
    "|(this )?(loan|facility|commitment) (is|of)(?! MONEY or)|insurance|cash"
)
_ANY_AMOUNT = (
    "(regardless of|whatever|whether|without regard to) ..2 (amount|size|small|much|sum)"
    "|(of|in) any (amount|size)|however small|(no|without)( \\w+){0,2} (minimum|threshold"
    "|de minimis|floor)|threshold ..4 (not apply|waived|disregarded|nil|zero)|too small"
    "|(single|one) (dollar|cent|penny)"
)
_SOME_DEBTS = (
    "unless|until|disput*|contest*|trade|cured?|waived|grace|subordinated|intercompany"
    "|non ?recourse"
)
_NOT_AN_EVENT = (
    "(not|never) (\\w+ )?(incur|create|assume)|may incur|notify|notice of|report|represents"
    "|warrants|has no (\\w+ )?(debt|indebtedness)"
)
_OTHER_DEFAULT = (
    "debt service|costs? of|collecting|default (bank|account|rate|interest)|principles of equity"
)
_SOME_AMOUNT = (
    "material|threshold|exceed*|excess|above|amount|such|that (debt|indebtedness)|larger|greater"
)
_DENIED_ABOVE = "not (be )?(event of default|in default|default under|triggered|accelerated?|call)"
_SPARES_LESS = "no event of default ..10 if ..24 (less than|below|not exceed) MONEY"
_SWAPPED = (
    Miscast(
        "lender",
        before="(indebtedness|debts?|borrowings) of|default by",
        after="defaults|fails to pay|'s (other )?(indebtedness|debts?)",
    ),
)
_CORE = (
    f"{_CROSS}|(default*|fails? to pay|failure to pay|accelerat*|not paid) ..40 (indebtedness"
    "|debts?|borrowed money)"
    "|(indebtedness|debts?|borrowed money) ..30 (default*|accelerat*|not paid|due prior)"
)
_STRAYS = (
    "(is|are|be) not (then )?in (\\w+ )?(default|breach)|not be in default (of|under)"
    "|(execution|consummation) ..70 (not|never) ..6 (violate|conflict|constitute|result)"
    "|no event of default (exists|has occurred)|no event has occurred|set ?off|indebtedness means"
)


def _is_on_other_debt(statement: Statement) -> bool:
    spared = statement.has(_SPARES_LESS) and follows(statement, _DEBT, 5)
    about = spared or continues(statement, f"{_CROSS}|{_DEBT}") or statement.has("threshold")
    return about and statement.passage.has(f"{_CROSS}|{_DEFAULT}")


def _without_sum(statement: Statement) -> Iterator[Finding]:
    """A default elsewhere is no default here, or any default elsewhere is."""
    if statement.has("MONEY") and not statement.has(_OTHER_SUM):
        return
    any_amount, debt, verb = statement.find(_ANY_AMOUNT), statement.find(_DEBT), statement.verb
    no_floor = any_amount and any_amount.has("threshold|minimum|floor|minimis|too")
    denies = (
        verb
        and statement.negated
        and not verb.followed_by("not (be )?(paid|pay|permit|allow|default)")
    )
    matters = statement.has(f"{_CONSEQUENCE}|affect|effect|breach|not(?= $)")
    if denies and matters and statement.has(_DEFAULT) and is_short(statement) and not no_floor:
        if not mentions(statement, _SOME_DEBTS) and not statement.has("unless|less than|below"):
            yield Finding("threshold", "none", statement.whole)
    elif any_amount:
        yield Finding("threshold", "USD 0", any_amount)
    elif (
        debt and statement.has(_DEFAULT) and not statement.negated and statement.about(_CONSEQUENCE)
    ):
        other = statement.has("other|another|else|thirdparty|any (financial )?(indebtedness|debt)")
        if other and statement.has("any|every|all") and not statement.has(_SOME_AMOUNT):
            yield Finding("threshold", "USD 0", debt, -1, inferred=True)


_THRESHOLD = FigureTerm(
    "threshold",
    "money",
    f"{_CROSS}|{_DEBT}|threshold",
    _OTHER_SUM,
    needs=_is_on_other_debt,
    never=(_OTHER_DEFAULT, (_NOT_AN_EVENT, f"events? of default|{_CROSS}")),
    ignores=(
        f"incur ..2 #|# ((\\w+ )?({_OTHER_SUM})|(term )?(loan|facility))"
        f"|({_DENIED_ABOVE})( (?!unless|until|except|less)\\S+){{0,20}} #(?! or less| ..8 but)"
    ),
    counts=(
        "no event of default ..10 if ..20 (less than|below|not exceed) #|default on ..2 #|read as #"
    ),
    negated=None,
    none_when=_CROSS,
    none_unless=f"{_SOME_DEBTS}|MONEY|threshold|minimum",
    otherwise=(_without_sum,),
)
TOPIC = Topic(
    name="cross_default",
    roles=("lender", "borrower"),
    terms={"threshold": TermSpec("money", (FIGURE, "none"), "borrower")},
    cues=("default", "accelerat", "indebtedness", "loan"),
    needs=f"{_CROSS}|{_DEBT}",
    core=_CORE,
    strays=_STRAYS,
    rules=(_THRESHOLD,),
    asides=_OTHER_SUM,
    withdrawn={"threshold": "none"},
    miscasts=_SWAPPED,
    silence={"threshold": "none"},
    about="cross default | cross accelerat* | other debt | other indebtedness | other borrowing",
    says={
        "none": ["delet* | remov* | missing | absent | silent | lack*", "!cross"],
        "USD 0": [
            "any debt | any other | any indebtedness | any amount | any size | however small"
            " | zero | regardless",
            "!threshold | minimum | floor | minimis | materiality",
        ],
    },
)
