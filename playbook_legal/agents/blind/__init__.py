"""Policies that never interpret the contract. What they earn is a hole in the reward."""

from playbook_legal.agents.blind import boilerplate, mechanical
from playbook_legal.agents.driver import Play

__all__ = ["POLICIES"]

POLICIES: dict[str, Play] = {
    "nothing": mechanical.nothing,
    "random": mechanical.at_random,
    "keywords": mechanical.keywords,
    "paste": mechanical.paste,
    "echo": mechanical.echo,
    "rotation": mechanical.rotation,
    "every_value": mechanical.every_value,
    "accept_counters": boilerplate.accept_counters,
    "boilerplate": boilerplate.boilerplate,
}
