"""Review-table matters: a data room of 48 agreements with its key, drawn from a secret."""

from playbook_legal.authoring.table_generator.package import (
    generate_table_matter,
    write_table_split,
)

__all__ = ["generate_table_matter", "write_table_split"]
