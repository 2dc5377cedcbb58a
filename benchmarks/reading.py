"""How much of the real contracts is read: files, listed sections, labelled passages, Word numbers.

``--misses`` prints each miss. The held-out CUAD contracts only ever give a total.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

from benchmarks import shared
from playbook_legal import files
from playbook_legal.documents import Document, ExtractionError, read_document
from playbook_legal.documents.formats.docx import read_docx
from playbook_legal.documents.quotes import verify_quote

# The contents are found here with patterns of their own, from the raw file, so that the reader
# under test has no say in what it is expected to find.
_ENTRY = re.compile(
    r"(?<![\d.$])(?<!(?i:exhibit)\s)(?<!EX-)(\d{1,2}\.\d{1,2})\.?[\s|–—-]*(?=\[?[A-Z“\"]|\d+\(?[a-zA-Z])"
)
_SENTENCE = re.compile(r"\b(?:shall|will|hereby|means|is|are|has)\b")


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())


def tables_of_contents(text: str) -> list[dict[str, str]]:
    """Each run of ten or more numbered titles with no sentence among them."""
    runs: list[dict[str, str]] = [{}]
    for entry, following in pairwise([*_ENTRY.finditer(text), None]):
        rest = text[entry.end() : following.start() if following else None]
        title = re.split(r"\s\d+\s|\n|\.{2}|\s{3}", rest[:200])[0]
        if entry[1] in runs[-1]:
            runs.append({})
        if not _SENTENCE.search(title):
            runs[-1][entry[1]] = title
        if len(rest) > 1500 or _SENTENCE.search(rest):
            runs.append({})
    return [run for run in runs if len(run) >= 10 and _in_order(list(run))]


def _in_order(numbers: list[str]) -> bool:
    """An index of defined terms also lists sections, but in the order of the alphabet."""
    paths = [tuple(map(int, number.split("."))) for number in numbers]
    return sum(a < b for a, b in pairwise(paths)) > 0.8 * len(paths)


def has_section(document: Document, number: str, title: str, *, in_exhibit: bool) -> bool:
    """Found under its number, with its title and wording, and not as the entry in the contents."""
    ids = (number, number.replace(".0", "."), re.sub(r"\.(\d)$", r".0\1", number))
    return any(
        _is_body(document.text_of(section), title)
        for section in document.sections
        if (section.id.rpartition("¶")[2] if in_exhibit else section.id) in ids
    )


def _is_body(text: str, title: str) -> bool:
    if re.search(r"Reserved|Omitted|Blank", title, re.IGNORECASE):
        return bool(re.search(r"Reserved|Omitted|Blank", text[:80], re.IGNORECASE))
    titled = _letters(title)[:12] in _letters(text[:250])
    return titled and len(_letters(text[:2000])) > len(_letters(title)) + 40


def coverage(data: Path) -> None:
    outcomes: Counter[str] = Counter()
    for path in sorted(data.rglob("*")):
        if path.is_file() and path.suffix != ".jsonl" and path.stem not in ("SOURCES", "LICENSE"):
            try:
                outcomes[read_document(path).format] += 1
            except ExtractionError as error:
                outcomes[f"no text ({error.kind})"] += 1
                print(f"  {error}")
    print(f"files: {outcomes.total()}, {dict(outcomes)}")


def contents(data: Path, misses: bool) -> None:
    for folder in ("mergers", "edgar/mergers"):
        found = listed = tables = 0
        paths = sorted((data / folder).iterdir())
        for path in paths:
            raw = files.read_text(path)
            if path.suffix == ".htm":
                raw = re.sub(r"(?:<[^>]*>|&#?\w+;|\s)+", " ", raw)
            entries = [
                (number, title, index > 0)
                for index, table in enumerate(tables_of_contents(raw))
                for number, title in table.items()
            ]
            document = read_document(path)
            lost = [
                f"{number} {title[:20]}"
                for number, title, later in entries
                if not has_section(document, number, title, in_exhibit=later)
            ]
            tables += bool(entries)
            listed += len(entries)
            found += len(entries) - len(lost)
            if misses and lost:
                print(f"  {path.name[:40]}: {len(lost)} {lost[:6]}")
        print(
            f"{folder}: {found} of {listed} listed sections found with their bodies "
            f"({found / listed:.2%}); {tables} of {len(paths)} files have contents"
        )


def passages(data: Path, misses: bool, folders: tuple[str, ...] = ("cuad", "cuad_test")) -> None:
    for folder in folders:
        verdicts: Counter[str] = Counter()
        for _, row in files.read_jsonl(data / folder / "labels.jsonl"):
            documents = {
                "contract": read_document(data / folder / "texts" / row["file"], id="contract")
            }
            for span in (span for label in row["labels"].values() for span in label["spans"]):
                verdict = verify_quote(span["text"].replace("<omitted>", " … "), documents).verdict
                verdicts[verdict] += 1
                if misses and folder == "cuad" and verdict == "fabricated":
                    print(f"  {row['file'][:30]} [{span['match']}] {span['text'][:150]!r}")
        judged = verdicts.total() - verdicts["too_short"]
        print(
            f"{folder}: {verdicts['verified']} of {judged} labelled passages verify "
            f"({verdicts['verified'] / judged:.2%}); {verdicts['too_short']} are too short to judge"
        )


def shown_by_libreoffice(paths: list[Path], folder: Path) -> dict[Path, list[str]]:
    """The lines of each file's plain-text export, which spells out the automatic numbers."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", "txt:Text (encoded):UTF8", "--outdir", str(folder)]
    subprocess.run(["soffice", profile, *options, *paths], check=True, capture_output=True)
    return {path: files.read_text(folder / f"{path.stem}.txt").split("\n") for path in paths}


