"""The assignments that a ban on assignment lets through."""

import re
from itertools import pairwise

from playbook_legal.tables.building.finders.holders import EITHER, agent_in, subject_before
from playbook_legal.tables.building.finders.own_words import clause_from, quoted
from playbook_legal.tables.building.finders.sentences import Sentence

_PERMITS = (
    r"\b(?:(?<!\bas )may|can|(?:shall |will )?(?:have|has) the right|(?:shall be|is|are) "
    r"(?:entitled|free|permitted))\b(?! not)(?:(?!\bnot\b)[^;]){0,160}?"
    r"\b(?:assign|transfer|designate|pledge)"
)
_NO_CONSENT = (
    r"\bno (?:\w+ ){0,3}(?:consent|approval)|(?:consent|approval)[^;]{0,40} not (?:be )?"
    r"(?:required|necessary|needed|obtained)"
)
_EXCUSES = (
    r"\bnot (?:apply|require|be deemed|constitute|be considered"
    r"|prevent|prohibit)|nothing[^;]{0,60}(?:prevent|prohibit|restrict)"
    r"|\b(?:except|other(?:wise)? than|save|excluding|unless)(?! (?:with|upon|by)\b[^,;]{0,50}"
    r"(?:consent|approv))"
    r"(?! as\b)"
)
_OPENING = re.compile(f"(?P<permits>{_PERMITS})|{_NO_CONSENT}|{_EXCUSES}")
_DENIED = re.compile(r"\b(?:neither|nor|no|none)\b(?:(?!except|provided|however|but )[^;])*\Z")
_STILL_ASKS = re.compile(
    r"\b(?:with|upon|subject to|obtain\w*) (?:\S+ ){0,5}(?:consent|approval)|unreasonably with"
)
_UNASKED = re.compile(r"\bwithout\b[^;]{0,70}(?:consent|approval)|" + _NO_CONSENT)
_AFFILIATE = r"affiliat|common control|parent (?:company|corporation|or\b)|holding compan"
_KINDS = {
    "on a merger": r"\bmerge(?!r ?(?:sub|co))|consolidat|amalgamat|reorgani[sz]",
    "on a change of control": r"change (?:of|in) (?:control|ownership)",
    "on a sale of the business": r"substantially all|\b(?:sale|acqui\w+|purchas\w+|transfer)\b"
    r"[^;]{0,50}\b(?:business|assets|stock|equity)\b",
    "to a successor": r"\b(?:to|by) (?:\w+ ){1,3}successor(?!s and)",
    "to an affiliate": _AFFILIATE,
    "to a subsidiary": rf"^(?!.*(?:{_AFFILIATE})).*subsidiar",
    "on death": r"\bby will\b|laws of descent",
    "to a lender": r"\bto (?:\S+ ){0,8}?(?<!by )(?<!by the )lenders?\b"
    r"|(?:its|their) lenders|collateral|financing source|as security",
}
_DEEMED = (
    r"(?:merger|change (?:of|in) control)[^;]{0,200}(?<!not )\b(?:be|is) (?:deemed|considered"
    r"|treated)[^;]{0,30}assignment"
)
_EXCEPTS_ELSEWHERE = r"\b(?:except|other than|save) as\b|subject to (?:section|clause|article)"
_ANY_LET_OUT = r"\b(?:except|unless|save|other than)\b(?! as\b| that\b)(?![^,;]{0,120}agree[ds])"
_CONFINED = r"\b(?:to|if|in connection|in the event|upon|where)\b"
_ON_ASSIGNING = (
    r"\bassign(?:ed|ments?|able)?\b|such consent|\btransfer (?:this|its|any)|be transferred"
    r"|\bdesignate|(?:this|such|the foregoing) (?:restriction|prohibition)"
)
# In a merger agreement, the Merger is the deal itself.
_THE_DEAL = re.compile(r"(?<=[a-z,] )Merger\w*")
_DESPITE = (
    r"notwithstanding (?:the )?(?:foregoing|above)|\bhowever\b|\b(?:provided|except) that|\bbut\b"
)
_EXCEPTS = r"except|other|save|excluding|unless"
_BANS_INSTEAD = r"except that [^;,]{0,60}\b(?:may|shall) not\b"
_OVERRIDES = r"^\S+ notwithstanding"
_LIFTS_THE_BAN = rf"{_NO_CONSENT}|not (?:apply|be (?:deemed|considered) (?:to be )?an assignment)"
_BEFORE_A_PERMISSION = r";|\bthat |however,? |foregoing,? |, and |(?<!\S)\(\w{1,4}\) "
_ANYONE = r"\b(?:either|each|any|a|such|both) part(?:y|ies)|\bthe parties"
_LETS_SOME_THROUGH = (
    r"(?!no|except|other|save|excluding|unless)[^;]{0,200}?\bassign\b"
    r"|(?:except|other than|save) (?:\(\w+\) )?(?:for )?(?:an? |any )?(?:assignment|transfer)"
)
_HAS_LABEL = r"^\(\w{1,4}\)"
_AN_EXAMPLE = r", including to [^,;]{0,60},"
# The whole vocabulary of a plain exception. Any other word may narrow it, or add another.
_PLAIN = re.compile(
    r"(?:an?|the|any|all|its|it|their|this|that|such|of|or|and|to|in|on|by|with|without|for|as|is"
    r"|be|may|can|shall|will|not|no|has|have|which|either|each|one|more|other|than|except|save"
    r"|provided|however|notwithstanding|foregoing|part(?:y|ies)?|whole|agreement|here\w+|rights?"
    r"|obligations|duties|under|prior|written|consent|approval|required?|needed|assign\w*"
    r"|transfer\w*|delegate|connection|event|case|upon|merge\w*|consolidat\w+|reorgani\w+|sale"
    r"|acqui\w+|purchas\w+|substantially|assets|business|stock|equity|change|control|common"
    r"|affiliat\w+|subsidiar\w+|successors?|entity|person|company|laws?|descent|distribution"
    r"|lenders?|collateral|security|freely|apply|entitled|deemed|considered|[ivx]+|\w)"
)
_ROUTINE = (
    r"\bvoid\b|\bno (?:force|effect)|\bbind|\b[ie]nure|\binvalid|\bineffective|unreasonably"
    r"|\b(?:relieve|release)"
)
_SAYS_MORE = r"competit|terminat|\b(?:except|unless|provided that|may(?! not))\b"
_SENTENCES_READ, _AGENT_WORDS, _MOST_HOLDERS, _MOST_QUOTES = 8, 12, 3, 4
_QUOTED, _FEWEST_WORDS = 600, 6


