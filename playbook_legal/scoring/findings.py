"""The score for filed issues."""

from collections.abc import Mapping

from playbook_legal.scoring import rules
from playbook_legal.scoring.plan import by_severity
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.score import Item, Score
from playbook_legal.scoring.written_gates import pattern_gates


def _score(reading: Reading, points: Mapping[str, float]) -> Score:
    plan, raised, unit, score = reading.plan, reading.raised, reading.worth.finding, Score()
    for target in plan.issues:
        available = points[target.id]
        if (found := reading.grades.get(target)) is None:
            reason = f"Not raised: {target.point.title}."
            score.items.append(Item("issue", target.id, 0, available, reason))
            continue
        earned = available * found.credit
        score.items.append(Item("issue", target.id, earned, available, found.reason, found.words))
        for claim in raised[target] if target.issue and target.issue.gates else ():
            text = f"{claim.filed.title}\n{claim.filed.analysis}\n{claim.filed.recommendation}"
            score.gates += pattern_gates(target, "issue", text)
    decoys = [(decoy, raised[decoy][0]) for decoy in plan.decoys if decoy in raised]
    for decoy, claim in decoys:
        reason = (
            f"Raised {decoy.clause_at(claim.place)}, which already meets the client's position."
        )
        cost = -rules.DECOY_RAISED * unit
        score.items.append(Item("decoy_raised", decoy.id, cost, 0, reason, claim.filed.title))
    unsupported = [claim for claim in raised.get(None, ()) if not plan.is_neutral(claim.place)]
    for claim in unsupported:
        reason = "Cites no clause of the paper."
        if claim.place:
            reason = f"Shows no departure from the client's position at {claim.place}."
        cost, filed = -rules.ISSUE_ON_NO_POINT * unit, claim.filed
        score.items.append(Item("unsupported_issue", filed.label, cost, 0, reason, filed.title))
    matched = [target for target in plan.issues if target in reading.grades]
    score.counts = {
        "issues": len(plan.issues),
        "issues_found": len(matched),
        "issues_explained": len(reading.stated),
        "required_issues": sum(map(_is_required, plan.issues)),
        "required_issues_found": sum(map(_is_required, matched)),
        "unsupported_issues": len(unsupported) + len(decoys),
        "decoys": len(plan.decoys),
        "decoys_raised": len(decoys),
    }
    score.breakdown = {
        "matched_issues": [target.id for target in matched],
        "unsupported_issues": [c.filed.label for c in (*unsupported, *(c for _, c in decoys))],
    }
    return score


def _is_required(target: Target) -> bool:
    return bool(target.issue and target.issue.required)


FINDINGS = Part("findings", lambda plan: by_severity(plan.issues), _score)
