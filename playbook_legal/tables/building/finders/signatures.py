"""The companies that sign an agreement, as a check on the parties that its preamble names."""

import re

from playbook_legal.documents import Document
from playbook_legal.tables.building.parts import part_at

_SIGNS = re.compile(r"\b(?:By|BY) ?:? ?/s/")
_SIGNER = re.compile(
    r"(?:[A-Z][A-Z\d&.'’-]*,? ){1,7}"
    r"(?:INC|LLC|L\.L\.C|LTD|LIMITED|CORP|CORPORATION|L\.?P|PLC|N\.A)\b\.?"
    r"(?=,? ?(?:an? [\w ]{3,40})?\Z)"
)
# A general partner or an agent signs for a party, and is none.
_FOR_ANOTHER = re.compile(r"(?i)\b(?:by|its|as)\b:? ?\Z")
_FORM_OF_COMPANY = re.compile(r"\b(?:inc|llc|ltd|limited|corp|corporation|lp|plc|na|the|co)\b")
_BLOCK = 160


def other_signers(document: Document, parties: str) -> list[str]:
    """Those that ``parties`` does not name."""
    known = set(_words(parties))
    found: dict[str, None] = {}
    for signature in _SIGNS.finditer(document.text):
        if part_at(document, signature.start()) != "body":
            continue
        block = document.text[max(0, signature.start() - _BLOCK) : signature.start()]
        block = " ".join(block.split())
        signer = _SIGNER.search(block)
        if signer and " GP" not in signer[0] and not _FOR_ANOTHER.search(block, 0, signer.start()):
            name = _words(signer[0])
            # A title or a role in capitals may run into the name, so only its end is compared.
            if not known.issuperset(name[-1:]):
                found[signer[0]] = None
    return list(found)


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", _FORM_OF_COMPANY.sub("", name.lower().replace(".", "")))
