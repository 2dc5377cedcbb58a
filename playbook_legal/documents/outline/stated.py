"""Headings and numbers that the format itself states."""

import re

from playbook_legal.documents.extraction import Hint
from playbook_legal.documents.outline.markers import (
    ATTACHMENTS,
    CERTAIN,
    LABEL,
    NOT_A_TITLE,
    Marker,
    to_marker,
)

_HEADING_ID = re.compile(
    r"(?!\d{4}\b|\d+(?:st|nd|rd|th)\b|\d+-[A-Za-z]{3})(?=\S*\d)(\w[\w.()-]{0,19}?)[.:]*(?=\s|$)"
)
_BARE_ATTACHMENT = re.compile(rf"(?:THE |The )?({ATTACHMENTS})(?=$|:| [-–—])")
_ENDS_TITLE = re.compile(r"[.:\n\t]|  | [-–—|] |$")


def apply_hint(hint: Hint, text: str, found: dict[int, Marker]) -> None:
    """Let what the format states overrule what the words suggest."""
    marker = found.get(hint.start)
    words = text[hint.start : hint.end]
    if hint.kind == "bold":
        # A bold defined term may open the first sentence without being a title.
        ends = words.rstrip().endswith((".", ":")) or _ENDS_TITLE.match(text, hint.end)
        if marker and ends and marker.kind != "definition" and hint.end > marker.end + 1:
            marker.title_end = marker.title_end or hint.end
    elif hint.kind == "number":
        if marker := _automatic_number(hint, words):
            found[hint.start] = marker
    elif hint.kind in ("notes", "exhibit"):
        style = "filed" if hint.kind == "exhibit" else "notes"
        found[hint.start] = Marker(
            "attachment", hint.start, hint.end, words, CERTAIN, style=style, title_end=hint.end
        )
    elif hint.kind == "heading" and any(map(str.isalnum, words)):
        if marker is None or marker.weight < CERTAIN:
            marker = found[hint.start] = _heading(hint, words)
        marker.weight, marker.level, marker.title_end = CERTAIN, hint.level, hint.end


def _automatic_number(hint: Hint, words: str) -> Marker | None:
    label = LABEL.match(words + " ")
    marker = to_marker(label) if label else None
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
    label = LABEL.match(words + " ")
    marker = to_marker(label) if label else None
    dated = label is not None and NOT_A_TITLE.match(words[label.end() :].lstrip())
    whole_word = label is not None and words[label.end() : label.end() + 1] in ("", *" \t:–—")
    whole_word = whole_word or bool(
        label and label[0].endswith(".") and words[label.end()].isupper()
    )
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
