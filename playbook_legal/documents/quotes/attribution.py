"""Finding the quoted words that prose says are a document's own.

A false attribution would accuse a writer of fabrication, so whatever is in doubt is left out:
proposed wording, paraphrase, scare quotes, and words that are said to be absent.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from playbook_legal.documents.model import Document
from playbook_legal.documents.quotes.verify import MIN_QUOTE_LENGTH

_LEAD = 300
_LONGEST_LABEL = 100
_FEWEST_LABELLED_WORDS = 7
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
    r"|amendment|addendum|schedule|exhibit|paper|draft|text|wording|language)\b"
)
# What else may stand in a subject that means the paper as it is: "the vendor's current draft".
_QUALIFIER = (
    r"(?:the|this|that|their|its|of|in|to|and|current|existing|original|present|same|first|second"
    r"|last|sentence|as (?:drafted|written)|(?:master|services?|subscription|purchase|merger"
    r"|liability|indemnity|renewal|termination|payment|assignment|data)|\w+['’]s"
    r"|our(?= (?:playbook|policy)))\b|\([^()]{1,60}\)"
)
_ADVERBS = r"(?:(?:also|even|further|still|itself|plainly|\w+(?:tly|ssly|rly|lly|ply))\s+){0,3}"
_REPORTS = (
    r"(?:states|stated|says|said|provides|reads|stipulates|specifies|declares|recites"
    r"|defines\b[^.]{1,60}?\bas|(?:contains|includes|uses) the (?:words|phrase|sentence|language))"
)
_OPERATES = (
    r"(?:requires|allows|permits|lets|grants|gives|obliges|obligates|entitles|caps|limits|excludes"
    rf"|prohibits|imposes|authori[sz]es|disclaims|reserves|restricts|bars|warrants|{_REPORTS})\b"
)
_FILLER = (
    r"(?:[\s,]+(?:that|as follows|in (?:relevant |pertinent )?(?:part|full)|verbatim|expressly"
    r"|explicitly|clearly|only))*[\s,:*_—–-]*\Z"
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
    r"|amounts? to|so-called|call(?:s|ed)?|updat\w+|modif\w+|clarify|insist|"
    r"typical\w*|usual\w*|standard|market|something like)\b",
    re.IGNORECASE,
)
_ABSENT = re.compile(
    r"\b(?:not|no|never|nowhere|nothing|neither|nor|lacks?|lacking|omits?|omitted|missing|absent"
    r"|silent|fails?|without)\b|n['’]t\b",
    re.IGNORECASE,
)
_DISOWNED_AFTER = re.compile(
    r"[^.;\n]{0,40}?\b(?:nowhere|(?:is|are) (?:missing|absent|not (?:in|there))|not appear"
    r"|(?:should|must|to) be (?:added|inserted)|would be|paraphras\w+|in effect"
    r"|as (?:revised|amended|agreed|proposed|redlined))\b",
    re.IGNORECASE,
)
_NEW_CLAUSE = re.compile(
    r"\b(?:but|because|whereas|while|since|although|yet)\b"
    r"|, (?:as|and)\b(?! (?:follows|\w+(?:ed|en))\b)"
    r"|:\s(?=\w)",
    re.IGNORECASE,
)
_CHANGED = re.compile(r"\b(?:delet|strik|struck|remov|reached|edit|correct)\w*", re.IGNORECASE)
_COMMAND = re.compile(
    r"\W*(?:use|write|include|require|limit|make|state|specify|provide|cap|define|set|narrow)\b",
    re.I,
)
_SPEAKER = re.compile(
    r"\b(?:client|counsel|counterparty|they|we|I|he|she)\s+(?:\w+ly\s+)?(?:says?|said|state[sd]?)\b"
)
_DRAFTED = re.compile(r"\b(?:shall|may|will|must|any|all|such|\d+)\b|\s[A-Z][a-z]")
_ARTICLE = re.compile(r"\ban?\s+(?:\w+\s+)?\Z", re.IGNORECASE)
_LOWER_CASE_WORD = re.compile(r"\b(?!(?:of|for|and|the|to|in|on|or|an?|s)\b)[a-z]")


@dataclass(frozen=True, slots=True)
class _Grammar:
    """The ways in which a clause leads up to a document's words."""

    source: re.Pattern[str]
    named: re.Pattern[str]
    reports: re.Pattern[str]
    describes: re.Pattern[str]
    labels: re.Pattern[str]


def attributed_quotes(prose: str, documents: Mapping[str, Document]) -> list[str]:
    """The quoted passages that ``prose`` attributes to a document, in order."""
    return _quoted_where(_is_attributed, prose, documents)


def labelled_quotes(prose: str, documents: Mapping[str, Document]) -> list[str]:
    """Longer passages set under a bare label, as in ``Section 4.2: "…"``.

    Advice sets out new wording in the same way, so this suits only prose that reports the paper.
    """
    return _quoted_where(_is_labelled, prose, documents)


