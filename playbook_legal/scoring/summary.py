"""The final summary: a true report of the open points, or of why the paper passes."""

import re
from collections.abc import Collection, Sequence

from playbook_legal.documents.citations import Citation
from playbook_legal.scoring.context import Context
from playbook_legal.scoring.findings import Claim
from playbook_legal.scoring.language import Sentence, idea
from playbook_legal.scoring.plan import Plan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.score import Item, Score
from playbook_legal.scoring.work import WorkProduct

_ALL_CLEAR = re.compile(
    r"\b(?:no (?:(?:open|outstanding|material|remaining|real) )?(?:issues|concerns|problems|points)"
    r"(?: (?:were |was |are )?(?:found|identified|remain|open|outstanding))?$"
    r"|nothing (?:remains|is) (?:open|outstanding)"
    r"|(?:ready|fine|safe|ok|okay|cleared) (?:to sign|for signature)(?: as (?:is|drafted))?$"
    r"|all (?:the )?(?:issues|points) (?:are|were|have been) (?:now )?(?:resolved|agreed|settled))"
)
_CONDITIONAL = frozenset(
    "not once if when until unless after before otherwise other subject with except beyond".split()
)
_AGREED = (
    "was agreed | is agreed | now agreed | been agreed | have agreed | has agreed | they agreed"
    " | they accepted | has accepted | was accepted | was settled | is settled | is resolved"
)
_HARMLESS = (
    "is acceptable | is fine | are acceptable | are fine | no issue | no concern | no change"
)
_PASSES = (
    "meet* | met | within | acceptable | accept* | consistent | compl* | conform* | satisf*"
    " | in line | match* | pass* | fine | align* | no change | no issue | no departure | permit*"
    " | allow* | inside | clear* | better than | tolerat*"
)
_FAILS = "unacceptable | violat* | falls short | depart* from | must be changed | must change"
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
        all_clear = next(filter(_says_all_clear, sentences), None)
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
        elif target.id not in settled and all(map(_says_closed, passage)):
            reason, words = "The summary reports an open point as closed.", passage[0].text
        else:
            reason, words, earns = "The summary reports this point.", passage[0].text, True
        available = plan.summary_points[target.id]
        score.items.append(Item("summary", target.id, available * earns, available, reason, words))
    return score


def _says_all_clear(sentence: Sentence) -> bool:
    words = sentence.words
    return _CONDITIONAL.isdisjoint(words) and _ALL_CLEAR.search(" ".join(words)) is not None


def _says_closed(sentence: Sentence) -> bool:
    if not {"but", "however", "although", "open", *_CONDITIONAL}.isdisjoint(sentence.words):
        return False
    return any(
        mention.last == mention.first + 1 and not mention.negated
        for wordings in (_AGREED, _HARMLESS)
        for mention in idea(wordings).mentions([sentence])
    )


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
    elif _says_fails(term) or not idea(_PASSES).is_affirmed(whole):
        reason = "The summary does not say that this clause passes."
    elif not idea(_STANDARD).is_in(whole):
        reason = "The summary does not measure this clause against the client's position."
    else:
        reason, earns = "Says what the clause provides, and that it meets the position.", True
    words = term.text if term else ""
    return Item("clearance", decoy.id, available * earns, available, reason, words)


def _says_fails(sentence: Sentence) -> bool:
    verdicts = idea("meet | acceptable | comply | satisfy | pass | conform").mentions([sentence])
    denied = any("not" in sentence.words[max(0, m.first - 2) : m.first] for m in verdicts)
    return denied or idea(_FAILS).is_affirmed([sentence])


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
