"""Episodes for remote rollouts, over OpenEnv's WebSocket. Each connection plays its own."""

import ipaddress
import secrets
import socket
from functools import partial
from typing import Any

import uvicorn
from fastapi.responses import JSONResponse
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
from openenv.core.env_server.types import ConcurrencyConfig
from pydantic import ConfigDict

from playbook_legal.agents.conversation import Results, briefing_of, default_prompt, tools_of
from playbook_legal.cli.printing import say_note, warn
from playbook_legal.episode import Episode
from playbook_legal.errors import PlaybookError
from playbook_legal.training import TrainingMatters, TrainingReward, training_reward

_STOP = {"type": "stop"}
"""For a model that gives up: the work is rewarded as it stands."""


class PlaybookAction(Action):
    """Any object: the episode judges it, so that junk costs a step here as it does elsewhere."""

    model_config = ConfigDict(extra="allow")


class PlaybookObservation(Observation):
    """The episode's observation, with ``text`` as a model is sent it."""

    model_config = ConfigDict(extra="allow")


class PlaybookEnvironment(Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, matters: TrainingMatters) -> None:
        super().__init__()
        self._matters = matters
        self._episode: Episode | None = None
        self._state = State()
        self._is_closed = False

    def reset(self, seed: int | None = None, episode_id: str | None = None) -> Observation:
        self._require_open()
        number = secrets.randbits(48) if seed is None else seed
        episode = self._matters.open(number)
        first, info = episode.reset(seed=number)
        self._state = State(episode_id=episode_id, **info)
        self._episode, self._results = episode, Results(first)
        prompt = {"system_prompt": default_prompt(), "tools": tools_of(first)}
        return PlaybookObservation(**first, **prompt, text=briefing_of(first))

    def step(self, action: PlaybookAction, timeout_s: float | None = None) -> Observation:
        self._require_open()
        if (episode := self._episode) is None:
            raise PlaybookError("no episode is open: reset first, on the same WebSocket (/ws)")
        if action.model_extra == _STOP:
            self._episode = None
            return PlaybookObservation(done=True, reward=training_reward(episode))
        seen, reward, terminated, truncated, info = TrainingReward(episode).step(action.model_extra)
        self._state.step_count += 1
        if done := terminated or truncated:
            self._episode = None
        text = self._results.text(seen)
        return PlaybookObservation(**seen, **info, text=text, reward=reward, done=done)

    @property
    def state(self) -> State:
        return self._state

    def close(self) -> None:
        self._episode, self._is_closed = None, True

    def _require_open(self) -> None:
        # OpenEnv gives an idle connection's place to another, and leaves the socket open.
        if self._is_closed:
            raise PlaybookError("this connection was idle for too long: connect again")


def serve(matters: TrainingMatters, host: str, port: int, most: int, idle: float) -> None:
    app = create_fastapi_app(
        partial(PlaybookEnvironment, matters),
        PlaybookAction,
        PlaybookObservation,
        concurrency_config=ConcurrencyConfig(max_concurrent_envs=most, session_timeout=idle),
        env_name="playbook",
    )
    app.add_exception_handler(PlaybookError, _refusal)
    with _listening(host, port) as listener:
        address, port = listener.getsockname()[:2]
        if not ipaddress.ip_address(address).is_loopback:
            say_note("there is no authentication: whoever reaches this port can read the matters")
        shown = f"[{address}]" if ":" in address else address
        warn(f"Serving on http://{shown}:{port}, to {most} clients at once")
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _refusal(request: Any, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, status_code=400)


def _listening(host: str, port: int) -> socket.socket:
    if not host.strip():  # To a socket, that would mean every address.
        raise PlaybookError("--host is empty")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise PlaybookError(f"{host}:{port}: cannot be listened on: {error}") from None
