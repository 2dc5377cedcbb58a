"""``playbook baseline``: a model plays one matter."""

from pathlib import Path

import typer

from playbook_legal.cli import options
from playbook_legal.cli.printing import say, warn
from playbook_legal.files import to_json


def baseline(
    context: typer.Context,
    matter: options.Matter,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    settings: options.Settings = None,
    api_key_env: options.KeyVariable = None,
    header: options.Headers = None,
    stream: options.Stream = False,
    api: options.Api = None,
    seed: options.Seed = 0,
    temperature: options.Temperature = None,
    max_tokens: options.MaxTokens = None,
    max_steps: options.MaxSteps = None,
    reasoning_effort: options.Effort = None,
    timeout: options.Timeout = None,
    retries: options.Retries = None,
    parse_text_calls: options.TextCalls = False,
    system_prompt: options.Prompt = None,
    trace: options.Trace = Path("artifacts/baseline_trace.json"),
) -> None:
    """Have a model play one matter; print the result and save the trace."""
    from playbook_legal.agents.model import play_model, record_of
    from playbook_legal.agents.record import Turn, result_of, save_trace
    from playbook_legal.chat import ChatClient, ChatError
    from playbook_legal.episode import open_episode
    from playbook_legal.matter.lookup import open_matter
    from playbook_legal.reports.scorecard import advice

    chat = options.chat_settings(context.params)
    env = open_episode(open_matter(matter), max_steps=max_steps)
    prompt = options.read_prompt(system_prompt)
    turns: list[Turn] = []
    try:
        agent = play_model(env, ChatClient(chat), prompt, seed, turns=turns)
    except (ChatError, KeyboardInterrupt) as stop:
        if turns:
            result = env.episode_result()
            if not (result["terminated"] or result["truncated"]):
                env.force_close("server_failed" if isinstance(stop, ChatError) else "interrupted")
            save_trace(trace, env, record_of(chat, prompt, turns))
            warn(f"The episode is unfinished; its {len(turns)} replies are in {trace}")
        raise
    save_trace(trace, env, agent)
    for warning in (*agent.adjustments, *advice(agent.repairs)):
        warn(f"warning: {warning}")
    say(to_json(result_of(env, agent), indent=2))
    say(f"Trace: {trace}")
