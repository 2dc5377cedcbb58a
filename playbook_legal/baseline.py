"""A model plays one episode, from Python."""

from typing import TYPE_CHECKING, Any

from playbook_legal.agents.conversation import default_prompt
from playbook_legal.agents.model import MAX_NUDGES, play_model
from playbook_legal.agents.record import result_of
from playbook_legal.chat import ChatClient, ChatSettings, build_client

if TYPE_CHECKING:
    from openai import OpenAI

    from playbook_legal.episode import Episode

__all__ = ["SYSTEM_PROMPT", "build_client", "run_episode"]

SYSTEM_PROMPT = default_prompt()


def run_episode(
    env: "Episode",
    client: "OpenAI",
    *,
    model: str,
    seed: int = 0,
    temperature: float = 0.2,
    max_protocol_retries: int = MAX_NUDGES,
    max_tokens: int | None = None,
    system_prompt: str | None = None,
) -> dict[str, Any]:
    """Reset ``env`` and play it to the end. Return its result, with ``protocol_failures``."""
    settings = ChatSettings(model=model, seed=seed, temperature=temperature, max_tokens=max_tokens)
    prompt = system_prompt or SYSTEM_PROMPT
    agent = play_model(env, ChatClient(settings, client), prompt, seed, max_protocol_retries)
    return result_of(env, agent)
