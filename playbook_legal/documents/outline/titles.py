"""Where a section's title ends and its wording begins."""

import re

_GAP = re.compile(r"[\s.:|–—-]{0,200}")
_TITLE = re.compile(
    r"(?P<title>[A-Z\[\d](?:[^\s.:]|[.:](?=\w)|(?<=\b[A-Z])\.(?= [A-Z])(?<=\.[A-Z]\.)"
    r"| (?![ .:]|[-–—|] |\(\w{1,3}\) [A-Z]|\d{1,2}\.\d)){1,160})"
    r"(?P<stop> {0,3}[.:]| [-–—|] |\s|$)"
)
_CAPITALS = re.compile(r"(?:[A-Z][A-Z,;&/'’-]+ ){1,15}(?=[A-Z][a-z]|A [a-z]|Section|SECTION)")
_VERBS = frozenset(
    "shall will may must is are was were has have had means mean agrees agree does do can cannot "
    "hereby should would includes acknowledges warrants represents grants pays applies owns".split()
)
_SMALL_WORDS = frozenset(
    "a an and as at by etc for from in into not of on or other than the this to under upon with "
    "without its & -".split()
)
_PROVISIONS = ("section", "clause", "paragraph")
_DEFINED = re.compile(r"[\"“]([^\"“”\n]{1,80}?)[,.:]?[\"”]")


def skip_gap(text: str, position: int, limit: int) -> int:
    """Pass the spaces and punctuation that follow a number or a title."""
    gap = _GAP.match(text, position, limit)
    return gap.end() if gap else position


def read_title(text: str, position: int, limit: int) -> tuple[str, int]:
    """The title that follows a number, if any, and where the wording begins."""
    start = skip_gap(text, position, limit)
    found = _TITLE.match(text, start, limit)
    if found is None:
        defined = _DEFINED.match(text, start, limit)
        return (defined[1] if defined else ""), start
    title = found["title"]
    if _is_title(title, found["stop"].strip(), text[found.end() : min(limit, found.end() + 200)]):
        return title, skip_gap(text, found.end(), limit)
    if (capitals := _CAPITALS.match(text, start, limit)) and len(capitals[0]) > 6:
        return capitals[0].rstrip(), capitals.end()
    return "", start


def _is_title(title: str, stop: str, rest: str) -> bool:
    words = title.split()
    if len(words) > 20 or title[-1] in ",;" or not _VERBS.isdisjoint(words):
        return False
    if words[-1] in _SMALL_WORDS and words[-1] != "etc":
        return False
    if not stop and rest[:1].isdigit() and words[-1].lower().rstrip("s") in _PROVISIONS:
        return False  # The number is a cross-reference, and the sentence goes on.
    if title.isupper():
        return not {"SHALL", "WILL", "IS", "ARE"} & set(words) or len(words) < 5
    if not stop and rest.lstrip()[:1].islower() and not rest.startswith("\n"):
        return False
    if not any(word[0].islower() and word not in _SMALL_WORDS for word in words):
        return True
    # "Late payment." is a title where wording follows it, and otherwise is the wording.
    return len(words) <= 8 and (not stop or (stop == "." and bool(rest.strip())))
