"""An episode's work as a lawyer would hand it over: marked-up Word files and a cover memo."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playbook_legal.changes.change import Change
from playbook_legal.documents import Document, Section
from playbook_legal.documents.citations import CitationError, resolve_citation
from playbook_legal.documents.quotes import verify_quote
from playbook_legal.documents.word import (
    Block,
    Edit,
    Heading,
    Quote,
    Table,
    Text,
    write_memo,
    write_redline,
)
from playbook_legal.episode import play_file
from playbook_legal.errors import PlaybookError
from playbook_legal.files import write_atomic
from playbook_legal.matter import Matter
from playbook_legal.matter.places import overlaps
from playbook_legal.reports.placing import NewClauses, replacing
from playbook_legal.scoring import FiledIssue, Redline, WorkProduct

__all__ = ["word_files", "write_word_files"]

_SEVERITIES = ("critical", "high", "medium", "low")
_STRUCK = "[Intentionally omitted.]"


class _Wording(NamedTuple):
    redline: Redline
    status: str
    """``Agreed``, ``Proposed``, or ``Alternative`` where other wording has taken its place."""
    rationale: str


def write_word_files(matter: Matter, recording: Path, out: Path, author: str) -> list[Path]:
    """Play a trace or a file of actions, and write its work into the folder ``out``."""
    work = play_file(matter, recording).work
    files = {out / name: data for name, data in word_files(matter, work, author).items()}
    originals = {d.source.resolve() for d in matter.documents.values() if d.source}
    for path in files:
        if path.resolve() in originals:
            raise PlaybookError(f"{path}: is one of the matter's documents; choose another --out")
    for path, data in files.items():
        write_atomic(path, data)
    return list(files)


def word_files(matter: Matter, work: WorkProduct, author: str = "Playbook") -> dict[str, bytes]:
    """Each file by name: one for each changed document, then the memo."""
    if matter.spec.track != "review":
        raise PlaybookError(f"{matter.directory or matter.id}: a table matter has no redlines")
    wordings, files = _wordings(work), {}
    for document in matter.paper.values():
        own = [wording for wording in wordings if wording.redline.document_id == document.id]
        if own:
            edits = _edits(matter, work, document, own)
            files[f"{document.id}.docx"] = write_redline(document, edits, author).data
    name = "cover-memo.docx"
    while name in map(str.lower, files):
        name = f"_{name}"
    return files | {name: write_memo("Cover memo", _memo(matter, work, wordings, list(files)))}


def _wordings(work: WorkProduct) -> list[_Wording]:
    """Settled wording wins over a redline, and a later redline over an earlier one."""
    kept = []
    for settlement in reversed(work.settlements):
        earlier = work.redlines.get(settlement.wording.label)
        kept.append(_Wording(settlement.wording, "Agreed", earlier.rationale if earlier else ""))
    settled = [wording.redline for wording in kept]
    for redline in reversed(work.redlines.values()):
        if not any(_is_settled_by(redline, settlement) for settlement in settled):
            kept.append(_Wording(redline, "Proposed", redline.rationale))
    for index, wording in enumerate(kept):
        ahead = (w.redline.place for w in kept[:index] if w.status != "Alternative")
        if any(overlaps(wording.redline.place, place) for place in ahead):
            kept[index] = wording._replace(status="Alternative")
    return kept[::-1]


def _is_settled_by(redline: Redline, settlement: Redline) -> bool:
    if redline.section is None or settlement.section is None:
        return redline.label == settlement.label
    return overlaps(redline.place, settlement.place) and (
        redline.label == settlement.label or redline.section == settlement.section
    )


def _edits(
    matter: Matter, work: WorkProduct, document: Document, wordings: list[_Wording]
) -> Iterator[Edit]:
    new_clauses = NewClauses(document)
    for redline, status, rationale in wordings:
        comment = f"Agreed wording. {rationale}".strip() if status == "Agreed" else rationale
        if redline.section is None:
            if redline.text:
                related = _cited(matter, work.issues.get(redline.label), document)
                yield new_clauses.add(redline.text, comment, related)
            continue
        text = _STRUCK if Change(matter, redline).struck else redline.text
        edit = replacing(document, redline.section, text, comment)
        if status == "Alternative":
            edit = Edit(edit.start, edit.end, None, f"{comment}\nAlternative wording: {text}")
        yield edit


def _cited(matter: Matter, issue: FiledIssue | None, document: Document) -> Iterator[Section]:
    for citation in issue.citations if issue else ():
        with suppress(CitationError):
            place = resolve_citation(citation, matter.documents)
            if place.section and place.document_id == document.id:
                yield place.section


def _memo(
    matter: Matter, work: WorkProduct, wordings: list[_Wording], enclosed: list[str]
) -> Iterator[Block]:
    yield Text(matter.spec.title, "Matter:")
    yield Text(", ".join(enclosed) or "None; no wording was changed.", "Enclosures:")
    yield Heading("Summary")
    yield work.summary or "The review ended without a summary."
    yield Heading("Issues")
    issues = sorted(work.issues.values(), key=lambda issue: _SEVERITIES.index(issue.severity))
    rows = []
    for number, issue in enumerate(issues, start=1):
        status = next((w.status for w in wordings if w.redline.label == issue.label), "None")
        rows.append([str(number), issue.title, issue.severity.title(), issue.citations[0], status])
    yield Table(["No.", "Issue", "Severity", "Clause", "Wording"], rows) if rows else "None raised."
    for number, issue in enumerate(issues, start=1):
        yield Heading(f"{number}. {issue.title}", 2)
        yield Text("; ".join(issue.citations), "Clauses:")
        yield issue.analysis
        for citation, words in issue.quotes:
            is_false = verify_quote(words, matter.documents).verdict == "fabricated"
            yield Quote(f"“{words}” ({citation}){' [Not found in the documents.]' * is_false}")
        yield Text(issue.recommendation, "Recommendation:")
        yield from (_as_block(w) for w in wordings if w.redline.label == issue.label)
    if others := [wording for wording in wordings if wording.redline.label not in work.issues]:
        yield Heading("Other changes")
        yield from map(_as_block, others)
    if work.escalations:
        yield Heading("Escalated")
        yield from (Text(point.reason, f"{point.topic}:") for point in work.escalations)


def _as_block(wording: _Wording) -> Block:
    return Text(wording.redline.text or _STRUCK, f"{wording.status} for {wording.redline.place}:")
