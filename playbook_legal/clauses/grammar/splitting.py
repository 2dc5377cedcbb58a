"""A sentence split into its main clauses, with each item of a list joined to its stem."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from playbook_legal.clauses.grammar import lexicon as lx
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.clauses.grammar.patterns import compiled, extent, line
from playbook_legal.clauses.grammar.verbs import finite_verbs, opener
from playbook_legal.clauses.tokens import Token

ITEM = "ITEM"
_LONGEST = 220  # tokens in a statement; the bound keeps every step linear
_LONGEST_STEM = 60
_ENUMERATOR = re.compile(r"[a-z]|[ivx]{2,4}|\d{1,2}")
_CITES = frozenset("section sections clause clauses subsection subsections paragraph".split())
_JOINTS = frozenset({";", ",", "and", "or", "but", "nor", "provided", ":", "-", "while", "whereas"})
_EDGES = frozenset({",", ";", ":", ".", "-", "!", "and", "but", ITEM})
_STARTS_SUBJECT = lx.DETERMINERS | lx.PRONOUNS | {PARTY, "neither", "nothing", "there", "never"}
_HOWEVER_DEGREE = frozenset("small large minor caused arising described many much long".split())
_COMPLETE = frozenset("ends expires terminates lapses applies renews ceases in over".split()) - {"in"}
_FRAME = (
    "(PARTY|it) (\\w+ly |further |also )?(agrees?|acknowledges?|confirms?|covenants?|understands?"
    "|undertakes?|accepts?|is agreed)( and \\w+)?( with PARTY| to PARTY)? that"
)


class Piece(NamedTuple):
    tokens: list[Token]
    contrasts: bool


def split(tokens: list[Token]) -> Iterator[Piece]:
    for item in _list_items(_mark_items(tokens)):
        for start in range(0, len(item), _LONGEST):
            yield from _main_clauses(item[start : start + _LONGEST])


def _mark_items(tokens: list[Token]) -> list[Token]:
    """Fold each "(a)" that opens an item, and drop each that is part of a citation."""
    marked: list[Token] = []
    for token in tokens:
        if token.text != ")" or not marked:
            marked.append(token)
            continue
        size = 1 if marked[-1].text == "(" else 2  # the "a" of "(a)" went with the articles
        if size == 2 and not (
            len(marked) > 1 and marked[-2].text == "(" and _ENUMERATOR.fullmatch(marked[-1].text)
        ):
            marked.append(token)
            continue
        start = marked[-size].start
        del marked[-size:]
        if not (marked and (marked[-1].end == start or marked[-1].text in _CITES)):
            marked.append(Token(ITEM, start, token.end))
    return marked


def _list_items(tokens: list[Token]) -> Iterator[list[Token]]:
    marks = [at for at, token in enumerate(tokens) if token.text == ITEM]
    if not marks:
        yield tokens
        return
    stem = [token for token in tokens[: marks[0]] if token.text not in (":", "-")]
    words = [token.text for token in stem]
    apart = any(token.text == ";" for token in tokens[marks[0] : marks[-1]])
    joint = words[-1:] in (["of"], ["unless"], ["until"], ["if"]) or len(stem) > _LONGEST_STEM
    if words[-1:] == ["provided"]:
        yield stem[:-1]
        stem = [Token("however", stem[-1].start, stem[-1].end)]
    elif joint or not apart:
        yield stem + [
            Token(",", token.start, token.end) if token.text == ";" and at < marks[-1] else token
            for at, token in enumerate(tokens[marks[0] :], marks[0])
            if token.text != ITEM
        ]
        return
    for start, end in pairwise([*marks, len(tokens)]):
        item = tokens[start + 1 : end]
        while item and item[-1].text in _JOINTS:
            item.pop()
        if words[-1:] in (["follows"], ["following"]) and finite_verbs([t.text for t in item]):
            yield item
        else:
            yield stem + item


def _main_clauses(tokens: list[Token]) -> Iterator[Piece]:
    words = [token.text for token in tokens]
    verbs = frozenset(finite_verbs(words))
    start, depth, contrasts = 0, 0, False
    seen = 0  # finite verbs since the start, less one for each subordinate clause that leads
    subordinate = False
    for at, word in enumerate(words):
        depth = max(0, depth + (word == "(") - (word == ")"))
        if depth:
            continue
        if at in verbs:
            seen += 1
        elif word in _JOINTS and _breaks(words, at, verbs, seen > 0, subordinate):
            yield from _piece(tokens[start:at], contrasts)
            contrasts = contrasts or word in ("but", "provided")
            start, seen, subordinate = at + (word != "nor"), 0, False
        elif word in lx.OPENERS and (kind := opener(words, at, verbs)):
            subordinate = subordinate or (seen > 0 and kind != "except")
            if seen <= 0 and word in ("if", "where", "when", "once", "unless", "although"):
                seen -= not verbs.isdisjoint(range(at, _next_comma(words, at)))
    yield from _piece(tokens[start:], contrasts)


def _next_comma(words: list[str], at: int) -> int:
    return words.index(",", at) if "," in words[at:] else len(words)


def _breaks(
    words: Sequence[str], at: int, verbs: frozenset[int], complete: bool, subordinate: bool
) -> bool:
    """Whether a new main clause starts after this word."""
    word = words[at]
    if word == ";":
        return True
    verb = next((i for i in range(at + 1, min(at + 40, len(words))) if i in verbs), None)
    if not complete or verb is None or word == ",":
        return False
    between = words[at + 1 : verb]
    modal, after_comma = words[verb] in lx.MODALS, words[at - 1] == ","
    if word == "provided":
        return bool(opener(words, at, verbs)) and (modal or "no" in between)
    last = words[at - 1 - after_comma]
    if word != "but" and (last in lx.PREPOSITIONS or last in lx.PRESENT_TENSE) and last not in _COMPLETE:
        return False  # two verbs with one object: "vests in and remains with"
    if not modal and len(between) > 1 and between[-1] in (PARTY, "it") and between[-2] in lx.PREPOSITIONS:
        return False  # "and within 72 hours after it learns"
    if all(other in lx.ADVERBS for other in between):
        return word not in (":", "-") and (modal or after_comma or not subordinate) and (
            words[at - 1] not in lx.PRESENT_TENSE
        )
    if between[0] in ("if", "where", "when", "once", "unless") or between[0] == ",":
        return after_comma or (word != "or" and words[at - 1] not in ("whether", "if"))
    if any(opener(words, i, verbs) not in ("", "except") for i in range(at + 1, verb)):
        return (word == "but" or (after_comma and word != "or" and "," not in between)) and any(i > verb for i in verbs)
    if word in ("but", ":", "-", "while", "whereas"):
        return ";" not in between
    if after_comma and word != "or" and not (subordinate and words[0] and "unless" in words[:at] and not modal):
        return "," not in between or between[0] in lx.PREPOSITIONS or between[0] in _STARTS_SUBJECT
    if word != "and" or "," in between or ";" in between or (subordinate and not modal):
        return False
    if not modal and any(other in ("whatever", "what", "anything") for other in between):
        return False
    return len(between) <= (9 if between[0] in _STARTS_SUBJECT or between[0] == "then" else 3)


def _piece(tokens: list[Token], contrasts: bool) -> Iterator[Piece]:
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        following = tokens[at + 1].text if at + 1 < len(tokens) else ""
        if token.text == "however" and following not in _HOWEVER_DEGREE:
            contrasts = True
            if kept and kept[-1].text == ",":
                kept.pop()
        elif not (token.text == "," and at and tokens[at - 1].text == "however"):
            kept.append(token)
    first, end = 0, len(kept)
    while first < end and (kept[first].text in _EDGES or kept[first].text == "provided"):
        if kept[first].text == "provided" and not contrasts and not _is_proviso(kept):
            break
        contrasts = contrasts or kept[first].text in ("but", "provided")
        first += 1
    while end > first and kept[end - 1].text in _EDGES:
        end -= 1
    kept = kept[first:end]
    if any(token.text == "that" for token in kept[:9]) and (
        frame := compiled(_FRAME).match(line(kept))
    ):
        speaker, kept = kept[0], kept[extent(frame)[1] :]
        kept = [speaker if token.text in ("it", "he", "she") and at < 14 else token for at, token in enumerate(kept)]
    if kept:
        yield Piece(kept, contrasts)


def _is_proviso(tokens: list[Token]) -> bool:
    """Unlike "Provided that it pays, Customer may…", a proviso has only one clause."""
    return len(finite_verbs([token.text for token in tokens])) < 2
