"""Join pages into running text, so that no page number, head or footer splits a sentence."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from playbook_legal.documents.extraction import Extraction, Hint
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
    exact: bool = False,
    title: str | None = None,
    hints: Sequence[Hint] = (),
    warnings: Sequence[str] = (),
) -> Extraction:
    """With ``exact``, form feeds alone divide the pages, and an empty page keeps its number."""
    if exact:
        breaks = [found.span() for found in re.finditer("\f", text)]
    else:
        breaks = find_breaks(text)
    edges = [(0, 0), *breaks, (len(text), len(text))]
    pages = [Page(text, before[1], after[0]) for before, after in pairwise(edges)]
    if not exact:
        pages = [page for page in pages if page]
    strip_furniture(text, pages)
    hyphens = Hyphens(text)

    parts: list[str] = []
    page_starts: list[int] = []
    furniture: list[tuple[int, str]] = []
    kept: list[Page] = []
    offsets: list[int] = []
    length = waiting = 0
    for page in [*pages, None]:
        if page is not None and not page:
            waiting += exact
            continue
        removed = text[kept[-1].end if kept else 0 : page.start if page else len(text)]
        if removed := " ".join(removed.replace("<PAGE>", "").split()):
            furniture.append((length, removed))
        if page and kept:
            before, after = kept[-1].line(-1), page.line(0)
            joint = _joint(before, after)
            if not joint and hyphens.is_soft(before[:-1], after):
                parts[-1], length = parts[-1][:-1], length - 1
            parts.append(joint)
            length += len(parts[-1])
        page_starts += [length] * (waiting + (page is not None))
        waiting = 0
        if page:
            kept.append(page)
            offsets.append(length)
            parts.append(text[page.start : page.end])
            length += len(parts[-1])

    moved = []
    starts = [page.start for page in kept]
    for hint in hints:
        index = bisect_right(starts, hint.start) - 1
        if index >= 0 and hint.end <= kept[index].end:
            shift = offsets[index] - starts[index]
            moved.append(hint._replace(start=hint.start + shift, end=hint.end + shift))
    paged = tuple(page_starts) if exact or len(page_starts) > 1 else ()
    return Extraction(
        "".join(parts), format, title, tuple(moved), paged, tuple(furniture), tuple(warnings)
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
