"""The string that marks every matter file, so that training corpora can leave them out."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

from playbook_legal.files import decode, read_bytes

CANARY = "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"


def carries_canary(path: Path) -> bool:
    """Whether a file holds the canary: in its text, or in a DOCX's or PDF's properties."""
    data = read_bytes(path)
    if data.startswith(b"PK"):
        with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(io.BytesIO(data)) as package:
            data = package.open("docProps/core.xml").read(1_000_000)
    return CANARY.encode() in data or CANARY.encode("utf-16-be") in data or CANARY in decode(data)
