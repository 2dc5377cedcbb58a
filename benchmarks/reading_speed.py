"""Megabytes a second for each format, on one core, and how cost grows with length."""

import gc
import io
import time
import tracemalloc
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pypdfium2 as pdfium

from benchmarks import shared
from playbook_legal.documents import ExtractionError, extract, parse_document

CORPORA = {
    "text": ["cuad/texts/*", "mergers/*", "ndas/*", "edgar/text/*"],
    "HTML": ["edgar/html/*", "edgar/mergers/*"],
    "EDGAR": ["edgar/sgml/*", "edgar/submissions/*"],
    "Markdown": ["markdown/*"],
    "DOCX": ["docx/*/*.docx"],
    "PDF": ["pdf/text/*"],
}


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(repeats):
        gc.collect()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def peak_bytes(work: Callable[[], object]) -> int:
    """The peak of Python's own heap. What lxml and PDFium allocate is not in it."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def speed(name: str, contents: list[bytes]) -> None:
    def read_all(read: Callable[[bytes], object]) -> None:
        for content in contents:
            with suppress(ExtractionError):
                read(content)

    megabytes = sum(map(len, contents)) / 1e6
    alone = seconds(lambda: read_all(lambda content: extract(content, name="file")))
    whole = seconds(lambda: read_all(lambda content: parse_document(content, id="file")))
    print(
        f"{name:9}{len(contents):4} files {megabytes:5.1f} MB   text {megabytes / alone:5.1f} MB/s"
        f"   text and sections {megabytes / whole:5.1f} MB/s"
    )


def repeated(content: bytes, times: int) -> bytes:
    """A file of the same format that holds the same contract ``times`` over."""
    result = io.BytesIO()
    if content.startswith(b"%PDF"):
        longer, source = pdfium.PdfDocument.new(), pdfium.PdfDocument(content)
        for _ in range(times):
            longer.import_pages(source)
        longer.save(result)
    elif content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
            for name in old.namelist():
                part = old.read(name)
                if name == "word/document.xml":
                    start, end = part.index(b"<w:body>") + 8, part.rindex(b"<w:sectPr")
                    part = part[:start] + part[start:end] * times + part[end:]
                new.writestr(name, part)
    else:
        result.write(b"\n\n".join([content] * times))
    return result.getvalue()


def scaling(name: str, content: bytes) -> None:
    short, long = repeated(content, 2), repeated(content, 20)
    once, tenfold = (lambda: parse_document(short, id="a")), (lambda: parse_document(long, id="a"))
    # Taking turns lets both sizes meet the same load on the machine.
    turns = [(seconds(once), seconds(tenfold, 1)) for _ in range(4)]
    slower = min(turn[1] for turn in turns) / min(turn[0] for turn in turns)
    larger = peak_bytes(tenfold) / peak_bytes(once)
    print(f"{name:9}tenfold ({len(long) / 1e6:4.1f} MB): time x{slower:.1f}, memory x{larger:.1f}")


def load(data: Path, patterns: list[str]) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(data.glob(pattern))]


def main() -> None:
    data = shared() / "data"
    corpora = {name: load(data, patterns) for name, patterns in CORPORA.items()}
    for name, contents in corpora.items():
        speed(name, contents)
    for name, contents in corpora.items():
        scaling(name, sorted(contents, key=len)[len(contents) * 9 // 10])


if __name__ == "__main__":
    main()
