"""Which tokens are finite verbs, and which open a subordinate part."""

from collections.abc import Sequence, Set

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY

_ALWAYS = lx.MODALS | lx.AUXILIARIES
_UNSURE = lx.VERBS_AFTER_SUBJECT | lx.PLAIN_VERBS
_CANDIDATES = _ALWAYS | lx.PRESENT_TENSE | _UNSURE
_NOUN_MARKS = (lx.PREPOSITIONS | lx.DETERMINERS) - {"that", "this", "each", "all"}
_NOT_SUBJECTS = _NOUN_MARKS | lx.COORDINATORS | {"not", ";", "/", ":"}
_SUBJECTS = lx.PRONOUNS | frozenset(
    f"{PARTY} nothing herein agreement section clause we you risk title law".split()
)
_PLURAL_SUBJECTS = frozenset({PARTY, "they", "we", "you", "which"})
_SKIPPED = lx.ADVERBS - {"not", "all"}
_CLAUSE_STARTS = frozenset(["", *", ; and but if unless when once".split()])
_NOUNS_TOO = frozenset(
    """use consent increase share target offer end last guarantee work plan charge bill
    email store count total top like""".split()
)
_PLURAL_NOUNS_TOO = frozenset({"invoices", "charges", "bills", "covenants"})
_OBJECTS = lx.DETERMINERS - {"that", "'s"} | {PARTY, "DURATION", "PERCENT", "MONEY", "it", "them"}
_AFTER_VERB = _OBJECTS | frozenset("that to on at by when upon for until in with".split())
_HOW_OFTEN = frozenset("per in every each annually DURATION during".split())
_BEFORE_INFINITIVE = lx.MODALS | {"to", "not", "plus"}
_LETS = ("let", "lets", "letting")
_PRESENT_NOUNS_TOO = ("covenants", "assigns", "guarantees", "promises")


def finite_verbs(words: Sequence[str]) -> list[int]:
    found = [at for at, word in enumerate(words) if word in _CANDIDATES and _is_finite(words, at)]
    return found or _likely_verb(words)


def _is_finite(words: Sequence[str], at: int) -> bool:
    word, back = words[at], at - 1
    while back >= 0 and at - back < 4 and words[back] in _SKIPPED:
        back -= 1
    before = words[back] if back >= 0 else ""
    earlier = words[back - 1] if back > 0 else ""
    after = words[at + 1] if at + 1 < len(words) else ""
    if before in _BEFORE_INFINITIVE or (before == PARTY and earlier in _LETS):
        return before == "not" and word in lx.PRESENT_TENSE  # "no longer applies"
    if word == "need":
        return after in ("not", "only") or before in _SUBJECTS
    if word in _ALWAYS:
        return not (word == "may" and after.isdigit())  # the month
    if word in lx.PRESENT_TENSE:
        return _is_finite_present(before, word, after)
    if word in _NOUNS_TOO and after not in _AFTER_VERB:
        return before == PARTY and earlier in _CLAUSE_STARTS and after not in _ALWAYS | {"of"}
    if word in lx.VERBS_AFTER_SUBJECT:
        return before in _SUBJECTS or (before == "," and after == PARTY)
    return _is_plural_subject(before, word) or (before == "and" and words[at - 1] == "then")


def _is_finite_present(before: str, word: str, after: str) -> bool:
    """Unlike the noun of "its covenants" or "successors and assigns"."""
    if word in _PRESENT_NOUNS_TOO and before not in _SUBJECTS and after not in _OBJECTS | {"to"}:
        return False
    return bool(before) and before not in _NOUN_MARKS


def _is_plural_subject(before: str, verb: str) -> bool:
    if before == "DURATION":
        return verb in ("apply", "follow", "run")
    noun = before not in _NOUN_MARKS and (before not in _CANDIDATES or before in _PLURAL_NOUNS_TOO)
    return before in _PLURAL_SUBJECTS or (noun and before.endswith("s"))


def _likely_verb(words: Sequence[str]) -> list[int]:
    """Where no word is sure to be the verb, one that stands between a subject and its object."""
    for at in range(1, len(words) - 1):
        before, word, after = words[at - 1 : at + 2]
        if before in _NOT_SUBJECTS or word in _NOUNS_TOO or word in lx.FUNCTION_WORDS:
            continue
        known = word in _UNSURE and (after in _AFTER_VERB or after in lx.ADVERBS)
        inflected = word.endswith("s") and not word.endswith(("ss", "us"))
        if known or (inflected and (after in _OBJECTS or after in ("only", "automatically"))):
            return [at]
    return []


def opener(words: Sequence[str], at: int, verbs: Set[int]) -> str:
    """The kind of part that the word opens, if any."""
    word = words[at]
    kind = lx.OPENERS.get(word, "")
    if not kind:
        return ""
    before = words[at - 1] if at else ""
    after = words[at + 1] if at + 1 < len(words) else ""
    if word == "that":  # a relative or a complement, unlike "that period"
        if not before or before in lx.PREPOSITIONS or before in (",", "and", "or", "but", ";"):
            return ""
        verb = next((i for i in range(at + 1, at + 7) if i in verbs), None)
        return kind if verb and {",", "and"}.isdisjoint(words[at:verb]) else ""
    if word == "provided":  # unlike "the services provided by"
        clause = after not in lx.PREPOSITIONS and (
            at + 2 in verbs or after in (PARTY, "it", "such", "no")
        )
        return kind if clause or before in ("", ",", ";") else ""
    return "" if word == "once" and after in _HOW_OFTEN else kind
