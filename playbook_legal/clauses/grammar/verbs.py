"""Which tokens are finite verbs, and which open a subordinate part."""

from collections.abc import Sequence

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY

_ALWAYS = lx.MODALS | lx.AUXILIARIES
_CANDIDATES = _ALWAYS | lx.PRESENT_TENSE | lx.VERBS_AFTER_SUBJECT | lx.PLAIN_VERBS
_NOUN_MARKS = (lx.PREPOSITIONS | lx.DETERMINERS) - {"that", "this", "each", "all"}
_SUBJECTS = lx.PRONOUNS | {PARTY, "nothing", "herein", "agreement", "section", "clause", "we", "you"}
_SKIPPED = lx.ADVERBS - {"not", "all"}
_NOUNS_TOO = frozenset("use consent increase share target offer end last guarantee".split())
_AFTER_VERB = lx.DETERMINERS | {PARTY, "to", "on", "at", "by", "when", "upon", "for", "until", "in", "with", "DURATION", "PERCENT"}

_NOT_SUBJECTS = _NOUN_MARKS | lx.COORDINATORS | {"not", ";", "/", ":"}


def finite_verbs(words: Sequence[str]) -> list[int]:
    found = [at for at, word in enumerate(words) if word in _CANDIDATES and _is_finite(words, at)]
    return found or _after_long_subject(words)


def _after_long_subject(words: Sequence[str]) -> list[int]:
    """The verb of "All warranties in this Agreement terminate at the Closing"."""
    for at in range(2, len(words) - 1):
        before, word, after = words[at - 1 : at + 2]
        verb = word in lx.PLAIN_VERBS or word in lx.VERBS_AFTER_SUBJECT
        placed = before not in _NOT_SUBJECTS and (after in _AFTER_VERB or after in lx.ADVERBS)
        if verb and placed and word not in _NOUNS_TOO:
            return [at]
    return []


def _is_finite(words: Sequence[str], at: int) -> bool:
    word, back = words[at], at - 1
    while back >= 0 and at - back < 4 and words[back] in _SKIPPED:
        back -= 1
    before = words[back] if back >= 0 else ""
    after = words[at + 1] if at + 1 < len(words) else ""
    if before in lx.MODALS or before in ("to", "not"):
        return False
    if word == "need":
        return after in ("not", "only") or before in _SUBJECTS
    if word in _ALWAYS:
        return not (word in ("do", "have") and after == "so") and before != "'s"
    if word in lx.PRESENT_TENSE:
        return before not in _NOUN_MARKS and (bool(before) or back < at - 1) and (
            word != "covenants" or before == PARTY
        )
    if word in _NOUNS_TOO and after not in _AFTER_VERB:
        return False
    if word in lx.VERBS_AFTER_SUBJECT:
        return before in _SUBJECTS
    plural = before.endswith("s") and before not in _NOUN_MARKS and before not in _CANDIDATES
    return plural or before in (PARTY, "they", "we", "you")


def opener(words: Sequence[str], at: int, verbs: frozenset[int]) -> str:
    """The kind of part that the word opens, if any."""
    word = words[at]
    kind = lx.OPENERS.get(word, "")
    before = words[at - 1] if at else ""
    if word == "that":  # a relative or a complement, unlike "that period"
        if not before or before in lx.PREPOSITIONS or before in (",", "and", "or", "but", ";"):
            return ""
        near = verbs.intersection(range(at + 1, at + 7))
        return kind if near and {",", "and"}.isdisjoint(words[at : min(near)]) else ""
    after = words[at + 1] if at + 1 < len(words) else ""
    if word == "provided":  # unlike "the services provided by"
        return kind if before in ("", ",", ";") or after in (PARTY, "it", "such", "no") else ""
    if word == "once" and after in ("per", "in", "every", "each", "annually", "DURATION", "during"):
        return ""
    return kind
