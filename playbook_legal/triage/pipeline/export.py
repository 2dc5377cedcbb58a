"""Reading an exported redline back, to see that Word would show what was meant."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from playbook_legal.documents.word import Edit, Redline, validate_docx
from playbook_legal.triage.pipeline.independent import WordFile
from playbook_legal.triage.pipeline.work import Work
from playbook_legal.triage.records import Grade

Fault = tuple[Grade, str]

_PUNCTUATION = re.compile(r"[\W_]+")


def export_faults(work: Work, redline: Redline) -> Iterator[Fault]:
    for name in ("redline.docx", "to-send.docx", "memo.docx"):
        if faults := validate_docx(work.files[name]):
            yield "E0", faults[0]
            return
    written, sent = WordFile(redline.data), WordFile(work.files["to-send.docx"])
    comments = _letters("".join(written.comments()))
    wanted = Counter(_letters(edit.comment) for edit in work.edits if edit.comment)
    if lost := sum(max(0, count - comments.count(words)) for words, count in wanted.items()):
        yield "E1", f"{lost} of {wanted.total()} comments are not in the file"
    changes = [edit for edit in work.edits if edit.replacement is not None]
    if unmade := len(changes) - redline.applied:
        yield "E2", f"{unmade} of {len(changes)} redlines could only be comments"
    accepted, rejected = written.text(), written.text(accept=False)
    if sent.comments() or sent.text() != accepted:
        yield "E1", "the copy to send is not the redline without its comments"
    in_place = work.document.format == "docx" and _bare(rejected) != _bare(work.document.text)
    original = WordFile(work.job.data) if in_place else None
    before = original.text(accept=False) if original else work.document.text
    yield from _compared(rejected, before, "rejecting every change does not restore the contract")
    if unmade:
        shown = _letters(accepted) + comments
        if any(_letters(edit.replacement or "") not in shown for edit in changes):
            yield "E1", "a redline's wording is neither in the text nor in a comment"
    elif original:
        # Notes and text boxes stand in another order in the file, so letters are counted.
        text = work.typed_text()
        ours = Counter(_letters(accepted + text))
        if ours != Counter(_letters(original.text() + _applied(text, changes))):
            yield "E1", "accepting every change does not give the redlined wording"
    else:
        meant = _applied(work.document.text, changes)
        yield from _compared(accepted, meant, "accepting every change does not give the redlines")


def _compared(written: str, meant: str, message: str) -> Iterator[Fault]:
    if _bare(written) != _bare(meant):
        cosmetic = _letters(written) == _letters(meant)
        yield ("E3", "punctuation differs from the contract's") if cosmetic else ("E1", message)


def _applied(text: str, changes: Sequence[Edit]) -> str:
    parts, position = [], 0
    for edit in sorted(changes, key=lambda edit: (edit.start, edit.end)):
        parts += [text[position : edit.start], edit.replacement or ""]
        position = edit.end
    return "".join([*parts, text[position:]])


def _bare(text: str) -> str:
    """Without white space, and without the bars that stand for a table's cell walls."""
    return "".join(text.split()).replace("|", "")


def _letters(text: str) -> str:
    return _PUNCTUATION.sub("", text)
