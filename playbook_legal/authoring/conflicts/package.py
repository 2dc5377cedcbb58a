"""Draws in, the files of a ``conflicts`` or ``file-room`` matter out."""

from typing import NamedTuple

from playbook_legal.authoring.conflicts import key
from playbook_legal.authoring.conflicts.business import Business, draw_business, short
from playbook_legal.authoring.conflicts.client_file import ClientFile
from playbook_legal.authoring.conflicts.draft import DRAFT, INSTRUCTIONS, Draft, write_instructions
from playbook_legal.authoring.conflicts.plan import plan_matter
from playbook_legal.authoring.conflicts.pools import load_pool
from playbook_legal.authoring.conflicts.reference import reference
from playbook_legal.authoring.conflicts.trail import HITS
from playbook_legal.authoring.drafting_style import DraftingStyle
from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.lint import SPARE_STEPS
from playbook_legal.authoring.packaging import actions_file, rubric_file, with_canary, yaml_file
from playbook_legal.documents import parse_document
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import REFERENCE_FILE, Matter
from playbook_legal.matter.package import FACTS_FILE, RUBRIC_FILE, SPEC_FILE
from playbook_legal.matter.people import HiddenFacts
from playbook_legal.matter.rubric import Rubric
from playbook_legal.matter.spec import MatterSpec


class Shape(NamedTuple):
    difficulty: str
    sites: int
    products: int
    issues: tuple[int, int]
    neighbour_percent: int
    routine_percent: int
    steps: int
    words: int
    documents: int = 0
    """The fewest, in a file room."""
    proviso_percent: int = 0
    """None in a file room, where the excerpt that a search shows could leave one out."""


CONFLICTS = Shape("conflicts", 2, 3, (12, 25), 12, 15, steps=150, words=12_000, proviso_percent=80)
FILE_ROOM = "file-room"
ROOM_DOCUMENTS, ROOM_STEPS = 320, 92
DOCUMENT_RANGE, STEP_RANGE = (50, 600), (90, 2000)

_ROOM_PAGE = 4_000
_WORDS_A_DOCUMENT = 1_250
_ATTEMPTS = 8


def file_room(documents: int | None = None, steps: int | None = None) -> Shape:
    documents = ROOM_DOCUMENTS if documents is None else documents
    steps = ROOM_STEPS if steps is None else steps
    dials = (("documents", documents, DOCUMENT_RANGE), ("steps", steps, STEP_RANGE))
    for name, value, (least, most) in dials:
        if not least <= value <= most:
            raise PlaybookError(f"a file room takes {least} to {most} {name}, and not {value}")
    sites, products, words = documents // 20, documents // 15, documents * _WORDS_A_DOCUMENT
    return Shape(FILE_ROOM, sites, products, (12, 12), 75, 85, steps, words, documents)


def build(
    id: str, shape: Shape, draws: Draws, held_out: bool
) -> tuple[dict[str, bytes], list[key.Record]]:
    """The matter's files and its reference, drawn again if that would need too many steps."""
    for _ in range(_ATTEMPTS):
        files, actions = _attempt(id, shape, draws, held_out)
        if len(actions) <= shape.steps * (1 - SPARE_STEPS):
            return files, actions
    raise PlaybookError(f"{id}: no reference fits within {shape.steps} steps; allow more")


def _attempt(
    id: str, shape: Shape, draws: Draws, held_out: bool
) -> tuple[dict[str, bytes], list[key.Record]]:
    pool = load_pool(held_out)
    business = draw_business(pool.names, DraftingStyle(draws), shape.sites, shape.products)
    issues = draws.between(*shape.issues)
    # In a file room each clause costs steps to clear, so there it has a clause on every subject.
    look_alikes = len(pool.variants) - issues if shape.documents else issues
    plan = plan_matter(pool, business, issues, look_alikes, shape.neighbour_percent)
    draft = Draft(pool.draft, business, plan, percent=70)
    file = ClientFile(pool.file, business, plan, shape.documents, shape.proviso_percent)
    texts = {INSTRUCTIONS: write_instructions(pool.draft, business), DRAFT: draft.text}
    texts |= file.write(shape.routine_percent, shape.documents, shape.words)
    entries = [key.entry_of(point, draft, file) for point in draws.shuffled(plan.points)]
    files = {_path(name): with_canary(text.encode(), "md") for name, text in texts.items()}
    spec = _spec(id, shape, business, texts, held_out)
    spec["assignment"] = business.style.fill(pool.draft.assignment)
    actions = reference(_to_read(spec, files), entries)
    settings = {
        RUBRIC_FILE: rubric_file(key.rubric(entries)),
        FACTS_FILE: yaml_file({"facts": [entry.secret for entry in entries if entry.secret]}),
        REFERENCE_FILE: actions_file(actions),
        SPEC_FILE: yaml_file(spec),
    }
    return files | {name: text.encode() for name, text in settings.items()}, actions


def _to_read(spec: key.Record, files: dict[str, bytes]) -> Matter:
    """The matter as the agent meets it, with no key."""
    parsed = MatterSpec.model_validate({"format_version": 1} | spec)
    documents = {
        entry.id: parse_document(files[entry.path], id=entry.id, title=entry.title, name=entry.path)
        for entry in parsed.documents
    }
    rubric, facts = Rubric(format_version=2), HiddenFacts(format_version=1)
    return Matter(parsed, documents, rubric, facts, None, fingerprint="")


def _path(document: str) -> str:
    return f"documents/{document}.md"


def _spec(
    id: str, shape: Shape, business: Business, texts: dict[str, str], held_out: bool
) -> key.Record:
    client, customer = business.client, business.customer
    kinds = {INSTRUCTIONS: "guidance", DRAFT: "paper"}
    titles = {name: text.partition("\n")[0].removeprefix("# ") for name, text in texts.items()}
    room = {"page_characters": _ROOM_PAGE, "search_hits": HITS} if shape.documents else {}
    return {
        "matter_id": id,
        "title": f"{titles[DRAFT]} between {short(client)} and {short(customer)}",
        "practice_area": "commercial supply",
        "role": f"Counsel to {client}, called the Supplier in the draft",
        "parties": {
            "client": {"names": ["Supplier", client, short(client)], "roles": ["provider"]},
            "counterparty": {
                "names": ["Customer", customer, short(customer)],
                "roles": ["customer"],
            },
        },
        "documents": [
            {"id": name, "path": _path(name), "title": title, "kind": kinds.get(name, "background")}
            for name, title in titles.items()
        ],
        "budgets": {"steps": shape.steps, "client_questions": 6, "escalations": 0, **room},
        "briefing": "titles" if shape.documents else "full",
        "tags": {"difficulty": shape.difficulty, "length": "long"},
        "provenance": {
            "origin": "generated",
            "held_out": held_out,
            "notice": "The parties are invented.",
        },
    }
