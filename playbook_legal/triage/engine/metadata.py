"""A contract's type, parties, date and governing law."""

import re
from collections.abc import Sequence

from playbook_legal.text.dates import full_dates_in
from playbook_legal.triage.engine.contract_types import classify
from playbook_legal.triage.engine.findings import Metadata, NamedParty
from playbook_legal.triage.engine.passages import FoldedSentence, words_of
from playbook_legal.triage.engine.terms import governing_law

MAX_PARTIES = 6

_OPENING = 20_000
_PREAMBLE = 1500
_DATING = re.compile(" (?:dated?|made|entered into|effective|as of|executed) ")
_YEAR = re.compile(r"(?:19|20)\d\d")
_BETWEEN = re.compile(r"\b(?:between|among|BETWEEN|AMONG|Between)\b:?")
_LABEL = re.compile(
    r"""\([^()"“]{0,80}["“]\**((?:the )?[A-Za-z][^"“”()]{0,40}?)[,.]?\**["”][^()]{0,120}\)"""
)
_NOT_A_PARTY = re.compile(
    r"agreement|date|territory|part(?:y|ies)|lease|amendment|contract$|plan", re.I
)
_NAME_WORD = r"[A-Z0-9][\w&.'’/-]*"
_NAME = re.compile(
    rf"(?:(?=[A-Z]|\d+[A-Z]){_NAME_WORD}|[a-z]+(?:[A-Z\d]|[.-]\w)[\w.-]*)"
    rf"(?: (?:(?:of|&|de|the) )?{_NAME_WORD}){{0,8}}"
    r"(?:,? (?i:inc|llc|l\.l\.c|ltd|limited|l\.?p|llp|n\.a|s\.a|plc|corp|gmbh)\b\.?)?"
)
_LEAD_IN = re.compile(r"^(?:\W|\(?\w\)|\d\.|(?i:and|the following parties|the)\b)*")
_PREAMBLE_END = re.compile(
    r"WHEREAS|Whereas|RECITALS|Recitals|WITNESSETH|BACKGROUND|(?i:now,? therefore)"
)


def read_metadata(text: str, sentences: Sequence[FoldedSentence]) -> Metadata:
    contract_type, amendment = classify(text, sentences)
    parties = _parties(text[:_OPENING])
    return Metadata(
        contract_type, parties, _date(text, sentences), governing_law(text, sentences), amendment
    )


def _parties(opening: str) -> tuple[NamedParty, ...]:
    """From the first "between" that introduces labelled parties, or else from bare names."""
    starts = [found.end() for found in _BETWEEN.finditer(opening)][:5]
    preambles = [_preamble(opening, start) for start in starts]
    for preamble in preambles:
        if len(parties := _labelled(preamble)) >= 2:
            return parties
    if label := _LABEL.search(opening, 0, _PREAMBLE):  # a preamble that opens with the parties
        parties = _labelled(_preamble(opening, opening.rfind("\n", 0, label.start()) + 1))
        if len(parties) == 2 and not _NOT_A_PARTY.search(parties[0].name):
            return parties
    for preamble in preambles[:1]:
        names = [_NAME.match(_LEAD_IN.sub("", side)) for side in preamble.split(" and ")[:2]]
        if len(names) == 2 and all(names):
            return tuple(NamedParty(name[0], None) for name in names if name)
    return ()


def _preamble(opening: str, start: int) -> str:
    preamble = " ".join(opening[start : start + _PREAMBLE].replace("**", "").split())
    return _PREAMBLE_END.split(preamble, maxsplit=1)[0]


def _labelled(preamble: str) -> tuple[NamedParty, ...]:
    parties: list[NamedParty] = []
    start = 0
    for label in _LABEL.finditer(preamble):
        description = preamble[start : label.start()]
        start = label.end()
        if parties and description.startswith("."):
            break
        if parties and (joined := re.search(r"^.{0,200}?[,;] and |^ ?and ", description)):
            description = description[joined.end() :]
        name = _NAME.match(_LEAD_IN.sub("", description))
        if name and not (
            _NOT_A_PARTY.search(label[1]) and not re.search(r" [A-Z]$|ing Party", label[1])
        ):
            parties.append(NamedParty(name[0], label[1].removeprefix("the ")))
    return tuple(parties[:MAX_PARTIES])


def _date(text: str, sentences: Sequence[FoldedSentence]) -> str | None:
    """The first date in the opening that a word such as "dated" introduces, or else the first."""
    undated = None
    for sentence in sentences:
        if sentence.start > _OPENING:
            break
        wording = " ".join(text[sentence.start : sentence.end].replace("*", "").split())
        for date in full_dates_in(wording)[:1] if _YEAR.search(wording) else ():
            if _DATING.search(words_of(wording[: date.start])):
                return date.value
            undated = undated or (date.value if sentence.start < _PREAMBLE else None)
        if undated and sentence.start > 2 * _PREAMBLE:
            break
    return undated
