"""Which of the subjects in a statement a figure belongs to, and what a pronoun picks up."""

from playbook_legal.clauses.grammar import Hit, Statement

__all__ = ["concerns", "continues", "is_asserted", "mentions"]

_FIGURE = "DURATION|MONEY|PERCENT"
_LABEL = "for|in (case|respect|event) of|as to|as regards|with respect to"
_SET_ASIDE = "except|including|subject to|inclusive of|together with|in addition to|besides"
_RESUMES = "(it|they|this|that|these|those|such|said|each|both)"


def is_asserted(hit: Hit) -> bool:
    """Whether the words stand outside every condition, exception and aside."""
    return hit.part in ("main", "relative")


def mentions(statement: Statement, pattern: str) -> list[Hit]:
    """The matches that the statement is about, unlike those that it only excepts or includes."""
    return [
        hit
        for hit in statement.find_all(pattern)
        if hit.part not in ("except", "aside", "unless")
        and not hit.preceded_by(f"({_SET_ASIDE})( [^ ,)]+){{0,7}}")
    ]


def concerns(hit: Hit, mine: str, others: str, default: bool = False) -> bool:
    """Whether a figure belongs to ``mine`` rather than to ``others``; ``default`` if to neither.

    A label after it decides ("90 days for backups"), then the phrase that it opens ("and within
    90 days from backups"), then the last subject before it, then the first after it.
    """
    marks = [
        (mark, is_mine)
        for is_mine, pattern in ((True, mine), (False, others))
        for mark in hit.statement.find_all(pattern)
        if not _is_set_aside(mark, hit)
    ]
    before = [pair for pair in marks if pair[0].first < hit.first]
    after = [pair for pair in marks if pair[0].first >= hit.first]
    if after:
        mark, is_mine = min(after, key=lambda pair: (pair[0].first, -pair[0].end))
        between = Hit(hit.statement, hit.end, mark.first)
        labelled = mark.first - hit.end < 6 and between.has(_LABEL) and not between.has("and|,")
        opens = hit.preceded_by("(and|or|nor)( ,)? (within|for|during)( further| period of)?")
        if not before or labelled or (opens and not between.has(f"{_FIGURE}|and")):
            return is_mine
    if before:
        return max(before, key=lambda pair: (pair[0].end, -pair[0].first))[1]
    return default


def _is_set_aside(mark: Hit, figure: Hit) -> bool:
    """As "backups" is in "all data, except backups, within 30 days"."""
    if mark.first > figure.first:
        return mark.part != figure.part and mark.part in ("aside", "except")
    if mark.part in ("aside", "except") and mark.part != figure.part:
        return True
    if not mark.preceded_by(f"({_SET_ASIDE})( [^ ,)]+){{0,7}}"):
        return False
    between = Hit(mark.statement, mark.end, figure.first)
    closed = between.has(",|\\)") or bool(mark.preceded_by("including ..7"))
    return closed and not between.has("which|for which")


def continues(statement: Statement, pattern: str) -> bool:
    """Whether the statement is about the pattern, or picks it up with "it", "this" or the like."""
    if statement.about(pattern):
        return True
    earlier = statement.previous
    return earlier is not None and statement.opens_with(_RESUMES) and earlier.about(pattern)
