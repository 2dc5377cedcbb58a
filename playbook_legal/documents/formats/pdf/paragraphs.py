"""A page's lines in reading order, with a blank line wherever the layout parts two paragraphs."""

from itertools import pairwise

from playbook_legal.documents.formats.pdf.lines import Line


def flow(lines: list[Line]) -> str:
    if not lines:
        return ""
    drops = sorted(
        (a.bottom - b.bottom) / b.height for a, b in pairwise(lines) if a.bottom - b.bottom > 1
    )
    # The lower quartile is the spacing within a paragraph, even where most paragraphs are short.
    pitch = min(drops[len(drops) // 4], 2.5 if len(drops) > 8 else 1.4) if drops else 1.0
    ordered = _reading_order(lines, pitch)
    parts = [ordered[0].text]
    for above, below in pairwise(ordered):
        parts += ["\n" if _continues(above, below, pitch) else "\n\n", below.text]
    return "".join(parts)


def _continues(above: Line, below: Line, pitch: float) -> bool:
    drop = above.bottom - below.bottom
    if drop <= 0:  # the top of the next column
        return below.text[0].islower()
    return drop < 1.3 * pitch * max(above.height, below.height)


def _reading_order(lines: list[Line], pitch: float) -> list[Line]:
    """From the top down, except that blocks side by side keep their order of drawing."""
    blocks = [[lines[0]]]
    for above, below in pairwise(lines):
        if 0 < above.bottom - below.bottom < 3 * pitch * below.height:
            blocks[-1].append(below)
        else:
            blocks.append([below])
    bands: list[list[Line]] = []
    floor = 0.0
    for block in sorted(blocks, key=lambda block: -block[0].top):
        if bands and (block[0].top + block[0].bottom) / 2 > floor:
            bands[-1] += block
            floor = min(floor, block[-1].bottom)
        else:
            bands.append(block)
            floor = block[-1].bottom
    return [line for band in bands for line in _within(band)]


def _within(band: list[Line]) -> list[Line]:
    downwards = sorted(band, key=lambda line: -line.bottom)
    side_by_side = any(
        min(a.right, b.right) < max(a.left, b.left) and a.bottom < b.top
        for a, b in pairwise(downwards)
    )
    return sorted(band, key=lambda line: line.order) if side_by_side else downwards
