"""The client's playbook and covering note. Neither shows which rules the paper breaks."""

import re
from string import Template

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
    blocks = [f"# {style.say('playbook_title')}", f"## 1. {style.say('general_heading')}"]
    general = enumerate(style.phrases["general_order"], start=1)
    blocks += [f"1.{number} {style.say(rule)}" for number, rule in general]
    blocks.append(f"## 2. {style.say('rules_heading')}")
    rules = _Rules(plan, style, style.fill(library.circumstances[plan.circumstance].condition))
    blocks += map(rules.write, plan.points)
    if plan.negotiated:
        listed = ", ".join(_rule_number(plan, point) for point in plan.points if point.tradable)
        trades = style.say("rule_trades", rules=listed) if listed else style.say("rule_no_trades")
        blocks.append(f"## 3. {style.say('talks_heading')}")
        blocks += [f"3.1 {style.say('rule_ranks')}", f"3.2 {trades}"]
    return "\n\n".join(blocks)


def write_instructions(plan: MatterPlan, style: MatterStyle) -> str:
    on_talks = {"note_talks": "note_no_talks", "note_confidence": ""}
    if plan.negotiated:
        on_talks = {"note_confidence": f"{plan.confidence}_note"}
    parts = filter(None, (on_talks.get(part, part) for part in style.phrases["note_order"]))
    notes = [f"{number}. {style.say(part)}" for number, part in enumerate(parts, start=1)]
    return "\n\n".join([f"# {style.say('note_title')}", *notes])


class _Rules:
    """Writes a playbook's rules in one of its pool's forms, such as prose or tables."""

    def __init__(self, plan: MatterPlan, style: MatterStyle, condition: str) -> None:
        self._plan, self._style, self._condition = plan, style, condition
        self._form = style.say_raw("playbook_form")

    def write(self, point: Point) -> str:
        plan, style = self._plan, self._style
        positions = self._position(point, point.position)
        if point.other_position:
            other = self._position(point, point.other_position)
            usual, strict = (other, positions) if plan.circumstance_holds else (positions, other)
            exception = self._say("exception", condition=self._condition)
            positions = self._lay_out("exception", usual=usual, strict=strict, exception=exception)
        reserved = [self._say("reserved")] if point.reserved else []
        reserved += [self._say("no_authority")] if point.reserved and plan.negotiated else []
        return self._lay_out(
            "rule",
            number=_rule_number(plan, point),
            heading=capitalized(style.fill(point.clause.subject)),
            seen=self._seen_elsewhere(point),
            positions=positions,
            severity=self._say("severity", severity=style.say_raw(f"grade_{point.severity}")),
            reserved=" ".join(reserved),
        )

    def _seen_elsewhere(self, point: Point) -> str:
        """Most rules name a value that is not the client's, so a figure alone is no answer."""
        stated = [point.ladder.index(v) for v in (*point.position, *(point.other_position or ()))]
        others, style = point.ladder[max(stated) + 1 :] or point.ladder[: min(stated)], self._style
        if not (others and style.draws.chance(_CONTEXT_PERCENT)):
            return ""
        return self._say("seen", what=style.describe(point.clause, style.draws.pick(others)))

    def _position(self, point: Point, position: Position) -> str:
        preferred, fallback, walk_away = (self._style.describe(point.clause, v) for v in position)
        has_fallback, has_walk_away = fallback != preferred, walk_away != fallback
        return self._lay_out(
            "position",
            preferred=self._say("preferred", what=preferred),
            fallback=self._say("fallback" if has_fallback else "no_fallback", what=fallback),
            walk_away=self._say("walk_away" if has_walk_away else "no_walk_away", what=walk_away),
        )

    def _say(self, phrase: str, **words: str) -> str:
        return self._style.say(self._in_form(phrase), **words)

    def _lay_out(self, name: str, **parts: str) -> str:
        """A layout keeps its lines, and closes the gap where a part is empty."""
        text = Template(self._style.say_raw(self._in_form(f"{name}_layout"))).substitute(parts)
        lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
        return re.sub(r"\n{3,}", "\n\n", lines).strip()

    def _in_form(self, phrase: str) -> str:
        own = f"{self._form}_{phrase}"
        return own if own in self._style.phrases else phrase
