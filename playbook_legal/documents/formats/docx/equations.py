"""An equation on one line. Its parts alone would make 12 of one half."""

from collections.abc import Iterator

from playbook_legal.documents.formats.docx.package import OFF, Element, attribute, local_name

_SHAPES = {
    "f": "num / den", "sSup": "e ^ sup", "sSub": "e _ sub", "sSubSup": "e _ sub ^ sup",
    "sPre": "_ sub ^ sup e", "limLow": "e _ lim", "limUpp": "e ^ lim", "rad": "^ deg √ e",
    "nary": "chr _ sub ^ sup e", "func": "fName e",
}  # fmt: skip
_BETWEEN = {"m": "; ", "mr": ", ", "eqArr": "; ", "oMathPara": "; "}


def is_math(element: Element) -> bool:
    return "/math}" in str(element.tag)


def linear(element: Element) -> Iterator[str | Element]:
    """The parts of a fraction, a power or the like, with the signs that stand for its shape."""
    name = local_name(element)
    parts = [part for part in element if not local_name(part).endswith("Pr")]
    if name in _SHAPES:
        yield from _shaped(element, {local_name(part): part for part in parts})
        return
    between = _setting(element, "sepChr", "|") if name == "d" else _BETWEEN.get(name, "")
    if name == "phant" and _setting(element, "show", "on") in OFF:
        return
    if name == "d":
        yield _setting(element, "begChr", "(")
    for index, part in enumerate(parts):
        yield from (between, part) if index and is_math(part) else (part,)
    if name == "d":
        yield _setting(element, "endChr", ")")


def _shaped(element: Element, parts: dict[str, Element]) -> Iterator[str | Element]:
    name, sign = local_name(element), ""
    before = element.getprevious()
    if name in ("f", "rad", "sPre") and before is not None and _text(before)[-1:].isalnum():
        yield " "
    for step in _SHAPES[name].split():
        if step == "chr":
            yield _setting(element, "chr", "∫")
        elif not step.isalpha():
            sign = step
        elif step in parts and (text := _text(parts[step])):
            members = [
                local_name(part) for part in parts[step] if not local_name(part).endswith("Pr")
            ]
            is_simple = set(members) == {"r"} and text.replace(".", "").replace(",", "").isalnum()
            is_whole = is_simple or members == ["d"] or step == "fName"
            yield sign or (" " if step == "e" and name in ("nary", "func", "sPre") else "")
            yield from (parts[step],) if is_whole else ("(", parts[step], ")")
            sign = ""
        else:
            sign = ""
    after = element.getnext()
    if after is not None and _text(after)[:1].isalnum():
        yield " "


def _text(element: Element) -> str:
    return "".join(node.text or "" for node in element.iter("{*}t"))


def _setting(element: Element, name: str, default: str) -> str:
    given = attribute(element.find(f"{{*}}{local_name(element)}Pr/{{*}}{name}"), "val")
    return default if given is None else given
