"""Durations, sums, percentages and multiples in any spelling, each folded into one token."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import compress, count, islice
from typing import Literal, NamedTuple

from playbook_legal.text.numerals import (
    FIRST_WORDS,
    NUMBER_WORDS,
    PADDING,
    Numeral,
    is_digits,
    read_numeral,
)
from playbook_legal.text.tokens import Token, lex
from playbook_legal.text.values import spell

DURATION, MONEY, PERCENT, MULTIPLE = "DURATION", "MONEY", "PERCENT", "MULTIPLE"
UNCLEAR = "?"  # the value of "thirty (45) days"

Kind = Literal["duration", "money", "percent"]
_KINDS: dict[str, Kind] = {DURATION: "duration", MONEY: "money", PERCENT: "percent"}

_UNITS = {
    spelling: unit
    for spellings, unit in {
        "minute minutes mins": (1, "minutes"),
        "hour hours hr hrs h": (1, "hours"),
        "day days d": (1, "days"),
        "workday workdays weekday weekdays bd bds": (1, "business days"),
        "week weeks wk wks": (7, "days"),
        "fortnight fortnights": (14, "days"),
        "month months mo mos mth mths": (1, "months"),
        "quarter quarters": (3, "months"),
        "year years yr yrs y": (12, "months"),
        "decade decades": (120, "months"),
    }.items()
    for spelling in spellings.split()
}
_WORKING = frozenset("business working banking work trading".split())
_FILLERS = _WORKING | frozenset(
    """calendar consecutive continuous full clear whole complete additional further successive more
    extra contract fiscal single straight clock elapsed""".split()
)
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY"}
_CODES = {code: code.upper() for code in "usd eur gbp cad aud chf jpy sgd nzd hkd inr".split()}
_DOLLARS = {"us": "USD", "c": "CAD", "ca": "CAD", "cdn": "CAD", "a": "AUD", "au": "AUD"}
_DOLLARS |= {"s": "SGD", "hk": "HKD", "nz": "NZD", "canadian": "CAD", "australian": "AUD"}
_CURRENCIES = _CODES | {"dollar": "USD", "dollars": "USD", "euro": "EUR", "euros": "EUR"}
_CURRENCIES |= {"pounds": "GBP", "sterling": "GBP"}
_MULTIPLES = {"twice": 2, "double": 2, "thrice": 3, "triple": 3, "treble": 3}
_ARTICLES = frozenset({"a", "an", "another"})
_RATES = frozenset({PERCENT, MONEY, MULTIPLE, DURATION, "once", "times"})
_STARTS = FIRST_WORDS | {*_SIGNS, *_CODES, *_MULTIPLES, "another", "net", "n"}
_SIZES = (_STARTS - _ARTICLES) | {*_UNITS, *NUMBER_WORDS}
_AFTER_ARTICLE = _SIZES | _FILLERS
# Tags span a space, and a lone apostrophe is read by the quotation marks before it.
_READ_WHOLE = re.compile(r"[<'’‘ʼ`´′＇](?:(?<=<)|(?![sS]\b))")
_LOOK_BACK, _LONGEST_WORD = 5, 40
_LONGEST_NET = 180  # days


@dataclass(frozen=True, slots=True)
class Quantity:
    kind: Kind
    value: str
    start: int
    end: int


class _Measure(NamedTuple):
    symbol: str
    number: Decimal
    unit: str
    end: int
    clear: bool = True


def find_quantities(text: str) -> list[Quantity]:
    """Every duration, sum and percentage in the text, in order and in canonical spelling."""
    skipped = _lead_in(text)
    if skipped is None:
        return []
    return [
        Quantity(_KINDS[token.text], token.value, skipped + token.start, skipped + token.end)
        for token in fold_quantities(lex(text[skipped:]))
        if token.text in _KINDS and token.value != UNCLEAR
    ]


def _lead_in(text: str) -> int | None:
    """How much of the text comes before any word that bears on a quantity; None if all does."""
    if _READ_WHOLE.search(text):
        return 0
    pieces = text.split(" ")
    if max(map(len, pieces)) > _LONGEST_WORD:
        return 0
    first = next(compress(count(), map(_gives_size, pieces)), None)
    if first is None:
        return None
    # The words just before it may belong to it or change its sense: "once a year", "US $5".
    earlier = (at for at in reversed(range(first)) if pieces[at].isalpha() and pieces[at].isascii())
    kept = next(islice(earlier, _LOOK_BACK, None), 0)
    return sum(map(len, pieces[:kept])) + kept


@lru_cache(maxsize=50_000)
def _gives_size(piece: str) -> bool:
    """Whether it holds a number or a unit. No quantity is without one."""
    return any(token.text in _SIZES or token.text[-1:].isdigit() for token in lex(piece))


def fold_quantities(tokens: list[Token]) -> list[Token]:
    """Replace the tokens of each quantity by one that carries its value."""
    words = [token.text for token in tokens] + PADDING
    folded: list[Token] = []
    done = 0
    for at in [i for i, word in enumerate(words) if word in _STARTS or word[-1:].isdigit()]:
        if at < done:
            continue
        folded += tokens[done:at]
        done = at
        if (
            words[at] in _ARTICLES
            and folded
            and folded[-1].text in _RATES
            and words[at + 1] in _UNITS
        ):
            tokens[at].text = "per"  # "8% a year"
        elif found := _measure(words, at):
            start = tokens[at].start
            if words[at] == "another":
                folded.append(tokens[at])
            elif words[at] in ("net", "n"):
                folded.append(Token("net", start, tokens[at].end))
            elif words[at] == "$" and folded and folded[-1].text in _DOLLARS:
                found, start = _national(found, folded, start)
            value = spell(found.number, found.unit) if found.clear else UNCLEAR
            folded.append(
                Token(found.symbol, start, tokens[found.end - 1].end, value, found.number)
            )
            done = found.end + (words[found.end] == "'s")
    return folded + tokens[done:]


def _national(found: _Measure, folded: list[Token], start: int) -> tuple[_Measure, int]:
    """Take in the country of "US$" or "C$"."""
    prefix = folded[-1]
    if prefix.end != start and (prefix.text != "us" or prefix.end + 1 != start):
        return found, start
    return found._replace(unit=_DOLLARS[prefix.text]), folded.pop().start


def _measure(words: Sequence[str], at: int) -> _Measure | None:
    """One quantity, with the restatement in brackets that may follow it."""
    found = _bare_measure(words, at)
    if found is None or words[found.end] != "(":
        return found
    inner = found.end + 1 + (words[found.end + 1] in _DOLLARS and words[found.end + 2] == "$")
    again = _bare_measure(words, inner)
    if again and words[again.end] == ")" and again.symbol == found.symbol:
        agrees = again.unit != found.unit or again.number == found.number
        return found._replace(end=again.end + 1, clear=found.clear and agrees)
    return found


def _bare_measure(words: Sequence[str], at: int) -> _Measure | None:
    word = words[at]
    if word in _SIGNS or word in _CODES:
        return _money(words, at)
    if word in _MULTIPLES:
        return _Measure(MULTIPLE, Decimal(_MULTIPLES[word]), "x", at + 1)
    if word in _ARTICLES and words[at + 1] not in _AFTER_ARTICLE:
        return None
    if word in ("net", "n"):
        days = read_numeral(words, at + 1 + (words[at + 1] == "/"))
        if days is None or days.ordinal:
            return None
        if word == "n" and (days.value % 5 or days.value > _LONGEST_NET):
            return None  # a postcode or a name, unlike "n/30"
        found = _counted(words, days)
        return found or _Measure(DURATION, days.value, "days", _restated(words, days)[0])
    if numeral := read_numeral(words, at):
        if word == "a" and words[at + 1] == "quarter" and words[at + 2] not in ("of", "percent"):
            return (
                _Measure(DURATION, Decimal(3), "months", at + 2) if words[at + 2] == "'s" else None
            )
        return _counted(words, numeral)
    if word in _ARTICLES and words[at + 1] not in ("d", "h", "y"):
        return _duration(words, Numeral(Decimal(1), at + 1), at + 1)
    return None


def _money(words: Sequence[str], at: int) -> _Measure | None:
    currency = _SIGNS.get(words[at]) or _CODES[words[at]]
    numeral = read_numeral(words, at + 1 + (words[at + 1] in _SIGNS))
    if numeral is None or numeral.ordinal:
        return None
    end = numeral.end
    if words[end] in _CURRENCIES:
        currency, end = _CODES.get(words[end], currency), end + 1
    return _Measure(MONEY, numeral.value, currency, end)


def _restated(words: Sequence[str], numeral: Numeral) -> tuple[int, bool]:
    """Step over the "(30)" of "thirty (30) days", and say whether the two agree."""
    at = numeral.end
    if list(words[at : at + 3]) in (["(", "i", ")"], ["(", "l", ")"]) and numeral.value == 1:
        return at + 3, True  # a scanner's "one (I) year"
    if words[at] == "(" and (again := read_numeral(words, at + 1)) and words[again.end] == ")":
        return again.end + 1, abs(again.value - numeral.value) < Decimal("0.01")
    return at, True


def _counted(words: Sequence[str], numeral: Numeral) -> _Measure | None:
    at, clear = _restated(words, numeral)
    if words[at] == ")" and words[at + 1] in _UNITS and is_digits(words[at - 1]):
        return None if words[at - 2] != "(" else _duration(words, numeral, at + 1)
    if words[at] == "(" and (inner := _bare_measure(words, at + 1)) and words[inner.end] == ")":
        # "five (5%) percent", "Ten Thousand ($10,000) Dollars"
        outer = _unit(words, numeral, inner.end + 1)
        if outer or inner.number == numeral.value:
            agrees = inner.number == (outer or inner).number
            return (outer or inner._replace(end=inner.end + 1))._replace(clear=agrees)
    found = _ordinal(words, numeral, at) if numeral.ordinal else _unit(words, numeral, at)
    return found._replace(clear=clear) if found and not clear else found


def _unit(words: Sequence[str], numeral: Numeral, at: int) -> _Measure | None:
    number, word, following = numeral.value, words[at], words[at + 1]
    if number < 1 and word == "of" and following in ("one", "a", "1"):  # "half of one percent"
        return _unit(words, numeral, at + 2)
    if number < 1 and word == "a" and following in ("percent", "per"):  # "half a percent"
        return _unit(words, numeral, at + 1)
    if word in ("%", "percent", "pct", "percentum"):
        return _Measure(PERCENT, number, "%", at + 1)
    if (word, following) in (("per", "cent"), ("per", "centum")) or word == "percentage":
        return _Measure(PERCENT, number, "%", at + 2)
    if word in ("bps", "bp") or (word == "basis" and following.startswith("point")):
        return _Measure(PERCENT, number / 100, "%", at + 1 + (word == "basis"))
    if word == "nines" and 1 < number < 10:
        short = Decimal(100) / 10 ** int(number) / (2 if number % 1 else 1)
        return _Measure(PERCENT, 100 - short, "%", at + 1)
    if word in ("x", "times") and not is_digits(following):
        return _Measure(MULTIPLE, number, "x", at + 1)
    if word in ("x", "times"):
        return None if following in ("7", "365") else _Measure(MULTIPLE, number, "x", at + 1)
    return _named_currency(words, number, at) or _duration(words, numeral, at)


def _named_currency(words: Sequence[str], number: Decimal, at: int) -> _Measure | None:
    if (words[at], words[at + 2]) == ("and", "/") and words[at + 3] == "100":  # "and 00/100"
        at += 4
    if (words[at], words[at + 1]) == ("united", "states"):
        at += 2
    if words[at] in _DOLLARS and words[at + 1] == "dollars":
        return _Measure(MONEY, number, _DOLLARS[words[at]], at + 2)
    if words[at] in _CURRENCIES:
        return _Measure(
            MONEY, number, _CURRENCIES[words[at]], at + 1 + (words[at + 1] == "sterling")
        )
    return None


def _duration(words: Sequence[str], numeral: Numeral, at: int) -> _Measure | None:
    number, first = numeral.value, at
    if number < 1 and words[at] in ("a", "an"):  # "half a year"
        at += 1
    while words[at] in _FILLERS and at < first + 3:
        at += 1
    if words[at] == "dozen":
        return _duration(words, Numeral(number * 12, at + 1), at + 1)
    if words[at] not in _UNITS:
        return None
    size, unit = _UNITS[words[at]]
    if unit == "days" and size == 1 and not _WORKING.isdisjoint(words[first:at]):
        unit = "business days"
    elif at > first and words[at + 1] in ("terms", "periods"):
        return None
    at += 1
    if list(words[at : at + 3]) == ["and", "a", "half"]:
        number, at = number + Decimal("0.5"), at + 3
    number *= size
    if size > 1 and words[at] == "and" and (rest := read_numeral(words, at + 1)):
        end = _restated(words, rest)[0]  # "one year and six months"
        if _UNITS.get(words[end]) == (1, unit):
            number, at = number + rest.value, end + 1
    if unit == "minutes" and number % 60 == 0:
        number, unit = number / 60, "hours"
    elif unit == "days" and number < 1 and number:
        number, unit = number * 24, "hours"
    return _Measure(DURATION, number, unit, at)


def _ordinal(words: Sequence[str], numeral: Numeral, at: int) -> _Measure | None:
    """ "The sixtieth day after" and "the third anniversary" are durations too."""
    if words[at] == "anniversary":
        return _Measure(DURATION, numeral.value * 12, "months", at + 1)
    found = _duration(words, numeral, at)
    if found is None:
        return None
    if words[found.end] == "anniversary":
        return found._replace(end=found.end + 1)
    counts_on = words[found.end] in ("after", "following", "from", "before", "prior", "preceding")
    return found if counts_on or words[found.end] in ("thereafter", "next") else None
