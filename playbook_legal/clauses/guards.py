"""Wording that looks like a term and settles none: swapped parties, an opinion, an open point."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from playbook_legal.clauses.grammar import Statement
from playbook_legal.clauses.model import Finding, Reader
from playbook_legal.text.quantities import UNCLEAR

__all__ = ["AGREES", "PAYS", "Miscast", "guarded"]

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
    "(shall|will|to) (later )?(agree (on|upon)|negotiate|discuss|consider)|(may|will) later agree"
    "|(is|are|remains?) (still |yet )?(under (discussion|negotiation|review)|to be (agreed"
    "|negotiated))"
)
_AN_OPINION = (
    "(seems?|looks?|feels?|sounds?|strikes? PARTY as) ..1 (high|low|long|short|steep|fair|fine"
    "|reasonable|excessive|generous)|(is|are|would be) (\\w+ )?(typical|customary|usual|common"
    "|standard)(?= $| for| in)|(comparable|similar|most) (deals|transactions|contracts)"
)
_PART_TAKEN_OFF = (
    "..6 , (less|minus|net of) ..2 (rebate|discount|credit) (of|equal to)"
    "|..4 of which ..6 (excluded|waived|forgiven|not (be )?(paid|payable|covered))"
)


class Miscast(NamedTuple):
    """A part that ``role`` cannot play, known by the words ``before`` or ``after`` its name."""

    role: str
    before: str = ""
    after: str = ""

    def occurs_in(self, statement: Statement) -> bool:
        return any(
            (self.before and name.preceded_by(self.before))
            or (self.after and name.followed_by(self.after))
            for name in statement.find_all("PARTY")
            if name.roles == {self.role}
        )


def guarded(read: Reader, *miscasts: Miscast) -> Reader:
    """A reader that passes over a duty running the wrong way, and doubts a figure left open."""

    def reader(statement: Statement) -> Iterator[Finding]:
        found = list(read(statement))
        if not found or statement.has(_AN_OPINION):
            return
        if any(miscast.occurs_in(statement) for miscast in miscasts):
            return
        for finding in found:
            yield replace(finding, value=UNCLEAR) if _is_open(finding) else finding

    return reader


def _is_open(finding: Finding) -> bool:
    hit = finding.hit
    if hit.figure is None:
        return bool(hit.preceded_by("(discuss|consider|negotiate|decide|ask) ..3 whether ..12"))
    return bool(
        hit.preceded_by(f"{_ONLY_AN_EXAMPLE}|({_LEFT_OPEN}) ..12")
        or hit.followed_by(f"{_ANOTHER_AT_WILL}|{_PART_TAKEN_OFF}|..6 ({_LEFT_OPEN})")
    )
