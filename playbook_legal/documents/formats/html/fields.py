"""What a form's fields show."""

from xml.etree.ElementTree import Element

from playbook_legal.documents.formats.html.tree import characters

FIELDS = frozenset(["input", "select", "textarea"])

_BLANK = "____"
_WORDLESS = ("hidden", "image", "file", "range", "color", "submit", "reset", "button")


def field_text(field: Element) -> str:
    if field.tag == "textarea":
        return characters(field.text or "").strip() or _BLANK
    if field.tag == "select":
        return ", ".join(map(_label, _chosen(field))) or _BLANK
    kind = field.get("type", "").lower()
    if kind in ("checkbox", "radio"):
        return "☒" if "checked" in field.attrib else "☐"
    if kind in _WORDLESS:
        return ""
    # A placeholder is a prompt, and no term of the contract.
    return _BLANK if kind == "password" else field.get("value", "").strip() or _BLANK


def _chosen(field: Element) -> list[Element]:
    options = list(field.iter("option"))
    selected = [option for option in options if "selected" in option.attrib]
    if "multiple" in field.attrib:
        return selected
    if selected or field.get("size", "1") not in ("", "0", "1"):
        return selected[-1:]
    return [option for option in options if "disabled" not in option.attrib][:1]


def _label(option: Element) -> str:
    return " ".join((option.get("label") or characters("".join(option.itertext()))).split())
