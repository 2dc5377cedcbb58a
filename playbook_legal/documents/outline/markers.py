"""Find whatever might open a section, and weigh it by the words on either side."""

import re
from dataclasses import dataclass
from typing import Literal

from playbook_legal.documents.extraction import Extraction, Hint
from playbook_legal.documents.outline.numerals import NUMBER_WORDS, ordinal

MarkerKind = Literal[
    "attachment", "article", "number", "code", "item", "definition", "heading", "closing"
]  # fmt: skip

CERTAIN = 1000.0
"""The weight of a marker that the format itself vouches for."""


@dataclass(slots=True)
class Marker:
    kind: MarkerKind
    start: int
    end: int
    label: str
    weight: float
    path: tuple[int, ...] = ()
    """``4.02`` is ``(4, 2)``."""
    style: str = ""
    """How the label is set, such as ``Section`` or ``()``. Siblings are set alike."""
    level: int = 0
    """The heading level, where the format has headings."""
    title_end: int = 0
    """Where the title ends, if the format says so."""
    opens_line: bool = True


def _either_case(words: str) -> str:
    return "|".join(f"{word.title()}|{word.upper()}" for word in words.split())


_COUNT = rf"\d{{1,3}}|[IVXL]{{1,7}}|{_either_case(' '.join(NUMBER_WORDS))}"
_ATTACHMENTS = _either_case("schedule exhibit annexure annex appendix attachment addendum rider")
_LABELS = rf"""
    (?P<item>\((?:[a-z]{{1,6}}|[A-Z]{{1,4}}|\d{{1,2}})\))(?=[\sA-Z“"(\[])
  | (?:(?P<keyword>{_either_case("section clause paragraph article item")}|Sec\.|§)\s{{0,9}})?
    (?P<dotted>\d{{1,3}}(?:\.\d{{1,3}}){{1,5}}[A-Z]?(?![a-z])|\d{{1,3}}(?:\.\d{{1,3}}){{1,5}})(?![\d%,]|\.\d)\.?
  | (?P<division>{_either_case("article part chapter")})\s{{0,9}}(?P<count>{_COUNT}|[A-H])\b(?!\.\d)\.?
  | (?:(?P<word>{_either_case("section clause paragraph item")}|Sec\.|§)\s{{0,9}})?
    (?P<whole>\d{{1,3}}[A-Z]?)(?P<point>\.(?!\d)|\)|(?=\s|:\s))
  | (?P<section>SECTION|Section)\s{{1,9}}(?P<spelled>{_COUNT})\b\.?
  | (?P<attachment>{_ATTACHMENTS})[ ]{{1,9}}(?:No\.[ ]?)?["“]?
    (?P<tag>(?:[A-Z]{{1,2}}|{_COUNT})(?:[-.]?\d{{1,3}}|-[A-Z]|(?<=\d)[A-Z]){{0,3}}(?:\(\w{{1,3}}\)){{0,3}})(?!\w)["”]?
  | (?P<code>[A-Z]{{1,2}}[.-]?\d{{1,3}}(?:\.\d{{1,3}}){{0,4}})\.?(?=[ \t])
  | (?P<letter>[a-zA-Z]|[ivx]{{2,6}}|[IVX]{{2,6}})(?P<close>[.)])(?=\s)
  | (?:(?:The[ ]term|An?|The)[ ])?["“](?P<term>[^"“”\n]{{1,80}})["”]
    (?=[^.;\n]{{0,80}}?\b(?:means?|ha(?:s|ve)[ ]the[ ](?:\w+[ ])?meanings?|refers?[ ]to|includes?|is[ ]defined)\b|[ ]?[:\t]|[ ]\|)
  | (?P<closing>IN[ ]WITNESS[ ](?:WHEREOF|OF)|In[ ][Ww]itness[ ][Ww]hereof|AS[ ]WITNESS)
"""
_LABEL = re.compile(_LABELS, re.VERBOSE)
# A label can only follow a line break, a wide space or punctuation. Finding those first is several
# times quicker than trying every word.
_LIKELY = r"""(?=[(\d"“§]|[A-Za-z][.)\d-]|[ivxIVX]{2}|S[EeCc][CcHh]|A[RrNnPpTtDdS ]|[CP][LlHhAa][AaRr]|E[Xx]|I[NnTt][ Ee]|R[Ii]|The ["“t])"""
_LINE_STARTS = re.compile(rf"\n[ \t|]*+{_LIKELY}")
_WIDE_SPACES = re.compile(rf"  (?! ){_LIKELY}")
_PUNCTUATION = re.compile(rf"[.:;\t](?:(?<=\t)|[\"”)\]]? ){_LIKELY}")
_AFTER_TITLE = re.compile(
    r" (?=(?:Section|SECTION) \d{1,2}\.\d|\d{1,2}\.\d{1,2}\.? +[A-Z]|ARTICLE )"
)

