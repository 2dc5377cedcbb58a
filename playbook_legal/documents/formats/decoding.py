"""Bytes to characters, with a warning wherever that cannot be done for certain."""

import codecs
import re

from playbook_legal import files
from playbook_legal.documents.extraction import ExtractionError

_DECLARED = re.compile(rb"""(?:charset|encoding) ?= ?["']?([\w-]{3,20})""", re.IGNORECASE)
_HIGH_RUNS = re.compile(rb"[\x80-\x9f\xa1-\xff]{3,}")
_CONTROLS = re.compile("[\x01-\x08\x0e-\x1f]")
_OTHER_LATIN = frozenset(["cp1250", "cp1254", "cp1257", "iso8859-2", "iso8859-15", "mac-roman"])
_OTHER_SCRIPTS = frozenset(
    "cp1251 cp1253 cp1255 cp1256 koi8-r iso8859-5 iso8859-7 shift_jis cp932 euc_jp gb2312 gbk "
    "gb18030 big5 euc_kr cp949".split()
)
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_SAMPLE = 8192


def decode_text(data: bytes) -> tuple[str, list[str]]:
    """The bytes outrank a declared charset, which is believed only where they bear it out."""
    text = files.decode(data)
    sample = text[:_SAMPLE]
    wide = data.startswith(_MARKS) or data[:4096].count(0) * 3 > len(data[:4096])
    guessed = wide and not data.startswith(_MARKS)
    if len(_CONTROLS.findall(sample)) > 8 + len(sample) / 20 or (
        guessed and len(sample.encode("ascii", "ignore")) * 2 < len(sample)
    ):
        raise ExtractionError("is not a text, HTML, DOCX or PDF file", "unsupported")
    warnings = []
    if not wide and not text.isascii() and _is_legacy(data):
        foreign = sum(map(len, _HIGH_RUNS.findall(data[:200_000]))) > 30 + len(data[:200_000]) / 50
        if (charset := _declared(data)) in (_OTHER_SCRIPTS if foreign else _OTHER_LATIN):
            text = files.decode(data.decode(charset, "replace").encode())
        elif foreign:
            warnings.append("the encoding is unknown and the text may be garbled; save it as UTF-8")
    if lost := text.count("\ufffd"):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        warnings.append(f"{lost} unreadable character(s), the first on line {line}")
    return text, warnings


def _is_legacy(data: bytes) -> bool:
    """Whether more of the high bytes fail as UTF-8 than a few strays would explain."""
    valid = data.decode("utf-8", "ignore")
    invalid = len(data) - len(valid.encode())
    return invalid > 0 and invalid * 4 > len(data) - len(data.decode("ascii", "ignore"))


def _declared(data: bytes) -> str:
    declared = _DECLARED.search(data, 0, _SAMPLE)
    try:
        return codecs.lookup(declared[1].decode()).name if declared else ""
    except LookupError:
        return ""
