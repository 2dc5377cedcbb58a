"""Words and their stems."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from Stemmer import Stemmer

from playbook_legal.text.spelling import INVISIBLE, american, uncontracted

MARKS = frozenset(",;:()")
FUNCTION_WORDS = frozenset(
    """a about above after against all also although am an and any anyone anything are as at be
    because been before being below between both but by can could did do does during each either
    even ever for from had has have he her here him his how however i if in into is it its just may
    me might more most much must my neither no nor not of off on once only onto or other our ours
    out over per please rather s shall she should since so some such than that the their them then
    there these they this those through to too under unless until up upon us versus very via vs was
    we were what when where whereas whether which while who whom whose why will with within without
    would yet you your""".split()
)

_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)*|[,;:()]")
_ASCII_WORD = re.compile(r"[a-z0-9,;:()](?:(?<=[a-z])[a-z]*+|(?<=[0-9])[0-9]*+(?>(?:\.[0-9]++)*)|)")
"""The same where every letter is lower-case ASCII, and much faster."""
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3})")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_FOREIGN_LETTER = re.compile(r"[^\0-\x7f](?<=\w)")
_INFLECTION = re.compile(r"(?<=..(.))\1?(?:ie[sd]|y(?:ing)?|e[sd]?|ings?|s|)$")
_PRESENT = {"paid": "pay", "sold": "sell", "told": "tell", "kept": "keep", "held": "hold"}
_PRESENT |= {"built": "build", "sent": "send", "given": "give", "gave": "give", "lost": "lose"}


def words_of(text: str) -> list[str]:
    """Lower-case words, numbers, and the marks that part clauses."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    text = text.lower()
    if "n't" in text or "cannot" in text or not text.isascii():
        text = uncontracted(text)
    is_plain = text.isascii() or not _FOREIGN_LETTER.search(text)
    return (_ASCII_WORD if is_plain else _WORD).findall(_THOUSANDS.sub("", text))


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if len(word) > 40:
        return word
    # Porter's algorithm is frozen, so no release of the library can move a score.
    return str(Stemmer("porter").stemWord(_respelt(word)))


@lru_cache(maxsize=100_000)
def uninflected(word: str) -> str:
    """The same for every number and tense of a word, and for nothing else."""
    return _INFLECTION.sub("", _respelt(word[:40]), count=1)


def _respelt(word: str) -> str:
    return _PRESENT.get(word) or american(word)


def content_stems(words: Iterable[str]) -> list[str]:
    return [stem(word) for word in words if word not in FUNCTION_WORDS and word not in MARKS]
