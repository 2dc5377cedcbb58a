"""Telling prose from a heap of keywords."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from playbook_legal.text.sentence import Sentence
from playbook_legal.text.words import FUNCTION_WORDS, MARKS

_LONGEST_RUN = 10
_LONGEST_LIST = 10
_LONGEST_CHAIN = 9
_MOST_BARE_FIGURES = 4
_JOINERS = frozenset({",", ";", "and", "or"})
_SMALL_WORDS = FUNCTION_WORDS - _JOINERS
_LINKS = frozenset(
    "a an the of in to for with within into on at by from under over about and or".split()
)
_BETWEEN_FIGURES = re.compile(r"[\s,;/]*(?:(?:and|or) )?")
# A table's cells, a label's colon and an arrow do the work of small words.
_LAYOUT = re.compile(r"[|:→=]|->| [-–—] ")


def is_list(sentence: Sentence) -> bool:
    """Whether a sentence strings words together with no grammar between them."""
    if len(sentence.words) <= min(_LONGEST_RUN, _LONGEST_LIST):
        return _is_row_of_figures(sentence)
    run = item = short_items = 0
    for word in sentence.words:
        if word in _JOINERS:
            short_items = short_items + bool(item) if item <= 3 else 0
            item = 0
        elif word not in MARKS:
            item += 1
        if word in FUNCTION_WORDS or word in MARKS:
            run = 0
        elif not word[0].isdigit():
            run += 1
        if run > _LONGEST_RUN or short_items > _LONGEST_LIST:
            return True
    return _is_chain(sentence.words) or _is_row_of_figures(sentence)


def is_bare(sentences: Sequence[Sentence]) -> bool:
    """Whether nothing at all relates the words to each other: "Notice. 10 days. 24 hours."."""
    return not any(
        _LAYOUT.search(sentence.text)
        or not FUNCTION_WORDS.isdisjoint(sentence.words)
        or sum(word.isalpha() for word in sentence.words) > 2 * len(sentence.quantities) + 1
        for sentence in sentences
    )


def _is_chain(words: list[str]) -> bool:
    """As in "the cap of the notice in a breach to the …", with never a verb or a pause."""
    if len(words) < 2 * _LONGEST_CHAIN or sum(map(_LINKS.__contains__, words)) <= _LONGEST_CHAIN:
        return False
    links = 0
    for previous, word in pairwise(words):
        if word in MARKS or (word in FUNCTION_WORDS and word not in _LINKS):
            links = 0
        elif word in _LINKS:
            links += previous not in _LINKS
        elif previous not in _LINKS and word.endswith(("s", "ed")):
            links = 0
        if links > _LONGEST_CHAIN:
            return True
    return False


def _is_row_of_figures(sentence: Sentence) -> bool:
    if sentence.text.count(",") < _MOST_BARE_FIGURES - 1:
        return False
    run = 1
    for first, second in pairwise(sentence.quantities):
        is_next = _BETWEEN_FIGURES.fullmatch(sentence.text, first.end, second.start)
        run = run + 1 if is_next else 1
        if run > _MOST_BARE_FIGURES:
            return True
    return False


def is_heap(sentences: Sequence[Sentence]) -> bool:
    """Whether a whole text has too few of the small words that sentences are made with."""
    words = [*filter(str.isalpha, chain.from_iterable([s.words for s in sentences]))]
    lacking = (len(words) - 10) / 9 - sum(map(_SMALL_WORDS.__contains__, words))
    return lacking > 0 and lacking > sum(min(len(_LAYOUT.findall(s.text)), 2) for s in sentences)
