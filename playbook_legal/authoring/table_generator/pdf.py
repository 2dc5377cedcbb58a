"""An agreement as a PDF, some or all of whose pages are scans with no text behind them.

The file is written by hand and uncompressed, because no PDF library promises the same bytes on
every machine. The scans are too coarse for OCR, so that "unreadable" is true for every system.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from playbook_legal.authoring.table_generator.drafting import Block

_COLUMNS, _LINES = 96, 54
_SCAN_WIDTH, _SCAN_MARGIN, _SCAN_LINE = 360, 36, 7


def as_pdf(blocks: Sequence[Block], canary: str, *, scanned: bool = False) -> bytes:
    font = b"<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman /Encoding /WinAnsiEncoding >>"
    objects = [b"<< /Type /Catalog /Pages 2 0 R >>", b"", font]
    pages = []
    for number, (is_scan, lines) in enumerate(_pages(blocks), start=1):
        if scanned or is_scan:
            objects.append(_scan(lines))
            resources = b"/XObject << /Scan %d 0 R >>" % len(objects)
            objects.append(_stream(b"", b"q 612 0 0 792 0 0 cm /Scan Do Q"))
        else:
            resources = b"/Font << /Body 3 0 R >>"
            objects.append(_stream(b"", _typeset(lines, number)))
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << %s >> "
            b"/Contents %d 0 R >>" % (resources, len(objects))
        )
        pages.append(b"%d 0 R" % len(objects))
    objects[1] = b"<< /Type /Pages /Kids [%s] /Count %d >>" % (b" ".join(pages), len(pages))
    return _file(objects, canary)


def _pages(blocks: Sequence[Block]) -> Iterator[tuple[bool, list[str]]]:
    for is_scan, run in groupby(blocks, key=lambda block: block.scanned):
        lines = [
            line
            for block in run
            for line in (*wrap(block.line, _COLUMNS, break_on_hyphens=False), "")
        ]
        for start in range(0, len(lines) - 1, _LINES):
            yield is_scan, lines[start : start + _LINES]


def _typeset(lines: Sequence[str], page: int) -> bytes:
    escapes = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\"})
    shown = "\n".join(f"({line.translate(escapes)}) Tj T*" if line else "T*" for line in lines)
    footer = f"BT /Body 9 Tf 303 36 Td ({page}) Tj ET"
    return f"BT /Body 11 Tf 12.4 TL 76 730 Td\n{shown}\nET\n{footer}".encode("cp1252")


def _scan(lines: Sequence[str]) -> bytes:
    """Each letter is a smudge two pixels wide, taller where the letter is."""
    rows = [""] * _SCAN_MARGIN
    for line in lines:
        tall = "".join("100" if c in "bdfhklt" or c.isupper() else "000" for c in line)
        body = ["".join(_smudge(letter, row) for letter in line) for row in range(3)]
        tails = "".join("010" if letter in "gjpqy," else "000" for letter in line)
        rows += [tall, *body, tails, "", ""]
    height = 2 * _SCAN_MARGIN + _LINES * _SCAN_LINE
    rows += [""] * (height - len(rows))
    pixels = b"".join(
        int(("0" * _SCAN_MARGIN + row).ljust(_SCAN_WIDTH, "0"), 2).to_bytes(_SCAN_WIDTH // 8)
        for row in rows
    )
    image = b"/Subtype /Image /Width %d /Height %d /ColorSpace /DeviceGray /BitsPerComponent 1 "
    return _stream(image % (_SCAN_WIDTH, height) + b"/Decode [1 0]", pixels)


def _smudge(letter: str, row: int) -> str:
    return ("110", "100", "110", "010")[(ord(letter) >> row) % 4] if letter.isalnum() else "000"


def _stream(entries: bytes, content: bytes) -> bytes:
    return b"<< %s /Length %d >>\nstream\n%s\nendstream" % (entries, len(content), content)


def _file(objects: Sequence[bytes], canary: str) -> bytes:
    data = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\x00\n% " + canary.encode() + b"\n"
    index = b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, start=1):
        index += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
    return data + index + trailer % (len(objects) + 1, len(data))
