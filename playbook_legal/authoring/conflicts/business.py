"""The client's business, drawn before any constraint and any word."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import NamedTuple

from playbook_legal.authoring.conflicts.pools import Item, Names, Scope
from playbook_legal.authoring.conflicts.units import listed, spelt
from playbook_legal.authoring.drafting_style import DraftingStyle

_RENAMED_PERCENT = 50


class Holding(NamedTuple):
    holder: str
    percent: int


@dataclass(frozen=True)
class Business:
    style: DraftingStyle
    client: str
    customer: str
    """The other party to the draft."""
    sites: list[str]
    products: list[str]
    people: list[str]
    today: int
    years: range
    """The calendar years of the term."""
    renamings: dict[str, str]
    """What each of some companies is now called."""
    holdings: dict[str, Holding]
    """Who holds shares in each of some companies."""
    old_names: dict[str, str]
    """What the client's contracts call some of its sites and products."""
    names: Names
    unused: Iterator[str]
    """Coined words that name nothing yet."""

    def scopes(self, scope: Scope) -> list[str]:
        return {"site": self.sites, "product": self.products, "company": [self.client]}[scope]

    def company(self, kind: str = "") -> str:
        return f"{next(self.unused)} {self.style.fill(kind or self.names.companies)}"

    def write(self, item: Item, is_old: bool = False, /, **words: str) -> tuple[str, str]:
        """Its heading and text. A site, product or person that is not given is any one."""
        either = {"site": self.sites, "product": self.products, "person": self.people[1:]}
        for name, choices in either.items():
            if name not in words and (f"${name}" in item.text or f"${name}" in item.heading):
                words[name] = self.style.draws.pick(choices)
            if is_old and words.get(name) in self.old_names:
                words[name] = self.old_names[words[name]]
        return self.style.fill(item.heading, **words), self.style.fill(item.text, **words)

    def is_customers(self, company: str) -> bool:
        holding = self.holdings[company]
        return holding.holder == self.customer and holding.percent > 50


def short(name: str) -> str:
    return name.partition(" ")[0]


def draw_business(names: Names, style: DraftingStyle, sites: int, products: int) -> Business:
    draws = style.draws
    unused = iter(draws.shuffled(dict.fromkeys(map("".join, product(names.starts, names.ends)))))
    trade, year = draws.pick(names.trades), draws.between(2026, 2030)

    def named(kind: str) -> str:
        return f"{next(unused)} {style.fill(kind)}"

    client, customer, rival = named(trade.supplier), named(trade.customer), named(trade.customer)
    stakes = [draws.between(55, 90), draws.between(20, 49)]
    business = Business(
        style=style,
        client=client,
        customer=customer,
        sites=[next(unused) for _ in range(sites)],
        products=[named(draws.pick(trade.products)) for _ in range(products)],
        people=[f"{forename} {next(unused)}" for forename in draws.sample(names.forenames, 8)],
        today=date(year, 10, draws.between(1, 28)).toordinal(),
        years=range(year + 1, year + 1 + draws.between(3, 4)),
        renamings={named(trade.customer): now for now in (customer, rival)},
        holdings={
            named(trade.customer): Holding(holder, percent)
            for holder, percent in product((customer, rival), stakes)
        },
        old_names={},
        names=names,
        unused=unused,
    )
    for name in (*business.sites, *business.products):
        if draws.chance(_RENAMED_PERCENT):
            business.old_names[name] = name.replace(short(name), next(unused), 1)
    last = business.years[-1]
    style.words |= {
        "us": short(client),
        "us_name": client,
        "them": short(customer),
        "them_name": customer,
        "today": spelt(business.today, "date"),
        "start": f"1 January {business.years[0]}",
        "end": f"31 December {last}",
        "sites": listed(business.sites),
        "products": listed(business.products),
        "director": business.people[0],
    }
    return business
