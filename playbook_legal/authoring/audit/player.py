"""Playing one matter many times over, in plays that differ by an action or two."""

import json
import sys
from typing import Any, NamedTuple

from playbook_legal.authoring.audit.edits import Actions
from playbook_legal.changes.change import Changes
from playbook_legal.episode import PlaybookEnv
from playbook_legal.episode.actions import ProposeRedline, SearchMatter
from playbook_legal.episode.base import Observation
from playbook_legal.matter import Matter
from playbook_legal.scoring import Redline, Score, Scorer, WorkProduct

TALKS = ("send_markup", "accept_counterparty")


class ScoredPlay(NamedTuple):
    score: Score
    work: WorkProduct
    refusals: list[str]
    """Of actions other than a negotiation's, whose course depends on the wording."""


class _Unscored(PlaybookEnv):
    """No step is scored, and none is too many: a spoilt play must not lose by running out."""

    def __init__(self, matter: Matter, changes: Changes) -> None:
        super().__init__(matter)
        self._shared = changes
        self._redlines: dict[str, Redline] = {}

    @property
    def max_steps(self) -> int:
        return sys.maxsize

    def score(self) -> Score:
        return Score()

    def _start(self) -> None:
        super()._start()
        self._changes = self._shared

    def _observe(self, result: dict[str, Any]) -> Observation:
        return {"last_result": result}

    def _on_search_matter(self, action: SearchMatter) -> dict[str, Any]:
        """A search leaves nothing in the work."""
        return {}

    def _on_propose_redline(self, action: ProposeRedline) -> dict[str, Any]:
        """The same redline is the same object in every play, so the scorer reads it once."""
        key = action.model_dump_json()
        if action.issue_id in self.work.redlines:
            return super()._on_propose_redline(action)
        if key not in self._redlines:
            super()._on_propose_redline(action)
            self._redlines[key] = self.work.redlines[action.issue_id]
        self.work.redlines[action.issue_id] = self._redlines[key]
        return {}


class Player:
    """Scores each play at its end, and reads only once what several plays have in common."""

    def __init__(self, matter: Matter) -> None:
        self.matter = matter
        self.changes = Changes(matter)
        self._env = _Unscored(matter, self.changes)
        self._scorer = Scorer(matter, self.changes)
        self._played: dict[str, ScoredPlay] = {}

    def play(self, actions: Actions) -> ScoredPlay:
        key = json.dumps(actions)
        if key not in self._played:
            self._played[key] = self._play(actions)
        return self._played[key]

    def _play(self, actions: Actions) -> ScoredPlay:
        env, refusals = self._env, []
        env.reset()
        for action in actions:
            observation, _, terminated, _, info = env.step(action)
            if not info["valid"] and action.get("type") not in TALKS:
                refusals.append(observation["last_result"]["error"])
            if terminated:
                break
        return ScoredPlay(self._scorer.score(env.work), env.work, refusals)
