"""The other side, who accepts, counters or refuses by what the wording does."""

from playbook_legal.episode.counterparty.bargaining import Bargaining
from playbook_legal.episode.counterparty.format_1 import FixedStances
from playbook_legal.episode.counterparty.talks import Talks
from playbook_legal.matter import Matter
from playbook_legal.scoring.work import WorkProduct

__all__ = ["Talks", "open_talks"]


def open_talks(matter: Matter, work: WorkProduct) -> Talks:
    bargains = matter.counterparty and matter.counterparty.bargains
    return Bargaining(matter, work) if bargains else FixedStances(matter, work)
