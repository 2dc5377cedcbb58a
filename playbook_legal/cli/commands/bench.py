"""``playbook bench``: many episodes to a scorecard."""

import atexit
import gc
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Option

from playbook_legal.cli import options, outputs
from playbook_legal.cli.printing import say, warn
from playbook_legal.cli.progress import Status, showing_progress
from playbook_legal.cli.strict import StrictCommand, only_with
from playbook_legal.errors import PlaybookError
from playbook_legal.files import check_writable, to_json, write_atomic

if TYPE_CHECKING:
    from playbook_legal.bench.plan import RunPlan
    from playbook_legal.bench.run import Outcome, Progress
    from playbook_legal.chat import ChatSettings

_INTERRUPTED = 130
_LEADERBOARD = "leaderboard.md"
_FOR_A_MODEL = (
    "base_url settings api temperature max_tokens reasoning_effort retries parse_text_calls "
    "api_key_env header stream system_prompt price_in price_out price_cached max_cost"
).split()


class ListsCommand(StrictCommand):
    """Reads ``--seeds 0 1 2`` as ``--seeds 0 --seeds 1 --seeds 2``."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        option = ""
        for word in args:
            if word.startswith("--"):
                option = word.partition("=")[0]
            elif option in ("--seeds", "--only") and spread[-1] != option and word != "-h":
                spread.append(option)
            if option == "--seeds" and re.search(r"\d(,|-|\.\.)", word):
                raise PlaybookError("--seeds: give each one, with spaces, as in --seeds 0 1 2")
            spread.append(word)
        return super().parse_args(ctx, spread)


def bench(
    context: typer.Context,
    runner: Annotated[
        str | None,
        Option(
            help="replay, baseline, rules, blind:POLICY or module:function "
            "[default: baseline with --model, else replay]"
        ),
    ] = None,
    matters: Annotated[
        Path | None, Option(help="A folder of matters, or one matter [default: matters]")
    ] = None,
    only: Annotated[
        list[str] | None, Option(metavar="ID...", help="Play these ids only; * is a wildcard.")
    ] = None,
    split: Annotated[
        Literal["dev", "held-out", "custom"] | None,
        Option(help="[default: held-out if so marked, dev for the default matters, else custom]"),
    ] = None,
    seeds: Annotated[
        list[int] | None, Option(metavar="N...", help="An episode for each [default: 0]")
    ] = None,
    shard: Annotated[
        str | None, Option(metavar="I/N", help="Play the Ith of N parts; merge joins them.")
    ] = None,
    out: Annotated[
        Path | None, Option(help="[default: runs/<model or runner>-<split>]"), outputs.FOLDER
    ] = None,
    save_traces: Annotated[bool, Option("--save-traces", help="Keep each episode.")] = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Start again, not resume.")] = False,
    resume_from: Annotated[
        Path | None,
        Option(metavar="RUN", help="Rescore an earlier release's stopped run, and play the rest."),
    ] = None,
    concurrency: Annotated[int, Option(min=1, max=1024, help="Episodes at once.")] = 8,
    max_steps: options.MaxSteps = None,
    preregister: Annotated[
        str | None, Option(metavar="METRIC", help="The metric that compare will lead with.")
    ] = None,
    model: Annotated[
        list[str] | None,
        Option(help="Its name on its server. Repeat it for a sweep [default: PLAYBOOK_MODEL]"),
    ] = None,
    base_url: options.BaseUrl = None,
    settings: options.Settings = None,
    api_key_env: options.KeyVariable = None,
    header: options.Headers = None,
    stream: options.Stream = False,
    api: options.Api = None,
    temperature: options.Temperature = None,
    max_tokens: options.MaxTokens = None,
    reasoning_effort: options.Effort = None,
    timeout: options.Timeout = None,
    retries: options.Retries = None,
    parse_text_calls: options.TextCalls = False,
    system_prompt: options.Prompt = None,
    price_in: Annotated[float | None, Option(help="Dollars a million prompt tokens.")] = None,
    price_out: Annotated[float | None, Option(help="Dollars a million completion tokens.")] = None,
    price_cached: Annotated[float | None, Option(help="Dollars a million cached tokens.")] = None,
    max_cost: Annotated[float | None, Option(help="Stop, resumably, at this many dollars.")] = None,
    examples: Annotated[
        Path | None, Option(help="Replay <folder>/<matter>/good.jsonl, not the references.")
    ] = None,
    family_registry: Annotated[
        Path | None, Option(help="YAML that groups related matters for the intervals.")
    ] = None,
) -> None:
    """Play matters and write a scorecard. The same command resumes a stopped run."""
    from playbook_legal.agents.loading import is_own_agent
    from playbook_legal.bench import plan_run, run_bench
    from playbook_legal.bench.settings import Prices
    from playbook_legal.schema import validate

    runner = runner or ("baseline" if model or settings else "replay")
    has_model = runner == "baseline" or model or settings
    only_with(context, "with a model (--runner baseline and --model)", has_model, *_FOR_A_MODEL)
    only_with(
        context, "with a model or your own agent", has_model or is_own_agent(runner), "timeout"
    )
    names: list[str | None] = [*dict.fromkeys(model or ())] or [None] * bool(has_model)
    chats = [options.chat_settings(context.params | {"model": name}) for name in names]
    if len(chats) > 1 and (resume_from or (price_in, price_out, max_cost) != (None, None, None)):
        raise PlaybookError("prices, --max-cost and --resume-from are for one --model at a time")
    prices = None
    if (price_in, price_out, price_cached) != (None, None, None):
        if price_in is None or price_out is None:
            raise PlaybookError("a cost needs both --price-in and --price-out")
        given = {"prompt": price_in, "completion": price_out, "cached": price_cached}
        prices = validate(Prices, given, "the prices")
    plan = plan_run(
        runner,
        root=matters,
        ids=only or (),
        split=split,
        seeds=seeds or (0,),
        shard=shard,
        max_steps=max_steps,
        save_traces=save_traces,
        preregister=preregister,
        chat=chats[0] if chats else None,
        prompt=options.read_prompt(system_prompt),
        examples=examples,
        families=family_registry,
    )
    sweep = _sweep(plan, chats, out or plan.default_out.parent) if len(chats) > 1 else {}
    for folder in sweep or [out or plan.default_out]:
        outputs.check_run_folder(folder)
    if save_traces and plan.settings.split == "held-out":
        warn("warning: traces reveal the held-out matters' text and rubric. Do not publish them.")
    atexit.register(gc.freeze)  # Spares the exit a sweep of everything that was imported.

    def play(plan: "RunPlan", folder: Path) -> "Outcome":
        with showing_progress("episodes", _status) as watch:
            return run_bench(
                plan,
                folder,
                concurrency=concurrency,
                overwrite=overwrite,
                resume_from=resume_from,
                prices=prices,
                max_cost=max_cost,
                timeout=timeout,
                watch=watch,
            )

    if sweep:
        _play_sweep(sweep, play)
    else:
        _report(plan, play(plan, out or plan.default_out))


def _sweep(plan: "RunPlan", chats: list["ChatSettings"], out: Path) -> dict[Path, "RunPlan"]:
    """Each model's plan, under its own folder in ``out``."""
    from playbook_legal.bench.scorecard import SCORECARD_FILE

    if (out / SCORECARD_FILE).exists():
        raise PlaybookError(f"{out}: holds one run, and a sweep needs a folder for several")
    check_writable(out / _LEADERBOARD)
    plans: dict[str, RunPlan] = {}
    for own in map(plan.with_model, chats):
        # Some file systems ignore case.
        if (other := plans.setdefault(own.default_out.name.lower(), own)) is not own:
            both = f"{other.settings.model} and {own.settings.model}"
            raise PlaybookError(f"--model: {both} would share a folder; run them apart")
    return {out / own.default_out.name: own for own in plans.values()}


