"""Have an installed `palazzo` do the main job, in a scratch home: import, search by meaning, answer an assistant."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from installers.project import ROOT

SAMPLE = ROOT / "resources/sample/conversations.json"
PARAPHRASE, TITLE = "portugal vacation itinerary", "Four days in Lisbon with Mum"
PATIENCE_SECONDS = 300


class Installed:
    def __init__(self, program: Path, home: Path, through: Sequence[str] = ()) -> None:
        self.program, self.home, self._through = program, home, through
        own = ("PALAZZO_", "PYTHON", "XDG_", "CODEX_", "CLAUDE_", "HERMES_")
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self._environment |= dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home))

    def start(self, *arguments: str | Path, program: Path | None = None, **streams: Any) -> "subprocess.Popen[bytes]":
        command = [*self._through, program or self.program, *arguments]
        return subprocess.Popen(command, cwd=self.home, env=self._environment, **streams)

    def ask(self, *arguments: str | Path) -> Any:
        process = self.start("--json", *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        if process.returncode:
            sys.exit(f"`palazzo {' '.join(map(str, arguments))}` failed:\n{(output + errors)[-3000:].decode()}")
        return json.loads(output)

    def rooms_found(self, query: str, mode: str) -> list[str]:
        answer = self.ask("search", query, "--mode", mode)
        return [hit["room"] for hit in answer["results"]] if answer["mode"] == mode else []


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


def do_main_job(palazzo: Installed, windowed: Path | None = None, model: Path | None = None) -> None:
    export = Path(shutil.copy(SAMPLE, palazzo.home / "我的 chats.json"))
    count = len(json.loads(export.read_bytes()))
    window = palazzo.start("open", export, program=windowed)
    try:
        wait_until(lambda: window.poll() is not None or palazzo.ask("status")["rooms"] == count)
        confirm("the window opens and imports the sample", window.poll() is None)
        confirm("every conversation is there", palazzo.ask("status")["rooms"] == count)
        confirm("keywords miss the paraphrase", TITLE not in palazzo.rooms_found(PARAPHRASE, "keyword"))
        palazzo.ask("index", "--wait")
        confirm("meaning finds it", palazzo.rooms_found(PARAPHRASE, "hybrid")[:1] == [TITLE])
        confirm("an assistant finds it over MCP", TITLE in _search_over_mcp(palazzo))
        _use_other_features(palazzo)
        if model:
            _switch_model(palazzo, model)
    finally:
        palazzo.ask("quit")
    confirm("the window quits when asked", window.wait(PATIENCE_SECONDS) == 0)


def _search_over_mcp(palazzo: Installed) -> str:
    greeting = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "check", "version": "1"}}
    messages = (
        {"id": 1, "method": "initialize", "params": greeting},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "palace_search", "arguments": {"query": PARAPHRASE}}},
    )
    reply = b""
    with palazzo.start("mcp", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin and server.stdout
        for message in messages:
            server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            server.stdin.flush()
            if "id" in message:
                reply = server.stdout.readline()
        server.stdin.close()
    return reply.decode()


def _use_other_features(palazzo: Installed) -> None:
    """Use the features whose libraries nothing before them loads."""
    page = palazzo.home / "recipe.html"
    page.write_bytes("<title>红烧肉</title><p>先把冰糖炒出糖色，再放入五花肉，小火慢炖一个小时。</p>".encode("gb18030"))
    palazzo.ask("import", page)
    confirm("a Chinese web page is read and found", palazzo.rooms_found("冰糖", "keyword"))
    palazzo.ask("index", "--wait")
    for command in (["compress"], ["topics"], ["backup", str(palazzo.home / "backup.zip")], ["doctor"]):
        confirm(f"`palazzo {command[0]}` works", palazzo.ask(*command) is not None)
    confirm("an assistant is connected", palazzo.ask("connect", "codex")["connected"])


def _switch_model(palazzo: Installed, model: Path) -> None:
    before = {entry["name"] for entry in palazzo.ask("models", "list")["models"]}
    palazzo.ask("models", "add", model)
    [name] = {entry["name"] for entry in palazzo.ask("models", "list")["models"]} - before
    palazzo.ask("models", "use", name)
    palazzo.ask("index", "--wait")
    active = [entry["name"] for entry in palazzo.ask("models", "list")["models"] if entry["active"]]
    confirm("a sentence-transformers model from a folder is in use", name in active)
    confirm("it finds the paraphrase", palazzo.rooms_found(PARAPHRASE, "semantic")[:1] == [TITLE])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the console program")
    parser.add_argument("--window", type=Path, help="the windowed program")
    parser.add_argument("--model", type=Path, help="a sentence-transformers folder to switch to")
    parser.add_argument("--home", type=Path, help="a scratch home that is kept")
    parser.add_argument("--through", type=shlex.split, default=[], help="a command that runs the program")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        installed = Installed(options.program.absolute(), options.home or Path(scratch), options.through)
        do_main_job(installed, *(path and path.absolute() for path in (options.window, options.model)))
