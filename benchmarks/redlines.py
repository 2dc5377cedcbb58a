"""Seeded random edits to real files, read back by pandoc; and the writer's speed."""

import argparse
import json
import random
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import shared
from playbook_legal.documents import Document, read_document
from playbook_legal.documents.formats.docx import read_docx
from playbook_legal.documents.word import Edit, validate_docx, write_redline

WORDING = ["thirty (30) days", "<b>R&D</b> “costs”", "not", "on 90 days’ notice", "€5,000"]


def random_edits(document: Document, rng: random.Random, count: int = 12) -> list[Edit]:
    """Words changed, cut and added, and paragraphs struck, added, split and joined."""
    text = document.text
    if document.format == "docx":
        found = read_docx(document.source.read_bytes()).paragraphs
        paragraphs = [(p.start, p.body_start, p.end) for p in found]
    else:
        paragraphs = [(m.start(), m.start(), m.end()) for m in re.finditer(r"\S.*\S", text)]
    edits: list[Edit] = []
    for at in sorted(rng.sample(range(len(paragraphs)), min(count, len(paragraphs)))):
        opening, body, close = paragraphs[at]
        words = [m.span() for m in re.compile(r"\S+").finditer(text, body, close)]
        if not words or (edits and edits[-1].end >= opening):
            continue
        first = rng.randrange(len(words))
        start, end = words[first][0], rng.choice(words[first : first + 12])[1]
        new = rng.choice(WORDING)
        choices = [(start, end, new), (start, end, ""), (end, end, f" {new}"), (start, end, None)]
        # Whole paragraphs are edited only outside table rows, which pandoc lays out its own way.
        if "|" not in text[max(0, opening - 3) : close + 3]:
            choices += [(opening, close, ""), (close, close, f"\n\nAdded {new}.")]
            choices += [(start, end, f"{new}.\n\nThen")]
            if text.startswith("\n\n", close) and at + 1 < len(paragraphs):
                following = paragraphs[at + 1]
                if following[0] == close + 2 and "|" not in text[close : following[2] + 3]:
                    choices += [(start, following[1], f"{new} ")]
        edits.append(Edit(*rng.choice(choices), comment=f"Reason {len(edits)}"))
    return edits


def intended(text: str, edits: list[Edit]) -> str:
    for edit in reversed(edits):
        if edit.replacement is not None:
            text = text[: edit.start] + edit.replacement + text[edit.end :]
    return text


def pandoc(data: bytes, changes: str) -> str:
    """The file's characters, without white space or list numbers, as pandoc reads them."""
    command = ["pandoc", "-f", "docx", "-t", "json", f"--track-changes={changes}"]
    tree = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    return squeezed("".join(_strings(json.loads(tree))))


def _strings(node: object) -> Iterator[str]:
    if isinstance(node, dict) and node.get("t") in ("Str", "Code"):
        yield node["c"] if node["t"] == "Str" else node["c"][1]
    elif isinstance(node, dict):
        yield from _strings([node[key] for key in sorted(node, reverse=True)])
    elif isinstance(node, list):
        for item in node:
            yield from _strings(item)


def squeezed(text: str) -> str:
    return re.sub(r"[\s|\u00ad\u200b]", "", text).replace("\u2011", "-")


def typed_text(data: bytes, edits: list[Edit]) -> str:
    """A Word file's edited text, without the numbers that Word supplies."""
    source = read_docx(data)
    blank = [" "] * len(source.extraction.text)
    for start, end, _ in source.pieces:
        blank[start:end] = source.extraction.text[start:end]
    return squeezed(intended("".join(blank), edits))


def check(document: Document, edits: list[Edit]) -> dict[str, bool | None]:
    """None where pandoc and the reader already differ on the unedited file."""
    data = write_redline(document, edits).data
    results: dict[str, bool | None] = {
        "valid": not validate_docx(data),
        "repeatable": data == write_redline(document, edits).data,
    }
    if document.format != "docx":
        results["reject all"] = pandoc(data, "reject") == squeezed(document.text)
        results["accept all"] = pandoc(data, "accept") == squeezed(intended(document.text, edits))
        return results
    original = document.source.read_bytes()
    wanted = typed_text(original, edits)
    comparable = pandoc(original, "accept") == typed_text(original, [])
    results["reject all"] = pandoc(data, "reject") == pandoc(original, "reject")
    results["accept all"] = pandoc(data, "accept") == wanted if comparable else None
    results["accept all, by our reader"] = typed_text(data, []) == wanted
    return results


def opened_by_libreoffice(files: list[bytes]) -> list[bool]:
    with tempfile.TemporaryDirectory() as name:
        paths = [Path(name, f"{number}.docx") for number in range(len(files))]
        for path, data in zip(paths, files, strict=True):
            path.write_bytes(data)
        profile = f"-env:UserInstallation={Path(name, 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", "pdf", *map(str, paths)]
        subprocess.run(command, cwd=name, capture_output=True, check=False)
        return [path.with_suffix(".pdf").is_file() for path in paths]


def samples(data: Path) -> dict[str, list[Path]]:
    return {
        "DOCX": sorted(data.glob("docx/*/*.docx")),
        "Markdown": sorted(data.glob("markdown/*.md"))[::2],
        "text": sorted(data.glob("cuad/texts/*"))[::30],
        "HTML": sorted(data.glob("edgar/html/*"))[::12],
        "PDF": sorted(data.glob("pdf/text/*"))[::4],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = parser.parse_args().seeds
    if not (shutil.which("pandoc") and shutil.which("soffice")):
        print("skipped: pandoc and LibreOffice are needed")
        return
    for kind, paths in samples(shared() / "data").items():
        tally: dict[str, list[bool]] = {}
        seconds = size = 0.0
        written = []
        for path in paths:
            document = read_document(path)
            for seed in range(seeds):
                edits = random_edits(document, random.Random(seed))
                start = time.process_time()
                written.append(write_redline(document, edits).data)
                seconds, size = seconds + time.process_time() - start, size + len(document.text)
                for name, passed in check(document, edits).items():
                    if passed is not None:
                        tally.setdefault(name, []).append(passed)
                    if passed is False:
                        print(f"  failed: {name}: {path.name}, seed {seed}")
        tally["opens in LibreOffice"] = opened_by_libreoffice(written[::seeds])
        runs = len(paths) * seeds
        print(f"{kind}: {1000 * seconds / runs:.1f} ms a file of {size / runs:,.0f} characters")
        for name, results in tally.items():
            print(f"  {name}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    main()
