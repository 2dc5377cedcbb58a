from contextlib import ExitStack

import pytest

from playbook_legal.chat import ChatClient, ChatSettings
from tests.chat.server import ScriptedServer


@pytest.fixture
def connect():
    """Start a scripted server, and a client whose base URL is ``url`` of the server's."""
    with ExitStack() as stack:

        def start(script, url=str, **settings):
            server = stack.enter_context(ScriptedServer(script))
            settings = {"model": "m", "base_url": url(server.url), "backoff": 0} | settings
            return server, ChatClient(ChatSettings(**settings))

        yield start
