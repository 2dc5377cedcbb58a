"""Characters as a reader sees them, whatever the file went through on its way here."""

import re
import unicodedata

_SPACES = "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_SAME_LENGTH = (
    dict.fromkeys(_SPACES, " ")
    # C1 controls are Windows-1252 punctuation that was read as Latin-1.
    | {chr(code): bytes([code]).decode("cp1252", "ignore") or " " for code in range(0x80, 0xA0)}
    | {"\u2010": "-", "\u2011": "-", "\u2028": "\n", "\u2029": "\n", "\x0b": "\n", "\r": "\n"}
    | {"\uf0b7": "•", "\uf0a7": "•", "\uf0a8": "☐", "\uf06f": "☐", "\uf0fe": "☒", "\uf078": "☒"}
)
_INVISIBLE = [
    *range(0x09), *range(0x0E, 0x20), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F),
    0x2060, *range(0x2066, 0x206A), *range(0xFDD0, 0xFDF0), 0xFEFF, 0xFFFE, 0xFFFF,
]  # fmt: skip
_LIGATURES = {chr(c): unicodedata.normalize("NFKC", chr(c)) for c in range(0xFB00, 0xFB07)}
_CLEAN = _SAME_LENGTH | dict.fromkeys(map(chr, _INVISIBLE), "") | _LIGATURES
_UNCLEAN = re.compile(f"[{''.join(_CLEAN)}]")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_NUMBERED_MARK = re.compile(r"[\d\s,.()\[\]*†–-]{1,16}")
_LETTERED_MARK = re.compile("[a-z]|[ivx]{2,5}")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")

_AS_BYTE = {bytes([c]).decode("cp1252", "ignore") or chr(c): c for c in range(0x80, 0x100)}
_AS_BYTE |= {chr(code): code for code in range(0x80, 0xA0)}
_TRAIL = f"[{''.join(character for character, code in _AS_BYTE.items() if code < 0xC0)}]"
_MISREAD = re.compile(f"â{_TRAIL}{_TRAIL}|[ÂÃ]{_TRAIL}|ï¬{_TRAIL}|ï»¿")
_MISREAD_SIGNS = ("â€", "â\x80", "Â\xa0", "Â§", "Â£", "Ã©", "Ã¼", "ï»¿")


def as_mark(text: str, before: str, after: str, *, lowered: bool = False) -> str:
    """Text off the baseline, written so that a note's mark joins no word or figure."""
    mark = text.strip()
    if lowered:
        return text.translate(_SUBSCRIPTS) if before[-1:].isdecimal() else text
    if mark.isdecimal() and after.startswith(("/", "⁄")):  # A fraction.
        return f" {text}" if before[-1:].isdecimal() else text
    if _NUMBERED_MARK.fullmatch(mark) or (mark[:1].isdecimal() and before[-1:].isdecimal()):
        return text.translate(SUPERSCRIPTS)
    return text.replace(mark, f"[{mark}]") if _LETTERED_MARK.fullmatch(mark) else text


def clean(text: str) -> str:
    """Also drop what is invisible, part ligatures, and mend UTF-8 that was read as Windows-1252."""
    if any(sign[0] in text and sign in text for sign in _MISREAD_SIGNS):
        text = _MISREAD.sub(lambda found: bytes(map(_AS_BYTE.__getitem__, found[0])).decode(), text)
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    return _UNCLEAN.sub(lambda found: _CLEAN[found[0]], text.replace("\xa0", " "))
