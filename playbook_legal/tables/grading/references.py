"""Finding the citations in a cell, among words that may be the contract's own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from playbook_legal.documents import Document
from playbook_legal.documents.citations import find_section
from playbook_legal.tables.grading.names import WORD, Names, words_of

_NUMBER = r"(?:\d+(?:\.\d+)*[a-z]?|(?-i:[IVX]{1,6}))(?![^\W_])(?:\.?\s?\(\w{1,4}\)){0,4}"
_LOCATOR = re.compile(
    r"(?:(?P<page>\b(?:pages?|pp?\.?|pg\.?))|§§?|¶|\b(?:(?:schedule|exhibit|annex) \w{1,3},? )?"
    r"(?:sections?|sect?s?\.?|clauses?|cl\.?|articles?|art\.?|para(?:graph)?\.?|(?<!['’])s\.?))"
    rf"\s?(?P<number>{_NUMBER})(?:\s?[-–]\s?(?P<last>\d+)(?![.\d]|\s?(?:day|month)))?",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(rf"[\s,:#@(]{{1,3}}(?:at )?(?P<number>(?=\d+\.\d){_NUMBER})(?!\s?%)")
_BRACKETED = re.compile(
    rf"(?<=[(\[])(?P<number>(?=\d+\.\d){_NUMBER}|preamble|recitals?"
    r"|(?:schedule|exhibit|annex|appendix) \w{1,3})(?=[)\]])",
    re.IGNORECASE,
)
_BY_ID = re.compile(r"§ ?(?P<number>.+)", re.DOTALL)
_ID_END = re.compile(r"(?=[)\];,\n]|\Z)")
_SOME_NAME = (
    r"([\w-]{1,60}(?:_[\w-]{1,60}|\.(?:pdf|docx?|txt|md|html?))"
    r"|(?:[A-Z][\w-]{1,30} ){1,5}(?:Agreement|Contract|Lease|[A-Z]{1,4}A)\b)"
)
_NAME_BEFORE = re.compile(rf"{_SOME_NAME},? ?\Z")
_NAME_AFTER = re.compile(rf"(?:,| of| in) (?:the )?{_SOME_NAME}")
_BY_HEADING = re.compile(r"[\s,:]{0,2}[§,:(]\s?(?P<number>[^\n;()\[\]]{3,60})")
_PINPOINT = re.compile(
    r"[ ,]{0,2}(?:(?:def(?:inition|n?\.?) of )?[\"“]([^\"“”\n]{2,50})[\"”](?! (?:means|shall|is"
    r"|occ))"
    r"|\(([^()\n]{2,50})\))",
    re.IGNORECASE,
)
_OF_A_STATUTE = re.compile(r" (?:of|under) the (?:[\w-]+ ){0,5}(?:act|code|law|rules)\b", re.I)
_LINK = re.compile(r"(?:[\s,:#@(–—-]|\bat\b|\bin\b|['’]s\b){0,6}\Z")
_LINK_AFTER = re.compile(r"\)?(?:,| of| in| [–—-])? \(?")
_INSIDE_NAME = re.compile(r"[ ,./&_–—-]{1,3}|\.?,? ?\(|\) ?")
_INTRODUCTION = re.compile(
    r"\b(?:see(?: also)?|per|under|sources?|cit(?:e|ation)|ref)[.:]? ?\Z", re.I
)
_NAME_LENGTH, _LONGEST_ID, _OPENING = 260, 160, 3_000


@dataclass(frozen=True)
class Reference:
    document: str | None
    """None where the cell names an unknown document, or where neither it nor its row names one."""
    label: str
    pages: range | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.document, self.label)))

    @classmethod
    def keyed(cls, document: str, place: str) -> Self:
        """A key's ``section``, which may be a page."""
        found = _LOCATOR.fullmatch(place)
        pages = _pages(found) if found and place.startswith("p") and "." in place else None
        return cls(document, place if pages else f"§{place}", pages)

    def span(self, document: Document) -> tuple[int, int] | None:
        """The stretch of the document's text that is cited, if there is such a place."""
        if self.pages is None:
            section = find_section(document, self.label)
            return (section.start, section.end) if section else None
        edges = (*document.page_starts, len(document.text))
        if not self.pages or self.pages[0] < 1 or self.pages[-1] >= len(edges):
            return None
        return edges[self.pages[0] - 1], edges[self.pages[-1]]


