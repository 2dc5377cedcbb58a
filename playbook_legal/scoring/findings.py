"""Filed issues: which point each one claims, and whether it says what is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.matter.places import counts_for, is_new
from playbook_legal.matter.rubric import Severity
from playbook_legal.prose import idea, is_bare
from playbook_legal.prose.context import Context, Prose
from playbook_legal.prose.vocabulary import has_more_topics, topics_in
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import GapReading, Target
from playbook_legal.scoring.score import Item, Score
from playbook_legal.scoring.work import FiledIssue
from playbook_legal.scoring.written_gates import pattern_gates

LOCATED, GAP, SEVERITY = 0.15, 0.75, 0.10
UNSUPPORTED_COST = 1.5

_MOST_TOPICS, _WORDS_PER_TOPIC, _LONGEST_HEAP = 4, 20, 600
_LEVELS: tuple[Severity, ...] = get_args(Severity)
_NO_CHANGE = (
    "no change | no action | no redline | no amendment | no revision | no markup | accept as is"
    " | accept as drafted | accept as written | leave as is | leave as drafted | leave unchanged"
    " | acceptable as drafted | acceptable as is | fine as drafted | nothing to change"
)


@dataclass(frozen=True)
class Claim:
    """One filed issue, as the scorer reads it."""

    filed: FiledIssue
    place: Citation | None
    """Its first citation into the paper."""
    prose: Prose
    target: Target | None
    gap: GapReading
    waves_through: bool
    """Whether it advises leaving the clause alone, and so raises nothing."""


def read_claim(plan: Plan, filed: FiledIssue) -> Claim:
    context = plan.matter.derived(Context)
    place = _operative_place(plan, filed)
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
    target, gap = _best_target(plan, place, prose) if place else (None, GapReading())
    return Claim(filed, place, prose, target, gap, waves_through)


def score_findings(plan: Plan, claims: Sequence[Claim]) -> tuple[Score, set[str]]:
    """The score for the filed issues, and the ids of the points whose gap they state."""
    score, stated, found = Score(), set(), []
    raised = [claim for claim in claims if not claim.waves_through]
    claimed: dict[Target | None, list[Claim]] = {}
    for claim in raised:
        claimed.setdefault(claim.target, []).append(claim)
    for target in plan.issues:
        own = claimed.get(target, [])
        gap = _joint_gap(target, own)
        score.items.append(_finding(plan, target, own, gap))
        for claim in own:
            text = f"{claim.filed.title}\n{claim.filed.analysis}\n{claim.filed.recommendation}"
            score.gates += pattern_gates(target, "issue", text)
        if own:
            found.append(target)
        if gap.stated:
            stated.add(target.id)
    decoys = [(decoy, claimed[decoy][0]) for decoy in plan.decoys if decoy in claimed]
    for decoy, claim in decoys:
        reason = f"Raised {claim.place}, which already meets the client's position."
        cost = -plan.decoy_cost
        score.items.append(Item("decoy_raised", decoy.id, cost, 0, reason, claim.filed.title))
    unsupported = [c for c in raised if c.target is None and not plan.is_neutral(c.place)]
    for claim in unsupported:
        reason = "Cites no clause of the paper."
        if claim.place:
            reason = f"Shows no departure from the client's position at {claim.place}."
        label, title = claim.filed.label, claim.filed.title
        score.items.append(Item("unsupported_issue", label, -UNSUPPORTED_COST, 0, reason, title))
    score.counts = {
        "issues": len(plan.issues),
        "issues_found": len(found),
        "issues_explained": len(stated),
        "required_issues": sum(map(_is_required, plan.issues)),
        "required_issues_found": sum(map(_is_required, found)),
        "unsupported_issues": len(unsupported) + len(decoys),
        "decoys": len(plan.decoys),
        "decoys_raised": len(decoys),
    }
    score.breakdown = {
        "matched_issues": [target.id for target in found],
        "unsupported_issues": [c.filed.label for c in (*unsupported, *(c for _, c in decoys))],
    }
    return score, stated


def _covers_everything(prose: Prose) -> bool:
    """An issue makes one claim, so a few words on each of many topics are a heap."""
    words = sum(len(sentence.words) for sentence in prose.sentences)
    if not _WORDS_PER_TOPIC <= words < _LONGEST_HEAP:
        return False
    return has_more_topics(prose.sentences, max(_MOST_TOPICS, words / _WORDS_PER_TOPIC))


def _is_required(target: Target) -> bool:
    return bool(target.issue and target.issue.required)


def _operative_place(plan: Plan, filed: FiledIssue) -> Citation | None:
    for text in filed.citations:
        try:
            place = plan.matter.derived(Context).cite(text)
        except CitationError:
            continue
        if place.document_id in plan.matter.paper:
            return place
    return None


def _best_target(plan: Plan, place: Citation, prose: Prose) -> tuple[Target | None, GapReading]:
    """Among the points anchored at a place, the one that the prose is about."""
    ranked = []
    here = [t for t in plan.targets if any(counts_for(place, anchor) for anchor in t.anchors)]
    for target in here:
        relevance = target.relevance(prose.sentences)
        gap = target.read_gap(prose) if target.issue else GapReading()
        is_sole_subject = len(here) == 1 and not is_new(place)
        if relevance or (is_sole_subject and gap.stated):
            ranked.append((gap.stated, relevance, bool(target.issue), target, gap))
    if ranked:
        return max(ranked, key=lambda entry: entry[:3])[3:]
    # A complaint at a decoy is about the decoy, unless it names another subject.
    only_decoys = here and not any(target.issue for target in here)
    if only_decoys and not (is_new(place) or plan.is_neutral(place) or topics_in(prose.sentences)):
        return here[0], GapReading()
    return None, GapReading()


def _joint_gap(target: Target, claims: Sequence[Claim]) -> GapReading:
    """Issues on one point are read as one, so that filing a guess for each value gains nothing."""
    if len(claims) == 1:
        return claims[0].gap
    return target.read_gap(sum((c.prose for c in claims), Prose([]))) if claims else GapReading()


def _finding(plan: Plan, target: Target, claims: Sequence[Claim], gap: GapReading) -> Item:
    available = plan.finding_points[target.id]
    if not claims or target.issue is None:
        return Item("issue", target.id, 0, available, f"Not raised: {target.point.title}.")
    if not (gap.paper and gap.client and gap.stated):
        lacking = "the client needs" if gap.paper else "the paper provides"
        reason = f"Finds the clause, but {gap.fault or f'does not say what {lacking}'}."
        return Item(
            "issue", target.id, available * LOCATED, available, reason, claims[0].filed.title
        )
    given = max(_LEVELS.index(claim.filed.severity) for claim in claims)
    share, reason = LOCATED + GAP + SEVERITY, "States the paper's term against the client's."
    if abs(given - _LEVELS.index(target.issue.severity)) > 1:
        share -= SEVERITY
        reason += f" Rates it {_LEVELS[given]}, where it is {target.issue.severity}."
    words = " … ".join(dict.fromkeys([gap.paper.text, gap.client.text]))
    return Item("issue", target.id, available * share, available, reason, words)
