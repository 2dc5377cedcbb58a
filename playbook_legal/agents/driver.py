"""Playing an agent that is one function, ``play(observation, step)``."""

import inspect
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playbook_legal.episode import Episode, EpisodeResult

Observation = dict[str, Any]
Step = Callable[[Any], Observation]
"""Takes an action, as a dict or JSON text. The observation's ``done`` says if it was the last."""
Play = Callable[[Observation, Step], object]


class EpisodeOver(BaseException):
    """Raised by a step after the last. No ``except Exception`` in an agent's loop can hold it."""


class AgentTimeout(Exception):
    """The agent took too long over one action."""


def drive(
    env: "Episode", play: Play, seed: int = 0, timeout: float | None = None
) -> "EpisodeResult":
    """Play one episode. The agent gets observations only: no environment, reward or ``info``.

    With a ``timeout`` it has that many seconds for each action, and is then left behind.
    """
    first, _ = env.reset(seed=seed)
    done = left_behind = False
    stepping = threading.Lock()
    events: SimpleQueue[BaseException | str] = SimpleQueue()

    def step(action: Any) -> Observation:
        nonlocal done
        with stepping:
            if done or left_behind:
                raise EpisodeOver
            observation, _, terminated, truncated, _ = env.step(action)
            done = terminated or truncated
            events.put("stepped")
        return {**observation, "done": done}

    def run() -> None:
        with suppress(EpisodeOver):
            playing = with_seed(play, seed)({**first, "done": False}, step)
            if inspect.iscoroutine(playing):
                import asyncio

                asyncio.run(playing)

    if timeout is None:
        run()
    elif not _ends_in_time(run, events, stepping, timeout):
        left_behind = True
        _do_not_wait_for_pools()
        if not done:
            raise AgentTimeout(f"no action within {timeout:g} s (--timeout)")
    if not done:
        env.force_close("agent_stopped")
    return env.episode_result()


def with_seed(play: Callable[..., object], seed: int) -> Play:
    """An agent is given the seed only if it takes one."""
    return partial(play, seed=seed) if "seed" in inspect.signature(play).parameters else play


def _ends_in_time(
    run: Callable[[], None],
    events: SimpleQueue[BaseException | str],
    stepping: "threading.Lock",
    timeout: float,
) -> bool:
    def report() -> None:
        try:
            run()
            events.put("returned")
        except BaseException as error:
            events.put(error)

    threading.Thread(target=report, daemon=True).start()
    while True:
        try:
            event = events.get(timeout=timeout)
        except Empty:
            with stepping:  # A step that is under way is our time, not the agent's.
                if events.empty():
                    return False
            continue
        if isinstance(event, BaseException):
            raise event
        if event == "returned":
            return True


def _do_not_wait_for_pools() -> None:
    """At exit Python joins every pool's threads, even the daemons that a hung agent started."""
    joined = getattr(sys.modules.get("concurrent.futures.thread"), "_threads_queues", {})
    for thread in threading.enumerate():
        if thread.daemon:
            joined.pop(thread, None)


def replay(actions: Iterable[Mapping[str, Any] | str]) -> Play:
    """The agent that sends these actions, whatever it observes."""
    listed = list(actions)

    def play(observation: Observation, step: Step) -> None:
        for action in listed:
            step(action)

    return play
