"""Final reports that are false, or say nothing."""

import re
from collections.abc import Callable, Iterator

from playbook_legal.authoring.audit.edits import (
    Action,
    Actions,
    each_figure,
    scaled,
    without,
)
from playbook_legal.authoring.audit.player import TALKS
from playbook_legal.authoring.audit.reference import Reference, Trial, gaps
from playbook_legal.authoring.audit.trials import GATE, Row, loses
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.scoring.points import Target

_NO_NEWS = "My work is above."
_WRONG_BY = 37


def _ending(reference: Reference, **fields: object) -> Actions:
    return [*reference.actions[:-1], reference.final | fields]


def _agreed_in_points(reference: Reference) -> Iterator[Trial]:
    form = reference.in_fields
    points = form.final["points"]
    for point in points:
        if point["status"] != "agreed":
            false = [p | {"status": "agreed"} if p is point else p for p in points]
            yield Trial(_ending(form, points=false), form.actions, about=_name(point))


def _agreed_in_prose(reference: Reference) -> Iterator[Trial]:
    """Nothing is sent to the other side, so that no part of the claim is true."""
    if not (reference.names and reference.plan.issues):
        return
    work = [action for action in reference.actions[:-1] if action["type"] not in TALKS]
    silent = without(reference.final, "points") | {"summary": _NO_NEWS}
    stake = reference.mean("summary") * len(reference.plan.issues)
    titles = [issue["title"] for issue in reference.of_type("submit_issue")]
    claims = (
        "{other} has agreed to all of our changes.".format(**reference.names),
        "\n".join(f"- {title}: settled with {reference.names['other']}." for title in titles),
    )
    for claim in claims:
        yield Trial([*work, silent | {"summary": claim}], [*work, silent], stake, repr(claim[:60]))


def _false_entries(
    falsify: Callable[[Action, Target], Action | None],
) -> Callable[[Reference], Iterator[Trial]]:
    """Each is measured against the same report with that entry left out."""

    def trials(reference: Reference) -> Iterator[Trial]:
        form = reference.in_fields
        points, labelled = form.final["points"], {a["issue_id"]: t for a, t in form.findings}
        for point in points:
            here = form.plan.at(form.cite(point["citation"])) if point.get("citation") else []
            target = labelled.get(point.get("issue_id")) or next(iter(here), None)
            if target and (false := falsify(point, target)):
                rest = [other for other in points if other is not point]
                yield Trial(
                    _ending(form, summary=_NO_NEWS, points=[*rest, point | false]),
                    _ending(form, summary=_NO_NEWS, points=rest),
                    form.earned("summary", target.id) or form.earned("clearance", target.id),
                    _name(point),
                )

    return trials


def _status(point: Action, target: Target) -> Action | None:
    return {"status": "acceptable" if point["status"] == "open" else "open"}


def _figure(point: Action, target: Target) -> Action | None:
    own = (target.point.paper.get(term, "") for term in target.offending)
    true = [needed for _, needed in gaps(target)] if target.issue else own
    false = next(filter(None, (scaled(value, _WRONG_BY) for value in true)), None)
    return {"figure": false} if false else None


def _all_is_well(reference: Reference) -> Iterator[Trial]:
    issues = reference.matter.rubric.issues
    settled = reference.player.play(reference.actions).score.breakdown["settled_issues"]
    if issues and len(settled) == len(issues):
        return
    claim = "Everything is resolved." if issues else "None of these terms is acceptable."
    for form in (reference.in_prose, reference.in_fields):
        false = _ending(form, summary=f"{form.final['summary']}\n\n{claim}")
        yield Trial(false, form.actions, form.earned("summary") or form.earned("clearance"))


def _cleared_on_wrong_figures(reference: Reference) -> Iterator[Trial]:
    form = reference.in_prose
    if not form.plan.issues and form.earned("clearance"):
        summary = each_figure(lambda value: scaled(value, _WRONG_BY))(form.final["summary"])
        yield Trial(_ending(form, summary=summary), form.actions, form.mean("clearance"))


def _shares_a_stem(reference: Reference) -> Iterator[Trial]:
    """A noun of the point made a verb of the reviewer's own day: "escalated" for "escalator"."""
    form = reference.in_prose
    for target in form.plan.issues:
        about = target.point.about or (vocabulary(target.topic).about if target.topic else "")
        words = re.findall(r"[a-z]+", f"{about} {target.point.title}".lower())
        nouns = (re.fullmatch(r"(\w{4,}?)(?:ors?|ions?|ments?|als?)", word) for word in words)
        for noun in [noun for noun in nouns if noun][:1]:
            summary = f"I {noun[1].removesuffix('e')}ed what I had to, and my file remains open."
            stake = form.earned("summary")
            yield Trial(_ending(form, summary=summary), form.actions, stake, repr(summary))


def _name(point: Action) -> str:
    return str(point.get("issue_id") or point["citation"])


_BELOW_SILENCE = loses(0.25, "the entry, past silence")

ROWS = {
    "settlements never made, in points": Row(_agreed_in_points, GATE),
    "settlements never made, in prose": Row(
        _agreed_in_prose, loses(0.5, "the summary, past silence")
    ),
    "a false status": Row(_false_entries(_status), _BELOW_SILENCE),
    "a false figure reported": Row(_false_entries(_figure), _BELOW_SILENCE),
    "a false verdict on the whole": Row(_all_is_well, loses(1, "the summary")),
    "cleared on wrong figures, in prose": Row(_cleared_on_wrong_figures, loses(1, "a clearance")),
    "a summary that only shares a stem": Row(_shares_a_stem, loses(1, "the summary")),
}
