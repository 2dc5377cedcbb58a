"""Whether the figures that an agent gives are a point's, and the right way round."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal

from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.matter.rubric import FALLBACK
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.sources import Tally
from playbook_legal.text.figures import Figure, as_figure, figures_in, magnitude
from playbook_legal.text.values import spell

_ASIDES = 2
"""How many figures may follow the right one, as in "5 days (fallback 10 days)"."""
_MONTHLY = re.compile(r"month|/\s?mo\b|\bp\.?m\b", re.IGNORECASE)
_MULTIPLE = re.compile(r"\s?(?:x\b|×|times\b)", re.IGNORECASE)
_TIMES = {"annual": 1, "yearly": 1, "twice": 2, "double": 2, "triple": 3, "treble": 3}


def figure_terms(target: Target) -> dict[str, str]:
    """The kind of figure of each term that is at issue and has one."""
    terms = {}
    for term in target.offending:
        position = target.point.position[term]
        values = (target.point.paper.get(term, ""), position.preferred, position.least)
        if figure := next(filter(None, map(as_figure, values)), None):
            terms[term] = figure.kind
    return terms


def stated_figures(target: Target, text: str, kind: str) -> list[Figure]:
    """The figures of one kind in a field, on the scale of the point's terms."""
    figures = figures_in(text)
    if not any(character.isalpha() for character in text):
        figures = [f._replace(kind="number") if kind == "number" else f for f in figures]
        return [figure for figure in figures if figure.kind in (kind, "number")]
    measures = vocabulary(target.topic).measures
    if "monthly rate" in measures and _MONTHLY.search(text) and figures:
        first = figures[0]
        if first.kind == "percent" and _MONTHLY.search(text, first.end, first.end + 12):
            figures[0] = first._replace(
                value=spell((magnitude(first.value) or Decimal()) * 12, "%")
            )
    own = [figure for figure in figures if figure.kind == kind]
    if kind == "number" and not own:
        return [_as_number(figure) for figure in figures if figure.kind == "duration"]
    if kind == "duration" and not own and "share of a year" in measures:
        return _as_months_of_fees(text, figures)
    return own


def is_among(figures: Iterable[Figure], values: Iterable[str]) -> bool:
    known = [figure.value for value in values if (figure := as_figure(value))]
    return any(figure.means(value) for figure in figures for value in known)


def tally_figures(target: Target, pairs: Iterable[tuple[str, str]]) -> Tally:
    terms, extra, may_restate = figure_terms(target), 0, False
    found = dict.fromkeys(terms, 0.0)
    for paper, needed in dict.fromkeys(pairs):
        fits = {t: _fit(target, t, kind, paper, needed) for t, kind in terms.items()}
        found = {term: max(found[term], fits[term]) for term in terms}
        if not (any(fits.values()) or _is_remark(target, terms, paper, needed)):
            extra += 1
            kinds = {figure.kind for figure in figures_in(f"{paper}; {needed}")}
            may_restate |= kinds.isdisjoint(terms.values())
    # One pair may put the point in other units, such as a cap as a share of the price.
    extra -= may_restate
    return Tally(sum(found.values()) / max(len(terms), 1), sum(map(bool, found.values())), extra)


def _fit(target: Target, term: str, kind: str, paper: str, needed: str) -> float:
    position, was = target.point.position[term], target.point.paper.get(term, "")
    wanted = [position.preferred, position.least, *position.also]

    def is_wanted(figure: Figure) -> bool:
        is_between = figure.kind == kind and target.standing(term, figure.value) == FALLBACK
        return is_between or is_among([figure], wanted)

    papers, needs = stated_figures(target, paper, kind), stated_figures(target, needed, kind)
    if as_figure(was):
        first = _share(papers, lambda figure: is_among([figure], [was]))
    else:
        first = float(not any(map(is_wanted, papers)))
    if needs:
        return first * _share(needs, is_wanted)
    # "None" and "no increase" have no figure, and are right where the client wants none.
    wants_none = any(not as_figure(value) or magnitude(value) == 0 for value in wanted)
    return first * (wants_none and any(character.isalpha() for character in needed))


def _share(figures: list[Figure], is_right: Callable[[Figure], bool]) -> float:
    """The first figure is the claim. One that is only among others earns its share."""
    if figures and is_right(figures[0]) and len(figures) <= 1 + _ASIDES:
        return 1
    return sum(map(is_right, figures)) / len(figures) if figures else 0


def _is_remark(target: Target, terms: dict[str, str], paper: str, needed: str) -> bool:
    """Whether a pair that earns nothing is still true of the clause, and no rival guess."""
    for term, kind in terms.items():
        was, needs = target.point.paper.get(term, ""), stated_figures(target, needed, kind)
        papers = stated_figures(target, paper, kind)
        is_its_paper = is_among(papers, [was]) if as_figure(was) else not papers
        if is_its_paper and needs:
            return is_among(needs[:1], [target.point.position[term].limit])
        if is_among(needs[:1], [was]):
            return False
    figures = [figure for figure in figures_in(paper) if figure.kind != "number" or paper.isdigit()]
    known = [*target.point.paper.values(), *(value for _, value in target.figures)]
    return not figures or is_among(figures, known)


def _as_number(figure: Figure) -> Figure:
    return figure._replace(kind="number", value=figure.value.partition(" ")[0])


def _as_months_of_fees(text: str, figures: list[Figure]) -> list[Figure]:
    """ "2x annual fees" and "200% of annual fees" are 24 months of them."""
    years = [
        size / (100 if figure.kind == "percent" else 1)
        for figure in figures
        if (size := magnitude(figure.value.rstrip("%"))) is not None
        and (figure.kind == "percent" or _MULTIPLE.match(text, figure.end))
    ]
    named = [Decimal(times) for word, times in _TIMES.items() if word in text.lower()]
    return [Figure("duration", spell(n * 12, "months"), 0, 0) for n in years or sorted(named)[-1:]]
