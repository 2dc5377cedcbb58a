"""``playbook play``: a person plays a matter in the terminal."""

from pathlib import Path

from playbook_legal.cli import options
from playbook_legal.cli.printing import say


def play(
    matter: options.Matter,
    trace: options.Trace = Path("artifacts/play_trace.json"),
    seed: options.Seed = 0,
    max_steps: options.MaxSteps = None,
) -> None:
    """Play a matter yourself, seeing only what a model would see."""
    from playbook_legal.agents import drive
    from playbook_legal.agents.human import play_in_terminal, result_text
    from playbook_legal.agents.record import AgentRecord, save_trace
    from playbook_legal.episode import open_episode
    from playbook_legal.matter.lookup import open_matter

    env = open_episode(open_matter(matter), max_steps=max_steps)
    result = drive(env, play_in_terminal, seed)
    save_trace(trace, env, AgentRecord(runner="human"))
    say(f"\n{result_text(result)}")
    say(f"Trace: {trace}")
