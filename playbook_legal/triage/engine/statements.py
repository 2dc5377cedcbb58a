"""Who is bound, barred, empowered or spared by each verb of a sentence.

The input is a sentence's folded words with each party's name cast as a capital letter, padded with
plus signs so that every offset stays as it was: ``A`` and ``B`` for the two parties, and ``M`` for
words that mean either of them.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from playbook_legal.triage.engine.findings import Party
from playbook_legal.triage.engine.passages import words_of

Mood = Literal["must", "must-not", "may", "need-not"]
Who = frozenset[int]
"""Places in the pair of parties."""

NOBODY: Who = frozenset()
BOTH: Who = frozenset({0, 1})

_WHO = {"A": frozenset({0}), "B": frozenset({1}), "M": BOTH}
_EITHER = (
    "(?:either|each|neither|both|any|no|none|one) of the parties(?: hereto)?"
    "|(?:(?:either|each|neither|any|no|a|one|such|that|the other|the) )"
    "(?:(?:non )?(?:indemnif|receiv|disclos|breach|default|terminat|affect)\\w+ )?party(?: hereto)?"
    "|(?:both|all|the) parties(?: hereto)?|each other|the (?:indemnitor|recipient(?: party)?)"
)
_PRONOUNS = {"you": ("your",), "we": ("us", "our"), "i": ("me", "my")}
# "Any customer" is not the Customer; but in "(a) Customer shall", the "a" numbers an item.
_COMMON_NOUN = re.compile(
    " (?:any|an?|other|its|their|his|her|potential|prospective|former|current|existing|third party"
    "|s|sub|independent) \\Z"
)
_ACTS_OR_OWNS = re.compile(
    " (?:shall|will|may|must|is|has|does|hereby|agrees|acknowledges|reserves|grants|makes|s|and"
    "|fails|breaches|\\w+ly) "
)
_FIRST_PERSON = re.compile(" (?:shall|will|may|must|agree|hereby|further|also|am|have) ")

_PARTY = re.compile(r" ([ABM])\+*(?= )")
_VERB = re.compile(
    r" (?:shall|will|may|must|can|cannot|should|agrees?|undertakes?|covenants|hereby|is|are|has"
    r"|have|reserves?|retains|grants|waives?|assigns|releases|disclaims|makes|assumes|accepts|appoints"
    r"|guarantees|warrants|acknowledges|authorizes|consents|commits|does|do|pledges|leases"
    r"|bears|promises|release|indemnifies)(?= )"
)
_AUXILIARY = re.compile(r" (?:shall|will|may|must|can|should|not|to|hereby|does|do)(?: \w+ly)? \Z")
# "Successors and assigns", "a press release", "good will": words that only look like verbs.
_NOUN = re.compile(
    r" (?:(?:successors?(?: and| or)?|permitted|the|any|an|such|its|their|mutual|press|all|of"
    r"|(?:obligations|warranties|representations) and) (?:assigns|releases?|covenants|grants"
    r"|reserves?|guarantees|consents|leases|promises|pledges|warrants)|good will|case may)\Z"
)
_CONCEDES = re.compile(r" (?:hereby |expressly )?(?:acknowledges|understands)(?: and \w+)? that ")
_SUBORDINATE = re.compile(
    r" (?:(?<!provided )(?<!however )(?<!except )(?<!agrees )(?<!agree )(?<!agreed )"
    r"(?<!acknowledges )(?<!covenants )(?<!warrants )that|which|who|whom|as|if|unless|until|when"
    r"|where|whether)(?: [ABM]\+*| it| he| she| they)? \Z"
    r"| which (?:[a-z]+ ){1,3}\Z"
)
_THAT_PARTY = re.compile(r" that (?:[ABM]\+*|it|he|she) \Z")
_ANOTHERS_ACT = re.compile(
    r" (?:(?:request|require|cause|direct) [ABM]\+* to|(?:if|unless) [ABM]\+*|fail\w* to) \Z"
)
_SAME_SUBJECT = re.compile(
    r"(?:\A| (?:and|or|but|nor|;|it|he|she|they))(?: (?:\w+ly|further|also|[a-z]|i+))* \Z"
)
_INVERTED = re.compile(r" (?:no (?:event|circumstances?|case|time|way)|nor)(?= )")
_OBJECT_OF = re.compile(
    r" (?:of|to|by|for|from|with|against|between|upon|on|than|notify|give|pay|provide) \Z"
)
_ASIDE = re.compile(
    r" (?:\Z|(?:and|or|nor|as it|on|for|at|in|its|itself|by|through|including|together|upon"
    r"|during|with|without|further|also|\w+ly|each|both|then|after|subject|alone|hereunder"
    r"|s (?:affiliates|subsidiaries)|as well|to this agreement|hereto|(?:the )?\w+ing party) )"
)
_JOINED = re.compile(r" ([ABM])\+* (?:and|or|nor) \Z")
_ALSO = re.compile(r" (?:or|and|nor) ([ABM])\+* (?!s )")
_NEITHER = re.compile(r" (?:neither|no|none of|nor) (?:[^ ]+ ){0,2}\Z")
_AGENT = re.compile(
    r" (?:not )?(?:only )?be (?:\w+ly )?\w+ed (?:[^ ;]+ ){0,14}?by ([ABM])\+* (?!s )"
)
_GAP = "(?:(?:[^ ;]+ ){0,9}?)"
_NOT = re.compile(
    r" (?:cannot|(?:hereby )?(?:shall|will|may|must|can|should|is|are|does|do) (?:\w+ly |also )?"
    r"(?:not|never|neither|in no|at no|under no|refrain|(?:be )?prohibited)"
    rf"|(?:hereby )?(?:agree|undertake|covenant|promise)s? (?:to not|to refrain"
    rf"|{_GAP}(?:not|never) (?:to|at|directly|during))"
    r"|(?:\w+ )?(?:has|have|assumes?|accepts?|bears?|incur|makes?) no(?! control| knowledge)"
    r"|(?:shall|will) (?!be |have )\w+ no(?! (?:later|less|more|fewer) )|(?:hereby )?disclaims) "
)
_OWES = re.compile(
    r" (?:(?:shall|will|is|be|have|bear|incur|assume|accept|under|any|all|an?|no|held|deemed|to"
    r"|in|at|event|way|time|circumstances?|case|further|other|such|and|or|\w+ly|[ABM]\+*) ){0,9}"
    r"(?:obligat\w+|required|obliged|duty|liable|liability|responsib\w+|bound|default) "
)
_MAY = re.compile(
    r" (?:may|can|(?:(?:shall|will|hereby) )?(?:\w+ly |also |then |further |at all times )?"
    r"(?:(?:has|have|reserves?|retains?|maintain) (?:[^ ;]+ ){0,7}?"
    r"(?:right|option|discretion|authority)"
    r"|(?:is|are|be) (?:\w+ )?(?:entitled|free|permitted|allowed|authorized|at liberty))) "
)
_EXCUSED = re.compile(r" (?:(?:shall|will) be|is|are) (?:excused|relieved|under no) ")
_LIABLE = re.compile(r" (?:be (?:held )?(?:liable|responsible)|have any liability) ")
_ENTITLED = re.compile(
    r" (?:be entitled|be free|have the (?:\w+ )?(?:right|option)) to (?:\w+ly )?\Z"
)
_ITEM_DENIED = re.compile(r" (?:not|never|refrain from)(?: to)?(?: \w+ly| or)* \Z")
_LONGEST_ASIDE = 160


class Statement(NamedTuple):
    at: int
    """Where its verb stands."""
    who: Who
    mood: Mood
    is_main: bool = True


class Cast:
    """Puts letters for the names of one contract's parties."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self._letters: dict[str, str] = {}
        for letter, party in zip("AB", parties, strict=False):
            for name in filter(None, (words_of(name).strip() for name in party.names)):
                for form in (name, *_PRONOUNS.get(name, ())):
                    self._letters.setdefault(form, letter)
        names = "|".join(map(re.escape, sorted(self._letters, key=len, reverse=True))) or "(?!)"
        self._names = re.compile(f" (?:(?:the )?({names})|{_EITHER})(?= )")

    def __call__(self, words: str) -> str:
        return self._names.sub(self._letter, words)

    def _letter(self, found: re.Match[str]) -> str:
        if found[1] and found[1] != "you" and _is_common_noun(found):
            return found[0]
        if found[1] == "i" and not _FIRST_PERSON.match(found.string, found.end()):
            return found[0]  # the number of an item
        if found[1] in ("your", "our"):  # as long as "A s", which is how "Acme's" is folded
            return f" {self._letters[found[1]]}".ljust(len(found[0]) - 2, "+") + " s"
        letter = self._letters[found[1]] if found[1] else "M"
        return f" {letter}".ljust(len(found[0]), "+")


