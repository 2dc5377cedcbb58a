"""Opt-in: these need the serve extra, in an environment of its own. See docs/training.md."""

import asyncio
import re
import signal
import subprocess
import sys
import time
from contextlib import AsyncExitStack, contextmanager

import pytest

from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from tests.plays import MATTERS, SAAS, reference

openenv = pytest.importorskip("openenv.core", reason="needs the serve extra: see docs/training.md")
httpx = pytest.importorskip("httpx")

COMMAND = [sys.executable, "-m", "playbook_legal", "serve"]
READ = {"type": "read_document", "document_id": "contract"}


@contextmanager
def serving(*options):
    command = [*COMMAND, "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            announced = server.stderr.readline()
            yield re.match(r"Serving on (http://127\.0\.0\.1:\d+),", announced)[1]
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()


@pytest.fixture(scope="module")
def url():
    with serving() as url:
        yield url


def client(url):
    return openenv.GenericEnvClient(base_url=url, connect_timeout_s=120, message_timeout_s=120)


def test_the_reference_earns_1_for_64_clients_at_once_and_one_more_is_turned_away():
    generator = Generator(TRAINING_SECRET, difficulty="starter")

    async def finish(env, number):
        steps = [await env.step(action) for action in generator.package(number).reference]
        assert [(step.reward, step.done) for step in steps[:-1]] == [(0, False)] * len(steps[1:])
        return steps[-1].reward, steps[-1].done

    async def play(url):
        async with AsyncExitStack() as stack:
            envs = [await stack.enter_async_context(client(url)) for _ in range(64)]
            firsts = await asyncio.gather(*(env.reset(seed=n) for n, env in enumerate(envs)))
            assert len({first.observation["matter"]["matter_id"] for first in firsts}) == 64
            async with connect(url.replace("http", "ws") + "/ws", proxy=None) as one_more:
                assert "CAPACITY_REACHED" in await one_more.recv()
            assert await asyncio.gather(*map(finish, envs, range(64))) == [(1, True)] * 64
        async with client(url) as later:
            assert not (await later.reset()).done

    connect = pytest.importorskip("websockets.asyncio.client").connect
    with serving() as url:
        asyncio.run(play(url))


def test_junk_costs_a_step_and_a_rollout_can_be_stopped(url):
    with client(url).sync() as env:
        first = env.reset(seed=3).observation
        assert first["tools"][0]["function"]["name"] == "read_document"
        assert env.state()["seed"] == 3
        for junk in ({}, {"type": "call_tool"}, {"type": "\ud800"}, {**READ, "section": [1]}):
            assert env.step(junk).observation["valid"] is False
        assert "1. " in env.step(READ).observation["text"]
        last = env.step({"type": "stop"})
        assert (last.done, last.reward) == (True, -0.05 - 4 * 0.02)
        with pytest.raises(RuntimeError, match="reset first"):
            env.step(READ)
        for seed in (-1, "7", 1.5):
            with pytest.raises(RuntimeError, match="whole number"):
                env.reset(seed=seed)


def test_a_step_over_plain_http_says_where_episodes_live(url):
    answer = httpx.post(f"{url}/step", json={"action": READ}, trust_env=False, timeout=60)
    assert (answer.status_code, "WebSocket" in answer.text) == (400, True)


def test_a_port_in_use_is_one_message(url):
    port = url.rpartition(":")[2]
    done = subprocess.run([*COMMAND, "--port", port], capture_output=True, text=True, timeout=300)
    assert done.returncode == 1
    assert re.fullmatch(rf"error: 127.0.0.1:{port}: cannot be listened on: .*\n", done.stderr)


def test_a_folder_is_served_and_an_idle_client_loses_its_place():
    options = "--matters", MATTERS / SAAS, "--max-episodes", 1, "--idle-timeout", 20
    with serving(*options) as url, client(url).sync() as idle:
        idle.reset()
        time.sleep(27)
        with client(url).sync() as env:
            env.reset()
            assert [env.step(action).reward for action in reference()][-1] == 1
        with pytest.raises(RuntimeError, match="idle"):
            idle.reset()
