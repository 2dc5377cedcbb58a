"""The no-model baseline in a data room: it searches, and judges each hit by its snippet."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from playbook_legal.agents.driver import Observation, Step
from playbook_legal.documents import document_from_text


class Search(NamedTuple):
    query: str
    pattern: str
    """What the words of such a provision match."""

    def fits(self, words: str) -> bool:
        return re.search(self.pattern, words, re.IGNORECASE) is not None


SEARCHES = {
    "governing_law": Search(
        "governed construed laws of the state",
        r"(govern|constru|interpret).{0,120}\blaws? of|governed by.{0,30} law",
    ),
    "anti_assignment": Search(
        "assign transfer this agreement without prior written consent",
        r"\b(not?|neither)\b.{0,90}\bassign(ed|able)?\b|\bassign.{0,160}without.{0,40}consent",
    ),
    "renewal_notice": Search(
        "notice not to renew days prior to expiration of then current term",
        r"(renew|extend).*(days|months).{0,40}(prior to|before).{0,30}(end|expir)",
    ),
    "license_grant": Search(
        "hereby grants non-exclusive license to use", r"\bgrants?\b(?! no).{0,140}\blicen[sc]e\b"
    ),
    "liability_cap": Search(
        "in no event liable consequential damages liability exceed",
        r"\b(not?|neither)\b.{0,90}liab.{0,140}(consequential|indirect|exceed)"
        r"|liability.{0,120}(not exceed|limited to the)",
    ),
    "termination_for_convenience": Search(
        "may terminate agreement without cause for any reason convenience at any time notice",
        r"terminat.{0,100}(without cause|any reason|no reason|convenience)"
        r"|terminate.{0,30} at any time,? (up)?on.{0,40}notice",
    ),
}

_Cells = dict[tuple[str, str], str]
"""A citation for each contract and column."""


def offered_columns(briefing: Observation) -> list[str]:
    """A room's columns; none on another track."""
    fields = briefing["action_schemas"]["submit_final"]["parameters"]["properties"]
    entry = fields.get("provisions")
    return list(entry["items"]["properties"]["column"]["enum"]) if entry else []


def hand_in(step: Step, entries: Iterable[tuple[str, str, str]]) -> None:
    fields = ("document_id", "column", "citation")
    provisions = [dict(zip(fields, entry, strict=True)) for entry in entries]
    step({"type": "submit_final", "provisions": provisions})


def play(briefing: Observation, step: Step) -> None:
    """Half of the steps, at most, go on the later papers, and the rest on pages of hits."""
    searches = {name: SEARCHES[name] for name in offered_columns(briefing) if name in SEARCHES}
    kinds = {document["id"]: document["kind"] for document in briefing["documents"]}
    steps = briefing["budgets"]["steps_remaining"] - 1
    later = [id for id, kind in kinds.items() if kind == "background"][: steps // 2]
    cells: _Cells = {}
    for column, search in searches.items():
        for hit in _hits(step, search.query, (steps - len(later)) // len(searches)):
            if kinds[hit["document_id"]] == "paper" and search.fits(hit["snippet"]):
                cells.setdefault((hit["document_id"], column), hit["section"])
    for id in later:
        text = step({"type": "read_document", "document_id": id})["last_result"].get("content", "")
        contract = next(
            (word for word in re.findall(r"\w+", text) if kinds.get(word) == "paper"), ""
        )
        if contract and "/s/" in text:
            cells = _amended(cells, contract, id, text, searches)
    hand_in(step, ((*cell, citation) for cell, citation in cells.items()))


def _hits(step: Step, query: str, pages: int) -> Iterable[dict[str, Any]]:
    for page in range(1, pages + 1):
        result = step({"type": "search_matter", "query": query, "page": page})["last_result"]
        yield from result["hits"]
        if page >= result.get("pages", 1):
            return


def _amended(
    cells: _Cells, contract: str, paper: str, text: str, searches: Mapping[str, Search]
) -> _Cells:
    """It goes by the paper's title, and takes every section that it mentions to be gone."""
    if text.lstrip("# ").startswith("Termination"):
        return {cell: cited for cell, cited in cells.items() if cell[0] != contract}
    struck = re.findall(r"Section (\d+(?:\.\d+)*)", text)
    cells = {
        cell: cited
        for cell, cited in cells.items()
        if cell[0] != contract or cited.partition("(")[0] not in struck
    }
    document = document_from_text(text, id=paper)
    for section in document.sections:
        for column, search in searches.items():
            if search.fits(document.text_of(section)):
                cells[contract, column] = f"{paper} §{section.id}"
    return cells
