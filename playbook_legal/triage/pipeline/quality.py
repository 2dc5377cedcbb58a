"""Clause quality: sentences that are too long, unfinished, indefinite or inconsistent."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from playbook_legal.text.numerals import CARDINALS, numerals_in
from playbook_legal.triage.engine import FoldedSentence
from playbook_legal.triage.pipeline.work import Note

LONG_SENTENCE = 150

_INDEFINITE = re.compile(
    " to be (?:mutually )?(?:agreed|negotiated) | as (?:the parties )?may later agree | tbd | etc "
)
_PLACEHOLDER = re.compile(
    r"\[\s*(?:[•●]|_+|(?i:insert|name of|date|amount|tbd|to be |to come)[^\[\]]{0,60})\s*\]"
)
_FIGURE = re.compile(r"\((\d{1,3})\) (?:(?:business|calendar|working) )?(?:day|week|month|year)s?")
_NUMBER_WORDS = re.compile(rf"(?i)(?:\b(?:{'|'.join(CARDINALS)}|hundred(?: and)?)[\s-]{{1,3}})+\Z")


def quality_notes(text: str, sentences: Sequence[FoldedSentence]) -> Iterator[Note]:
    for start, end, words in sentences:
        if _INDEFINITE.search(words):
            yield Note("indefinite_wording", start, end, text[start:end])
        # A list or a table is long without being hard to read.
        if words.count(" ") > LONG_SENTENCE + 1 and "\n\n" not in text[start:end]:
            yield Note("long_sentence", start, end, text[start:end])
    for found in _PLACEHOLDER.finditer(text):
        yield Note("placeholder", *found.span(), found[0])
    yield from _figures_at_odds(text)


def quality_score(sentences: Sequence[FoldedSentence], notes: Sequence[Note]) -> float | None:
    """The percentage of sentences in which no note starts."""
    starts = [sentence.start for sentence in sentences]
    noted = {max(1, bisect_right(starts, note.start)) for note in notes}
    return round(100 - 100 * len(noted) / len(starts), 1) if starts else None


def _figures_at_odds(text: str) -> Iterator[Note]:
    """As in "thirty (60) days"."""
    for figure in _FIGURE.finditer(text):
        if spelt := _NUMBER_WORDS.search(text, max(0, figure.start() - 45), figure.start()):
            words = text[spelt.start() : figure.end()]
            if [numeral.value for numeral, *_ in numerals_in(spelt[0])][-1] != int(figure[1]):
                yield Note("words_and_figures_differ", spelt.start(), figure.end(), words)
