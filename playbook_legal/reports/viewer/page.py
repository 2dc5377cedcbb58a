"""Drawing traces and runs: on one page if they fit, or else with a page for each matter."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from jinja2 import UndefinedError
from jinja2.utils import htmlsafe_json_dumps

from playbook_legal.bench import find_matter
from playbook_legal.episode.trace import is_held_out, load_trace
from playbook_legal.episode.tracks import track_named
from playbook_legal.errors import PlaybookError
from playbook_legal.files import printable, safe_name, to_json
from playbook_legal.matter import Matter
from playbook_legal.reports.leaderboard import headline
from playbook_legal.reports.templating import fill
from playbook_legal.reports.viewer.addresses import episode_address, matter_address
from playbook_legal.reports.viewer.boards import Boards
from playbook_legal.reports.viewer.episode import Episode
from playbook_legal.reports.viewer.folder import GENERATOR, pages_folder, writing_pages
from playbook_legal.reports.viewer.losses import Losses
from playbook_legal.reports.viewer.sources import Sources
from playbook_legal.tables.grading.markup import pipe_tables

ONE_PAGE = 8_000_000
"""The most characters of matters and episodes that share the leaderboard's page."""
MATTER_PAGE = 3_000_000
"""The characters of episodes after which a matter goes on to a further page."""


