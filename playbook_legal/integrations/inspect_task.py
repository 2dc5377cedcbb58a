"""The matters as an Inspect AI task: ``inspect eval playbook_legal/playbook``."""

from collections.abc import Callable
from pathlib import Path

from anyio import CapacityLimiter, to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import Model, get_model
from inspect_ai.model._generate_config import active_generate_config
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

from playbook_legal.agents.conversation import default_prompt
from playbook_legal.agents.model import play_model
from playbook_legal.agents.record import AgentRecord, trace_of
from playbook_legal.bench.matters import select_matters
from playbook_legal.bench.metrics import compute_metrics
from playbook_legal.bench.recordings import INSPECT_TRACE_KEY
from playbook_legal.chat import ChatClient, ChatError, ChatSettings
from playbook_legal.episode import Episode, open_episode
from playbook_legal.integrations.inspect_secrets import hide_base_url
from playbook_legal.integrations.inspect_transport import InspectTransport, SampleCompleted
from playbook_legal.matter import Matter
from playbook_legal.matter.lookup import locate
from playbook_legal.versions import ENVIRONMENT_VERSION, SCORING_VERSION


@task
def playbook(
    matters: str | None = None, only: str | list[str] | None = None, max_steps: int | None = None
) -> Task:
    """One sample a matter; each epoch is a seed."""
    hide_base_url()
    patterns = [only] if isinstance(only, str) else only or []
    chosen = select_matters(locate(Path(matters) if matters else None), patterns)
    return Task(
        dataset=[
            Sample(m.spec.assignment, id=m.id, metadata={"fingerprint": m.fingerprint})
            for m in chosen
        ],
        solver=play({matter.id: matter for matter in chosen}.__getitem__, max_steps),
        scorer=normalized_score(),
        continue_on_fail=True,
        version=f"{ENVIRONMENT_VERSION}.{SCORING_VERSION}",
    )


@solver
def play(matter_of: Callable[[str], Matter], max_steps: int | None) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        env = open_episode(matter_of(str(state.sample_id)), max_steps=max_steps)
        model = get_model()
        settings = _settings(model)
        seed = settings.seed + state.epoch - 1
        transport = InspectTransport(model, state, generate, int(settings.timeout))
        client = ChatClient(settings, transport=transport)
        try:
            agent = await to_thread.run_sync(
                play_model, env, client, default_prompt(), seed, limiter=CapacityLimiter(1)
            )
        except ChatError:
            raise  # No fault of the model's, so there is nothing to score.
        except BaseException as stop:  # Inspect's own limits end a sample by raising.
            env.force_close("agent_stopped")
            _store(state, env, AgentRecord(runner="inspect"))
            if not isinstance(stop, SampleCompleted):
                raise
        else:
            _store(state, env, agent.model_copy(update={"runner": "inspect"}))
        return state

    return solve


@scorer(metrics=[mean(), stderr()])
def normalized_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = state.store.get(INSPECT_TRACE_KEY)["result"]
        reasons = [gate["reason"] for gate in result["breakdown"]["gates"]]
        return Score(
            value=result["normalized_score"],
            explanation=" ".join(reasons) or None,
            metadata=compute_metrics(result),
        )

    return score


def _settings(model: Model) -> ChatSettings:
    config = model.config.merge(active_generate_config())
    given = {
        "model": str(model),
        "temperature": config.temperature,
        "seed": config.seed,
        "max_tokens": config.max_tokens,
        "timeout": config.attempt_timeout or config.timeout,
        "retries": config.max_retries,
    }
    return ChatSettings.model_validate({k: v for k, v in given.items() if v is not None})


def _store(state: TaskState, env: Episode, agent: AgentRecord) -> None:
    state.store.set(INSPECT_TRACE_KEY, trace_of(env, agent))
