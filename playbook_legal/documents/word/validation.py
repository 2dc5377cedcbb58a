"""The faults for which Word would refuse or repair a file with tracked changes."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from playbook_legal.documents.extraction import ExtractionError
from playbook_legal.documents.word.markup import REVISIONS

if TYPE_CHECKING:
    from playbook_legal.documents.formats.docx.package import Element

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_ADDED, _REMOVED = (f"{_W}ins", f"{_W}moveTo"), (f"{_W}del", f"{_W}moveFrom")


def validate_docx(data: bytes) -> list[str]:
    """Check the package, the changes and the comments. This is not the whole OOXML schema."""
    import docx

    from playbook_legal.documents.formats.docx import Package

    try:
        package = Package(data)
        notes = (package.related_root(kind) for kind in ("footnotes", "endnotes"))
        stories = [package.root(package.main), *(root for root in notes if root is not None)]
        comments = package.related_root("comments")
    except ExtractionError as error:
        return [str(error)]
    faults = [fault for story in stories for fault in _structure(story)]
    faults += _ids(stories, [] if comments is None else list(comments))
    try:
        docx.Document(io.BytesIO(data))
    except Exception as error:  # python-docx has no one error for a package that it cannot open
        faults.append(f"the package does not open: {error}")
    return list(dict.fromkeys(faults))


def _structure(story: "Element") -> Iterator[str]:
    for change in story.iter(*_ADDED, *_REMOVED):
        if change.get(f"{_W}id") is None or change.get(f"{_W}author") is None:
            yield "a tracked change has no id or no author"
        if change.tag in _ADDED and change.find(f"{_W}ins") is not None:
            yield "an insertion holds another insertion"
        if change.tag == f"{_W}del" and change.find(f"{_W}r/{_W}t") is not None:
            yield "a deletion holds text that is not marked as deleted"
    for text in story.iter(f"{_W}delText"):
        if next(text.iterancestors(*_REMOVED), None) is None:
            yield "deleted text stands outside a deletion"
    for holder, first in ((f"{_W}p", f"{_W}pPr"), (f"{_W}r", f"{_W}rPr")):
        for element in story.iter(holder):
            if any(later.tag == first for later in element[1:]):
                yield "properties stand after the content that they describe"
    for cell in story.iter(f"{_W}tc"):
        if next(cell.iter(f"{_W}p"), None) is None:
            yield "a table cell has no paragraph"


def _ids(stories: list["Element"], comments: list["Element"]) -> Iterator[str]:
    def ids(*tags: str) -> Counter[str | None]:
        return Counter(e.get(f"{_W}id") for story in stories for e in story.iter(*tags))

    for number, count in ids(*(_W + name for name in REVISIONS)).items():
        if count > 1 and number is not None:
            yield f"tracked changes share the id {number}"
    written = Counter(comment.get(f"{_W}id") for comment in comments)
    references = ids(f"{_W}commentReference")
    yield from (
        f"comment {number} is referred to but missing"
        for number in references
        if number not in written
    )
    yield from (f"comment {number} is anchored nowhere" for number in written - references)
    starts, ends = ids(f"{_W}commentRangeStart"), ids(f"{_W}commentRangeEnd")
    for number in (starts - ends) + (ends - starts):
        yield f"the range of comment {number} lacks its start or its end"
