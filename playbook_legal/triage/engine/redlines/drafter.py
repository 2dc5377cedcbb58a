"""Drafting one contract's redlines. Where one cannot be shown to be sound, a comment stands."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from playbook_legal.text.parties import OPPOSITE, ROLE_OF_LABEL
from playbook_legal.text.quantities import Quantity, find_quantities
from playbook_legal.triage.engine.findings import Metadata, Rewording, RuleFinding, Sides
from playbook_legal.triage.engine.matching import Hit, Reading
from playbook_legal.triage.engine.passages import FoldedSentence, words_of
from playbook_legal.triage.engine.redlines.conditions import (
    UNSURE,
    Readings,
    check_conditions,
    check_prevails,
    rests_on_role,
)
from playbook_legal.triage.engine.redlines.figures import as_value, check_not_restated, swapped
from playbook_legal.triage.engine.redlines.fitting import (
    Span,
    as_sentence,
    replacing,
    with_proviso,
    with_sentence,
)
from playbook_legal.triage.engine.redlines.read_back import read_back, reworded
from playbook_legal.triage.engine.redlines.recipes import Recipe, Viewpoint, Withheld
from playbook_legal.triage.engine.redlines.voice import Voice, label_beside
from playbook_legal.triage.engine.sides import are_roles_stated, clients
from playbook_legal.triage.engine.statements import Cast

_NEIGHBOURS = 3  # sentences on each side
_SAME_CLAUSE = 2500  # characters
_INFLECTED = ("i", "we")  # they would need "me" and "us"
_NEW_CLAUSE = re.compile(r"\n\s*(?:\d+\.[\d.]*|(?i:section|article)\s+\d)")


class Site(NamedTuple):
    """Where in its sentence a finding lies."""

    matched: Span
    target: Span | None = None
    """The words or figure to replace."""
    hit: Hit | None = None
    """For a rule: how its pattern matched."""
    clause: Span | None = None
    """For a playbook's term: the wording that it was read from."""


