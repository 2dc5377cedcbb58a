"""WordprocessingML as strings, which is many times faster than building trees."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playbook_legal.documents.formats.docx.package import Element

_SPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
NAMESPACE = f'xmlns:w="{_SPACE}"'
REVISIONS = (
    "ins del moveFrom moveTo cellIns cellDel cellMerge numberingChange rPrChange pPrChange "
    "sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange tcPrChange"
).split()
BOLD = "<w:rPr><w:b/></w:rPr>"

_PAGE_WIDTH = 9360
_BAR = re.compile(r" ?\| ?")
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    if not text.isprintable():
        text = _NOT_XML.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def run(text: str, properties: str = "", tag: str = "w:t") -> str:
    if not text:
        return ""
    opening, close = f'<{tag} xml:space="preserve">', f"</{tag}>"
    text = escape(text).replace("\n", f"{close}<w:br/>{opening}")
    text = text.replace("\t", f"{close}<w:tab/>{opening}")
    return f"<w:r>{properties}{opening}{text}{close}</w:r>"


def style(name: str) -> str:
    return f'<w:pStyle w:val="{name}"/>'


def paragraph(content: str, properties: str = "") -> str:
    if properties:
        return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"
    return f"<w:p>{content}</w:p>"


def cell_spans(row: str) -> list[tuple[int, int]]:
    """Where the cells of ``a | b`` or ``| a | b |`` are; none if it is not a table row."""
    if " | " not in row:
        return []
    bars = [bar.span() for bar in _BAR.finditer(row)]
    starts, ends = [0, *(end for _, end in bars)], [*(start for start, _ in bars), len(row)]
    spans = list(zip(starts, ends, strict=True))
    return spans[1:-1] if row.startswith("|") and row.endswith("|") else spans


def table(rows: Sequence[Sequence[str]], lengths: Sequence[int]) -> str:
    """Each cell holds runs. ``lengths`` is the longest text of each column."""
    shares = [min(max(length, 6), 40) + 4 for length in lengths]
    widths = [_PAGE_WIDTH * share // sum(shares) for share in shares]
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    body = []
    for row in rows:
        cells = "".join(
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>'
            f"{paragraph(cell, style('TableText'))}</w:tc>"
            for cell, width in zip(row, widths, strict=True)
        )
        body.append(f"<w:tr>{cells}</w:tr>")
    properties = f'<w:tblStyle w:val="TableGrid"/><w:tblW w:w="{sum(widths)}" w:type="dxa"/>'
    head = f"<w:tblPr>{properties}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>"
    return f"<w:tbl>{head}{''.join(body)}</w:tbl>{paragraph('', style('TableText'))}"


class Reviser:
    """Numbers one author's changes and comments. They carry no date, so that output repeats."""

    def __init__(self, author: str, first_id: int = 1) -> None:
        self._author = escape(" ".join(author.split())).replace('"', "&quot;")
        self._initials = "".join(word[0] for word in re.findall(r"[^\W_]+", author))[:4]
        self._first = self._next = first_id
        self.comments: list[str] = []
        self.continued: set[Element] = set()
        """The second halves of other authors' changes, which have new ids too."""

    def next_id(self) -> int:
        self._next += 1
        return self._next - 1

    def owns(self, element: "Element") -> bool:
        """Whether a change or a comment is one of these, and not one that the file came with."""
        number = element.get(f"{{{_SPACE}}}id", "")
        is_new = number.isdecimal() and len(number) < 11 and self._first <= int(number) < self._next
        return is_new and element not in self.continued

    def stamp(self) -> str:
        """The attributes of one more change."""
        return f'w:id="{self.next_id()}" w:author="{self._author}"'

    def inserted(self, text: str, properties: str = "") -> str:
        return f"<w:ins {self.stamp()}>{run(text, properties)}</w:ins>" if text else ""

    def deleted(self, text: str, properties: str = "") -> str:
        return f"<w:del {self.stamp()}>{run(text, properties, 'w:delText')}</w:del>" if text else ""

    def deleted_tag(self) -> str:
        """The two marks that go around the opening or closing tag of a struck content control."""
        end = f'<w:customXmlDelRangeEnd w:id="{self._next}"/>'
        return f"<w:customXmlDelRangeStart {self.stamp()}/>{end}"

    def comment(self, text: str) -> tuple[str, str]:
        """Record a comment, and give what goes before and after the words that it is about."""
        number = f'w:id="{self._next}"'
        body = "".join(paragraph(run(line)) for line in text.splitlines() if line.strip())
        attributes = f'{self.stamp()} w:initials="{self._initials}"'
        self.comments.append(f"<w:comment {attributes}>{body or '<w:p/>'}</w:comment>")
        close = f"<w:commentRangeEnd {number}/><w:r><w:commentReference {number}/></w:r>"
        return f"<w:commentRangeStart {number}/>", close
