"""Driving an installed `palazzo` from outside, with nothing but the standard library."""

import json
import os
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 300


class Installed:
    def __init__(self, program: Path, home: Path, through: Sequence[str] = ()) -> None:
        self.program, self.home, self._through = program, home, through
        own = ("PALAZZO_", "PYTHON", "XDG_", "CODEX_", "CLAUDE_", "HERMES_", "WINEPATH")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.environment |= dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home))
        if sys.platform == "win32":  # A library that the bundle lacks must not be found beside this Python.
            self.environment["PATH"] = str(Path(os.environ["WINDIR"], "system32"))

    def using(self, **variables: str) -> "Installed":
        other = Installed(self.program, self.home, self._through)
        other.environment |= variables
        return other

    def start(self, *arguments: str | Path, program: Path | None = None, **streams: Any) -> "subprocess.Popen[bytes]":
        command = [*self._through, program or self.program, *arguments]
        return subprocess.Popen(command, cwd=self.home, env=self.environment, **streams)

    def run(self, *arguments: str | Path, given: str = "") -> tuple[int, str]:
        """The exit status, and what it printed. Standard error is added if it failed."""
        process = self.start(*arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = process.communicate(given.encode(), timeout=PATIENCE_SECONDS)
        return process.returncode, (output + errors * bool(process.returncode)).decode()

    def ask(self, *arguments: str | Path, given: str = "") -> Any:
        status, output = self.run("--json", *arguments, given=given)
        if status:
            sys.exit(f"`palazzo {' '.join(map(str, arguments))}` failed:\n{output[-3000:]}")
        return json.loads(output)

    def rooms_found(self, query: str, mode: str) -> list[str]:
        answer = self.ask("search", query, "--mode", mode)
        return [hit["room"] for hit in answer["results"]] if answer["mode"] == mode else []

    def search_as_codex(self, query: str) -> str:
        """The reply of the server that Codex's own settings start."""
        entry = tomllib.loads((self.home / ".codex/config.toml").read_text("utf-8"))["mcp_servers"]["palazzo"]
        greeting = {
            "protocolVersion": "2025-06-18",
            "capabilities": {},
            "clientInfo": {"name": "check", "version": "1"},
        }
        messages = (
            {"id": 1, "method": "initialize", "params": greeting},
            {"method": "notifications/initialized"},
            {"id": 2, "method": "tools/call", "params": {"name": "palace_search", "arguments": {"query": query}}},
        )
        reply, pipe = b"", subprocess.PIPE
        with self.start(*entry["args"], program=Path(entry["command"]), stdin=pipe, stdout=pipe) as server:
            assert server.stdin and server.stdout
            for message in messages:
                server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
                server.stdin.flush()
                if "id" in message:
                    reply = server.stdout.readline()
            server.stdin.close()
        return reply.decode()


def confirm(claim: str, holds: object) -> None:
    if not holds:
        sys.exit(f"Failed: {claim}")
    print(f"ok: {claim}", flush=True)


def wait_until(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True
