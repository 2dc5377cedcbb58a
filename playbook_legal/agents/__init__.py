"""What plays: a chat model, a replay, rules, the content-blind policies, or a user's function."""

from playbook_legal.agents.driver import EpisodeOver, Observation, Play, Step, drive, replay

__all__ = ["EpisodeOver", "Observation", "Play", "Step", "drive", "replay"]
