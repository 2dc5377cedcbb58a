"""The contract and its amendment, with the place where each clause came to stand."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playbook_legal.authoring.generator.library import Library, ScoredClause
from playbook_legal.authoring.generator.plan import MatterPlan, Point, Rider
from playbook_legal.authoring.generator.style import CROSS_REFERENCE, SIDES, MatterStyle

LENGTHS = {"short": 0, "medium": 50, "long": 100}
"""The percentage of a family's optional provisions that a contract has."""
CONTRACT, AMENDMENT = "contract", "amendment"
PRECEDENCE = "precedence"
"""The routine provision that ranks the schedules above the body."""
_RESTATED = ("notices", "disputes", "representatives")
"""Routine provisions that a rider may reword, so that naming a section is no sign of a trap."""


class Numbering(NamedTuple):
    article: str
    article_word: str
    section: str
    prefix: str
    section_word: str


_NUMBERINGS = (
    Numbering("{}. {}", "Section", "{}.{}", "", "Section"),
    Numbering("{}. {}", "clause", "{}.{}", "", "clause"),
    Numbering("Article {}. {}", "Article", "{}.{}", "", "Section"),
    Numbering("Article {}. {}", "Article", "{}.{:02}", "Section ", "Section"),
)


class Place(NamedTuple):
    document: str
    section: str
    text: str = ""
    lead: str = ""
    """The sentence before the text, by which a rider overrides the body. It may have none."""

    def __str__(self) -> str:
        return f"{self.document} §{self.section}"


class Provision(NamedTuple):
    """A clause as anyone who reads the paper sees it, whether or not the client has a rule."""

    clause: ScoredClause
    places: list[Place]
    """The one that controls, and then the one that it overrides."""
    value: str
    overridden: str = ""


@dataclass
class Paper:
    documents: dict[str, str] = field(default_factory=dict)
    body: dict[str, Place] = field(default_factory=dict)
    riders: dict[str, Place] = field(default_factory=dict)
    provisions: dict[str, Provision] = field(default_factory=dict)
    neutral: list[Place] = field(default_factory=list)
    background: list[Place] = field(default_factory=list)
    """The definitions, the order of precedence and the particulars."""
    holders: dict[str, str] = field(default_factory=dict)
    """The citation of each kind of rider as a whole."""

    def controlling(self, point: Point) -> Place:
        return self.riders.get(point.id) or self.body.get(point.id) or Place(CONTRACT, "new")

    def anchors(self, point: Point) -> list[str]:
        overridden = [self.body[point.id]] if point.rider else []
        return [str(place) for place in (self.controlling(point), *overridden)]


