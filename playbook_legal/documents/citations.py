"""Citations as lawyers and models write them: ``msa §4.2``, ``Sec. 4.2 of the MSA``."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from playbook_legal.documents.labels import MAX_LABEL_LENGTH, find_section, label_key
from playbook_legal.documents.model import Document, Section
from playbook_legal.errors import PlaybookError

__all__ = [
    "NEW",
    "Citation",
    "CitationError",
    "find_document",
    "find_section",
    "names_missing_clause",
    "resolve_citation",
]

NEW = "new"
"""The section id of a clause that the document lacks."""

_SECTIONS_LISTED = 40
_WORD = re.compile(r"[^\W_]+")
_SUBNUMBER = re.compile(r"(?<=\d\.)\d")
_EXTENSION = re.compile(r"\.(?:md|txt|docx|pdf|html?)\b", re.IGNORECASE)
_MISSING = frozenset([("new",), ("none",), ("missing",), ("absent",), ("n", "a"), ("omitted",)])
_THE_PAPER = re.compile(
    r"\b(?:(?:the|this) )?(?:agreement|contract|document|draft)\b", re.IGNORECASE
)
_LINK_BEFORE = re.compile(r"(?:\b(?:of|in|to|under|from|see|per) )?(?:\bthe )?$", re.IGNORECASE)
_NARROWER = re.compile(r", ?(?:§|section|clause) ?(\d+\.\d\S*)$", re.IGNORECASE)
_PUNCTUATION = " ,;:.-–—#/*_`[]"


class CitationError(PlaybookError):
    """A citation that leads nowhere. The message says how to mend it."""


@dataclass(frozen=True, slots=True)
class Citation:
    """A section, a missing clause (``section_id`` is ``"new"``), or a whole document."""

    document_id: str
    section: Section | None = None
    section_id: str | None = None

    def __str__(self) -> str:
        if self.section_id is None:
            return self.document_id
        return f"{self.document_id} §{self.section_id}"


def names_missing_clause(label: str) -> bool:
    """Whether a section label is ``new``, or a stand-in for it such as ``none``."""
    key = label_key(label[:MAX_LABEL_LENGTH])
    return key in _MISSING or key[:1] in (("new",), ("missing",))


def find_document(name: str, documents: Mapping[str, Document]) -> Document | None:
    """The one document that ``name`` means: its id, title, initials, or words of its title."""
    if name in documents:
        return documents[name]
    words = _words(_EXTENSION.sub("", name[:MAX_LABEL_LENGTH]))
    if not words:
        return None
    joined = "".join(words)
    tests: tuple[Callable[[Document], bool], ...] = (
        lambda d: joined == "".join(_words(d.id)),
        lambda d: joined == "".join(_words(d.title)),
        lambda d: joined in _initials(d.title),
        lambda d: set(words) <= {*_words(d.title), *_words(d.id)} and not joined.isdigit(),
    )
    for test in tests:
        if found := [document for document in documents.values() if test(document)]:
            return found[0] if len(found) == 1 else None
    return None


def resolve_citation(
    text: str, documents: Mapping[str, Document], default: str | None = None
) -> Citation:
    """Resolve ``text``; ``default`` is the document meant where it names none."""
    name, _, label = text.partition(" §")
    if name in documents and (section := documents[name].by_id.get(label)):
        return Citation(name, section, section.id)
    if len(text) > MAX_LABEL_LENGTH:
        raise CitationError(f"A citation is too long. {_advice(documents)}")
    text = _EXTENSION.sub("", " ".join(normalize("NFKC", text).split())).strip(_PUNCTUATION)
    if text[:1] + text[-1:] in ("()", '""', "“”", "''"):
        text = text[1:-1]
    named = list(_named_documents(text, documents))
    for document, label in named:
        if citation := _cite(document, label):
            return citation
    implied = [documents[default]] if default and default in documents else list(documents.values())
    # "Schedule 1 ¶3" may hold a word of some title and still name no document.
    if not named or not re.search(r"\w §", text):
        label = _THE_PAPER.sub("", text) if not named else text
        found = [c for document in implied if text and (c := _cite(document, _tidy(label)))]
        if len(found) == 1:
            return found[0]
    if named:
        raise CitationError(_no_such_section(*named[0]))
    if len(implied) == 1 and (key := label_key(text)) and key[0].isdigit():
        raise CitationError(_no_such_section(implied[0], text))
    raise CitationError(f"{text!r} does not name one of the documents. {_advice(documents)}")


def _cite(document: Document, label: str) -> Citation | None:
    if not _WORD.search(label):
        return Citation(document.id)
    if section := find_section(document, label):
        # "Article 4, Section 4.2" narrows down; "§4.2, §4.3" is a list, and its first counts.
        inner = _NARROWER.search(label)
        if inner and (part := find_section(document, inner[1])) and section.contains(part):
            section = part
        return Citation(document.id, section, section.id)
    if label.endswith(".0"):
        return _cite(document, label[:-2])
    if names_missing_clause(label):
        return Citation(document.id, None, NEW)
    if label_key(label) in (("generally",), ("all",), ("passim",), ("full",)):
        return Citation(document.id)
    return None


def _named_documents(
    text: str, documents: Mapping[str, Document]
) -> Iterator[tuple[Document, str]]:
    """Each way to read a document's name off the front or the back, with the label that is left."""
    words = list(_WORD.finditer(text))[:40]
    front = [(text[: word.end()], text[word.end() :]) for word in reversed(words)]
    # The "2" of "3.2" begins no name, though a title may hold a date such as "2 November".
    starts = (word.start() for word in words[1:] if not _SUBNUMBER.match(text, word.start()))
    back = [(text[start:], text[:start]) for start in starts]
    for readings in (front, back):
        for name, label in readings:
            if "§" not in name and (document := find_document(name, documents)):
                yield document, _tidy(re.sub(r"^(?:['’]s\b|\))", "", label))
                break
    # A name in the middle, or one with words of the citer's own: "the Acme MSA, clause 4 (Fees)".
    for word in words:
        for document in documents.values():
            if word[0].casefold() == document.id.casefold():
                yield document, _tidy(text[: word.start()]) or _tidy(text[word.end() :])
                yield document, _tidy(text[word.end() :]) or text


