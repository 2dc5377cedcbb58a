"""How an agreement goes on after its term, and the notice that stops it."""

import re
from collections.abc import Iterable

from playbook_legal.clauses import table_terms
from playbook_legal.clauses.table_terms import INDEFINITE, THIS_AGREEMENT
from playbook_legal.tables.building.finders.figures import Figure
from playbook_legal.tables.building.finders.nets import PERIOD, Net
from playbook_legal.tables.building.finders.own_words import quoted
from playbook_legal.tables.building.finders.rights import AT_TERM, rights_in
from playbook_legal.tables.building.finders.sentences import Sentence
from playbook_legal.tables.building.finders.subject import Candidates, Subject
from playbook_legal.tables.building.model import FoundAnswer

NO_SET_LENGTH = "No set length"

_SUBJECT = rf"{THIS_AGREEMENT}|\bterms?\b(?! and cond| of (?:payment|sale))|^it\b|, it\b|franchise"
_OTHER_THINGS = (
    r"\b(?:force majeure|cure|warranty|insurance|polic(?:y|ies)|surviv\w+|patent term|delay"
    r"|letter of credit|audit|confidential\w*|sell off|outside date|end date|offer|compet\w+"
    r"|means|shall mean|upon termination|effective time|interest period|indebtedness"
    r"|registrations?)\b"
)
_RENEWS = (
    "agreement may be extended|renew|successive|extension term|additional|thereafter"
    "|after the initial"
)
_SIGNS = (
    "renew|agreement may be extended",
    rf"{THIS_AGREEMENT}|initial term|the term\b",
    "thereafter|after the initial term",
)
_HEADING = r"\bterm\b|renew|duration"
_GOES_ON = (
    r"\b(?:(?:shall|will|may|can|to|automatically) (?:\w+ ){0,2}(?:renew|extend)(?:ed)?|renews"
    r"|renewable|unless renewed)\b"
)
_THE_TERM = rf"(?:{THIS_AGREEMENT}|\bcontract\b|\bterm\b|^it\b|, it\b|franchise)"
_TERM_GOES_ON = (
    rf"{_THE_TERM}(?:(?!\b(?:date|period|offer) (?:shall|will|may))[^;]){{0,240}}?"
    r"\b(?:(?:shall|will|may|can|is|automatically),? (?:\w+,? ){0,4}"
    r"(?:renew|extend|continue|remain)"
    rf"|renews|renewable|automatic renewal)|(?:renew|extend)\w* (?:\w+ ){{0,3}}{_THE_TERM}"
    r"|renewal (?:term|period)|unless renewed"
)
_AS_A_REMEDY = r"\b(?:if|in the event|should)\b[^;]{0,120}\b(?:fail|breach|default|delay)"
_OTHER_WORDS = (
    r"\broll(?:s|ed)? over|prolong|options? (?:for|of) (?:an? |\w+ )?(?:additional|further)"
    r"|(?:negotiate|discuss|agree (?:up)?on) (?:\w+ ){0,3}(?:renewal|extension)"
)
_THEN = r"(?:renew|extend).*\b(?:then|thereafter)\b[^;]{0,50}"
_NO_LENGTH = "it may be renewed, and no length was read"
_DOES_NOT = r"\b(?:not|no|non|nothing)\b[^,;]{0,80}(?:renew|extend)"
_BY_AGREEMENT = r"mutual|\bagreed?\b|(?:written|by) agreement|agreement of|consent"
_STOPS = (
    r"non ?renewal|not (?:to |be |wish to )?(?:renew|extend)|\b(?:unless|until)\b|terminat|cancel"
    r"|\bobject"
)
_NOT_RENEWING = (
    r"non ?renewal|(?:inten\w+|desire|elect\w*|wish\w*|decision|decides?) (?:\w+ )?"
    r"(?:not to|to not)"
    r" (?:renew|extend)|not (?:wish|intend|desire) to (?:renew|extend)"
)
_AUTOMATIC = (
    r"automatic|(?:shall|will) (?:be |thereafter )?(?:renew|extend)|renews|successive|year to year"
    r"|rolls over|prolong"
)
_AHEAD = r"(?:\w+ ){0,4}?(?:before|prior|in advance|preceding)"
_NOTICE = r"(?:\w+ ){0,3}noti[cf]"
_OPENS_A_WINDOW = r"(?:nor?|and not?|but not?) more than"
_A_LABEL = r"\((?:[^()]|\([^()]*\))*[\"”]\)"
_LEFT_TO_THE_PARTIES = (
    r"\b(?:negotiate|agree|both parties)\b[^;]{0,50}(?:renew|exten)"
    r"|(?:renewed|extended)[^;]{0,20}\bmutual"
)
_AUTOMATIC_RENEWAL = r"automatically (?:\w+ )?(?:renew|extend)|annual|year to year"
_A_CHOICE = r"\b(?:options?|right|may|elect\w*|request\w*|discretion)\b"
_MORE_ON_RENEWAL = (
    r"\b(?:option|right|elect\w*|condition\w*|negotiat\w+|subject to|only if|no more than)\b"
    r"[^;]{0,160}(?<!not to )(?<!non )\b(?:renew|exten[ds])"
)
_NEARBY, _QUOTED = 1500, 340


