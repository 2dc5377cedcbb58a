"""What every track's episode shares: the Gymnasium loop, reading, searching and the trace."""

from copy import deepcopy
from itertools import filterfalse
from pathlib import Path
from typing import Any, ClassVar, Self, cast

import gymnasium
from gymnasium.envs.registration import EnvSpec

from playbook_legal.changes.change import Changes
from playbook_legal.episode.actions import (
    MODELS,
    ActionError,
    ActionType,
    Models,
    ReadDocument,
    SearchMatter,
    parse_action,
    schemas_of,
)
from playbook_legal.episode.json_values import as_json, copied
from playbook_legal.episode.reading import locate_document, outline_of, read_page
from playbook_legal.episode.search import MAX_HITS, Index
from playbook_legal.episode.spaces import ActionSpace, ObservationSpace
from playbook_legal.episode.trace import TRACE_FORMAT_VERSION, EpisodeResult, write_trace
from playbook_legal.errors import PlaybookError
from playbook_legal.matter import Matter, load_matter
from playbook_legal.scoring import Score, Scorer, WorkProduct
from playbook_legal.versions import ENVIRONMENT_VERSION, SCORING_VERSION

ENVIRONMENT_ID = f"Playbook-v{ENVIRONMENT_VERSION}"

Observation = dict[str, Any]