@dataclass
class Sheet:
    """Views of one matter, and its text once, however many episodes stand beside it."""

    matter: str
    views: dict[str, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    size: int = 0


def page_of_trace(
    trace: Mapping[str, Any], matter: Matter | None = None, reveal: bool = False
) -> str:
    drawing = _Drawing(trace["matter"], reveal, has_home=False)
    address = episode_address("trace", trace["matter"], trace["seed"])
    drawing.episode(trace, address, "trace", matter=matter)
    return _page([drawing.take_sheet()], title=drawing.title)


def write_pages(
    paths: Sequence[Path], out: Path, roots: Sequence[Path] = (), reveal: bool = False
) -> int:
    """Each path is a trace, a run, or a folder of runs. ``roots`` may hold their matters.

    Returns how many pages were written in the folder beside ``out``.
    """
    boards = Boards(paths, roots, reveal)
    if len(boards.loose) == 1 and not boards.ranked:
        [(matter, plays)] = boards.plays.items()
        drawing, [play] = _Drawing(matter, reveal, has_home=False), plays.values()
        drawing.episode(load_trace(play.path), play.address, play.path, play.roots)
        with writing_pages(out) as pages:
            pages.front = _page([drawing.take_sheet()], title=drawing.title)
        return 0
    sheets, held, size = _sheets(boards, reveal), [], 0
    while size <= ONE_PAGE and (first := next(sheets, None)):
        held.append(first)
        size += first.size
    elsewhere: dict[str, list[str]] = {}
    with writing_pages(out) as pages:
        if size > ONE_PAGE:
            taken: Counter[str] = Counter()
            for sheet in chain(held, sheets):
                stem = safe_name(sheet.matter)
                # Some file systems cannot tell names apart by case.
                taken[stem.lower()] += 1
                name = f"{stem}~{taken[stem.lower()]}".removesuffix("~1") + ".html"
                pages.add(name, _page([sheet], title=sheet.matter, front=f"../{out.name}"))
                elsewhere[f"{pages_folder(out).name}/{name}"] = list(sheet.views)
            held = []
        with _well_formed(", ".join(map(str, paths))):
            pages.front = _page(held, title="Leaderboard", boards=boards, elsewhere=elsewhere)
    return len(elsewhere)


def _sheets(boards: Boards, reveal: bool) -> Iterator[Sheet]:
    """Only one matter is in memory at a time."""
    for matter, plays in boards.plays.items():
        drawing = _Drawing(matter, reveal, has_home=True)
        if ranked := [board for board in boards.ranked if matter in board[0].run.card.matters]:
            view = _fill("viewer/matter.html", matter=matter, ranked=ranked)
            drawing.add(matter_address(matter), view)
        for play in plays.values():
            if drawing.sheet.size > MATTER_PAGE:
                yield drawing.take_sheet()
            drawing.episode(load_trace(play.path), play.address, play.path, play.roots, play.label)
        yield drawing.take_sheet()


class _Drawing:
    """The episodes of one matter."""

    def __init__(self, matter: str, reveal: bool, has_home: bool) -> None:
        self.sheet, self.title = Sheet(matter), ""
        self._reveal, self._has_home = reveal, has_home
        self._editions: dict[str, Sources | None] = {}
        self._shown: dict[Sources, str] = {}

    def add(self, address: str, view: str) -> None:
        self.sheet.views[address] = view
        self.sheet.size += len(view)

    def episode(
        self,
        trace: Mapping[str, Any],
        address: str,
        source: object,
        roots: Sequence[Path] = (),
        label: str = "",
        matter: Matter | None = None,
    ) -> None:
        if is_held_out(trace) and not self._reveal:
            raise PlaybookError(
                f"{source}: is held-out, and its page would show the matter and its answers. "
                "--reveal draws it, for your eyes only"
            )
        sources = self._sources_for(trace, roots, matter)
        with _well_formed(source):
            if sources is None or not sources.can_stand_for(trace):
                sources = Sources.from_reads(trace)
            track = track_named(trace["result"]["track"], source)
            episode = Episode(address, trace, track, sources, label)
            self.title = episode.matter["title"]
            view = _fill(
                "viewer/episode.html",
                episode=episode,
                losses=Losses(episode),
                text_id=self._shown.setdefault(sources, f"text:{address}"),
                has_home=self._has_home,
                in_run=bool(label),
            )
        self.add(address, view)

    def take_sheet(self) -> Sheet:
        sheet, self.sheet = self.sheet, Sheet(self.sheet.matter)
        for sources, id in self._shown.items():
            sheet.texts[id] = htmlsafe_json_dumps(sources.take_record())
            sheet.size += len(sheet.texts[id])
        self._shown = {}
        return sheet

    def _sources_for(
        self, trace: Mapping[str, Any], roots: Sequence[Path], matter: Matter | None
    ) -> Sources | None:
        key = id, fingerprint = trace["matter"], trace["fingerprint"]
        if fingerprint not in self._editions:
            if matter is None or matter.fingerprint != fingerprint:
                namesake = matter if matter and matter.id == id else None
                matter = (
                    find_matter(*key, roots) or namesake or find_matter(*key, roots, edited=True)
                )
            if matter and not self._editions.get(matter.fingerprint):
                self._editions[matter.fingerprint] = Sources(matter.documents, matter)
            self._editions[fingerprint] = self._editions[matter.fingerprint] if matter else None
        return self._editions[fingerprint]


def _page(
    sheets: list[Sheet],
    title: str,
    boards: Boards | None = None,
    front: str = "",
    elsewhere: dict[str, list[str]] | None = None,
) -> str:
    """``front`` leads back to the leaderboard's page; ``elsewhere`` has each other page's views."""
    routes = {"front": front, "elsewhere": elsewhere or {}}
    page = _fill(
        "viewer/page.html",
        sheets=sheets,
        title=title,
        boards=boards,
        routes=routes,
        generator=GENERATOR,
    )
    return printable(page.replace("\r\n", "\n"))


def _fill(template: str, **values: Any) -> str:
    return fill(
        template,
        headline=headline,
        matter_address=matter_address,
        as_json=lambda value: to_json(value, indent=2),
        pipe_tables=pipe_tables,
        **values,
    )


@contextmanager
def _well_formed(source: object) -> Iterator[None]:
    """The formats leave observations and breakdowns open, so their faults show only here."""
    try:
        yield
    except (KeyError, TypeError, AttributeError, ValueError, UndefinedError) as error:
        raise PlaybookError(
            f"{source}: a recorded value is missing or malformed: {error}"
        ) from error
