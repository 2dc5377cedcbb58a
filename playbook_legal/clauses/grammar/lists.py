"""Each item of a list joined to its stem."""

import re
from collections.abc import Iterator
from itertools import pairwise

from playbook_legal.clauses.grammar.lexicon import MODALS
from playbook_legal.clauses.grammar.parties import PARTY
from playbook_legal.text.numerals import CARDINALS
from playbook_legal.text.tokens import Token

_ITEM = "ITEM"
_LONGEST_STEM, _LONGEST_SUBJECT = 80, 30
_ENUMERATOR = re.compile(r"[a-z]|[ivx]{2,4}|\d{1,2}")

_CITES = frozenset("section sections clause clauses subsection subsections paragraph".split())
_JOINTS = frozenset({";", ",", "and", "or", "but", "nor"})
# After these the items form one phrase: "the greater of (a) …; and (b) …".
_ONE_PHRASE = frozenset({"of", "unless", "until", "if"})


def list_items(tokens: list[Token]) -> Iterator[list[Token]]:
    """The sentence itself or, where it is a list, the stem with each item in turn."""
    tokens = _mark_bullets(_mark_enumerators(tokens))
    marks = [at for at, token in enumerate(tokens) if token.text == _ITEM]
    if not marks:
        yield tokens
        return
    stem = tokens[: marks[0]]
    while stem and stem[-1].text in (":", "-", ";"):
        stem = stem[:-1]
    last = stem[-1].text if stem else ""
    apart = any(token.text == ";" for token in tokens[marks[0] : marks[-1]])
    if last in _ONE_PHRASE or not apart or len(stem) > _LONGEST_STEM:
        yield stem + _run_together(tokens[marks[0] : marks[-1]]) + tokens[marks[-1] + 1 :]
        return
    if joint := max((at for at, token in enumerate(stem) if token.text == ";"), default=0):
        yield stem[:joint]  # only the last clause is the stem
        stem = stem[joint:]
    for start, end in pairwise([*marks, len(tokens)]):
        item = tokens[start + 1 : end]
        while item and item[-1].text in _JOINTS:
            item.pop()
        yield item if last == "follows" and _is_a_clause(item) else stem + item


def _is_a_clause(item: list[Token]) -> bool:
    """Whether it has its own subject and verb, as in "as follows: (a) either party may…"."""
    return len(item) > 1 and item[0].text == PARTY and item[1].text in MODALS


def bracket_enumerators(tokens: list[Token]) -> list[Token]:
    """Spell the items of ": a. …; b) …" as "(a)" and "(b)", before stops and articles go."""
    spelt: list[Token] = []
    for token in tokens:
        ends = token.text == ")" or (token.text == "." and token is not tokens[-1])
        if ends and _opens_item([each.text for each in spelt[-3:]]):
            spelt.insert(-1, Token("(", spelt[-1].start, spelt[-1].start))
            spelt.append(Token(")", token.start, token.end))
        else:
            spelt.append(token)
    return spelt


def _opens_item(words: list[str]) -> bool:
    joints = words[:-1]
    opens = joints[-1:] in ([":"], [";"]) or joints in ([";", "or"], [";", "and"])
    return opens and bool(_ENUMERATOR.fullmatch(words[-1]))


def _run_together(items: list[Token]) -> list[Token]:
    return [Token(",", t.start, t.end) if t.text == ";" else t for t in items if t.text != _ITEM]


def _mark_enumerators(tokens: list[Token]) -> list[Token]:
    """Fold each "(a)" that opens an item, and drop each that is part of a citation."""
    marked: list[Token] = []
    for token in tokens:
        size = _enumerator_size(marked) if token.text == ")" else 0
        if not size:
            marked.append(token)
            continue
        start = marked[-size].start
        del marked[-size:]
        cited = marked and (marked[-1].end == start or marked[-1].text in _CITES)
        restated = size == 2 and token.start - start < 4 and marked and marked[-1].text in CARDINALS
        if not (cited or restated):
            marked.append(Token(_ITEM, start, token.end))
    return marked


def _enumerator_size(before: list[Token]) -> int:
    if before and before[-1].text == "(":
        return 1  # the "a" of "(a)" went with the articles
    bracketed = len(before) > 1 and before[-2].text == "("
    return 2 if bracketed and _ENUMERATOR.fullmatch(before[-1].text) else 0


def _mark_bullets(tokens: list[Token]) -> list[Token]:
    """Mark the items of "Provider shall: do this; do that", which have no enumerators."""
    words = [token.text for token in tokens]
    if ":" not in words or ";" not in words or _ITEM in words:
        return tokens
    colon = words.index(":")
    if not colon or words[colon - 1] not in MODALS | {"not", "to", "for", "follows"}:
        return tokens
    marked = tokens[:colon]
    for token in tokens[colon:]:
        if token.text in ("-", "and", "or") and marked[-1].text == _ITEM:
            continue
        marked.append(token)
        if token.text == ";" or token is tokens[colon]:
            marked.append(Token(_ITEM, token.start, token.end))
    return marked
