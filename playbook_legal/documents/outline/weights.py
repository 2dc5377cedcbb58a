"""How likely a label is to open a section, by the words on either side of it.

A weight is positive where the label may open one, and about 4 where nothing speaks against it.
"""

import re

from playbook_legal.documents.outline.markers import NOT_A_TITLE, Marker
from playbook_legal.text.dates import MONTHS

_LEADS_TO_REFERENCE = frozenset(
    "section sections subsection subsections clause clauses paragraph paragraphs article articles "
    "schedule schedules exhibit exhibits annex appendix rule rules item items § §§ sec. no. nos. "
    "in of to under with by this see through at per from on the than and/or as that form "
    "version note $".split()
) | {month.lower() for month in MONTHS if month != "May"}
_DIVISIONS = frozenset("Section Sections Clause Clauses Paragraph Article Sec. No.".split())
_FILLS_A_GAP = 0.1  # enough only where the numbers on either side call for this one
_NEXT = re.compile(r"[ \t]{0,200}(?:[-–—:|.][ \t]{0,9})?(\s{0,200})(.?)")
_SHORT_TITLE = re.compile(
    r"[A-Z][\w'’/,;&-]*(?: (?:[A-Z][\w'’/,;&-]*|[a-z&]{1,4})){0,12} ?(?:[.:\n]|  )"
)


def weigh(text: str, marker: Marker, flattened: bool, follows_label: bool) -> float:
    """``flattened`` is for formats in which a line break may be lost, or may mean nothing."""
    lead = text[max(0, marker.start - 120) : marker.start]
    before = lead.rstrip(" \t\n|")
    gap = lead[len(before) :]
    marker.opens_line = "\n" in gap or not before
    in_table = "|" in gap and "|" in gap.rpartition("\n")[2]
    if in_table and not marker.opens_line:
        return 0
    apart = "\n\n" in gap or not before
    wide = marker.opens_line or (flattened and len(gap) > 1) or "\t" in gap
    last_word = before[-14:].rsplit(None, 1)[-1] if before else ""
    finished = not before or before[-1] in '.:;"”]' or before.endswith((".)", "; and", "; or"))
    following = _NEXT.match(text, marker.end)
    assert following is not None  # every part of the pattern is optional
    if apart and not flattened:
        finished = True
    elif _leads_to_reference(last_word, apart):
        # No reference is set off by space and followed by a title.
        set_off = len(marker.path) > 1 and (apart or text.startswith("    ", marker.end))
        return 1 if set_off and _SHORT_TITLE.match(text, following.start(2)) else 0
    mid_sentence = not finished and (last_word.islower() or last_word.endswith(","))
    first = following[2]
    capital = first.isupper() or (first != "" and first in '"“[')

    if marker.kind == "item":
        return _weigh_item(marker, before, apart, wide, finished or follows_label, capital)
    if marker.style == "signing":
        return 3 * apart
    if marker.kind in ("definition", "closing"):
        return 3 if apart or (finished and (wide or (flattened and before[-1] == "."))) else 0
    if in_table:
        return 0
    if marker.kind == "code":
        return 3 if apart and capital and not flattened else 0
    shouted = text[marker.start + 1 : marker.start + 2].isupper()
    if marker.kind == "attachment":
        alone = "\n" in following[1] or not first or text.startswith("  ", marker.end)
        if mid_sentence and not (apart and alone):
            return 0
        if text.startswith((".", ","), marker.end) and not shouted:
            return 0
        if marker.opens_line:
            dashed = bool(following[0][:-1].strip(" ."))
            return 3 * (alone or (capital and (dashed or shouted)))
        return 3 * (wide and shouted and (alone or (capital and finished)))

    if NOT_A_TITLE.match(text, following.start(2)):
        return float(apart and finished and len(marker.path) > 1)
    if not (capital or (first == "(" and text[marker.end] != "(")):
        # "4.2 the Supplier shall" is a clause only where it is set apart and its number fits.
        listed = first.isalnum() and wide and (finished or (apart and not mid_sentence))
        return float(
            listed and (marker.style == "." or (not marker.style and len(marker.path) > 1))
        )
    titled = _SHORT_TITLE.match(text, following.start(2)) is not None
    weight = 1 + wide + 0.5 * apart + 1.5 * titled + (0.5 if finished else -2 * mid_sentence)
    if apart and not flattened and (len(marker.path) > 1 or marker.style):
        return weight + 4
    if len(marker.path) == 1 and not marker.style and "." not in marker.label:
        # A bare "4" is far more often a page number, a quantity or part of an address.
        if not marker.opens_line or mid_sentence:
            return 0
        if "\n" in following[1]:
            return 0.75 * (apart and titled)
        return max(weight - 2.5, 0.75 * finished)
    if marker.kind == "article" and not (wide or shouted):
        return weight - 2
    if marker.style == "." and not (wide or finished):
        return _FILLS_A_GAP
    return max(weight, _FILLS_A_GAP) if marker.style in ("", ".") else weight


def _leads_to_reference(word: str, apart: bool) -> bool:
    ends_title = word.isupper() or (word.istitle() and word not in _DIVISIONS)
    if word == "SEC." or (apart and ends_title):
        return False
    return word.lower().lstrip("(") in _LEADS_TO_REFERENCE


def _weigh_item(
    marker: Marker, before: str, apart: bool, wide: bool, finished: bool, capital: bool
) -> float:
    if marker.style != "()" and not (apart or (wide and finished)):
        return 0
    if apart or (wide and finished):
        return 3
    if marker.opens_line or (wide and before.endswith((" and", " or", ","))):
        # The line may merely have wrapped at "thirty\n(30) days" or "clause (a) or\n(b)".
        return (
            2
            if capital or (not marker.label.isdecimal() and before.endswith((" and", " or", ",")))
            else 0
        )
    if finished and (capital or before[-1] not in ":;"):
        return 2
    return 2 if wide and capital else 0
