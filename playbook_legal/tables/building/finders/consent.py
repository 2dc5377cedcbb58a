"""Whose consent a change of control, or an assignment of the agreement, needs."""

import re

from playbook_legal.clauses.table_terms import THIS_AGREEMENT
from playbook_legal.tables.approvals import approvers, read_consent
from playbook_legal.tables.building.finders.carve_outs import carve_outs, occasions
from playbook_legal.tables.building.finders.definition import CONTROL_NAMES
from playbook_legal.tables.building.finders.holders import EITHER, agent_in, subject_before
from playbook_legal.tables.building.finders.nets import Net
from playbook_legal.tables.building.finders.rights import grant_in
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.tables.columns import BOARD, COUNTERPARTY, NO_CONSENT, NOTICE_ONLY

PROHIBITED = "Prohibited"
"""For a clause that forbids assignment and names no one who could allow it."""

_IT = (
    rf"(?:{THIS_AGREEMENT}|hereunder|\bthis (?:note|guarant\w+|option|warrant)\b"
    r"|\b(?:this|the|an|no|your) (?:(?:\w+ )?stock )?(?:award|option)\b|^(?:awards|options)\b"
    r"|\brights?,? (?:\w+,? ){0,3}(?:obligations|duties))"
)
_ASSIGNING = (
    rf"(?<!hereby )(?<!and )\b(?:assign|assignment of|transfer(?! of| tax))\b[^;]{{0,160}}?{_IT}"
    rf"|\band assign\b[^;]{{0,80}}?{_IT}"
    rf"|{_IT}[^;]{{0,200}}?\b(?:be (?:\w+,? ){{0,6}}(?:assigned|transferred)|(?:non ?)?assignable"
    r"|transferable\b(?! (?:\w+ )?(?:licen|right)))"
    r"|\b(?:party|parties)\b[^;]{0,40}\bassign\b"
)
_ACT = r"\b(?:assign(?:ed|able)?|transfer(?:red|r?able)?)\b"
_BANS = re.compile(
    rf"\b(?:(?:(?:shall|will|may|must|can|is|are|agrees?) ?not)\b(?! be (?:unreas|requi|deemed))"
    rf"[^;]{{0,160}}?{_ACT}|non ?assignable"
    rf"|in no way (?:\w+ or )?assignable"
    rf"|(?P<neither>neither|no|none)\b(?! (?:\w+ )?(?:consent|approval))[^;]{{0,200}}?"
    rf"\b(?:may|shall|will|can|is|are|right)\b[^;]{{0,120}}?{_ACT}"
    r"|no assignment\b(?![^;]*\b(?:relieve|release))"
    r"|any (?:\w+ )?assignment\b(?=[^;]{0,160}\bwithout (?!such)"
    r"[^;]{0,60}consent[^;]{0,30}void))"
)
_WAY_OUT = (
    r"consent|\b(?:without|unless|until|except)\b[^;]{0,200}"
    r"(?:approv|\bagreed?\b|permission|authori[sz]|(?:written|prior|mutual) agreement)"
)
_PERMISSION = r"\b(?:consent|approv|agreed? in writing|permission|notif|notice|freely)"
_OPERATIVE = r"\b(?:shall|will|may|must|can|cannot|requir|needs?|right to|subject to|assignable)"
_ELSEWHERE = (
    r"\b(?:execution(?:,| and| or) delivery|means\b|shall mean\b|material contracts?"
    r"|disclosure (?:schedule|letter)|severance|equity (?:plan|award)|benefit plan"
    r"|benefit of (?:\w+ )?creditors|inventions?|meanings? assigned)"
)
_PERMITS = (
    r"\b(?:may|(?:(?:shall |will )?(?:have|has|reserves?) the )?right to) (?:\w+,? ){0,3}assign"
)
_GIVES_IT = rf"assign[^;]{{0,100}}(?:{THIS_AGREEMENT}|hereunder)"
_CONTROL_RULED_ON = (
    rf"\b(?:{CONTROL_NAMES})[^;]{{0,130}}{_PERMISSION}"
    rf"|{_PERMISSION}[^;]{{0,70}}\b(?:{CONTROL_NAMES})"
)
_OF_IT = rf"{_ACT}[^;]{{0,110}}{_IT}|{_IT}[^;]{{0,220}}{_ACT}|assignment of"
_OF_SHARES = r"dispose of[^;]{0,60}\b(?:shares|securities)\b"
_NOT_ASSIGN = r"\b(?:not|neither|no)\b[^;]{0,60}\bassign\b"
_ON_A_CONDITION = r"\bunless\b|\bexcept (?:upon|if|in compliance)\b"
_HEADING = r"assign|successor|transfer|control|binding"
_MAIN_CLAUSE = 400
_PASSING = 900
"""A sentence of this length under another heading mentions a change of control in passing."""
_WITH_CONSENT = (
    r"(?:assign|transfer)[^;]{0,200}\b(?:with|subject to|obtain\w*) "
    r"(?:\S+ ){0,5}(?:consent|approval)"
    r"|consent to (?:\w+ ){0,2}(?:assign|transfer)"
)
_ENDS_ON_ASSIGNMENT = r"automatically terminate|terminates? (?:\w+ )?automatically"
_ABOUT_THAT_CONSENT = r"\b(?:that|such|this|the|any) (?:\w+ )?(?:consent|approval)"


