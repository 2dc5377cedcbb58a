"""Where sentences end. A list stays with its stem, and a wrapped line with its sentence."""

import re
from collections.abc import Iterator

from playbook_legal.text.numerals import CARDINALS

_CLOSERS = "\"'”’)\\]*_"
# It opens with one set of characters, which the engine can skip ahead to.
_BREAK = re.compile(rf"[.!?\n](?:(?<=\n)\s*|[{_CLOSERS}]{{0,6}}(?=\s|$))")
_ABBREVIATIONS = frozenset(
    """inc ltd llc co corp plc no nos sec secs art arts cl para paras sch ex dr mr mrs ms st vs v cf
    approx incl excl viz al seq jr sr dept yr yrs mo mos hr hrs wk wks min max cent etc jan feb aug
    sept oct nov dec""".split()
)
_CLIPPED = frozenset("inv pmt pct avail agmt cust cal bus biz mth mths ea incr".split())
_TITLES = frozenset("dr mr mrs ms st vs v cf viz sec secs art arts cl para sch".split())
_NEXT_WORD = re.compile(r"[\s*_\"“'‘]{0,20}(\w*)")
_NUMBERING = re.compile(
    r"[\s#>*_]*(?:(?:section|article|clause|§)\s*)?(?:\d[\d.]*|[ivxlc]{1,6}|[a-z])[*_]*", re.I
)
_ITEM_MARK = re.compile(r"[:;]\s+(?:(?:and|or)\s+)?(?:[a-z]|[ivx]{2,4})$")
_NEW_BLOCK = re.compile(r"[#|]|[*_]{0,2}(?:\d+\.[\d.]*|\(\w{1,4}\)|[-*•])[*_]{0,2}\s+[*_\"“]*[A-Z]")
_RESTATED = re.compile(r"\(\d+\)")
_OPENERS = frozenset(
    """the this that these each either neither no nothing any all if in it notwithstanding however
    such we you upon for""".split()
)
_JOINERS = frozenset(
    """a an and any as at be by for from in is its not no of on or shall than that the to will with
    within may must""".split()
)
_NOT_IN_HEADINGS = frozenset("shall will may must is are that which who".split())
_LEGAL_FORMS = frozenset("inc ltd llc co corp plc".split())
_VERB = re.compile(
    r"\b(?:shall|will|may|must|can|cannot|need|is|are|has|have|does|hereby|agrees|accepts|assigns"
    r"|acknowledges|bears|consents|grants|indemnifies|owes|pays|releases|waives|warrants)\b"
)
_NAME_AND_VERB = re.compile(rf"\s{{1,9}}(?:[A-Z][\w'’-]{{1,30}} ){{1,4}}{_VERB.pattern}")
_HEADING_LENGTH, _VERB_REACH = 80, 400


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence or heading, without the space around it."""
    spans: list[tuple[int, int]] = []
    start = 0
    for found in _BREAK.finditer(text):
        if found.end() == len(text):
            break
        if (_line_ends if found[0][0] == "\n" else _stop_ends)(text, start, found):
            _add(spans, text, start, found.end())
            start = found.end()
    _add(spans, text, start, len(text))
    return spans


def bounded_sentences(text: str, longest: int) -> Iterator[tuple[int, int]]:
    """The same, with an endless one cut, best at a semicolon, so that matching stays linear."""
    for start, end in sentences(text):
        while end - start > longest:
            cuts = (text.rfind(mark, start + longest // 4, start + longest) + 1 for mark in ";\n, ")
            cut = next(filter(None, cuts), start + longest)
            yield start, start + len(text[start:cut].rstrip())
            start = cut + text[cut].isspace()
        yield start, end


def _add(spans: list[tuple[int, int]], text: str, start: int, end: int) -> None:
    piece = text[start:end]
    if stripped := piece.strip():
        start += len(piece) - len(piece.lstrip())
        spans.append((start, start + len(stripped)))


def _next_word(text: str, at: int) -> str:
    found = _NEXT_WORD.match(text, at)
    return found[1] if found else ""


def _stop_ends(text: str, start: int, stop: re.Match[str]) -> bool:
    at = stop.start()
    if at - start < 24 and _NUMBERING.fullmatch(text, start, at):
        return False
    following = _next_word(text, stop.end())
    if _ITEM_MARK.search(text, max(start, at - 12), at):
        return False  # "is liable for: a. Injury; b. Death"
    if text[at - 1 : at].isdigit() and following in _JOINERS - {"a"}:
        return False  # "Section 16.1. and"
    if len(stop[0]) > 1 and stop[0][1] in "\"”'’" and following[:1].islower():
        return False  # "… its models." is deleted
    before = text[max(start, at - 12) : at].rsplit(None, 1)
    word = before[-1].lstrip('("“*_').lower() if before else ""
    word = word.rpartition("-")[2].rpartition("/")[2]
    if word in _TITLES or word.endswith("..") or (word in _CLIPPED and not following.istitle()):
        return False
    if word in _ABBREVIATIONS or (word.replace(".", "").isalpha() and "." in word[-2:-1]):
        if word in ("cent", "etc") or word[0] in "yhw":
            return following.istitle() or (
                following.isupper() and following.lower() not in _JOINERS
            )
        if word in _LEGAL_FORMS and _parts_two_verbs(text, start, stop):
            return True
        return following.istitle() and following.lower() in _OPENERS
    return True


def _parts_two_verbs(text: str, start: int, stop: re.Match[str]) -> bool:
    """As in "Buyer shall use Acme LLC. Seller may refuse", where a name ends the sentence."""
    floor = max(start, stop.start() - _VERB_REACH)
    return bool(_NAME_AND_VERB.match(text, stop.end()) and _VERB.search(text, floor, stop.start()))


def _line_ends(text: str, start: int, gap: re.Match[str]) -> bool:
    at = gap.start()
    line = text[max(start, at - 2 * _HEADING_LENGTH) : at].rpartition("\n")[2].strip()
    bare = line.rstrip("*_ ")
    if not bare or line[0] in "#|":
        return True
    if bare[-1] in ":;,—" or bare.rsplit(None, 1)[-1].lower() in _JOINERS:
        return False
    if _RESTATED.match(text, gap.end()) and re.split(r"[\s-]", bare)[-1] in CARDINALS:
        return False  # "ten" and "(10) Business Days"
    if _NEW_BLOCK.match(text, gap.end()):
        return True
    following = _next_word(text, gap.end())
    if following[:1].islower():
        return False
    if gap[0].count("\n") > 1:
        return True
    whole_line = at - start <= _HEADING_LENGTH and "\n" not in text[start:at].strip()
    return whole_line and _is_heading(bare)


def _is_heading(line: str) -> bool:
    """A short line with no verb of obligation, and so not the start of a wrapped sentence."""
    words = line.lower().split()
    if len(words) > 8 or line.count("“") > line.count("”") or line.count('"') % 2:
        return False
    return _NOT_IN_HEADINGS.isdisjoint(words) and words[-1] not in _OPENERS
