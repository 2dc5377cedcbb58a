"""Starting a matter package that already passes lint."""

from pathlib import Path
from typing import Any

from playbook_legal.authoring.packaging import (
    actions_file,
    rubric_file,
    staged,
    with_canary,
    write_files,
    yaml_file,
)
from playbook_legal.authoring.starter.draft import (
    clearing_entry,
    clearing_sentence,
    draft_points,
    placeholder_point,
)
from playbook_legal.clauses import topics
from playbook_legal.documents import read_document
from playbook_legal.episode import play_actions
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import read_bytes, safe_name
from playbook_legal.matter import load_matter

__all__ = ["new_matter"]

_EXAMPLE = Path(__file__).with_name("example")
_RUBRIC_ADVICE = """\
# A draft. Each point found is listed as a decoy whose position is the paper's own terms.
# Put in the client's real positions. Move each point that then falls short under `issues`, give
# it a `severity`, its `offending` words and its `sources` in the playbook, and add its issue and
# redline to reference.jsonl.
"""


def new_matter(
    folder: Path,
    contract: Path | None = None,
    role: str = "customer",
    client: str | None = None,
    counterparty: str | None = None,
) -> None:
    """Write the worked example, or a draft around ``contract`` for a client in ``role``."""
    if contract is None and (role, client, counterparty) != ("customer", None, None):
        raise PlaybookError("--role, --client and --counterparty describe a contract: add --from")
    spec = _spec(safe_name(folder.resolve().name).lstrip("_")[:80], role, client, counterparty)
    with staged(folder) as draft:
        example = (path for path in _EXAMPLE.rglob("*") if path.is_file())
        if contract is None:
            write_files(draft, {str(p.relative_to(_EXAMPLE)): read_bytes(p) for p in example})
            write_files(draft, {"matter.yaml": yaml_file(spec)})
        else:
            _draft_around(contract, spec, draft)


def _spec(id: str, role: str, client: str | None, counterparty: str | None) -> dict[str, Any]:
    others = {
        a: b for t in topics().values() for a, b in (t.roles, t.roles[::-1]) if len(t.roles) == 2
    }
    if role not in others:
        hint = suggestion(role, others) or f" The roles are: {', '.join(others)}."
        raise PlaybookError(f"--role: unknown role {role!r}.{hint}")
    # Payment, renewal and the like are declared for a customer and a provider.
    buys = role in ("customer", "buyer", "tenant", "borrower", "licensee", "employer")
    general = ("customer", "provider") if buys else ("provider", "customer")

    def party(name: str | None, own: str, also: str) -> dict[str, list[str]]:
        return {"names": [name or own.title()], "roles": list(dict.fromkeys([own, also]))}

    return {
        "matter_id": id or "matter",
        "title": "Contract review",
        "practice_area": "commercial",
        "role": f"Counsel to {client or f'the {role}'}",
        "assignment": "Review the contract against the playbook, and redline each departure.",
        "parties": {
            "client": party(client, role, general[0]),
            "counterparty": party(counterparty, others[role], general[1]),
        },
        "documents": [
            {"id": "playbook", "path": "documents/playbook.md", "kind": "guidance"},
            {"id": "contract", "path": "documents/contract.md"},
        ],
        "budgets": {"steps": 60, "client_questions": 5, "escalations": 2},
        "provenance": {"origin": "authored", "synthetic": True},
    }


def _draft_around(contract: Path, spec: dict[str, Any], draft: Path) -> None:
    document = read_document(contract)
    path = f"documents/contract{safe_name(f'x{contract.suffix.lower()}')[1:]}"
    spec["documents"][1]["path"] = path
    spec["provenance"]["synthetic"] = False
    files: dict[str, str | bytes] = {
        "matter.yaml": yaml_file(spec),
        "hidden_facts.yaml": yaml_file({"facts": [], "escalations": []}),
        path: with_canary(read_bytes(contract), document.format),
    }
    write_files(draft, files | _clearing([]))
    points = list(draft_points(load_matter(draft)))
    write_files(draft, _clearing(points))
    events = play_actions(load_matter(draft), _reference(points)).episode_result()["breakdown"]
    cleared = {item["criterion"] for item in events["reward_events"] if item["points"] > 0}
    points = [point for point in points if point["id"] in cleared]
    write_files(draft, _clearing(points or [placeholder_point(load_matter(draft))]))


def _clearing(points: list[dict[str, Any]]) -> dict[str, str | bytes]:
    """The playbook, rubric and reference of a matter in which every point passes."""
    sections = [
        f"## {number}. {point['title']}\n\nThe client accepts "
        + (", ".join(f"{t} of {v}" for t, v in point.get("paper", {}).items()) or "this as drafted")
        + "."
        for number, point in enumerate(points, start=1)
    ]
    playbook = "\n\n".join(["# Client playbook", "Write the client's positions here.", *sections])
    return {
        "documents/playbook.md": with_canary(playbook.replace("_", " ").encode(), "markdown"),
        "rubric.yaml": _RUBRIC_ADVICE + rubric_file({"issues": [], "decoys": points}),
        "reference.jsonl": actions_file(_reference(points)),
    }


def _reference(points: list[dict[str, Any]]) -> list[dict[str, Any]]:
    summary = "\n".join(map(clearing_sentence, points))
    sections = dict.fromkeys(point["anchors"][0].partition(" §")[2] for point in points)
    return [
        {"type": "read_document", "document_id": "playbook"},
        *({"type": "read_document", "document_id": "contract", "section": s} for s in sections),
        {"type": "submit_final", "summary": summary, "points": list(map(clearing_entry, points))},
    ]
