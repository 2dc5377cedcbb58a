"""Reconciling a converted matter with its reference, where the two scorers differ in kind.

Each change is noted, so that the author can see what did not carry over.
"""

from collections.abc import Sequence
from typing import Any

from playbook_legal.authoring.original.conversion import Conversion
from playbook_legal.changes.change import Change
from playbook_legal.clauses import sentences
from playbook_legal.episode import Episode
from playbook_legal.matter.context import Context
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.proposals import read_proposal
from playbook_legal.text import Sentence, all_sentences
from playbook_legal.text.concepts import concepts_in

LOWEST_CEILING = 0.90
_WORDS_OF_A_CONCESSION = 8
_BUDGETS = {
    "ask_client": "client_questions",
    "escalate": "escalations",
    "send_markup": "negotiation_rounds",
}


def widen_budgets(conversion: Conversion) -> None:
    budgets = conversion.spec["budgets"]
    for kind, budget in _BUDGETS.items():
        used = sum(action.get("type") == kind for action in conversion.actions)
        budgets[budget] = max(budgets[budget], used)


def drop_refused_actions(conversion: Conversion, played: Episode) -> None:
    for event in reversed(played.trace["events"]):
        if error := event["observation"]["last_result"].get("error"):
            del conversion.actions[event["step"] - 1]
            conversion.notes.append(f"reference action {event['step']} is left out: {error}")


def mark_offending_words(conversion: Conversion, played: Episode) -> None:
    """Each sentence that the reference quotes from an issue's own place."""
    for target in played.matter.derived(ScoringPlan).issues:
        labels = (label for label, id in conversion.labels.items() if id == target.id)
        filed = filter(None, map(played.work.issues.get, labels))
        quotes = (text for issue in filed for _, text in issue.quotes)
        _mark(conversion, target, [text[a:b] for text in quotes for a, b in sentences(text)])


def allow_its_wording(conversion: Conversion, played: Episode) -> None:
    """What the reference adds or drops, and where, is taken as what its author allows."""
    plan, work = played.matter.derived(ScoringPlan), played.work
    for redline in (*work.redlines.values(), *(made.wording for made in work.settlements)):
        change = Change(played.matter, redline)
        targets = [target for target in read_proposal(plan, change).targets if target.issue]
        if not targets and str(redline.place) not in conversion.neutral:
            conversion.neutral.append(str(redline.place))
        for target in targets:
            _mark(conversion, target, [d.words for d in change.difference.dropped if not d.adverse])
            concessions = conversion.issues[target.id]["concessions"]
            for rider in change.riders:
                opening = " ".join(rider.words.replace("|", " ").split()[:_WORDS_OF_A_CONCESSION])
                if opening not in concessions:
                    concessions.append(opening)
                    conversion.notes.append(f"{target.id}: a redline may concede {opening!r}")


def clear_the_paper(conversion: Conversion, played: Episode) -> None:
    result = played.episode_result()
    events = result["breakdown"]["reward_events"]
    if result["terminated"] and any(e["type"] == "clearance" and not e["points"] for e in events):
        place = conversion.decoys[0]["anchors"][0]
        read = {"type": "read_document", "document_id": place.partition(" §")[0]}
        *work, final = conversion.actions
        points = [{"citation": place, "status": "acceptable"}]
        conversion.actions = [*work, *[read] * (read not in work), final | {"points": points}]
        conversion.notes.append("the reference now reads the paper and reports it as acceptable")


def trim_concepts(conversion: Conversion, played: Episode) -> None:
    """A last resort, for a reference that lacks too many of its own rubric's concepts."""
    if played.episode_result()["normalized_score"] >= LOWEST_CEILING:
        return
    context = played.matter.derived(Context)
    for id, issue in conversion.issues.items():
        for filed in conversion.of_issue(id, "submit_issue")[-1:]:
            parts = (str(filed.get(key, "")) for key in ("analysis", "recommendation", "title"))
            for check in issue["gap"]["paper"]:
                _trim(conversion, id, check, context.own_prose(*parts).sentences)
        for redline in conversion.of_issue(id, "propose_redline")[-1:]:
            wording = all_sentences(str(redline.get("replacement_text", "")))
            for fix in issue["fixes"][:1]:
                _trim(conversion, id, fix["wording"], wording)
        fixes = issue["fixes"]
        issue["fixes"] = [f for f in fixes if conversion.asks_for_a_change(id, f["wording"])]


def complete_the_work(conversion: Conversion, played: Episode) -> None:
    """Add what our score asks of a reference and the original's did not."""
    breakdown = played.episode_result()["breakdown"]
    for id, issue in conversion.issues.items():
        settled = [s.wording for s in played.work.settlements if s.stance == id]
        if issue["settle"] and id not in breakdown["settled_issues"]:
            issue["settle"] = False
            conversion.notes.append(
                f"{id}: the reference does not settle it, so that earns nothing"
            )
        if settled and issue["fixes"] and not conversion.of_issue(id, "propose_redline"):
            wording = settled[0]
            place = {"document_id": wording.document_id, "section": wording.place.section_id}
            redline = {"type": "propose_redline", "issue_id": wording.label, **place}
            redline |= {"replacement_text": wording.text, "rationale": "As agreed."}
            conversion.actions.insert(-1, redline)
            conversion.notes.append(
                f"{id}: the reference now files its settled wording as a redline"
            )
    lost = [item for item in breakdown["reward_events"] if item["points"] < item["available"]]
    unreported = [item["criterion"] for item in lost if item["type"] == "summary"]
    if unreported and conversion.actions and conversion.actions[-1]["type"] == "submit_final":
        titles = (conversion.issues[id]["title"].lower() for id in unreported)
        conversion.actions[-1]["summary"] += "".join(
            f"\n\nI have raised the {t} point." for t in titles
        )
        conversion.notes.append(f"the reference's summary now names: {', '.join(unreported)}")


def _mark(conversion: Conversion, target: Target, passages: Sequence[str]) -> None:
    issue = conversion.issues[target.id]
    issue["offending"] = list(dict.fromkeys([*issue["offending"], *filter(target.find, passages)]))


def _trim(conversion: Conversion, id: str, check: dict[str, Any], own: Sequence[Sentence]) -> None:
    kept = concepts_in(check["concepts"], own)
    if kept and (dropped := [concept for concept in check["concepts"] if concept not in kept]):
        check["concepts"] = kept
        lacks = ", ".join(map(repr, dropped))
        conversion.notes.append(f"{id}: no longer requires {lacks}, which its reference lacks")
