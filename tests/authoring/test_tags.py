import pytest

from playbook_legal.authoring.generator import Generator
from playbook_legal.authoring.generator.plan import NO_TRAP, TRAPS
from playbook_legal.files import bundled
from playbook_legal.matter.rubric import Rubric
from playbook_legal.matter.spec import MatterSpec
from playbook_legal.schema import load_yaml

AUTHORED = sorted(path.parent for path in bundled("matters").glob("*/rubric.yaml"))


@pytest.mark.parametrize("folder", AUTHORED, ids=lambda folder: folder.name)
def test_an_authored_matter_and_each_of_its_points_are_tagged(folder):
    tags = load_yaml(folder / "matter.yaml", MatterSpec).tags
    assert tags.difficulty and tags.length in ("short", "medium", "long")
    rubric = load_yaml(folder / "rubric.yaml", Rubric)
    for point in (*rubric.issues, *rubric.decoys):
        assert (point.topic or point.tags.topic) and point.tags.facts, point.id
        assert point.tags.mechanism or point.tags.trap in (*TRAPS, NO_TRAP, "definition"), point.id


def test_a_generated_point_is_tagged_as_it_was_built():
    generator, seen = Generator("tags", difficulty="hard", length="short"), set()
    for matter in (generator.package(number).load() for number in range(4)):
        assert (matter.spec.tags.difficulty, matter.spec.tags.length) == ("hard", "short")
        for issue in matter.rubric.issues:
            trap = issue.tags.trap
            assert (trap == "missing") == issue.anchors[0].endswith("§new")
            assert (trap == "amendment") == issue.anchors[0].startswith("amendment")
            assert (trap == "hidden_fact") == (len(issue.sources) == 2)
            assert issue.tags.facts == len(issue.sources) + len(issue.anchors) - 1
        seen |= {point.tags.trap for point in (*matter.rubric.issues, *matter.rubric.decoys)}
    assert {"amendment", "schedule", "hidden_fact", NO_TRAP} <= seen