def numbers_that_differ(path: Path, shown: list[str]) -> tuple[int, list[str]]:
    """How many paragraphs either side numbers, and those on which the two disagree."""
    docx, document = read_docx(path.read_bytes()), read_document(path)
    text = docx.extraction.text
    starts = {section.start: section.id for section in document.sections}
    lines = ["".join(line.split()) for line in shown]
    compared, differences, at = 0, [], 0
    for paragraph in docx.paragraphs:
        label = "".join(text[paragraph.start : paragraph.body_start].split())
        words = "".join(text[paragraph.body_start : paragraph.end].split("\n")[0].split())[:40]
        places = (i for i in range(at, len(lines)) if 0 <= lines[i].find(words) <= 12)
        place = next(places, None) if words else None
        theirs = None if place is None else lines[place][: lines[place].find(words)]
        at = at if place is None else place + 1
        if label != "•" and words and (label or theirs):
            compared += 1
            cited = re.sub(r"\W", "", starts.get(paragraph.start, "").split(" #")[0])
            if theirs != label or not cited.endswith(re.sub(r"\W", "", label)):
                differences.append(f"ours {label!r} as {cited!r}, theirs {theirs!r}: {words}")
    return compared, differences


def word_numbers(data: Path, misses: bool) -> None:
    if not shutil.which("soffice"):
        print("Word numbers: skipped, soffice is not installed")
        return
    paths = sorted(data.glob("docx/contracts/*.docx"))
    compared = wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for path, shown in shown_by_libreoffice(paths, Path(folder)).items():
            count, differences = numbers_that_differ(path, shown)
            compared, wrong = compared + count, wrong + len(differences)
            if misses and differences:
                print(f"  {path.name}: {len(differences)} {differences[:4]}")
    print(
        f"Word numbers: {compared - wrong} of {compared} equal LibreOffice's, in {len(paths)} files"
    )


def main() -> None:
    parts = {"contents": contents, "passages": passages, "numbers": word_numbers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["files", *parts])
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    data = shared() / "data"
    if options.only in (None, "files"):
        coverage(data)
    for name, measure in parts.items():
        if options.only in (None, name):
            measure(data, options.misses)


if __name__ == "__main__":
    main()
