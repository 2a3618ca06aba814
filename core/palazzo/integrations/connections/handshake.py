"""Starting a configured server as an assistant would, to see whether it answers."""

import asyncio
import tempfile
from typing import Any, TextIO, cast

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message, os_reason

HANDSHAKE_SECONDS = 30.0


def count_tools(entry: dict[str, Any]) -> int:
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as stderr:
        try:
            return asyncio.run(asyncio.wait_for(_list_tools(entry, cast(TextIO, stderr)), HANDSHAKE_SECONDS))
        except TimeoutError as error:
            raise PalaceError(Message("assistants.no_answer_in_time", seconds=round(HANDSHAKE_SECONDS))) from error
        except Exception as error:
            stderr.seek(0)
            lines = stderr.read(2**20).strip().splitlines()
            said = lines[-1][:300].rstrip(".") if lines else Message("assistants.no_answer")
            reason = os_reason(error) if isinstance(error, OSError) else said
            raise PalaceError(Message("assistants.does_not_start", reason=reason)) from error


async def _list_tools(entry: dict[str, Any], stderr: TextIO) -> int:
    from mcp import Client, StdioServerParameters
    from mcp.client.stdio import stdio_client

    server = StdioServerParameters(command=entry["command"], args=entry.get("args", []), env=entry.get("env"))
    async with Client(stdio_client(server, stderr), mode="legacy") as client:
        return len((await client.list_tools()).tools)
