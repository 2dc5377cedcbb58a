"""Running a set of rules over a contract."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from playbook_legal.triage.engine.contract_types import borrows_clauses, is_among
from playbook_legal.triage.engine.coverage import CompiledTopic, report_topics
from playbook_legal.triage.engine.findings import Metadata, PositionReport, RuleFinding, Scan, Sides
from playbook_legal.triage.engine.matching import Hit, Matcher, Search
from playbook_legal.triage.engine.metadata import read_metadata
from playbook_legal.triage.engine.pack import PackRule
from playbook_legal.triage.engine.passages import FoldedSentence, passages, source_span
from playbook_legal.triage.engine.positions.review import CompiledPlaybook, PlaybookReview
from playbook_legal.triage.engine.redlines import Drafter, Recipe, Site, without_clashes
from playbook_legal.triage.engine.risk import overall_risk
from playbook_legal.triage.engine.sides import (
    Names,
    clients,
    names_by_side,
    our_roles,
    read_sides,
)
from playbook_legal.triage.engine.statements import BOTH, NOBODY, Cast, Who
from playbook_legal.triage.engine.terms import past_threshold

MIN_WHOLE_CONTRACT = 3000
"""A shorter text is an excerpt or a cover letter, and is not expected to hold every clause."""


@dataclass(frozen=True, eq=False)
class CompiledRule:
    rule: PackRule
    match: Search
    silencers: Search
    """The rule's ``unless_anywhere`` and ``missing``: one match anywhere keeps it quiet."""
    recipe: Recipe | None = None


@dataclass(frozen=True)
class _Contract:
    text: str
    sentences: list[FoldedSentence]
    names: Names
    sides: Sides
    drafter: Drafter | None


_Hits = Mapping[Search, list[Hit]]


class RuleSet:
    """Compiled rules. A scan keeps nothing, so the same text is always read afresh."""

    def __init__(
        self,
        compiled: Sequence[CompiledRule],
        packs: Sequence[tuple[str, str]],
        topics: Sequence[CompiledTopic] = (),
        playbook: CompiledPlaybook | None = None,
    ) -> None:
        self._playbook = playbook
        self.playbook = playbook.playbook if playbook else None
        self.rules = tuple(each.rule for each in compiled)
        self.packs = dict(packs)
        """The version of each pack, by name."""
        self._compiled = tuple(compiled)
        self._of_type: dict[str, list[CompiledRule]] = {}
        self._topics = tuple(topics)
        self._matcher = Matcher(_searches(compiled, topics))

    @property
    def fingerprint(self) -> str:
        """Changes when any rule does, or any phrase that a rule uses."""
        searches = _searches(self._compiled, self._topics)
        patterns = [pattern for each in searches for pattern in each.patterns + each.unless]
        parts = [rule.model_dump_json() for rule in self.rules]
        parts += [phrase.source for each in patterns for phrase in each.wanted + each.unwanted]
        parts += [self.playbook.model_dump_json()] if self.playbook else []
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()

    def scan(
        self, text: str, *, side: str | None = None, redlines: bool = True, coverage: bool = True
    ) -> Scan:
        """Review ``text`` for one side, or with no side for what would trouble either.

        ``side`` is a role, or a name that the contract gives a party. A playbook has its own
        side. A scan is faster with no ``redlines``, or no ``coverage`` of the core topics.
        """
        sentences = passages(text)
        metadata = read_metadata(text, sentences)
        sides = read_sides(text, metadata, self.playbook.side_for(side) if self.playbook else side)
        sides = replace(sides, role=self.playbook.side) if self.playbook else sides
        drafter = Drafter(text, sentences, metadata, sides) if redlines else None
        whole = len(text) >= MIN_WHOLE_CONTRACT and not metadata.amendment
        whole = whole and not borrows_clauses(sentences)
        kind, roles = metadata.contract_type, our_roles(sides)
        if kind not in self._of_type:
            self._of_type[kind] = [x for x in self._compiled if is_among(kind, x.rule.types)]
        active = [x for x in self._of_type[kind] if _applies(x.rule, kind, roles, whole)]
        topics = [
            x for x in self._topics if coverage and is_among(metadata.contract_type, x.topic.types)
        ]
        names = names_by_side(sides.parties, metadata.contract_type)
        hits = self._matcher.run(_searches(active, topics), text, sentences, Cast(sides.parties))
        findings = _all_findings(active, hits, _Contract(text, sentences, names, sides, drafter))
        positions: tuple[PositionReport, ...] = ()
        if self._playbook:
            review = PlaybookReview(self._playbook, text, sentences, sides)
            terms = {rule.id: rule.playbook_term for rule in self.rules}
            findings = [x for x in findings if not review.overrules(x, terms[x.rule_id])]
            findings += review.departures(drafter)
            positions = tuple(review.positions())
        findings = without_clashes(findings)
        reports = tuple(report_topics(topics, hits, findings, clients(sides)))
        risk = overall_risk(findings, reports)
        return Scan(
            tuple(findings), metadata, len(active), risk, len(sentences), sides, reports, positions
        )

    def try_rule(self, rule_id: str, text: str) -> list[RuleFinding]:
        """Run one rule as if ``text`` were a whole contract of a type that it applies to."""
        chosen = [each for each in self._compiled if each.rule.id == rule_id]
        [contract_type] = [each.rule.types[0] for each in chosen]
        metadata, sentences = Metadata(contract_type, (), None, None), passages(text)
        sides = read_sides(text, metadata, None)
        drafter = Drafter(text, sentences, metadata, sides)
        contract = _Contract(text, sentences, names_by_side((), contract_type), sides, drafter)
        hits = self._matcher.run(_searches(chosen, ()), text, sentences, Cast(sides.parties))
        return _all_findings(chosen, hits, contract)