def _play_sweep(sweep: dict[Path, "RunPlan"], play: Callable[["RunPlan", Path], "Outcome"]) -> None:
    """One model's failure does not keep the others from playing."""
    from playbook_legal.reports.leaderboard import leaderboard_markdown

    runs, failed = [], []
    for folder, plan in sweep.items():
        warn(f"Model: {plan.settings.model}")
        try:
            outcome = play(plan, folder)
            runs += [outcome.run] * bool(outcome.saved and outcome.run.card.episodes)
            _report(plan, outcome, in_brief=True)
        except PlaybookError as error:
            warn(f"error: {plan.settings.model}: {error}")
            failed.append(plan.settings.label)
    if runs and not runs[0].card.settings.shard:
        board = runs[0].folder.parent / _LEADERBOARD
        write_atomic(board, leaderboard_markdown(runs, board.parent))
        say(f"Leaderboard: {board}")
    if failed:
        raise PlaybookError(f"not finished: {', '.join(failed)}; the same command goes on")


def _status(progress: "Progress") -> Status:
    from playbook_legal.bench.scorecard import Failed
    from playbook_legal.reports.scorecard import ending

    spent = f"{progress.tokens:,} tokens" if progress.tokens else ""
    spent += f"  ${progress.cost:,.2f}" if progress.cost else ""
    status, latest = Status(progress.done, progress.total, spent), progress.latest
    count = f"[{progress.done}/{progress.total}]"
    if latest is None:
        return status
    if isinstance(latest, Failed):
        line = f"{latest.matter_id} seed {latest.seed}: error: {latest.message}"
        return status._replace(alerts=[f"{count} {line}  {spent}"])
    critical = ", critical failure" if latest.critical_failure else ""
    points = f"raw {latest.raw_score:z.1f}, unread {latest.get('unread_points'):.1f}"
    score = f"{latest.normalized_score:.3f} ({ending(latest)}{critical}), {points}"
    line = f"{latest.matter_id} seed {latest.seed}: {score}"
    return status._replace(log=[f"{count} {line}  {spent}"])


def _report(plan: "RunPlan", outcome: "Outcome", in_brief: bool = False) -> None:
    from playbook_legal.reports.scorecard import (
        MARKDOWN_FILE,
        one_line,
        warnings,
        write_scorecard_markdown,
    )

    run, card, stopped_by = outcome.run, outcome.run.card, outcome.stopped_by
    if outcome.resumed:
        warn(f"Kept {outcome.resumed} finished episodes; --overwrite plays them again.")
    if outcome.saved:
        write_scorecard_markdown(run)
        for warning in warnings(card):
            warn(f"warning: {warning}")
        if in_brief:
            say(one_line(card))
        elif card.episodes:
            print(to_json(card.aggregate.model_dump(), indent=2))
        say(f"Scorecard: {run.folder / 'scorecard.json'}")
        say(f"Report: {run.folder / MARKDOWN_FILE}")
    due = len(card.episodes) + len(card.errors) + len(card.skipped)  # Of a shard, its own.
    state = f"incomplete ({len(card.episodes)} of {due})"
    if isinstance(stopped_by, KeyboardInterrupt):
        warn(f"Interrupted: the run is {state}; the same command finishes it.")
        raise typer.Exit(_INTERRUPTED)
    if stopped_by:
        raise stopped_by
    if len(card.episodes) < due:
        raise PlaybookError(f"the run is {state}; the same command plays the rest")
    if short := plan.shortfalls(card):
        raise PlaybookError(f"references that fall short: {', '.join(short)}")