def _lengths(sentence: Sentence) -> Candidates:
    if not sentence.has(_SUBJECT):
        return
    is_headed, is_other = sentence.is_under(_HEADING), sentence.has(_OTHER_THINGS)
    score = 2 * sentence.has("automatic") + sum(map(sentence.has, _SIGNS)) + is_headed
    score -= 3 * is_other + (not sentence.has(_RENEWS))
    if score <= 0 or not (is_headed or _is_of_the_term(sentence)):
        return
    start = sentence.ancestry[0].body_start if sentence.ancestry else sentence.start
    lead_in = sentence.document.text[max(start, sentence.start - _NEARBY) : sentence.start]
    going = sentence.find(_GOES_ON)
    if going and re.search(_DOES_NOT, sentence.words[: going.end()]):
        going = None
    hidden = next((p for p in sentence.periods if p.doubt and _is_a_length(p)), None)
    if hidden and going:
        yield score + 1, sentence.giving(hidden)
    elif value := table_terms.renewal_length(sentence.text, lead_in):
        if score + (value != INDEFINITE) >= 2:
            later = (p for p in sentence.periods if _is_a_length(p) and p.follows(_THEN))
            qualifier = "; ".join(filter(None, (_whose(sentence), _besides(value, later))))
            yield score + (value != INDEFINITE), sentence.finding(value, qualifier)
    elif going and not is_other and score >= 2:
        is_open = not any(period.start > going.start() for period in sentence.periods)
        if is_open and _how(sentence) == "by agreement" and not sentence.has("annual|year to year"):
            yield 0, sentence.finding(NO_SET_LENGTH, "by agreement")
        else:
            yield 1, _without_a_length(sentence)
    elif is_headed and not is_other and _may_go_on(sentence):
        yield -1, _without_a_length(sentence)


def _without_a_length(sentence: Sentence) -> FoundAnswer:
    """A renewal that is left to the parties needs none, and its words say how it comes about."""
    is_theirs = sentence.has(_LEFT_TO_THE_PARTIES) and not sentence.has(_AUTOMATIC_RENEWAL)
    if is_theirs and not any(map(_is_a_length, sentence.periods)):
        return sentence.finding(NO_SET_LENGTH, f"by agreement; {quoted(sentence.text, _QUOTED)}")
    return sentence.finding("", doubt=_NO_LENGTH)


def _besides(value: str, periods: Iterable[Figure]) -> str:
    others = dict.fromkeys(period.value for period in periods if period.value not in ("", value))
    return f"{' or '.join(others)} in some cases" if others else ""


def _may_go_on(sentence: Sentence) -> bool:
    found = sentence.find(_OTHER_WORDS)
    return found is not None and not re.search(
        r"\b(?:not|no|nothing)\b", sentence.words[: found.start()]
    )


def _is_of_the_term(sentence: Sentence) -> bool:
    """Away from the clause on the term, much else is extended, and extra time may be a remedy."""
    return sentence.has(_TERM_GOES_ON) and (sentence.has("renew") or not sentence.has(_AS_A_REMEDY))


def _is_a_length(period: Figure) -> bool:
    return period.follows(
        r"(?:successive|additional|consecutive|further|subsequent)(?: \w+){0,3}"
        r"|(?:renew|extend)\w*(?: \w+){0,4} for(?: \w+){0,3}"
    )


def _is_notice(period: Figure) -> bool:
    return period.precedes(rf"{_NOTICE}|{_AHEAD}|{_OPENS_A_WINDOW}")


