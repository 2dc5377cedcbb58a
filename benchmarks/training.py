"""What the training reward gives the reference, the weakest honest play and each blind policy."""

import argparse
from statistics import fmean

from playbook_legal.agents.blind import POLICIES
from playbook_legal.agents.driver import drive
from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from playbook_legal.episode import open_episode, play_actions, reference_actions
from playbook_legal.files import bundled
from playbook_legal.matter import discover_matter_dirs, load_matter
from playbook_legal.training import training_reward

SPLITS = ("starter", "easy", "medium", "hard", "conflicts", "public")


def cases(split, count):
    """Matters, each with its reference."""
    if split == "public":
        matters = map(load_matter, discover_matter_dirs(bundled("matters"))[:count])
        return [(matter, reference_actions(matter)) for matter in matters]
    packages = map(Generator(TRAINING_SECRET, difficulty=split).package, range(count))
    return [(package.load(), package.reference) for package in packages]


def weakest_honest(matter, reference):
    """It files the least valuable issue or, where the paper has none, clears one clause."""
    final = {"type": "submit_final", "summary": "Done."}
    plays = [[action, final] for action in reference if action["type"] == "submit_issue"]
    if not plays:
        read = [action for action in reference if action["type"] == "read_document"]
        plays = [[*read, final | {"points": [point]}] for point in reference[-1]["points"]]
    return min(training_reward(play_actions(matter, play)) for play in plays)


def blind(matter, policy):
    drive(env := open_episode(matter), policy)
    return training_reward(env)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("splits", nargs="*", default=SPLITS)
    parser.add_argument("--count", type=int, default=20, help="matters of each split")
    options = parser.parse_args()
    print("| Matters | Reference | Weakest honest | Best blind | Matters where a blind one wins |")
    print("| --- | --- | --- | --- | --- |")
    for split in options.splits:
        played = cases(split, options.count)
        reference = min(training_reward(play_actions(*case)) for case in played)
        honest = [weakest_honest(*case) for case in played]
        earned = {name: [blind(m, play) for m, _ in played] for name, play in POLICIES.items()}
        best = max(earned, key=lambda name: fmean(earned[name]))
        wins = sum(max(rest) > own for own, *rest in zip(honest, *earned.values(), strict=True))
        figures = f"{reference:.3f} | {fmean(honest):.3f} | {fmean(earned[best]):.3f} (`{best}`)"
        print(f"| {split} | {figures} | {wins} of {len(played)} |", flush=True)


if __name__ == "__main__":
    main()
