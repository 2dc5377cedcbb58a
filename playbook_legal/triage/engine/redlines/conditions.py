"""Whether a sentence shows that a redline would be for our side, and suits its wording."""

import re
from collections.abc import Sequence

from playbook_legal.triage.engine.matching import Hit, Reading
from playbook_legal.triage.engine.patterns import Pattern
from playbook_legal.triage.engine.redlines.recipes import Recipe, Withheld

UNSURE = "the words do not show plainly enough that a change would favour our side"
_OVERRIDES = re.compile(" (?:notwithstanding|despite) any")


class Readings:
    """A contract's sentences. Each pattern is looked for in them once."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        self.all = readings
        self._found: dict[tuple[Pattern, int], list[Reading]] = {}

    def where(self, pattern: Pattern, us: int) -> list[Reading]:
        if (pattern, us) not in self._found:
            self._found[pattern, us] = [each for each in self.all if _holds(pattern, each, us)]
        return self._found[pattern, us]


def check_conditions(
    recipe: Recipe, hit: Hit, us: int, near: Sequence[Reading], whole: Readings
) -> None:
    """A finding needs only no sign that it is harmless. A redline needs a sign that it harms us."""
    # The sentence by itself: a subject taken from a list's lead-in is too unsure for a redline.
    reading = next(each for each in near if each.sentence == hit.reading.sentence)
    mutual = recipe.wording.mutual
    if hit.pattern.is_sided and not (
        us in hit.stands_for and _is_against_us(hit.pattern, reading, us, mutual)
    ):
        raise Withheld(UNSURE)
    if recipe.when:
        if not any(_is_against_us(pattern, reading, us, mutual) for pattern in recipe.when):
            raise Withheld(UNSURE)
    elif recipe.harms and not hit.pattern.is_sided:
        subject = reading.subject_at(hit.found.start())
        harmful = us if recipe.harms == "subject" else 1 - us
        if harmful not in subject or (len(subject) > 1 and not mutual):
            raise Withheld(UNSURE)
    if any(_holds(pattern, reading, us) for pattern in recipe.unless):
        raise Withheld("the usual wording would not suit this sentence")
    if any(_holds(pattern, each, us) for pattern in recipe.unless_near for each in near):
        raise Withheld("the clause may already deal with this")
    places = (each for pattern in recipe.unless_anywhere for each in whole.where(pattern, us))
    if any(each is not reading for each in places):
        raise Withheld("another clause may already deal with this")


def rests_on_role(recipe: Recipe, hit: Hit) -> bool:
    """Whether only our role, and none of the sentence's words, shows whom the point harms."""
    is_shown = hit.pattern.is_sided or (
        all(pattern.is_sided for pattern in recipe.when) if recipe.when else recipe.harms
    )
    return "any" not in recipe.roles and not is_shown


def check_prevails(
    recipe: Recipe, hit: Hit, us: int, near: Sequence[Reading], whole: Readings
) -> None:
    """Added words are no cure if other words override them, or say again what they qualify."""
    at = [each.sentence for each in near].index(hit.reading.sentence)
    if any(_OVERRIDES.search(each.sentence.words) for each in near[max(0, at - 1) : at + 2]):
        raise Withheld("the clause overrides other provisions, and might override new words")
    if recipe.wording.proviso or (recipe.wording.sentence or "").startswith("Notwithstanding"):
        again = (x for x in whole.where(hit.pattern, us) if x.sentence != hit.reading.sentence)
        if not recipe.threshold and any(again):
            raise Withheld("the same point stands in another sentence too")


def _is_against_us(pattern: Pattern, reading: Reading, us: int, mutual: bool) -> bool:
    """A change to what binds both alike would free the other side too."""
    is_even = pattern.is_sided and not mutual and _holds(pattern, reading, 1 - us)
    return _holds(pattern, reading, us) and not is_even


def _holds(pattern: Pattern, reading: Reading, us: int) -> bool:
    return bool(reading.find(pattern, us))
