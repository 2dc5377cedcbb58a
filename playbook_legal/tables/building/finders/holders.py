"""Whose right or duty a provision gives, in the name that the agreement uses."""

import re

EITHER = "either party"

_NAME = (
    r"(?:[Tt]he )?(?!(?:If|In|Notwithstanding|However|Thereafter|Further|Additionally|Both|Upon|On"
    r"|This|Either|Each|Any|No|Neither|After)\b)[A-Z][\w&@.’'/-]*"
)
_NAME = (
    rf"(?:{_NAME}(?: [A-Z][\w&.’'/-]*){{0,3}}(?:, (?:Inc|LLC|Ltd)\.?)?|[a-z]+\.com"
    r"|\b(?:[Ww]e|[Yy]ou)\b)"
)
_ANY_PARTY = (
    r"(?i:\b(?:(?:either|each|any|neither|no|a|both)(?: one)?(?: of the)?|the(?= parties))"
    r" part(?:y|ies)(?: hereto| to this agreement)?"
    r"|\b(?:other|non[- ]?\w+|aggrieved|injured|notifying) party)"
)
_HOLDER = rf"(?P<any>{_ANY_PARTY})|(?P<name>{_NAME}(?:(?:, {_NAME})?,? (?:or|and|and/or) {_NAME})?)"
_ASIDE = r"(?:,[^,;]{0,120},| ?\([^()]{0,120}\)| (?:also|each|further|hereby|expressly|alone))*"
_SUBJECT = re.compile(rf"(?:{_HOLDER}){_ASIDE},? ?\Z")
_AGENT = re.compile(rf"\b(?:[Bb]y|(?:option|election) of) (?:either (?![Pp]arty))?(?:{_HOLDER})")
_OBJECT = re.compile(r"\b(?:its|their|to|by|any) \Z")
_NO_PARTY = re.compile(
    r"(?i)\b(?:agreement|contract|section|article|term|date|notice|period|year|law|order|default"
    r"|event|control|breach|cause|time|board|services?|products?|majeure|may|shall)\b|^party$"
    r"|\d\.\d"
)


def subject_before(text: str) -> str:
    """The party that the text ends with, ahead of a verb; nothing if that is not plain."""
    return _named(_SUBJECT.search(text[-300:]))


def agent_in(text: str) -> str:
    """The party after "by"."""
    return next(filter(None, map(_named, _AGENT.finditer(text))), "")


def _named(found: re.Match[str] | None) -> str:
    if found is None:
        return ""
    if found["any"]:
        return EITHER
    name = re.sub(r"^[A-Z]\. (?=\w\w)", "", found["name"])
    if _OBJECT.search(found.string, 0, found.start()) and found.re is _SUBJECT:
        name = name.rpartition(" and ")[2]  # "... to its Affiliates and Licensee may"
    name = re.sub(r"^The ", "the ", name.rstrip("."))
    name = re.sub(r"\b(?:We|You)\b", lambda pronoun: pronoun[0].lower(), name)
    is_shouted = name.isupper() and name.count(" ") > 1
    return "" if is_shouted or _NO_PARTY.search(name) else re.sub("^(?=We$|You$)", "", name)