_LEADS_TO_REFERENCE = frozenset(
    "section sections subsection subsections clause clauses paragraph paragraphs article articles "
    "schedule schedules exhibit exhibits annex appendix rule rules item items § §§ sec. no. nos. "
    "in of to under with by this see through at per from on the than and/or as that form "
    "version note $ "
    "january february march april june july august september october november december".split()
)
_NOT_A_TITLE = re.compile(
    r"(?:January|February|March|April|May|June|July|August|September|October|November|December)"
    r",? +\d|(?:Business|Working|Calendar|Trading) Days?\b(?![.\"”]| means)|(?:Days|Months|Years|Million|Billion|USD|EUR|GBP|U\.S\.C|C\.F\.R)\b"
)
_NEXT = re.compile(r"[ \t]{0,200}(?:[-–—:|.][ \t]{0,9})?(\s{0,200})(.?)")
_SHORT_TITLE = re.compile(
    r"[A-Z][\w'’/,;&-]*(?: (?:[A-Z][\w'’/,;&-]*|[a-z&]{1,4})){0,12} ?(?:[.:\n]|  )"
)
_HEADING_ID = re.compile(
    r"(?!\d{4}\b|\d+(?:st|nd|rd|th)\b|\d+-[A-Za-z]{3})(?=\S*\d)(\w[\w.()-]{0,19}?)[.:]*(?=\s|$)"
)
_BARE_ATTACHMENT = re.compile(rf"(?:THE |The )?({_ATTACHMENTS})(?=$|:| [-–—])")
_CAPITAL_LINE = re.compile(r"\n([A-Z][A-Z ,;&/'’-]{3,70})[.:]? *(?=\n)")


def find_markers(extraction: Extraction) -> list[Marker]:
    text = extraction.text
    flattened = extraction.format not in ("markdown", "docx")
    found: dict[int, Marker] = {}
    covered = 0
    for start in _places(text, flattened):
        label = _LABEL.match(text, start) if start >= covered else None
        if label and (marker := _marker(label)):
            marker.weight = _weigh(text, marker, flattened, start - covered < 3)
            if marker.weight > 0:
                found[start] = marker
            covered = marker.end if marker.weight > 0 or marker.style not in ("", ".") else covered
    for hint in extraction.hints:
        _apply(hint, text, found)
    return [found[start] for start in sorted(found)]


def capital_headings(text: str) -> list[Marker]:
    """Lines in capitals, which head the parts of a text that has no numbers."""
    return [
        Marker("heading", *line.span(1), line[1].strip(), 1, level=2, title_end=line.end(1))
        for line in _CAPITAL_LINE.finditer(text)
    ]


def _places(text: str, flattened: bool) -> list[int]:
    patterns = [_LINE_STARTS, _PUNCTUATION, *([_WIDE_SPACES, _AFTER_TITLE] if flattened else [])]
    return sorted({0, *(found.end() for pattern in patterns for found in pattern.finditer(text))})


