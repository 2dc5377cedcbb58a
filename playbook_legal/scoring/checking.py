"""Whether a matter's rubric and people agree with its documents and each other."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from playbook_legal.changes.change import PaperTerms
from playbook_legal.clauses import same_value, topics
from playbook_legal.clauses.registry import find_topic
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.matter import Matter
from playbook_legal.matter.rubric import FALLBACK, Issue, Point
from playbook_legal.scoring.plan import ScoringPlan
from playbook_legal.scoring.points import Target
from playbook_legal.scoring.sources import resolve_source
from playbook_legal.text import all_sentences, idea
from playbook_legal.text.figures import as_figure


def rubric_faults(matter: Matter) -> Iterator[str]:
    rubric, facts = matter.rubric, matter.facts
    stances = matter.counterparty.stances if matter.counterparty else []
    points: list[Point] = [*rubric.issues, *rubric.decoys]
    if not points:
        yield "rubric.yaml: has neither issues nor decoys, so nothing can be scored"
    yield from _repeats("rubric.yaml", (point.id for point in points))
    yield from _repeats("hidden_facts.yaml", (s.id for s in (*facts.facts, *facts.escalations)))
    yield from _repeats("counterparty.yaml", (stance.id for stance in stances))
    for point in points:
        yield from (f"rubric.yaml: {point.id}: {fault}" for fault in _point_faults(matter, point))
    for neutral in rubric.neutral:
        yield from (f"rubric.yaml: neutral: {f}" for f in _anchor_faults(matter, neutral.anchors))
    yield from (f"rubric.yaml: related: {f}" for f in _source_faults(matter, rubric.related))
    for secret in (*facts.facts, *facts.escalations):
        misplaced = _anchor_faults(matter, secret.anchors)
        yield from (f"hidden_facts.yaml: {secret.id}: {fault}" for fault in misplaced)
    for wanted, secrets in (
        (rubric.questions, facts.facts),
        ([escalation.id for escalation in rubric.escalations], facts.escalations),
    ):
        known = [secret.id for secret in secrets]
        for id in (id for id in wanted if id not in known):
            yield f"rubric.yaml: {id!r} is not in hidden_facts.yaml.{suggestion(id, known)}"
        for secret in (s for s in secrets if not (s.examples or s.ideas or s.phrases)):
            yield f"hidden_facts.yaml: {secret.id}: needs examples, ideas or phrases"
    for stance in stances:
        faults = [*_anchor_faults(matter, stance.sections)]
        if stance.topic:
            steps = (step.terms for steps in (stance.gives, stance.takes) for step in steps)
            named = (stance.concedes, stance.paper, stance.struck, stance.absurd_past, *steps)
            faults += _term_faults(matter, stance.topic, chain(*(t.items() for t in named)))
        yield from (f"counterparty.yaml: {stance.id}: {fault}" for fault in faults)
    if matter.spec.reference_ceiling < 1 and matter.spec.provenance.origin != "imported":
        yield "matter.yaml: reference_ceiling: only an imported matter may set less than 1"


def rubric_warnings(matter: Matter) -> Iterator[str]:
    for target in matter.derived(ScoringPlan).targets:
        yield from (f"rubric.yaml: {target.id}: {doubt}" for doubt in _doubts(matter, target))
    for issue in matter.rubric.issues if matter.rubric.format_version > 1 else ():
        if not (issue.sources or _is_imported(matter)):
            yield f"rubric.yaml: {issue.id}: has no sources, so a finding's are not checked"


def _repeats(file: str, ids: Iterable[str]) -> Iterator[str]:
    return (f"{file}: the id {id!r} is used twice" for id, n in Counter(ids).items() if n > 1)


def _point_faults(matter: Matter, point: Point) -> Iterator[str]:
    anchors = list(point.anchors)
    if isinstance(point, Issue):
        anchors += [*point.fix_at, *(anchor for fix in point.fixes for anchor in fix.at)]
        anchors += [fix.restores for fix in point.fixes if fix.restores]
        if point.settle and matter.counterparty is None:
            yield "settle needs a counterparty.yaml"
    faults = [*_anchor_faults(matter, anchors)]
    is_known = not point.topic or point.topic in topics()
    if isinstance(point, Issue) and is_known and not faults:
        faults += _claim_faults(Target(matter, point), point)
    if not point.topic:
        faults += _figure_faults(matter, point)
        yield from faults or _position_faults(Target(matter, point)) if point.position else faults
        return
    values = list(point.paper.items())
    for term, position in point.position.items():
        values += [(term, v) for v in (position.preferred, position.least, position.limit)]
    faults += _term_faults(matter, point.topic, dict.fromkeys(values))
    yield from faults or _position_faults(Target(matter, point))


def _claim_faults(target: Target, issue: Issue) -> Iterator[str]:
    for words in (*issue.offending, *(words for fix in issue.fixes for words in fix.removes)):
        if not target.find(words):
            yield f"no anchor has the words {words!r}"
    yield from _source_faults(target.matter, (*chain(*issue.sources), *issue.related))
    clauses = [sentence for _, text in target.clauses for sentence in all_sentences(text)]
    for source in issue.keeps:
        if not idea(source).is_in(clauses):
            yield f"keeps: no anchor has {source!r}"


def _source_faults(matter: Matter, sources: Iterable[str]) -> Iterator[str]:
    for source in sources:
        try:
            resolve_source(matter, source)
        except PlaybookError as error:
            yield f"the source {source!r} is neither a fact's id nor a citation: {error}"


def _figure_faults(matter: Matter, point: Point) -> Iterator[str]:
    """A point with no topic is known by its figures, its sources or its phrases."""
    has_phrases = point.about or point.gap.paper or point.gap.client or _is_imported(matter)
    if not (point.position or has_phrases or (isinstance(point, Issue) and point.sources)):
        yield "needs a topic, figures, sources, or else about and gap"
    for name, position in point.position.items():
        values = (point.paper[name], position.preferred, position.least, position.limit)
        kinds = {figure.kind if (figure := as_figure(value)) else "" for value in values}
        if "" in kinds or len(kinds) > 1:
            yield f"{name}: with no topic, each value must be one figure, and all of one kind"
        elif not any(_anchor_faults(matter, point.anchors)) and not Target(matter, point).places_of(
            name
        ):
            yield f"{name}: no anchor has the figure {point.paper[name]}"


def _is_imported(matter: Matter) -> bool:
    return matter.spec.provenance.origin == "imported"


def _position_faults(target: Target) -> Iterator[str]:
    point = target.point
    for term, position in point.position.items():
        for better, worse in (
            (position.preferred, position.least),
            (position.least, position.limit),
        ):
            if (target.order(term, better, worse) or 0) < 0:
                yield f"{term}: {worse} is better for the client than {better}; the order is wrong"
    short = [
        term
        for term in point.position
        if term in point.paper and target.standing(term, point.paper[term]) < FALLBACK
    ]
    if target.issue is None and short:
        yield f"a decoy must meet the position, and its {short[0]} does not"
    if target.issue and not short and point.position.keys() <= point.paper.keys():
        yield "the paper already meets the position, so this is a decoy"


def _anchor_faults(matter: Matter, anchors: Iterable[str]) -> Iterator[str]:
    for anchor in anchors:
        try:
            place = matter.place(anchor)
        except PlaybookError as error:
            yield f"{anchor!r}: {error}"
            continue
        if place.section_id is None or place.document_id not in matter.paper:
            yield f"{anchor!r} is not a section of the paper under review"


def _term_faults(matter: Matter, name: str, values: Iterable[tuple[str, str]]) -> Iterator[str]:
    try:
        topic = find_topic(name)
    except PlaybookError as error:
        yield str(error)
        return
    is_ordered = any(spec.favours for spec in topic.terms.values())
    if is_ordered and not matter.client_role(topic.roles):
        yield f"in matter.yaml the client needs one of the roles {', '.join(topic.roles)}"
    for term, value in values:
        if term not in topic.terms:
            yield f"{name} has no term {term!r}; it has {', '.join(topic.terms)}"
        elif not (spec := topic.terms[term]).accepts(value):
            figures = {"duration": "30 days", "money": "USD 50000", "percent": "99.9%"}
            known = ", ".join(filter(None, [figures.get(spec.kind), *spec.values]))
            yield f"{value!r} is no value of {name}.{term}, which is spelt like: {known}"


def _doubts(matter: Matter, target: Target) -> Iterator[str]:
    """Where the paper's terms, as the rubric gives them, are at none of the anchors."""
    if target.topic not in topics() or (target.issue and target.issue.fixes):
        return
    terms = matter.derived(PaperTerms)
    read = [
        terms.of(matter.documents[anchor.document_id], anchor.section).get(target.topic, {})
        for anchor in target.anchors
        if anchor.section
    ]
    for term, value in target.point.paper.items():
        found = [reading[term] for reading in read if term in reading]
        if found and not any(same_value(value, other) for other in found):
            yield f"paper gives {term} as {value}, but the clause reads as {found[0]}"
