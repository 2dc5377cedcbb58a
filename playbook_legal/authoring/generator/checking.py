"""Whether a library is complete, and the clause reader agrees with all of its wording."""

import re
from collections.abc import Iterator
from itertools import chain, cycle, islice, pairwise
from pathlib import Path

from playbook_legal.authoring.drafting_style import count_variants, variants
from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.generator.library import (
    FIGURE,
    Family,
    Library,
    ScoredClause,
    Wording,
    merged,
    public_library,
    read_folder,
)
from playbook_legal.authoring.generator.paper import PRECEDENCE
from playbook_legal.authoring.generator.plan import FEWEST_CLAUSES, can_lead
from playbook_legal.authoring.generator.style import CROSS_REFERENCE, SIDES, MatterStyle
from playbook_legal.clauses import read_all, same_value, topics
from playbook_legal.errors import PlaybookError, suggestion
from playbook_legal.text.numerals import NUMBER_STYLES

MOST_VARIANTS = 64


def load_library(folder: str | Path | None, held_out: bool = False) -> Library:
    """The test pool or the training pool, with a private folder's additions once checked."""
    public = public_library(held_out)
    if folder is None:
        return public
    files = read_folder(Path(folder), Wording)
    library = merged(public, files.values())
    for place, fault in library_faults(library, public):
        section, _, id = place.partition(".")
        sources = [path for path, file in files.items() if _holds(file, section, id)]
        raise PlaybookError(f"{sources[-1] if sources else folder}: {place}: {fault}")
    return library


def library_faults(library: Library, trusted: Library | None = None) -> Iterator[tuple[str, str]]:
    """The place and cause of each fault. Wording that ``trusted`` has is not read again."""
    if gaps := list(_gaps(library)):
        yield from gaps
        return
    for name, family in library.families.items():
        proof = _Proof(library, family)
        known = trusted if trusted and trusted.families.get(name) == family else None
        for place, faults in proof.checks(name, known):
            try:
                yield from ((place, fault) for fault in faults)
            except KeyError as error:
                word = error.args[0]
                yield place, f"${word} is no placeholder in {name}.{suggestion(word, proof.words)}"
            except ValueError:
                yield place, "a $ starts a placeholder; write $$ for a dollar sign"


def _holds(file: Wording, section: str, id: str) -> bool:
    return id in getattr(file, section) if id else bool(getattr(file, section))


def _gaps(library: Library) -> Iterator[tuple[str, str]]:
    used = {id for family in library.families.values() for id in family.provisions}
    used |= library.giving_way.keys()
    for id, clause in library.clauses.items():
        yield from ((f"clauses.{id}", gap) for gap in _clause_gaps(clause))
    for id, routine in library.routine.items():
        yield from ((f"routine.{id}", gap) for gap in _lacks(routine, "headings wordings"))
        if id in library.clauses:
            yield f"routine.{id}", "a clause has this name too"
    for section, ids in (("clauses", library.clauses), ("routine", library.routine)):
        yield from (
            (f"{section}.{id}", "no family's article lists it") for id in ids if id not in used
        )
    for id, family in library.families.items():
        yield from ((f"families.{id}", gap) for gap in _family_gaps(library, family))
    for id, circumstance in library.circumstances.items():
        yield from ((f"circumstances.{id}", gap) for gap in _lacks(circumstance, "questions"))
    for name in library.names:
        if not re.fullmatch(r"[^\W\d_]+", name):
            yield "names", f"{name!r} should be one word"


def _lacks(entry: object, keys: str) -> Iterator[str]:
    return (f"needs {key}" for key in keys.split() if not getattr(entry, key))


