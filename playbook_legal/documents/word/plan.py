"""From edits to the few operations that Word tracks: change words, strike or add a paragraph."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playbook_legal.documents.diff import WordChange, pair_paragraphs, word_changes

Span = tuple[int, int]

LABEL = re.compile(
    r"(?:\d{1,3}(?:\.\d{1,3})+\.?|\d{1,3}[.)]|\(\w{1,5}\)|(?:[a-zA-Z]|[ivx]{2,5})[.)]|•)\s+"
)
"""The number or bullet that opens a paragraph."""

_WRAP = re.compile(rf"(?<!\n)\n(?![ \t]*(?:\n|{LABEL.pattern}))")


@dataclass(frozen=True, slots=True)
class Edit:
    """``Document.text[start:end]`` becomes ``replacement``; None leaves it, for a comment alone."""

    start: int
    end: int
    replacement: str | None = None
    comment: str = ""


class Comment(NamedTuple):
    start: int
    end: int
    text: str


@dataclass
class Addition:
    """A new paragraph."""

    text: str
    comments: list[str] = field(default_factory=list)


@dataclass
class EditPlan:
    """Paragraphs go by their index; ``added[-1]`` comes before the first."""

    changes: list[WordChange] = field(default_factory=list)
    struck: set[int] = field(default_factory=set)
    added: dict[int, list[Addition]] = field(default_factory=dict)
    comments: list[Comment] = field(default_factory=list)
    applied: int = 0
    comment_only: int = 0


@dataclass
class Paper:
    """The text to be marked up, in paragraphs."""

    text: str
    paragraphs: list[Span]
    has_wraps: Callable[[int, int], bool]
    """Whether a stretch has line ends that end no paragraph; its replacement's then do not."""
    can_edit: Callable[[int, int], bool] = lambda start, end: True
    numbered: Mapping[int, int] = field(default_factory=dict)
    """From the start of each automatically numbered paragraph to the start of its words."""

    def __post_init__(self) -> None:
        self._starts = [start for start, _ in self.paragraphs]
        self._ends = [end for _, end in self.paragraphs]

    def index_at(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset) - 1)

    def reach(self, edit: Edit) -> Span:
        """The first and last paragraph that an edit touches."""
        first = self.index_at(edit.start)
        return first, max(first, min(bisect_left(self._ends, edit.end), len(self._ends) - 1))

    def anchor(self, start: int, end: int) -> Span:
        """A comment needs words to hang on: those of the span, or else the nearest before it."""
        words = self.text[start:end]
        if words.strip():
            return end - len(words.lstrip()), start + len(words.rstrip())
        opening, close = self.paragraphs[self.index_at(start)]
        end = min(start, close)
        if last := re.search(r"\S+(?=\s*\Z)", self.text[(low := max(opening, end - 60)) : end]):
            return low + last.start(), low + last.end()
        return opening, close


def make_plan(paper: Paper, edits: Sequence[Edit]) -> EditPlan:
    plan = EditPlan()
    group: list[Edit] = []
    last = -1
    for edit in _applicable(paper, edits, plan):
        first, reached = paper.reach(edit)
        if group and first > last:
            _plan_group(paper, group, plan)
            group = []
        group.append(edit)
        last = max(last, reached)
    if group:
        _plan_group(paper, group, plan)
    plan.comments.sort(key=lambda comment: comment.start)
    return plan


def _applicable(paper: Paper, edits: Sequence[Edit], plan: EditPlan) -> Iterator[Edit]:
    """The edits that change text, in order. One that cannot be made becomes a comment."""
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        wording, comment = edit.replacement, edit.comment
        if wording is not None and wording.split() != paper.text[edit.start : edit.end].split():
            if edit.start >= done and paper.can_edit(edit.start, edit.end):
                wording = wording.replace("\r\n", "\n").replace("\r", "\n")
                if paper.has_wraps(edit.start, edit.end):
                    wording = _WRAP.sub(" ", wording)
                done = edit.end
                plan.applied += 1
                yield replace(edit, replacement=wording)
                continue
            proposal = f"Proposed wording: {wording}" if wording.strip() else "Proposed: delete."
            comment = f"{comment}\n{proposal}".strip()
        if comment:
            plan.comment_only += 1
            plan.comments.append(Comment(*paper.anchor(edit.start, edit.end), comment))


def _plan_group(paper: Paper, edits: list[Edit], plan: EditPlan) -> None:
    """Plan edits that share paragraphs."""
    first, last = paper.reach(edits[0])[0], paper.reach(edits[-1])[1]
    start, end = paper.paragraphs[first][0], paper.paragraphs[last][1]
    start, end = min(start, edits[0].start), max(end, edits[-1].end)
    parts, position = [], start
    for edit in edits:
        parts += [paper.text[position : edit.start], edit.replacement or ""]
        position = edit.end
    # Line ends in the words that stay are not paragraph breaks, so they wait as vertical tabs.
    if paper.has_wraps(start, end):
        parts[::2] = [_keep_line_ends(kept) for kept in parts[::2]]
        parts.append(_keep_line_ends(paper.text[position:end]))
    else:
        parts.append(paper.text[position:end])
    new = [line.strip() for line in "".join(parts).split("\n") if line.strip()]
    opening, close = paper.paragraphs[first]
    is_inline = first == last and len(new) == 1 and not any("\n" in part for part in parts)
    additions: list[Addition] = []
    if is_inline and edits[0].start >= paper.numbered.get(opening, opening) and end == close:
        for edit in edits:
            _change(paper, edit.start, edit.end, edit.replacement or "", plan)
    else:
        additions = _plan_paragraphs(paper, range(first, last + 1), new, plan)
    for edit in (edit for edit in edits if edit.comment):
        lines = {line.strip() for line in (edit.replacement or "").split("\n")}
        own = next((addition for addition in additions if addition.text in lines), None)
        if own and edit.start == edit.end:
            own.comments.append(edit.comment)
        else:
            plan.comments.append(Comment(*paper.anchor(edit.start, edit.end), edit.comment))


def _keep_line_ends(text: str) -> str:
    return re.sub(r"(?<!\n)\n(?!\n)", "\v", text)


def _plan_paragraphs(
    paper: Paper, indices: range, new: list[str], plan: EditPlan
) -> list[Addition]:
    old = [paper.text[slice(*paper.paragraphs[index])] for index in indices]
    pairs = pair_paragraphs(*([" ".join(text.split()) for text in side] for side in (old, new)))
    additions, done = [], 0
    for place, index in enumerate([*indices, indices.stop]):
        if place < len(old) and place not in pairs:
            plan.struck.add(index)
            continue
        upto = pairs.get(place, len(new))
        if added := [Addition(text.replace("\v", "\n")) for text in new[done:upto]]:
            plan.added.setdefault(index - 1, []).extend(added)
            additions += added
        if place < len(old):
            (start, end), wording, done = paper.paragraphs[index], new[upto], upto + 1
            if body := paper.numbered.get(start):
                wording, start = _without_label(wording, paper.text[start:body]), min(body, end)
            _change(paper, start, end, wording, plan)
    return additions


def _without_label(wording: str, label: str) -> str:
    """Word supplies the number, so one that is typed would show twice."""
    if f"{wording} ".startswith(label):
        return wording[len(label) :].lstrip()
    typed = LABEL.match(wording)
    return wording[typed.end() :] if typed else wording


def _change(paper: Paper, start: int, end: int, wording: str, plan: EditPlan) -> None:
    for change in word_changes(paper.text[start:end], wording):
        text = change.text.replace("\v", "\n")
        plan.changes.append(WordChange(start + change.start, start + change.end, text))
