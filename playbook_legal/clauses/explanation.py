"""Why a text is read as it is: its statements, and each rule and guard that bore on them."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from playbook_legal.clauses.figure_terms import FigureTerm
from playbook_legal.clauses.grammar import Parties, Passage, Statement, parse
from playbook_legal.clauses.model import Declared, Finding, Topic
from playbook_legal.clauses.reader import cued, read_passage
from playbook_legal.clauses.registry import find_topic, topics
from playbook_legal.clauses.relevance import names, on_topic
from playbook_legal.text.quantities import UNCLEAR

_PACKAGE = Path(__file__).parents[1]
_MARKS = ("negated", "overrides", "refers_back", "hedged", "interprets", "withdraws")


def explain(text: str, topic: str | None = None, parties: Parties | None = None) -> str:
    """An account of the reading of one topic or, with none, of each in which a rule fired."""
    passage = parse(text, parties)
    lines = ["statements:" if passage.statements else "no statement stands"]
    for number, statement in enumerate(passage.statements, 1):
        marks = [f"by {role}" for role in sorted(statement.actor)]
        marks += [mark for mark in _MARKS if getattr(statement, mark)]
        lines.append(f"  {number}.{statement.text}" + (f"[{', '.join(marks)}]" if marks else ""))
    lines += [f"  struck out:{statement.text}" for statement in passage.struck]
    heading = len(lines)
    for each in [find_topic(topic)] if topic else topics().values():
        fired, steps = _account(each, passage)
        if topic or fired:
            lines += [f"{each.name}:", *(f"  {step}" for step in steps)]
    if passage.statements and len(lines) == heading:
        lines.append("no rule of any topic fired; name one with --topic to see why")
    return "\n".join(line.rstrip() for line in lines)


def _account(topic: Topic, passage: Passage) -> tuple[bool, list[str]]:
    """Whether any rule found anything, and the steps to the topic's terms."""
    if topic.name not in cued(passage):
        return False, ["not read: no word starts with one of the topic's `cues`"]
    if topic.needs and not names(passage, topic.needs):
        return False, ["not read: the topic's `needs` matches nowhere"]
    steps: dict[Statement | None, list[str]] = defaultdict(list)

    def note(
        at: Statement | None, by: Callable[..., object], old: list[Finding], new: list[Finding]
    ) -> None:
        steps[at] += _step(by, old, new)

    terms, relevant = read_passage(topic, passage, note), on_topic(topic, passage)
    fired, lines = any(steps.values()), []
    for number, statement in enumerate(passage.statements, 1):
        told = [*steps[statement], *_passed_over(topic, statement)]
        if statement not in relevant:
            told = ["not read: it is far from the topic's `core`, in its `strays`, or a recital"]
        lines += [f"{number}. {step}" for step in told or ["no rule fired"]]
    read = [
        f"{name} = {t.value}{'' if t.certain else ' (not certain)'}" for name, t in terms.items()
    ]
    return fired, [*lines, *steps[None], f"terms: {', '.join(read)}" if read else "no terms"]


def _step(by: Callable[..., object], old: list[Finding], new: list[Finding]) -> list[str]:
    changes = [f"dropped {_shown(finding)}" for finding in old if finding not in new]
    changes += [f"found {_shown(finding)}" for finding in new if finding not in old]
    if not changes:
        return []
    why = (
        ""
        if isinstance(by, Declared)
        else (getattr(by, "func", by).__doc__ or "").partition("\n")[0]
    )
    return ["\n       ".join([f"{_name(by)}{why and ': '}{why}", *changes])]


def _passed_over(topic: Topic, statement: Statement) -> Iterator[str]:
    for rule in topic.rules:
        for hit, reason in rule.passed_over(statement) if isinstance(rule, FigureTerm) else ():
            yield f"{_name(rule)}\n       passed over {hit.value or hit.text}: {reason}"


def _shown(finding: Finding) -> str:
    value = "unclear" if finding.value == UNCLEAR else finding.value
    rank = f", rank {finding.rank:d}" if finding.rank else ""
    return f'{finding.term} = {value} (at "{finding.hit.text}"{rank})'


def _name(rule: Callable[..., object]) -> str:
    """A rule's name, with the file and line at which it is written."""
    if isinstance(rule, Declared):
        file, line = rule.place
    else:
        rule = inspect.unwrap(getattr(rule, "func", rule))
        code = getattr(rule, "__code__", None)
        file, line = (code.co_filename, code.co_firstlineno) if code else ("?", 0)
    path = Path(file)
    shown = path.relative_to(_PACKAGE) if path.is_relative_to(_PACKAGE) else path
    return f"{getattr(rule, '__name__', type(rule).__name__)} ({shown.as_posix()}:{line})"
