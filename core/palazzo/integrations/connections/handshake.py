"""Starting a configured server as an assistant would, to see whether it answers."""

import asyncio
import tempfile
from typing import Any, TextIO, cast

from palazzo.base.errors import PalaceError

HANDSHAKE_SECONDS = 30.0


def count_tools(entry: dict[str, Any]) -> int:
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as complaints:
        try:
            return asyncio.run(asyncio.wait_for(_list_tools(entry, cast(TextIO, complaints)), HANDSHAKE_SECONDS))
        except TimeoutError as error:
            raise PalaceError(
                f"Palazzo did not answer within {HANDSHAKE_SECONDS:.0f} seconds.", "Try again."
            ) from error
        except Exception as error:
            complaints.seek(0)
            lines = complaints.read(2**20).strip().splitlines()
            why = error.strerror if isinstance(error, OSError) else lines[-1][:300] if lines else "it gave no answer"
            cause = f"The command in the assistant’s settings does not start Palazzo: {str(why).rstrip('.')}."
            raise PalaceError(cause, "Connect again to mend it.") from error


async def _list_tools(entry: dict[str, Any], complaints: TextIO) -> int:
    from mcp import Client, StdioServerParameters
    from mcp.client.stdio import stdio_client

    server = StdioServerParameters(command=entry["command"], args=entry.get("args", []), env=entry.get("env"))
    async with Client(stdio_client(server, complaints), mode="legacy") as client:
        return len((await client.list_tools()).tools)
