"""The tables of a web page, as a browser shows them."""

import re

from lxml import etree, html

from playbook_legal.tables.grading.markup import MAX_CELLS, Grid, literal

_UNSEEN = (
    "//head | //template | //script | //style | //select | //datalist | //del | //s | //strike"
    " | //*[@hidden] | //*[contains(translate(@style, ' ', ''), 'display:none')]"
)
_BLOCKS = ("br", "p", "li", "div", "h1", "h2", "h3", "h4")
_WIDEST_SPAN = 100


def page_tables(text: str) -> tuple[list[Grid], str]:
    """Each table, and the text outside them."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True)
    try:
        root = html.document_fromstring(text.encode(), parser)
    except etree.ParserError:
        return [], ""
    for element in root.xpath(_UNSEEN):
        if element is not root:
            element.drop_tree()
    _spell_out(root)
    tables = root.xpath("//table[not(.//table)]")
    grids = [_grid(table) for table in tables]
    for table in tables:
        table.drop_tree()
    return grids, literal(root.text_content())


def _spell_out(root: html.HtmlElement) -> None:
    """Put into the text what the tags convey: line ends, citations and the numbers of notes."""
    for element in root.iter():
        element.text = re.sub(r"\s+", " ", element.text or "")
        element.tail = re.sub(r"\s+", " ", element.tail or "")
    for element in root.iter("cite", "sup"):
        if (words := element.text_content().strip())[:1] not in "([":
            opening, closing = "[]" if words[0].isdigit() and "." not in words else "()"
            element.text, element.tail = f" {opening}{element.text}", f"{closing}{element.tail}"
    for listing in root.xpath("//ol[not(ancestor::td)]"):
        for number, item in enumerate(listing.findall("li"), start=1):
            item.text = f"{number}. {item.text}"
    for element in root.iter(*_BLOCKS):
        element.text, element.tail = f"\n{element.text}", f"\n{element.tail}"


def _grid(table: html.HtmlElement) -> Grid:
    """A merged cell gives its text to each row and column that it spans."""
    grid: Grid = []
    above: dict[int, tuple[str, int]] = {}
    count = 0
    for down, row in enumerate(table.iter("tr")):
        line: list[str] = []
        for cell in [*row.iter("td", "th"), None]:
            while len(line) in above and above[len(line)][1] > down:
                line.append(above[len(line)][0])
            if cell is None or count + len(line) > MAX_CELLS:
                break
            words = literal(cell.text_content())
            for _ in range(_span(cell, "colspan")):
                above[len(line)] = words, down + _span(cell, "rowspan")
                line.append(words)
        grid.append(line)
        if (count := count + len(line)) > MAX_CELLS:
            break
    return grid


def _span(cell: html.HtmlElement, name: str) -> int:
    given = cell.get(name, "")[:4]
    return min(max(int(given), 1), _WIDEST_SPAN) if given.isdecimal() else 1
