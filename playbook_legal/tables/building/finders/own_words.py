"""What a provision says besides its answer, carried into the cell in the provision's own words.

A reader knows a few wordings. These functions know none: they see only that a figure, a proviso or
a condition has been left out, and quote it.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.figures import REDACTION, Figure
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at
from playbook_legal.tables.building.model import FoundAnswer

Rivals = Callable[[Sentence], list[Figure]]
"""The figures of a passage that could be taken for the answer."""

_PROVISO = re.compile(
    r"\bprovided(?:,? (?:however|further|always))*,? that\b|\bprovided,? (?:however|further)\b"
    r"|(?<=[;,] )(?:however|but(?! not limited| which)|provided)\b|\bexcept (?:that|for"
    r"|in|where|with respect)\b"
    r"|\bwith the (?:\w+ )?exceptions?\b|\b(?:so|as) long as\b|\bwhichever\b|\bon condition\b"
    r"|\bor (?:such )?(?:\w+ )?(?:longer|shorter|fewer|lesser|later|additional) "
    r"(?:period|time|days|date)"
)
_RIDER = r"^(?:however|provided|but\b|notwithstanding (?:the )?(?:foregoing|above|preceding))"
_BREAK = re.compile(
    r"[;:] |, (?=(?:or|and|but|provided|except|unless|which|if)\b)"
    r"| \((?=\w+,? \w+ )"
)
_MARK = re.compile(r"[();]")
# A proviso may grant the right to terminate, or deny it to a party in breach, and limit nothing.
_NO_LIMIT = re.compile(
    r"[^;]{0,200}(?:\b(?:then|is) in (?:\w+ )?breach|not be available)"
    r"|(?:provided|except)(?:(?!\bnot?\b|neither)[^;]){0,70}(?:may|right to) terminate"
)
_LOOSE_END = re.compile(r"(?i)(?:[\s,;:.(]|\b(?:and|or)$)+$")
_INNER_QUOTES = str.maketrans('“”"', "‘’'")
_LONGEST, _LEAD, _MOST = 260, 140, 4
_SENTENCES_READ = 6


def quoted(text: str, longest: int = _LONGEST) -> str:
    """In quotation marks, and cut at a word with an ellipsis if it is long."""
    text = _LOOSE_END.sub("", _LOOSE_END.sub("", text[: 2 * longest]).lstrip(" ,;:"))
    if len(text) > longest:
        text = text[:longest].rpartition(" ")[0].rstrip(",;") + " …"
    return f"“{text.translate(_INNER_QUOTES)}”"


def clause_from(words: Sentence, start: int, past: int = 0) -> str:
    """From ``start`` to the end of its clause or its brackets, but at least to ``past``."""
    depth, end = 0, len(words.text)
    for mark in _MARK.finditer(words.words, start):
        depth += {"(": 1, ")": -1, ";": 0}[mark[0]]
        if mark.start() >= past and (depth < 0 or (mark[0] == ";" and not depth)):
            end = mark.start()
            break
        depth = max(depth, 0)
    return quoted(words.text[start:end])


def clause_around(words: Sentence, start: int) -> str:
    """The clause that holds that place."""
    opening = max((found.end() for found in _BREAK.finditer(words.words, 0, start)), default=0)
    if start - opening <= _LEAD:
        return clause_from(words, opening, start)
    opening = words.text.find(" ", start - _LEAD) + 1
    return "“… " + clause_from(words, opening, start)[1:]


def qualified(answer: FoundAnswer, additions: Iterable[str]) -> FoundAnswer:
    """With the first few additions that say something new."""
    parts = [answer.qualifier]
    for addition in additions:
        if len(parts) <= _MOST and addition.strip("“”… ")[:50] not in " ".join(
            (answer.value, *parts)
        ):
            parts.append(addition)
    return answer._replace(qualifier="; ".join(filter(None, parts)))


def accounted_for(document: Document, answer: FoundAnswer, rivals: Rivals) -> FoundAnswer:
    """Each proviso of the quoted words, each rival figure and a rider after them is shown."""
    words = Sentence(document, answer.start, answer.end)
    figures = rivals(words)
    given_at = next((f.start for f in words.periods + words.sums if f.shown == answer.value), -1)
    for found in _PROVISO.finditer(words.words):
        proviso = clause_from(words, found.start())
        is_the_answer = 0 <= given_at - found.start() < len(proviso)
        if not (is_the_answer or _NO_LIMIT.match(words.words, found.start())):
            answer = qualified(answer, [proviso])
    for figure in figures:
        if figure.value and not _is_shown(words, figure, f"{answer.value}; {answer.qualifier}"):
            answer = qualified(answer, [clause_around(words, figure.start)])
    for rider in sentence_at(document, answer.end - 1).neighbours(1):
        if rider.has(_RIDER):
            figure_at = next((figure.start for figure in rivals(rider)), None)
            shown = quoted(rider.text) if figure_at is None else words_up_to(rider, figure_at)
            answer = qualified(answer, [shown])
    return answer


def other_answers(
    document: Document, best: FoundAnswer, others: Iterable[FoundAnswer], *, anywhere: bool
) -> Iterator[str]:
    """The words of each provision that gives a different answer, and where it is."""
    clause = sentence_at(document, best.start).clause
    shown = f"{best.value}; {best.qualifier}"
    for other in others:
        is_beside = clause and clause.start <= other.start < clause.end
        if other.start == best.start or other.doubt or _says(shown, other.value):
            continue
        words = Sentence(document, other.start, other.end)
        figure = next((f for f in words.periods + words.sums if f.shown == other.value), None)
        if (is_beside or (anywhere and figure)) and not (
            figure and _is_shown(words, figure, shown)
        ):
            shown += f"; {other.value}"
            place = f"in §{words.clause.id} " if words.clause and not is_beside else ""
            yield f"also {place}{words_up_to(words, figure.start if figure else 0)}"


def further_sentences(
    document: Document, answer: FoundAnswer, on_the_subject: str, rivals: Rivals
) -> Iterator[str]:
    """The other sentences of the cited section that are on the subject."""
    first, last = sentence_at(document, answer.start), sentence_at(document, answer.end - 1)
    section = next(iter(first.ancestry), None)
    shown = f"{answer.value}; {answer.qualifier}"
    for other in (*last.neighbours(_SENTENCES_READ, section), *first.neighbours(-2, section)):
        if other.has(on_the_subject) and not other.is_heading:
            figures = [figure for figure in rivals(other) if figure.value]
            new = [figure for figure in figures if not _is_shown(other, figure, shown)]
            if new or not figures:
                yield words_up_to(other, new[0].start if new else 0)


def redacted_words(document: Document, answer: FoundAnswer) -> Iterator[str]:
    """What the filing leaves of the provision, which shows what the hidden figure is for."""
    words = Sentence(document, answer.start, answer.end)
    if mark := re.search(REDACTION, words.text):
        yield words_up_to(words, mark.start())


def words_up_to(words: Sentence, at: int) -> str:
    """From the opening, which says when the provision applies, if that reaches the place."""
    if at < 2 * _LONGEST - _LEAD:
        return quoted(words.text, max(_LONGEST, at + _LEAD // 2))
    return clause_around(words, at)


def _is_shown(words: Sentence, figure: Figure, shown: str) -> bool:
    forms = (figure.shown, words.text[figure.start : figure.end])
    return any(_says(shown, form) for form in forms)


def _says(shown: str, value: str) -> bool:
    return re.search(rf"(?<![\d,.]){re.escape(value)}", shown) is not None
