"""The client's playbook and covering note. Neither shows which rules the paper breaks."""

from playbook_legal.authoring.generator.library import Library
from playbook_legal.authoring.generator.other_side import COVER_NOTE, EARLIER_DEAL
from playbook_legal.authoring.generator.plan import MatterPlan, Point, Position
from playbook_legal.authoring.generator.style import MatterStyle, capitalized

PLAYBOOK, INSTRUCTIONS = "playbook", "instructions"
_CONTEXT_PERCENT = 80


def general_guidance(plan: MatterPlan) -> list[str]:
    on_talks = [f"{PLAYBOOK} §3", COVER_NOTE, EARLIER_DEAL] if plan.negotiated else []
    return [INSTRUCTIONS, f"{PLAYBOOK} §1", *on_talks]


def sources_of(plan: MatterPlan, point: Point) -> list[str]:
    """The point's rule, and the fact that decides which of its positions applies."""
    rule = f"{PLAYBOOK} §{_rule_number(plan, point)}"
    return [rule, plan.circumstance] if point.other_position else [rule]


def _rule_number(plan: MatterPlan, point: Point) -> str:
    return f"2.{plan.points.index(point) + 1}"


def write_playbook(library: Library, plan: MatterPlan, style: MatterStyle) -> str:
    blocks = [f"# {style.say('playbook_title')}", "## 1. How to use these rules"]
    general = ("rule_levels", "rule_effect", "rule_scope", "rule_authority")
    blocks += [f"1.{number} {style.say(rule)}" for number, rule in enumerate(general, start=1)]
    blocks.append("## 2. Positions")
    condition = style.fill(library.circumstances[plan.circumstance].condition)
    for point in plan.points:
        usual, strict = point.position, point.other_position
        if strict and plan.circumstance_holds:
            usual, strict = strict, usual
        sentences = [*_seen_elsewhere(point, style), _position(point, usual, style)]
        if strict:
            sentences += [
                style.say("exception", condition=condition),
                _position(point, strict, style),
            ]
        sentences.append(style.say("severity", severity=point.severity))
        sentences += [style.say("reserved")] if point.reserved else []
        sentences += [style.say("no_authority")] if point.reserved and plan.negotiated else []
        heading = capitalized(style.fill(point.clause.subject))
        blocks.append(f"{_rule_number(plan, point)} **{heading}.** {' '.join(sentences)}")
    if plan.negotiated:
        rules = ", ".join(_rule_number(plan, point) for point in plan.points if point.tradable)
        trades = style.say("rule_trades", rules=rules) if rules else style.say("rule_no_trades")
        blocks += ["## 3. Negotiating", f"3.1 {style.say('rule_ranks')}", f"3.2 {trades}"]
    return "\n\n".join(blocks)


def write_instructions(plan: MatterPlan, style: MatterStyle) -> str:
    parts = ["note_deal", "note_task"]
    parts += ["note_talks", f"{plan.confidence}_note"] if plan.negotiated else ["note_no_talks"]
    notes = [f"{n}. {style.say(part)}" for n, part in enumerate([*parts, "note_report"], start=1)]
    return "\n\n".join([f"# {style.say('note_title')}", *notes])


def _seen_elsewhere(point: Point, style: MatterStyle) -> list[str]:
    """Most rules open with a value that is not the client's, so the first figure is no answer."""
    stated = [
        point.ladder.index(v) for p in (point.position, point.other_position or ()) for v in p
    ]
    others = point.ladder[max(stated) + 1 :] or point.ladder[: min(stated)]
    if not (others and style.draws.chance(_CONTEXT_PERCENT)):
        return []
    return [style.say("seen", what=style.describe(point.clause, style.draws.pick(others)))]


def _position(point: Point, position: Position, style: MatterStyle) -> str:
    preferred, fallback, walk_away = (style.describe(point.clause, value) for value in position)
    sentences = [style.say("preferred", what=preferred)]
    sentences.append(
        style.say("no_fallback" if fallback == preferred else "fallback", what=fallback)
    )
    if walk_away != fallback:
        sentences.append(style.say("walk_away", what=walk_away))
    return " ".join(sentences)
