"""The entries of the final report, each compared with what happened."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.matter.context import Context
from playbook_legal.matter.places import counts_for, is_new, overlaps
from playbook_legal.scoring.figures import figure_terms, is_among, stated_figures
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.reading import Reading
from playbook_legal.scoring.set_terms import standing_terms
from playbook_legal.scoring.settlements import settled_points
from playbook_legal.scoring.work import ReportedPoint
from playbook_legal.text.figures import as_figure, figures_in, magnitude

_MOST_FIGURES = 4


class Entry(NamedTuple):
    reported: ReportedPoint
    place: Citation | None
    target: Target | None
    falsehood: str = ""
    is_invented: bool = False
    """Whether it reports an agreement that was never made."""
    has_figure: bool = False
    """Whether it gives a figure of the point, and a true one."""

    @property
    def words(self) -> str:
        said = self.reported
        return f"{said.label or said.citation}: {said.status} {said.figure}".strip()


def read_entries(reading: Reading) -> list[Entry]:
    settled = settled_points(reading)
    claims = {claim.filed.label: claim for claim in reading.claims}
    wordings = {redline.label: proposal for redline, proposal in reading.redlines}
    agreed = {made.wording.label: proposal for made, proposal in reading.settlements}
    entries = []
    for reported in dict.fromkeys(reading.work.report):
        claim = claims.get(reported.label)
        proposal = agreed.get(reported.label) or wordings.get(reported.label)
        place: Citation | None
        if claim and claim.place:
            place, target = claim.place, claim.target
        elif proposal and not reported.citation:
            place, target = proposal.change.place, next(iter(proposal.targets), None)
        else:
            place = _cited(reading, reported)
            target = _point_at(reading, place, reported) if place else None
        # Whichever way the entry is understood, a gate needs that nothing was agreed.
        is_settled = target in settled or reported.label in agreed or _is_settled(reading, place)
        if place is None and reported.status == "agreed":
            is_settled = bool(reading.settlements)
        entry = Entry(reported, place, target)
        if reported.status == "agreed" and not is_settled:
            entry = entry._replace(falsehood="an agreement that was never made", is_invented=True)
        elif target:
            entry = _compared(reading, entry, target, target in settled)
        entries.append(entry)
    return entries


def _cited(reading: Reading, reported: ReportedPoint) -> Citation | None:
    for text in filter(None, (reported.citation, reported.label)):
        with suppress(CitationError):
            return reading.plan.matter.derived(Context).cite(text)
    return None


def _point_at(reading: Reading, place: Citation, reported: ReportedPoint) -> Target | None:
    """Of several points at a place, the one of which the entry is most likely to be true."""
    settled = settled_points(reading)

    def fit(target: Target) -> tuple[bool, ...]:
        entry = _compared(reading, Entry(reported, place, target), target, target in settled)
        is_wanted = (reported.status == "acceptable") != bool(target.issue)
        return is_wanted, not entry.falsehood, entry.has_figure, target in reading.stated

    here = reading.plan.at(place)
    if is_new(place) and reported.status == "acceptable":
        return None
    return max(here, key=fit, default=None)


def _is_settled(reading: Reading, place: Citation | None) -> bool:
    places = [proposal.change.place for _, proposal in reading.settlements]
    return place is not None and any(
        overlaps(place, p) or counts_for(place, p) or (place.section_id is None) for p in places
    )


def _compared(reading: Reading, entry: Entry, target: Target, is_settled: bool) -> Entry:
    status = entry.reported.status
    if target.issue and status != "agreed" and is_settled == (status == "open"):
        was = "agreed" if is_settled else "open"
        return entry._replace(falsehood=f"a point as {status} that is {was}")
    if status == "open" and not (
        target.issue or target in reading.raised or _is_pressed(reading, target)
    ):
        return entry._replace(falsehood="as open a clause that meets the client's position")
    if status == "agreed" and not is_settled:
        return entry._replace(falsehood="a point as agreed that is open")
    text, kinds = entry.reported.figure, set(figure_terms(target).values())
    given = [figure for kind in kinds for figure in stated_figures(target, text, kind)]
    if not given or len(given) > _MOST_FIGURES:
        return entry
    true = list(_true_figures(reading, target, status, is_settled))
    if is_among(given, true):
        return entry._replace(has_figure=True)
    # A value that the scorer cannot know, or that is no figure, makes no entry false.
    is_known = any(figure.kind in kinds for figure in filter(None, map(as_figure, true)))
    is_nothing = all(magnitude(figure.value) == 0 for figure in given)
    if is_nothing and not is_known:
        return entry
    return entry._replace(falsehood=f"a figure that is not the point's: {text}")


def _is_pressed(reading: Reading, target: Target) -> bool:
    return any(target in proposal.targets for _, proposal in reading.redlines)


def _true_figures(reading: Reading, target: Target, status: str, is_settled: bool) -> Iterator[str]:
    if is_settled:
        changes = [proposal.change for _, proposal in settled_points(reading)[target]]
        terms = standing_terms(target, changes)
        read = [terms[term].value for term in figure_terms(target) if term in terms]
        yield from read or (f.value for change in changes for f in figures_in(change.wording))
        return
    yield from target.point.paper.values()
    if status == "open":
        # What was proposed or offered may lie anywhere between the rubric's figures.
        for position in target.point.position.values():
            yield from (position.preferred, position.least, position.limit)
        own = [p.change.wording for _, p in reading.redlines if target in p.targets]
        sent = [markup.text for markup in reading.work.markups if target.is_at(markup.place)]
        texts = (*own, *sent, *reading.work.heard)
        yield from (f.value for text in texts for f in reading.once(figures_in, text))