def _is_common_noun(name: re.Match[str]) -> bool:
    words, at = name.string, name.start()
    determiner = name.start(1) == at + 1 and _COMMON_NOUN.search(words, max(0, at - 14), at + 1)
    if not determiner:
        return False
    return determiner[0] not in (" a ", " s ") or not _ACTS_OR_OWNS.match(words, name.end())


def read_statements(cast: str, words: str) -> list[Statement]:
    """A statement for each finite verb. ``words`` is the same sentence before it was cast."""
    statements: list[Statement] = []
    start, latest = 0, NOBODY
    for verb in _VERB.finditer(cast):
        at = verb.start()
        if _NOUN.search(cast, max(0, at - 25), verb.end()):
            continue
        before, start = cast[start : at + 1], verb.end()
        tail = cast[max(0, at - 60) : at + 1]
        if _AUXILIARY.search(tail[-25:]) or (statements and before == " "):
            continue
        after = _PARTY.match(cast, start)
        if after and _INVERTED.search(before):
            who, denied = _subject_after(cast, after), True
        else:
            who, denied = _subject(before, words[at + 1 - len(before) : at + 1], latest)
        if not who and (agent := _AGENT.match(cast, start)):
            who = _WHO[agent[1]]
        mood = _mood(cast, at, denied)
        is_promise = mood == "must-not" and _THAT_PARTY.search(tail)  # "agrees ... that A will not"
        is_main = bool(is_promise) or not _SUBORDINATE.search(tail)
        statements.append(Statement(at, who, mood, is_main))
        latest = who if is_main or not latest else latest
    return statements


