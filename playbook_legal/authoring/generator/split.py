"""Writing a whole split, which appears complete or not at all."""

from pathlib import Path

from playbook_legal.authoring.generator.package import Generator
from playbook_legal.authoring.packaging import staged
from playbook_legal.matter.package import SPEC_FILE
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.schema import load_yaml


def write_split(generator: Generator, count: int, out: str | Path) -> None:
    """Write matters 0 to ``count - 1`` into a new or empty folder."""
    with staged(Path(out)) as draft:
        for number in range(count):
            generator.package(number).write(draft)


def write_table_split(secret: str, count: int, out: str | Path) -> None:
    """Write review-table matters. The first is the one that the secret itself gives."""
    from playbook_legal.authoring.table_generator import generate_table_matter

    with staged(Path(out)) as draft:
        for number in range(count):
            folder = generate_table_matter(f"{secret}\0{number}" if number else secret, draft / "_")
            folder.rename(draft / load_yaml(folder / SPEC_FILE, MatterSpec).matter_id)
