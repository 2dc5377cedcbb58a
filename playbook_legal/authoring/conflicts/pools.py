"""The format of a pool of wording. ``docs/conflicts.md`` explains each part."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field, RootModel

from playbook_legal.schema import StrictModel, load_yaml

Scope = Literal["site", "product", "company"]
Bound = Literal["ceiling", "floor"]


class Item(StrictModel):
    """A numbered clause, a minute or a message."""

    heading: str
    text: str


class Proviso(StrictModel):
    figure: str
    """The name that the fact's wording has for the figure."""
    effect: Literal["raises", "lowers", "nothing"]
    text: str


class Fact(Item):
    host: str
    """The kind of document that holds it."""
    proviso: Proviso | None = None


class Question(StrictModel):
    examples: list[str]
    ideas: list[str]
    answer: str


class Variant(Item):
    """One subject on which a mechanism can work. Its own text is the draft's clause."""

    id: str
    article: str
    scope: Scope
    severity: Literal["medium", "high"]
    unit: str
    size: tuple[int, int] = (0, 0)
    """The range of the draft's figure."""
    step: int = 1
    """What the drafter's figures are multiples of."""
    bound: Bound | None = None
    """Whether the file sets the most that works, or the least. Most mechanisms settle it."""
    other_unit: str = ""
    ratio: tuple[int, int] = (1, 1)
    echo: Item | None = None
    """A paragraph of the schedule that gives the same term in other units."""
    question: Question | None = None
    facts: dict[str, Fact]


class Article(StrictModel):
    heading: str
    always: list[Item] = []
    sometimes: list[Item] = []


class DraftWording(StrictModel):
    title: str
    opening: list[str]
    articles: dict[str, Article]
    closing: list[str]
    schedule: Article
    instructions_title: str
    instructions: list[Item]
    assignment: str


class Form(StrictModel):
    """A kind of document on the client's file."""

    titles: list[str] = Field(min_length=1)
    party: str = ""
    """What follows the other party's coined name, as in ``{Bank|Capital} Limited``."""
    opening: str
    always: list[Item] = []
    sometimes: list[Item] = []


class FileWording(StrictModel):
    forms: dict[str, Form]
    boilerplate: list[Item]
    """Clauses that any contract may have."""
    signed: Item
    unsigned: Item
    renamed: list[Fact]
    held: list[Fact]
    rechristened: list[Fact]
    """That one of the client's own sites or products once had another name."""


class Trade(StrictModel):
    supplier: str
    customer: str
    products: list[str]


class Names(StrictModel):
    starts: list[str]
    ends: list[str]
    forenames: list[str]
    companies: str
    trades: list[Trade]


class Pool(NamedTuple):
    names: Names
    draft: DraftWording
    file: FileWording
    variants: list[tuple[str, Variant]]
    """Each with the name of its mechanism."""


class _Variants(RootModel[list[Variant]]):
    pass


@cache
def load_pool(held_out: bool) -> Pool:
    folder = Path(__file__).with_name("wording") / ("test" if held_out else "training")
    files = sorted(folder.glob("variants/*.yaml"))
    return Pool(
        load_yaml(folder / "names.yaml", Names),
        load_yaml(folder / "draft.yaml", DraftWording),
        load_yaml(folder / "file.yaml", FileWording),
        [(path.stem, variant) for path in files for variant in load_yaml(path, _Variants).root],
    )
