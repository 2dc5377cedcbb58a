"""The labels that can open a section: ``4.2``, ``(a)``, ``Article IV``, ``Schedule 1``."""

import re
from dataclasses import dataclass
from typing import Literal

from playbook_legal.text.counting import COUNT_WORDS, ordinal
from playbook_legal.text.dates import MONTHS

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


_COUNT = rf"\d{{1,3}}|[IVXL]{{1,7}}|{_either_case(' '.join(COUNT_WORDS))}"
ATTACHMENTS = _either_case("schedule exhibit annexure annex appendix attachment addendum rider")
_LABELS = rf"""
    (?P<item>\((?:[a-z]{{1,6}}|[A-Z]{{1,4}}|\d{{1,2}})\))(?=[\sA-Za-z“"(\[])
  | (?P<spaced>(?=[\d.]{{1,5}}[ ][\d.])\d(?:[ ]?\d)?[ ]?\.[ ]?\d(?:[ ]?\d)?)
    (?<!\.[ ]\d\d)(?=[ ]{{2,30}}[A-Z\[(])
  | (?:(?P<keyword>{_either_case("section clause paragraph article item")}|Sec\.|§)\s{{0,9}})?
    (?P<dotted>\d{{1,3}}(?:\.\d{{1,3}}){{1,5}}[A-Z]?(?![a-z])|\d{{1,3}}(?:\.\d{{1,3}}){{1,5}})
    (?![\d%,]|\.\d)(?:\.|\)(?=[ ]+[A-Z]))?
  | (?P<division>{_either_case("article part chapter")})\s{{0,9}}
    (?P<count>{_COUNT}|[A-H])\b(?!\.\d)\.?
  | (?:(?P<word>{_either_case("section clause paragraph item")}|Sec\.|§)\s{{0,9}})?
    (?P<whole>\d{{1,3}}[A-Z]?)(?P<point>\.(?!\d)|\)|(?=\s|:\s))
  | (?P<section>SECTION|Section)\s{{1,9}}(?P<spelled>{_COUNT})\b\.?
  | (?P<attachment>{ATTACHMENTS})[ ]{{1,9}}(?:No\.[ ]?)?["“]?
    (?P<tag>(?:{_COUNT}|AA|BB|CC|DD|[A-Z]{{1,2}}(?=-?\d)|[A-Z])
      (?:[-.]?\d{{1,3}}|-[A-Z]|(?<=\d)[A-Z]){{0,3}}(?:\(\w{{1,3}}\)){{0,3}})(?!\w)["”]?
  | (?P<code>[A-Z]{{1,2}}[.-]?\d{{1,3}}(?:\.\d{{1,3}}){{0,4}})\.?(?=[ \t])
  | (?P<letter>[a-zA-Z]|[ivx]{{2,6}}|[IVX]{{2,6}})(?P<close>[.)])(?=\s|[A-Z][a-z])
  | (?:(?:The[ ]term|An?|The)[ ])?["“](?P<term>[^"“”\n]{{1,80}})["”]
    (?=[^.;\n]{{0,80}}?\b(?:means?|ha(?:s|ve)[ ]the[ ](?:\w+[ ])?meanings?
      |refers?[ ]to|includes?|is[ ]defined|occurs
      |(?:is|be)[ ]deemed[ ]to[ ](?:occur|have[ ]occurred))\b|[ ]?[:\t]|[ ]\|)
  | (?P<closing>IN[ ]WITNESS[ ](?:WHEREOF|OF)|In[ ][Ww]itness[ ][Ww]hereof|AS[ ]WITNESS)
  | (?P<signing>(?:Signed|SIGNED|Executed|EXECUTED)[ ](?i:for|by|on[ ]behalf|as[ ]a[ ]deed)\b
      |The[ ][Pp]arties[ ](?:hereto[ ])?have[ ](?:signed|executed|caused)[ ](?:this|their)\b)
"""
LABEL = re.compile(_LABELS, re.VERBOSE)
NOT_A_TITLE = re.compile(
    rf"(?:{'|'.join(MONTHS)}),? +\d"
    r"|(?:Business|Working|Calendar|Trading) Days?\b(?![.\"”]| means)"
    r"|(?:Days|Months|Years|Million|Billion|USD|EUR|GBP|U\.S\.C|C\.F\.R)\b"
)


def to_marker(label: re.Match[str]) -> Marker | None:
    start, end = label.span()
    match label.lastgroup:
        case "item":
            return Marker("item", start, end, label[0][1:-1], 0, style="()")
        case "dotted":
            number = label["dotted"]
            path = tuple(map(int, number.rstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ").split(".")))
            path = path[:-1] if len(path) == 2 and number.endswith(".0") else path
            return Marker("number", start, end, number, 0, path, (label["keyword"] or "").title())
        case "spaced":  # justified PDF text can come out as "3 . 1 2"
            number = label["spaced"].replace(" ", "")
            return Marker("number", start, end, number, 0, tuple(map(int, number.split("."))))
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
        case "closing" | "signing" as style:
            return Marker("closing", start, start, "Signatures", 0, style=style)
    return None