def governing(statements: Sequence[Statement], cast: str, at: int) -> Statement | None:
    """The statement whose verb governs the word after ``cast[at]``."""
    if _ANOTHERS_ACT.search(cast, max(0, at - 50), at + 1):
        return None
    for each in reversed(statements):
        if each.at <= at and (each.is_main or cast.count(" ", each.at, at) <= 2):
            if each.mood == "must" and _ITEM_DENIED.search(cast, max(0, at - 45), at + 1):
                return each._replace(mood="must-not")
            if each.mood == "must" and _ENTITLED.search(cast, max(0, at - 45), at + 1):
                return each._replace(mood="may")  # "shall, on any breach, be entitled to"
            return each
    return None


def first_named(cast: str) -> Who:
    """Nobody, if that party only acknowledges what the rest of the sentence says."""
    found = _PARTY.search(cast)
    return _WHO[found[1]] if found and not _CONCEDES.match(cast, found.end()) else NOBODY


def _subject(before: str, uncast: str, latest: Who) -> tuple[Who, bool]:
    """The party that is the subject at the end of these words, and whether "neither" denies it."""
    named = list(_PARTY.finditer(before))
    for found in reversed(named):
        lead, rest = before[: found.start() + 1], before[found.end() :]
        if len(rest) > _LONGEST_ASIDE or ";" in rest:
            break
        joined = _JOINED.search(lead)
        if _OBJECT_OF.search(lead[-12:]):
            continue
        if _ASIDE.match(rest) and not (latest and rest.endswith((" and ", " or ", " but "))):
            first = joined.start() if joined else found.start()
            denied = _NEITHER.search(before, 0, first + 1) or uncast.startswith(
                (" neither ", " no ", " none "), first
            )
            return _WHO[found[1]] | (_WHO[joined[1]] if joined else NOBODY), bool(denied)
    if _SAME_SUBJECT.search(before[-40:]):
        return latest or (_WHO[named[0][1]] if named else NOBODY), False
    return NOBODY, False


def _subject_after(cast: str, first: re.Match[str]) -> Who:
    """As in "in no event shall A or B be liable"."""
    joined = _ALSO.match(cast, first.end())
    return _WHO[first[1]] | (_WHO[joined[1]] if joined else NOBODY)


def _mood(cast: str, at: int, denied: bool) -> Mood:
    if negation := _NOT.match(cast, at):
        return "need-not" if _OWES.match(cast, negation.end() - 1) else "must-not"
    if _EXCUSED.match(cast, at):
        return "need-not"
    if denied:
        owes = _OWES.match(cast, at) or _LIABLE.search(cast, at, at + 250)
        return "need-not" if owes else "must-not"
    return "may" if _MAY.match(cast, at) else "must"
