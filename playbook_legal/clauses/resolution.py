"""From the findings of each statement to the net effect of the whole text."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial

from playbook_legal.clauses.grammar import Hit, Passage, Statement
from playbook_legal.clauses.grammar.disclaimers import is_alternative
from playbook_legal.clauses.grammar.lexicon import LITTLE_WORDS
from playbook_legal.clauses.grammar.sequels import completed
from playbook_legal.clauses.guards import doubt_open_points, drop_miscast, drop_opinions
from playbook_legal.clauses.model import Finding, Topic
from playbook_legal.clauses.polarity import drop_unasserted
from playbook_legal.clauses.provisos import read_proviso
from playbook_legal.clauses.relevance import Relevance, is_plain
from playbook_legal.clauses.takebacks import (
    FORGIVES,
    SYMBOLS,
    UNSETTLES,
    doubts,
    is_opened_up,
    rival_figures,
)
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import same_value, size_of, spell

_SPECIAL_CASE = (
    "(if|where|when|for|in (case|event|respect) of|with respect to|as to|during"
    "|solely)(?! (all|every|each|any|everything|DURATION|purposes?|period|PARTY(?! 's| data)))"
)
_SAME_FIGURE = "instead|references? to|(every|all|each) (case|cases|instance)|always"
_ADJUSTS = (
    "(only|first|further|additional|extra|another) ..2 (DURATION|MONEY|PERCENT)"
    "|(on|for|to) (every|all)"
)
_FACTORS = {
    "doubled": Decimal(2),
    "tripled": Decimal(3),
    "trebled": Decimal(3),
    "halved": Decimal("0.5"),
}
_SCALED = (
    "(is|are|be) (\\w+ )?(doubled|tripled|trebled|halved|extended|shortened|reduced"
    "|increased)(?! (for|if|where|to extent|day for day|by (any|time|period|length)))"
)
_ADDS = "by( atmost)?|(further|additional|extra)( period of)?"
_MORE_IN_ONE_CASE = (
    "(if|where|subject to|claim) ..24 ((further|additional|delayed)( period of)?|extended by ..12)"
    " DURATION"
)
_CHANGES = (
    "enlarg*|lengthen*|abridg*|chang*|extend*|shorten*|reduc*|increas*|rais*|lower*|cut|instead"
    "|means?|deemed|read as|replaced|lapses?|expires?|ends?|ceases?|defer*|delay*|postpon*|take"
    "|all but|becomes?|enough|suffic*|(is|be) \\w+"
)
_UNDERMINES = (
    "requires?|conditional|conditioned|contingent|subject to|discretion|only (if|with|when|where)"
    "|optional|suspended|voluntary|lapses|counts? only|only counts?"
)
_LEAVES_STANDING = (
    "breach|reliev*|affect*|prejudic*|releas*|unreasonabl*|admission|constitut*|carried|cumulat*"
    "|transfer*|assign*|personal|entitle*|refund*|excuse|preclude|prevent|prohibit|restrict"
    "|limit(?<!this limit)(?<!that limit)|writing|written notice"
    "|(apply|applies|extend|extends) (to|if|where|in|for|unless|during|when)|if|to extent|for"
    "|in (case|respect) of|to (cure|remedy)|without ..2 (offset|set ?off|deduction)"
)
_ALTERS = (
    "(be|to|not) (tolled|extended|enlarged?|shorten(ed)?|lengthen(ed)?|reduced?|increased?)"
    "|(notice|silence) (alone )?..2 (suffice|enough)"
)
_FIGURE_OR_START = "DURATION|MONEY|PERCENT|start|begin|commence|run"
_THAT_ONE = (
    "(those|these) DURATION"
    "|((that|this|such|said|foregoing) )?(DURATION |MONEY |PERCENT )?(period|deadline|limit|cap"
    "|figure|right|commitment|obligation|restriction|covenant|promise|guarantee|indemnity"
    "|threshold|requirement|prohibition|percentage|ceiling)"
)
_THAT_TERM = f"(?=that |this |such |said |foregoing |those |these )({_THAT_ONE})"
_THAT_FIGURE = "that|this(?! agreement)|such|those|these|it|instead"
_SHARED_WORDS, _SHARED_SHARE = 2, 0.75  # what makes one statement a restatement of another
_CHANGED_TO = (
    "(is|are|be) (\\w+ )?(increased|extended|lengthened|raised|reduced|shortened|lowered|cut) to"
)
_NOT_OUTRIGHT = (
    "deleted|struck|replaced|superseded|(once|after|when|beyond) ..4 (DURATION|MONEY)"
    "|DURATION (after|from|following)"
)
_YIELDS = "(subject to|except as ..3 in) (clause|section|paragraph)"
_SHORT = 7  # tokens: a statement this short can only answer the one before it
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
        if (
            earlier
            and not stated
            and not (statement.overrides and _new_figures(statement, earlier))
        ):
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
        if found := [
            f for f in _guarded_findings(topic, note, statement, whole) if size_of(f.value)
        ]:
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
        for guard in (*_GUARDS, *(() if denies else [drop_unasserted])) if found else ():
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
        note(statement, _unexplained, [], more := _unexplained(topic, statement, findings, recent))
    elif not findings and not statement.interprets:
        note(statement, _second_thoughts, [], more := _second_thoughts(topic, statement, recent))
    if statement.has(UNSETTLES):
        note(statement, doubts, [], doubted := doubts(statement, findings + more, recent))
        more = more + doubted
    return more


def _follow_changes(topic: Topic, found: list[Finding]) -> list[Finding]:
    """The rest of its own statement changes the figure, or opens it up."""
    return [_qualified(finding) for finding in found]


_GUARDS = (drop_opinions, drop_miscast, doubt_open_points, _follow_changes)


def _qualified(finding: Finding) -> Finding:
    figure = finding.hit.figure
    if figure is None or figure.value != finding.value or finding.value == UNCLEAR:
        return finding
    change = figure.followed_by(f"..10 (that|which) ..2 {_CHANGED_TO} {figure.text}")
    if change and not change.has("not|never"):
        new = Hit(figure.statement, change.end - 1, change.end)
        return replace(finding, value=new.value, hit=new)
    return replace(finding, value=UNCLEAR) if is_opened_up(figure) else finding


def _under_rider(topic: Topic, finding: Finding) -> str:
    """A limit that its own subject may set aside is no limit; any other rider leaves doubt."""
    chooser = finding.hit.statement.find("(unless|except \\w+) PARTY")
    left = topic.at_will.get(finding.term, UNCLEAR)
    return (
        left if chooser and topic.roles[-1] in chooser.roles and left != finding.value else UNCLEAR
    )


def _weigh(new: Finding, held: _Held, disputed: set[str], note: Note) -> None:
    """Of two findings for one term, the higher rank stands, and then the one that overrides."""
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
        note(
            new.hit.statement, _weigh, [old, new], [] if new.term in disputed else [held[new.term]]
        )


def _winner(old: Finding, new: Finding) -> Finding | None:
    """Which of two findings of one rank stands; None where they contradict each other."""
    earlier, later = old.hit.statement, new.hit.statement
    if old.value == UNCLEAR and earlier is not later and later.overrides:
        return new
    conceded = earlier is later and earlier.opens_with("although") and old.hit.part == "aside"
    if conceded and new.hit.in_main:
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


def _unexplained(
    topic: Topic, statement: Statement, findings: list[Finding], recent: list[Finding]
) -> list[Finding]:
    """What a proviso does to the findings before it, where no rule of the topic accounts for it."""
    if any(size_of(finding.value) or finding.hit.figure for finding in findings):
        return []
    aside = statement.has("to (cure|remedy)") or (
        bool(topic.asides) and statement.has(topic.asides) and not statement.has(_THAT_FIGURE)
    )
    if topic.asides and statement.has(topic.asides) and statement.has(_MORE_IN_ONE_CASE):
        return []
    figures = _new_figures(statement, recent)
    if figures and not (aside and all(figure.value == UNCLEAR for figure in figures)):
        return figures
    earlier = statement.previous
    same_proviso = earlier and earlier.overrides and earlier.sentence == statement.sentence
    if findings or same_proviso or _leaves_standing(statement):
        return []
    undermines = statement.refers_back and (statement.negated or statement.has(_UNDERMINES))
    linked = (
        statement.refers_back
        or (earlier and earlier.sentence == statement.sentence)
        or any(f" {cue}" in statement.text for cue in topic.cues)
        or (len(statement.words) < _SHORT and not statement.has("<waive> (?!it|that|this)\\w+"))
    )
    if not is_plain(statement.passage) and not statement.has(_THAT_TERM):
        linked = False  # a mere condition: "provided that such use follows the license"
    if not (undermines or (linked and not (topic.asides and statement.has(topic.asides)))):
        return []
    answered = [finding for finding in recent if finding.hit.statement is statement.previous]
    return [Finding(finding.term, UNCLEAR, statement.whole, finding.rank) for finding in answered]


def _leaves_standing(statement: Statement) -> bool:
    """Whether a statement is on a side matter, or only insists on the term before it."""
    if statement.has(_LEAVES_STANDING):
        return True
    if not statement.negated or statement.has(_FIGURE_OR_START):
        return False
    if wait := statement.find("(before|until|prior to) ..4 period"):
        name, earlier = statement.words[wait.end - 2], statement.previous
        defined = earlier is not None and f" {name} period " in earlier.text
        return defined or name in ("that", "such", "notice", "cure")
    return statement.has(_ALTERS)


def _second_thoughts(topic: Topic, statement: Statement, recent: list[Finding]) -> list[Finding]:
    """Doubt from a later statement with no "however": it restates one, or refers back to it."""
    if _leaves_standing(statement) or (
        topic.asides and statement.has(topic.asides) and statement.refers_back
    ):
        return []
    said = set(statement.words) - LITTLE_WORDS
    doubted = []
    for finding in recent:
        earlier = finding.hit.statement
        shared = len(said.intersection(earlier.words))
        restates = (
            shared >= _SHARED_WORDS
            and shared >= _SHARED_SHARE * len(said)
            and statement.actor == earlier.actor
            and earlier.sentence != statement.sentence
        )
        opposes = restates and statement.negated != earlier.negated
        undermines = (
            earlier is statement.previous
            and statement.opens_with(_THAT_ONE)
            and (
                statement.negated
                or statement.has(_UNDERMINES)
                or _new_figures(statement, [finding])
            )
        )
        if opposes or undermines:
            doubted.append(Finding(finding.term, UNCLEAR, statement.whole, finding.rank))
    return doubted


def _new_figures(statement: Statement, recent: list[Finding]) -> list[Finding]:
    """Read "that period is shortened to 10 days" as a new value for the figure before it."""
    refers = statement.refers_back or statement.has(_SAME_FIGURE)
    previous = statement.previous
    same_sentence = previous is not None and previous.sentence == statement.sentence
    if not (refers or (same_sentence and statement.has(_ADJUSTS))):
        return []
    sized = [(finding, size.kind) for finding in recent if (size := size_of(finding.value))]
    found = []
    for finding, kind in sized:
        others = [
            hit
            for hit in statement.find_all(SYMBOLS[kind])
            if (hit.value != finding.value or hit.preceded_by(_ADDS))
            and not (hit.preceded_by(_ADDS) and hit.followed_by("in respect of|with respect to"))
        ]
        if (
            not statement.has(SYMBOLS[kind])
            and (factor := statement.find(_SCALED))
            and not factor.negated
            and len(sized) == 1
        ):
            found.append(
                Finding(finding.term, _scaled(finding.value, factor), factor, finding.rank)
            )
        if not others or statement.opens_with(
            "(for|in case of|with respect to) (?!all|any|every)\\w+"
        ):
            continue
        alone = len(others) == 1 and [other for _, other in sized].count(kind) == 1
        value = _changed(finding, others[0]) if alone else UNCLEAR
        found.append(Finding(finding.term, value, others[0], finding.rank))
    return found


def _scaled(value: str, change: Hit) -> str:
    """A figure that "is doubled"; one that is changed by no stated amount is left unclear."""
    factor = _FACTORS.get(change.text.rpartition(" ")[2])
    first, _, last = value.partition(" ")
    if factor is None or not last:
        return UNCLEAR
    number, unit = (last, first) if first.isupper() else (first, last)
    return spell(Decimal(number) * factor, unit)


def _changed(old: Finding, figure: Hit) -> str:
    statement = figure.statement
    if statement.negated:
        return (
            figure.value
            if figure.preceded_by("(until|beyond|exceed|(longer|more) than|past) ..1")
            else UNCLEAR
        )
    if not figure.preceded_by(_ADDS):
        return figure.value if statement.has(f"{_CHANGES}|only") else UNCLEAR
    unit = old.value.partition(" ")[2]
    grows = statement.has(
        "extend*|lengthen*|increas*|further|additional|extra"
    ) and not statement.has("may|can|if|atmost")
    if grows and unit and figure.value.endswith(f" {unit}") and old.value == old.hit.value:
        return spell(old.hit.number + figure.number, unit)
    return UNCLEAR
