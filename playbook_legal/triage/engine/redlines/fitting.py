"""Joining new words to a sentence, so that it is still English."""

import re
from collections.abc import Sequence

from playbook_legal.triage.engine.findings import Rewording
from playbook_legal.triage.engine.redlines.recipes import Withheld

Span = tuple[int, int]

_FULL_STOP = re.compile(r"""(?<!\.)\.["”’')\]*]*\Z""")
# "... in annual plans 15." ends with the number of the next clause.
_NEXT_NUMBER = re.compile(
    r"\s(?!section|article|clause|paragraph|and|or|through)[a-z]+\s+\d\d?\.\Z"
)
# A scan often has a full stop for a comma, and in capitals nothing else shows it.
_SHOUTS_ON = re.compile(
    r"\s+(?:(?:AND|OR|EVEN|INCLUDING|WHETHER)\b|(?!IN |HOWEVER)[A-Z]+(?: [A-Z]+)?,)"
)
_RUNS_ON = re.compile(r"•|\n\s*\n|(?<![Ss]ection)(?<!and)(?<! or)(?<!,)\s\d+\.\d+\.?\s+[A-Z][a-z]")
_GOES_ON = re.compile(r"\s*(?:[a-z,;]|\d+(?:\.\d+)*\)|(?:and|or)\b)(?![.)]\s)")
_ABBREVIATED = re.compile(r"(?:\b(?:inc|ltd|corp|co|etc|seq)|\.[a-z])\.\Z", re.IGNORECASE)
_ITEM = re.compile(r"(?:[:;,]|\n|\b(?:and|or))\s*\((?:[a-z]|[ivx]{2,4}|\d\d?)\)\s")
_OPENS_LIST = re.compile(r":\s*\(\w{1,4}\)")
_NEXT_ITEM = re.compile(r"\s*\(\w{1,4}\)")
_NEXT_CLAUSE = re.compile(r";|, and (?:any|no|all) ", re.IGNORECASE)
_QUALIFIED = re.compile(r"\b(?:except|provided|unless|but|other than|save)\b", re.IGNORECASE)
_CONTINUES = re.compile(
    r"(?P<exception>notwithstanding|however|provid(?:ed|ing)\b)"
    r"|(?:this|these|that)\s(?!agreement|lease)|nor\b|any (?:attempt|purported)|upon termin"
    r"|for (?:the )?(?:avoidance|purposes?|clarity)|without limiting|(?:\w+ )?such\b|said\b"
    r"|(?P<mention>[^.]{0,120}?\b(?:such|said|foregoing|aforesaid|above|preceding|this section)\b)",
    re.IGNORECASE,
)
_PARAGRAPH_GOES_ON = re.compile(r"[ \t]*\n?[ \t]*(?!Section|Article)[A-Z][a-z]* [A-Za-z]")
_NEW_PARAGRAPH = re.compile(
    r"\d|\(?\w{1,4}[.)]\s|(?i:section|article)\s|(?:[A-Z]\w+ ){0,3}[A-Z]\w+[.:]\s"
)
_REFERS_BACK = re.compile(
    r"\b(?:such(?! as)|said|foregoing|aforesaid|(?:preceding|previous) sentence|further agrees)\b"
    r"|\bin addition,",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\b(?:(?:this|that) (?:right|remedy)|any such|the same)\b", re.I)
_ANOTHER_STATEMENT = re.compile(r"\b(?:and|but) .* (?:may|shall|will) ")
_WHOLE_CLAUSE = re.compile(r"(?:except|provided) that(?!,) ")
_ARTICLE = re.compile(r"\b(an?)\s+\Z", re.IGNORECASE)
_VOWEL_SOUND = re.compile(r"(?!one|uni)[aeiou]|8|1[18](?!\d)", re.IGNORECASE)
_FURTHEST_PROVISO = 220  # characters from the words that it qualifies
_LONGEST_SENTENCE = 135  # words. A longer one has too many subjects for "the foregoing"
_FURTHEST_SEQUEL = 450


def replacing(text: str, target: Span, wording: str) -> Rewording:
    """In the case of the words struck, with brackets paired and the article agreeing."""
    start, end = _with_brackets(text, *target)
    wording = _in_case_of(text, start, end, wording)
    article = _ARTICLE.search(text, max(0, start - 6), start)
    if article and (len(article[1]) == 2) != bool(_VOWEL_SOUND.match(wording)):
        other = article[1][0] + ("" if len(article[1]) == 2 else "N" if wording.isupper() else "n")
        return Rewording(article.start(), end, f"{other} {wording}")
    return Rewording(start, end, wording)


def with_proviso(
    text: str, sentence: Span, matched: Span, proviso: str, following: Sequence[Span]
) -> Rewording | None:
    """At the end of the clause that it qualifies; None if that is long or has exceptions."""
    start, end = sentence
    sequel = _NEXT_CLAUSE.search(text, matched[1], end)
    stop = sequel.start() if sequel else end - 1
    rest = text[matched[1] : stop]
    if _RUNS_ON.search(rest) or len(rest) > _FURTHEST_PROVISO or _ANOTHER_STATEMENT.search(rest):
        return None
    if _ITEM.search(text, start, end) or _QUALIFIED.search(text, matched[0], end):
        return None
    if any((x := _CONTINUES.match(text, at)) and x["exception"] for at, _ in following[:1]):
        return None
    if not _is_closed(text[start:stop]) or not (sequel or text[stop] == "."):
        return None
    wording = ", " + _shout_like(text[start:stop], proviso)
    if not sequel:
        _check_finished(text, sentence)
        if _ABBREVIATED.search(text[end - 8 : end]):
            return Rewording(end, end, wording + ".")
    return Rewording(stop, stop, wording)


def as_sentence(proviso: str) -> str:
    if opening := _WHOLE_CLAUSE.match(proviso):
        return f"Notwithstanding the foregoing, {proviso[opening.end() :]}."
    raise Withheld("the sentence is too involved to take an exception")


def with_sentence(
    text: str, sentence: Span, matched: Span, wording: str, following: Sequence[Span]
) -> Rewording:
    """After the sentence, and after those ``following`` that would be cut off from it."""
    start, end = sentence
    _check_finished(text, sentence)
    if _is_in_list(text, sentence, matched) or len(text[start:end].split()) > _LONGEST_SENTENCE:
        raise Withheld("the point lies deep in a long sentence or list")
    for later in following:
        opening, between = _CONTINUES.match(text, later[0]), text[end : later[0]]
        if not opening or between.strip() or "\n\n" in between:
            break
        if opening["exception"] and wording.startswith("Notwithstanding"):
            raise Withheld("the clause goes on to make an exception of its own")
        if later[1] - sentence[1] > _FURTHEST_SEQUEL:
            if opening["mention"]:
                break
            raise Withheld("the clause goes on too long for new words to follow it")
        _check_finished(text, later)
        start, end = later
    if end != sentence[1] and _POINTS_BACK.search(wording):
        raise Withheld("new words could not stand next to the sentence that they speak of")
    if _is_spoken_of_later(text, end, following):
        raise Withheld("new words would part the clause from a later sentence that refers to it")
    if text[start:end].lower().startswith("notwithstanding"):
        wording = wording.replace("Notwithstanding the foregoing,", "However,")
    if _PARAGRAPH_GOES_ON.match(text, end):  # what follows may say the opposite too
        wording = wording.replace("the foregoing,", "anything to the contrary herein,")
    return Rewording(end, end, " " + _shout_like(text[start:end], wording))


def _is_spoken_of_later(text: str, end: int, following: Sequence[Span]) -> bool:
    for start, stop in (each for each in following if each[0] >= end):
        between = text[end:start]
        if between.strip() or "\n\n" in between or _NEW_PARAGRAPH.match(text, start):
            break
        if _REFERS_BACK.search(text, start, stop):
            return True
        end = stop
    return False


def _is_in_list(text: str, sentence: Span, matched: Span) -> bool:
    """Whether new words would seem to qualify some other item or clause, or break into the list."""
    start, end = sentence
    is_an_item = text[max(0, start - 20) : start].rstrip().endswith((";", "; and", "; or"))
    runs_on = _RUNS_ON.search(text, matched[1], end)
    goes_on = _OPENS_LIST.search(text, start, end) and _NEXT_ITEM.match(text, end)
    return bool(is_an_item or runs_on or goes_on)


def is_shouted(words: str) -> bool:
    return sum(map(str.isupper, words)) > 4 * sum(map(str.islower, words))


def _check_finished(text: str, sentence: Span) -> None:
    words = text[slice(*sentence)]
    is_open = words.count("(") > words.count(")") or words.count("“") > words.count("”")
    is_open = is_open or bool(_NEXT_NUMBER.search(words))
    is_open = is_open or bool(is_shouted(words[-60:]) and _SHOUTS_ON.match(text, sentence[1]))
    if is_open or not _FULL_STOP.search(words) or _GOES_ON.match(text, sentence[1]):
        raise Withheld("the sentence does not end where new words could follow it")


def _is_closed(words: str) -> bool:
    return words.count("(") <= words.count(")")


def _with_brackets(text: str, start: int, end: int) -> Span:
    """The span with a bracket that it opens closed."""
    unclosed = text.count("(", start, end) - text.count(")", start, end)
    if unclosed == 1 and text.startswith(")", end):
        return start, end + 1
    if unclosed == -1 and text.endswith("(", 0, start):
        return start - 1, end
    if unclosed or text.endswith("/", 0, start):  # the tail of a fraction that was not read as one
        raise Withheld("the words cannot be struck cleanly")
    return start, end


def _in_case_of(text: str, start: int, end: int, wording: str) -> str:
    struck = text[start:end]
    # Digits have no case, so the words after them decide.
    if struck.isupper() or (struck == struck.upper() and text[end : end + 10].isupper()):
        return wording.upper()
    return wording[0].upper() + wording[1:] if struck[0].isupper() else wording


def _shout_like(sentence: str, wording: str) -> str:
    return wording.upper() if is_shouted(sentence[-120:]) else wording
