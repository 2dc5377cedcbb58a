from playbook_legal.agents.driver import drive
from playbook_legal.agents.loading import load_agent
from playbook_legal.authoring.generator import Generator
from playbook_legal.episode import PlaybookEnv
from playbook_legal.files import bundled


def test_the_conflicts_baseline_keeps_up_with_the_training_pool():
    play = load_agent(f"{bundled('baselines') / 'conflicts_agent.py'}:play")
    matter = Generator("templates", difficulty="conflicts").package(0).load()
    assert drive(PlaybookEnv(matter), play)["normalized_score"] >= 0.9
