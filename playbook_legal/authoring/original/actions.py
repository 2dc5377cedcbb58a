"""The original's actions and citations, as ours."""

from collections.abc import Collection, Mapping
from typing import Any

from playbook_legal.documents import Document
from playbook_legal.documents.citations import CitationError, resolve_citation
from playbook_legal.episode.actions import MODELS

_RESUBMISSIONS = {"revise_issue": "submit_issue", "revise_redline": "propose_redline"}
_FIELDS = {str(kind): {"type", *model.model_fields} for kind, model in MODELS.items()}
_OPENING = "full"
"""The original's id for the text before the first section."""


def place_of(citation: str, documents: Mapping[str, Document]) -> str | None:
    name, _, label = (part.strip() for part in citation.partition("§"))
    if label == _OPENING and name in documents and documents[name].sections:
        return f"{name} §{documents[name].sections[0].id}"
    try:
        return str(resolve_citation(citation, documents))
    except CitationError:
        return None


def convert_action(
    action: Mapping[str, Any], documents: Mapping[str, Document], anchors: Collection[str]
) -> dict[str, Any]:
    """An action that was faulty there stays faulty, and costs its step here too."""

    def cited(citation: Any) -> Any:
        return (isinstance(citation, str) and place_of(citation, documents)) or citation

    kind = str(action.get("type"))
    if (kind := _RESUBMISSIONS.get(kind, kind)) not in _FIELDS:
        return dict(action)
    new = {key: value for key, value in action.items() if key in _FIELDS[kind]} | {"type": kind}
    if new.get("section") == _OPENING:
        new["section"] = cited(f"{new.get('document_id')} §{_OPENING}").partition(" §")[2]
    if isinstance(citations := new.get("citations"), list):
        # There, any citation could be the anchor. Here, the first makes the claim.
        new["citations"] = sorted(map(cited, citations), key=lambda c: str(c) not in anchors)
    if isinstance(quotes := new.get("quotes"), list):
        new["quotes"] = [
            {"citation": cited(q.get("citation")), "text": q.get("text")}
            if isinstance(q, dict)
            else q
            for q in quotes
        ]
    return new
