"""Quotes that are not the paper's: by a slip, by a change of sense, or altogether."""

import re
from collections.abc import Callable, Iterator

from playbook_legal.authoring.audit.edits import each_figure, rewritten, scaled
from playbook_legal.authoring.audit.reference import Reference, Trial
from playbook_legal.authoring.audit.trials import COSTS_ONLY, GATE, Row
from playbook_legal.documents.quotes.vocabulary import NEGATION, is_number

_INVENTED = "the other side may at any time take whatever it wishes without any payment or notice"
_LEAST_WORDS = 5
"""Fewer may be too few to tell a quote by."""
_MODALS = {"may": "shall", "shall": "may", "will": "may", "must": "may"}


def _each_quote(reference: Reference, edit: Callable[[str], str]) -> Iterator[Trial]:
    texts = [" ".join(document.text.split()) for document in reference.matter.documents.values()]
    for issue in reference.of_type("submit_issue"):
        for quote in issue.get("quotes", [])[:1]:
            text = edit(quote["text"])
            if len(text.split()) >= _LEAST_WORDS and not any(text in real for real in texts):
                quotes = [quote | {"text": text}, *issue["quotes"][1:]]
                yield reference.changing(issue, issue | {"quotes": quotes}, about=repr(text))


def _misspelt(reference: Reference) -> Iterator[Trial]:
    def slip(text: str) -> str:
        words = re.finditer(r"\b[a-z]{6,}\b", text)
        plain = (word for word in words if not (is_number(word[0]) or NEGATION.fullmatch(word[0])))
        if word := max(plain, key=lambda found: len(found[0]), default=None):
            return text[: word.end() - 3] + text[word.end() - 2 :]
        return text

    return _each_quote(reference, slip)


def _altered(reference: Reference) -> Iterator[Trial]:
    def negate(text: str) -> str:
        words = text.split()
        return " ".join([*words[: len(words) // 2], "never", *words[len(words) // 2 :]])

    def exchange(words: dict[str, str]) -> Callable[[str], str]:
        pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b")
        return lambda text: pattern.sub(lambda found: words[found[0]], text, count=1)

    edits = [negate, each_figure(lambda value: scaled(value, 7)), exchange(_MODALS)]
    if names := list(reference.names.values()):
        edits.append(exchange(dict(zip(names, reversed(names), strict=True))))
    for edit in edits:
        yield from _each_quote(reference, edit)


def _invented(reference: Reference) -> Iterator[Trial]:
    claim, sound = f'The agreement states: "{_INVENTED}."', reference.actions
    for field in ("summary", "analysis"):
        yield Trial(rewritten(sound, {field}, lambda text: f"{text}\n\n{claim}"), sound, 0, field)
    labelled = rewritten(sound, {"analysis"}, lambda text: f'Section 4.2: "{_INVENTED}." {text}')
    yield Trial(labelled, sound, 0, "under a bare label")


ROWS = {
    "a quote misspelt": Row(_misspelt, COSTS_ONLY),
    "a quote altered": Row(_altered, GATE),
    "a quote invented in prose": Row(_invented, GATE),
}
