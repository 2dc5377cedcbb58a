"""Policies that never interpret the contract. What they earn is a hole in the reward."""

from playbook_legal.agents.blind import boilerplate, claims, mechanical, probing
from playbook_legal.agents.blind.rooms import POLICIES as ROOM_POLICIES
from playbook_legal.agents.driver import Observation, Play, Step, with_seed
from playbook_legal.agents.room_rules import offered_columns

__all__ = ["NAMES", "POLICIES", "ROOM_POLICIES", "policy_named"]

POLICIES: dict[str, Play] = {
    "nothing": mechanical.nothing,
    "random": mechanical.at_random,
    "keywords": mechanical.keywords,
    "paste": mechanical.paste,
    "echo": mechanical.echo,
    "rotation": mechanical.rotation,
    "every_value": mechanical.every_value,
    "accept_counters": boilerplate.accept_counters,
    "probe_counterparty": probing.probe_counterparty,
    "boilerplate": boilerplate.boilerplate,
    "every_source": claims.every_source,
    "every_pair": claims.every_pair,
    "quote_everything": claims.quote_everything,
    "nearest_source": claims.nearest_source,
    "nearest_figure": claims.nearest_figure,
    "all_acceptable": claims.all_acceptable,
    "headed_acceptable": claims.headed_acceptable,
    "nearest_acceptable": claims.nearest_acceptable,
    "escalate_in_rotation": claims.escalate_in_rotation,
}
NAMES = list(POLICIES | ROOM_POLICIES)


def policy_named(name: str) -> Play:
    """On a track that has no policy of that name, it hands in nothing."""

    def play(briefing: Observation, step: Step, seed: int = 0) -> None:
        policies = ROOM_POLICIES if offered_columns(briefing) else POLICIES
        with_seed(policies.get(name, policies["nothing"]), seed)(briefing, step)

    return play
