"""A web page saved as one MIME file: an ``.mht``, or a wiki's export to ``.doc``."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playbook_legal import files
from playbook_legal.documents.extraction import ExtractionError

MAX_MIME_BYTES = 50_000_000
MAX_MIME_LINES = 1_000_000

_HEADERS = re.compile(rb"(?>(?:[\w-]++:.*+\n(?>(?:[ \t].*+\n)*))+)")
_ENCODED = re.compile(rb"^content-(?:type:\s*(?:multipart|text/html)|transfer-enc)", re.I | re.M)


class SavedPage(NamedTuple):
    data: bytes
    is_html: bool = False
    sheets: Mapping[str, str] = {}
    warnings: Sequence[str] = ()


def looks_like_mime(data: bytes) -> bool:
    headers = _HEADERS.match(_bare(data[:50_000]))
    return bool(headers and _ENCODED.search(headers[0]))


def unpack(data: bytes) -> SavedPage:
    import email

    if len(data) > MAX_MIME_BYTES or data.count(b"\n") > MAX_MIME_LINES:
        limit = f"{MAX_MIME_BYTES / 1e6:g} MB or {MAX_MIME_LINES:,} lines"
        raise ExtractionError(f"larger than the limit of {limit} for MHTML", "limit")
    try:
        message = email.message_from_bytes(_bare(data))
        parts = [part for part in message.walk() if not part.is_multipart()]
    except RecursionError:
        raise ExtractionError("is an MHTML file whose parts nest too deeply", "limit") from None

    def content(at: int) -> bytes:
        payload = parts[at].get_payload(decode=True)
        return payload if isinstance(payload, bytes) else b""

    kinds = [part.get_content_type() for part in parts]
    kind = next((kind for kind in ("text/html", "text/plain") if kind in kinds), None)
    if kind is None:
        raise ExtractionError("is an MHTML file with no page in it")
    pages = [at for at in range(len(parts)) if kinds[at] == kind]
    start = message.get_param("start")
    main = next((at for at in pages if start and parts[at]["Content-ID"] == start), pages[0])
    sheets = {
        str(part["Content-Location"]).rpartition("/")[2]: files.decode(content(at))
        for at, part in enumerate(parts)
        if kinds[at] == "text/css"
    }
    page = content(main)
    warnings = []
    if others := len(pages) - 1 + sum(p.get_content_disposition() == "attachment" for p in parts):
        warnings.append(f"{others} other page(s) or attachment(s) in the file were left out")
    if message.defects or parts[main].defects:
        warnings.append("the MHTML file is damaged, and may be truncated")
    return SavedPage(page, kind == "text/html", sheets, warnings)


def _bare(data: bytes) -> bytes:
    if b"\0" in data[:4]:  # Windows may save the whole file, headers too, as UTF-16.
        data = files.decode(data).encode()
    return data.removeprefix("\ufeff".encode()).lstrip()
