"""Filling a review table over a folder of documents, by rules or with a model."""
