"""An episode's work as a lawyer would hand it over: marked-up Word files and a cover memo."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playbook_legal.changes.change import Change
from playbook_legal.documents import Document, Section
from playbook_legal.documents.citations import CitationError, resolve_citation
from playbook_legal.documents.diff import WordChange
from playbook_legal.documents.word import Edit, write_memo, write_redline
from playbook_legal.episode.playback import evaluate
from playbook_legal.errors import PlaybookError
from playbook_legal.files import write_atomic
from playbook_legal.matter import Matter
from playbook_legal.matter.places import overlaps
from playbook_legal.reports.memo import STRUCK, Wording, memo_blocks
from playbook_legal.reports.merging import changes_of, collide, merged
from playbook_legal.reports.outcomes import Outcome, outcomes_of
from playbook_legal.reports.placing import NewClauses, replacing
from playbook_legal.scoring import FiledIssue, Redline, WorkProduct

__all__ = ["word_files", "write_word_files"]

_AGREED = {"Agreed": "Agreed wording.", "Traded": "Agreed wording, given in trade."}


def write_word_files(
    matter: Matter,
    recording: Path,
    out: Path,
    author: str,
    note: Callable[[str], None] = lambda words: None,
) -> list[Path]:
    """Play a trace or a file of actions, and write its work into the folder ``out``."""
    played = evaluate(matter, recording)
    for words in (*played.notes, *played.differences[:1]):
        note(f"{recording}: {words}")
    work = played.env.work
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
    if not matter.spec.has_rubric:
        place = matter.directory or matter.id
        raise PlaybookError(f"{place}: a {matter.spec.track} matter has no redlines")
    outcomes = outcomes_of(matter, work)
    wordings, files = _wordings(matter, work, outcomes), {}
    for document in matter.paper.values():
        own = [wording for wording in wordings if wording.redline.document_id == document.id]
        if own:
            edits = _edits(matter, work, document, own)
            files[f"{document.id}.docx"] = write_redline(document, edits, author).data
    name = "cover-memo.docx"
    while name in map(str.lower, files):
        name = f"_{name}"
    memo = write_memo("Cover memo", memo_blocks(matter, work, wordings, outcomes, list(files)))
    return files | {name: memo}


def _wordings(matter: Matter, work: WorkProduct, outcomes: list[Outcome]) -> list[Wording]:
    """Settled wording wins over a redline, and of two that change the same words, the later."""
    kept = [_agreed(o, o.settlement.wording) for o in reversed(outcomes) if o.settlement]
    overtaken = {redline for outcome in outcomes for redline in outcome.overtaken}
    for redline in reversed(work.redlines.values()):
        if redline not in overtaken:
            kept.append(Wording(redline, "Proposed", redline.rationale))
    made: list[Wording] = []
    for index, wording in enumerate(kept):
        ahead = [other for other in made if overlaps(wording.redline.place, other.redline.place)]
        claims = (_words_claimed(matter, each, wording) for each in (*ahead, wording))
        if ahead and collide(change for claim in claims for change in claim):
            kept[index] = wording._replace(status="Alternative")
        else:
            made.append(wording)
    return kept[::-1]


def _agreed(outcome: Outcome, wording: Redline) -> Wording:
    """It takes the label and reason of the redline that it settles, whatever label was sent."""
    own = max(outcome.overtaken, key=lambda redline: redline.label == wording.label, default=None)
    reason = own.rationale if own else ""
    if outcome.is_trade:
        return Wording(replace(wording, label=own.label if own else ""), "Traded", reason)
    return Wording(replace(wording, label=(own or wording).label), "Agreed", reason)


def _words_claimed(matter: Matter, wording: Wording, rival: Wording) -> list[WordChange]:
    """Nothing else may change a section that is struck, and no redline one that is agreed."""
    redline, section = wording.redline, wording.redline.section
    if section is None:
        return []
    is_closed = wording.status in _AGREED and rival.status not in _AGREED
    if is_closed or Change(matter, redline).struck:
        return [WordChange(section.start, section.end, wording.status + redline.label)]
    document = matter.documents[redline.document_id]
    return changes_of(document.text, replacing(document, section, redline.text))


def _edits(
    matter: Matter, work: WorkProduct, document: Document, wordings: list[Wording]
) -> Iterator[Edit]:
    new_clauses, reworded = NewClauses(document), []
    for redline, status, rationale in wordings:
        comment = f"{_AGREED[status]} {rationale}".strip() if status in _AGREED else rationale
        if redline.section is None:
            if redline.text:
                related = _cited(matter, work.issues.get(redline.label), document)
                yield new_clauses.add(redline.text, comment, related)
            continue
        text = STRUCK if Change(matter, redline).struck else redline.text
        edit = replacing(document, redline.section, text, comment)
        if status == "Alternative":
            yield Edit(edit.start, edit.end, None, f"{comment}\nAlternative wording: {text}")
        else:
            reworded.append(edit)
    yield from merged(document.text, reworded)


def _cited(matter: Matter, issue: FiledIssue | None, document: Document) -> Iterator[Section]:
    for citation in issue.citations if issue else ():
        with suppress(CitationError):
            place = resolve_citation(citation, matter.documents)
            if place.section and place.document_id == document.id:
                yield place.section
