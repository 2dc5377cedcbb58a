"""A walk of the tree that passes on what a reader sees, and notes what it left out."""

import re
from collections.abc import Collection, Iterator, Mapping
from html import escape
from itertools import islice
from typing import Any, NamedTuple, Protocol
from xml.etree.ElementTree import Element

from playbook_legal.documents.formats.characters import as_mark
from playbook_legal.documents.formats.html.counters import Counters
from playbook_legal.documents.formats.html.fields import FIELDS, field_text
from playbook_legal.documents.formats.html.looks import Look, look_of, style_of
from playbook_legal.documents.formats.html.margins import Margin
from playbook_legal.documents.formats.html.sheets import Rules, Sheets
from playbook_legal.documents.formats.html.tree import characters

_NEVER_DRAWN = frozenset(
    "script style title xml ix:header meta link noembed datalist rp desc defs metadata video audio "
    "canvas annotation annotation-xml progress meter".split()
)
_FRAMES = frozenset(["iframe", "frame", "embed"])
_SPECIAL = _NEVER_DRAWN | _FRAMES | FIELDS | {"br", "img", "details", "rt"}
_TOLD_APART = _SPECIAL | {"a", "q"}
_COUNTED = frozenset(["counter-reset", "counter-increment", "counter-set"])
_NOTE_LINK = re.compile(r"fn|ftn|edn|note|foot", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]")
_WINGDINGS = str.maketrans("o¨qxþý§lŸ", "☐☐☐☒☒☒•••")
_MOST_REMEMBERED = 5000


class Canvas(Protocol):
    """Text comes with its character references still in it."""

    def write(self, text: str, look: Look) -> None: ...
    def cut(self) -> None: ...
    def gap(self) -> None: ...
    def break_line(self) -> None: ...
    def run_on(self) -> None: ...
    def label(self, text: str) -> None: ...
    def open(self, tag: str, look: Look) -> None: ...
    def close(self, tag: str, look: Look) -> None: ...


class _Styled(NamedTuple):
    look: Look
    style: Mapping[str, str]
    generated: Mapping[str, "_Styled"]
    """By pseudo-element."""
    counts: bool
    is_plain: bool = False
    """An inline element that does no more than style its text, as most do."""
    outer: Look | None = None
    """Held so that its id, by which this is remembered, is not reused."""


