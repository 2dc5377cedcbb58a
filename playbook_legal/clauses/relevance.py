"""Which statements of a text a topic's rules may read.

The rules take loose wording, as they must for a clause in plain words. In long sentences the same
words meet by chance, so a text that has any must name the topic in its own terms.
"""

from playbook_legal.clauses.grammar import Passage, Statement
from playbook_legal.clauses.model import Topic

_SHORT_STATEMENT, _SHORT_SENTENCE = 40, 45  # tokens
_NEAR = 2  # sentences
_DEFINITION_SENTENCES = 2
_DEFINES = "((for|as) ..6 , )?..6 (means|shall mean)"


def on_topic(topic: Topic, passage: Passage) -> set[Statement]:
    statements = [s for s in passage.statements if not _is_stray(topic, s)]
    if not topic.core:
        return set(statements)
    naming = {s.sentence for s in statements if s.has(topic.core)}
    defines = statements and statements[0].opens_with(_DEFINES)
    alone = defines and statements[-1].sentence - statements[0].sentence < _DEFINITION_SENTENCES
    plain = is_plain(passage) and not alone
    reach = _NEAR * (2 if plain else 1)
    return {
        statement
        for statement in statements
        if statement.sentence in naming
        or (naming and any(each.sentence in naming for each in statement.antecedents()))
        or (is_short(statement) and (_is_near(statement, naming, reach) if naming else plain))
    }


def _is_near(statement: Statement, naming: set[int], reach: int) -> bool:
    return not naming.isdisjoint(range(statement.sentence - reach, statement.sentence + reach + 1))


def _is_stray(topic: Topic, statement: Statement) -> bool:
    """A recital, a long definition or a long fragment settles nothing."""
    if not is_short(statement) and (statement.verb is None or statement.opens_with(_DEFINES)):
        return True
    return statement.words[0] == "whereas" or bool(topic.strays and statement.has(topic.strays))


def is_plain(passage: Passage) -> bool:
    return passage.longest_sentence <= _SHORT_SENTENCE


def is_short(statement: Statement) -> bool:
    return len(statement.words) <= _SHORT_STATEMENT
