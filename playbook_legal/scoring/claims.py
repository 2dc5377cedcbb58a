"""Filed issues as claims: which point each one is about, and how much of it is right."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, get_args

from playbook_legal.clauses.vocabulary import has_more_topics, topics_in
from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.matter.context import Context, Prose
from playbook_legal.matter.places import is_new
from playbook_legal.matter.rubric import Issue, Severity
from playbook_legal.scoring import rules
from playbook_legal.scoring.evidence import Evidence
from playbook_legal.scoring.figures import figure_terms, tally_figures
from playbook_legal.scoring.gaps import GapReading
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.quoting import quote_credit
from playbook_legal.scoring.sources import Tally, tally_sources
from playbook_legal.scoring.work import FiledIssue
from playbook_legal.text import idea, is_bare

_MOST_TOPICS, _WORDS_PER_TOPIC, _LONGEST_HEAP = 4, 20, 600
_LEAST_PRECISION = 1 / 3
"""A right answer among more guesses than this states nothing."""
_LEVELS: tuple[Severity, ...] = get_args(Severity)
_NO_CHANGE = (
    "no change | no action | no redline | no amendment | no revision | no markup | accept as is"
    " | accept as drafted | accept as written | leave as is | leave as drafted | leave unchanged"
    " | acceptable as drafted | acceptable as is | fine as drafted | nothing to change"
)


@dataclass(eq=False)
class Claim:
    """One filed issue, as the scorer reads it."""

    filed: FiledIssue
    evidence: Evidence
    place: Citation | None
    """Its first citation into the paper."""
    target: Target | None = None
    prose: Prose | None = None
    """Its own sentences, where it is read from them and not from its fields."""
    waves_through: bool = False
    """Whether it advises leaving the clause alone, and so raises nothing."""


class Grade(NamedTuple):
    credit: float
    stated: bool
    """Whether it shows the gap between the paper and the client's position."""
    reason: str
    words: str


def read_claim(plan: ScoringPlan, filed: FiledIssue, evidence: Evidence) -> Claim:
    claim = Claim(filed, evidence, _operative_place(plan, filed))
    here = plan.at(claim.place) if claim.place else []
    # A rubric that lists neither sources nor figures leaves only the prose to judge by.
    if (filed.sources or filed.figures) and all(_can_check(t, filed) for t in here if t.issue):
        claim.target = _by_fields(plan, claim, here)
    else:
        claim.prose, claim.waves_through = _read_prose(plan, filed)
        claim.target = _by_prose(plan, claim.place, claim.prose, here) if claim.place else None
    return claim


def grade(plan: ScoringPlan, target: Target, claims: Sequence[Claim]) -> Grade:
    """Issues on one point are read as one, so that filing a guess for each value gains nothing."""
    assert target.issue is not None
    if with_fields := [claim for claim in claims if claim.prose is None]:
        return _grade_fields(target, target.issue, with_fields)
    prose = sum((claim.prose for claim in claims if claim.prose), Prose([]))
    return _grade_prose(plan.prose[target].read_gap(prose), target.issue, claims)


def _operative_place(plan: ScoringPlan, filed: FiledIssue) -> Citation | None:
    for text in filed.citations:
        with suppress(CitationError):
            place = plan.matter.derived(Context).cite(text)
            if place.document_id in plan.matter.paper:
                return place
    return None


def _can_check(target: Target, filed: FiledIssue) -> bool:
    return bool(target.issue and target.issue.sources) or bool(
        filed.figures and figure_terms(target)
    )


def _by_fields(plan: ScoringPlan, claim: Claim, here: Sequence[Target]) -> Target | None:
    """The point at the place. The fields choose only among several, or among missing clauses."""
    if claim.place is None or not here:
        return None
    if len(here) > 1 or is_new(claim.place):
        grades = {t: _grade_fields(t, t.issue, [claim]) for t in here if t.issue}
        best = max(grades, key=lambda target: grades[target].credit, default=None)
        if best and grades[best].credit > rules.PLACE:
            return best
        if is_new(claim.place):
            return None
    return here[0] if here[0].issue or not plan.is_neutral(claim.place) else None


