"""A spreadsheet's value as its number format shows it, in English."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from operator import eq, ge, gt, le, lt, ne

from playbook_legal.text.dates import MONTHS

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\[\]]*\]|general|am/pm|a/p|e[+-]0+|y+|m+|d+|h+|s+|[0#?,.]+|.',
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)(-?\d+(?:\.\d+)?)\]")
_COMPARE = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "<>": ne}
_OF_TIME = re.compile(r"[ymdhs]+|\[[hms]+\]", re.IGNORECASE)
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LONGEST_FORMAT = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown_text(text: str, code: str) -> str:
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    tokens = sections[-1]
    at = tokens.index("@") if "@" in tokens else None
    return "".join(text if n == at else _literal(token) for n, token in enumerate(tokens))


def shown_number(value: float, code: str, epoch: datetime) -> str:
    sections = [tokens for tokens in _sections(code)[:3] if "@" not in tokens] or [["General"]]
    tokens, signed = _section_for(value, sections)
    if any(map(_OF_TIME.fullmatch, tokens)):
        try:
            return _moment(value, tokens, epoch)
        except OverflowError:
            return "####"
    return ("-" if signed and value < 0 and tokens else "") + _figure(abs(value), tokens).strip()


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_FORMAT] or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The section that applies, and whether it leaves the minus sign to us."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, s)), None) for s in sections]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARE[condition[1]](value, float(condition[2])):
                return tokens, True
        return ["General"], True
    at = 1 if value < 0 else 2 if value == 0 else 0
    return (sections[at], False) if 0 < at < len(sections) else (sections[0], True)


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in '"\\_*[':
        return {'"': token[1:-1], "\\": token[1], "_": " "}.get(token[0], "")
    return token


def _figure(value: float, tokens: list[str]) -> str:
    number = Decimal(f"{value:.15g}").scaleb(2 * tokens.count("%"))
    places = [at for at, token in enumerate(tokens) if token[0] in "0#?,." and token.strip(",.")]
    shown = [f"{number:f}" if t.lower() == "general" else _literal(t) for t in tokens]
    if not places:
        return "".join(shown)
    first, last = places[0], places[-1]
    pattern = tokens[last]
    if "/" in tokens[first:last]:  # A fraction, which is given as a decimal.
        return "".join([*shown[:first], f"{number:f}", *shown[last + 1 :]])
    whole, point, decimals = pattern.rstrip(",").partition(".")
    if tokens[last + 1 : last + 2] and tokens[last + 1][:2].lower() in ("e+", "e-"):
        shown[last : last + 2] = [f"{float(number):.{len(decimals)}E}"]
        return "".join(shown)
    number = number.scaleb(-3 * (len(pattern) - len(pattern.rstrip(","))))
    rounded = _EXACT.quantize(number, Decimal(1).scaleb(-len(decimals)))
    digits, _, fraction = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    digits = digits.lstrip("0").zfill(sum(tokens[at].partition(".")[0].count("0") for at in places))
    for at in reversed(places):  # Digits fill a pattern such as 000-00 from the right.
        width = len(digits) if at == first else len(tokens[at].partition(".")[0])
        cut = max(len(digits) - width, 0)
        digits, shown[at] = digits[:cut], digits[cut:]
    shown[last] += point + fraction
    return "".join(shown)


def _moment(serial: float, tokens: list[str], epoch: datetime) -> str:
    seconds = round(serial * 86400)
    # The 1900 calendar has a 29 February that never was.
    when = epoch + timedelta(days=epoch.year < 1904 and serial < 60, seconds=seconds)
    units = [(at, t.strip("[]")[0].lower()) for at, t in enumerate(tokens) if _OF_TIME.fullmatch(t)]
    twelve = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    half = "PM" if when.hour > 11 else "AM"
    shown = [{"am/pm": half, "a/p": half[0]}.get(t.lower(), _literal(t)) for t in tokens]
    for n, (at, unit) in enumerate(units):
        width = len(tokens[at])
        is_minute = (n and units[n - 1][1] == "h") or "s" in [u for _, u in units[n + 1 : n + 2]]
        if tokens[at][0] == "[":
            shown[at] = str(seconds // _SECONDS[unit]).zfill(width - 2)
        elif unit == "y":
            shown[at] = str(when.year)[-2 if width < 3 else 0 :]
        elif unit in "md" and width > 2:
            name = MONTHS[when.month - 1] if unit == "m" else _DAYS[when.weekday()]
            shown[at] = name[: {3: 3, 5: 1}.get(width)]
        else:
            hour = (when.hour % 12 or 12) if twelve else when.hour
            minute_or_month = when.minute if is_minute else when.month
            count = {"d": when.day, "h": hour, "s": when.second, "m": minute_or_month}[unit]
            shown[at] = str(count).zfill(min(width, 2))
    return "".join(shown)
