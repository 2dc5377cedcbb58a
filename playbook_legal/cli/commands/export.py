"""``playbook export``: traces as training data."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from playbook_legal.cli import outputs
from playbook_legal.cli.printing import say, say_note
from playbook_legal.cli.strict import only_with


def export(
    context: typer.Context,
    sources: Annotated[
        list[Path],
        typer.Argument(help="Run folders, trace files, or matters, whose references are played."),
    ],
    out: Annotated[Path, typer.Option(help="The JSONL file to write."), outputs.JSONL],
    form: Annotated[
        Literal["sft", "preference"], typer.Option("--format", help="TRL's dataset type.")
    ] = "sft",
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="The least score of an episode to learn from.")
    ] = 0.8,
    min_gap: Annotated[
        float, typer.Option(min=0, max=1, help="The least lead of chosen over rejected.")
    ] = 0.1,
) -> None:
    """Turn episodes into TRL's SFT or preference format. Held-out ones are refused."""
    from playbook_legal.export import write_dataset

    only_with(context, "with --format preference", form == "preference", "min_gap")
    count = write_dataset(sources, out, form, min_score, min_gap, say_note)
    say(f"{out}: {count} example{'s' * (count != 1)}")
