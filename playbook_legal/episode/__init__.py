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

__all__ = [
    "ENVIRONMENT_ID",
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

gymnasium.register(ENVIRONMENT_ID, "playbook_legal.episode:open_episode")
