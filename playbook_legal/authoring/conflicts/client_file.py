"""The client's file: each fact among the routine text of a document that would hold it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from playbook_legal.authoring.conflicts.business import Business, short
from playbook_legal.authoring.conflicts.plan import Case, Plan
from playbook_legal.authoring.conflicts.pools import Fact, FileWording, Item, Scope
from playbook_legal.authoring.conflicts.provisos import words_for
from playbook_legal.authoring.conflicts.units import Figure, spelt


class Kind(NamedTuple):
    age: tuple[int, int]
    """In days. A fact that overtakes another is put in a younger kind."""
    per: Scope | Literal["several", "change"]
    is_contract: bool = False
    in_hundred: int = 0
    """How many of a hundred documents are of a kind that has several."""


_OLD, _RECENT = (500, 1500), (70, 120)
KINDS = {
    "lease": Kind(_OLD, "site", True),
    "permit": Kind(_OLD, "site"),
    "workforce": Kind(_OLD, "site", True),
    "grant": Kind(_OLD, "site", True),
    "site_report": Kind(_RECENT, "site"),
    "licence": Kind(_OLD, "product", True),
    "product_report": Kind(_RECENT, "product"),
    "facility": Kind(_OLD, "company", True),
    "insurance": Kind(_OLD, "company"),
    "customer": Kind(_OLD, "several", True, 13),
    "supplier": Kind(_OLD, "several", True, 9),
    "services": Kind(_OLD, "several", True, 8),
    "minutes": Kind((130, 480), "several", False, 8),
    "email": Kind((10, 60), "several", False, 8),
    "variation": Kind((30, 400), "change"),
}
_FEWEST_OF_A_KIND = 3


class Placed(NamedTuple):
    """Where a fact came to stand."""

    document: str
    section: str
    heading: str
    text: str
    is_variation: bool = False

    def __str__(self) -> str:
        return f"{self.document} §{self.section}"


class _Passage(NamedTuple):
    key: object
    """None for routine text."""
    heading: str
    text: str


@dataclass(eq=False)
class _Paper:
    kind: str
    words: dict[str, str]
    facts: list[_Passage] = field(default_factory=list)
    is_signed: bool = True


class ClientFile:
    """Facts are placed first. ``write`` then numbers the documents and adds the routine text."""

    def __init__(
        self, wording: FileWording, business: Business, plan: Plan, size: int, proviso_percent: int
    ) -> None:
        self._proviso_percent = proviso_percent
        self._wording, self._business, self._draws = wording, business, business.style.draws
        self._papers: list[_Paper] = []
        self._hosts: dict[tuple[str, str], list[_Paper]] = {}
        self.places: dict[object, Placed] = {}
        """By a case and the name of its fact, or by the name that it explains."""
        for name, kind in KINDS.items():
            if kind.per == "several":
                count = max(_FEWEST_OF_A_KIND, size * kind.in_hundred // 100)
                self._hosts[name, ""] = [self._open(name) for _ in range(count)]
            elif kind.per != "change":
                for scope in business.scopes(kind.per):
                    key = "" if kind.per == "company" else scope
                    self._hosts[name, key] = [self._open(name, **{kind.per: scope})]
        for point in plan.points:
            self._place_case(point.case, list(point.case.variant.facts))
        for case in plan.neighbours:
            # The client could say nothing of a neighbour's hint.
            self._place_case(case, [fact for fact in case.variant.facts if fact != "hint"])
        for name, now in business.renamings.items():
            self._place_history(name, wording.renamed, now=now)
        for name, (holder, percent) in business.holdings.items():
            self._place_history(name, wording.held, holder=holder, stake=f"{percent}%")
        for name, old in business.old_names.items():
            self._place_history(name, wording.rechristened, old=old, new=name)

    def write(self, percent: int, documents: int, words: int) -> dict[str, str]:
        """The texts by id, with at least that many documents and words.

        Each has that percentage of its routine text. Where none are asked for, those that hold no
        fact are left out.
        """
        papers = [paper for paper in self._papers if paper.facts or documents]
        bodies = {paper: self._body(paper, percent) for paper in papers}
        length = sum(map(_length, bodies.values()))
        several = [name for name, kind in KINDS.items() if kind.per == "several"]
        while len(bodies) < documents or length < words:
            paper = self._open(self._draws.pick(several))
            bodies[paper] = self._body(paper, percent)
            length += _length(bodies[paper])
        numbered = enumerate(self._draws.shuffled(bodies), start=1)
        ids = {paper: f"doc{number:03}" for number, paper in numbered}
        return {
            id: "\n\n".join(self._blocks(id, paper, bodies[paper])) for paper, id in ids.items()
        }

    def _open(self, kind: str, **words: str) -> _Paper:
        business, form = self._business, self._wording.forms[kind]
        day = business.today - self._draws.between(*KINDS[kind].age)
        if form.party:
            party = business.company(form.party)
            words |= {"party": short(party), "party_name": party}
        words |= {
            "date": spelt(day, "date"),
            "expiry": f"31 December {business.years[-1] + self._draws.between(2, 6)}",
        }
        self._papers.append(_Paper(kind, words))
        return self._papers[-1]

    def _place_case(self, case: Case, names: list[str]) -> None:
        papers: dict[str, _Paper] = {}
        for name in names:
            kind = case.variant.facts[name].host
            if KINDS[kind].per == "change":
                varied = next(iter(papers.values()))
                title = self._wording.forms[varied.kind].titles[0]
                words = {key: varied.words[key] for key in ("party", "party_name")}
                varies = self._business.style.fill(title, **varied.words)
                papers[name] = self._open(kind, **words, varied=varies)
                papers[name].is_signed = case.constraint.is_signed
                continue
            hosts = self._hosts.get((kind, case.scope)) or self._hosts[kind, ""]
            papers[name] = self._draws.pick([p for p in hosts if p not in papers.values()] or hosts)
        parties = {
            f"{name}_party": p.words["party"] for name, p in papers.items() if "party" in p.words
        }
        for name, paper in papers.items():
            item, words = self._with_proviso(case, case.variant.facts[name])
            paper.facts.append(self._write((case, name), item, paper, **parties, **words))

    def _with_proviso(self, case: Case, fact: Fact) -> tuple[Item, dict[str, str]]:
        proviso, percent = fact.proviso, self._proviso_percent
        if proviso and percent and self._draws.chance(percent):
            figure = case.constraint.words[proviso.figure]
            assert isinstance(figure, Figure)
            if words := words_for(proviso, figure, case.variant, self._draws):
                text = f"{fact.text} {proviso.text}"
                return Item(heading=fact.heading, text=text), case.words | words
        return fact, case.words

    def _place_history(self, name: str, wordings: list[Fact], **words: str) -> None:
        fact = self._draws.pick(wordings)
        paper = self._draws.pick(self._hosts[fact.host, ""])
        paper.facts.append(self._write(name, fact, paper, name=name, **words))

    def _write(self, key: object, item: Item, paper: _Paper, /, **words: str) -> _Passage:
        is_old = KINDS[paper.kind].age == _OLD
        return _Passage(key, *self._business.write(item, is_old, **(paper.words | words)))

    def _body(self, paper: _Paper, percent: int) -> list[_Passage]:
        wording, draws = self._wording, self._draws
        form, is_contract = wording.forms[paper.kind], KINDS[paper.kind].is_contract

        def written(items: list[Item], percent: int = 100) -> list[_Passage]:
            kept = (item for item in items if draws.chance(percent))
            return [self._write(None, item, paper) for item in kept]

        middle = draws.shuffled([*paper.facts, *written(form.sometimes, percent)])
        general = written(wording.boilerplate, percent) if is_contract else []
        is_executed = is_contract or paper.kind == "variation"
        signatures = [wording.signed if paper.is_signed else wording.unsigned] * is_executed
        return [*written(form.always), *middle, *general, *written(signatures)]

    def _blocks(self, id: str, paper: _Paper, body: list[_Passage]) -> Iterator[str]:
        form = self._wording.forms[paper.kind]
        # A letter of variation names its contract by the first title.
        title = form.titles[0] if KINDS[paper.kind].is_contract else self._draws.pick(form.titles)
        _, title, opening = self._write(None, Item(heading=title, text=form.opening), paper)
        yield from (f"# {title}", opening)
        for number, (key, heading, text) in enumerate(body, start=1):
            if paper.kind == "email":
                text = f"From {self._draws.pick(self._business.people)}: {text}"
            if key is not None:
                self.places[key] = Placed(id, str(number), heading, text, paper.kind == "variation")
            yield f"## {number}. {heading}\n\n{text}"


def _length(body: list[_Passage]) -> int:
    return sum(text.count(" ") + 1 for _, _, text in body)
