"""The one model client: any OpenAI-compatible server, with its retries, quirks and usage."""

from playbook_legal.chat.client import ChatClient
from playbook_legal.chat.errors import (
    ChatError,
    ConfigurationError,
    ContentFiltered,
    ContextOverflow,
    ProviderError,
    QuotaError,
)
from playbook_legal.chat.reply import Call, Message, Reply, Usage, tool_result
from playbook_legal.chat.settings import ChatSettings
from playbook_legal.chat.transport import build_client

__all__ = [
    "Call",
    "ChatClient",
    "ChatError",
    "ChatSettings",
    "ConfigurationError",
    "ContentFiltered",
    "ContextOverflow",
    "Message",
    "ProviderError",
    "QuotaError",
    "Reply",
    "Usage",
    "build_client",
    "tool_result",
]
