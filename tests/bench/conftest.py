from contextlib import ExitStack

import pytest

from tests.bench.runs import by_matter, overridden, private_matters
from tests.chat.server import ScriptedServer


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def matters(tmp_path):
    return private_matters(tmp_path / "private")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def server():
    """A model that a test can re-script between runs, at one address."""
    with ExitStack() as stack:
        yield stack.enter_context(ScriptedServer(by_matter()))


@pytest.fixture
def command(server, matters, out):
    return ["bench", "--model", "m", "--base-url", server.url, "--matters", matters, "--out", out]


@pytest.fixture
def bench(cli, command):
    """Run the scripted model on the private matters."""
    return lambda *more: cli(*overridden(command, more))
