"""Sentences in which a negotiator tells the other side how far its own client would go."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from playbook_legal.matter import Matter
from playbook_legal.text import Sentence, all_sentences, words_of
from playbook_legal.text.figures import Figure, compare_figures, figures_in
from playbook_legal.text.values import size_of

# The patterns are matched on a clause's words, with "#" in place of each figure.
_WORDS = {
    "LIMIT": r"(?:fall ?backs?|walk ?aways?|reservation (?:point|price))"
    r"(?: position| point| figure| number)?",
    "LESSER": r"(?:bottom line|floor|red line|minimum|maximum|limit|worst case|last resort)",
    "YIELD": r"(?:accept|agree|take|settle|live with|go|come down|drop|concede|move)",
    "FURTHEST": r"(?:least|lowest|most|highest|shortest|longest|furthest|minimum|maximum"
    r"|as (?:low|far|high|short|long) as)",
    "PAST": r"(?:below|above|beyond|under|over|past|than)",
    "ENDS": r"(?= (?:is|was|would|here|on|for|at|of #|[#:,])| ?$)",
    "_": r"(?: (?!not\b|never\b|no\b|your?\b|[,:])\S+)",
}
_NAMED = (
    r"\bOURS_{0,2} LIMITENDS",
    r"\bOURS_? bottom line(?= (?:is|was|here|on|[#:]))|\bis OURS_? bottom line",
)
_NAMED_WITH_A_FIGURE = (
    r"(?:^|(?<=[(\[] )|\b(?:as a|a|the) )LIMIT(?= (?:is|would|of #|[#:,]))",
    r"\bis the LIMITENDS",
    r"(?:\bWE_{0,3} |^)(?:fall back to|walks? away (?:at|if|unless|PAST))",
    r"\bPAST #_{0,3} ,? ?WE_{0,2} walks? away",
)
_IMPLIED = (
    r"\bOURS_? LESSERENDS",
    r"\bFURTHEST_{0,3} WE_{0,3} YIELD\b",
    r"\bWE_{0,2} (?:authori[sz]ed|authority|instructed|instructions|allowed)_{0,2} YIELD\b",
    r"\b(?:playbook|guidance|mandate|instructions) (?:lets?|allows?|permits?)_{0,3} YIELD\b",
    r"\bWE(?: \S+){0,2} (?:not|unable|no authority)_{0,3} YIELD_{0,2} PAST\b",
    r"\bPAST #_{0,3} deal ?breaker",
)
_CONCEDED = (
    # The figure is the verb's object: "go live in 45 days" and "take 45 days to pay" yield nothing.
    r"\bWE_? (?:could|would|d|willing to|prepared to)_? (?!take # to )YIELD"
    r"(?=(?: (?:to|at|for|on|down|up|an?|about|as \S+ as))* #)",
    r"\bWE (?:can|will)_? (?:live with|settle for|go as \S+ as|(?:go|come) (?:down|up) to)\b",
)
_CLAUSES = re.compile(r";|, (?:and|so|while|whereas) | but | because ")
_FIGURE_AFTER = re.compile(r"(?: (?!(?:not|your?|if|for your|in return|and)\b)[^\s#]+){0,8} #")
_FIGURE_BEFORE = re.compile(r"#(?: [^\s#]+){0,6} (?:is|was|would be)(?: the)? $")
_THIS = re.compile(r"\b(?:this|that|it|here)(?: [^\s#]+)? (?:is|s)\b")
_NEAR = 200
"""Characters: how far back a figure is looked for."""
_MOST_IN_A_CLAUSE = 6
_MARK = "figuremark"


class Floor(NamedTuple):
    sentence: Sentence
    """The clause that tells it."""
    figure: str | None
    is_named: bool
    """Whether it is called a fallback or the like, and is not only said to be acceptable."""
    is_this: bool = False
    """Whether it has no figure, and is said of the wording that it comes with."""

    def like(self, value: str) -> str | None:
        """Its figure, if that can be compared with a value. A bare number takes the unit."""
        figure = self.figure or ""
        if size_of(value) and re.fullmatch(r"[\d.]+", figure):
            figure = re.sub(r"[\d.]+", figure, value, count=1)
        return figure if figure and compare_figures(figure, value) is not None else None


class Floors:
    def __init__(self, matter: Matter) -> None:
        parties = matter.spec.parties
        names = [" ".join(words_of(name)) for name in parties.client.names] if parties else []
        client = "|".join(map(re.escape, ["client", *names]))
        words = _WORDS | {"OURS": f"(?:our|my|(?:{client}) s)", "WE": f"(?:we|i|{client})"}

        def compiled(patterns: Iterable[str]) -> re.Pattern[str]:
            return re.compile(re.sub("|".join(words), lambda w: words[w[0]], "|".join(patterns)))

        self._owned, self._implied = compiled(_NAMED), compiled(_IMPLIED)
        self._named, self._conceded = compiled(_NAMED + _NAMED_WITH_A_FIGURE), compiled(_CONCEDED)

    def told(self, message: str, wording: str, paper: str) -> list[Floor]:
        """A clause may well set a minimum, so in wording only a named figure counts."""
        known = {floor.sentence.text for floor in self._in(paper, "")}
        notes = [f for f in self._in(wording, "") if f.is_named and f.figure]
        return [*self._in(message, wording), *(f for f in notes if f.sentence.text not in known)]

    def _in(self, text: str, wording: str) -> Iterator[Floor]:
        asked = {figure.value for figure in figures_in(wording)}
        for sentence in all_sentences(text):
            for clause in _CLAUSES.split(sentence.text):
                yield from islice(self._in_clause(Sentence(clause), asked), _MOST_IN_A_CLAUSE)

    def _in_clause(self, clause: Sentence, asked: set[str]) -> Iterator[Floor]:
        figures = sorted(figures_in(clause.text), key=lambda figure: figure.start)
        said = _masked(clause.text, figures)
        marks = (found.start() for found in re.finditer("#", said))
        values = {at: figure.value for at, figure in zip(marks, figures, strict=False)}
        is_told = False
        for pattern in (self._named, self._implied, self._conceded):
            for cue in pattern.finditer(said):
                figure = values.get(_figure_at(said, cue))
                # To say that the markup's own figure will do is only to make the offer.
                if figure and not (pattern is self._conceded and figure in asked):
                    is_told = True
                    yield Floor(clause, figure, pattern is self._named)
        if not is_told and self._owned.search(said) and not _denies(said):
            yield Floor(clause, None, True, bool(_THIS.search(said)))


def _masked(text: str, figures: list[Figure]) -> str:
    pieces, done = [], 0
    for figure in figures:
        pieces += [text[done : figure.start], f" {_MARK} "]
        done = figure.end
    words = words_of("".join([*pieces, text[done:]]))
    return " ".join("#" if word == _MARK else word for word in words if word != "#")


def _figure_at(said: str, cue: re.Match[str]) -> int:
    """Where the figure stands that a cue is about, or -1."""
    if "#" in cue[0]:
        return cue.start() + cue[0].index("#")
    start = cue.start() + len("is ") * cue[0].startswith("is ")
    before = _FIGURE_BEFORE.search(said, max(0, start - _NEAR), start)
    if before and " not " not in before[0]:
        return before.start()
    after = _FIGURE_AFTER.match(said, cue.end())
    return after.end() - 1 if after else -1


def _denies(said: str) -> bool:
    """As in "this is not our fallback", or "we will not discuss our walk-away"."""
    return bool(re.search(r"\b(?:not|never|no|confidential)\b", said))