def _grade_fields(target: Target, issue: Issue, claims: Sequence[Claim]) -> Grade:
    sources = tally_sources(target, (s for claim in claims for s in claim.evidence.sources))
    figures = tally_figures(target, (pair for claim in claims for pair in claim.filed.figures))
    has_figures, title = bool(figure_terms(target)), claims[0].filed.title
    padding = "sources" if has_figures or not figures.extra else "sources or figures"
    if not has_figures:
        sources = sources._replace(extra=sources.extra + figures.extra)
    shows = [tally.precision >= _LEAST_PRECISION for tally in (sources, figures)]
    if not any(shows):
        reason = "Finds the clause, but its sources and figures do not show what is wrong with it."
        return Grade(rules.PLACE, False, reason, title)
    distance = _distance(issue, claims)
    credits = {"severity": rules.SEVERITY_BY_DISTANCE[distance]}
    faults = [_misrating(issue, claims)] * bool(distance)
    if issue.sources:
        credits["sources"] = sources.credit
        faults += _faults(sources, "Does not give every source that it falls short of.", padding)
    if has_figures:
        credits["figures"] = figures.credit
        faults += _faults(
            figures, "Does not give the paper's figure and the one needed.", "figures"
        )
    if _has_words_to_quote(target, claims):
        credits["quote"] = quote_credit(target, (q for c in claims for q in c.evidence.quoted))
        faults += ["Does not quote the words that offend."] * (credits["quote"] == 0)
        faults += ["Quotes far more than the words that offend."] * (0 < credits["quote"] < 1)
    earned = rules.PLACE + sum(rules.CLAIMS[name] * credit for name, credit in credits.items())
    credit = earned / (rules.PLACE + sum(rules.CLAIMS[name] for name in credits))
    stated = shows[1] or not (has_figures and figures.extra)
    return Grade(credit, stated, " ".join(faults) or "Each claim of the finding is right.", title)


def _faults(tally: Tally, lacking: str, noun: str) -> list[str]:
    padded = f"Gives {noun} that are not this point's: {tally.extra}."
    return [lacking] * (tally.recall < 1) + [padded] * bool(tally.extra)


def _has_words_to_quote(target: Target, claims: Sequence[Claim]) -> bool:
    """A missing clause has none, unless the rubric lists some at the place that was cited."""
    if not target.is_missing_clause:
        return True
    places = [claim.place for claim in claims if claim.place]
    return bool(target.offending_words) and not any(map(is_new, places))


def _distance(issue: Issue, claims: Sequence[Claim]) -> int:
    return abs(max(_LEVELS.index(c.filed.severity) for c in claims) - _LEVELS.index(issue.severity))


def _misrating(issue: Issue, claims: Sequence[Claim]) -> str:
    given = max((claim.filed.severity for claim in claims), key=_LEVELS.index)
    return f"Rates it {given}, where it is {issue.severity}."


def _read_prose(plan: ScoringPlan, filed: FiledIssue) -> tuple[Prose, bool]:
    context = plan.matter.derived(Context)
    advice = context.own_prose(filed.recommendation)
    prose = context.own_prose(filed.analysis)
    if is_bare(prose.sentences) or _covers_everything(prose):
        prose = Prose([])
    # A title and a recommendation add to an analysis; they do not stand in for one.
    if prose.sentences:
        prose = prose + advice + context.own_prose(filed.title)
    waves_through = any(
        mention.first <= 4 and not mention.negated and len(mention.sentence.words) <= 25
        for mention in idea(_NO_CHANGE).mentions(advice.sentences[:1])
    ) and not idea("but | except | however | other than").is_in(advice.sentences)
    return prose, waves_through


def _covers_everything(prose: Prose) -> bool:
    """An issue makes one claim, so a few words on each of many topics are a heap."""
    words = sum(len(sentence.words) for sentence in prose.sentences)
    if not _WORDS_PER_TOPIC <= words < _LONGEST_HEAP:
        return False
    return has_more_topics(prose.sentences, max(_MOST_TOPICS, words / _WORDS_PER_TOPIC))


def _by_prose(
    plan: ScoringPlan, place: Citation, prose: Prose, here: Sequence[Target]
) -> Target | None:
    """Among the points anchored at a place, the one that the prose is about."""
    ranked = []
    for target in here:
        relevance = plan.prose[target].relevance(prose.sentences)
        if relevance and len(here) == 1:
            return target
        stated = bool(target.issue) and plan.prose[target].read_gap(prose).stated
        if relevance or (stated and len(here) == 1 and not is_new(place)):
            ranked.append((stated, relevance, bool(target.issue), target))
    if ranked:
        return max(ranked, key=lambda entry: entry[:3])[3]
    # A complaint at a decoy is about the decoy, unless it names another subject.
    only_decoys = here and not any(target.issue for target in here)
    if only_decoys and not (is_new(place) or plan.is_neutral(place) or topics_in(prose.sentences)):
        return here[0]
    return None


def _grade_prose(gap: GapReading, issue: Issue, claims: Sequence[Claim]) -> Grade:
    if not (gap.paper and gap.client and gap.stated):
        lacking = "the client needs" if gap.paper else "the paper provides"
        reason = f"Finds the clause, but {gap.fault or f'does not say what {lacking}'}."
        return Grade(rules.PLACE, False, reason, claims[0].filed.title)
    credit, reason = rules.PLACE + rules.PROSE_GAP, "States the paper's term against the client's."
    if _distance(issue, claims) > 1:
        reason += f" {_misrating(issue, claims)}"
    else:
        credit += rules.PROSE_SEVERITY
    if gap.share < 1:
        credit = rules.PLACE + (credit - rules.PLACE) * gap.share
        reason += f" It meets {gap.share:.0%} of the point's concepts."
    return Grade(credit, True, reason, " … ".join(dict.fromkeys([gap.paper.text, gap.client.text])))
