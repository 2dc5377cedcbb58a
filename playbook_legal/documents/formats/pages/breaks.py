"""Where the pages of a text end, when nothing but its own habits says so."""

import re
from itertools import pairwise

Span = tuple[int, int]

_SHORTEST_PAGE = 400
_FULL_PAGE = 1200
_LONGEST_PAGE = 16_000
_MARKS = re.compile(
    r"""\n[ \t]*+(?=[-–—\dP_\[])(?:
        (?P<number>\d{1,3})
      | [-–—][ ]?(?:\d{1,3}|[ivx]{1,5})[ ]?[-–—]
      | \[?(?:Page|PAGE)[ ]\d{1,4}(?:[ ](?:of|OF)[ ]\d{1,4}\]?|\]|(?=[ \t]*\n[ \t]*\n))
      | (?<=\n\n)_{16}(?=[ ]*\n\n)
    )[ \t]*+(?=\n|\Z)""",
    re.VERBOSE,
)
_FORM_FEED = re.compile("\f")
_PAGE_TAG = re.compile(r"<PAGE>(?:[ \t]{1,9}\d{1,4}[ \t]*+(?=\n))?")
_SOURCE_LINE = re.compile(r"Source: [^\n]{3,120}?, [^,\n]{1,20}, \d\d?/\d\d?/\d{4}(?=\s\s|\n|\Z)")
# Where lines were run together, "-2-" and the typesetter's "3" for the next page stand in a line.
_RUN_IN_NUMBER = re.compile(r"-(?<= -) ?(?P<number>\d{1,3}) ?-(?: {2,200}\d{1,3}(?= ))?(?= +\S)")
_RUN_IN_PAGE = re.compile(r"Page (?P<number>\d{1,3}) of \d{1,3}\b")
_WIDE_GAP = re.compile(r"\n\n\n\n\n\n+")
_PAGE_ENDS = re.compile(r"\s{0,200}?(?:\f|<PAGE>|_{16}\n|Source: )")
_SENTENCE_GOES_ON = re.compile(
    r"\n\n\s{0,200}+(?!(?:business|calendar|working|day|week|month|year"
    r"|hour|per|million|time|share|unit))[a-z]{2}"
)
_TAKES_A_NUMBER = re.compile(
    r"(?i:section|clause|article|schedule|exhibit|within|than|least|:|\$)$"
)
_TITLE_FOLLOWS = re.compile(r"\s{1,6}([A-Z][^\n]{2,60})\n")


def find_breaks(text: str) -> list[Span]:
    """The stretches between pages, in order. Each is removed whole."""
    patterns = (_FORM_FEED, _PAGE_TAG, _SOURCE_LINE)
    breaks = [found.span() for pattern in patterns for found in pattern.finditer(text)]
    for pattern in (_RUN_IN_NUMBER, _RUN_IN_PAGE):
        breaks += _counting_pages(text, list(pattern.finditer(text)))
    numbers = []
    for mark in _MARKS.finditer(text):
        if mark["number"]:
            numbers.append(mark)
        else:
            breaks.append(mark.span())
    breaks += [mark.span() for mark in numbers if _is_stray(text, mark)]
    breaks += _counting_pages(text, numbers)
    if len(breaks) * _LONGEST_PAGE < 2 * len(text) or not breaks:
        breaks += _gaps(text)
    merged: list[Span] = []
    for start, end in sorted(breaks):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _is_stray(text: str, mark: re.Match[str]) -> bool:
    """Whether a number that is set apart stands where only a page's could."""
    before = text[max(0, mark.start() - 200) : mark.start()]
    line = before.rstrip().rpartition("\n")[2]
    if not before.rstrip(" ").endswith("\n") or " | " in line:
        return False
    if line.endswith(("<PAGE>", "_" * 16)) or "\f" in before[len(before.rstrip()) :]:
        return _SENTENCE_GOES_ON.match(text, mark.end()) is not None
    if len(line.split()) < 5 or _TAKES_A_NUMBER.search(line[-20:]):
        return False
    interrupts = line[-1].islower() or line[-1] == ","
    follows = _PAGE_ENDS.match(text, mark.end()) or (
        interrupts and _SENTENCE_GOES_ON.match(text, mark.end())
    )
    return bool(follows)


def _gaps(text: str) -> list[Span]:
    """Runs of blank lines part pages only where most of the text comes in page-sized pieces."""
    places = [found.start() for found in _WIDE_GAP.finditer(text)]
    lengths = [after - before for before, after in pairwise([0, *places, len(text)])]
    if sum(length for length in lengths if length > _FULL_PAGE) < 0.7 * len(text):
        return []
    around = zip(places, pairwise(lengths), strict=True)
    return [(place, place) for place, sides in around if max(sides) > _SHORTEST_PAGE]


def _counting_pages(text: str, numbers: list[re.Match[str]]) -> list[Span]:
    """A number alone on its line is a page's only if others count on from it, a page apart."""
    chains: list[list[re.Match[str]]] = []
    ending_at: dict[int, list[re.Match[str]]] = {}
    for index, mark in enumerate(numbers):
        neighbours = numbers[max(0, index - 1) : index] + numbers[index + 1 : index + 2]
        if neighbours and all(abs(n.start() - mark.start()) < 150 for n in neighbours):
            continue  # a column of figures, or a table of contents
        value = int(mark["number"])
        for step in (1, 2):
            chain = ending_at.get(value - step)
            if chain and _SHORTEST_PAGE / 2 < mark.start() - chain[-1].end() < _LONGEST_PAGE * step:
                del ending_at[value - step]
                break
        else:
            chains.append(chain := [])
        chain.append(mark)
        ending_at[value] = chain
    return [mark.span() for chain in chains if _is_paging(text, chain) for mark in chain]


def _is_paging(text: str, chain: list[re.Match[str]]) -> bool:
    titles = {title[1] for mark in chain if (title := _TITLE_FOLLOWS.match(text, mark.end()))}
    if len(titles) > 0.7 * len(chain):
        return False  # each has a title of its own, so they number the clauses
    if len(chain) > 2:
        return sum(b.start() - a.end() > _SHORTEST_PAGE for a, b in pairwise(chain)) > 1
    return all(_stands_apart(text, mark) and int(mark["number"]) < 4 for mark in chain)


def _stands_apart(text: str, mark: re.Match[str]) -> bool:
    before = text[max(0, mark.start() - 80) : mark.start()].rstrip(" \t")
    after = text[mark.end() + 1 : mark.end() + 80].lstrip(" \t")
    return mark.start() > _SHORTEST_PAGE and before.endswith("\n") and after[:1] in ("\n", "")
