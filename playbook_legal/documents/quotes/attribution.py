"""Finding the quoted words that prose says are a document's own.

A false attribution would accuse a writer of fabrication, so whatever is in doubt is left out:
proposed wording, paraphrase, scare quotes, and words that are said to be absent.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.verify import MIN_QUOTE_LENGTH

_LEAD = 300
_MARK = re.compile(r"[\"“‘«]|(?<!\w)'|^ {0,3}>", re.MULTILINE)
_QUOTED = re.compile(
    r"(?<![\w\"])\"(?P<straight>(?:[^\"]|(?<=[ (])\"\w[^\"\n]{0,60}\"(?=[ ),.])){1,3000}?)\"(?!\w)"
    r"|“(?P<curly>(?:[^“”]|“[^“”]{1,60}”){1,3000})”"
    r"|«(?P<angled>[^«»]{1,3000})»"
    r"|(?<![\w'’])['‘](?=[\w\[.…])(?P<single>(?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,3000})['’](?!\w)"
    r"|(?P<block>(?:^ {0,3}>.*\n?)+)",
    re.MULTILINE,
)
_SENTENCE_END = re.compile(
    r"(?<!\b[Ss]ec)(?<!\b[Cc]l)(?<!\b[Aa]rt)(?<!\b[Ii]nc)(?<!\be\.g)(?<!\bi\.e)[.!?][\"”')*]*\s+"
    r"|;\s|\n\s*\n(?=\s*\S)|\n\s*(?:[-*•]|\d+\.)\s"
)
_NUMBERED = (
    r"(?:§+|¶|\b(?:section|sec\.|clause|cl\.|article|art\.|paragraph|schedule|exhibit))"
    r"\s?(?:\d[\d.]*|[A-Z]{1,4}\b(?<![a-z]))(?:\(\w{1,4}\))*"
)
_PAPER = (
    r"\b(?:agreement|contract|clause|section|provision|document|lease|policy|playbook|definition"
    r"|amendment|addendum|schedule|exhibit|paper|text|wording|language)\b"
)
_REPORTS = (
    r"(?:states?|stated|stating|says?|said|saying|provides?|providing|reads?|reading|stipulates?"
    r"|specif(?:y|ies)|declares?|recites?|defines?\b[^.]{1,60}?\bas|contains the \w+"
    r"|uses the \w+|includes the (?:words|phrase|sentence|language))"
)
_OPERATES = re.compile(
    r"\b(?:requires|allows|permits|lets|grants|gives|obliges|obligates|entitles|caps|limits"
    r"|excludes|prohibits|imposes|makes|authori[sz]es|disclaims|sets|covers|refers|promises"
    rf"|reserves|restricts|bars|warrants|{_REPORTS})\b",
    re.IGNORECASE,
)
_DIRECT = re.compile(
    rf"\b{_REPORTS}(?:[\s,]+(?:that|as follows|in (?:relevant |pertinent )?(?:part|full)|verbatim"
    r"|expressly|explicitly|clearly|only))*[\s,:*_—–-]*\Z",
    re.IGNORECASE,
)
# Words that make the sentence a wish, a bargain or a paraphrase.
_NOT_THE_PAPER = re.compile(
    r"\b(?:should|would|could|ought|needs? to|must (?:be|read|say|state|provide|include)"
    r"|(?:to|will) (?:read|say|state|provide)|propos\w+|suggest\w*|recommend\w*|replac\w+"
    r"|revis\w+|amend(?:ed|ing)?|rewrit\w+|reword\w*|redraft\w*|redlin\w+|insert\w*|add(?:ed|ing)?"
    r"|substitut\w+|chang(?:e|ed|ing)|new|now|counter(?:ed|s|offer)?|markup|agreed|settled"
    r"|accepted|negotiated|offer(?:ed)?|ask(?:ed)?|request(?:ed)?|seek|want|prefer\w*|fallback|fix"
    r"|ensure|so (?:that|it)|instead|rather than|such as|for example|e\.g|if|unless|whether"
    r"|effectively|essentially|basically|in (?:effect|essence|substance|other words|plain \w+)"
    r"|amounts? to|so-called|typical\w*|usual\w*|standard|market|something like)\b",
    re.IGNORECASE,
)
_ABSENT = re.compile(
    r"\b(?:not|no|never|nowhere|nothing|neither|nor|lacks?|lacking|omits?|omitted|missing|absent"
    r"|silent|fails?|without)\b|n['’]t\b",
    re.IGNORECASE,
)
_DISOWNED_AFTER = re.compile(
    r"[^.;\n]{0,40}?\b(?:nowhere|(?:is|are) (?:missing|absent|not (?:in|there))|not appear"
    r"|(?:should|must|to) be (?:added|inserted)|would|paraphras\w+|in effect"
    r"|as (?:revised|amended|agreed|proposed|redlined))\b",
    re.IGNORECASE,
)
_NEW_CLAUSE = re.compile(r"\b(?:but|because|whereas|while|since|although)\b|:\s(?=\w)", re.I)
_SPEAKER = re.compile(
    r"\b(?:client|counsel|counterparty|they|we|I|he|she)\s+(?:\w+ly\s+)?(?:says?|said|state[sd]?)\b"
)
_DRAFTED = re.compile(r"\b(?:shall|may|will|must|any|all|such|\d+)\b|\s[A-Z][a-z]")
_ARTICLE = re.compile(r"\ban?\s+(?:\w+\s+)?\Z", re.IGNORECASE)


def attributed_quotes(prose: str, documents: Mapping[str, Document]) -> list[str]:
    """The quoted passages that ``prose`` attributes to a document, in order."""
    if not _MARK.search(prose):
        return []
    source = _source_pattern(tuple(n for d in documents.values() for n in (d.id, d.title)))
    found = []
    for words, lead, tail in _quotations(prose):
        long_enough = len(words) >= MIN_QUOTE_LENGTH and len(words.split()) >= 3
        if long_enough and _is_attributed(words, lead, tail, source):
            found.append(words)
    return found


@lru_cache(maxsize=64)
def _source_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    named = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in names if name]
    return re.compile("|".join([_NUMBERED, _PAPER, *named]), re.IGNORECASE)


def _quotations(prose: str) -> Iterator[tuple[str, str, str]]:
    """Each quotation, with the prose before it (earlier quotations blanked) and after it."""
    lead, position = "", 0
    for match in _QUOTED.finditer(prose):
        words = match[match.lastgroup or 0]
        tail = prose[match.end() : match.end() + _LEAD]
        if match["block"]:
            words = re.sub(r"(?m)^ {0,3}>+ ?", "", words).strip()
            if credit := re.search(r"\n[—–-]+ .{1,80}\Z|\([^()]{0,40}§[^\n]{1,30}\)\.?\Z", words):
                words, tail = words[: credit.start()].strip(), credit[0]
        lead = (lead + prose[position : match.start()])[-_LEAD:]
        yield words, lead, tail
        lead += '"". ' if words.rstrip().endswith(".") else '""'
        position = match.end()


def _is_attributed(words: str, lead: str, tail: str, source: re.Pattern[str]) -> bool:
    *earlier, sentence = _SENTENCE_END.split(lead)
    clause = _NEW_CLAUSE.split(sentence)[-1]
    if _DISOWNED_AFTER.match(tail) or _SPEAKER.search(clause) or _ABSENT.search(clause):
        return False
    cited = list(source.finditer(clause))
    says_so = bool(cited) and _DIRECT.search(clause, cited[0].end()) is not None
    # "We should delete it because Section 4 says …" is still a report of Section 4.
    is_reason = re.search(r"\b(?:because|since|currently|presently)\b", sentence) is not None
    if _NOT_THE_PAPER.search(clause if says_so and is_reason else sentence):
        return False
    heading = next((line for line in reversed(earlier) if line.rstrip("* \n").endswith(":")), "")
    if _NOT_THE_PAPER.search(heading) and not is_reason:
        return False
    if says_so:
        return True
    if _ARTICLE.search(clause) and not _DRAFTED.search(words):
        return False
    if _is_credited(tail, source):
        return True
    if not cited:
        # "Section 4 is one-sided. It states: …"
        refers_back = re.match(r"\s*(?:it|which)\b", clause, re.I) and _DIRECT.search(clause)
        return bool(refers_back and earlier and _is_plain_reference(earlier[-1], source))
    if len(words.split()) < 4 or not _DRAFTED.search(words):
        return False
    if _OPERATES.search(clause, cited[0].end()):
        return True
    if re.search(
        r"\b(?:under|per|according to|pursuant to|in|from)\s", clause[: cited[0].start()], re.I
    ):
        return True
    labelled = (
        re.fullmatch(r"[\s*_:(—–-]+", clause[cited[-1].end() :])
        and clause.rstrip("*_ \n")[-1] in ":("
    )
    return bool(labelled) and not _NOT_THE_PAPER.search(lead)


def _is_plain_reference(sentence: str, source: re.Pattern[str]) -> bool:
    return source.search(sentence) is not None and not _NOT_THE_PAPER.search(sentence)


def _is_credited(tail: str, source: re.Pattern[str]) -> bool:
    """A citation straight after the words: ``"…" (msa §4.2)`` or ``"…", says Section 4``."""
    credit = re.match(
        r"[\s.,*_]*(?:[(\[]([^\n\])]{1,80})|(?:[—–]|says|states) ?([^\n,;]{1,40}))", tail
    )
    if credit is None:
        return False
    place = credit[1] or credit[2]
    named = source.search(place)
    if named is None or len(place[: named.start()].split()) > 1:
        return False
    is_aside = re.search(r"\b(?:cf|compare|contrast|for|unlike|none)\b", place, re.IGNORECASE)
    return not (is_aside or _NOT_THE_PAPER.search(place) or _ABSENT.search(place))
