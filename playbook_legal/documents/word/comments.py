"""A Word file with its comments taken out, for the other side."""

from lxml import etree

from playbook_legal.documents.formats.docx import Package
from playbook_legal.documents.word.in_place import repack

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MARKS = [f"{_W}comment{name}" for name in ("RangeStart", "RangeEnd", "Reference")]
_STORIES = ("footnotes", "endnotes", "header", "footer")
_OF_COMMENTS = ("comments", "commentsExtended", "commentsIds", "commentsExtensible")


def without_comments(data: bytes) -> bytes:
    """Tracked changes stay. Comments that the file came with go too: they may be our own side's."""
    package = Package(data)
    links = package.links(package.main).values()
    stories = {package.main, *(x.part for x in links if x.part and x.kind in _STORIES)}
    comments = {link.part for link in links if link.part and link.kind in _OF_COMMENTS}
    for name in stories:
        etree.strip_elements(package.root(name), *_MARKS, with_tail=False)
    for name in comments:
        del package.root(name)[:]
    return repack(package, stories | comments)
