"""The two pools share no wording, and the paper of each reads as a contract."""

import re
from functools import cache

import pytest
import yaml

from playbook_legal.authoring.drafting_style import variants
from playbook_legal.authoring.draws import Draws
from playbook_legal.authoring.generator import Generator
from playbook_legal.authoring.generator.library import PUBLIC_FOLDER, public_library
from playbook_legal.authoring.generator.plan import DIFFICULTIES, plan_matter
from playbook_legal.authoring.generator.style import SIDES, MatterStyle
from playbook_legal.clauses import read_terms, same_value
from playbook_legal.lint import lint_matter
from playbook_legal.text import all_sentences, idea

LONG_RUN = 7
NOT_PROSE = ("decisive", "note_order", "general_order")
both_pools = pytest.mark.parametrize("held_out", [False, True], ids=["training", "test"])

ALWAYS = ["indemnif|harmless", "warrant", "confiden|secre|divulge", "insur|coverage", "notice"]
ALWAYS += ["consequential|remote or exemplary", "initial term|original period", r"\blaws?\b"]
IN_A_LEASE = ["repair|mend", "disturb|interfere|peaceabl|evict", "mortgage|lender", "casualty|fire"]


def strings(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in NOT_PROSE]
    if isinstance(data, list):
        return [text for item in data for text in strings(item)]
    return list(variants(data)) if isinstance(data, str) else []


def texts_of(pool):
    files = (PUBLIC_FOLDER / pool).glob("*.yaml")
    return strings([yaml.safe_load(file.read_text(encoding="utf-8")) for file in files])


def words(text):
    return tuple(re.findall(r"[$\w']+", text.lower()))


@cache
def matters(held_out):
    generator = Generator("pools", difficulty="hard", length="short", held_out=held_out)
    return [generator.package(number) for number in range(20)]


def document(package, name):
    return package.files.get(f"documents/{name}.md", b"").decode()


def test_the_pools_share_no_sentence_heading_or_name_and_no_long_run_of_words():
    def pieces(texts):
        sentences = {words(part) for text in texts for part in re.split(r"\.\s", text)}
        runs = {
            said[start : start + LONG_RUN]
            for said in map(words, texts)
            for start in range(len(said) - LONG_RUN + 1)
        }
        return {piece for piece in sentences | runs if any(word[0] != "$" for word in piece)}

    training, test = (pieces(texts_of(pool)) for pool in ("training", "test"))
    assert min(len(training), len(test)) > 5000
    assert sorted(map(" ".join, training & test)) == []


def test_every_word_of_the_paper_is_in_a_pool_and_neither_is_thin():
    training, test = public_library(), public_library(held_out=True)
    assert training.phrases.keys() <= test.phrases.keys()
    for section in ("clauses", "routine"):
        for id, ours in getattr(training, section).items():
            wordings = [strings(e.wordings) for e in (ours, getattr(test, section)[id])]
            assert min(map(len, wordings)) >= 2
            assert not set(wordings[0]) & set(wordings[1])


def test_held_out_playbooks_come_in_other_layouts():
    layouts = [r"^2\.1 \*\*[^*]+\.\*\* \w", r"^### 2\.1 ", r"^- Target: ", r"^\| --- "]
    found = [
        [any(re.search(mark, document(p, "playbook"), re.M) for p in pool) for mark in layouts]
        for pool in (matters(False), matters(True))
    ]
    assert found == [[True, False, False, False], [False, True, True, True]]


def test_a_held_out_rule_gives_its_severity_as_a_band():
    bands = {"critical": "A", "high": "B", "medium": "C", "low": "D"}
    for matter in (package.load() for package in matters(True)[:8]):
        for issue in matter.rubric.issues:
            rule = matter.documents["playbook"].text_of(matter.place(issue.sources[0][0]).section)
            assert re.findall(r"[Bb]and (\w)\b", rule) == [bands[issue.severity]]


def test_held_out_matters_pass_lint_with_no_warning(tmp_path):
    for package in matters(True)[:6]:
        report = lint_matter(package.write(tmp_path))
        assert report.errors + report.warnings == []


@both_pools
def test_even_short_paper_has_the_clauses_that_its_family_always_has(held_out):
    families = set()
    for package in matters(held_out):
        families.add(family := package.plan.family_id)
        for subject in ALWAYS + IN_A_LEASE * (family == "lease"):
            assert re.search(subject, document(package, "contract"), re.I), (family, subject)
    assert families == set(public_library().families)


@both_pools
def test_an_unsigned_contract_and_its_amendment_bear_one_date(held_out):
    for package in matters(held_out):
        paper = document(package, "contract") + document(package, "amendment")
        assert len(set(re.findall(r"[A-Z][a-z]+ \d+, 20\d\d", paper))) == 1


@both_pools
def test_no_way_of_overriding_hides_the_clause_from_the_reader(held_out):
    library = public_library(held_out)
    leads = library.phrases["schedule_lead"] + library.phrases["amendment_lead"]
    assert "" in leads and len(set(leads)) > 8
    for id, clause in library.clauses.items():
        family = next(f for f in library.families.values() if id in f.provisions)
        style = MatterStyle(library, family, Draws(b"", id))
        parties = {role: style.names(side) for side in SIDES for role in family.party(side).roles}
        for lead in leads:
            value, heading = style.draws.pick(clause.values), style.fill(clause.headings[0])
            opening = style.fill(lead, section="Section 4.2", heading=heading)
            text = f"{opening} {style.draft(clause, value)}"
            assert same_value(read_terms(text, clause.topic, parties)[clause.term].value, value)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_clients_ask_for_their_own_side_of_the_market_and_ai_lines_are_rare(difficulty):
    library, dials = public_library(), DIFFICULTIES[difficulty]
    plans = [plan_matter(library, dials, Draws(b"plans", str(number))) for number in range(400)]
    assert 0 < sum("ai_line" in plan.traps for plan in plans) <= 40
    for point in (point for plan in plans for point in plan.points):
        preferred, fallback, walk_away = map(point.ladder.index, point.position)
        assert preferred < len(point.ladder) / 2
        assert walk_away == fallback or walk_away < len(point.ladder) - 1


@both_pools
def test_a_request_in_the_playbooks_own_words_is_understood(held_out):
    library = public_library(held_out)
    asked = [(clause.about, clause.subject) for clause in library.clauses.values()]
    asked += [(each, c.condition) for c in library.circumstances.values() for each in c.ideas]
    assert [text for each, text in asked if not idea(each).is_in(all_sentences(text))] == []
