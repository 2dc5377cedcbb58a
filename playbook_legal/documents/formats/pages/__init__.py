"""Join pages into running text, so that no page number, head or footer splits a sentence."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from playbook_legal.documents.extraction import (
    MAX_TEXT_PAGES,
    Extraction,
    Hint,
    over_limit,
)
from playbook_legal.documents.formats.hyphens import Hyphens
from playbook_legal.documents.formats.pages.breaks import find_breaks
from playbook_legal.documents.formats.pages.furniture import OPENS_SECTION, Page, strip_furniture

__all__ = ["join_pages"]

_SENTENCE_END = re.compile(r"(?:[.:;!?][\"”’)\]]*|; (?:and|or))$")
_ABBREVIATION = re.compile(r"\b(?:Inc|Ltd|Corp|Co|No|e\.g|i\.e|U\.S|etc|L\.P)\.$")
_REFERENCE_WORD = re.compile(r"\b(?:[Ss]ections?|[Cc]lauses?|Articles?|in|of|to|under|this|the)$")
_BRACKETED_COUNT = re.compile(r"\(\d+\) [a-z]")
_FULL_LINE = 60


def join_pages(
    text: str,
    format: str,
    *,
    typeset: bool = False,
    hints: Sequence[Hint] = (),
    warnings: Sequence[str] = (),
) -> Extraction:
    """In ``typeset`` text, form feeds count the pages, empty or not, and lines may break words."""
    edges = [(0, 0), *find_breaks(text), (len(text), len(text))]
    if len(edges) > MAX_TEXT_PAGES:
        raise over_limit(f"{MAX_TEXT_PAGES} page breaks")
    pages = list(filter(None, (Page(text, a[1], b[0]) for a, b in pairwise(edges))))
    strip_furniture(text, pages)
    pages = [page for page in pages if page]

    hyphens = Hyphens(text)
    parts: list[str] = []
    offsets: list[int] = []
    furniture: list[tuple[int, str]] = []
    length = 0
    for previous, page in pairwise([None, *pages, None]):
        removed = text[previous.end if previous else 0 : page.start if page else len(text)]
        joint = _joint(previous.line(-1), page.line(0)) if previous and page else ""
        if (
            previous
            and page
            and not joint
            and hyphens.is_soft(previous.line(-1)[:-1], page.line(0))
        ):
            parts[-1], length = parts[-1][:-1], length - 1
        if removed := " ".join(removed.replace("<PAGE>", "").split()):
            furniture.append((length, removed))
        if page:
            offsets.append(length + len(joint))
            words = text[page.start : page.end]
            parts += [joint, hyphens.mend(words) if typeset else words]
            length = offsets[-1] + len(parts[-1])

    starts = [page.start for page in pages]
    moved = []
    for hint in hints:
        index = bisect_right(starts, hint.start) - 1
        if index >= 0 and hint.end <= pages[index].end:
            moved.append(hint.shifted(offsets[index] - starts[index]))
    page_starts = tuple(offsets) if len(offsets) > 1 else ()
    if typeset:
        offsets.append(length)
        feeds = (feed.start() for feed in re.finditer("\f", text))
        page_starts = (0, *(offsets[bisect_right(starts, feed)] for feed in feeds))
    return Extraction(
        "".join(parts), format, None, tuple(moved), page_starts, tuple(furniture), tuple(warnings)
    )


def _joint(before: str, after: str) -> str:
    """What stands between the last line of one page and the first of the next."""
    ending = before[-20:]
    labelled = OPENS_SECTION.match(after) and not _BRACKETED_COUNT.match(after)
    if after[0].islower() and not labelled:
        return "" if ending.endswith("-") and ending[-2:-1].isalpha() else " "
    if _SENTENCE_END.search(ending) and not (_ABBREVIATION.search(ending) and not labelled):
        return "\n\n"
    dangling = ending.endswith(",") or ending.split()[-1].islower()
    if labelled:
        if _REFERENCE_WORD.search(ending):
            return " "
        return "\n" if dangling and after[0] == "(" else "\n\n"
    heading = after[:_FULL_LINE].isupper() and not before[-_FULL_LINE:].isupper()
    in_table = " | " in before[-200:] or " | " in after[:200]
    return " " if (dangling or len(before) > _FULL_LINE) and not (heading or in_table) else "\n\n"
