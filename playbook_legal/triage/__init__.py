"""Reviewing real contracts with rules, and no model.

``engine`` finds, ``pipeline`` takes one contract to a Word redline, and ``runs`` takes a corpus
through the pipeline to a verdict.
"""
