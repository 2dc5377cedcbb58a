"""Starting a matter package that already passes lint."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from playbook_legal.authoring.packaging import (
    actions_file,
    rubric_file,
    staged,
    with_canary,
    write_files,
    yaml_file,
)
from playbook_legal.authoring.starter.draft import (
    Point,
    draft_points,
    placeholder_point,
    playbook_points,
)
from playbook_legal.authoring.starter.reference import Action, guidance, reference
from playbook_legal.clauses import topics
from playbook_legal.documents import Document, read_document
from playbook_legal.episode import play_actions
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import read_bytes, safe_name
from playbook_legal.matter import load_matter
from playbook_legal.text.parties import OPPOSITE
from playbook_legal.triage.engine import Scan, check_side, load_rules
from playbook_legal.triage.engine.positions.playbook import Playbook, load_playbook

__all__ = ["new_matter"]

_EXAMPLE = Path(__file__).with_name("example")
_RUBRIC_ADVICE = """\
# A draft. Each point found is listed as a decoy whose position is the paper's own terms.
# Put in the client's real positions. Move each point that then falls short under `issues`, give
# it a `severity`, its `offending` words and its `sources` in the playbook, and add its issue and
# redline to reference.jsonl.
"""
_PLAYBOOK_ADVICE = """\
# A draft. Each point where the paper falls short of the playbook is an issue, and each where it
# does not is a decoy. Check each against the contract, and add what the clause reader cannot see.
"""


class _Review(NamedTuple):
    playbook: Playbook
    scan: Scan


def new_matter(
    folder: Path,
    contract: Path | None = None,
    role: str | None = None,
    client: str | None = None,
    counterparty: str | None = None,
    playbook: Path | None = None,
) -> list[str]:
    """Write the worked example, or a draft around ``contract`` for a client in ``role``.

    With a ``playbook`` the draft has issues too. The result says what is left for the author.
    """
    id = safe_name(folder.resolve().name).lstrip("_")[:80]
    if contract is None:
        if role not in (None, "customer") or client or counterparty or playbook:
            raise PlaybookError(
                "--role, --client, --counterparty and --playbook go with a contract: add --from"
            )
        with staged(folder) as draft:
            example = (path for path in _EXAMPLE.rglob("*") if path.is_file())
            write_files(draft, {str(p.relative_to(_EXAMPLE)): read_bytes(p) for p in example})
            write_files(draft, {"matter.yaml": yaml_file(_spec(id, "customer", None, None))})
        return []
    with staged(folder) as draft:
        document = read_document(contract)
        if playbook is None:
            spec = _spec(id, role or "customer", client, counterparty)
            return _draft_around(contract, document, spec, draft, None)
        rules = load_rules(playbook=playbook)
        positions = load_playbook(playbook)
        if role and check_side(role) != positions.side:
            raise PlaybookError(f"--role: {playbook} is for the {positions.side}, not the {role}")
        scan = rules.scan(document.text, side=client)
        ours, theirs = (x.names[0] if x else None for x in (scan.sides.ours, scan.sides.theirs))
        spec = _spec(id, positions.side, client or ours, counterparty or theirs)
        _widen(spec, positions)
        return _draft_around(contract, document, spec, draft, _Review(positions, scan))


def _widen(spec: dict[str, Any], playbook: Playbook) -> None:
    """Give each party its role in every topic of the playbook, and the reference room to work."""
    ours, theirs = (party["roles"] for party in spec["parties"].values())
    for role in filter(None, (playbook.role_in(point.topic) for point in playbook.points)):
        if role not in ours:
            ours.append(role)
            theirs.append(OPPOSITE.get(role, role))
    spec["budgets"]["steps"] = max(spec["budgets"]["steps"], 5 * len(playbook.points))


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


def _draft_around(
    contract: Path, document: Document, spec: dict[str, Any], draft: Path, review: _Review | None
) -> list[str]:
    path = f"documents/contract{safe_name(f'x{contract.suffix.lower()}')[1:]}"
    spec["documents"][1]["path"] = path
    spec["provenance"]["synthetic"] = False
    playbook, findings = (review.playbook, review.scan.findings) if review else (None, ())
    files: dict[str, str | bytes] = {
        "matter.yaml": yaml_file(spec),
        "hidden_facts.yaml": yaml_file({"facts": [], "escalations": []}),
        "rubric.yaml": rubric_file({}),
        "documents/playbook.md": guidance([], playbook),
        path: with_canary(read_bytes(contract), document.format),
    }
    write_files(draft, files)
    matter = load_matter(draft)
    drafted = list(playbook_points(matter, *review) if review else draft_points(matter))
    kept = drafted
    while True:
        points = kept or [placeholder_point(matter)]
        unfinished = [point for point in drafted if playbook and point not in kept]
        actions = reference(matter, points, findings)
        write_files(draft, _scored_files(points, unfinished, playbook, actions))
        if not kept or not (failed := _short_of_full_marks(draft, kept, actions)):
            return list(_notes(playbook, drafted, unfinished)) if playbook else []
        kept = [point for point in kept if point not in failed]


def _scored_files(
    points: list[Point], unfinished: list[Point], playbook: Playbook | None, actions: list[Action]
) -> dict[str, str | bytes]:
    rubric = {
        "issues": [point for point in points if "severity" in point],
        "decoys": [point for point in points if "severity" not in point],
    }
    if unfinished:
        rubric["neutral"] = [{"anchors": p["anchors"], "note": _to_finish(p)} for p in unfinished]
    advice = _PLAYBOOK_ADVICE if playbook else _RUBRIC_ADVICE
    return {
        "documents/playbook.md": with_canary(guidance(points, playbook).encode(), "markdown"),
        "rubric.yaml": advice + rubric_file(rubric),
        "reference.jsonl": actions_file(actions),
    }


def _short_of_full_marks(draft: Path, points: list[Point], actions: list[Action]) -> list[Point]:
    """The points on which the reference loses; the last, if the loss is on none of them."""
    result = play_actions(load_matter(draft), actions).episode_result()
    events, gates = result["breakdown"]["reward_events"], result["breakdown"]["gates"]
    lost = {x["criterion"] for x in (*gates, *(x for x in events if x["points"] < x["available"]))}
    failed = [point for point in points if point["id"] in lost]
    return failed or (points[-1:] if result["normalized_score"] < 1 else [])


def _notes(playbook: Playbook, drafted: list[Point], unfinished: list[Point]) -> Iterator[str]:
    found = {point["topic"] for point in drafted}
    if absent := [point.topic for point in playbook.points if point.topic not in found]:
        yield f"not found in the contract, and so not scored: {', '.join(absent)}"
    for point in unfinished:
        yield f"{point['anchors'][0]} is listed as neutral. {_to_finish(point)}"


def _to_finish(point: Point) -> str:
    kind = "an issue" if "severity" in point else "a decoy"
    return f"{point['title']} seems to be {kind}, but no reference work could be drafted for it."
