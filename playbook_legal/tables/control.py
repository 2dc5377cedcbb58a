"""What a change-of-control definition does, read from its own words or from a summary of it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from playbook_legal.clauses import find_quantities

VOTING = "voting"
TRIGGERS = {
    VOTING: "an acquisition of voting power",
    "merger": "a merger",
    "assets": "a sale of assets",
    "board": "a change of the board",
    "liquidation": "liquidation",
    "insolvency": "insolvency",
    "listing": "a public offering",
    "management": "a change of management",
}

_MENTIONS = {
    name: re.compile(rf"\b(?:{pattern})", re.IGNORECASE)
    for name, pattern in {
        VOTING: r"vot(?:ing|es?)\b|beneficial(?:ly)? own|(?:equity|ownership|stock|share)[ -]"
        r"(?:interest|sale|transfer|acquisition|purchase|change|capital|threshold|test)",
        "merger": r"merg(?:e|ing)|consolidat(?:ion|es?\b|ing|ed with)|amalgamat|combinations?\b"
        r"|combines\b|scheme of arrangement",
        "assets": r"assets?\b|undertaking\b|(?:sale|sells?|selling|dispos\w+)\b[^;,.]{0,50}"
        r"\b(?:business(?! combination)|property|everything)\b|business (?:sale|disposal)",
        "board": r"(?:replac|chang|turn|remov|ceas|los[es]|new\b|majority)[^;,]{0,50}"
        r"\b(?:board|directors)\b|(?:incumbent|continuing) (?:board|directors)"
        r"|(?:board|directors?)\b(?:[^;,]{0,40}\b(?:ceas|replac|chang|turn|no longer|los[es])"
        r"|[ -](?:composition|control|majority|limb|trigger|prong|test))",
        "liquidation": r"liquidat|dissol[uv]|w(?:ind(?:ing|s)?|ound)[ -](?:up|down)",
        "insolvency": r"insolven|bankrupt|receivership",
        "listing": r"public offering|ipo\b|flotation|(?:de)?listing (?:on|of)|go(?:es|ing) public",
        "management": r"chief executive|ceo\b|key (?:person|employee)|management\b",
    }.items()
}
_EXCEPTION = re.compile(
    r"\b(?<!no )(?:(?:does|do|shall|will) not (?:include|cover|apply to|extend to|count)"
    r"|other than|except(?:ing|ions?)?|exclu(?:d\w+|sions?)|carv\w+[ -]?outs?|exempt\w*|save for"
    r"|but not|not counting|unless|(?:shall|will) not (?:be deemed|constitute))\b(?:[^;).\n]"
    r"|\.\S){0,400}",
    re.IGNORECASE,
)
_EXCEPTED = re.compile(
    r"(?<=[;,(:.])[^;,(:.]{1,100}\b(?:excluded|excepted|exempt|carved out|(?:do|does) not count"
    r"|(?:carve[ -]?out|exception|exclusion)s?)(?=\s*(?:[;,).]|$))",
    re.IGNORECASE,
)
_NO_EXCEPTION = re.compile(r"\b(?:no|without)(?: any)? (?:exception|exclusion|carve)", re.I)
_QUALIFIED = re.compile(r"\b(?:affiliat|subsidiar|intra|internal|investor|financ|with|by)", re.I)
_OMITTED = re.compile(
    r"\b(?:omit\w*|omission of|lack\w*|missing|minus|drops|leaves out|silent (?:on|as to)"
    r"|no(?! longer| less| fewer| more)|without(?! a majority)"
    r"|(?:does not|doesn['’]t) (?:have|contain|list|mention|catch|capture))\b[^;,.:()\n]{1,60}"
    r"|(?:^|(?<=[;,.:(]))[^;,.:()\n]{1,60}\b(?:omitted|missing|absent|left out"
    r"|not (?:included|covered|listed|caught|a trigger))\b"
    r"|(?:^|(?<=[;,.]))[^;,.:()\n]{1,60}: ?(?:no|none)(?=\s*(?:[;,.]|$))",
    re.IGNORECASE,
)
_HALF = re.compile(r"\b(?:majority|half)\b", re.IGNORECASE)
_OF_SOMETHING_ELSE = re.compile(
    r"\)?(?: or more)?(?: (?!or\b|and\b)[\w’'-]+){0,5}?[ -]"
    r"(?:board|directors?|seats|assets|revenues?)\b",
    re.IGNORECASE,
)
_OF_THE_BOARD = re.compile(r"\b(?:board|directors)\b[^;,]{0,40}$", re.IGNORECASE)
_BELOW = re.compile(r"(?<!no )(?<!not )(?:(?:less|fewer) than|under|below|<)(?: an?)? ?$", re.I)
_LIMB_BREAK = re.compile(r";|\n|(?<!\w)\((?:[a-h]|[ivx]{1,4}|[1-9])\)|,? or (?=an?\b|any\b|the\b)")
_SHORT_DENIAL = 9


@dataclass(frozen=True)
class Control:
    triggers: frozenset[str]
    thresholds: tuple[Decimal, ...]
    """Each share of the votes that the text names. A share to stay *below* is negative."""
    has_exception: bool
    denied: frozenset[str] = frozenset()
    """Triggers that a summary says are not there."""

    @property
    def threshold(self) -> Decimal | None:
        return self.thresholds[0] if self.thresholds else None

    @property
    def substance(self) -> tuple[object, ...]:
        """Equal for definitions that do not differ materially."""
        return self.triggers, self.threshold, self.has_exception


def read_control(text: str) -> Control:
    denied: set[str] = set()
    exceptions: list[str] = []

    def omission(found: re.Match[str]) -> str:
        named = mentioned_triggers(found[0])
        denied.update(named)
        return ";" if named else found[0]

    def exception(found: re.Match[str]) -> str:
        named = mentioned_triggers(found[0]) - {"listing"}
        # "Does not cover a merger" drops a trigger; "a merger with an Affiliate" only narrows it.
        if named and len(found[0].split()) <= _SHORT_DENIAL and not _QUALIFIED.search(found[0]):
            denied.update(named)
        elif not _NO_EXCEPTION.search(found[0]):
            exceptions.append(found[0])
        return ";"

    text = re.sub(r"[^\S\n]+", " ", text)
    text = _EXCEPTION.sub(exception, _EXCEPTED.sub(exception, text))
    text = _OMITTED.sub(omission, text)
    thresholds = tuple(share for limb in _LIMB_BREAK.split(text) for share in _shares(limb))
    triggers = mentioned_triggers(text) | ({VOTING} if thresholds else set())
    return Control(frozenset(triggers), thresholds, bool(exceptions), frozenset(denied))


def differences(definition: Control, standard: Control) -> list[str]:
    """Each way in which a definition differs materially from the standard."""
    found = []
    ours, theirs = definition.threshold, standard.threshold
    if ours is not None and theirs is not None and ours != theirs:
        found.append(f"the threshold is {abs(ours):f}%, not {abs(theirs):f}%")
    for name, words in TRIGGERS.items():
        if (name in definition.triggers) != (name in standard.triggers):
            found.append(f"{'adds' if name in definition.triggers else 'omits'} {words}")
    if definition.has_exception != standard.has_exception:
        found.append("adds an exception" if definition.has_exception else "has no exception")
    return found


def mentioned_triggers(text: str) -> set[str]:
    text = re.sub(r"(?i)change[ -](?:of|in)[ -]control", "it", text)
    return {name for name, pattern in _MENTIONS.items() if pattern.search(text)}


def _shares(limb: str) -> list[Decimal]:
    figures = [
        (q.start, q.end, Decimal(q.value.rstrip("%")))
        for q in find_quantities(limb)
        if q.kind == "percent" and "point" not in limb[q.start : q.end]
    ]
    figures += [(half.start(), half.end(), Decimal(50)) for half in _HALF.finditer(limb)]
    shares = []
    for start, end, share in sorted(figures):
        before = limb[max(0, start - 200) : start]
        is_half = _HALF.match(limb, start)
        if _OF_SOMETHING_ELSE.match(limb, end) or (is_half and _OF_THE_BOARD.search(before)):
            continue
        below = _BELOW.search(before)
        # What the old owners keep after a merger is that trigger's test, not the voting threshold.
        if _MENTIONS["merger"].search(before if below else before.rpartition(",")[2]) and (
            below or re.search(r"(?i)\b(?:which|where|result|whereby|if|unless)", before)
        ):
            continue
        shares.append(-share if below else share)
    return shares
