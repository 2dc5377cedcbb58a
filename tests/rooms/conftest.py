import csv

import pytest

from playbook_legal.authoring.rooms import write_rooms
from playbook_legal.authoring.rooms.package import CATEGORIES
from playbook_legal.matter import discover_matter_dirs, load_matter

CLAUSES = {
    "license_grant": "Seller hereby grants Buyer a non-exclusive license to use the Seller marks.",
    "renewal_notice": "It renews yearly unless notice is given 60 days before the end of a term.",
    "termination_for_convenience": "Buyer may terminate this Agreement without cause on notice.",
    "liability_cap": "The total liability of Seller shall not exceed the fees that Buyer has paid.",
    "anti_assignment": "Neither party may assign this Agreement without the consent of the other.",
    "governing_law": "This Agreement is governed by the laws of the State of Ohio in all matters.",
}
TEXT = """SUPPLY AGREEMENT

This Agreement is made between Seller Number {number} and Buyer.

ARTICLE 1 SUPPLY

1.1 Goods. Seller shall deliver the goods that Buyer orders, in the month after the order.

1.2 Marks. {license_grant}

1.3 Term. {renewal_notice}

ARTICLE 2 RISK

2.1 Ending. {termination_for_convenience}

2.2 Liability.

(a) {liability_cap}

(b) Each party shall keep its losses as low as it reasonably can.

ARTICLE 3 GENERAL

3.1 Assignment. {anti_assignment}

3.2 Law. {governing_law}

3.3 Notices. A notice must be in writing, and takes effect when it is received.
"""


def write_corpus(folder, count=12):
    """Invented contracts, laid out as CUAD is downloaded."""
    (folder / "full_contract_txt").mkdir(parents=True)
    rows = [["Filename", "Document Name-Answer", *(CATEGORIES[name] for name in CLAUSES)]]
    for number in range(count):
        name = f"ZEBRA{number}CORP_EX-10"
        text = TEXT.format(number=number, **CLAUSES)
        (folder / "full_contract_txt" / f"{name}.txt").write_text(text, "utf-8")
        rows.append([f"{name}.pdf", "SUPPLY AGREEMENT", *(repr([c]) for c in CLAUSES.values())])
    with (folder / "master_clauses.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return folder


@pytest.fixture
def corpus(tmp_path):
    return write_corpus(tmp_path / "cuad")


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    """Large enough for a later paper of every kind. The secret draws liability_cap."""
    folder = tmp_path_factory.mktemp("room")
    write_rooms("rooms", 1, folder / "out", write_corpus(folder / "cuad", 30))
    return load_matter(discover_matter_dirs(folder / "out")[0])
