"""The words that deny, and how far each reaches."""

import re
from collections.abc import Sequence

NEGATORS = frozenset("not no never neither nor none nothing nobody".split())
REVERSING = NEGATORS - {"nor"} | {"without", "nowhere"}
"""Each turns round the rest of its clause. "Nor" only carries a denial on."""
NEGATION = re.compile(rf"(?i)\b(?:{'|'.join(sorted(NEGATORS))}|non|cannot)\b|n['’]t\b")
"""A negator in text that is not yet cut into words."""

# "No later than" and "without delay" set limits; they deny nothing.
_LIMITS = frozenset(
    """later more less fewer longer earlier greater higher lower shorter only just undue delay
    limitation limiting""".split()
)


def under_negation(words: Sequence[str], clause_starts: Sequence[int]) -> list[bool]:
    """For each word, whether a negation earlier in its clause covers it."""
    flags, under = [], False
    for index, (word, start) in enumerate(zip(words, clause_starts, strict=True)):
        under = under and start != index
        flags.append(under)
        if word in REVERSING and _LIMITS.isdisjoint(words[index + 1 : index + 2]):
            # "May not assign without consent" affirms the consent.
            under = not under
    for index in range(2, len(words)):
        # "No longer" denies its own verb, but not the duty in "once no longer needed, delete".
        is_ended = words[index - 1] == "longer" and words[index - 2] == "no"
        if is_ended and "than" not in words[index : index + 3]:
            flags[index] = not flags[index]
    return flags
