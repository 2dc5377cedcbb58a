"""Whether a hyphen at the end of a line belongs to the word, judged by the rest of the text."""

import re
from functools import cached_property

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"-(?<=[^\W\d_]-)[ \t]*[\n\f]\s{0,200}(?=[^\W\d_])")
_HEAD = re.compile(r"[^\W\d_]+$")
_KEEPS_HYPHEN = frozenset(
    "non self third co cross then well one two three four five six ten twenty thirty forty fifty "
    "sixty seventy eighty ninety royalty".split()
)
_ENDINGS = frozenset("able ability less ship of in on by to for after under out ever ing".split())


class Hyphens:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        # The halves of broken words are no evidence, so they are glued into words of their own.
        return set(_WORD.findall(_BROKEN.sub("qq", self._text).lower()))

    def is_soft(self, before: str, after: str) -> bool:
        """``before`` ends just short of the hyphen and ``after`` opens the next line."""
        first, second = _HEAD.search(before[-40:]), _WORD.match(after[:40])
        if not first or not second or (second[0][0].isupper() and not first[0].isupper()):
            return False
        head, tail = first[0].lower(), second[0].lower()
        if f"{head}-{tail}" in self._words or tail in ("and", "or") or "-" in tail:
            return False
        if head + tail in self._words:
            return True
        if head in _KEEPS_HYPHEN or before[-len(head) - 1 : -len(head)] == "-":
            return False
        return tail in _ENDINGS or not (tail in self._words and head in self._words)

    def mend(self, page: str) -> str:
        """Make whole each word that is broken across two lines."""

        def joint(found: re.Match[str]) -> str:
            before = page[max(0, found.start() - 41) : found.start()]
            after = page[found.end() : found.end() + 40]
            if after.startswith(("and ", "or ")):
                return "- "
            return "" if self.is_soft(before, after) else "-"

        return _BROKEN.sub(joint, page)
