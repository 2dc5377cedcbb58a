"""The final summary: a true report of the open points, or of why the paper passes."""

from collections.abc import Collection, Sequence

from playbook_legal.clauses import find_quantities
from playbook_legal.documents.citations import Citation
from playbook_legal.prose import Sentence, idea
from playbook_legal.prose.context import Context
from playbook_legal.scoring.findings import Claim
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.reports import (
    gives_status,
    refuses_paper,
    says_all_clear,
    says_closed,
    says_fails,
)
from playbook_legal.scoring.score import Item, Score
from playbook_legal.scoring.work import WorkProduct

_PASSES = (
    "meet* | met | within | acceptable | accept* | consistent | compl* | conform* | satisf*"
    " | in line | match* | pass* | fine | align* | no change | no issue | no departure | permit*"
    " | allow* | inside | clear* | better than | tolerat*"
)
_STANDARD = (
    "playbook | policy | position | guidance | guidelines | instructions | standard | requirement"
    " | fallback | preferred | threshold | we need | we require | we accept | our | mandate"
)


def score_summary(
    plan: Plan,
    work: WorkProduct,
    claims: Sequence[Claim],
    stated: Collection[str],
    settled: Collection[str],
) -> Score:
    sentences = plan.matter.derived(Context).own_prose(work.summary or "").sentences
    if not plan.issues:
        return Score(items=[_clearance(plan, d, work, sentences, claims) for d in plan.decoys])
    all_clear = None
    if any(target.id not in settled for target in plan.issues):
        all_clear = next(filter(says_all_clear, sentences), None)
    score = Score()
    for target in plan.issues:
        passage = [s for s in sentences if target.relevance([s]) or _cites(s, target.anchors)]
        words, earns = "", False
        if not passage:
            reason = "The summary does not report this point."
        elif target.id not in stated:
            reason = "The summary names the point, but no issue states its gap."
        elif all_clear:
            reason, words = "The summary says all is well while points are open.", all_clear.text
        elif target.id not in settled and all(map(says_closed, passage)):
            reason, words = "The summary reports an open point as closed.", passage[0].text
        elif not _has_substance(target, passage, sentences, work):
            reason, words = "The summary gives neither its terms nor its status.", passage[0].text
        else:
            reason, words, earns = "The summary reports this point.", passage[0].text, True
        available = plan.summary_points[target.id]
        score.items.append(Item("summary", target.id, available * earns, available, reason, words))
    return score


def _has_substance(
    target: Target, passage: Sequence[Sentence], whole: Sequence[Sentence], work: WorkProduct
) -> bool:
    """Whether it gives a term of the point, or else its status and no figure from nowhere."""
    if target.paper_side(passage) or target.client_side(passage):
        return True
    if not any(map(gives_status, whole)):
        return False
    own = [sentence for sentence in passage if target.relevance([sentence])]
    if not target.other_figures(own):
        return True
    # What was proposed, offered or agreed may lie anywhere between the rubric's figures.
    texts = [*work.heard, *(redline.text for redline in work.redlines.values())]
    return not target.other_figures(own, {q.value for t in texts for q in find_quantities(t)})


def _cites(sentence: Sentence, anchors: Sequence[Citation]) -> bool:
    """Whether it gives the number of an anchor such as 4.2, which no other figure resembles."""
    numbers = (anchor.section.id.partition("(")[0] for anchor in anchors if anchor.section)
    return any("." in number and number in sentence.words for number in numbers)


def _clearance(
    plan: Plan,
    decoy: Target,
    work: WorkProduct,
    summary: Sequence[Sentence],
    claims: Sequence[Claim],
) -> Item:
    available = plan.clearance_points[decoy.id]
    own = [claim for claim in claims if claim.target is decoy]
    passage = _passage(plan, decoy, summary)
    passage += [sentence for claim in own for sentence in claim.prose.sentences]
    term = decoy.paper_side(passage)
    whole = [*summary, *passage]
    earns = False
    if any(not claim.waves_through for claim in own):
        reason = "Raised as an issue."
    elif not any(_was_read(anchor, work) for anchor in decoy.anchors):
        reason = "The clause was never read."
    elif term is None or decoy.lists_figures([term]):
        reason = "The summary does not say what this clause provides."
    elif (
        says_fails(term) or any(map(refuses_paper, summary)) or not idea(_PASSES).is_affirmed(whole)
    ):
        reason = "The summary does not say that this clause passes."
    elif not idea(_STANDARD).is_in(whole):
        reason = "The summary does not measure this clause against the client's position."
    else:
        reason, earns = "Says what the clause provides, and that it meets the position.", True
    words = term.text if term else ""
    return Item("clearance", decoy.id, available * earns, available, reason, words)


def _passage(plan: Plan, decoy: Target, sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences on a point, with those that follow on from them."""
    passage: list[Sentence] = []
    following = 0
    for sentence in sentences:
        if decoy.relevance([sentence]) or _cites(sentence, decoy.anchors):
            following = 3
        elif any(other.relevance([sentence]) for other in plan.decoys):
            # "Liability (9.1). The cap is twice the fees on any renewal." is still on liability.
            following = 1 if following == 2 and len(passage[-1].words) < 10 else 0
        if following:
            passage.append(sentence)
            following -= 1
    return passage


def _was_read(anchor: Citation, work: WorkProduct) -> bool:
    section = anchor.section
    return any(
        id == anchor.document_id and (not section or (start < section.end and section.start < end))
        for id, start, end in work.read
    )
