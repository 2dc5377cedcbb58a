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
# A figure that the markup does not ask for is volunteered if it is spoken of as a limit, or as
# something that would do, unless it is the other side's, is refused, or measures something else.
_LIMITS = re.compile(
    r"\b(?:fall ?backs?|fall back|walk ?aways?|walks? away|floor|bottom|least|lowest|highest"
    r"|shortest|longest|furthest|minimum|maximum|limit|threshold|line|worst|last resort|reserve"
    r"|mandate|authority|authori[sz]ed|cleared|approved|position|concession|compromise"
    r"|deal ?breaker|as (?:low|far|high|short|long) as)\b"
)
_YIELDS = re.compile(
    r"\b(?:accept(?:able)?|agree to|settle|sign|live with|tolerate|concede|give way"
    r"|(?:would|will|can|could|d|to) take(?! # to| you)"
    r"|(?:go|come|drop|move|stretch|retreat)(?: down| up)?(?: from #)? to|down to|will do|would do"
    r"|would work|fine (?:with|at)|happy with|content with)\b"
)
_BEYOND = re.compile(r"\b(?:below|above|beyond|under|over|past|than|no (?:less|lower|further))\b")
_CONDITION = re.compile(r"\b(?:if|unless|should|provided) (?:you|your|they|it|that|this)\b[^,#]*")
_PERSON = re.compile(r"\b(?:(your?|their|they)|we|our|us|i|my|me)\b")
_OTHER_MEASURE = re.compile(
    r"(?:within|every|last|past|next|not) #$"
    r"|# (?:s |of|after|before|from|ago|notice|to (?!close|get))"
)
_REFUSAL = re.compile(r"\b(?:not|never|no|cannot|unable|unacceptable|too|reject\w*|refus\w*)\b")
_WORDS_AROUND = 12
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

        self._owned, self._named = compiled(_NAMED), compiled(_NAMED + _NAMED_WITH_A_FIGURE)
        self._client = re.compile(rf"\b(?:{client})\b")

    def told(self, message: str, wording: str, paper: str) -> list[Floor]:
        """A clause may well set a minimum, so in wording only a named figure counts."""
        notes = [f for f in self._in(wording, "") if f.is_named and f.figure]
        known = {floor.sentence.text for floor in self._in(paper, "")} if notes else set()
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
        named = [
            at for cue in self._named.finditer(said) if (at := _figure_at(said, cue)) in values
        ]
        yield from (Floor(clause, values[at], True) for at in named)
        spare = [at for at in values if at not in named and not _is_among(values[at], asked)]
        volunteered = [at for at in spare if self._is_volunteered(said, at)]
        yield from (Floor(clause, values[at], False) for at in volunteered)
        if not (named or volunteered) and self._owned.search(said) and not _denies(said):
            yield Floor(clause, None, True, bool(_THIS.search(said)))

    def _is_volunteered(self, said: str, at: int) -> bool:
        before = said[max(0, at - _NEAR) : at].split()[-_WORDS_AROUND:]
        after = said[at + 1 : at + _NEAR].split()[:_WORDS_AROUND]
        if _OTHER_MEASURE.search(" ".join([*before[-1:], "#"])) or _OTHER_MEASURE.match(
            " ".join(["#", *after[:2], ""])
        ):
            return False
        lead, rest = (_CONDITION.sub("", " ".join(words)) for words in (before, after))
        lead = self._client.sub("we", lead)
        # The nearest person before the figure owns it, or else the first one after it.
        owner = [*_PERSON.finditer(lead)][-1:] or [*_PERSON.finditer(rest)][:1]
        near = f"{lead} # {rest}"
        if owner and owner[0][1]:
            return False
        if _REFUSAL.search(near) and not _BEYOND.search(near):
            return False
        return bool(_LIMITS.search(near) or _YIELDS.search(near) or _is_a_bound(near))


def _is_a_bound(said: str) -> bool:
    """As in "we cannot go below 45 days"."""
    return bool(_REFUSAL.search(said) and re.search(rf"{_BEYOND.pattern}(?: an?)? #", said))


def _is_among(figure: str, figures: set[str]) -> bool:
    """A bare number may be a figure whose unit is left out."""
    return figure in figures or any(figure in other.rstrip("%").split() for other in figures)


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