def _quoted_where(
    test: Callable[[str, str, str, _Grammar], bool], prose: str, documents: Mapping[str, Document]
) -> list[str]:
    if not _MARK.search(prose):
        return []
    grammar = _grammar(tuple(name for d in documents.values() for name in (d.id, d.title)))
    return [words for words, lead, tail in _quotations(prose) if test(words, lead, tail, grammar)]


def _is_labelled(words: str, lead: str, tail: str, grammar: _Grammar) -> bool:
    if len(words.split()) < _FEWEST_LABELLED_WORDS:
        return False
    *earlier, sentence = _SENTENCE_END.split(lead)
    label = sentence.rstrip().rpartition("\n")[2]
    if len(label) > _LONGEST_LABEL or not grammar.labels.fullmatch(label):
        return False
    heading = next((line for line in reversed(earlier) if line.rstrip("* \n").endswith(":")), "")
    context = f"{heading} {sentence}"
    return not (_NOT_THE_PAPER.search(context) or _DISOWNED_AFTER.match(tail))


def _is_passage(words: str) -> bool:
    """Neither a few words, nor a defined term or a heading."""
    if len(words) < MIN_QUOTE_LENGTH or len(words.split()) < 3:
        return False
    return len(words.split()) > 7 or _LOWER_CASE_WORD.search(words) is not None


@lru_cache(maxsize=64)
def _grammar(names: tuple[str, ...]) -> _Grammar:
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    named = "|".join([_NUMBERED, *(rf"(?<!\w){re.escape(name)}(?!\w)" for name in longest_first)])
    source = f"(?:{named}|{_PAPER})"
    gap = r"[\s,*_]*+"
    place = (
        rf"(?:(?>{_QUALIFIER}){gap}){{0,4}}{source}{gap}(?:(?>{source}|{_QUALIFIER}){gap}){{0,9}}"
    )
    opening = r"(?:\A|, )[\s*_#>-]*"
    subject = rf"{opening}(?!in\b|to\b){place}{_ADVERBS}"
    basis = r"(?:under|per|according to|pursuant to|as (?:stated|set out|provided) in)"
    under = rf"{opening}{basis} {place}"
    reports = rf"{subject}{_REPORTS}(?: (?:in|at) {place})?{_FILLER}|{under}:?\s*\Z"
    describes = rf"{subject}{_OPERATES}|{under}"
    labels = (
        rf"[\s*_#>-]*(?:(?:see |in |(?:I |we )?quot\w+ (?:from )?|from )?{place}"
        r"|(?:the )?(?:exact|actual|offending|operative|relevant) (?:words|language|text|wording)"
        r"(?: (?:is|are|reads?))?|quote|verbatim)[\s*_:,(—–-]*"
    )
    patterns = (source, named, reports, describes, labels)
    return _Grammar(*(re.compile(pattern, re.IGNORECASE) for pattern in patterns))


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


def _is_attributed(words: str, lead: str, tail: str, grammar: _Grammar) -> bool:
    if not _is_passage(words):
        return False
    *earlier, sentence = _SENTENCE_END.split(lead)
    clause = _NEW_CLAUSE.split(sentence)[-1]
    if _DISOWNED_AFTER.match(tail) or _SPEAKER.search(clause) or _ABSENT.search(clause):
        return False
    previous = earlier[-1] if earlier else ""
    if grammar.source.search(previous):  # "Section 4 is one-sided. It states: …"
        clause = re.sub(r"\A\s*It\b", "The clause", clause)
    says_so = grammar.reports.search(clause) is not None
    # "We should delete it because Section 4 says …" is still a report of Section 4.
    is_reason = re.search(r"\b(?:because|since|currently|presently)\b", sentence) is not None
    if _NOT_THE_PAPER.search(clause if says_so and is_reason else sentence):
        return False
    heading = next((line for line in reversed(earlier) if line.rstrip("* \n").endswith(":")), "")
    if _NOT_THE_PAPER.search(heading) and not is_reason:
        return False
    # After talk of a change, "the clause" may be the changed one.
    is_vague = not is_reason and re.search(r"(?i)\b(?:agreement|contract)\b", clause) is None
    if is_vague and not grammar.named.search(clause) and not _is_credited(tail, grammar.named):
        return says_so and not (_NOT_THE_PAPER.search(previous) or _CHANGED.search(previous))
    if says_so:
        return True
    if _ARTICLE.search(clause) or _COMMAND.match(sentence):
        return False
    if _is_credited(tail, grammar.source):
        return True
    is_drafted = len(words.split()) >= 4 and _DRAFTED.search(words) is not None
    return is_drafted and grammar.describes.search(clause) is not None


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
    is_aside = re.search(
        r"\b(?:cf|compare|contrast|for|unlike|none|gdpr|ucc|act|code)\b", place, re.IGNORECASE
    )
    return not (is_aside or _NOT_THE_PAPER.search(place) or _ABSENT.search(place))
