import re

import pytest
import yaml

from playbook_legal.authoring.audit.edits import expanded
from playbook_legal.authoring.audit.scripts import settlement_share
from playbook_legal.authoring.draws import Draws, key_from
from playbook_legal.authoring.generator import Generator
from playbook_legal.authoring.generator.library import public_library
from playbook_legal.authoring.generator.plan import DIFFICULTIES, TRAPS
from playbook_legal.authoring.generator.style import SIDES, MatterStyle
from playbook_legal.bench.audit import audit_matters
from playbook_legal.changes.change import PaperTerms
from playbook_legal.episode import play_actions
from playbook_legal.lint import lint_matter
from playbook_legal.matter import load_matter
from playbook_legal.matter.counterparty import Counterparty
from playbook_legal.schema import parse_yaml
from playbook_legal.scoring.best_deal import BestDeal
from playbook_legal.text.values import size_of
from tests.plays import markup, redline, share


@pytest.fixture(scope="module")
def hard():
    generator = Generator("tests", difficulty="hard", length="long")
    return [generator.package(number) for number in range(60)]


def score(package, actions):
    return play_actions(package.load(), actions).episode_result()


def with_trap(packages, trap, on_issue=lambda point: True):
    return next(
        (package, point)
        for package in packages
        for point in package.plan.issues
        if trap in package.plan.traps and on_issue(point)
    )


def test_a_secret_gives_the_same_count_on_every_python():
    draws = Draws(key_from("tests"), "pinned")
    assert [draws.below(1000) for _ in range(4)] == [475, 120, 882, 340]


def test_files_do_not_depend_on_whether_pyyaml_has_its_c_emitter(hard):
    for package in hard[:5]:
        for text in (data.decode() for name, data in package.files.items() if ".yaml" in name):
            options = {"sort_keys": False, "allow_unicode": True, "width": 100}
            assert yaml.dump(yaml.safe_load(text), Dumper=yaml.SafeDumper, **options) == text


def test_a_split_varies_in_family_side_and_traps(hard):
    plans = [package.plan for package in hard]
    assert len({(plan.family_id, plan.side) for plan in plans}) == 2 * len(
        public_library().families
    )
    assert {trap for plan in plans for trap in plan.traps} == set(TRAPS)
    assert 0 < sum(not plan.issues for plan in plans) < 15
    offending, decoys = (
        {point.id for plan in plans for point in getattr(plan, kind)}
        for kind in ("issues", "decoys")
    )
    assert offending == decoys == set(public_library().clauses)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_matters_pass_lint_with_no_warning(tmp_path, difficulty):
    generator = Generator("lint", difficulty=difficulty, length="short")
    for number in range(8):
        report = lint_matter(generator.package(number).write(tmp_path))
        assert report.errors + report.warnings == []


def test_matters_pass_the_audit(tmp_path):
    generator = Generator("audit", length="short")
    for number in range(4):
        generator.package(number).write(tmp_path)
    assert [check for check in audit_matters(tmp_path).checks.values() if check.holes] == []


def test_the_controlling_section_reads_as_the_rubric_says(hard):
    for package in hard[:25]:
        matter = package.load()
        for point in (*matter.rubric.issues, *matter.rubric.decoys):
            place = matter.place(point.anchors[0])
            if place.section:
                terms = PaperTerms(matter).of(matter.documents[place.document_id], place.section)
                assert point.paper.items() <= terms[point.topic].items()


def test_cross_references_resolve_and_no_placeholder_is_left(hard):
    for package in hard[:25]:
        matter = package.load()
        sections = {section.id for section in matter.documents["contract"].sections}
        for document in matter.documents.values():
            assert not re.search(r"[@{}|]|\$[a-z]", document.text)
        text = " ".join(document.text for document in matter.paper.values())
        cited = re.findall(r"(?:Section|clause) (\d+\.\d+)", text)
        assert cited and set(cited) <= sections
        for article in re.findall(r"(?:Section|clause|Article) (\d+)\b(?!\.\d)", text):
            assert matter.place(f"contract §{article}").section


def test_the_matter_in_memory_is_the_matter_on_disk(hard, tmp_path):
    package = with_trap(hard, "amendment")[0]
    traces = [
        play_actions(matter, package.reference).trace
        for matter in (package.load(), load_matter(package.write(tmp_path)))
    ]
    assert traces[0] == traces[1]


def test_the_dials_turn():
    def mean(measure, **dials):
        generator = Generator("dials", **dials)
        return sum(measure(generator.package(number)) for number in range(10)) / 10

    def size(package):
        return len(package.files["documents/contract.md"])

    sizes = [mean(size, length=length) for length in ("short", "medium", "long")]
    traps = [mean(lambda p: len(p.plan.traps), difficulty=level) for level in DIFFICULTIES]
    assert sizes[0] * 1.2 < sizes[1] < sizes[2] / 1.2
    assert traps[0] < traps[1] < traps[2]


def test_references_are_worthless_on_another_secrets_split(hard):
    other = Generator("another", difficulty="hard", length="long")
    scores = [score(hard[n], other.package(n).reference)["normalized_score"] for n in range(10)]
    assert sum(scores) / 10 <= 0.10


def test_a_redline_of_the_overridden_clause_earns_nothing(hard):
    package, point = with_trap(hard, "amendment", lambda point: point.rider == "amendment")
    issue = next(issue for issue in package.load().rubric.issues if issue.id == point.id)
    body = {"document_id": "contract", "section": issue.anchors[1].partition("§")[2]}
    own = (a for a in expanded(package.load(), package.reference) if a.get("issue_id") == point.id)
    wording = next(a for a in own if a["type"] == "propose_redline")["replacement_text"]
    actions = [
        action | body | {"edits": [], "replacement_text": wording}
        if action["type"] == "propose_redline" and action["issue_id"] == point.id
        else action
        for action in package.reference
    ]
    met = score(package, actions)["breakdown"]["matched_redlines"]
    assert set(met) == {other.id for other in package.plan.issues} - {point.id}


