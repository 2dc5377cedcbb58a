"""A secret and a number in, a matter out: as files, or in memory."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from playbook_legal.authoring import conflicts
from playbook_legal.authoring.draws import Draws, key_from
from playbook_legal.authoring.generator import guidance, truth
from playbook_legal.authoring.generator.checking import load_library
from playbook_legal.authoring.generator.library import Library
from playbook_legal.authoring.generator.other_side import draw_interests, stance, write_background
from playbook_legal.authoring.generator.paper import LENGTHS, Drafter, Paper
from playbook_legal.authoring.generator.plan import DIFFICULTIES, MatterPlan, plan_matter
from playbook_legal.authoring.generator.reference import reference
from playbook_legal.authoring.generator.starter import STARTER, build_starter
from playbook_legal.authoring.generator.style import MatterStyle
from playbook_legal.authoring.packaging import (
    actions_file,
    staged,
    with_canary,
    write_files,
    yaml_file,
)
from playbook_legal.documents import document_from_text, parse_document
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import REFERENCE_FILE, Matter
from playbook_legal.matter.counterparty import Counterparty
from playbook_legal.matter.package import (
    COUNTERPARTY_FILE,
    FACTS_FILE,
    RUBRIC_FILE,
    SPEC_FILE,
    fingerprint,
)
from playbook_legal.matter.people import HiddenFacts
from playbook_legal.matter.rubric import Rubric
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.schema import parse_yaml
from playbook_legal.scoring.best_deal import BestDeal, Move

RUNGS = (STARTER, *DIFFICULTIES, conflicts.CONFLICTS.difficulty, conflicts.FILE_ROOM)

_FORMAT_2: truth.Record = {"format_version": 2}


@dataclass(frozen=True)
class Package:
    """One generated matter."""

    id: str
    files: Mapping[str, bytes]
    reference: list[truth.Record]
    plan: MatterPlan | None = None
    """Of an ``easy``, ``medium`` or ``hard`` matter."""

    def write(self, root: str | Path) -> Path:
        """Write the matter's folder under ``root``."""
        write_files(Path(root) / self.id, self.files)
        return Path(root) / self.id

    def load(self) -> Matter:
        """The matter that its written files would give, fingerprint included."""
        files = self.files
        spec = parse_yaml(files[SPEC_FILE].decode(), MatterSpec, self.id)
        talks = files.get(COUNTERPARTY_FILE)
        return Matter(
            spec,
            {
                entry.id: parse_document(
                    files[entry.path], id=entry.id, title=entry.title, name=entry.path
                )
                for entry in spec.documents
            },
            parse_yaml(files[RUBRIC_FILE].decode(), Rubric, self.id),
            parse_yaml(files[FACTS_FILE].decode(), HiddenFacts, self.id),
            parse_yaml(talks.decode(), Counterparty, self.id) if talks else None,
            fingerprint(files),
        )


class Generator:
    """An endless split. Matter ``n`` depends on the secret, the dials, the library and ``n``.

    Several difficulties take turns. With ``held_out``, matters come from the test pool, marked.
    ``documents`` and ``steps`` are the size and the budget of a ``file-room``.
    """

    def __init__(
        self,
        secret: str,
        *,
        difficulty: str | Sequence[str] = "medium",
        length: str = "medium",
        library: str | Path | None = None,
        held_out: bool = False,
        documents: int | None = None,
        steps: int | None = None,
    ) -> None:
        given = difficulty if isinstance(difficulty, str) else ",".join(difficulty)
        self.difficulties = [_dial("difficulty", name, RUNGS) for name in given.split(",")]
        self._length = _dial("length", length, LENGTHS)
        if (documents, steps) != (None, None) and conflicts.FILE_ROOM not in self.difficulties:
            raise PlaybookError(f"documents and steps apply only to a {conflicts.FILE_ROOM}")
        shapes = (conflicts.CONFLICTS, conflicts.file_room(documents, steps))
        self._shapes = {shape.difficulty: shape for shape in shapes}
        self._key, self._held_out = key_from(secret), held_out
        self._library = load_library(library, held_out)

    def package(self, number: int) -> Package:
        difficulty, held_out = self.difficulties[number % len(self.difficulties)], self._held_out
        shape = self._shapes.get(difficulty)
        size = shape.documents if shape else self._length
        draws = Draws(self._key, f"{difficulty} {size} {number}{' held-out' * held_out}")
        id = f"gen_{number:05}_{draws.below(16**8):08x}"
        if difficulty == STARTER:
            return Package(id, *build_starter(id, draws, held_out))
        if shape:
            return Package(id, *conflicts.build(id, shape, draws, held_out))
        return _from_library(id, self._library, difficulty, self._length, draws, held_out)


