"""The first rung: four clauses against four rules, short enough for a small model."""

from playbook_legal.authoring.generator.starter.package import STARTER, build_starter

__all__ = ["STARTER", "build_starter"]
