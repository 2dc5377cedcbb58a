"""The parties, as the preamble names them."""

import re
from itertools import islice, zip_longest

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.party_wording import list_as_written, one_sided
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at
from playbook_legal.tables.building.finders.signatures import other_signers
from playbook_legal.tables.building.model import FoundAnswer
from playbook_legal.tables.building.parts import part_at

_OPENING, _PREAMBLE, _MENTIONS_READ = 40_000, 2200, 8
_FIRST_PAGE, _DESCRIPTION = 3000, 450
_INTRODUCES = re.compile(
    r"(?i)agreement|contract|amendment|lease|licen[cs]e|addendum|dated|made|entered"
)
_CITES_ANOTHER = re.compile(r"(?i)that certain|reference is made|in connection with|subject to the")
_AND_UNNAMED = re.compile(r",? (?i:and) (?:each|the|certain|those|[\[(_])")
_OF_ITSELF = r"^(?:this (?:\w+ ){0,4})?agreement (?:is |made |by |between|among)"
_MOST_UNLABELLED, _MOST_SIGNERS = 3, 8
_GARBLED = re.compile(r" \d+ \d|\w{3}\. \d(?!$)|[a-z]{5}\. [A-Z]")
_BETWEEN = re.compile(r"(?i)\b(?:between|among(?:st)?|(?:entered\s+into|made)\s+by(?!\s+and))\b:?")
_RECITALS = re.compile(
    r"WHEREAS|Whereas|RECITALS?|Recitals|R E C I T|WITNESSETH|W ?I T N E|BACKGROUND|Background"
    r"|PREAMBLE|(?i:now,? therefore|table of contents)"
)
_ASIDE = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_LABEL = re.compile(
    r"(?:“ ?|\"|(?<=[( ])['‘]{1,2})(?:the )?([A-Za-z\d][^\"“”]{0,40}?)"
    r"[,.]?(?:[\"”]|['’]{1,2}(?=[,)]))"
    r"|\((?:the|herein\w+ (?:referred to as|called)(?: the)?) ([A-Z]\w+(?: [A-Z]\w*)?)\)"
)
_NO_ROLE = re.compile(r"(?i)agreement|date|^party$|\bparties$|amendment|contract$")
_SUFFIX = (
    r"(?i:inc|incorporated(?! and | in | under )"
    r"|l\.?l\.?c|ltd|limited|l\.?l?\.?p|n\.a|s\.a|plc|corp|corporation|gmbh|co"
    r"|ag|b\.v|n\.v|pte|pty|national association|fsb|s\.p\.a|de c\.v)\b\.?"
)
_WORD = (
    r"(?:[A-ZÀ-Þ][\w&.'’/+!-]*|\d+[A-Za-z-][\w.-]*|[a-z]+"
    r"(?:[A-Z\d]|\.\w|-[A-Z]|-\w+(?=, Inc))[\w.-]*)"
)
_NAME = re.compile(
    rf"(?:\d+ )?{_WORD}(?: (?:(?:of|&|de|the|for|of the|\([A-Z\d][\w ]{{1,20}}\)) )?"
    rf"(?!(?i:dated)\b)(?:{_WORD}|\d+\b))*"
    rf"(?:(?: \([\w ]{{1,20}}\)){{0,2}}(?: ?,? |,){_SUFFIX})*"
)
_LETTERED = re.compile(rf"\b(Party [A-D]) ?: ?([A-Z][^:;]{{3,90}}?,? {_SUFFIX}(?:,? {_SUFFIX})*)")
_ADDRESS = re.compile(r"(?i)\b(?:inc|corp|ltd|limited|llc|gmbh|plc)\b\.?(?= .*\d)(?! \d$)")
_DESCRIBED = re.compile(r" ?,? ?(?:an?|whose|with|having|located|being|of|as|residing)\b| ?,? ?\(")
_HAS_SUFFIX = re.compile(rf"\b(?:{_SUFFIX}|(?i:company|bank|trust|fund|university))")
_ENTITY = re.compile(rf"\b{_SUFFIX},? (?:an?|as) ")
_TWO_NAMES = re.compile(r"(?i)\b(?:inc|corp|llc|ltd)\b\.? \w+ \w")
_OF_ANOTHER = re.compile(r"\b(?:of|by|formerly|known as|[fd]/[kb]/a)\b[^\0;,]*,? ?\Z")
_ITEM = r"(?:\(?\w{1,3}\) ?|\d\. )?"
_AFTER_AN_ENTITY = r"(?:corporation|company|partnership|(?i:inc|corp|ltd)\.|LLC|L\.?P\.?), "
_JOINER = re.compile(
    rf"(?P<aside>\0)[ ,;.]*(?:(?i:and|in favou?r of)\b[:,]? *)?{_ITEM}"
    rf"|(?:;|,? (?i:and)\b[:,]?) +(?:and )?{_ITEM}"
    rf"|{_AFTER_AN_ENTITY}(?=[A-Z][^,]{{3,60}}(?:,? ?\b{_SUFFIX}|, an? ))"
)
_FOR_SOME_PURPOSES = re.compile(
    r"(?:(?:solely|only) )?(?:for (?:the )?(?:limited )?purposes? of|with respect to) "
    r"(?:Section|Article)[^;]{0,200}?(?:[\dIVX)\0]|hereof), "
    r"(?=[A-Z][a-zA-Z]+ )(?!Section|Article)"
)
_LEAD = re.compile(rf"[ :,]*{_ITEM}(?:the (?=[A-Z])|(?:[a-z]+ ){{0,2}}[a-z]+, (?=[A-Z]))?")
_NO_NAME = re.compile(
    r"(?i)^(?:this|each|the parties|parties|party|in|whereas|for|capitalized|certain|all|both|it"
    r"|insert|postal|address|suite|wholly|collectively|together|dated?|effective|if|as)\b"
    r"|^an? |^you$|agreement"
    r"|^(?:the )?company\b"
)
_STOP = re.compile(
    r"\0 ?\.(?! *(?i:and)\b)|[a-z]{5}\. (?!(?i:and)\b)[A-Z][a-z]+ [A-Za-z]+ [a-z]"
    r"|\0,? (?:is|are|shall|sets?|with (?:respect|reference)|to|and (?:amends|supersedes))\b"
    r"|\. (?:The|This|Each|Capitalized) [a-z]| (?i:dated) "
)
_LABELLED_AFTER_A_LABEL = re.compile(
    r"\0(?=[,;] |,? and )[,;]? (?:and )?(?P<name>[A-Z][^\0]{2,200}?\S) +\0"
)
_A_BLANK_PARTY = re.compile(r"\band _{3}")
_UNNAMED = re.compile(
    r"_{3}|\[|(?i:the (?:\w+ ){0,3}(?:part(?:y|ies)|listed|identified|named|set forth)|undersigned)"
)


