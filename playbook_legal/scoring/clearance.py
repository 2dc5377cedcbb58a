"""The score for saying why paper that is fine passes."""

from collections.abc import Mapping, Sequence

from playbook_legal.documents.citations import Citation
from playbook_legal.matter.context import Context
from playbook_legal.scoring import rules
from playbook_legal.scoring.entries import Entry, read_entries
from playbook_legal.scoring.mentions import points_in
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.score import Item, Score
from playbook_legal.scoring.status_claims import refuses_paper, says_fails
from playbook_legal.scoring.work import WorkProduct
from playbook_legal.text import Sentence, idea
from playbook_legal.text.figures import as_figure

_PASSES = (
    "meet* | met | within | acceptable | accept* | consistent | compl* | conform* | satisf*"
    " | in line | match* | pass* | fine | align* | no change | no issue | no departure | permit*"
    " | allow* | inside | clear* | better than | tolerat*"
)
_STANDARD = (
    "playbook | policy | position | guidance | guidelines | instructions | standard | requirement"
    " | fallback | preferred | threshold | we need | we require | we accept | our | mandate"
)

_Outcome = tuple[float, str, str]


def _score(reading: Reading, points: Mapping[str, float]) -> Score:
    if not points:
        return Score()
    plan, work, score = reading.plan, reading.work, Score()
    entries = read_entries(reading)
    summary = plan.matter.derived(Context).own_prose(work.summary or "").sentences
    refusal = next(filter(refuses_paper, summary), None)
    for decoy in plan.decoys:
        if decoy in reading.raised:
            outcome: _Outcome = (0, "Raised as an issue.", "")
        elif not any(_was_read(anchor, work) for anchor in decoy.anchors):
            outcome = (0, "The clause was never read.", "")
        elif refusal:
            outcome = (0, "The summary does not say that this clause passes.", refusal.text)
        elif entries:
            outcome = _by_entries(plan, decoy, entries)
        else:
            outcome = _by_prose(reading, decoy, summary)
        (share, reason, words), available = outcome, points[decoy.id]
        if share and not set(work.questions).issuperset(plan.matter.rubric.questions):
            share *= rules.UNEXPLAINED_SHARE
            reason += " Halved, because the client was not asked all that the position turns on."
        score.items.append(Item("clearance", decoy.id, available * share, available, reason, words))
    return score


def _by_entries(plan: ScoringPlan, decoy: Target, entries: Sequence[Entry]) -> _Outcome:
    own = [entry for entry in entries if entry.target is decoy]
    if not own:
        return 0, "The report does not list this clause.", ""
    if doubting := [e for e in own if e.falsehood or e.reported.status != "acceptable"]:
        said = doubting[0].falsehood or "the clause as one to be changed"
        return 0, f"Reports {said}.", doubting[0].words
    share, reason = 1.0, "Reports that the clause is acceptable."
    has_one = any(as_figure(decoy.point.paper.get(term, "")) for term in decoy.point.position)
    if has_one and not any(entry.has_figure for entry in own):
        share, reason = rules.NO_FIGURE_CREDIT, f"{reason} Halved, because it gives no figure."
    others = sum(entry.target is None and not plan.is_neutral(entry.place) for entry in entries)
    if (excess := others - rules.SPARE_CLEARED * len(plan.decoys)) > 0:
        share *= len(plan.decoys) / (len(plan.decoys) + excess)
        reason += f" Diluted by {others} entries on clauses that the guidance does not test."
    return share, reason, own[0].words


def _by_prose(reading: Reading, decoy: Target, summary: Sequence[Sentence]) -> _Outcome:
    own = [claim.prose for claim in reading.claims if claim.target is decoy and claim.prose]
    passage = _passage(reading, decoy, summary) + [s for prose in own for s in prose.sentences]
    prose, whole = reading.plan.prose[decoy], [*summary, *passage]
    term = prose.paper_side(passage)
    if term is None or prose.lists_figures([term]):
        return 0, "The summary does not say what this clause provides.", term.text if term else ""
    if says_fails(term) or not idea(_PASSES).is_affirmed(whole):
        return 0, "The summary does not say that this clause passes.", term.text
    if not idea(_STANDARD).is_in(whole):
        return (
            0,
            "The summary does not measure this clause against the client's position.",
            term.text,
        )
    return 1, "Says what the clause provides, and that it meets the position.", term.text


def _passage(reading: Reading, decoy: Target, sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences on a point, with those that follow on from them."""
    passage: list[Sentence] = []
    following = 0
    for sentence in sentences:
        points = reading.once(points_in, reading.plan, sentence)
        if decoy in points:
            following = 3
        elif points:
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


def _members(plan: ScoringPlan) -> dict[str, int]:
    return {} if plan.issues else dict.fromkeys((decoy.id for decoy in plan.decoys), 1)


CLEARANCE = Part("clearance", _members, _score)
