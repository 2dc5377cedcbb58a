"""A document as it was printed, for quotes copied with a page number or footer in them."""

from bisect import bisect_right
from dataclasses import dataclass

from playbook_legal.documents.caching import per_document
from playbook_legal.documents.model import Document


@dataclass(frozen=True)
class Printed:
    document: Document
    seams: list[tuple[int, int]]
    """Where each piece of furniture ends in the printed text, and its offset in the clean one."""

    def clean_offset(self, offset: int) -> int:
        index = bisect_right(self.seams, offset, key=lambda seam: seam[0])
        printed, clean = self.seams[index - 1] if index else (0, 0)
        clean += offset - printed
        return min(clean, self.seams[index][1]) if index < len(self.seams) else clean


@per_document
def as_printed(document: Document) -> Printed:
    parts, seams, position, length = [], [], 0, 0
    for offset, words in sorted(document.furniture, key=lambda piece: piece[0]):
        parts.append(f"{document.text[position:offset]}\n{words}\n")
        position, length = offset, length + len(parts[-1])
        seams.append((length, offset))
    text = "".join([*parts, document.text[position:]])
    return Printed(Document(document.id, document.title, text, ()), seams)
