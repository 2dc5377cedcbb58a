"""The parts of a statement, and the reach of each negation."""

from collections.abc import Sequence
from typing import NamedTuple

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.clauses.grammar.verbs import finite_verbs, opener

MAIN = "main"
_VERB_GROUP = lx.ADVERBS | lx.MODALS | lx.AUXILIARIES | {"be", "been", "to", "no", "strictly", ","}
_REVERSING = lx.NEGATORS | lx.REVERSERS
# "Nothing limits the right to prepay" denies no right.
_CURTAILS = frozenset("limit limits affect affects impair impairs interfere interferes".split())
_POWERS = frozenset({"right", "ability", "freedom"})
_VERBLESS_OPENERS = ("except", "notwithstanding", "regardless")
_INTERESTING = frozenset(lx.OPENERS) | {"(", ")", ","}


class Scopes(NamedTuple):
    """For each token its part, as the index of the word that opens it (-1 for the main clause)."""

    parts: list[int]
    kinds: dict[int, str]
    verb: int | None


def find_scopes(words: Sequence[str]) -> Scopes:
    verbs = frozenset(finite_verbs(words))
    parts = [-1] * len(words)
    kinds = {-1: MAIN}
    main_verb: int | None = None
    stack: list[tuple[int, int | None]] = []  # each open part, and where it is known to end
    has_verb: set[int] = set()
    for at, word in enumerate(words):
        while stack and stack[-1][1] is not None and at >= stack[-1][1]:
            stack.pop()
        if word in _INTERESTING:
            if word == "(":
                kinds[at] = lx.OPENERS.get(words[at + 1], "aside") if words[at + 1 :] else "aside"
                stack = [*stack, (at, _bracket_end(words, at))]
            elif word == ",":
                while (
                    stack and stack[-1][1] is None and _comma_closes(words, stack[-1][0], main_verb)
                ):
                    stack.pop()
            elif word != ")" and (kind := opener(words, at, verbs)):
                kinds[at] = kind
                leading = main_verb is None and not stack and kind != "relative"
                end = _leading_end(words, at, verbs) if leading else None
                outer = stack[-1][1] if stack else None
                stack.append((at, end if outer is None else min(outer, end or outer)))
        elif at in verbs:
            top = stack[-1][0] if stack else -1
            waiting = main_verb is None and stack and stack[-1][1] is None
            if (
                waiting
                and words[at - 1] not in lx.COORDINATORS
                and (top in has_verb or kinds[top] == "except")
            ):
                stack.clear()  # "Claims that arise | are capped"
                top = -1
            has_verb.add(top)
            if top == -1 and main_verb is None and not _in_opening_phrase(words, at):
                main_verb = at
        if stack:
            parts[at] = stack[-1][0]
    return Scopes(parts, kinds, main_verb)


def _in_opening_phrase(words: Sequence[str], verb: int) -> bool:
    """The first verb of "Within 20 days after it receives an invoice, Provider will pay"."""
    if words[0] not in lx.PREPOSITIONS or words[verb] in lx.MODALS or "," in words[:verb]:
        return False
    return "," in words[verb:] and not lx.MODALS.isdisjoint(words[words.index(",", verb) :][:10])


def _bracket_end(words: Sequence[str], start: int) -> int:
    depth = 0
    for at in range(start, min(len(words), start + 80)):
        depth += (words[at] == "(") - (words[at] == ")")
        if not depth:
            return at + 1
    return start + 1


def _comma_closes(words: Sequence[str], start: int, main_verb: int | None) -> bool:
    if main_verb is None or words[start] in ("which", "that", "who"):
        return True
    aside = words[start] == "whether" or list(words[start : start + 2]) == ["except", "as"]
    return words[start - 1] == "," and (start - main_verb < 4 or aside)


def _leading_end(words: Sequence[str], start: int, verbs: frozenset[int]) -> int | None:
    """Where a clause that comes before the main verb gives way to the main clause."""
    if start and words[start - 1] not in (",", "and", "but", "then", "only", ":"):
        return None
    commas = [at for at in range(start, min(len(words), start + 90)) if words[at] == ","]
    if words[start] == "except" and (end := _exceptions_end(words, start, verbs)):
        return end
    if commas and (words[start] not in _VERBLESS_OPENERS or "which" in words[commas[0] :][:2]):
        for comma, end in zip(commas, [*commas[1:], len(words)], strict=True):
            first = words[comma + 1] if comma + 1 < len(words) else "and"
            verb = next((at for at in range(comma, min(end, comma + 30)) if at in verbs), None)
            if verb is None or first in lx.COORDINATORS:
                continue
            own = words[verb] not in lx.MODALS and (
                (verb == comma + 1 and start == 0) or _duty_follows(words, commas, verb)
            )
            if not own and lx.OPENERS.keys().isdisjoint(words[comma + 1 : verb][:1]):
                return comma + 1
    if commas and (not verbs or commas[0] < max(verbs)):
        return commas[0] + 1
    later = sorted(at for at in verbs if at > start)
    modal = next((at for at in later[1:] or later if words[at] in lx.MODALS), None)
    if modal is None or modal - 1 <= start:
        return None
    return modal - 1 - (words[modal - 2] in ("neither", "no"))


