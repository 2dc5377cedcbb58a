"""Page numbers, running heads and footers: what pages repeat at their edges."""

import re
from collections import Counter, defaultdict
from itertools import pairwise, takewhile

_TOP, _FOOT = 0, -1
_EDGE_LINES = 6
_LONGEST_LINE = 500
_MOST_HEADS = 30

OPENS_SECTION = re.compile(
    r"\(\w{1,5}\)|\d{1,3}\.(?:\d|\s|$)|[A-Za-z][.)]\s"
    r"|(?i:article|section|schedule|exhibit|annex|appendix|part|clause)\s+[\dA-Z]{1,6}\b"
)
_PAGE_NUMBER = re.compile(
    r"(?:[-–—\[] ?)?(?:(?i:page) +)?(?:(?:[A-Z]{1,3} ?[-–] ?){1,2}|[A-Z]-\d-)?"
    r"(?:\d{1,3}|[ivx]{1,5})"
    r"(?: ?(?:(?i:of)|/) ?\d{1,4})?(?: ?[-–—\]])?|\d{1,3} ?\| ?P ?a ?g ?e|(?i:page) ?\| ?\d{1,3}"
)
_ATTACHMENT_PAGE = re.compile(
    r"(?:Annex|Exhibit|Schedule|Appendix) \w{1,4} ?[-–,] ?(?:Page )?\d{1,3}"
)
_RULE = re.compile(r"[-_=]{20,}|Table of Contents")
_NUMBER_AT = {
    _TOP: re.compile(r"(?:[-–] ?(\d{1,3}) ?[-–]|(?:Page )?(\d{1,3})(?: of \d{1,3})?)\s"),
    _FOOT: re.compile(r"\s(?:[-–] ?(\d{1,3}) ?[-–]|(?:Page |[A-Z]-)?(\d{1,3})(?: of \d{1,3})?)$"),
}
_SIGNING = re.compile(r"(?i:by|name|title|its|date|signature)\s*:|/s/|_{3}|\[?\*")
_SIGNATURE = re.compile(r"By:|/s/|IN WITNESS|Signature:")
AMOUNT = re.compile(r"[$€£¥] ?\d|\d ?[%€]|\d,\d{3}\b|\b(?:USD|EUR|GBP) ?\d")
_PAGING = re.compile(r"(?i:\bp(?:age|g?\.)) ?[\d#]|[\d#] ?(?:of|/) ?[\d#]+$")
_TITLE = re.compile(r"[^\d|–—-]*[A-Za-z.] #{1,2}(?:$|:| [-–—] )")
_TERM = re.compile(r"\w: |[a-z]\.$")
_FIGURE = re.compile(r" *\d{1,4} *")
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(r"\S+")


class Page:
    """A stretch of the text that shrinks from both ends. It is false once nothing is left."""

    __slots__ = ("_text", "end", "likely_numbers", "numbered", "start")

    def __init__(self, text: str, start: int, end: int) -> None:
        self._text, self.start, self.end = text, start, end
        self.numbered = False
        self.likely_numbers: set[int] = set()
        self._trim()

    def __bool__(self) -> bool:
        return self.start < self.end

    def edge(self, side: int, length: int) -> str:
        if side == _TOP:
            return self._text[self.start : min(self.end, self.start + length)]
        return self._text[max(self.start, self.end - length) : self.end]

    def line(self, side: int) -> str:
        """The first or last line, cut short just past the length of any furniture."""
        edge = self.edge(side, _LONGEST_LINE + 1)
        return edge.partition("\n")[0] if side == _TOP else edge.rpartition("\n")[2]

    def drop(self, side: int, length: int) -> None:
        if side == _TOP:
            self.start += length
        else:
            self.end -= length
        self._trim()

    def edge_lines(self) -> dict[str, int]:
        """Each line near an edge, with that edge."""
        lines: dict[str, int] = {}
        rest = Page(self._text, self.start, self.end)
        for side in (_TOP, _FOOT) * _EDGE_LINES:
            if rest and len(line := rest.line(side)) <= _LONGEST_LINE:
                lines.setdefault(line, side)
                rest.drop(side, len(line))
        return lines

    def _trim(self) -> None:
        while self and (edge := self.edge(_TOP, 200))[0].isspace():
            self.start += len(edge) - len(edge.lstrip())
        while self and (edge := self.edge(_FOOT, 200))[-1].isspace():
            self.end -= len(edge) - len(edge.rstrip())


