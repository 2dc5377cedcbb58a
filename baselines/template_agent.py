"""A script with no model, which knows the generator's training pool and nothing else.

    playbook bench --matters SPLIT --runner baselines/template_agent.py:play

It takes each sentence that it reads for the training template most like it. Its score shows what
learning the generator is worth, and its score on held-out matters how much of that carries over.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, pairwise
from string import Template
from typing import NamedTuple

from playbook_legal.authoring.drafting_style import variants
from playbook_legal.authoring.generator.library import ScoredClause, public_library
from playbook_legal.authoring.generator.plan import has_figures, ladder_of
from playbook_legal.authoring.generator.style import plainly
from playbook_legal.clauses import find_quantities, same_value
from playbook_legal.documents import document_from_text

POOL = public_library(held_out=False)
SAYINGS = "seen preferred fallback no_fallback walk_away exception severity reserved no_authority"
LEAST_LIKENESS, RIDER_LIKENESS = 0.15, 0.3


class Rule(NamedTuple):
    id: str
    sources: list[str]
    preferred: str
    fallback: str
    severity: str
    reserved: bool


class Found(NamedTuple):
    document: str
    section: str
    sentence: str = ""
    value: str = ""
    spelt: str = ""
    """The figure as the paper writes it."""


def play(observation, step):
    """Compare each rule with its clause. Ask twice for the preferred, then for the fallback."""

    def act(kind, **fields):
        return step({"type": kind, **fields})["last_result"]

    if not {"playbook", "contract"} <= {entry["id"] for entry in observation["documents"]}:
        act("submit_final", summary="This is no generated matter.")
        return
    reader, issues, cleared = Reader(observation, act), [], []
    paper = reader.paper()
    for rule in list(reader.rules()):
        found = paper.get(rule.id, Found("contract", "new"))
        ladder = ladder_of(POOL.clauses[rule.id], reader.roles)
        if found.value and ladder.index(found.value) <= ladder.index(rule.fallback):
            place = f"{found.document} §{found.section}"
            cleared.append({"citation": place, "status": "acceptable", "figure": found.spelt})
            continue
        report(rule, found, reader, act)
        talks = "send_markup" in observation["action_schemas"]
        is_agreed = talks and negotiate(rule, found, reader, act)
        issues.append({"issue_id": rule.id, "status": "agreed" if is_agreed else "open"})
    act("submit_final", summary="The points are listed.", points=issues or cleared)


def report(rule: Rule, found: Found, reader: "Reader", act) -> None:
    clause, place = POOL.clauses[rule.id], f"{found.document} §{found.section}"
    if rule.reserved:
        act("escalate", topic=rule.id, reason="The draft departs from our rule.", citation=place)
    figures = {"paper": found.spelt or "none", "needed": plainly(rule.preferred)}
    act(
        "submit_issue",
        issue_id=rule.id,
        title=rule.id,
        severity=rule.severity,
        citations=[place],
        analysis="The draft departs from our rule.",
        recommendation="Use the redline.",
        quotes=[{"citation": place, "text": found.sentence}] if found.sentence else [],
        sources=rule.sources,
        figures=[figures] if has_figures(clause) else [],
    )
    where = {"issue_id": rule.id, "document_id": found.document, "section": found.section}
    wording = reader.redraft(clause, found, rule.preferred)
    act("propose_redline", **where, replacement_text=wording, rationale="Playbook.")


def negotiate(rule: Rule, found: Found, reader: "Reader", act) -> bool:
    where = {"issue_id": rule.id, "document_id": found.document, "section": found.section}
    for value in (rule.preferred, rule.preferred, rule.fallback):
        wording = reader.redraft(POOL.clauses[rule.id], found, value)
        if act("send_markup", **where, proposed_text=wording).get("response") == "accepted":
            return True
    return False


class Reader:
    """The documents, as the training pool would have written them."""

    def __init__(self, briefing, act) -> None:
        self._act, self._bodies, self._features = act, {}, {}
        ids = [entry["id"] for entry in briefing["documents"] if entry["kind"] == "paper"]
        self._papers = [read(id, act) for id in ids]
        labels = self._labels(self._papers[0].text)
        side = (
            "customer" if labels["customer"] in briefing["matter"]["role"].split() else "provider"
        )
        families = POOL.families.values()
        self.roles = [role for family in families for role in family.party(side).roles]
        self._words = {name: ways[0] for family in families for name, ways in family.words.items()}
        self._words |= labels | {"shall": "shall", "agreement": "Agreement"}

    def paper(self) -> dict[str, Found]:
        """Each clause where it is likest its template, unless a rider has it too."""
        templates = {id: [*chain(*clause.wordings.values())] for id, clause in POOL.clauses.items()}
        templates |= {f"routine {id}": each.wordings for id, each in POOL.routine.items()}
        riders = (name for name in POOL.phrases if name.startswith(("schedule_", "amendment_")))
        templates |= {name: POOL.phrases[name] for name in riders}
        best: dict[str, tuple[tuple[bool, float], Found]] = {}
        for document in self._papers:
            parents = {section.parent for section in document.sections}
            for section in (s for s in document.sections if s.id not in parents):
                self._bodies[document.id, section.id] = body = document.body_of(section)
                is_attached = document.id != "contract" or "¶" in section.id
                for sentence in sentences(body):
                    id, likeness = self._nearest(sentence, templates)
                    if id not in POOL.clauses or likeness < LEAST_LIKENESS:
                        continue
                    clause, rank = (
                        POOL.clauses[id],
                        (is_attached and likeness >= RIDER_LIKENESS, likeness),
                    )
                    value, spelt = self._value(clause, sentence, clause.wordings)
                    if value and (id not in best or rank > best[id][0]):
                        best[id] = rank, Found(document.id, section.id, sentence, value, spelt)
        return {id: found for id, (_, found) in best.items()}

    def rules(self) -> Iterator[Rule]:
        playbook = read("playbook", self._act)
        subjects = {id: [clause.subject] for id, clause in POOL.clauses.items()}
        sayings = {name: POOL.phrases[name] for name in SAYINGS.split()}
        for section in playbook.sections:
            body = playbook.body_of(section)
            severity = re.search(r"\b(low|medium|high|critical)\b", body)
            if not (section.heading and severity and section.id.startswith("2.")):
                continue
            id, sources, values = self._nearest(section.heading, subjects)[0], [], {}
            clause = POOL.clauses[id]
            for sentence in sentences(body):
                saying = self._nearest(sentence, sayings)[0]
                if saying == "exception":
                    holds, sources = self._ask(sentence)
                    if not holds:
                        break
                    values = {}
                says = {value: [words] for value, words in clause.says.items()}
                if value := self._value(clause, sentence, says)[0]:
                    values.setdefault(saying, value)
            if preferred := values.get("preferred"):
                sources, fallback = [f"playbook §{section.id}", *sources], values.get("fallback")
                reserved = "escalat" in body
                yield Rule(id, sources, preferred, fallback or preferred, severity[1], reserved)

    def redraft(self, clause: ScoredClause, found: Found, value: str) -> str:
        body = self._bodies.get((found.document, found.section), "")
        if found.spelt:
            return body.replace(found.sentence, found.sentence.replace(found.spelt, plainly(value)))
        wording = self._fill(next(variants(clause.wordings_of(value)[0])), plainly(value))
        return body.replace(found.sentence, wording) if found.sentence else wording

    def _ask(self, condition: str) -> tuple[bool, list[str]]:
        reply = self._act("ask_client", question=f"Does this apply? {condition}")
        known = POOL.circumstances.values()
        answers = {True: [each.holds for each in known], False: [each.fails for each in known]}
        return self._nearest(reply.get("answer", ""), answers)[0], reply.get("source_ids", [])

    def _value(self, clause: ScoredClause, sentence: str, named: Mapping) -> tuple[str, str]:
        """One of the clause's values, and its spelling if it is a figure."""
        if not has_figures(clause):
            return self._nearest(sentence, named)[0], ""
        for figure in reversed(find_quantities(sentence)):
            for value in (value for value in clause.values if same_value(value, figure.value)):
                return value, sentence[figure.start : figure.end]
        return "", ""

    def _nearest(self, text: str, templates: Mapping) -> tuple:
        """The key of the template that shares most words and pairs of words, and their share."""
        own = features(text)
        for template in (each for some in templates.values() for each in some):
            if template not in self._features:
                self._features[template] = [features(self._fill(v)) for v in variants(template)]
        likenesses = (
            (key, len(own & other) / len(own | other))
            for key, some in templates.items()
            for template in some
            for other in self._features[template]
        )
        return max(likenesses, key=lambda pair: pair[1])

    def _fill(self, template: str, value: str = "") -> str:
        return Template(template).safe_substitute(self._words, value=value)

    def _labels(self, contract: str) -> dict[str, str]:
        """The customer has a label that the pool gives to customers, or else pays more often."""
        labels = re.findall(r'(?<!this )\((?:the )?"(?!Agreement|Lease)(\w+)"\)', contract)[:2]
        known = {label for family in POOL.families.values() for label in family.customer.labels}
        labels = labels if len(labels) == 2 else ["Customer", "Provider"]
        labels.sort(key=lambda x: (x in known, len(re.findall(rf"{x} \w+ pay\b", contract))))
        return dict(zip(("provider", "customer"), labels, strict=True))


def read(id: str, act):
    pages, page = [], {"next_section": ""}
    while "next_section" in page:
        page = act("read_document", document_id=id, section=page["next_section"])
        pages.append(page["content"])
    return document_from_text("\n\n".join(pages), id=id)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.:])\s+", text.strip()) if sentence]


def features(text: str) -> set:
    words = re.findall(r"(?<![$@\w])[a-z][a-z'-]*", text.lower().replace(" will ", " shall "))
    return {"", *words, *pairwise(words)}