def _exceptions_end(words: Sequence[str], start: int, verbs: frozenset[int]) -> int | None:
    """The subject that follows "Except for A, B and C,"."""
    verb = min((at for at in verbs if at > start), default=start)
    subjects = (PARTY, "neither", "never")
    return next(
        (at for at in range(verb, start, -1) if words[at - 1] == "," and words[at] in subjects),
        None,
    )


def _duty_follows(words: Sequence[str], commas: list[int], verb: int) -> bool:
    """Whether the next modal is that of ", Provider shall", which then is the main clause."""
    modal = next((at for at in range(verb, len(words)) if words[at] in lx.MODALS), 0)
    return modal - 2 in commas and words[modal - 1] == PARTY


def verb_end(words: Sequence[str], verb: int) -> int:
    """The index after "shall not be renewed", given that of "shall"."""
    at = verb
    while at < len(words) - 1 and at < verb + 8 and words[at] in _VERB_GROUP:
        at += 1
    return at + 1 + (words[at + 1 : at + 2] in (["no"], ["not"], ["neither"], ["nothing"]))


def find_negations(words: Sequence[str], scopes: Scopes) -> list[bool]:
    """For each token, whether an odd number of negations reaches it."""
    negated = [False] * len(words)
    if _REVERSING.isdisjoint(words):
        return negated
    state: dict[int, bool] = {}
    denied: set[int] = set()  # parts with a plain "not", which a later one only repeats
    for at, word in enumerate(words):
        part = scopes.parts[at]
        if part not in state:
            state[part] = _restricts(words, at, scopes.kinds[part]) and negated[at - 1]
        if word in lx.MODALS and words[at - 1 : at + 2] == ["and", word, "not"]:
            state[part] = False  # "has no right to, and shall not, …"
            denied.discard(part)
        if word == "not" and part == -1 and _qualifies_subject(words, at, scopes.verb):
            pass
        elif word in lx.NEGATORS:
            if word == "nor" and part in denied:  # "not barred from X, nor obliged to Y"
                state[part] = True
            repeats = part in denied and (word != "not" or words[at - 1] in (",", "and", "or"))
            if not repeats and not (word == "no" and words[at - 1] in ("with", "at", "or")):
                state[part] = not state[part]
                denied.add(part)
        elif (word in lx.REVERSERS and not _repeats_reversal(words, at)) or (
            state[part] and word in _CURTAILS and not _POWERS.isdisjoint(words[at + 1 : at + 9])
        ):
            state[part] = not state[part]
        negated[at] = state[part]
    if scopes.verb is not None:  # its negation covers its subject: "Renewal is not automatic"
        last = min(verb_end(words, scopes.verb), len(words)) - 1
        while scopes.parts[last] != -1:
            last -= 1
        for at in range(last):
            if scopes.parts[at] == -1:
                negated[at] = negated[last]
    return negated


def _qualifies_subject(words: Sequence[str], at: int, verb: int | None) -> bool:
    """The "not" of "Any sum not paid shall bear interest" denies nothing of the verb."""
    if verb is None or not 0 < at < verb - 1:
        return False
    return words[at + 1].endswith("ed") or words[at + 1] in ("paid", "made", "met", "put", "yet")


def _restricts(words: Sequence[str], at: int, kind: str) -> bool:
    """A negation reaches into "any business that competes", but not into ", which…"."""
    if kind != "relative" or not at:
        return False
    return words[at - 1 - (words[at - 1] in lx.PREPOSITIONS)] != ","


def _repeats_reversal(words: Sequence[str], at: int) -> bool:
    """The second verb of "shall not refuse or fail to"."""
    if words[at] == "barred" and words[at - 1] == "time":
        return True
    if words[at] in ("decline", "declines"):
        return words[at + 1 : at + 2] != ["to"]
    if words[at] in ("stop", "stops"):
        return "from" not in words[at + 1 : at + 4]
    if words[at] == "bar":
        return words[at - 1] not in ("not", "shall", "will", "or", "may")
    earlier = words[max(0, at - 3) : at]
    return words[at - 1] in ("or", "and", ",") and not lx.REVERSERS.isdisjoint(earlier)
