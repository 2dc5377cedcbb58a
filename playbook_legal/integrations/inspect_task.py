"""The matters as an Inspect AI task: ``inspect eval playbook_legal/playbook``."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageTool, ChatMessageUser, GenerateConfig
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolParams

from playbook_legal.agents.conversation import NUDGE, default_prompt
from playbook_legal.agents.model import MAX_NUDGES
from playbook_legal.agents.record import AgentRecord, trace_of
from playbook_legal.bench.matters import select_matters
from playbook_legal.episode import open_episode
from playbook_legal.integrations.tools import ToolSession
from playbook_legal.matter import Matter
from playbook_legal.matter.finding import locate
from playbook_legal.metrics import compute_metrics
from playbook_legal.versions import ENVIRONMENT_VERSION, SCORING_VERSION

TRACE_KEY = "playbook_trace"


@task
def playbook(
    matters: str | None = None, only: str | list[str] | None = None, max_steps: int | None = None
) -> Task:
    """One sample a matter; each epoch is a seed."""
    patterns = [only] if isinstance(only, str) else only or []
    chosen = select_matters(locate(Path(matters) if matters else None), patterns)
    return Task(
        dataset=[
            Sample(m.spec.assignment, id=m.id, metadata={"fingerprint": m.fingerprint})
            for m in chosen
        ],
        solver=play({matter.id: matter for matter in chosen}.__getitem__, max_steps),
        scorer=normalized_score(),
        config=GenerateConfig(temperature=0.2),
        version=f"{ENVIRONMENT_VERSION}.{SCORING_VERSION}",
    )


@solver
def play(matter_of: Callable[[str], Matter], max_steps: int | None) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        env = open_episode(matter_of(str(state.sample_id)), max_steps=max_steps)
        session = ToolSession(env, seed=state.epoch - 1)
        state.messages = [
            ChatMessageSystem(content=default_prompt()),
            ChatMessageUser(content=session.briefing),
        ]
        state.tools = [_tool(session, name, tool) for name, tool in session.tools.items()]
        try:
            await _converse(state, generate, session)
        finally:  # Inspect's own limits end a sample by raising.
            session.close()
            state.store.set(TRACE_KEY, trace_of(env, AgentRecord(runner="inspect")))
        return state

    return solve


@scorer(metrics=[mean(), stderr()])
def normalized_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = state.store.get(TRACE_KEY)["result"]
        reasons = [gate["reason"] for gate in result["breakdown"]["gates"]]
        return Score(
            value=result["normalized_score"],
            explanation=" ".join(reasons) or None,
            metadata=compute_metrics(result),
        )

    return score


async def _converse(state: TaskState, generate: Generate, session: ToolSession) -> None:
    """Inspect asks the model; the calls are played here, so that a bad one costs a step too."""
    silent = 0
    while not session.done and not state.completed:
        await generate(state, tool_calls="none", seed=state.epoch - 1)
        if state.output.stop_reason == "model_length":
            return session.close("context_overflow")
        calls = state.output.message.tool_calls or []
        silent = 0 if calls else silent + 1
        if silent > MAX_NUDGES:
            return session.close("no_tool_call")
        if silent:
            state.messages.append(ChatMessageUser(content=NUDGE))
        for call in calls:
            text, _ = session.call(call.function, call.arguments)
            result = ChatMessageTool(content=text, tool_call_id=call.id, function=call.function)
            state.messages.append(result)
    return None


def _tool(session: ToolSession, name: str, tool: Mapping[str, Any]) -> Tool:
    async def execute(**kwargs: Any) -> str:
        return session.call(name, kwargs)[0]

    parameters = ToolParams.model_validate(tool["parameters"])
    for field, parameter in parameters.properties.items():
        parameter.description = parameter.description or field  # Inspect insists on one.
    return ToolDef(execute, name, tool["description"], parameters=parameters).as_tool()
