"""Nothing that the agent sees shows which points are issues."""

from dataclasses import replace
from statistics import fmean

import pytest

from playbook_legal.agents import drive
from playbook_legal.agents.blind import POLICIES
from playbook_legal.authoring.generator import Generator, package
from playbook_legal.authoring.generator.plan import Position, plan_matter
from playbook_legal.episode import PlaybookEnv, play_actions
from playbook_legal.matter.rubric import Decoy, Issue, Point
from tests.plays import ALL_IDS, markup, matter, redline, reference
from tests.scoring.bargain import BARGAIN, FIXED, accept

PROBE = POLICIES["probe_counterparty"]


@pytest.fixture(scope="module")
def generator():
    return Generator("leaks", difficulty="hard", length="short")


def swapped(own):
    def shared(point):
        return {name: getattr(point, name) for name in Point.model_fields}

    rubric = own.rubric
    issues = [Issue(**shared(decoy), severity="high") for decoy in rubric.decoys]
    decoys = [Decoy(**shared(issue)) for issue in rubric.issues]
    return replace(own, rubric=rubric.model_copy(update={"issues": issues, "decoys": decoys}))


def probes(own):
    """At each point: void wording, a strike, a redline, and each wording that they have."""
    stances = own.counterparty.stances if own.counterparty else []
    for point in (*own.rubric.issues, *own.rubric.decoys):
        at = point.anchors[0]
        texts = [step.text for s in stances if at in s.sections for step in s.gives[-1:]]
        yield [
            markup(at, "This Section is void.") | {"message": "What do you think?"},
            *(markup(at, text) for text in ("[Deleted]", *texts)),
            accept("a"),
            redline(at, texts[0] if texts else "[Deleted]"),
        ]


def assert_shows_nothing(own, work):
    other = swapped(own)
    assert play_actions(own, work).score() != play_actions(other, work).score()
    for actions in (work, *probes(own)):
        traces = [play_actions(each, actions).trace for each in (own, other)]
        first, second = (
            [trace["initial_observation"], *(event["observation"] for event in trace["events"])]
            for trace in traces
        )
        assert first == second


@pytest.mark.parametrize("id", [BARGAIN, *(id for id in ALL_IDS if matter(id).counterparty)])
def test_swapping_issues_and_decoys_changes_no_observation(id):
    assert_shows_nothing(matter(id), reference(id))


@pytest.mark.parametrize("number", range(4))
def test_nor_does_it_in_a_generated_matter(generator, number):
    made = generator.package(number)
    assert_shows_nothing(made.load(), made.reference)


def test_the_generated_counterparty_does_not_depend_on_the_clients_positions(
    generator, monkeypatch
):
    def with_other_positions(*arguments):
        plan = plan_matter(*arguments)
        for point in (point for point in plan.points if not (point.rider or point.missing)):
            point.position = Position(*[point.paper if point.is_issue else point.ladder[0]] * 3)
            point.severity, point.tradable, point.reserved = "low", not point.tradable, False
        return plan

    theirs = ("counterparty.yaml", "documents/cover_note.md", "documents/earlier_deal.md")
    before = [generator.package(number).files for number in range(10)]
    monkeypatch.setattr(package, "plan_matter", with_other_positions)
    for number, files in enumerate(before):
        after = generator.package(number).files
        assert after["rubric.yaml"] != files["rubric.yaml"]
        assert [after[name] for name in theirs] == [files[name] for name in theirs]


def test_probing_pays_only_where_stances_follow_the_issues(generator):
    def score(own):
        env = PlaybookEnv(own)
        result = drive(env, PROBE)
        read = {event["action"].get("document_id") for event in env.trace["events"]}
        assert read <= {None, *own.paper}
        return result["normalized_score"]

    assert score(matter(FIXED)) > 0.25
    assert fmean(score(generator.package(number).load()) for number in range(12)) <= 0.10
