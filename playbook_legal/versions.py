"""The versions that every stored result is stamped with."""

__version__ = "0.2.0"

ENVIRONMENT_VERSION = 2
"""Rises when the same actions could get other observations."""

SCORING_VERSION = 3
"""Rises when the same work product could get another score."""