def _consents(sentence: Sentence) -> Candidates:
    control = sentence.has(_CONTROL_RULED_ON) and not sentence.has(r"\bbe amended|\bto amend")
    # What a definition says of approval describes an event, and asks for nothing.
    control = control and all(section.kind != "definition" for section in sentence.ancestry)
    assigning = sentence.has(_ASSIGNING)
    asks, elsewhere = sentence.has("consent|approv"), sentence.has(_ELSEWHERE)
    is_headed, ban = sentence.is_under(_HEADING), _BANS.search(sentence.words)
    assigning = assigning or bool(ban and sentence.is_under(r"^[^/]*(?:/ )?assign"))
    if not ((assigning or (control and not elsewhere)) and sentence.has(_OPERATIVE)):
        is_likely = (ban and sentence.has(r"\bassignable")) or (asks and sentence.has(_NOT_ASSIGN))
        if is_likely and not elsewhere:
            yield 0, sentence.unread()
        return
    # A ground for ending the agreement says nothing of whose consent is needed.
    ends_it = any(words and grant_in(words) for words in (sentence.limbs[0], sentence.lead_in))
    permits = sentence.find(_PERMITS) if assigning else None
    if not (sentence.has(_PERMISSION) or (assigning and ban) or permits):
        return
    if sentence.has("terminat") and not asks and not (assigning and ban):
        return
    score = 2 * (asks + assigning + control + is_headed) + 3 * bool(assigning and ban)
    score += sentence.has(
        rf"{_ACT}[^;]{{0,60}}{THIS_AGREEMENT}|{THIS_AGREEMENT}[^;]{{0,160}}{_ACT}"
    )
    score += 2 * sentence.is_under("assign") - 4 * elsewhere
    if ends_it and not ban:
        if asks and assigning:
            yield 0, sentence.unread()
        return
    clause = _with_provisos(sentence)
    value = _reading(clause, ban if assigning else None, bool(permits))
    is_of_it = sentence.has(_OF_IT) and not (
        sentence.has(_OF_SHARES) and not sentence.has("this agreement|hereunder")
    )
    is_in_passing = not (is_headed or ban or sentence.has(THIS_AGREEMENT)) and (
        permits or len(sentence.text) > _PASSING
    )
    if is_in_passing or not (control or is_of_it or sentence.is_under("assign|transferab")):
        yield 0, sentence.unread()
    elif value == PROHIBITED and ban and re.search(_ON_A_CONDITION, sentence.words[ban.end() :]):
        yield score, sentence.finding("", doubt="it is allowed on a condition")
    elif value == PROHIBITED and _may_be_allowed(sentence):
        yield score, sentence.finding("", doubt="it is forbidden, but the clause speaks of consent")
    elif value in (COUNTERPARTY, PROHIBITED):
        exceptions, end = carve_outs(clause)
        bound = _bound_party(sentence, ban)
        qualifier = "; ".join(filter(None, (bound and f"for an assignment by {bound}", exceptions)))
        yield score, Sentence(clause.document, clause.start, end).finding(value, qualifier)
    elif value in (NO_CONSENT, NOTICE_ONLY) and permits and not control:
        if sentence.has(r"\b(?:nothing|no|not|nor)\b.*\bassign\b") or not sentence.has(_GIVES_IT):
            yield 0, sentence.unread()
        else:
            party = subject_before(sentence.text[: permits.start()])
            whose = f"for an assignment by {party}" * (party not in ("", EITHER))
            qualifier = "; ".join(filter(None, (whose, occasions(sentence, permits.start()))))
            yield score, clause.finding(value, qualifier)
    elif value:
        yield score, clause.finding(value)
    elif is_headed or ban:
        yield 0, sentence.unread()


