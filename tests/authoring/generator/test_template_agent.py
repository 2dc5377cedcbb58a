from playbook_legal.agents.driver import drive
from playbook_legal.agents.loading import load_agent
from playbook_legal.authoring.generator import Generator
from playbook_legal.episode import PlaybookEnv
from playbook_legal.files import bundled
from playbook_legal.matter import load_matter


def score(matter):
    play = load_agent(f"{bundled('baselines') / 'template_agent.py'}:play")
    return drive(PlaybookEnv(matter), play)["normalized_score"]


def test_the_template_baseline_keeps_up_with_the_training_pool():
    generator = Generator("templates", difficulty="easy,medium,hard")
    assert sum(score(generator.package(n).load()) for n in range(3)) / 3 >= 0.8


def test_it_finishes_any_other_matter_with_nothing():
    assert score(Generator("templates", difficulty="starter").package(0).load()) == 0
    assert score(load_matter(bundled("matters") / "ai_saas_001")) == 0
