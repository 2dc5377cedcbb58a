"""What ``conflicts_agent.py`` makes of one passage: its figures, and what a proviso does to them.

A proviso of the training pool has a known effect. For any other, each effect and each way to read
its amount is weighed by its words, and by how often the generator would write those figures.
"""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cache
from math import gcd, prod
from typing import NamedTuple

from template_agent import features

from playbook_legal.authoring.conflicts.pools import load_pool
from playbook_legal.authoring.conflicts.provisos import form_of
from playbook_legal.authoring.conflicts.units import spelt
from playbook_legal.text.dates import MONTHS

POOL = load_pool(held_out=False)
PROVISOS = [f.proviso for _, v in POOL.variants for f in v.facts.values() if f.proviso]
STEPS = {variant.step for _, variant in POOL.variants} | {1, 5}
SIGNS = {"raises": 1, "lowers": -1, "nothing": 0}
COUNTS = {"two": 2, "three": 3, "four": 4}
MOVED_IN = {"date": "day", "time": "minute"}
FIGURE = re.compile(
    rf"(?P<date>\d\d? (?:{'|'.join(MONTHS)}) \d{{4}})|(?P<time>\d\d:\d\d)|(?P<percent>\d+%)"
    r"|(?P<price>\$[\d,]+\.\d\d)|(?P<money>\$\d+(?:,\d{3})*)"
    r"|(?<![\d.])(?!20[23]\d)\d+(?:,\d{3})* (?P<noun>[a-z-]+)"
)
WORD = re.compile(r"(?<![$\w])[a-z]+")
VOID = (
    r"propos|reject|refus|declin|laps|expired|abandon|withdrawn|draft|supersed|prevail|unaffected"
    r"|alters?\b|neither|nothing|never|no (?:effect|bearing|difference)|unchanged|stands\b|already"
    r"|would have|asked|urg|plea\b|suggest|offer|talk|idea|rumour|once\b|previous|earlier|former"
    r"|turned down|not (?:adopt|taken up|pursu|affect|alter|change)|\bown\b|different|\bbut\b"
)
MORE = (
    r"on top|beyond|besides?\b|alongside|as well|\btoo\b|\balso\b|further|\badd(?:s|ed)?\b|plus\b"
    r"|over and above|longer|later|prolong|extend|lengthen|enlarg|rais|\bgains?|supplement|topped"
    r"|le(?:ft|aves?) out|omit|overlook|misse[ds]|skip|forg[eo]t|without the|not (?:yet|cover)"
    r"|\bonly\b|reviv|reinstat|restor|follow|\bpast\b|\bsame\b|understat|\bjoin|\bgrow|exclud"
)
LESS = (
    r"out of th|(?:of|from|off|against) (?:that|those|it|this)\b|\btwice|wrongly|mistake|overstat"
    r"|g[ia]ves? up|surrender|forgo|forfeit|withh[oe]ld|dock|struck|deduct|reduc|\bcut|short|spare"
    r"|\bback\b|\bdown\b|beneath|below|sooner|forward|t(?:akes|ook) in|includ|counts in|\bin it\b"
    r"|instead|scrap|abolish|remov|releas|waive|no longer|\bsince\b|unused|set aside|reserved"
)
CUES = {1: MORE, -1: LESS, 0: VOID}
NETTING = r"\bless\b|\bnet\b|of which|offset|set off|against|except|\bsave\b|all but|\bback\b|minus"
DENIAL = r"\b(?:not|no|never|nothing|neither)\b|n't|refus|reject|laps|withdr|propos|already"
CUE_ODDS, TEMPER, RARE, MOST_MEANINGS = 2, 0.3, 0.05, 5


class Figure(NamedTuple):
    unit: str
    amount: int
    spelt: str


Meanings = tuple[tuple[tuple[Figure, ...], float], ...]
"""What a fact's figures may truly be, each with its chance."""


def without_proviso(text: str) -> tuple[str, Meanings]:
    """A proviso is a last sentence with figures by which an earlier figure could be moved."""
    starts = (end.end() for end in re.finditer(r"\. (?=[A-Z])", text))
    start = max((at for at in starts if figures(text[at:])), default=0)
    fact, proviso = text[:start].strip(), text[start:]
    stated, units = figures(fact), {figure.unit for figure in figures(proviso)}
    movable = (figure for figure in stated if MOVED_IN.get(figure.unit, figure.unit) in units)
    moved = min(movable, key=lambda figure: figure.unit == "percent", default=None)
    if not moved or not (shifts := shifts_of(moved, proviso).most_common(MOST_MEANINGS)):
        return as_written(text)
    whole = sum(weight for _, weight in shifts)
    return fact, tuple(
        (tuple(f._replace(amount=f.amount + by * (f is moved)) for f in stated), weight / whole)
        for by, weight in shifts
    )


def as_written(text: str) -> tuple[str, Meanings]:
    return text, ((figures(text), 1),)