def _may_be_allowed(ban: Sentence) -> bool:
    """A flat ban may be the opening of a clause that goes on to say who can lift it."""
    whole = (
        ban.ancestry[-1]
        if ban.ancestry and re.search("(?i)assign|transfer", ban.ancestry[-1].heading)
        else None
    )
    return any(later.has(_WITH_CONSENT) for later in ban.neighbours(25 if whole else 3, whole))


def _with_provisos(sentence: Sentence) -> Sentence:
    """Take in the next sentences of the section, where they say who gives that consent."""
    following = sentence.neighbours(3, sentence.ancestry[0] if sentence.ancestry else None)
    ends = [s.end for s in following if s.has(_ABOUT_THAT_CONSENT) and approvers(s.text)]
    return Sentence(sentence.document, sentence.start, max([sentence.end, *ends]))


def _reading(clause: Sentence, ban: re.Match[str] | None, permits: bool) -> str | None:
    if ban and not clause.has(_WAY_OUT):
        return None if clause.has("registration|securities act") else PROHIBITED
    organs = approvers(clause.text)
    if organs and clause.has(
        r"board|directors|(?:consent|approval|vote) of (?:\w+ ){0,5}\w+holders"
    ):
        return BOARD if BOARD in organs else organs.pop()
    if ban:
        return COUNTERPARTY
    return read_consent(clause.text) or (NO_CONSENT if permits else None)


def _bound_party(sentence: Sentence, ban: re.Match[str] | None) -> str:
    """The one party that a ban names, unless its clause goes on to bind another."""
    if ban is None:
        return ""
    rest = sentence.part(ban.end(), len(sentence.text))
    parties = {_banned(sentence, ban)}
    for words in (*sentence.neighbours(-2), rest, *sentence.neighbours(2)):
        if other := _BANS.search(
            words.words, 0, len(words.text) if words is rest else _MAIN_CLAUSE
        ):
            parties.add(_banned(words, other))
    return "" if len(parties) > 1 or EITHER in parties else parties.pop()


def _banned(words: Sentence, ban: re.Match[str]) -> str:
    lead, rest = words.text[: ban.start()], words.text[ban.end() :]
    if ban[0].endswith(("ed", "able")):
        owner = re.search(r"['’]s (?:rights?|obligations|duties)[\w, ]{0,50}$", lead)
        party = agent_in(re.split("without|unless|except|;| than |pursuant", rest)[0])
        return party or (subject_before(lead[: owner.start()]) if owner else "")
    if ban["neither"]:
        return ""
    return subject_before(re.sub(r" (?:agrees|covenants) that (?:it|he|she)", "", lead))


def _a_ban_first(ranked: list[tuple[int, FoundAnswer]]) -> FoundAnswer:
    """That one party is free to assign does not say that the other is."""
    best = ranked[0][1]
    if best.value != NO_CONSENT or " by " not in best.qualifier:
        return best
    others = (answer for _, answer in ranked if answer.value != NO_CONSENT)
    other = next(others, None)
    return other._replace(doubt="the parties have different rights to assign") if other else best


CONSENT_NEEDED = Subject(
    r"\b(?:assign|non-?assign|transferr?(?:ed|able)\b|transfer\s+(?:this|its|any)"
    rf"|{CONTROL_NAMES})",
    _consents,
    r"^(?:no |non.?)?(?:assign(?:ment|ability)s?|transferability.*)$",
    _a_ban_first,
    nets=(
        Net((r"\bassign(?:ed|able|ment)?\b", r"\bconsent|\bapproval", THIS_AGREEMENT), _ELSEWHERE),
        Net((r"\bassign(?:ed|ment)\b", _ENDS_ON_ASSIGNMENT, THIS_AGREEMENT), _ELSEWHERE),
        Net(
            (r"\bassign(?:s|ment)?\b", r"\b(?:consent|approval) of\b"),
            _ELSEWHERE,
            "assign|transfer",
        ),
        Net((r"\bmerge\b", r"without[^;]{0,40}(?:consent|approval)"), _ELSEWHERE),
    ),
    name=r"assign",
)
