"""``playbook eval``: score a trace or a file of actions."""

from pathlib import Path
from typing import Annotated

from playbook_legal.cli import options
from playbook_legal.cli.printing import say, say_note
from playbook_legal.cli.strict import REWRITABLE
from playbook_legal.errors import PlaybookError
from playbook_legal.files import to_json


def evaluate(
    matter: options.Matter,
    file: Annotated[options.Played, REWRITABLE],
    trace: options.Trace = Path("artifacts/replay_trace.json"),
) -> None:
    """Score a trace or actions again. Fails if a trace of this version records another result."""
    from playbook_legal.episode import playback, write_trace
    from playbook_legal.matter.lookup import open_matter

    is_in_place = trace.resolve() == file.resolve()
    if is_in_place and isinstance(playback.read_recording(file), list):
        raise PlaybookError(f"{trace}: holds the actions; choose another --trace")
    env, replayed, differences, notes = playback.evaluate(open_matter(matter), file)
    say(to_json(env.episode_result(), indent=2))
    for note in notes:
        say_note(f"{file}: {note}")
    if differences:
        raise PlaybookError(f"{file}: {'; '.join(differences)}")
    if not is_in_place:
        write_trace(trace, replayed)
    say(f"Trace: {trace}")
