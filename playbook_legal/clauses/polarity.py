"""A figure counts only where its comparison agrees with the statement's polarity.

"Within 48 hours" and "shall not exceed 48 hours" both set a limit. "Shall not notify within 48
hours" and "shall exceed 48 hours" set none.
"""

from functools import wraps

from playbook_legal.clauses.grammar import Hit
from playbook_legal.clauses.model import Finding, Reader, Topic
from playbook_legal.text.values import size_of

_OVERRUNS = (
    "(exceeds?|(more|longer|later|greater|higher) than)( (?!atmost|within|,)\\S+){0,9}"
    "|(beyond|past|(falls?|drops?|slips?|be) (below|under|short of)) ..1"
)
_OVERRUN_IS_WRONG = "(is|be|constitutes?) (material )?(breach|late|overdue|void|null)"
_GATES = "unless|except|without(?! \\w+ delay)|until"
_COMPLETES_DENIAL = (
    "(exceed*|surpass*|than|excess|beyond|past|above|over|below|beneath|under|short of|before"
    f"|after|once|outl*|{_GATES}) ..20"
)
_ASSERTED_ANEW = (
    "meet or exceed ..5|are (time )?barred|(?<=^ )not until"
    "|but (instead )?(continues?|survives?|lasts?) (for|until)"
    "|not ..3 , (is|are|shall be) (limited to|capped at) ..8"
)
_LETS = "let|allow|permit|leave|remain|suffer|fail|need not (do|take)|avoid"


def is_asserted(figure: Hit) -> bool:
    if figure.preceded_by(_ASSERTED_ANEW):
        return True
    if not figure.in_main or figure.followed_by("..1 (cap|limit|renewal|term)"):
        return True
    if not figure.negated:
        overrun = figure.part == "main" and figure.preceded_by(_OVERRUNS)
        return not overrun or figure.statement.has(_OVERRUN_IS_WRONG)
    elsewhere = not figure.statement.negated and not figure.preceded_by("(?<=^ )..3 not ..8")
    if elsewhere and not figure.statement.has(_OVERRUN_IS_WRONG):
        return True  # the denial is of something else: "a breach not cured within 30 days"
    if figure.statement.has("<may> prevent"):
        return True
    if figure.preceded_by("within|atmost|atleast"):
        return bool(figure.preceded_by(f"({_GATES}|exceed*) ..20")) or (
            figure.statement.has(_OVERRUN_IS_WRONG) and not figure.statement.negated
        )
    return bool(figure.preceded_by(_COMPLETES_DENIAL)) or figure.statement.has(_LETS)


def drop_unasserted(topic: Topic, found: list[Finding]) -> list[Finding]:
    """The statement denies the figure, or compares with it the wrong way."""
    figures = (finding.hit.figure for finding in found if size_of(finding.value))
    return found if topic.denials_count or all(map(is_asserted, filter(None, figures))) else []


def asserted(read: Reader) -> Reader:
    """A reader with this guard of its own. The rules of a topic have it without asking."""
    topic = Topic("", (), {})
    return wraps(read)(lambda statement: drop_unasserted(topic, list(read(statement))))
