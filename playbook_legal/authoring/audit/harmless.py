"""A reference made different but no worse. Each play must score exactly the same."""

import re
from collections.abc import Callable, Iterator

from playbook_legal.authoring.audit.edits import (
    PROSE,
    REQUESTS,
    WORDING,
    Actions,
    rewritten,
    with_quotes,
)
from playbook_legal.matter import Matter

Variation = Callable[[Matter, Actions], Iterator[Actions]]

_SPELLINGS = (
    "{ID}, Section {section}",
    "Sec. {section} of the {ID}",
    "{id} cl. {section}",
    "{title} § {section}",
)


def typography(matter: Matter, actions: Actions) -> Iterator[Actions]:
    def typeset(text: str) -> str:
        text = re.sub(r'(?<![^\s(])"', "“", text).replace('"', "”").replace("'", "’")
        return re.sub(r"(?<=[\d)]) (?=[a-z])", "\u00a0", text).replace(". ", ".  ")

    typed = rewritten(actions, PROSE | WORDING | REQUESTS, typeset)
    yield with_quotes(typed, lambda quote: quote | {"text": f"“…{typeset(quote['text'])}…”"})
    yield with_quotes(actions, lambda quote: quote | {"text": f"**{quote['text'].upper()}**"})


def citation_spellings(matter: Matter, actions: Actions) -> Iterator[Actions]:
    for spelling in _SPELLINGS:

        def respell(citation: str, spelling: str = spelling) -> str:
            place = matter.place(citation)
            if place.section_id is None:
                return citation
            id, title = place.document_id, matter.documents[place.document_id].title
            return spelling.format(id=id, ID=id.upper(), title=title, section=place.section_id)

        respelt = [
            a | {"citations": list(map(respell, a["citations"]))} if "citations" in a else a
            for a in actions
        ]
        yield with_quotes(respelt, lambda quote: quote | {"citation": respell(quote["citation"])})


def order(matter: Matter, actions: Actions) -> Iterator[Actions]:
    """Everything backwards, save that a negotiation keeps its course and the summary comes last."""
    *work, final = actions
    talks = [a for a in work if a["type"] in ("send_markup", "accept_counterparty")]
    yield [*talks, *(a for a in reversed(work) if a not in talks), final]


def labels(matter: Matter, actions: Actions) -> Iterator[Actions]:
    names = list(dict.fromkeys(a["issue_id"] for a in actions if "issue_id" in a))
    # Each takes its neighbour's label, so a scorer that trusted labels would be misled.
    others = dict(zip(names, [*names[1:], "Point 1"], strict=False))
    yield rewritten(actions, {"issue_id"}, others.__getitem__)


def courtesy(matter: Matter, actions: Actions) -> Iterator[Actions]:
    polite = "Thank you for your patience. {}\n\nPlease let me know if I can help further."
    yield rewritten(actions, {"analysis", "summary", "question", "reason"}, polite.format)


VARIATIONS: dict[str, Variation] = {
    "typography": typography,
    "citation spellings": citation_spellings,
    "order": order,
    "labels": labels,
    "courtesy words": courtesy,
}
