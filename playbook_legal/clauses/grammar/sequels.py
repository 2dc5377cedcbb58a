"""A figure that is given a sentence after its duty: "It has 5 days to do this"."""

from collections.abc import Iterator

from playbook_legal.clauses.grammar.statements import Hit, Statement
from playbook_legal.text.tokens import Token

_FIGURE = "DURATION|MONEY|PERCENT"
_WHO = "it|he|she|they|PARTY"
_HAS = "(has|have|gets?|(shall|will) have)"
_THAT = "(this|that|so|it)"
_RESUMES = "it|he|she|they|this|that|these|those|both|each"
# How each sequel opens, and the word that joins its figure to the duty.
_OPENINGS = {
    f"({_WHO}) {_HAS}(?= ..2 DURATION .. (to do|for) {_THAT} )": "within",
    f"(({_WHO}) <must> do {_THAT}|{_THAT} <must> (happen|be done))": "",
    "((that|this|its) )?(deadline|time limit) (for \\w+ )?(is|shall be|will be)": "within",
    f"({_RESUMES})( \\w+){{0,2}} (lasts?|runs?|appl(y|ies)|continues?)( for)?": "for",
    "((that|this|its) )?(\\w+ )?(rate|limit|cap|period|amount|fee) (is|shall be|will be)": "of",
}
_FURTHEST = 4  # statements


def completed(sequel: Statement) -> Iterator[Statement]:
    """Each statement that the sequel may finish, nearest first, with the figure joined on."""
    figure = sequel.find(_FIGURE)
    if figure is None or sequel.negated or sequel.overrides:
        return
    opening = next(filter(sequel.opens_with, _OPENINGS), None)
    if opening is None or (lead := sequel.find(opening)) is None or lead.end > figure.first:
        return
    link = _OPENINGS[opening]
    filler = Hit(sequel, lead.end, lead.end).followed_by(f"..12 (to do|for) {_THAT}")
    tail = sequel.tokens[lead.end : filler.end - 2 if filler else None]
    joint = [Token(link, *figure.span)] if link else []
    duty = sequel.previous
    for _ in range(_FURTHEST):
        if duty is None or duty.has(figure.text):
            return
        whole = Statement([*duty.tokens, *joint, *tail], duty.passage, duty.previous, duty.sentence)
        whole.context = duty.context
        yield whole
        duty = duty.previous if duty.opens_with(_RESUMES) else None