def _searches(rules: Sequence[CompiledRule], topics: Sequence[CompiledTopic]) -> list[Search]:
    of_rules = [search for each in rules for search in (each.match, each.silencers)]
    return of_rules + [search for each in topics for search in (each.found, each.acceptable)]


def _applies(rule: PackRule, contract_type: str, roles: Sequence[str] | None, whole: bool) -> bool:
    if rule.missing and (not whole or contract_type == "other"):
        return False
    return roles is None or any(role in rule.sides for role in ("any", *roles))


def _all_findings(
    rules: Sequence[CompiledRule], hits: _Hits, contract: _Contract
) -> list[RuleFinding]:
    return [finding for each in rules for finding in _findings(each, hits, contract)]


def _findings(each: CompiledRule, found: _Hits, contract: _Contract) -> Iterator[RuleFinding]:
    rule = each.rule
    if not (rule.missing or found[each.match]):
        return
    protected = NOBODY.union(*(hit.stands_for for hit in found[each.silencers]))
    exposed = clients(contract.sides, rule.sides) - protected
    if protected == BOTH or (protected and not exposed):
        return
    hits = found[each.match]
    if rule.one_way and NOBODY.union(*(x.holds_for for x in hits if x.pattern.is_sided)) == BOTH:
        return
    if rule.missing and not rule.match:
        yield from (_finding(rule, contract, first) for first in contract.sentences[:1])
        return
    if rule.unless_repeated and sum(bool(hit.stands_for) for hit in hits) > 1:
        return
    harmful = [hit for hit in hits if _harms(rule, hit, exposed)]
    if rule.missing:
        yield from (_finding(rule, contract, hit.reading.sentence) for hit in harmful[:1])
    elif any(x.is_sided for x in each.match.patterns) or (rule.topic and not rule.threshold):
        yield from _one_for_each_party(each, harmful, exposed, contract)
    else:
        judged = (_judge(each, hit, contract) for hit in harmful)
        yield from filter(None, judged)


def _harms(rule: PackRule, hit: Hit, exposed: Who) -> bool:
    if hit.pattern.is_sided:
        is_even = hit.holds_for == BOTH and not (rule.even_if_mutual or rule.missing)
        # A sentence that merely names both parties is not mutual, and the rule says whom it harms.
        if is_even and not hit.pattern.lead and "any" not in rule.sides:
            is_even = "M" in hit.reading.cast
        # What binds both parties binds ours, even where we cannot tell which that is.
        return bool(hit.stands_for & exposed or hit.stands_for == BOTH) and not is_even
    if not hit.stands_for or rule.harms is None or len(exposed) != 1:
        return bool(hit.stands_for)
    subject = hit.reading.subject_at(hit.found.start())
    return len(subject) != 1 or (subject == exposed) == (rule.harms == "subject")


def _one_for_each_party(
    each: CompiledRule, hits: Sequence[Hit], exposed: Who, contract: _Contract
) -> Iterator[RuleFinding]:
    """A risk is raised once, where the rule's earliest pattern first finds it."""
    told, places = NOBODY, set[int]()
    for hit in sorted(hits, key=lambda hit: each.match.patterns.index(hit.pattern)):
        sentence, harmed = hit.reading.sentence, hit.stands_for & exposed
        if places and (harmed <= told or sentence.start in places or not hit.pattern.is_sided):
            continue
        if finding := _judge(each, hit, contract):
            told |= harmed
            places.add(sentence.start)
            yield finding


def _judge(each: CompiledRule, hit: Hit, contract: _Contract) -> RuleFinding | None:
    rule, sentence, found = each.rule, hit.reading.sentence, hit.found
    text, (start, end, _) = contract.text, sentence
    target, value, reason = None, None, rule.reason
    if found.groupdict().get("target"):
        target = source_span(text, sentence, *found.span("target"))
    if rule.threshold:
        breach = past_threshold(rule.threshold, text, (start, end), target, contract.names)
        if breach is None:
            return None
        value, target = breach
        limit = _plain(rule.threshold.bound)
        reason += f" The contract has {_plain(value)}; the limit is {limit}."
    finding = replace(_finding(rule, contract, sentence), reason=reason, value=value)
    if not (each.recipe and contract.drafter):
        return finding
    matched = source_span(text, sentence, found.start() + 1, max(found.end(), found.start() + 2))
    return contract.drafter.redlined(finding, each.recipe, Site(matched, target, hit))


def _finding(rule: PackRule, contract: _Contract, sentence: FoldedSentence) -> RuleFinding:
    text, drafter = contract.text, contract.drafter
    return RuleFinding(
        rule_id=rule.id,
        severity=rule.severity,
        kind=rule.kind,
        title=rule.title,
        reason=rule.reason,
        cuad_category=None if rule.missing else rule.cuad,
        start=sentence.start,
        end=sentence.end,
        snippet=text[sentence.start : sentence.end],
        proposal=drafter.proposal(rule.proposal, rule.sides) if drafter and rule.proposal else None,
        topic=rule.topic,
    )


def _plain(value: str) -> str:
    return "no fixed figure" if value == "none" else value.replace("_", " ")
