"""Grading any system's review table against a matter's key."""