class Drawing:
    def __init__(
        self,
        root: Element,
        sheets: Sheets,
        canvas: Canvas,
        *,
        line_numbers: Collection[object] = (),
        with_faint: bool = False,
    ) -> None:
        self.images = self.legible = self.faint = 0
        """``legible`` and ``faint`` count characters."""
        self.margin = Margin()
        self._sheets, self._canvas = sheets, canvas
        self._line_numbers, self._with_faint = line_numbers, with_faint
        self._counters = Counters()
        self._left_out: dict[str, str] = {}
        self._doubts: dict[str, None] = {}
        self._styles: dict[object, _Styled] = {}
        self._before = ""
        """The last text drawn on this line."""
        self._walk(root)

    @property
    def warnings(self) -> list[str]:
        left_out = [
            f"{kind} text was left out, such as “{words}”" for kind, words in self._left_out.items()
        ]
        return [*left_out, *self._doubts, *self._sheets.doubts, *self._counters.doubts]

    def _walk(self, root: Element) -> None:
        """Without recursion, since unclosed tags nest to any depth."""
        sheets, matching = self._sheets, bool(self._sheets)
        stack: list[tuple[Element, _Styled, Any, Iterator[tuple[int, Element]]]] = []
        parent, outer = root, _Styled(Look(), {}, {}, False)
        children: Iterator[tuple[int, Element]] = enumerate([root])
        place = previous = own = None
        rules: Rules = ()
        styles = self._styles
        while True:
            for index, element in children:
                depth = len(stack)
                if matching:
                    rules, own = sheets.match(element, place, previous, index, depth)
                    previous = own
                key = (id(outer.look), element.tag, rules, *element.items())
                styled = styles.get(key) or self._styled(key, element, rules, outer.look)
                if styled.is_plain and not len(element):
                    if element.text:
                        self._text(element.text, styled.look, element.tail)
                elif entered := self._enter(element, styled, depth, index):
                    stack.append((parent, outer, place, children))
                    parent, outer, place, children = element, entered, own, enumerate(element)
                    previous = None
                    break
                if element.tail:
                    self._text(element.tail, outer.look)
            else:
                if not stack:
                    return
                self._leave(parent, outer, len(stack) - 1)
                tail, previous = parent.tail, place
                parent, outer, place, children = stack.pop()
                if tail:
                    self._text(tail, outer.look)

    def _styled(self, key: object, element: Element, rules: Rules, outer: Look) -> _Styled:
        def styled(of: Element, pseudo: str | None, around: Look) -> _Styled:
            own = (rule for part, rule in rules if part == pseudo)
            style = style_of(of, self._sheets.declared(own, of.get("style", "")), around)
            counts = of.tag in ("ol", "ul", "menu", "dir") or style["display"] == "list-item"
            look = look_of(style, around)
            look = around if look == around else look
            return _Styled(look, style, {}, counts or not _COUNTED.isdisjoint(style))

        whole = styled(element, None, outer)
        parts = {part: styled(Element("span"), part, whole.look) for part, _ in rules if part}
        generated = {part: each for part, each in parts.items() if "content" in each.style}
        look = whole.look
        draws = (
            look.gap_before or look.gap_after or look.aside or look.page_before or look.page_after
        )
        is_plain = not (draws or generated or whole.counts or element.tag in _TOLD_APART)
        if len(self._styles) > _MOST_REMEMBERED:
            self._styles.clear()
        self._styles[key] = whole = _Styled(
            look, whole.style, generated, whole.counts, is_plain and look.box == "inline", outer
        )
        return whole

    def _enter(self, element: Element, styled: _Styled, depth: int, index: int) -> _Styled | None:
        """Gives the style of what is within, or None where that is not to be walked."""
        look, tag, canvas = styled.look, element.tag, self._canvas
        if tag in _NEVER_DRAWN:
            return None
        if look.box == "none":
            self._pass_over(element)
            canvas.cut()
            return None
        if element in self._line_numbers:
            canvas.run_on()
            return None
        if look.box != "inline" or look.page_before:
            canvas.open(tag, look)
            self._before = ""
        elif look.gap_before and not self._is_initial(element, styled):
            self._gap()
        if look.aside and (look.box != "cell" or index == 0):
            self.margin.consider(element)
        if styled.counts:
            self._counters.enter(element, styled.style, depth)
        if look.box == "item":
            self._mark_item(element, styled, depth)
        if styled.generated:
            self._generate("before", element, styled, depth)
        if tag in _SPECIAL and not self._draw_special(element, look):
            self._leave(element, styled, depth)
            return None
        if tag == "a" and self._is_note_link(element):
            styled = styled._replace(look=(look := look._replace(shift="up")))
        if tag == "q":
            self._text("“", look)
        if element.text:
            self._text(element.text, look, element.tail)
        return styled

    def _leave(self, element: Element, styled: _Styled, depth: int) -> None:
        look = styled.look
        if element.tag == "q":
            self._text("”", look)
        if styled.generated:
            self._generate("after", element, styled, depth)
        self._counters.leave(depth)
        if look.box != "inline" or look.page_after:
            self._canvas.close(element.tag, look)
            self._before = ""
        elif look.gap_after and not self._is_initial(element, styled):
            self._gap()

    def _gap(self) -> None:
        self._canvas.gap()
        self._before = " "

    def _draw_special(self, element: Element, look: Look) -> bool:
        """Whether the element's own content is drawn too."""
        if element.tag == "details":
            if "open" not in element.attrib:
                self._doubts["text that is hidden until it is unfolded was read"] = None
            return True
        if element.tag == "br":
            self._canvas.break_line()
            self._before = ""
        elif element.tag == "img":
            self.images += 1
        elif element.tag == "rt":
            self._doubts["a phonetic guide above a word was left out"] = None
        elif element.tag in _FRAMES:
            self._doubts["an embedded page or file was left out"] = None
        elif shown := field_text(element):
            if self._before[-1:] not in ("$", "£", "€", "(", "“"):
                self._gap()
            self._text(escape(shown, quote=False), look._replace(spacing="pre-line", faint=False))
            if not (element.tail or "").startswith(tuple(".,;:)%”")):
                self._gap()
        return False

    def _mark_item(self, element: Element, styled: _Styled, depth: int) -> None:
        if own := styled.generated.get("marker"):
            label = self._counters.content(own.style["content"], element, depth)
        else:
            label = self._counters.marker(styled.look.list_style, depth)
        self._canvas.label(label.strip())

    def _generate(self, part: str, element: Element, styled: _Styled, depth: int) -> None:
        own = styled.generated.get(part)
        if own is None or own.look.box == "none" or own.style["content"] in ("none", "normal"):
            return
        self._counters.enter(Element("span"), own.style, depth + 1)
        if text := self._counters.content(own.style["content"], element, depth + 1):
            if (element, part) in self._line_numbers:
                self._canvas.run_on()
                return
            if own.look.aside:
                self.margin.consider_text((element, part), text)
            apart = own.look.box != "inline"
            if apart or own.look.gap_before:
                self._gap()
            self._text(escape(text, quote=False), own.look)
            if apart or own.look.gap_after:
                self._gap()

    def _text(self, text: str, look: Look, after: str | None = None) -> None:
        if look.faint and not text.isspace():
            self.faint += len(characters(text).strip())
        if look.struck:
            self._leave_out("struck-out", text)
            self._canvas.cut()
        elif look.invisible or look.vanished or (look.faint and not self._with_faint):
            self._leave_out("hidden", text)
            if look.size:  # It still takes up room.
                self._gap()
        else:
            if look.shift or look.dingbats:
                text = self._redrawn(characters(text), look, characters(after or ""))
            self._canvas.write(text, look)
            self._before = text
            if not text.isspace():
                self.legible += len(text)
            self.margin.follow(text)

    def _redrawn(self, text: str, look: Look, after: str) -> str:
        if look.dingbats and len(text.strip()) < 3:
            text = text.translate(_WINGDINGS)
        elif look.shift:
            before = characters(self._before[-12:])
            text = as_mark(text, before, after, lowered=look.shift == "down")
        return escape(text, quote=False)

    def _leave_out(self, kind: str, text: str) -> None:
        if kind not in self._left_out and _WORD.search(words := characters(text)):
            self._left_out[kind] = " ".join(words[:500].split())[:40]

    def _pass_over(self, hidden: Element) -> None:
        pending = [hidden]
        while pending and "hidden" not in self._left_out:
            element = pending.pop()
            if element is not hidden:
                self._leave_out("hidden", element.tail or "")
            if element.tag not in _NEVER_DRAWN:
                self._leave_out("hidden", element.text or "")
                pending += reversed(element)

    def _is_note_link(self, link: Element) -> bool:
        """A bare number that links to a note, hard against the text before it."""
        _, is_local, target = link.get("href", "").partition("#")
        before = characters(self._before[-12:])[-1:]
        if not is_local or not before.strip():
            return False
        words = "".join(element.text or "" for element in islice(link.iter(), 5))
        kind = f"{target} {link.get('role')} {link.get('class')} {link.get('epub:type')}"
        is_note = _NOTE_LINK.search(kind) or before.isalnum() or before == "%"
        return bool(words.isdecimal() and len(words) < 4 and is_note)

    @staticmethod
    def _is_initial(element: Element, styled: _Styled) -> bool:
        """A dropped capital floats, and is still the first letter of its word."""
        letter, rest = element.text or "", element.tail or ""
        return (
            "float" in styled.style and len(letter) == 1 and letter.isupper() and rest[:1].islower()
        )
