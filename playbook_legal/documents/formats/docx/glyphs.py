"""The characters that Word draws for those that it stores."""

import re
from functools import lru_cache

from playbook_legal.documents.formats.characters import SUPERSCRIPTS, clean

UNKNOWN = "\ufffd"

_SYMBOL = {
    **dict(enumerate(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_", 0x20)),
    **dict(enumerate("αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼", 0x61)),
    **dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵", 0xA0)),
    **dict(enumerate("ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑", 0xC0)),
}
_DINGBATS = {
    "wingdings": {
        "☐": "opqr¨", "☒": "xýþ", "✓": "ü", "✗": "û", "○": "m¡", "◉": "¤", "→": "àèð", "←": "ßçï",
        "•": "lnstuvw\x9e\x9f\xa0§Ø", "☎": "(", "✉": "*", " ": " ",
    },
    "wingdings 2": {"☐": "*£", "☒": "QRST", "✓": "P", "✗": "O", "•": "\x96\x97\x98¡", " ": " "},
    "wingdings 3": {" ": " "},
    "webdings": {"☐": "c", "✓": "a", "✗": "r", "•": "=<", " ": " "},
}  # fmt: skip
SYMBOL_FONTS = {"symbol": _SYMBOL} | {
    font: {ord(code): shown for shown, codes in glyphs.items() for code in codes}
    for font, glyphs in _DINGBATS.items()
}

_ONE_MARK = r"(?:\d{1,3}|[a-z]|[ivx]{2,4})"
_MARKS = re.compile(rf"[\s(\[]*+{_ONE_MARK}(?>(?:[\s,()\[\]–-]++{_ONE_MARK})*)[\s,.)\]]*+", re.I)
_LETTERS = "abcdefghijklmnoprstuvwxyz"
_RAISED_LETTERS = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
_RAISED = SUPERSCRIPTS | str.maketrans(
    f"(){_LETTERS}{_LETTERS.upper()}", "⁽⁾" + _RAISED_LETTERS * 2
)


def drawn(text: str, font: str = "") -> str:
    """Each character is taken alone, so a place in the result leads back to one in ``text``."""
    if font not in SYMBOL_FONTS and text.isascii() and text.isprintable():
        return text
    return "".join([_drawn(character, font) for character in text])


def stored_offset(text: str, offset: int) -> int:
    """The place in ``text`` that an offset into its drawn form stands for."""
    if text.isascii() and text.isprintable():
        return offset
    for place, character in enumerate(text):
        if offset <= 0:
            return place
        offset -= len(_drawn(character, ""))
    return len(text)


@lru_cache(maxsize=4096)
def _drawn(character: str, font: str) -> str:
    code, plain = ord(character), clean(character).replace("\n", " ")
    # A symbol font's characters are stored as they are, or moved up to U+F000.
    if plain and font in SYMBOL_FONTS and code >> 8 in (0, 0xF0) and not character.isspace():
        return SYMBOL_FONTS[font].get(code & 0xFF, UNKNOWN)
    return UNKNOWN if "\ue000" <= plain <= "\uf8ff" else plain


def symbol(code: int | None, font: str) -> str:
    """A character that is given by its number."""
    if code is None or not 0x20 <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return UNKNOWN
    return _drawn(chr(code), font)


def superscript(text: str, before: str) -> str:
    """A note's mark must not read as more of the word or amount before it. ``1st`` stays."""
    if _MARKS.fullmatch(text):
        return text.translate(_RAISED)
    return text.translate(SUPERSCRIPTS) if before.strip() else text
