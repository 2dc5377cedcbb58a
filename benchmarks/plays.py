"""What sound work in several voices loses: ``python -m benchmarks.plays``.

Each file of ``benchmarks/plays`` is the first try of a model that saw only observations, and is
named ``MATTER.VOICE.jsonl``.
"""

from statistics import fmean

from benchmarks import ROOT
from playbook_legal.authoring.audit.scripts import settlement_share
from playbook_legal.episode import play_actions
from playbook_legal.matter import load_matter, read_actions

PLAYS = sorted((ROOT / "benchmarks" / "plays").glob("*.jsonl"))


def main() -> None:
    scores, shares = [], []
    for path in PLAYS:
        matter = load_matter(ROOT / "matters" / path.name.partition(".")[0])
        env = play_actions(matter, read_actions(path))
        result = env.episode_result()
        shares += [settlement_share(env.score())] if matter.counterparty else []
        scores.append(result["normalized_score"])
        print(f"{path.stem}: {scores[-1]:.3f}" + ", critical failure" * result["critical_failure"])
        for item in result["breakdown"]["reward_events"]:
            if lost := round(item["available"] - item["points"], 2):
                print(f"  {lost} on {item['type']} {item['criterion']}: {item['reason']}")
    print(f"mean of {len(scores)}: {fmean(scores):.3f}")
    print(f"share of the settlement points, in {len(shares)} negotiations: {fmean(shares):.3f}")


if __name__ == "__main__":
    main()
