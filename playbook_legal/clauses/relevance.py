"""Which statements of a text a topic's rules may read.

The rules take loose wording, as they must for a clause in plain words. In long sentences the same
words meet by chance, so a text that has any must name the topic in its own terms.
"""

import re
from collections.abc import Callable, Collection
from functools import cached_property

from playbook_legal.clauses.grammar import EACH, Passage, Statement
from playbook_legal.clauses.grammar.lexicon import AUXILIARIES, LITTLE_WORDS
from playbook_legal.clauses.grammar.patterns import compiled
from playbook_legal.clauses.model import Finding, Topic

_ONE_LINE, _SHORT_SECTION, _SHORT_STATEMENT, _SHORT_SENTENCE = 20, 30, 40, 45  # tokens
_NEAR = 2  # sentences
_DEFINITION_SENTENCES = 2
_DEFINES = "((for|as) ..6 , )?..6 (means|shall mean)"
_FORMAL = "pursuant to|there(of|in|to|under)|here(in|of|to|under)"
_DISCLOSES = (
    "disclosure (schedules?|letter|memorandum)|to knowledge of|material adverse effect"
    "|except as would not|previously disclosed"
)
# An item in a list of things not to be done, read apart from its "shall not".
_LISTED_ACT = "((except|other) ..30 , )?(incur|enter into|assume|settle|acquire|terminate ,)"
_CORPORATE = (  # share plans and a merger's representations borrow the words of other topics
    "optionees?|awardees?|sars?|stock (appreciation|options?)|registrable|unvested"
    "|disclosure (schedules?|letter|memorandum)|material contracts?|takeover statutes?"
)
_PERFECT = "(not |never |\\w+ly )?(been|made|(?!agreed|unlimited|limited|uncapped)\\w+ed)"
_ASIDE = re.compile(r" \([^()]*+\)")


class Relevance:
    """The statements on a topic, worked out only once a rule has use for them."""

    def __init__(self, topic: Topic, passage: Passage) -> None:
        self._topic, self._passage = topic, passage

    @cached_property
    def _statements(self) -> set[Statement]:
        return on_topic(self._topic, self._passage)

    def admitted(
        self, statement: Statement, read: Callable[[Statement], list[Finding]]
    ) -> list[Finding]:
        """What is read from a statement, if it is on the topic. The cheaper test comes first."""
        if not is_plain(self._passage) and statement not in self._statements:
            return []
        found = read(statement)
        return found if found and statement in self._statements else []


def on_topic(topic: Topic, passage: Passage) -> set[Statement]:
    apart = {
        s.sentence
        for s in passage.statements
        if _defines_another_thing(topic, s) or (not s.previous and s.opens_with(_LISTED_ACT))
    }
    statements = [
        s for s in passage.statements if s.sentence not in apart and not _is_stray(topic, s)
    ]
    if not topic.core:
        return set(statements)
    naming = {s.sentence for s in statements if names(s, topic.core)}
    defines = statements and statements[0].opens_with(_DEFINES)
    alone = defines and statements[-1].sentence - statements[0].sentence < _DEFINITION_SENTENCES
    plain = is_plain(passage) and not alone and (bool(naming) or not _is_formal(passage))
    reach = _NEAR * (2 if plain else 1)
    return {
        statement
        for statement in statements
        if statement.sentence in naming
        or (naming and any(each.sentence in naming for each in statement.antecedents()))
        or (is_short(statement) and (_is_near(statement, naming, reach) if naming else plain))
    }


def is_by_chance(topic: Topic, passage: Passage, findings: Collection[Finding]) -> bool:
    """Whether a numbered section neither names the topic nor states a term for one of its sides."""
    if not (topic.core and passage.numbered):
        return False
    figure, short = any(f.hit.figure for f in findings), passage.text.count(" ") <= _SHORT_SECTION
    firm = figure or short or any(f.rank >= 0 and not f.hit.negated for f in findings)
    sided = any(s.whole.roles & {*topic.roles, EACH} for s in passage.statements)
    if firm and (sided or passage.longest_sentence <= (_SHORT_SECTION if figure else _ONE_LINE)):
        return False
    headed = any(f" {cue}" in s.context for s in passage.statements for cue in topic.cues)
    return not headed and not any(names(s, topic.core) for s in passage.statements)


def names(where: Statement | Passage, pattern: str) -> bool:
    """Whether the pattern occurs; words in brackets do not count towards its gaps."""
    if where.has(pattern):
        return True
    return "(" in where.text and bool(compiled(pattern).search(_ASIDE.sub("", where.text)))


def _is_near(statement: Statement, naming: set[int], reach: int) -> bool:
    return not naming.isdisjoint(range(statement.sentence - reach, statement.sentence + reach + 1))


def _is_stray(topic: Topic, statement: Statement) -> bool:
    """A recital or a report of facts settles nothing, nor does a long item with no subject."""
    first, verb = statement.words[0], statement.verb
    if first == "whereas" or (not is_plain(statement.passage) and _reports(statement)):
        return True
    if topic.core and "customer" in topic.roles and statement.passage.has(_CORPORATE):
        return True
    if is_short(statement):
        return bool(topic.strays and statement.find_main(topic.strays))
    if topic.strays and statement.has(topic.strays):
        return True
    return verb is None and first not in LITTLE_WORDS


def _reports(statement: Statement) -> bool:
    """As "has delivered" does; "has not been cured within 30 days" sets a time."""
    verb = statement.verb
    if verb is None or verb.text not in AUXILIARIES or statement.overrides:
        return False
    done = verb.has("has|have") and verb.followed_by(_PERFECT)
    return bool(done or statement.has(_DISCLOSES)) and not statement.has("DURATION")


def _defines_another_thing(topic: Topic, statement: Statement) -> bool:
    if is_plain(statement.passage) or not statement.opens_with(_DEFINES):
        return False
    return not (topic.core and statement.opens_with(f"..1 ({topic.core})"))


def _is_formal(passage: Passage) -> bool:
    """Whether it is more than a line or two of lawyers' prose, which would name its topic."""
    return passage.text.count(" ") > _SHORT_STATEMENT and passage.has(_FORMAL)


def is_plain(passage: Passage) -> bool:
    return passage.longest_sentence <= _SHORT_SENTENCE


def is_short(statement: Statement) -> bool:
    return len(statement.words) <= _SHORT_STATEMENT
