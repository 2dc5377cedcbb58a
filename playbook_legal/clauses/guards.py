"""Wording that looks like a term and settles none: swapped parties, an opinion, an open point."""

from dataclasses import replace
from functools import wraps

from playbook_legal.clauses.grammar import Hit, Statement, is_only
from playbook_legal.clauses.model import Finding, Miscast, Reader, Topic
from playbook_legal.clauses.takebacks import is_opened_up
from playbook_legal.text.quantities import UNCLEAR

__all__ = ["AGREES", "GUARDS", "PAYS", "Miscast", "guarded"]

AGREES = (
    "((shall|will|must|may|can|hereby|also|not|never|agrees?|undertakes?|covenants?|to|is"
    "|continue|\\w+ly|, ..9 ,) )*"
)
PAYS = f"{AGREES}(pays?|owes?|remits?)"

_ONLY_AN_EXAMPLE = "(such as|for example|for instance|e g|eg|say|perhaps|possibly)( ,)?"
_ANOTHER_AT_WILL = (
    "..14 or (such|any|whatever) (other|longer|shorter|later|higher|lower|greater|lesser) ..5"
    " PARTY (may )?(\\w+ly )?(considers?|deems?|determines?|decides?|chooses?|elects?|sets?"
    "|sees fit|selects?|specif*)"
)
_LEFT_OPEN = (
    "(shall|will|to) (later )?(agree (on|upon)|negotiate|discuss|consider(?! this))"
    "|(may|will) later agree|(is|are|remains?) (still |yet )?(under (discussion|negotiation|review)"
    "|to be (agreed|negotiated))"
)
_AN_OPINION = (
    "(seems?|looks?|feels?|sounds?|strikes? PARTY as) ..1 (high|low|long|short|steep|fair|fine"
    "|reasonable|excessive|generous)|(is|are|would be) (\\w+ )?(typical|customary|usual|common"
    "|standard)(?= $| for| in)|(comparable|similar|most) (deals|transactions|contracts)"
)
_PART_STRUCK = (
    "(last|final|first|second) (DURATION|half|year) of ..3 (is|are) (waived|deleted|released"
    "|struck)"
)
_PART_TAKEN_OFF = (
    "..6 , (less|minus|net of) ..2 (rebate|discount|credit) (of|equal to)"
    "|..2 , (less|minus|plus)( further| additional| another)? <figure>"
    "|..6 which ..3 ((refund|rebate)s?(?! ..8 (within|after|end))|returns? ..4 (immediately"
    "|at once))|..4 of which ..6 (excluded|waived|forgiven|not (be )?(paid|payable|covered))"
)


def drop_opinions(topic: Topic, found: list[Finding]) -> list[Finding]:
    """The statement gives an opinion of the term."""
    return [finding for finding in found if not finding.hit.statement.has(_AN_OPINION)]


def drop_miscast(topic: Topic, found: list[Finding]) -> list[Finding]:
    """The duty runs the wrong way between the parties."""
    swapped = any(
        (cast.before and name.preceded_by(cast.before))
        or (cast.after and name.followed_by(cast.after))
        for cast in topic.miscasts
        for finding in found
        for name in finding.hit.statement.find_all("PARTY")
        if is_only(name.roles, cast.role)
    )
    return [] if swapped else found


def doubt_open_points(topic: Topic, found: list[Finding]) -> list[Finding]:
    """The value is only an example, is still to be agreed, or may be replaced at will."""
    return [replace(finding, value=UNCLEAR) if _is_open(finding) else finding for finding in found]


def follow_changes(topic: Topic, found: list[Finding]) -> list[Finding]:
    """The rest of its own statement changes the figure, or opens it up."""
    return [_qualified(finding) for finding in found]


GUARDS = (drop_opinions, drop_miscast, doubt_open_points, follow_changes)


def guarded(read: Reader, *miscasts: Miscast) -> Reader:
    """A reader with these guards of its own. The rules of a topic have them without asking."""
    topic = Topic("", (), {}, miscasts=miscasts)

    @wraps(read)
    def reader(statement: Statement) -> list[Finding]:
        found = drop_opinions(topic, list(read(statement)))
        return doubt_open_points(topic, drop_miscast(topic, found))

    return reader


def _is_open(finding: Finding) -> bool:
    hit = finding.hit
    if finding.value == "none" and hit.statement.has("redacted (%|percent)"):
        return True  # there is a figure, which is hidden
    if hit.figure is None:
        return bool(hit.preceded_by("(discuss|consider|negotiate|decide|ask) ..3 whether ..12"))
    return bool(
        hit.statement.passage.has(_PART_STRUCK)
        or hit.preceded_by(f"{_ONLY_AN_EXAMPLE}|({_LEFT_OPEN}) ..12")
        or hit.followed_by(f"{_ANOTHER_AT_WILL}|{_PART_TAKEN_OFF}|..6 ({_LEFT_OPEN})")
    )


def _qualified(finding: Finding) -> Finding:
    figure = finding.hit.figure
    if figure is None or figure.value != finding.value or finding.value == UNCLEAR:
        return finding
    change = figure.followed_by(f"..10 (that|which) ..2 <be> (\\w+ )?<changed> to {figure.text}")
    if change and not change.has("not|never"):
        new = Hit(figure.statement, change.end - 1, change.end)
        return replace(finding, value=new.value, hit=new)
    return replace(finding, value=UNCLEAR) if is_opened_up(figure) else finding
