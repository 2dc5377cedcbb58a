"""What a scan can say of each core topic of a contract, including that it can say nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from playbook_legal.triage.engine.findings import RuleFinding, TopicReport
from playbook_legal.triage.engine.matching import Hit, Search
from playbook_legal.triage.engine.pack import CoreTopic
from playbook_legal.triage.engine.statements import NOBODY, Who


@dataclass(frozen=True)
class CompiledTopic:
    name: str
    topic: CoreTopic
    found: Search
    acceptable: Search


def report_topics(
    topics: Sequence[CompiledTopic],
    hits: Mapping[Search, list[Hit]],
    findings: Sequence[RuleFinding],
    clients: Who,
) -> Iterator[TopicReport]:
    """A topic is acceptable only on wording that shows it so for each party that we act for."""
    for each in topics:
        title = each.topic.title
        adverse = [x for x in findings if x.topic == each.name and x.kind != "info"]
        if adverse:
            places = [(x.start, x.end) for x in adverse if x.kind != "missing"]
            yield TopicReport(each.name, title, "adverse", tuple(dict.fromkeys(places)))
            continue
        fair = [hit for hit in hits[each.acceptable] if hit.stands_for & clients]
        if fair and clients <= NOBODY.union(*(hit.stands_for for hit in fair)):
            yield TopicReport(each.name, title, "acceptable", _first_place(fair))
        elif seen := hits[each.found] or hits[each.acceptable]:
            yield TopicReport(each.name, title, "found and not read", _first_place(seen))
        else:
            yield TopicReport(each.name, title, "not found")


def _first_place(hits: Sequence[Hit]) -> tuple[tuple[int, int], ...]:
    start, end, _ = hits[0].reading.sentence
    return ((start, end),)
