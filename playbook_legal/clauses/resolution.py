"""From the findings of each statement to the net effect of the whole text."""

from dataclasses import replace

from playbook_legal.clauses.grammar import Passage, Statement
from playbook_legal.clauses.model import Finding, Topic
from playbook_legal.clauses.quantities import UNCLEAR
from playbook_legal.clauses.values import same_value, size_of

_SYMBOLS = {"duration": "DURATION", "money": "MONEY", "percent": "PERCENT"}
_SPECIAL_CASE = (
    "(if|where|when|for|in (case|event|respect) of|with respect to|as to|during|solely)"
    "(?! (all|every|each|any|everything|DURATION|purposes?|period))"
)
_CHANGES = (
    "enlarg\\w*|lengthen\\w*|abridg\\w*|chang\\w*|extend\\w*|shorten\\w*|reduc\\w*|increas\\w*|rais\\w*|lower\\w*|cut|instead|means?|deemed|read as"
    "|replaced|lapses?|expires?|ends?|ceases?|defer\\w*|delay\\w*|postpon\\w*|take|all but|becomes?|enough|suffic\\w*|(is|be) \\w+"
)
_INTERPRETING = 3  # ranks lost by "Nothing here is to be read as…"


def resolve(topic: Topic, passage: Passage) -> dict[str, Finding]:
    """The finding that stands for each name; none at all where the text contradicts itself."""
    held: dict[str, Finding] = {}
    disputed: dict[str, int] = {}  # the rank at which a name has two values
    for statement in passage.statements:
        findings = [finding for rule in topic.rules for finding in rule(statement)]
        if statement.withdraws and not findings:
            _withdraw(topic, statement, held)
        elif statement.overrides and not any(size_of(f.value) or f.hit.figure for f in findings):
            findings += _new_figures(statement, held)
        for finding in findings:
            if statement.hedged:
                finding = replace(finding, value=UNCLEAR)
            elif statement.interprets:
                if size_of(finding.value):
                    continue
                finding = replace(finding, rank=finding.rank - _INTERPRETING)
            _weigh(finding, held, disputed)
    return {} if disputed else held


def _weigh(new: Finding, held: dict[str, Finding], disputed: dict[str, int]) -> None:
    old = held.get(new.term)
    if old is None or new.rank > old.rank:
        held[new.term] = new
        disputed.pop(new.term, None)
        return
    if new.rank < old.rank or same_value(new.value, old.value):
        return
    earlier, later = old.hit.statement, new.hit.statement
    if UNCLEAR in (old.value, new.value) or earlier is later:
        held[new.term] = replace(old, value=UNCLEAR)
    elif later.overrides and not (earlier.overrides and earlier.sentence == later.sentence):
        doubtful = later.opens_with(_SPECIAL_CASE) and size_of(new.value) and size_of(old.value)
        held[new.term] = replace(new, value=UNCLEAR) if doubtful else new
        disputed.pop(new.term, None)
    elif earlier.has("notwithstanding") and not later.overrides:
        return
    elif earlier.opens_with(_SPECIAL_CASE) != later.opens_with(_SPECIAL_CASE):
        held[new.term] = old if later.opens_with(_SPECIAL_CASE) else new
    else:
        disputed[new.term] = new.rank


def _recent(statement: Statement, held: dict[str, Finding]) -> list[Finding]:
    """The findings of the sentence that this statement answers."""
    previous = statement.previous
    if previous is None:
        return []
    first = min(previous.sentence, statement.sentence - 1)
    return [finding for finding in held.values() if finding.hit.statement.sentence >= first]


def _withdraw(topic: Topic, statement: Statement, held: dict[str, Finding]) -> None:
    recent = _recent(statement, held)
    for finding in recent:
        del held[finding.term]
    if recent and not statement.has("deleted|struck|replaced|superseded"):
        for term, value in topic.withdrawn.items():
            held[term] = Finding(term, value, statement.whole, -1)


def _new_figures(statement: Statement, held: dict[str, Finding]) -> list[Finding]:
    """Read "that period is shortened to 10 days" as a new value for the figure before it."""
    recent = [(f, size) for f in _recent(statement, held) if (size := size_of(f.value))]
    found = []
    for finding, size in recent:
        others = [h for h in statement.find_all(_SYMBOLS[size.kind]) if h.value != finding.value]
        refers = statement.refers_back or statement.has("instead|references? to|(every|all|each) (case|cases|instance)|always")
        if not others or not refers:
            continue
        alone = len(others) == 1 and sum(other.kind == size.kind for _, other in recent) == 1
        adds = others[0].preceded_by("by( atmost)?|further|additional")
        clear = alone and statement.has(_CHANGES) and not statement.negated and not adds
        found.append(Finding(finding.term, others[0].value if clear else UNCLEAR, others[0], finding.rank))
    return found