class Drafter:
    def __init__(
        self, text: str, sentences: Sequence[FoldedSentence], metadata: Metadata, sides: Sides
    ) -> None:
        self._text, self._sides = text, sides
        self._starts = [sentence.start for sentence in sentences]
        self._has_others = len(metadata.parties) > 2
        self._introduced = {name for each in metadata.parties for name in (each.name, each.label)}
        self._voice, cast = Voice(text), Cast(sides.parties)
        self._readings = Readings([Reading(sentence, cast, ()) for sentence in sentences])

    def redlined(self, finding: RuleFinding, recipe: Recipe, site: Site) -> RuleFinding:
        """With no side given, the redline is for the one party that the point harms."""
        drafts, harmed, why = [], [], UNSURE
        # A playbook's term is compared by role, and so needs no party to be known.
        for view in self._views(recipe.roles) or ([] if site.hit else [Viewpoint(0, None, None)]):
            try:
                self._check_harmed(finding, recipe, site, view)
                harmed.append(view)
                drafts.append(tuple(self._draft(finding, recipe, site, view)))
            except Withheld as refusal:
                why = str(refusal) if why == UNSURE else why
        if len(set(drafts)) != 1:
            offer = self._offer(finding, recipe, site, harmed[0]) if len(harmed) == 1 else None
            return replace(finding, withheld=why, proposal=offer)
        return replace(finding, redline=drafts[0][0], echoes=drafts[0][1:])

    def proposal(self, wording: str, roles: Sequence[str]) -> str:
        """A clause to offer in a comment. A party that is not known goes by its role."""
        views = self._views(roles)
        _, ours, theirs = views[0] if len(views) == 1 else (0, None, None)
        role = self._sides.role or roles[0]
        names = {
            "us": ours.label if ours else f"the {role if role in OPPOSITE else 'client'}",
            "them": theirs.label if theirs else f"the {OPPOSITE.get(role, 'other party')}",
        }
        try:
            return self._voice.fill(wording, names.__getitem__)
        except Withheld:
            return wording

    def _views(self, roles: Sequence[str]) -> list[Viewpoint]:
        pair = (*self._sides.parties, None, None)
        places = sorted(clients(self._sides, roles))
        return [Viewpoint(at, pair[at], pair[1 - at]) for at in places]

    def _check_harmed(
        self, finding: RuleFinding, recipe: Recipe, site: Site, view: Viewpoint
    ) -> None:
        if not site.hit:
            return
        check_conditions(recipe, site.hit, view.place, self._near(finding), self._readings)
        # With no party known, no role has been guessed: it is the one that was asked for.
        is_unstated = view.ours and view.ours.role and not are_roles_stated(self._sides.parties)
        if self._sides.is_guess or (is_unstated and rests_on_role(recipe, site.hit)):
            raise Withheld("the contract does not say plainly which party has our role")

    def _offer(
        self, finding: RuleFinding, recipe: Recipe, site: Site, view: Viewpoint
    ) -> str | None:
        """Wording for the comment, which the reader is to fit to the contract."""
        wording, near = recipe.wording, [each.sentence for each in self._near(finding)]
        name_of = partial(self._name, view, finding.snippet, near)
        fill = partial(self._voice.fill, name_of=name_of, beside=finding.snippet)
        try:
            if wording.replace and site.target:
                struck = " ".join(self._text[slice(*site.target)].split())
                return f"“{fill(wording.replace, opens=False)}” in place of “{struck}”"
            if wording.sentence:
                return fill(wording.sentence)
            return f"…, {fill(wording.proviso, opens=False)}." if wording.proviso else None
        except Withheld:
            return None

    @cached_property
    def _figures(self) -> Sequence[Quantity]:
        return find_quantities(self._text)

    def _draft(
        self, finding: RuleFinding, recipe: Recipe, site: Site, view: Viewpoint
    ) -> list[Rewording]:
        near = self._near(finding)
        wording = recipe.wording
        is_figure = bool(wording.replace and site.target and as_value(wording.replace))
        if not (recipe.tracks_figures if is_figure else recipe.tracks_words):
            raise Withheld("the wording needs fitting to this contract")
        edits = self._edits(finding, recipe, site, view, [each.sentence for each in near])
        if is_figure:
            check_not_restated(self._text, edits, self._figures)
        elif site.hit and edits[0].start == edits[0].end:
            check_prevails(recipe, site.hit, view.place, near, self._readings)
            clause = " ".join(self._text[near[0].sentence.start : near[-1].sentence.end].split())
            self._voice.check_terms(f"{wording.sentence or ''} {wording.proviso or ''}", clause)
        first, (start, end) = edits[0], site.clause or (finding.start, finding.end)
        start, end = min(start, finding.start), max(end, finding.end, first.end)
        old = self._text[start:end]
        read_back(recipe, old, reworded(old, start, edits), view, replaces=first.start < first.end)
        return edits

    def _edits(
        self,
        finding: RuleFinding,
        recipe: Recipe,
        site: Site,
        view: Viewpoint,
        near: Sequence[FoldedSentence],
    ) -> list[Rewording]:
        text, wording, sentence = self._text, recipe.wording, (finding.start, finding.end)
        name_of = partial(self._name, view, finding.snippet, near)
        fill = partial(self._voice.fill, name_of=name_of, beside=" ".join(finding.snippet.split()))
        following = [(each.start, each.end) for each in near if each.start >= finding.end]
        if wording.replace and site.target and (value := as_value(wording.replace)):
            term = recipe.threshold.term if recipe.threshold else None
            change, clause = (finding.value, value), self._clause(sentence, near)
            return swapped(text, site.target, change, sentence, clause, term=term)
        if wording.replace and site.target:
            struck = words_of(text[slice(*site.target)])
            if any(struck in words for start, _, words in near if start >= finding.end):
                raise Withheld("the same words stand again in the clause")
            return [replacing(text, site.target, fill(wording.replace, opens=False))]
        if not (wording.proviso or wording.sentence):
            raise Withheld("there is no figure to change")
        proviso = fill(wording.proviso or "", opens=False)
        joined = with_proviso(text, sentence, site.matched, proviso, following) if proviso else None
        if joined and not wording.sentence:
            return [joined]
        added = fill(wording.sentence) if wording.sentence else as_sentence(proviso)
        return [
            with_sentence(text, sentence, site.matched, added, following),
            *filter(None, [joined]),
        ]

    def _near(self, finding: RuleFinding) -> Sequence[Reading]:
        first, last = (bisect_right(self._starts, at) for at in (finding.start, finding.end - 1))
        return self._readings.all[max(0, first - 1 - _NEIGHBOURS) : last + _NEIGHBOURS]

    def _clause(self, sentence: Span, near: Sequence[FoldedSentence]) -> Span:
        """The neighbours that come under the same number."""
        start, end = min(near[0].start, sentence[0]), max(near[-1].end, sentence[1])
        above = [found.end() for found in _NEW_CLAUSE.finditer(self._text, start, sentence[0])]
        below = _NEW_CLAUSE.search(self._text, sentence[1], end)
        return max([start, *above]), below.start() if below else end

    def _name(self, view: Viewpoint, beside: str, near: Sequence[FoldedSentence], slot: str) -> str:
        """A party that the clause does not name must be one of just two, and plainly a party."""
        party = view.ours if slot == "us" else view.theirs
        if party and party.label.lower() not in _INFLECTED and self._voice.is_a_name(party.label):
            is_near = any(words_of(name) in each.words for name in party.names for each in near)
            is_known = party.names[0].lower() in ROLE_OF_LABEL or self._introduced & {*party.names}
            if is_near or (is_known and not self._has_others):
                return label_beside(party.label, beside)
        raise Withheld("it is not clear what the contract calls each party here")


def without_clashes(findings: Sequence[RuleFinding]) -> list[RuleFinding]:
    """In order. A later one loses a redline that would change the same words, or repeat itself."""
    kept: list[RuleFinding] = []
    taken: list[Rewording] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, finding.rule_id)):
        taken = [edit for edit in taken if edit.end > finding.start - _SAME_CLAUSE]
        if any(_clash(new, old) for new in finding.rewordings for old in taken):
            why = "another redline in this clause covers the same words"
            finding = replace(finding, redline=None, echoes=(), withheld=why)
        taken += finding.rewordings
        kept.append(finding)
    return kept


def _clash(new: Rewording, old: Rewording) -> bool:
    if new.start == new.end and old.start == old.end:
        are_provisos = new.replacement.startswith(",") and old.replacement.startswith(",")
        is_repeat = new.replacement.lower() == old.replacement.lower()
        return is_repeat or (are_provisos and new.start == old.start)
    return new.start < old.end and old.start < new.end
