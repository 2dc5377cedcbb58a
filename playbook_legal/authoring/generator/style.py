"""The parties, dates and stock phrases of one review matter, and its clauses in its style."""

import re

from playbook_legal.authoring.drafting_style import DraftingStyle
from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.generator.library import Family, Library, ScoredClause, Side
from playbook_legal.text.dates import MONTHS
from playbook_legal.text.numerals import NUMBER_STYLES, in_words

SIDES: tuple[Side, Side] = ("customer", "provider")
CROSS_REFERENCE = re.compile(r"(?<!\w)@([a-z][a-z0-9_]*)")

_FIGURE = re.compile(r"(\d{1,3})(%| [a-z ]+)")


class MatterStyle(DraftingStyle):
    def __init__(self, library: Library, family: Family, draws: Draws) -> None:
        super().__init__(draws)
        self.phrases = library.phrases
        self.words = {
            "shall": draws.pick(("shall", "will")),
            "title": draws.pick(family.titles),
            "agreement": "Agreement",
            "paid": "fees",
            "date": f"{draws.pick(MONTHS)} {draws.between(1, 28)}, {draws.between(2023, 2027)}",
            "price": f"${draws.between(150, 900) * 1000:,}",
            "cover": f"${draws.between(2, 10) * 1_000_000:,}",
            "years": draws.pick(("three", "four", "five")),
            "state": self.say_raw("state"),
            "approver": self.say_raw("approver"),
        }
        names = iter(draws.shuffled(library.names))
        # One draw serves both labels, so that a Lessor has a Lessee and a Landlord a Tenant.
        usage = draws.below(2**16)
        for side, name in zip(SIDES, names, strict=False):
            party = family.party(side)
            self.words |= {
                side: party.labels[usage % len(party.labels)],
                f"{side}_short": name,
                f"{side}_name": f"{name} {draws.pick(party.trades)} {self.say_raw('legal_form')}",
                f"{side}_state": self.say_raw("state"),
            }
        self.words["stranger"] = next(names)
        self.words |= {name: draws.pick(choices) for name, choices in family.words.items()}

    def act_for(self, ours: Side, theirs: Side) -> None:
        self.words |= {
            "us": self.words[f"{ours}_short"],
            "us_name": self.words[f"{ours}_name"],
            "our_label": self.words[ours],
            "them": self.words[f"{theirs}_short"],
        }

    def say_raw(self, phrase: str) -> str:
        return self.draws.pick(self.phrases[phrase])

    def say(self, phrase: str, **words: str) -> str:
        """One of the stock ways to say something, as a sentence or more."""
        return capitalized(self.fill(self.say_raw(phrase), **words))

    def draft(self, clause: ScoredClause, value: str, wording: str | None = None) -> str:
        """The clause with that value, in contract language."""
        wording = wording or self.draws.pick(clause.wordings_of(value))
        return self.fill(wording, value=self.spell(value))

    def spell(self, value: str) -> str:
        """A figure as this drafter writes it."""
        return _spelt(value, self.number_style)

    def scoped(
        self, clause: ScoredClause, value: str, scope: str, wording: str | None = None
    ) -> str:
        """The clause, opening with words that say how far it reaches."""
        wording = wording or self.draws.pick(clause.wordings_of(value))
        return f"{scope}, {self.draft(clause, value, wording[0].lower() + wording[1:])}"

    def describe(self, clause: ScoredClause, value: str) -> str:
        return self.fill(clause.phrase_for(value), value=plainly(value))

    def names(self, side: Side) -> list[str]:
        return [self.words[key] for key in (side, f"{side}_name", f"{side}_short")]


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def plainly(value: str) -> str:
    return _spelt(value, NUMBER_STYLES[0])


def _spelt(value: str, style: str) -> str:
    if value.startswith("USD ") and value[4:].isdigit():
        return f"${int(value[4:]):,}"
    figure = _FIGURE.fullmatch(value)
    if figure is None:
        return value
    number, unit = int(figure[1]), figure[2]
    if unit == "%":
        return style.format(digits=value, words=f"{in_words(number)} percent")
    unit = unit.removesuffix("s") if number == 1 else unit
    return style.format(digits=number, words=in_words(number)) + unit
