"""From starting a server to its answered handshake: Palazzo's against an empty one of the same SDK, taking turns."""

import statistics
import sys
import tempfile
import time

import anyio
from mcp import Client, StdioServerParameters

from palazzo.base.processes import console_command

ROUNDS = 9
MOST_RATIO = 1.5
EMPTY_SERVER = "from mcp.server import MCPServer; MCPServer('empty').run()"


async def connect_seconds(command: list[str], mode: str) -> tuple[float, float]:
    """Until the handshake is answered, and until the tools are listed too."""
    start = time.perf_counter()
    async with Client(StdioServerParameters(command=command[0], args=command[1:]), mode=mode) as client:
        connected = time.perf_counter()
        await client.list_tools()
        return connected - start, time.perf_counter() - start


async def measure(palace: str) -> bool:
    commands = ([sys.executable, "-c", EMPTY_SERVER], [*console_command(), "--palace", palace, "mcp"])
    ratios = []
    for mode in ("legacy", "auto"):
        rounds = [[await connect_seconds(command, mode) for command in commands] for _ in range(ROUNDS + 1)][1:]
        for stage, name in enumerate(("handshake", "with tools listed")):
            empty, own = (statistics.median(times[server][stage] for times in rounds) for server in (0, 1))
            print(f"{mode:6} {name:17} empty {empty:.2f} s, Palazzo {own:.2f} s: {own / empty:.2f} times")
            if name == "handshake":
                ratios.append(own / empty)
    return max(ratios) <= MOST_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if anyio.run(measure, folder) else 1)
