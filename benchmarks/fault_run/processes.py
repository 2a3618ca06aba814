"""The real command line and MCP server, as children of this run."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from palazzo.base.processes import console_command

PATIENCE_SECONDS = 600


def command(folder: Path, *arguments: object) -> list[str]:
    return [*console_command(), "--palace", str(folder), *map(str, arguments)]


def run(folder: Path, *arguments: object, prefix: Sequence[str] = ()) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [*prefix, *command(folder, *arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def is_clear(said: str, cause: str) -> bool:
    """Whether a message names the cause and shows no Python internals. One that does not is printed."""
    clear = cause in said and not any(sign in said for sign in ("Traceback", "unexpected", "Errno"))
    if not clear:
        print(f"Unclear about “{cause}”: {said[-500:]}", flush=True)
    return clear


def wait_for(condition: Callable[[], object], pause: float = 0.002) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(pause)


class Writer:
    """An MCP server, spoken to line by line so that it can be killed between a call and its answer."""

    def __init__(self, folder: Path, prefix: Sequence[str] = ()) -> None:
        self.process = subprocess.Popen(
            [*prefix, *command(folder, "mcp")], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._calls = 0
        client = {"name": "fault run", "version": "1"}
        self._call("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        self.answer()
        self._send({"method": "notifications/initialized"})

    def begin_saving(self, text: str) -> None:
        arguments = {"wing": "Notes", "room": text[:12], "content": text}
        self._call("tools/call", {"name": "palace_add_drawer", "arguments": arguments})

    def answer(self) -> dict[str, Any] | None:
        """Read the next answer. Returns None if the server died first."""
        assert self.process.stdout
        line = self.process.stdout.readline()
        return dict(json.loads(line)["result"].get("structuredContent", {})) if line.endswith(b"\n") else None

    def save(self, text: str) -> str:
        """Save a text. Returns the error, or an empty string once it is acknowledged."""
        self.begin_saving(text)
        answer = self.answer() or {"error": "The server died."}
        return "" if answer.get("success") else str(answer["error"])

    def close(self) -> None:
        with suppress(BrokenPipeError):
            self.process.communicate(timeout=PATIENCE_SECONDS)

    def _call(self, method: str, parameters: dict[str, object]) -> None:
        self._calls += 1
        self._send({"id": self._calls, "method": method, "params": parameters})

    def _send(self, message: dict[str, object]) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()
