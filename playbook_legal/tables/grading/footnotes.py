"""Numbered references: ``[3]`` in a cell, and what it stands for in a list elsewhere."""

import re
from collections.abc import Iterable, Mapping

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_RAISED, "0123456789")
_NAME = r"\^[\w-]{1,20}|(?:(?i:ref|source|note|fn)\.? ?|[A-Z])?\d{1,5}"
_MARK = re.compile(
    rf" ?(?:[\[【]((?:{_NAME})(?: ?[,;–-] ?(?:{_NAME})){{0,9}})[\]】]"
    rf"|([{_RAISED}]{{1,5}}(?:[, ][{_RAISED}]{{1,5}}){{0,9}})|\((\d{{1,5}})\)$)"
)
_ENTRY = re.compile(
    rf"[\s>•*-]{{0,6}}(?:[\[【(]({_NAME})[\]】)][:.]?|([{_RAISED}]{{1,5}})"
    rf"|({_NAME})(?:[.):]|(?= ))(?!\d))[\s:–—-]*(\S.*)",
    re.DOTALL,
)
_NEXT_ENTRY = re.compile(rf"\n|(?<=[\s;,])(?=\[(?:{_NAME})\]:? ?[\w§])")
_LONGEST_NOTE, _MOST_NOTES = 2_000, 10


def take_notes(text: str) -> tuple[str, dict[str, str]]:
    """A text without the entries of its numbered list, and those by number."""
    notes: dict[str, str] = {}
    rest = []
    for line in _NEXT_ENTRY.split(text):
        if entry := _ENTRY.fullmatch(line):
            name, note = _name(entry[1] or entry[2] or entry[3]), entry[4][:_LONGEST_NOTE]
            # "1." may as well open a list of findings, so "[1]" prevails.
            if not entry[3] or name not in notes or ("§" in note and "§" not in notes[name]):
                notes[name] = note
        else:
            rest.append(line)
    return "\n".join(rest), notes


def notes_in_rows(rows: Iterable[list[str]]) -> dict[str, str]:
    """The list may be a table of its own, or the last rows of a sheet."""
    lines = (" ".join(" ".join(dict.fromkeys(row)).split()) for row in rows)
    return take_notes("\n".join(lines))[1]


def follow_marks(cell: str, notes: Mapping[str, str]) -> tuple[str, list[str]]:
    """A cell without its marks, and their notes. A mark that leads nowhere is left as text."""
    followed: list[str] = []

    def follow(mark: re.Match[str]) -> str:
        names = _names(mark[1] or (mark[2] or mark[3]).replace(" ", ","))
        if not names or not all(name in notes for name in names):
            return mark[0]
        followed.extend(notes[name] for name in names)
        return ""

    rest = _MARK.sub(follow, cell) if notes else cell
    return rest, list(dict.fromkeys(followed))[:_MOST_NOTES]


def _names(listed: str) -> list[str]:
    names: list[str] = []
    for part in re.split("[,;]", listed):
        if run := re.fullmatch(r" ?(\d{1,5}) ?[–-] ?(\d{1,5}) ?", part):
            names += map(str, range(int(run[1]), int(run[2]) + 1)[:_MOST_NOTES])
        else:
            names.append(_name(part))
    return names


def _name(mark: str) -> str:
    return re.sub(r"^\^|^(?:ref|source|note|fn)\.? ?(?=\d)", "", mark.strip().lower()).translate(
        _LOWERED
    )
