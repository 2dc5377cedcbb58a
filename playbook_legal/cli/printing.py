"""What a command prints. Text from a model, a contract or a file's name drives no terminal."""

import sys

from playbook_legal.files import printable


def say(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)))


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def say_note(words: str) -> None:
    warn(f"note: {words}")