def _tidy(label: str) -> str:
    return _LINK_BEFORE.sub("", label.rstrip("(")).strip(_PUNCTUATION)


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    words = _WORD.findall(name.casefold())
    return tuple(word for word in words if word != "the") or tuple(words)


@lru_cache(maxsize=1024)
def _initials(title: str) -> frozenset[str]:
    """``Acme Master Services Agreement (draft)`` is the AMSA or the MSA."""
    spellings: set[str] = set()
    for phrase in re.split(r"[(:,—–]| - ", title):
        words = _words(phrase)
        for kept in (words, [word for word in words if word not in ("of", "and", "for")]):
            letters = "".join(word[0] for word in kept)
            spellings.update(letters[start:] for start in range(max(1, len(letters) - 2)))
    return frozenset(letters for letters in spellings if len(letters) > 1)


def _advice(documents: Mapping[str, Document]) -> str:
    return f"Cite as '<document id> §<section>'. The document ids are: {', '.join(documents)}."


def _no_such_section(document: Document, label: str) -> str:
    ids = [s.id for s in document.sections if s.kind not in ("subsection", "definition")]
    near = [section_id for section_id in ids if label_key(section_id)[:1] == label_key(label)[:1]]
    shown = ids if len(ids) <= _SECTIONS_LISTED else (near or ids)[:_SECTIONS_LISTED]
    return (
        f"{document.id} has no section {label.lstrip('§ ')!r}. "
        f"Its sections {'are' if shown is ids else 'include'}: {', '.join(shown)}. "
        f"Cite a missing clause as '{document.id} §{NEW}'."
    )
