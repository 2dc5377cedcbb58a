"""The review of one matter, as a Gymnasium environment."""

from collections.abc import Mapping
from dataclasses import replace
from string import Template
from typing import Any

from playbook_legal.changes.change import Changes
from playbook_legal.documents import Document
from playbook_legal.documents.citations import Citation, CitationError
from playbook_legal.episode import actions, people
from playbook_legal.episode.actions import ActionError, ActionType
from playbook_legal.episode.base import Episode, Observation
from playbook_legal.episode.counterparty import open_talks
from playbook_legal.episode.protocol import NEGOTIATION_RULES, RULES, SHORT_RULES
from playbook_legal.episode.reading import locate_clause
from playbook_legal.episode.redlining import markup_of, new_wording, read_back
from playbook_legal.matter.context import Context
from playbook_legal.matter.people import Secret
from playbook_legal.matter.rubric import Rubric
from playbook_legal.scoring import FiledIssue, Redline, ReportedPoint, Score, Scorer

_NEGOTIATION = (ActionType.SEND_MARKUP, ActionType.ACCEPT_COUNTERPARTY)
_ALL_ACTIONS = tuple(ActionType)
_WITHOUT_NEGOTIATION = tuple(kind for kind in ActionType if kind not in _NEGOTIATION)
_NO_GUIDANCE = "I have nothing to add. Deal with it under the client's written guidance."


