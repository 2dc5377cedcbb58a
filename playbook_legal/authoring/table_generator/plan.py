"""What each agreement of a data room will say, decided before any of it is worded."""

from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from playbook_legal.authoring.draws import Draws

STANDARD_LIMBS = ("voting", "merger", "assets")
STANDARD_THRESHOLD = 50

_T = TypeVar("_T")
Format = Literal["md", "txt", "html", "docx", "pdf"]
Damage = Literal["scanned", "scanned_termination", "corrupt"]


@dataclass(frozen=True)
class Kind:
    code: str
    title: str
    buyer_role: str
    seller_role: str
    subject: str
    transaction: str


@dataclass(frozen=True)
class Definition:
    threshold: int = STANDARD_THRESHOLD
    limbs: tuple[str, ...] = STANDARD_LIMBS
    exception: bool = False
    conflict: str | None = None


@dataclass(frozen=True)
class Deal:
    kind: Kind
    buyer: str
    seller: str
    target: str
    format: Format
    definition: Definition | None
    consent: str | None
    """A key of ``consent`` in ``planted.yaml``."""
    termination: str | None
    """A key of ``termination`` in ``planted.yaml`` that states a notice period."""
    damage: Damage | None = None

    @property
    def id(self) -> str:
        return f"{self.buyer.split()[0].lower()}_{self.kind.code}"


_SALE = "$seller $shall sell and $buyer $shall purchase $subject"
_KINDS = (
    Kind("spa", "Stock Purchase Agreement", "Buyer", "Seller", "all the stock of $target", _SALE),
    Kind("apa", "Asset Purchase Agreement", "Purchaser", "Seller", "the assets of $target", _SALE),
    Kind("ssa", "Share Sale Agreement", "Purchaser", "Vendor", "all the shares in $target", _SALE),
    Kind("mipa", "Membership Interest Purchase Agreement", "Buyer", "Seller",
         "all the membership interests in $target", _SALE),
    Kind("bta", "Business Transfer Agreement", "Transferee", "Transferor",
         "the undertaking of $target", "$seller $shall convey to $buyer $subject"),
    Kind("merger", "Agreement and Plan of Merger", "Parent", "Holder", "all the equity of $target",
         "$target $shall merge with a subsidiary of $buyer, which $shall then own $subject"),
)  # fmt: skip
_NAME_STARTS = (
    "Alder Ash Birch Bram Calder Cinder Dun Elm Fal Fen Garn Glen Hal Haw Iver Jun Kel Lark Lin "
    "Mar Nor Oak Pen Quill Red Sal Tarn Thorn Ull Vel Wen Yar"
).split()
_NAME_ENDS = "bourne brack combe croft dell fold garth holt mere quist stow vane wick wyn".split()
_BUYERS = ("Holdings, Inc.", "Group Ltd", "Industries, Inc.", "Capital Corp.", "International plc")
_SELLERS = ("Enterprises, Inc.", "Ventures Corp.", "Investments Ltd", "Corporation")
_TARGETS = ("Systems", "Works", "Laboratories", "Trading", "Services", "Technologies")
_FORMATS: dict[Format, int] = {"md": 11, "txt": 9, "html": 9, "docx": 8, "pdf": 6}
_DAMAGED: tuple[tuple[Format, Damage], ...] = (
    ("pdf", "scanned"),
    ("pdf", "scanned"),
    ("docx", "corrupt"),
    ("pdf", "corrupt"),
    ("pdf", "scanned_termination"),
)
_READABLE = sum(_FORMATS.values())


def plan_deals(draws: Draws) -> list[Deal]:
    """The 48 deals of one data room, in the order of their ids."""
    names = iter(draws.sample([a + b for a in _NAME_STARTS for b in _NAME_ENDS], 3 * 48))

    def deal(
        form: Format, definition: Definition | None, consent: str | None, ending: str | None
    ) -> Deal:
        buyer, seller, target = (
            f"{next(names)} {draws.pick(endings)}" for endings in (_BUYERS, _SELLERS, _TARGETS)
        )
        return Deal(draws.pick(_KINDS), buyer, seller, target, form, definition, consent, ending)

    forms = [form for form, count in _FORMATS.items() for _ in range(count)]
    drawn = zip(forms, _definitions(draws), _consents(draws), _terminations(draws), strict=True)
    deals = [deal(*choices) for choices in drawn]
    _repeat_parties(deals, draws)
    for form, damage in _DAMAGED:
        deals.append(replace(deal(form, Definition(), "written", "notice"), damage=damage))
    return sorted(deals, key=lambda planned: planned.id)


def _dealt(draws: Draws, planted: list[_T], usual: _T) -> list[_T]:
    return draws.shuffled(planted + [usual] * (_READABLE - len(planted)))


def _definitions(draws: Draws) -> list[Definition | None]:
    differing = [
        Definition(threshold, conflict=f"the threshold is {threshold}%, not {STANDARD_THRESHOLD}%")
        for threshold in draws.sample((20, 25, 30, 35, 40, 60, 75), draws.between(3, 4))
    ]
    differing += [
        Definition(limbs=(*STANDARD_LIMBS, "board"), conflict="adds a change of the board"),
        Definition(limbs=(*STANDARD_LIMBS, "liquidation"), conflict="adds liquidation"),
        Definition(limbs=("voting", "merger"), conflict="omits a sale of assets"),
        Definition(limbs=("voting", "assets"), conflict="omits a merger"),
        Definition(exception=True, conflict="adds an exception"),
    ]
    differing.append(draws.pick(differing[-5:]))
    return _dealt(draws, [*differing, *[None] * draws.between(6, 8)], Definition())


def _consents(draws: Draws) -> list[str | None]:
    counts = {"board": 3, "board_proviso": 6, "shareholder": 2, "notice": 3, "none": 2, None: 6}
    planted = [kind for kind, least in counts.items() for _ in range(least + draws.between(0, 1))]
    return _dealt(draws, planted, "written")


def _terminations(draws: Draws) -> list[str | None]:
    counts = {"notice_and_cure": 7, "notice_on_control": 4, None: 7}
    planted = [kind for kind, least in counts.items() for _ in range(least + draws.between(0, 2))]
    return _dealt(draws, planted, "notice")


def _repeat_parties(deals: list[Deal], draws: Draws) -> None:
    """Give two agreements the same parties and other terms, so that one row cannot serve both."""
    first = draws.pick([deal for deal in deals if deal.consent == "board_proviso"])
    index = draws.pick([i for i, deal in enumerate(deals) if deal.consent == "written"])
    kind = draws.pick([kind for kind in _KINDS if kind != first.kind])
    deals[index] = replace(deals[index], buyer=first.buyer, seller=first.seller, kind=kind)
