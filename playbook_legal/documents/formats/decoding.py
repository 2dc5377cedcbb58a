"""A document's bytes as characters, with a warning wherever those are in doubt."""

import re

from playbook_legal import files
from playbook_legal.documents.extraction import ExtractionError

_CONTROLS = re.compile("[\x01-\x08\x0e-\x1f]")
_ACCENTED = re.compile(r"[^\W\d\x00-\x7f¹²³¼½¾]")
_SAMPLE = 8192


def decode_text(data: bytes) -> tuple[str, list[str]]:
    encoding = files.encoding_of(data)
    text = files.decode(data, encoding)
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > 8 + len(sample) / 20:
        raise ExtractionError("is not a text, HTML, DOCX or PDF file", "unsupported")
    warnings = []
    if encoding == "cp1252" and (letter := _ACCENTED.search(text)):
        line = text.count("\n", 0, letter.start()) + 1
        warnings.append(
            f"read as Windows-1252; if letters such as the {letter[0]} on line {line} are garbled, "
            "save it as UTF-8"
        )
    if lost := text.count("\ufffd"):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        warnings.append(f"{lost} unreadable character(s), the first on line {line}")
    return text, warnings
