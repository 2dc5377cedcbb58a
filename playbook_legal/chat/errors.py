"""Whose fault a failed request is, which decides what happens next."""

from collections.abc import Sequence

from playbook_legal.chat.reply import Usage
from playbook_legal.errors import PlaybookError


class ChatError(PlaybookError):
    """A request that got no usable reply."""

    discarded: Sequence[Usage] = ()
    """What the server charged for the attempts."""


class ConfigurationError(ChatError):
    """A wrong key, model, URL or setting. No other request would fare better, so stop."""


class QuotaError(ChatError):
    """The account is out of credit. Stop; the same work can go on later."""


class ProviderError(ChatError):
    """The server kept failing. This piece of work is missing, and no fault of the model's."""

    is_transient = False
    """The same request may be answered later."""
    is_outage = False
    """The server was busy or down, so what we sent played no part."""


class ContentFiltered(ProviderError):
    """The server's content filter refused the request or the reply."""


class ContextOverflow(ChatError):
    """The messages do not fit. ``excess`` is the share of them that must go, where known."""

    def __init__(self, message: str, excess: float | None = None) -> None:
        super().__init__(message)
        self.excess = excess
