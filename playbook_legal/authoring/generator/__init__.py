"""Contract-review matters drawn from a secret: held-out splits, and matters to train on."""

from playbook_legal.authoring.generator.environment import TRAINING_SECRET, GeneratedEnv
from playbook_legal.authoring.generator.package import Generator, Package, write_split

__all__ = [
    "TRAINING_SECRET",
    "GeneratedEnv",
    "Generator",
    "Package",
    "write_split",
]
