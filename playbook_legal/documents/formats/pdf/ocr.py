"""Read the image of a page with Tesseract."""

import os
import shutil
import subprocess

from playbook_legal.documents.extraction import ExtractionError

DOTS_PER_INCH = 300
_SECONDS_A_PAGE = 300


def recognise(image: bytes, page_number: int) -> str:
    program = shutil.which("tesseract")
    if program is None:
        raise ExtractionError(
            "is a scan, and --ocr needs Tesseract, which is not installed", "image_only"
        )
    # Tesseract's own threads slow it down many times over when the cores are busy.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    # Mode 4 keeps a number in the margin on the same line as its clause.
    command = [program, "stdin", "stdout", "--psm", "4", "--dpi", str(DOTS_PER_INCH)]
    try:
        done = subprocess.run(
            command, input=image, capture_output=True, env=environment, timeout=_SECONDS_A_PAGE
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ExtractionError(
            f"page {page_number}: Tesseract failed: {error}", "image_only"
        ) from None
    if done.returncode:
        cause = " ".join(done.stderr.decode(errors="replace").split())[:300]
        raise ExtractionError(f"page {page_number}: Tesseract failed: {cause}", "image_only")
    return done.stdout.decode(errors="replace").replace("\f", "")
