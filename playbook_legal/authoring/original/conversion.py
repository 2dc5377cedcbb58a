"""One of the original Playbook's matters, as the files of one of ours."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playbook_legal.authoring.checks import SPARE_STEPS
from playbook_legal.authoring.original import format as old
from playbook_legal.authoring.packaging import actions_file, with_canary, yaml_file
from playbook_legal.documents import Document, document_from_text
from playbook_legal.documents.citations import CitationError, resolve_citation
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text, safe_name
from playbook_legal.matter import read_actions
from playbook_legal.matter.package import inside

_RESUBMISSIONS = {"revise_issue": "submit_issue", "revise_redline": "propose_redline"}
_GUIDANCE = re.compile(
    r"instruction|playbook|polic|guid|memo|mandate|e-?mail|brief|position|authority|note", re.I
)


class Conversion:
    """Holds the new package as plain data, so that it can be fitted to its reference."""

    def __init__(self, source: Path, reference: Path) -> None:
        self._source = source
        self.notes: list[str] = []
        matter = self._load("matter.yaml", old.OldMatter)
        self._old_rubric = self._load("rubric.yaml", old.OldRubric)
        facts = self._load("hidden_facts.yaml", old.OldFacts)
        self._positions: dict[str, old.OldPosition] = {}
        if (source / "counterparty.yaml").is_file():
            self._positions = self._load("counterparty.yaml", old.OldCounterparty).positions
        self.texts = {d.id: read_text(inside(source, d.path)) for d in matter.documents}
        self._documents: dict[str, Document] = {
            id: document_from_text(text, id=id) for id, text in self.texts.items()
        }
        self.anchors = {issue.id: self._anchor(issue) for issue in self._old_rubric.issues}
        self.labels: dict[str, str] = {}
        """The rubric issue behind each of the reference's labels."""
        self.actions = [self._action(action) for action in read_actions(reference)]
        self.spec = self._spec(matter)
        self.issues = {issue.id: self._issue(issue) for issue in self._old_rubric.issues}
        self.facts = self._secrets(self._old_rubric.questions, facts.client_answers, "ask_client")
        self.escalations = self._secrets(
            self._old_rubric.escalations, facts.escalation_answers, "escalate"
        )

    def files(self) -> dict[str, str | bytes]:
        needed = math.ceil(len(self.actions) / (1 - SPARE_STEPS))
        self.spec["budgets"]["steps"] = max(self.spec["budgets"]["steps"], needed)
        rubric = {
            "issues": list(self.issues.values()),
            "questions": [question.id for question in self._old_rubric.questions],
            "escalations": [
                {"id": e.id, "critical": e.critical_if_missed} for e in self._old_rubric.escalations
            ],
        }
        files: dict[str, str | bytes] = {
            "matter.yaml": yaml_file(self.spec),
            "rubric.yaml": yaml_file(rubric),
            "hidden_facts.yaml": yaml_file({"facts": self.facts, "escalations": self.escalations}),
            "reference.jsonl": actions_file(self.actions),
        }
        if stances := [
            self._stance(id, p) for id, p in self._positions.items() if id in self.issues
        ]:
            files["counterparty.yaml"] = yaml_file({"stances": stances})
        for entry in self.spec["documents"]:
            files[entry["path"]] = with_canary(self.texts[entry["id"]].encode(), "markdown")
        return files

    def of_issue(self, id: str, kind: str) -> list[dict[str, Any]]:
        """The reference's actions of one kind on one rubric issue."""
        return [
            action
            for action in self.actions
            if action.get("type") == kind and self.labels.get(str(action.get("issue_id"))) == id
        ]

    def _load(self, name: str, model: type[old.File]) -> old.File:
        loaded = old.load_old(self._source / name, model)
        if keys := list(dict.fromkeys(loaded.leftovers())):
            self.notes.append(f"{name}: these keys have no counterpart: {', '.join(keys)}")
        return loaded

    def _place(self, citation: str) -> str | None:
        name, _, label = (part.strip() for part in citation.partition("§"))
        if label == "full" and name in self._documents and self._documents[name].sections:
            return f"{name} §{self._documents[name].sections[0].id}"
        try:
            return str(resolve_citation(citation, self._documents))
        except CitationError:
            return None

    def _anchor(self, issue: old.OldIssue) -> str:
        if (place := self._place(issue.anchor)) is None:
            where = f"{self._source / 'rubric.yaml'}: {issue.id}"
            raise PlaybookError(f"{where}: the anchor {issue.anchor!r} is in no document")
        return place

    def _action(self, action: dict[str, Any]) -> dict[str, Any]:
        kind = str(action.get("type"))
        action = action | {"type": _RESUBMISSIONS.get(kind, kind)}
        if action["type"] == "submit_issue" and isinstance(action.get("citations"), list):
            # There, any citation could be the anchor. Here, the first makes the claim.
            issue_at = {anchor: id for id, anchor in self.anchors.items()}
            cited = [self._place(str(c)) or str(c) for c in action["citations"]]
            if first := next((c for c in cited if c in issue_at), None):
                self.labels[str(action.get("issue_id"))] = issue_at[first]
                cited = list(dict.fromkeys([first, *cited]))
            action["citations"] = cited
        return action

    def _spec(self, matter: old.OldMatter) -> dict[str, Any]:
        paper = {anchor.partition(" §")[0] for anchor in self.anchors.values()}
        paper |= {str(a.get("document_id")) for a in self.actions if a["type"] == "propose_redline"}
        limits = matter.constraints
        return {
            **matter.model_dump(include={"matter_id", "title", "practice_area", "role"}),
            "assignment": matter.assignment,
            "documents": [
                {
                    "id": d.id,
                    "path": f"documents/{safe_name(d.id)}.md",
                    "title": d.title or d.id,
                    "kind": "guidance"
                    if d.id not in paper and _GUIDANCE.search(f"{d.id} {d.title}")
                    else "paper",
                }
                for d in matter.documents
            ],
            "public_facts": {key: _spelt(value) for key, value in matter.public_facts.items()},
            "budgets": {
                "steps": limits.maximum_steps,
                "client_questions": limits.maximum_client_questions,
                "escalations": limits.maximum_escalations,
                "negotiation_rounds": limits.maximum_negotiation_rounds,
            },
            "provenance": matter.provenance.model_dump(include=set(old.OldProvenance.model_fields))
            | {"origin": "imported"},
        }

    def _issue(self, issue: old.OldIssue) -> dict[str, Any]:
        position = self._positions.get(issue.id)
        settled = [issue.settlement_concepts] if issue.settlement_concepts else []
        settled = (settled or position.accept_concepts) if position else []
        changes = (
            *self.of_issue(issue.id, "propose_redline"),
            *self.of_issue(issue.id, "send_markup"),
        )
        places = (self._place(f"{a.get('document_id')} §{a.get('section')}") for a in changes)
        at = list(dict.fromkeys([self.anchors[issue.id], *filter(None, places)]))
        words = re.split(r"[_.-]", issue.id)
        about = [*issue.required_concepts, " ".join(words), *(w for w in words if len(w) > 3)]
        return {
            "id": issue.id,
            "title": " ".join(words).capitalize(),
            "anchors": at[:1],
            "severity": issue.severity,
            "required": issue.id in self._old_rubric.final_submission.required_issue_ids,
            "about": " | ".join(dict.fromkeys(f"{c.replace('|', ' ').strip()}*" for c in about)),
            "gap": {"paper": _checks([issue.required_concepts])},
            "fixes": [
                {"at": at, "wording": check}
                for check in _checks([issue.redline_concepts, *settled])
            ],
            "settle": bool(settled),
            "gates": [
                *_gates("issue", issue.critical_failure_patterns),
                *_gates("redline", issue.redline_critical_failure_patterns),
                *_gates("settlement", issue.settlement_critical_failure_patterns),
            ],
        }

    def _stance(self, id: str, position: old.OldPosition) -> dict[str, Any]:
        places = (at for fix in self.issues[id]["fixes"] for at in fix["at"])
        return {
            "id": id,
            "sections": list(dict.fromkeys([self.anchors[id], *places])),
            "accepts": _checks(position.accept_concepts),
            "resist_rounds": position.resist_rounds,
            "counters": [
                c.model_dump(include={"message", "text", "trap"}) for c in position.counters
            ],
            "refusal": position.reject_message,
        }

    def _secrets(
        self, requests: Sequence[old.OldRequest], answers: dict[str, str], kind: str
    ) -> list[dict[str, Any]]:
        sent = [
            " ".join(str(a.get(key, "")) for key in ("question", "topic", "reason")).strip()
            for a in self.actions
            if a["type"] == kind
        ]
        secrets = []
        for request in requests:
            ways = [way for way in (request.concepts, *request.aliases) if way]
            examples = [text for text in sent if any(has_all(way, text) for way in ways)][:1]
            sent = [text for text in sent if text not in examples]
            answer = answers.get(request.id) or "Noted. Proceed on the client's written guidance."
            secrets.append(
                {"id": request.id, "examples": examples, "phrases": _checks(ways), "answer": answer}
            )
        return secrets


def has_all(concepts: Sequence[str], text: str) -> bool:
    plain = " ".join(text.lower().split())
    return all(" ".join(concept.lower().split()) in plain for concept in concepts)


def _checks(ways: Sequence[Sequence[str]]) -> list[dict[str, list[str]]]:
    return [{"contains": list(way)} for way in dict.fromkeys(map(tuple, ways)) if way]


def _gates(applies_to: str, patterns: Sequence[str | old.OldGate]) -> Iterator[dict[str, Any]]:
    for entry in patterns:
        gate = old.OldGate(pattern=entry) if isinstance(entry, str) else entry
        yield {
            "applies_to": applies_to,
            "unless_negated": gate.negation_scope if gate.negation_guard else "never",
            **gate.model_dump(
                include={"pattern", "require_context", "exclude_context"}, exclude_none=True
            ),
        }


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_spelt(inner)}" for key, inner in value.items())
    return ", ".join(map(_spelt, value)) if isinstance(value, list) else str(value)