def _how(sentence: Sentence) -> str:
    words = re.sub(_A_LABEL, "", sentence.words)
    main = re.split(r"\b(?:unless|until|provided)\b(?=(?:(?!renew|extend).)*$)", words)[0]
    main = re.sub(r"^(?:\S+ )?if\b[^;]*?, (?:then )?(?=[^,]*\b(?:may|shall|will)\b)", "", main)
    if "automatic" in main or re.search(r"unless[^;]*(?:shall|will) be renewed", main):
        return "automatic"
    if re.search(_BY_AGREEMENT, main):
        return "by agreement"
    is_option = re.search(r"\b(?:options?|right|may)\b[^;]{0,80}(?:renew|extend)", main)
    return "if a party so elects" if is_option else ""


def _whose(sentence: Sentence) -> str:
    """How it renews and, where that is one side's choice, the words that say whose."""
    how = _how(sentence)
    words = re.sub(_A_LABEL, "", sentence.words)
    is_chosen = how not in ("automatic", "by agreement") and bool(re.search(_A_CHOICE, words))
    return "; ".join(filter(None, (how, quoted(sentence.text, _QUOTED) * is_chosen)))


def _notices(sentence: Sentence) -> Candidates:
    if sentence.has(_OTHER_THINGS) and not sentence.is_under(_HEADING):
        return
    renews = _renews_itself(sentence)
    if sentence.has(r"\bcured?\b") and not renews:
        return
    follows = any(map(_renews_itself, sentence.neighbours(-2)))
    says_so = sentence.has(_NOT_RENEWING)
    rights = list(rights_in(sentence))
    at_term = any(right.ground == AT_TERM for right in rights)
    at_term = at_term or bool(rights and sentence.has("end of[^;]{0,40}any time thereafter"))
    # A right to end it at any time is not a right to stop its renewal.
    follows = (
        follows
        and (at_term or not rights)
        and sentence.has(r"\bterm\b|expir|renew|extens|such notice|to terminate")
    )
    is_option = sentence.has(
        r"(?:options?|right|elect\w*|inten\w+|desires?) to (?:renew|extend)"
        r"|may be (?:renewed|extended)"
    )
    if not ((sentence.has(_STOPS) and (renews or says_so or at_term or follows)) or is_option):
        return
    score = 4 * renews + 2 * says_so + follows + at_term + sentence.is_under(_HEADING)
    periods = list(filter(_is_notice, sentence.periods))
    periods = [
        p for p in periods if not (_is_a_length(p) or p.precedes("(?:\\w+ )?(?:term|period)"))
    ]
    periods = periods or [
        p for p in sentence.periods if p.follows(r"notice (?:period )?of(?: at least)?")
    ]
    least = next((p for p in periods if not p.follows("(?:more|earlier) than")), None)
    if is_option and not (renews or says_so):
        if least and sentence.is_under(_HEADING) and sentence.has("noti[cf]"):
            yield 0, sentence.giving(least, "to take up a renewal, which is not automatic")
    elif periods:
        # Notice "within 90 days before the end" may be given on the last day.
        is_window = not least or least.follows("any time within")
        if least and not is_window:
            others = (p for p in periods if p.precedes(_NOTICE) and not p.follows("than"))
            yield score + 2, sentence.giving(least, _besides(least.value, others))
        else:
            yield score + 2, sentence.unread()
    elif (renews and (says_so or sentence.has("(?<!without )noti[cf]"))) or (says_so and follows):
        yield 1, sentence.unread()


def _renews_itself(sentence: Sentence) -> bool:
    answers = (answer for _, answer in _lengths(sentence))
    is_unasked = sentence.has(rf"{_AUTOMATIC}|continue|remain")
    return is_unasked and _how(sentence) in ("", "automatic") and next(answers, None) is not None


RENEWAL_TERM = Subject(
    r"renew|\bextend|\bextension|\bcontinue|successive|evergreen|thereafter"
    r"|\broll|prolong|\boption",
    _lengths,
    r"^(?!.*\bno\b)(?!.*non.?renewal)(?!.*\bcredit).*renewal",
    rivals=lambda words: [p for p in words.periods if _is_a_length(p) and not _is_notice(p)],
    nets=(Net((r"\brenew(?:s|ed|al|able)?\b", _THE_TERM, PERIOD), f"{_OTHER_THINGS}|{_DOES_NOT}"),),
    further=_MORE_ON_RENEWAL,
)
RENEWAL_NOTICE = Subject(
    r"noti[cf]|renew|\bextend|prolong",
    _notices,
    rivals=lambda words: list(filter(_is_notice, words.periods)),
    nets=(Net((r"\brenew", _THE_TERM, "noti[cf]", rf"{PERIOD}\W+{_AHEAD}"), _OTHER_THINGS),),
)
