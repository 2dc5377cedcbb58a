"""The review of one matter, as a Gymnasium environment."""

from collections.abc import Mapping
from typing import Any

from playbook_legal.documents import Document
from playbook_legal.documents.citations import CitationError
from playbook_legal.episode import actions, people
from playbook_legal.episode.actions import ActionError, ActionType
from playbook_legal.episode.base import Episode, Observation
from playbook_legal.episode.counterparty import Negotiation
from playbook_legal.episode.protocol import NEGOTIATION_RULE, RULES
from playbook_legal.episode.reading import locate_clause
from playbook_legal.matter.rubric import Rubric
from playbook_legal.prose.context import Context
from playbook_legal.scoring import FiledIssue, Redline, Score, Scorer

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
        return _ALL_ACTIONS if self.matter.counterparty else _WITHOUT_NEGOTIATION

    def protocol(self) -> dict[str, str]:
        return RULES | ({"negotiation": NEGOTIATION_RULE} if self.matter.counterparty else {})

    def score(self) -> Score:
        return self._scorer.score(self.work)

    def _start(self) -> None:
        self._scorer = Scorer(self.matter)
        self._negotiation = Negotiation(self.matter, self.work)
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
        fact, answer = people.answer(self.matter, action.question)
        self.work.questions.append(fact.id if fact else None)
        self.work.heard.append(answer)
        if fact:
            self._learned[fact.id] = answer
        return {"question": action.question, "answer": answer}

    def _on_escalate(self, action: actions.Escalate) -> dict[str, Any]:
        if any((e.topic, e.reason) == (action.topic, action.reason) for e in self.work.escalations):
            raise ActionError("You have already escalated that.")
        if self._budgets()["escalations_remaining"] <= 0:
            raise ActionError("No escalations remain. Report the point in your summary.")
        escalation, secrets = people.escalate(self.matter, action.topic, action.reason)
        guidance = " ".join(secret.answer for secret in secrets) or _NO_GUIDANCE
        self.work.escalations.append(escalation)
        self.work.heard.append(guidance)
        self._learned |= {secret.id: secret.answer for secret in secrets}
        return {"topic": action.topic, "guidance": guidance}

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
        )
        result: dict[str, Any] = {"message": f"Issue {_verb(earlier)}.", "issue_id": label}
        faults = []
        for citation in dict.fromkeys([*action.citations, *(q.citation for q in action.quotes)]):
            try:
                self.matter.derived(Context).cite(citation)
            except CitationError as error:
                faults.append(str(error))
        return result | ({"citation_errors": faults[:3]} if faults else {})

    def _on_propose_redline(self, action: actions.ProposeRedline) -> dict[str, Any]:
        label = action.issue_id
        document, section = locate_clause(self.matter, action.document_id, action.section)
        earlier = self.work.redlines.pop(label, None)
        self.work.replaced += [earlier] if earlier else []
        redline = Redline(label, document.id, section, action.replacement_text, action.rationale)
        self.work.redlines[label] = redline
        change = self._scorer.change(redline)
        message = f"Redline of {change.place} {_verb(earlier)}."
        if earlier and earlier.place != change.place:
            message += f" The one of {earlier.place} is withdrawn: each issue_id holds one redline."
        if change.struck:
            message += " It strikes the section out."
        elif change.void:
            message += " It takes back its own effect or offers alternatives, so it sets no term."
        elif not change.after:
            message += (
                " No standard term could be read from it. That is usual for a definition or a"
                " bespoke clause; if it should set a figure or a common right, reword it."
            )
        terms = {topic: dict(read) for topic, read in change.after.items()}
        return {"message": message, "issue_id": label, "terms": terms}

    def _on_send_markup(self, action: actions.SendMarkup) -> dict[str, Any]:
        document, section = locate_clause(self.matter, action.document_id, action.section)
        markup = Redline(action.issue_id, document.id, section, action.proposed_text)
        return self._negotiation.send(self._scorer.change(markup))

    def _on_accept_counterparty(self, action: actions.AcceptCounterparty) -> dict[str, Any]:
        return self._negotiation.accept(action.issue_id)

    def _on_submit_final(self, action: actions.SubmitFinal) -> dict[str, Any]:
        if len(action.summary) > actions.MAX_TEXT:
            raise ActionError(f"The summary is too long. Keep to {actions.MAX_TEXT} characters.")
        self.work.summary = action.summary
        return {"message": "The matter is closed."}


def _verb(earlier: object) -> str:
    return "replaced" if earlier else "recorded"
