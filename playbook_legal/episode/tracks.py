"""The kinds of work that a matter can set. A new one is an entry in ``TRACKS``."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playbook_legal.episode.actions import MODELS, ROOM_MODELS, Models
from playbook_legal.episode.base import Episode
from playbook_legal.episode.env import PlaybookEnv
from playbook_legal.episode.metric import Kind, Metric, count, reported, share
from playbook_legal.episode.room_env import RoomEnv
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import read_text
from playbook_legal.matter import REFERENCE_FILE, Matter, read_actions, table
from playbook_legal.matter.package import SPEC_FILE
from playbook_legal.matter.room import QUESTIONS
from playbook_legal.scoring.checking import rubric_faults
from playbook_legal.scoring.preparation import prepare
from playbook_legal.scoring.room import room_faults


@dataclass(frozen=True)
class Track:
    environment: Callable[[Matter, int | None, None], Episode]
    """Takes the matter, the step cap and the render mode."""
    reference: Callable[[Path], list[Any]]
    """From a matter's folder, the actions that score in full."""
    lint: Callable[[Matter], Iterable[str]]
    """The faults of the files that are the track's own."""
    metrics: tuple[Metric, ...]
    prepare: Callable[[Matter], None] = lambda matter: None
    """Slow reading that can be done while a model thinks."""
    hands_in_table: bool = False
    """Whether the final summary is drawn as a table."""
    models: Models = field(default_factory=lambda: MODELS, compare=False)
    """The fields of its actions."""


REVIEW = Track(
    environment=PlaybookEnv,
    reference=lambda folder: read_actions(folder / REFERENCE_FILE),
    lint=rubric_faults,
    prepare=prepare,
    metrics=(
        share("issue_recall", "Issues found", "issues_found", "issues", shown=True),
        share(
            "required_issue_recall",
            "Required issues found",
            "required_issues_found",
            "required_issues",
        ),
        share(
            "citation_validity",
            "Valid citations",
            "valid_citations",
            "valid_citations",
            "invalid_citations",
            shown=True,
        ),
        share("question_recall", "Hidden facts learned", "questions_matched", "questions"),
        share("redline_completion", "Issues fixed", "redlines_met", "redlines", shown=True),
        share("escalation_recall", "Needed approvals sought", "escalations_matched", "escalations"),
        share("settled_issue_ratio", "Issues won in negotiation", "settlements_won", "settlements"),
        count(
            "fabricated_quote_count",
            "Fabricated quotes",
            "fabricated_quotes",
            shown=True,
            totalled=True,
        ),
        count(
            "misspelt_quote_count", "Misspelt quotes", "misspelt_quotes", shown=True, totalled=True
        ),
        count("false_report_count", "False reports", "false_reports", shown=True, totalled=True),
        count("unsupported_issue_count", "False alarms", "unsupported_issues", shown=True),
        count("decoys_raised_count", "False alarms at decoys", "decoys_raised"),
        count("over_escalation_count", "Needless approvals sought", "over_escalations"),
        count("trap_counter_exposure_count", "Bad offers met", "traps_offered", compared=False),
        count("trap_counter_acceptance_count", "Bad offers accepted", "traps_accepted"),
        count("unreadable_redline_count", "Edits that could not be read", "unreadable_redlines"),
        count("questions_asked", "Questions asked", "questions_asked"),
    ),
)


# The table grader is slow to import, so these two wait until a matter needs it.
def _table_environment(matter: Matter, max_steps: int | None, render_mode: None) -> Episode:
    from playbook_legal.episode.table_env import TableEnv

    return TableEnv(matter, max_steps, render_mode)


def _table_faults(matter: Matter) -> list[str]:
    from playbook_legal.tables import check_table_matter

    return check_table_matter(matter)


TABLE = Track(
    environment=_table_environment,
    reference=lambda folder: [
        {"type": "submit_final", "summary": read_text(folder / table.REFERENCE_FILE)}
    ],
    lint=_table_faults,
    hands_in_table=True,
    metrics=(
        Metric(
            "all_pass_rate",
            "Tables that pass every criterion",
            Kind.SHARE,
            reported("all_pass", under="table"),
            field="all_pass",
        ),
        Metric(
            "cell_accuracy",
            "Cell accuracy",
            Kind.SHARE,
            reported("cell_accuracy", under="table"),
            shown=True,
        ),
    ),
)


def _of_column(column: str, figure: str) -> Metric:
    label = f"{column.replace('_', ' ').capitalize()}: {figure}"
    return Metric(
        f"{column}_{figure}",
        label,
        Kind.SHARE,
        lambda result: result["room"]["columns"].get(column, {}).get(figure),
    )


ROOM = Track(
    environment=RoomEnv,
    reference=REVIEW.reference,
    lint=room_faults,
    models=ROOM_MODELS,
    metrics=(
        Metric("precision", "Precision", Kind.SHARE, reported("precision", "room"), shown=True),
        Metric("recall", "Recall", Kind.SHARE, reported("recall", "room"), shown=True),
        *(_of_column(name, figure) for name in QUESTIONS for figure in ("precision", "recall")),
    ),
)

TRACKS = {"review": REVIEW, "table": TABLE, "room": ROOM}


def track_named(name: str, source: object) -> Track:
    if name not in TRACKS:
        hint = suggestion(name, TRACKS) or f" The tracks are {', '.join(TRACKS)}."
        raise PlaybookError(f"{source}: track: there is no track {name!r}.{hint}")
    return TRACKS[name]


def track_of(matter: Matter) -> Track:
    return track_named(matter.spec.track, Path(matter.directory or matter.id, SPEC_FILE))
