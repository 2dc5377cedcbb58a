"""Keeping keys out of Inspect's own log, which has no public way to filter what it records."""

import json
from contextlib import suppress
from typing import Any

from inspect_ai.model import Model, get_model

from playbook_legal.chat.secrets import Secrets
from playbook_legal.chat.transport import parse_storable


def secrets_of(model: Model) -> Secrets:
    return Secrets.of_environment([model.api.api_key or ""], [model.api.base_url or ""])


def hide_base_url() -> None:
    """Before the log's header is written. Inspect itself hides only some keys, by their name."""
    with suppress(Exception):  # A task that is built before its eval has no model yet.
        model = get_model()
        secrets, url = secrets_of(model), model.explicit_base_url
        if url and secrets.hide(url) != url:
            model._explicit_base_url = secrets.public_url(url)


def hide_echoes(sdk: Any, secrets: Secrets) -> None:
    """Have a provider's SDK take keys out of each response, before Inspect sees it."""
    hooks = getattr(getattr(sdk, "_client", None), "event_hooks", {}).get("response")
    if hooks is not None and not any(isinstance(hook, _Hide) for hook in hooks):
        hooks.insert(0, _Hide(secrets))
        secrets.keep_out_of_logs()


class _Hide:
    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets

    async def __call__(self, response: Any) -> None:
        if "event-stream" in response.headers.get("content-type", ""):
            return
        text = (await response.aread()).decode("utf-8-sig", "replace")
        try:
            body = parse_storable(text)
        except ValueError:
            body = text
        if response.is_error or not isinstance(body, dict) or body.get("error"):
            hidden = self._secrets.hide(body)
        else:
            hidden = self._secrets.hide_in_work(body, lambda: response.request.content.decode())
        if hidden != body:
            response._content = (hidden if body is text else json.dumps(hidden)).encode()