def write_split(generator: Generator, count: int, out: str | Path) -> None:
    """Write matters 0 to ``count - 1`` into a new or empty folder."""
    with staged(Path(out)) as draft:
        for number in range(count):
            generator.package(number).write(draft)


def _dial(name: str, given: str, known: Collection[str]) -> str:
    if (value := given.strip().lower()) not in known:
        raise PlaybookError(f"the {name} {given!r} is none of: {', '.join(known)}")
    return value


def _from_library(
    id: str, library: Library, difficulty: str, length: str, draws: Draws, held_out: bool
) -> Package:
    plan = plan_matter(library, DIFFICULTIES[difficulty], draws)
    style = MatterStyle(library, plan.family, draws)
    style.act_for(plan.side, plan.other_side)
    paper = Drafter(library, plan, style, LENGTHS[length]).draft()
    # The other side is drawn before anything that turns on the client's positions.
    background, talks = {}, {}
    if plan.negotiated:
        interests = draw_interests(paper.provisions, plan.family.party(plan.side), style)
        background = write_background(interests, style)
        talks[COUNTERPARTY_FILE] = _FORMAT_2 | {
            "room": draws.between(*DIFFICULTIES[difficulty].room),
            "stances": [stance(interest, plan.side, style) for interest in interests],
        }
    documents = {
        guidance.INSTRUCTIONS: guidance.write_instructions(plan, style),
        guidance.PLAYBOOK: guidance.write_playbook(library, plan, style),
        **paper.documents,
        **background,
    }
    settings = {
        RUBRIC_FILE: _FORMAT_2 | truth.rubric(plan, paper, style),
        FACTS_FILE: truth.hidden_facts(library, plan, paper, style),
        **talks,
    }
    files = {_path(name): with_canary(text.encode(), "md") for name, text in documents.items()}
    files |= {name: yaml_file(content).encode() for name, content in settings.items()}
    spec = _spec(id, plan, paper, style, documents)
    spec |= {"tags": {"difficulty": difficulty, "length": length}, **truth.provenance(held_out)}
    deal = _best_deal(spec, paper, settings) if plan.negotiated and plan.issues else []
    actions = reference(library, plan, paper, style, deal)
    files[REFERENCE_FILE] = actions_file(actions).encode()
    # The spec goes last, so that a folder left half written is no matter.
    return Package(id, files | {SPEC_FILE: yaml_file(spec).encode()}, actions, plan)


def _best_deal(
    spec: truth.Record, paper: Paper, settings: Mapping[str, truth.Record]
) -> list[Move]:
    """It turns on the paper, the rubric and the counterparty, so nothing else is read."""
    matter = Matter(
        MatterSpec.model_validate({"format_version": 1} | spec),
        {id: document_from_text(text, id=id) for id, text in paper.documents.items()},
        Rubric.model_validate(settings[RUBRIC_FILE]),
        HiddenFacts(format_version=1),
        Counterparty.model_validate(settings[COUNTERPARTY_FILE]),
        fingerprint="",
    )
    return BestDeal(matter).moves


def _path(document: str) -> str:
    return f"documents/{document}.md"


def _spec(
    id: str, plan: MatterPlan, paper: Paper, style: MatterStyle, documents: dict[str, str]
) -> truth.Record:
    sides = {"client": plan.side, "counterparty": plan.other_side}
    rules = len(plan.points)
    kinds = dict.fromkeys(paper.documents, "paper")
    kinds |= dict.fromkeys((guidance.INSTRUCTIONS, guidance.PLAYBOOK), "guidance")
    return {
        "matter_id": id,
        "title": style.fill("$title between $customer_short and $provider_short"),
        "practice_area": plan.family.practice_area,
        "role": style.say("role"),
        "assignment": style.say("assignment_talks" if plan.negotiated else "assignment"),
        "parties": {
            name: {"names": style.names(side), "roles": plan.family.party(side).roles}
            for name, side in sides.items()
        },
        "documents": [
            {
                "id": name,
                "path": _path(name),
                "title": text.partition("\n")[0].removeprefix("# "),
                "kind": kinds.get(name, "background"),
            }
            for name, text in documents.items()
        ],
        # Budgets follow the number of rules, which the agent can see, and not of issues.
        "budgets": {
            "steps": 30 + rules * (7 if plan.negotiated else 5),
            "client_questions": 4,
            "escalations": 3,
            "negotiation_rounds": 3 * rules,
        },
    }
