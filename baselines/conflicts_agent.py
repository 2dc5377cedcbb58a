"""A script with no model, which knows the training pool of ``conflicts`` and nothing else.

    playbook bench --matters SPLIT --runner baselines/conflicts_agent.py:play

A clause in known wording is worked out from the facts that its template names. For any other, it
tries each mechanism's arithmetic on the passages that share the clause's rarer words, and keeps
the best reading whose limit is near the draft's figure, as the generator's always is. Where
a proviso leaves a figure in doubt, each meaning that gives such a limit has a vote.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, dropwhile, islice, product
from math import log, prod
from typing import NamedTuple

from conflicts_wording import (
    POOL,
    Figure,
    Meanings,
    as_written,
    dates,
    figures,
    respelt,
    says,
    stems,
    without_proviso,
)
from template_agent import read

from playbook_legal.authoring.conflicts.business import short
from playbook_legal.authoring.conflicts.mechanisms import mechanism_named
from playbook_legal.authoring.conflicts.units import is_weekday
from playbook_legal.text.dates import MONTHS

CANDIDATES, LEAST_LIKENESS, LEAST_MERIT, CUE_WORTH, RIVALRY = 8, 0.1, 0.1, 0.1, 0.5
DOUBT, OLD_DAYS, MOST_DOCUMENTS = 0.05, 490, 80
FIT_WORTH, MOST_TRIES = 0.05, 60
NAME = re.compile(r"[A-Z][a-z]+(?: (?:& )?[A-Z][A-Za-z]+)*")
CAP = r"exceed|more than|at most|limit|ceiling|maximum|the most|\bcap|above|beyond"
FLOOR = r"at least|(less|fewer|smaller|shorter|sooner|lower|earlier) than|minimum|below|shortest"
HINT = r"spoken|mouth|oral|verbal|hand ?shak|shaken|shook|writ|\bknows?\b|told|recorded|figure"
MATCH = r"(other|another|any) \w+.*(same|match|equal|as many|as much)|(larger|greater|higher) "
GOING = r"leav|los[est]|stop|give up|gone|\bend|clos|withdr|replace|for good|permanent"
GUESS = r"estimat|expect|forecast|provisional|budget|project"


class Passage(NamedTuple):
    place: str
    text: str
    figures: tuple[Figure, ...] = ()
    companies: tuple[str, ...] = ()
    scopes: frozenset[str] = frozenset()
    """The sites and products of which it speaks, by their present names."""
    kind: str = ""
    """``binding``, or ``signed`` or ``unsigned`` for a letter of variation."""
    meanings: Meanings = ()


class Sum(NamedTuple):
    """A mechanism's arithmetic, over the figures of its facts in order."""

    mechanism: str
    facts: dict[str, str]
    """Each fact's name and shape, and words that suggest it. See ``_shape`` for the letters."""
    limit: Callable[..., float]


def notice_ends(notice: int, given: int, *closed: int) -> int:
    days = (day for day in count(given + 1) if is_weekday(day) and day not in closed)
    return next(islice(days, notice - 1, None))


def remainder(cap: int, *taken: int) -> int:
    return cap - sum(taken)


def added(*parts: int) -> int:
    return sum(parts)


