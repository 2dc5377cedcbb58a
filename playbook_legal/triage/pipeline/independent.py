"""The second extractor. It shares no code and no library with the first.

It is after a file's words, not its layout. PDF goes through pypdf, the rest through the standard
library.
"""

import html
import io
import logging
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple
from xml.etree import ElementTree

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"GIF8")
_FILING = re.compile(r"\s*(?:-----BEGIN PRIV|<(?:SEC-|IMS-|SUBMISSION|DOCUMENT>|TYPE>))", re.I)
_DATA = re.compile(r"\s*(?:GRAPHIC|ZIP|EXCEL|XML|JSON|EX-10[014])", re.I)
_MARKUP = re.compile(r"</(?:p|div|td|font|li|body|html)\s*>|<(?:br|p|html|body)[\s/>]", re.I)
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.I)
_SILENT = frozenset(["script", "style", "title", "xml", "ix:header", "del", "s", "strike"])
_INLINE = frozenset(["a", "b", "i", "u", "em", "strong", "font", "span", "small", "big", "ins"])
_EMPTY = frozenset(["br", "hr", "img", "input", "meta", "link"])
_NOT_PROSE = re.compile(
    r"\A---\n(?:[\w-]+:.*\n(?:[ -].+\n)*)+---\n|<!--(?:(?!<!--|-->)[\s\S])*+-->"
    r"|(?<=\])\((?:\w+:|[#./])[^()\s]*\)|^\[[^\]\n]+\]: \w+:\S+"
    r"|</?[A-Za-z]\w*(?:\s+[\w-]+=[^<>]{0,500})?\s?/?>",
    re.MULTILINE,
)


class Reading(NamedTuple):
    text: str
    extractor: str
    pictures: int = 0


def read(data: bytes) -> Reading:
    if data.startswith(b"PK\x03\x04"):
        file = WordFile(data)
        return Reading(file.text(), "zipfile and xml.etree", file.pictures)
    if b"%PDF-" in data[:1024] and b"endobj" in data:
        return _read_pdf(data)
    if data.startswith(_PICTURES):
        return Reading("", "file signature", 1)
    source = _decode(data).replace("\r\n", "\n")
    parts = [_read_text(part) for part in (_filed(source) if _FILING.match(source) else [source])]
    extractor = " and ".join(sorted({part.extractor for part in parts})) or "codecs"
    text = "\n".join(part.text for part in parts)
    return Reading(text, extractor, sum(part.pictures for part in parts))


def _decode(data: bytes) -> str:
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", "replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    if data[:200].count(0) > len(data[:200]) / 3:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    text = data.decode("utf-8-sig", "replace")
    if text.count("\ufffd") * 4 <= len(text) - len(text.encode("ascii", "ignore")):
        return text
    if declared := re.search(rb"(?:charset|encoding)=[\"']?(?!utf)([\w-]+)", data[:8000], re.I):
        with suppress(LookupError, ValueError):
            return data.decode(declared[1].decode())
    return data.decode("cp1252", "replace")


def _filed(source: str) -> Iterator[str]:
    """The documents of an EDGAR filing that are neither data nor encoded."""
    for document in re.split(r"(?i)<TYPE>", source)[1:]:
        parts = re.split(r"(?i)</?TEXT>", document)
        body = parts[1] if len(parts) > 1 else ""
        if not _DATA.match(document) and not re.match(r"\s*(?:<PDF>|begin \d{3} )", body):
            yield body


def _read_text(source: str) -> Reading:
    sample = source[:100_000]
    tags = len(_MARKUP.findall(sample))
    if tags and (sample.lstrip().startswith("<") or tags > sample.count("\n\n")):
        page = _Page()
        page.feed(source.replace("<![", "<!"))  # Word's conditional marks are no SGML sections
        page.close()
        return Reading("".join(page.words), "html.parser", page.pictures)
    return Reading(html.unescape(_NOT_PROSE.sub(" ", source)), "codecs")


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self.pictures = 0
        self._unseen: tuple[str, int] | None = None
        """The tag that hides what follows, and how many words came before it."""
        self._depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.pictures += tag == "img"
        given = dict(attrs)
        style = given.get("style") or ""
        if self._unseen:
            self._depth += tag == self._unseen[0]
        elif tag not in _EMPTY and (tag in _SILENT or "hidden" in given or _UNSEEN.search(style)):
            self._unseen, self._depth = (tag, len(self.words)), 1
        if tag not in _INLINE or "padding" in style:
            self.words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if self._unseen and tag == self._unseen[0]:
            self._depth -= 1
            if not self._depth:  # only now: a tag that is never closed hides nothing
                del self.words[self._unseen[1] :]
                self._unseen = None
        if tag not in _INLINE:
            self.words.append(" ")

    def handle_data(self, data: str) -> None:
        self.words.append(data)


def _read_pdf(data: bytes) -> Reading:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages = pypdf.PdfReader(io.BytesIO(data)).pages
    texts = [page.extract_text() for page in pages]
    bare = (page for page, text in zip(pages, texts, strict=True) if len(text) < 500)
    return Reading("\n".join(texts), "pypdf", sum(len(page.images) > 0 for page in bare))


class WordFile:
    """A DOCX's words, with its tracked changes accepted or rejected."""

    def __init__(self, data: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self._stories = _parts(archive, r"document\d*|footnotes|endnotes")
            self._comments = _parts(archive, "comments")
            self.pictures = sum("/media/" in name for name in archive.namelist())

    def text(self, *, accept: bool = True) -> str:
        return "".join(_words(story, accept) for story in self._stories)

    def comments(self) -> list[str]:
        return [_words(comment, True) for part in self._comments for comment in part]


def _parts(archive: zipfile.ZipFile, stems: str) -> list[ElementTree.Element]:
    names = (name for name in archive.namelist() if re.search(rf"(?i)\b(?:{stems})\.xml$", name))
    parts = (archive.read(name) for name in sorted(names) if "glossary" not in name)
    return [ElementTree.fromstring(part) for part in parts]


def _words(root: ElementTree.Element, accept: bool) -> str:
    gone = ("del", "moveFrom", "Fallback") if accept else ("ins", "moveTo", "Fallback")
    words, pending = [], [root]
    while pending:
        element = pending.pop()
        name = element.tag.rpartition("}")[2]
        if name in ("t", "delText"):
            words.append(element.text or "")
        elif name in ("tab", "br", "cr"):
            words.append(" ")
        elif name == "noBreakHyphen":
            words.append("-")
        elif name not in gone and not name.endswith("Pr") and not _is_hidden_run(element, name):
            if name == "p":
                words.append("\n")
            pending += reversed(element)
    return "".join(words)


def _is_hidden_run(element: ElementTree.Element, name: str) -> bool:
    if name != "r" or len(element) < 2:
        return False
    marks = (mark for mark in element[0] if mark.tag.endswith("}vanish"))
    return any(not {"0", "false", "off"} & set(mark.attrib.values()) for mark in marks)
