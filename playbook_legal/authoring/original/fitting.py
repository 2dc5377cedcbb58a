"""Reconciling a converted matter with its reference, where the two scorers differ in kind.

Each change is noted, so that the author can see what did not carry over.
"""

from typing import Any

from playbook_legal.authoring.original.conversion import Conversion, has_all
from playbook_legal.episode import Episode
from playbook_legal.prose.context import Context

_BUDGETS = {
    "ask_client": "client_questions",
    "escalate": "escalations",
    "send_markup": "negotiation_rounds",
}


def widen_budgets(conversion: Conversion) -> None:
    budgets = conversion.spec["budgets"]
    for kind, budget in _BUDGETS.items():
        used = sum(action["type"] == kind for action in conversion.actions)
        budgets[budget] = max(budgets[budget], used)


def drop_refused_actions(conversion: Conversion, played: Episode) -> None:
    for event in reversed(played.trace["events"]):
        if error := event["observation"]["last_result"].get("error"):
            del conversion.actions[event["step"] - 1]
            conversion.notes.append(f"reference action {event['step']} is left out: {error}")


def trim_concepts(conversion: Conversion, played: Episode) -> None:
    """There each concept earned a share. Here a check passes whole, and the reference must."""
    context = played.matter.derived(Context)
    for id, issue in conversion.issues.items():
        for filed in conversion.of_issue(id, "submit_issue")[-1:]:
            parts = (str(filed.get(key, "")) for key in ("analysis", "recommendation", "title"))
            own = " ".join(sentence.text for sentence in context.own_prose(*parts).sentences)
            for check in issue["gap"]["paper"]:
                _trim(conversion, id, check, own)
        checks = [fix["wording"] for fix in issue["fixes"]]
        for redline in conversion.of_issue(id, "propose_redline")[-1:]:
            wording = str(redline.get("replacement_text", ""))
            if checks and not any(has_all(check["contains"], wording) for check in checks):
                _trim(conversion, id, checks[0], wording)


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
    if unreported and conversion.actions[-1]["type"] == "submit_final":
        titles = (conversion.issues[id]["title"].lower() for id in unreported)
        conversion.actions[-1]["summary"] += "".join(
            f"\n\nI have raised the {t} point." for t in titles
        )
        conversion.notes.append(f"the reference's summary now names: {', '.join(unreported)}")


def _trim(conversion: Conversion, id: str, check: dict[str, Any], text: str) -> None:
    kept = [concept for concept in check["contains"] if has_all([concept], text)]
    if kept and (dropped := [concept for concept in check["contains"] if concept not in kept]):
        check["contains"] = kept
        lacks = ", ".join(map(repr, dropped))
        conversion.notes.append(f"{id}: no longer requires {lacks}, which its reference lacks")