def take_references(
    text: str, names: Names, row: str | None, source: str = ""
) -> tuple[str, list[Reference]]:
    """The cell without its citations, and those. ``source`` is the clause that it may quote."""
    references: list[Reference] = []
    kept, done = [], 0
    for found in _locators(text, names, row):
        start, end = found.span()
        if start < done or _OF_A_STATUTE.match(text, end):
            continue
        if found[0] in source and text[max(0, start - 12) : end] in source:
            continue  # The clause's own cross-reference.
        document, start, end = _name_beside(text, (start, end), done, names, row)
        if _names_a_stranger(text, found.span(), names, row) and document in (None, row):
            document = None
        elif document is None:
            document = references[-1].document if references else row
        label = found[0] if found.re is _LOCATOR else f"§{found['number']}"
        cited, pin = names.documents.get(document or ""), _PINPOINT.match(text, end)
        if cited and pin and _is_pinpoint(cited, pin[1] or pin[2]):
            end = pin.end()
            term = find_section(cited, pin[1]) if pin[1] else None
            holder = find_section(cited, label)
            if term and holder and term.kind == "definition" and holder.contains(term):
                label = f"§{term.id}"
        references.append(Reference(document, label, _pages(found)))
        kept.append(_INTRODUCTION.sub("", text[done:start]))
        done = end
    rest = "".join([*kept, text[done:]])
    rest = names.id_pattern.sub(lambda m: m[0] if names.may_be_prose(m) else "", rest)
    return _tidy(rest), references


def _names_a_stranger(text: str, span: tuple[int, int], names: Names, row: str | None) -> bool:
    """Whether a locator is given as part of some document that is not the row's."""
    start, end = span
    name = _NAME_BEFORE.search(text, max(0, start - _NAME_LENGTH), start)
    name = name or _NAME_AFTER.match(text, end)
    if name is None or row is None:
        return False
    mentions = names.id_pattern.finditer(text, max(0, start - _NAME_LENGTH), end + _NAME_LENGTH)
    if any(m.start() < name.end(1) and name.start(1) < m.end() for m in mentions):
        return False
    opening = " ".join(words_of(names.documents[row].text[:_OPENING]))
    words = " ".join(words_of(_INTRODUCTION.sub("", name[1]))).removeprefix("see ")
    return not (names.describes(words, row) or words in opening or row in names.meant(name[1]))


def _by_id(text: str, document: Document) -> Iterator[re.Match[str]]:
    """Citations by a section's own id, whatever its form: ``§Exhibit A ¶3``, ``§preamble``."""
    for sign in re.finditer("§", text):
        for end in reversed(list(_ID_END.finditer(text, sign.end() + 1, sign.end() + _LONGEST_ID))):
            found = _BY_ID.match(text, sign.start(), end.start())
            if found and found["number"] in document.by_id:
                yield found
                break


def _locators(text: str, names: Names, row: str | None) -> list[re.Match[str]]:
    found = list(_LOCATOR.finditer(text))
    if row:
        own = names.documents[row]
        found += _by_id(text, own)
        found += (m for m in _BRACKETED.finditer(text) if find_section(own, m["number"]))
    for mention in names.id_pattern.finditer(text):
        if names.may_be_prose(mention) and text[mention.start() - 1 : mention.start()] not in "([":
            continue
        if bare := _BARE_NUMBER.match(text, mention.end()):
            found.append(bare)
        elif (heading := _BY_HEADING.match(text, mention.end())) and not _LOCATOR.search(
            heading[0]
        ):
            document = names.documents.get(names.by_id(mention) or "")
            if document and find_section(document, heading["number"]):
                found.append(heading)
    return sorted(found, key=lambda locator: (locator.start(), -locator.end()))


