"""Which of the subjects in a statement a figure belongs to, and what a pronoun picks up."""

from playbook_legal.clauses.grammar import Hit, Statement

__all__ = ["concerns", "continues", "follows", "is_denied", "mentions"]

_FIGURE = "DURATION|MONEY|PERCENT|MULTIPLE"
_LABEL = "for|in (case|respect|event) of|as to|as regards|with respect to"
_SET_ASIDE = (
    "(except|including|subject to|inclusive of|together with|in addition to|besides)( [^ ,)]+){0,7}"
)
_OPENS_PHRASE = "(and|or|nor|but)( ,)?( within| for| during| atmost)?( further| period of)?"
_HAS_ITS_OWN_FIGURE = "(and|but) ..3 (# ..4 <figure>|<figure> ..3 #)"  # "and spares for 6 months"
_BOUNDS = (
    "without|unless|until|except|than|exceed*|beyond|above|over|past|after|before|below|excess"
    "|avoid|excused|escape|outl*|but|let|remain|barred|once|under|beneath|short of"
)


def is_denied(hit: Hit) -> bool:
    """Whether a figure is refused, unlike those of "not exceed 5%" and "not without 5%"."""
    denied = hit.negated and hit.statement.negated and hit.part != "relative"
    return denied and not hit.preceded_by(f"({_BOUNDS}) ..14")


def mentions(statement: Statement, pattern: str) -> list[Hit]:
    """The matches that the statement is about, unlike those that it only excepts or includes."""
    return [
        hit
        for hit in statement.find_all(pattern)
        if hit.part not in ("except", "aside", "unless") and not hit.preceded_by(_SET_ASIDE)
    ]


def continues(statement: Statement, pattern: str) -> bool:
    """Whether the statement is about the pattern, or picks it up with "it", "this" or the like."""
    if statement.about(pattern):
        return True
    earlier = statement.previous
    resumes = statement.opens_with("this|that|these|those|such|said|each|both|it|they")
    if earlier is None or not (resumes or statement.has("(?<!if )it|them|do(ing)? so")):
        return False
    return earlier.about(pattern)


def follows(statement: Statement, pattern: str, within: int) -> bool:
    """Whether the pattern is in this statement, its heading, or one of the few before it."""
    earlier: Statement | None = statement
    for _ in range(within + 1):
        if earlier is None:
            break
        if earlier.about(pattern):
            return True
        earlier = earlier.previous
    return False


def concerns(hit: Hit, mine: str, others: str, default: bool = False) -> bool:
    """Whether a figure belongs to ``mine`` rather than to ``others``; ``default`` if to neither.

    A label after it decides ("90 days for backups", "$5 as rent and $9 as a deposit"), then the
    last subject before it, then the first after it.
    """
    marks = [
        (mark, is_mine)
        for is_mine, pattern in ((True, mine), (False, others))
        for mark in (hit.statement.find_all(pattern) if pattern else ())
        if not _is_set_aside(mark, hit)
    ]
    before = [pair for pair in marks if pair[0].first < hit.first]
    if after := [pair for pair in marks if pair[0].first >= hit.first]:
        mark, is_mine = min(after, key=lambda pair: (pair[0].first, -pair[0].end))
        its_own = mark.stands_in(_HAS_ITS_OWN_FIGURE) and Hit(
            hit.statement, hit.end, mark.first
        ).has("and|but")
        if (not before and not its_own) or _is_label(mark, hit, [mark for mark, _ in marks]):
            return is_mine
    if before:
        return max(before, key=lambda pair: (pair[0].end, -pair[0].first))[1]
    return default


def _is_label(mark: Hit, figure: Hit, marks: list[Hit]) -> bool:
    between = Hit(figure.statement, figure.end, mark.first)
    if between.has(f"{_FIGURE}|and|but|(?<=^ )or"):
        return False
    if mark.first - figure.end < 6 and between.has(_LABEL) and not between.has(","):
        return True
    # Where the last figure of a list comes before its subject, they all do.
    last = figure.statement.find_all(figure.text)[-1] if figure.figure == figure else figure
    leads = last.preceded_by(_OPENS_PHRASE) and any(other.first >= last.end for other in marks)
    return bool(leads) and not between.has(",")


def _is_set_aside(mark: Hit, figure: Hit) -> bool:
    """As "backups" is in "all data, except backups, within 30 days"."""
    apart = mark.part in ("aside", "except", "unless") and mark.part != figure.part
    apart = apart or (mark.part, figure.part, mark.first < figure.first) == (
        "relative",
        "main",
        True,
    )
    if mark.first >= figure.first:
        return apart and mark.first > figure.end + 2
    between = Hit(mark.statement, mark.end, figure.first)
    if between.has("which") and not between.has(f"{_FIGURE}|\\)"):
        return False
    if apart or not mark.preceded_by(_SET_ASIDE):
        return apart
    return between.has(",|\\)") or bool(mark.preceded_by("including ..7"))
