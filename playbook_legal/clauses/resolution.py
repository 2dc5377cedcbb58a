"""From the findings of each statement to the net effect of the whole text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playbook_legal.clauses.afterthoughts import new_figures, second_thoughts, unexplained_proviso
from playbook_legal.clauses.grammar import Passage, Statement
from playbook_legal.clauses.grammar.disclaimers import is_alternative
from playbook_legal.clauses.grammar.sequels import completed
from playbook_legal.clauses.guards import GUARDS
from playbook_legal.clauses.model import Finding, Topic
from playbook_legal.clauses.polarity import drop_unasserted
from playbook_legal.clauses.provisos import read_proviso
from playbook_legal.clauses.relevance import Relevance
from playbook_legal.clauses.takebacks import FORGIVES, UNSETTLES, doubts, rival_figures
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import same_value, size_of

_SPECIAL_CASE = (
    "(if|where|when|for|in (case|event|respect) of|with respect to|as to|during"
    "|solely)(?! (all|every|each|any|everything|DURATION|purposes?|period|PARTY(?! 's| data)))"
)
_NOT_OUTRIGHT = (
    "deleted|struck|replaced|superseded|(once|after|when|beyond) ..4 (DURATION|MONEY)"
    "|DURATION (after|from|following)"
)
_YIELDS = "(subject to|except as ..3 in) (clause|section|paragraph)"
_INTERPRETING = 3  # ranks lost by "Nothing here is to be read as…"

_Held = dict[str, Finding]


Note = Callable[[Statement | None, Callable[..., object], list[Finding], list[Finding]], None]
"""Is told of each step: the statement, the rule or guard, and the findings before and after."""


def unheard(*step: object) -> None:
    """The note of a reading that nobody follows."""


def resolve(topic: Topic, passage: Passage, note: Note = unheard) -> tuple[_Held, list[Finding]]:
    """The finding that stands for each name, and all that were weighed.

    None stands where the text contradicts itself.
    """
    evidence: list[Finding] = []
    held: _Held = {}
    disputed: set[str] = set()
    relevance = Relevance(topic, passage)
    stated: list[Finding] = []
    for statement in passage.statements:
        earlier, stated = stated, relevance.admitted(statement, partial(_findings, topic, note))
        findings = list(stated)
        restates = earlier and statement.overrides and new_figures(statement, earlier)
        if earlier and not stated and not restates:
            findings += read_proviso(statement, earlier, topic.asides, _given_up(topic))
            note(statement, read_proviso, [], findings)
        if held:
            findings += _afterthoughts(topic, statement, findings, held, note)
        evidence += findings
        for finding in findings:
            if statement.hedged:
                ridden = replace(finding, value=_under_rider(topic, finding))
                note(statement, _under_rider, [finding], [ridden])
                _weigh(ridden, held, disputed, note)
            elif not statement.interprets or statement.has(FORGIVES):
                _weigh(finding, held, disputed, note)
            elif not size_of(finding.value):
                _weigh(replace(finding, rank=finding.rank - _INTERPRETING), held, disputed, note)
    return {} if disputed else held, evidence


def _findings(topic: Topic, note: Note, statement: Statement) -> list[Finding]:
    found = _guarded_findings(topic, note, statement, statement)
    for whole in () if found else completed(statement):
        joined = _guarded_findings(topic, note, statement, whole)
        if found := [finding for finding in joined if size_of(finding.value)]:
            break
    return found


def _guarded_findings(
    topic: Topic, note: Note, statement: Statement, words: Statement
) -> list[Finding]:
    kept = []
    for rule in topic.rules:
        found = list(rule(words))
        note(statement, rule, [], found)
        # A rule that asks for a denial has weighed the polarity itself.
        denies = found and getattr(rule, "negated", False) is not False
        for guard in (*GUARDS, *(() if denies else [drop_unasserted])) if found else ():
            before, found = found, guard(topic, found)
            note(statement, guard, before, found)
        kept += found
    return kept


def _given_up(topic: Topic) -> str:
    """The value that a waiver leaves, where the topic has one term."""
    return next(iter(topic.withdrawn.values()), UNCLEAR) if len(topic.terms) == 1 else UNCLEAR


def _afterthoughts(
    topic: Topic, statement: Statement, findings: list[Finding], held: _Held, note: Note
) -> list[Finding]:
    """What a statement does to the findings before it, beyond what the rules read in it."""
    recent, more = _recent(statement, held), []
    if is_alternative(statement):
        note(statement, rival_figures, [], more := rival_figures(statement, recent))
    elif statement.withdraws and not findings:
        _withdraw(topic, statement, held)
        note(statement, _withdraw, recent, recent := _recent(statement, held))
    elif statement.overrides:
        note(
            statement,
            unexplained_proviso,
            [],
            more := unexplained_proviso(topic, statement, findings, recent),
        )
    elif not findings and not statement.interprets:
        note(statement, second_thoughts, [], more := second_thoughts(topic, statement, recent))
    if statement.has(UNSETTLES):
        note(statement, doubts, [], doubted := doubts(statement, findings + more, recent))
        more = more + doubted
    return more


def _under_rider(topic: Topic, finding: Finding) -> str:
    """A limit that its own subject may set aside is no limit; any other rider leaves doubt."""
    chooser = finding.hit.statement.find("(unless|except \\w+) PARTY")
    left = topic.at_will.get(finding.term, UNCLEAR)
    return (
        left if chooser and topic.roles[-1] in chooser.roles and left != finding.value else UNCLEAR
    )


def _weigh(new: Finding, held: _Held, disputed: set[str], note: Note) -> None:
    """Of two values, that of higher rank or that overrides stands; else neither."""
    old = held.get(new.term)
    if old is None or new.rank > old.rank:
        held[new.term] = new
        disputed.discard(new.term)
    elif new.rank == old.rank and not same_value(new.value, old.value):
        if winner := _winner(old, new):
            held[new.term] = winner
            if winner is new:
                disputed.discard(new.term)
        else:
            disputed.add(new.term)
    if old and old.value != new.value:
        stands = [] if new.term in disputed else [held[new.term]]
        note(new.hit.statement, _weigh, [old, new], stands)


def _winner(old: Finding, new: Finding) -> Finding | None:
    """Which of two findings of one rank stands; None where they contradict each other."""
    earlier, later = old.hit.statement, new.hit.statement
    if old.value == UNCLEAR and earlier is not later and later.overrides:
        return new
    if UNCLEAR in (old.value, new.value) or earlier is later:
        return replace(old, value=UNCLEAR)
    special = later.opens_with(_SPECIAL_CASE)
    if later.overrides and size_of(new.value) and later.has("if PARTY so \\w+"):
        return replace(new, value=UNCLEAR)
    if later.overrides and not (
        earlier.overrides and earlier.sentence == later.sentence and special
    ):
        two_figures = size_of(new.value) and size_of(old.value)
        return replace(new, value=UNCLEAR) if special and two_figures else new
    if earlier.has("notwithstanding"):
        return old
    if earlier.opens_with(_YIELDS) and later.negated != earlier.negated and not size_of(new.value):
        return new
    if special != earlier.opens_with(_SPECIAL_CASE):
        return old if special else new
    return None


def _recent(statement: Statement, held: _Held) -> list[Finding]:
    """The findings of this statement's sentence and of the one that it answers."""
    previous = statement.previous
    if previous is None:
        return []
    first = min(previous.sentence, statement.sentence - 1)
    return [finding for finding in held.values() if finding.hit.statement.sentence >= first]


def _withdraw(topic: Topic, statement: Statement, held: _Held) -> None:
    """The statement takes back what was just said."""
    recent = _recent(statement, held)
    for finding in recent:
        del held[finding.term]
    if recent and not statement.hedged and not statement.has(_NOT_OUTRIGHT):
        for term, value in topic.withdrawn.items():
            held[term] = Finding(term, value, statement.whole, -1)
