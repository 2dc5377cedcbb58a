"""Reviewing real contracts with rules, and no model."""
