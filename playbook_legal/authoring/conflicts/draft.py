"""The draft under review, and the client's instructions."""

from typing import NamedTuple

from playbook_legal.authoring.conflicts.business import Business
from playbook_legal.authoring.conflicts.plan import Plan, Point
from playbook_legal.authoring.conflicts.pools import Article, DraftWording, Item

DRAFT, INSTRUCTIONS = "draft", "instructions"
_SCHEDULE = "Schedule 1"


class Term(NamedTuple):
    """A place where the draft gives a point's figure."""

    section: str
    text: str
    paper: str
    limit: str

    @property
    def citation(self) -> str:
        return f"{DRAFT} §{self.section}"


class Draft:
    def __init__(self, wording: DraftWording, business: Business, plan: Plan, percent: int) -> None:
        """It keeps that percentage of the optional clauses."""
        self._business, self._style, self._percent = business, business.style, percent
        self.terms: dict[str, list[Term]] = {}
        points, fill = plan.points, business.style.fill
        self.title = fill(wording.title)
        blocks = [f"# {self.title}", *map(fill, wording.opening)]
        for number, (name, article) in enumerate(wording.articles.items(), start=1):
            own = [point for point in points if point.case.variant.article == name]
            if clauses := self._clauses(article, own, f"{number}."):
                blocks += [f"## {number}. {fill(article.heading)}", *clauses]
        echoed = [point for point in points if point.case.variant.echo]
        blocks += [*map(fill, wording.closing), f"## {_SCHEDULE}: {fill(wording.schedule.heading)}"]
        self.text = "\n\n".join([*blocks, *self._clauses(wording.schedule, echoed, "")])

    def _clauses(self, article: Article, points: list[Point], prefix: str) -> list[str]:
        draws = self._style.draws
        routine = [item for item in article.sometimes if draws.chance(self._percent)]
        mixed: list[Item | Point] = [*routine, *points]
        clauses = []
        for number, entry in enumerate([*article.always, *draws.shuffled(mixed)], start=1):
            if isinstance(entry, Point):
                section = f"{prefix}{number}" if prefix else f"{_SCHEDULE} ¶{number}"
                heading, text = self._term(entry, section, is_echo=not prefix)
            else:
                heading, text = self._business.write(entry)
            clauses.append(f"{prefix}{number}{'' if prefix else '.'} **{heading}.** {text}")
        return clauses

    def _term(self, point: Point, section: str, is_echo: bool) -> tuple[str, str]:
        case, variant = point.case, point.case.variant
        item, times = (variant.echo or variant, variant.ratio[0]) if is_echo else (variant, 1)
        paper, limit = (case.spell(figure * times) for figure in (point.paper, point.limit))
        heading, text = self._business.write(item, **{variant.scope: case.scope}, figure=paper)
        self.terms.setdefault(point.id, []).append(Term(section, text, paper, limit))
        return heading, text


def write_instructions(wording: DraftWording, business: Business) -> str:
    items = map(business.write, wording.instructions)
    sections = (f"## {n}. {heading}\n\n{text}" for n, (heading, text) in enumerate(items, start=1))
    return "\n\n".join([f"# {business.style.fill(wording.instructions_title)}", *sections])