def carve_outs(ban: Sentence) -> tuple[str, int]:
    """What the ban's clause excepts, in a few words, and where the last exception ends."""
    found: dict[str, dict[str, None]] = {}
    quotes: list[str] = []
    notes, end = [], ban.end
    for sentence in (*ban.neighbours(-1), ban, *ban.neighbours(_SENTENCES_READ)):
        if sentence.has(_DEEMED):
            notes, end = ["a merger or change of control may count as an assignment"], sentence.end
        elif sentence is ban or sentence.has(_ON_ASSIGNING):
            read, unread = _exceptions(sentence, is_ban=sentence is ban)
            if rest := _unexplained(sentence, ban, is_read=bool(read)):
                unread = [rest, *(clause for clause in unread if clause[1:-3] not in rest)]
            quotes += unread
            end = sentence.end if unread else end
            for holder, kinds in read:
                found.setdefault(holder.removeprefix("the "), {}).update(dict.fromkeys(kinds))
                end = sentence.end
    # An exception that names no holder may only repeat one that does, and is then not everyone's.
    unowned = found.pop("", {})
    held = {kind for kinds in found.values() for kind in kinds}
    if general := found.pop(EITHER, {}) | {kind: None for kind in unowned if kind not in held}:
        found[""] = general
    exceptions = [
        f"except {holder and f'by {holder} '}{_listed(sorted(kinds, key=_place))}"
        for holder, kinds in sorted(found.items())
    ]
    if len(exceptions) > _MOST_HOLDERS:
        exceptions = ["except in stated cases"]
    if not (exceptions or quotes) and ban.has(_EXCEPTS_ELSEWHERE):
        exceptions = ["except as provided elsewhere"]
    if not (found or quotes or ban.has("consent|approv")) and (let_out := ban.find(_ANY_LET_OUT)):
        quotes = [clause_from(ban, let_out.start())]
    return "; ".join(exceptions + quotes[:_MOST_QUOTES] + notes), max(end, ban.end)


def _openings(sentence: Sentence) -> list[re.Match[str]]:
    return [
        found
        for found in _OPENING.finditer(sentence.words)
        if not (found["permits"] and _DENIED.search(sentence.words[: found.start()][-250:]))
    ]


