"""Plays for the reward audit: the reference made worse, and made merely different."""
