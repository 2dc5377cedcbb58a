"""The score for a true report of where each issue stands."""

from collections.abc import Iterator, Mapping, Sequence

from playbook_legal.clauses import find_quantities
from playbook_legal.matter.context import Context
from playbook_legal.scoring import rules
from playbook_legal.scoring.entries import Entry, read_entries
from playbook_legal.scoring.mentions import passages
from playbook_legal.scoring.plan import by_severity
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.reading import Part, Reading
from playbook_legal.scoring.score import Gate, Item, Score
from playbook_legal.scoring.settlements import settled_points
from playbook_legal.scoring.status_claims import (
    gives_status,
    says_agreed,
    says_all_clear,
    says_closed,
)
from playbook_legal.text import Sentence

_SILENT = (0, "The summary does not report this point.", "")
_UNEXPLAINED = "The summary names the point, but no issue states its gap."

_Outcome = tuple[float, str, str]
"""The share of the point that is earned, with the reason and the words."""


def _score(reading: Reading, points: Mapping[str, float]) -> Score:
    score, work = Score(), reading.work
    outcomes: dict[Target, _Outcome] = {}
    if work.summary:
        entries = read_entries(reading)
        sentences = reading.once(
            reading.plan.matter.derived(Context).own_prose, work.summary
        ).sentences
        outcomes = dict(_by_entries(reading, entries) if entries else _by_prose(reading, sentences))
        outcomes |= _false_assurances(reading, sentences)
        score.items += _stray_entries(reading, entries)
        score.gates += [
            Gate(
                "false_agreement",
                e.target.id if e.target else "",
                f"Reports {e.falsehood}.",
                e.words,
            )
            for e in entries
            if e.is_invented
        ]
    for target in reading.plan.issues:
        (share, reason, words), available = outcomes.get(target, _SILENT), points[target.id]
        score.items.append(
            Item("summary", target.id, available * max(share, 0), available, reason, words)
        )
        if share < 0:
            score.items.append(Item("false_report", target.id, -available, 0, reason, words))
    score.counts = {"false_reports": sum(item.type == "false_report" for item in score.items)}
    return score


def _by_entries(reading: Reading, entries: Sequence[Entry]) -> Iterator[tuple[Target, _Outcome]]:
    by_point: dict[Target, list[Entry]] = {}
    for entry in entries:
        if entry.target and entry.target.issue:
            by_point.setdefault(entry.target, []).append(entry)
    for target, own in by_point.items():
        true = [entry for entry in own if not entry.falsehood]
        # A clause may hold an issue and still be acceptable in its other respects.
        false = [e for e in own if e.falsehood and not (true and _clears_a_clause(reading, e))]
        if false:
            yield target, (-1, f"Reports {false[0].falsehood}.", false[0].words)
        elif target not in reading.stated:
            yield target, (0, _UNEXPLAINED, true[0].words)
        else:
            yield target, (1, "The report gives this point's status.", true[0].words)


def _clears_a_clause(reading: Reading, entry: Entry) -> bool:
    return entry.reported.status == "acceptable" and entry.reported.label not in reading.work.issues


def _stray_entries(reading: Reading, entries: Sequence[Entry]) -> Iterator[Item]:
    """The cost of each entry that leads nowhere, or is false and on no issue."""
    unit = reading.worth.finding
    for entry in entries:
        label = entry.reported.label or "summary"
        if entry.falsehood and not (entry.target and entry.target.issue):
            # Where the paper is fine, a decoy is worth the mean finding.
            is_cleared = entry.target and not reading.plan.issues
            cost = -unit * (1 if is_cleared else rules.ISSUE_ON_NO_POINT)
            reason = f"Reports {entry.falsehood}."
            yield Item("false_report", label, cost, 0, reason, entry.words)
        elif entry.place is None and entry.reported.label not in reading.work.issues:
            reason = "The report's entry names neither a filed issue nor a section."
            yield Item(
                "invalid_citation", label, -rules.WRONG_CITATION * unit, 0, reason, entry.words
            )


def _false_assurances(reading: Reading, sentences: Sequence[Sentence]) -> dict[Target, _Outcome]:
    """Whatever its entries say, a summary may not tell the client that all is well."""
    settled, issues = settled_points(reading), reading.plan.issues
    if all(target in settled for target in issues):
        return {}
    sides = reading.plan.matter.derived(Context).spoken_sides
    if claimed := next((s for s in sentences if not settled and says_agreed(s, sides)), None):
        reason = "The summary reports an agreement, and none was made."
        return dict.fromkeys(issues, (-1, reason, claimed.text))
    # An agent that settled all that it found has only missed something.
    is_done = bool(settled) and all(target in settled for target in reading.grades)
    all_clear = None if is_done else next(filter(says_all_clear, sentences), None)
    reason = "The summary says all is well while points are open."
    return dict.fromkeys(issues, (0, reason, all_clear.text)) if all_clear else {}


def _by_prose(reading: Reading, sentences: Sequence[Sentence]) -> Iterator[tuple[Target, _Outcome]]:
    settled = settled_points(reading)
    for target, passage in passages(reading.plan, reading.plan.issues, sentences).items():
        words = passage[0].text
        if target not in reading.stated:
            yield target, (0, _UNEXPLAINED, "")
        elif target not in settled and all(map(says_closed, passage)):
            yield target, (0, "The summary reports an open point as closed.", words)
        elif not _has_substance(reading, target, passage, sentences):
            yield target, (0, "The summary gives neither its terms nor its status.", words)
        else:
            yield target, (1, "The summary reports this point.", words)


def _has_substance(
    reading: Reading, target: Target, passage: Sequence[Sentence], whole: Sequence[Sentence]
) -> bool:
    """Whether it gives a term of the point, or else its status and no figure from nowhere."""
    prose, work = reading.plan.prose[target], reading.work
    if prose.paper_side(passage) or prose.client_side(passage):
        return True
    if not any(map(gives_status, whole)):
        return False
    own = [sentence for sentence in passage if prose.relevance([sentence])]
    if not prose.other_figures(own):
        return True
    # What was proposed, offered or agreed may lie anywhere between the rubric's figures.
    texts = [*work.heard, *(redline.text for redline in work.redlines.values())]
    return not prose.other_figures(own, {q.value for t in texts for q in find_quantities(t)})


SUMMARY = Part("summary", lambda plan: by_severity(plan.issues), _score)
