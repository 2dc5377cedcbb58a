"""Each pool's wording says all that its mechanisms need, and can be found by searching."""

import re
from collections import Counter

import pytest

from playbook_legal.authoring.conflicts.client_file import KINDS
from playbook_legal.authoring.conflicts.mechanisms import mechanism_named
from playbook_legal.authoring.conflicts.package import CONFLICTS
from playbook_legal.authoring.conflicts.pools import load_pool
from playbook_legal.authoring.conflicts.provisos import FORMS, form_of
from playbook_legal.authoring.drafting_style import variants
from playbook_legal.text import content_stems, words_of

each_pool = pytest.mark.parametrize("held_out", [False, True], ids=["training", "test"])


def names_in(text):
    return set(re.findall(r"\$(\w+)", text))


def stems_in(item):
    """Those that are there whichever choices are made."""
    texts = variants(re.sub(r"\$\w+", "", f"{item.heading} {item.text}"))
    return set.intersection(*(set(content_stems(words_of(text))) for text in texts))


def faults_of(name, variant, articles):
    mechanism = mechanism_named(name)
    wanted = {fact.rstrip("?"): set(names.split()) for fact, names in mechanism.facts.items()}
    required = {fact for fact in mechanism.facts if not fact.endswith("?")}
    scope = set() if variant.scope == "company" else {variant.scope}
    if not required <= variant.facts.keys() <= wanted.keys():
        yield f"its facts should be {list(mechanism.facts)}"
        return
    if variant.article not in articles:
        yield "the draft has no such article"
    if bool(mechanism.bound) == bool(variant.bound):
        yield "it gives a bound where, and only where, its mechanism has none"
    for clause in filter(None, (variant, variant.echo)):
        if names_in(clause.text) != {"figure", *scope} or clause.text.count("$figure") != 1:
            yield "a clause names its scope and, once, its $figure"
    if (name == "conforming") != bool(variant.echo):
        yield "only a conforming variant has an echo, and each has"
    if (name == "client_fact") != bool(variant.question and "$hidden" in variant.question.answer):
        yield "only a client_fact variant has a question, whose answer gives $hidden"
    for key, fact in variant.facts.items():
        names = {each for each in names_in(fact.text) if not each.endswith("party")}
        if names - {"us", "person", "director", "varied"} != wanted[key] | scope:
            yield f"{key} should use just {sorted(wanted[key] | scope)}"
        if KINDS[fact.host].per in ("site", "product") and KINDS[fact.host].per != variant.scope:
            yield f"{key} is in a document about another scope"
        if len((stems_in(fact) & stems_in(variant)) - {"supplier", "custom"}) < 2:
            yield f"{key} shares under two words with the clause, so no search would find it"
        if proviso := fact.proviso:
            if proviso.figure not in wanted[key]:
                yield f"the proviso of {key} is on no figure of that fact"
            own = names_in(proviso.text) - {"us", "party", "person", "director", *scope}
            if frozenset(own) not in FORMS:
                yield f"the proviso of {key} gives its amount in no known form"


@each_pool
def test_each_variant_fits_its_mechanism(held_out):
    pool = load_pool(held_out)
    articles = pool.draft.articles
    faults = [f"{v.id}: {f}" for name, v in pool.variants for f in faults_of(name, v, articles)]
    assert faults == []


@each_pool
def test_a_pool_can_fill_the_largest_matter(held_out):
    pool = load_pool(held_out)
    assert len({variant.id for _, variant in pool.variants}) == len(pool.variants)
    assert len(pool.variants) >= 2 * CONFLICTS.issues[1]
    counts = Counter(name for name, _ in pool.variants)
    assert len(counts) >= 15
    assert min(counts.values()) >= 2
    assert pool.file.forms.keys() == KINDS.keys()
    assert len(pool.names.starts) * len(pool.names.ends) >= 900


def test_the_pools_give_their_provisos_in_different_forms():
    training, test = (
        {
            form_of(f.proviso)
            for _, v in load_pool(x).variants
            for f in v.facts.values()
            if f.proviso
        }
        for x in (False, True)
    )
    assert len(training) == len(test) == len(FORMS) // 2
    assert not training & test
