"""Wording that unsettles a term in any topic, even where no rule can read what it puts instead."""

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import same_value, size_of

SYMBOLS = {"duration": "DURATION", "money": "MONEY", "percent": "PERCENT"}
FORGIVES = (
    "(no|not|never) ..6 (be|is|are|as|deemed|considered) (in (breach|default)|late|overdue)"
    "|(as|is|be|deemed) (timely|on time|sufficient|compliant)|suffices?"
    "|(in (breach|default)|late|overdue) only (if|when|after|once)"
    "|<not> (to )?(enforce|insist|demand|invoke|hold PARTY to)"
)
_OPENS_UP = (
    "..6 or (more|longer|later|higher) (if|where|when|as|at)|..8 (with|plus) ..1 grace period"
    "|..8 or ..5 if (higher|longer|later)"
    "|(after|following) ((end|expiry) of )?DURATION (review|approval|acceptance|grace) period"
    "|..6 or (within |at |by )?(any|whatever|such) (longer|later|higher|other|lower|shorter)"
    " ..3 PARTY (may )?(selects?|chooses?|sets?|decides?|prefers?|names?|wishes|determines?)"
    "|..6 , (\\w+ )?(that|which) PARTY may (\\w+ly )?(extend|shorten|lift|change|vary|raise|lower"
    "|reduce|increase|disregard|ignore|remove|withdraw)(?= (to|at|by|as|whenever|in|$))"
    "|..6 , of which ..4 (is|are) (waived|released|disregarded|forgiven)"
)
_THE_TERM = (
    "(covenant|restriction|cap|limit|period|deadline|permission|commitment|guarantee|obligation"
    "|right|step|requirement)"
)
_TAMPERS = (
    f"{_THE_TERM} (is|shall be) (halved|doubled|tripled)"
    f"|<not> (to )?enforce (that |this |such )?{_THE_TERM} (after|beyond|until|past)"
    f"|(gives? up|surrenders?|renounces?)( ,)? (that|this|such) {_THE_TERM}(?= $)"
    "|(binds|applies|lasts) ..2 only (while|if) PARTY (so )?(wishes|chooses|likes|pleases)"
    "|(rebate|refund|credit back|repay) ..3 of (every|each|any) (increase|rise)"
    "|(?<!business )(hour|day|month|DURATION) (means|(counts|shall count|is counted"
    "|is treated) as) ..1 DURATION"
    "|may (add|impose|make) (further|additional|other) (increases|rises)(?! (if|for|only))"
    "|PARTY (is|shall be) deemed to have (given|exercised) (that|such|this|its)"
    f"|{_THE_TERM} (does|shall|will) not apply to (any|every) (renewal|increase|invoice|incident"
    "|claim)s?( or ..5)?(?= $)"
    "|PARTY (allows|gives PARTY|gets) \\d+(?= $)"
    "|<not> (to )?(enforce|demand|seek|require) ..3 (until|before) \\d+"
    "|PARTY data (does not include|excludes) (anything|everything|whatever) ..2 PARTY"
)
UNSETTLES = f"{FORGIVES}|{_TAMPERS}"
_IN_SOME_CASES = "if|where|when|for (?!all|every|this)\\w+|in case"


def is_opened_up(figure: Hit) -> bool:
    """Whether the rest of its statement lets the figure grow, shrink or be set aside."""
    return figure.followed_by(_OPENS_UP) is not None


def rival_figures(statement: Statement, recent: list[Finding]) -> list[Finding]:
    """A second figure that is offered, or accepted, in its place leaves the first in doubt."""
    return [
        Finding(finding.term, UNCLEAR, other, finding.rank)
        for finding in recent
        if (size := size_of(finding.value))
        for other in statement.find_all(SYMBOLS[size.kind])
        if not same_value(other.value, finding.value)
    ]


def doubts(statement: Statement, found: list[Finding], recent: list[Finding]) -> list[Finding]:
    """What a statement does to those recent findings for which it gives no value of its own."""
    stated = {finding.term for finding in found}
    recent = [finding for finding in recent if finding.term not in stated]
    if not found and statement.has(FORGIVES) and (rivals := rival_figures(statement, recent)):
        return rivals
    tampering = statement.find_main(_TAMPERS)
    if tampering is None or statement.opens_with(_IN_SOME_CASES):
        return []
    if found and not tampering.has("deemed"):
        return []  # a rule has read what the statement does
    if tampering.negated and not tampering.has("not|never"):
        return []
    return [Finding(finding.term, UNCLEAR, tampering, finding.rank) for finding in recent]
