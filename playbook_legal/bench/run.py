"""Playing a plan's episodes side by side, into a journal and a scorecard."""

import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from playbook_legal.agents import drive
from playbook_legal.agents.driver import AgentTimeout
from playbook_legal.agents.loading import is_own_agent
from playbook_legal.agents.model import play_model
from playbook_legal.agents.record import AgentRecord, trace_of
from playbook_legal.bench.folder import Run
from playbook_legal.bench.journal import EpisodeJournal, Key
from playbook_legal.bench.metering import CostLimit, JournalledModel, Meter
from playbook_legal.bench.plan import RunPlan
from playbook_legal.bench.rescoring import carry_over, open_earlier, read_played
from playbook_legal.bench.row import Row, itemise
from playbook_legal.bench.scorecard import TRACES_DIR, Failed, build_scorecard, trace_name
from playbook_legal.bench.settings import Prices, played_elsewhere
from playbook_legal.bench.sheets import save_with_sheets
from playbook_legal.bench.shelf import KEPT_OPEN
from playbook_legal.chat import (
    ChatClient,
    ConfigurationError,
    ContentFiltered,
    ProviderError,
    QuotaError,
    Usage,
)
from playbook_legal.chat.secrets import without_keys
from playbook_legal.chat.settings import TIMEOUT
from playbook_legal.episode import Episode, open_episode
from playbook_legal.episode.tracks import track_of
from playbook_legal.errors import PlaybookError
from playbook_legal.journal import Stopped

_GRACE_SECONDS = 1.0
_TICK_SECONDS = 0.5
_BLOCK = KEPT_OPEN // 2


@dataclass(frozen=True)
class Progress:
    done: int
    total: int
    tokens: int
    cost: float
    latest: Row | Failed | None = None
    """The row or failure of an episode that has just ended."""


@dataclass(frozen=True)
class Outcome:
    run: Run
    stopped_by: BaseException | None
    """Ctrl-C, a wrong setting, the quota, the cost limit or the disk."""
    resumed: int
    """How many episodes were finished before this command."""
    saved: bool


class AgentError(Exception):
    """An agent's own code raised, or hung."""


def run_bench(
    plan: RunPlan,
    out: Path,
    *,
    concurrency: int = 8,
    overwrite: bool = False,
    resume_from: Path | None = None,
    prices: Prices | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    watch: Callable[[Progress], None] = lambda progress: None,
) -> Outcome:
    """Play what ``out`` does not hold yet. However that ends, the scorecard says what there is.

    ``timeout`` is the seconds that a user's agent has for each action.
    """
    if timeout is not None and not 0 < timeout <= 86_400:
        raise PlaybookError("--timeout: should be more than 0 seconds, and at most 86400")
    timeout = (timeout or TIMEOUT) if is_own_agent(plan.settings.runner) else None
    if max_cost is not None and not (prices and plan.chat and max_cost >= 0):
        raise PlaybookError("--max-cost needs a model, --price-in and --price-out")
    client = ChatClient(plan.chat) if plan.chat else None
    earlier = open_earlier(resume_from, plan, out) if resume_from else None
    with EpisodeJournal(out, plan.settings, overwrite) as journal:
        if earlier:
            carry_over(earlier, plan, journal)
        sitting = _Sitting(plan, client, journal, Meter(prices, max_cost), timeout)
        sitting.itemise_earlier_episodes(out / TRACES_DIR)
        resumed = len(sitting.rows)
        stopped_by = sitting.play(concurrency, watch)
        card = build_scorecard(
            journal.settings,
            plan.entries,
            list(sitting.rows.values()),
            errors=[_discreet(error, plan) for error in sitting.errors],
            prices=prices,
            matters_root=plan.matters_root,
            origin=journal.origin,
        )
        run = Run(out, card)
        try:
            save_with_sheets(run, ((row, journal.points(row.key) or []) for row in card.episodes))
        except PlaybookError as error:
            return Outcome(run, stopped_by or error, resumed, saved=False)
    return Outcome(run, stopped_by, resumed, saved=True)


