"""What hangs on struck words goes with them: notes, fields, links, pictures, bookmarks and more."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from lxml import etree

from playbook_legal.documents.formats.docx import DocxText, W
from playbook_legal.documents.formats.docx.package import (
    Element,
    Link,
    attribute,
    child,
    local_name,
)
from playbook_legal.documents.formats.docx.runs import (
    ALTERNATIVES,
    NOTE_MARKS,
    UNSHOWN,
    shown_branch,
)
from playbook_legal.documents.word.markup import Reviser
from playbook_legal.documents.word.paragraphs import mark, strike_row
from playbook_legal.documents.word.runs import RUN, Runs, isolate, parent, parse, spell_out

_RANGES = {
    W + name + end: name
    for name in ("bookmark", "commentRange", "perm")
    for end in ("Start", "End")
}
_FIELDS = (f"{W}hyperlink", f"{W}fldSimple")
_SPENT = "spent"
_TAGGED = (f"{W}sdt", f"{W}customXml", f"{W}smartTag")


class _TextCount(NamedTuple):
    """How many pieces of text stay, and how many are struck, before some point."""

    kept: int = 0
    struck: int = 0

    def all_struck_since(self, earlier: "_TextCount") -> bool:
        return self.kept == earlier.kept and self.struck > earlier.struck


class Sweep:
    """One pass over a part, after its words are changed."""

    def __init__(
        self, source: DocxText, runs: Runs, reviser: Reviser, struck: Collection[Element]
    ) -> None:
        """``struck`` holds each ``w:p`` that is struck whole."""
        self._package, self._runs, self._reviser, self._struck = (
            source.package,
            runs,
            reviser,
            struck,
        )
        self._shown = runs.nodes()
        self._kept = {p.element for p in source.paragraphs if p.element not in struck}
        self._tally = _TextCount()
        self._kept_paragraphs = 0
        self._follows_struck = False
        self._waiting: list[Element] = []
        """Silent nodes since the last struck word, which go if the next word does."""
        self._going: dict[Element, None] = {}
        self._wrappers: list[Element] = []
        self._notes: list[Element] = []
        self._fields: list[tuple[_TextCount, int]] = []
        self._in_fields: list[Element] = []
        self._starts: dict[tuple[str, str | None], tuple[Element, _TextCount]] = {}
        self._ranges: list[tuple[Element, Element, bool | None]] = []
        self._references: dict[str | None, Element] = {}

    def run(self, part: str) -> None:
        self._walk(self._package.root(part), False)
        marks = list(self._range_marks())
        going = [
            node
            for node in self._going
            if parent(node).tag == RUN and node.tag != f"{W}commentReference"
        ]
        self._runs.strike(isolate(node) for node in [*going, *marks] if parent(node).tag == RUN)
        self._runs.strike(node for node in marks if parent(node).tag != RUN)
        for wrapper in self._wrappers:
            self._strike_wrapper(wrapper, self._package.links(part))
        for kind in dict.fromkeys(NOTE_MARKS.values()):
            gone = {
                n.get(f"{W}id")
                for n in self._notes
                if n in self._going and NOTE_MARKS[str(n.tag)] == kind
            }
            notes = self._package.related_root(kind) if gone else None
            for note in () if notes is None else notes:
                if note.get(f"{W}id") in gone:
                    self._strike_note(note)

    def _walk(self, holder: Element, in_struck: bool) -> None:
        for element in holder:
            tag = element.tag
            if tag == f"{W}p":
                self._paragraph(element)
            elif tag == RUN:
                for node in element.iterchildren("*"):
                    self._node(node, in_struck)
            elif tag in _RANGES:
                self._range_mark(element, in_struck)
            elif tag == f"{W}del" and self._reviser.owns(element):
                self._deletion(element)
            elif tag == f"{W}ins" and self._reviser.owns(element):
                self._word(is_struck=False)
            elif tag == ALTERNATIVES:
                self._walk(shown_branch(element), in_struck)
            elif tag not in UNSHOWN:
                before, paragraphs = self._tally, self._kept_paragraphs
                if element in self._shown:
                    self._word(is_struck=element in self._runs.struck_fields)
                self._walk(element, in_struck)
                is_bare = in_struck and self._tally == before and tag != f"{W}tr"
                is_emptied = self._tally.all_struck_since(before) or is_bare
                if (
                    tag in (f"{W}tr", *_FIELDS, *_TAGGED)
                    and is_emptied
                    and paragraphs == self._kept_paragraphs
                ):
                    self._wrappers.append(element)

    def _paragraph(self, element: Element) -> None:
        outer = self._follows_struck, self._waiting
        self._follows_struck, self._waiting = False, []
        self._kept_paragraphs += element in self._kept
        self._walk(element, element in self._struck)
        self._follows_struck, self._waiting = outer

    def _deletion(self, element: Element) -> None:
        for node in element.iterfind(f"{RUN}/*"):
            # The opening of a check box or a number field stands for its text.
            if node.get(f"{W}fldCharType") == "begin":
                self._open_field()
                self._in_fields.append(node)
            self._word(is_struck=True)

    def _word(self, *, is_struck: bool) -> None:
        self._tally = _TextCount(self._tally.kept + (not is_struck), self._tally.struck + is_struck)
        if is_struck:
            self._going |= dict.fromkeys(self._waiting)
        self._follows_struck, self._waiting = is_struck, []

    def _silent(self, node: Element, in_struck: bool) -> None:
        if in_struck:
            self._going[node] = None
        elif self._follows_struck:
            self._waiting.append(node)

    def _node(self, node: Element, in_struck: bool) -> None:
        tag, kind = node.tag, node.get(f"{W}fldCharType")
        if tag == f"{W}rPr":
            return
        if kind == "begin":
            self._open_field()
        if self._fields and tag != f"{W}commentReference":
            self._in_fields.append(node)
        before = self._tally
        if node in self._shown:
            self._word(is_struck=False)
        elif kind == "end" and self._fields:
            self._close_field(node, in_struck)
        elif tag == f"{W}commentReference":
            if not self._reviser.owns(node):
                self._references[node.get(f"{W}id")] = node
                self._silent(node, in_struck)
        elif tag in NOTE_MARKS:
            self._notes.append(node)
            self._silent(node, in_struck or self._follows_struck)
        elif tag not in (f"{W}fldChar", f"{W}instrText") and local_name(node) not in (
            "footnoteRef",
            "endnoteRef",
        ):
            self._walk(shown_branch(node) if tag == ALTERNATIVES else node, False)
            # A text box stays for as long as any of its words do.
            if self._tally.kept == before.kept:
                self._silent(node, in_struck or (tag == f"{W}ruby" and self._tally != before))

    def _open_field(self) -> None:
        self._fields.append((self._tally, len(self._in_fields)))

    def _close_field(self, end: Element, in_struck: bool) -> None:
        before, first = self._fields.pop()
        nodes = self._in_fields[first:]
        if self._tally.all_struck_since(before):
            self._going |= dict.fromkeys(nodes)
        elif (
            self._tally == before
            and not self._fields
            and _paragraph_of(nodes[0]) is _paragraph_of(end)
        ):
            for node in nodes:
                self._silent(node, in_struck)
        if not self._fields:
            self._in_fields.clear()

    def _range_mark(self, element: Element, in_struck: bool) -> None:
        key = _RANGES[str(element.tag)], element.get(f"{W}id")
        if key[0] == "commentRange" and self._reviser.owns(element):
            return
        self._silent(element, in_struck)
        if str(element.tag).endswith("Start"):
            self._starts[key] = element, self._tally
        elif key in self._starts:
            start, before = self._starts.pop(key)
            goes = None if self._tally == before else self._tally.all_struck_since(before)
            self._ranges.append((start, element, goes))

    def _range_marks(self) -> Iterator[Element]:
        """Both ends of a range go, or neither does."""
        for start, end, goes in self._ranges:
            is_comment = start.tag == f"{W}commentRangeStart"
            reference = self._references.pop(start.get(f"{W}id"), None) if is_comment else None
            if goes or (goes is None and start in self._going and end in self._going):
                if _paragraph_of(start) is not None and _paragraph_of(end) is not None:
                    yield from (start, end)
                if reference is not None:
                    yield reference
        yield from (node for node in self._references.values() if node in self._going)

    def _strike_wrapper(self, wrapper: Element, links: Mapping[str, Link]) -> None:
        if wrapper.tag == f"{W}tr":
            strike_row(wrapper, self._reviser)
        elif wrapper.tag in _FIELDS:
            self._runs.strike(spell_out(wrapper, _code(wrapper, links)))
        elif _paragraph_of(wrapper) is not None and next(wrapper.iter(f"{W}p"), None) is None:
            self._strike_inline(wrapper)
        elif parent(wrapper).tag not in (f"{W}tr", f"{W}tbl"):
            # Word tracks the opening tag and the closing one, each as a range.
            inside = wrapper if (content := child(wrapper, "sdtContent")) is None else content
            opening, close = (parse(self._reviser.deleted_tag()) for _ in range(2))
            wrapper.addprevious(opening[0])
            inside.insert(int(len(inside) > 0 and str(inside[0].tag).endswith("Pr")), opening[1])
            inside.append(close[0])
            wrapper.addnext(close[1])

    def _strike_inline(self, wrapper: Element) -> None:
        """One deletion holds the control, in place of those in it. Ranges that stay move out."""
        for deletion in list(filter(self._reviser.owns, wrapper.iter(f"{W}del"))):
            deletion.tag = _SPENT
        staying = [
            isolate(node)
            for node in wrapper.iter(f"{W}commentReference", *_RANGES)
            if next(node.iterancestors(_SPENT, f"{W}del"), None) is None
        ]
        etree.strip_tags(wrapper, _SPENT)
        for element in staying:
            if str(element.tag).endswith("Start"):
                wrapper.addprevious(element)
        for element in reversed(staying):
            if not str(element.tag).endswith("Start"):
                wrapper.addnext(element)
        self._runs.strike([wrapper])

    def _strike_note(self, note: Element) -> None:
        self._runs.strike([run for run in note.iter(RUN) if child(run, "commentReference") is None])
        for paragraph in note.iter(f"{W}p"):
            mark(paragraph, "del", self._reviser)


def _paragraph_of(node: Element) -> Element | None:
    return next(node.iterancestors(f"{W}p"), None)


def _code(wrapper: Element, links: Mapping[str, Link]) -> str:
    if wrapper.tag == f"{W}fldSimple":
        return wrapper.get(f"{W}instr", "")
    link = links.get(attribute(wrapper, "id") or "")
    given = {
        "": link.target if link else None,
        "\\l ": wrapper.get(f"{W}anchor"),
        "\\o ": wrapper.get(f"{W}tooltip"),
        "\\t ": wrapper.get(f"{W}tgtFrame"),
    }
    quoted = {
        key: text.replace("\\", "\\\\").replace('"', '\\"') for key, text in given.items() if text
    }
    return " HYPERLINK " + "".join(f'{switch}"{text}" ' for switch, text in quoted.items())