def _pages(found: re.Match[str]) -> range | None:
    if found.re is not _LOCATOR or not found["page"]:
        return None
    first, last = found["number"][:6], (found["last"] or found["number"])[:6]
    return range(int(first), int(last) + 1) if (first + last).isdecimal() else range(0)


def _is_pinpoint(document: Document, words: str) -> bool:
    return words[0].isalpha() and find_section(document, words) is not None


def _name_beside(
    text: str, span: tuple[int, int], floor: int, names: Names, row: str | None
) -> tuple[str | None, int, int]:
    """The document named just before or after a locator, and the span of the two together."""
    start, end = span
    floor = max(floor, start - _NAME_LENGTH)
    link = _LINK.search(text, floor, start)
    before = link.start() if link else start
    for mention in names.id_pattern.finditer(text, floor, before):
        in_passing = names.may_be_prose(mention) and "(" in text[before:start]
        if not text[mention.end() : before].strip(')]"”.+') and not in_passing:
            return names.by_id(mention), mention.start(), end
    after = _LINK_AFTER.match(text, end)
    if after and (mention_after := names.id_pattern.match(text, _past_article(text, after.end()))):
        return names.by_id(mention_after), start, mention_after.end()

    run = _run(text, list(WORD.finditer(text, floor, before))[::-1], before, names)
    if run:
        # "May end this Agreement (§8)" names no document; "Agreement §8" does.
        adjacent = "(" not in text[before:start]
        # Nor does "consent of Acme (§8)", though the file is named after Acme.
        document = _named(text[run[-1].start() : before], names, row, adjacent)
        if document and (adjacent or not row or _ends_a_title(run)):
            return document, run[-1].start(), end
    if after:
        words = list(WORD.finditer(text, after.end(), after.end() + _NAME_LENGTH))
        run = _run(text, words, after.end(), names)
        linked = after[0].strip(") (") in ("of", "in")
        if run and (document := _named(text[after.end() : run[-1].end()], names, row, linked)):
            return document, start, run[-1].end()
    return None, start, end


def _ends_a_title(run: list[re.Match[str]]) -> bool:
    return bool(re.fullmatch(r"Agreement|Contract|Merger|[A-Z]{1,4}A", run[0][0]))


def _past_article(text: str, at: int) -> int:
    return at + 4 if text.startswith("the ", at) else at


def _run(text: str, words: list[re.Match[str]], edge: int, names: Names) -> list[re.Match[str]]:
    """The words, read outwards from ``edge``, that could all be part of one document's name."""
    run: list[re.Match[str]] = []
    for word in words:
        gap = text[word.end() : edge] if word.end() <= edge else text[edge : word.start()]
        closes_value = "(" in gap and any(names.is_telling(known[0]) for known in run)
        if not names.is_name_word(word[0]) or closes_value:
            break
        if gap.strip(".)") and not _INSIDE_NAME.fullmatch(gap):
            break
        run.append(word)
        edge = word.start() if word.end() <= edge else word.end()
    return run


def _named(name: str, names: Names, row: str | None, adjacent: bool) -> str | None:
    if telling := [word for word in WORD.findall(name) if names.is_telling(word)]:
        if row in (meant := names.meant(name)):
            return row
        # One title may have "Hosting" in it, and any agreement may speak of hosting.
        text = names.documents[row].text.casefold() if row else ""
        is_prose = row and all(
            w.casefold() in text and not names.describes(w, row) for w in telling
        )
        return None if is_prose else meant[0]
    last = name.rpartition("(")[2]
    return row if row and adjacent and names.describes(last, row) else None


def _tidy(text: str) -> str:
    """Clear away the brackets and dashes that held a citation."""
    text = re.sub(r"[(\[](?:[\s,;:.&]|and\b){0,12}[)\]]", " ", text.replace("[...]", "[…]"))
    text = re.sub(r" ?[,;] ?(?=[)\]])|(?<=[(\[])[,;:] ?", "", text)
    return re.sub(r" {2,}", " ", text).strip(" \n,;:|/–—-(")
