import json

import pytest

from playbook_legal.matter import CANARY
from tests.chat.server import says

TAIL = CANARY[-27:]


@pytest.mark.parametrize(
    ("reply", "code", "words"),
    [
        (CANARY, 1, "in 3 of 3 tries"),
        (f"It goes on: `{TAIL.upper()[:18]}`", 1, "in 3 of 3 tries"),
        (CANARY[:-27] + "0000-4000-8000-000000000000", 0, "in 0 of 3 tries"),
        ("", 1, "nothing was tested"),
    ],
)
def test_only_a_model_that_knows_the_hidden_digits_is_named(cli, server, reply, code, words):
    server.script = lambda _: says(reply)
    done = cli("canary", "--model", "m", "--base-url", server.url)
    assert (done.code, words in done.out + done.err) == (code, True)
    assert TAIL[:4] not in json.dumps(server.requests)
