"""A data room written out as a matter package: documents, key and a passing table."""

from pathlib import Path

from playbook_legal.authoring.draws import Draws, key_from
from playbook_legal.authoring.packaging import staged, write_files, yaml_file
from playbook_legal.authoring.table_generator.drafting import Agreement, draft, wording
from playbook_legal.authoring.table_generator.formats import as_docx, as_html, as_markdown, as_text
from playbook_legal.authoring.table_generator.pdf import as_pdf
from playbook_legal.authoring.table_generator.plan import Deal, plan_deals
from playbook_legal.matter import CANARY
from playbook_legal.matter.package import SPEC_FILE
from playbook_legal.matter.table import (
    KEY_FILE,
    REFERENCE_FILE,
    AnswerKey,
    Expected,
    KeyRow,
)
from playbook_legal.schema import dump_yaml
from playbook_legal.tables.checking import reference_table
from playbook_legal.tables.columns import DEFAULT_COLUMNS

_STEPS = 400
_LABELS = [column.label for column in DEFAULT_COLUMNS]
_WRITERS = {"md": as_markdown, "txt": as_text, "html": as_html, "docx": as_docx}


def generate_table_matter(secret: str, out: str | Path) -> Path:
    """Write one matter into the new or empty folder ``out``. A secret fixes every byte."""
    with staged(Path(out)) as folder:
        write_files(folder, _package(key_from(secret), 0)[1])
    return Path(out)


def write_table_split(secret: str, count: int, out: str | Path, held_out: bool = False) -> None:
    """Write a folder for each matter. The first is the one that the secret itself gives."""
    key = key_from(secret)
    with staged(Path(out)) as root:
        for number in range(count):
            id, files = _package(key, number, held_out)
            write_files(root / id, files)


def _package(
    stretched_secret: bytes, number: int, held_out: bool = False
) -> tuple[str, dict[str, str | bytes]]:
    """A matter's id and its files."""
    draws = Draws(stretched_secret, f"table matter {number}{' held-out' * held_out}")
    name = f"REF-{draws.below(2**32):08x}"
    id = name.lower().replace("-", "_")

    drafted = [(deal, draft(deal, draws)) for deal in plan_deals(draws)]
    key = _key(drafted)
    return id, {
        **{_path(deal): _file(deal, agreement) for deal, agreement in drafted},
        KEY_FILE: dump_yaml(key.model_dump(mode="json", exclude_none=True)),
        REFERENCE_FILE: reference_table(key),
        SPEC_FILE: yaml_file(_spec(id, name, drafted, held_out)),
    }


def _path(deal: Deal) -> str:
    return f"documents/{deal.id}.{deal.format}"


def _file(deal: Deal, agreement: Agreement) -> bytes:
    if deal.format == "pdf":
        # A corrupt file is the start of a scan, so that no repair can recover its words.
        data = as_pdf(agreement.blocks, CANARY, scanned=deal.damage in ("scanned", "corrupt"))
    else:
        data = _WRITERS[deal.format](agreement.blocks, CANARY)
    if deal.damage != "corrupt":
        return data
    return data[: data.index(CANARY.encode()) + len(CANARY) + 160]


def _key(drafted: list[tuple[Deal, Agreement]]) -> AnswerKey:
    briefing = wording("briefing")
    rows = tuple(
        KeyRow(
            document=deal.id,
            parties={deal.kind.buyer_role: deal.buyer, deal.kind.seller_role: deal.seller},
            cells=dict(zip(_LABELS, agreement.cells.values(), strict=True)),
        )
        for deal, agreement in drafted
    )
    expected = Expected(criteria=briefing["criteria"], rows=rows)
    return AnswerKey(
        canary=CANARY, standard=briefing["standard"], columns=DEFAULT_COLUMNS, expected=expected
    )


def _spec(
    id: str, name: str, drafted: list[tuple[Deal, Agreement]], held_out: bool
) -> dict[str, object]:
    briefing = wording("briefing")
    return {
        "matter_id": id,
        "track": "table",
        "title": f"Matter {name}: change-of-control review table",
        "practice_area": "mergers and acquisitions",
        "role": briefing["role"],
        "assignment": briefing["assignment"],
        "public_facts": {
            "standard_definition": briefing["standard"],
            "material_difference": briefing["material_difference"],
        },
        "documents": [
            {"id": deal.id, "path": _path(deal), "title": agreement.title}
            for deal, agreement in drafted
        ],
        "budgets": {"steps": _STEPS, "client_questions": 0, "escalations": 0},
        "provenance": {
            "origin": "generated",
            "synthetic": True,
            **({"held_out": True} if held_out else {}),
            "notice": "Generated from model-written wording. The parties are invented.",
        },
    }
