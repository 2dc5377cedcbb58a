"""The negotiation package's cover memo and audit trail."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import PurePath
from typing import Any

from playbook_legal.documents.word import Block, Heading, Quote, Table, Text, write_memo
from playbook_legal.triage.engine import SEVERITIES
from playbook_legal.triage.pipeline.coverage import position_rows, reviewed_for, topic_rows
from playbook_legal.triage.pipeline.policy import Decided, revised_sentences, section_label
from playbook_legal.triage.pipeline.work import Work
from playbook_legal.versions import __version__

NOTES_OF_A_KIND = 10
_LONGEST_NOTE = 120


def by_severity(decided: list[Decided]) -> list[Decided]:
    """The adverse findings, gravest first."""
    adverse = (each for each in decided if each.decision != "noted")
    return sorted(adverse, key=lambda each: SEVERITIES.index(each.finding.severity))


def place(decided: Decided) -> str:
    return "missing" if decided.finding.kind == "missing" else section_label(decided.section)


def cover_memo(work: Work) -> bytes:
    parts = (_overview, _playbook, _core_topics, _findings, _clauses_present, _drafting)
    blocks = [block for part in parts for block in part(work)]
    return write_memo(f"Review of {PurePath(work.job.name).name}", blocks)


def audit_trail(work: Work) -> dict[str, Any]:
    """What was found in which bytes, by which rules, and what was decided."""
    again = {(each.rule_id, each.start, each.snippet) for each in work.second_scan.findings}
    entries = [
        asdict(finding)
        | {"section": section, "decision": decision}
        | {"verified": (finding.rule_id, finding.start, finding.snippet) in again}
        for finding, decision, section in work.decided
    ]
    return {
        "format_version": 1,
        "playbook_version": __version__,
        "file": work.job.name,
        "sha256": work.job.sha256,
        "side": work.side,
        "packs": work.rules.packs,
        "metadata": asdict(work.scan.metadata),
        "risk": asdict(work.scan.risk),
        "sides": asdict(work.scan.sides),
        "coverage": [asdict(topic) for topic in work.scan.coverage],
        "playbook": work.rules.playbook.model_dump() if work.rules.playbook else None,
        "positions": [asdict(position) for position in work.scan.positions],
        "findings": entries,
        "drafting_notes": [note._asdict() for note in work.notes],
    }


def _overview(work: Work) -> Iterator[Block]:
    metadata, counts = work.scan.metadata, Counter(each.decision for each in work.decided)
    law = metadata.governing_law
    yield Text(metadata.contract_type, "Type:")
    yield Text("; ".join(party.name for party in metadata.parties) or "not found", "Parties:")
    yield Text(metadata.date or "not found", "Date:")
    yield Text(law.title() if law and law.islower() else law or "not found", "Governing law:")
    yield Text(reviewed_for(work), "Reviewed for:")
    yield Text(work.scan.risk.level, "Overall risk:")
    yield Text(f"{counts['accepted']} redlined, {counts['flagged']} flagged", "Findings:")
    for warning in work.document.warnings:
        yield Text(warning, "Warning:")
    yield (
        "Fixed rules made this review, and they miss wording that they do not know. This memo and "
        "the redline's comments are for your own side. The copy to send has the changes alone."
    )


def _playbook(work: Work) -> Iterator[Block]:
    if rows := position_rows(work):
        yield Heading("Against the playbook")
        yield Table(("Term", "Status", "The contract"), rows)


def _core_topics(work: Work) -> Iterator[Block]:
    yield Heading("Core topics")
    yield Table(("Topic", "Status", "Where"), topic_rows(work))
    yield "Read for yourself each topic that was not found, or was found and not read."


def _findings(work: Work) -> Iterator[Block]:
    adverse = list(enumerate(by_severity(work.decided), start=1))
    if not adverse:
        return
    yield Heading("Findings")
    actions = {"accepted": "Redlined", "flagged": "Flagged"}
    rows = [
        (
            str(number),
            each.finding.severity,
            place(each),
            each.finding.title,
            actions[each.decision],
        )
        for number, each in adverse
    ]
    yield Table(("No.", "Severity", "Where", "Finding", "Action"), rows)
    redlined = revised_sentences(work.document.text, work.decided)
    for number, each in adverse:
        finding = each.finding
        yield Heading(f"{number}. {finding.title} ({place(each)})", 2)
        if finding.kind != "missing":
            yield Quote(" ".join(finding.snippet.split()))
        yield Text(finding.reason, "Why it matters:")
        if (revised := redlined.get(finding)) is not None:
            yield Text(revised or "The sentence is struck.", "As redlined:")
        if finding.withheld:
            yield Text(f"{finding.withheld}.", "Not redlined:")
        if finding.proposal:
            yield Text(finding.proposal, "Proposed clause:")


def _clauses_present(work: Work) -> Iterator[Block]:
    places: dict[str, dict[str, None]] = {}
    for each in work.decided:
        if each.decision == "noted":
            places.setdefault(each.finding.title, {})[place(each)] = None
    if places:
        yield Heading("Clauses present")
        yield Table(("Clause", "Where"), [(title, ", ".join(at)) for title, at in places.items()])


def _drafting(work: Work) -> Iterator[Block]:
    rows, seen = [], Counter[str]()
    for note in work.notes:
        seen[note.kind] += 1
        if seen[note.kind] <= NOTES_OF_A_KIND:
            section, words = work.document.section_at(note.start), " ".join(note.words.split())
            words = words if len(words) <= _LONGEST_NOTE else f"{words[:_LONGEST_NOTE]}…"
            rows.append((note.kind.replace("_", " "), section.id if section else "", words))
    if rows:
        yield Heading("Drafting points to check")
        yield Table(("Point", "Where", "Words"), rows)
    if more := len(work.notes) - len(rows):
        yield f"The audit trail lists {more} more."
