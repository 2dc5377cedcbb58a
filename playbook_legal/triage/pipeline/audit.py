"""Holding the first extractor's text against the second's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from playbook_legal.triage.pipeline import independent
from playbook_legal.triage.records import Defect, Grade, IndependentParsing, defect

P1_DIFFERENCE = 0.25
P2_DIFFERENCE = 0.08
STAMP_CHARACTERS = 200
"""A picture of a page may come with this much type: a page number, a Bates stamp."""

_WORD = re.compile(r"[^\W_]+")
_LETTERS = re.compile(r"[^\W\d_]+")
_RUN = 5
_WORTH_A_SECOND_LOOK = 0.04


def cross_check(data: bytes, text: str) -> tuple[IndependentParsing, list[Defect]]:
    reading, failure = _second_reading(data)
    gap = round(difference(text, reading.text), 6)
    record = IndependentParsing(
        extractor=reading.extractor, characters=len(reading.text), difference=gap
    )
    grade = parser_grade(gap)
    message = failure or f"the two extractors differ by {gap:.2%}"
    return record, [defect(grade, "audit", message)] if grade else []


def running_heads(furniture: Iterable[str]) -> str:
    """Of what the first extractor set aside, the lines that recur, page numbers apart.

    These were read and rightly left out. Whatever else it set aside counts as lost.
    """
    alike: dict[str, list[str]] = {}
    for line in furniture:
        alike.setdefault(" ".join(_LETTERS.findall(line)), []).append(line)
    return "\n".join(line for lines in alike.values() if len(lines) > 1 for line in lines)


def parser_grade(gap: float) -> Grade | None:
    if gap >= P2_DIFFERENCE:
        return "P1" if gap >= P1_DIFFERENCE else "P2"
    return "P3" if gap else None


def holds_only_pictures(data: bytes) -> bool:
    """The first extractor's word for it is not proof: it may have missed the text."""
    reading, _ = _second_reading(data)
    return len("".join(reading.text.split())) < STAMP_CHARACTERS * reading.pictures


def difference(first: str, second: str) -> float:
    """The share of the longer text's letters and digits that is in words the other lacks."""
    texts = [unicodedata.normalize("NFKC", text).lower() for text in (first, second)]
    gap = _unshared(*map(_word_counts, texts))
    if gap < _WORTH_A_SECOND_LOOK:
        return gap
    # Extractors may agree on every letter and still put the spaces elsewhere.
    runs = [_runs("".join(_WORD.findall(text))) for text in texts]
    return min(gap, _unshared(*runs)) if all(runs) else gap


def _second_reading(data: bytes) -> tuple[independent.Reading, str | None]:
    try:
        return independent.read(data), None
    except Exception as error:  # its parsers have no one error for a file that they cannot read
        failure = f"the second extractor could not read the file: {type(error).__name__}"
        return independent.Reading("", "none"), failure


def _word_counts(text: str) -> Counter[str]:
    words: Counter[str] = Counter()
    for token, count in Counter(text.split()).items():
        for word in (token,) if token.isalnum() else _WORD.findall(token):
            words[word] += count
    return words


def _runs(letters: str) -> Counter[str]:
    return Counter(letters[at : at + _RUN] for at in range(len(letters) - _RUN + 1))


def _unshared(first: Counter[str], second: Counter[str]) -> float:
    shared, *sizes = (
        sum(len(word) * count for word, count in words.items())
        for words in (first & second, first, second)
    )
    return 1 - shared / max(sizes) if any(sizes) else 0.0
