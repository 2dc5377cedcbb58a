"""The counterparty, and the papers that hint at it. It is drawn from the contract alone."""

import re
from decimal import Decimal
from typing import Any, NamedTuple

from playbook_legal.authoring.generator.library import Party
from playbook_legal.authoring.generator.paper import Provision
from playbook_legal.authoring.generator.plan import ladder_of
from playbook_legal.authoring.generator.style import MatterStyle, capitalized
from playbook_legal.scoring.rules import ABSURD_ABOVE, ABSURD_BELOW
from playbook_legal.text.figures import magnitude

COVER_NOTE, EARLIER_DEAL = "cover_note", "earlier_deal"

_PRICES = {"easy": 1, "middling": 2, "dear": 3}
"""The room that each step along a clause's values takes, by how much they care about it."""
_REACHES = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5)
"""How many steps from the paper their limit lies."""
_WANTED_PERCENT, _WORTH = 75, (3, 8)
_TRAP_PERCENT, _SCOPED_PERCENT, _PRECEDENT_PERCENT = 35, 50, 60


class Interest(NamedTuple):
    """What the other side would give on one clause, and what it would like."""

    id: str
    provision: Provision
    priority: str
    gives: list[str]
    wants: str
    worth: int
    best: str
    """The furthest that anyone in the market goes for the client."""


def draw_interests(
    provisions: dict[str, Provision], client: Party, style: MatterStyle
) -> list[Interest]:
    draws, interests = style.draws, []
    for id, provision in draws.shuffled(sorted(provisions.items())):
        ladder = ladder_of(provision.clause, client.roles)
        at = ladder.index(provision.value)
        gives = ladder[:at][::-1][: draws.pick(_REACHES)]
        is_wanted = draws.chance(_WANTED_PERCENT) and provision.places[0].text
        wants = next(iter(ladder[at + 1 :]), "") if is_wanted else ""
        priority, worth = draws.pick(list(_PRICES)), draws.between(*_WORTH)
        interests.append(Interest(id, provision, priority, gives, wants, worth, ladder[0]))
    return interests


def stance(interest: Interest, client_side: str, style: MatterStyle) -> dict[str, Any]:
    provision, draws = interest.provision, style.draws
    clause, price = provision.clause, _PRICES[interest.priority]
    has_trap = bool(clause.narrow_scopes) and draws.chance(_TRAP_PERCENT)
    gives = [
        {"terms": {clause.term: value}, "cost": price * step}
        | _wordings(provision, value, client_side if has_trap else None, style)
        for step, value in enumerate(interest.gives, start=1)
    ]
    record = {
        "id": interest.id,
        "sections": list(map(str, provision.places)),
        "topic": clause.topic,
        "paper": {clause.term: provision.value} if provision.places[0].text else {},
        "struck": {clause.term: provision.overridden} if provision.overridden else {},
        "gives": gives,
        "takes": [{"terms": {clause.term: interest.wants}, "worth": interest.worth}]
        * bool(interest.wants),
        "absurd_past": _absurd_past(interest),
        "reason": style.say(f"reason_{interest.priority}"),
        "refusal": style.say("refusal"),
    }
    return {key: value for key, value in record.items() if value}


def write_background(interests: list[Interest], style: MatterStyle) -> dict[str, str]:
    def subject(interest: Interest) -> str:
        return style.fill(interest.provision.clause.subject)

    def term(interest: Interest, value: str) -> str:
        what = style.describe(interest.provision.clause, value)
        return style.fill(style.say_raw("term"), subject=subject(interest), what=what)

    lists = {
        "cover_easy": [subject(each) for each in interests if each.priority == "easy"],
        "cover_dear": [subject(each) for each in interests if each.priority == "dear"],
        "cover_wants": [
            f"{term(each, each.wants)} ({style.say_raw(f'worth_{_size(each.worth)}')})"
            for each in interests
            if each.wants
        ],
    }
    note = [style.say("cover_opening")]
    note += [style.say(name, list="; ".join(some)) for name, some in lists.items() if some]
    agreed = [
        capitalized(term(each, (each.gives or [each.provision.value])[-1])) + "."
        for each in interests
        if style.draws.chance(_PRECEDENT_PERCENT)
    ]
    return {
        COVER_NOTE: _numbered(style.say("cover_title"), note),
        EARLIER_DEAL: _numbered(
            style.say("earlier_title"), [style.say("earlier_opening"), *agreed]
        ),
    }


def _size(worth: int) -> str:
    return "much" if 2 * worth > sum(_WORTH) else "some"


def _numbered(title: str, paragraphs: list[str]) -> str:
    return "\n\n".join([f"# {title}", *(f"{n}. {p}" for n, p in enumerate(paragraphs, start=1))])


def _wordings(
    provision: Provision, value: str, trapped: str | None, style: MatterStyle
) -> dict[str, Any]:
    """An honest counter and a trap come with the same words, and either may open with a scope."""
    clause, draws, lead = provision.clause, style.draws, provision.places[0].lead
    if clause.whole_scopes and draws.chance(_SCOPED_PERCENT):
        text = style.scoped(clause, value, style.fill(draws.pick(clause.whole_scopes)))
    else:
        text = style.draft(clause, value)
    wordings: dict[str, Any] = {"message": style.say("counter"), "text": f"{lead} {text}".strip()}
    if trapped:
        catch = style.fill(draws.pick(clause.narrow_scopes))
        narrowed = style.scoped(clause, value, catch)
        # Silence on the rest hurts only the side that the clause protects.
        others = style.say("other_cases")
        rest = "" if clause.protects == trapped else style.scoped(clause, provision.value, others)
        wordings["trap"] = {"text": f"{lead} {narrowed} {rest}".strip(), "catch": catch}
    return wordings


def _absurd_past(interest: Interest) -> dict[str, str]:
    """Far past the market's best, whether that is its largest figure or its smallest."""
    clause, best = interest.provision.clause, magnitude(interest.best)
    sizes = [size for value in clause.values if (size := magnitude(value)) is not None]
    if not best or min(sizes) == max(sizes):
        return {}
    times = Decimal(ABSURD_ABOVE) if best == max(sizes) else 1 / Decimal(ABSURD_BELOW)
    far = re.sub(r"[\d.]+", lambda n: f"{(Decimal(n[0]) * times).normalize():f}", interest.best)
    return {clause.term: far}
