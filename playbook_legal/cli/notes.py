"""What a command says beside its result."""

import sys

from playbook_legal.files import printable


def say_note(words: str) -> None:
    print(printable(f"note: {words}"), file=sys.stderr)
