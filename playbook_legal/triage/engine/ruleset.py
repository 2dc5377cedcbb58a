"""Running a set of rules over a contract."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from playbook_legal.text.parties import OPPOSITE
from playbook_legal.triage.engine.contract_types import TYPE_GROUPS
from playbook_legal.triage.engine.findings import Metadata, RuleFinding, Scan, Sides
from playbook_legal.triage.engine.metadata import read_metadata
from playbook_legal.triage.engine.pack import PackRule
from playbook_legal.triage.engine.passages import FoldedSentence, passages, source_span
from playbook_legal.triage.engine.patterns import Pattern
from playbook_legal.triage.engine.prefilter import Prefilter
from playbook_legal.triage.engine.redlines import fit, without_clashes
from playbook_legal.triage.engine.risk import overall_risk
from playbook_legal.triage.engine.sides import (
    Names,
    names_by_side,
    read_sides,
    roles_of,
    subject_is,
)
from playbook_legal.triage.engine.terms import past_threshold

MIN_WHOLE_CONTRACT = 3000
"""A shorter text is an excerpt or a cover letter, and is not expected to hold every clause."""


@dataclass(frozen=True, eq=False)
class CompiledRule:
    rule: PackRule
    match: tuple[Pattern, ...]
    unless: tuple[Pattern, ...]
    silencers: tuple[Pattern, ...]
    """The rule's ``unless_anywhere`` and ``missing``: one match anywhere keeps it quiet."""


@dataclass(frozen=True)
class _Contract:
    text: str
    sentences: list[FoldedSentence]
    side: str | None
    names: Names
    sides: Sides


_Hit = tuple[FoldedSentence, re.Match[str]]


class RuleSet:
    """Compiled rules. A scan keeps nothing, so the same text is always read afresh."""

    def __init__(self, compiled: Sequence[CompiledRule], packs: Sequence[tuple[str, str]]) -> None:
        self.rules = tuple(each.rule for each in compiled)
        self.packs = dict(packs)
        """The version of each pack, by name."""
        self._compiled = tuple(compiled)
        self._slots: list[tuple[CompiledRule, Pattern, bool]] = []
        self._bits: dict[CompiledRule, int] = {}
        for each in compiled:
            first = len(self._slots)
            self._slots += [(each, pattern, False) for pattern in each.match]
            self._slots += [(each, pattern, True) for pattern in each.silencers]
            self._bits[each] = (1 << len(self._slots)) - (1 << first)
        self._prefilter = Prefilter([pattern for _, pattern, _ in self._slots])

    @property
    def fingerprint(self) -> str:
        """Changes when any rule does, or any phrase that a rule uses."""
        patterns = [p for each in self._compiled for p in each.match + each.unless + each.silencers]
        parts = [rule.model_dump_json() for rule in self.rules]
        parts += [phrase.source for each in patterns for phrase in each.wanted + each.unwanted]
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()

    def scan(self, text: str, *, side: str | None = None) -> Scan:
        """Review ``text`` for one side, or with no side for what would trouble either."""
        sentences = passages(text)
        metadata = read_metadata(text, sentences)
        sides = read_sides(text, metadata, side)
        side = sides.role
        whole = len(text) >= MIN_WHOLE_CONTRACT and not metadata.amendment
        active = [each for each in self._compiled if _applies(each.rule, metadata, side, whole)]
        names = names_by_side(metadata.parties, metadata.contract_type)
        findings = self._run(active, _Contract(text, sentences, side, names, sides))
        risk = overall_risk(findings)
        return Scan(tuple(findings), metadata, len(active), risk, len(sentences), sides)

    def try_rule(self, rule_id: str, text: str) -> list[RuleFinding]:
        """Run one rule as if ``text`` were a whole contract of a type that it applies to."""
        [compiled] = [each for each in self._compiled if each.rule.id == rule_id]
        names = names_by_side((), compiled.rule.types[0])
        return self._run([compiled], _Contract(text, passages(text), None, names, Sides()))

    def _run(self, active: Sequence[CompiledRule], contract: _Contract) -> list[RuleFinding]:
        hits, silenced = self._match(active, contract.sentences)
        findings = [
            finding
            for each in active
            if each not in silenced
            for finding in _findings(each.rule, hits[each], contract)
        ]
        findings.sort(key=lambda finding: (finding.start, finding.rule_id))
        return without_clashes(findings)

    def _match(
        self, active: Sequence[CompiledRule], sentences: Sequence[FoldedSentence]
    ) -> tuple[dict[CompiledRule, list[_Hit]], set[CompiledRule]]:
        hits: dict[CompiledRule, list[_Hit]] = defaultdict(list)
        silenced: set[CompiledRule] = set()
        live = sum(self._bits[each] for each in active)
        for sentence in sentences if live else ():
            settled = None
            for index in self._prefilter.candidates(sentence.words, live):
                each, pattern, silences = self._slots[index]
                if each is settled and not silences:
                    continue
                if not (found := pattern.search(sentence.words, affirmed=not silences)):
                    continue
                settled = each
                if silences:
                    silenced.add(each)
                    live &= ~self._bits[each]
                elif not any(exception.holds(sentence.words) for exception in each.unless):
                    hits[each].append((sentence, found))
        return hits, silenced


def _applies(rule: PackRule, metadata: Metadata, side: str | None, whole: bool) -> bool:
    types = [name for group in rule.types for name in TYPE_GROUPS.get(group, (group,))]
    if rule.missing and (not whole or metadata.contract_type == "other"):
        return False
    if "any" not in types and metadata.contract_type not in types:
        return False
    return side is None or any(role in rule.sides for role in ("any", *roles_of(side)))


def _findings(rule: PackRule, hits: Sequence[_Hit], contract: _Contract) -> Iterator[RuleFinding]:
    if rule.missing:
        anchors = [sentence for sentence, _ in hits] if rule.match else contract.sentences
        yield from (_finding(rule, contract.text, sentence) for sentence in anchors[:1])
        return
    if rule.unless_repeated and len(hits) > 1:
        return
    for sentence, found in hits:
        if not _favours_our_side(rule, sentence, found, contract):
            finding = _judge(rule, sentence, found, contract)
            if finding:
                yield finding


def _favours_our_side(
    rule: PackRule, sentence: FoldedSentence, found: re.Match[str], contract: _Contract
) -> bool:
    if contract.side is None or rule.harms is None:
        return False
    harmless_subject = OPPOSITE[contract.side] if rule.harms == "subject" else contract.side
    return subject_is(sentence.words, found.start(), harmless_subject, contract.names)


def _judge(
    rule: PackRule, sentence: FoldedSentence, found: re.Match[str], contract: _Contract
) -> RuleFinding | None:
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
    redline = fit(rule.redline, text, (start, end), target) if rule.redline else None
    return replace(_finding(rule, text, sentence), reason=reason, redline=redline, value=value)


def _finding(rule: PackRule, text: str, sentence: FoldedSentence) -> RuleFinding:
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
        proposal=rule.proposal,
    )


def _plain(value: str) -> str:
    return "no fixed figure" if value == "none" else value.replace("_", " ")
