"""What the triage commands print. The caller makes each line printable."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from playbook_legal.reports.triage.words import duration, label, score, unread, with_text
from playbook_legal.triage.pipeline import Review
from playbook_legal.triage.pipeline.coverage import position_rows, reviewed_for, topic_rows
from playbook_legal.triage.pipeline.package import by_severity, place
from playbook_legal.triage.pipeline.policy import revised_sentences
from playbook_legal.triage.runs import CorpusComparison, Summary
from playbook_legal.triage.runs.preflight import Preflight

CHANGES_PRINTED = 20
_WIDTH = 100


def preflight_line(found: Preflight, resumed: int) -> str:
    line = (
        f"{found.files:,} files, {found.size / 1e6:,.1f} MB: {found.empty:,} empty, "
        f"{found.unreadable:,} that would not open, {found.duplicates:,} duplicate"
    )
    line += f"; {found.ignored:,} of other kinds ignored" if found.ignored else ""
    return line + (f"; resuming with {resumed:,} already done" if resumed else "")


def verdict_lines(run: Summary) -> Iterator[str]:
    took = duration(run.session.seconds)
    yield f"{run.passed:,} passed, {run.failed:,} failed{unread(run)}, in {took}"
    for name, value in run.scores:
        yield f"  {label(name):<22}{score(value):>6}  {with_text(run, name)}".rstrip()
    yield f"{run.verdict}: {run.reason}"


def comparison_lines(comparison: CorpusComparison) -> Iterator[str]:
    yield (
        f"Against the earlier run: {comparison.common:,} contracts in common, "
        f"{comparison.added:,} added, {comparison.removed:,} removed"
    )
    if comparison.identical:
        yield "The results are identical."
        return
    for name, (before, after) in comparison.scores.items():
        if before != after:
            yield f"  {label(name)}: {score(before)} to {score(after)}"
    kinds = {"Regressions": comparison.regressions, "Other changes": comparison.changes}
    for title, changes in kinds.items():
        yield f"{title}: {len(changes):,}"
        for change in changes[:CHANGES_PRINTED]:
            yield f"  {change.file or 'the run'}: {change.message}"


def review_lines(review: Review) -> Iterator[str]:
    work = review.work
    metadata, decisions = work.scan.metadata, Counter(each.decision for each in work.decided)
    yield f"{work.job.name}: {metadata.contract_type}, {work.scan.risk.level} risk"
    yield from textwrap.wrap(f"Reviewed for {reviewed_for(work)}", _WIDTH)
    redlined = revised_sentences(work.document.text, work.decided)
    for each in by_severity(work.decided):
        finding = each.finding
        yield ""
        yield f"{finding.severity.upper()}  {place(each)}  {finding.title}  [{finding.rule_id}]"
        if finding.kind != "missing":
            yield from _wrapped("Says", finding.snippet)
        yield from _wrapped("Why", finding.reason)
        if (revised := redlined.get(finding)) is not None:
            yield from _wrapped("Redline", revised or "(the sentence is struck)")
        if finding.withheld:
            yield from _wrapped("Comment", f"Not redlined: {finding.withheld}.")
        if finding.proposal:
            yield from _wrapped("Add", finding.proposal)
    if positions := position_rows(work):
        yield from ("", "Against the playbook:", *_topic_lines(positions))
    yield from ("", "Core topics:", *_topic_lines(topic_rows(work)), "")
    present = dict.fromkeys(each.finding.title for each in work.decided if each.decision == "noted")
    if present:
        yield from textwrap.wrap(f"Clauses present: {'; '.join(present)}", _WIDTH)
    yield (
        f"{decisions['accepted']} redlined, {decisions['flagged']} flagged, "
        f"{len(work.notes)} drafting notes"
    )
    yield from map(str, review.written)


def _topic_lines(rows: list[tuple[str, str, str]]) -> list[str]:
    titles, statuses = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"  {a:<{titles}}  {b:<{statuses}}  {where}".rstrip() for a, b, where in rows]


def _wrapped(name: str, text: str) -> list[str]:
    lead = f"  {name + ':':<9}"
    words = " ".join(text.split())
    return textwrap.wrap(words, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