def _unexplained(sentence: Sentence, ban: Sentence, *, is_read: bool) -> str:
    """The words of a sentence on assignment, if they say more than a summary of it does."""
    if is_read:
        opening = next(iter(_openings(sentence)), None)
        at = opening.start() if opening else 0
        lower_case = re.findall(r"\b[a-z]+\b", sentence.text[at:])
        words = re.findall("[a-z]+", sentence.words[at:]) if sentence.text.isupper() else lower_case
        if all(map(_PLAIN.fullmatch, words)):
            return ""
        lead = re.split(_BEFORE_A_PERMISSION, sentence.words[:at])[-1]
        is_whole = not opening or re.match(_EXCEPTS, opening[0])
        return quoted(sentence.text[at if is_whole else at - len(lead) :], _QUOTED)
    if sentence is ban:
        return quoted(ban.text, _QUOTED) if ban.has(r"competit|^(?:\S+ )?unless\b") else ""
    is_routine = sentence.has(_ROUTINE) and not sentence.has(_SAYS_MORE)
    is_beside = sentence.ancestry[:1] == ban.ancestry[:1] or ban.is_under("assign")
    is_title = sentence.is_heading or len(sentence.text.split()) < _FEWEST_WORDS
    if is_routine or is_title or not is_beside or _OPENING.search(sentence.words):
        return ""
    return quoted(sentence.text, _QUOTED)


def _exceptions(
    sentence: Sentence, *, is_ban: bool
) -> tuple[list[tuple[str, list[str]]], list[str]]:
    """Those of a known kind, each with its holder, and the words of any other."""
    openings = _openings(sentence)
    # An exception in a provision of its own is an exception to that one, not to the ban.
    if not is_ban and sentence.has(_HAS_LABEL) and not sentence.has(_OVERRIDES):
        openings = [found for found in openings[:1] if not re.match(_EXCEPTS, found[0])]
    exceptions: list[tuple[str, list[str]]] = []
    unread: list[str] = []
    edges = pairwise([*(found.start() for found in openings), len(sentence.words)])
    for opening, (start, end) in zip(openings, edges, strict=True):
        words = _THE_DEAL.sub("", sentence.text[start:end]).lower()
        if re.match(_BANS_INSTEAD, words):
            continue
        if not opening["permits"] and start < 10:
            words = words.partition(",")[0]  # "Except for a sale, neither party may ..."
        scope = re.split(r"provided|so long as|\b(?:binding|inure)", words)[0]
        if _STILL_ASKS.search(scope) and not _UNASKED.search(scope):
            continue
        kinds = _kinds(re.sub(_AN_EXAMPLE, "", scope) if opening["permits"] else scope)
        is_active = opening["permits"] and not re.match(r"(?:may|can) be\b", opening["permits"])
        holder = subject_before(sentence.text[:start]) if is_active else ""
        opening_words = " ".join(sentence.text[start:end].split()[:_AGENT_WORDS])
        holder = holder or agent_in(re.split("consent|approval|defined", opening_words)[0])
        is_let = opening["permits"] and (
            (holder and _UNASKED.search(scope)) or re.search(_DESPITE, sentence.words[:start])
        )
        # "A sale of the business shall not be deemed an assignment" names its case first.
        is_excused = not opening["permits"] and re.match(_LIFTS_THE_BAN, words)
        if is_excused and not kinds:
            kinds = _kinds(re.split(r";|provided|however|\bbut\b", sentence.words[:start])[-1])
        is_free = is_let and holder and _UNASKED.search(scope) and not _is_confined(scope)
        # A later "except" qualifies the permission before it, and grants nothing to the other side.
        is_holderless = not (holder or opening["permits"] or is_excused)
        if is_holderless and exceptions and set(kinds) <= set(exceptions[-1][1]):
            continue
        is_unowned = (
            is_active and not holder and not re.search(_ANYONE, sentence.words[:start][-200:])
        )
        if (kinds or is_free) and not is_unowned:
            exceptions.append((holder, kinds or ["freely"]))
        elif kinds or is_let or is_excused or re.match(_LETS_SOME_THROUGH, words):
            lead = re.split(_BEFORE_A_PERMISSION, sentence.words[:start])[-1]
            lead = "" if re.match(_EXCEPTS, words) else lead
            clause = clause_from(sentence, start - len(lead), start)
            if not any(clause[1:30] in earlier for earlier in unread):
                unread.append(clause)
    return exceptions, unread


def _is_confined(scope: str) -> bool:
    return bool(re.search(_CONFINED, re.sub(rf"^.*?(?:assign|transfer)|{_AN_EXAMPLE}", "", scope)))


def occasions(permission: Sentence, start: int) -> str:
    """The words of a right to assign, if they confine it."""
    main = permission.words[start:].partition("provided")[0]
    return clause_from(permission, start) if _is_confined(main) else ""


def _kinds(words: str) -> list[str]:
    kinds = [kind for kind, signs in _KINDS.items() if re.search(signs, words)]
    is_said = any(kind.startswith("on ") for kind in kinds)
    return [kind for kind in kinds if not (is_said and kind == "to a successor")]


def _place(kind: str) -> int:
    return [*_KINDS, kind].index(kind)


def _listed(kinds: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(kinds[:-1]), kinds[-1])))
