"""The parties, figures and habits of one agreement in a data room."""

import re
from collections.abc import Sequence

from playbook_legal.authoring.drafting_style import DraftingStyle
from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.table_generator.plan import Deal
from playbook_legal.text.dates import MONTHS
from playbook_legal.text.numerals import in_words

_SENTENCE_START = re.compile(r"(?:^|(?<=[a-z)]{2}\. ))the\b")
_NOTICES = (
    *((days, "days") for days in (15, 30, 30, 45, 60, 60, 90, 90, 120, 180)),
    (10, "Business Days"), (20, "Business Days"), (3, "months"), (6, "months"),
)  # fmt: skip
_SEATS = (
    ("the State of Delaware", "Wilmington", "a Delaware corporation"),
    ("the State of New York", "New York City", "a New York corporation"),
    ("the State of Texas", "Houston", "a Texas corporation"),
    ("England and Wales", "London", "a company registered in England"),
    ("the Province of Ontario", "Toronto", "an Ontario corporation"),
)
_TRADES = (
    "the making of industrial valves", "cold-chain freight", "veterinary diagnostics",
    "payroll software", "specialty coatings", "marine surveying", "the milling of grain",
    "the testing of aircraft parts", "commercial laundry", "the leasing of survey drones",
)  # fmt: skip


class AgreementStyle(DraftingStyle):
    def __init__(self, deal: Deal, draws: Draws) -> None:
        super().__init__(draws)
        self._straight_quotes = deal.format == "txt" or draws.chance(25)
        count, unit = draws.pick(_NOTICES)
        self.notice = f"{count} {unit.lower()}"
        self.year = draws.between(2017, 2024)
        self.words = self._parties(deal) | self._figures() | self._habits(deal)
        self.words |= {
            "notice": f"{self._number(count)} {unit}",
            "notice_of": f"{self._number(count)} {unit}’",
            "cure": self._days([n for n in (10, 14, 20, 21, 30, 45) if n != count]),
            "other_period": self._days([n for n in (28, 35, 60, 90) if n != count]) + "’",
        }
        self.words["subject"] = self.fill(deal.kind.subject)
        self.words["transaction"] = self.fill(deal.kind.transaction)

    def write(self, wording: str | Sequence[str]) -> str:
        """Word a sentence or more, from one wording or from any of several."""
        return _SENTENCE_START.sub("The", self.phrase(wording))

    def phrase(self, wording: str | Sequence[str]) -> str:
        text = self.fill(wording if isinstance(wording, str) else self.draws.pick(wording))
        if self._straight_quotes:
            text = text.translate(str.maketrans("“”’", '""\''))
        return text

    def _number(self, number: int) -> str:
        return self.number_style.format(digits=number, words=in_words(number))

    def _days(self, counts: Sequence[int]) -> str:
        return f"{self._number(self.draws.pick(counts))} days"

    def _parties(self, deal: Deal) -> dict[str, str]:
        kind, article = deal.kind, self.draws.pick(("", "the "))
        law, city, form = self.draws.pick(_SEATS)
        return {
            "title": kind.title,
            "buyer": article + kind.buyer_role, "buyer_role": kind.buyer_role,
            "seller": article + kind.seller_role, "seller_role": kind.seller_role,
            "buyer_name": deal.buyer, "seller_name": deal.seller, "target": deal.target,
            "buyer_form": self._form(deal.buyer, form),
            "seller_form": self._form(deal.seller, form),
            "law": law, "city": city, "trade": self.draws.pick(_TRADES),
        }  # fmt: skip

    @staticmethod
    def _form(name: str, local: str) -> str:
        english = "a company registered in England"
        if name.endswith(("Ltd", "plc")):
            return english
        return "a Delaware corporation" if local == english else local

    def _figures(self) -> dict[str, str]:
        price = self.draws.between(24, 900) * 500_000
        return {
            "date": f"{self.draws.pick(MONTHS)} {self.draws.between(1, 28)}, {self.year}",
            "price": f"${price:,}",
            "escrow": f"${price // 10:,}",
            "small_sum": f"${self.draws.between(2, 20) * 25_000:,}",
            "short_period": self._days((10, 15, 20, 30)),
            "long_period": self._days((45, 60, 75, 90)),
        }

    def _habits(self, deal: Deal) -> dict[str, str]:
        choose = self.draws.pick
        name = choose(("Change of Control", "Change of Control", "Change in Control"))
        habits = {
            "shall": choose(("shall", "shall", "will")),
            "means": choose(("means", "shall mean")),
        }
        if deal.definition is None:
            return habits | {"coc": name.lower()}
        share = deal.definition.threshold
        words = in_words(share)
        figures = (f"{share}%", f"{words} percent ({share}%)", f"{words} per cent")
        threshold = (
            f"{choose(('more than', 'more than', 'over', 'in excess of'))} {choose(figures)}"
        )
        if share == 50 and self.draws.chance(35):
            threshold = choose(("a majority", "more than half"))
        return habits | {"coc": choose((name, name, name, "Control Event")), "threshold": threshold}
