"""A real model behind a real server. It is slow, so it runs only where it is asked for."""

import os
from urllib.parse import urlsplit

import pytest

from tests.bench.runs import card_in

URL = os.environ.get("PLAYBOOK_TEST_BASE_URL", "")


@pytest.mark.skipif(not URL, reason="set PLAYBOOK_TEST_BASE_URL to a local server to run this")
def test_a_real_model_plays_and_its_scorecard_verifies(cli, out):
    assert urlsplit(URL).hostname in ("127.0.0.1", "localhost", "::1")
    model = ["--model", os.environ.get("PLAYBOOK_TEST_MODEL", "local"), "--base-url", URL]
    limits = ["--max-steps", 3, "--max-tokens", 200, "--timeout", 3600, "--concurrency", 1]
    done = cli("bench", *model, *limits, "--only", "ai_saas_001", "--save-traces", "--out", out)
    assert done.code == 0, done.err
    (row,) = card_in(out)["episodes"]
    assert row["steps"] > 0 and row["completion_tokens"] > 0
    assert cli("verify", out).code == 0
