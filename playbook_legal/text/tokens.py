"""Text to tokens, with typography, case, contractions and Markdown marks set aside."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import starmap

from playbook_legal.text.spelling import INVISIBLE, american, uncontracted

OPEN_QUOTE, CLOSE_QUOTE = "«", "»"


@dataclass(slots=True)
class Token:
    """A word, mark, party or quantity, with the place in the text that it stands for."""

    text: str
    start: int
    end: int
    value: str = ""  # a quantity's canonical spelling
    number: Decimal | None = None  # and its size in that spelling's unit


_Placed = tuple[str, int, int]

_LONGEST_PIECE = 40
_UNDERLINE = 4  # dashes
_DASHES = ("-", "–", "—")
_APOSTROPHES = "'’‘ʼ`´′＇"
_LEXEME = re.compile(
    rf"""[^\W\d_]++(?>(?:[{INVISIBLE}\u0300-\u036f][^\W\d_]*+)*)
           (?:[{_APOSTROPHES}](?i:t|ll|re|ve)\b|(?:\.[^\W\d_]\b)+\.?|/(?i:in|or|o|out)\b)?
      | \d{{1,3}}(?:[,\u202f\u2009]\d{{3}})+(?:\.\d+)?(?!\d) | \d+(?:\.\d+)* | (?<![\w.])\.\d+
      | [{_APOSTROPHES}][sS](?![^\W_])
      | <= | >= | (?<!-)-++> | => | [≤≥→] | ~~ | </?[a-zA-Z]{{1,6}}\ ?/?> | &[a-z]{{2,5}}; | \.\.\.
      | (?<=\s)[-–—]+(?=\s) | --+ | —
      | [.,;:!?()\[\]"“”„«»'’‘ʼ/%％$€£¥§=&×+●•|]""",
    re.VERBOSE,
)
_QUOTE_MARK = re.compile(f'[{_APOSTROPHES}"“”„«»]')
_SPELLINGS = {
    "w/in": "within",
    "w/o": "without",
    "w/out": "without",
    "<=": "≤",
    ">=": "≥",
    "->": "→",
    "-->": "→",
    "=>": "→",
    "+": "plus",
    "and/or": "or",
    "&": "and",
    "&amp;": "and",
    "&quot;": '"',
    "×": "x",
    "=": "is",
    "•": ";",
    "|": ":",
    "<del>": "~~",
    "</del>": "~~",
    "<s>": "~~",
    "</s>": "~~",
}
_ENDINGS = {"'ll": "will", "'re": "are", "'ve": "have"}
_PLAIN = str.maketrans(
    {**dict.fromkeys(_APOSTROPHES, "'"), **dict.fromkeys("“”„«»", '"'), "⁄": "/"}
    | dict.fromkeys(INVISIBLE + "\u202f\u2009")
)


@lru_cache(maxsize=50_000)
def _spell(lexeme: str) -> tuple[str, ...]:
    """The one or two plain words that a lexeme stands for; none for mere markup."""
    word = unicodedata.normalize("NFKC", lexeme.translate(_PLAIN)).casefold().replace("⁄", "/")
    if word in _SPELLINGS:
        return tuple(_SPELLINGS[word].split())
    if not word or word[0] in "<&":
        return ()
    if word[0] in "-–—":
        return ("-",) if len(word) < _UNDERLINE else ()
    if word[-1].isdigit():
        return tuple(word.replace(",", "").replace("/", " / ").split())
    for ending, full in _ENDINGS.items():
        if word.endswith(ending) and word != ending:
            return (word.removesuffix(ending), full)
    if word[0].isalpha():
        word = american(uncontracted(word).replace(".", ""))
    return tuple(word.split())


def _scan(text: str) -> list[_Placed]:
    return [(word, *found.span()) for found in _LEXEME.finditer(text) for word in _spell(found[0])]


def _in_piece(piece: str) -> tuple[_Placed, ...]:
    """The words in what stands between two spaces."""
    return tuple((word, start - 1, end - 1) for word, start, end in _scan(f" {piece} "))


_known = lru_cache(maxsize=50_000)(_in_piece)


def lex(text: str) -> list[Token]:
    """Split text into lower-case words, numerals and the marks that carry meaning."""
    tokens: list[Token] = []
    at = 0
    # Only a tag such as "<br />" has a space in it, and only a dash looks at the spaces around it.
    if "<" in text or text.startswith(_DASHES) or text.endswith(_DASHES):
        tokens += starmap(Token, _scan(text))
    else:
        for piece in text.split(" "):
            for word, start, end in (_known if len(piece) <= _LONGEST_PIECE else _in_piece)(piece):
                tokens.append(Token(word, at + start, at + end))
            at += len(piece) + 1
    if _QUOTE_MARK.search(text):
        _pair_quotes(tokens, text)
    return tokens


def _pair_quotes(tokens: list[Token], text: str) -> None:
    """Tell opening from closing quotation marks, and both from a plural's apostrophe."""
    single_open = False
    for token in tokens:
        if token.text not in "\"'":
            continue
        before = text[max(0, token.start - 4) : token.start].rstrip("*_")[-1:]
        opens = not before or before.isspace() or before in '([:—"“'
        if token.text == '"':
            token.text = OPEN_QUOTE if opens else CLOSE_QUOTE
        elif opens:
            token.text, single_open = OPEN_QUOTE, True
        elif single_open and not (before in "sS" and _closes_later(text, token.end)):
            token.text, single_open = CLOSE_QUOTE, False
        else:
            token.text = "'s"


_NEXT_SINGLE_QUOTE = re.compile(r"[^'‘’]{0,400}\S['’](?!\w)")


def _closes_later(text: str, start: int) -> bool:
    return _NEXT_SINGLE_QUOTE.match(text, start) is not None
