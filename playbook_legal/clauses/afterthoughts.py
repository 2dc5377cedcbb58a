"""What a later statement that no rule reads does to the findings before it."""

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.grammar.lexicon import LITTLE_WORDS
from playbook_legal.clauses.model import Finding, Topic
from playbook_legal.clauses.provisos import scaled
from playbook_legal.clauses.relevance import is_plain, is_short
from playbook_legal.clauses.takebacks import SYMBOLS
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import size_of, spell

_SAME_FIGURE = "instead|references? to|(every|all|each) (case|cases|instance)|always"
_ADJUSTS = (
    "(only|first|further|additional|extra|another) ..2 (DURATION|MONEY|PERCENT)"
    "|(on|for|to) (every|all)"
)
_SCALED = (
    "(is|are|be) (\\w+ )?(doubled|tripled|trebled|halved|extended|shortened|reduced"
    "|increased)(?! (for|if|where|to extent|day for day|by (any|time|period|length)))"
)
_ADDS = "by( atmost)?|(further|additional|extra)( period of)?"
_MORE_IN_ONE_CASE = (
    "(if|where|subject to|claim) ..24 ((further|additional|delayed)( period of)?|extended by ..12)"
    " DURATION"
)
_FOR_ONE_CASE = "(for|in case of|with respect to) (?!all|any|every)\\w+"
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
    "|not cover(?! any)|in (case|respect) of|to (cure|remedy)"
    "|without ..2 (offset|set ?off|deduction)"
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
_SHORT = 7  # tokens: a statement this short can only answer the one before it


def unexplained_proviso(
    topic: Topic, statement: Statement, findings: list[Finding], recent: list[Finding]
) -> list[Finding]:
    """What a proviso does to the findings before it, where no rule of the topic accounts for it."""
    if any(size_of(finding.value) or finding.hit.figure for finding in findings):
        return []
    aside = bool(topic.asides) and statement.has(topic.asides)
    if aside and statement.has(_MORE_IN_ONE_CASE):
        return []
    apart = statement.has("to (cure|remedy)") or (aside and not statement.has(_THAT_FIGURE))
    figures = new_figures(statement, recent)
    if figures and not (apart and all(figure.value == UNCLEAR for figure in figures)):
        return figures
    earlier = statement.previous
    same_proviso = earlier and earlier.overrides and statement.shares_sentence
    if findings or same_proviso or _leaves_standing(statement):
        return []
    undermines = statement.refers_back and (statement.negated or statement.has(_UNDERMINES))
    linked = (
        statement.refers_back
        or statement.shares_sentence
        or any(f" {cue}" in statement.text for cue in topic.cues)
        or (len(statement.words) < _SHORT and not statement.has("<waive> (?!it|that|this)\\w+"))
    )
    if not is_plain(statement.passage) and not statement.has(_THAT_TERM):
        linked = False  # a mere condition: "provided that such use follows the license"
    if not (undermines or (linked and not aside)):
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


def second_thoughts(topic: Topic, statement: Statement, recent: list[Finding]) -> list[Finding]:
    """Doubt from a later statement with no "however": it restates one, or refers back to it."""
    aside = topic.asides and statement.has(topic.asides) and statement.refers_back
    if not recent or aside or _leaves_standing(statement):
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
        answers = earlier is statement.previous and statement.opens_with(_THAT_ONE)
        against = (statement.negated and finding.value != "none") or statement.has(_UNDERMINES)
        if opposes or (answers and (against or new_figures(statement, [finding]))):
            doubted.append(Finding(finding.term, UNCLEAR, statement.whole, finding.rank))
    return doubted


def new_figures(statement: Statement, recent: list[Finding]) -> list[Finding]:
    """Read "that period is shortened to 10 days" as a new value for the figure before it."""
    refers = statement.refers_back or statement.has(_SAME_FIGURE)
    if not (refers or (statement.shares_sentence and statement.has(_ADJUSTS))):
        return []
    if not (is_short(statement) or statement.has(_THAT_TERM)):
        return []  # in a long statement, "such termination" and a figure meet by chance
    sized = [(finding, size.kind) for finding in recent if (size := size_of(finding.value))]
    found = []
    for finding, kind in sized:
        others = [
            hit
            for hit in statement.find_all(SYMBOLS[kind])
            if (hit.value != finding.value or hit.preceded_by(_ADDS))
            and not (hit.preceded_by(_ADDS) and hit.followed_by("in respect of|with respect to"))
        ]
        factor = None if statement.has(SYMBOLS[kind]) else statement.find(_SCALED)
        if factor and not factor.negated and len(sized) == 1:
            found.append(Finding(finding.term, scaled(finding.value, factor), factor, finding.rank))
        if not others or statement.opens_with(_FOR_ONE_CASE):
            continue
        alone = len(others) == 1 and [other for _, other in sized].count(kind) == 1
        value = _changed(finding, others[0]) if alone else UNCLEAR
        found.append(Finding(finding.term, value, others[0], finding.rank))
    return found


def _changed(old: Finding, figure: Hit) -> str:
    statement = figure.statement
    if statement.negated:
        bound = figure.preceded_by("(until|beyond|exceed|(longer|more) than|past) ..1")
        return figure.value if bound else UNCLEAR
    if not figure.preceded_by(_ADDS):
        return figure.value if statement.has(f"{_CHANGES}|only") else UNCLEAR
    unit = old.value.partition(" ")[2]
    grows = statement.has(
        "extend*|lengthen*|increas*|further|additional|extra"
    ) and not statement.has("may|can|if|atmost")
    if grows and unit and figure.value.endswith(f" {unit}") and old.value == old.hit.value:
        return spell(old.hit.number + figure.number, unit)
    return UNCLEAR
