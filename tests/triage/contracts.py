"""A small contract in each format."""

from playbook_legal.documents.word import write_plain
from tests.documents.samples import SCAN, lines, pdf

CLAUSES = [
    "Services Agreement",
    'This Agreement is made on 3 March 2031 between Alder Ltd ("Provider") and Birch Inc. '
    '("Customer").',
    "1. Services. Provider will supply the hosted service.",
    "2. Payment. Overdue sums bear interest at 2% per month.",
    "3. Uptime. Provider will make the Service available at least 99.0% of the time in each "
    "calendar month.",
    "4. Law. This Agreement is governed by the laws of the State of Delaware.",
]
TEXT = "\n\n".join(CLAUSES)
PICTURES_ONLY = pdf(SCAN)


def in_format(name):
    if name == "html":
        return f"<html><body>{''.join(f'<p>{c}</p>' for c in CLAUSES)}</body></html>".encode()
    if name == "edgar":
        return f"<DOCUMENT>\n<TYPE>EX-10.1\n<TEXT>\n{TEXT}\n</TEXT>\n</DOCUMENT>\n".encode()
    if name == "pdf":
        return pdf(lines(*TEXT.split("\n"), x=5))
    return write_plain(TEXT) if name == "docx" else TEXT.encode()


def write_corpus(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(in_format(name.rpartition(".")[2]))
    return folder