class PlaybookEnv(Episode):
    """Takes an action as a dict or JSON text. A step's reward is the change in the score."""

    track = "review"
    search_hits = 10

    @property
    def rubric(self) -> Rubric:
        return self.matter.rubric

    @property
    def documents(self) -> Mapping[str, Document]:
        return self.matter.documents

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        offered = _ALL_ACTIONS if self.matter.counterparty else _WITHOUT_NEGOTIATION
        if not self._is_short:
            return offered
        budgets = self.matter.spec.budgets
        needed = {
            ActionType.SEARCH_MATTER: False,
            ActionType.ASK_CLIENT: budgets.client_questions > 0,
            ActionType.ESCALATE: budgets.escalations > 0,
        }
        return tuple(kind for kind in offered if needed.get(kind, True))

    @property
    def _is_short(self) -> bool:
        return self.matter.spec.briefing == "short"

    def action_schemas(self) -> dict[str, dict[str, Any]]:
        schemas = super().action_schemas()
        if self._is_short:
            return {name: actions.terse(schema) for name, schema in schemas.items()}
        return schemas

    def protocol(self) -> dict[str, str]:
        other, rules = self.matter.counterparty, self._short_rules() if self._is_short else RULES
        return rules | (NEGOTIATION_RULES[other.format_version] if other else {})

    def _short_rules(self) -> dict[str, str]:
        ids = {"paper": "paper", "guidance": "guidance"}
        ids |= {entry.kind: entry.id for entry in reversed(self.matter.spec.documents)}
        rules = {name: Template(rule).substitute(ids) for name, rule in SHORT_RULES.items()}
        if {ActionType.ASK_CLIENT, ActionType.ESCALATE, *_NEGOTIATION} & {*self.action_types}:
            # People bring more ways to earn and to fail than the short rules tell of.
            rules |= {name: RULES[name] for name in ("questions", "summary", "critical_failures")}
        return rules

    def score(self) -> Score:
        return self._scorer.score(self.work)

    def _start(self) -> None:
        self._changes = Changes(self.matter)
        self._scorer = Scorer(self.matter, self._changes)
        self._negotiation = open_talks(self.matter, self.work)
        self._learned = dict(self.matter.spec.public_facts)
        self._asked: set[str] = set()

    def _budgets(self) -> dict[str, int]:
        allowed = self.matter.spec.budgets
        budgets = super()._budgets() | {
            "client_questions_remaining": allowed.client_questions - len(self.work.questions),
            "escalations_remaining": allowed.escalations - len(self.work.escalations),
        }
        if self.matter.counterparty:
            budgets["negotiation_rounds_remaining"] = self._negotiation.rounds_left
        return budgets

    def _observe(self, result: dict[str, Any]) -> Observation:
        observation = super()._observe(result) | {
            "learned_facts": dict(self._learned),
            "submitted_issue_ids": list(self.work.issues),
            "submitted_redline_issue_ids": list(self.work.redlines),
            "submitted_escalation_topics": [e.topic for e in self.work.escalations],
        }
        if self.matter.counterparty:
            observation["negotiation"] = self._negotiation.as_record()
        return observation

    def _on_ask_client(self, action: actions.AskClient) -> dict[str, Any]:
        if action.question.casefold() in self._asked:
            raise ActionError("The client has already answered that question.")
        if self._budgets()["client_questions_remaining"] <= 0:
            raise ActionError("No client questions remain. Go on with what you know.")
        self._asked.add(action.question.casefold())
        place, faults = self._cite(action.citation)
        fact, answer = people.answer(self.matter, action.question, place)
        self.work.questions.append(fact.id if fact else None)
        self.work.heard.append(answer)
        learned = self._learn([fact] if fact else [])
        return {"question": action.question, "answer": answer} | learned | faults

    def _on_escalate(self, action: actions.Escalate) -> dict[str, Any]:
        if any((e.topic, e.reason) == (action.topic, action.reason) for e in self.work.escalations):
            raise ActionError("You have already escalated that.")
        if self._budgets()["escalations_remaining"] <= 0:
            raise ActionError("No escalations remain. Report the point in your summary.")
        place, faults = self._cite(action.citation)
        escalation, secrets = people.escalate(self.matter, action.topic, action.reason, place)
        guidance = " ".join(secret.answer for secret in secrets) or _NO_GUIDANCE
        self.work.escalations.append(replace(escalation, place=place))
        self.work.heard.append(guidance)
        return {"topic": action.topic, "guidance": guidance} | self._learn(secrets) | faults

    def _learn(self, secrets: list[Secret]) -> dict[str, Any]:
        """A model sees only each result, so that is where it finds the ids to cite."""
        self._learned |= {secret.id: secret.answer for secret in secrets}
        return {"source_ids": [secret.id for secret in secrets]} if secrets else {}

    def _cite(self, citation: str) -> tuple[Citation | None, dict[str, Any]]:
        try:
            return self.matter.derived(Context).cite(citation) if citation else None, {}
        except CitationError as error:
            return None, {"citation_errors": [str(error)]}

    def _on_submit_issue(self, action: actions.SubmitIssue) -> dict[str, Any]:
        label = action.issue_id
        earlier = self.work.issues.get(label)
        self.work.replaced += [earlier] if earlier else []
        self.work.issues[label] = FiledIssue(
            label,
            action.title,
            action.severity,
            tuple(action.citations),
            action.analysis,
            action.recommendation,
            tuple((quote.citation, quote.text) for quote in action.quotes),
            tuple(action.sources),
            tuple((f.paper, f.needed) for f in action.figures if f.paper or f.needed),
            tuple(self._learned),
        )
        result: dict[str, Any] = {"message": f"Issue {_verb(earlier)}.", "issue_id": label}
        faults = []
        cited = [*action.citations, *(quote.citation for quote in action.quotes), *action.sources]
        for citation in dict.fromkeys(cited):
            try:
                self.matter.derived(Context).source(citation, self._learned)
            except CitationError as error:
                faults.append(str(error))
        return result | ({"citation_errors": faults[:3]} if faults else {})

    def _on_propose_redline(self, action: actions.ProposeRedline) -> dict[str, Any]:
        label = action.issue_id
        document, section = locate_clause(self.matter, action.document_id, action.section)
        text = new_wording(action, document, section)
        earlier = self.work.redlines.pop(label, None)
        self.work.replaced += [earlier] if earlier else []
        redline = Redline(label, document.id, section, text, action.rationale)
        self.work.redlines[label] = redline
        message = f"Redline of {redline.place} {_verb(earlier)}."
        if earlier and earlier.place != redline.place:
            message += f" The one of {earlier.place} is withdrawn: each issue_id holds one redline."
        result = {"issue_id": label} | ({"replacement_text": text} if action.edits else {})
        return read_back(self._changes.of(redline), message) | result

    def _on_send_markup(self, action: actions.SendMarkup) -> dict[str, Any]:
        markup = markup_of(self.matter, action, self.work.redlines.get(action.issue_id))
        return self._negotiation.send(markup, self._changes.of(markup))

    def _on_accept_counterparty(self, action: actions.AcceptCounterparty) -> dict[str, Any]:
        return self._negotiation.accept(action.issue_id)

    def _on_submit_final(self, action: actions.SubmitFinal) -> dict[str, Any]:
        if len(action.summary) > actions.MAX_TEXT:
            raise ActionError(f"The summary is too long. Keep to {actions.MAX_TEXT} characters.")
        self.work.summary = action.summary
        self.work.report = tuple(
            ReportedPoint(p.issue_id, p.citation, p.status, p.figure) for p in action.points
        )
        return {"message": "The matter is closed."}


def _verb(earlier: object) -> str:
    return "replaced" if earlier else "recorded"
