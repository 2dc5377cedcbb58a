"""Numbers in digits or words: "1.5 million", "ninety-nine and seven-tenths", "seventy-fifth"."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from playbook_legal.text.tokens import lex

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
CARDINALS = {word: n for n, word in enumerate(_SMALL)} | {
    word: 20 + 10 * n for n, word in enumerate(TENS)
}
_IRREGULAR = {1: "first", 2: "second", 3: "third", 5: "fifth", 8: "eighth", 9: "ninth"}
_IRREGULAR |= {12: "twelfth"}
ORDINALS = {_IRREGULAR.get(n, word.replace("ty", "tie") + "th"): n for word, n in CARDINALS.items()}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_PARTS |= {"hundredth": 100, "thousandth": 1000}
_PARTS |= {word + "s": n for word, n in _PARTS.items()}
SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "mil": 10**6, "bn": 10**9}
_MAX_DIGITS = 18
_MAX_WORDS = 24

FIRST_WORDS = frozenset({*CARDINALS, *ORDINALS, "a", "an", "half", "hundred", "nil"})
NUMBER_WORDS = frozenset({*CARDINALS, *ORDINALS, *_PARTS, *SCALES, "hundred", "dozen"})
NUMBER_STYLES = ("{digits}", "{words} ({digits})", "{words}")
"""The ways in which drafters write a number."""
PADDING = [""] * 8


class Numeral(NamedTuple):
    value: Decimal
    end: int  # the index after its last word
    ordinal: bool = False


def is_digits(word: str) -> bool:
    return word.isascii() and word.replace(".", "", 1).isdigit() and len(word) <= _MAX_DIGITS


def in_words(number: int) -> str:
    """A number under a thousand."""
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    rest = f" {in_words(number % 100)}" if number % 100 else ""
    return f"{_SMALL[number // 100]} hundred{rest}"


def numerals_in(text: str) -> Iterator[tuple[Numeral, int, int]]:
    """Each number, with its start and end in the text. "Thirty (30)" is one."""
    tokens = lex(text)
    words, at = [token.text for token in tokens] + PADDING, 0
    while at < len(tokens):
        numeral = None if words[at] in ("a", "an", "half") else read_numeral(words, at)
        if numeral is None:
            at += 1
            continue
        end = numeral.end
        again = read_numeral(words, end + 1) if words[end] == "(" else None
        if again and again.value == numeral.value and words[again.end] == ")":
            end = again.end + 1
        yield numeral, tokens[at].start, tokens[end - 1].end
        at = end


def read_numeral(words: Sequence[str], at: int) -> Numeral | None:
    """The number that starts at ``words[at]``. ``words`` ends in ``PADDING``."""
    found = _fraction(words, at) or (
        _in_digits(words, at) if is_digits(words[at]) else _in_words(words, at)
    )
    if found is None or found.ordinal:
        return found
    value, at = found.value, found.end
    if part := _fraction(words, at + (words[at] == "and")):
        value, at = value + part.value, part.end
    scale_at = at + 2 * (value < 1 and words[at] == "of") + (value < 1 and words[at] == "a")
    if scale := SCALES.get(words[scale_at]) or _SHORT_SCALES.get(words[scale_at]):
        value, at = value * scale, scale_at + 1
    return Numeral(value, at)


def _in_digits(words: Sequence[str], at: int) -> Numeral:
    ordinal = words[at + 1] in ("st", "nd", "rd", "th")
    return Numeral(Decimal(words[at]), at + 1 + ordinal, ordinal)


def _fraction(words: Sequence[str], at: int) -> Numeral | None:
    word = words[at]
    if word == "half":
        return Numeral(Decimal("0.5"), at + 1)
    if words[at + 1] == "/" and is_digits(word) and words[at + 2] in ("2", "3", "4", "8", "10"):
        top, bottom = Decimal(word), Decimal(words[at + 2])
        return Numeral(top / bottom, at + 3) if top < bottom else None
    count = 1 if word == "a" else CARDINALS.get(word)
    if count is None:
        return None
    if count >= 20 and 0 < CARDINALS.get(words[at + 1], 0) < 10:
        count, at = count + CARDINALS[words[at + 1]], at + 1
    if words[at + 1] == "one" and words[at + 2].startswith("hundredth"):
        at += 1
    parts = _PARTS.get(words[at + 1])
    # "Twenty-fifth" and "one hundredth day" count; "two fifths" and "one half" divide.
    if parts and count < parts and (count == 1 or words[at + 1].endswith("s")):
        return (
            None
            if words[at + 2] == "day" and parts > 2
            else Numeral(Decimal(count) / parts, at + 2)
        )
    return None


def _in_words(words: Sequence[str], start: int) -> Numeral | None:
    at, total, group = start, 0, 0
    if words[at] == "nil":
        return Numeral(Decimal(0), at + 1)
    if words[at] == "a" and (words[at + 1] in SCALES or words[at + 1] in ("hundred", "dozen")):
        at, group = at + 1, 1
    while at < start + _MAX_WORDS:
        word = words[at]
        if (n := CARDINALS.get(word, ORDINALS.get(word))) is not None:
            if group % 10 or (group % 100 and (n >= 10 or group % 100 < 20)):
                break
            group += n
            if word in ORDINALS:
                return Numeral(Decimal(total + group), at + 1, ordinal=True)
        elif word in ("hundred", "hundredth", "dozen") and group < 100:
            group = (group or 1) * (12 if word == "dozen" else 100)
            if word == "hundredth":
                return Numeral(Decimal(total + group), at + 1, ordinal=True)
        elif word in SCALES and group:
            total, group = total + group * SCALES[word], 0
        elif not (word in ("and", ",") and _continues(words, at)):
            break
        at += 1
    if at == start:
        return None
    return _with_decimals(words, Decimal(total + group), at)


def _continues(words: Sequence[str], at: int) -> bool:
    """Whether "and" joins the halves of one number, as in "one hundred and fifty"."""
    after_scale = words[at - 1] in SCALES or (words[at - 1], words[at]) == ("hundred", "and")
    counts = words[at + 1] in CARDINALS or words[at + 1] in ORDINALS
    return after_scale and counts and not _fraction(words, at + 1)


def _with_decimals(words: Sequence[str], value: Decimal, at: int) -> Numeral:
    if words[at] != "point":
        return Numeral(value, at)
    digits, end = "", at + 1
    while words[end] in CARDINALS and len(digits) < 6:
        n = CARDINALS[words[end]]
        compound = n >= 20 and 0 < CARDINALS.get(words[end + 1], 0) < 10
        digits, end = digits + str(n // 10 if compound else n), end + 1
    return Numeral(value + Decimal("0." + digits), end) if digits else Numeral(value, at)
