"""The ZIP archive of a Word file, opened within limits and without fetching anything."""

import io
import lzma
import posixpath
import struct
import zipfile
import zlib
from urllib.parse import unquote

from lxml import etree

from playbook_legal.documents.extraction import (
    MAX_ARCHIVE_MEMBERS,
    MAX_UNPACKED_BYTES,
    MAX_XML_DEPTH,
    ExtractionError,
)

Element = etree._Element

_TRANSITIONAL = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
W = f"{{{_TRANSITIONAL.decode()}}}"

_DAMAGE = (
    zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, ValueError,
    NotImplementedError, OverflowError,
)  # fmt: skip


class Package:
    """``parts`` holds the root of each XML part that has been read, by its name in ``archive``."""

    def __init__(self, data: bytes) -> None:
        try:
            self.archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise ExtractionError("is a truncated or damaged DOCX file") from None
        members = self.archive.infolist()
        if len(members) > MAX_ARCHIVE_MEMBERS:
            raise ExtractionError(
                f"has more than the limit of {MAX_ARCHIVE_MEMBERS} parts", "limit"
            )
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES / 1e6:g} MB"
            raise ExtractionError(f"unpacks to more than the limit of {limit}", "limit")
        if any(member.flag_bits & 1 for member in members):
            raise ExtractionError("is encrypted; save a copy without the password", "encrypted")
        self._names = {m.filename.replace("\\", "/").lower(): m.filename for m in members}
        self.parts: dict[str, Element] = {}
        main = self.related("officeDocument", "") or self._names.get("word/document.xml")
        if main is None or self.root(main).tag != f"{W}document":
            raise ExtractionError("is a ZIP archive but not a Word document", "unsupported")
        self.main = main

    def related(self, kind: str, source: str) -> str | None:
        """The name of the part, such as ``numbering``, that the part ``source`` refers to."""
        folder, name = posixpath.split(source.replace("\\", "/"))
        listing = self._names.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())
        for link in self.root(listing) if listing else ():
            if link.get("Type", "").endswith(f"/{kind}") and link.get("TargetMode") != "External":
                target = posixpath.join("/", folder, unquote(link.get("Target", "")))
                return self._names.get(posixpath.normpath(target).lstrip("/").lower())
        return None

    def related_root(self, kind: str) -> Element | None:
        name = self.related(kind, self.main)
        return self.root(name) if name else None

    def root(self, name: str) -> Element:
        if name not in self.parts:
            self.parts[name] = self._parse(name)
        return self.parts[name]

    def _parse(self, name: str) -> Element:
        try:
            with self.archive.open(name) as member:
                # Asking for the declared size bounds the unpacking of a part that lies about it.
                xml = member.read(self.archive.getinfo(name).file_size + 1)
        except _DAMAGE:
            raise ExtractionError(f"is a truncated or damaged DOCX file ({name})") from None
        if _STRICT in xml[:10_000]:
            xml = xml.replace(_STRICT, _TRANSITIONAL)
        parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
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
    return found is not None and found.get(f"{W}val") not in ("0", "false", "off")