def find_parties(document: Document) -> FoundAnswer | None:
    """Every agreement has parties, so what cannot be read is never absent."""
    answer = _from_the_preamble(document)
    if answer is None or answer.doubt:
        return answer
    if others := other_signers(document, answer.value)[:_MOST_SIGNERS]:
        return answer._replace(
            qualifier="; ".join(
                filter(None, (answer.qualifier, f"also signed by {'; '.join(others)}"))
            )
        )
    return answer


def _from_the_preamble(document: Document) -> FoundAnswer | None:
    text = document.text
    mentions = list(islice(_BETWEEN.finditer(text, 0, _OPENING), _MENTIONS_READ))
    unlabelled, as_written, likely = None, None, None
    for between, following in zip_longest(mentions, mentions[1:]):
        opening = sentence_at(document, between.start())
        lead = text[max(0, between.start() - 400) : between.start()]
        if opening.has(r"^\W*(?:\w\W+)?whereas") or not _INTRODUCES.search(lead):
            continue
        if part_at(document, between.start()) != "body":
            break
        is_cited = _CITES_ANOTHER.search(text, opening.start, between.start())
        if is_cited and not opening.has("amendment"):
            continue
        if between.start() > _FIRST_PAGE and not opening.has(r"\bthis\b|dated|entered into"):
            continue
        limit = min(between.end() + _PREAMBLE, following.start() if following else len(text))
        recitals = _RECITALS.search(text, between.end(), limit)
        preamble = Sentence(document, between.end(), recitals.start() if recitals else limit)
        is_in_a_clause = any(section.kind == "section" for section in opening.ancestry)
        if is_in_a_clause and (as_written or unlabelled) and not opening.has(_OF_ITSELF):
            break  # The preamble is past, and these are the parties to something else.
        if between.start() < _FIRST_PAGE or opening.has(r"\bthis\b.*\b(?:made|entered)\b"):
            as_written = as_written or list_as_written(opening, between, preamble)
        parties, stop = _named(preamble.text)
        likely = likely or opening
        is_with_unnamed = (
            len(parties) == 1 and parties[0][1] and _AND_UNNAMED.match(preamble.text, stop)
        )
        if len(parties) < 2 and not is_with_unnamed:
            continue
        start = max(opening.start, text.find(" ", max(0, between.start() - 200)) + 1)
        quote = Sentence(document, min(start, between.start()), preamble.part(0, stop).end)
        shown = [f"{name} ({role})" if role else name for name, role in parties]
        has_others = is_with_unnamed or _UNNAMED.search(_ASIDE.sub("", preamble.text[: stop + 15]))
        answer = quote.finding(
            "; ".join(shown), "and others that it does not name" * bool(has_others)
        )
        if any(_GARBLED.search(name) or f"{name}:" in preamble.text for name, _ in parties):
            continue
        is_company = [bool(_HAS_SUFFIX.search(name)) for name, _ in parties]
        if not all(role or company for (_, role), company in zip(parties, is_company, strict=True)):
            continue
        # Inside a clause, a list with no labels is more likely the parties to something else.
        is_thin = is_with_unnamed or not any(role for _, role in parties)
        if is_in_a_clause and is_thin and not opening.has(_OF_ITSELF):
            continue
        if is_with_unnamed or sum(bool(role) for _, role in parties) >= 2:
            return answer
        is_plain = all(role or re.search(rf"\b{_SUFFIX}", name) for name, role in parties)
        if is_plain and len(parties) <= _MOST_UNLABELLED and _names_all(quote, between, parties):
            unlabelled = unlabelled or answer
    if (
        read := unlabelled or _lettered(document) or as_written or one_sided(document)
    ) or not text.strip():
        return read
    likely = likely or Sentence(document, 0, sentence_at(document, 400).end)
    return likely.finding("", doubt="no preamble that names the parties was read")


