"""Traces and references as training data, in TRL's conversational formats."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from playbook_legal.agents.conversation import Results, briefing_of, default_prompt, tools_of
from playbook_legal.bench import load_runs
from playbook_legal.chat.transport import parse_storable
from playbook_legal.episode import load_trace, play_actions, reference_actions
from playbook_legal.episode.playback import is_current
from playbook_legal.episode.trace import is_held_out
from playbook_legal.errors import PlaybookError
from playbook_legal.files import to_json, write_atomic
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.matter.lookup import matter_folder

__all__ = ["convert", "preference_pairs", "write_dataset"]

Trace = Mapping[str, Any]
_OPENING = 2
"""The system prompt and the briefing."""


def convert(trace: Trace) -> dict[str, Any]:
    """One SFT example: ``messages`` and ``tools``, as the runner would put them to a model."""
    agent, first = trace.get("agent") or {}, trace["initial_observation"]
    if is_held_out(trace):
        raise PlaybookError(f"{trace['matter']}: a held-out trace must not become training data")
    messages: list[dict[str, Any]] = [
        {"role": "system", "content": agent.get("system_prompt") or default_prompt()},
        {"role": "user", "content": briefing_of(first)},
    ]
    results = Results(first)
    for event in trace["events"]:
        if call := _call(event["action"]):
            calls = [{"type": "function", "function": call}]
            content = results.text(event["observation"])
            messages.append({"role": "assistant", "content": "", "tool_calls": calls})
            messages.append({"role": "tool", "name": call["name"], "content": content})
    # An example ends on the assistant's turn: nothing is learned from the last result.
    return {
        "matter_id": trace["matter"],
        "score": _score(trace),
        "messages": messages[: max(len(messages) - 1, _OPENING)],
        "tools": tools_of(first),
    }


def preference_pairs(
    traces: Sequence[Trace], min_score: float = 0.8, min_gap: float = 0.1
) -> Iterator[dict[str, Any]]:
    """Each episode against the best one that had the same matter, briefing and scorer."""
    groups: dict[tuple[str, str, int], list[Trace]] = {}
    for trace in traces:
        briefing = briefing_of(trace["initial_observation"])
        key = trace["fingerprint"], briefing, trace["scoring_version"]
        groups.setdefault(key, []).append(trace)
    for group in groups.values():
        best = max((t for t in group if _worth_learning(t, min_score)), key=_score, default=None)
        if best is None:
            continue
        chosen = convert(best)
        for trace in group:
            gap = round(_score(best) - _score(trace), 6)
            if gap > 0 and gap >= min_gap and (pair := _cut(chosen, convert(trace))):
                yield pair


def _cut(better: Mapping[str, Any], worse: Mapping[str, Any]) -> dict[str, Any] | None:
    """One action each: a trainer's loss covers all of both sides, tool results included."""
    for at, (ours, theirs) in enumerate(zip(better["messages"], worse["messages"], strict=False)):
        if ours["role"] == "assistant" and ours != theirs:
            return {
                "matter_id": better["matter_id"],
                "score_chosen": better["score"],
                "score_rejected": worse["score"],
                "prompt": better["messages"][:at],
                "chosen": [ours],
                "rejected": [theirs],
                "tools": better["tools"],
            }
    return None


def write_dataset(
    sources: Sequence[Path],
    out: Path,
    form: Literal["sft", "preference"] = "sft",
    min_score: float = 0.8,
    min_gap: float = 0.1,
    note: Callable[[str], None] = lambda words: None,
) -> int:
    """Write the distinct examples as JSONL and return how many there are."""
    traces = list(_traces(sources))
    if older := sum(not is_current(trace) for trace in traces):
        note(
            f"{older} of {len(traces)} traces are of another version. They keep the scores, tools "
            "and matters of that time, which may have changed since; `playbook verify RUN "
            "--rescore` brings a run up to date"
        )
    if unread := sum(_worth_learning(t, min_score) and len(t["events"]) == 1 for t in traces):
        note(
            f"{unread} of {len(traces)} episodes hand in their answer with no reading, as the "
            "reference of a table or a data room does. A model would learn from them to invent one"
        )
    if form == "sft":
        examples = (convert(trace) for trace in traces if _worth_learning(trace, min_score))
        lines = dict.fromkeys(map(to_json, examples))
    else:
        lines = dict.fromkeys(map(to_json, preference_pairs(traces, min_score, min_gap)))
    if not lines:
        wanted = f"was completed with no critical failure and scored {min_score:g} (--min-score)"
        rival = f", beside one of its matter that acted otherwise and scored {min_gap:g} less"
        rival += " (--min-gap)"
        raise PlaybookError(f"nothing to export: no episode {wanted}{rival * (form != 'sft')}")
    write_atomic(out, "".join(f"{line}\n" for line in lines))
    return len(lines)


def _traces(sources: Sequence[Path]) -> Iterator[Trace]:
    for source in sources:
        if folders := discover_matter_dirs(matter_folder(source)):
            yield from map(_reference_trace, folders)
            continue
        is_trace = source.is_file() and source.name != "scorecard.json"
        paths = [source] if is_trace else []
        for run in [] if is_trace else load_runs([source]):
            _refuse_held_out(run.card.split == "held-out", run.folder)
            paths += run.trace_paths()
        for path in paths:
            trace = load_trace(path)
            _refuse_held_out(is_held_out(trace), path)
            yield trace


def _reference_trace(folder: Path) -> Trace:
    matter = load_matter(folder)
    _refuse_held_out(matter.spec.provenance.held_out, folder)
    return play_actions(matter, reference_actions(matter)).trace


def _refuse_held_out(held_out: bool, source: Path) -> None:
    if held_out:
        raise PlaybookError(f"{source}: is held-out, and training on it would spoil the split")


def _call(action: Any) -> dict[str, Any] | None:
    """None for what was no action at all, which no tool call can stand for."""
    try:
        action = parse_storable(action) if isinstance(action, str) else action
    except ValueError:
        return None
    if not isinstance(action, dict) or not isinstance(action.get("type"), str):
        return None
    return {"name": action["type"], "arguments": {k: v for k, v in action.items() if k != "type"}}


def _score(trace: Trace) -> float:
    return float(trace["result"]["normalized_score"])


def _worth_learning(trace: Trace, min_score: float) -> bool:
    result = trace["result"]
    return result["terminated"] and not result["critical_failure"] and _score(trace) >= min_score
