"""A data room as an episode: more paper than can be read, and a list of what was found in it."""

from typing import Any

from playbook_legal.episode.actions import ROOM_MODELS, ActionType, SubmitProvisions
from playbook_legal.episode.base import Episode
from playbook_legal.scoring import Score
from playbook_legal.scoring.room import WIDEST, Entry, RoomScorer

_CONVENTIONS = {
    "work": (
        "For each contract (the documents of kind 'paper') and each column, find the provision, if"
        " the contract has one. Every action costs one step, and the steps are far too few to read"
        " everything, so search. Keep one for submit_final: nothing counts until it is handed in."
    ),
    "provisions": (
        "Call submit_final once. Its provisions hold one entry for each provision that you found:"
        ' {"document_id": the contract, "column": the name of the column, "citation": the section,'
        ' as "4.2(b)"}. Leave out what a contract lacks, and what you did not find.'
    ),
    "citations": (
        "Cite the narrowest section that holds the provision, by the id that a search hit gives"
        " it. For a lettered part such as 4.2(b), its section 4.2 will also do if that has at most"
        f" {WIDEST:,} characters. Anything wider is wrong: 4 for 4.2, an article, or a document."
        " Where a provision runs over several sections, cite the one that states it most directly."
    ),
    "later_papers": (
        "The documents of kind 'background' are later papers, each on one contract, which it names"
        " by id. Only a signed one has effect. A contract that one of them has terminated has no"
        " entries at all, and a section that one has deleted or replaced is not to be cited. Enter"
        " wording that one puts into a contract under the contract's document_id, and cite the"
        ' later paper\'s own section with its id, as "doc_1234 §2". Nothing else ends a contract:'
        " pay no heed to its own dates, and treat each 'paper' as standing alone."
    ),
    "score": (
        "The score is F1 over all the columns: 2 x right / (2 x right + wrong + missed). An entry"
        " is right if its citation lands on a passage that the key has for that contract and"
        " column. Every other entry is wrong, so each further guess at a cell costs. A second right"
        " citation for one cell neither earns nor costs."
    ),
}


class RoomEnv(Episode):
    track = "room"
    search_hits = 50
    models = ROOM_MODELS

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return ActionType.READ_DOCUMENT, ActionType.SEARCH_MATTER, ActionType.SUBMIT_FINAL

    def action_schemas(self) -> dict[str, dict[str, Any]]:
        schemas = super().action_schemas()
        entry = schemas[ActionType.SUBMIT_FINAL]["parameters"]["properties"]["provisions"]["items"]
        entry["properties"]["column"]["enum"] = list(self._questions)
        return schemas

    def protocol(self) -> dict[str, str]:
        columns = " ".join(f"{name}: {question}" for name, question in self._questions.items())
        return _CONVENTIONS | {"columns": columns}

    def score(self) -> Score:
        return self.matter.derived(RoomScorer).score(self._entries)

    @property
    def _questions(self) -> dict[str, str]:
        return self.matter.derived(RoomScorer).key.columns

    def _start(self) -> None:
        self._entries: list[Entry] = []

    def _on_submit_final(self, action: SubmitProvisions) -> dict[str, Any]:
        self._entries = [Entry(p.document_id, p.column, p.citation) for p in action.provisions]
        return {"message": "The provisions have been handed in."}