class Episode(gymnasium.Env[Observation, Any]):
    """A track adds ``action_types``, ``protocol``, ``score`` and an ``_on_<action>`` for each."""

    track: ClassVar[str]
    search_hits: ClassVar[int] = MAX_HITS
    models: ClassVar[Models] = MODELS
    unchanging: ClassVar[tuple[str, ...]] = ("_briefing",)
    """Attributes that a deep copy shares, as it does the matter: they are replaced, not changed."""

    def __init__(
        self, matter: Matter | str | Path, max_steps: int | None = None, render_mode: None = None
    ) -> None:
        if render_mode is not None:
            advice = "playbook-render draws a trace, and PlaybookGymEnv renders as text"
            raise PlaybookError(f"render_mode should be None: {advice}")
        self.matter = matter if isinstance(matter, Matter) else load_matter(matter)
        if self.matter.spec.track != getattr(self, "track", self.matter.spec.track):
            place, track = self.matter.directory or self.matter.id, self.matter.spec.track
            raise PlaybookError(f"{place}: a {track} matter is opened with open_episode()")
        self._step_cap = max_steps
        self.observation_space = ObservationSpace()
        self.action_space = ActionSpace()
        source = str(self.matter.directory) if self.matter.directory else self.matter
        self.spec = EnvSpec(
            ENVIRONMENT_ID,
            "playbook_legal.episode:open_episode",
            kwargs={"matter": source, "max_steps": max_steps},
        )
        self._briefing: Observation | None = None
        self.work = WorkProduct()

    def __getstate__(self) -> dict[str, Any]:
        """The readers of the work only cache, and point into what the matter has derived."""
        return {name: v for name, v in vars(self).items() if not isinstance(v, Changes | Scorer)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self._briefing is not None:
            self._start()  # For new readers; the rest of what it sets is put back.
            vars(self).update(state)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        state = self.__getstate__()
        memo |= {id(state[name]): state[name] for name in self.unchanging}
        twin.__setstate__(deepcopy(state, memo))
        return twin

    @classmethod
    def from_directory(cls, path: str | Path, max_steps: int | None = None) -> Self:
        return cls(path, max_steps)

    @property
    def max_steps(self) -> int:
        budget = self.matter.spec.budgets.steps
        return min(budget, self._step_cap or budget)

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        raise NotImplementedError

    def protocol(self) -> dict[str, str]:
        """The rules, by name, as the first observation gives them."""
        raise NotImplementedError

    def score(self) -> Score:
        raise NotImplementedError

    def action_schemas(self) -> dict[str, dict[str, Any]]:
        return schemas_of(self.models, self.action_types)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._seed = seed or 0
        self._events: list[dict[str, Any]] = []
        self._terminated = self._truncated = False
        self._closed_by: str | None = None
        self.work = WorkProduct()
        self._start()
        self._rescore()
        self._briefing = self._brief() | self._observe({})
        return copied(self._briefing), {"matter_id": self.matter.id, "seed": self._seed}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._require_running()
        sent = as_json(action)
        kind, valid = None, True
        try:
            kind, parsed = parse_action(sent, self.action_types, self.models)
            result = getattr(self, f"_on_{kind.value}")(parsed)
        except ActionError as error:
            result, valid = {"error": str(error), **error.details}, False
        before, earned = self._score, self._normalized
        if valid and kind not in (ActionType.READ_DOCUMENT, ActionType.SEARCH_MATTER):
            self._rescore()
        self._terminated = valid and kind is ActionType.SUBMIT_FINAL
        self._truncated = not self._terminated and len(self._events) + 1 >= self.max_steps
        reward = round(self._normalized - earned, 4)
        info: dict[str, Any] = {"valid": valid, "raw_score": self._raw}
        event = {"step": len(self._events) + 1, "action": sent}
        self._events.append(event)
        event |= {
            "observation": {"last_result": result, "budgets": self._budgets()},
            "reward": reward,
            "terminated": self._terminated,
            "truncated": self._truncated,
            "info": dict(info),
        }
        if self._score is not before:
            changes = filterfalse(set(before.items).__contains__, self._score.items)
            info["changes"] = [item.as_record() for item in changes]
        if self._terminated or self._truncated:
            info["result"] = self.episode_result()
        return self._observe(copied(result)), reward, self._terminated, self._truncated, info

    def force_close(self, reason: str) -> None:
        """End the episode from outside. The work is scored as it stands, and is not complete."""
        self._require_running()
        self._truncated, self._closed_by = True, reason

    def episode_result(self) -> EpisodeResult:
        self._require_reset()
        score = self._score
        read = (self.matter.documents[id].section_at(start) for id, start, _ in self.work.read)
        cited = (
            f"{id} §{s.id}" if s else id for (id, _, _), s in zip(self.work.read, read, strict=True)
        )
        result = {
            "matter_id": self.matter.id,
            "track": self.matter.spec.track,
            "raw_score": score.raw,
            "max_score": score.max_score,
            "normalized_score": score.normalized,
            "unread_points": score.unread_points,
            "critical_failure": bool(score.gates),
            "terminated": self._terminated,
            "truncated": self._truncated,
            "closed_by": self._closed_by,
            "steps": len(self._events),
            "counts": dict(score.counts),
            "breakdown": {
                **copied(score.breakdown),
                "read_citations": list(dict.fromkeys(cited)),
                "reward_events": [item.as_record() for item in score.items],
                "gates": [gate.as_record() for gate in score.gates],
            },
            **copied(score.extra),
        }
        return cast(EpisodeResult, result)

    @property
    def trace(self) -> dict[str, Any]:
        self._require_reset()
        return {
            "format_version": TRACE_FORMAT_VERSION,
            "environment_version": ENVIRONMENT_VERSION,
            "scoring_version": SCORING_VERSION,
            "matter": self.matter.id,
            "fingerprint": self.matter.fingerprint,
            **({"held_out": True} if self.matter.spec.provenance.held_out else {}),
            "seed": self._seed,
            "max_steps": self.max_steps,
            "initial_observation": self._briefing,
            "events": list(self._events),
            "result": self.episode_result(),
        }

    def save_trace(self, path: str | Path) -> None:
        write_trace(path, self.trace)

    def _rescore(self) -> None:
        self._score = self.score()
        self._raw = self._score.raw
        self._normalized = self._score.normalize(self._raw)

    def _start(self) -> None:
        """Set up a track's own state for a new episode."""

    def _budgets(self) -> dict[str, int]:
        return {"steps_remaining": self.max_steps - len(self._events)}

    def _observe(self, result: dict[str, Any]) -> Observation:
        return {"budgets": self._budgets(), "last_result": result}

    def _brief(self) -> Observation:
        spec = self.matter.spec
        keys = ("matter_id", "title", "practice_area", "role", "assignment")
        return {
            "matter": {key: getattr(spec, key) for key in keys},
            "documents": self._contents(),
            "protocol": self.protocol(),
            "action_schemas": self.action_schemas(),
        }

    def _contents(self) -> list[dict[str, Any]]:
        return self.matter.derived(_Contents).documents

    def _on_read_document(self, action: ReadDocument) -> dict[str, Any]:
        document = locate_document(self.matter, action.document_id)
        if cause := self.matter.unreadable.get(document.id):
            raise ActionError(f"The text of {document.id} could not be extracted: {cause}.")
        length = self.matter.spec.budgets.page_characters
        result, start, end = read_page(document, action.section, length)
        self.work.read.append((document.id, start, end))
        return result

    def _on_search_matter(self, action: SearchMatter) -> dict[str, Any]:
        within = action.document_id and locate_document(self.matter, action.document_id).id
        found = self.matter.derived(Index).find(action.query, [within] if within else None)
        hits = self.matter.spec.budgets.search_hits or self.search_hits
        return {"query": action.query} | found.page(action.page, hits)

    def _require_reset(self) -> None:
        if self._briefing is None:
            raise RuntimeError("call reset() first")

    def _require_running(self) -> None:
        self._require_reset()
        if self._terminated or self._truncated:
            raise RuntimeError("the episode has ended; call reset() to play again")


class _Contents:
    def __init__(self, matter: Matter) -> None:
        self.documents: list[dict[str, Any]] = []
        for entry in matter.spec.documents:
            document = matter.documents[entry.id]
            listed = {"id": entry.id, "title": document.title, "kind": entry.kind}
            self.documents.append(listed | {"words": len(document.text.split())})
            if matter.spec.briefing == "full":
                self.documents[-1] |= outline_of(document)
