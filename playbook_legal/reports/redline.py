"""An episode's work as a lawyer would hand it over: marked-up Word files and a cover memo."""

from collections.abc import Callable, Iterator
from contextlib import suppress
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
from playbook_legal.reports.placing import NewClauses, replacing
from playbook_legal.scoring import FiledIssue, Redline, WorkProduct

__all__ = ["word_files", "write_word_files"]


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
    wordings, files = _wordings(matter, work), {}
    for document in matter.paper.values():
        own = [wording for wording in wordings if wording.redline.document_id == document.id]
        if own:
            edits = _edits(matter, work, document, own)
            files[f"{document.id}.docx"] = write_redline(document, edits, author).data
    name = "cover-memo.docx"
    while name in map(str.lower, files):
        name = f"_{name}"
    memo = write_memo("Cover memo", memo_blocks(matter, work, wordings, list(files)))
    return files | {name: memo}


def _wordings(matter: Matter, work: WorkProduct) -> list[Wording]:
    """Settled wording wins over a redline, and of two that change the same words, the later."""
    kept = []
    for settlement in reversed(work.settlements):
        earlier = work.redlines.get(settlement.wording.label)
        kept.append(Wording(settlement.wording, "Agreed", earlier.rationale if earlier else ""))
    settled = [wording.redline for wording in kept]
    for redline in reversed(work.redlines.values()):
        if not any(_is_settled_by(redline, settlement) for settlement in settled):
            kept.append(Wording(redline, "Proposed", redline.rationale))
    made: dict[Redline, list[WordChange]] = {}
    for index, wording in enumerate(kept):
        own, place = _words_claimed(matter, wording), wording.redline.place
        ahead = [
            c for other, changes in made.items() if overlaps(place, other.place) for c in changes
        ]
        if ahead and collide([*ahead, *own]):
            kept[index] = wording._replace(status="Alternative")
        else:
            made[wording.redline] = own
    return kept[::-1]


def _words_claimed(matter: Matter, wording: Wording) -> list[WordChange]:
    """No other redline may change a section that is agreed or struck."""
    redline, section = wording.redline, wording.redline.section
    if section is None:
        return []
    if wording.status == "Agreed" or Change(matter, redline).struck:
        return [WordChange(section.start, section.end, wording.status + redline.label)]
    document = matter.documents[redline.document_id]
    return changes_of(document.text, replacing(document, section, redline.text))


def _is_settled_by(redline: Redline, settlement: Redline) -> bool:
    if redline.section is None or settlement.section is None:
        return redline.label == settlement.label
    return overlaps(redline.place, settlement.place) and (
        redline.label == settlement.label or redline.section == settlement.section
    )


def _edits(
    matter: Matter, work: WorkProduct, document: Document, wordings: list[Wording]
) -> Iterator[Edit]:
    new_clauses, reworded = NewClauses(document), []
    for redline, status, rationale in wordings:
        comment = f"Agreed wording. {rationale}".strip() if status == "Agreed" else rationale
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
