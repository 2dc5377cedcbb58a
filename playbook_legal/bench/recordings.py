"""Episodes that were played outside a run: traces, files of actions, and Inspect logs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playbook_legal.agents.record import AgentRecord
from playbook_legal.bench.scorecard import SCORECARD_FILE, TRACES_DIR
from playbook_legal.episode.playback import read_recording
from playbook_legal.episode.trace import checked_trace
from playbook_legal.errors import PlaybookError, needs_extra
from playbook_legal.files import MAX_FILE_BYTES, read_bytes
from playbook_legal.schema import validate

INSPECT_TRACE_KEY = "playbook_trace"
"""Where in a sample's store the Inspect task keeps its trace."""

_SUFFIXES = (".eval", ".json", ".jsonl")
_INSPECT_INDEXES = ("eval-set.json", "logs.json", "listing.json")
_NOT_THE_AGENTS_ENDING = ("server_failed", "interrupted")
_RECORDED = AgentRecord(runner="recorded")


@dataclass(frozen=True)
class Recording:
    source: str
    matter_id: str
    seed: int
    agent: AgentRecord
    trace: dict[str, Any] | None = None
    actions: list[Any] | None = None
    """What was played, where there is no trace."""
    error: str | None = None
    """Why it has no score, through no fault of the agent's."""

    @property
    def key(self) -> tuple[str, int]:
        return self.matter_id, self.seed


def recording_files(paths: Sequence[Path]) -> list[Path]:
    """Each file once. A folder stands for the recordings in it, and a run for its traces."""
    files: dict[Path, Path] = {}
    for path in paths:
        found = [path]
        if path.is_dir():
            folder = path / TRACES_DIR if (path / SCORECARD_FILE).exists() else path
            inside = (f for f in sorted(folder.glob("[!.]*")) if f.name not in _INSPECT_INDEXES)
            if not (found := [file for file in inside if file.suffix in _SUFFIXES]):
                raise PlaybookError(f"{path}: holds no traces, files of actions or Inspect logs")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def read_recordings(file: Path) -> Iterator[Recording]:
    if _is_inspect_log(file):
        yield from _samples(file)
    elif isinstance(recorded := read_recording(file), dict):
        yield _of_trace(recorded, str(file))
    else:
        yield Recording(str(file), file.stem, 0, _RECORDED, actions=recorded)


def _of_trace(trace: dict[str, Any], source: str, model: str | None = None) -> Recording:
    agent = validate(AgentRecord, trace.get("agent") or _RECORDED, f"{source}: agent")
    agent = agent.model_copy(update={"model": agent.model or model})
    if not 0 <= trace["seed"] < 2**63:
        raise PlaybookError(f"{source}: seed: should be a whole number from 0 to 2^63 - 1")
    closed_by = trace["result"]["closed_by"]
    error = f"closed as {closed_by}" if closed_by in _NOT_THE_AGENTS_ENDING else None
    return Recording(source, trace["matter"], trace["seed"], agent, trace, error=error)


def _is_inspect_log(file: Path) -> bool:
    if file.suffix != ".json" or not file.is_file():
        return file.suffix == ".eval"
    with file.open("rb") as log:
        start = b"".join(log.read(200).split())
    return start.startswith(b'{"version":') and b'"eval":{' in start


def _samples(file: Path) -> Iterator[Recording]:
    """One for each sample and epoch that the log's task was to play."""
    try:
        from inspect_ai.log import read_eval_log, read_eval_log_samples
    except ImportError:
        raise PlaybookError(needs_extra(f"{file}: an Inspect log", "inspect")) from None
    if not file.is_file():
        read_bytes(file, MAX_FILE_BYTES)  # Says why it cannot be read.
    local = str(file.resolve())  # Inspect would take some relative names for URLs.
    try:
        task = read_eval_log(local, header_only=True).eval
        samples = read_eval_log_samples(local, all_samples_required=False)
        stored = {(str(s.id), s.epoch): s.store.get(INSPECT_TRACE_KEY) for s in samples}
    except Exception as error:  # It raises from whichever library met the damage.
        cause = str(error).partition("\n")[0][:200]
        raise PlaybookError(f"{file}: not a readable Inspect log: {cause}") from None
    if not any(stored.values()):
        raise PlaybookError(f"{file}: holds no finished sample of playbook_legal/playbook")
    ids = dict.fromkeys([*map(str, task.dataset.sample_ids or ()), *(id for id, _ in stored)])
    first_seed = next(trace["seed"] - epoch for (_, epoch), trace in stored.items() if trace) + 1
    agent = AgentRecord(runner="inspect", model=task.model)
    for id in ids:
        for epoch in range(1, (task.config.epochs or 1) + 1):
            source = f"{file}: sample {id}, epoch {epoch}"
            if trace := stored.get((id, epoch)):
                yield _of_trace(checked_trace(trace, source), source, task.model)
            else:
                cause = "the sample did not finish in Inspect"
                yield Recording(source, id, first_seed + epoch - 1, agent, error=cause)
