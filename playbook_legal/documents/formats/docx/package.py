"""The ZIP archive of a Word file, opened within limits and without fetching anything."""

import io
import lzma
import posixpath
import struct
import zipfile
import zlib
from collections import Counter
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from playbook_legal.documents.extraction import (
    MAX_ARCHIVE_MEMBERS,
    MAX_UNPACKED_BYTES,
    MAX_XML_DEPTH,
    ExtractionError,
    encrypted,
    over_limit,
)

Element = etree._Element

_TRANSITIONAL = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
W = f"{{{_TRANSITIONAL.decode()}}}"
OFF = ("0", "false", "off")

LIMITS = {
    "bytes of XML and embedded text": 50_000_000,
    "XML tags and attributes": 2_000_000,
    "pieces of content": 500_000,
    "paragraphs": 100_000,
    "characters": 10_000_000,
}
"""Within these a file reads in under 1 GB. Its size does not bound that: a tag costs 100 bytes."""

_DAMAGE = (
    zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, ValueError,
    NotImplementedError, OverflowError,
)  # fmt: skip


class Link(NamedTuple):
    kind: str
    target: str
    part: str | None


class Package:
    """``parts`` holds the root of each XML part that has been read, by its name in ``archive``."""

    def __init__(self, data: bytes, within: "Package | None" = None) -> None:
        self._spent: Counter[str] = within._spent if within else Counter()
        self._links: dict[str, dict[str, Link]] = {}
        try:
            self.archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise ExtractionError("is a truncated or damaged DOCX file") from None
        members = self.archive.infolist()
        if len(members) > MAX_ARCHIVE_MEMBERS:
            raise over_limit(f"{MAX_ARCHIVE_MEMBERS} parts")
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES / 1e6:g} MB"
            raise ExtractionError(f"unpacks to more than the limit of {limit}", "limit")
        if any(member.flag_bits & 1 for member in members):
            raise encrypted()
        self._names = {m.filename.replace("\\", "/").lower(): m.filename for m in members}
        self.parts: dict[str, Element] = {}
        main = self.related("officeDocument", "") or self._names.get("word/document.xml")
        if main is None or self.root(main).tag != f"{W}document":
            raise ExtractionError("is a ZIP archive but not a Word document", "unsupported")
        self.main = main

    def spend(self, measure: str, amount: int) -> None:
        """Count towards one of ``LIMITS``, which a file shares with those embedded in it."""
        self._spent[measure] += amount
        if self._spent[measure] > LIMITS[measure]:
            raise over_limit(f"{LIMITS[measure]:,} {measure}")

    def links(self, source: str) -> dict[str, Link]:
        """What the part ``source`` refers to, by id."""
        if source not in self._links:
            folder, name = posixpath.split(source.replace("\\", "/"))
            listing = self._names.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())
            links = self._links[source] = {}
            for link in self.root(listing) if listing else ():
                target, part = link.get("Target", ""), None
                if link.get("TargetMode") != "External":
                    path = posixpath.normpath(posixpath.join("/", folder, unquote(target)))
                    part = self._names.get(path.lstrip("/").lower())
                kind = link.get("Type", "").rpartition("/")[2]
                links[link.get("Id", target)] = Link(kind, target, part)
        return self._links[source]

    def related(self, kind: str, source: str) -> str | None:
        """The name of the part, such as ``numbering``, that the part ``source`` refers to."""
        links = self.links(source).values()
        return next((link.part for link in links if link.kind == kind and link.part), None)

    def related_root(self, kind: str) -> Element | None:
        name = self.related(kind, self.main)
        return self.root(name) if name else None

    def root(self, name: str) -> Element:
        if name not in self.parts:
            self.parts[name] = self._parse(name)
        return self.parts[name]

    def read(self, name: str) -> bytes:
        size = self.archive.getinfo(name).file_size
        self.spend("bytes of XML and embedded text", size)
        try:
            with self.archive.open(name) as member:
                # Asking for the declared size bounds the unpacking of a part that lies about it.
                data = member.read(size + 1)
        except _DAMAGE:
            raise ExtractionError(f"is a truncated or damaged DOCX file ({name})") from None
        self.spend("XML tags and attributes", sum(map(data.count, b"<=&")))
        return data

    def _parse(self, name: str) -> Element:
        xml = self.read(name)
        if _STRICT in xml[:10_000]:
            xml = xml.replace(_STRICT, _TRANSITIONAL)
        parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
        )
        try:
            root = etree.fromstring(xml, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                cause = f"nests deeper than the limit of {MAX_XML_DEPTH}"
                raise ExtractionError(f"{name}: {cause}", "limit") from None
            raise ExtractionError(f"{name}: damaged XML: {error.msg}") from None
        if root.getroottree().docinfo.internalDTD is not None:
            raise ExtractionError(f"{name}: declares a DTD, which Word files never do")
        return root


def child(element: Element | None, name: str) -> Element | None:
    return None if element is None else next(element.iterchildren(W + name), None)


def value(element: Element | None, name: str) -> str | None:
    """The ``w:val`` of the child ``name``."""
    found = child(element, name)
    return None if found is None else found.get(f"{W}val")


def integer(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None


def is_on(element: Element | None, name: str) -> bool:
    found = child(element, name)
    return found is not None and found.get(f"{W}val") not in OFF


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    """An attribute in whichever namespace: Strict Open XML and Word's extensions have their own."""
    items = () if element is None else element.items()
    return next((given for key, given in items if key.rpartition("}")[2] == name), None)
