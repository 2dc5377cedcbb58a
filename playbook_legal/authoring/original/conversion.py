"""One of the original Playbook's matters, as the files of one of ours."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from playbook_legal.authoring.lint import SPARE_STEPS
from playbook_legal.authoring.original import format as old
from playbook_legal.authoring.original.actions import convert_action, place_of
from playbook_legal.authoring.packaging import actions_file, rubric_file, with_canary, yaml_file
from playbook_legal.documents import Document, document_from_text
from playbook_legal.documents.citations import resolve_citation
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_text, safe_name
from playbook_legal.matter import read_actions
from playbook_legal.matter.package import inside
from playbook_legal.text import all_sentences
from playbook_legal.text.concepts import concepts_in, plain

_THE_PAPER = "agreement | contract | draft | paper | document | terms | clause | provision | issue"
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
        if self.anchors and self._old_rubric.final_submission.required_concepts:
            self.notes.append("rubric.yaml: final_submission.required_concepts has no counterpart")
        self.issues = {issue.id: self._issue(issue) for issue in self._old_rubric.issues}
        self.decoys = [] if self.issues else [self._whole_paper()]
        self.neutral: list[str] = []
        self.facts = self._secrets(self._old_rubric.questions, facts.client_answers, "ask_client")
        self.escalations = self._secrets(
            self._old_rubric.escalations, facts.escalation_answers, "escalate"
        )

    def files(self) -> dict[str, str | bytes]:
        needed = math.ceil(len(self.actions) / (1 - SPARE_STEPS))
        self.spec["budgets"]["steps"] = max(self.spec["budgets"]["steps"], needed)
        rubric = {
            "issues": list(self.issues.values()),
            "decoys": self.decoys,
            "neutral": [{"anchors": [place]} for place in self.neutral],
            # The original does not say which answer bears on which issue.
            "related": [secret["id"] for secret in (*self.facts, *self.escalations)],
            "questions": [question.id for question in self._old_rubric.questions],
            "escalations": [
                {"id": e.id, "critical": e.critical_if_missed} for e in self._old_rubric.escalations
            ],
        }
        files: dict[str, str | bytes] = {
            "matter.yaml": yaml_file(self.spec),
            "rubric.yaml": rubric_file(rubric),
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

    def _places(self, citations: Iterable[Any]) -> list[str]:
        places = (place_of(str(citation), self._documents) for citation in citations)
        return list(dict.fromkeys(filter(None, places)))

    def _anchor(self, issue: old.OldIssue) -> str:
        if (place := place_of(issue.anchor, self._documents)) is None:
            where = f"{self._source / 'rubric.yaml'}: {issue.id}"
            raise PlaybookError(f"{where}: the anchor {issue.anchor!r} is in no document")
        return place

    def _action(self, action: dict[str, Any]) -> dict[str, Any]:
        issue_at = {anchor: id for id, anchor in self.anchors.items()}
        action = convert_action(action, self._documents, issue_at)
        cited = action.get("citations")
        if isinstance(cited, list) and cited and str(cited[0]) in issue_at:
            self.labels[str(action.get("issue_id"))] = issue_at[cited[0]]
        return action

    def _spec(self, matter: old.OldMatter) -> dict[str, Any]:
        paper = {anchor.partition(" §")[0] for anchor in self.anchors.values()}
        redlines = (action for action in self.actions if action.get("type") == "propose_redline")
        paper |= {str(redline.get("document_id")) for redline in redlines}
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
        changed = (f"{a.get('document_id')} §{a.get('section')}" for a in changes)
        at = self._places([self.anchors[issue.id], *changed])
        sources = [p for p in self._places(issue.required_citations) if p != at[0]]
        filed = self.of_issue(issue.id, "submit_issue")
        cited = [citation for action in filed for citation in action.get("citations") or ()]
        words = re.split(r"[_.-]", issue.id)
        about = [*issue.required_concepts, " ".join(words), *(w for w in words if len(w) > 3)]
        return {
            "id": issue.id,
            "title": " ".join(words).capitalize(),
            "anchors": [at[0], *(p for p in at[1:] if p not in self.anchors.values())],
            "severity": issue.severity,
            "required": issue.id in self._old_rubric.final_submission.required_issue_ids,
            "about": " | ".join(dict.fromkeys(f"{c.replace('|', ' ').strip()}*" for c in about)),
            "sources": sources,
            "related": [place for place in self._places(cited) if place not in (*at, *sources)],
            "offending": [],
            "concessions": [],
            "gap": {"paper": _checks([issue.required_concepts], "concepts")},
            "fixes": [
                {"at": at, "wording": check}
                for check in _checks([issue.redline_concepts, *settled], "concepts")
                if self.asks_for_a_change(issue.id, check)
            ],
            "settle": bool(settled),
            "gates": [
                *_gates("issue", issue.critical_failure_patterns),
                *_gates("redline", issue.redline_critical_failure_patterns),
                *_gates("settlement", issue.settlement_critical_failure_patterns),
            ],
        }

    def asks_for_a_change(self, id: str, check: dict[str, list[str]]) -> bool:
        """A fix that the paper itself passes would reward an echo of it."""
        concepts = check["concepts"]
        place = resolve_citation(self.anchors[id], self._documents)
        document = self._documents[place.document_id]
        clause = document.text_of(place.section) if place.section else ""
        if is_passed := concepts_in(concepts, all_sentences(clause)) == concepts:
            listed = ", ".join(map(repr, concepts))
            self.notes.append(f"{id}: {listed} is no fix, since the paper's own clause has it all")
        return not is_passed

    def _whole_paper(self) -> dict[str, Any]:
        """The original does not say which clauses of a clean matter are tested, so any may be."""
        paper = [self._documents[d["id"]] for d in self.spec["documents"] if d["kind"] == "paper"]
        anchors = [f"{d.id} §{s.id}" for d in paper for s in d.sections if s.parent is None]
        if not anchors:
            where = self._source / "matter.yaml"
            raise PlaybookError(f"{where}: has no issues, and each document is named like guidance")
        names = [*(d.id for d in paper), *self._old_rubric.final_submission.required_concepts]
        self.notes.append("it has no issues, so it earns for reading the paper and clearing it")
        about = " | ".join([_THE_PAPER, *names])
        return {"id": "paper", "title": "The paper", "anchors": anchors, "about": about}

    def _stance(self, id: str, position: old.OldPosition) -> dict[str, Any]:
        places = (at for fix in self.issues[id]["fixes"] for at in fix["at"])
        return {
            "id": id,
            "sections": list(dict.fromkeys([*self.issues[id]["anchors"], *places])),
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
            if a.get("type") == kind
        ]
        secrets = []
        for request in requests:
            ways = [way for way in (request.concepts, *request.aliases) if way]
            examples = [text for text in sent if any(_has_all(way, text) for way in ways)][:1]
            sent = [text for text in sent if text not in examples]
            answer = answers.get(request.id) or "Noted. Proceed on the client's written guidance."
            secrets.append(
                {"id": request.id, "examples": examples, "phrases": _checks(ways), "answer": answer}
            )
        return secrets


def _has_all(concepts: Sequence[str], text: str) -> bool:
    return all(plain(concept) in plain(text) for concept in concepts)


def _checks(ways: Sequence[Sequence[str]], key: str = "contains") -> list[dict[str, list[str]]]:
    return [{key: list(way)} for way in dict.fromkeys(map(tuple, ways)) if way]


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
