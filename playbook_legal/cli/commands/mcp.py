"""``playbook mcp``: a matter's actions as MCP tools."""

from importlib.util import find_spec
from pathlib import Path

from playbook_legal.cli import options
from playbook_legal.errors import PlaybookError, needs_extra


def mcp(
    matter: options.Matter,
    trace: options.Trace = Path("artifacts/mcp_trace.json"),
    seed: options.Seed = 0,
    max_steps: options.MaxSteps = None,
) -> None:
    """Serve one matter to an MCP agent over stdio, and save a scored trace."""
    if find_spec("mcp") is None:
        raise PlaybookError(needs_extra("this command", "mcp"))
    from playbook_legal.cli.mcp_server import serve
    from playbook_legal.episode import open_episode
    from playbook_legal.matter.lookup import open_matter

    serve(open_episode(open_matter(matter), max_steps=max_steps), trace, seed)
