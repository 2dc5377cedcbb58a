"""The amount of other debt whose default is a default under the loan."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.guards import Miscast
from playbook_legal.clauses.model import FIGURE, Finding, TermSpec, Topic
from playbook_legal.clauses.relevance import is_short
from playbook_legal.clauses.subjects import concerns, continues, follows, insertion, mentions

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
_NO_CROSS_DEFAULT = (
    f"(no|not|without|nor|waives?) ..6 ({_CROSS})|({_CROSS}) ..3 (none|not apply|waived)"
)
_SPARES_LESS = "no event of default ..10 if ..24 (less than|below|not exceed) MONEY"
_DENIED_ABOVE = "not (be )?(event of default|in default|default under|triggered|accelerated?|call)"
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
    "|no event of default (exists|has occurred)|no event has occurred|set ?off"
)


def _read(statement: Statement) -> Iterator[Finding]:
    if not statement.passage.has(f"{_CROSS}|{_DEFAULT}"):
        return
    spared = statement.has(_SPARES_LESS) and follows(statement, _DEBT, 5)
    if spared and not statement.has(_OTHER_SUM) and (floor := statement.find("MONEY")):
        yield Finding("threshold", floor.value, floor)
        return
    if not continues(statement, f"{_CROSS}|{_DEBT}") and not statement.has("threshold"):
        return
    if statement.has(_NOT_AN_EVENT) and not statement.has(f"events? of default|{_CROSS}"):
        return
    if statement.has(_OTHER_DEFAULT):
        return
    debtor = statement.find("PARTY (defaults|fails)")
    if debtor and debtor.roles == {"lender"}:
        return
    sums = [hit for hit in statement.find_all("MONEY") if _is_threshold(hit)]
    if sums and statement.has(_DENIED_ABOVE) and not statement.has("unless|until|except|but|less"):
        return  # "It is not a default if other debt of more than $5 million goes unpaid"
    for hit in sums:
        yield Finding("threshold", hit.value, hit)
    if sums or (statement.has("MONEY") and not statement.has(_OTHER_SUM)):
        return
    any_amount = statement.find(_ANY_AMOUNT)
    debt = statement.find(_DEBT)
    if denied := _denial(statement, any_amount):
        if not mentions(statement, _SOME_DEBTS) and not statement.has("unless|less than|below"):
            yield Finding("threshold", "none", denied)
    elif any_amount:
        yield Finding("threshold", "USD 0", any_amount)
    elif (
        debt and statement.has(_DEFAULT) and not statement.negated and statement.about(_CONSEQUENCE)
    ):
        vague = _SOME_AMOUNT
        other = statement.has("other|another|else|thirdparty|any (financial )?(indebtedness|debt)")
        if other and statement.has("any|every|all") and not statement.has(vague):
            yield Finding("threshold", "USD 0", debt, -(not statement.overrides), inferred=True)


def _denial(statement: Statement, any_amount: Hit | None) -> Hit | None:
    """The words which say that a default elsewhere is no default here."""
    if any_amount and any_amount.has("threshold|minimum|floor|minimis|too"):
        return None
    if named := statement.find(_NO_CROSS_DEFAULT):
        return named
    verb = statement.verb
    if (
        verb is None
        or not statement.negated
        or verb.followed_by("not (be )?(paid|pay|permit|allow|default)")
    ):
        return None
    elsewhere = statement.has(_DEFAULT) and continues(statement, _DEBT)
    matters = statement.has(f"{_CONSEQUENCE}|affect|effect|breach") or statement.words[-1] == "not"
    return statement.whole if elsewhere and matters and is_short(statement) else None


def _is_threshold(hit: Hit) -> bool:
    if hit.followed_by(f"(\\w+ )?({_OTHER_SUM})|(term )?(loan|facility)"):
        return False
    return concerns(hit, f"{_CROSS}|{_DEBT}|threshold", _OTHER_SUM, default=hit.statement.overrides)


TOPIC = Topic(
    name="cross_default",
    roles=("lender", "borrower"),
    terms={"threshold": TermSpec("money", (FIGURE, "none"), "borrower")},
    cues=("default", "accelerat", "indebtedness", "loan"),
    needs=f"{_CROSS}|{_DEBT}",
    core=_CORE,
    strays=_STRAYS,
    rules=(_read, insertion("threshold", "MONEY", _CROSS, _OTHER_SUM)),
    asides=_OTHER_SUM,
    miscasts=_SWAPPED,
    withdrawn={"threshold": "none"},
    denials_count=True,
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
