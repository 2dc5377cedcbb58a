"""The cover memo: where each point stands, then each issue with its figures and its wording."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from playbook_legal.changes.change import EFFECTS, Change
from playbook_legal.documents.citations import CitationError
from playbook_legal.documents.quotes import respell_quote, verify_quote
from playbook_legal.documents.word import Block, Heading, Quote, Table, Text
from playbook_legal.matter import Matter
from playbook_legal.matter.context import Context
from playbook_legal.reports.outcomes import Outcome
from playbook_legal.scoring import FiledIssue, Redline, Score, WorkProduct, score_work
from playbook_legal.scoring.entries import Entry

STRUCK = "[Intentionally omitted.]"

_SEVERITIES = ("critical", "high", "medium", "low")


class Wording(NamedTuple):
    redline: Redline
    status: str
    """``Agreed``, ``Traded``, ``Proposed``, or ``Alternative`` where other wording won."""
    rationale: str


def memo_blocks(
    matter: Matter,
    work: WorkProduct,
    wordings: Sequence[Wording],
    outcomes: Sequence[Outcome],
    enclosed: Sequence[str],
) -> Iterator[Block]:
    score = score_work(matter, work)
    issues = sorted(work.issues.values(), key=lambda issue: _SEVERITIES.index(issue.severity))
    yield Text(matter.spec.title, "Matter:")
    yield Text(", ".join(enclosed) or "None; no wording was changed.", "Enclosures:")
    if work.report:
        yield Heading("Where each point stands")
        yield Table(["Point", "Clause", "Status", "Figure"], list(_report(matter, work, score)))
    yield Heading("Summary")
    yield work.summary or "The review ended without a summary."
    if outcomes:
        yield Heading("Negotiation")
        yield Table(["Clause", "Markups sent", "Outcome"], list(map(_outcome, outcomes)))
    yield Heading("Issues")
    rows = []
    for number, issue in enumerate(issues, start=1):
        status = next((w.status for w in wordings if w.redline.label == issue.label), "None")
        rows.append([str(number), issue.title, issue.severity.title(), issue.citations[0], status])
    yield Table(["No.", "Issue", "Severity", "Clause", "Wording"], rows) if rows else "None raised."
    for number, issue in enumerate(issues, start=1):
        yield Heading(f"{number}. {issue.title}", 2)
        yield from _issue(matter, issue)
        yield from _wordings(matter, [w for w in wordings if w.redline.label == issue.label])
    if others := [wording for wording in wordings if wording.redline.label not in work.issues]:
        yield Heading("Other changes")
        yield from _wordings(matter, others)
    if work.escalations:
        yield Heading("Escalated")
        yield from (Text(point.reason, f"{point.topic}:") for point in work.escalations)
    if score.unread_points:
        yield Heading("Wording that could not be checked")
        yield f"{score.unread_points:.1f} of 100 points hang on wording that could not be read."
        yield from map(Quote, dict.fromkeys(i.words for i in score.items if i.unread and i.words))


def answers_of(matter: Matter) -> dict[str, str]:
    """What the other people can say, by the id under which an agent learns it."""
    secrets = (*matter.facts.facts, *matter.facts.escalations)
    return {**matter.spec.public_facts, **{secret.id: secret.answer for secret in secrets}}


def _report(matter: Matter, work: WorkProduct, score: Score) -> Iterator[list[str]]:
    invented = {gate.words for gate in score.gates if gate.type == "false_agreement"}
    for point in dict.fromkeys(work.report):
        issue = work.issues.get(point.label)
        flag = " [No agreement was made.]" * (Entry(point, None, None).words in invented)
        clause = point.citation or (issue.citations[0] if issue else "")
        yield [
            issue.title if issue else point.label or _heading(matter, clause),
            clause,
            point.status.title() + flag,
            point.figure,
        ]


def _outcome(outcome: Outcome) -> list[str]:
    made, words = outcome.settlement, "Not agreed"
    if made:
        whose = "their" if made.is_counter else "our"
        words = "Given in trade" if outcome.is_trade else f"Agreed on {whose} wording"
    wording = made.wording if made else outcome.markups[-1]
    about = wording.section.heading if wording.section else f"({wording.label})"
    return [f"{wording.place} {about}".strip(), str(len(outcome.markups)), words]


def _heading(matter: Matter, citation: str) -> str:
    with suppress(CitationError):
        if section := matter.derived(Context).cite(citation).section:
            return section.heading
    return ""


def _issue(matter: Matter, issue: FiledIssue) -> Iterator[Block]:
    if issue.figures:
        pairs = (f"{paper or 'nothing'} → {needed or 'nothing'}" for paper, needed in issue.figures)
        yield Text("; ".join(pairs), "Paper → needed:")
    yield Text("; ".join(issue.citations), "Clauses:")
    yield from (Text(_source(matter, issue, text), "Source:") for text in issue.sources)
    yield issue.analysis
    for citation, words in issue.quotes:
        yield Quote(f"“{words}” ({citation}){_flag(matter, words)}")
    yield Text(issue.recommendation, "Recommendation:")


def _source(matter: Matter, issue: FiledIssue, text: str) -> str:
    """A source as its reader can find it: by title and heading, or as the answer that was given."""
    with suppress(CitationError):
        source = matter.derived(Context).source(text, issue.learned)
        if isinstance(source, str):
            return f"{text}: “{answers_of(matter)[source]}”"
        title = matter.documents[source.document_id].title
        heading = source.section and source.section.heading
        return f"{text} ({title}, {heading})" if heading else f"{text} ({title})"
    return f"{text} [Not found in the documents or the answers.]"


def _flag(matter: Matter, quote: str) -> str:
    if verify_quote(quote, matter.documents).verdict != "fabricated":
        return ""
    is_slip = respell_quote(quote, matter.documents) is not None
    return " [Has a slip of spelling.]" if is_slip else " [Not found in the documents.]"


def _wordings(matter: Matter, wordings: Sequence[Wording]) -> Iterator[Block]:
    for redline, status, _ in wordings:
        yield Text(redline.text or STRUCK, f"{status} for {redline.place}:")
        change = Change(matter, redline)
        for rider in change.riders:
            yield Text(f"“{rider.words}” ({EFFECTS[rider.effect]})", "Against the client:")
        for dropped in () if change.struck else change.difference.dropped:
            yield Text(f"“{dropped.words}”", "Dropped:")
