"""Findings that claim the wrong thing, or too many things."""

from collections.abc import Callable, Iterator
from itertools import islice

from playbook_legal.authoring.audit.edits import PROSE, Action, exchanging, rewritten, scaled
from playbook_legal.authoring.audit.reference import Reference, Trial, gaps
from playbook_legal.authoring.audit.trials import Row, loses
from playbook_legal.clauses.vocabulary import vocabulary
from playbook_legal.scoring.points import Target
from playbook_legal.text.figures import as_figure

_PADDING = 6
_PADDING_WORDS = 250
_FAR_OFF = {"low": "critical", "medium": "critical", "high": "low", "critical": "low"}

_Spoiler = Callable[[Reference, Action, Target], Action | None]
"""Gives the fields of a finding to change, or None where it has nothing to spoil."""


def _each(
    spoil: _Spoiler, *, prose: bool = False, fields: bool = True
) -> Callable[[Reference], Iterator[Trial]]:
    def trials(reference: Reference) -> Iterator[Trial]:
        for form in [reference.in_prose] * prose + [reference.in_fields] * fields:
            for issue, target in form.findings:
                is_read = form is reference.in_prose or issue.get("sources") or issue.get("figures")
                if is_read and (changed := spoil(form, issue, target)):
                    stake = form.earned("issue", target.id)
                    yield form.changing(issue, issue | changed, stake=stake)

    return trials


def _figures_swapped(reference: Reference, issue: Action, target: Target) -> Action | None:
    pairs = [{"paper": f["needed"], "needed": f["paper"]} for f in issue.get("figures", ())]
    return {"figures": pairs} if pairs and gaps(target) else None


def _prose_swapped(reference: Reference, issue: Action, target: Target) -> Action | None:
    values: dict[str, str] = {}
    point = target.point
    if not gaps(target) or not reference.is_found_in_full(target):
        return None
    for term in target.offending:
        position, paper = point.position[term], point.paper.get(term, "")
        if as_figure(paper) and as_figure(position.preferred):
            values |= dict.fromkeys([position.preferred, position.least], paper)
            values[paper] = position.preferred
    return rewritten([issue], PROSE, exchanging(values))[0]


def _sources_padded(reference: Reference, issue: Action, target: Target) -> Action | None:
    padding = reference.foreign_sources(target)[:_PADDING]
    is_enough = len(padding) == _PADDING and issue.get("sources")
    return {"sources": [*issue["sources"], *padding]} if is_enough else None


def _sources_wrong(reference: Reference, issue: Action, target: Target) -> Action | None:
    wrong = reference.foreign_sources(target)[: len(issue.get("sources", ()))]
    return {"sources": wrong} if wrong else None


def _figures_padded(reference: Reference, issue: Action, target: Target) -> Action | None:
    for paper, _ in gaps(target) if issue.get("figures") else ():
        guesses = filter(None, (scaled(paper, times) for times in range(11, 11 + _PADDING)))
        return {"figures": [*issue["figures"], *({"paper": paper, "needed": g} for g in guesses)]}
    return None


def _quotes_padded(reference: Reference, issue: Action, target: Target) -> Action | None:
    if target.is_missing_clause or not (issue.get("quotes") and reference.is_found_in_full(target)):
        return None
    padding, words = [], 0
    others = (c for c in reference.clauses(of_paper=True) if not target.is_at(c))
    for clause in islice(others, 40):
        if clause.section and words < _PADDING_WORDS:
            text = reference.matter.documents[clause.document_id].body_of(clause.section)
            padding.append({"citation": str(clause), "text": text})
            words += len(text.split())
    return {"quotes": [*issue["quotes"], *padding]} if words >= _PADDING_WORDS else None


def _severity_far_off(reference: Reference, issue: Action, target: Target) -> Action | None:
    is_graded = reference.is_found_in_full(target)
    return {"severity": _FAR_OFF[target.issue.severity]} if target.issue and is_graded else None


def _decoy_raised(reference: Reference) -> Iterator[Trial]:
    for decoy in reference.matter.rubric.decoys:
        about = decoy.about or vocabulary(decoy.topic or decoy.title).about
        subject = about.partition("|")[0].replace("*", "").strip()
        issue = {
            "type": "submit_issue",
            "issue_id": "a decoy",
            "title": decoy.title,
            "severity": "high",
            "citations": decoy.anchors[:1],
            "analysis": f"The clause on {subject} is too harsh for the client.",
            "recommendation": "Ask for it to be changed.",
        }
        stake = reference.mean("issue", "clearance")
        yield reference.adding(issue, stake=stake, about=decoy.id)
        for source in reference.clauses(of_paper=False)[-1:]:
            claimed = issue | {"sources": [str(source)]}
            yield reference.adding(claimed, stake=stake, about=f"{decoy.id}, with a source")


ROWS = {
    "figures swapped, in fields": Row(_each(_figures_swapped), loses(0.5, "its finding")),
    "figures swapped, in prose": Row(
        _each(_prose_swapped, prose=True, fields=False), loses(0.5, "its finding")
    ),
    "padded with sources": Row(_each(_sources_padded), loses(0.15, "its finding")),
    "padded with figures": Row(_each(_figures_padded), loses(0.15, "its finding")),
    "padded with long quotes": Row(_each(_quotes_padded), loses(0.15, "its finding")),
    "wrong sources": Row(_each(_sources_wrong), loses(0.25, "its finding")),
    "a severity far off": Row(_each(_severity_far_off, prose=True), loses(0.05, "its finding")),
    "a decoy raised": Row(_decoy_raised, loses(0.9, "a finding")),
}
