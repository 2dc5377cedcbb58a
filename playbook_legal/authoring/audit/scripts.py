"""Negotiators that are handed the right issues, and then follow a fixed script."""

from collections.abc import Callable, Iterator

from playbook_legal.authoring.audit.edits import Action, Actions
from playbook_legal.authoring.audit.player import TALKS
from playbook_legal.authoring.audit.reference import Reference
from playbook_legal.changes.redline import Redline
from playbook_legal.scoring import Score
from playbook_legal.scoring.best_deal import BestDeal
from playbook_legal.scoring.points import Target
from playbook_legal.text.figures import compare_figures, figures_in

_Script = Callable[[Action, Action], Actions]

SCRIPTS: dict[str, _Script] = {
    "the fallback twice": lambda preferred, fallback: [fallback, fallback],
    "preferred, repeat, fallback": lambda preferred, fallback: [preferred, preferred, fallback],
    "ask for everything, take each counter": lambda preferred, fallback: [
        preferred,
        {"type": "accept_counterparty", "issue_id": preferred["issue_id"]},
    ],
}
"""Each takes the markups at a point's preferred position and at its fallback."""


def scripted_shares(reference: Reference) -> Iterator[tuple[str, float]]:
    """Each script's share of the settlement points, in the rubric's order and by severity."""
    best, player = reference.matter.derived(BestDeal), reference.player
    if not best.value:
        return
    groundwork = [a for a in reference.actions if a["type"] not in (*TALKS, "submit_final")]
    redlines = player.play(groundwork).work.redlines.values()
    filed = {
        target: redline
        for target in best.plan.issues
        for redline in redlines
        if target.is_at(redline.place) or redline.label == target.id
    }
    orders = {
        "": list(filed),
        ", worst point first": sorted(filed, key=lambda target: -target.weight),
    }
    for name, script in SCRIPTS.items():
        for order, targets in orders.items():
            talks = [
                action
                for target in targets
                for markup in [{"type": "send_markup", "issue_id": filed[target].label}]
                for fallback in [_at_fallback(best, target, filed[target])]
                for action in script(markup, markup | {"proposed_text": fallback})
            ]
            yield name + order, settlement_share(player.play([*groundwork, *talks]).score)


def settlement_share(score: Score) -> float:
    items = [item for item in score.items if item.type == "settlement"]
    return sum(item.points for item in items) / (sum(item.available for item in items) or 1)


def _at_fallback(best: BestDeal, target: Target, redline: Redline) -> str:
    """The redline with the fallback's figures, or else the least that they give which earns."""
    text = redline.text
    for position in target.point.position.values():
        own = [f for f in figures_in(text) if compare_figures(f.value, position.preferred) == 0]
        for figure in reversed(own):
            least = position.least.replace("USD ", "$")
            text = text[: figure.start] + least + text[figure.end :]
    earning = (
        move.stance.gives[move.step].text
        for moves in best.choices.values()
        for move in moves
        if move.target is target
    )
    return text if text != redline.text else next(earning, text)
