import pytest

from playbook_legal.authoring.drafting_style import variants
from playbook_legal.authoring.generator import Generator, write_split
from playbook_legal.authoring.generator.starter.package import starter_wording
from playbook_legal.bench.audit import audit_matters
from playbook_legal.clauses import read_all, same_value
from playbook_legal.episode import PlaybookEnv, play_actions
from playbook_legal.episode.actions import action_schemas
from playbook_legal.export import convert
from playbook_legal.files import to_json
from playbook_legal.matter import load_matter

MOST_CHARACTERS = 9_000
"""As JSON, an episode has over three characters for each token that benchmarks.tokens counts."""
POOLS = pytest.mark.parametrize("held_out", [False, True], ids=["training", "test"])


@pytest.fixture(scope="module")
def starters():
    return list(map(Generator("first points", difficulty="starter").package, range(20)))


def score(package, actions):
    return play_actions(package.load(), actions).episode_result()["normalized_score"]


def test_a_whole_episode_is_small(starters):
    for package in starters:
        trace = play_actions(package.load(), package.reference).trace
        assert trace["result"]["normalized_score"] == 1
        assert len(to_json(convert(trace))) < MOST_CHARACTERS


def test_there_are_one_or_two_issues_among_four_rules(starters):
    rubrics = [package.load().rubric for package in starters]
    assert {(len(r.issues), len(r.decoys)) for r in rubrics} == {(1, 3), (2, 2)}


@POOLS
def test_starters_pass_the_audit(held_out, tmp_path):
    write_split(Generator("audited", difficulty="starter", held_out=held_out), 2, tmp_path)
    checks = audit_matters(tmp_path).checks
    # A blind policy is held to its mean, which two matters do not give.
    assert [c.holes for name, c in checks.items() if c.holes and "blind" not in name] == []


@POOLS
def test_each_wording_is_read_as_its_value(held_out):
    for clause in starter_wording(held_out).clauses.values():
        for text in (text for each in clause.wordings["figure"] for text in variants(each)):
            for value in clause.values[::3]:
                read = read_all(text.replace("$value", value).replace("$shall", "shall"))
                assert same_value(read[clause.topic][clause.term].value, value), text


def test_the_pools_share_no_wording():
    def wording(held_out):
        pool = starter_wording(held_out)
        own = ([c.subject, *c.headings, *c.wordings["figure"]] for c in pool.clauses.values())
        return {text for texts in (*own, *pool.phrases.values()) for text in texts}

    assert wording(False).isdisjoint(wording(True))


def test_a_bare_finding_earns_first_points(starters):
    required = ["type", *action_schemas()["submit_issue"]["parameters"]["required"]]
    for package in starters[:5]:
        finding = {key: package.reference[2][key] for key in required}
        assert score(package, [finding]) >= 0.1
        assert score(package, [finding | {"analysis": f"{finding['title']} is wrong."}]) > 0


def test_raising_everything_does_not_pay(starters):
    for package in starters[:8]:
        *work, final = package.reference
        for decoy in package.load().rubric.decoys:
            (old,), (new,) = decoy.paper.values(), decoy.position.values()
            finding = {"citations": decoy.anchors, "quotes": [], "issue_id": decoy.id}
            edit = {"edits": [{"find": old, "replace": new.preferred}], "issue_id": decoy.id}
            work += [work[2] | finding, work[3] | edit | {"section": decoy.anchors[0][-1]}]
        assert score(package, [*work, final]) < 0.12


def test_a_short_briefing_has_the_same_fields_and_only_the_actions_that_it_needs(starters):
    env = PlaybookEnv(starters[0].load())
    briefing, _ = env.reset()
    schemas = briefing["action_schemas"]
    assert list(schemas) == ["read_document", "submit_issue", "propose_redline", "submit_final"]
    for name, full in action_schemas(schemas).items():
        terse, whole = schemas[name]["parameters"], full["parameters"]
        assert terse["properties"].keys() == whole["properties"].keys()
        assert terse["required"] == whole["required"]
    assert "'contract §N'" in briefing["protocol"]["issues"]
    assert not env.step({"type": "search_matter", "query": "pay"})[4]["valid"]


def test_a_short_briefing_offers_the_people_that_a_matter_has_and_their_rules(tmp_path):
    folder = Generator("people", difficulty="hard").package(0).write(tmp_path)
    with (folder / "matter.yaml").open("a") as spec:
        spec.write("briefing: short\n")
    briefing, _ = PlaybookEnv(load_matter(folder)).reset()
    assert set(action_schemas()) - set(briefing["action_schemas"]) == {"search_matter"}
    assert {"questions", "negotiation"} <= briefing["protocol"].keys()
    assert "required escalation" in briefing["protocol"]["critical_failures"]
