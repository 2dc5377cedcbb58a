"""Who is bound, where no list of names can be read: the words that say so, or the paper's maker."""

import re

from playbook_legal.documents import Document
from playbook_legal.tables.building.finders.own_words import quoted
from playbook_legal.tables.building.finders.sentences import Sentence, sentence_at
from playbook_legal.tables.building.model import FoundAnswer

_LONGEST, _FIRST_PAGE, _TITLE, _SALUTATION = 1100, 3000, 260, 900
_INTRODUCES_ITSELF = re.compile(
    r"\bthis (?:[\w&,.]+ ){0,9}(?:agreement|amendment|contract|addendum|lease)\b"
    r"(?!.*\b(?:that certain|entire|supersede|pursuant to)\b).{0,260}\Z"
    r"|^(?:\w+ ){0,6}(?:agreement|contract),? \Z"
)
_NAMES_SOMEONE = (
    r"\b(?:inc|corp|corporation|llc|l\.p|ltd|limited|n\.a|s\.a|plc|gmbh|identified|listed)\b"
)
_TWO_SIDES = r"\w.*\band\b.*\w"
_ENDS_THE_LIST = re.compile(
    r"(?<=[)”\"])\.(?! and\b)|(?<=[a-z\]]{4})(?<!corp)\.(?= |$)(?! and\b| ?\(| \w+ ?[:(]| of\b)"
    r"|\b(?:whereas|for good and|recitals?|witnesseth|now,? therefore)\b"
)
_UNDERTAKES = re.compile(
    r"for value received,? (?P<note>.{10,400}?promises? to pay to .{10,300}?[”\"]\))"
    r"|(?P<guarantee>\b(?:made|executed|given) by .{10,500}? in favou?r of .{10,300}?[”\"]\))"
)
_IS_A_PLAN = re.compile(r"\bPLAN\b(?! (?:OF|AND) )|\bPlan\b(?! (?:of|and) )")
_IS_BILATERAL = re.compile(r"(?i)agreement|award|notice|grant|\bdear\b|\bform\b")
_COMPANY = (
    r"(?P<name>(?:[A-Z][\w&.'’-]* ){0,4}[A-Z][\w&.'’-]*,? "
    r"(?i:inc\.|incorporated|corporation|corp\.|company|llc|ltd\.|limited|plc))"
)
_THE_COMPANY = (
    re.compile(
        rf"{_COMPANY}(?:, an? [\w ]{{3,40}})?,? \([^()]{{0,160}}?[“\"](?:Company|Corporation)\W"
    ),
    re.compile(rf"\b(?:Company|Corporation)[”\"]?\.? (?:shall mean|means) {_COMPANY}"),
)
_DEAR = re.compile(r"\bDear (?:(?:Mr|Ms|Mrs|Dr)\.? )?([A-Z][a-z]+)(?: [A-Z][a-z]+)?[,:]")
_PERSON = re.compile(r"[A-Z][a-z]+ (?:[A-Z]\. )?[A-Z][a-z]+")


def list_as_written(
    opening: Sentence, between: re.Match[str], rest: Sentence
) -> FoundAnswer | None:
    """What follows "between", if the sentence is the paper's own introduction."""
    lead = Sentence(opening.document, opening.start, between.start())
    end = _ENDS_THE_LIST.search(rest.words)
    names = rest.part(0, end.start() if end else len(rest.text))
    is_whole = len(names.text) <= _LONGEST and names.has(_TWO_SIDES) and names.has(_NAMES_SOMEONE)
    is_whole = is_whole and not any(section.kind == "section" for section in opening.ancestry)
    if not (is_whole and _INTRODUCES_ITSELF.search(f"{lead.words} ")):
        return None
    return Sentence(opening.document, between.start(), names.end).finding(
        quoted(names.text, _LONGEST)
    )


def one_sided(document: Document) -> FoundAnswer | None:
    """A note, a guarantee, a plan and a letter have no "between"."""
    page = Sentence(document, 0, min(_FIRST_PAGE, len(document.text)))
    if undertaking := _UNDERTAKES.search(page.words):
        words = page.part(*undertaking.span(undertaking.lastgroup or 0))
        return words.finding(quoted(words.text, _LONGEST)) if words.has(_NAMES_SOMEONE) else None
    title, dear = page.text[:_TITLE], _DEAR.search(page.text, 0, _SALUTATION)
    plan = _IS_A_PLAN.search(title)
    is_a_plan = plan and not _IS_BILATERAL.search(title, 0, plan.end() + 40)
    if not (is_a_plan or dear):
        return None
    opening = Sentence(document, 0, min(5 * _FIRST_PAGE, len(document.text)))
    company = next(filter(None, (form.search(opening.text) for form in _THE_COMPANY)), None)
    if company is None:
        return None
    name = re.sub(r"^.*\b(?:PLAN|Plan|Dear \w+) ", "", company["name"])
    words = opening.part(company.end("name") - len(name), company.end())
    quote = Sentence(document, words.start, sentence_at(document, words.end - 1).end)
    if dear is None:
        return quote.finding(f"{name} (Company)", "a plan that it adopts, with no counterparty")
    people = (page.text[at:] for at in _starts_of_words(page.text[: dear.start()]))
    named = (found[0] for found in map(_PERSON.match, people) if found)
    person = next((each for each in named if dear[1] in each.split() and "Mr" not in each), None)
    return quote.finding(f"{name} (Company); {person} (addressee)") if person else None


def _starts_of_words(text: str) -> list[int]:
    return [found.start() for found in re.finditer(r"\b[A-Z]", text)]