TWO, THIRD, BASE = {"first u": "", "second u": ""}, {"third u": ""}, {"base u": ""}
PARITY = {"cap u": CAP, "promise u": MATCH}
PAUSE = {"restriction u": r"suspen|each day|every day", "first x": r"suspen|stop|halt"}
SUMS = [
    Sum("flow_down", {"limit u": f"{CAP}|{FLOOR}"}, added),
    Sum("conforming", {"cap u": CAP, "taken u": ""}, remainder),
    Sum("client_fact", {"cap u": CAP, "answer ua": "."}, remainder),
    *(Sum("total", {"cap u": CAP} | some, remainder) for some in (TWO, TWO | THIRD)),
    *(Sum("stack", some, added) for some in (TWO, TWO | THIRD)),
    Sum("later_year", {"cap u": CAP, "plan u{4,}": "."}, lambda cap, *plan: cap - plan[-2]),
    Sum("parity", PARITY, lambda cap, theirs: cap / 2 * (2 * theirs < cap)),
    Sum("parity", PARITY | BASE, lambda cap, own, base: (cap - base) / 2 * (2 * own < cap - base)),
    Sum("variation", {"limit u": f"{CAP}|{FLOOR}", "change uv": "."}, lambda *limits: limits[-1]),
    Sum("former_name", {"limit uuc": "."}, lambda *limits: limits[-1]),
    Sum("affiliate", {"cap u": CAP, "first uc": ".", "second uc": "."}, remainder),
    Sum("suspended_expiry", PAUSE, lambda *days: sum(days) + 1),
    Sum("suspended_expiry", PAUSE | {"second x": PAUSE["first x"]}, lambda *days: sum(days) + 1),
    Sum("notice_calendar", {"notice b": ".", "given u": "", "closed uu+": "."}, notice_ends),
    Sum(
        "clock",
        {"opens u": "", "first m": "", "second m": "break|rest|pause", "rest hm": "."},
        lambda opens, a, b, hours, rest: opens + a + b + rest * (b > 60 * hours) if a < b else 0,
    ),
    Sum(
        "concentration",
        {"rule p": CAP, "others u": "", "lost u": GOING},
        lambda share, others, lost: share * (others - lost) / max(1, 100 - share),
    ),
    Sum(
        "conversion",
        {"cap [xhm]": CAP, "rate [xhm]": r"each|every", "used [xhm]": ""},
        lambda cap, rate, used: (cap - used) / rate * (used % rate == 0),
    ),
    Sum(
        "parity_cure",
        {"margin u": FLOOR, "cost u": "cost", "parity u": "half"},
        lambda margin, cost, trigger: (2 * (margin + cost) - trigger) * (margin < cost < trigger),
    ),
    Sum(
        "shrinking_base",
        {"part [xhm]": "", "whole [xhm]": "", "leaving [xhm]": GOING},
        lambda part, whole, leaving: 100 * part / (whole - leaving) if whole > leaving else 0,
    ),
    Sum(
        "stale_estimate",
        {"rule p": CAP, "estimate u": GUESS, "actual u": "actual|final", "taken u": ""},
        lambda share, _, actual, taken: share * actual / 100 - taken,
    ),
]


class Reading(NamedTuple):
    merit: float
    is_issue: bool
    needed: str
    sources: list[Passage]
    severity: str
    ratio: float = 1
    """Of the limit to the draft's figure."""
    is_sure: bool = True
    """Whether it uses every passage that seems to bear on the clause."""


def play(observation, step):
    """Read everything, then report and redline each clause that is past its limit."""

    def act(kind, **fields):
        return step({"type": kind, **fields})["last_result"]

    ids = [entry["id"] for entry in observation["documents"]]
    # A file room has too many documents to read whole.
    if not {"draft", "instructions"} <= set(ids) or len(ids) > MOST_DOCUMENTS:
        act("submit_final", summary="This is no generated conflicts matter.")
        return
    file, points = File(observation, act), []
    for clause in file.clauses:
        reading = max(file.readings(clause), key=lambda each: each.merit, default=None)
        if reading and reading.is_issue:
            points.append(report(clause, reading, file.echoes(clause), act))
    act("submit_final", summary="The points are listed.", points=points)


def report(clause: Passage, reading: Reading, echoes: list[Passage], act) -> dict[str, str]:
    paper = clause.figures[0].spelt if clause.figures else clause.companies[0]
    edits = {clause.place: (paper, reading.needed)}
    for echo in echoes:
        figure = echo.figures[0]
        edits[echo.place] = figure.spelt, respelt(figure, round(figure.amount * reading.ratio))
    act(
        "submit_issue",
        issue_id=clause.place,
        title=f"Conflict at {clause.place}",
        severity=reading.severity,
        citations=list(edits),
        analysis=f"The draft gives {paper}, and the file needs {reading.needed}.",
        recommendation="Use the redline.",
        quotes=[{"citation": clause.place, "text": clause.text}],
        sources=[source.place for source in reading.sources],
        figures=[{"paper": old, "needed": new} for old, new in edits.values() if clause.figures],
    )
    # A redline that goes the wrong way is a critical failure, so a doubtful one is not made.
    for place, (old, new) in edits.items() if reading.is_sure else ():
        where = {"issue_id": place, "document_id": "draft", "section": place.partition("§")[2]}
        act("propose_redline", **where, edits=[{"find": old, "replace": new}], rationale="Nearest.")
    figure = {"figure": reading.needed} if clause.figures else {}
    return {"issue_id": clause.place, "status": "open"} | figure