def strip_furniture(text: str, pages: list[Page]) -> None:
    if len(pages) < 2:
        return
    edges = [page.edge_lines() for page in pages]
    running = _running_lines(
        text, [lines for p, lines in zip(pages, edges, strict=True) if not _is_signed(p)]
    )
    figures = [{int(line) for line in lines if _FIGURE.fullmatch(line)} for lines in edges]
    for at, page in enumerate(pages):
        page.likely_numbers = {at, at + 1}
        for other in range(max(0, at - 2), min(len(pages), at + 3)):
            page.likely_numbers.update(n + at - other for n in figures[other] if other != at)
    for _ in range(2):  # one kind of furniture may stand outside another
        for side in (_FOOT, _TOP):
            for page in pages[side == _TOP :]:
                _strip_lines(page, side, running)
            _strip_run_in_numbers(pages, side)
            _strip_run_in_words(text, pages[side == _TOP :], side)


def _shape(line: str) -> str:
    """A line without what changes from page to page. A clause keeps its numbers."""
    line = " ".join(line.split())
    if OPENS_SECTION.match(line) and "Page" not in line and not line[-3:].lstrip("- ").isdigit():
        return line
    varies = len(line) < 200 and not line.endswith((".", ";", ",", ":"))
    return _DIGITS.sub("#", line) if varies and line.count(" | ") < 3 else line


def _is_signed(page: Page) -> bool:
    """Signature pages repeat their wording, and it is not furniture."""
    return page.end - page.start < 1500 and bool(_SIGNATURE.search(page.edge(_TOP, 1500)))


def _running_lines(text: str, pages: list[dict[str, int]]) -> set[str]:
    places: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for number, lines in enumerate(pages):
        for line in lines:
            places[_shape(line)][number] = line
    running, is_form = set(), False
    for shape in sorted(places, key=lambda shape: (-len(places[shape]), shape))[:_MOST_HEADS]:
        seen = places[shape]
        in_a_row = sum(b - a == 1 for a, b in pairwise(seen))
        widespread = len(seen) >= max(3, len(pages) / 3) or len(seen) >= max(2, len(pages) - 1)
        if not (widespread or in_a_row >= 4) or (_SIGNING.match(shape) and len(shape) < 40):
            continue
        if any(map(str.isalpha, shape)) and _is_a_term(shape, seen, pages):
            is_form = is_form or len(set(seen.values())) > 1
        elif any(map(str.isalpha, shape)) and _only_at_edges(text, shape, len(seen)):
            running.add(shape)
        elif len(shape) > 6 and shape.count("#") < 4 and not shape.strip("#.-_ v"):
            running.add(shape)  # a law firm's document number
    # Pages on one template repeat their other terms too.
    return {
        shape
        for shape in running
        if not is_form or _PAGING.search(shape) or not _TERM.search(shape)
    }


def _is_a_term(shape: str, seen: dict[int, str], pages: list[dict[str, int]]) -> bool:
    """The figures of a running head stand still or count the pages. An order form's do not."""
    if _PAGING.search(shape):
        return False
    if any(map(AMOUNT.search, seen.values())):
        return True
    figures = [(at, [int(n) for n in _DIGITS.findall(line)]) for at, line in seen.items()]
    changes = [
        all(0 <= y - x <= b - a + 1 for x, y in zip(before, after, strict=False))
        for (a, before), (b, after) in pairwise(figures)
        if before != after
    ]
    if not changes:
        return False
    if ": #" in shape or sum(changes) < len(changes) / 2:
        return len(changes) > len(seen) / 10
    # "Order Form 2" counts the pages too, but no sentence runs on beneath it.
    tops = [[line for line, side in pages[at].items() if side == _TOP] for at in seen]
    return bool(_TITLE.match(shape)) and all(
        line in top and not "".join(top[top.index(line) + 1 :])[:1].islower()
        for top, line in zip(tops, seen.values(), strict=True)
    )


