"""A defined figure carried to where it is used: "Restricted Period" means 18 months."""

from collections.abc import Sequence
from itertools import takewhile

from playbook_legal.clauses.grammar.patterns import compiled, extent, line
from playbook_legal.text.tokens import Token

_DEFINES = (
    "(?:« )?(?P<name>(?:[a-z]+ ){1,3}?)(?:» )?(?:means|shall mean"
    "|is defined as"
    "|(?<=» )(?:is|shall be|equals)|(?<=period )(?:is|shall be))"
)
_CUES = (" mean", " defined ", " » ", " period ")
_FIGURES = ("DURATION", "MONEY", "PERCENT")
_LONGEST = 20
_MOST_USES = 3  # in one sentence
_STOPS = ("and", "(", "that", "which")


def expand_definitions(sentences: Sequence[list[Token]]) -> list[list[Token]]:
    """Follow each use of a term that is defined by one figure with its definition."""
    defined: dict[tuple[str, ...], tuple[int, list[Token]]] = {}
    for index, tokens in enumerate(sentences):
        opening = line(tokens[:16])
        if any(cue in opening for cue in _CUES) and (found := compiled(_DEFINES).search(opening)):
            rest = tokens[extent(found)[1] :][:_LONGEST]
            meaning = list(takewhile(lambda token: token.text not in (";", ","), rest))
            figures = [at for at, token in enumerate(meaning) if token.text in _FIGURES]
            if len(figures) == 1 and not found["name"].startswith(("that ", "such ", "this ")):
                # Keep the figure, and the few words that say from when it runs.
                kept = takewhile(lambda token: token.text not in _STOPS, meaning[figures[0] :][:6])
                defined[tuple(found["name"].split())] = index, list(kept)
    if not defined:
        return list(sentences)
    expanded = []
    for index, tokens in enumerate(sentences):
        words = tuple(token.text for token in tokens)
        result: list[Token] = []
        uses = 0
        for end, token in enumerate(tokens, 1):
            result.append(token)
            names = (words[end - size : end] for size in (3, 2, 1) if size <= end)
            source, phrase = next((defined[n] for n in names if n in defined), (index, []))
            if source != index and uses < _MOST_USES and "»" not in words[end : end + 1]:
                result += [Token("of", token.start, token.end), *phrase]
                uses += 1
        expanded.append(result)
    return expanded
