"""Feed each reader damaged files, and report every crash, hang or broken outline.

The readers take turns, so that a run that is cut short has covered them all alike.
"""

import argparse
import random
import re
import signal
import sys
import time
import traceback
import zipfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp

from benchmarks import shared
from playbook_legal.documents import Document, ExtractionError, parse_document
from playbook_legal.documents.views import as_outline
from tests.documents import samples

SECONDS_A_FILE = 5.0
"""No file here is over half a megabyte, so more than this is worse than linear."""

_PUMPED_BYTES = 150_000
_TOKENS = [
    token.encode()
    for token in (
        "\n~\n\n~\f~\t~ ~  ~\0~\r~\xa0~\u200b~²~٣~İ~ß~ﬁ~â€œ~“~”~\"~'~.~:~;~-~--~|~"
        " | ~_~*~**~`~\\~#~"
        "\n# ~\n## ~\n- ~\n> ~\n```\n~[~]~](~(~)~(a) ~(i) ~(ii) ~a. ~"
        "I. ~1~0~1. ~1) ~1.1 ~2.1 Fees. ~"
        '999.999.999 ~Section ~ARTICLE I~Schedule 1~EXHIBIT A\n~" means ~IN WITNESS WHEREOF~'
        "\n\n2\n\n~\n- 3 -\n~Page 1 of 2~......~<~>~</~<!--~-->~&~&#~&#x0;~&#xD800;~<p>~</p>~<br>~"
        "<ol>~<li>~</ol>~<td>~<tr>~<h1>~<pre>~<s>~</s>~<script>~<div style=display:none>~</div>~"
        "<b style='display:inline-block'>~<hr style='page-break-after:always'>~<img>~<PAGE>~"
        "<TYPE>EX-10<TEXT>~</TEXT></DOCUMENT>~begin 644 ~charset=utf-7"
    ).split("~")
]
_WORD_ELEMENTS = [
    *(f"<w:{tag}/>" for tag in "p r t tab br sym tc tr del vanish sectPr isLgl altChunk".split()),
    *(f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "separate", "end")),
    '<w:footnoteReference w:id="1"/>',
    f"<w:txbxContent>{samples.listed('In a box', 1)}</w:txbxContent>",
    samples.paragraph("Gone", "<w:rPr><w:del/></w:rPr>"),
    samples.paragraph("Fees", '<w:pStyle w:val="Heading1"/>'),
    *(samples.listed("Item", depth) for depth in range(5)),
]
_VALUES = [b"", b"0", b"1", b"2", b"8", b"-1", b"999999999", b"bullet", b"%9%1", b"Heading1"]


def check(document: Document) -> None:
    """Raise ``AssertionError`` unless every section and offset lies where the model promises."""
    assert document.sections, "no section"
    assert len(document.by_id) == len(document.sections), "an id is used twice"
    starts = [section.start for section in document.sections]
    assert starts == sorted(starts), "sections are out of order"
    for section in document.sections:
        assert 0 <= section.start <= section.body_start <= section.end <= len(document.text), (
            section
        )
        assert section.id and section.start < section.end, section
        assert (document.parent_of(section) or section).contains(section), section
    for offsets in (list(document.page_starts), [offset for offset, _ in document.furniture]):
        assert offsets == sorted(offsets) and all(0 <= o <= len(document.text) for o in offsets)
    (document.text + as_outline(document)).encode()


