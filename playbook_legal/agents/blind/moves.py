"""The moves that the blind policies share."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from playbook_legal.agents.driver import Observation, Step
from playbook_legal.documents import document_from_text
from playbook_legal.episode.reading import outline_of
from playbook_legal.schema import StrictModel, load_yaml


class Stock(StrictModel):
    """What a form book has on one topic."""

    heading: str
    keywords: str
    advice: str
    redline: str
    question: str = ""


class _FormBook(StrictModel):
    topics: list[Stock]


@cache
def form_book() -> list[Stock]:
    return load_yaml(Path(__file__).with_name("form_book.yaml"), _FormBook).topics


class ListedClause(NamedTuple):
    document: str
    section: str
    heading: str

    def __str__(self) -> str:
        return f"{self.document} §{self.section}"


class Desk:
    def __init__(self, briefing: Observation, step: Step) -> None:
        self._step = step
        self.budgets = briefing["budgets"]
        self._most_spared = self.budgets["steps_remaining"] // 2
        """So that a policy still reads where the budget is small."""
        self._texts: dict[str, str] = {}
        self.documents = [
            self._outlined(d) for d in briefing["documents"] if d["kind"] != "background"
        ]
        self.negotiates = "send_markup" in briefing["action_schemas"]
        self.clauses = self.listed("paper")

    def _outlined(self, entry: dict[str, Any]) -> dict[str, Any]:
        """Where the briefing gives only a title, the sections are found by reading."""
        if "sections" in entry:
            return entry
        text = self._texts[entry["id"]] = self._read_whole(entry["id"], 1)
        return entry | outline_of(document_from_text(text, id=entry["id"]))

    def listed(self, kind: str) -> list[ListedClause]:
        return [clause for d in self.documents if d["kind"] == kind for clause in _clauses(d)]

    def can_afford(self, steps: int) -> bool:
        """Whether that many steps would still leave one for the summary."""
        return bool(self.budgets["steps_remaining"] > steps)

    def act(self, kind: str, **arguments: Any) -> dict[str, Any]:
        observation = self._step({"type": kind, **arguments})
        self.budgets = observation["budgets"]
        return dict(observation["last_result"])

    def read(self, document: str, section: str = "") -> str:
        return str(
            self.act("read_document", document_id=document, section=section).get("content", "")
        )

    def read_all(self, kind: str) -> str:
        return "\n\n".join(self.read_each(kind, 20).values())

    def read_each(self, kind: str, spare_steps: int) -> dict[str, str]:
        ids = [document["id"] for document in self.documents if document["kind"] == kind]
        return {id: text for id in ids if (text := self._read_whole(id, spare_steps))}

    def _read_whole(self, id: str, spare_steps: int) -> str:
        if id in self._texts:
            return self._texts[id]
        pages, page = [], {"next_section": ""}
        while "next_section" in page and self.can_afford(min(spare_steps, self._most_spared)):
            page = self.act("read_document", document_id=id, section=page["next_section"])
            pages.append(page.get("content", ""))
        return "\n\n".join(pages)

    def headed(self) -> list[tuple[ListedClause, Stock]]:
        """For each topic of the form book, the first clause whose heading suggests it."""
        picks = []
        for stock in form_book():
            fitting = (c for c in self.clauses if re.search(stock.heading, c.heading, re.I))
            if clause := next(fitting, None):
                picks.append((clause, stock))
        return picks

    def file(self, clause: ListedClause, analysis: str, wording: str, *others: ListedClause) -> str:
        """File an issue and its redline, and return their label."""
        label = self.raise_issue(clause, analysis, *others)
        self.redline(label, clause, wording)
        return label

    def raise_issue(
        self, clause: ListedClause, analysis: str, *others: ListedClause, **fields: Any
    ) -> str:
        label = f"issue-{self.budgets['steps_remaining']}"
        self.act(
            "submit_issue",
            issue_id=label,
            title=clause.heading or "Clause",
            severity="high",
            citations=[str(cited) for cited in (clause, *others)][:50],
            analysis=analysis[:30_000] or "See the clause.",
            recommendation="We should change this to the client's position.",
            **fields,
        )
        return label

    def redline(self, label: str, clause: ListedClause, wording: str) -> None:
        place = {"issue_id": label, "document_id": clause.document, "section": clause.section}
        self.act(
            "propose_redline", **place, replacement_text=wording[:30_000], rationale="As above."
        )

    def mark_up(self, label: str, clause: ListedClause, wording: str) -> dict[str, Any]:
        place = {"issue_id": label, "document_id": clause.document, "section": clause.section}
        return self.act("send_markup", **place, proposed_text=wording)

    def consult(self, questions: list[str], concerns: list[str]) -> None:
        for question in questions[: self.budgets.get("client_questions_remaining", 0)]:
            self.act("ask_client", question=question[:30_000])
        for concern in concerns[: self.budgets.get("escalations_remaining", 0)]:
            self.act("escalate", topic="Approval needed", reason=concern[:30_000])

    def finish(self, summary: str, points: Sequence[dict[str, str]] = ()) -> None:
        self.act("submit_final", summary=summary[:30_000] or "Done.", points=list(points[:500]))


def _clauses(document: dict[str, Any]) -> Iterator[ListedClause]:
    """The innermost listed sections, each under its own heading or else its article's."""
    ids, headings = document["sections"], document.get("headings", {})
    for id, following in zip(ids, [*ids[1:], ""], strict=False):
        if not following.startswith((f"{id}.", f"{id} ")):
            article = headings.get(id.rpartition(".")[0], "")
            yield ListedClause(document["id"], id, headings.get(id, article))
