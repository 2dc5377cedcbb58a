"""Terms and positions in English."""

from functools import cache
from pathlib import Path

from playbook_legal.clauses import FIGURE
from playbook_legal.matter.rubric import Position
from playbook_legal.schema import FormatVersion, StrictModel, load_yaml
from playbook_legal.text.values import size_of
from playbook_legal.triage.engine.redlines.figures import written


class _Term(StrictModel):
    name: str
    says: dict[str, str]
    wording: dict[str, str] = {}
    core: str | None = None


class _Terms(StrictModel):
    format_version: FormatVersion
    sentences: dict[str, list[str]]
    terms: dict[str, _Term]


def term_name(topic: str, term: str) -> str:
    return _term(topic, term).name


def core_topic(topic: str, term: str) -> str | None:
    """The topic of a review's coverage that the term counts under."""
    return _term(topic, term).core


def sentence_patterns(topic: str) -> list[str]:
    """One of them holds in any sentence that is on the topic. With none, any sentence may be."""
    return _known().sentences.get(topic, [])


def statement(topic: str, term: str, value: str) -> str:
    """``payment``, ``due`` and ``15 days`` give "invoices are due in 15 days"."""
    says = _term(topic, term).says
    return (says.get(value) or says[FIGURE]).replace("{}", plain(value))


def position_in_words(topic: str, term: str, position: Position) -> str:
    def said(value: str) -> str:
        is_brief = not _term(topic, term).says.keys() & {value, position.preferred}
        return plain(value) if is_brief else f"that {statement(topic, term, value)}"

    sentences = [f"Our position is that {statement(topic, term, position.preferred)}."]
    if fallbacks := [each for each in (position.fallback, *position.also) if each]:
        sentences.append(f"We can accept {' or '.join(map(said, fallbacks))}.")
    if position.walk_away:
        limit = said(position.walk_away)
        limit = f"the position {limit}" if limit.startswith("that ") else limit
        sentences.append(f"We walk away from anything worse than {limit}.")
    return " ".join(sentences)


def stock_wording(topic: str, term: str, value: str) -> str | None:
    """A clause, with no capital or full stop, that gives the term this value."""
    known = _term(topic, term).wording
    wording = known.get(value) or (known.get(FIGURE) if size_of(value) else None)
    return wording and wording.replace("{}", written(value))


def plain(value: str) -> str:
    return written(value, like="1") if size_of(value) else value.replace("_", " ")


def _term(topic: str, term: str) -> _Term:
    """A term of a user's own topic goes by its name."""
    name = f"{topic} ({term})".replace("_", " ")
    own = _Term(name=name.capitalize(), says={FIGURE: f"the term on {name} is {{}}"})
    return _known().terms.get(f"{topic}.{term}", own)


@cache
def _known() -> _Terms:
    return load_yaml(Path(__file__).with_name("terms.yaml"), _Terms)
