"""The documents as a blind policy sees them: passages that share words and hold figures."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playbook_legal.agents.blind.moves import Desk, ListedClause
from playbook_legal.clauses import Quantity, find_quantities
from playbook_legal.documents import document_from_text
from playbook_legal.text import content_stems, words_of


class ReadClause(NamedTuple):
    clause: ListedClause
    text: str
    figures: Sequence[Quantity]
    stems: frozenset[str]

    def spelling(self, figure: Quantity) -> str:
        return self.text[figure.start : figure.end]


class Match(NamedTuple):
    likeness: float
    paper: ReadClause
    guidance: ReadClause


def read_passages(desk: Desk, kind: str, spare_steps: int) -> list[ReadClause]:
    """Each listed section that the steps allow to be read."""
    passages = []
    for id, text in desk.read_each(kind, spare_steps).items():
        document = document_from_text(text, id=id)
        for clause in desk.listed(kind):
            if clause.document == id and (section := document.by_id.get(clause.section)):
                body = document.body_of(section)
                stems = frozenset(content_stems(words_of(f"{clause.heading} {body}")))
                passages.append(ReadClause(clause, body, find_quantities(body), stems))
    return passages


def matches(paper: Sequence[ReadClause], guidance: Sequence[ReadClause]) -> list[Match]:
    """For each passage of the guidance, the paper's with most rare words in common. Best first."""
    spread = Counter(stem for passage in (*paper, *guidance) for stem in passage.stems)
    rarity = {stem: math.log((len(paper) + len(guidance)) / n) for stem, n in spread.items()}

    def match(clause: ReadClause, rule: ReadClause) -> Match:
        shared = math.fsum(rarity[stem] for stem in clause.stems & rule.stems)
        return Match(shared / math.sqrt(1 + len(clause.stems) * len(rule.stems)), clause, rule)

    def likeness(found: Match) -> float:
        return round(found.likeness, 6)

    best = [max((match(c, rule) for c in paper), key=likeness) for rule in guidance if paper]
    ranked = sorted(best, key=likeness, reverse=True)
    first = {found.paper.clause: found for found in reversed(ranked)}
    return [found for found in ranked if first[found.paper.clause] is found]
