"""Text with its typography removed: no case, spacing, punctuation, accents or Markdown marks."""

import re
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate

from playbook_legal.documents.caching import per_document
from playbook_legal.documents.model import Document

TOKEN = re.compile(
    r"[^\W\d_ʼ]+"
    r"|\d+(?:,\d{3}(?!\d))*(?:\.\d+)*"
    r"|(?<![^\s$(])\.\d+"
    r"|[$%€£¥&§]"
    r"|[<>≤≥](?=\$?\d)"
)
_SPELLED_OUT = {"&": "and", "%": "percent", "§": "section"}


@lru_cache(maxsize=50_000)
def fold_token(token: str) -> str:
    """Numbers are fenced with ``#``, so that 5 is never found inside 15 or 5.5."""
    if not token.isascii():
        letters = unicodedata.normalize("NFKD", token)
        token = "".join(c for c in letters if not unicodedata.combining(c)).replace("⁄", "##")
    if token[-1:].isdigit():
        return f"#{token.replace(',', '')}#"
    return _SPELLED_OUT.get(token) or token.casefold()


def tokens(text: str) -> list[str]:
    return list(map(fold_token, TOKEN.findall(text)))


def fold(text: str) -> str:
    return "".join(tokens(text))


class Folded:
    """A folded text, with the way back to offsets in the original."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.starts, self.ends = array("q"), array("q")
        words = []
        for token in TOKEN.finditer(source):
            self.starts.append(token.start())
            self.ends.append(token.end())
            words.append(fold_token(token[0]))
        self.text = "".join(words)
        self.offsets = array("q", accumulate(map(len, words), initial=0))

    def word(self, index: int) -> str:
        return self.text[self.offsets[index] : self.offsets[index + 1]]

    def index_at(self, position: int) -> int:
        """The token that holds a position in the folded text."""
        return bisect_right(self.offsets, position) - 1

    def position_of(self, offset: int) -> int:
        """Where the first token from a source offset onward stands in the folded text."""
        return self.offsets[bisect_left(self.starts, offset)]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The source offsets of a stretch of the folded text."""
        first, last = self.index_at(start), self.index_at(end - 1)
        return (
            min(self.starts[first] + start - self.offsets[first], self.ends[first] - 1),
            max(self.ends[last] - (self.offsets[last + 1] - end), self.starts[last] + 1),
        )


@per_document
def folded(document: Document) -> Folded:
    return Folded(document.text)
