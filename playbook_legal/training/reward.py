"""The training reward: the score without its floor and its cap, less the cost of wasted steps."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any, cast

import gymnasium

from playbook_legal.episode import Episode, EpisodeResult
from playbook_legal.episode.base import Observation
from playbook_legal.episode.room_env import RoomEnv
from playbook_legal.episode.table_env import TableEnv
from playbook_legal.scoring import GATE_CAP, FiledIssue, Scorer, WorkProduct, rules
from playbook_legal.scoring.reading import Reading
from playbook_legal.training.matters import refuse_held_out

GATE = 1 - GATE_CAP
"""So that no episode with a gate earns more than its published score."""
REFUSED_ACTION = 0.02
UNFINISHED = 0.05
NO_VALID_ACTION = 0.05
WITHDRAWN_SHARE = 0.5
"""Of what the piece would have cost had it stayed, so that mending it still pays."""
LEAST_WITHDRAWAL = 0.05
"""As a share of the mean finding: no more than half of the least penalty."""
FALSE_ENTRY = 0.5
"""Of a right one, in a table or a room: a guess pays only if it is right one time in three."""


def training_reward(env: gymnasium.Env[Any, Any]) -> float:
    """The reward for an episode as it stands. Full marks are 1, and there is no floor."""
    episode = cast(Episode, env.unwrapped)
    trace = episode.trace
    result, valid = trace["result"], [event["info"]["valid"] for event in trace["events"]]
    costs = [
        REFUSED_ACTION * valid.count(False),
        UNFINISHED * (not result["terminated"]),
        NO_VALID_ACTION * (not any(valid)),
    ]
    return round(_work(episode, result) - math.fsum(costs), 6) + 0.0


def _work(episode: Episode, result: EpisodeResult) -> float:
    """Tables and rooms count entry by entry: their scores let a learner guess for nothing."""
    if isinstance(episode, TableEnv):
        grade = episode.grade()
        cells = (grade.cells_sound - FALSE_ENTRY * grade.cells_false) / grade.cells_total
        return (bool(grade.all_pass) + cells) / 2
    if isinstance(episode, RoomEnv):
        counts = result["counts"]
        right, wrong = counts["provisions_right"], counts["provisions_wrong"]
        return (right - FALSE_ENTRY * wrong) / (right + counts["provisions_missed"])
    gates = GATE * len(result["breakdown"]["gates"])
    costs = [gates, _bare_escalations(episode, result), *_guesses(episode)]
    return result["raw_score"] / result["max_score"] - math.fsum(costs)


def _bare_escalations(episode: Episode, result: EpisodeResult) -> float:
    """Escalating each clause in turn takes no reading, so it counts only beside a finding."""
    counts, breakdown = result["counts"], result["breakdown"]
    if not episode.work.escalations or not counts["issues"] or counts["issues_explained"]:
        return 0.0
    earned = sum(i["points"] for i in breakdown["reward_events"] if i["type"] == "escalation")
    critical = sum(wanted.critical for wanted in episode.matter.rubric.escalations)
    lifted = critical - sum(gate["type"] == "missed_escalation" for gate in breakdown["gates"])
    return float(earned / result["max_score"] + GATE * lifted)


def _guesses(episode: Episode) -> Iterator[float]:
    """The cost of guesses that the score forgets: those repeated, and those withdrawn."""
    work = episode.work
    if not (work.issues or work.redlines):
        return
    scorer = Scorer(episode.matter)
    reading, blank = (
        scorer.read(WorkProduct(work.issues, work.redlines)),
        scorer.score(WorkProduct()),
    )
    finding = reading.worth.finding / blank.max_score
    yield finding * math.fsum(_repeats(reading))
    for piece in work.replaced:
        alone = scorer.score(
            WorkProduct(issues={piece.label: piece})
            if isinstance(piece, FiledIssue)
            else WorkProduct(redlines={piece.label: piece})
        )
        # The score itself never forgets a fabricated quote.
        lost = sum(-i.points for i in alone.items if i.points < 0 and i.type != "fabricated_quote")
        gates = sum(g not in blank.gates and g.type != "fabricated_quote" for g in alone.gates)
        had_it_stayed = lost / alone.max_score + GATE * gates
        yield max(WITHDRAWN_SHARE * had_it_stayed, LEAST_WITHDRAWAL * finding)


def _repeats(reading: Reading) -> Iterator[float]:
    """The score reads all the work on one point as one piece. These are shares of a finding."""
    for target, claims in reading.raised.items():
        if target:
            cost = LEAST_WITHDRAWAL if target.issue else rules.ISSUE_ON_NO_POINT
            yield cost * (len(claims) - 1)
    tries = Counter((r.place, frozenset(read.targets)) for r, read in reading.redlines)
    for (_, targets), count in tries.items():
        if targets:
            is_real = any(target.issue for target in targets)
            yield (LEAST_WITHDRAWAL if is_real else rules.REDLINE_ON_NO_POINT) * (count - 1)


class TrainingReward(
    gymnasium.Wrapper[Observation, Any, Observation, Any], gymnasium.utils.RecordConstructorArgs
):
    """Gives the training reward at the last step, 0 before it, and only ``valid`` in ``info``."""

    def __init__(self, env: gymnasium.Env[Observation, Any]) -> None:
        refuse_held_out(cast(Episode, env.unwrapped).matter.spec)
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation, _, terminated, truncated, info = self.env.step(action)
        reward = training_reward(self.env) if terminated or truncated else 0.0
        return observation, reward, terminated, truncated, {"valid": info["valid"]}
