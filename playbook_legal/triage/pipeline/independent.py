"""The second extractor. It shares no code and no library with the first.

It is after a file's words, not its layout. PDF goes through pypdf, the rest through the standard
library.
"""

import email
import html
import io
import logging
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from itertools import compress, pairwise
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"GIF8")
_FILING = re.compile(r"\s*(?:-----BEGIN PRIV|<(?:SEC-|IMS-|SUBMISSION|DOCUMENT>|TYPE>))", re.I)
_DATA = re.compile(r"\s*(?:GRAPHIC|ZIP|EXCEL|XML|JSON|EX-10[014])", re.I)
_MARKUP = re.compile(r"</(?:p|div|td|font|li|body|html)\s*>|<(?:br|p|html|body)[\s/>]", re.I)
_UNSEEN = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|line-through|mso-hide\s*:\s*all"
    r"|(?:opacity|font-size)\s*:\s*0(?![.\d])|(?:left|top|indent)\s*:\s*-\d{4}"
    r"|(?<!-)color\s*:\s*transparent|clip\s*:\s*rect\(\s*[01]\D",
    re.I,
)
_FAINT = re.compile(r"(?<!-)color\s*:\s*(?:white|#fff|#ffffff)\b|font-size\s*:\s*1p", re.I)
_SHADED = re.compile(
    r"<img|(?:background[\w-]*\s*:|bgcolor=)[\s\"']*+(?!white|#fff|transp|none)", re.I
)
_FOR_PRINT = re.compile(
    r"@media\s+print[^{}]*+\{(?>(?:[^{}]*+\{[^{}]*+\})*)|/\*.*?(?:\*/|\Z)", re.S
)
_MIME = re.compile(
    rb"(?:[\w-]+:.*\n(?>(?:[ \t].*\n)*))*?content-(?:type:\s*(?:multipart|text/html)|transfer)",
    re.I,
)
_SILENT = frozenset(
    ["script", "style", "title", "xml", "ix:header", "del", "s", "strike", "template", "datalist"]
)
_INLINE = frozenset(["a", "b", "i", "u", "em", "strong", "font", "span", "small", "big", "ins"])
_EMPTY = frozenset(["br", "hr", "img", "input", "meta", "link"])
_NOT_PROSE = re.compile(
    r"\A---\n(?:[\w-]+:.*\n(?:[ -].+\n)*)+---\n|<!--(?>(?:(?!<!--|-->)[\s\S])*)-->"
    r"|(?<=\])\((?:\w+:|[#./])[^()\s]*\)|^\[[^\]\n]+\]: \w+:\S+"
    r"|</?[A-Za-z]\w*(?:\s+[\w-]+=[^<>]{0,500})?\s?/?>",
    re.MULTILINE,
)
_OFF = ("0", "false", "off")
_NOT_DRAWN = ("vanish", "strike", "dstrike")
_SPACERS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-", "p": "\n"}
_NO_WIDTH = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
_RAISED = {ord(str(digit)): raised for digit, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
_STYLES_FOLLOWED = 30


class Reading(NamedTuple):
    text: str
    extractor: str
    pictures: int = 0


def read(data: bytes) -> Reading:
    if data.startswith(b"PK\x03\x04"):
        file = WordFile(data)
        return Reading(file.shown(), "zipfile and xml.etree", file.pictures)
    if b"%PDF-" in data[:1024] and b"endobj" in data:
        return _read_pdf(data)
    if data.startswith(_PICTURES):
        return Reading("", "file signature", 1)
    bare = _decode(data).encode() if 0 in data[:4] else data.removeprefix(b"\xef\xbb\xbf")
    if _MIME.match(bare := bare.lstrip(), 0, 50_000):
        return _read_mime(bare)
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


def _read_mime(data: bytes) -> Reading:
    parts: dict[str, list[str]] = {}
    for part in email.message_from_bytes(data).walk():
        if isinstance(content := part.get_payload(decode=True), bytes):
            parts.setdefault(part.get_content_type(), []).append(_decode(content))
    if "text/html" not in parts:
        return _read_text(parts["text/plain"][0])
    sheets = "".join(parts.get("text/css", []))
    return _read_text(f"<html><style>{sheets}</style>{parts['text/html'][0]}")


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
        page = _Page(source)
        page.feed(source.replace("<![", "<!"))  # Word's conditional marks are no SGML sections
        page.close()
        return Reading("".join(page.words), "html.parser", page.pictures)
    return Reading(html.unescape(_NOT_PROSE.sub(" ", source)), "codecs")


class _Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self._on_white = not _SHADED.search(source)
        sheets = (part.partition("</")[0] for part in re.split(r"(?i)<style[^<>]*>", source)[1:])
        rules = (rule.split("{") for rule in _FOR_PRINT.sub("", "".join(sheets)).split("}"))
        self._hiding = {
            selector.replace(">", " ").split()[-1]
            for rule in rules
            if len(rule) == 2 and self._hides(rule[1])
            for selector in rule[0].split(",")
            if selector.strip("> \t\r\n")
        }
        """The last step of each selector that hides."""
        self._options: list[tuple[int, bool]] = []
        self.words: list[str] = []
        self.pictures = 0
        self._unseen: tuple[str, int] | None = None
        """The tag that hides what follows, and how many words came before it."""
        self._depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.pictures += tag == "img"
        given = dict(attrs)
        style = given.get("style") or ""
        names = ["", f"#{given.get('id')}", *(f".{c}" for c in (given.get("class") or "").split())]
        is_named = any(name in self._hiding or tag + name in self._hiding for name in names)
        if tag == "input" and given.get("type", "text") in ("text", "number", "date", "email"):
            self.words.append(f" {given.get('value') or ''}")
        elif tag == "option":
            self._options.append((len(self.words), "selected" in given))
        if self._unseen:
            self._depth += tag == self._unseen[0]
        elif tag not in _EMPTY and (
            tag in _SILENT or "hidden" in given or is_named or self._hides(style)
        ):
            self._unseen, self._depth = (tag, len(self.words)), 1
        if tag not in _INLINE or "padding" in style:
            self.words.append(" ")

    def _hides(self, style: str) -> bool:
        return bool(_UNSEEN.search(style) or (self._on_white and _FAINT.search(style)))

    def handle_endtag(self, tag: str) -> None:
        if tag == "select" and self._options:
            starts, chosen = zip(*self._options, strict=True)
            labels = ["".join(self.words[a:b]) for a, b in pairwise([*starts, len(self.words)])]
            self.words[starts[0] :] = list(compress(labels, chosen)) or labels[:1]
            self._options = []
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
    entries = [_entry(note.get_object()) for page in pages for note in page.annotations or ()]
    text = "\n".join([*texts, *filter(None, entries)])
    return Reading(text, "pypdf", sum(len(page.images) > 0 for page in bare))


def _entry(note: Any) -> str:
    """What a form field or a typed annotation says."""
    if not isinstance(note, dict) or ("/F" in note and note["/F"] & 0b100010):  # hidden
        return ""
    field = note["/Parent"] if "/V" not in note and "/Parent" in note else note
    key = "/Contents" if note.get("/Subtype") == "/FreeText" else "/V"
    value = field[key] if isinstance(field, dict) and key in field else ""
    options = (
        option.get_object() for option in (field["/Opt"] if value and "/Opt" in field else ())
    )
    labels = {option[0]: option[-1] for option in options if isinstance(option, list)}
    values = value if isinstance(value, list) else [value]
    return " ".join(labels.get(v, v) for v in values if isinstance(v, str) and v[:1] != "/")


class WordFile:
    """A DOCX's words, with its tracked changes accepted or rejected."""

    def __init__(self, data: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self._stories = _parts(archive, r"document\d*|footnotes|endnotes")
            self._comments = _parts(archive, "comments")
            self.pictures = sum("/media/" in name for name in archive.namelist())
            self._styles = {
                _given(style, "styleId"): style
                for part in _parts(archive, "styles")
                for style in part
            }
            self._embedded = {
                link.get("Id"): archive.read(name)
                for part in _parts(archive, r"document\d*", ".xml.rels")
                for link in part
                if link.get("Type", "").endswith("/aFChunk")
                and (name := f"word/{link.get('Target')}".split("//")[-1]) in archive.namelist()
            }

    def shown(self) -> str:
        return "".join(self._words(story, True) for story in self._stories)

    def text(self, *, accept: bool = True) -> str:
        """For comparing a redline with its edits, which do not list the notes that go with them."""
        parts = []
        for story in self._stories:
            for part in story if _name(story).endswith("notes") else [story]:
                words = self._words(part, accept)
                is_gone = accept and part is not story and not words.strip()
                parts.append(self._words(part, accept, keep="del") if is_gone else words)
        return "".join(parts)

    def comments(self) -> list[str]:
        return [self._words(comment, True) for part in self._comments for comment in part]

    def _words(self, root: Element, accept: bool, keep: str = "") -> str:
        gone = {"del", "moveFrom"} - {keep} if accept else {"ins", "moveTo"}
        words: list[str] = []
        pending: list[tuple[Element, dict[str, str]]] = [(root, {})]
        while pending:
            element, look = pending.pop()
            name = _name(element)
            if name in gone or name in ("Fallback", "rt") or name.endswith("Pr"):
                continue
            if name in ("p", "r") and len(element) and _name(element[0]) == f"{name}Pr":
                look = (look if name == "r" else {}) | self._look(element[0])
            if name == "r" and any(look.get(unseen, "0") not in _OFF for unseen in _NOT_DRAWN):
                continue
            if name in ("t", "delText"):
                text = (element.text or "").translate(_NO_WIDTH)
                words.append(
                    text.translate(_RAISED) if look.get("vertAlign") == "superscript" else text
                )
            elif name == "ddList":
                entries = [_given(entry) for entry in element.iterfind("{*}listEntry")]
                chosen = _given(element.find("{*}result")) or _given(element.find("{*}default"))
                words.append(
                    {str(n): entry for n, entry in enumerate(entries)}.get(chosen or "0", "")
                )
            elif name == "altChunk" and (data := self._embedded.get(_given(element, "id"))):
                words.append(f"\n{read(data).text}\n")
            else:
                words.append(_SPACERS.get(name, ""))
                pending += ((inner, look) for inner in reversed(element))
        return "".join(words)

    def _look(self, properties: Element) -> dict[str, str]:
        """A run's own settings, over those of the style that it or its paragraph names."""
        look = {_name(setting): _given(setting) for setting in properties}
        name = look.get("rStyle") or look.get("pStyle")
        for _ in range(_STYLES_FOLLOWED):
            if not name or (style := self._styles.get(name)) is None:
                break
            look = {
                _name(setting): _given(setting) for setting in style.iterfind("{*}rPr/*")
            } | look
            name = _given(style.find("{*}basedOn"))
        return look


def _parts(archive: zipfile.ZipFile, stems: str, ending: str = ".xml") -> list[Element]:
    pattern = rf"(?i)\b(?:{stems}){re.escape(ending)}$"
    names = (name for name in archive.namelist() if re.search(pattern, name))
    parts = (archive.read(name) for name in sorted(names) if "glossary" not in name)
    return [ElementTree.fromstring(part) for part in parts]


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _given(element: Element | None, attribute: str = "val") -> str:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.endswith(f"}}{attribute}")), "")
