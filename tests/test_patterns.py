import re
from pathlib import Path

import playbook_legal


def test_no_group_is_repeated_possessively():
    """Before 3.11.5, Python could match one wrongly. An atomic group means the same."""
    possessive = re.compile(r"(?<!\\)\)(?:[+*?]|\{[\d,]+\})\+")
    sources = Path(playbook_legal.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if possessive.search(path.read_text("utf-8"))] == []
