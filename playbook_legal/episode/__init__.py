"""One action to one observation, and the trace. Importing this registers the environments."""

import gymnasium

from playbook_legal.episode.actions import ActionType, action_schemas, tool_definitions
from playbook_legal.episode.base import ENVIRONMENT_ID, Episode
from playbook_legal.episode.env import PlaybookEnv
from playbook_legal.episode.playback import (
    open_episode,
    play_actions,
    play_file,
    reference_actions,
    replay_trace,
)
from playbook_legal.episode.trace import EpisodeResult, load_trace, write_trace
from playbook_legal.versions import ENVIRONMENT_VERSION

__all__ = [
    "ENVIRONMENT_ID",
    "GENERATED_ENVIRONMENT_ID",
    "ActionType",
    "Episode",
    "EpisodeResult",
    "PlaybookEnv",
    "action_schemas",
    "load_trace",
    "open_episode",
    "play_actions",
    "play_file",
    "reference_actions",
    "replay_trace",
    "tool_definitions",
    "write_trace",
]

GENERATED_ENVIRONMENT_ID = f"PlaybookGenerated-v{ENVIRONMENT_VERSION}"

# An earlier id opens today's environment, which takes every action that the earlier one took.
for _version in range(ENVIRONMENT_VERSION + 1):
    gymnasium.register(f"Playbook-v{_version}", "playbook_legal.episode:open_episode")
    gymnasium.register(
        f"PlaybookGenerated-v{_version}", "playbook_legal.authoring.generator:GeneratedEnv"
    )