def _clause_gaps(clause: ScoredClause) -> Iterator[str]:
    if lacking := list(_lacks(clause, "topic term subject about headings values")):
        yield from lacking
    elif clause.topic not in topics():
        yield f"there is no topic {clause.topic!r}.{suggestion(clause.topic, topics())}"
    elif (spec := topics()[clause.topic].terms.get(clause.term)) is None:
        yield f"{clause.topic} has no term {clause.term!r}"
    else:
        orders = [spec.compare(less, more) for less, more in pairwise(clause.values)]
        if not (orders and all(map(spec.accepts, clause.values)) and set(orders) == {-1}):
            yield f"values should be two or more values of {clause.term}, from least to most"
        for value in clause.values:
            if not (clause.wordings_of(value) and clause.phrase_for(value)):
                yield f"needs wordings and says for {value!r}, or for {FIGURE!r}"
        for narrow in clause.narrow_scopes:
            if any(narrow.lower() in whole.lower() for whole in clause.whole_scopes):
                yield f"whole_scopes: one of them holds the narrow scope {narrow!r}"
        for key in sorted(clause.decisive.keys() - {*clause.values}):
            yield f"decisive: {key!r} is none of {', '.join(clause.values)}"
        for key in clause.wordings.keys() - {FIGURE, *clause.values}:
            yield f"wordings: {key!r} is neither {FIGURE!r} nor one of {', '.join(clause.values)}"


def _family_gaps(library: Library, family: Family) -> Iterator[str]:
    yield from _lacks(family, "practice_area titles recitals particulars")
    for side in SIDES:
        yield from (f"{side} {gap}" for gap in _lacks(family.party(side), "labels roles trades"))
    yield from (f"words.{word} needs a choice" for word, some in family.words.items() if not some)
    for name, article in family.articles.items():
        routine = filter(None, map(library.routine.get, article.provisions))
        if not (article.headings and any(entry.required for entry in routine)):
            yield f"articles.{name} needs headings, and a required routine provision"
    known, ids = [*library.clauses, *library.routine], family.provisions
    for id in ids:
        if id not in known:
            yield f"there is no provision {id!r}.{suggestion(id, known)}"
        elif ids.count(id) > 1 or id in family.articles:
            yield f"the name {id!r} is used twice"
    clauses = [library.clauses[id] for id in ids if id in library.clauses]
    if len(family.articles) < 3 or PRECEDENCE not in ids:
        yield f"needs three articles or more, and the provision {PRECEDENCE!r}"
    if len(clauses) < FEWEST_CLAUSES or not any(map(can_lead, clauses)):
        yield f"needs {FEWEST_CLAUSES} clauses, one of them one_way with figures for values"
    if len({clause.topic for clause in clauses}) < len(clauses):
        yield "has two clauses on one topic"
    for topic in (topics()[clause.topic] for clause in clauses if clause.topic in topics()):
        if any(len({*topic.roles} & {*family.party(side).roles}) != 1 for side in SIDES):
            yield f"each side needs one of the roles {', '.join(topic.roles)}, for {topic.name}"


