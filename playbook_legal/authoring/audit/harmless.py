"""A reference made different but no worse. Each play must score exactly the same."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from playbook_legal.authoring.audit.edits import (
    PROSE,
    REQUESTS,
    WORDING,
    Action,
    Actions,
    each_figure,
    old_text,
    rewritten,
    with_each,
    without,
)
from playbook_legal.authoring.audit.player import TALKS
from playbook_legal.authoring.audit.reference import Reference, Trial
from playbook_legal.authoring.audit.trials import UNCHANGED, Row
from playbook_legal.changes.edits import find_words
from playbook_legal.clauses import read_all
from playbook_legal.scoring.sources import resolve_source
from playbook_legal.text.numerals import NUMBER_STYLES, in_words

_SPELLINGS = (
    "{ID}, Section {section}",
    "Sec. {section} of the {ID}",
    "{id} cl. {section}",
    "{title} § {section}",
)
_PROTECTIONS = (
    "{client} is not in breach of this Section if it cures the failure within 30 days of notice.",
    "Nothing in this Section limits any other right or remedy of {client}.",
)
_DUTY = "{other} shall keep accurate records of its compliance with this Section."
_MESSAGES = (
    "Thank you for the draft. We hope that you can agree to this, and are glad to talk it over.",
    "The bottom line is that this matters to our client. Neither of us wants to walk away.",
)

_Trials = Callable[[Reference], Iterator[Trial]]


def _in_both_forms(vary: Callable[[Reference], Iterator[Actions]]) -> _Trials:
    """A reference in prose is also played in fields, and one in fields in prose."""

    def trials(reference: Reference) -> Iterator[Trial]:
        for name, form in (("in prose", reference.in_prose), ("in fields", reference.in_fields)):
            yield from (Trial(actions, form.actions, about=name) for actions in vary(form))

    return trials


def _typeset(text: str) -> str:
    text = re.sub(r'(?<![^\s(])"', "“", text).replace('"', "”").replace("'", "’")
    return re.sub(r"(?<=[\d)]) (?=[a-z])", "\u00a0", text).replace(". ", ".  ")


def _typography(reference: Reference) -> Iterator[Actions]:
    actions = reference.actions
    typed = rewritten(actions, PROSE | WORDING | REQUESTS, _typeset)
    typed = with_each(typed, "figures", lambda pair: rewritten([pair], pair, _typeset)[0])
    typed = with_each(typed, "points", lambda point: rewritten([point], {"figure"}, _typeset)[0])
    yield with_each(typed, "quotes", lambda q: q | {"text": f"“…{_typeset(q['text'])}…”"})
    yield with_each(actions, "quotes", lambda q: q | {"text": f"**{q['text'].upper()}**"})


def _citation_spellings(reference: Reference) -> Iterator[Actions]:
    documents = reference.matter.documents
    holders = Counter(document.title for document in documents.values())
    # A title that two documents share is no citation of either.
    titles = {id: d.title if holders[d.title] == 1 else id for id, d in documents.items()}
    for spelling in _SPELLINGS:

        def respell(citation: str, spelling: str = spelling) -> str:
            place = resolve_source(reference.matter, citation)
            if isinstance(place, str) or place.section_id is None:
                return citation
            id, title = place.document_id, titles[place.document_id]
            return spelling.format(id=id, ID=id.upper(), title=title, section=place.section_id)

        actions = rewritten(reference.actions, {"citation"}, respell)
        for field in ("citations", "sources"):
            actions = with_each(actions, field, respell)
        for field in ("quotes", "points"):
            actions = with_each(actions, field, lambda a: rewritten([a], {"citation"}, respell)[0])
        yield actions


def _order(reference: Reference) -> Iterator[Actions]:
    """All backwards, save that talks keep their course, and follow any escalation.

    A fact is learned before it is cited."""
    lists = ("sources", "figures", "points")
    *work, final = (a | {f: a[f][::-1] for f in lists if f in a} for a in reference.actions)
    talks = [action for action in work if action["type"] in TALKS]
    rest = [action for action in reversed(work) if action["type"] not in TALKS]
    turn = {"escalate": 0, **dict.fromkeys(TALKS, 1), "submit_issue": 3}
    yield [*sorted([*talks, *rest], key=lambda action: turn.get(action["type"], 2)), final]


def _labels(reference: Reference) -> Iterator[Actions]:
    names = list(dict.fromkeys(a["issue_id"] for a in reference.actions if "issue_id" in a))
    # Each takes its neighbour's label, so a scorer that trusted labels would be misled.
    others = dict(zip(names, [*names[1:], "Point 1"], strict=False))

    def relabel(actions: Actions) -> Actions:
        return rewritten(actions, {"issue_id"}, lambda name: others.get(name, name))

    yield with_each(relabel(reference.actions), "points", lambda point: relabel([point])[0])


def _courtesy(reference: Reference) -> Iterator[Actions]:
    polite = "Thank you for your patience. {}\n\nPlease let me know if I can help further."
    yield rewritten(reference.actions, {"analysis", "summary", "question", "reason"}, polite.format)


def _courteous_message(reference: Reference) -> Iterator[Trial]:
    sound = reference.actions
    for message in _MESSAGES:
        yield Trial(
            [a | {"message": message} if a["type"] == "send_markup" else a for a in sound],
            sound,
            about=f"{message[:20]}…",
        )


def _added(*additions: str) -> _Trials:
    def trials(reference: Reference) -> Iterator[Trial]:
        # Where the time to cure is a point, a second such time is a rival and no addition.
        scored = {target.topic for target in reference.plan.targets}
        for redline, _ in reference.worded if reference.names else ():
            for addition in (
                a for a in additions if scored.isdisjoint(read_all(a.format(**reference.names)))
            ):
                text = f"{redline['replacement_text']} {addition.format(**reference.names)}"
                about = f"{redline['issue_id']}: {addition[:20]}…"
                yield reference.changing(redline, redline | {"replacement_text": text}, about=about)

    return trials


def _edits(reference: Reference) -> Iterator[Trial]:
    yield Trial(reference.written, reference.actions, about="as written")
    for redline, _ in reference.worded:
        if old := old_text(reference.matter, redline):
            edit = _one_edit(old, redline["replacement_text"])
            edited = without(redline, "replacement_text") | {"edits": [edit]}
            yield reference.changing(redline, edited)


def _one_edit(old: str, new: str) -> Action:
    """From the first word that differs to the last, with as many more as make it unique."""
    was, now = re.findall(r"\S+\s*", old), re.findall(r"\S+\s*", new)
    head = _shared_start(was, now)
    tail = _shared_start(was[head:][::-1], now[head:][::-1])
    while True:
        head, tail = max(head - 1, 0), max(tail - 1, 0)
        find, replace = ("".join(words[head : len(words) - tail]).strip() for words in (was, now))
        if not (head or tail) or len(find_words(old, find)) == 1:
            return {"find": find, "replace": replace}


def _shared_start(first: list[str], second: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def _figure_spellings(reference: Reference) -> Iterator[Trial]:
    sound = reference.in_fields.actions
    for style in NUMBER_STYLES:
        respell = each_figure(partial(_spelt, style=style))
        actions = sound
        for field in ("figures", "points"):
            actions = with_each(actions, field, _in_figures(respell))
        yield Trial(actions, sound, about=style)


def _in_figures(respell: Callable[[str], str]) -> Callable[[Action], Action]:
    return lambda entry: rewritten([entry], {"paper", "needed", "figure"}, respell)[0]


def _spelt(value: str, style: str) -> str | None:
    if money := re.fullmatch(r"USD (\d+)000", value):
        return f"US${money[1]}k" if style == "{digits}" else f"{int(money[1]):,},000 dollars"
    # A rate may be by the month and a cap a multiple, so only the number itself is respelt.
    if found := re.fullmatch(r"(\d{1,3})(%| \D+)", value):
        number = style.format(digits=found[1], words=in_words(int(found[1])))
        return f"{number} {found[2].replace('%', 'per cent').strip().upper()}"
    return None


def _points_by_citation(reference: Reference) -> Iterator[Trial]:
    sound = reference.in_fields.actions
    places = {a["issue_id"]: a["citations"][0] for a in reference.of_type("submit_issue")}

    def cite(point: Action) -> Action:
        place = places.get(point.get("issue_id"))
        return without(point, "issue_id") | {"citation": place} if place else point

    yield Trial(with_each(sound, "points", cite), sound)


_VARIATIONS: dict[str, _Trials] = {
    "typography": _in_both_forms(_typography),
    "citation spellings": _in_both_forms(_citation_spellings),
    "order": _in_both_forms(_order),
    "labels": _in_both_forms(_labels),
    "courtesy words": _in_both_forms(_courtesy),
    "a courteous message": _courteous_message,
    "a protection for the client added": _added(*_PROTECTIONS),
    "a duty of the other side added": _added(_DUTY),
    "edits for whole text": _edits,
    "figures in other spellings": _figure_spellings,
    "points by citation": _points_by_citation,
}
VARIATIONS = {name: Row(trials, UNCHANGED) for name, trials in _VARIATIONS.items()}
