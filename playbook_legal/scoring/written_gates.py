"""Gates that a matter's author wrote as regular expressions."""

import re

from playbook_legal.clauses import sentences
from playbook_legal.matter.phrases import PatternGate
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.score import Gate
from playbook_legal.text import words_of
from playbook_legal.text.negation import REVERSING


def pattern_gates(target: Target, applies_to: str, text: str) -> list[Gate]:
    if not (target.issue and target.issue.gates):
        return []
    gates = [g for g in target.issue.gates if g.applies_to == applies_to]
    reason = f"The {applies_to} has wording that this matter treats as a critical failure."
    tripped = (_tripped(gate, " ".join(text.split())) for gate in gates)
    return [Gate("forbidden_wording", target.id, reason, words) for words in tripped if words][:1]


def _tripped(gate: PatternGate, text: str) -> str:
    matches = list(re.finditer(gate.pattern, text, re.IGNORECASE))
    spans = sentences(text) if matches else []
    for found in matches:
        start, end = next(((a, b) for a, b in spans if b > found.start()), (0, len(text)))
        sentence = text[start : max(end, found.end())]
        reach = {"never": start, "before": found.start(), "span": found.end()}[gate.unless_negated]
        spared = (
            not REVERSING.isdisjoint(words_of(text[start:reach]))
            or (gate.require_context and not re.search(gate.require_context, sentence, re.I))
            or (gate.exclude_context and re.search(gate.exclude_context, sentence, re.I))
        )
        if not spared:
            return sentence
    return ""
