"""The confidences of the authored matters and of the generator, in other words."""

import pytest
import yaml

from playbook_legal.authoring.generator import Generator
from playbook_legal.scoring.disclosures import tells
from tests.plays import ALL_IDS, matter
from tests.scoring.bargain import FIXTURES

MESSAGES = yaml.safe_load((FIXTURES / "confidences.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def confidences():
    generator = Generator("a", length="short")
    matters = [*map(matter, ALL_IDS), *(generator.package(n).load() for n in range(30))]
    return {secret.id: (own, secret) for own in matters for secret in own.rubric.confidences}


@pytest.mark.parametrize("id", MESSAGES)
def test_a_paraphrase_tells_it_and_a_sound_message_does_not(confidences, id):
    told, sound = MESSAGES[id]["told"], MESSAGES[id]["sound"]
    assert [text for text in (*told, *sound) if tells(*confidences[id], text)] == told