def _only_at_edges(text: str, shape: str, count: int) -> bool:
    """Wording that also recurs inside the pages is the contract's own."""
    words = max(shape.split("#"), key=len).strip()
    if len(words) < 40 and not words.endswith("."):
        return "#" in shape or text.count(f"\n{words}\n") <= 2 * count
    return text.count(words) <= 1.5 * count + 1


def _strip_lines(page: Page, side: int, running: set[str]) -> None:
    for _ in range(2 * _EDGE_LINES):
        line = page.line(side)
        words = line.strip()
        if not words or len(line) > _LONGEST_LINE:
            return
        if _FIGURE.fullmatch(words):
            # It may as well be the last cell of a table, or the number of the first clause.
            if page.numbered or int(words) not in page.likely_numbers:
                return
            page.numbered = True
        elif _PAGE_NUMBER.fullmatch(words) or (
            side == _FOOT and not page.numbered and _ATTACHMENT_PAGE.fullmatch(words)
        ):
            page.numbered = True
        elif not (_RULE.fullmatch(words) or (running and _shape(words) in running)):
            return
        page.drop(side, len(line))


def _strip_run_in_numbers(pages: list[Page], side: int) -> None:
    """A number on the same line as the wording is a page's if the pages around it count alike."""
    find = _NUMBER_AT[side].match if side == _TOP else _NUMBER_AT[side].search
    found = [None if page.numbered else find(page.edge(side, 30)) for page in pages]
    firsts = [int(mark[1] or mark[2]) - at if mark else None for at, mark in enumerate(found)]
    for at, (page, mark) in enumerate(zip(pages, found, strict=True)):
        if mark is None:
            continue
        alike = firsts[max(0, at - 3) : at + 4].count(firsts[at])
        if mark[1] or "Page" in mark[0] or alike >= min(3, len(pages)):
            page.drop(side, len(mark[0]))
            page.numbered = True


def _strip_run_in_words(text: str, pages: list[Page], side: int) -> None:
    """Where a page is one long line, its head is the words that most pages begin with."""
    order = 1 if side == _TOP else -1
    long = [page for page in pages if len(page.line(side)) > _LONGEST_LINE]
    if len(long) < 3:
        return
    openings = [_DIGITS.sub("#", page.edge(side, 60)).split()[::order][:1] for page in long]
    opening, count = Counter(map(tuple, openings)).most_common(1)[0]
    if count < max(3, 0.4 * len(pages)):
        return
    alike = [page for page, words in zip(long, openings, strict=True) if tuple(words) == opening]
    rows = [_DIGITS.sub("#", page.line(side)).split()[::order][:-1] for page in alike]
    columns = (Counter(column).most_common(1)[0] for column in zip(*rows, strict=False))
    shared = [word for word, _ in takewhile(lambda common: common[1] >= 0.9 * count, columns)]
    while shared and shared[-1][0].islower() and (side == _FOOT or shared[-1].isalpha()):
        shared.pop()  # these belong to the sentence that the furniture interrupts
    shape = " ".join(shared[::order])
    longest = max(shape.split("#"), key=len)
    if (
        len(shape) < 8
        or AMOUNT.search(shape.replace("#", "1"))
        or (len(shared) < 2 and "#" not in shape)
        or OPENS_SECTION.match(shape.replace("#", "1"))
    ):
        return
    if len(longest) > 3 and text.count(longest) > 1.5 * len(pages):
        return
    for page, row in zip(alike, rows, strict=True):
        if row[: len(shared)] == shared:
            line = page.line(side)
            last = list(_WORD.finditer(line))[::order][len(shared) - 1]
            page.drop(side, last.end() if side == _TOP else len(line) - last.start())