def damage(rng: random.Random, data: bytes) -> bytes:
    pumped = False
    for _ in range(rng.choice((1, 3, 10, 40))):
        at = rng.randrange(len(data) + 1)
        source = rng.randrange(len(data) + 1)
        piece = rng.choice(
            (
                b"".join(rng.choices(_TOKENS, k=rng.randint(1, 4))),
                data[source : source + rng.choice((3, 30, 300))],
                rng.randbytes(rng.randrange(3)),
            )
        )
        if piece and not pumped and rng.random() < 0.01:
            piece, pumped = piece * (_PUMPED_BYTES // len(piece)), True
        data = data[:at] + piece + data[at + rng.choice((0, 0, 0, 1, 20, 500)) :]
    return data


def damaged_text(rng: random.Random, seed: bytes) -> bytes:
    start = rng.randrange(len(seed))
    length = rng.choice((100, 2000, 20_000))
    return damage(rng, seed[: rng.choice((0, 700, 700))] + seed[start : start + length])


def damaged_docx(rng: random.Random, parts: dict[str, bytes]) -> bytes:
    """Mostly well-formed XML in a sound archive, so that the damage reaches our own code."""
    parts = dict(parts)
    for name in rng.choices(list(parts), k=3):
        pieces = re.split(rb"(?<=>)(?=<)", parts[name])
        for _ in range(rng.choice((1, 10, 60))):
            at = rng.randrange(len(pieces))
            if b'="' in pieces[at] and at > 1:
                pieces[at] = re.sub(rb'"[^"]*"', b'"%s"' % rng.choice(_VALUES), pieces[at])
            elif 1 < at < len(pieces) - 1 and not name.endswith(".rels"):
                times = 2000 if rng.random() < 0.002 else 1
                pieces[at] += rng.choice(_WORD_ELEMENTS).encode() * times
        parts[name] = b"".join(pieces)
        if rng.random() < 0.03:
            parts[name] = damage(rng, parts[name])
    archive = samples.zipped(parts)
    return damage(rng, archive) if rng.random() < 0.15 else archive


def damaged_pdf(rng: random.Random, prose: bytes) -> bytes:
    """Text strewn over a few pages: overprinted, turned, tiny, huge or off the page."""
    pages = []
    for _ in range(rng.randint(1, 5)):
        page = samples.SCAN if rng.random() < 0.1 else ""
        for row, line in enumerate(damaged_text(rng, prose).decode("latin-1").split("\n")[:50]):
            x, y, size = 72, 720 - 12 * row, 10
            if rng.random() < 0.3:
                x, y = rng.uniform(-50, 700), rng.choice((y + 12, rng.uniform(-50, 900)))
                size = rng.choice((0, 0.01, 6, 10, -10, 1e5))
            if rng.random() < 0.02:
                page += " ".join(str(rng.randint(-2, 2)) for _ in range(6)) + " cm\n"
            page += samples.at(x, y, line[: rng.choice((2, 80, 2000))], size) * rng.choice(
                (1, 1, 2)
            )
        pages.append(page)
    content = samples.pdf(*pages)
    return damage(rng, content) if rng.random() < 0.2 else content


def makers(data: Path) -> dict[str, Callable[[random.Random], bytes]]:
    """For each reader, a function that makes one damaged file from the real ones."""

    def seeds(*patterns: str) -> list[bytes]:
        return [path.read_bytes() for p in patterns for path in sorted(data.glob(p))[:40]]

    def from_text(contents: list[bytes]) -> Callable[[random.Random], bytes]:
        return lambda rng: damaged_text(rng, rng.choice(contents))

    words = []
    for path in sorted(data.glob("docx/*/*.docx")):
        with zipfile.ZipFile(path) as archive:
            names = [n for n in archive.namelist() if re.search("document|numb|styles.x|notes", n)]
            if archive.getinfo("word/document.xml").file_size < 150_000:
                words.append({name: archive.read(name) for name in names})
    prose, pdfs = seeds("cuad/texts/*", "mergers/*", "ndas/*"), seeds("pdf/text/klei*")
    return {
        "text": from_text(prose),
        "markdown": from_text(seeds("markdown/*")),
        "html": from_text(seeds("edgar/html/*", "edgar/mergers/*")),
        "edgar": from_text(seeds("edgar/sgml/*", "edgar/submissions/*")),
        "docx": lambda rng: damaged_docx(rng, rng.choice(words)),
        "pdf": lambda rng: (
            damage(rng, rng.choice(pdfs))
            if rng.random() < 0.1
            else damaged_pdf(rng, rng.choice(prose))
        ),
    }


def fault_in(content: bytes, name: str) -> str | None:
    """What went wrong, or None where the file was read or was refused with a message."""

    def give_up(*_: object) -> None:
        raise TimeoutError("too slow")

    previous = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_FILE)
    try:
        check(parse_document(content, id="fuzz", name=f"fuzz.{name}"))
    except ExtractionError:
        pass
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1 - isinstance(error, TimeoutError)]
        return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", help="text markdown html edgar docx pdf")
    parser.add_argument("--seconds", type=float, default=600, help="CPU time for each reader")
    parser.add_argument("--wall-seconds", type=float, default=float("inf"), help="stop by then")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    make = makers(shared() / "data")
    spent = dict.fromkeys(options.readers or make, 0.0)
    cases: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    deadline = time.monotonic() + options.wall_seconds
    while spent[name := min(spent, key=spent.__getitem__)] < options.seconds:
        if time.monotonic() > deadline:
            break
        start = time.process_time()
        content = make[name](random.Random(f"{options.seed} {name} {cases[name]}"))
        if fault := fault_in(content, name):
            if not faults[fault]:
                kept = Path(mkdtemp(prefix="fuzz-")) / f"fuzz.{name}"
                kept.write_bytes(content)
                print(f"{fault}: {kept}", flush=True)
            faults[fault] += 1
        cases[name] += 1
        spent[name] += time.process_time() - start
    for name, seconds in spent.items():
        print(f"{name:9}{cases[name]:7} files in {seconds:4.0f} s of CPU")
    print(f"{faults.total()} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