def shifts_of(stated: Figure, proviso: str) -> Counter[int]:
    """How far the proviso may move the figure, with the weight of each answer."""
    parts = [f for f in figures(proviso) if f.unit == MOVED_IN.get(stated.unit, stated.unit)]
    if known := next((each for each in PROVISOS if says(each.text, proviso)), None):
        times = count_in(proviso) if "count" in form_of(known) else 1
        return Counter({SIGNS[known.effect] * times * sum(part.amount for part in parts): 1})
    shifts: Counter[int] = Counter()
    common = gcd(*(part.amount for part in parts), stated.amount * (stated.unit not in MOVED_IN))
    for sign in CUES:
        odds = odds_of(sign, proviso.lower())
        for step in (step for step in STEPS if common % step == 0):
            for steps, chance in amounts(proviso, parts, step):
                true = stated._replace(amount=stated.amount + sign * steps * step)
                # A figure is less often round by accident than by design.
                shifts[sign * steps * step] += odds * chance * step * draws_of(steps, step, true)
    return +shifts


def odds_of(sign: int, proviso: str) -> float:
    """From cue words, and from naive Bayes over the training provisos, which is overconfident."""
    own = words_with(sign)
    seen = (w for w in set(WORD.findall(proviso)) if any(w in words_with(each) for each in CUES))
    learnt = prod(((own[word] + 0.5) / own.total()) ** TEMPER for word in seen)
    return learnt * CUE_ODDS ** len(set(re.findall(CUES[sign], proviso)))


@cache
def words_with(sign: int) -> Counter[str]:
    texts = (proviso.text.lower() for proviso in PROVISOS if SIGNS[proviso.effect] == sign)
    return Counter(word for text in texts for word in set(WORD.findall(text)))


def amounts(proviso: str, parts: list[Figure], step: int) -> Iterator[tuple[int, float]]:
    """Each amount, in steps, that one of the generator's forms would write so, and its chance."""
    sizes = [part.amount // step for part in parts]
    percent = re.search(r"(\d+)%", proviso)
    if percent and parts[0].unit != "percent":
        yield sizes[-1] * int(percent[1]) // 100, 1
    elif len(sizes) == 1:
        yield sizes[0] * count_in(proviso), 1
    elif len(sizes) == 2:
        nets = CUE_ODDS if re.search(NETTING, proviso) else 1 / CUE_ODDS
        yield sum(sizes), RARE / sum(sizes)
        if min(sizes) <= (net := max(sizes) - min(sizes)) + 1:
            yield net, nets / (net + 1)
        clauses = re.split(r"[;:]| but | while | whereas | though |, and ", proviso)
        for part, size, other in zip(parts, sizes, reversed(sizes), strict=True):
            if other in (size // 2, size * 3 // 4, size * 3 // 2, size * 2):
                is_denied = any(part.spelt in c and re.search(DENIAL, c) for c in clauses)
                yield size, 1 / 4 / CUE_ODDS**is_denied


def draws_of(steps: int, step: int, true: Figure) -> float:
    """In how many of its draws the generator moves that figure by so many steps."""
    if true.unit in MOVED_IN:
        drawn = list(range(2, 10)) * (step == (5 if true.unit == "time" else 1))
    else:
        shares = range(6, 21) if true.amount >= 4 * step else ()
        drawn = [max(2, true.amount * share // 100 // step) for share in shares]
    return sum(steps == (n - n % 2 if n % 3 else n) for n in drawn)


def count_in(proviso: str) -> int:
    return next((COUNTS[word] for word in proviso.lower().split() if word in COUNTS), 1)


def figures(text: str) -> tuple[Figure, ...]:
    found = []
    for match in FIGURE.finditer(text):
        unit, digits = match.lastgroup, int(re.sub(r"\D", "", match[0]))
        if unit == "date":
            day, month, year = match[0].split()
            digits = date(int(year), MONTHS.index(month) + 1, int(day)).toordinal()
        elif unit == "time":
            digits = digits // 100 * 60 + digits % 100
        found.append(Figure(re.sub(r"(?<!s)s$", "", match["noun"] or unit), digits, match[0]))
    return tuple(figure for figure in found if figure.amount)


def dates(text: str) -> list[int]:
    return [figure.amount for figure in figures(text) if figure.unit == "date"]


def respelt(figure: Figure, amount: int) -> str:
    noun = FIGURE.match(figure.spelt)["noun"]
    return spelt(amount, noun or figure.unit)


def says(template: str, text: str) -> bool:
    return bool(pattern(template).search(text))


@cache
def pattern(template: str) -> re.Pattern[str]:
    escaped = re.sub(r"[.()?*+\[\]]", r"\\\g<0>", " ".join(template.split()))
    choices = escaped.replace("{", "(?:").replace("}", ")")
    return re.compile(re.sub(r"\$\w+", ".+?", choices).removeprefix(".+?"))


@cache
def stems(text: str) -> frozenset:
    """Words and pairs of words, less their endings and any names."""
    plain = re.sub(r"(?<=[a-z,] )[A-Z][a-z]+", "", text).replace("-", " ")
    return frozenset(features(re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)\b", "", plain)))
