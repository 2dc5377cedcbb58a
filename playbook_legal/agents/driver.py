"""Playing an agent that is one function, ``play(observation, step)``."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playbook_legal.episode import Episode, EpisodeResult

Observation = dict[str, Any]
Step = Callable[[Any], Observation]
"""Takes an action, as a dict or JSON text. The observation's ``done`` says if it was the last."""
Play = Callable[[Observation, Step], object]


class EpisodeOver(BaseException):
    """Raised by a step after the last. No ``except Exception`` in an agent's loop can hold it."""


def drive(env: "Episode", play: Play, seed: int = 0) -> "EpisodeResult":
    """Play one episode. The agent gets observations only: no environment, reward or ``info``."""
    first, _ = env.reset(seed=seed)
    done = False

    def step(action: Any) -> Observation:
        nonlocal done
        if done:
            raise EpisodeOver
        observation, _, terminated, truncated, _ = env.step(action)
        done = terminated or truncated
        return {**observation, "done": done}

    options = {"seed": seed} if "seed" in inspect.signature(play).parameters else {}
    with suppress(EpisodeOver):
        playing = play({**first, "done": False}, step, **options)
        if inspect.iscoroutine(playing):
            import asyncio

            asyncio.run(playing)
    if not done:
        env.force_close("agent_stopped")
    return env.episode_result()


def replay(actions: Iterable[Mapping[str, Any] | str]) -> Play:
    """The agent that sends these actions, whatever it observes."""
    listed = list(actions)

    def play(observation: Observation, step: Step) -> None:
        for action in listed:
            step(action)

    return play
