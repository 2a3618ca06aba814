"""The protocol's side: the handshake, and handing each request to a worker thread."""

import os
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

import anyio
from anyio.to_thread import run_sync
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from palazzo import __version__
from palazzo.mcp.launch import INSTRUCTIONS, ServerOptions

if TYPE_CHECKING:
    from palazzo.mcp.dispatch import Dispatcher


class _Handlers:
    def __init__(self, options: ServerOptions) -> None:
        self._options = options
        self._loading = Lock()

    async def list_tools(self, _context: Any, _params: object) -> types.ListToolsResult:
        tools = await run_sync(lambda: self._dispatcher().listing(), abandon_on_cancel=True)
        return types.ListToolsResult(tools=tools)

    async def call_tool(self, _context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = params.arguments or {}
        return await run_sync(lambda: self._dispatcher().call(params.name, arguments), abandon_on_cancel=True)

    def _dispatcher(self) -> "Dispatcher":
        with self._loading:
            return self._loaded

    @cached_property
    def _loaded(self) -> "Dispatcher":
        from palazzo.mcp.dispatch import Dispatcher

        return Dispatcher(self._options)


def serve(options: ServerOptions, wire: TextIO) -> NoReturn:
    """Ends the process when the client leaves, without waiting for work whose result nobody would read."""
    handlers = _Handlers(options)
    server = Server(
        "palazzo",
        version=__version__,
        title="Palazzo",
        instructions=INSTRUCTIONS.format(options.prefix),
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
    )

    async def run() -> None:
        async with stdio_server(stdout=anyio.wrap_file(wire)) as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    try:
        anyio.run(run)
    except* OSError:
        pass  # The client left while it was being answered.
    os._exit(0)  # Every write is one transaction, so none is left half done.
