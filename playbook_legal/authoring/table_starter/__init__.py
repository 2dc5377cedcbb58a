"""A table matter from a folder of agreements and a corrected table of them."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from playbook_legal.authoring.packaging import staged, write_files, yaml_file
from playbook_legal.authoring.table_generator.drafting import wording
from playbook_legal.authoring.table_starter.corrected import Corrected, listed
from playbook_legal.documents.folders import refuse_pipe
from playbook_legal.errors import PlaybookError
from playbook_legal.files import read_bytes, safe_name
from playbook_legal.matter import CANARY, load_matter
from playbook_legal.matter.package import SPEC_FILE
from playbook_legal.matter.table import KEY_FILE, REFERENCE_FILE, AnswerKey, Column, KeyRow
from playbook_legal.schema import dump_yaml, validate
from playbook_legal.tables import check_table_matter, find_documents, load_columns
from playbook_legal.tables.checking import reference_table
from playbook_legal.tables.columns import CONSENT, DEFINITION
from playbook_legal.tables.grading.names import words_of

__all__ = ["new_table_matter"]

_MOST_DOCUMENTS, _LONGEST_ID = 1_000, 80
_FEWEST_STEPS, _MOST_STEPS = 60, 2_000


def new_table_matter(folder: Path, docs: Path, table: Path, columns: Path | None) -> list[str]:
    """Write the matter, and return what its author should be warned of."""
    asked = load_columns(columns) if columns else None
    paths = find_documents(docs, skip=[table, folder])
    if len(paths) > _MOST_DOCUMENTS:
        raise PlaybookError(f"{docs}: a matter holds at most {_MOST_DOCUMENTS:,} documents")
    names = _ids(paths, docs)
    with staged(folder) as draft:
        corrected = Corrected(table, {id: (name, paths[name]) for id, name in names.items()}, asked)
        content = {
            "canary": CANARY,
            "standard": corrected.standard,
            "columns": corrected.columns,
            "expected": {
                "criteria": list(_criteria(corrected.columns, corrected.rows, corrected.standard)),
                "rows": corrected.rows,
            },
        }
        key = validate(AnswerKey, content, table)
        entries = []
        for row in key.expected.rows:
            source = paths[names[row.document]]
            path = f"documents/{row.document}{safe_name(f'x{source.suffix.lower()}')[1:]}"
            refuse_pipe(source)
            write_files(draft, {path: read_bytes(source)})
            entries.append({"id": row.document, "path": path, "title": names[row.document]})
        files = {
            SPEC_FILE: yaml_file(_spec(folder, key, entries)),
            KEY_FILE: dump_yaml(key.model_dump(mode="json", exclude_none=True)),
            REFERENCE_FILE: reference_table(key),
        }
        write_files(draft, files)
        if faults := check_table_matter(load_matter(draft)):
            raise PlaybookError(f"{table}: cannot serve as a key: {listed(faults)}")
    return corrected.warnings


def _ids(paths: Mapping[str, Path], docs: Path) -> dict[str, str]:
    """Each file's name in a table, under an id that a matter can hold."""
    ids: dict[str, str] = {}
    spelt: dict[tuple[str, ...], str] = {}
    for number, name in enumerate(paths, start=1):
        unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
        id = safe_name(unaccented).lstrip("_.-")[:_LONGEST_ID].rstrip("_.-")
        if id in ("", "unnamed") or tuple(words_of(id)) in spelt:
            id = f"{id[: _LONGEST_ID - 12] or 'document'}_no{number}"
        if (twin := spelt.get(tuple(words_of(name)))) is not None:
            cause = f"a table could not tell {twin!r} from {name!r}; rename one"
            raise PlaybookError(f"{docs}: {cause}")
        spelt |= {tuple(words_of(id)): name, tuple(words_of(name)): name}
        ids[id] = name
    return ids


def _criteria(
    columns: list[Column], rows: list[KeyRow], standard: str | None
) -> Iterator[dict[str, Any]]:
    """REF-2041's, less those that these columns give nothing to judge."""
    readers = {column.reader for column in columns}
    applies = {
        "conflicts": standard or any(c.conflict for row in rows for c in row.cells.values()),
        "definition_source": DEFINITION in readers,
        "board_consent": CONSENT in readers,
    }
    labels = "; ".join(column.label for column in columns)
    reworded = {
        "columns": f"The table has these columns, labelled and separate: {labels}. It has no other"
        " data column. The row's name, citations and notes are not data columns.",
        "rows": "Each agreement has a row of its own.",
    }
    for criterion in wording("briefing")["criteria"]:
        check = criterion["check"]
        if applies.get(check, True):
            yield criterion | {"match_criteria": reworded.get(check, criterion["match_criteria"])}


def _spec(folder: Path, key: AnswerKey, entries: list[dict[str, str]]) -> dict[str, Any]:
    facts = {
        "standard_definition": key.standard,
        "material_difference": wording("briefing")["material_difference"],
    }
    steps = min(max(len(entries) * (2 * len(key.columns) + 2), _FEWEST_STEPS), _MOST_STEPS)
    return {
        "matter_id": safe_name(folder.resolve().name).lstrip("_")[:_LONGEST_ID] or "matter",
        "track": "table",
        "title": "Review table",
        "practice_area": "due diligence",
        "role": "Due diligence counsel",
        "assignment": "Prepare the review table: a row for each agreement, with these columns: "
        + "; ".join(column.label for column in key.columns)
        + ".",
        "public_facts": facts if key.standard else {},
        "documents": entries,
        "budgets": {"steps": steps, "client_questions": 0, "escalations": 0},
        "provenance": {"synthetic": False, "confidential_source_material_used": True},
    }
