"""Where an agent's wording goes in the paper: over a section's words, or as a new clause."""

import re
from collections import Counter
from collections.abc import Iterable

from playbook_legal.documents import Document, Section, document_from_text
from playbook_legal.documents.word import Edit

_NUMBER = r"(?:§ ?|(?:section|clause|article) )?(?:\d+(?:\.\d+)*\.?)?(?:\(\w{1,4}\))*"
_OWN_NUMBER = re.compile(rf"{_NUMBER}(?<=[\d.)])\s+", re.IGNORECASE)
_NEW_NUMBER = re.compile(r"(?:(?:section|clause) )?\d+\.(?:\d+\.?)?\s+(?=[A-Z])", re.IGNORECASE)
_OWN_HEADING = re.compile(
    r"[A-Z][\w'’&-]*(?: (?!shall|will|may|must|is|are)[\w'’&-]+){0,5}[.:\n]\s*\S"
)
_SEVERAL = 3
_CLAUSE_ID = re.compile(r"\d+(?:\.\d+)?")
_SIGNATURES = re.compile(
    r"\n\W*(?:in witness whereof|signature page|signed (?:by|for)|executed as|by: ?_|agreed and)",
    re.IGNORECASE,
)


def replacing(document: Document, section: Section, wording: str, comment: str = "") -> Edit:
    """The number and heading stay, whether or not the wording repeats them."""
    start, wording = section.body_start, _in_the_style_of(document, wording)
    lead = document.text[section.start : section.body_start]
    typed, own = _OWN_NUMBER.match(wording), _OWN_NUMBER.match(lead)
    if lead.strip() and " ".join(wording.split()).startswith(" ".join(lead.split()) + " "):
        start = section.start
    elif typed and own and _digits(typed[0]) in (_digits(own[0]), _digits(section.id)):
        wording = wording[typed.end() :]
        if section.heading and _OWN_HEADING.match(wording):
            start = section.start + own.end()
    elif section.heading and re.match(rf"{re.escape(section.heading)}[.:\n]", wording, re.I):
        wording = wording[len(section.heading) + 1 :].lstrip()
    end = max(start, _end_of_words(document, section))
    # A heading with nothing under it gains a paragraph.
    is_bare = start == end and not document.text[start - 1 : start].isspace()
    return Edit(start, end, "\n\n" * is_bare + wording, comment)


class NewClauses:
    """Each goes last in its part and takes the next number, so that no other number moves."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._clauses = [s for s in document.sections if _CLAUSE_ID.fullmatch(s.id)]
        self._added: dict[str, int] = {}

    def add(self, wording: str, comment: str, related: Iterable[Section] = ()) -> Edit:
        """It joins the part of a ``related`` section, or of the clause most like it."""
        document = self._document
        wording = _in_the_style_of(document, wording)
        if not self._clauses:
            main = [s for s in document.sections if s.parent is None and s.kind != "attachment"]
            end = _end_of_words(document, main[-1]) if main else len(document.text)
            return Edit(end, end, f"\n\n{wording}", comment)
        parts = [section.id.partition(".")[0] for section in (*related, *self._most_like(wording))]
        near = (c for p in parts for c in reversed(self._clauses) if c.id.startswith(f"{p}."))
        last = next(near, self._clauses[-1])
        self._added[last.id] = self._added.get(last.id, 0) + 1
        part, dot, number = last.id.rpartition(".")
        label = (
            f"{part}{dot}{int(number) + self._added[last.id]:0{len(number)}}{'' if dot else '.'}"
        )
        typed, end = _NEW_NUMBER.match(wording), _end_of_words(document, last)
        return Edit(end, end, f"\n\n{label} {wording[typed.end() if typed else 0 :]}", comment)

    def _most_like(self, wording: str) -> list[Section]:
        """The clause that shares most of the wording's uncommon words, if it shares several."""
        own = _stems(wording)
        shared = {c: own & _stems(self._document.text_of(c)) for c in self._clauses if "." in c.id}
        uses = Counter(stem for stems in shared.values() for stem in stems)
        likeness = {
            clause: sum(1 / uses[stem] for stem in stems)
            for clause, stems in shared.items()
            if len(stems) >= _SEVERAL and " means " not in self._document.text_of(clause)
        }
        return sorted(likeness, key=lambda clause: -likeness[clause])[:1]


def _stems(text: str) -> set[str]:
    return set(re.findall(r"\b[a-z]{5}", text))


def _end_of_words(document: Document, section: Section) -> int:
    """The last section of a contract runs on through its signature blocks."""
    signatures = _SIGNATURES.search(document.text, section.body_start, section.end)
    return len(document.text[: signatures.start() if signatures else section.end].rstrip())


def _digits(label: str) -> str:
    return " ".join(re.findall(r"\d+|(?<=\()\w+", label))


def _in_the_style_of(document: Document, wording: str) -> str:
    """Without Markdown, and with the paper's own kind of quotation marks: those are no change."""
    if "**" in wording or wording.startswith("#"):
        wording = document_from_text(f"# -\n\n{wording}", id="wording").text.removeprefix("-")
    sample, wording = document.text[:50_000], wording.strip()
    if sample.count("’") > sample.count("'"):
        wording = re.sub(r"(?<=\w)'", "’", wording)
    elif "’" not in sample:
        wording = wording.replace("’", "'").replace("‘", "'")
    if sample.count("“") > sample.count('"'):
        return re.sub(r'(?<![^\s(\[])"', "“", wording).replace('"', "”")
    return wording if "“" in sample else wording.replace("“", '"').replace("”", '"')
