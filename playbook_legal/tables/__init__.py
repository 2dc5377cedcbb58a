"""Review tables: grading any system's table against a key, and building one from documents."""

from playbook_legal.tables.building.builder import build_table
from playbook_legal.tables.building.folder import find_documents
from playbook_legal.tables.building.model import Cell, Table, TableRow
from playbook_legal.tables.checking import check_table_matter
from playbook_legal.tables.columns import ColumnSet, load_columns
from playbook_legal.tables.grading.answer import Answer, parse_answer, read_answer
from playbook_legal.tables.grading.criteria import choose_criteria
from playbook_legal.tables.grading.grader import Grader
from playbook_legal.tables.grading.report import Grade

__all__ = [
    "Answer",
    "Cell",
    "ColumnSet",
    "Grade",
    "Grader",
    "Table",
    "TableRow",
    "build_table",
    "check_table_matter",
    "choose_criteria",
    "find_documents",
    "load_columns",
    "parse_answer",
    "read_answer",
]