class _Proof:
    """Reads one family's wording, in several drafters' hands."""

    def __init__(self, library: Library, family: Family) -> None:
        self._library, self._family = library, family
        self._topics = {c.topic for id, c in library.clauses.items() if id in family.provisions}
        required = [id for id in family.provisions if self._is_required(id)]
        self._targets = [*family.articles, *required, "particulars"]
        labels = {side: family.party(side).labels for side in SIDES}
        choices = [*labels.items(), *family.words.items()]
        self._styles = []
        hands = max(len(NUMBER_STYLES), *(len(options) for _, options in choices))
        for hand, numbers in enumerate(islice(cycle(NUMBER_STYLES), hands)):
            style = MatterStyle(library, family, Draws(b"proof", str(hand)))
            style.number_style = numbers
            style.words |= {word: options[hand % len(options)] for word, options in choices}
            self._styles.append(style)
        self.words = list(self._styles[0].words)

    def checks(self, name: str, known: Library | None) -> Iterator[tuple[str, Iterator[str]]]:
        library, family = self._library, self._family
        if known is None:
            headings = [h for article in family.articles.values() for h in article.headings]
            yield f"families.{name}", self._routine([*family.recitals, *family.particulars])
            yield f"families.{name}", self._fills(headings)
            yield f"families.{name}", self._verbatim()
        for id in family.provisions:
            if (clause := library.clauses.get(id)) and not (known and known.clauses[id] == clause):
                yield f"clauses.{id}", self._clause(clause)
            if (entry := library.routine.get(id)) and not (known and known.routine[id] == entry):
                yield f"routine.{id}", self._routine([*entry.headings, *entry.wordings])
        for id, fact in library.circumstances.items():
            texts = [fact.condition, fact.holds, fact.fails, *fact.questions]
            yield f"circumstances.{id}", self._fills(texts, us="", them="")

    def _is_required(self, id: str) -> bool:
        return id in self._library.routine and self._library.routine[id].required

    def _verbatim(self) -> Iterator[str]:
        family = self._family
        lists = [family.titles, *family.words.values()]
        lists += [some for p in map(family.party, SIDES) for some in (p.labels, p.trades)]
        for text in (text for some in lists for text in some if re.search(r"[$@{}\n]", text)):
            yield f"titles, labels, trades and words are one line with no placeholder: {text!r}"

    def _fills(self, wordings: list[str], **words: str) -> Iterator[str]:
        for wording in wordings:
            if count_variants(wording) > MOST_VARIANTS:
                yield f"has more than {MOST_VARIANTS} combinations of choices: {wording!r}"
            elif CROSS_REFERENCE.search(wording):
                yield f"only routine text can hold a cross-reference: {wording!r}"
            else:
                for variant in variants(wording):
                    self._styles[0].fill(variant, **words)

    def _clause(self, clause: ScoredClause) -> Iterator[str]:
        wordings = [wording for some in clause.wordings.values() for wording in some]
        faults = [*self._fills([clause.subject, *clause.headings])]
        faults += self._fills([*clause.keeps, *chain(*clause.decisive.values())])
        faults += self._fills([*clause.narrow_scopes, *clause.whole_scopes])
        if faults := [*faults, *self._fills([*wordings, *clause.says.values()], value="")]:
            yield from faults
            return
        for value in clause.values:
            for wording in (v for w in clause.wordings_of(value) for v in variants(w)):
                for style in self._styles:
                    yield from self._misreadings(
                        clause, value, style.draft(clause, value, wording), style
                    )
                style = self._styles[0]
                for scope in map(style.fill, clause.whole_scopes):
                    text = style.scoped(clause, value, scope, wording)
                    yield from self._misreadings(clause, value, text, style)

    def _misreadings(
        self, clause: ScoredClause, value: str, text: str, style: MatterStyle
    ) -> Iterator[str]:
        read = self._read(text, style)
        found = read.pop(clause.topic, {}).get(clause.term)
        if not (found and same_value(found, value)):
            meant = f"{clause.topic}.{clause.term} should be {value}"
            yield f"{meant}, but the clause reader finds {found or 'nothing'} in {text!r}"
        elif read:
            yield f"also settles {', '.join(read)}, which has its own clause: {text!r}"
        elif clause.one_way:
            turned = self._read(text, style, turned=True).get(clause.topic, {}).get(clause.term)
            if turned == found:
                yield f"is one_way, but reads the same with the parties swapped: {text!r}"

    def _routine(self, wordings: list[str]) -> Iterator[str]:
        pens = cycle(self._styles)
        for wording in wordings:
            for target in CROSS_REFERENCE.findall(wording):
                if target not in self._targets:
                    hint = suggestion(target, self._targets)
                    yield f"@{target} is no article or required provision of the family.{hint}"
            plain = CROSS_REFERENCE.sub("Section 1", wording)
            if faults := list(self._fills([plain])):
                yield from faults
                continue
            for variant, style in zip(variants(plain), pens, strict=False):
                if read := self._read(text := style.fill(variant), style):
                    yield f"routine text must not settle {', '.join(read)}: {text!r}"

    def _read(
        self, text: str, style: MatterStyle, *, turned: bool = False
    ) -> dict[str, dict[str, str]]:
        """The terms of the topics that the family scores."""
        names = zip(SIDES, SIDES[::-1] if turned else SIDES, strict=True)
        parties = {
            r: style.names(name) for side, name in names for r in self._family.party(side).roles
        }
        return {
            topic: {name: term.value for name, term in terms.items()}
            for topic, terms in read_all(text, parties).items()
            if topic in self._topics
        }
