"""The labels by which contracts count their parts: 4, IV, Four, D."""

from functools import lru_cache

from playbook_legal.text.numerals import CARDINALS, ORDINALS

COUNT_WORDS = list(CARDINALS)[1:21]
"""From "one" to "twenty"."""
_WORD_STYLES = {"cardinalText": COUNT_WORDS, "ordinalText": list(ORDINALS)[1:21]}
_ROMAN_DIGITS = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def to_roman(number: int) -> str:
    digits = []
    for value, digit in _ROMAN_DIGITS:
        count, number = divmod(number, value)
        digits.append(digit * count)
    return "".join(digits)


_ROMANS = {to_roman(number): number for number in range(1, 90)}


def ordinal(label: str) -> int | None:
    """The value of ``4``, ``IV``, ``Four`` or ``D``."""
    label = label.lower()
    if label.isdecimal():
        return int(label)
    if label in COUNT_WORDS:
        return COUNT_WORDS.index(label) + 1
    return _ROMANS.get(label) or (ord(label) - 96 if len(label) == 1 else None)


@lru_cache(maxsize=1024)
def item_readings(label: str) -> tuple[tuple[str, int], ...]:
    """Each list that a label could belong to, by its first label, with the position in it.

    ``i`` is the ninth letter or the first Roman numeral; only its neighbours can say which.
    """
    if label.isdecimal():
        return (("1", int(label)),)
    lower = label.lower()
    readings = []
    if lower in _ROMANS:
        readings.append(("i" if label == lower else "I", _ROMANS[lower]))
    if lower and lower == lower[0] * len(lower):
        position = ord(lower[0]) - 96 + 26 * (len(lower) - 1)
        readings.append(("a" if label == lower else "A", position))
    return tuple(readings)


def format_count(count: int, style: str) -> str:
    """Write a count in one of Word's number formats. An unknown format gives digits."""
    if style in ("none", "bullet"):
        return ""
    if style in ("lowerLetter", "upperLetter") and 0 < count < 800:
        letters = chr(97 + (count - 1) % 26) * ((count + 25) // 26)
        return letters.upper() if style == "upperLetter" else letters
    if style in ("lowerRoman", "upperRoman") and 0 < count < 4000:
        return to_roman(count).upper() if style == "upperRoman" else to_roman(count)
    if style in _WORD_STYLES and 0 < count <= len(COUNT_WORDS):
        return _WORD_STYLES[style][count - 1].title()
    if style == "ordinal":
        ending = (
            None if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10)
        )
        return f"{count}{ending or 'th'}"
    return f"{count:02}" if style == "decimalZero" else str(count)