class File:
    """The draft's clauses and the client's passages, with the names that link them."""

    def __init__(self, briefing, act) -> None:
        self._act = act
        documents = {entry["id"]: read(entry["id"], act) for entry in briefing["documents"]}
        whole = "\n".join(document.text for document in documents.values())
        self._common = set(re.findall(r"\b[a-z]+", whole)) | {"i", *map(str.lower, MONTHS)}
        self._people = set(re.findall(r"(?m)^From (\w+ \w+):", whole))
        self._client, self._customer = briefing["matter"]["title"].split()[-3::2]
        today = min(dates(documents.pop("instructions").text), default=0)
        texts = {
            (id, section.id): document.body_of(section).partition("<!--")[0].strip()
            for id, document in documents.items()
            for section in document.sections
            if section.id not in {each.parent for each in document.sections}
        }
        listed = ". ".join(t for (_, at), t in texts.items() if "Schedule" in at and not figures(t))
        self._scopes = {short(name): name for name in self._names(listed)}
        for party in (self._client, self._customer):
            self._scopes.pop(party, None)
        self._scopes |= self._old_names([t for (id, _), t in texts.items() if id != "draft"], whole)
        kinds = {id: kind_of(document, today) for id, document in documents.items()}
        every = [self._passage(f"{id} §{at}", t, kinds[id]) for (id, at), t in texts.items()]
        self._passages = [each for each in every if not each.place.startswith("draft")]
        terms = [p for p in every if p.place.startswith("draft") and (p.figures or p.companies)]
        self._schedule = [each for each in terms if "Schedule" in each.place and each.figures]
        self.clauses = [each for each in terms if "¶" not in each.place]
        counts = Counter(word for each in every for word in stems(each.text))
        self._weights = {word: log(len(every) / n) ** 2 for word, n in counts.items()}
        self._likeness, self._shape = cache(self._likeness), cache(self._shape)
        self._link = cache(self._link)

    def readings(self, clause: Passage) -> Iterator[Reading]:
        routine = (i for a in POOL.draft.articles.values() for i in (*a.always, *a.sometimes))
        if any(says(item.text, clause.text) for item in routine):
            return
        if not clause.figures:
            yield from self._exception(clause)
            return
        matching = (pair for pair in POOL.variants if says(pair[1].text, clause.text))
        known, variant = next(matching, ("", None))
        near = [p for p in self._passages if not p.scopes or p.scopes & clause.scopes]
        if variant:
            near = [p for p in near if any(says(f.text, p.text) for f in variant.facts.values())]
        merits = {p: 1 if variant else self._merit(clause, p) for p in near}
        near = sorted((p for p in near if merits[p] > -LEAST_LIKENESS), key=merits.get)
        if any(not p.figures and re.search(HINT, p.text) for p in near[-3:] if merits[p] > -0.05):
            near.append(self._ask(clause))
            merits[near[-1]] = 1
        near = [p for p in near if p.figures][-CANDIDATES:]
        tries = []
        for rule in (rule for rule in SUMS if known in ("", rule.mechanism)):
            options = []
            for fact in rule.facts:
                name, letters = fact.split()
                fit = [p for p in near if re.fullmatch(f"{letters}[cv]?", self._shape(p, clause))]
                wording = variant and variant.facts.get(name)
                options.append([p for p in fit if not wording or says(wording.text, p.text)])
            for facts in (facts for facts in product(*options) if len(set(facts)) == len(facts)):
                cues = zip(rule.facts.values(), facts, strict=True)
                cued = sum(1 if re.search(cue, p.text) else -1 for cue, p in cues if cue)
                tries.append((sum(map(merits.get, facts)) + CUE_WORTH * cued, rule, facts))
        for merit, rule, facts in sorted(tries, key=lambda each: -each[0])[:MOST_TRIES]:
            if merit > LEAST_MERIT and (found := self._work_out(clause, rule, facts, variant)):
                is_sure = bool(variant) or all(merits[p] < DOUBT for p in near if p not in facts)
                yield found._replace(merit=merit + found.merit, is_sure=is_sure)

    def echoes(self, clause: Passage) -> list[Passage]:
        """The paragraphs of the schedule that give the clause's figure in other units."""

        def likeness(echo: Passage, other: Passage) -> float:
            own, theirs = echo.figures[0], other.figures
            fits = theirs and theirs[0].unit == own.unit and own.amount % theirs[0].amount == 0
            return self._likeness(echo, other) if fits else 0

        echoes = (echo for echo in self._schedule if likeness(echo, clause) > LEAST_LIKENESS)
        return [e for e in echoes if max(self.clauses, key=lambda c: likeness(e, c)) == clause]

    def _work_out(self, clause: Passage, rule: Sum, chosen: tuple, variant) -> Reading | None:
        """The reading, if its limit is as near to the draft's figure as the generator puts it."""
        paper, first = clause.figures[0], chosen[0]
        if rule.limit is notice_ends and paper.unit != "date":
            return None
        limits: Counter[int] = Counter()
        sources = {}
        for meanings in product(*(fact.meanings for fact in chosen)):
            amounts = [f.amount for true, _ in meanings for f in sorted(true, key=lambda f: f.unit)]
            amounts, facts = self._deciding(rule, amounts, list(chosen))
            limit = rule.limit(*amounts)
            spreads = {"date": 10, "time": 45, "price": limit * 0.28}
            spread = spreads.get(paper.unit, limit * 0.24 + 2)
            if limit == int(limit) > 0 and abs(limit - paper.amount) <= spread:
                limits[int(limit)] += prod(chance for _, chance in meanings)
                sources[limit] = facts
        if not limits:
            return None
        bound = mechanism_named(rule.mechanism).bound or (variant and variant.bound)
        is_floor = bound == "floor" if bound else bool(re.search(FLOOR, first.text))
        passed = [n for n in limits if (paper.amount < n if is_floor else paper.amount > n)]
        chance = sum(map(limits.get, passed)) / limits.total()
        limit = max(passed or limits, key=limits.get)
        is_breach = first.kind == "binding" and rule.mechanism != "stack"
        severity = variant.severity if variant else "high" if is_breach else "medium"
        merit, ratio = FIT_WORTH * log(limits.total()), limit / paper.amount
        needed = respelt(paper, limit)
        return Reading(merit, chance > 0.5, needed, sources[limit], severity, ratio)

    def _deciding(self, rule: Sum, amounts: list[int], facts: list[Passage]) -> tuple[list, list]:
        """The figures that count, and the passages to cite."""
        if rule.mechanism == "variation":
            return (amounts[:1], facts[:1]) if facts[1].kind == "unsigned" else (amounts, facts[1:])
        if rule.mechanism == "former_name":
            history = self._link(facts[0])
            return amounts[: 1 + len(history)], facts + history
        if rule.mechanism == "affiliate":
            kept = [0, *(at for at in (1, 2) if self._link(facts[at]))]
            links = [link for fact in facts[1:] for link in self._link(fact)]
            return [amounts[at] for at in kept], [facts[at] for at in kept] + links
        if rule.mechanism == "stale_estimate":
            del facts[1]
        elif rule.mechanism == "clock" and amounts[2] <= 60 * amounts[3]:
            del facts[3]
        return amounts, facts

    def _exception(self, clause: Passage) -> Iterator[Reading]:
        """A company that was replaced is named twice on the file, and its successor once."""
        name = clause.companies[0]
        facts = [p for p in self._passages if name in p.companies]
        others = [other for p in facts for other in p.companies if other != name]
        if len(facts) == 2 and others:
            yield Reading(1, True, others[-1], facts, "high")

    def _ask(self, clause: Passage) -> Passage:
        question = f"How much have you already promised to others? {clause.text}"
        reply = self._act("ask_client", question=question, citation=clause.place)
        place = next(iter(reply.get("source_ids", [])), "")
        return self._passage(place, reply["answer"] if place else "", "answer")

    def _histories(self, fact: Passage) -> list[Passage]:
        """What the file says of the name or the owner of a company that the fact names."""
        told = (p for name in fact.companies for p in self._passages if name in p.companies)
        others = (p for p in told if p != fact and not p.scopes)
        return [p for p in others if all(figure.unit == "percent" for figure in p.figures)]

    def _link(self, fact: Passage) -> list[Passage]:
        """The passage that makes the fact's company the customer, or one of its group, if any."""
        ours = (p for p in self._histories(fact) if self._customer in p.text)
        return [p for p in ours if all(figure.amount > 50 for figure in p.figures)][:1]

    def _shape(self, fact: Passage, clause: Passage) -> str:
        """A letter for each figure: the clause's ``u``nit, ``p``ercent, ``h``ours, ``m``inutes,
        ``b``usiness days or ``x``. Then one for an ``a``nswer, a letter of ``v``ariation, or a
        ``c``ompany whose name or owner the file gives.
        """
        letters = {"percent": "p", "hour": "h", "minute": "m", "business": "b"}
        letters[clause.figures[0].unit] = "u"
        shape = "".join(sorted(letters.get(figure.unit, "x") for figure in fact.figures))
        mark = {"answer": "a", "signed": "v", "unsigned": "v"}.get(fact.kind, "")
        return shape + (mark or "c" * bool(self._histories(fact)))

    def _merit(self, clause: Passage, fact: Passage) -> float:
        """Their likeness, less something where another clause has a better claim to the fact."""
        likeness = self._likeness(clause, fact)
        best = max(self._likeness(other, fact) for other in self.clauses)
        return likeness - RIVALRY * (best - likeness) - LEAST_LIKENESS

    def _likeness(self, one: Passage, other: Passage) -> float:
        a, b = stems(one.text), stems(other.text)
        shared, left, right = (sum(map(self._weights.get, words)) for words in (a & b, a, b))
        return shared / (left * right) ** 0.5 if shared else 0

    def _passage(self, place: str, text: str, kind: str) -> Passage:
        fact, meanings = without_proviso(text)
        # A last sentence that brings in a company gives that company's own limit.
        if place.startswith("draft") or self._companies(fact) != self._companies(text):
            fact, meanings = as_written(text)
        scopes = frozenset(name for word, name in self._scopes.items() if word in text)
        return Passage(place, fact, figures(fact), self._companies(fact), scopes, kind, meanings)

    def _companies(self, text: str) -> tuple[str, ...]:
        skipped = {*self._scopes, self._client, self._customer}
        names = dict.fromkeys(self._names(text))
        return tuple(name for name in names if " " in name and short(name) not in skipped)

    def _names(self, text: str) -> list[str]:
        """Runs of capitalised words, less any ordinary words that open them, and less people."""
        runs = (run.split() for run in NAME.findall(text))
        names = (" ".join(dropwhile(lambda w: w.lower() in self._common, run)) for run in runs)
        return [name for name in names if name and name not in self._people]

    def _old_names(self, texts: list[str], whole: str) -> dict[str, str]:
        """The other name in a passage that speaks of what a site or product is called."""
        found, every = {}, self._names(whole)
        for text in texts:
            if figures(text) or not re.search(r"name|called|known|formerly|used to|\bold", text):
                continue
            names = self._names(text)
            for new, old in product(set(names) & set(self._scopes.values()), names):
                spellings = {name for name in every if short(name) == short(old)}
                is_alike = spellings == {new.replace(short(new), short(old))}
                if is_alike and short(old) not in self._scopes and every.count(old) > 1:
                    found[short(old)] = new
        return found


def kind_of(document, today: int) -> str:
    """Contracts, permits and policies are old. A letter of variation is newer, and is signed."""
    if today - next(iter(dates(document.text)), today) > OLD_DAYS:
        return "binding"
    numbered = [section for section in document.sections if section.id.isdigit()]
    ending = document.text[numbered[-1].start :].partition("<!--")[0] if numbered else ""
    if len(numbered) > 6 or not re.search(r"(?i)signature|\bsign.*sign|execut|__", ending):
        return ""
    is_blank = re.search(r"(?i)__|\.{4}|\[|blank|unsigned|\bnot\b|awaiting", ending)
    return "unsigned" if is_blank else "signed"
