"""One episode, served over stdio to any MCP agent."""

import os
import signal
import sys
from pathlib import Path
from typing import Any

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from playbook_legal.agents.record import AgentRecord, save_trace
from playbook_legal.agents.tool_session import ToolSession
from playbook_legal.cli.printing import warn
from playbook_legal.episode import Episode
from playbook_legal.versions import __version__

# Many clients never show a server's instructions to their model, so a tool gives them too.
_BRIEFING = types.Tool(
    name="get_briefing",
    description="Call this first: your assignment, the documents and the rules. It costs no step.",
    input_schema={"type": "object", "properties": {}},
)


def serve(env: Episode, trace: Path, seed: int = 0) -> None:
    """The trace is saved after every action, since a client may kill its server at any time."""
    session = ToolSession(env, seed)
    agent = AgentRecord(runner="mcp")
    tools = [
        types.Tool(name=name, description=tool["description"], input_schema=tool["parameters"])
        for name, tool in session.tools.items()
    ]
    played = False

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_BRIEFING, *tools])

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        nonlocal played
        text, failed = session.briefing, False
        if params.name != _BRIEFING.name:
            text, failed = session.call(params.name, params.arguments)
            played = True
            save_trace(trace, env, agent)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)

    def finish() -> None:
        # A client that only listed the tools must not replace the last episode's trace.
        if played:
            session.close()
            save_trace(trace, env, agent)
            score = env.episode_result()["normalized_score"]
            warn(f"Score: {score:.3f}\nTrace: {trace}")

    async def finish_on_signal() -> None:
        with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT) as signals:
            async for number in signals:
                finish()
                os._exit(128 + number)  # The thread that reads standard input cannot be stopped.

    async def run() -> None:
        server = Server(
            "playbook",
            version=__version__,
            instructions=session.briefing,
            on_list_tools=list_tools,
            on_call_tool=call_tool,
        )
        async with anyio.create_task_group() as tasks, stdio_server() as (read, write):
            if sys.platform != "win32":
                tasks.start_soon(finish_on_signal)
            await server.run(read, write, server.create_initialization_options())
            tasks.cancel_scope.cancel()

    anyio.run(run)
    finish()
