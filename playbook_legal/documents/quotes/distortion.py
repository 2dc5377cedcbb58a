"""Whether a cut, an ellipsis or a bracket changes what the quoted words say."""

import re

from playbook_legal.documents.quotes.folding import tokens
from playbook_legal.documents.quotes.vocabulary import (
    MODALS,
    NEGATING_PREFIXES,
    NEGATION,
    NUMBER_WORDS,
    SCALES,
    TENS,
    UNITS,
    Parties,
    is_number,
    negations,
    numbers,
)

SHORT_OMISSION = 6
"""An omission of up to this many words was aimed at what it holds."""

_CONTEXT = 24
_LETTERS = re.compile(r"[^\W\d_]*")
_PREFIXES = NEGATING_PREFIXES | {"re", "bi", "co", "de", "ex"}
_SUFFIXES = frozenset("not n less teen ty ee or er ees ors ers".split())
_NUMBER = "|".join(sorted(NUMBER_WORDS))
_FIGURE_BEFORE = re.compile(r"\d[.,/]?\Z|[\s$(]\.\Z")
_FIGURE_AFTER = re.compile(r"[.,/]?\d|\s?(?:thousand|million|billion)\b", re.IGNORECASE)
_NON_BEFORE = re.compile(r"\bnon[-‐‑–\s]\s?\Z", re.IGNORECASE)
_NUMBER_BEFORE = re.compile(
    rf"\b(?:{'|'.join(sorted(TENS | set(SCALES)))})(?: and)?[-‐‑–\s]\Z", re.IGNORECASE
)
_NUMBER_AFTER = re.compile(rf"[-‐‑–\s]({_NUMBER})\b", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")
_CLAUSE_END = re.compile(r"[.;][\"”')]*(?:\s|\Z)|\n\n")
_CAPITALISED = re.compile(r"\b[A-Z]\w+")
_OPEN_NEGATION = re.compile(
    r"\b(?:non\W*|without(?:\s+(?:the|an?|any|its|prior|written|express|\w+['’]s))*\s*)\Z", re.I
)
_JOINERS = frozenset("the and or s of to by".split())


def _word_after(text: str, offset: int) -> str:
    found = _LETTERS.match(text, offset, offset + _CONTEXT)
    return found[0] if found else ""


def _word_before(text: str, offset: int) -> str:
    return _word_after(text[max(0, offset - _CONTEXT) : offset][::-1], 0)[::-1]


def _is_weighty(word: str) -> bool:
    return word in NUMBER_WORDS or NEGATION.fullmatch(word) is not None


def starts_badly(text: str, start: int) -> bool:
    """Whether starting here makes "limited" of "unlimited", or "5 days" of "45 days"."""
    before = text[max(0, start - _CONTEXT) : start]
    if text[start].isdigit():
        return _FIGURE_BEFORE.search(before) is not None
    lost, kept = _word_before(text, start), _word_after(text, start)
    if lost and kept:
        if lost[-1].islower() and kept.istitle() and lost.lower() not in _PREFIXES | {"sub"}:
            return False  # two words that the source ran together
        return len(lost) > 2 or lost.lower() in _PREFIXES or _is_weighty(kept.lower())
    if kept.lower() in NUMBER_WORDS:
        return _NUMBER_BEFORE.search(before) is not None
    return _NON_BEFORE.search(before) is not None


def ends_badly(text: str, end: int) -> bool:
    """Whether ending here makes "can" of "cannot", or "$5" of "$5,000"."""
    if text[end - 1].isdigit():
        return _FIGURE_AFTER.match(text, end) is not None
    kept, lost = _word_before(text, end), _word_after(text, end)
    if kept and lost:
        if lost == "s" or (kept[-1].islower() and lost[0].isupper()):
            return False
        if kept[-1] in "eE" and lost.lower() in ("e", "r"):
            return True  # "license" is not "licensee"
        return (len(kept) > 2 and lost.lower() in _SUFFIXES) or _is_weighty(kept.lower())
    if kept.lower() in NUMBER_WORDS and (following := _NUMBER_AFTER.match(text, end)):
        return kept.lower() in TENS or following[1].lower() in SCALES
    return kept.endswith("n") and text[end : end + 2] in ("'t", "’t")


def omission_distorts(before: str, omitted: str, after: str, parties: Parties) -> bool:
    """Whether leaving out ``omitted`` drops a negation, number or party from the words kept.

    A whole sentence or aside may go, whatever it holds: its absence rewords nothing.
    """
    clauses = _CLAUSE_END.split(_ASIDE.sub(" ", omitted))
    words, left, right = tokens(omitted), tokens(before), tokens(after)
    # "…, the Buyer may": words with a subject and verb of their own are out of a negation's reach.
    stands_alone = omitted.rstrip().endswith(",") and not MODALS.isdisjoint(right[1:5])
    if (_negates_what_follows(clauses[-1]) and not stands_alone) or any(
        not clauses[0][: n.start()].strip() for n in _wide_negations(clauses[0])
    ):
        return True
    if not words:
        return False
    if is_number(words[-1]) and right[0] in UNITS:
        return not numbers(" ".join(omitted.split()[-1:])) <= numbers(before[-_CONTEXT:])
    if len(words) <= SHORT_OMISSION and len(clauses) == 1:
        lost = numbers(omitted) - numbers(before[-_CONTEXT:]) - numbers(after[:_CONTEXT])
        if lost and (UNITS.intersection([left[-1], *words]) or numbers(clauses[0])):
            return True
        named = parties.among(tokens(" ".join(_CAPITALISED.findall(omitted))))
        if named and _JOINERS.issuperset(word for word in words if word not in named):
            return True
    return _swaps_subject(left, tokens(clauses[-1]), right, parties)


def _wide_negations(text: str) -> list[re.Match[str]]:
    """ "Non-" and "without" reach only their own word or phrase, which may be left out whole."""
    return [found for found in negations(text) if found[0].lower() not in ("non", "without")]


def _negates_what_follows(omitted: str) -> bool:
    return bool(_wide_negations(omitted) or _OPEN_NEGATION.search(omitted[-100:]))


def _swaps_subject(left: list[str], omitted: list[str], right: list[str], parties: Parties) -> bool:
    """ "Provider … shall pay", where the omitted words end with "Customer"."""
    stated = parties.among(left[-2:] if left[-1] in MODALS else left[-1:])
    pairs = zip(omitted, [*omitted[1:], right[0]], strict=False)
    subjects = parties.among(word for word, following in pairs if following in MODALS)
    return bool(stated and subjects) and parties.differ(stated[-1], subjects[-1])


def alteration_distorts(replaced: str, inserted: str, parties: Parties) -> bool:
    """Whether ``[inserted]``, standing for ``replaced``, alters a negation, number or party."""
    if bool(negations(replaced)) != bool(negations(inserted)):
        return True
    if numbers(replaced) != numbers(inserted):
        return True
    return rewording_distorts(tokens(replaced), tokens(inserted), parties)


def rewording_distorts(old: list[str], new: list[str], parties: Parties) -> bool:
    """Whether the new words name another party, or add or remove an "un-"."""
    for fewer, more in ((old, new), (new, old)):
        negated = {prefix + word for word in fewer for prefix in NEGATING_PREFIXES if len(word) > 3}
        if negated.intersection(more).difference(fewer):
            return True
    were, are = parties.among(old), parties.among(new)
    return bool(were) and any(all(parties.differ(now, was) for was in were) for now in are)


def edge_distorts(beside: list[str], inserted: str, parties: Parties) -> bool:
    """The same for a bracket that opens or closes a quote.

    What it replaces is not known: ``beside`` holds the source's next words, the nearest first.
    """
    new = tokens(inserted)
    near = " ".join(beside[: len(new) + 1])
    if negations(inserted) and not negations(" ".join(beside)):
        return True
    if negations(" ".join(beside[:1])) and not negations(inserted):
        return True
    wider = beside[: len(new) + SHORT_OMISSION]
    if not numbers(inserted) <= numbers(" ".join(wider)) | numbers(" ".join(reversed(wider))):
        return True
    return rewording_distorts(tokens(near), new, parties)