def _marker(label: re.Match[str]) -> Marker | None:
    start, end = label.span()
    match label.lastgroup:
        case "item":
            return Marker("item", start, end, label[0][1:-1], 0, style="()")
        case "dotted":
            number = label["dotted"]
            path = tuple(map(int, number.rstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ").split(".")))
            path = path[:-1] if len(path) == 2 and number.endswith(".0") else path
            return Marker("number", start, end, number, 0, path, (label["keyword"] or "").title())
        case "point":
            number, style = label["whole"], (label["word"] or label["point"]).title()
            if style == ")":
                return Marker("item", start, end, number, 0, style=style)
            path = (int(number if number.isdecimal() else number[:-1]),)
            return Marker("number", start, end, number, 0, path, style)
        case "count" | "spelled":
            word, count = label["division"] or label["section"], label["count"] or label["spelled"]
            name = f"{word.title()} {count}"
            return Marker("article", start, end, name, 0, (ordinal(count) or 0,), word.title())
        case "tag":
            return Marker(
                "attachment",
                start,
                end,
                f"{label['attachment'].title()} {label['tag']}",
                0,
                style="tag",
            )
        case "code":
            return Marker("code", start, end, label["code"], 0)
        case "close":
            return Marker("item", start, end, label["letter"], 0, style=label["close"])
        case "term":
            return Marker(
                "definition", start, end, " ".join(label["term"].split()).rstrip(",.:"), 0
            )
        case "closing":
            return Marker("closing", start, start, "Signatures", 0)
    return None


def _weigh(text: str, marker: Marker, flattened: bool, follows_label: bool) -> float:
    """Positive where the marker may open a section; about 4 where nothing speaks against it."""
    lead = text[max(0, marker.start - 120) : marker.start]
    before = lead.rstrip(" \t\n|")
    gap = lead[len(before) :]
    marker.opens_line = "\n" in gap or not before
    in_table = "|" in gap.rpartition("\n")[2]
    if in_table and not marker.opens_line:
        return 0
    apart = "\n\n" in gap or not before
    wide = marker.opens_line or (flattened and len(gap) > 1) or "\t" in gap
    last_word = before[-14:].rsplit(None, 1)[-1] if before else ""
    finished = not before or before[-1] in '.:;"”]' or before.endswith((".)", "; and", "; or"))
    if apart and not flattened:
        finished = True
    elif last_word.lower().lstrip("(") in _LEADS_TO_REFERENCE and not (
        apart and last_word.isupper()
    ):
        return 0
    mid_sentence = not finished and (last_word.islower() or last_word.endswith(","))
    following = _NEXT.match(text, marker.end)
    assert following is not None  # every part of the pattern is optional
    first = following[2]
    capital = first.isupper() or (first != "" and first in '"“[')

    if marker.kind == "item":
        return _weigh_item(marker, before, apart, wide, finished or follows_label, capital)
    if marker.kind in ("definition", "closing"):
        return 3 if apart or (finished and (wide or (flattened and before[-1] == "."))) else 0
    if marker.kind == "code":
        return 3 if apart and capital and not flattened and not in_table else 0
    if marker.kind == "attachment":
        shouted = text[marker.start + 1].isupper()
        alone = "\n" in following[1] or not first or text.startswith("  ", marker.end)
        dashed = bool(following[0][:-1].strip(" .")) and capital
        if (
            in_table
            or (mid_sentence and not (apart and alone))
            or text.startswith((".", ","), marker.end)
            and not shouted
        ):
            return 0
        return (
            3
            if (wide and alone and (shouted or marker.opens_line))
            or (marker.opens_line and (dashed or (shouted and capital)))
            or (wide and shouted and capital and finished)
            else 0
        )

    if in_table or _NOT_A_TITLE.match(text, following.start(2)):
        return 0
    if not (capital or (first == "(" and text[marker.end] != "(")):
        # "4.2 the Supplier shall" is a clause only where it is set apart and its number fits.
        listed = first.isalnum() and finished and wide and marker.style in ("", ".")
        return 1 if listed and (marker.style or len(marker.path) > 1) else 0
    titled = _SHORT_TITLE.match(text, following.start(2)) is not None
    weight = 1 + wide + 0.5 * apart + 1.5 * titled + (0.5 if finished else -2 * mid_sentence)
    if apart and not flattened and (len(marker.path) > 1 or marker.style):
        return weight + 4
    if len(marker.path) == 1 and not marker.style:
        # A bare "4" is far more often a page number, a quantity or part of an address.
        bare_heading = marker.opens_line and "\n" not in following[1] and not mid_sentence
        return weight - 2.5 if bare_heading else 0
    if marker.kind == "article" and not (wide or text[marker.start + 1].isupper()):
        return weight - 2
    return weight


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


def _apply(hint: Hint, text: str, found: dict[int, Marker]) -> None:
    """Let what the format states overrule what the words suggest."""
    marker = found.get(hint.start)
    words = text[hint.start : hint.end]
    if hint.kind == "bold":
        if marker and marker.kind != "definition" and hint.end > marker.end + 1:
            marker.title_end = marker.title_end or hint.end
    elif hint.kind == "number":
        if marker := _automatic_number(hint, words):
            found[hint.start] = marker
    elif hint.kind in ("notes", "exhibit"):
        style = "filed" if hint.kind == "exhibit" else "notes"
        found[hint.start] = Marker(
            "attachment", hint.start, hint.end, words, CERTAIN, style=style, title_end=hint.end
        )
    elif hint.kind == "heading":
        if marker is None or marker.weight < CERTAIN:
            marker = found[hint.start] = _heading(hint, words)
        marker.weight, marker.level, marker.title_end = CERTAIN, hint.level, hint.end


def _automatic_number(hint: Hint, words: str) -> Marker | None:
    label = _LABEL.match(words + " ")
    marker = _marker(label) if label else None
    if marker is None:
        name = words.strip(" .:()[]")
        if not any(character.isalnum() for character in name):
            return None
        marker = Marker(
            "item" if name.isalpha() and len(name) < 7 else "code", 0, 0, name, 0, style="."
        )
    if (
        marker.kind == "number"
        and len(marker.path) == 1
        and hint.level
        and marker.style in ("", ".")
    ):
        marker.kind = "item"
    marker.start, marker.end, marker.weight = hint.start, hint.end, CERTAIN
    return marker


def _heading(hint: Hint, words: str) -> Marker:
    label = _LABEL.match(words + " ")
    marker = _marker(label) if label else None
    dated = label is not None and _NOT_A_TITLE.match(words[label.end() :].lstrip())
    whole_word = label is not None and words[label.end() : label.end() + 1] in ("", *" \t:–—")
    if marker is None or dated or not whole_word or marker.kind in ("definition", "closing"):
        if not dated and (code := _HEADING_ID.match(words)):
            marker = Marker("code", 0, code.end(), code[1], 0)
        elif bare := _BARE_ATTACHMENT.match(words):
            marker = Marker("attachment", 0, bare.end(), bare[1].title(), 0)
        else:
            marker = Marker("heading", 0, 0, " ".join(words.split()).rstrip(".:"), 0)
    elif marker.kind == "item" and marker.style == ".":
        marker.kind = "code"
    marker.start, marker.end = hint.start, min(hint.end, hint.start + marker.end)
    return marker
