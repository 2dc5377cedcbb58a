"""The wording library: its format, its two pools, and how a private folder adds to either."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import StringConstraints

from playbook_legal.errors import PlaybookError
from playbook_legal.matter.spec import Text
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml

FIGURE = "figure"
"""The key of the wording for every value that has none of its own."""
PUBLIC_FOLDER = Path(__file__).parent / "wording"

Side = Literal["customer", "provider"]
Key = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]


class _Provision(StrictModel):
    gives_way_to: str = ""
    """A topic that it touches. A family that is given another clause on that topic drops it."""


class ScoredClause(_Provision):
    """A clause on which a client can hold a position."""

    topic: str = ""
    term: str = ""
    subject: str = ""
    """What a playbook calls it: ``the time to pay invoices``."""
    about: str = ""
    """An idea that shows prose to be on this subject."""
    headings: list[Text] = []
    values: list[Text] = []
    """From least to most on the term's scale."""
    wordings: dict[str, list[Text]] = {}
    """Contract wording, by value."""
    says: dict[str, Text] = {}
    """Each value as a noun phrase, for the playbook and the reference."""
    decisive: dict[str, list[Text]] = {}
    """For each named value, the words of its wordings that settle it."""
    keeps: list[Text] = []
    """Ideas that a redline must not lose. One that some wording lacks is not asked for."""
    narrow_scopes: list[Text] = []
    """Opening words that confine it to a part that hardly matters, for a counter that is a trap."""
    whole_scopes: list[Text] = []
    """Opening words that look like those, and confine nothing."""
    one_way: bool = False
    """Whether every wording changes its meaning when the parties change places."""
    protects: Side | None = None
    """The side that is hurt where the clause is missing."""

    def wordings_of(self, value: str) -> list[str]:
        return self.wordings.get(value) or self.wordings.get(FIGURE, [])

    def phrase_for(self, value: str) -> str:
        return self.says.get(value) or self.says.get(FIGURE, "")


class Routine(_Provision):
    """A provision that settles no scored term."""

    headings: list[Text] = []
    wordings: list[Text] = []
    required: bool = False
    """Whether even a short contract has it. Only these, and articles, can be referred to."""


class Article(StrictModel):
    headings: list[Text] = []
    provisions: list[Key] = []
    """Clauses and routine provisions. They keep this order, except in the last article."""


class Party(StrictModel):
    labels: list[Text] = []
    roles: list[Text] = []
    trades: list[Text] = []


class Family(StrictModel):
    """A kind of contract. Its first and last articles keep their places."""

    practice_area: str = ""
    titles: list[Text] = []
    recitals: list[Text] = []
    customer: Party = Party()
    provider: Party = Party()
    words: dict[Key, list[Text]] = {}
    """The family's own placeholders. One choice holds for a whole matter."""
    articles: dict[Key, Article] = {}
    particulars: list[Text] = []
    """The paragraphs of the first schedule."""

    def party(self, side: Side) -> Party:
        return self.customer if side == "customer" else self.provider

    @property
    def provisions(self) -> list[str]:
        return [id for article in self.articles.values() for id in article.provisions]


class Circumstance(StrictModel):
    """Something that only the client knows, on which a position can turn."""

    condition: Text
    questions: list[Text]
    ideas: list[Text]
    holds: Text
    fails: Text


class Wording(StrictModel):
    """One file of a library."""

    format_version: FormatVersion
    clauses: dict[Key, ScoredClause] = {}
    routine: dict[Key, Routine] = {}
    families: dict[Key, Family] = {}
    circumstances: dict[Key, Circumstance] = {}
    names: list[Text] = []
    """One-word company names."""


class Library(Wording):
    """One pool of wording, whole."""

    phrases: dict[str, list[str]] = {}
    """What the client, the other side and the reference say, in every family."""

    @property
    def giving_way(self) -> dict[str, str]:
        """The topic to which each provision gives way, where it has one."""
        provisions = [*self.clauses.items(), *self.routine.items()]
        return {id: entry.gives_way_to for id, entry in provisions if entry.gives_way_to}


_File = TypeVar("_File", bound=Wording)


@cache
def public_library(held_out: bool = False) -> Library:
    """The frame that both pools share, in the words of the test pool or the training pool."""
    folders = (PUBLIC_FOLDER, PUBLIC_FOLDER / ("test" if held_out else "training"))
    files = [file for folder in folders for file in read_folder(folder, Library).values()]
    return merged(Library(format_version=1), files)


def read_folder(folder: Path, format: type[_File]) -> dict[Path, _File]:
    if not folder.is_dir():
        raise PlaybookError(f"{folder}: a library is a folder of YAML files, and this is no folder")
    paths = [p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml")]
    if not paths:
        raise PlaybookError(f"{folder}: holds no YAML files")
    return {path: load_yaml(path, format) for path in sorted(paths, key=lambda p: p.name)}


def merged(base: Library, additions: Iterable[Wording]) -> Library:
    """Mappings and lists grow. A single value, or a clause's ordered ``values``, is replaced."""
    data = base.model_dump()
    for addition in additions:
        data = _merge(data, addition.model_dump(exclude_unset=True))
    library = Library.model_validate(data)
    return library.model_copy(update={"families": _without_displaced(library)})


def _without_displaced(library: Library) -> dict[str, Family]:
    families = {}
    for name, family in library.families.items():
        clauses = [clause for id, clause in library.clauses.items() if id in family.provisions]
        scored = {clause.topic for clause in clauses if clause.topic and not clause.gives_way_to}
        displaced = {id for id, topic in library.giving_way.items() if topic in scored}
        articles = {
            key: Article(
                headings=article.headings,
                provisions=[id for id in article.provisions if id not in displaced],
            )
            for key, article in family.articles.items()
        }
        families[name] = family.model_copy(update={"articles": articles})
    return families


def _merge(old: Any, new: Any, key: str = "") -> Any:
    if isinstance(old, dict):
        return old | {name: _merge(old.get(name), value, name) for name, value in new.items()}
    if isinstance(old, list) and key != "values":
        return list(dict.fromkeys([*old, *new]))
    return new
