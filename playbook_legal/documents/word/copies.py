"""What a Word file holds twice must agree, and no two things in it may share an id."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import count

from lxml import etree

from playbook_legal.documents.formats.docx import W
from playbook_legal.documents.formats.docx.package import Element, local_name
from playbook_legal.documents.formats.docx.runs import ALTERNATIVES, shown_branch
from playbook_legal.documents.word.markup import REVISIONS, Reviser

_BOX = f"{W}txbxContent"


def update_text_boxes(root: Element, reviser: Reviser) -> None:
    """A text box is stored again for older readers. Inner boxes go first."""
    taken = {drawing.get("id") for drawing in root.iter("{*}docPr")}
    drawing_ids = (str(number) for number in count(1) if str(number) not in taken)
    for alternatives in reversed(list(root.iter(ALTERNATIVES))):
        shown = shown_branch(alternatives)
        for branch in (branch for branch in alternatives if branch is not shown):
            for box, twin in zip(_boxes(shown), _boxes(branch), strict=False):
                if any(map(reviser.owns, box.iter(f"{W}ins", f"{W}del"))):
                    twin[:] = list(_with_new_ids(deepcopy(box), reviser, drawing_ids))


def renumber_repeats(roots: Iterable[Element], reviser: Reviser) -> None:
    """Cutting a run or a paragraph in two copies the changes that are tracked in its properties."""
    seen = set()
    for root in roots:
        for revision in root.iter(*(W + name for name in REVISIONS)):
            if (number := revision.get(f"{W}id")) is not None and number in seen:
                revision.set(f"{W}id", str(reviser.next_id()))
            seen.add(number)


def _boxes(holder: Element) -> list[Element]:
    return [box for part in holder for box in ([part] if part.tag == _BOX else _boxes(part))]


def _with_new_ids(copy: Element, reviser: Reviser, drawing_ids: Iterator[str]) -> Element:
    comments = (W + name for name in ("commentRangeStart", "commentRangeEnd", "commentReference"))
    etree.strip_elements(copy, f"{W}id", *comments)
    etree.strip_attributes(copy, "{*}paraId", "{*}textId")
    ranges: dict[tuple[str, str], int] = {}
    for element in copy.iter("*"):
        name = local_name(element)
        if name == "docPr":
            element.set("id", next(drawing_ids))
        elif name.endswith(("Start", "End")) and (number := element.get(f"{W}id")):
            key = name.removesuffix("Start").removesuffix("End"), number
            element.set(f"{W}id", str(ranges.setdefault(key, reviser.next_id())))
    return copy
