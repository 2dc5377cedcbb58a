"""Shares in any spelling, scales of them, and terms that give one thing in two measures."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from playbook_legal.clauses.grammar import Hit, Statement
from playbook_legal.clauses.model import Finding
from playbook_legal.text.numerals import read_numeral
from playbook_legal.text.quantities import UNCLEAR
from playbook_legal.text.values import size_of, spell

__all__ = ["Share", "find_shares", "highest", "one_measure", "top_tier"]

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_PARTS |= {"twentieth": 20, "fiftieth": 50, "hundredth": 100}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4}
_FRACTION = (
    f"(({'|'.join(_COUNTS)}) )?({'|'.join(_PARTS)})s?(?= of| PARTY| annual| purchase| price)"
)
_EACH = "(on|in|per|for|of|out of|from)( every| each)?"
_CENTS = f"\\S+( \\( \\S+ \\))? (cents?|pence|p) {_EACH} (dollar|pound|euro)"
_BEFORE_A_SHARE = (
    "(royalty|cap|fee|premium|severance) of|to|at|is|be|pay|pays|PARTY|exceed|than|atmost|gets?"
    "|receives?|:"
)
_TIER = "tier "


class Share(NamedTuple):
    hit: Hit
    percent: Decimal | None  # None where words and digits disagree

    @property
    def value(self) -> str:
        return UNCLEAR if self.percent is None else spell(self.percent, "%")


def find_shares(statement: Statement) -> list[Share]:
    """Each "5%", "one-twentieth of", "five cents on the dollar" and "$5 per $100", in order."""
    shares = [
        Share(hit, None if hit.value == UNCLEAR else hit.number)
        for hit in statement.find_all("PERCENT")
    ]
    for hit in statement.find_all(_FRACTION):
        *count, part = hit.text.split()
        if (
            count or not hit.first or hit.preceded_by(_BEFORE_A_SHARE)
        ):  # unlike "the fourth quarter of the year"
            whole = Decimal(100 * (_COUNTS[count[0]] if count else 1))
            shares.append(Share(hit, round(whole / _PARTS[part.removesuffix("s")], 2)))
    for hit in statement.find_all(_CENTS):
        cents = read_numeral([*hit.text.split(), *[""] * 8], 0)
        if cents and not hit.preceded_by("\\w+ty|half"):
            shares.append(Share(hit, cents.value))
    for hit in statement.find_all(f"MONEY {_EACH} (MONEY|dollar|pound|euro)"):
        base = Hit(statement, hit.end - 1, hit.end).number or 1
        shares.append(Share(hit, hit.number * 100 / base))
    return sorted(shares, key=lambda share: share.hit.first)


def highest(found: list[Finding], partial: bool) -> Finding:
    """The largest figure, or one that is unclear. A ``partial`` one covers only some cases."""
    top = max(found, key=lambda f: size.low if (size := size_of(f.value)) else Decimal("inf"))
    return replace(top, term=_TIER + top.value) if partial else top


def top_tier(term: str, found: dict[str, Finding]) -> dict[str, Finding]:
    """The top of a scale, less the tiers that a later statement for all cases replaces."""
    flat = found.get(term)
    standing = list(found.values())
    if flat and flat.hit.statement.overrides:
        standing = [finding for finding in standing if finding.hit.span >= flat.hit.span]
    if len(standing) == 1:
        return {term: replace(standing[0], term=term)}
    sizes = [(size.low, f) for f in standing if (size := size_of(f.value))]
    if len(sizes) < len(standing):
        return {}
    top = max(sizes, key=lambda pair: pair[0])[1]
    if flat in standing and flat and flat.value == "0%" and not top.hit.statement.overrides:
        return {} if top.value != "0%" and top.hit.span > flat.hit.span else {term: top}
    return {term: replace(top, term=term)}


def one_measure(found: dict[str, Finding]) -> dict[str, Finding]:
    """Of "$30,000" and "three months' rent", both stand unless one replaces the other."""
    if len(found) < 2:
        return found
    first, last = sorted(found.values(), key=lambda finding: finding.hit.span)
    if first.rank > last.rank >= 0:
        return {first.term: first}
    restates = last.hit.statement is first.hit.statement or not last.hit.statement.overrides
    if restates and first.rank >= last.rank:
        return {} if "none" in (first.value, last.value) else found
    return {last.term: last}
