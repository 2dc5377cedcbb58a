"""Which matters a run plays, which split they are, and where they are found again."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from playbook_legal.bench.settings import Split
from playbook_legal.bench.shelf import Shelf
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.files import bundled, read_bytes
from playbook_legal.matter import Matter, discover_matter_dirs, load_matter
from playbook_legal.matter.lookup import DEFAULT_ROOT
from playbook_legal.matter.package import SPEC_FILE, fingerprint
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml

_LONGEST_ID = 80


class Family(StrictModel):
    split: str | None = None
    matters: list[str]


class FamilyRegistry(StrictModel):
    """Matters that are variants of one another, and so count once in an interval."""

    version: FormatVersion
    families: dict[str, Family]


def select_matters(root: Path, patterns: Sequence[str] = ()) -> list[Matter]:
    """The matters under ``root``: all, or those whose id matches a pattern."""
    return sorted(each_matter(root, patterns), key=lambda matter: matter.id)


def each_matter(root: Path, patterns: Sequence[str] = ()) -> Iterator[Matter]:
    """The same, in the order of their folders and loaded one at a time."""
    folders = discover_matter_dirs(root)
    if not folders:
        cause = f"holds no {SPEC_FILE}, nor folders with one" if root.is_dir() else "is no folder"
        raise PlaybookError(f"{root}: no matters: it {cause}")
    if patterns:
        ids = {folder: _id_of(folder) for folder in folders}
        for pattern in patterns:
            if not any(fnmatchcase(id, pattern) for id in ids.values()):
                hint = suggestion(pattern, ids.values())
                raise PlaybookError(f"{root}: no matter has the id {pattern!r}.{hint}")
        folders = [f for f in folders if any(fnmatchcase(ids[f], p) for p in patterns)]
    homes: dict[str, Path | None] = {}
    for matter in map(load_matter, folders):
        # Ids name trace files, and some file systems ignore case.
        if (first := homes.setdefault(matter.id.lower(), matter.directory)) != matter.directory:
            raise PlaybookError(f"{matter.directory}: {first} has the same matter_id")
        yield matter


def is_default_root(root: Path) -> bool:
    return any(root.resolve().is_relative_to(home.resolve()) for home in _homes())


def choose_split(root: Path, matters: Shelf, asked: Split | None) -> Split:
    """A marked matter makes the run held-out, and no flag can say otherwise."""
    marked = [id for id in matters if matters.listings[id].held_out]
    if marked and asked not in (None, "held-out"):
        raise PlaybookError(f"{root}: {marked[0]} is marked held-out, so --split cannot be {asked}")
    if marked and not asked and len(marked) < len(matters):
        other = next(id for id in matters if not matters.listings[id].held_out)
        raise PlaybookError(
            f"{root}: {marked[0]} is marked held-out and {other} is not. Run them apart "
            "(--only), or give --split held-out if none of them has been published or trained on"
        )
    asked = "held-out" if marked else asked
    if asked == "held-out" and (public := public_among(matters)):
        raise PlaybookError(
            f"{root}: public matters cannot be called held-out: {', '.join(public)}. "
            "`playbook generate` writes private ones"
        )
    return asked or ("dev" if is_default_root(root) else "custom")


def read_families(path: Path) -> dict[str, str]:
    """Each matter's family."""
    family_of: dict[str, str] = {}
    for name, family in load_yaml(path, FamilyRegistry).families.items():
        for matter_id in family.matters:
            if family_of.setdefault(matter_id, name) != name:
                raise PlaybookError(f"{path}: families.{name}: {matter_id} has two families")
    return family_of


def find_matter(
    matter_id: str, fingerprint: str, roots: Iterable[Path] = (), *, edited: bool = False
) -> Matter | None:
    """The matter that a trace was played on. With ``edited``, a later version of it will do."""
    namesake = None
    if Path(matter_id).name != matter_id or "\0" in matter_id or len(matter_id) > _LONGEST_ID:
        return None
    for root in (*roots, *_homes()):
        named = [root / matter_id, root / "tables" / matter_id]
        others = (f for f in _all_under(root) if f not in named and _id_of(f) == matter_id)
        for folder in (f for group in (named, others) for f in group):
            if (folder / SPEC_FILE).is_file() and (matter := load_matter(folder)).id == matter_id:
                if matter.fingerprint == fingerprint:
                    return matter
                namesake = namesake or matter
    return namesake if edited else None


def _homes() -> list[Path]:
    return [DEFAULT_ROOT, bundled("matters")]


def _all_under(root: Path) -> Iterable[Path]:
    for depth in ("", "*/", "*/*/"):
        yield from sorted(spec.parent for spec in root.glob(depth + SPEC_FILE))


def _id_of(folder: Path) -> str:
    try:
        return load_yaml(folder / SPEC_FILE, MatterSpec).matter_id
    except PlaybookError:
        return folder.name  # A broken matter matters only to the run that chooses it.


def public_among(matters: Shelf) -> list[str]:
    """Those whose paper ships with the package, under whatever name or folder."""
    published = {paper for folder in _all_under(bundled("matters")) for paper in _papers(folder)}
    return [id for id in matters if published & _papers(matters.listings[id].directory)]


def _papers(folder: Path) -> set[str]:
    spec = load_yaml(folder / SPEC_FILE, MatterSpec)
    paths = [folder / entry.path for entry in spec.documents if entry.kind == "paper"]
    contents = {path: read_bytes(path) for path in paths if path.is_file()}
    return {fingerprint({f"paper{p.suffix}": data}) for p, data in contents.items() if data}
