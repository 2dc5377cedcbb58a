"""Phrase checks: how a matter describes wording that no clause topic covers."""

import re
from collections.abc import Sequence
from typing import Literal, Self

from pydantic import field_validator, model_validator

from playbook_legal.matter.spec import Text
from playbook_legal.schema import StrictModel
from playbook_legal.text import Mention, Sentence, Sides, idea
from playbook_legal.text.concepts import concepts_in, plain


class PhraseCheck(StrictModel):
    """Ideas that a text must hold. An idea lists its wordings: ``suspend | cut off access``."""

    mentions: list[Text] = []
    """Ideas that must appear, negated or not."""
    affirms: list[Text] = []
    """Ideas that must appear with no negation over them."""
    denies: list[Text] = []
    """Ideas that must appear under a negation."""
    never: list[Text] = []
    """Ideas that must not be affirmed."""
    subject: Literal["client", "counterparty"] | None = None
    """Who must be the subject of what is affirmed or denied."""
    contains: list[Text] = []
    """Plain substrings, whatever their case and spacing. Imported matters use these."""
    concepts: list[Text] = []
    """Phrases that are met as substrings, or by their words' stems close together. In a gap or a
    fix each earns its share, and in a fix only if the paper's clause lacks it."""

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.mentions or self.affirms or self.denies or self.contains or self.concepts):
            raise ValueError("needs one or more of mentions, affirms, denies, contains, concepts")
        return self


class PatternGate(StrictModel):
    """A regular expression whose match is a critical failure. Imported matters use these."""

    applies_to: Literal["issue", "redline", "settlement"]
    pattern: str
    unless_negated: Literal["never", "before", "span"] = "never"
    """Spare a match with a negation before it in its sentence, or also within it."""
    require_context: str | None = None
    exclude_context: str | None = None

    @field_validator("pattern", "require_context", "exclude_context")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            re.compile(pattern or "")
        except re.error as error:
            raise ValueError(f"not a regular expression: {error}") from None
        return pattern


def holds(check: PhraseCheck, sentences: Sequence[Sentence], sides: Sides) -> bool:
    """Whether the sentences, between them, pass a phrase check."""

    def said(source: str, negated: bool) -> bool:
        return any(
            mention.negated == negated
            and check.subject in (None, _subject(mention, sentences, sides))
            for mention in idea(source).mentions(sentences)
        )

    if check.concepts and concepts_in(check.concepts, sentences) != check.concepts:
        return False
    if check.contains:
        text = plain(" ".join(sentence.text for sentence in sentences))
        if not all(plain(part) in text for part in check.contains):
            return False
    return (
        all(idea(source).is_in(sentences) for source in check.mentions)
        and all(said(source, False) for source in check.affirms)
        and all(said(source, True) for source in check.denies)
        and all(m.ruled_out for source in check.never for m in idea(source).mentions(sentences))
    )


def _subject(mention: Mention, sentences: Sequence[Sentence], sides: Sides) -> str | None:
    """A sentence that opens with "It" carries on with the subject of the one before."""
    sentence = mention.sentence
    named = sentence.subject(mention.last, sides)
    if named or sentence.words[0] != "it" or sentence is sentences[0]:
        return named
    earlier = sentences[sentences.index(sentence) - 1]
    return next((sides[word] for word in earlier.words[:2] if word in sides), None)