class Drafter:
    def __init__(self, library: Library, plan: MatterPlan, style: MatterStyle, length: int) -> None:
        self._library, self._plan, self._style, self._draws = library, plan, style, style.draws
        self._points = {point.id: point for point in plan.points}
        self._numbering = self._draws.pick(_NUMBERINGS)
        self._articles = self._arrange(length)
        self._schedule, self._special = self._draws.pick(
            [("Schedule 1", "Schedule 2"), ("Exhibit A", "Exhibit B"), ("Annex 1", "Annex 2")]
        )
        self._paper = Paper()
        self._numbers: dict[str, str] = {}
        self._headings: dict[str, str] = {}
        self._unused: dict[str, list[str]] = {}
        self._references = {"particulars": self._schedule}
        for first, (article, ids) in enumerate(self._articles.items(), start=1):
            self._references[article] = f"{self._numbering.article_word} {first}"
            for second, id in enumerate(ids, start=1):
                self._numbers[id] = self._numbering.section.format(first, second)
                self._references[id] = f"{self._numbering.section_word} {self._numbers[id]}"

    def draft(self) -> Paper:
        style, family = self._style, self._plan.family
        blocks = [style.fill("# $title"), style.say("preamble"), self._write(family.recitals)]
        for number, (article, ids) in enumerate(self._articles.items(), start=1):
            heading = style.fill(self._draws.pick(family.articles[article].headings))
            blocks.append(f"## {self._numbering.article.format(number, heading)}")
            blocks += map(self._provision, ids)
        blocks += [*self._signatures(), f"## {self._schedule}: {style.say('particulars_heading')}"]
        blocks += [f"{n}. {self._write([p])}" for n, p in enumerate(family.particulars, start=1)]
        if special := self._rider("schedule", CONTRACT, f"{self._special} ¶"):
            blocks += [f"## {self._special}: {style.say('special_heading')}", *special]
        self._paper.documents[CONTRACT] = "\n\n".join(blocks)
        if changes := self._rider("amendment", AMENDMENT, ""):
            opening = [f"# {style.say('amendment_title')}", style.say("amendment_preamble")]
            self._paper.documents[AMENDMENT] = "\n\n".join(
                [*opening, *changes, *self._signatures()]
            )
        for point in (point for point in self._plan.points if point.rider or point.missing):
            body = [self._paper.body[point.id]] if point.rider else []
            places = [self._paper.controlling(point), *body]
            provision = Provision(point.clause, places, point.paper, point.overridden)
            self._paper.provisions[point.id] = provision
        precedence = self._paper.body[PRECEDENCE]
        self._paper.neutral.append(precedence)
        self._paper.background = [Place(CONTRACT, "1"), precedence, Place(CONTRACT, self._schedule)]
        self._paper.holders = {"schedule": f"{CONTRACT} §{self._special}", "amendment": AMENDMENT}
        return self._paper

    def _arrange(self, length: int) -> dict[str, list[str]]:
        def is_kept(id: str) -> bool:
            if routine := self._library.routine.get(id):
                return routine.required or self._draws.chance(length)
            return not (id in self._points and self._points[id].missing)

        articles = self._plan.family.articles
        first, *middle, last = articles
        arranged = {}
        # Drafters differ by a place or two, and none puts delivery after the indemnities.
        order = {name: 10 * n + self._draws.below(30) for n, name in enumerate(middle[1:])}
        for name in (first, middle[0], *sorted(order, key=order.__getitem__), last):
            lead, *rest = articles[name].provisions
            if name == last:  # Only boilerplate has no natural order.
                rest = self._draws.shuffled(rest + ["ai_line"] * ("ai_line" in self._plan.traps))
            arranged[name] = list(filter(is_kept, [lead, *rest]))
        return arranged

    def _provision(self, id: str) -> str:
        if id == "ai_line":
            heading, text = self._style.say("ai_heading"), self._style.say("ai_line")
            self._paper.neutral.append(Place(CONTRACT, self._numbers[id]))
        elif routine := self._library.routine.get(id):
            wording, *self._unused[id] = self._draws.shuffled(routine.wordings)
            heading, text = self._write(routine.headings), self._write([wording])
        else:
            clause, point = self._library.clauses[id], self._points.get(id)
            value = (point.overridden or point.paper) if point else self._draws.pick(clause.values)
            heading, text = self._write(clause.headings), self._style.draft(clause, value)
            place = Place(CONTRACT, self._numbers[id], text)
            self._paper.provisions[id] = Provision(clause, [place], value)
        self._headings[id] = heading
        self._paper.body[id] = Place(CONTRACT, self._numbers[id], text)
        return f"{self._numbering.prefix}{self._numbers[id]} **{heading}.** {text}"

    def _rider(self, kind: Rider, document: str, prefix: str) -> list[str]:
        """The paragraphs of a schedule or amendment, with the overriding ones among them."""
        points = [point for point in self._plan.points if point.rider == kind]
        if not points:
            return []
        style, paragraphs = self._style, []
        entries: list[Point | str] = [*points, *self._restated(kind)]
        entries += [style.say(f"{kind}_filler"), style.say(f"{kind}_contacts")]
        entries = [*self._draws.shuffled(entries), style.say(f"{kind}_end")]
        for number, entry in enumerate(entries, start=1):
            if isinstance(entry, str):
                paragraphs.append(f"{number}. {entry}")
                continue
            lead, text = self._lead(kind, entry.id), style.draft(entry.clause, entry.paper)
            self._paper.riders[entry.id] = Place(document, f"{prefix}{number}", text, lead)
            paragraphs.append(f"{number}. " + f"{lead} {text}".strip())
        return paragraphs

    def _restated(self, kind: Rider) -> list[str]:
        ids = self._draws.sample(filter(self._unused.get, _RESTATED), 1)
        return [f"{self._lead(kind, id)} {self._write(self._unused.pop(id))}".strip() for id in ids]

    def _lead(self, kind: Rider, id: str) -> str:
        words = {"section": self._references[id], "heading": self._headings[id]}
        return self._style.say(f"{kind}_lead", **words)

    def _write(self, wordings: list[str]) -> str:
        text = self._style.fill(self._draws.pick(wordings))
        return CROSS_REFERENCE.sub(lambda found: self._references[found[1]], text)

    def _signatures(self) -> list[str]:
        style, line = self._style, self._style.say_raw("signature")
        lines = [style.fill(line, name=style.words[f"{side}_name"]) for side in SIDES]
        return [style.say("testimonium"), *lines]