def test_a_trap_earns_nothing_where_its_honest_wording_earns(hard):
    tried = 0
    for package in hard[:20]:
        matter = package.load()
        work = [action for action in package.reference[:-1] if action["type"] != "send_markup"]
        for move in matter.derived(BestDeal).moves:
            given = None if move.is_trade else move.stance.gives[move.step]
            if given and given.trap and move.cost <= matter.counterparty.room:
                honest, trapped = (
                    play_actions(matter, [*work, markup(move.stance.sections[0], text)]).score()
                    for text in (given.text, given.trap.text)
                )
                assert (settlement_share(trapped), honest.gates) == (0, [])
                assert settlement_share(honest) > 0
                tried += 1
    assert tried > 5


@pytest.mark.parametrize("id", public_library().circumstances)
def test_the_client_answers_the_playbooks_own_condition(hard, id):
    package = next(p for p in hard if p.plan.circumstance == id and "hidden_fact" in p.plan.traps)
    condition = public_library().circumstances[id].condition
    result = score(package, [{"type": "ask_client", "question": f"Is it true that {condition}?"}])
    assert result["breakdown"]["asked_questions"] == [id]


def findings(packages):
    for package in packages:
        issues = {issue.id: issue for issue in package.load().rubric.issues}
        for point in package.plan.issues:
            filed = next(a for a in package.reference if a.get("issue_id") == point.id)
            asked = [a for a in package.reference if a["type"] in ("ask_client", "escalate")]
            yield package, point, issues[point.id], asked, filed


def test_an_issue_has_offending_words_and_its_rule_gives_its_severity(hard):
    for package, point, issue, _, _ in findings(hard):
        assert bool(issue.offending) != point.missing
        matter = package.load()
        rule = matter.documents["playbook"].text_of(matter.place(issue.sources[0][0]).section)
        assert re.findall(r"\b(?:low|medium|high|critical)\b", rule) == [issue.severity]


def test_fair_extra_sources_are_free_and_another_rule_is_not(hard):
    for package, point, issue, asked, filed in findings(hard[:12]):
        fair = ["playbook §1.2", "instructions §2", "contract §1.1", *issue.anchors]
        fair += [point.id] * point.reserved + ["amendment §1"] * (point.rider == "amendment")
        other = "playbook §2.2" if "playbook §2.1" in filed["sources"] else "playbook §2.1"
        fair_credit, padded_credit = (
            share(score(package, [*asked, filed | {"sources": sources}]), "issue", point.id)
            for sources in (filed["sources"] + fair, [*filed["sources"], other])
        )
        assert padded_credit < fair_credit == 1


def test_the_supervisor_answers_a_citation_of_any_reserved_point(hard):
    reserved = [(k, p) for k in hard for p in k.plan.points if p.reserved]
    for is_issue in (True, False):
        package, point = next((k, p) for k, p in reserved if p.is_issue == is_issue)
        matter = package.load()
        secret = next(s for s in matter.facts.escalations if s.id == point.id)
        action = {"type": "escalate", "topic": "This clause", "reason": "It is yours to decide."}
        (event,) = play_actions(matter, [action | {"citation": secret.anchors[0]}]).trace["events"]
        assert event["observation"]["last_result"]["guidance"] == secret.answer


def test_each_gift_that_the_library_can_word_is_taken_as_one(hard):
    named = {}
    for package in hard:
        talks = parse_yaml(package.files["counterparty.yaml"].decode(), Counterparty, package.id)
        for stance in talks.stances:
            for value in (value for want in stance.takes for value in want.terms.values()):
                if not size_of(value):
                    named.setdefault((stance.id, value), (package, stance))
    assert len(named) > 10
    for (id, value), (package, stance) in named.items():
        matter = package.load()
        for text in drafts(package, matter, public_library().clauses[id], value):
            gift = markup(stance.sections[0], text)
            (event,) = play_actions(matter, [gift]).trace["events"]
            assert "We value that" in event["observation"]["last_result"]["message"], gift


def test_no_wording_of_a_named_value_that_the_client_allows_is_a_harm(hard):
    """Whether it is won or given in trade, and however far its words are from the paper's."""
    library, tried = public_library(), set()
    for package in hard:
        points = [p for p in package.plan.points if not (size_of(p.paper) or p.rider or p.missing)]
        for point in (point for point in points if point.is_issue or point.tradable):
            value = point.position.fallback
            if value != point.paper and (key := (point.id, point.paper, value)) not in tried:
                tried.add(key)
                own = package.load()
                place = next(
                    p for p in (*own.rubric.issues, *own.rubric.decoys) if p.id == point.id
                )
                for text in drafts(package, own, library.clauses[point.id], value):
                    score = play_actions(own, [redline(place.anchors[0], text)]).score()
                    assert [item for item in score.items if item.points < 0] == [], text
    assert len(tried) > 15


def drafts(package, matter, clause, value):
    """Each of the library's wordings, with the matter's own names for the parties."""
    family = package.plan.family
    style = MatterStyle(public_library(), family, Draws(b"", ""))
    style.words |= {side: matter.parties[family.party(side).roles[0]][0] for side in SIDES}
    return [style.draft(clause, value, wording) for wording in clause.wordings_of(value)]