def _names_all(quote: Sentence, between: re.Match[str], parties: list[tuple[str, str]]) -> bool:
    """With no labels to count by, each company's suffix must belong to one name that was read."""
    rest = Sentence(quote.document, between.end(), quote.end).text
    for name, _ in parties:
        rest = rest.replace(name, "")
    is_run_together = any(_TWO_NAMES.search(name) for name, _ in parties)
    return not is_run_together and not re.search(rf"\b(?=[A-Z]){_SUFFIX}", _ASIDE.sub("", rest))


def _lettered(document: Document) -> FoundAnswer | None:
    """A block that reads "Party A: ..." and "Party B: ..."."""
    opening = Sentence(document, 0, min(_FIRST_PAGE, len(document.text)))
    found = {each[1]: each for each in _LETTERED.finditer(opening.text)}
    if len(found) < 2:
        return None
    places = [at for each in found.values() for at in each.span()]
    names = (f"{each[2]} ({letter})" for letter, each in sorted(found.items()))
    return opening.part(min(places), max(places)).finding("; ".join(names))


def _named(preamble: str) -> tuple[list[tuple[str, str]], int]:
    """Each name with its role, and where the list of them ends."""
    masked = _ASIDE.sub(_blanked, preamble)
    masked = _FOR_SOME_PURPOSES.sub(lambda words: " " * len(words[0]), masked)
    stop = _STOP.search(masked)
    end = stop.start() + 1 if stop else len(masked)
    lead = _LEAD.match(masked)
    names: list[re.Match[str]] = []
    for at in (lead.end() if lead else 0, *(j.end() for j in _JOINER.finditer(masked, 0, end))):
        at += 4 * masked.startswith("the ", at)
        name = _NAME.match(preamble, at, end)
        if name is None or masked[at] == " " or _NO_NAME.search(name[0]):
            if not names:
                return [], 0
        elif not names or (at >= names[-1].end() and _is_another(masked, names[-1], name)):
            names.append(name)
    for entity in _ENTITY.finditer(masked, 0, end):
        is_named = any(name.start() <= entity.start() < name.end() + 2 for name in names)
        if not (is_named or _OF_ANOTHER.search(masked[: entity.start()][-100:])):
            return [], 0  # A list that lacks a party would mislead.
    if _has_a_stray_label(preamble, masked[:end], names):
        return [], 0
    parties: list[tuple[str, str]] = []
    for name, edge in zip(names, [*(name.start() for name in names[1:]), end], strict=True):
        described = preamble[name.end() : min(edge, name.end() + _DESCRIPTION)]
        labels = map("".join, _LABEL.findall(_A_BLANK_PARTY.split(described)[0]))
        role = next((label for label in labels if not _NO_ROLE.search(label)), "")
        # An "and" that begins no other party is part of the name.
        rest = _NAME.match(preamble, name.end() + 5, edge)
        goes_on = rest and preamble.startswith(" and ", name.end()) and not _NO_NAME.search(rest[0])
        whole = preamble[name.start() : rest.end() if rest and goes_on else name.end()]
        last_word = _ADDRESS.search(whole)
        if any(whole == earlier for _, earlier in parties):
            continue  # The text has gone on to speak of a party by its label.
        parties.append((whole[: last_word.end()] if last_word else whole.replace("..", "."), role))
    last = masked.find("\0", names[-1].end(), min(end, names[-1].end() + _DESCRIPTION)) + 1
    return parties, last or names[-1].end()


