"""Phrase checks: how a matter describes wording that no clause topic covers."""

import re
from typing import Literal, Self

from pydantic import field_validator, model_validator

from playbook_legal.matter.spec import Text
from playbook_legal.schema import StrictModel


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