class _Sitting:
    """The part of a run that one command plays."""

    def __init__(
        self,
        plan: RunPlan,
        client: ChatClient | None,
        journal: EpisodeJournal,
        meter: Meter,
        timeout: float | None,
    ) -> None:
        self._timeout = timeout
        self._plan, self._client, self._journal, self._meter = plan, client, journal, meter
        episodes = {key: plan.entries[key[0]].fingerprint for key in _in_playing_order(plan)}
        self._total = len(episodes)
        self.rows = journal.finished(episodes)
        self._digest = journal.settings.digest
        self.errors: list[Failed] = []
        for entry in journal.entries:
            meter.add(Usage(**entry["spent"]))
        self._waiting: SimpleQueue[tuple[Key, JournalledModel | None]] = SimpleQueue()
        self._events: SimpleQueue[Row | Failed | BaseException | None] = SimpleQueue()
        for key, fingerprint in episodes.items():
            if key not in self.rows:
                place = journal, key, fingerprint
                model = JournalledModel(client, meter, *place) if client else None
                self._waiting.put((key, model))
        self._first_matters = dict.fromkeys(key[0] for key in episodes if key not in self.rows)

    def itemise_earlier_episodes(self, traces: Path) -> None:
        """An earlier release's journal holds no points, but its traces do."""
        for key in self.rows if self._plan.settings.save_traces else ():
            if self._journal.points(key) is None:
                trace, agent = read_played(traces / trace_name(*key))
                matter = self._plan.matters[key[0]]
                self.rows[key], points = itemise(trace["result"], key[1], agent, matter)
                outcome = {"row": self.rows[key].model_dump(), "spent": {}}
                self._journal.record(key, matter.fingerprint, outcome, trace, points)

    def play(self, concurrency: int, watch: Callable[[Progress], None]) -> BaseException | None:
        working = min(concurrency, self._waiting.qsize())
        stopped_by: BaseException | None = None
        deadline = float("inf")
        try:
            watch(self._progress())
            # Daemons, so that Ctrl-C need not wait for a server's answer.
            for _ in range(working):
                threading.Thread(target=self._work, daemon=True).start()
            if self._client and working:
                threading.Thread(target=self._prepare, args=[working], daemon=True).start()
            while working and monotonic() < deadline:
                try:
                    event = self._events.get(timeout=_TICK_SECONDS)
                except Empty:
                    watch(self._progress())
                    continue
                if event is None:
                    working -= 1
                elif not isinstance(event, BaseException):
                    self._note(event)
                    watch(self._progress(event))
                elif stopped_by is None:
                    stopped_by = event
                    # Under a cost limit the requests in flight are paid for, so they are awaited.
                    if not isinstance(event, CostLimit):
                        deadline = monotonic() + _GRACE_SECONDS
        except KeyboardInterrupt as interrupt:
            stopped_by = interrupt
        finally:
            self._meter.stopped = True
            self._journal.seal()
        return stopped_by

    def _note(self, event: Row | Failed) -> None:
        if isinstance(event, Failed):
            self.errors.append(event)
        else:
            self.rows[event.key] = event

    def _progress(self, latest: Row | Failed | None = None) -> Progress:
        done = len(self.rows) + len(self.errors)
        return Progress(done, self._total, self._meter.tokens, self._meter.cost, latest)

    def _prepare(self, count: int) -> None:
        """Use the wait for the first replies, so that the episodes do not all stall at once."""
        with suppress(PlaybookError):  # The episode meets the same fault, and reports it.
            for id in islice(self._first_matters, min(count, _BLOCK)):
                if not self._meter.stopped:
                    track_of(matter := self._plan.matters[id]).prepare(matter)

    def _work(self) -> None:
        try:
            with suppress(Empty, Stopped):
                while not self._meter.stopped:
                    self._events.put(self._episode(*self._waiting.get_nowait()))
        except BaseException as error:  # The command's own thread reports it.
            self._events.put(error)
            self._meter.stopped = True
        finally:
            self._events.put(None)

    def _episode(self, key: Key, model: JournalledModel | None) -> Row | Failed:
        settings, matter, seed = self._plan.settings, self._plan.matters[key[0]], key[1]
        env = open_episode(matter, max_steps=settings.max_steps)
        try:
            if model:
                agent = play_model(env, model, self._plan.prompt, seed)
            else:
                agent = self._drive(env, seed)
        except (ProviderError, AgentError) as error:
            if model and isinstance(error, ProviderError) and model.can_go_on_after(error):
                self._journal.record_pause(key, matter.fingerprint, Usage.counted(error.discarded))
            else:
                self._journal.record(key, matter.fingerprint, _spent(model))
            return _failed(key, error)
        agent = agent.model_copy(update={"split": settings.split, "settings": self._digest})
        row, points = itemise(env.episode_result(), seed, agent, matter)
        trace = trace_of(env, agent) if settings.save_traces else None
        outcome = {"row": row.model_dump(), **_spent(model)}
        with self._journal.transaction():
            self._journal.record(key, matter.fingerprint, outcome, trace, points)
            if settings.base_url != self._journal.settings.base_url:
                self._journal.add_note(played_elsewhere(settings.base_url))
        return row

    def _drive(self, env: Episode, seed: int) -> AgentRecord:
        assert self._plan.agent_for
        agent = self._plan.agent_for(env.matter)
        try:
            drive(env, agent, seed, self._timeout)
        except AgentTimeout as late:
            raise AgentError(str(late)) from None
        except (ConfigurationError, QuotaError, ProviderError):
            raise
        except (Exception, SystemExit) as error:  # A user's agent may raise anything.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise AgentError(without_keys(f"{place}: {type(error).__name__}: {error}")) from None
        return AgentRecord(runner=self._plan.settings.runner)


def _in_playing_order(plan: RunPlan) -> list[Key]:
    """Seed by seed, so that a stopped run has met many matters, but in blocks that stay loaded."""
    blocks = {id: index // _BLOCK for index, id in enumerate(plan.matters)}
    return sorted(plan.settings.episodes(blocks), key=lambda key: blocks[key[0]])


def _spent(model: JournalledModel | None) -> dict[str, Any]:
    return {"spent": model.spent.model_dump() if model else {}}


def _failed(key: Key, error: Exception) -> Failed:
    failed = Failed(matter_id=key[0], seed=key[1], kind="provider", message=str(error)[:600])
    if isinstance(error, AgentError):
        return failed.model_copy(update={"kind": "agent"})
    if isinstance(error, ContentFiltered):
        return failed.model_copy(update={"kind": "filtered"})
    return failed


def _discreet(error: Failed, plan: RunPlan) -> Failed:
    """A server's or an agent's error can quote the matter."""
    if plan.settings.split != "held-out":
        return error
    return error.model_copy(update={"message": "not recorded for a held-out split"})