def _has_a_stray_label(preamble: str, masked: str, names: list[re.Match[str]]) -> bool:
    """After one party's label, a joiner, a name and a second label are a party that was missed."""
    for name, edge in zip(names, [*(name.start() for name in names[1:]), len(masked)], strict=True):
        for stray in _LABELLED_AFTER_A_LABEL.finditer(masked, name.end(), edge):
            label = _LABEL.search(preamble, stray.end("name"), stray.end())
            if label and not _NO_ROLE.search(label[1] or label[2]):
                return True
    return False


def _blanked(aside: re.Match[str]) -> str:
    """All but a mark at its end, so that no name inside it is taken. "(USA)" is part of a name."""
    is_aside = re.search(r"[\"“”]|[a-z] [a-z]|^\(the ", aside[0])
    return "\0".rjust(len(aside[0])) if is_aside else aside[0]


def _is_another(masked: str, last: re.Match[str], name: re.Match[str]) -> bool:
    """Whether a name begins a party, and is no address or parent in the description of the last."""
    after = masked[name.end() : name.end() + _DESCRIPTION]
    if re.search(r", the [A-Z][a-z]+ and \Z", masked[: name.start()][-40:]):
        return False  # "Tavo, the Owner and Operator of ..."
    is_closed = "\0" in masked[last.end() : name.start()]
    is_joined = re.search(r"(?i)(?:\band\b|;)\W*(?:\w{1,3}\) ?|the )?\Z", masked[: name.start()])
    is_joined = is_joined or re.search(rf"{_AFTER_AN_ENTITY}\Z", masked[: name.start()][-20:])
    is_introduced = re.match(r" ?,? an? | *\0", after) and (" " in name[0] or is_closed)
    if _HAS_SUFFIX.search(name[0]) or is_introduced:
        return bool(is_joined or is_closed)
    return is_closed and bool(_DESCRIBED.match(after) or (is_joined and "\0" in after))
